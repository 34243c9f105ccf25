// The keys of the address, read as loosely as game/engine/notation/addresses.py reads them.
// That reader decides what opens; this one chooses what to paint, and which keys to drop later.

const PARTS = ["search", "hash"];
const GAME_KEYS = ["game", "deal", "board", "moves", "carry", "day", "puzzle"];
const KEY = `(${GAME_KEYS.join("|")})`;
const PLAIN_KEY = new RegExp(`&${KEY}=`, "i");
const ESCAPED_KEY = new RegExp(`%26(amp;)?${KEY}=|${KEY}%(25)?3D`, "i");
const SEPARATOR = new RegExp(
  `&(amp;|amp%3B|#0*38;|#x26;)+|(&amp|%26)(?=${KEY}=)|[#?;](?=\\w+=)`,
  "gi",
);
const END_OF_WORD = /[^a-z\d-].*/is;

const unescaped = (text) => new URLSearchParams(`text=${text.replaceAll("&", "%26")}`).get("text");

function fieldsOf(part) {
  let text = location[part].replace(/^[#?/!]+/, "");
  for (let round = 0; round < 2; round++) {
    if (ESCAPED_KEY.test(text) && !PLAIN_KEY.test(text)) text = unescaped(text);
  }
  if (part === "hash" && /^[^=]*\d[^=]*$/.test(text)) {
    // "#1234" is a deal. "#lucas/7" may be one: as an unknown game, it is painted face down.
    return new Map([/^\d+$/.test(text) ? ["deal", text] : ["game", `(${text})`]]);
  }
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

export const namesAGame = () => GAME_KEYS.some((key) => linkFields().has(key));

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

export function openTab(url) {
  // A sandboxed frame has no origin, and would only be scolded for trying.
  if (origin !== "null" && open(url, "_blank")) return;
  const field = document.getElementById("tab-link");
  field.value = url;
  document.getElementById("tab").showModal();
  field.select();
}
