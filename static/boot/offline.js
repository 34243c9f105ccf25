// The page's side of the service worker.

const ANSWER_MS = 2000;

// There is none on plain HTTP, and asking for it throws where storage is denied.
const attempt = (use) => Promise.resolve().then(() => use(navigator.serviceWorker));

/** Moves to a downloaded release before the game starts. True if the page is reloading for it. */
export function takeUpdate() {
  return attempt(async (workers) => {
    const waiting = workers.controller && (await workers.getRegistration()).waiting;
    if (!waiting) return false;
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve) => {
      workers.addEventListener("controllerchange", () => location.reload());
      port1.onmessage = ({ data }) => resolve(data);
      setTimeout(resolve, ANSWER_MS, false);
      waiting.postMessage("take over", [port2]);
    });
  }).catch(() => false);
}

export function keepForOffline() {
  attempt(async (workers) => {
    const registration = await workers.register("service-worker.js");
    const announce = () => {
      if (registration.active) document.documentElement.dataset.offline = "ready";
    };
    workers.addEventListener("controllerchange", announce);
    announce();
  }).catch(() => {}); // the game plays on, and makes no promise about offline
}
