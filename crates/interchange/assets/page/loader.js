// Unpacks the player that the page carries and starts it, or says in the page why it cannot.
// It stands before all that it reads, so that it can also speak for a page that was cut short.

/* global wasm_bindgen */
"use strict";

/**
 * The module's glue, which the page's last script defines.
 * @typedef {object} Glue
 * @property {(
 *   canvas: HTMLCanvasElement,
 *   contents: string,
 *   showStatus: (status: string) => void,
 *   showPanic: (cause: string) => void,
 * ) => Promise<void>} start
 */

/** @typedef {Glue & ((options: {module_or_path: WebAssembly.Module}) => Promise<unknown>)} Bindings */

(() => {
  const DAMAGED = "This page is cut short or damaged. Ask for a new copy of it.";
  const NEWER_BROWSER = "A Chrome, Edge, Firefox or Safari of 2023 or later can run it.";
  /** The player itself keeps Space and the arrows from scrolling the page around a frame. */
  const SCROLLING_KEYS = ["PageUp", "PageDown", "Home", "End"];

  const canvas = /** @type {HTMLCanvasElement} */ (element("game"));
  const failure = element("failure");
  const status = element("status");

  /**
   * @param {string} id
   * @returns {HTMLElement}
   */
  function element(id) {
    const found = document.getElementById(id);
    if (found === null) {
      throw new Error(DAMAGED);
    }
    return found;
  }

  /** @param {string} words */
  function showStatus(words) {
    if (failure.hidden) {
      status.textContent = words;
    }
  }

  /**
   * Only the first failure is shown, as the others follow from it.
   * @param {string} words
   */
  function showFailure(words) {
    if (failure.hidden) {
      showStatus(`Cannot run: ${words}`);
      failure.textContent = words;
      failure.hidden = false;
    }
  }

  /** @param {string} cause */
  function showPanic(cause) {
    showFailure(`The player has stopped because of a fault of its own. Reload the page to play on.\n\n${cause}`);
  }

  /**
   * @param {unknown} thrown
   * @returns {string}
   */
  function causeOf(thrown) {
    return thrown instanceof Error ? thrown.message : String(thrown);
  }

  function checkBrowser() {
    if (typeof WebAssembly !== "object") {
      throw new Error(`This game needs WebAssembly, which this browser lacks or has turned off. ${NEWER_BROWSER}`);
    }
    if (typeof DecompressionStream !== "function") {
      throw new Error(`This game needs DecompressionStream, which this browser lacks. ${NEWER_BROWSER}`);
    }
    // The player takes this same context. Smoothing would draw seams between its tiles.
    const options = { antialias: false, alpha: false };
    if (canvas.getContext("webgl2", options) === null && canvas.getContext("webgl", options) === null) {
      throw new Error(
        "This game needs WebGL, which this browser lacks or has turned off. Try turning on its hardware acceleration.",
      );
    }
  }

  /** @returns {Promise<ArrayBuffer>} */
  async function unpackModule() {
    try {
      const letters = atob(element("levelsmith-module").textContent || "");
      const bytes = new Uint8Array(letters.length);
      for (let place = 0; place < letters.length; place += 1) {
        bytes[place] = letters.charCodeAt(place);
      }
      const unpacked = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
      return await new Response(unpacked).arrayBuffer();
    } catch (thrown) {
      throw new Error(DAMAGED, { cause: thrown });
    }
  }

  /** @returns {Promise<Bindings>} */
  async function loadPlayer() {
    const bytes = await unpackModule();
    // @ts-expect-error The glue is another script.
    const player = /** @type {Bindings | null} */ (typeof wasm_bindgen === "function" ? wasm_bindgen : null);
    if (player === null) {
      throw new Error(DAMAGED);
    }
    try {
      await player({ module_or_path: await WebAssembly.compile(bytes) });
    } catch (thrown) {
      throw new Error(`This browser refuses the game's WebAssembly. ${NEWER_BROWSER}\n\n${causeOf(thrown)}`, {
        cause: thrown,
      });
    }
    return player;
  }

  /** The player pauses and saves when its canvas loses the focus, which that keeps while another window is in front. */
  function listen() {
    window.addEventListener("blur", () => canvas.blur());
    window.addEventListener("pagehide", () => canvas.blur());
    window.addEventListener("focus", () => canvas.focus({ preventScroll: true }));
    canvas.addEventListener("keydown", (event) => {
      if (SCROLLING_KEYS.includes(event.key) && !event.ctrlKey) {
        event.preventDefault();
      }
    });
    canvas.addEventListener("webglcontextlost", () => {
      canvas.blur();
      showFailure("The browser has taken the graphics card away from this page. Reload it to play on.");
    });
    window.addEventListener("error", (event) => {
      if (event.error instanceof WebAssembly.RuntimeError || event.error instanceof RangeError) {
        showPanic(event.message);
      }
    });
  }

  async function start() {
    // A copy that a browser saved is as the page was at that moment.
    failure.hidden = true;
    document.body.classList.remove("started");
    showStatus("Loading.");
    checkBrowser();
    const player = await loadPlayer();
    listen();
    // Where Chromium imitates a phone, this gives a wrong size. Without it, the player measures as it does in Safari.
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
    await player.start(canvas, element("levelsmith-contents").textContent || "", showStatus, showPanic);
    document.body.classList.add("started");
  }

  document.addEventListener("DOMContentLoaded", () => {
    start().catch((thrown) => showFailure(causeOf(thrown)));
  });
})();
