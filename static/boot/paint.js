// Paints a table from its picture (see docs/formats.md), as attributes and never as markup.
// It lays cards as game/player/places.py does, and a test holds the two equal.

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const FOUNDATIONS = 8;
const SIX = 6;
const cards = [...document.querySelectorAll(".card")];

/** Each pile's name and letters, or null if the text is not a picture of that many columns. */
function readPicture(picture, columns) {
  const fields = /^[a-zA-Z01]+$/.test(picture) ? picture.split("1") : [];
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
  const above = letters.length - 1 - index;
  const isSquared = /^(f|stock)/.test(name);
  card.toggleAttribute("data-buried", !isSquared && above > 0 && face >= 0);
  card.toggleAttribute("data-covered", isSquared && above > 1);
  let style = `--place:${placeOf(name)}`;
  if (Number(name)) style += `;--n:${letters.length};--down:${letters.lastIndexOf("0") + 1}`;
  const depth = above - 1 - (index ? (above - 1) % SIX : 0);
  if (name === "waste" && above) style += `;--depth:${depth}`;
  card.setAttribute("style", `${style};--i:${index}`);
}

/** Cards are used in the picture's order, so their order in the page gives nothing away. */
export function paint(game, picture) {
  const { columns, backs, byColour } = SITE.games[game];
  const dealt = readPicture(backs, columns);
  const piles = readPicture(picture, columns) ?? dealt;
  const waste = piles.at(-2).letters.length;
  const longest = Math.max(...piles.slice(FOUNDATIONS, -2).map(({ letters }) => letters.length));
  const counts = `--columns:${columns};--longest:${longest};--sixes:${Math.ceil((waste - 1) / SIX)}`;
  document.getElementById("table").setAttribute("style", counts);
  const hasTurned = waste > 0 || piles.at(-1).letters.length < dealt.at(-1).letters.length;
  document.getElementById("tray").toggleAttribute("data-used", hasTurned);
  document.body.toggleAttribute("data-by-colour", byColour);
  document.getElementById("slots").replaceChildren(...piles.map(makeSlot));
  const unused = cards.values();
  for (const pile of piles) {
    for (let index = 0; index < pile.letters.length; index++) {
      paintCard(unused.next().value, pile, index);
    }
  }
}
