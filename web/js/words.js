// The page's own words. English comes with the page, and any other language is fetched when it is chosen.

// Outside the game's prefix, under which every name is a save.
const REMEMBERED = "clew-language";

/** @type {{ folder: string, languages: string[], english: Record<string, string> }} */
const release = JSON.parse(document.getElementById("release")?.textContent ?? "");
let words = release.english;
let wanted = "en";

/**
 * Gives `element` the words of `key`, which then follow the language.
 * @param {HTMLElement} element
 * @param {string} key
 */
export function say(element, key) {
  element.dataset.say = key;
  element.textContent = wordsFor(key);
}

/** @param {string} key */
export function wordsFor(key) {
  return words[key] ?? release.english[key];
}

export function locale() {
  return navigator.language;
}

/**
 * Changes the page's language, and keeps it for the next visit's loading screen.
 * @param {string} code
 */
export function setLanguage(code) {
  try {
    localStorage.setItem(REMEMBERED, code);
  } catch {
    // Where storage is blocked, the next visit follows the browser.
  }
  show(code);
}

/** @param {string} code */
async function show(code) {
  wanted = code;
  try {
    const fetched = code === "en" ? release.english : await fetchWords(code);
    if (wanted !== code) return;
    words = fetched;
    document.documentElement.lang = code;
    redraw();
  } catch (error) {
    console.info(`The page keeps its language: ${error}`);
  }
}

/** @param {string} code */
async function fetchWords(code) {
  const response = await fetch(`${release.folder}/later/text/${code}.json`);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.json();
}

function redraw() {
  for (const element of document.querySelectorAll("[data-say]")) {
    element.textContent = wordsFor(element.getAttribute("data-say") ?? "");
  }
  document.getElementById("clew")?.setAttribute("aria-label", wordsFor("page-game"));
}

function remembered() {
  try {
    return localStorage.getItem(REMEMBERED);
  } catch {
    return null;
  }
}

/** A guess that serves until the game has started and settles it. */
function firstLanguage() {
  const tag = remembered() ?? locale();
  const sameLanguage = release.languages.filter((code) => code.split("-")[0] === tag.split("-")[0]);
  return sameLanguage.find((code) => code === tag) ?? sameLanguage[0] ?? "en";
}

redraw();
show(firstLanguage());
