// Prints how long a player waits for each thing in the built site. See docs/performance.md.

import { launchChromium } from "./support/browser.js";
import { choose } from "./support/menus.js";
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

/** Runs in the page: the longest gap between frames from now until `stopWatching` is called. */
function watchForStall() {
  let [last, longest] = [performance.now(), 0];
  requestAnimationFrame(function tick() {
    [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
    requestAnimationFrame(tick);
  });
  globalThis.stopWatching = () => Math.max(longest, performance.now() - last);
}

/** The percentage of a core that all of the browser takes while a key is tapped, and from ten seconds after. */
async function walkingAndStanding(link) {
  const browser = await launchChromium();
  const [page, session] = [await browser.newPage({ viewport: { width: 1280, height: 720 } }), await browser.newBrowserCDPSession()];
  const used = async () => (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, it) => sum + it.cpuTime, 0);
  const share = async (act) => {
    const [start, before] = [performance.now(), await used()];
    while (performance.now() < start + 5000) await Promise.all([act(), page.waitForTimeout(100)]);
    return Math.round((100_000 * ((await used()) - before)) / (performance.now() - start));
  };
  await Promise.all([page.waitForEvent("console", (message) => message.text().includes("level started")), page.goto(link)]);
  await page.waitForTimeout(3000);
  let steps = 0;
  const walking = await share(() => page.keyboard.press(["ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"][steps++ % 4]));
  await page.waitForTimeout(10_000);
  const standing = await share(() => {});
  await browser.close();
  return { walking, standing };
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
  const stall = async (act) => {
    await page.evaluate(watchForStall);
    const result = await act();
    times.push(await page.evaluate(() => globalThis.stopWatching()));
    return result;
  };
  const game = { page, frames: () => page.waitForTimeout(250) };
  await press("Escape");
  await choose(game, "Export");
  await game.frames();
  await press("ArrowLeft");
  const [download] = await stall(() => Promise.all([page.waitForEvent("download"), press("Enter")]));
  const path = await download.path();
  await page.goto(new URL(link).origin + new URL(link).pathname);
  await choose(game, "Open a file");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), choose(game, "Choose a file")]);
  await stall(() => timed("file read", () => chooser.setFiles(path)));
  times.push(await timed("lab opened", () => page.goto(`${link}&mode=lab`)));
  times.push(await timed("view=Search", () => press("2", "End")));
  await browser.close();
  return times;
}

const site = await serveSite({ after() {} });
console.log("| Browser | Start | Its longest frame | New maze | P | Reload and continue | Longest frame in exporting a PNG | In opening it | Lab start | Lab search |");
for (const size of ["21x13", "2001x2001", "4001x4001"]) {
  const runs = [];
  for (const seed of [91, 92, 93]) runs.push(await waits(`${site.url}?size=${size}&seed=${seed}`));
  const medians = runs[0].map((_, column) => runs.map((times) => times[column]).sort((a, b) => a - b)[1]);
  console.log(`| ${size} | ${medians.map(Math.round).join(" | ")} |`);
}
console.log("Percent of a core:", await walkingAndStanding(`${site.url}?size=101x101&seed=91`));
site.stop();
