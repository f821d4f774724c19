uniform sampler2D image;
varying FINE vec2 uv;
varying vec4 beyond;
varying vec3 ramp;
varying vec4 color;

void main() {
  vec2 corner = max(beyond.xy, beyond.zw);
  float reach = length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0);
  // Within the outer edge, and within the inner edge of an outline.
  vec2 within = smoothstep(0.0, 1.0, ramp.yz - reach * ramp.x);
  vec4 texel = texture2D(image, uv);
  float alpha = (within.x - within.y) * texel.a * color.a;
  gl_FragColor = vec4(min(color.rgb * (1.0 - texel.b) + texel.g, 1.0) * alpha, alpha);
}
