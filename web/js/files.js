// Maps in and out: the file picker, dropping and pasting on the page, and downloads.

import { withGesture } from "./relay.js";

// More than any map that the game accepts, so it can refuse a huge file without it all being read.
const MOST_BYTES = 40_000_000;
// The game refuses a longer side, so the pixels of such a picture are never read.
const MOST_PIXELS_A_SIDE = 4096;
const DOWNLOAD_MS = 60_000;
const MIDDLE_PASTE_MS = 500;

const picker = Object.assign(document.createElement("input"), { type: "file" });
let waiting;

/** The game has only a decoder for PNG, whose notes carry keys and ends. The browser's do the rest. */
async function decode(file) {
  if (!["image/jpeg", "image/gif", "image/bmp", "image/webp"].includes(file.type)) return undefined;
  const bitmap = await createImageBitmap(file);
  const { width, height } = bitmap;
  if (Math.max(width, height) > MOST_PIXELS_A_SIDE) return { width, height, bytes: new Uint8Array() };
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
  context.drawImage(bitmap, 0, 0);
  return { width, height, bytes: new Uint8Array(context.getImageData(0, 0, width, height).data.buffer) };
}

async function receive(file) {
  if (!file) return;
  const name = file.name ?? "";
  // What the browser cannot decode goes to the game as it is, which names the cause.
  const picture = await decode(file).catch(() => undefined);
  if (picture) return void (waiting = { name, ...picture });
  // A dropped folder cannot be read, and reaches the game as an empty file.
  const buffer = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0));
  waiting = { name, bytes: new Uint8Array(buffer) };
}

/** For the Paste button. Where the browser refuses, the game is given nothing, and says so. */
async function readClipboard() {
  const [item] = await navigator.clipboard.read();
  return item.getType(item.types.includes("text/plain") ? "text/plain" : "image/png");
}

// On Linux the middle button pastes, but here it drags the map.
let middleButtonAt = -Infinity;
for (const type of ["pointerdown", "pointerup"]) {
  addEventListener(type, ({ button }) => button === 1 && (middleButtonAt = performance.now()), { capture: true });
}

addEventListener("paste", ({ clipboardData, target }) => {
  if (target instanceof HTMLInputElement || performance.now() - middleButtonAt < MIDDLE_PASTE_MS) return;
  // Text first: cells copied from a spreadsheet come with a picture of themselves.
  const text = clipboardData.getData("text/plain");
  const [file] = clipboardData.files;
  receive(file && (!text || text === file.name) ? file : new Blob([text]));
});
picker.addEventListener("change", async () => {
  await receive(picker.files[0]);
  // Or choosing the same file again would be no change.
  picker.value = "";
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  receive(event.dataTransfer.files[0]);
});

export const files = {
  choose: withGesture(() => picker.click()),
  paste: withGesture(() => readClipboard().catch(() => new Blob()).then(receive)),
  name: () => waiting?.name,
  width: () => waiting.width ?? 0,
  height: () => waiting.height ?? 0,
  take() {
    const { bytes } = waiting;
    waiting = undefined;
    return bytes;
  },
  save(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
  },
};
