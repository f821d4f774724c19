// Plays the samples that the game synthesizes.

/** @type {AudioContext | undefined} */
let audio;

export const canSound = typeof AudioContext === "function";

/** Opening the device stalls the page, so it is done during the download and not at the first tap. */
export function prepareSound() {
  if (canSound) audio = new AudioContext();
}

/** Browsers allow sound only from a gesture, and iOS takes it away again after any interruption. */
export function unlockSound() {
  if (audio?.state !== "running") audio?.resume().catch(() => {});
}

/** @type {(AudioBuffer | undefined)[]} */
const sounds = [];

/**
 * @param {number} number
 * @param {number} address
 * @param {number} length
 * @param {number} rate
 */
export function keepSound(number, address, length, rate) {
  sounds[number] = audio?.createBuffer(1, length, rate);
  sounds[number]?.getChannelData(0).set(new Float32Array(wasm_memory.buffer, address, length));
}

/** @param {number} number */
export function playSound(number) {
  // A suspended context would keep every sound and play them all at once later.
  if (audio?.state !== "running") return;
  const source = audio.createBufferSource();
  source.buffer = sounds[number] ?? null;
  source.connect(audio.destination);
  source.start();
}
