// Making elements. Text only ever goes in as text nodes, so an item's name stays a name.

export function element(tag, className, attributes = {}, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

export const div = (className, ...children) => element("div", className, {}, ...children);

export function button(label, content, action) {
  const node = element(
    "button",
    "",
    { type: "button", title: label, "aria-label": label },
    content,
  );
  node.addEventListener("click", action);
  return node;
}

/** A button that stays pressed. `switched` hears whether it is. */
export function toggler(label, title, switched) {
  const node = button(label, label, () => {
    node.ariaPressed = !isPressed(node);
    switched(isPressed(node));
  });
  return Object.assign(node, { title, ariaPressed: false });
}

export const isPressed = (node) => node.ariaPressed === "true";

/** Buttons of which one is pressed, at first the first. `chosen` hears its position. */
export function switcher(label, names, chosen) {
  let current = 0;
  const choose = (position) => {
    buttons[current].ariaPressed = false;
    buttons[position].ariaPressed = true;
    current = position;
    chosen(position);
  };
  const buttons = names.map((name, i) =>
    Object.assign(
      button(name, name, () => choose(i)),
      { ariaPressed: i === 0 },
    ),
  );
  const node = element("div", "al-switch", { role: "group", "aria-label": label }, ...buttons);
  return { node, next: () => choose((current + 1) % names.length) };
}

/** A menu of options, given as values and their words. */
export function menu(label, options, value) {
  const nodes = options.map(([value, words]) => element("option", "", { value }, words));
  const select = element("select", "", { "aria-label": label, title: label }, ...nodes);
  select.value = value;
  return select;
}

/** A few words that open a note over the picture. */
export function note(className, label, ...content) {
  const summary = element("summary", "", {}, label);
  return element("details", `al-note ${className}`, {}, summary, div("", ...content));
}

/** Keep room in a node for the longest of the words that it will hold. */
export function reserve(node, words) {
  node.classList.add("al-reserved");
  node.dataset.words = [...new Set(words)].join("\n");
  return node;
}

/** An SVG element around geometry that holds no text of the user's. */
export function drawing(tag, markup = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  if (markup) node.innerHTML = markup;
  return node;
}

/** Round the box of a shape, if it has one. Safari before 17.4 ignores the style sheet's `rx`. */
export function roundCorners(shape, radius) {
  shape.querySelector("rect")?.setAttribute("rx", radius);
}

/** A sentence or a cell, as nodes. */
export function spans(text) {
  return text.map((span) => {
    if (typeof span === "string") return span;
    const [words, role, itemset] = span;
    return element(
      "span",
      role && `al-${role}`,
      itemset < 0 ? {} : { "data-itemset": itemset },
      words,
    );
  });
}

export const classes = (style) => (style ? style.replace(/\S+/g, "al-s-$&") : "al-hidden");
