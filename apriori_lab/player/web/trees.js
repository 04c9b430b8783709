// The fields that are trees: an FP-tree to grow, and a hash tree to split and fill.
import { div, element } from "./dom.js";
import { hint, positions, written } from "./fields.js";

const branch = (node, children) =>
  element("li", "", {}, node, ...(children.length ? [element("ul", "", {}, ...children)] : []));
const wholeTree = (root) => div("al-wide", element("ul", "al-tree al-spread", {}, root));

/** A tree of names, or one that has outgrown its room, is indented: it grows down, not across. */
function fitTree({ node, spec }) {
  const room = node.querySelector(".al-wide");
  if (!spec.letters || room.scrollWidth > room.clientWidth)
    room.firstChild.classList.replace("al-spread", "al-indented");
}

const extended = (path, step) => (path ? `${path},${step}` : String(step));
const isUnder = (path, top) => `${path},`.startsWith(top ? `${top},` : "");

/** `counts` has each node by its path. `growing` is the node that is getting a child. */
const treeField = {
  empty: { counts: {}, growing: null },
  draw(state, field) {
    const { spec } = field;
    const { counts } = state;
    const name = (path) => (path ? written(spec, positions(path)) : "the root");
    const free = (path) => spec.offered.filter((item) => !positions(path || "-1").includes(item));

    const offers = (path) => {
      const grow = (item) => () => {
        counts[extended(path, item)] = 1;
        state.growing = null;
        return `grow ${extended(path, item)}`;
      };
      const one = (item) =>
        field.button(`child ${item}`, spec.names[item], spec.names[item], grow(item));
      const unused = free(path).filter((item) => !(extended(path, item) in counts));
      return element("li", "", {}, div("al-offers", ...unused.map(one)));
    };

    const node = (path) => {
      const open = () => {
        state.growing = state.growing === path ? null : path;
        const next = free(path).find((item) => !(extended(path, item) in counts));
        return state.growing === null ? `grow ${path}` : `child ${next}`;
      };
      const remove = () => {
        for (const other of Object.keys(counts)) if (isUnder(other, path)) delete counts[other];
        state.growing = null;
        return `grow ${positions(path).slice(0, -1)}`;
      };
      const plus = field.button(
        `grow ${path}`,
        `Add a child to ${name(path)}`,
        "+",
        open,
        state.growing === path,
      );
      plus.disabled = free(path).every((item) => extended(path, item) in counts);
      if (!path) return div("al-node", "null", plus);
      const count = field.number(`count ${path}`, `The count of ${name(path)}`, counts, path);
      const cross = field.button(`remove ${path}`, `Remove ${name(path)}`, "×", remove);
      return div("al-node", spec.names[positions(path).at(-1)], count, div("", plus, cross));
    };

    const subtree = (path) => {
      const children = spec.offered
        .map((item) => extended(path, item))
        .filter((key) => key in counts);
      return branch(node(path), [
        ...children.map(subtree),
        ...(state.growing === path ? [offers(path)] : []),
      ]);
    };
    return [
      hint("Press + to give a node a child, and set each node’s count."),
      wholeTree(subtree("")),
    ];
  },
  fit: fitTree,
  answer: ({ counts }) => ({ ...counts }),
};

/** `homes` has each candidate's leaf, `split` the inner nodes, and `held` the candidate in hand. */
const leavesField = {
  empty: { homes: {}, split: [], held: null },
  draw(state, field) {
    const { pool, branches, depth } = field.spec;
    const { homes } = state;
    const name = (path) => (path ? `leaf ${path.replaceAll(",", "·")}` : "the root");
    const within = (path) => pool.filter(([key]) => homes[key] === path);
    // Unless another is in hand, the next to be placed is the first that waits.
    const held = pool.find(([key]) => key === state.held) ?? within(undefined)[0];

    const candidate = ([key, words]) => {
      const take = () => void Object.assign(state, { held: key });
      return field.button(`candidate ${key}`, words, words, take, key === held?.[0]);
    };
    const emptied = (path) => {
      for (const key of Object.keys(homes)) if (isUnder(homes[key], path)) delete homes[key];
      state.held = null;
    };

    const leaf = (path) => {
      const put = field.button(`put ${path}`, `Put it in ${name(path)}`, "Put here", () => {
        homes[held[0]] = path;
        state.held = null;
      });
      put.disabled = !held;
      const split = field.button(`split ${path}`, `Split ${name(path)}`, "Split", () => {
        emptied(path);
        state.split.push(path);
        return `put ${extended(path, 0)}`;
      });
      split.hidden = path !== "" && positions(path).length >= depth;
      return div("al-leaf", ...within(path).map(candidate), put, split);
    };

    const inner = (path) => {
      const undo = () => {
        emptied(path);
        state.split = state.split.filter((other) => !isUnder(other, path));
        return `split ${path}`;
      };
      const words = `hash item ${path ? positions(path).length + 1 : 1}`;
      return div(
        "al-node",
        words,
        field.button(`join ${path}`, `Undo the split of ${name(path)}`, "×", undo),
      );
    };

    const subtree = (path, label) => {
      const isSplit = state.split.includes(path);
      const children = isSplit ? branches.map((words, i) => subtree(extended(path, i), words)) : [];
      const tag = label ? [div("al-tag", label)] : [];
      return branch(div("al-place", ...tag, isSplit ? inner(path) : leaf(path)), children);
    };
    return [
      hint("Put the lit candidate in its leaf. A leaf that you split gives its candidates back."),
      div("al-row al-list", ...within(undefined).map(candidate)),
      wholeTree(subtree("")),
    ];
  },
  fit: fitTree,
  answer: ({ homes }) => ({ ...homes }),
};

export const TREE_FIELDS = { tree: treeField, leaves: leavesField };
