// The game's saves, in local storage. Other pages may share the origin, so the names have a prefix.

const PREFIX = "clew/";

/** Makes `use` throw only the exception's name. Even reading `localStorage` throws where it is blocked. */
function guarded(use) {
  return (...args) => {
    try {
      return use(...args);
    } catch (error) {
      throw error.name;
    }
  };
}

let hasAsked = false;

/** Without this, a browser may clear the storage of a site that has not been visited lately. */
function askToKeep() {
  if (hasAsked) return;
  hasAsked = true;
  navigator.storage?.persist?.().catch((error) => console.info(`Storage may not be kept: ${error}`));
}

/** A page that is hidden or closing draws no more frames, so the game cannot notice by itself. */
export function onLeaving(save) {
  addEventListener("pagehide", () => save());
  document.addEventListener("visibilitychange", () => document.hidden && save());
}

export const storage = {
  read: guarded((name) => localStorage.getItem(PREFIX + name)),
  write: guarded((name, text) => {
    localStorage.setItem(PREFIX + name, text);
    askToKeep();
  }),
  remove: guarded((name) => localStorage.removeItem(PREFIX + name)),
  list: guarded(() => Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []))),
};
