// The Python that ran: a whole function, with the running line lit. Its tokens come from Python.
import { div, element } from "./dom.js";
import { lazily } from "./tracks.js";

// The panel's share of the frame and the size of its type, from the best for the picture down.
const FITS = [
  { width: "50%", size: "13px" },
  { width: "50%", size: "12px" },
  { width: "50%", size: "11px" },
  { width: "56%", size: "11px" },
  { width: "62%", size: "11px" },
  { width: "70%", size: "11px" },
];

function makeLine(tokens) {
  const line = tokens.map(([text]) => text).join("");
  const indent = line.length - line.trimStart().length;
  const nodes = tokens.map(([text, kind], i) =>
    element("span", `al-t-${kind}`, {}, i === 0 ? text.trimStart() : text),
  );
  const spaces = element("span", "al-indent", {}, line.slice(0, indent));
  return element("li", "", { style: `--indent:${indent}` }, spaces, ...nodes);
}

function makeFunction({ title, lines }) {
  const items = lines.map(makeLine);
  return { node: div("", div("al-heading", title), element("ol", "", {}, ...items)), items };
}

export class Python {
  constructor(data) {
    this.data = data;
    this.source = lazily((index) => makeFunction(data.functions[index]));
    const attributes = { tabindex: 0, role: "group", "aria-label": "Python", translate: "no" };
    this.node = element("div", "al-python al-scroller", attributes);
  }

  /** Choose one width and one size for the run, at which each of its functions fits the `body`. */
  fit(body) {
    const { style, offsetWidth, offsetHeight } = body;
    const room = `${offsetWidth} ${offsetHeight}`;
    if (room === this.room) return;
    this.room = room;
    const nodes = this.data.functions.map((_, index) => this.source(index).node);
    for (const { width, size } of FITS) {
      style.setProperty("--python-width", width);
      style.setProperty("--python-size", size);
      const fits = nodes.every((node) => {
        this.node.replaceChildren(node);
        return this.node.scrollHeight <= this.node.clientHeight;
      });
      if (fits) break;
    }
  }

  /** Show the function of a running line, by its number; and unless `lit`, nothing more. */
  show(running, lit) {
    if (running === null) return this.node.replaceChildren("This step has no Python to show.");
    const { source, line, reported } = this.data.running[running];
    const { node, items } = this.source(source);
    if (!node.parentNode) this.node.replaceChildren(node);
    items.forEach((item, i) => {
      item.classList.toggle("al-lit", lit && i === line);
      item.classList.toggle("al-reported", lit && reported.includes(i));
      item.ariaCurrent = lit && i === line ? "step" : null;
    });
    const { offsetTop, offsetHeight } = items[line];
    const { scrollTop, clientHeight } = this.node;
    if (offsetTop < scrollTop || offsetTop + offsetHeight > scrollTop + clientHeight)
      this.node.scrollTop = offsetTop - clientHeight / 2;
  }
}
