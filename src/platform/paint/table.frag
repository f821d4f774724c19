precision FINE float;
uniform sampler2D image;
// The corners' radius, and which part of the table this is.
varying vec2 uv;
varying vec4 beyond;
varying vec3 ramp;
varying vec4 color;

const vec2 LIGHT = vec2(-0.4, -0.92);

float noise(vec2 p) {
  vec2 f = fract(p);
  return texture2D(image, (mod(floor(p), 64.0) + f * f * (3.0 - 2.0 * f) + 0.5) / 64.0).r;
}

float cover(float distance) {
  return clamp(0.5 - distance * ramp.x / 16.0, 0.0, 1.0);
}

vec4 hollow(vec2 p, vec3 data, float edge, float facing) {
  float depth = clamp(-edge / data.z, 0.0, 1.0);
  float wall = (1.0 - depth) * (1.0 - depth);
  // The lip nearest the light throws a shadow across the floor.
  float cast_edge = length(max(abs(p + LIGHT * data.z * 0.3) - data.xy + data.z, 0.0)) / data.z;
  float shade = 0.5 + 0.16 * wall + 0.27 * smoothstep(0.7, 1.25, cast_edge) + 0.25 * wall * min(facing, 0.0);
  vec4 inside = vec4(vec3(0.13, 0.04, 0.0) * shade, shade);
  inside.rgb += vec3(0.16, 0.1, 0.04) * wall * max(-facing, 0.0);
  float lip = 1.0 - smoothstep(0.0, data.z * 0.1, edge);
  vec4 outside = vec4(vec3(0.3, 0.25, 0.17) * max(-facing, 0.0), 0.06 + 0.24 * max(facing, 0.0)) * lip;
  return mix(outside, inside, cover(edge));
}

vec3 wood(vec2 g) {
  float drift = noise(g * vec2(0.24, 0.75) + 7.0);
  float ripple = noise(g * vec2(0.9, 3.0) + 23.0);
  float ring = fract(g.y * 3.4 + drift * 5.0 + ripple * 0.45);
  ring = smoothstep(0.1, 0.86, ring) * (1.0 - smoothstep(0.86, 1.0, ring));
  float fibre = noise(vec2(g.x * 2.2, (g.y + drift * 1.4) * 52.0));
  float grain = 0.42 * ring * ring + 0.3 * fibre + 0.28 * ripple * drift;
  return mix(color.rgb * vec3(1.24, 1.42, 1.66), color.rgb, grain);
}

// Fired clay, with zigzags scratched along it.
vec3 clay(vec2 g) {
  float zigzag = abs(fract(g.y * 2.2 + abs(fract(g.x * 2.6) - 0.5) * 0.9) - 0.5);
  float scratch = 1.0 - smoothstep(0.03, 0.07, zigzag);
  return color.rgb * (1.0 + 0.07 * noise(g * 2.0) + 0.05 * noise(g * 45.0) + 0.11 * (1.0 - scratch));
}

// Glazed squares, each with four petals and a ring at its corners.
vec3 tiles(vec2 g) {
  vec2 q = abs(fract(g * 1.63) - 0.5);
  float petal = 1.0 - smoothstep(0.1, 0.125, min(length(q - vec2(0.17, 0.0)), length(q - vec2(0.0, 0.17))));
  float ring = 1.0 - smoothstep(0.02, 0.04, abs(length(q - 0.5) - 0.2));
  float joint = smoothstep(0.475, 0.495, max(q.x, q.y));
  return mix(mix(color.rgb, vec3(1.0), 0.36), color.rgb, max(max(petal, ring), joint) * 0.8);
}

vec4 slab(vec2 p, vec3 data, float edge, float facing) {
  vec2 g = (data.x > data.y ? p : p.yx) / max(data.x, data.y) * 4.0;
  vec3 rgb = color.rgb;
  if (uv.y < 2.5) rgb = wood(g);
  else if (uv.y < 3.5) rgb = clay(g);
  else if (uv.y < 4.5) rgb = tiles(g);
  float bevel = smoothstep(-data.z * 0.2, 0.0, edge);
  rgb *= 1.0 + bevel * (0.26 * facing - 0.12) + 0.04 * dot(p / data.xy, LIGHT);
  return vec4(rgb, 1.0) * cover(edge);
}

vec4 cloth(vec2 q) {
  // The speckle hides the bands of so gentle a gradient.
  float speckle = fract(52.98 * fract(dot(gl_FragCoord.xy, vec2(0.0671, 0.0058))));
  return vec4(color.rgb * (1.0 - 0.22 * dot(q, q)) - speckle * 0.008, 1.0);
}

void main() {
  // Pixels from the centre; then half the width and height, and the corners' radius.
  vec2 p = (beyond.xy - beyond.zw) * 8.0;
  vec3 data = vec3(uv.x - (beyond.xy + beyond.zw) * 8.0, uv.x);
  vec2 corner = max(beyond.xy, beyond.zw);
  vec2 outward = max(corner, 0.0);
  float reach = length(outward);
  float edge = (reach + min(max(corner.x, corner.y), 0.0)) * 16.0 - data.z;
  float facing = dot(outward * sign(p), LIGHT) / max(reach, 0.001);
  if (uv.y < 0.5) gl_FragColor = cloth(p / data.xy);
  else if (uv.y < 1.5) gl_FragColor = hollow(p, data, edge, facing);
  else gl_FragColor = slab(p, data, edge, facing);
}
