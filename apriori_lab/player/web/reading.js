// How a file or a text is read: its layout, the choice among its readings, and its columns.
import { div, element, menu } from "./dom.js";
import { redraw } from "./editor.js";

const LAYOUTS = [
  ["", "whatever fits"],
  ["baskets", "a basket a line"],
  ["long", "one item a row"],
  ["one_hot", "a column an item"],
  ["table", "a table of attributes"],
];
const LETTERS = ["letters", "letters, as in abc abd"];
const FIRST_RANGES = 3;

const labelled = (words, ...content) => element("label", "", {}, words, ...content);

function layoutMenu({ layout, typed }, change) {
  const select = menu("Read as", typed ? [...LAYOUTS, LETTERS] : LAYOUTS, layout);
  select.addEventListener("change", () => change("layout", { layout: select.value }));
  return labelled("Read as", select);
}

/** Each reading, with the first baskets that it gives. */
export function offerList({ question, offers }, change) {
  const choices = offers.map(({ how, preview, chosen }, position) => {
    const parts = [element("b", "", {}, how), element("span", "", {}, preview)];
    const node = element(
      "button",
      "al-offer",
      { type: "button", "aria-pressed": chosen },
      ...parts,
    );
    node.addEventListener("click", () => change("reading", { position }));
    return node;
  });
  return div("al-offers", element("p", "", {}, `${question} Which do you mean?`), ...choices);
}

function columnRow({ label, binnable, keep, bins }, position, change) {
  const ways = [["keep", "keep"], ["drop", "drop"], ...(binnable ? [["bin", "in ranges"]] : [])];
  const kept = bins === null ? "keep" : "bin";
  const way = menu(`Column ${label}`, ways, keep ? kept : "drop");
  const ranges = element("input", "", { "aria-label": `Ranges of ${label}` });
  ranges.value = [bins ?? FIRST_RANGES].flat().join(", ");
  const hint = labelled("How many, or their edges:", ranges);
  hint.hidden = way.value !== "bin";
  const node = div("al-column", labelled(label, way), hint);
  node.addEventListener("change", () => {
    const details = {
      keep: way.value !== "drop",
      ranges: way.value === "bin" ? ranges.value : null,
    };
    change("column", { position, ...details });
  });
  return node;
}

/** With one item a row: the columns that say which basket, and which item. */
function pairMenus(columns, change) {
  const labels = [...columns.map(({ label }) => label).entries()];
  const having = (wanted) => columns.flatMap(({ role }, i) => (role === wanted ? i : []));
  const [first = "", second = ""] = having("basket");
  const menus = Object.entries({
    "Items from": [labels, having("item")[0]],
    "A basket for each": [[["", "row"], ...labels], first],
    "And for each": [[["", "nothing else"], ...labels], second],
  }).map(([label, [options, value]]) => menu(label, options, value));
  const node = div("", ...menus.map((select) => labelled(select.title, select)));
  node.addEventListener("change", () => {
    const [item, ...basket] = menus.filter(({ value }) => value).map(({ value }) => Number(value));
    change("pair", { basket, item });
  });
  return node;
}

function columnMenus(columns, change) {
  if (columns.some(({ role }) => role === "item")) return [pairMenus(columns, change)];
  return columns.map((column, position) => columnRow(column, position, change));
}

export function readingEditor(change) {
  const node = div("al-how-read");
  function parts({ reading, problem }, about) {
    const how = element("p", problem ? "al-remark al-wrong" : "al-remark", {}, problem || about);
    if (!reading)
      return [
        how,
        element("p", "al-remark", {}, "Upload or type baskets to choose how they are read."),
      ];
    const columns = columnMenus(reading.columns, change);
    const summary = element("summary", "", {}, "Other readings");
    const others = element("details", "", {}, summary, offerList(reading, change));
    const offers = reading.offers.length ? others : "";
    return [how, layoutMenu(reading, change), ...columns, offers];
  }
  const show = ({ baskets, about }) =>
    redraw(node, [baskets.reading, baskets.problem, about], () => parts(baskets, about));
  return { node, show };
}
