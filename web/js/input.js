// Keeps the keyboard on the canvas, and stops the browser acting on input that is meant for the game.

const canvas = document.getElementById("clew");

// These scroll, move the focus, go back, open help or start Firefox's quick find.
const GAME_KEYS = new Set([
  ...["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", " ", "PageUp", "PageDown", "Home", "End"],
  ...["Tab", "Backspace", "F1", "/", "'"],
]);

export function focusGame() {
  if (!document.querySelector("dialog[open]")) canvas.focus({ preventScroll: true });
}

export function captureInput() {
  canvas.addEventListener("keydown", (event) => {
    const chord = event.ctrlKey || event.metaKey || event.altKey;
    if (!chord && GAME_KEYS.has(event.key)) event.preventDefault();
  });

  // Touches too: the click that follows a tap would land on any dialog that the tap opened.
  for (const type of ["wheel", "contextmenu", "touchstart", "touchend"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }

  canvas.addEventListener("pointerdown", focusGame);
  document.addEventListener("click", focusGame);
  addEventListener("focus", focusGame);
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", focusGame);
    // The Enter that opened the dialog may still be held down.
    dialog.addEventListener("keydown", (event) => event.key === "Enter" && event.repeat && event.preventDefault());
  }
  focusGame();
}
