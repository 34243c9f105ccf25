// Owns the time before Python: paints the table, then loads the runtime behind it.

import { dropFromLink, isEmbed, linkFields, namesAGame, openTab } from "./link.js";
import { applySettings } from "./looks.js";
import { keepForOffline } from "./offline.js";
import { paint } from "./paint.js";
import { runtimeStarted, startRuntime, startWorker } from "./runtime.js";
import { remember, savedGame, stored, tabGame } from "./stored.js";

const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const beforePython = new AbortController();

function paintFirstTable() {
  const link = linkFields();
  const linked = { game: link.get("game"), deal: link.get("deal"), table: link.get("table") };
  const shown = savedGame() ?? (namesAGame() ? linked : SITE.first);
  const named = String(shown.game).toLowerCase();
  const game = Object.hasOwn(SITE.games, named) ? named : SITE.first.game;
  const deal = /^\d{1,20}$/.test(shown.deal) ? shown.deal : "";
  if (shown === SITE.first) byId("deal-kind").textContent = shown.kind[root.lang];
  else paint(game, String(shown.table));
  Object.assign(byId("board").dataset, { game, deal });
  byId("game-name").textContent = SITE.games[game].names[root.lang];
  byId("deal-number").textContent = deal || "…";
}

function showProgress(share) {
  byId("loading").value = share;
  byId("percent").textContent = `${Math.round(share * 100)}%`;
}

function fail() {
  if (beforePython.signal.aborted) return;
  byId("board").dataset.state = "error";
  byId("almost-ready").hidden = true;
  byId("failure").hidden = false;
}

function start() {
  startRuntime(showProgress, fail).catch(fail);
}

function answerEarlyInput({ type, target }) {
  if (target.closest("dialog, [data-action=tab], [data-action=retry]")) return;
  if (root.dataset.embed === "waiting") {
    const play = document.querySelector("[data-action=play]");
    if (type === "click") play.animate({ scale: [1, 1.15, 1] }, 300);
  } else if (byId("failure").hidden) {
    byId("almost-ready").hidden = false;
  }
}

const earlyActions = {
  play() {
    root.dataset.embed = "playing";
    start();
  },
  retry: () => location.reload(),
  close: () => byId("tab").close(),
  tab: () => openTab(location.href.replace(/(?<=[#&])embed=1&?/i, "")),
};

function listenBeforePython() {
  const options = { signal: beforePython.signal };
  const act = ({ target }) => earlyActions[target.closest("[data-action]")?.dataset.action]?.();
  addEventListener("click", act, options);
  for (const type of ["pointerdown", "keydown", "click"]) {
    addEventListener(type, answerEarlyInput, options);
  }
  addEventListener("unhandledrejection", fail, options);
  addEventListener("hashchange", () => location.reload(), options);
}

function ready() {
  beforePython.abort();
  runtimeStarted();
  byId("before-python").hidden = true;
  root.dataset.ready = "";
  keepForOffline();
}

// What game/web calls. It is no public interface.
window.fortyThievesBoot = {
  applySettings,
  dropFromLink,
  openTab,
  ready,
  remember,
  startWorker,
  tabGame,
};

if (isEmbed) root.dataset.embed = "waiting";
applySettings((name) => stored(`setting:${name}`));
paintFirstTable();
showProgress(0);
listenBeforePython();
root.dataset.booted = "";

// The cards come first. A hidden tab paints nothing, so it does not wait for them.
const painted = new Promise((resolve) => {
  requestAnimationFrame(() => setTimeout(resolve));
  if (document.hidden) resolve();
});
painted.then(() => {
  root.dataset.courts = "";
  if (isEmbed) return;
  const manifest = { rel: "manifest", href: "manifest.webmanifest" };
  document.head.append(Object.assign(document.createElement("link"), manifest));
  start();
});
