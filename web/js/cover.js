// The screen that covers the game while it loads and after it fails.

import { say } from "./words.js";

const [cover, progress, status, detail, reload] = ["cover", "progress", "status", "detail", "reload"].map((id) =>
  document.getElementById(id),
);

let failed = false;

export function showProgress(fraction) {
  if (failed) return;
  progress.value = fraction;
  if (fraction === 1) say(status, "page-starting");
}

export function hideCover() {
  if (!failed) cover.hidden = true;
}

export function showFailure(key, cause = "") {
  // The first failure is the cause of any that follow.
  if (failed) return;
  failed = true;
  for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
  cover.hidden = false;
  progress.hidden = true;
  say(status, key);
  detail.textContent = cause;
  detail.hidden = !cause;
  reload.hidden = false;
  // Otherwise the hidden canvas keeps the focus and swallows Tab.
  document.getElementById("safe-area").inert = true;
}
