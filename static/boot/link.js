// The keys after the address's #, read as loosely as Python reads them.

export function linkFields() {
  const pairs = [...new URLSearchParams(location.hash.slice(1))];
  const tidied = pairs.map(([key, value]) => [key.toLowerCase(), value.trim()]);
  return new Map(tidied.filter(([, value]) => value));
}

export const isEmbed = linkFields().get("embed") === "1";

export const namesAGame = () => ["game", "deal", "moves"].some((key) => linkFields().has(key));

export function dropFromLink(...keys) {
  const fields = linkFields();
  if (!keys.filter((key) => fields.delete(key)).length) return;
  const url = new URL(location);
  url.hash = new URLSearchParams([...fields]).toString();
  history.replaceState(null, "", url);
}

export function openTab(url) {
  // A sandboxed frame has no origin, and would only be scolded for trying.
  if (origin !== "null" && open(url, "_blank")) return;
  const field = document.getElementById("tab-link");
  field.value = url;
  document.getElementById("tab").showModal();
  field.select();
}
