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

/** An SVG element around geometry that holds no text of the user's. */
export function drawing(tag, markup = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  node.innerHTML = markup;
  return node;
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
