// The Lab's Python, off the page's thread. It answers the same requests as a notebook's kernel.
import { loadPyodide } from "../python/pyodide.mjs";

const START = `
import json
from apriori_lab.lab.bench import Bench

bench = Bench()
lambda request: json.dumps(bench.answer(json.loads(request)))
`;

/** Tell the page of each byte that comes, whoever asked for it. The interpreter comes in gzip. */
function watchFetches() {
  const plainFetch = fetch;
  self.fetch = async (address) => {
    const packed = String(address).endsWith(".wasm");
    const response = await plainFetch(packed ? `${address}.packed` : address);
    if (!response.ok) postMessage({ failure: `${response.url} is missing` });
    const counter = new WritableStream({ write: ({ length }) => postMessage({ bytes: length }) });
    response.clone().body.pipeTo(counter);
    if (!packed) return response;
    const unpacked = response.body.pipeThrough(new DecompressionStream("gzip"));
    return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
  };
}

/** Typed baskets stay in this browser's storage, apart from those of any other site on its host. */
async function keepTypedBaskets({ FS }) {
  const home = `/lab${new URL("..", import.meta.url).pathname}`;
  FS.mkdirTree(`${home}typed-baskets`);
  FS.chdir(home);
  FS.mount(FS.filesystems.IDBFS, { autoPersist: true }, `${home}typed-baskets`);
  await new Promise((done) => FS.syncfs(true, done));
}

async function start() {
  watchFetches();
  const [pyodide, lab] = await Promise.all([
    loadPyodide({ indexURL: new URL("../python/", import.meta.url).href }),
    fetch("../python/lab.zip").then((response) => response.arrayBuffer()),
  ]);
  postMessage({ stage: "Starting the Lab…" });
  const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(lab, "zip", { extractDir });
  await keepTypedBaskets(pyodide);
  return pyodide.runPython(START);
}

try {
  const answer = await start();
  addEventListener("message", ({ data: request }) => {
    try {
      postMessage({ to: request.id, ...JSON.parse(answer(JSON.stringify(request))) });
    } catch (fault) {
      const last = fault.message.trim().split("\n").at(-1);
      postMessage({ to: request.id, error: `The Lab has a fault. ${last}` });
    }
  });
  postMessage({ ready: true });
} catch (fault) {
  postMessage({ failure: fault.message.trim().split("\n").at(-1) });
}
