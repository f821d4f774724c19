// Downloads and starts the game, and tells it of the world outside.

import { renewWakeLock } from "./device.js";
import { isSandboxed, keepToFrame } from "./frame.js";
import {
  giveUpWebGl,
  paintsFlat,
  requestFrame,
  resize,
  run,
  runningGame,
  stop,
  tell,
} from "./game.js";
import { listenToGamepads } from "./gamepad.js";
import { SettingsMistake, fetchSettings } from "./settings.js";
import { hideSecret, reloadPage } from "./history.js";
import { imports, reducedMotion } from "./imports.js";
import { listen } from "./input.js";
import { reportInstall } from "./install.js";
import {
  isKeptOffline,
  keepFlatPainter,
  keepForOffline,
  lookForUpdate,
  offerUpdate,
} from "./offline.js";
import { byId, likelyLanguage, setLanguage, showStatus } from "./page.js";
import { PAGE_LANGUAGE, downloadPart, fetchPart, hasPart, installAll, partsFor } from "./parts.js";
import { disconnect } from "./socket.js";
import { prepareSound, unlockSound } from "./sound.js";
import { concernsSaves, hasPlayedBefore, inheritUnsaved } from "./storage.js";
import { listenToVoices } from "./voice.js";

const EXTRAS_PATIENCE_MILLIS = 8000;
const CONTEXT_PATIENCE_MILLIS = 2500;

async function download() {
  // Only in this form does WebKit, too, take the file from the preload instead of fetching it twice.
  const { href } = /** @type {HTMLLinkElement} */ (byId("wasm"));
  const response = await fetch(href, { mode: "no-cors", credentials: "include" });
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  // Compiling as it arrives needs the right MIME type, which not every host sends.
  const streams = response.headers.get("content-type") === "application/wasm";
  return streams
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/**
 * Fetches what the first screen needs, and the rest follows the board. If code is slow, the game
 * starts anyway and says what it is waiting for.
 */
function fetchFirstParts() {
  const link = location.search + location.hash;
  const needsExtras = /[?&](game|open|event)=|#progress=|^(?!.*play=).*position=/i;
  const isOnline = /[?&](join|watch)=|[?&]play=(invite|quick)/i;
  // A service worker has the whole language at hand, and not the first part of it.
  const needsAll = needsExtras.test(link) || hasPlayedBefore() || isKeptOffline();
  const shortest = isOnline.test(link)
    ? [`${PAGE_LANGUAGE}-online`, "online"]
    : [`${PAGE_LANGUAGE}-first`];
  const [language, ...code] = (needsAll ? partsFor("extras") : shortest).map(fetchPart);
  const patience = new Promise((done) => setTimeout(done, EXTRAS_PATIENCE_MILLIS));
  return Promise.all([language, Promise.race([Promise.all(code), patience])]);
}

/** The first call settles the context's options, so gl.js gets this one. */
function hasWebGl() {
  const context = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
  return ["OES_vertex_array_object", "ANGLE_instanced_arrays"].every((name) =>
    context?.getExtension(name),
  );
}

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<void>}
 */
async function start(module) {
  const instance = await WebAssembly.instantiate(module, imports());
  const exports = /** @type {import("./game.js").Exports} */ (instance.exports);
  [wasm_exports, wasm_memory] = [exports, exports.memory];
  const installed = await installAll(exports);
  // The game can start without any other part.
  if (!installed.some((name) => name.startsWith(PAGE_LANGUAGE))) return showStatus("no-download");
  if (paintsFlat() && !installed.includes("flat")) return showStatus("no-download");
  showStatus("ready");
  try {
    run(exports);
    // Listing the voices can be slow, and the board does not wait for it.
    setTimeout(listenToVoices);
  } catch (error) {
    if (paintsFlat()) throw error;
  }
  // WebGL can be there and yet fail, as when a driver refuses a shader.
  if (!runningGame() && !paintsFlat()) return startFlat(module);
  if (paintsFlat()) keepFlatPainter();
  offerUpdate();
  reportInstall();
  if (!installed.includes("extras")) setTimeout(downloadPart, 0, "extras");
}

/** @param {WebAssembly.Module} module */
async function startFlat(module) {
  giveUpWebGl();
  await fetchPart("flat");
  inheritUnsaved();
  await start(module);
}

