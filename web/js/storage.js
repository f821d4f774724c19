// quad-storage's half in the browser. It survives a storage that is denied or full, and says so.

const KEY_PREFIX = "mancala.";

let failed = false;
/** The last text under each key that could not be written. @type {Map<string, string>} */
const unsaved = new Map();
/** What an earlier instance of the game in this page could not write. @type {Map<string, string>} */
let inherited = new Map();

/** @param {number} handle */
function read(handle) {
  const key = get_js_object(handle);
  try {
    return inherited.get(key) ?? localStorage.getItem(KEY_PREFIX + key);
  } catch {
    failed = true;
    return null;
  }
}

/**
 * @param {number} keyHandle
 * @param {number} textHandle
 */
function write(keyHandle, textHandle) {
  const [key, text] = [get_js_object(keyHandle), get_js_object(textHandle)];
  try {
    localStorage.setItem(KEY_PREFIX + key, text);
    unsaved.delete(key);
    inherited.delete(key);
  } catch {
    failed = true;
    unsaved.set(key, text);
  }
}

export const quadStorage = {
  /** @param {number} key */
  quad_storage_has_value: (key) => read(key) !== null,
  /** @param {number} key */
  quad_storage_get: (key) => js_object(read(key) ?? ""),
  quad_storage_set: write,
};

export function storageFailed() {
  const answer = failed;
  failed = false;
  return answer;
}

/** Lets a new instance of the game go on from what the last one could not save. */
export function inheritUnsaved() {
  inherited = new Map(unsaved);
}

/** @param {StorageEvent} event */
export function concernsSaves({ key }) {
  return key === null || key.startsWith(KEY_PREFIX);
}
