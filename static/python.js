// Pyodide with the game on its path, for the page and the worker. The interpreter and its trimmed
// standard library have separate addresses, so a release that imports more keeps the interpreter.

const address = (path) => new URL(`../../${path}`, import.meta.url).href;
let loading;

async function load() {
  const pyodide = await import(address(`${SITE.pyodide}/pyodide.mjs`));
  const [python, archive] = await Promise.all([
    pyodide.loadPyodide({
      indexURL: address(`${SITE.pyodide}/`),
      stdLibURL: address(SITE.stdlib),
      lockFileContents: SITE.lock,
      stderr: console.error,
    }),
    fetch(new URL("game.zip", import.meta.url).href).then((response) => response.arrayBuffer()),
  ]);
  // Python imports straight from it: unpacking would take a tenth of a start.
  python.FS.writeFile("/game.zip", new Uint8Array(archive));
  python.runPython("import sys; sys.path.insert(0, '/game.zip')");
  return python;
}

/** The boot script calls this while PyScript is still on its way, which then gets the same one. */
export function loadPyodide() {
  loading ??= load();
  return loading;
}
