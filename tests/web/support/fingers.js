// Real touch events, sent through the DevTools protocol. Positions are in CSS pixels.

const SWIPE_LENGTH = 48;
const BAR_BUTTONS = ["Thread", "Walk", "Map", "Pause"];
const BAR_HEIGHT = 44;

/** Where the controls are on a 360x640 screen. */
const MENU_CONTROLS = {
  "Choose a maze": { x: 100, y: 288 },
  Seed: { x: 180, y: 414 },
  Play: { x: 180, y: 506 },
  Print: { x: 260, y: 434 },
  Title: { x: 240, y: 462 },
  "Save the PDF": { x: 180, y: 508 },
  Throw: { x: 137, y: 568 },
  Explore: { x: 320, y: 568 },
  Search: { x: 105, y: 22 },
  Edit: { x: 180, y: 22 },
  End: { x: 255, y: 570 },
  Blank: { x: 160, y: 617 },
  "First answer": { x: 70, y: 617 },
  Next: { x: 305, y: 617 },
};

export async function fingersOn(game) {
  const devtools = await game.page.context().newCDPSession(game.page);

  /** Each argument lists where the fingers are at one moment. */
  async function gesture(first, ...rest) {
    const send = (type, points) =>
      devtools.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
    await send("touchStart", first);
    for (const points of rest) await send("touchMove", points);
    await send("touchEnd", []);
  }

  function fromCentre(dx, dy) {
    const { width, height } = game.page.viewportSize();
    return { x: width / 2 + dx, y: height / 2 + dy };
  }

  async function tap(point) {
    // This sends both events at once. At a low frame rate, `gesture` would make a long press.
    await game.page.touchscreen.tap(point.x, point.y);
    await game.frames();
  }

  return {
    swipe: ({ dx, dy }) => gesture([fromCentre(0, 0)], [fromCentre(dx * SWIPE_LENGTH, dy * SWIPE_LENGTH)]),
    spread: () => gesture(...[40, 60, 90, 130].map((reach) => [fromCentre(-reach, 0), fromCentre(reach, 0)])),
    tap,
    drag: (...points) => gesture(...points.map((point) => [point])),
    tapMenu: (name) => tap(MENU_CONTROLS[name]),
    tapBar(name) {
      const { width, height } = game.page.viewportSize();
      return tap({ x: ((BAR_BUTTONS.indexOf(name) + 0.5) * width) / BAR_BUTTONS.length, y: height - BAR_HEIGHT / 2 });
    },
  };
}
