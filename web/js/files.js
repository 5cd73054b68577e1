// Maps in and out: the file picker, dropping on the page, and downloads.

// More than any map that the game accepts, so it can refuse a huge file without it all being read.
const MOST_BYTES = 40_000_000;
const DOWNLOAD_MS = 60_000;

const picker = Object.assign(document.createElement("input"), { type: "file" });
let waiting;

async function receive(file) {
  if (!file) return;
  // A dropped folder cannot be read, and reaches the game as an empty file.
  const buffer = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => new ArrayBuffer(0));
  waiting = { name: file.name, bytes: new Uint8Array(buffer) };
}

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
  choose: () => picker.click(),
  name: () => waiting?.name,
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
