// The canvas's size, the browser's own keys, the text dialog and frames.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { gameTest } from "./support/game.js";
import { nativeMaze, SMALL } from "./support/maze.js";

const VIEWPORT = { width: 800, height: 480 };

gameTest("the canvas follows a resize", { device: { viewport: VIEWPORT, deviceScaleFactor: 1.25 } }, async (game) => {
  await game.open();
  await game.canvasBecomes(1000, 600);
  await game.screenshot("desktop-title");
  await game.page.setViewportSize({ width: 600, height: 700 });
  await game.canvasBecomes(750, 875);
});

/** Runs in the page: imitates a graphics chip with a small limit. */
function limitTextureSize(limit) {
  const { getParameter } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.getParameter = function (name) {
    return name === this.MAX_TEXTURE_SIZE ? limit : getParameter.call(this, name);
  };
}

const WIDE = { viewport: { width: 800, height: 360 }, deviceScaleFactor: 3 };

gameTest("a screen beyond WebGL's limit is filled by a smaller canvas", { device: WIDE }, async (game) => {
  await game.page.addInitScript(limitTextureSize, 2048);
  await game.start(SMALL);
  const canvas = game.page.locator("#clew");
  const backingWidth = await canvas.evaluate((canvas) => canvas.width);
  assert.ok(backingWidth > 2000 && backingWidth <= 2048, `the canvas is ${backingWidth} wide`);
  const { width, height } = await canvas.boundingBox();
  assert.deepEqual({ width: Math.round(width), height: Math.round(height) }, WIDE.viewport);
});

gameTest("the game's input does not reach the browser, and the browser's does", {}, async (game) => {
  await game.start(SMALL);
  await game.canvasTakesFocus();
  // Dispatched by script, so that F5 and its like are seen but not obeyed.
  const isKept = (type, init) =>
    game.page.locator("#clew").evaluate(
      (canvas, [type, init]) => {
        const Kind = { keydown: KeyboardEvent, wheel: WheelEvent, contextmenu: MouseEvent }[type];
        return !canvas.dispatchEvent(new Kind(type, { ...init, bubbles: true, cancelable: true }));
      },
      [type, init],
    );

  for (const key of ["ArrowDown", " ", "Tab", "Backspace", "F1", "/", "'"]) {
    assert.equal(await isKept("keydown", { key }), true, key);
  }
  for (const type of ["wheel", "contextmenu"]) assert.equal(await isKept(type, {}), true, type);
  const shortcuts = [
    { key: "F5" },
    { key: "F12" },
    { key: "Tab", ctrlKey: true },
    { key: "ArrowLeft", altKey: true },
    { key: "ArrowLeft", metaKey: true },
  ];
  for (const press of shortcuts) assert.equal(await isKept("keydown", press), false, JSON.stringify(press));
});

gameTest("the text dialog gives its text once, nothing if cancelled, and the focus back", {}, async (game) => {
  await game.start(SMALL);
  // In one task, so that the game cannot poll in between.
  const answer = (button) =>
    game.page.evaluate((button) => {
      clewPage.askText("<b>Seed</b>", "old");
      document.activeElement.value += " and new";
      document.getElementById(button).click();
      return [clewPage.takeText(), clewPage.takeText()];
    }, button);

  assert.deepEqual(await answer("ask-ok"), ["old and new", undefined]);
  assert.deepEqual(await answer("ask-cancel"), [undefined, undefined]);
  assert.equal(await game.page.locator("#ask-label").textContent(), "<b>Seed</b>");
  await game.canvasTakesFocus();
});

for (const [name, attribute] of Object.entries({ plain: "", sandboxed: 'sandbox="allow-scripts"' })) {
  gameTest(`the game plays in a ${name} iframe and does not scroll its host`, {}, async (game) => {
    const { page, site } = game;
    const host = `<!doctype html><link rel="icon" href="data:,"><body style="height: 300vh">
      <iframe ${attribute} src="./?${new URLSearchParams(SMALL)}" width="800" height="480"></iframe>`;
    site.files.set("host.html", gzipSync(host));
    await page.goto(`${site.url}host.html`);
    await game.logged("level started");
    await game.firstFrame(page.frames()[1]);

    await page.mouse.click(900, 20);
    // The middle button, because the left one would send the hero somewhere.
    await page.mouse.click(400, 240, { button: "middle" });
    await game.walkInPar(nativeMaze(SMALL));
    assert.equal(await page.evaluate(() => scrollY), 0);
  });
}

gameTest("Ctrl does not stick when the tab is left with it down", {}, async (game) => {
  await game.start(SMALL);
  await game.page.locator("#clew").evaluate((canvas) => {
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key: "Control", code: "ControlLeft", ctrlKey: true }));
  });
  await game.frames();
  // In one task, as a hidden tab draws no frame between the two.
  await game.page.locator("#clew").evaluate((canvas) => (canvas.blur(), canvas.focus()));
  await game.walkInPar(nativeMaze(SMALL));
});

/** Runs in the page: plugs in a pad, whose `press` lasts this many frames of the page. */
function plugInGamepad() {
  const made = (kind, fields) =>
    Object.create(kind.prototype, Object.fromEntries(Object.entries(fields).map(([name, get]) => [name, { get }])));
  let down;
  const button = (_, index) => made(GamepadButton, { pressed: () => down === index, value: () => Number(down === index) });
  const buttons = Array.from({ length: 17 }, button);
  const fields = { id: "Test pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
  const pad = made(Gamepad, Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, () => value])));
  navigator.getGamepads = () => [pad];
  globalThis.press = async (index, frames) => {
    for (down = index; frames > 0; frames--) await new Promise(requestAnimationFrame);
    down = undefined;
  };
}

gameTest("a gamepad's short press wakes a page that is resting", {}, async (game) => {
  const [A, Y] = [0, 3];
  await game.page.addInitScript(plugInGamepad);
  await game.start(SMALL);
  await game.page.keyboard.press("Escape");
  await game.page.waitForTimeout(3000);
  await game.page.evaluate((button) => press(button, 5), A);
  await game.frames(10);
  await game.page.evaluate((button) => press(button, 5), Y);
  await game.logged("route shown");
});
