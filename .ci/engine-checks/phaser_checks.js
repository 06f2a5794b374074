// Loads Tiled exports with Phaser's parser, or plays the Phaser example along a route, with no display.
//
//   node phaser_checks.js load MAP...        the level of NAME.tmj or NAME.ANYTHING.tmj is NAME.json
//   node phaser_checks.js play ROUTE MAP...

import "./browser.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import * as Phaser from "phaser";
import { DungeonScene, startGame } from "./game.js";

const MOST_SECONDS_TO_LOAD = 60;

/** @param {string} path */
function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}

/** @param {string} path */
function load(path) {
  const level = readJson(`${path.split(".")[0]}.json`);
  const map = Phaser.Tilemaps.Parsers.Tiled.ParseJSONTiled(path, readJson(path), true);
  const layers = map?.layers;
  assert(Array.isArray(layers), `Phaser refused ${path}`);
  const tiles = layers.find(({ name }) => name === "terrain" || name === "pieces")?.data;
  assert(tiles, `Phaser skipped a layer of ${path}`);
  /** @type {{at: number[], tiles: string[]}[]} */
  const rooms = level.rooms ?? [{ at: [0, 0], tiles: level.rows }];
  const wall = level.rooms ? 1 : 0;
  for (const room of rooms) {
    const left = room.at[0] * (room.tiles[0].length + 2) + wall;
    const top = room.at[1] * (room.tiles.length + 2) + wall;
    for (const [y, row] of room.tiles.entries()) {
      /** @type {string[]} */
      const marks = tiles[top + y].slice(left, left + row.length).map((tile) => (tile ? tile.properties.mark : "."));
      assert.equal(marks.join(""), row, `Phaser misread the room at ${room.at} of ${path}`);
    }
  }
  console.log(`Phaser read ${path}`);
}

/**
 * @param {{key: string, place: number[]}[]} presses
 * @param {string} path
 */
async function play(presses, path) {
  const game = startGame(path, {
    type: Phaser.HEADLESS,
    banner: false,
    audio: { noAudio: true },
    loader: { imageLoadType: "HTMLImageElement" },
  });
  const deadline = Date.now() + MOST_SECONDS_TO_LOAD * 1000;
  let scene = game.scene.getScene("dungeon");
  while (!(scene instanceof DungeonScene && scene.dungeon)) {
    assert(Date.now() < deadline, `${path} did not load`);
    await setTimeout(10);
    scene = game.scene.getScene("dungeon");
  }
  const { dungeon } = scene;
  game.loop.stop();
  for (const [number, { key, place }] of presses.entries()) {
    assert(!dungeon.hasWon, `${path}: won before press ${number}`);
    const keyCode = Reflect.get(Phaser.Input.Keyboard.KeyCodes, key.toUpperCase());
    for (const type of ["keydown", "keyup"]) {
      window.dispatchEvent(new window.KeyboardEvent(type, { keyCode }));
      game.headlessStep(performance.now(), 1000 / 60);
    }
    const reached = [dungeon.hero.x, dungeon.hero.y].map((pixels) => Math.floor(pixels / dungeon.map.tileWidth));
    assert.deepEqual(reached, place, `${path}: press ${number}, ${key}, led to ${reached} and not to ${place}`);
  }
  assert(dungeon.hasWon, `${path}: not won`);
  game.input.keyboard?.stopListeners();
  console.log(`Phaser won ${path} in ${presses.length} presses`);
}

const [command, ...paths] = process.argv.slice(2);
if (command === "load") {
  for (const path of paths) {
    load(path);
  }
} else {
  const presses = readJson(paths[0]);
  for (const path of paths.slice(1)) {
    await play(presses, path);
  }
}
window.close();
