// Owns the time before Python: paints the table, then loads the runtime behind it.

import { fill, readFields, writeFields } from "./fill.js";
import { showFirstTable } from "./first-table.js";
import { dropFromLink, isEmbed, namesAGame } from "./link.js";
import { applySettings, pageAddress } from "./looks.js";
import { watchMessages } from "./messages.js";
import { freshPage, isKeptOffline, keepForOffline, version } from "./offline.js";
import { onDemand, runtimeStarted, startRuntime, startWorker } from "./runtime.js";
import { playSound } from "./sound.js";
import { itemsUnder, remember, stored, tabGame } from "./stored.js";

const root = document.documentElement;
const byId = (id) => document.getElementById(id);
const beforePython = new AbortController();
const manifest = Object.assign(document.createElement("link"), { rel: "manifest" });
let isStarted = false;
let hasFailed = false;

/** What each feature's boot.js is given, and may change. */
const early = {
  signal: beforePython.signal,
  actions: { retry }, // the buttons that work before Python
  handOver: () => [], // gives the action and value with which Python carries on
  isWaiting: false, // for a feature to call `start`
  start,
};

function showProgress(share) {
  byId("loading").value = share;
  byId("percent").textContent = `${Math.round(share * 100)}%`;
  if (!hasFailed) showFailure(false); // the download had only stalled
}

function showFailure(isShown) {
  if (beforePython.signal.aborted || byId("failure").hidden !== isShown) return;
  byId("board").dataset.state = isShown ? "error" : "loading";
  byId("almost-ready").hidden = true;
  byId("failure").hidden = !isShown;
}

async function fail() {
  if (beforePython.signal.aborted || hasFailed) return;
  hasFailed = true;
  showFailure(true);
  // A release that came out meanwhile has taken this one's files away.
  const release = (await freshPage())?.match(/id="version"[^>]*>([\w.+]+)</)?.[1];
  if (release && release !== version) location.reload();
}

/** With no connection, a reload would swap the cards for the browser's error page. */
async function retry() {
  if (await freshPage()) location.reload();
  else byId("failure").animate({ opacity: [1, 0.2, 1] }, 400);
}

function start() {
  if (isStarted) return;
  [isStarted, early.isWaiting] = [true, false];
  startRuntime(showProgress, () => showFailure(true), fail).catch(fail);
}

function answerEarlyInput({ target }) {
  const isSilent = byId("failure").hidden && byId("notice").hidden && !early.isWaiting;
  if (isSilent && !target.closest("dialog, [data-early]")) byId("almost-ready").hidden = false;
}

function listenBeforePython() {
  const options = { signal: beforePython.signal };
  const act = ({ target }) => early.actions[target.closest("[data-action]")?.dataset.action]?.();
  addEventListener("click", act, options);
  for (const type of ["pointerdown", "keydown", "click"]) {
    addEventListener(type, answerEarlyInput, options);
  }
  addEventListener("unhandledrejection", fail, options);
  addEventListener("hashchange", () => location.reload(), options);
}

/** A phone's share sheet would send the canonical address, which names no game. */
function dropCanonicalAddress() {
  if (namesAGame()) document.querySelector("link[rel=canonical]")?.remove();
}

/** The app is installed in the language that is shown. */
function restyle(read) {
  applySettings(read);
  manifest.href = `${pageAddress()}manifest.webmanifest`;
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
  applySettings: restyle,
  dropFromLink,
  figurePath: (court) => `${SITE.figures}/${court}.svg`,
  fill,
  handOver: () => early.handOver(),
  itemsUnder,
  pageAddress,
  playSound,
  qrCode: async (text) => (await onDemand("qr")).qrCode(text),
  readFields,
  ready,
  remember,
  startWorker,
  tabGame,
  writeFields,
};

function afterFirstPaint() {
  root.dataset.courts = "";
  if (!isEmbed) document.head.append(manifest);
  if (!early.isWaiting) start();
}

/** `features` are the functions that the features' boot.js files export. */
export function boot(features) {
  if (root.dataset.browser !== "fit") return;
  if (!isEmbed && isKeptOffline()) start();
  restyle((name) => stored(`setting:${name}`));
  showFirstTable();
  for (const begin of features) begin(early);
  showProgress(0);
  if (isStarted) root.dataset.courts = ""; // they are stored too, and later would restyle every card
  listenBeforePython();
  watchMessages();
  dropCanonicalAddress();
  addEventListener("hashchange", dropCanonicalAddress);
  root.dataset.booted = "";
  // The cards come first. A hidden tab paints nothing, so it does not wait for them.
  new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
    if (document.hidden) resolve();
  }).then(afterFirstPaint);
}
