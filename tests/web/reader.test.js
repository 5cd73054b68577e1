// Playing with no more than a screen reader has: the browser's own accessibility tree.

import assert from "node:assert/strict";
import { gameTest } from "./support/game.js";
import { SMALL } from "./support/maze.js";
import { until } from "./support/until.js";

const KEYS = { up: "ArrowUp", right: "ArrowRight", down: "ArrowDown", left: "ArrowLeft" };
const OPPOSITE = { up: "down", right: "left", down: "up", left: "right" };

class Reader {
  #lastNews;

  static async of(game) {
    return Object.assign(new Reader(), { game, devtools: await game.page.context().newCDPSession(game.page) });
  }

  async #nodes() {
    return (await this.devtools.send("Accessibility.getFullAXTree")).nodes;
  }

  find(role, name) {
    return until(`a ${role} called ${name}`, async () =>
      (await this.#nodes()).find((node) => !node.ignored && node.role?.value === role && name.test(node.name.value)),
    );
  }

  /** The role, name and value of what has the focus. */
  async focus() {
    await this.game.frames();
    const nodes = await this.#nodes();
    const property = (node, name) => node.properties?.find((it) => it.name === name)?.value;
    const focused = nodes.findLast((node) => property(node, "focused")?.value);
    const pointedAt = property(focused, "activedescendant")?.relatedNodes[0].backendDOMNodeId;
    const node = nodes.find((node) => pointedAt && node.backendDOMNodeId === pointedAt) ?? focused;
    return [node.role.value, node.name.value];
  }

  /** What a reader does to an element: it gives it the focus, and then clicks it with no pointer. */
  async press(role, name) {
    const { backendDOMNodeId } = await this.find(role, name);
    const { object } = await this.devtools.send("DOM.resolveNode", { backendNodeId: backendDOMNodeId });
    const functionDeclaration = "function () { this.focus(); this.click(); }";
    await this.devtools.send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration });
  }

  /** Waits for the live region to say something new that matches. */
  hear(pattern) {
    return until(`news of ${pattern}`, async () => {
      const nodes = await this.#nodes();
      const log = nodes.find((node) => node.role?.value === "log");
      const wordsOf = (id) => {
        const node = nodes.find((node) => node.nodeId === id);
        return node?.role?.value === "StaticText" ? [node.name.value] : (node?.childIds ?? []).flatMap(wordsOf);
      };
      const news = wordsOf(log.nodeId).join(" ");
      if (log.childIds[0] === this.#lastNews || !pattern.test(news)) return undefined;
      this.#lastNews = log.childIds[0];
      return news;
    });
  }

  /** Takes an untried way if there is one, and otherwise goes back. */
  async walkOut(step) {
    const wayBack = [];
    for (;;) {
      const news = await this.hear(/Open: |You got there|\d star/);
      if (!news.includes("Open: ")) return;
      const ways = /Open: (.*?)\./.exec(news)[1].split(", ");
      const [untried] = ways.find((way) => !way.includes("walked"))?.split(" ") ?? [];
      await step(untried ?? wayBack.pop());
      if (untried) wayBack.push(OPPOSITE[untried]);
    }
  }
}

const TINY = { device: { viewport: { width: 400, height: 400 } } };

gameTest("a maze is started and finished from the accessibility tree alone, by keys", TINY, async (game) => {
  await game.open();
  const reader = await Reader.of(game);
  assert.deepEqual(await reader.focus(), ["button", "Play"]);
  await game.page.keyboard.press("Enter");
  await reader.walkOut((way) => game.page.keyboard.press(KEYS[way]));
  await reader.find("StaticText", /^\d stars?$/);
  assert.equal((await reader.focus())[0], "button");
  assert.equal((await game.logged("level finished")).assisted, "false");
});

gameTest("a puzzle is started and finished by presses alone, as on a phone", TINY, async (game) => {
  await game.open();
  const reader = await Reader.of(game);
  await reader.press("button", /^Puzzles/);
  await reader.hear(/^1\b/);
  await reader.press("button", /^Play/);
  await reader.find("StaticText", /^Row 2: /);
  await reader.hear(/Open: /);
  await reader.press("button", /^Thread/);
  for (let news; !news?.includes("star"); ) {
    news = await reader.hear(/Move \d+: |star/);
    const way = /Move \d+: (\w+)/.exec(news)?.[1];
    if (way) await reader.press("button", new RegExp(`^Step ${way}`));
  }
  await game.logged("level finished");
});

gameTest("once a reader has taken the focus, it follows the game's, and keys still work", TINY, async (game) => {
  await game.open();
  const [reader, { keyboard }] = [await Reader.of(game), game.page];
  await reader.press("button", /^Settings/);
  await reader.press("button", /^Sound/);
  await reader.find("heading", /^Sound/);
  await keyboard.press("ArrowDown");
  assert.deepEqual(await reader.focus(), ["slider", "Music"]);
  await keyboard.press("ArrowLeft");
  await game.page.locator('#mirror > [aria-valuetext="50%"]:focus').waitFor();

  await keyboard.press("Escape");
  await reader.find("heading", /^Settings/);
  await keyboard.press("Escape");
  await reader.press("button", /^Choose a maze/);
  await reader.press("textbox", /^Seed/);
  await game.page.locator("#ask-text:focus").fill("<b>迷宫</b>");
  await keyboard.press("Enter");
  await reader.find("StaticText", /^<b>迷宫<\/b>$/);
  assert.equal(await game.page.locator("b").count(), 0);
});

gameTest("the live region tells the ways and a bump", { everywhere: true }, async (game) => {
  const hears = (pattern) =>
    until(pattern, async () => pattern.test(await game.page.evaluate(() => document.getElementById("news").textContent)));
  await game.start(SMALL);
  await hears(/Open: .*exit: /);
  await game.page.keyboard.press("ArrowUp");
  await hears(/^Blocked/);
});
