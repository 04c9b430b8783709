// The kinds of field. engine/fields.py describes each, and what its keys are.
import { div, drawing, element } from "./dom.js";
import { toggled } from "./field.js";

export const positions = (key) => key.split(",").map(Number);
const ascending = (list) => list.toSorted((a, b) => a - b);
const chosenKeys = (keys) => Object.fromEntries(keys.map((key) => [key, null]));
export const hint = (words) => element("p", "al-how", {}, words);

/** Some items, as an itemset or a path is written. */
export function written({ names, ordered, kind }, items) {
  const inside = items.map((item) => names[item]).join(", ");
  return ordered || kind === "tree" ? `⟨${inside}⟩` : `{${inside}}`;
}

const numberField = {
  empty: { above: null, below: null, word: "" },
  draw(state, field) {
    const { whole, unbounded } = field.spec;
    if (whole) return [field.number("above", "Your answer", state, "above")];
    const comma = { ",": () => document.execCommand("insertText", false, ".") };
    const signs = {
      ...comma,
      "/": () => below.focus(),
      "%": () => field.edit(() => void Object.assign(state, { below: 100 }), "above"),
    };
    const above = field.number(
      "above",
      "Your answer, or its numerator",
      state,
      "above",
      "any",
      signs,
    );
    const below = field.number("below", "Its denominator, if any", state, "below", "any", comma);
    below.placeholder = "1";
    above.disabled = below.disabled = Boolean(state.word);
    const word = (word) => {
      const choose = () => void Object.assign(state, { word: state.word === word ? "" : word });
      return field.button(word, word, word, choose, state.word === word);
    };
    return [div("al-row", above, "/", below, ...(unbounded ? ["∞", "undefined"].map(word) : []))];
  },
  answer({ above, below, word }) {
    if (word) return { word };
    if (above === null) return {};
    // A percentage is rounded, as a decimal is.
    return { [[null, 1, 100].includes(below) ? "decimal" : "fraction"]: above / (below ?? 1) };
  },
};

/** Is a number field's answer one that `fields.accepted` describes? */
export function isAccepted(answer, accepted) {
  const within = ([form, value]) => accepted[form]?.[0] <= value && value <= accepted[form]?.[1];
  return answer.word ? answer.word === accepted.word : Object.entries(answer).some(within);
}

const choiceField = {
  empty: { chosen: null },
  draw(state, field) {
    const option = (words, i) => {
      const choose = () => void Object.assign(state, { chosen: i });
      return field.button(`option ${i}`, words, words, choose, state.chosen === i);
    };
    return [div("al-row", ...field.spec.options.map(option))];
  },
  answer: ({ chosen }) => (chosen === null ? {} : { [chosen]: null }),
};

/** The rows of things to tick: given, or else the itemsets of another part's answer. */
function tickRows({ spec, other }) {
  if (!spec.source) return spec.rows;
  return [
    Object.keys(other(spec.source).answer).map((key) => [key, written(spec, positions(key))]),
  ];
}

/** Lines from each node to its supersets. The nodes of a row share its width equally. */
function latticeEdges(rows) {
  const at = (row, i) => `${(i + 0.5) / rows[row].length} ${(row + 0.5) / rows.length}`;
  const lines = rows.slice(1).flatMap((nodes, above) =>
    nodes.flatMap(([key], i) =>
      rows[above].map(([subset], j) => {
        const inside = positions(subset).every((item) => positions(key).includes(item));
        return inside ? `M${at(above, j)}L${at(above + 1, i)}` : "";
      }),
    ),
  );
  const svg = drawing("svg", `<path d="${lines.join("")}"/>`);
  svg.setAttribute("viewBox", "0 0 1 1");
  svg.setAttribute("preserveAspectRatio", "none");
  svg.ariaHidden = true;
  return svg;
}

