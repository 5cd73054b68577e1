// Mazes and their routes, from the native binary.

import { execFileSync } from "node:child_process";

export const DIRECTIONS = [
  { dx: 0, dy: -1, key: "ArrowUp" },
  { dx: 1, dy: 0, key: "ArrowRight" },
  { dx: 0, dy: 1, key: "ArrowDown" },
  { dx: -1, dy: 0, key: "ArrowLeft" },
];

export const SMALL = { algorithm: "prim", size: "15x11", seed: "7" };

export function clew(args, input) {
  return execFileSync(process.env.CLEW_BINARY, args, { input, encoding: "utf8", maxBuffer: Infinity });
}

/** `moves` is the shortest route, step by step; `swipes` is its first move and each one that leaves a fork. */
export function nativeMaze(options) {
  // A link may name the mode and its rules, which are not map options.
  const { mode, rules, ...mapOptions } = options;
  const flags = Object.entries(mapOptions).map(([name, value]) => `--${name}=${value}`);
  const text = clew(["generate", ...flags]);
  const { steps, path } = JSON.parse(clew(["solve", "-", "--json"], text));

  const rows = text.split("\n");
  const isFork = ([x, y]) => DIRECTIONS.filter(({ dx, dy }) => !"# ".includes(rows[y + dy][x + dx])).length > 2;
  const moves = path
    .slice(1)
    .map(([x, y], step) => DIRECTIONS.find(({ dx, dy }) => path[step][0] + dx === x && path[step][1] + dy === y));
  return { text, par: steps, moves, swipes: moves.filter((_, step) => step === 0 || isFork(path[step])) };
}
