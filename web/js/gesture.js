// Full screen, which a browser allows only after the player has done something.

let wantsFullScreen = false;

export function awaitGestures() {
  for (const type of ["keydown", "pointerup", "touchend"]) addEventListener(type, onGesture, { capture: true });
  // Once there, leaving it with Esc is the player's choice, and is not undone.
  document.addEventListener("fullscreenchange", () => (wantsFullScreen = false));
}

export function setFullScreen(wanted) {
  wantsFullScreen = wanted;
  if (wanted) enterFullScreen();
  else if (document.fullscreenElement) document.exitFullscreen();
}

function onGesture() {
  if (wantsFullScreen) enterFullScreen();
}

function enterFullScreen() {
  if (document.fullscreenEnabled && navigator.userActivation?.isActive !== false) {
    document.documentElement.requestFullscreen().catch((error) => console.info(`No full screen: ${error}`));
  }
}
