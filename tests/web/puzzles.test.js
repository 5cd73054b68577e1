// Puzzles in a page: the same as on the desktop, and played by keys and fingers.

import assert from "node:assert/strict";
import { PHONE, press } from "./support/devices.js";
import { fingersOn } from "./support/fingers.js";
import { gameTest } from "./support/game.js";
import { campaignPuzzle, generatedPuzzle } from "./support/puzzle.js";

gameTest("the hardest puzzle is the same as the desktop's", {}, async (game) => {
  const options = { puzzle: "all", grade: "10", seed: "7" };
  const puzzle = generatedPuzzle(options);
  assert.equal((await game.start(options)).par, puzzle.par);
  await game.screenshot("puzzle-generated");
  await game.walkInPar(puzzle);
});

gameTest("a level, its undone moves and its stars outlast a reload", {}, async (game) => {
  const puzzle = campaignPuzzle("bait");
  await game.start({ mode: "puzzle", level: "17" });
  await press(game, "ArrowUp", "ArrowRight", "p");
  await game.logged("no way out");
  await game.screenshot("puzzle-no-way-out");
  await press(game, "Enter", ...puzzle.moves.slice(0, 3).map((move) => move.key), "r");
  await game.page.reload();
  assert.equal((await game.logged("level stands")).steps, 0);
  await press(game, "y", "y", "y", ...puzzle.moves.slice(3).map((move) => move.key));
  await game.finishesInPar(puzzle);

  await game.open({ mode: "puzzle" });
  assert.equal((await game.logged("campaign shown")).stars, 3);
});

gameTest("fingers open the first level from the map and solve it", PHONE, async (game) => {
  const puzzle = campaignPuzzle("first-frost");
  await game.open({ mode: "puzzle" });
  await game.frames(20);
  await game.screenshot("phone-campaign");
  const fingers = await fingersOn(game);
  await fingers.tap({ x: 135, y: 618 });
  await game.logged("level started");
  await game.screenshot("phone-puzzle");
  for (const move of puzzle.moves) await fingers.swipe(move);
  await game.finishesInPar(puzzle);
});

gameTest("the editor's link holds the whole level", {}, async (game) => {
  const { page } = game;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open({ mode: "puzzle", edit: "true" });
  await game.logged("editor opened");
  await press(game, "Space");
  await page.reload();
  await game.logged("editor opened");
  await game.firstFrame();
  await game.screenshot("puzzle-editor");
  await press(game, "Escape", "Tab", "Tab", "Enter");
  await page.locator("#toast", { hasText: "Link copied" }).waitFor();

  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  assert.equal((await game.logged("level started")).par, 8, "the wall in the middle costs two moves");
});
