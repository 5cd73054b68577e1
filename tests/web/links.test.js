// The address bar, bad links and Share.

import assert from "node:assert/strict";
import { gameTest } from "./support/game.js";
import { nativeMaze, SMALL } from "./support/maze.js";

const MARKUP = '<img id="injected" src="missing.png">';

gameTest("after N, the address bar reproduces the new maze", { everywhere: true }, async (game) => {
  await game.start(SMALL);
  await game.page.keyboard.press("n");
  const { par } = await game.logged("level started");
  await game.frames();
  const options = await game.linkOptions();
  assert.notEqual(options.seed, SMALL.seed);
  const maze = nativeMaze(options);
  assert.equal(par, maze.par);
  await game.walkInPar(maze);

  await game.page.reload();
  await game.logged("level started");
  await game.walkInPar(maze);
});

for (const [name, options] of Object.entries({ size: { size: "banana" }, markup: { algorithm: MARKUP } })) {
  gameTest(`a link with bad ${name} gets a message and the title screen`, {}, async (game) => {
    await game.open(options);
    await game.logged("bad link:");
    await game.frames();
    await game.screenshot(`bad-link-${name}`);
    assert.equal(await game.page.locator("#injected").count(), 0);
    assert.ok(!game.lines.some((line) => line.includes("level started")));

    await game.page.keyboard.press("Enter");
    assert.ok((await game.logged("level started")).par > 0);
  });
}

gameTest("a seed that looks like markup stays text", {}, async (game) => {
  const options = { ...SMALL, seed: '<b>&"' };
  await game.start(options);
  await game.screenshot("markup-seed");
  assert.equal((await game.linkOptions()).seed, options.seed);
  assert.equal(await game.page.locator("b").count(), 0);
  await game.walkInPar(nativeMaze(options));
});

gameTest("Share copies the link and says so", {}, async (game) => {
  const { page } = game;
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.start(SMALL);
  const toast = await page.evaluate(() => clewPage.share().then(() => document.getElementById("toast").textContent));
  assert.equal(toast, "Link copied");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), page.url());
});

gameTest("Share shows the link, selected, when the clipboard refuses", {}, async (game) => {
  const { page } = game;
  await game.start(SMALL);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("refused", "NotAllowedError"));
    return clewPage.share();
  });
  const selection = await page
    .locator("#share-link:focus")
    .evaluate((field) => field.value.slice(field.selectionStart, field.selectionEnd));
  assert.equal(selection, page.url());
  await game.screenshot("share-dialog");

  await page.getByRole("button", { name: "Done" }).click();
  await game.canvasTakesFocus();
});
