// Pyodide for the page and the worker. The interpreter and its trimmed standard library have
// separate paths, so that a release which imports one more module keeps the cached interpreter.

const address = (path) => new URL(`../../${path}`, import.meta.url).href;
const pyodide = await import(address(`${SITE.pyodide}/pyodide.mjs`));

export const { version } = pyodide;

export const loadPyodide = (options) =>
  pyodide.loadPyodide({
    ...options,
    indexURL: address(`${SITE.pyodide}/`),
    stdLibURL: address(SITE.stdlib),
    lockFileContents: SITE.lock,
  });
