// The browser offers to install the app only once, perhaps before Python runs: see browser.py.

export default function keepInstallPrompt() {
  addEventListener("beforeinstallprompt", (event) => {
    window.fortyThievesBoot.installPrompt = event;
  });
}
