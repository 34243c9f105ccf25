// Puts the language and the settings on the page, where the style sheets read them.

import { linkFields } from "./link.js";

const root = document.documentElement;
const phrases = findPhrases();

/** The page's own English, as text nodes and attributes, each with its Russian. */
function findPhrases() {
  const nodes = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (walker.currentNode.parentElement.translate !== false) nodes.push(walker.currentNode);
  }
  for (const name of ["aria-label", "title", "placeholder"]) {
    for (const owner of root.querySelectorAll(`[${name}]`)) nodes.push(owner.attributes[name]);
  }
  return nodes
    .map((node) => ({ node, en: node.nodeValue, ru: SITE.russian[node.nodeValue.trim()] }))
    .filter(({ ru }) => ru);
}

function chooseLanguage(setting) {
  const wishes = [linkFields().get("lang") ?? "", setting, ...navigator.languages];
  const codes = wishes.map((wish) => wish.toLowerCase().split(/[-_]/)[0]);
  return codes.find((code) => code === "ru" || code === "en") ?? "en";
}

/** `read` gives a setting's stored value; anything unknown means the default. */
export function applySettings(read) {
  const chosen = {};
  for (const [name, values] of Object.entries(SITE.settings)) {
    const value = read(name);
    chosen[name] = values.includes(value) ? value : values[0];
  }
  const language = chooseLanguage(chosen.language);
  if (chosen.indices === "auto") chosen.indices = language === "ru" ? "russian" : "latin";
  Object.assign(root.dataset, chosen);
  if (root.lang !== language) {
    root.lang = language;
    for (const phrase of phrases) phrase.node.nodeValue = phrase[language];
  }
  // Asked for now, it would have the page laid out before its cards are in place.
  requestAnimationFrame(() => {
    const chrome = getComputedStyle(root).getPropertyValue("--chrome");
    document.querySelector("meta[name=theme-color]").content = chrome;
  });
}
