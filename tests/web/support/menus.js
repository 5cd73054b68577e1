// Works the game's menus by real keys, finding the way by its mirror.

import { until } from "./until.js";

const focusedName = (page) =>
  page.evaluate(() => {
    const element = document.getElementById(document.getElementById("clew").getAttribute("aria-activedescendant"));
    return element && (element.getAttribute("aria-label") ?? element.textContent);
  });

/** Tabs to the control whose name starts so, and presses Enter on it. */
export async function choose(game, name) {
  await until(`the focus to reach ${name}`, async () => {
    await game.frames(3);
    return (await focusedName(game.page))?.startsWith(name) || game.page.keyboard.press("Tab").then(() => false);
  });
  await game.page.keyboard.press("Enter");
}
