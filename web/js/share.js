// Hands the player the link to the current maze.

import { currentLink } from "./link.js";
import { wordsFor } from "./words.js";

const TOAST_MS = 2500;

const toast = document.getElementById("toast");
const dialog = document.getElementById("share");
const field = document.getElementById("share-link");
let toastTimer;

document.getElementById("share-close").addEventListener("click", () => dialog.close());

/** A Daily's `result` goes before the link. A `query` makes it the link to another game. */
export async function share(result, query) {
  const link = query ? new URL(`?${query}`, currentLink()).href : currentLink();
  const text = result ? `${result}\n${link}` : link;
  if (await copy(text)) {
    toast.textContent = wordsFor(result ? "page-result-copied" : "page-link-copied");
    clearTimeout(toastTimer);
    toastTimer = setTimeout(() => (toast.textContent = ""), TOAST_MS);
  } else {
    field.value = text.replaceAll("\n", " ");
    if (!dialog.open) dialog.showModal();
    field.focus();
    field.select();
  }
}

async function copy(text) {
  // Chromium logs an error if a frame without this permission so much as tries.
  if (document.featurePolicy?.allowsFeature("clipboard-write") === false) return false;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
