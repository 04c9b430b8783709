// Results to search and sort. Picking a rule opens its contingency table.
import { button, div, element } from "./dom.js";
import { Results } from "./results.js";
import { unpack } from "./unpack.js";

const PAGE = 12;

/** Four digits, or more if that would make a whole number of what is not one. */
function figure(value) {
  let digits = Number.isInteger(value) ? 21 : 4;
  while (digits < 17 && Number.isInteger(Number(value.toPrecision(digits)))) digits += 1;
  return value.toLocaleString("en", { maximumSignificantDigits: digits });
}

const line = (tag, cells) =>
  element("tr", "", {}, ...cells.map((cell) => element(tag, "", {}, cell)));

function contingency([a, b], [f11, f10, f01, f00]) {
  const rows = [
    [a, f11, f10, f11 + f10],
    [`not ${a}`, f01, f00, f01 + f00],
    ["all", f11 + f01, f10 + f00, f11 + f10 + f01 + f00],
  ].map(([name, ...counts]) => line("td", [name, ...counts.map(figure)]));
  return element("table", "", {}, line("th", ["", b, `not ${b}`, "all"]), ...rows);
}

function browse(root, results) {
  const [nameColumn, ...numberColumns] = Object.keys(results.columns);
  let ordered = results.sorted(null, 1);
  let [found, first] = [ordered, 0];
  const search = element("input", "", {
    type: "search",
    placeholder: "Search: item, item",
    "aria-label": "Search",
  });
  const status = element("span", "", { role: "status" });
  const body = element("tbody");
  const picked = element("div", "al-picked", { "aria-live": "polite" });

  const terms = () =>
    search.value
      .toLowerCase()
      .split(/,|->|→|[{}]/)
      .map((term) => term.trim())
      .filter(Boolean);

  /** Which rows are shown, and of which rows the page knows nothing. */
  function summary() {
    const span = `${figure(first + 1)} to ${figure(Math.min(first + PAGE, found.length))}`;
    if (results.whole) return `${found.length ? span : 0} of ${figure(found.length)}.`;
    const [held, total] = [figure(ordered.length), figure(results.data.total)];
    const rest = `To get them all, save the ${nameColumn}s with to_csv.`;
    if (!terms().length)
      return `${span} of ${total}. This page holds only the first ${held} in each order. ${rest}`;
    const hits = found.length ? `${span} of at least ${figure(found.length)}` : "No match so far";
    return `${hits}: only the first ${held} of ${total} in this order were searched. ${rest}`;
  }
  function draw() {
    const rows = found.slice(first, first + PAGE).map((row) => {
      const names = results.names(row);
      const text = names.join(" → ");
      const pick = () => picked.replaceChildren(contingency(names, results.cells(row)));
      const name = results.areRules ? button(`Contingency table of ${text}`, text, pick) : text;
      const numbers = numberColumns.map((column) => figure(results.columns[column](row)));
      return line("td", [name, ...numbers]);
    });
    body.replaceChildren(...rows);
    status.textContent = summary();
  }
  function filter() {
    found = results.matching(ordered, terms());
    first = 0;
    draw();
  }
  function turn(pages) {
    const wanted = first + pages * PAGE;
    if (wanted >= 0 && wanted < found.length) first = wanted;
    draw();
  }
  const heads = Object.keys(results.columns).map((column) => {
    const head = element("th");
    head.append(
      button(`Sort by ${column}`, column, () => {
        const up = head.ariaSort ? head.ariaSort === "descending" : column === nameColumn;
        for (const other of heads) other.ariaSort = null;
        head.ariaSort = up ? "ascending" : "descending";
        ordered = results.sorted(column, up ? 1 : -1);
        filter();
      }),
    );
    return head;
  });

  search.addEventListener("input", filter);
  if (results.areRules && found.length)
    picked.textContent = "Pick a rule to see its contingency table.";
  root.classList.add("al-browsing", "mathjax_ignore", "tex2jax_ignore");
  root.replaceChildren(
    div(
      "al-bar",
      search,
      button("Previous page", "‹", () => turn(-1)),
      button("Next page", "›", () => turn(1)),
      status,
    ),
    element("table", "", {}, element("thead", "", {}, element("tr", "", {}, ...heads)), body),
    picked,
  );
  draw();
}

// Release 0.1.0's tables have JSON here, and its script may run in the same notebook.
for (const source of document.querySelectorAll('.al-browser > script[type="application/gzip"]')) {
  const root = source.parentNode;
  source.remove();
  unpack(source.textContent).then((data) => browse(root, new Results(data)));
}
