// What a search asks for. A term is some items, of which a row needs one, and the side for it.

export const SIDES = [
  ["either", "on either side"],
  ["antecedent", "on the left"],
  ["consequent", "on the right"],
];

const folded = (text) => text.toLowerCase().replace(/\s+/g, " ");

/** The item with just this name; or else all that have the phrase in theirs. */
function itemsCalled(phrase, names) {
  const items = names.flatMap((name, item) => (name.includes(phrase) ? item : []));
  const exact = items.filter((item) => names[item] === phrase);
  return exact.length ? exact : items;
}

/** Words need no commas between them: each term takes as many as still name an item. */
function termsAmong(words, names) {
  const terms = [];
  while (words.length) {
    let taken = words.length;
    const phrase = () => words.slice(0, taken).join(" ");
    while (taken > 1 && !itemsCalled(phrase(), names).length) taken -= 1;
    if (phrase() !== "and" || names.includes("and"))
      terms.push({ phrase: phrase(), items: itemsCalled(phrase(), names) });
    words.splice(0, taken);
  }
  return terms;
}

/** The terms of a text. An arrow in it sets the sides, in place of `side`. */
export function termsOf(text, allNames, side) {
  const names = allNames.map(folded);
  const word = names.every((name) => name.length === 1) ? /\S/g : /\S+/g;
  const parts = folded(text).split(/->|=>|→/);
  return parts.flatMap((part, position) => {
    const arrowed = position === 0 ? "antecedent" : "consequent";
    return part
      .split(/[,{}“”]/)
      .flatMap((piece) => termsAmong(piece.match(word) ?? [], names))
      .map((term) => ({ ...term, side: parts.length > 1 ? arrowed : side }));
  });
}

/** How a search was taken, so that a word that fits several items is no surprise. */
export function termsInWords(terms, names, sided) {
  const told = terms.map(({ phrase, items, side }) => {
    const where = sided && side !== "either" ? ` ${new Map(SIDES).get(side)}` : "";
    if (!items.length) return `“${phrase}”, which no row here has`;
    if (items.length > 3) return `any of ${items.length} items named with “${phrase}”${where}`;
    return items.map((item) => names[item]).join(" or ") + where;
  });
  return told.length ? `With ${told.join("; and ")}.` : "";
}
