// Pyodide for the page and the worker. The interpreter and its trimmed standard library have
// separate paths, so that a release which imports one more module keeps the cached interpreter.

const address = (path) => new URL(`../../${path}`, import.meta.url).href;
const pyodide = await import(address(`${SITE.pyodide}/pyodide.mjs`));
let loading;

export const { version } = pyodide;

/** The boot script calls this while PyScript is still on its way, which then gets the same one. */
export function loadPyodide() {
  loading ??= pyodide.loadPyodide({
    indexURL: address(`${SITE.pyodide}/`),
    stdLibURL: address(SITE.stdlib),
    lockFileContents: SITE.lock,
    stderr: console.error,
  });
  return loading;
}
