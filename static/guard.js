// Runs first, in any browser, so it keeps to the JavaScript of 2009. One that cannot run the game
// is told so before anything is downloaded.

var root = document.documentElement;

function canPlay() {
  try {
    return (
      "registerProperty" in CSS &&
      "Exception" in WebAssembly &&
      // Chrome before 118 may round the layout's numbers. This value came with 118.
      CSS.supports("float", "inline-start") &&
      CSS.supports("rotate", "atan2(1px, 1px)") &&
      CSS.supports("color", "color-mix(in srgb, red, blue)") &&
      CSS.supports("selector(:has(a))") &&
      CSS.supports("container-type", "size")
    );
  } catch (_missing) {
    return false;
  }
}

function explain() {
  document.body.innerHTML = SITE.tooOld;
  document.body.style.cssText =
    "display:block;padding:1em;background:#0b3325;color:#f6f1e1;font:18px/1.5 sans-serif";
}

root.setAttribute("data-browser", canPlay() ? "fit" : "old");
if (!canPlay()) document.addEventListener("DOMContentLoaded", explain);
