import js from "@eslint/js";
import tscompat from "@koddsson/eslint-plugin-tscompat";
import compat from "@mdn/browser-compat-data" with { type: "json" };
import typedParser from "@typescript-eslint/parser";
import esx from "eslint-plugin-es-x";
import globals from "globals";
import { dirname } from "node:path";

// The oldest browsers in docs/web.md. They have all of ES2020, except lookbehind in Safari.
const OLDEST = { chrome: 80, samsung: 13, firefox: 79, safari: 15, ios_saf: 15 };
const es2020 = esx.configs["flat/restrict-to-es2020"];

/** For all that a browser runs: our sources, and the built site, which has the crates' scripts too. */
const oldSyntax = {
  files: ["web/js/*.js", "web/sw.js", "dist/web/*.js"],
  plugins: es2020.plugins,
  rules: {
    ...es2020.rules,
    "es-x/no-regexp-lookbehind-assertions": "error",
    // For older browsers' sake the server's policy allows these, so they are forbidden here.
    "no-eval": "error",
    "no-new-func": "error",
  },
};

/** tscompat overlooks what an element inherits, so these are refused by name. */
const newerElementMethods = [compat.api.Node, compat.api.Element, compat.api.HTMLElement]
  .flatMap(Object.entries)
  .filter(([, { __compat }]) =>
    ["chrome", "firefox", "safari"].some((browser) => {
      const since = [__compat?.support[browser]].flat()[0]?.version_added;
      return since === false || parseFloat(since) > OLDEST[browser];
    }),
  )
  .map(([name]) => name);

const oldFunctions = {
  files: ["web/js/*.js", "web/sw.js"],
  plugins: { tscompat },
  // With types, the rule can tell whose method a call like `navigator.share()` is.
  languageOptions: {
    parser: typedParser,
    parserOptions: { projectService: true, tsconfigRootDir: dirname(import.meta.dirname) },
  },
  rules: {
    "tscompat/tscompat": [
      "error",
      { browserslist: Object.entries(OLDEST).map((browser) => browser.join(" ")) },
    ],
    "no-restricted-syntax": [
      "error",
      {
        selector: `CallExpression[callee.property.name=/^(${newerElementMethods.join("|")})$/]`,
        message: "Older browsers lack this method.",
      },
      {
        selector: "Literal[value=/:(focus-visible|has\\(|is\\(|where\\(|modal)/]",
        message: "Older browsers throw on this selector.",
      },
    ],
  },
};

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
  {
    ignores: ["dist/**"],
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  oldSyntax,
  oldFunctions,
  {
    files: ["web/js/too-old.js"],
    languageOptions: { globals: globals.browser },
    rules: { ...esx.configs["flat/restrict-to-es5"].rules, "no-var": "off" },
  },
  { files: ["web/js/**"], languageOptions: { globals: { ...globals.browser, ...fromCrates } } },
  { files: ["web/sw.js"], languageOptions: { globals: globals.serviceworker } },
  { files: ["web/worker.js"], languageOptions: { globals: globals.worker } },
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
