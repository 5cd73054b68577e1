// An upright phone, and keys that are pressed a few frames apart.

export const PHONE = { device: { viewport: { width: 360, height: 640 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true } };

export async function press(game, ...keys) {
  for (const key of keys) {
    await game.page.keyboard.press(key);
    await game.frames(3);
  }
}
