// Playing with a keyboard.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gameTest } from "./support/game.js";
import { nativeMaze, SMALL } from "./support/maze.js";

const SIZES = { backtracker: "15x11", prim: "21x13", division: "21x13", tunneler: "16x12", dungeon: "39x21" };

for (const [algorithm, size] of Object.entries(SIZES)) {
  gameTest(`the native route finishes a ${algorithm} maze in par`, { everywhere: algorithm === "dungeon" }, async (game) => {
    const options = { algorithm, size, seed: "7" };
    const maze = nativeMaze(options);
    assert.equal((await game.start(options)).par, maze.par);
    await game.screenshot(`desktop-${algorithm}`);
    await game.walkInPar(maze);
  });
}

gameTest("P shows the route and Space walks it", { everywhere: true }, async (game) => {
  const maze = nativeMaze(SMALL);
  await game.start(SMALL);
  await game.page.keyboard.press("p");
  assert.equal((await game.logged("route shown")).steps, maze.par);
  await game.frames(30);
  await game.screenshot("desktop-thread");
  await game.page.keyboard.press("Space");
  await game.finishesInPar(maze, { assisted: true });
  await game.frames(30);
  await game.screenshot("desktop-debrief");
});

/** Runs in the page: counts the frames that draw something between the loading screen and the level. */
function countWaitingFrames() {
  const frames = new Set();
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ["drawArrays", "drawArraysInstanced", "drawElements", "drawElementsInstanced"]) {
    const draw = gl[name];
    gl[name] = function (...args) {
      if (document.getElementById("cover").hidden) frames.add(document.timeline.currentTime);
      return draw.apply(this, args);
    };
  }
  for (const name of ["log", "info"]) {
    const print = console[name];
    console[name] = (...args) => {
      if (String(args[0]).includes("level started")) globalThis.waitingFrames ??= frames.size;
      print(...args);
    };
  }
}

gameTest("frames are drawn while a 2001x2001 maze generates", {}, async (game) => {
  const options = { algorithm: "backtracker", size: "2001x2001", seed: "7" };
  await game.page.addInitScript(countWaitingFrames);
  await game.open(options);
  await game.screenshot("desktop-generating");
  assert.equal((await game.logged("level started")).par, nativeMaze(options).par);
  const frames = await game.page.evaluate(() => globalThis.waitingFrames);
  assert.ok(frames >= 5, `only ${frames} frames were drawn`);
  await game.screenshot("desktop-huge");
});

const RECORDED_RUN = new URL("../logic/descent_run.txt", import.meta.url);
const RUN_KEYS = { N: "ArrowUp", E: "ArrowRight", S: "ArrowDown", W: "ArrowLeft", q: "h", d: "g" };

gameTest("a recorded Descent reaches the same state as on the desktop", { everywhere: true }, async (game) => {
  const [seed, actions, checksum] = readFileSync(RECORDED_RUN, "utf8").trim().split("\n");
  await game.start({ mode: "descent", seed });
  for (const action of actions) await game.page.keyboard.press(RUN_KEYS[action] ?? action);
  await game.logged(`floor reached depth=3 checksum=${checksum}`);
  await game.screenshot("desktop-descent");
});

gameTest("Endless goes from beacon to beacon, and resumes after a reload", { everywhere: true }, async (game) => {
  let { par } = await game.start({ mode: "endless", seed: "7" });
  await game.screenshot("desktop-endless");
  let steps = 0;
  for (let beacon = 1; beacon <= 2; beacon++) {
    await game.page.keyboard.press("Space");
    await game.finishesInPar({ par }, { assisted: true });
    steps += par;
    ({ par } = await game.logged("level started"));
    await game.frames(10);
  }
  await game.screenshot("desktop-endless-beacon");
  await game.page.reload();
  assert.equal((await game.logged("level started")).par, par);
  assert.equal((await game.logged("level stands")).steps, steps);
});

gameTest("losing focus lets go of a held key", { everywhere: true }, async (game) => {
  const maze = nativeMaze(SMALL);
  const [first, ...rest] = maze.moves;
  // At the entrance this leads into the border. If it stuck, it would undo the first step.
  const back = first.key === "ArrowRight" ? "ArrowLeft" : "ArrowUp";
  await game.start(SMALL);
  await game.page.keyboard.down(back);
  await game.page.evaluate(() => clewPage.askText("Elsewhere", ""));
  await game.frames();
  await game.page.keyboard.up(back);
  await game.page.keyboard.press("Escape");
  await game.canvasTakesFocus();

  await game.page.keyboard.press(first.key);
  await game.frames(30);
  await game.walkInPar({ par: maze.par, moves: rest });
});
