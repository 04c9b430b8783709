// Editing the Lab's baskets: as text, or as ticks.
import { div, element } from "./dom.js";
import { line } from "./table.js";

/** Fill a node again if what it shows has changed, and keep the focus in its place there. */
export function redraw(node, shown, make) {
  const key = JSON.stringify(shown);
  if (key === node.dataset.shown) return;
  const inputs = () => [...node.querySelectorAll("input, select")];
  const focused = inputs().indexOf(document.activeElement);
  node.dataset.shown = key;
  node.replaceChildren(...make());
  inputs()[focused]?.focus();
}

/** `change` takes a request's action and its details. */
export function textEditor(change) {
  const box = element("textarea", "", {
    "aria-label": "Baskets, one a line",
    placeholder:
      "Type or paste a basket a line:\n\ntea, milk\ntea, scone, jam\n\nor as in a book:\n\nabc abd bd",
    spellcheck: false,
    wrap: "off", // or a long basket would look like two
  });
  const how = element("p", "al-remark");
  box.addEventListener("input", () => change("type", { text: box.value }));
  const show = ({ baskets, about }) => {
    if (box.value !== baskets.text) box.value = baskets.text;
    how.textContent = baskets.problem || about;
    how.classList.toggle("al-wrong", Boolean(baskets.problem));
  };
  return { node: div("al-typing", box, how), show };
}

export function tickEditor(change) {
  const node = div("al-ticking");
  function table({ items, rows }) {
    const boxes = rows.map((row, basket) =>
      row.map((checked, item) => {
        const label = `${items[item]} in basket ${basket + 1}`;
        const box = element("input", "", { type: "checkbox", "aria-label": label });
        return Object.assign(box, { checked, tabIndex: 0 }); // or Safari's click gives no focus
      }),
    );
    const heads = line("th", ["", ...items.map((name) => element("span", "", {}, name))]);
    const grid = element(
      "table",
      "",
      {},
      heads,
      ...boxes.map((row, i) => line("td", [i + 1, ...row])),
    );
    grid.addEventListener("change", () =>
      change("tick", { baskets: boxes.map((row) => items.filter((_, item) => row[item].checked)) }),
    );
    return grid;
  }
  // While the user ticks, the grid stays as it is, with any column that no basket is left in.
  const show = ({ baskets: { grid } }) => {
    if (node.contains(document.activeElement)) node.dataset.shown = "";
    else redraw(node, grid, () => [grid.items ? table(grid) : element("p", "al-remark", {}, grid)]);
  };
  return { node, show };
}
