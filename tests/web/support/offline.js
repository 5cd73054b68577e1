// Waits until a site can be played with no server.

import { readdirSync } from "node:fs";
import { until } from "./until.js";

const LATER_FILES = ["sounds", "music"].flatMap((folder) =>
  readdirSync(new URL(`../../../assets/${folder}`, import.meta.url)).map((file) => `${folder}/${file}`),
);

export const workerIsActive = (page) =>
  until("the service worker", () =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistration())?.active?.state === "activated"),
  );

/** The sounds and the music come after the game has started. */
export const soundsAreKept = (page) =>
  until("the sounds to be kept", () =>
    page.evaluate(async (files) => {
      const { folder } = JSON.parse(document.getElementById("release").textContent);
      return (await Promise.all(files.map((file) => caches.match(`${folder}/later/${file}`)))).every(Boolean);
    }, LATER_FILES),
  );
