// Starts Chromium.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { PATIENCE_MS } from "./until.js";

const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];

function findChromium() {
  const found = ["chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
  if (!found) throw new Error("Chromium is not on PATH; set CHROMIUM to its full path");
  return found;
}

export function launchChromium(flags = []) {
  return chromium.launch({
    executablePath: process.env.CHROMIUM || findChromium(),
    args: [...SOFTWARE_WEBGL, "--disable-quic", ...flags],
    timeout: PATIENCE_MS,
  });
}
