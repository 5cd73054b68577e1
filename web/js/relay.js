// WebKit opens a picker, the clipboard or a phone's keyboard only while it is handling a key or a tap, and the game
// acts a frame later. A timer that the key or tap has set still counts for a second, so such work waits for the next one.

const CHANCES_MS = [30, 60, 120, 240, 480, 950];

/** @type {number[]} */
let timers = [];
/** @type {(() => void)[]} */
const waiting = [];

function takeChance() {
  timers.shift();
  for (const work of waiting.splice(0)) work();
}

function setTimers() {
  timers.forEach(clearTimeout);
  timers = CHANCES_MS.map((delay) => setTimeout(takeChance, delay));
}

for (const type of ["keydown", "pointerup", "touchend", "click"]) {
  addEventListener(type, (event) => event.isTrusted && setTimers(), { capture: true });
}

/**
 * Makes `work` run on behalf of the latest key or tap, or at once if there has been none lately.
 * @template {unknown[]} Arguments
 * @param {(...args: Arguments) => unknown} work
 * @returns {(...args: Arguments) => unknown}
 */
export function withGesture(work) {
  return (...args) => (timers.length ? waiting.push(() => work(...args)) : work(...args));
}
