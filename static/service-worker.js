// Keeps whole releases for offline play. A release is installed completely or not at all.
//
// No worker calls skipWaiting(): Chromium may act on it minutes later, and a request made at that
// moment can hang. Instead every release's worker serves the pages of the one last chosen, and
// any file that the shared cache holds. Old files stay until one tab is left and it runs the newest.

import { cacheNames, setCacheNameDetails } from "workbox-core";
import { PrecacheController } from "workbox-precaching";

setCacheNameDetails({ prefix: "forty-thieves" });
const { scope } = registration;
const FRONT_PAGE = `${scope}index.html`;
const isPage = (url) => url.endsWith("/index.html");
const PAGES = SITE.files.map(({ url }) => scope + url).filter(isPage);
const CHOICE_CACHE = `forty-thieves-page-${scope}`;
const precache = new PrecacheController();
precache.addToCacheList(SITE.files);

const chosenPage = (url) => caches.match(url, { cacheName: CHOICE_CACHE });

/** A file with no hash in its name may be left only in a later release's revision. */
async function cached(url) {
  const cache = await caches.open(cacheNames.precache);
  const own = await cache.match(precache.getCacheKeyForURL(url) ?? url);
  return own ?? cache.match(url, { ignoreSearch: true });
}

async function choose() {
  const cache = await caches.open(CHOICE_CACHE);
  async function replace(url) {
    const page = PAGES.includes(url) && (await cached(url));
    await (page ? cache.put(url, page) : cache.delete(url));
  }
  const earlier = (await cache.keys()).map(({ url }) => url);
  await Promise.all([...new Set([...PAGES, ...earlier])].map(replace));
}

/** Another site on this origin may have deleted the caches, so the network is the last resort. */
async function respond(request) {
  const url = request.url.split(/[?#]/)[0].replace(/\/$/, "/index.html");
  // The host would redirect a page's address that lacks its last slash.
  if (PAGES.includes(`${url}/index.html`))
    return Response.redirect(request.url.replace(url, "$&/"));
  const kept = isPage(url) ? chosenPage(url) : cached(url);
  return (await kept) ?? fetch(request);
}

const ANSWERS = {
  version: () => SITE.version,

  choose,

  /** A tab runs this release. True once all of it is stored. */
  async keep(event) {
    // Workbox fetches what is missing, and checks it, for an event of this type.
    await precache.install({ type: "install", waitUntil: (work) => event.waitUntil(work) });
    if (!(await chosenPage(FRONT_PAGE))) await choose();
    return true;
  },

  /** Deletes the files of other releases. */
  async tidy(event) {
    const tabs = await clients.matchAll({ includeUncontrolled: true });
    const isAlone = tabs.filter(({ url }) => url.startsWith(scope)).length === 1;
    if (isAlone && !registration.installing) await precache.activate(event);
  },
};

addEventListener("install", precache.install);

addEventListener("activate", (event) => event.waitUntil(choose().then(() => clients.claim())));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method === "GET" && request.url.startsWith(scope))
    event.respondWith(respond(request));
});

addEventListener("message", (event) => {
  const answer = async () => ANSWERS[event.data](event);
  const reply = (value) => event.ports[0].postMessage(value);
  event.waitUntil(answer().then(reply, () => reply(false)));
});
