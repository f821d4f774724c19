// A browser that cannot parse the game's script would otherwise be told to check its connection.
// This file runs before that script, and is in ES5 so that any browser can run it.

(function () {
  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  // The event comes once the script has arrived, whether or not it could run.
  element("script").onload = function () {
    if (element("stalled").hidden) return;
    element("stalled").hidden = element("spinner").hidden = element("loading").hidden = true;
    element("too-old").hidden = false;
  };
})();
