// Keeps one whole version of the site for playing offline. Each version's files are in a folder of their own that only
// its index.html names, so old and new cannot mix. scripts/site fills in the version and the files.

const version = "@VERSION@";
const files = "@FILES@".split(" ");
/** Languages and their type are kept only once the page has fetched them. */
const extras = "@EXTRAS@".split(" ");
/** How long a page waits for the host before it starts from what is kept, in milliseconds. */
const patience = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites, and other copies of Clew, may share the origin. */
const family = `clew ${scope} `;
const cacheName = family + version;

async function keepAll() {
  const page = await fetch("index.html", { cache: "no-cache" });
  const text = await page.text();
  if (!text.includes(version)) throw new Error("the host has another version by now");
  const cache = await caches.open(cacheName);
  await cache.addAll(files);
  // Made afresh, since a host may have redirected, and a redirected answer cannot serve as a page.
  await cache.put(scope, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** This runs only when no tab of an older version is left. */
async function dropOlder() {
  for (const name of await caches.keys()) {
    if (name.startsWith(family) && name !== cacheName) await caches.delete(name);
  }
  await worker.clients.claim();
}

/** The host's page if it answers in time, so that an update shows at the next visit. @param {Request} request */
async function latestPage(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  /** @type {Promise<undefined>} */
  const late = new Promise((resolve) => setTimeout(resolve, patience));
  const answer = await Promise.race([fresh.catch(() => undefined), late]);
  if (answer && answer.status < 400) return answer;
  return (await caches.match(scope, { cacheName })) ?? fresh;
}

/** @param {Request} request */
async function keptFile(request) {
  return (await caches.match(request, { cacheName, ignoreVary: true })) ?? fetch(request);
}

/** @param {string} address */
async function keepExtra(address) {
  if (!extras.includes(address.slice(scope.length))) return;
  const cache = await caches.open(cacheName);
  if (!(await cache.match(address, { ignoreVary: true }))) await cache.add(address);
}

worker.addEventListener("message", (event) => event.waitUntil(keepExtra(String(event.data))));
worker.addEventListener("install", (event) => event.waitUntil(keepAll()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOlder()));
worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (address === scope || address === `${scope}index.html`) event.respondWith(latestPage(event.request));
  else if ([...files, ...extras].includes(address.slice(scope.length))) event.respondWith(keptFile(event.request));
});
