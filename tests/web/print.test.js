// The Print page in a browser: the same book as on the desktop, with a font that is fetched only when it is needed.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { PHONE, press } from "./support/devices.js";
import { fingersOn } from "./support/fingers.js";
import { gameTest } from "./support/game.js";
import { until } from "./support/until.js";

const TITLE = "迷宫 for Zoë";

/** The seed and the bytes of the book that `save` downloads. */
async function saved(game, save) {
  const downloading = game.page.waitForEvent("download");
  await save();
  const download = await downloading;
  return { seed: download.suggestedFilename().match(/\d+/)[0], bytes: readFileSync(await download.path()) };
}

function wordsOf(pdf) {
  return execFileSync("pdftotext", ["-raw", "-", "-"], { input: pdf, encoding: "utf8" });
}

gameTest("a book is made by touch, with a Chinese title, as the command line makes it", PHONE, async (game) => {
  const fetched = [];
  game.page.on("request", (request) => request.url().includes("fusion-pixel") && fetched.push(request.url()));
  await game.open();
  await game.frames();
  const fingers = await fingersOn(game);
  await fingers.tapMenu("Print");
  await game.logged("book made");
  await game.frames();
  assert.deepEqual(fetched, []);

  await fingers.tapMenu("Title");
  await game.page.locator("#ask-text").fill(TITLE);
  await game.page.locator("#ask-ok").click();
  await game.logged("wide font added");
  await game.frames();
  await game.screenshot("phone-print");

  const { seed, bytes } = await saved(game, () => fingers.tapMenu("Save the PDF"));
  const desktop = execFileSync(process.env.CLEW_BINARY, ["book", "--seed", seed, "--title", TITLE, "--site", game.site.url, "-o", "-"]);
  assert.ok(wordsOf(bytes).includes(TITLE));
  assert.equal(wordsOf(bytes), wordsOf(desktop));

  await game.page.setViewportSize({ width: 640, height: 360 });
  await game.frames(10);
  await game.screenshot("phone-print-turned");
  await until("the font to be stored for offline play", () => game.page.evaluate(async (url) => Boolean(await caches.match(url)), fetched[0]));
});

gameTest("saving at once gives the whole of a long book", {}, async (game) => {
  await game.open();
  await game.frames();
  await press(game, ...Array(4).fill("ArrowDown"), "ArrowRight", "Enter", "ArrowDown", ...Array(4).fill("ArrowLeft"));
  const { bytes } = await saved(game, () => press(game, ...Array(4).fill("ArrowDown"), "Enter"));
  assert.ok(wordsOf(bytes).includes("100 mazes"));
  await game.screenshot("desktop-print");
});
