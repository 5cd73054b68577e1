// Serves what js/offline.js has stored. It holds no list of files, so it is the same in every release.

const home = self.registration.scope;
const cachePrefix = `clew ${home} `;
const NETWORK_PATIENCE_MS = 4000;

self.addEventListener("install", () => self.skipWaiting());

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(home)) return;
  const path = request.url.slice(home.length).replace(/[?#].*/, "");

  if (path === "" || path === "index.html") {
    event.respondWith(newestPage(request));
  } else if (path.startsWith("release-")) {
    event.respondWith(stored(path).then((response) => response ?? fetch(request)));
  } else if (path.startsWith("icons/") || path === "manifest.webmanifest") {
    event.respondWith(fetch(request).catch(async () => (await stored(path)) ?? Response.error()));
  }
});

/** The page names its release, so asking the network first is what picks up a new one. */
async function newestPage(request) {
  const fallback = await stored("index.html");
  const fresh = fetch(request, { cache: "no-cache" });
  if (!fallback) return fresh;
  return Promise.race([
    fresh.then((response) => (response.status < 500 ? response : fallback), () => fallback),
    new Promise((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS, fallback)),
  ]);
}

async function stored(path) {
  const ours = (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
  for (const cacheName of ours.reverse()) {
    const response = await caches.match(home + path, { cacheName, ignoreVary: true });
    if (response) return response;
  }
  return undefined;
}
