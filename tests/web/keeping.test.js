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

gameTest("a reload goes on from the same tile and step count", { everywhere: true }, async (game) => {
  const maze = nativeMaze(SMALL);
  await walkPartWay(game, maze);
  await game.page.reload();
  await goesOnInPar(game, maze);
});

gameTest("Enter on the title continues the game", { everywhere: true }, async (game) => {
  const maze = nativeMaze(SMALL);
  await walkPartWay(game, maze);
  await game.open();
  await game.screenshot("desktop-continue");
  await game.page.keyboard.press("Enter");
  await goesOnInPar(game, maze);
});

gameTest("a blocked store gives a notice, and play goes on", { everywhere: true }, async (game) => {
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

const savedGames = (game) =>
  game.page.evaluate(() =>
    Object.entries(localStorage).flatMap(([name, text]) => (/save-.*clew$/.test(name) ? JSON.parse(text.split("\n")[1]) : [])),
  );

gameTest("a reload shows the try that was on screen, with its thinking time", {}, async (game) => {
  const maze = nativeMaze(SMALL);
  await game.page.addInitScript(() => (navigator.storage.persist = async () => (globalThis.askedToKeep = true)));
  await walkPartWay(game, maze);
  assert.ok(await game.page.evaluate(() => globalThis.askedToKeep));
  await game.page.keyboard.press("r");
  await game.logged("level started");
  await game.page.keyboard.press(maze.moves[0].key);
  await game.frames(20);
  await game.page.keyboard.press(maze.moves[1].key);
  await game.frames();
  const before = (await savedGames(game)).find((save) => save.outcome.steps === 2).millis;
  await game.page.waitForTimeout(3000);
  await game.page.reload();
  assert.equal((await game.logged("level stands")).steps, 2);
  const saves = await savedGames(game);
  assert.deepEqual(saves.map((save) => save.outcome.steps).sort(), [2, STEPS]);
  assert.ok(saves.find((save) => save.outcome.steps === 2).millis >= before + 1000);
});

gameTest("a backup is downloaded, and restored in an empty browser", {}, async (game) => {
  const maze = nativeMaze(SMALL);
  await walkPartWay(game, maze);
  const toBackupPage = ["Shift+Tab", "Shift+Tab", "Shift+Tab", "Shift+Tab", "Enter", "Shift+Tab", "Shift+Tab", "Enter"];
  await game.open();
  const downloading = game.page.waitForEvent("download");
  for (const key of [...toBackupPage, "Enter"]) await game.page.keyboard.press(key);
  const backup = await (await downloading).path();

  await game.page.evaluate(() => localStorage.clear());
  await game.open();
  const choosing = game.page.waitForEvent("filechooser");
  for (const key of [...toBackupPage, "Tab", "Enter"]) await game.page.keyboard.press(key);
  await (await choosing).setFiles(backup);
  await game.logged("backup restored");
  await game.frames();
  await game.screenshot("desktop-my-mazes");
  await game.open(SMALL);
  await goesOnInPar(game, maze);
});

gameTest("leaving full screen by the browser's means turns the setting off", {}, async (game) => {
  const setting = () => game.page.evaluate(() => /"full_screen":(\w+)/.exec(localStorage.getItem("clew/settings.clew"))?.[1]);
  await game.open();
  for (const key of ["Shift+Tab", "Enter", "Tab", "Tab", "Tab", "Enter"]) await game.page.keyboard.press(key);
  await until("full screen", () => game.page.evaluate(() => clewPage.isFullScreen()));
  await game.frames();
  assert.equal(await setting(), "true");
  await game.page.evaluate(() => document.exitFullscreen());
  await until("the setting to follow", async () => (await setting()) === "false");
});
