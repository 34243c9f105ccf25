// The keys of the address, read as loosely as Python reads them: after # or ?, with &amp; for &,
// or escaped once. Python's reader decides what opens; this one only chooses what to paint.

const PARTS = ["search", "hash"];
const GAME_KEYS = ["game", "deal", "board", "moves", "carry", "day", "puzzle"];

function fieldsOf(part) {
  let text = location[part].replace(/^[#?/!]+/, "");
  if (!text.includes("=")) text = new URLSearchParams(`text=${text}`).get("text");
  const pairs = [...new URLSearchParams(text.replace(/(&|%26)amp(;|%3B)/gi, "&"))];
  const tidied = pairs.map(([key, value]) => [key.toLowerCase(), value.trim()]);
  return new Map(tidied.filter(([, value]) => value));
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
