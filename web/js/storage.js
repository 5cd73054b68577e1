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

export const storage = {
  read: guarded((name) => localStorage.getItem(PREFIX + name)),
  write: guarded((name, text) => localStorage.setItem(PREFIX + name, text)),
  remove: guarded((name) => localStorage.removeItem(PREFIX + name)),
  list: guarded(() => Object.keys(localStorage).flatMap((key) => (key.startsWith(PREFIX) ? key.slice(PREFIX.length) : []))),
};
