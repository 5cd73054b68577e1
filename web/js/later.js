
// Files that are no part of the first download. Each is fetched when it is wanted, and then kept for offline play.

const RETRY_MS = 5000;

/** @type {Map<string, Uint8Array | undefined>} */
const asked = new Map();

/**
 * @param {string} folder The release's, whose address ends without a slash.
 * @param {(url: string, response: Response) => void} keep
 */
export function laterFiles(folder, keep) {
  /** @param {string} name */
  async function fetchFile(name) {
    const url = `${folder}/later/${name}`;
    const response = await fetch(url);
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    keep(url, response.clone());
    asked.set(name, new Uint8Array(await response.arrayBuffer()));
  }

  return {
    /** @param {string} name */
    ask(name) {
      if (asked.has(name)) return;
      asked.set(name, undefined);
      fetchFile(name).catch(() => setTimeout(() => asked.delete(name), RETRY_MS));
    },
    /** @param {string} name */
    take(name) {
      const bytes = asked.get(name);
      if (bytes) asked.set(name, undefined);
      return bytes;
    },
  };
}
