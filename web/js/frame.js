// Being a good guest in another site's frame.

export const isFramed = window.self !== window.top;

/** A sandbox without allow-same-origin leaves the page no origin, and so no right to its own files. */
export const isSandboxed = isFramed && window.origin === "null";

// eslint-disable-next-line tscompat/tscompat -- Where it is missing, there is no button.
export const canFillScreen = isFramed && Boolean(document.fullscreenEnabled);

export function fillScreen() {
  /* eslint-disable tscompat/tscompat, no-restricted-syntax -- The game asks only if `canFillScreen`. */
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen().catch(() => {});
  /* eslint-enable tscompat/tscompat, no-restricted-syntax */
}

export function keepToFrame() {
  if (!isFramed) return;
  document.body.className = "framed";
  // Following a link in the frame would add to its host's history.
  for (const link of document.querySelectorAll("nav a")) link.setAttribute("target", "_blank");
  /** @param {WheelEvent} event */
  const holdWheel = (event) => {
    const scrolls = event.target instanceof Element && event.target.closest(".scroller, #about");
    if (!scrolls && !event.ctrlKey) event.preventDefault();
  };
  addEventListener("wheel", holdWheel, { passive: false });
  addEventListener("pointerdown", () => window.focus());
}
