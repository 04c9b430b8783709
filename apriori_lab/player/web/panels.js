// Beside the picture: the pseudocode, the tables and the work counters.
import { div, element, spans } from "./dom.js";
import { Follower, lazily } from "./tracks.js";

function makeListing([title, lines]) {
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
      row.className = style.includes("lit") ? "al-lit" : "";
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
    this.listing = lazily((index) => makeListing(data.listings[index]));
    this.sheet = lazily((index) => makeSheet(data, data.sheets[index]));
    this.code = div("al-code");
    this.tables = div("al-sheets");
    this.node = div("al-side", this.code, this.tables);
    this.work = div("al-work", element("span", "al-heading", {}, "Work so far"));
    this.counters = data.counters.map(([label, track]) => {
      const value = element("b", "", { style: `min-width:${track.at(-1).length}ch` });
      this.work.append(element("span", "", {}, `${label} `, value));
      return new Follower(track, data.styles, (_, count) => value.replaceChildren(count));
    });
  }

  show(step, listingIndex, line, sheetIndices) {
    const listing = this.listing(listingIndex);
    if (!listing.node.parentNode) this.code.replaceChildren(listing.node);
    listing.items.forEach((item, i) => {
      item.className = i === line ? "al-lit" : "";
      item.ariaCurrent = i === line ? "step" : null;
    });
    const sheets = sheetIndices.map(this.sheet);
    if (this.shown !== String(sheetIndices)) {
      this.shown = String(sheetIndices);
      // A table that leaves must not take the keyboard's focus with it.
      if (this.tables.contains(document.activeElement))
        this.node.closest(".apriori-lab").focus({ preventScroll: true });
      this.tables.replaceChildren(...sheets.map(({ node }) => node));
    }
    for (const follower of [...this.counters, ...sheets.flatMap((s) => s.followers)])
      follower.seek(step);
    for (const { scroller } of sheets) reveal(scroller);
  }
}
