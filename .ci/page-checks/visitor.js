// Somebody with a page in a browser. Each action waits for what the page says of itself, never for a time.

import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** Only a failure waits this long. */
const MOST_MILLISECONDS = 60_000;
const MOST_ROWS = 12;
/** The player has answered a key after this many frames. */
const FRAMES_TO_ANSWER = 5;
const MOST_PRESSES = 200;
/** The browser draws in software, so a small window is much quicker. */
const SMALL_WINDOW = { width: 640, height: 400 };

export function startBrowser() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-quic", "--use-angle=swiftshader", "--enable-unsafe-swiftshader"],
    timeout: MOST_MILLISECONDS,
  });
}

export class Visitor {
  /** Whatever a page asked for that was not opened on purpose, and the errors that it did not catch. */
  #faults = [];
  #opened = new Set();

  /**
   * Has `visit` use a browser with nothing stored. No page may make a request or throw an error meanwhile.
   * @param {import("playwright-core").Browser} browser
   * @param {import("playwright-core").BrowserContextOptions} options
   * @param {(visitor: Visitor) => Promise<void>} visit
   */
  static async visit(browser, options, visit) {
    const context = await browser.newContext({ viewport: SMALL_WINDOW, offline: true, ...options });
    context.setDefaultTimeout(MOST_MILLISECONDS);
    try {
      const visitor = new Visitor(await context.newPage());
      await visit(visitor);
      assert.deepEqual(visitor.#faults, []);
    } finally {
      await context.close();
    }
  }

  /** @param {import("playwright-core").Page} page */
  constructor(page) {
    this.page = page;
    this.keyboard = page.keyboard;
    /** The frame that has the game. */
    this.frame = page.mainFrame();
    page.on("pageerror", (error) => this.#faults.push(`error: ${error.message}`));
    page.on("request", (request) => {
      if (!this.#opened.has(request.url()) && !/^(data|blob):/.test(request.url())) {
        this.#faults.push(`request: ${request.url()}`);
      }
    });
    // A request that the page's own policy stops is told only here.
    page.on("console", (message) => {
      if (message.text().includes("Content Security Policy")) {
        this.#faults.push(message.text());
      }
    });
  }

  /** @param {string} path */
  async open(path) {
    await this.page.goto(this.#allow(path));
    this.frame = this.page.mainFrame();
  }

  /**
   * Opens the page `host`, which has the page at `path` in a frame.
   * @param {string} host
   * @param {string} path
   */
  async openFramed(host, path) {
    const url = this.#allow(path);
    await this.open(host);
    this.frame = this.page.frame({ url });
  }

  /** @param {string} path */
  #allow(path) {
    const url = pathToFileURL(path).href;
    this.#opened.add(url);
    return url;
  }

  status() {
    return this.frame.locator("#status").textContent();
  }

  /**
   * The share of the window that has exactly this colour.
   * @param {number[]} color red, green and blue
   */
  async shareOf(color) {
    const png = [...(await this.page.screenshot())];
    const count = async ([png, color]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(png)]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      let matches = 0;
      for (let place = 0; place < data.length; place += 4) {
        if (color.every((value, channel) => data[place + channel] === value)) {
          matches += 1;
        }
      }
      return matches / (image.width * image.height);
    };
    return this.page.evaluate(count, [png, color]);
  }

  /**
   * Waits until the status has `words`, and gives it.
   * @param {string} words
   */
  async expect(words) {
    await this.#waitFor(`"${words}"`, words, (wanted) => {
      const status = document.getElementById("status")?.textContent ?? "";
      return status.includes(wanted) || status.startsWith("Cannot run");
    });
    const status = await this.status();
    assert(status.includes(words), `The page says "${status}", not "${words}".`);
    return status;
  }

  /**
   * @param {string} what
   * @param {string} argument
   * @param {(argument: string) => boolean} holds
   */
  async #waitFor(what, argument, holds) {
    try {
      await this.frame.waitForFunction(holds, argument);
    } catch (cause) {
      throw new Error(`Waited in vain for ${what}. The page says "${await this.status()}".`, { cause });
    }
  }

  /**
   * Goes down a menu to the row that begins with `row`, and chooses it.
   * @param {string} row
   */
  async choose(row) {
    for (let moves = 0; moves < MOST_ROWS; moves += 1) {
      const selected = (await this.expect("Selected: ")).match(/Selected: [^.]*\./)[0];
      if (selected.startsWith(`Selected: ${row}`)) {
        return this.keyboard.press("Enter");
      }
      await this.keyboard.press("ArrowDown");
      await this.#waitFor(
        "the next row",
        selected,
        (old) => !document.getElementById("status").textContent.includes(old),
      );
    }
    assert.fail(`The menu has no row "${row}".`);
  }

  /** Goes on from a game that is over to its menu. The player takes no key for that until the ending has been shown. */
  async goOn() {
    for (let presses = 0; presses < MOST_PRESSES; presses += 1) {
      await this.keyboard.press("Enter");
      for (let frames = 0; frames < FRAMES_TO_ANSWER; frames += 1) {
        await this.frame.evaluate(() => new Promise(requestAnimationFrame));
      }
      if ((await this.status()).includes("Selected: ")) {
        return;
      }
    }
    assert.fail("Enter does not lead on from the game.");
  }

  /**
   * Opens a level's page, and begins to play.
   * @param {string} path
   */
  async play(path) {
    await this.open(path);
    await this.choose("Play");
    await this.expect("Playing.");
  }

  /**
   * Holds `key` until the status has `words`, and gives that.
   * @param {string} key
   * @param {string} words
   */
  async holdUntil(key, words) {
    await this.keyboard.down(key);
    const status = await this.expect(words);
    await this.keyboard.up(key);
    return status;
  }
}
