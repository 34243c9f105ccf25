// Finds the saved game that Python is going to open, so that it can be painted first.
// Nothing here is needed to keep a game: losing it costs one repaint.

import { isEmbed, namesAGame } from "./link.js";

const PREFIX = "forty-thieves:";

// Storage may be denied or full, and a value may be damaged. Python reports those.
function quietly(attempt) {
  try {
    return attempt();
  } catch {
    return null;
  }
}

export const stored = (key) => quietly(() => localStorage.getItem(PREFIX + key));

export const tabGame = () =>
  (!isEmbed && quietly(() => sessionStorage.getItem(`${PREFIX}tab`))) || "";

function linkAlias() {
  const link = location.search + location.hash;
  let sum = 0;
  for (const letter of link) sum = (sum * 31 + letter.codePointAt(0)) >>> 0;
  return isEmbed || namesAGame() ? `painted:${link.length}-${sum}` : null;
}

export function savedGame() {
  const alias = linkAlias();
  const keys = alias ? [stored(alias)] : [tabGame(), stored("current")].map((id) => `game:${id}`);
  return keys.map((key) => quietly(() => JSON.parse(stored(key)))).find((save) => save?.table);
}

/** Writes a value, or removes it with null. */
export function store(key, text) {
  quietly(() => localStorage[text === null ? "removeItem" : "setItem"](PREFIX + key, text));
}

/** Whether no stored game fails a test. A damaged one is given as null. */
export function everySave(test) {
  const keys = quietly(() => Object.keys(localStorage)) ?? [];
  const read = (key) => quietly(() => JSON.parse(localStorage.getItem(key)));
  return keys.every((key) => !key.startsWith(`${PREFIX}game:`) || test(read(key)));
}

export function remember(id, key) {
  const alias = linkAlias();
  if (alias) store(alias, key);
  if (!isEmbed) quietly(() => sessionStorage.setItem(`${PREFIX}tab`, id));
}

/** Our own items as JSON. The values of other sites on this origin are never read. */
export function itemsUnder(storage, prefix) {
  const keys = Object.keys(storage).filter((key) => key.startsWith(prefix));
  return JSON.stringify(keys.map((key) => [key, storage.getItem(key) ?? ""]));
}
