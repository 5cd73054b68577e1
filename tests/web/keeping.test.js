// Leaving and coming back.

import assert from "node:assert/strict";
import { gameTest } from "./support/game.js";
import { nativeMaze, SMALL } from "./support/maze.js";
import { until } from "./support/until.js";

const STEPS = 5;

async function walkPartWay(game, maze) {
  await game.start(SMALL);
  for (const move of maze.moves.slice(0, STEPS)) await game.page.keyboard.press(move.key);
  await game.frames();
}

async function goesOnInPar(game, maze) {
  assert.equal((await game.logged("level stands")).steps, STEPS);
  for (const move of maze.moves.slice(STEPS)) await game.page.keyboard.press(move.key);
  await game.finishesInPar(maze);
}

gameTest("a reload goes on from the same tile and step count", {}, async (game) => {
  const maze = nativeMaze(SMALL);
  await walkPartWay(game, maze);
  await game.page.reload();
  await goesOnInPar(game, maze);
});

gameTest("Enter on the title continues the game", {}, async (game) => {
  const maze = nativeMaze(SMALL);
  await walkPartWay(game, maze);
  await game.open();
  await game.screenshot("desktop-continue");
  await game.page.keyboard.press("Enter");
  await goesOnInPar(game, maze);
});

gameTest("a blocked store gives a notice, and play goes on", {}, async (game) => {
  await game.page.addInitScript(() => {
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await game.open(SMALL);
  await game.logged("storage notice");
  await game.screenshot("desktop-blocked-store");
  await game.walkInPar(nativeMaze(SMALL));
});

gameTest("sound starts with the first key", {}, async (game) => {
  await game.page.addInitScript(() => {
    const copy = AudioBuffer.prototype.copyToChannel;
    AudioBuffer.prototype.copyToChannel = function (samples, ...rest) {
      globalThis.heard ||= samples.some((sample) => sample !== 0);
      return copy.call(this, samples, ...rest);
    };
  });
  await game.start(SMALL);
  assert.ok(!(await game.page.evaluate(() => globalThis.heard)));
  await game.page.keyboard.press("p");
  await until("a sound", () => game.page.evaluate(() => globalThis.heard));
});
