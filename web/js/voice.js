// Reading aloud, and only in a voice that is on the device: any other sends the text to a service.

import { tell } from "./game.js";

const engine = /** @type {SpeechSynthesis | undefined} */ (window.speechSynthesis);

function localVoices() {
  return engine?.getVoices().filter((voice) => voice.localService) ?? [];
}

/** A browser may list its voices only some time after it is first asked. */
export function listenToVoices() {
  const report = () => tell({ kind: "voices", text: `${localVoices().map(({ lang }) => lang)}` });
  if (engine) engine.onvoiceschanged = report;
  report();
}

/** @param {string} text Empty to stop. */
export function speak(text) {
  const wanted = document.documentElement.lang;
  const voices = localVoices().filter(({ lang }) => lang.startsWith(wanted.slice(0, 2)));
  const own = voices.filter(({ lang }) => lang.replace("_", "-") === wanted);
  // The first that a Mac lists is a joke, so the player's own choice goes before it.
  const fitting = own.length ? own : voices;
  const voice = fitting.find((it) => it.default) ?? fitting[0];
  engine?.cancel();
  // Some engines give up on a long utterance, so each line is one.
  for (const line of voice && text ? text.split("\n") : []) {
    engine?.speak(Object.assign(new SpeechSynthesisUtterance(line), { voice, lang: voice.lang }));
  }
}
