// Playing on a phone, with no keyboard.

import assert from "node:assert/strict";
import { fingersOn } from "./support/fingers.js";
import { gameTest } from "./support/game.js";
import { nativeMaze, SMALL } from "./support/maze.js";
import { artPixelWidth, fractionChanged, middleOfScreen } from "./support/picture.js";
import { until } from "./support/until.js";

const RATIO = 3.5;
const PORTRAIT = { width: 360, height: 640 };
const LANDSCAPE = { width: 640, height: 360 };
const FILLS_THE_SCREEN = { algorithm: "backtracker", size: "61x61", seed: "7" };

function phone(viewport) {
  return { device: { viewport, deviceScaleFactor: RATIO, isMobile: true, hasTouch: true } };
}

function canvasFills(game, { width, height }) {
  return game.canvasBecomes(width * RATIO, height * RATIO);
}

for (const [name, viewport] of Object.entries({ portrait: PORTRAIT, landscape: LANDSCAPE })) {
  gameTest(`swipes finish a maze in par in ${name}`, phone(viewport), async (game) => {
    const maze = nativeMaze(SMALL);
    await game.start(SMALL);
    await canvasFills(game, viewport);
    assert.equal(await game.page.evaluate(() => clewPage.prefersTouch()), true);
    await game.screenshot(`phone-${name}`);

    const fingers = await fingersOn(game);
    for (const direction of maze.swipes) await fingers.swipe(direction);
    await game.finishesInPar(maze);
    await game.frames(20);
    await game.screenshot(`phone-${name}-debrief`);
  });
}

gameTest("Thread works, and so does Walk after a rotation", phone(PORTRAIT), async (game) => {
  const maze = nativeMaze(SMALL);
  await game.start(SMALL);
  const fingers = await fingersOn(game);
  await fingers.tapBar("Thread");
  assert.equal((await game.logged("route shown")).steps, maze.par);

  await game.page.setViewportSize(LANDSCAPE);
  await canvasFills(game, LANDSCAPE);
  await game.frames();
  await game.screenshot("phone-rotated");
  await fingers.tapBar("Walk");
  await game.finishesInPar(maze, { assisted: true });
});

for (const button of ["Map", "Pause"]) {
  gameTest(`${button} replaces the view`, phone(PORTRAIT), async (game) => {
    await game.start(FILLS_THE_SCREEN);
    await game.frames(20);
    const before = await middleOfScreen(game.page);
    await (await fingersOn(game)).tapBar(button);
    await until("the view to change", async () => fractionChanged(before, await middleOfScreen(game.page)) > 0.3);
    await game.screenshot(`phone-${button.toLowerCase()}`);
  });
}

gameTest("a pinch zooms the maze and not the page", phone(PORTRAIT), async (game) => {
  await game.start(FILLS_THE_SCREEN);
  await game.frames(20);
  const zoom = async () => artPixelWidth(await middleOfScreen(game.page));
  const before = await zoom();
  assert.ok(before > 1, "the maze is blank or blurred");

  await (await fingersOn(game)).spread();
  await until("larger tiles", async () => (await zoom()) > before);
  assert.equal(await game.page.evaluate(() => visualViewport.scale), 1);
  await game.screenshot("phone-zoomed");
});

gameTest("a seed is typed by touch", phone(PORTRAIT), async (game) => {
  await game.open();
  await game.frames();
  await game.screenshot("phone-title");
  const fingers = await fingersOn(game);
  await fingers.tapMenu("Choose a maze");
  await game.screenshot("phone-set-up");
  await fingers.tapMenu("Seed");

  await game.page.locator("#ask-text:focus").waitFor();
  await game.page.keyboard.insertText("red thread");
  await game.screenshot("phone-seed");
  await game.page.getByRole("button", { name: "OK" }).tap();
  await game.frames();
  await fingers.tapMenu("Play");

  const { par } = await game.logged("level started");
  await game.frames();
  const options = await game.linkOptions();
  assert.match(options.seed, /^red thread( \d+)?$/);
  assert.equal(par, nativeMaze(options).par);
});

gameTest("Descent is explored by touch", phone(PORTRAIT), async (game) => {
  await game.start({ mode: "descent", seed: "1" });
  await game.screenshot("phone-descent-start");
  const fingers = await fingersOn(game);
  await fingers.tapMenu("Explore");
  await game.frames(25);
  await game.screenshot("phone-descent");
  await game.page.reload();
  assert.ok((await game.logged("level stands")).steps > 5);
});

gameTest("Endless is walked by touch", phone(PORTRAIT), async (game) => {
  const { par } = await game.start({ mode: "endless", seed: "7" });
  await game.screenshot("phone-endless");
  await (await fingersOn(game)).tapBar("Walk");
  await game.finishesInPar({ par }, { assisted: true });
});

gameTest("the Lab is searched and edited by touch", phone(PORTRAIT), async (game) => {
  await game.open({ mode: "lab", ...SMALL, rival: "greedy" });
  const fingers = await fingersOn(game);
  await fingers.tapMenu("Search");
  await fingers.tapMenu("End");
  await game.logged("lab shows view=Search");
  await game.screenshot("phone-lab");

  await fingers.tapMenu("Edit");
  await fingers.tapMenu("Blank");
  await game.screenshot("phone-lab-edit");
  await fingers.drag({ x: 180, y: 250 }, { x: 180, y: 60 }, { x: 180, y: 440 });
  await game.logged("no route");
});

gameTest("a lesson is taken by touch, and the address follows to the next", phone(PORTRAIT), async (game) => {
  await game.open({ mode: "lab", lesson: "frontier" });
  await game.logged("lab opened");
  await game.frames(30);
  await game.screenshot("phone-lesson-question");
  const fingers = await fingersOn(game);
  await fingers.tapMenu("First answer");
  await game.frames(5);
  await fingers.tapMenu("End");
  await game.logged("lab shows view=Search");
  await game.frames(5);
  await game.screenshot("phone-lesson-answer");
  await fingers.tapMenu("Next");
  await game.logged("lab opened --mode lab --lesson heuristic");
  await game.frames(2);
  assert.equal((await game.linkOptions()).lesson, "heuristic");
});
