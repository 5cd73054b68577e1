// Stores a release for service-worker.js to serve. The page does it because it already holds the wasm.

const home = new URL(".", location.href).href;
// Other sites, and other copies of Clew, may share this origin's caches.
const cachePrefix = `clew ${home} `;
const PAGE = "index.html";
const WORKER = "service-worker.js";

export async function storeForOffline(release, wasm) {
  const cacheName = cachePrefix + release.folder;
  if (!(await caches.match(PAGE, { cacheName }))) {
    await store(release, wasm, await caches.open(cacheName));
    const stale = (await caches.keys()).filter((name) => name.startsWith(cachePrefix) && name !== cacheName);
    await Promise.all(stale.map((name) => caches.delete(name)));
  }
  await navigator.serviceWorker.register(WORKER);
}

async function store(release, wasm, cache) {
  await cache.put(release.wasm, new Response(wasm));
  await cache.addAll(release.files.filter((file) => ![release.wasm, PAGE, WORKER].includes(file)));

  const page = await (await fetch(home, { cache: "no-cache" })).text();
  if (!page.includes(release.folder)) throw new Error("the site changed while it was loading");
  // Last, so that a stored page always has all its files.
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}
