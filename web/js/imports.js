// The functions that `src/platform/web` imports.

import { canVibrate, keepScreenOn, keepStorage, setBadge, share, vibrate } from "./device.js";
import { moveFocus, nextElement, showElements, showScroll } from "./elements.js";
import { pickFile, printPage, saveFile } from "./files.js";
import { canvasImports } from "./canvas.js";
import { canFillScreen, fillScreen } from "./frame.js";
import { siteSettings } from "./settings.js";
import { paintsFlat, repaint, requestFrame, sizeCanvas, stop, tell, wake } from "./game.js";
import { joinHistory, setHistoryDepth, takeOpeningLink } from "./history.js";
import { linkManifestWith, promptToInstall, splitProgress } from "./install.js";
import { askToNotify, canPush, clearNotice, subscribe } from "./notices.js";
import { applyUpdate } from "./offline.js";
import { announce, measure, setHelpLine, setLanguage, setTitle } from "./page.js";
import { downloadPart } from "./parts.js";
import { queueRequest, stopSearcher } from "./searcher.js";
import { connect, disconnect, send } from "./socket.js";
import { canSound, keepSound, playSound } from "./sound.js";
import { forgetTab, quadStorage, storageFailed } from "./storage.js";
import { fastStrings } from "./strings.js";
import { speak } from "./voice.js";

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {Record<string, (text: string) => unknown>} */
const EFFECTS = {
  announce,
  speak,
  title: setTitle,
  badge: setBadge,
  language: setLanguage,
  connect,
  send,
  disconnect,
  update: applyUpdate,
  download: downloadPart,
  stopSearcher,
  pickFile,
  saveGame: (text) => saveFile("mancala.ogn", text),
  saveProgress: (text) => saveFile("mancala-progress.txt", text),
  saveStandings: (text) => saveFile("mancala-standings.csv", text),
  saveTournamentGames: (text) => saveFile("mancala-games.csv", text),
  print: printPage,
  vibrate,
  fillScreen,
  keepStorage,
  keepScreenOn,
  install: promptToInstall,
  carryProgress: linkManifestWith,
  reload: () => location.reload(),
  copy: (text) =>
    navigator.clipboard.writeText(text).then(
      () => tell({ kind: "copied", flag: true }),
      () => tell({ kind: "copied", flag: false }),
    ),
  share,
  askToNotify,
  subscribe,
  clearNotice,
  cannotDraw(cause) {
    console.warn(cause);
    stop();
  },
};

function launch() {
  const site = new URL(".", location.href).href;
  const opening = splitProgress(takeOpeningLink());
  if (joinHistory() === "new visit") forgetTab();
  return {
    languages: navigator.languages.join(),
    ...opening,
    ...siteSettings,
    // Some arcades refuse a folder's address, so a page that came by its name is shared by it.
    page:
      siteSettings.page || (location.pathname.endsWith("/index.html") ? `${site}index.html` : ""),
    games: siteSettings.games.join(),
    isFlat: paintsFlat(),
    canFillScreen,
    site,
    reducedMotion: reducedMotion.matches,
    canCopy: Boolean(navigator.clipboard),
    canShare: "share" in navigator,
    canSound,
    canVibrate,
    canPush,
  };
}

/** Today's date where the player is, as days since 1 January 1970. */
function localDay() {
  const today = new Date();
  return Date.UTC(today.getFullYear(), today.getMonth(), today.getDate()) / 86400000;
}

/** @type {Record<string, (...values: number[]) => unknown>} */
const PAGE = {
  clock: () => performance.now(),
  launch: () => js_object(launch()),
  measure: () => js_object(measure()),
  size_canvas: sizeCanvas,
  wake,
  search: queueRequest,
  local_day: localDay,
  history_depth: setHistoryDepth,
  act: (effect, text) => EFFECTS[get_js_object(effect)](get_js_object(text)),
  keep_sound: keepSound,
  play_sound: playSound,
  help_line: (index, text) => setHelpLine(index, get_js_object(text)),
  storage_failed: storageFailed,
  fill_random: (address, length) =>
    crypto.getRandomValues(new Uint8Array(wasm_memory.buffer, address, length)),
  next_element: (spec) => nextElement(get_js_object(spec)),
  same_element: nextElement,
  show_elements: showElements,
  show_scroll: (x, y, w, h, content, offset) => showScroll({ x, y, w, h }, content, offset),
  move_focus: (id) => moveFocus(get_js_object(id)),
};

export function imports() {
  register_plugins(plugins);
  // gl.js is left with only the drawing: its own listeners would swallow Tab, F5 and paste.
  const loop = { run_animation_loop() {}, sapp_schedule_update: requestFrame };
  return {
    env: { ...importObject.env, ...fastStrings, ...quadStorage, ...loop },
    page: PAGE,
    canvas: canvasImports(repaint),
  };
}
