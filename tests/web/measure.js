// Prints how long a player waits for each thing in the built site. See docs/performance.md.

import { launchChromium } from "./support/browser.js";
import { serveSite } from "./support/server.js";

/** Runs in the page: notes the longest gap between frames, from the loading screen to the level. */
function watchFrames() {
  let [last, hasStarted] = [0, false];
  globalThis.longestFrame = 0;
  const print = console.log;
  console.log = (line, ...rest) => {
    hasStarted ||= String(line).includes("level started");
    print(line, ...rest);
  };
  requestAnimationFrame(function tick(now) {
    if (last && !hasStarted) globalThis.longestFrame = Math.max(globalThis.longestFrame, now - last);
    if (document.getElementById("cover")?.hidden) last = now;
    requestAnimationFrame(tick);
  });
}

async function waits(link) {
  const browser = await launchChromium();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  /** The milliseconds from `act` to a console line that holds `text`. */
  const timed = async (text, act) => {
    const start = performance.now();
    await Promise.all([page.waitForEvent("console", (message) => message.text().includes(text)), act()]);
    return performance.now() - start;
  };

  await page.addInitScript(watchFrames);
  const times = [await timed("level started", () => page.goto(link))];
  times.push(await page.evaluate(() => globalThis.longestFrame));
  times.push(await timed("level started", () => press("n")));
  times.push(await timed("route shown", () => press("p")));
  await press("ArrowDown", "ArrowRight");
  await page.waitForTimeout(1500);
  times.push(await timed("level stands", () => page.reload()));
  times.push(await timed("lab opened", () => page.goto(`${link}&mode=lab`)));
  times.push(await timed("view=Search", () => press("2", "End")));
  await browser.close();
  return times;
}

const site = await serveSite({ after() {} });
console.log("| Browser | Start | Its longest frame | New maze | P | Reload and continue | Lab start | Lab search |");
for (const size of ["21x13", "2001x2001", "4001x4001"]) {
  const runs = [];
  for (const seed of [91, 92, 93]) runs.push(await waits(`${site.url}?size=${size}&seed=${seed}`));
  const medians = runs[0].map((_, column) => runs.map((times) => times[column]).sort((a, b) => a - b)[1]);
  console.log(`| ${size} | ${medians.map(Math.round).join(" | ")} |`);
}
site.stop();
