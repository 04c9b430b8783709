// The Lab's results: the table, and the panes beside it. A pane is fetched once Python is free.
import { button, div } from "./dom.js";
import { paneOf, plotChoice, pythonPane, saveText } from "./panes.js";
import { Results } from "./results.js";
import { ResultTable } from "./table.js";
import { unpack } from "./unpack.js";

const ROWS = 50;
const AS_GIVEN = { terms: [], order: {} }; // as Python has the results of a new run
const OPENS = { rule: "Contingency table", itemset: "Derivation" };
const PANES = {
  Replay: "replay",
  "Contingency table": "contingency",
  Derivation: "derivation",
  Plots: "plots",
};

export class Outcome {
  /** `complain` hears what Python could not do. */
  constructor(line, sides, complain) {
    Object.assign(this, { line, sides, complain, plot: "rules", panes: new Map() });
    this.table = new ResultTable({
      page: ROWS,
      opens: OPENS,
      pick: (row) => this.pick(row),
      arranged: () => this.catchUp(),
    });
    this.table.pages.append(button("Download the table", "Download", () => this.download()));
    this.python = pythonPane();
    this.plots = plotChoice((plot) => {
      this.plot = plot;
      this.catchUp();
    });
    sides.add("left", "Results", div("al-results", this.table.node));
    for (const name of Object.keys(PANES)) {
      const pane = { frame: div("al-frame") };
      this.panes.set(name, pane);
      sides.add("right", name, div("", name === "Plots" ? this.plots : "", pane.frame));
    }
    sides.add("right", "Python", this.python.node);
  }

  /** Show the results that Python now has. */
  async show({ version, starts, noun, table }, code) {
    this.python.show(code);
    if (version === this.version) return;
    if (starts !== this.starts) this.table.search.value = ""; // it was for other baskets
    Object.assign(this, { version, starts, noun, arranged: JSON.stringify(AS_GIVEN) });
    this.table.node.hidden = !noun;
    this.plots.hidden = noun !== "rule";
    this.sides.offer("Contingency table", noun !== "itemset");
    if (!noun) {
      for (const pane of this.panes.values()) this.fill(pane, null, { node: "" });
      return;
    }
    const results = new Results(await unpack(table));
    this.table.show(results);
    // The row that was picked stays so, if it is still there.
    const { picked } = this.table;
    this.row = picked && results.rows.find((row) => results.names(row).join(" → ") === picked);
  }

  /** Ask for the first thing that is out of date. Its answer leads here again. */
  catchUp() {
    if (this.line.out || !this.noun) return;
    const arrangement = JSON.stringify(this.arrangement);
    if (this.arranged !== arrangement) {
      this.arranged = arrangement;
      return this.line.ask("arrange", this.arrangement, ({ code, error }) =>
        error ? this.complain(error) : this.python.show(code),
      );
    }
    const name = [...this.panes.keys()].find((each) => this.sides.shows(each));
    if (name) this.fetchPane(name);
  }

  /** The table's search and order, as Python takes them. */
  get arrangement() {
    const { terms, order, results, kind } = this.table;
    const ranked = ({ items, side }) => ({ items: items.map((i) => results.data.ranks[i]), side });
    const by = { [kind]: "items", count: kind === "rule" ? "support" : "count" };
    return {
      terms: terms.map(ranked),
      order: order ? { by: by[order.column] ?? order.column, ascending: order.up } : {},
    };
  }

  fetchPane(name) {
    const [pane, kind] = [this.panes.get(name), PANES[name]];
    const request = { kind, narrow: this.sides.narrow };
    if (kind === "plots") request.plot = this.plot;
    if (kind === "contingency" || kind === "derivation") {
      if (this.row === undefined) {
        const node = div(
          "al-remark",
          `Pick ${this.noun === "rule" ? "a rule" : "an itemset"} among the results.`,
        );
        return this.fill(pane, null, { node });
      }
      request.row = this.table.results.ranks(this.row);
    }
    const key = JSON.stringify([this.version, request, kind === "plots" && this.arrangement.terms]);
    if (key === pane.key) return;
    pane.frame.classList.add("al-stale");
    this.line.ask("pane", request, async (answer) => this.fill(pane, key, await paneOf(answer)));
  }

  fill(pane, key, { node, start }) {
    pane.player?.stop();
    pane.frame.classList.remove("al-stale");
    pane.frame.replaceChildren(node);
    Object.assign(pane, { key, player: start?.() });
  }

  pick(row) {
    this.row = row;
    this.sides.choose(this.sides.chosen.right === "Derivation" ? "Derivation" : OPENS[this.noun]);
  }

  download() {
    this.line.ask("arrange", this.arrangement, () => {});
    this.line.ask("download", {}, ({ name, text, error }) =>
      error ? this.complain(error) : saveText(name, text),
    );
  }

  stop() {
    for (const pane of this.panes.values()) pane.player?.stop();
  }
}
