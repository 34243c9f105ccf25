// Paints the table that Python is going to open, with its title.

import { linkFields, namesAGame } from "./link.js";
import { paint } from "./paint.js";
import { savedGame } from "./stored.js";

const byId = (id) => document.getElementById(id);

/** `kind` is said of the deal, in each language. An unknown game is painted face down. */
export function showTable({ game = SITE.first.game, deal, table, kind }) {
  const { lang } = document.documentElement;
  const id = String(game).toLowerCase();
  const [plain] = id.split(":"); // house rules follow
  const isKnown = Object.hasOwn(SITE.games, plain);
  const number = /^\d{1,20}$/.test(deal) ? deal : "";
  paint(isKnown ? plain : SITE.first.game, isKnown ? String(table) : "");
  Object.assign(byId("board").dataset, { game: isKnown ? id : "", deal: number });
  byId("game-name").textContent = isKnown ? SITE.games[plain].names[lang] : "…";
  byId("deal-number").textContent = number || "…";
  byId("deal-kind").textContent = kind?.[lang] ?? "";
}

export function showFirstTable() {
  const linked = namesAGame() && { ...Object.fromEntries(linkFields()), kind: null };
  showTable(savedGame() ?? (linked || SITE.first));
}
