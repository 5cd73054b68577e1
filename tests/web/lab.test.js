// The Lab, and files in and out.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gameTest } from "./support/game.js";
import { nativeMaze, SMALL } from "./support/maze.js";
import { choose } from "./support/menus.js";
import { until } from "./support/until.js";

async function press(game, ...keys) {
  for (const key of keys) await game.page.keyboard.press(key);
}

async function drop(game, name, text) {
  const dataTransfer = await game.page.evaluateHandle(
    ([name, text]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], name));
      return transfer;
    },
    [name, text],
  );
  await game.page.dispatchEvent("#clew", "drop", { dataTransfer });
}

gameTest("a link opens the Lab on its searches, and the mouse edits the map", {}, async (game) => {
  const link = { mode: "lab", ...SMALL, search: "bfs", rival: "astar" };
  await game.open(link);
  await game.logged("lab opened");
  await press(game, "2", "End");
  await game.logged("lab shows view=Search");
  await game.frames(20);
  await game.screenshot("desktop-lab");
  assert.deepEqual(await game.linkOptions(), { ...link, rules: "1" });

  await press(game, "3");
  await game.logged(`${nativeMaze(SMALL).par} steps, the shortest`);
  await press(game, "b");
  await game.frames(30);
  await game.page.mouse.move(480, 220);
  await game.page.mouse.down();
  for (const y of [45, 420]) await game.page.mouse.move(480, y);
  await game.page.mouse.up();
  await game.logged("no route");
});

gameTest("a dropped file is played, and a bad one changes nothing", {}, async (game) => {
  await game.start(SMALL);
  await drop(game, "<b>.txt", "no maze here");
  await game.logged("file refused");
  await game.screenshot("desktop-bad-file");
  assert.deepEqual(await game.linkOptions(), { ...SMALL, rules: "1" });

  await drop(game, "tiny.csv", "0;0;0\r\n1;1;0\r\n");
  await game.logged("file read");
  await game.frames();
  await game.screenshot("desktop-offer");
  await press(game, "Enter");
  assert.equal((await game.logged("level started")).par, 3);
  await press(game, "ArrowRight", "ArrowRight", "ArrowDown");
  await game.finishesInPar({ par: 3 });
});

gameTest("Export downloads a file that Open reads back", {}, async (game) => {
  await game.start(SMALL);
  const downloading = game.page.waitForEvent("download");
  // Export is fourth from the end of the pause menu, and PNG comes before SVG.
  await press(game, "Escape", ...Array(4).fill("Shift+Tab"), "Enter", "ArrowLeft", "Enter");
  const download = await downloading;
  assert.equal(download.suggestedFilename(), `clew-${SMALL.algorithm}-${SMALL.size}-${SMALL.seed}.png`);
  const buffer = readFileSync(await download.path());

  await game.open();
  const choosing = game.page.waitForEvent("filechooser");
  await press(game, ...Array(6).fill("Shift+Tab"), "Enter", "Enter");
  await (await choosing).setFiles({ name: "maze.png", mimeType: "image/png", buffer });
  assert.equal((await game.logged("file read")).par, nativeMaze(SMALL).par);
});

gameTest("a huge map says that it is being saved or read", {}, async (game) => {
  const huge = { ...SMALL, size: "1501x1501" };
  const says = (words) => game.page.waitForFunction((words) => document.getElementById("mirror").textContent.includes(words), words);
  await game.start(huge);
  await press(game, "Escape");
  await choose(game, "Export");
  const [download] = await Promise.all([game.page.waitForEvent("download"), says("Saving"), choose(game, "Save the file")]);
  assert.match(download.suggestedFilename(), /1501x1501.*svg$/);

  const { text, par } = nativeMaze(huge);
  await Promise.all([says("Reading"), drop(game, "huge.txt", text)]);
  assert.equal((await game.logged("file read")).par, par);
});

gameTest("a drawing is shown again after a reload", {}, async (game) => {
  await game.open({ mode: "lab", ...SMALL });
  await press(game, "3", "b", "ArrowRight", "Space", ...Array(9).fill("ArrowUp"), ...Array(12).fill("ArrowDown"), "Space");
  await game.logged("no route");
  const linesBefore = game.lines.length;
  await game.page.reload();
  await game.logged("lab opened");
  await game.frames();
  assert.match(game.lines.slice(linesBefore).findLast((line) => line.includes("lab shows")), /view=Edit.*no route/);
});

gameTest("Share gives a link that holds a drawing, and outlasts a reload", {}, async (game) => {
  await game.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await game.open({ mode: "lab", ...SMALL });
  await press(game, "3", "b", "t", "t", "ArrowRight", "Space", ...Array(9).fill("ArrowUp"), ...Array(12).fill("ArrowDown"), "Space");
  await game.logged("cost 12, the cheapest");
  await press(game, "Escape", ...Array(5).fill("Shift+Tab"), "Enter");
  await game.page.locator("#toast", { hasText: "Link copied" }).waitFor();
  const link = await game.page.evaluate(() => navigator.clipboard.readText());

  await game.page.evaluate(() => localStorage.clear());
  for (const visit of [() => game.page.goto(link), () => game.page.reload()]) {
    const linesBefore = game.lines.length;
    await visit();
    await until("the drawing is searched", () => game.lines.slice(linesBefore).some((line) => line.includes("cost 12")));
  }
  await game.screenshot("desktop-lab-terrain");
});

/** Runs in the page: pastes a maze's text, or a picture of it in this format. */
async function pasteMaze([text, type]) {
  const clipboardData = new DataTransfer();
  if (type) {
    const rows = text.trimEnd().split("\n");
    const canvas = new OffscreenCanvas(rows[0].length * 12, rows.length * 12);
    const context = canvas.getContext("2d");
    rows.forEach((row, y) =>
      [...row].forEach((tile, x) => {
        context.fillStyle = { "#": "black", "<": "#0c0", ">": "red" }[tile] ?? "white";
        context.fillRect(x * 12, y * 12, 12, 12);
      }),
    );
    clipboardData.items.add(new File([await canvas.convertToBlob({ type })], "image", { type }));
  } else clipboardData.setData("text/plain", text);
  document.getElementById("clew").dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}

gameTest("a maze is pasted as text, or as a picture that the browser decodes", {}, async (game) => {
  const maze = nativeMaze(SMALL);
  await game.start(SMALL);
  for (const type of [undefined, "image/png", "image/jpeg", "image/webp"]) {
    await game.page.evaluate(pasteMaze, [maze.text, type]);
    assert.equal((await game.logged("file read")).par, maze.par, type);
  }
  await game.frames();
  await game.screenshot("desktop-pasted");
});
