uniform sampler2D image;
varying FINE vec2 uv;

void main() {
  gl_FragColor = texture2D(image, uv);
}
