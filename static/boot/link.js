// The keys of the address, read as loosely as game/engine/notation/addresses.py reads them.
// That reader decides what opens; this one chooses what to paint, and which keys to drop later.

const PARTS = ["search", "hash"];
const GAME_KEYS = ["game", "deal", "board", "moves", "carry", "day", "puzzle"];
// What stands for `&` before a key: an escaped one, or the `?` of a tracker's `?utm_source=…`.
const SEPARATOR = /(&amp(%3B)?|%26(amp;)?|%23|[#?;])(?=\w+=)/gi;
const END_OF_WORD = /[^a-z\d-].*/is;

// Unlike decodeURIComponent, this never throws.
const unescaped = (text) => new URLSearchParams(`text=${text.replaceAll("&", "%26")}`).get("text");
const hasGameKey = (fields) => GAME_KEYS.some((key) => fields.has(key));

function fieldsOf(part) {
  const text = location[part].replace(/^[#?/!]+/, "");
  // A redirect percent-escapes a whole link.
  const readings = [text, unescaped(text), unescaped(unescaped(text))].map(parsed);
  const named = readings.find(hasGameKey);
  if (named) return named;
  if (part === "hash" && /^[^=]*\d[^=]*$/.test(text)) {
    // "#1234" is a deal. "#lucas/7" may be one: as an unknown game, it is painted face down.
    return new Map([/^\d+$/.test(text) ? ["deal", text] : ["game", `(${text})`]]);
  }
  return readings[0];
}

function parsed(text) {
  const fields = new Map();
  for (const [name, written] of new URLSearchParams(text.replace(SEPARATOR, "&"))) {
    const key = name.toLowerCase();
    const isWord = ["embed", "lang", "at"].includes(key);
    const value = isWord ? written.trim().replace(END_OF_WORD, "") : written.trim();
    if (value) fields.set(key, value);
  }
  return fields;
}

export const linkFields = () => new Map(PARTS.flatMap((part) => [...fieldsOf(part)]));

export const isEmbed = linkFields().get("embed") === "1";

export const namesAGame = () => hasGameKey(linkFields());

/** A link may name a solitaire alone, as Play on a page of rules does. */
export const namesADeal = () => GAME_KEYS.some((key) => key !== "game" && linkFields().has(key));

export function addressWithout(...keys) {
  const url = new URL(location);
  for (const part of PARTS) {
    const fields = fieldsOf(part);
    if (keys.filter((key) => fields.delete(key)).length) {
      url[part] = new URLSearchParams([...fields]).toString();
    }
  }
  return url.href;
}

export function dropFromLink(...keys) {
  const address = addressWithout(...keys);
  if (address !== location.href) history.replaceState(null, "", address);
}
