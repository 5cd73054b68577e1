// Mazes on other grids in a page: the same as on the desktop, and played by keys and fingers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, press } from "./support/devices.js";
import { fingersOn } from "./support/fingers.js";
import { gameTest } from "./support/game.js";
import { clew } from "./support/maze.js";

const GRIDS = ["hex", "triangle", "round", "weave"];

function generated(options) {
  return clew(["generate", ...Object.entries(options).map(([name, value]) => `--${name}=${value}`)]);
}

function parOf(graph) {
  return JSON.parse(clew(["solve", "-", "--json"], graph)).steps;
}

/** A JPEG of two black discs, which the browser must decode for the game. */
async function blot(game) {
  const page = await game.page.context().browser().newPage();
  await page.setContent('<svg width="300" height="200"><circle cx="90" cy="100" r="80"/><circle cx="235" cy="100" r="50"/></svg>');
  const picture = await page.locator("svg").screenshot({ type: "jpeg" });
  await page.close();
  return picture;
}

/** The file that Export gives, once `keys` have chosen its format. */
async function exported(game, ...keys) {
  const downloading = game.page.waitForEvent("download");
  await press(game, "Escape", ...Array(4).fill("Shift+Tab"), "Enter", ...keys, "Enter");
  return readFileSync(await (await downloading).path(), "utf8");
}

gameTest("each grid is the desktop's, is exported, and is walked at a tap", PHONE, async (game) => {
  for (const grid of GRIDS) {
    const options = { grid, size: "15x23", keys: "1", seed: "3", rules: "2" };
    const par = parOf(generated(options));
    assert.equal((await game.start(options)).par, par);
    await game.frames(10);
    await game.screenshot(`phone-${grid}`);
    // Only the page knows its own address, for the QR code.
    assert.equal(await exported(game), generated({ ...options, format: "svg", site: game.site.url }));
    await game.start(options);
    await (await fingersOn(game)).tapBar("Walk");
    await game.finishesInPar({ par }, { assisted: true });
  }
});

gameTest("a maze in letters is exported as a graph that holds the same cells", {}, async (game) => {
  const options = { grid: "hex", "mask-text": "Hi", seed: "3" };
  await game.start(options);
  await game.screenshot("desktop-letters");
  // The graph is the last format, and only PNG comes before SVG.
  const graph = await exported(game, "ArrowLeft", "ArrowLeft");

  assert.deepEqual(JSON.parse(graph), JSON.parse(generated(options)));
});

gameTest("a picture is chosen as the outline", {}, async (game) => {
  await game.open();
  await game.frames();
  const tabs = (count) => Array(Math.abs(count)).fill(count < 0 ? "Shift+Tab" : "Tab");
  await press(game, "Tab", "Enter", ...tabs(-3), "Enter", "Tab", "Enter", ...tabs(4), "Enter", ...tabs(-3));
  const choosing = game.page.waitForEvent("filechooser");
  await press(game, "Enter");
  await (await choosing).setFiles({ name: "blot.jpg", mimeType: "image/jpeg", buffer: await blot(game) });
  await game.logged("outline read");
  await game.frames();
  await game.screenshot("desktop-outlines");
  await press(game, "Escape", "Escape", "Tab", "Enter");
  assert.ok((await game.logged("level started")).par > 10);
  await game.frames();
  await game.screenshot("desktop-picture-outline");
});

gameTest("a grade chooses the same maze as on the desktop, and a reload keeps it", {}, async (game) => {
  for (const grid of ["square", "round"]) {
    const options = { grid, grade: "8", seed: "11" };
    const par = parOf(generated(options));
    assert.equal((await game.start(options)).par, par);
    await game.frames();
    await game.page.reload();
    assert.equal((await game.logged("level started")).par, par);
  }
});
