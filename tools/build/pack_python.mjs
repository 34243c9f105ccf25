// Runs pack_python.py in Pyodide: node pack_python.mjs ROOT OUT

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import pyscript from "../../node_modules/@pyscript/core/src/stdlib/pyscript.js";

const [root, out] = process.argv.slice(2);
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
python.mountNodeFS("/root-folder", root);
python.mountNodeFS("/out-folder", out);
python.runPython(readFileSync(new URL("pack_python.py", import.meta.url), "utf8"));
python.globals.get("pack")("/root-folder", "/out-folder", python.toPy(pyscript.pyscript));
