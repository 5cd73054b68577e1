// The download, and the messages when something goes wrong.

import assert from "node:assert/strict";
import { test } from "node:test";
import { constants, gunzipSync } from "node:zlib";
import { gameTest } from "./support/game.js";
import { SMALL } from "./support/maze.js";
import { gzippedSite } from "./support/server.js";
import { until } from "./support/until.js";

const GZIPPED_BUDGET = 5_000_000;

const shows = (game, text) => game.page.locator("#status", { hasText: text }).waitFor();

test("the first download, gzipped, fits its budget", (t) => {
  const first = [...gzippedSite()].filter(([path]) => !path.includes("/later/"));
  const total = first.reduce((sum, [, body]) => sum + body.length, 0);
  t.diagnostic(`${total} bytes gzipped`);
  assert.ok(total <= GZIPPED_BUDGET, `${total} bytes is over ${GZIPPED_BUDGET}`);
});

gameTest("the progress bar follows a compressed download", {}, async (game) => {
  let finishDownload, expected;
  game.site.sendWasm = (response, body) => {
    const half = body.subarray(0, body.length >> 1);
    expected = gunzipSync(half, { finishFlush: constants.Z_SYNC_FLUSH }).length / gunzipSync(body).length;
    finishDownload = () => response.end(body.subarray(half.length));
    response.write(half);
  };
  await game.visit();
  const progress = () => game.page.locator("#progress").evaluate((bar) => bar.position);
  await until("the bar to reach the bytes sent", async () => (await progress()) > expected - 0.1);
  await game.screenshot("loading");
  assert.ok((await progress()) < expected + 0.01, "the bar ran ahead of the download");

  finishDownload();
  await game.firstFrame();
});

const SPOILED_DOWNLOADS = {
  refused: (response) => response.writeHead(503, { "Content-Length": 0 }).end(),
  "cut short": (response, body) => response.write(body.subarray(0, 1000), () => response.destroy()),
};

for (const [name, spoil] of Object.entries(SPOILED_DOWNLOADS)) {
  gameTest(`a download that is ${name} can be retried`, { expectedErrors: /Failed to load resource/ }, async (game) => {
    const { sendWasm } = game.site;
    game.site.sendWasm = spoil;
    await game.visit(SMALL);
    await shows(game, "could not be downloaded");
    await game.screenshot("download-failed");

    game.site.sendWasm = sendWasm;
    await game.page.getByRole("button", { name: "Try again" }).click();
    await game.logged("level started");
  });
}

gameTest("a missing script gets a message", { expectedErrors: /Failed to load resource/ }, async (game) => {
  const { files } = game.site;
  files.delete([...files.keys()].find((path) => path.endsWith("/cover.js")));
  await game.visit();
  await shows(game, "could not be downloaded");
});

gameTest("without WebGL2 the page says so and downloads no game", { flags: ["--disable-webgl2"] }, async (game) => {
  await game.visit();
  await shows(game, "needs WebGL2");
  await game.screenshot("no-webgl2");
  assert.equal(game.site.wasmDownloads, 0);
});

// The renderer may complain in any words once its context has gone.
gameTest("a lost context gets a message", { expectedErrors: /./ }, async (game) => {
  await game.open();
  await game.page
    .locator("#clew")
    .evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  await shows(game, "took the graphics away");
});

gameTest("a panic's message is shown as text", {}, async (game) => {
  const message = "panicked at src/lib.rs:1:1: <b>&</b>";
  await game.open();
  await game.page.evaluate((message) => clewPage.fail(message), message);
  await shows(game, "stopped because of an error");
  assert.equal(await game.page.locator("#detail").innerText(), message);
  await game.screenshot("panic");
});
