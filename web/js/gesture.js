// Sound and full screen, which a browser allows only after the player has done something.

const audioContexts = [];
let wantsFullScreen = false;

/** Call before the game starts: it makes its audio context out of the page's sight. */
export function awaitGestures() {
  if (globalThis.AudioContext) {
    globalThis.AudioContext = class extends AudioContext {
      constructor(...args) {
        super(...args);
        audioContexts.push(this);
      }
    };
  }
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
  for (const context of audioContexts) if (context.state !== "running") context.resume();
  if (wantsFullScreen) enterFullScreen();
}

function enterFullScreen() {
  if (document.fullscreenEnabled && navigator.userActivation?.isActive !== false) {
    document.documentElement.requestFullscreen().catch((error) => console.info(`No full screen: ${error}`));
  }
}
