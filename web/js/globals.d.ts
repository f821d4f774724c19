// What the site's script has in scope from miniquad's gl.js and from sapp_jsutils.js.

declare const canvas: HTMLCanvasElement;
declare const plugins: unknown[];
declare const importObject: Record<string, Record<string, (...values: never[]) => unknown>>;
declare let wasm_exports: unknown;
declare let wasm_memory: WebAssembly.Memory;
declare function register_plugins(plugins: unknown[]): void;
declare function js_object(value: unknown): number;
declare function get_js_object<T = string>(handle: number): T;

interface Window {
  launchQueue?: { setConsumer(consumer: (launch: { targetURL?: string }) => void): void };
}

interface Navigator {
  connection?: EventTarget & { type?: string };
}
