// Paints a table from its picture (see docs/formats.md), as attributes and never as markup.

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const FOUNDATIONS = 8;
const cards = [...document.querySelectorAll(".card")];

/** Each pile's name and letters, or null if the text is not a picture of that many columns. */
function readPicture(picture, columns) {
  // Older links and saves have dots between piles, "_" for a back, and the stock's count last.
  const text = picture
    .replace(/\.\d+$/, "")
    .replaceAll(".", "1")
    .replaceAll("_", "0");
  const fields = /^[a-zA-Z01]+$/.test(text) ? text.split("1") : [];
  const inStock = cards.length - fields.join("").length;
  if (fields.length !== FOUNDATIONS + columns + 1 || inStock < 0) return null;
  fields.push("0".repeat(inStock));
  const numbered = (prefix, length) => Array.from({ length }, (_, n) => `${prefix}${n + 1}`);
  const names = [...numbered("f", FOUNDATIONS), ...numbered("", columns), "waste", "stock"];
  return names.map((name, index) => ({ name, letters: fields[index] }));
}

const placeOf = (pile) => Number(pile.match(/\d+/) ?? 1) - 1;

function makeSlot({ name, letters }) {
  const slot = document.createElement("div");
  slot.dataset.slot = name;
  slot.style.setProperty("--place", placeOf(name));
  if (name === "stock") slot.dataset.count = letters.length;
  return slot;
}

function paintCard(card, { name, letters }, index) {
  for (const attribute of card.getAttributeNames()) {
    if (attribute !== "class") card.removeAttribute(attribute);
  }
  const face = LETTERS.indexOf(letters[index]);
  if (face >= 0) card.dataset.card = "A23456789TJQK"[face % 13] + "CSHD"[Math.floor(face / 13)];
  Object.assign(card.dataset, { pile: name, index });
  card.toggleAttribute("data-buried", name === "waste" && index < letters.length - 1);
  card.style.cssText = `--place:${placeOf(name)};--i:${index}`;
  if (Number(name)) {
    card.style.setProperty("--n", letters.length);
    card.style.setProperty("--down", letters.lastIndexOf("0") + 1);
  }
}

/** Cards are used in the picture's order, so their order in the page gives nothing away. */
export function paint(game, picture) {
  const { columns, backs } = SITE.games[game];
  const piles = readPicture(picture, columns) ?? readPicture(backs, columns);
  const table = document.getElementById("table");
  table.style.setProperty("--columns", columns);
  table.style.setProperty("--buried", piles.at(-2).letters.length - 1);
  document.getElementById("slots").replaceChildren(...piles.map(makeSlot));
  const unused = cards.values();
  for (const pile of piles) {
    for (let index = 0; index < pile.letters.length; index++) {
      paintCard(unused.next().value, pile, index);
    }
  }
}
