// Beside the picture: the pseudocode or the Python, the tables and the work counters.
import { button, div, element, spans } from "./dom.js";
import { Python } from "./python.js";
import { Follower, lazily } from "./tracks.js";

function makeListing({ title, lines }) {
  const items = lines.map((line) => {
    const indent = line.length - line.trimStart().length;
    return element("li", "", { style: `--indent:${indent}` }, element("span", "", {}, line.trim()));
  });
  const node = div("al-listing", div("al-heading", title), element("ol", "", {}, ...items));
  return { node, items };
}

function makeSheet(data, { title, columns, rows }) {
  const head = element("tr", "", {}, ...columns.map((name) => element("th", "", {}, name)));
  const body = element("tbody");
  const followers = rows.map((track) => {
    const row = body.appendChild(element("tr"));
    return new Follower(track, data.styles, (style, cells) => {
      row.hidden = !style;
      row.className = style.split(" ").includes("lit") ? "al-lit" : "";
      row.replaceChildren(...cells.map((cell) => element("td", "", {}, ...spans(cell))));
    });
  });
  const table = element("table", "", { "aria-label": title }, element("thead", "", {}, head), body);
  const scroller = element(
    "div",
    "al-scroller",
    { tabindex: 0, role: "group", "aria-label": title },
    table,
  );
  return { node: div("al-sheet", div("al-heading", title), scroller), scroller, followers };
}

function reveal(scroller) {
  const row = scroller.querySelector(".al-lit");
  if (!row) return;
  const above = row.offsetTop - scroller.querySelector("thead").offsetHeight;
  const below = row.offsetTop + row.offsetHeight - scroller.clientHeight;
  scroller.scrollTop = Math.min(Math.max(scroller.scrollTop, below + 1), above);
}

export class Panels {
  constructor(data) {
    this.data = data;
    this.inPython = false;
    this.toggler = button("Code", "Code", () => this.switchCode());
    this.toggler.title = "Show the Python that ran, in place of the pseudocode";
    this.toggler.ariaPressed = false;
    this.toggler.hidden = !data.functions.length;
    this.listing = lazily((index) => makeListing(data.listings[index]));
    this.sheet = lazily((index) => makeSheet(data, data.sheets[index]));
    this.code = div("al-code");
    this.tables = div("al-sheets");
    this.node = div("al-side", this.code, this.tables);
    this.python = new Python(data, this.node);
    this.work = div("al-work", element("span", "al-heading", {}, "Work so far"));
    this.counters = data.counters.map(({ label, track }) => {
      const value = element("b", "", { style: `min-width:${track.at(-1).length}ch` });
      this.work.append(element("span", "", {}, `${label} `, value));
      return new Follower(track, data.styles, (_, count) => value.replaceChildren(count));
    });
  }

  /** From the pseudocode to the Python, or back. */
  switchCode() {
    if (this.toggler.hidden) return;
    if (this.node.contains(document.activeElement)) this.toggler.focus({ preventScroll: true });
    this.inPython = !this.inPython;
    this.toggler.ariaPressed = this.inPython;
    this.node.parentNode.classList.toggle("al-with-python", this.inPython);
    this.code.replaceChildren(...(this.inPython ? [this.python.node] : []));
    this.resize();
  }

  resize() {
    if (this.inPython) this.python.measure();
    this.show(this.step, this.lit);
  }

  /** `line` is a position, or null. */
  showPseudocode(index, line) {
    const listing = this.listing(index);
    if (!listing.node.parentNode) this.code.replaceChildren(listing.node);
    listing.items.forEach((item, i) => {
      item.className = i === line ? "al-lit" : "";
      item.ariaCurrent = i === line ? "step" : null;
    });
  }

  /** Unless `lit`, no line of the code is marked. */
  show(step, lit = true) {
    Object.assign(this, { step, lit });
    const { listing, line, running, sheets: sheetIndices } = this.data.steps[step];
    if (this.inPython) this.python.show(running, lit);
    else this.showPseudocode(listing, lit ? line : null);
    const focused = this.tables.contains(document.activeElement) && document.activeElement;
    const sheets = sheetIndices.map(this.sheet);
    if (this.shown !== String(sheetIndices)) {
      this.shown = String(sheetIndices);
      this.tables.replaceChildren(...sheets.map(({ node }) => node));
    }
    for (const follower of [...this.counters, ...sheets.flatMap((s) => s.followers)])
      follower.seek(step);
    for (const { scroller } of sheets) reveal(scroller);
    this.python.reveal();
    // A table that leaves, or has no room, must not take the keyboard's focus with it.
    if (focused && (focused !== document.activeElement || !focused.offsetHeight))
      this.node.closest(".apriori-lab").focus({ preventScroll: true });
  }
}
