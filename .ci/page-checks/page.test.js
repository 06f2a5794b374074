// Exported pages, opened from file:// and played through real input.

import assert from "node:assert/strict";
import { statSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { after, before, test } from "node:test";
import { genCli, readText, run, source } from "./programs.js";
import { startBrowser, Visitor } from "./visitor.js";

const MOST_BYTES = 4_000_000;
const PHONE = { viewport: { width: 390, height: 640 }, hasTouch: true, isMobile: true };
/** Where the stick is on that phone. */
const STICK = { x: 72, y: PHONE.viewport.height - 96, radius: 62 };
const PAD_RIGHT = 15;

let browser;
before(async () => {
  browser = await startBrowser();
});
after(() => browser.close());

/**
 * @param {string} name
 * @param {(visitor: Visitor) => Promise<void>} visit
 * @param {import("playwright-core").BrowserContextOptions} options
 */
function testVisit(name, visit, options = {}) {
  test(name, () => Visitor.visit(browser, options, visit));
}

/**
 * Exports a file as the page `name`, and gives its path.
 * @param {string} name
 * @param {string[]} words
 */
function exported(name, ...words) {
  const path = `${name}.html`;
  genCli("export", ...words, "--to", "html", "-o", path);
  return path;
}

/**
 * The page of the hall under another name.
 * @param {string} fileName
 * @param {string} name
 */
function hallCalled(fileName, name) {
  writeFileSync(`${fileName}.json`, JSON.stringify({ ...JSON.parse(readText("hall.json")), name }));
  return exported(fileName, `${fileName}.json`);
}

/** Three rooms in a row, with the start in the middle and the chalice to the right. */
const hall = exported("hall", "hall.json");
const campaign = exported("campaign", source("examples/campaign.json"));

test("a whole campaign's page is at most 4 MB", () => {
  assert(statSync(campaign).size <= MOST_BYTES, `It has ${statSync(campaign).size} bytes.`);
});

testVisit("keys win a level, and the replay that is downloaded verifies", async (visitor) => {
  await visitor.play(hall);
  const [, ticks] = (await visitor.holdUntil("ArrowRight", "Won after")).match(/Won after (\d+) ticks/);
  await visitor.goOn();
  const [download] = await Promise.all([visitor.page.waitForEvent("download"), visitor.choose("Save the replay")]);
  await download.saveAs("downloaded.json");
  genCli("validate", "--play", "downloaded.json");
  assert.match(run("levelsmith-player", ["downloaded.json", "--headless", "--verify"]), RegExp(`won after ${ticks} `));
});

testVisit(
  "touch moves the hero",
  async (visitor) => {
    await visitor.play(hall);
    // Playwright can only tap.
    const screen = await visitor.page.context().newCDPSession(visitor.page);
    const touch = (type, x) => screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y: STICK.y }] });
    await touch("touchStart", STICK.x);
    await touch("touchMove", STICK.x + STICK.radius);
    await visitor.expect("Won after");
  },
  PHONE,
);