/**
 * macroquad cannot rebuild its textures and shaders, so a new instance resumes from the save.
 * @param {WebAssembly.Module} module
 */
function surviveContextLoss(module) {
  let patience = 0;
  // A phone takes the context from a page that is out of sight, and gives it back only in sight.
  const waitForContext = () => {
    const wasHidden = document.hidden;
    patience = setTimeout(async () => {
      if (wasHidden || document.hidden) return waitForContext();
      const own = patience;
      const isHere = await hasPart("flat");
      if (own !== patience) return;
      if (isHere) startFlat(module);
      else waitForContext();
    }, CONTEXT_PATIENCE_MILLIS);
  };
  canvas.addEventListener("webglcontextlost", (event) => {
    if (paintsFlat()) return;
    event.preventDefault();
    stop();
    disconnect();
    showStatus("lost-webgl");
    waitForContext();
  });
  canvas.addEventListener("webglcontextrestored", () => {
    if (paintsFlat()) return;
    clearTimeout(patience);
    patience = 0;
    inheritUnsaved();
    start(module);
  });
}

function watchSurroundings() {
  // The safe area changes with the game's size, and the window's with the zoom.
  new ResizeObserver(resize).observe(byId("safe"));
  addEventListener("resize", resize);
  document.addEventListener("visibilitychange", () => {
    tell({ kind: "visible", flag: !document.hidden });
    if (document.hidden) return;
    requestFrame();
    lookForUpdate();
  });
  addEventListener("online", () => tell({ kind: "network" }));
  addEventListener("offline", () => tell({ kind: "network" }));
  // This also fires for each new estimate of the speed, which is no reason to reconnect.
  let networkType = navigator.connection?.type;
  navigator.connection?.addEventListener("change", () => {
    if (networkType !== navigator.connection?.type) tell({ kind: "network" });
    networkType = navigator.connection?.type;
  });
  addEventListener("storage", (event) => concernsSaves(event) && tell({ kind: "storage" }));
  // A page back from the browser's history has missed its storage events.
  addEventListener("pageshow", (event) => event.persisted && tell({ kind: "storage" }));
  reducedMotion.onchange = () => tell({ kind: "motion", flag: reducedMotion.matches });
  for (const gesture of ["pointerup", "keydown"]) {
    addEventListener(gesture, unlockSound);
    addEventListener(gesture, renewWakeLock);
  }
}

/** An installed game that is already open gets its links here, and not by a new page. */
function acceptLinks() {
  const [first] = performance.getEntriesByType("navigation");
  let launchedBy = first?.name;
  window.launchQueue?.setConsumer(({ targetURL }) => {
    if (targetURL && targetURL !== launchedBy) tell({ kind: "link", text: targetURL });
    launchedBy = "";
  });
}

async function main() {
  setLanguage(likelyLanguage());
  // This also tells too-old.js that the browser could run this script.
  byId("stalled").hidden = true;
  byId("reload").onclick = reloadPage;
  // The downloads below read the address first.
  Promise.resolve().then(hideSecret);
  // Safari got this function in version 15, along with the instructions that the game needs.
  if (!window.WebAssembly?.compileStreaming) return showStatus("no-wasm");
  if (isSandboxed) return showStatus("sandboxed");
  keepToFrame();
  const downloading = Promise.all([download(), fetchFirstParts(), fetchSettings()]);
  // Making the context takes a while, which is better spent waiting for the network.
  if (!hasWebGl()) giveUpWebGl();
  const painter = paintsFlat() && fetchPart("flat");
  prepareSound();
  let module;
  try {
    [module] = await downloading;
    await painter;
  } catch (error) {
    if (error instanceof SettingsMistake) {
      byId("mistake").textContent = error.message;
      return showStatus("bad-settings");
    }
    console.error(error);
    // Safari 15 throws an EvalError when the host's security policy forbids WebAssembly.
    const isRefused = error instanceof WebAssembly.CompileError || error instanceof EvalError;
    return showStatus(isRefused ? "no-wasm" : "no-download");
  }
  surviveContextLoss(module);
  await start(module);
  listen();
  listenToGamepads();
  watchSurroundings();
  acceptLinks();
  keepForOffline();
}

main().catch((error) => {
  console.error(error);
  showStatus("crashed");
});
