// The Lab's page: it starts Python in a worker, and shows how far that has come.
import { Lab } from "./lab.js";

const loading = document.querySelector(".site-loading");
const [words, bar] = loading.children;
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
let lab;

function fail(reason) {
  words.textContent = `The Lab could not start: ${reason}. Load the page again to try once more.`;
  bar.remove();
}

function open() {
  lab = new Lab(document.querySelector(".site-lab"), (request) => worker.postMessage(request));
  loading.remove();
  for (const link of document.querySelectorAll(".site-aside a")) {
    link.addEventListener("click", async (event) => {
      event.preventDefault();
      const response = await fetch(link.href);
      if (response.ok) lab.upload(new File([await response.blob()], link.textContent));
      else lab.say(`${link.textContent} could not be fetched.`, true);
    });
  }
}

words.textContent = "Fetching Python…";
worker.addEventListener("error", ({ message }) => fail(message ?? "a file is missing"));
worker.addEventListener("message", ({ data }) => {
  if (data.to) lab.line.hear(data);
  if (data.bytes) bar.value += data.bytes;
  if (data.stage) {
    words.textContent = data.stage;
    bar.removeAttribute("value");
  }
  if (data.failure) fail(data.failure);
  if (data.ready) open();
});
