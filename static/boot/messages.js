// Fits each message to its place, and opens one that is too long on request: styles/messages.css.

const NARROWEST_EM = 7; // of the words, beside their buttons
const PANEL_HEIGHT = 120; // a bar so tall is the side panel

const isTooTall = (box) => box.scrollHeight > box.clientHeight + 2;
const isTooWide = (box) => box.scrollWidth > box.clientWidth + 1;

/** Takes the first layout that shows the whole message, or else cuts it to whole lines. */
function fit(message) {
  if (!message.offsetWidth || "open" in message.dataset) return;
  const [words, choices] = [".words", ".choices"].map((part) => message.querySelector(part));
  const style = getComputedStyle(words);
  const lines = () => Math.floor((words.clientHeight + 1) / Number.parseFloat(style.lineHeight));
  const narrowest = () => NARROWEST_EM * Number.parseFloat(style.fontSize);
  const isReadable = () =>
    words.clientWidth >= narrowest() && lines() > 0 && !isTooWide(words) && !isTooWide(choices);
  const hasAllButtons = () => isReadable() && !isTooTall(choices);
  const isWhole = () => hasAllButtons() && !isTooTall(words);
  const isPanel = message.closest("#bar").clientHeight >= PANEL_HEIGHT;
  const settles = (isGood) =>
    (isPanel ? ["below"] : ["beside", "below"]).some((layout) => {
      message.dataset.layout = layout;
      return isGood();
    });

  delete message.dataset.cut;
  words.style.maxHeight = "100%";
  for (const isLarge of [true, false]) {
    message.toggleAttribute("data-large", isLarge);
    if (settles(isWhole)) return;
  }
  message.dataset.cut = "";
  if (!settles(hasAllButtons) && !settles(isReadable)) message.dataset.layout = "words";
  words.style.maxHeight = `${Math.max(1, lines()) * Number.parseFloat(style.lineHeight)}px`;
}

function setOpen(message, isOpen) {
  message.toggleAttribute("data-open", isOpen);
  message.querySelector(".more").setAttribute("aria-expanded", isOpen);
  message.querySelector(".words").style.maxHeight = "";
  fit(message);
}

export function watchMessages() {
  const messages = [...document.querySelectorAll(".message")];
  const fitAll = () => requestAnimationFrame(() => messages.forEach(fit));
  const resized = new ResizeObserver(fitAll);
  resized.observe(document.getElementById("bar"));
  document.fonts.addEventListener("loadingdone", fitAll);
  for (const message of messages) {
    const shut = () => setOpen(message, false);
    resized.observe(message);
    const rewritten = { childList: true, characterData: true, subtree: true };
    new MutationObserver(shut).observe(message, rewritten);
    message.querySelector(".more").addEventListener("click", () => {
      setOpen(message, !("open" in message.dataset));
    });
    // The keyboard may reach a button that is out of sight.
    message.querySelector(".choices").addEventListener("focusin", ({ target }) => {
      if (target.matches("[data-cut] :focus-visible")) setOpen(message, true);
    });
    // An open message lies over the table, so it shuts as soon as the player turns to anything else.
    for (const type of ["pointerdown", "focusin"]) {
      addEventListener(type, ({ target }) => {
        if ("open" in message.dataset && !message.contains(target)) shut();
      });
    }
  }
  document.getElementById("update-later").addEventListener("click", () => {
    document.getElementById("update").hidden = true;
  });
}
