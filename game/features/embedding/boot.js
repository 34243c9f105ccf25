// An embed shows its question, and loads Python only when the reader presses Play.

import { addressWithout, isEmbed, linkFields } from "../../../static/boot/link.js";

const root = document.documentElement;
const byId = (id) => document.getElementById(id);

function showCaption() {
  const fields = linkFields();
  const has = (...keys) => keys.some((key) => fields.has(key));
  if (has("caption")) byId("question").textContent = fields.get("caption");
  byId("question").hidden = !has("caption") && fields.get("at") === "0";
  byId("tour").hidden = !byId("question").hidden;
  // A whole game or a fresh deal needs all the buttons. A single position needs few.
  root.toggleAttribute("data-question", has("moves", "board") && !has("at", "notes"));
}

function openTab(url) {
  // A sandboxed frame has no origin, and would only be scolded for trying.
  if (origin !== "null" && open(url, "_blank")) return;
  const field = byId("tab-link");
  field.value = url;
  byId("tab").showModal();
  field.select();
}

export default function waitForPlay(early) {
  if (!isEmbed) return;
  early.isWaiting = true;
  root.dataset.embed = "waiting";
  showCaption();
  window.fortyThievesBoot.openTab = openTab; // for browser.py
  early.actions.close = () => byId("tab").close();
  early.actions.tab = () => openTab(addressWithout("embed"));
  early.actions.play = () => {
    root.dataset.embed = "playing";
    early.start();
  };
  const beckon = ({ target }) => {
    if (!early.isWaiting || target.closest("dialog, #more, [data-action=play]")) return;
    document.querySelector("[data-action=play]").animate({ scale: [1, 1.15, 1] }, 300);
  };
  addEventListener("click", beckon, { signal: early.signal });
}
