// The native programs, and the sources that they were built from.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

const MOST_OUTPUT_BYTES = 256 << 20;

/**
 * The path of a file in the repository.
 * @param {string} path
 */
export function source(path) {
  return join(process.env.LEVELSMITH_SOURCE, path);
}

/** @param {string} path */
export function readText(path) {
  return readFileSync(path, "utf8");
}

/**
 * What a program prints. It must end with one of `statuses`.
 * @param {string} program
 * @param {string[]} words
 * @param {number[]} statuses
 */
export function run(program, words, statuses = [0]) {
  const done = spawnSync(join(process.env.LEVELSMITH_BIN, program), words, {
    encoding: "utf8",
    maxBuffer: MOST_OUTPUT_BYTES,
  });
  assert(statuses.includes(done.status), `${program} ${words.join(" ")}: ${done.error ?? done.stdout + done.stderr}`);
  return done.stdout;
}

/** @param {string[]} words */
export function genCli(...words) {
  return run("gen-cli", words);
}
