// The entry for a table of results in HTML output. Picking a rule opens its contingency table.
import { element } from "./dom.js";
import { keepKeys } from "./keys.js";
import { Results } from "./results.js";
import { figure, line, ResultTable } from "./table.js";
import { unpack } from "./unpack.js";

const PAGE = 12;

function contingency([a, b], [f11, f10, f01, f00]) {
  const rows = [
    [a, f11, f10, f11 + f10],
    [`not ${a}`, f01, f00, f01 + f00],
    ["all", f11 + f01, f10 + f00, f11 + f10 + f01 + f00],
  ].map(([name, ...counts]) => line("td", [name, ...counts.map(figure)]));
  return element("table", "", {}, line("th", ["", b, `not ${b}`, "all"]), ...rows);
}

function browse(root, results) {
  const picked = element("div", "al-picked", { "aria-live": "polite" });
  const table = new ResultTable({
    page: PAGE,
    opens: { rule: "Contingency table" },
    pick: (row) => picked.replaceChildren(contingency(results.names(row), results.cells(row))),
  });
  table.show(results);
  if (results.areRules && results.rows.length)
    picked.textContent = "Pick a rule to see its contingency table.";
  table.node.append(picked);
  root.replaceChildren(table.node);
  keepKeys(root);
}

// Release 0.1.0's tables have JSON here, and its script may run in the same notebook.
for (const source of document.querySelectorAll('.al-browser > script[type="application/gzip"]')) {
  const root = source.parentNode;
  source.remove();
  unpack(source.textContent).then((data) => browse(root, new Results(data)));
}
