// The link to the current maze.

const link = new URL(location.href);

export function query() {
  return link.search.slice(1);
}

export function setQuery(text) {
  link.search = text;
  try {
    history.replaceState(history.state, "", link);
  } catch {
    // Some frames may not change their address, and Safari limits how often. Share still has the link.
  }
}

export function currentLink() {
  return link.href;
}
