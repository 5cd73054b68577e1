// A static server on loopback that behaves like GitHub Pages: a sub-path, gzip, and open CORS.

import { once } from "node:events";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gunzipSync, gzipSync } from "node:zlib";

const SUB_PATH = "/games/clew/";
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".ttf": "font/ttf",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

let built;

/** The built site, as a fresh map from each file's path to its gzipped bytes. */
export function gzippedSite() {
  const dist = process.env.CLEW_DIST;
  built ??= readdirSync(dist, { recursive: true })
    .filter((path) => statSync(join(dist, path)).isFile())
    .map((path) => [path, gzipSync(readFileSync(join(dist, path)))]);
  return new Map(built);
}

/** Serves the site until the test ends. A test may change `files`, and set `sendWasm` to spoil the download. */
export async function serveSite(t) {
  const site = {
    files: gzippedSite(),
    wasmDownloads: 0,
    scripts: [],
    sendWasm: (response, body) => response.end(body),
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };

  const server = createServer((request, response) => {
    const [pathname] = request.url.split("?");
    const path = pathname.slice(SUB_PATH.length) || "index.html";
    let body = pathname.startsWith(SUB_PATH) && site.files.get(path);
    if (!body) return response.writeHead(404).end();
    if (path === "index.html" && site.scripts.length) {
      body = gzipSync(gunzipSync(body).toString().replace("<head>", () => `<head><script>${site.scripts.join("")}</script>`));
    }

    response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    response.setHeader("Content-Encoding", "gzip");
    response.setHeader("Content-Length", body.length);
    response.setHeader("Access-Control-Allow-Origin", "*");
    // So that the browser's own cache cannot pass for the service worker.
    response.setHeader("Cache-Control", "no-store");
    if (!path.endsWith(".wasm")) return response.end(body);
    site.wasmDownloads += 1;
    return site.sendWasm(response, body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(site.stop);

  site.url = `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
  return site;
}
