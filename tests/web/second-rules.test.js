// Descent and Endless by their second rules, on a phone.

import assert from "node:assert/strict";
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
