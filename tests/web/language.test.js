// The language of the page round the game. Without WebGL2 the game never starts, so only the page chooses it.

import assert from "node:assert/strict";
import { gameTest } from "./support/game.js";

const browserIn = (locale) => ({ device: { locale }, flags: ["--disable-webgl2"] });
const shows = (game, text) => game.page.locator("#status", { hasText: text }).waitFor();
const lang = (game) => game.page.locator("html").getAttribute("lang");

gameTest("the page follows the browser's language", browserIn("zh-SG"), async (game) => {
  await game.visit();
  await shows(game, "需要WebGL2");
  await game.page.getByRole("button", { name: "重试" }).waitFor();
  assert.equal(await lang(game), "zh-CN");
  assert.equal(await game.page.evaluate(() => globalThis.clewPage.locale()), "zh-SG");
});

gameTest("English fetches no words, and a choice is kept for the next visit", browserIn("en-GB"), async (game) => {
  const fetched = [];
  game.page.on("request", (request) => request.url().includes("/later/") && fetched.push(request.url()));
  await game.visit();
  await shows(game, "needs WebGL2");
  assert.deepEqual([await lang(game), fetched], ["en", []]);

  await game.page.evaluate(() => globalThis.clewPage.setLanguage("zh-CN"));
  await shows(game, "需要WebGL2");
  await game.visit();
  await shows(game, "需要WebGL2");

  await game.page.evaluate(() => globalThis.clewPage.setLanguage("en"));
  await shows(game, "needs WebGL2");
  assert.equal(await lang(game), "en");
});

gameTest("the game follows a Chinese browser, and English fetches neither words nor font", { device: { locale: "zh-CN" } }, async (game) => {
  await game.open({ mode: "lab", lesson: "mud" });
  await game.logged("language set code=zh-CN");
  await game.frames(5);
  await game.screenshot("desktop-chinese");

  await game.open();
  await game.logged("language set code=zh-CN");
  for (const key of ["Shift+Tab", "Shift+Tab", "Enter", "Enter"]) await game.page.keyboard.press(key);
  await game.logged("language set code=en");
  await game.frames(5);
  assert.equal(await lang(game), "en");

  const fetched = [];
  game.page.on("request", (request) => /fusion-pixel|zh-CN/.test(request.url()) && fetched.push(request.url()));
  await game.open();
  await game.frames(5);
  assert.deepEqual(fetched, []);
});
