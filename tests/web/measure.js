// Prints how soon the built site is playable, and its longest frames. See docs/performance.md.

import { launchChromium } from "./support/browser.js";
import { serveSite } from "./support/server.js";

/** Runs in the page: notes when the level starts, and the longest gap between frames after the loading screen. */
function watch() {
  const times = (globalThis.times = { longestFrame: 0 });
  for (const name of ["log", "info"]) {
    console[name] = (line) => String(line).includes("level started") && (times.playable ??= performance.now());
  }
  let last;
  requestAnimationFrame(function tick(now) {
    if (last && !times.playable) times.longestFrame = Math.max(times.longestFrame, now - last);
    if (document.getElementById("cover")?.hidden) last = now;
    requestAnimationFrame(tick);
  });
}

const site = await serveSite({ after() {} });
for (const size of ["21x13", "2001x2001", "4001x4001"]) {
  for (const seed of [91, 92, 93]) {
    const browser = await launchChromium();
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.addInitScript(watch);
    await page.goto(`${site.url}?size=${size}&seed=${seed}`);
    await page.waitForFunction(() => globalThis.times.playable);
    const { playable, longestFrame } = await page.evaluate(() => globalThis.times);
    console.log(`${size}: playable in ${Math.round(playable)} ms, longest frame ${Math.round(longestFrame)} ms`);
    await browser.close();
  }
}
site.stop();
