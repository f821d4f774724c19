#version 100
attribute vec3 position;
attribute vec2 texcoord;
attribute vec4 color0;
attribute vec4 normal;
uniform mat4 Model;
uniform mat4 Projection;
varying vec3 place;
varying vec4 color;
varying vec4 data;

void main() {
  gl_Position = Projection * Model * vec4(position.xy, 0.0, 1.0);
  place = vec3(texcoord, position.z);
  color = color0 / 255.0;
  data = normal;
}
