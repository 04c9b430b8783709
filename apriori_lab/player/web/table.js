// A table of results to search and sort. It keeps its search and order when the results change.
import { button, div, element, menu } from "./dom.js";
import { SIDES, termsInWords, termsOf } from "./search.js";

/** Four digits, or more if that would make a whole number of what is not one. */
export function figure(value) {
  let digits = Number.isInteger(value) ? 21 : 4;
  while (digits < 17 && Number.isInteger(Number(value.toPrecision(digits)))) digits += 1;
  return value.toLocaleString("en", { maximumSignificantDigits: digits });
}

export const line = (tag, cells) =>
  element("tr", "", {}, ...cells.map((cell) => element(tag, "", {}, cell)));

export class ResultTable {
  /** `opens` says what picking a row shows, by the kind of row. `pick` hears of that row, and
   * `arranged` of a new search or order. */
  constructor({ page, opens, pick, arranged = () => {} }) {
    Object.assign(this, { page, opens, pick, arranged, order: null });
    const hints = { type: "search", placeholder: "Search for items", "aria-label": "Search" };
    this.search = element("input", "", hints);
    this.side = menu("Side of the rule", SIDES, "either");
    for (const control of [this.search, this.side])
      control.addEventListener("input", () => this.filter());
    this.status = element("span", "", { role: "status" });
    this.taken = div("al-terms");
    this.heads = element("tr");
    this.body = element("tbody");
    this.rows = div(
      "al-rows",
      element("table", "", {}, element("thead", "", {}, this.heads), this.body),
    );
    const turners = [
      button("Previous page", "‹", () => this.turn(-1)),
      button("Next page", "›", () => this.turn(1)),
    ];
    this.pages = div("al-pages", ...turners, this.status);
    const finding = div("al-finding", this.search, this.side);
    this.node = div(
      "al-browsing mathjax_ignore tex2jax_ignore",
      finding,
      this.pages,
      this.taken,
      this.rows,
    );
  }

  show(results) {
    this.results = results;
    this.columns = Object.keys(results.columns);
    this.kind = this.columns[0];
    if (!this.columns.includes(this.order?.column)) this.order = null;
    this.side.hidden = !results.areRules;
    this.node.dataset.kind = this.kind;
    const sorter = (column) => button(`Sort by ${column}`, column, () => this.sortBy(column));
    this.heads.replaceChildren(...line("th", this.columns.map(sorter)).children);
    this.sort();
  }

  /** Numbers go down at first, and names up. */
  sortBy(column) {
    const again = this.order?.column === column;
    this.order = { column, up: again ? !this.order.up : column === this.kind };
    this.sort();
  }

  sort() {
    const { column, up } = this.order ?? { up: true };
    this.columns.forEach((name, i) => {
      const direction = up ? "ascending" : "descending";
      this.heads.children[i].ariaSort = name === column ? direction : null;
    });
    this.ordered = this.results.sorted(column, up ? 1 : -1);
    this.filter();
  }

  filter() {
    const { data, areRules } = this.results;
    this.terms = termsOf(this.search.value, data.names, this.side.value);
    this.taken.textContent = termsInWords(this.terms, data.names, areRules);
    this.found = this.results.matching(this.ordered, this.terms);
    this.first = 0;
    this.draw();
    this.arranged();
  }

  turn(pages) {
    const wanted = this.first + pages * this.page;
    if (wanted >= 0 && wanted < this.found.length) this.first = wanted;
    this.draw();
  }

  draw() {
    const rows = this.found.slice(this.first, this.first + this.page);
    this.body.replaceChildren(...rows.map((row) => this.makeRow(row)));
    this.status.textContent = this.summary();
    this.rows.scrollTop = 0;
  }

  makeRow(row) {
    const { results } = this;
    const text = results.names(row).join(" → ");
    const opens = this.opens[this.kind];
    const pick = () => {
      this.picked = text;
      for (const other of this.body.children) other.ariaCurrent = other === node || null;
      this.pick(row);
    };
    const name = opens ? button(`${opens} of ${text}`, text, pick) : text;
    const numbers = this.columns.slice(1).map((column) => figure(results.columns[column](row)));
    const node = line("td", [name, ...numbers]);
    node.ariaCurrent = text === this.picked || null;
    return node;
  }

  /** Which rows are shown, and of which rows the page knows nothing. */
  summary() {
    const { first, found, results } = this;
    const span = `${figure(first + 1)} to ${figure(Math.min(first + this.page, found.length))}`;
    if (results.whole) return `${found.length ? span : 0} of ${figure(found.length)}.`;
    const [held, total] = [figure(this.ordered.length), figure(results.data.total)];
    const rest = `To get them all, save the ${this.kind}s with to_csv.`;
    if (!this.terms.length)
      return `${span} of ${total}. This page holds only the first ${held} in each order. ${rest}`;
    const hits = found.length ? `${span} of at least ${figure(found.length)}` : "No match so far";
    return `${hits}: only the first ${held} of ${total} in this order were searched. ${rest}`;
  }
}
