// Moves text and bytes in and out of the wasm. sapp_jsutils does so a byte at a time, which takes a
// slow phone a whole frame for one save.

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/**
 * @param {number} address
 * @param {number} length
 */
function bytesAt(address, length) {
  return new Uint8Array(wasm_memory.buffer, address, length);
}

/** @type {Record<string, (...values: number[]) => unknown>} */
export const fastStrings = {
  js_create_string: (address, length) => js_object(decoder.decode(bytesAt(address, length))),
  js_string_length: (text) => encoder.encode(get_js_object(text)).length,
  js_unwrap_to_str: (text, address, length) =>
    bytesAt(address, length).set(encoder.encode(get_js_object(text))),
  js_unwrap_to_buf: (bytes, address, length) =>
    bytesAt(address, length).set(/** @type {Uint8Array} */ (get_js_object(bytes))),
};
