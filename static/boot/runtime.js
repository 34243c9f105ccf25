// Downloads and starts PyScript, with real progress and a watchdog.

import { isKeptOffline } from "./offline.js";
import { loadDialogPhrases } from "./phrases.js";

const PATIENCE_MS = 30_000;
const DOWNLOAD_SHARE = 0.9; // the rest is Python starting

let watchdog;
const stockFetch = fetch;
const absolute = (path) => new URL(path, document.baseURI).href;

function addToHead(tag, properties) {
  return document.head.appendChild(Object.assign(document.createElement(tag), properties));
}

/** PyScript waits for IndexedDB, for ever where storage is denied. We keep nothing in it. */
function standInForDatabases() {
  const succeed = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (name, ...rest) {
    return name.startsWith("IDBMap/") ? succeed(database) : open.call(this, name, ...rest);
  };
}

/** Starts the big downloads at once, and hands them to whoever asks. */
function download(onProgress, onFailure) {
  const total = Object.values(SITE.downloads).reduce((sum, size) => sum + size);
  let received = 0;
  async function count(response) {
    if (!response.ok) throw new Error(`${response.status} for ${response.url}`);
    // From the offline copy it all comes at once, and reading a second copy would delay the start.
    if (isKeptOffline()) return;
    const reader = response.clone().body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      onProgress((DOWNLOAD_SHARE * received) / total);
    }
  }
  const responses = new Map();
  for (const path of Object.keys(SITE.downloads)) {
    const response = stockFetch(path);
    response.then(count).catch(onFailure);
    responses.set(absolute(path), response);
  }
  window.fetch = (url, options) => responses.get(absolute(url)) ?? stockFetch(url, options);
}

export async function startRuntime(onProgress, onStall, onFailure) {
  function progress(share) {
    clearTimeout(watchdog); // a missing file can hang without a word
    watchdog = setTimeout(onStall, PATIENCE_MS);
    onProgress(share);
  }
  progress(0);
  standInForDatabases();
  download(progress, onFailure);
  for (const href of SITE.modules) addToHead("link", { rel: "modulepreload", href });
  const interpreter = absolute(SITE.config.interpreter); // PyScript would ignore the page's <base>
  const python = import(interpreter).then(({ loadPyodide }) => loadPyodide());
  // No dialog can open before Python runs, and so none shows in the wrong language.
  const pyscript = loadDialogPhrases().then(() => startPyScript(interpreter, python, onFailure));
  await Promise.all([python, pyscript]);
}

async function startPyScript(interpreter, loading, onFailure) {
  const text = "from game.web.main import start; start()";
  const script = addToHead("script", { type: "py", text });
  script.setAttribute("config", JSON.stringify({ ...SITE.config, interpreter }));
  // PyScript would load its plugins for MicroPython too, though no script is of that kind.
  addToHead("mpy-config", { textContent: JSON.stringify({ plugins: SITE.config.plugins }) });
  script.addEventListener("py:done", onFailure); // of no effect if the game has started
  const { hooks, stdlib } = await import(absolute(SITE.pyscript));
  hooks.worker.onBeforeRunAsync.clear(); // it would need 'unsafe-eval'
  // PyScript begins by writing out its Python package as source. game.zip has it compiled.
  const python = await loading;
  const run = python.runPythonAsync;
  python.runPythonAsync = async (code) => (code.trim() === stdlib.trim() ? undefined : run(code));
}

export function runtimeStarted() {
  clearTimeout(watchdog);
  window.fetch = stockFetch;
}

/** One of the modules that most visits never need. */
export const onDemand = (name) => import(absolute(SITE.onDemand[name]));

export function startWorker() {
  const url = absolute(SITE.worker);
  // A sandboxed frame has no origin, so only a data: address can start its worker.
  const script = `data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(url)}`)}`;
  const name = String(navigator.maxTouchPoints); // see worker.js
  return new Worker(origin === "null" ? script : url, { type: "module", name });
}
