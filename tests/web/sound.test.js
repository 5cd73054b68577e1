// What really reaches the speakers.

import assert from "node:assert/strict";
import { gameTest } from "./support/game.js";
import { SMALL } from "./support/maze.js";
import { choose } from "./support/menus.js";
import { soundsAreKept } from "./support/offline.js";
import { until } from "./support/until.js";

const AUDIBLE = 0.005;

/** Runs in the page: taps all that goes to the speakers, and gives `peaks` of the last two thirds of a second. */
function tapSpeakers() {
  const { connect } = AudioNode.prototype;
  let sides, splitter;
  AudioNode.prototype.connect = function (target, ...rest) {
    if (target instanceof AudioDestinationNode) {
      if (!splitter) {
        splitter = new ChannelSplitterNode(this.context, { numberOfOutputs: 2 });
        sides = [0, 1].map((side) => connect.call(splitter, new AnalyserNode(this.context, { fftSize: 32768 }), side));
      }
      connect.call(this, splitter);
    }
    return connect.call(this, target, ...rest);
  };
  const samples = new Float32Array(32768);
  const peak = (side) => {
    side.getFloatTimeDomainData(samples);
    return samples.reduce((most, sample) => Math.max(most, Math.abs(sample)), 0);
  };
  globalThis.peaks = () => sides?.map(peak) ?? [0, 0];
  globalThis.audioContext = () => splitter?.context;
}

const hears = (game, what, holds) => until(what, async () => holds(await game.page.evaluate(() => globalThis.peaks())));

gameTest("music starts with the first key, and comes back after an interruption", {}, async (game) => {
  const { page } = game;
  await page.addInitScript(tapSpeakers);
  await game.open();
  await game.frames(30);
  assert.equal(await page.evaluate(() => globalThis.audioContext()), undefined);
  await page.keyboard.press("Tab");
  await hears(game, "music", ([left]) => left > AUDIBLE);

  await page.evaluate(() => globalThis.audioContext().suspend());
  await page.keyboard.press("Tab");
  await until("sound again", () => page.evaluate(() => globalThis.audioContext().state === "running"));
});

gameTest("with the music off, a step is heard and then nothing", {}, async (game) => {
  await game.page.addInitScript(tapSpeakers);
  await game.open();
  await choose(game, "Settings");
  await choose(game, "Sound");
  await choose(game, "Music");
  for (let notch = 0; notch < 7; notch++) await game.page.keyboard.press("ArrowLeft").then(() => game.frames(3));
  await game.start(SMALL);
  await soundsAreKept(game.page);
  await until("a step", async () => {
    await game.page.keyboard.press("ArrowUp");
    return (await game.page.evaluate(() => globalThis.peaks()))[0] > AUDIBLE;
  });
  await hears(game, "silence", ([left, right]) => left === 0 && right === 0);
});
