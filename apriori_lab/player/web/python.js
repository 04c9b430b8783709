// The Python that ran: a whole function, with the running line lit. Its tokens come from Python.
import { div, element } from "./dom.js";
import { lazily } from "./tracks.js";

// The panel's share of the frame, and the size of its type. A run keeps to one of the EVEN fits, so
// that its picture stays put; only a function that is too long for them all takes a WIDER one.
const EVEN = ["12px", "11px"].map((size) => ({ width: "50cqw", size }));
const WIDER = ["56cqw", "62cqw", "70cqw", "78cqw"].map((width) => ({ width, size: "11px" }));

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

/** Bring a line to the middle of its pane, unless it is in view. */
export function scrollToLine(pane, { offsetTop, offsetHeight }) {
  const { scrollTop, clientHeight } = pane;
  if (offsetTop < scrollTop || offsetTop + offsetHeight > scrollTop + clientHeight)
    pane.scrollTop = offsetTop + (offsetHeight - clientHeight) / 2;
}

export class Python {
  /** It will stand in the `side` panel, and set that panel's width. */
  constructor(data, side) {
    Object.assign(this, { data, side });
    this.source = lazily((index) => makeFunction(data.functions[index]));
    const attributes = { tabindex: 0, role: "group", "aria-label": "Python", translate: "no" };
    this.node = element("div", "al-python al-scroller", attributes);
  }

  /** Find a fit for each function, in which all of it shows. Give the width of the widest. */
  measure() {
    const body = this.side.parentNode;
    const room = `${body.offsetWidth} ${body.offsetHeight}`;
    if (room === this.room) return this.widest;
    this.room = room;
    const sources = this.data.functions.map((_, index) => this.source(index));
    const shows = ({ node }, fit) => {
      this.apply(fit);
      this.node.replaceChildren(node);
      return this.node.scrollHeight <= this.node.clientHeight;
    };
    const even = EVEN.find((fit) => sources.every((source) => shows(source, fit))) ?? EVEN.at(-1);
    // One that is too long even for the widest is scrolled, and so needs no more width.
    this.fits = sources.map((source) => [even, ...WIDER].find((fit) => shows(source, fit)) ?? even);
    const shares = this.fits.map(({ width }) => Number.parseFloat(width) / 100);
    this.widest = Math.max(...shares) * body.offsetWidth;
    return this.widest;
  }

  apply({ width, size }) {
    this.side.style.setProperty("--python-width", width);
    this.side.style.setProperty("--python-size", size);
  }

  /** Show the function of a running line, by its number; and unless `lit`, nothing more. */
  show(running, lit) {
    this.running = null;
    if (running === null) return this.node.replaceChildren("This step has no Python to show.");
    const { source, line, reported } = this.data.running[running];
    const { node, items } = this.source(source);
    this.apply(this.fits[source]);
    if (!node.parentNode) this.node.replaceChildren(node);
    items.forEach((item, i) => {
      item.classList.toggle("al-lit", lit && i === line);
      item.classList.toggle("al-reported", lit && reported.includes(i));
      item.ariaCurrent = lit && i === line ? "step" : null;
    });
    this.running = items[line];
  }

  /** Scroll to the running line, if its function is too long for the panel. */
  reveal() {
    if (this.running?.isConnected) scrollToLine(this.node, this.running);
  }
}
