// As much of a browser as Phaser needs to run with no renderer. Import it before Phaser.

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { JSDOM } from "jsdom";

const { window } = new JSDOM("<body></body>", { url: pathToFileURL("./").href, pretendToBeVisual: true });

/** Phaser draws on a canvas to learn what the browser can do, even when it will show nothing. */
const blankContext = new Proxy(
  { getImageData: () => ({ data: new Uint8ClampedArray(4) }) },
  { get: (known, name) => Reflect.get(known, name) ?? (() => {}) },
);
Object.assign(window.HTMLCanvasElement.prototype, { getContext: () => blankContext });
Object.assign(window, { focus() {} });

/** An image that knows the size of its PNG, and has no pixels. */
class Image {
  width = 0;
  height = 0;
  onload = () => {};

  /** @param {string} url */
  set src(url) {
    const png = url.startsWith("data:") ? Buffer.from(url.split(",")[1], "base64") : readFileSync(new URL(url));
    this.width = png.readUInt32BE(16);
    this.height = png.readUInt32BE(20);
    setTimeout(() => this.onload());
  }
}

const { document, navigator, screen, Element, HTMLCanvasElement, HTMLVideoElement, XMLHttpRequest } = window;
const globals = { window, document, navigator, screen, Element, HTMLCanvasElement, HTMLVideoElement, XMLHttpRequest };
for (const [name, value] of Object.entries({ ...globals, Image, self: window })) {
  Object.defineProperty(globalThis, name, { value });
}