testVisit("a pad, as the browser reports one, moves the hero", async (visitor) => {
  await visitor.page.addInitScript(() => {
    const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
    const pad = { index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
    navigator.getGamepads = () => [pad];
  });
  await visitor.play(hall);
  await visitor.page.evaluate((button) => {
    navigator.getGamepads()[0].buttons[button].pressed = true;
  }, PAD_RIGHT);
  await visitor.expect("Won after");
});

for (const level of ["1-brine-cellars", "2-keepers-tonic", "3-wreckers-shore"]) {
  const path = source(`examples/${level}.json`);
  testVisit(`the proof of a ${JSON.parse(readText(path)).kind} plays to its recorded result`, async (visitor) => {
    const { ticks } = JSON.parse(genCli("prove", path, "--json"));
    await visitor.open(exported(level, path));
    await visitor.choose("Watch the proof");
    await visitor.expect("Watching the replay.");
    await visitor.keyboard.press("End");
    await visitor.expect(`The replay ends: won after ${ticks} ticks.`);
  });
}

testVisit("a level is drawn in the skin that its page carries", async (visitor) => {
  await visitor.play(exported("skinned", "hall.json", "--skin", resolve("magenta.json")));
  await visitor.holdUntil("ArrowLeft", "Room 0, 0.");
  const share = await visitor.shareOf([255, 0, 255]);
  assert(share > 0.02, `Only ${share} of the window has the skin's floor.`);
});

testVisit("a replay's page plays it by itself", async (visitor) => {
  const { ticks } = JSON.parse(genCli("prove", "hall.json", "-o", "hall-proof.json", "--json"));
  await visitor.open(exported("replay", "hall-proof.json"));
  await visitor.expect(`The replay ends: won after ${ticks} ticks.`);
});

testVisit("a pack's page has its map, and the whole player its menu", async (visitor) => {
  await visitor.open(campaign);
  await visitor.choose("Play");
  await visitor.expect("Campaign map.");
  await visitor.open(exported("player"));
  await visitor.expect("Title screen: Levelsmith.");
});

testVisit("losing the focus pauses, and the save survives a reload for that level alone", async (visitor) => {
  await visitor.play(hall);
  await visitor.holdUntil("ArrowLeft", "Room 0, 0.");
  // A headless browser has no other window to go to. The test of a frame loses the focus by a real click.
  await visitor.page.evaluate(() => window.dispatchEvent(new Event("blur")));
  await visitor.expect("Paused.");

  await visitor.open(hallCalled("other", "Other"));
  await visitor.expect("Title screen: Other. Selected: Play.");
  await visitor.open(hall);
  await visitor.expect("Title screen: Hall. Selected: Continue.");
  await visitor.choose("Continue");
  await visitor.choose("Resume");
  await visitor.expect("Playing. Room 0, 0.");
});

testVisit("it plays in a sandboxed frame with no storage, and pauses at a click outside", async (visitor) => {
  const frame = `<iframe sandbox="allow-scripts" src="${hall}" width="600" height="320"></iframe>`;
  writeFileSync("host.html", `<!DOCTYPE html><link rel="icon" href="data:,"><input aria-label="Comment">${frame}`);
  await visitor.openFramed("host.html", hall);
  await visitor.expect("nothing is saved");
  const focusGame = () => visitor.frame.locator("#game").click({ position: { x: 2, y: 2 } });
  await focusGame();
  await visitor.choose("Play");
  await visitor.expect("Playing.");
  await visitor.page.getByLabel("Comment").click();
  await visitor.expect("Paused.");
  await focusGame();
  await visitor.choose("Resume");
  await visitor.expect("Playing.");
  await visitor.holdUntil("ArrowRight", "Won after");
});

testVisit("a name stays text, and a page that the browser has saved still plays and imports", async (visitor) => {
  const name = `</title></script><img src=x onerror="window.ran=1"><!--<script>{{module}} &amp;`;
  await visitor.open(hallCalled("named", name));
  await visitor.expect(`Title screen: ${name}`);
  assert.equal(await visitor.page.title(), name);
  assert.deepEqual(await visitor.page.evaluate(() => [window.ran, document.images.length]), [undefined, 0]);

  writeFileSync("saved.html", await visitor.page.content());
  assert.equal(JSON.parse(genCli("import", "saved.html")).name, name);
  await visitor.play("saved.html");
});

testVisit("a page that cannot run says why", async (visitor) => {
  const text = readText(hall);
  writeFileSync("short.html", text.slice(0, text.length / 2));
  await visitor.open("short.html");
  await visitor.expect("Cannot run: This page is cut short");
  await visitor.page.addInitScript(() => delete window.WebAssembly);
  await visitor.open(hall);
  await visitor.expect("Cannot run: This game needs WebAssembly");
  assert(await visitor.page.getByRole("alert").isVisible());
});
