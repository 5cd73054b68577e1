// Firefox and WebKit, as people have them. Playwright drives only builds of its own, so this gives
// the part of its `Page` that the main tests use, over WebDriver.

import { spawn } from "node:child_process";
import { EventEmitter, once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MS, until } from "./until.js";

// It looks up no host, and takes a software renderer for WebGL.
const FIREFOX_SETTINGS = { "network.dns.disabled": true, "webgl.force-enabled": true };
const DRIVERS = {
  firefox: ["geckodriver", { "moz:firefoxOptions": { prefs: FIREFOX_SETTINGS } }],
  webkit: ["WebKitWebDriver", {}],
};
const KEYS = {
  ...{ Backspace: "\uE003", Tab: "\uE004", Enter: "\uE006", Shift: "\uE008", Escape: "\uE00C", Space: " " },
  ...{ ArrowLeft: "\uE012", ArrowUp: "\uE013", ArrowRight: "\uE014", ArrowDown: "\uE015" },
};

/** Runs in the page: keeps what is logged, where a reload does not lose it. */
function keepConsole() {
  const keep = (type, text) => {
    sessionStorage.logged = JSON.stringify([...JSON.parse(sessionStorage.logged ?? "[]"), [type, text]]);
  };
  for (const type of ["log", "info", "warn", "error"]) console[type] = (...words) => keep(type, words.join(" "));
  addEventListener("error", ({ message }) => keep("error", message));
  addEventListener("unhandledrejection", ({ reason }) => keep("error", String(reason)));
}

function takeConsole() {
  if (location.protocol !== "http:") return [];
  const lines = JSON.parse(sessionStorage.logged ?? "[]");
  sessionStorage.logged = "[]";
  return lines;
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A page in a browser of its own. `site` puts `site.scripts` at the top of each page that it serves. */
export async function launchPage(browser, site, { viewport }) {
  const [[program, alwaysMatch], port] = [DRIVERS[browser], await freePort()];
  const driver = spawn(program, [`--port=${port}`], { stdio: "ignore", detached: true });
  const page = new Page(`http://127.0.0.1:${port}`, driver, site);
  await page.begin(alwaysMatch, viewport).catch(async (error) => {
    await page.close();
    throw error;
  });
  return page;
}

class Page extends EventEmitter {
  #url;
  #driver;
  #site;
  #isOpen = true;
  // WebKit's driver takes one command at a time.
  #last = Promise.resolve();

  constructor(url, driver, site) {
    super();
    [this.#url, this.#driver, this.#site] = [url, driver, site];
  }

  #send(path, body, method = body ? "POST" : "GET") {
    const answer = this.#last.then(async () => {
      const [headers, signal] = [{ "Content-Type": "application/json" }, AbortSignal.timeout(PATIENCE_MS)];
      const response = await fetch(this.#url + path, { method, headers, signal, body: JSON.stringify(body) });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
      return value;
    });
    this.#last = answer.catch(() => {});
    return answer;
  }

  async begin(alwaysMatch, viewport) {
    await until("the driver to listen", () => this.#send("/status").catch(() => false));
    const { sessionId } = await this.#send("/session", { capabilities: { alwaysMatch } });
    this.#url += `/session/${sessionId}`;
    await this.#send("/timeouts", { script: PATIENCE_MS, pageLoad: PATIENCE_MS });
    await this.#send("/window/rect", { x: 0, y: 0, width: viewport.width, height: viewport.height + 90 });
    await this.addInitScript(keepConsole);
    this.#passConsoleOn();
  }

  async #passConsoleOn() {
    while (this.#isOpen) {
      // A page that is on its way out answers with an error, or with nothing.
      for (const [type, text] of (await this.evaluate(takeConsole).catch(() => null)) ?? []) {
        this.emit("console", { type: () => type, text: () => text });
      }
      await sleep(100);
    }
  }

  async close() {
    this.#isOpen = false;
    await Promise.race([this.#send("", undefined, "DELETE").catch(() => {}), sleep(10_000, null, { ref: false })]);
    process.kill(-this.#driver.pid, "SIGKILL");
  }

  setDefaultTimeout() {}

  async addInitScript(script, argument) {
    this.#site.scripts.push(`(${script})(${JSON.stringify(argument)});`);
  }

  goto(url) {
    return this.#send("/url", { url });
  }

  // Firefox's driver would reload past the service worker.
  async reload() {
    const openedAt = () => this.evaluate(() => performance.timeOrigin).catch(() => null);
    const before = await openedAt();
    await this.evaluate(() => void setTimeout(() => location.reload()));
    await until("the page to load again", async () => (await openedAt()) > before + 100);
  }

  evaluate(script, argument) {
    return this.#send("/execute/sync", { script: `return (${script})(arguments[0])`, args: [argument ?? null] });
  }

  waitForTimeout(milliseconds) {
    return sleep(milliseconds);
  }

  async screenshot({ path }) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, await this.#send("/screenshot"), "base64");
  }

  #keys(...steps) {
    const actions = steps.map(([type, key]) => ({ type, value: KEYS[key] ?? key }));
    return this.#send("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
  }

  keyboard = {
    down: (key) => this.#keys(["keyDown", key]),
    up: (key) => this.#keys(["keyUp", key]),
    press: (chord) => {
      const keys = chord.split(/\+(?=.)/);
      return this.#keys(...keys.map((key) => ["keyDown", key]), ...keys.toReversed().map((key) => ["keyUp", key]));
    },
  };
}
