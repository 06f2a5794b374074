// The committed module must read, generate and replay as the native programs do. Otherwise it is stale.

import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { gunzipSync } from "node:zlib";
import { genCli, readText, run, source } from "./programs.js";

const FIXTURE_FOLDERS = [
  "crates/level/assets",
  "crates/level/tests/golden",
  "crates/level/tests/version-1",
  "crates/level/tests/version-2",
  "editor/assets",
  "examples",
  "player/tests/levels",
];
const STYLES = ["classic", "adventure"];
const SEEDS = ["1", "2", "dragon"];
/** The options of each generator, and its seeds. A puzzle takes seconds to make. */
const GENERATORS = {
  "dungeon --difficulty easy": SEEDS,
  "dungeon --difficulty normal": SEEDS,
  "dungeon --difficulty hard": SEEDS,
  "pill --level 5": SEEDS,
  "pill --puzzle 4": ["1"],
  stage: SEEDS,
};
/** A level may break the rules, and a replay may be lost. */
const GOOD_OR_FAILED = [0, 1];

const assets = source("crates/interchange/assets/page");
const player = new Function(`${readText(join(assets, "player.js"))}; return wasm_bindgen;`)();
player.initSync({ module: gunzipSync(readFileSync(join(assets, "player.wasm.gz"))) });

/**
 * @param {string} what
 * @param {() => unknown} inModule
 * @param {unknown} native
 */
function expectSame(what, inModule, native) {
  const stale = `The page's module is stale: rebuild it with .ci/build-page. It differs in ${what}`;
  let result;
  try {
    result = inModule();
  } catch (error) {
    assert.fail(`${stale}, where it fails: ${error}`);
  }
  assert(isDeepStrictEqual(result, native), `${stale}.`);
}

/** Copies each fixture into the folder `fixtures`, and gives the path of the copy, the original text and its kind. */
function copyFixtures() {
  mkdirSync("fixtures");
  const fixtures = [];
  for (const folder of FIXTURE_FOLDERS) {
    const names = readdirSync(source(folder), { recursive: true });
    const countBefore = fixtures.length;
    for (const name of names.filter((name) => name.endsWith(".json") && !name.includes("node_modules"))) {
      const original = source(join(folder, name));
      const text = readText(original);
      if (/"format":\s*"levelsmith"/.test(text)) {
        const path = join("fixtures", join(folder, name).replaceAll("/", "_"));
        copyFileSync(original, path);
        fixtures.push({ path, text, kind: text.match(/"kind":\s*"([a-z-]+)"/)[1] });
      }
    }
    assert(fixtures.length > countBefore, `${folder} has no fixture`);
  }
  return fixtures;
}

/** @param {string} path */
function expectSameReplay(path) {
  const native = JSON.parse(run("levelsmith-player", [path, "--headless", "--json"], GOOD_OR_FAILED));
  const ending = ({ outcome, ticks, state }) => ({ outcome, ticks, state });
  assert(native.state !== undefined, `${path} was not played`);
  expectSame(`replaying ${path}`, () => ending(JSON.parse(player.replay(readText(path)))), ending(native));
}

/** @param {string} path */
function expectSameProof(path) {
  const proof = path.replace(/json$/, "replay");
  run("gen-cli", ["prove", path, "-o", proof], GOOD_OR_FAILED);
  expectSameReplay(proof);
}

const fixtures = copyFixtures();

test("the module reads each fixture as gen-cli does", () => {
  const paths = fixtures.map(({ path }) => path);
  const report = JSON.parse(run("gen-cli", ["validate", "--json", ...paths], [...GOOD_OR_FAILED, 2]));
  // Only gen-cli follows a file to the others that it names.
  const ownProblems = (problems) =>
    problems.filter(({ rule }) => !/^(skin|check)\./.test(rule)).map(({ rule, message }) => `${rule}: ${message}`);
  genCli("fmt", "--force", ...paths);
  for (const { path, text } of fixtures) {
    const { problems } = report.files.find((file) => file.path === path);
    expectSame(`the text of ${path}`, () => JSON.parse(player.read(text)).text, readText(path));
    expectSame(
      `the problems of ${path}`,
      () => ownProblems(JSON.parse(player.read(text)).problems),
      ownProblems(problems),
    );
  }
});

test("the module plays each replay, and the proof of each level, as the player does", () => {
  for (const { path, kind } of fixtures) {
    if (kind === "replay") {
      expectSameReplay(path);
    } else if (["dungeon", "pill", "stage"].includes(kind)) {
      expectSameProof(path);
    }
  }
});

for (const style of STYLES) {
  test(`the module generates and plays ${style} levels as the native programs do`, () => {
    for (const [generator, seeds] of Object.entries(GENERATORS)) {
      const words = [...generator.split(" "), "--style", style];
      const folder = words.join("");
      const settings = genCli("settings", ...words);
      writeFileSync(`${folder}.json`, settings);
      genCli("generate", words[0], "--settings", `${folder}.json`, "--seeds", seeds.join(), "-o", folder);
      const pathOf = (seed) => join(folder, `${words[0]}-${seed}.json`);
      for (const seed of seeds) {
        expectSame(`generating ${pathOf(seed)}`, () => player.generate(settings, seed), readText(pathOf(seed)));
      }
      expectSameProof(pathOf(seeds[0]));
    }
    const pack = genCli("generate", "pack", "--style", style, "--seed", "1", "--levels", "7");
    expectSame(`generating a pack in the style ${style}`, () => player.generatePack(style, "1", 7), pack);
  });
}
