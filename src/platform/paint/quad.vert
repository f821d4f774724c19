#version 100
attribute vec4 place;
attribute vec4 box;
attribute vec4 style;
attribute vec4 tint;
// The scale and offset into clip space, and then the width of one of the target's pixels.
uniform vec4 view[2];
varying vec2 uv;
varying vec4 beyond;
varying vec3 ramp;
varying vec4 color;

void main() {
  gl_Position = vec4(place.xy * view[0].xy + view[0].zw, 0.0, 1.0);
  uv = place.zw;
  // Distances past each side, which are small near that side and so exact even in 16 bits.
  // In units of 16 pixels, their squares neither overflow nor vanish.
  beyond = (vec4(box.xy, -box.xy) - box.zwzw) / 16.0;
  ramp = vec3(16.0, style.x, style.x - style.z) / (2.0 * style.y + view[1].x) + vec3(0.0, 0.5, 0.5);
  color = vec4(tint.rgb * style.w, tint.a) / 255.0;
}
