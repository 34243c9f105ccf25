// Lets a newcomer make the tutorial's moves while Python loads. tools/build/tutorial.py gives each
// step's table, card and words, and commands.py takes over.

import { fill } from "../../../static/boot/fill.js";
import { showTable } from "../../../static/boot/first-table.js";
import { isEmbed, linkFields, namesADeal } from "../../../static/boot/link.js";
import { paint } from "../../../static/boot/paint.js";
import { everySave, savedGame, store, stored } from "../../../static/boot/stored.js";

const MADE = "guided-early"; // a game's id and the steps made in it, kept until Python plays them
const MISS_MS = 2000;
// As in game/web/input/pointer.py and game/page/input/presses.py.
const TAP_PIXELS = 16;
const REPEAT_MS = 330;
const REPEAT_PIXELS = 20;

const find = (selector) => document.querySelector(selector);
const apart = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
const listening = new AbortController();
let game;
let steps = [];
let made = 0;
let isSkipped = stored("setting:welcome") === "hidden";
let lastTap = null;
let missTimer;
let unlight = () => {};

const step = () => steps[made];

const litCard = () => find("[data-prompt]");

function say(words) {
  const { contents, spoken } = words[document.documentElement.lang];
  clearTimeout(missTimer);
  find("#almost-ready").hidden = true;
  fill(JSON.stringify(contents));
  // A screen reader passes over what a live region holds as the page loads.
  setTimeout(() => find("#announcer").replaceChildren(spoken));
}

/** Anything but the lit card must wait for Python. With none left, the download's progress shows. */
function miss() {
  if (litCard()) {
    say(SITE.tutorial.miss);
    missTimer = setTimeout(() => say(step().words), MISS_MS);
  } else {
    find("#notice").hidden = true;
    find("#almost-ready").hidden = !find("#failure").hidden;
  }
}

function show() {
  const { card, place, words } = step();
  const { name } = words[document.documentElement.lang];
  say(words);
  if (!card) return;
  const [lit, target] = [find(card), find(place)];
  const marks = { "data-prompt": "", role: "button", tabindex: 0, "aria-label": name };
  for (const [attribute, value] of Object.entries(marks)) lit.setAttribute(attribute, value);
  target.setAttribute("data-prompt-place", "");
  unlight = () => {
    for (const attribute in marks) lit.removeAttribute(attribute);
    target.removeAttribute("data-prompt-place");
  };
}

function glide(card, from) {
  if (!card || matchMedia("(prefers-reduced-motion)").matches) return;
  const to = card.getBoundingClientRect();
  const transform = [`translate(${from.x - to.x}px, ${from.y - to.y}px)`, "none"];
  card.animate({ transform, zIndex: [400, 400] }, { duration: 200, easing: "ease-out" });
}

function play(from) {
  const { landed } = step();
  unlight();
  made++;
  store(MADE, `${game} ${made}`);
  paint(game, step().table);
  glide(find(landed), from);
  show();
}

function playByKey() {
  play(litCard().getBoundingClientRect());
  litCard()?.focus({ focusVisible: true });
}

function isOver(card, zone) {
  const own = card.getBoundingClientRect();
  return [...document.querySelectorAll(zone)].some((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return own.right > left && own.left < right && own.bottom > top && own.top < bottom;
  });
}

/** A touch outlasts the boot script if Python starts in the middle of it. */
function follow(down) {
  const card = down.target;
  const { zone } = step(); // the stock has none: it is not dragged, and any release turns it
  card.setPointerCapture(down.pointerId);
  card.onpointermove = ({ clientX, clientY }) => {
    if (!zone) return;
    card.dataset.dragged = "";
    card.style.transform = `translate(${clientX - down.clientX}px, ${clientY - down.clientY}px)`;
  };
  card.onpointerup = card.onpointercancel = (event) => {
    const isTap = apart(event, down) <= TAP_PIXELS;
    const isHit = event.type === "pointerup" && (!zone || isTap || isOver(card, zone));
    const from = card.getBoundingClientRect();
    card.onpointermove = card.onpointerup = card.onpointercancel = null;
    card.style.transform = "";
    delete card.dataset.dragged;
    lastTap = isTap ? event : null;
    if (listening.signal.aborted) {
      if (isHit) litCard()?.click(); // Python plays it, as it does for a screen reader
    } else if (isHit) {
      play(from);
    } else {
      glide(card, from);
      miss();
    }
  };
}

function listen() {
  const on = (type, handler) => addEventListener(type, handler, { signal: listening.signal });
  on("pointerdown", (event) => {
    const isQuick = lastTap && event.timeStamp - lastTap.timeStamp < REPEAT_MS;
    if (!event.isPrimary || (isQuick && apart(event, lastTap) < REPEAT_PIXELS)) return;
    if (event.target === litCard() && !event.button) follow(event);
    else if (event.target.closest("#table")) miss();
  });
  on("click", ({ target, detail }) => {
    // A screen reader clicks with no pointer.
    if (target === litCard() && !detail) playByKey();
    else if (target.closest("button") && !target.closest("#bar")) miss();
  });
  on("keydown", (event) => {
    if (![" ", "Enter"].includes(event.key) || event.target.closest("button")) return;
    event.preventDefault();
    if (!litCard()) miss();
    else if (!event.repeat) playByKey();
  });
}

function stop() {
  listening.abort();
  clearTimeout(missTimer);
  unlight();
}

function skip() {
  isSkipped = true;
  store("setting:welcome", "hidden");
  stop();
  find("#notice").hidden = true;
}

/** A newcomer has at most looked at first deals. */
function isOnlyLookedAt(save) {
  const isFirst = save && SITE.tutorial.games[save.game]?.deal === save.deal;
  return isFirst && save.origin === "dealt" && !save.touched && !save.counted;
}

export default async function guideNewcomer(early) {
  if (isEmbed || namesADeal() || !everySave(isOnlyLookedAt)) return;
  const [begun, count] = stored(MADE)?.split(" ") ?? [];
  const named = linkFields().get("game") ?? begun ?? savedGame()?.game ?? SITE.first.game;
  [game] = named.toLowerCase().split(":"); // house rules follow
  const isPlain = game === named.toLowerCase();
  made = isPlain && game === begun ? Number(count) || 0 : 0;
  early.actions["skip-tutorial"] = early.actions["close-message"] = skip;
  early.handOver = () => {
    stop();
    store(MADE, null);
    return [isSkipped ? "skip-tutorial" : "continue-tutorial", `${game} ${made}`];
  };
  // Only Python reads a game's name, or has the words for house rules.
  if (!Object.hasOwn(SITE.tutorial.games, game)) return;
  const first = SITE.tutorial.games[game];
  showTable({ ...first, game: named, kind: SITE.first.kind });
  if (!isPlain) return;
  steps = Array.isArray(first.steps) ? first.steps : await (await fetch(first.steps)).json();
  if (listening.signal.aborted) return;
  made = Math.min(made, steps.length - 1);
  if (made) paint(game, step().table);
  if (isSkipped) return;
  show();
  listen();
}
