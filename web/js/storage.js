// quad-storage's half in the browser. It survives a storage that is denied or full, and says so.

const KEY_PREFIX = "mancala.";
/** The one save that belongs to this tab alone: what it has open. */
const TAB_KEY = "tab";

let failed = false;
/** The last text under each key that could not be written. @type {Map<string, string>} */
const unsaved = new Map();
/** What an earlier instance of the game in this page could not write. @type {Map<string, string>} */
let inherited = new Map();

/** @param {string} key */
function storageFor(key) {
  return key === TAB_KEY ? sessionStorage : localStorage;
}

/** @param {number} handle */
function read(handle) {
  const key = get_js_object(handle);
  try {
    return inherited.get(key) ?? storageFor(key).getItem(KEY_PREFIX + key);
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
    storageFor(key).setItem(KEY_PREFIX + key, text);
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

function savedSettings() {
  try {
    return localStorage.getItem(`${KEY_PREFIX}settings`) ?? "";
  } catch {
    return "";
  }
}

/** The code of the language in the saved settings, if they name one. */
export function savedLanguage() {
  return savedSettings().match(/"language":"(\w+)"/)?.[1] ?? "";
}

export function hasPlayedBefore() {
  return savedSettings().includes('"tutorial_offered":true');
}

export function storageFailed() {
  const answer = failed;
  failed = false;
  return answer;
}

/** A new visit must not open what an earlier one in this tab had open. */
export function forgetTab() {
  try {
    sessionStorage.removeItem(KEY_PREFIX + TAB_KEY);
  } catch {
    // A storage that is denied cannot be read either.
  }
}

/** Lets a new instance of the game go on from what the last one could not save. */
export function inheritUnsaved() {
  inherited = new Map(unsaved);
}

/** @param {StorageEvent} event */
export function concernsSaves({ key }) {
  return key === null || key.startsWith(KEY_PREFIX);
}
