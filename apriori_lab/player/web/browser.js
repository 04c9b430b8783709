// Results to search and sort. Picking a rule opens its contingency table.
import { button, div, element } from "./dom.js";

const PAGE = 12;
const figure = (value) =>
  value.toLocaleString("en", { maximumSignificantDigits: Number.isInteger(value) ? 21 : 4 });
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

function browse(root, data) {
  const all = data.rows.map(([sides, numbers, ...table]) => {
    const names = sides.map((side) => `{${side.map((item) => data.names[item]).join(", ")}}`);
    const text = names.join(" → ");
    return { names, table, cells: [text, ...numbers], searched: text.toLowerCase() };
  });
  let [found, first] = [all, 0];
  const search = element("input", "", {
    type: "search",
    placeholder: "Search for items",
    "aria-label": "Search",
  });
  const status = element("span", "", { role: "status" });
  const body = element("tbody");
  const picked = element("div", "al-picked", { "aria-live": "polite" });

  function draw() {
    const rows = found
      .slice(first, first + PAGE)
      .map(({ names, table, cells: [text, ...numbers] }) => {
        const pick = () => picked.replaceChildren(contingency(names, table));
        const name = table.length ? button(`Contingency table of ${text}`, text, pick) : text;
        return line("td", [name, ...numbers.map(figure)]);
      });
    body.replaceChildren(...rows);
    const span = found.length ? `${first + 1} to ${first + rows.length}` : "0";
    status.textContent = `${span} of ${figure(found.length)}. ${data.notice}`;
  }
  function filter() {
    const terms = search.value
      .toLowerCase()
      .split(",")
      .map((term) => term.trim());
    found = all.filter(({ searched }) => terms.every((term) => searched.includes(term)));
    first = 0;
    draw();
  }
  function turn(pages) {
    if (found[first + pages * PAGE]) first += pages * PAGE;
    draw();
  }
  const heads = data.columns.map((name, column) => {
    const head = element("th");
    head.append(
      button(`Sort by ${name}`, name, () => {
        const sign = head.ariaSort === "descending" || (!column && !head.ariaSort) ? 1 : -1;
        for (const other of heads) other.ariaSort = null;
        head.ariaSort = sign > 0 ? "ascending" : "descending";
        const compare = column
          ? (a, b) => a - b
          : new Intl.Collator("en", { numeric: true }).compare;
        all.sort((a, b) => sign * compare(a.cells[column], b.cells[column]));
        filter();
      }),
    );
    return head;
  });

  search.addEventListener("input", filter);
  if (all[0]?.table.length) picked.textContent = "Pick a rule to see its contingency table.";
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

for (const source of document.querySelectorAll('.al-browser > script[type="application/json"]')) {
  browse(source.parentNode, JSON.parse(source.textContent));
}
