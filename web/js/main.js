// Gives the game its `clewPage`, then downloads and starts it.

import { askText, takeText } from "./ask-text.js";
import { audio } from "./audio.js";
import { fitCanvas } from "./canvas-size.js";
import { hideCover, showFailure, showProgress } from "./cover.js";
import { download } from "./download.js";
import { files } from "./files.js";
import { awaitGestures, setFullScreen } from "./gesture.js";
import { captureInput, focusGame } from "./input.js";
import { laterFiles } from "./later.js";
import { bookmark, currentLink, query, setQuery } from "./link.js";
import { mirror } from "./mirror.js";
import { storeForOffline, storeOneMore } from "./offline.js";
import { withGesture } from "./relay.js";
import { share } from "./share.js";
import { onLeaving, storage } from "./storage.js";
import { largestWebGl2Side } from "./webgl.js";
import { locale, setLanguage } from "./words.js";

const release = JSON.parse(document.getElementById("release").textContent);
const canvas = document.getElementById("clew");

// Only Chromium tells this, and not in a frame. It answers long before the game has arrived.
let keyboardLayout;
navigator.keyboard?.getLayoutMap?.().then((layout) => (keyboardLayout = layout), () => {});

function fail(message) {
  showFailure("page-crashed", message);
}

globalThis.clewPage = {
  address: currentLink,
  query,
  setQuery,
  bookmark,
  onLeaving,
  ready() {
    hideCover();
    focusGame();
  },
  fail,
  share: withGesture(share),
  askText: withGesture(askText),
  takeText,
  locale,
  setLanguage,
  storage,
  files,
  audio,
  mirror,
  later: laterFiles(release.folder, (url, response) => storeOneMore(release, url, response).catch(() => {})),
  setFullScreen: withGesture(setFullScreen),
  canFillScreen: () => Boolean(document.fullscreenEnabled),
  keyAt: (place) => keyboardLayout?.get(place),
  isFullScreen: () => Boolean(document.fullscreenElement),
  prefersTouch: () => matchMedia("(pointer: coarse)").matches,
};

function watchForCrashes() {
  canvas.addEventListener("webglcontextlost", () => {
    showFailure("page-graphics-lost");
  });
  // Running out of memory traps without calling the panic hook.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError) fail(String(error));
  });
}

async function start() {
  const largestSide = largestWebGl2Side();
  if (!largestSide || !globalThis.WebAssembly) {
    showFailure(largestSide ? "page-needs-webassembly" : "page-needs-webgl");
    return;
  }
  fitCanvas(largestSide);
  captureInput();
  awaitGestures();
  watchForCrashes();

  let bindings, wasm, compiling;
  try {
    [bindings, { wasm, compiling }] = await Promise.all([
      import("../clew.js"),
      download(release.wasm, release.wasmBytes, "application/wasm", showProgress),
    ]);
  } catch (error) {
    showFailure("page-not-downloaded", String(error));
    return;
  }

  if (release.offline) {
    // Private windows, sandboxed frames and full disks refuse, and the game plays all the same.
    storeForOffline(release, wasm).catch((error) => console.info(`Clew will not work offline: ${error}`));
  }
  // This runs `main`, which returns once Bevy has handed its loop to the browser.
  await bindings.default({ module_or_path: await compiling });
}

start().catch((error) => fail(String(error)));
