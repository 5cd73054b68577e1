// The game's menus and HUD as real elements, which only a screen reader finds, and a live region for what happens.

/**
 * @typedef {"heading" | "text" | "button" | "toggle" | "choice" | "field"} Role
 * @typedef {{ role: Role, name: string, value: string, is_on: boolean }} Described
 * @typedef {{ scene: number, name: string, elements: Described[], focus: number | null, news: string,
 *   news_count: number }} Mirror
 */

const [canvas, list, news] = ["clew", "mirror", "news"].map(
  (id) => /** @type {HTMLElement} */ (document.getElementById(id)),
);

/** @type {Record<Role, [tag: string, role?: string]>} */
const MARKUP = {
  heading: ["h1"],
  text: ["p"],
  button: ["button"],
  toggle: ["button", "checkbox"],
  // Left and right turn it, and a phone's reader sends those keys to a slider.
  choice: ["div", "slider"],
  // It is not editable, or a phone would raise its keyboard in passing. A press opens the page's own text box.
  field: ["div", "textbox"],
};

/** @type {Mirror | undefined} */
let shown;
/** @type {number | undefined} */
let focused;
/** @type {number[]} */
let pressed = [];

/**
 * @param {Role} role
 * @param {string} id
 */
function create(role, id) {
  const [tag, ariaRole] = MARKUP[role];
  const element = Object.assign(document.createElement(tag), { id });
  element.dataset.role = role;
  if (ariaRole) element.setAttribute("role", ariaRole);
  // Tab is the game's, which moves its own focus.
  if (role !== "heading" && role !== "text") element.tabIndex = -1;
  return element;
}

/**
 * Changes only what differs, or a reader would say it all again.
 * @param {Element} element
 * @param {Described} described
 */
function fill(element, { role, name, value, is_on }) {
  const labelled = role === "choice" || role === "field";
  const text = labelled ? value : [name, value].filter(Boolean).join(": ");
  if (element.textContent !== text) element.textContent = text;
  setAttribute(element, "aria-label", labelled ? name : undefined);
  setAttribute(element, "aria-valuetext", role === "choice" ? value : undefined);
  setAttribute(element, "aria-checked", role === "toggle" ? String(is_on) : undefined);
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | undefined} value
 */
function setAttribute(element, name, value) {
  if (value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** @param {Mirror} mirror */
function draw({ scene, name, elements }) {
  if (scene !== shown?.scene) {
    list.replaceChildren();
    [focused, pressed] = [undefined, []];
  }
  setAttribute(list, "aria-label", name);
  elements.forEach((described, index) => {
    let element = list.children[index];
    if (element?.getAttribute("data-role") !== described.role) {
      const fresh = create(described.role, `mirror-${scene}-${index}`);
      if (element) element.replaceWith(fresh);
      else list.append(fresh);
      element = fresh;
    }
    fill(element, described);
  });
  [...list.children].slice(elements.length).forEach((element) => element.remove());
}

/**
 * The keyboard stays with the canvas, which points at the focused element, until a reader takes it to one.
 * @param {Mirror} mirror
 * @param {boolean} hadFocus
 */
function moveFocus({ focus }, hadFocus) {
  const element = focus === null ? undefined : list.children[focus];
  setAttribute(canvas, "aria-activedescendant", element?.id);
  if (hadFocus && (element || !list.contains(document.activeElement))) {
    (element instanceof HTMLElement ? element : canvas).focus({ preventScroll: true });
  }
}

/** @param {Event} event */
function indexOf({ target }) {
  return [...list.children].findIndex((element) => element === target);
}

list.addEventListener("click", (event) => {
  // Or the page would give the focus back to the canvas.
  event.stopPropagation();
  if (indexOf(event) >= 0) pressed.push(indexOf(event));
});
// The game listens to its canvas alone, so it is told of what happens here.
list.addEventListener("focusin", (event) => {
  if (indexOf(event) !== shown?.focus) focused = indexOf(event);
  canvas.dispatchEvent(new FocusEvent("focus"));
});
list.addEventListener("focusout", ({ relatedTarget }) => {
  if (!(relatedTarget instanceof Node && list.contains(relatedTarget))) canvas.dispatchEvent(new FocusEvent("blur"));
});
for (const type of /** @type {const} */ (["keydown", "keyup"])) {
  list.addEventListener(type, (event) => {
    const presses = event.key === "Enter" || event.key === " ";
    // During play no element has the game's focus, so these press the one that has the page's.
    if (presses && shown?.focus === null) return;
    if (!canvas.dispatchEvent(new KeyboardEvent(type, event)) || presses) event.preventDefault();
  });
}

export const mirror = {
  /** @param {string} json */
  show(json) {
    /** @type {Mirror} */
    const next = JSON.parse(json);
    const [hadFocus, hasNews] = [list.contains(document.activeElement), next.news_count !== shown?.news_count];
    draw(next);
    shown = next;
    moveFocus(next, hadFocus);
    if (!hasNews) return;
    // New elements, so that the same words are read again.
    const lines = next.news.split("\n").map((line) => Object.assign(document.createElement("p"), { textContent: line }));
    news.replaceChildren(...lines);
  },
  takeFocused() {
    const index = focused;
    focused = undefined;
    return index;
  },
  takePressed: () => pressed.shift(),
};
