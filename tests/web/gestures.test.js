// What a browser allows only in answer to a key or a tap, though the game acts a frame later.

import assert from "node:assert/strict";
import { gameTest } from "./support/game.js";
import { SMALL } from "./support/maze.js";
import { choose } from "./support/menus.js";
import { until } from "./support/until.js";

gameTest("Share reaches the clipboard", { everywhere: true }, async (game) => {
  await game.page.context?.().grantPermissions(["clipboard-write"]);
  await game.start(SMALL);
  await game.page.keyboard.press("Escape");
  await choose(game, "Share");
  const outcome = await until("an outcome", () =>
    game.page.evaluate(() => document.getElementById("toast").textContent || (document.getElementById("share").open && "refused")),
  );
  assert.equal(outcome, "Link copied");
});

/** Runs in the page: opens the picker from a frame some time after Z, and notes whether the browser would allow a copy then. */
function openLate() {
  HTMLInputElement.prototype.click = () => (window.wasAllowed = String(document.execCommand("copy")));
  let isWanted = false;
  addEventListener("keydown", () => setTimeout(() => (isWanted = true), 50), { once: true });
  requestAnimationFrame(function tick() {
    if (isWanted) window.clewPage.files.choose();
    else requestAnimationFrame(tick);
  });
}

gameTest("Open acts on behalf of the key, though the game is frames late", { everywhere: true }, async (game) => {
  await game.start(SMALL);
  await game.page.keyboard.press("Escape");
  // At rest, so that a slow renderer does not use up WebKit's one second.
  await game.page.waitForTimeout(2500);
  await game.page.evaluate(openLate);
  await game.page.keyboard.press("z");
  assert.equal(await until("the picker", () => game.page.evaluate(() => window.wasAllowed)), "true");
});

gameTest("full screen is not offered where there is none", { everywhere: true }, async (game) => {
  await game.page.addInitScript(() => Object.defineProperty(document, "fullscreenEnabled", { value: undefined }));
  await game.open();
  await choose(game, "Settings");
  const settings = await until("the settings", () =>
    game.page.evaluate(() => /Contrast/.test(document.getElementById("mirror").innerHTML) && document.getElementById("mirror").innerHTML),
  );
  assert.doesNotMatch(settings, /Full screen/);
});
