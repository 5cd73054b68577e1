// The link to the current maze.

const link = new URL(location.href);

export function query() {
  return link.search.slice(1);
}

/** The tab's history outlasts a reload, and is no part of a link that is shared. */
export function bookmark() {
  return history.state?.bookmark;
}

export function setQuery(text, bookmark) {
  link.search = text;
  try {
    history.replaceState({ bookmark }, "", link);
  } catch {
    // Some frames may not change their address, and Safari limits how often. Share still has the link.
  }
}

export function currentLink() {
  return link.href;
}