const ticksField = {
  empty: { ticked: [] },
  draw(state, field) {
    const { struck, lattice, edges, beside, source } = field.spec;
    const [rows, taken] = [tickRows(field), beside ? field.other(beside).answer : {}];
    const option = ([key, words]) => {
      const tick = () => void Object.assign(state, { ticked: toggled(state.ticked, key) });
      const node = field.button(key, words, words, tick, state.ticked.includes(key));
      node.className = key in taken ? "al-taken" : struck ? "al-strike" : "";
      return node;
    };
    const lines = rows.map((row) =>
      div("al-row", ...row.map((each) => (edges ? div("", option(each)) : option(each)))),
    );
    if (source && !rows[0].length) return [hint("Your candidates will stand here, to strike out.")];
    if (!lattice) return source ? [hint("Strike them out."), ...lines] : lines;
    const picture = edges
      ? div("al-lattice", latticeEdges(rows), ...lines)
      : div("al-levels", ...lines);
    picture.style.setProperty("--nodes", Math.max(...rows.map((row) => row.length)));
    return [hint("Mark them in the lattice."), div("al-wide", picture)];
  },
  /** A lattice that is too wide loses its edges, so that its levels can wrap. */
  fit({ node }) {
    const room = node.querySelector(".al-wide");
    if (!room || room.scrollWidth <= room.clientWidth) return;
    room.querySelector("svg")?.remove();
    room.firstChild.className = "al-levels";
  },
  answer({ ticked }, field) {
    const offered = tickRows(field).flatMap((row) => row.map(([key]) => key));
    return chosenKeys(ticked.filter((key) => offered.includes(key)));
  },
};

const itemsetField = {
  empty: { picked: [] },
  draw: (state, field) => [field.picker(state)],
  answer: ({ picked }) => chosenKeys(picked.length ? [String(ascending(picked))] : []),
};

function howToPick({ adding, size }) {
  if (adding) return "Pick a path’s items, and add it.";
  if (size) return size === 1 ? "Pick each in turn." : `Pick the ${size} items of each in turn.`;
  return "Pick an itemset’s items, and add it.";
}

const itemsetsField = {
  empty: { picked: [], list: [] },
  settle(state, { spec }) {
    const key = String(ascending(state.picked));
    const known = !spec.adding && state.list.some((entry) => entry.key === key);
    const whole = state.picked.length >= (spec.size || 1);
    if (whole && !known) state.list.push({ key, count: null });
    state.picked = [];
  },
  draw(state, field) {
    const { spec } = field;
    const picked = written(spec, ascending(state.picked));
    const added = () => {
      this.settle(state, field);
      return spec.counts === "required" ? `count ${state.list.length - 1}` : "first";
    };
    const add = field.button("add", "Add", state.picked.length ? `Add ${picked}` : "Add", added);
    add.disabled = !state.picked.length;
    const entries = state.list.map((entry, i) => {
      const words = written(spec, positions(entry.key));
      const count = field.number(`count ${i}`, `The count of ${words}`, entry, "count");
      count.placeholder = "count";
      return field.entry(state.list, i, words, ...(spec.counts === "none" ? [] : [count]));
    });
    const picker = field.picker(state, () => (state.picked.length === spec.size ? added() : null));
    if (!spec.size) picker.append(add);
    const counts = spec.counts === "optional" ? " A count may be left out." : "";
    return [hint(howToPick(spec) + counts), picker, div("al-row al-list", ...entries)];
  },
  answer({ list }) {
    const answer = {};
    for (const { key, count } of list)
      answer[key] = count === null || answer[key] === null ? null : count + (answer[key] ?? 0);
    return answer;
  },
};

const orderField = {
  empty: { picked: [] },
  draw(state, field) {
    const entries = state.picked.map((item, i) =>
      field.entry(state.picked, i, field.spec.names[item]),
    );
    return [
      hint("Pick the items in order."),
      field.picker(state),
      div("al-row al-list", ...entries),
    ];
  },
  answer({ picked }) {
    const pairs = picked.flatMap((item, i) =>
      picked.slice(i + 1).map((later) => `${item},${later}`),
    );
    return chosenKeys([...picked, ...pairs]);
  },
};

