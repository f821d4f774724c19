#version 100
#ifdef GL_FRAGMENT_PRECISION_HIGH
precision highp float;
#else
precision mediump float;
#endif
uniform sampler2D Texture;
// Pixels from the shape's centre, and which shape it is.
varying vec3 place;
varying vec4 color;
// Half the width and height, the corners' radius, and the edge.
varying vec4 data;

const vec2 LIGHT = vec2(-0.4, -0.92);

float noise(vec2 p) {
  vec2 f = fract(p);
  return texture2D(Texture, (mod(floor(p), 64.0) + f * f * (3.0 - 2.0 * f) + 0.5) / 1024.0).a;
}

float cover(float distance) {
  return clamp(0.5 - distance, 0.0, 1.0);
}

vec4 seed(vec2 p) {
  vec2 q = p / data.z;
  float reach = length(vec2(dot(q, data.xy) / 1.07, dot(q, vec2(-data.y, data.x)) / 0.94));
  float dome = sqrt(max(1.0 - reach * reach, 0.0));
  vec3 rgb = color.rgb * (0.42 + 0.5 * dome + 0.2 * dot(q, LIGHT));
  // Glass gathers light on the side away from it.
  rgb += (color.rgb * 0.5 + 0.08) * (1.0 - smoothstep(0.0, 0.62, length(q + LIGHT * 0.45)));
  float gleam = length((q - LIGHT * 0.5) * vec2(0.8, 1.15));
  rgb += 0.16 * (1.0 - smoothstep(0.0, 0.6, gleam));
  rgb = mix(rgb, vec3(1.0), 0.9 * (1.0 - smoothstep(0.09, 0.24, gleam)));
  return vec4(min(rgb, 1.0), 1.0) * cover((reach - 1.0) * data.z) * color.a;
}

vec4 hollow(vec2 p, float edge, float facing) {
  float depth = clamp(-edge / data.z, 0.0, 1.0);
  float wall = (1.0 - depth) * (1.0 - depth);
  // The lip nearest the light throws a shadow across the floor.
  float cast_edge = length(max(abs(p + LIGHT * data.z * 0.3) - data.xy + data.z, 0.0)) / data.z;
  float shade = 0.5 + 0.16 * wall + 0.27 * smoothstep(0.7, 1.25, cast_edge) + 0.25 * wall * min(facing, 0.0);
  vec4 inside = vec4(vec3(0.13, 0.04, 0.0) * shade, shade);
  inside.rgb += vec3(0.16, 0.1, 0.04) * wall * max(-facing, 0.0);
  float lip = 1.0 - smoothstep(0.0, data.w, edge);
  vec4 outside = vec4(vec3(0.3, 0.25, 0.17) * max(-facing, 0.0), 0.06 + 0.24 * max(facing, 0.0)) * lip;
  return mix(outside, inside, cover(edge));
}

vec4 wood(vec2 p, float edge, float facing) {
  vec2 g = (data.x > data.y ? p : p.yx) / max(data.x, data.y) * 4.0;
  float drift = noise(g * vec2(0.24, 0.75) + 7.0);
  float ripple = noise(g * vec2(0.9, 3.0) + 23.0);
  float ring = fract(g.y * 3.4 + drift * 5.0 + ripple * 0.45);
  ring = smoothstep(0.1, 0.86, ring) * (1.0 - smoothstep(0.86, 1.0, ring));
  float fibre = noise(vec2(g.x * 2.2, (g.y + drift * 1.4) * 52.0));
  float grain = 0.42 * ring * ring + 0.3 * fibre + 0.28 * ripple * drift;
  vec3 rgb = mix(color.rgb * vec3(1.24, 1.42, 1.66), color.rgb, grain);
  float bevel = smoothstep(-data.z * 0.2, 0.0, edge);
  rgb *= 1.0 + bevel * (0.26 * facing - 0.12) + 0.04 * dot(p / data.xy, LIGHT);
  return vec4(rgb, 1.0) * cover(edge);
}

void main() {
  vec2 p = place.xy;
  float shape = place.z;
  vec4 tint = vec4(color.rgb, 1.0) * color.a;
  if (shape > 5.5) {
    vec2 q = p / data.xy;
    // The speckle hides the bands of so gentle a gradient.
    float speckle = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.0058))));
    gl_FragColor = vec4(color.rgb * (1.0 - 0.22 * dot(q, q)) - speckle * 0.008, 1.0);
  } else if (abs(shape - 2.0) < 0.5) {
    gl_FragColor = tint * texture2D(Texture, p).a;
  } else if (abs(shape - 3.0) < 0.5) {
    gl_FragColor = seed(p);
  } else {
    vec2 corner = abs(p) - data.xy + data.z;
    vec2 outward = max(corner, 0.0);
    // Scaled, so that the square cannot overflow where floats have 16 bits.
    float reach = length(outward / 64.0) * 64.0;
    float edge = reach + min(max(corner.x, corner.y), 0.0) - data.z;
    if (shape < 0.5) {
      gl_FragColor = tint * (1.0 - smoothstep(-data.w - 0.5, data.w + 0.5, edge));
    } else if (shape < 1.5) {
      gl_FragColor = tint * cover(edge) * cover(-edge - data.w);
    } else {
      float facing = dot(outward * sign(p), LIGHT) / max(reach, 0.01);
      if (shape < 4.5) gl_FragColor = hollow(p, edge, facing);
      else gl_FragColor = wood(p, edge, facing);
    }
  }
}
