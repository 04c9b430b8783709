// Run packing.py in the Pyodide of the working folder, and write what it gives.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

// Node.js would print the line of Pyodide that threw, which has a million characters.
process.on("uncaughtException", ({ message }) => {
  console.error(message);
  process.exit(1);
});

const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
const pyodide = await loadPyodide({ packages: ["apriori-lab"] });
pyodide.runPython(readFileSync(new URL("../packing.py", import.meta.url), "utf8"));
pyodide.runPython("rehearse()");
writeFileSync("lab.zip", pyodide.runPython("packages()").toJs());
writeFileSync("python_stdlib.zip", pyodide.runPython("standard_library()").toJs());
