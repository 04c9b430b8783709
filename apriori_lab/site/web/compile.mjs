// Run packing.py in the Pyodide of the working folder, and write what it gives.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

// Node.js would print the line of Pyodide that threw, which has a million characters.
process.on("uncaughtException", ({ message }) => {
  console.error(message);
  process.exit(1);
});

const [script, output] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL("pyodide.mjs"));
const pyodide = await loadPyodide({ packages: ["apriori-lab"] });
pyodide.runPython(readFileSync(script, "utf8"));
writeFileSync(output, pyodide.runPython("packed()").toJs());