const pathField = {
  empty: { picked: [] },
  draw(state, field) {
    const picker = field.picker(state);
    field.spec.offered.forEach((item, i) => {
      const place = state.picked.indexOf(item) + 1;
      const node = picker.children[i];
      if (!place) return;
      node.dataset.place = place;
      node.setAttribute("aria-description", place);
    });
    return [picker];
  },
  answer: ({ picked }) => chosenKeys(picked.length ? [String(picked)] : []),
};

const branchesField = {
  empty: { taken: [] },
  draw({ taken }, field) {
    const { numbers, depth } = field.spec;
    const fork = (_, at) => {
      const branch = (number) => {
        const take = () => void Object.assign(taken, { [at]: number });
        const label = `Branch ${number} at depth ${at}`;
        return field.button(label, label, String(number), take, taken[at] === number);
      };
      return div("al-row al-fork", at ? "then" : "branch", ...numbers.map(branch));
    };
    return [div("al-row", ...Array.from({ length: depth }, fork))];
  },
  answer: ({ taken }, { spec }) =>
    chosenKeys(taken.filter(Number.isInteger).length === spec.depth ? [String(taken)] : []),
};

/** The antecedent and the consequent, whose items are those that are `picked`. */
const ruleSides = ({ offered }, picked) =>
  [false, true].map((right) => offered.filter((item) => picked.includes(item) === right));

export function writtenRule(spec, key) {
  const sides = key.split(">").map((side) => written(spec, positions(side)));
  return sides.join(" → ");
}

function ruleList({ list }, field) {
  const entries = list.map((key, i) => field.entry(list, i, writtenRule(field.spec, key)));
  return div("al-row al-list", ...entries);
}

const rulesField = {
  empty: { picked: [], list: [] },
  settle(state, { spec }) {
    const sides = ruleSides(spec, state.picked);
    const key = sides.join(">");
    if (sides.every((side) => side.length) && !state.list.includes(key)) state.list.push(key);
    state.picked = [];
  },
  draw(state, field) {
    const { spec } = field;
    const sides = ruleSides(spec, state.picked);
    const [left, right] = sides.map((offered) => {
      const move = (item) => () => {
        state.picked = toggled(state.picked, item);
      };
      const one = (item, name) => field.button(`item ${item}`, name, name, move(item));
      return div("al-row al-rule-side", ...offered.map((item) => one(item, spec.names[item])));
    });
    const add = field.button("add", "Add", "Add", () => this.settle(state, field));
    add.disabled = !sides.every((side) => side.length);
    return [
      hint("Press an item to move it to the other side, and add the rule."),
      div("al-row", left, "→", right, add),
      ruleList(state, field),
    ];
  },
  answer: ({ list }) => chosenKeys(list),
};

const anyRulesField = {
  empty: { sides: [[], []], list: [] },
  settle(state) {
    const key = state.sides.map(ascending).join(">");
    if (state.sides.every((side) => side.length) && !state.list.includes(key)) state.list.push(key);
    state.sides = [[], []];
  },
  draw(state, field) {
    const { names, offered } = field.spec;
    const [left, right] = ["If", "then"].map((word, side) => {
      const pick = (item) => () => {
        state.sides[side] = toggled(state.sides[side], item);
        state.sides[1 - side] = state.sides[1 - side].filter((other) => other !== item);
      };
      const one = (item) => {
        const picked = state.sides[side].includes(item);
        return field.button(
          `${word} ${item}`,
          `${word} ${names[item]}`,
          names[item],
          pick(item),
          picked,
        );
      };
      return div("al-row", element("span", "al-side-word", {}, word), ...offered.map(one));
    });
    const add = field.button("add", "Add", "Add", () => {
      this.settle(state);
      return "first";
    });
    add.disabled = !state.sides.every((side) => side.length);
    right.append(add);
    return [hint("Pick a rule’s two sides, and add it."), left, right, ruleList(state, field)];
  },
  answer: ({ list }) => chosenKeys(list),
};

export const FIELDS = {
  number: numberField,
  choice: choiceField,
  ticks: ticksField,
  itemset: itemsetField,
  itemsets: itemsetsField,
  order: orderField,
  path: pathField,
  branches: branchesField,
  rules: rulesField,
  anyRules: anyRulesField,
};
