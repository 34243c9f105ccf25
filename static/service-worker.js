// Keeps one whole release for offline play. A release is installed completely or not at all.

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

setCacheNameDetails({ prefix: "forty-thieves" });
precacheAndRoute(SITE.files, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

// A starting page asks the waiting release to take over, which is safe if no other is open.
addEventListener("message", (event) => {
  event.waitUntil(
    clients.matchAll({ includeUncontrolled: true }).then((pages) => {
      const alone = pages.filter(({ url }) => url.startsWith(registration.scope)).length <= 1;
      event.ports[0].postMessage(alone);
      if (alone) return skipWaiting();
    }),
  );
});
