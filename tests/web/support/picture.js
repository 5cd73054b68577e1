// Measures the middle of the screen, which the HUD leaves to the maze.

import { PNG } from "pngjs";

/** Rows of colours. */
export async function middleOfScreen(page) {
  const { width, height, data } = PNG.sync.read(await page.screenshot());
  const middleHalf = (side) => Array.from({ length: side >> 1 }, (_, index) => (side >> 2) + index);
  const columns = middleHalf(width);
  return middleHalf(height).map((y) => columns.map((x) => data.readUInt32BE((y * width + x) * 4)));
}

/** The commonest run of one colour along a row: the width of one pixel of the art, or 1 if it is blurred. */
export function artPixelWidth(rows) {
  const counts = new Map();
  for (const row of rows) {
    for (let start = 0, x = 1; x < row.length; x++) {
      if (row[x] === row[start]) continue;
      counts.set(x - start, (counts.get(x - start) ?? 0) + 1);
      start = x;
    }
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0] ?? 0;
}

export function fractionChanged(before, after) {
  const [old, fresh] = [before.flat(), after.flat()];
  return old.filter((colour, index) => colour !== fresh[index]).length / old.length;
}
