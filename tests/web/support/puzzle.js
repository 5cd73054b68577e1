// Puzzles and their answers, from the native binary.

import { readFileSync } from "node:fs";
import { clew, DIRECTIONS } from "./maze.js";

function solved(text) {
  const { steps, moves } = JSON.parse(clew(["solve", "-", "--json"], text));
  return { par: steps, moves: [...moves].map((letter) => DIRECTIONS["NESW".indexOf(letter)] ?? { key: "." }) };
}

export function campaignPuzzle(id) {
  return solved(readFileSync(new URL(`../../../assets/puzzles/${id}.txt`, import.meta.url), "utf8"));
}

export function generatedPuzzle(options) {
  return solved(clew(["generate", ...Object.entries(options).map(([name, value]) => `--${name}=${value}`)]));
}
