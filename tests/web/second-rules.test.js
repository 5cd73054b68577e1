// Descent and Endless by their second rules, on a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, press } from "./support/devices.js";
import { fingersOn } from "./support/fingers.js";
import { gameTest } from "./support/game.js";

gameTest("a stone is thrown by touch, and a reload keeps the turn", PHONE, async (game) => {
  await game.start({ mode: "descent", seed: "5", rules: "2" });
  await game.frames(10);
  const fingers = await fingersOn(game);
  await fingers.tapMenu("Throw");
  await game.screenshot("phone-descent-aiming");
  await fingers.swipe({ dx: -1, dy: 0 });
  await game.frames(10);
  // The swipe threw, and so did not walk.
  await press(game, "ArrowLeft");
  await game.page.reload();
  assert.equal((await game.logged("level stands")).steps, 1);
});

gameTest("Walk leads to the nearest of three beacons", PHONE, async (game) => {
  const { par } = await game.start({ mode: "endless", seed: "7", rules: "2" });
  await game.frames(10);
  await game.screenshot("phone-endless");
  await (await fingersOn(game)).tapBar("Walk");
  await game.finishesInPar({ par }, { assisted: true });
});

const KEYS = { N: "ArrowUp", E: "ArrowRight", S: "ArrowDown", W: "ArrowLeft", l: "t", h: "q", o: "c", a: "1", b: "2", c: "3", f: "4", g: "5", v: "0" };

gameTest("the recorded victory has the same score as on the desktop", {}, async (game) => {
  const [seed, actions, score] = readFileSync(new URL("../logic/descent_victory.txt", import.meta.url), "utf8").trim().split("\n");
  await game.start({ mode: "descent", seed, rules: "2" });
  for (const action of actions) {
    const keys = "nesw".includes(action) ? ["f", KEYS[action.toUpperCase()]] : [KEYS[action] ?? action];
    for (const key of keys) await game.page.keyboard.press(key);
  }
  await game.logged(`run ended depth=8 score=${score} won=true`);
  await game.screenshot("desktop-descent-victory");
});
