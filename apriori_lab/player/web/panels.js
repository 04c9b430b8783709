// Beside the picture or under it, on request: the pseudocode or the Python, and the tables.
import { div, element, spans, switcher, toggler } from "./dom.js";
import { Python, scrollToLine } from "./python.js";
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
    return new Follower(track, (number, cells) => {
      const style = data.styles[number];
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
  /** `switched` hears that they are opened or closed, or have another language. */
  constructor(data, switched) {
    this.data = data;
    this.inPython = false;
    this.toggler = toggler("Code", "Show the pseudocode and the tables", (open) => {
      if (this.node.contains(document.activeElement)) this.toggler.focus({ preventScroll: true });
      this.node.hidden = !open;
      switched();
    });
    this.language = switcher("Language", ["Pseudocode", "Python"], (position) => {
      if (this.code.contains(document.activeElement)) this.toggler.focus({ preventScroll: true });
      this.inPython = position === 1;
      this.node.classList.toggle("al-with-python", this.inPython);
      this.code.replaceChildren(...(this.inPython ? [this.python.node] : []));
      switched();
    });
    this.language.node.hidden = !data.functions.length;
    this.listing = lazily((index) => makeListing(data.listings[index]));
    this.sheet = lazily((index) => makeSheet(data, data.sheets[index]));
    this.code = div("al-code");
    this.tables = div("al-sheets");
    this.node = div("al-side", this.language.node, this.code, this.tables);
    this.node.hidden = true;
    this.python = new Python(data, this.node);
  }

  /** From the pseudocode to the Python, or back. If the panels are closed, open the Python. */
  switchLanguage() {
    if (this.language.node.hidden) return;
    const closed = this.node.hidden;
    if (closed) this.toggler.click();
    if (!(closed && this.inPython)) this.language.next();
  }

  /** The most width that they take beside the picture, at any step. */
  widest() {
    return this.inPython ? this.python.measure() : this.node.offsetWidth;
  }

  refresh() {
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
    if (line !== null) scrollToLine(this.code, listing.items[line]);
  }

  /** Unless `lit`, no line of the code is marked, and no row of a table. */
  show(step, lit = true) {
    Object.assign(this, { step, lit });
    if (this.node.hidden) return;
    this.tables.classList.toggle("al-unlit", !lit);
    const { listing, line, running, sheets: sheetIndices } = this.data.steps[step];
    if (this.inPython) this.python.show(running, lit);
    else this.showPseudocode(listing, lit ? line : null);
    const focused = this.tables.contains(document.activeElement) && document.activeElement;
    const sheets = sheetIndices.map(this.sheet);
    if (this.shown !== String(sheetIndices)) {
      this.shown = String(sheetIndices);
      this.tables.replaceChildren(...sheets.map(({ node }) => node));
    }
    for (const follower of sheets.flatMap((sheet) => sheet.followers)) follower.seek(step);
    for (const { scroller } of sheets) reveal(scroller);
    this.python.reveal();
    // A table that leaves, or has no room, must not take the keyboard's focus with it.
    if (focused && (focused !== document.activeElement || !focused.offsetHeight))
      this.node.closest(".al-player").focus({ preventScroll: true });
  }
}
