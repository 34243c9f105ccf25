// The page's side of the service worker.

export async function keepForOffline() {
  try {
    const workers = navigator.serviceWorker;
    const registration = await workers.register("service-worker.js");
    const announce = () => {
      if (registration.active) document.documentElement.dataset.offline = "ready";
    };
    workers.addEventListener("controllerchange", announce);
    announce();
  } catch {
    // Plain HTTP or denied storage: the game plays on, and makes no promise about offline.
  }
}
