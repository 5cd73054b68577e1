// One visit to the site, in a browser of its own.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { launchChromium } from "./browser.js";
import { serveSite } from "./server.js";
import { PATIENCE_MS, until } from "./until.js";
import { launchPage } from "./webdriver.js";

const DESKTOP = { viewport: { width: 960, height: 540 } };

const BROWSER = process.env.CLEW_BROWSER ?? "chromium";
// A known fault that strikes at random, in WebKit alone. See docs/web.md.
const WEBKIT_TRAP = "RuntimeError: Out of bounds memory access";

/**
 * A test that is given a `Game`, and fails on any console error that `expectedErrors` does not match.
 * It runs in Firefox and WebKit too if it is marked `everywhere`.
 */
export function gameTest(name, { device = DESKTOP, flags, expectedErrors, everywhere }, body) {
  if (BROWSER !== "chromium" && !everywhere) return;
  test(name, async (t) => {
    for (let triesLeft = BROWSER === "webkit" ? 2 : 0; ; triesLeft--) {
      const site = await serveSite(t);
      const browser = await (BROWSER === "chromium" ? launchChromium(flags) : launchPage(BROWSER, site, device));
      let game;
      try {
        game = new Game(BROWSER === "chromium" ? await browser.newPage(device) : browser, site, expectedErrors);
        await body(game);
        return game.assertNoErrors();
      } catch (error) {
        t.diagnostic(`console:\n${game?.lines.join("\n")}`);
        await game?.screenshot(`failed-${name.replace(/\W+/g, "-")}`).catch(() => t.diagnostic("no screenshot"));
        if (triesLeft === 0 || !game?.lines.some((line) => line.includes(WEBKIT_TRAP))) throw error;
        t.diagnostic("WebKit trapped, so the test is run again");
      } finally {
        await browser.close();
      }
    }
  });
}

class Game {
  lines = [];
  #linesRead = 0;
  #errors = [];

  constructor(page, site, expectedErrors) {
    this.page = page;
    this.site = site;
    page.setDefaultTimeout(PATIENCE_MS);

    const noteError = (text) => expectedErrors?.test(text) || this.#errors.push(text);
    page.on("pageerror", (error) => noteError(String(error)));
    page.on("console", (message) => {
      const line = message.text().replaceAll("%c", " ");
      this.lines.push(line);
      // Bevy sends every level to console.log.
      if (message.type() === "error" || line.startsWith(" ERROR")) noteError(line);
    });
  }

  assertNoErrors() {
    assert.deepEqual(this.#errors, [], "the console shows errors");
  }

  /** Goes to the site without waiting for the game. */
  async visit(options = {}) {
    const url = new URL(this.site.url);
    url.search = new URLSearchParams(options);
    await this.page.goto(url.href);
  }

  async open(options) {
    await this.visit(options);
    await this.firstFrame();
  }

  /** Opens a maze, and returns the fields of its `level started` line. */
  async start(options) {
    await this.open(options);
    return this.logged("level started");
  }

  firstFrame(frame = this.page) {
    return until("the loading screen to go", () => {
      this.assertNoErrors();
      return frame.evaluate(() => document.getElementById("cover")?.hidden);
    });
  }

  /** Waits for the next console line that holds `text`, and returns its `name=value` fields. */
  async logged(text) {
    const line = await until(`"${text}" in the console`, () => {
      this.assertNoErrors();
      const index = this.lines.findIndex((line, index) => index >= this.#linesRead && line.includes(text));
      if (index < 0) return undefined;
      this.#linesRead = index + 1;
      return this.lines[index];
    });
    const fields = [...line.matchAll(/([\w-]+)=(\S+)/g)];
    return Object.fromEntries(fields.map(([, name, value]) => [name, /^\d+$/.test(value) ? Number(value) : value]));
  }

  async finishesInPar(maze, { assisted = false } = {}) {
    const line = await this.logged("level finished");
    assert.deepEqual([line.steps, line.par, line.assisted], [maze.par, maze.par, String(assisted)]);
  }

  async walkInPar(maze) {
    for (const move of maze.moves) await this.page.keyboard.press(move.key);
    await this.finishesInPar(maze);
  }

  /** Lets the game draw, after input that it answers with no log line. */
  frames(count = 5) {
    return this.page.evaluate(async (count) => {
      for (let frame = 0; frame < count; frame++) await new Promise(requestAnimationFrame);
    }, count);
  }

  /** The map options in the address bar. */
  async linkOptions() {
    return Object.fromEntries(new URLSearchParams(await this.page.evaluate(() => location.search)));
  }

  canvasBecomes(width, height) {
    return until(`a canvas of ${width}x${height}`, async () => {
      const size = await this.page.locator("#clew").evaluate((canvas) => [canvas.width, canvas.height]);
      return size[0] === width && size[1] === height;
    });
  }

  canvasTakesFocus() {
    return until("the canvas to have the focus", () => this.page.evaluate(() => document.activeElement.id === "clew"));
  }

  screenshot(name) {
    return this.page.screenshot({ path: join(process.env.CLEW_SCREENSHOTS, `${BROWSER}-${name}.png`) });
  }
}
