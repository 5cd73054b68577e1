// Offline play, installing, and new releases.

import assert from "node:assert/strict";
import { gunzipSync, gzipSync } from "node:zlib";
import { PNG } from "pngjs";
import { gameTest } from "./support/game.js";
import { nativeMaze, SMALL } from "./support/maze.js";
import { soundsAreKept, workerIsActive } from "./support/offline.js";
import { until } from "./support/until.js";

const NEXT_RELEASE = "release-next";

const releaseOn = (page) => page.evaluate(() => JSON.parse(document.getElementById("release").textContent).folder);
const cacheNames = (page) => page.evaluate(() => caches.keys());

/** Replaces the site with the same game under another release's name. */
function publishNextRelease(site, current) {
  const rename = (text) => text.replaceAll(current, NEXT_RELEASE);
  site.files = new Map([...site.files].map(([path, body]) => [rename(path), body]));
  site.files.set("index.html", gzipSync(rename(gunzipSync(site.files.get("index.html")).toString())));
}

gameTest("after one visit and one download, any link works offline", { everywhere: true }, async (game) => {
  await game.open();
  await workerIsActive(game.page);
  assert.equal(game.site.wasmDownloads, 1);

  await soundsAreKept(game.page);
  game.site.stop();
  await game.start(SMALL);
  await game.page.reload();
  await game.logged("level started");
  await game.walkInPar(nativeMaze(SMALL));
});

gameTest("a new release replaces the old one, and no one else's cache", {}, async (game) => {
  const { page, site } = game;
  await game.open();
  await workerIsActive(page);
  const [oldCache] = await cacheNames(page);
  const neighbours = ["another-site", oldCache.replace(site.url, `${site.url}beta/`)];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), neighbours);

  publishNextRelease(site, await releaseOn(page));
  await game.open();
  assert.equal(await releaseOn(page), NEXT_RELEASE);
  await until("the old cache to go", async () => !(await cacheNames(page)).includes(oldCache));
  const others = (await cacheNames(page)).filter((name) => !name.endsWith(NEXT_RELEASE));
  assert.deepEqual(others.sort(), neighbours.sort());

  await game.open();
  assert.equal(site.wasmDownloads, 2, "one download for each release");
  await soundsAreKept(page);
  site.stop();
  await game.start(SMALL);
  assert.equal(await releaseOn(page), NEXT_RELEASE);
});

gameTest("the manifest is fit to install, with icons of the sizes that it claims", {}, async (game) => {
  await game.open();
  const devtools = await game.page.context().newCDPSession(game.page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  assert.deepEqual(errors, []);

  const manifest = JSON.parse(data);
  assert.deepEqual([manifest.name, manifest.display, manifest.start_url], ["Clew", "standalone", "./"]);
  assert.deepEqual(new Set(manifest.icons.map((icon) => icon.sizes)), new Set(["192x192", "512x512"]));
  for (const { src, sizes } of manifest.icons) {
    const { width, height } = PNG.sync.read(gunzipSync(game.site.files.get(src)));
    assert.equal(`${width}x${height}`, sizes);
  }
});
