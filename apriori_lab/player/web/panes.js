// What stands beside the Lab's table. Python makes each pane when it is wanted.
import { button, div, element, switcher } from "./dom.js";
import { parse } from "./payload.js";
import { mount } from "./player.js";

const PLOTS = { Rules: "rules", "Best rules": "graph", Items: "items" };

/** A pane's node, and how to stop it. */
export async function paneOf({ player, step, html, image, words, error }) {
  const node = div("al-pane");
  if (player) {
    const data = await parse(player);
    return { node, start: () => mount(node.appendChild(div("")), data, step) };
  }
  if (html) node.innerHTML = html; // in which Python has escaped the items' names
  if (image) node.append(element("img", "", { src: `data:image/png;base64,${image}`, alt: words }));
  if (words ?? error)
    node.append(element("p", error ? "al-wrong" : "al-remark", {}, words ?? error));
  return { node };
}

export function plotChoice(chosen) {
  const names = Object.keys(PLOTS);
  return switcher("Plot", names, (position) => chosen(PLOTS[names[position]])).node;
}

export function pythonPane() {
  const code = element("pre", "", { tabindex: 0, "aria-label": "Python" });
  const copier = button("Copy the Python", "Copy", async () => {
    getSelection().selectAllChildren(code);
    try {
      await navigator.clipboard.writeText(code.textContent);
      copier.textContent = "Copied";
    } catch {
      copier.textContent = "Selected: press Ctrl+C";
    }
  });
  const words = "In a notebook, this gives what the table shows.";
  const show = (text) => {
    if (text !== code.textContent) copier.textContent = "Copy";
    code.textContent = text;
  };
  return { node: div("al-python-pane", div("al-knob", copier, words), code), show };
}

export function saveText(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "text/csv" }));
  element("a", "", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
