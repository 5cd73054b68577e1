// A browser that has 1.0 stored for offline play, and a player's saves, meets this release.
//
// 1.0's game takes minutes to build, so a page with 1.0's own worker and caching stands in for it.
// CLEW_RELEASED_DIST=FOLDER uses a real build of 1.0 instead.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { gameTest } from "./support/game.js";
import { choose } from "./support/menus.js";
import { soundsAreKept, workerIsActive } from "./support/offline.js";
import { until } from "./support/until.js";

function filesIn(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  return paths.map((path) => [path, readFileSync(join(folder, path))]);
}

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const OLD_SITE = filesIn(process.env.CLEW_RELEASED_DIST ?? here("released/1.0"));
const SAVED = Object.fromEntries(
  filesIn(here("../logic/released/1.0"))
    .filter(([name]) => name.endsWith(".clew"))
    .map(([name, text]) => [`clew/${name}`, String(text)]),
);
const STEPS_OF_SAVED_MAZE = 9;

const mirrored = (page) => page.evaluate(() => document.getElementById("mirror").textContent);

gameTest("an offline site updates from 1.0, with its saves whole", { everywhere: true }, async (game) => {
  const { page, site } = game;
  const newSite = site.files;
  site.files = new Map(OLD_SITE.map(([path, body]) => [path, gzipSync(body)]));
  await game.visit();
  await workerIsActive(page);
  await page.evaluate((saved) => Object.entries(saved).forEach((entry) => localStorage.setItem(...entry)), SAVED);
  const [oldCache] = await page.evaluate(() => caches.keys());

  site.files = newSite;
  await game.open();
  await until("1.0's cache to go", async () => !(await page.evaluate(() => caches.keys())).includes(oldCache));
  await soundsAreKept(page);
  site.stop();

  await game.open();
  const stored = await page.evaluate(() => ({ ...localStorage }));
  for (const [name, text] of Object.entries(SAVED).filter(([name]) => !name.includes("settings"))) {
    assert.equal(stored[name], text, name);
  }
  assert.match(stored["clew/settings.clew"], /"volume_percent":30,.*"bindings":\{"thread":"T"\}/);
  await choose(game, "My mazes");
  await until("the list of saves", async () => /Descent/.test(await mirrored(page)));
  await game.open(JSON.parse(SAVED["clew/save-maze.clew"].split("\n")[1]).game);
  assert.equal((await game.logged("level stands")).steps, STEPS_OF_SAVED_MAZE);
});
