// Keeps one whole release for offline play. A release is installed completely or not at all.
// It never calls skipWaiting(): browsers may act on that much later, and take a running game's
// files away.

import { clientsClaim, setCacheNameDetails } from "workbox-core";
import { precacheAndRoute } from "workbox-precaching";

setCacheNameDetails({ prefix: "forty-thieves" });
precacheAndRoute(SITE.files, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();
