import js from "@eslint/js";
import globals from "globals";

// Declared, with their types, in web/js/globals.d.ts.
const fromCrates = {
  canvas: "readonly",
  get_js_object: "readonly",
  importObject: "readonly",
  js_object: "readonly",
  plugins: "readonly",
  register_plugins: "readonly",
  wasm_exports: "writable",
  wasm_memory: "writable",
};

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/js/**"], languageOptions: { globals: { ...globals.browser, ...fromCrates } } },
  { files: ["web/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
