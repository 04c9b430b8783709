// The picture while Predict asks: that of a step, less its marks and its working.

// Laid over a shape's own style, to say that the step is about it.
const MARKS = /^(.*lit|ring|thick|about|lead|chosen|fallout|dot-faded|wash.*)$/;
const LABEL = /^(name|caption)$/;

function unmarked({ style, text }) {
  // To be struck is also a style of its own, that of a name which has been dropped.
  const isMark = (name, place) => MARKS.test(name) || (name === "struck" && place > 0);
  const kept = style.split(" ").filter((name, place) => !isMark(name, place));
  return kept.join(" ") || (text ? "caption" : "");
}

/** Take the marks off some scenes, and mark what the question is about. A seek undoes it. */
export function pose(scenes, { step, picture, about }) {
  const items = about.flatMap((key) => key.split(","));
  for (const shape of scenes.flatMap(({ shapes }) => shapes).filter(({ style }) => style)) {
    const style = unmarked(shape);
    // A key alone is not enough: a rule's node, for one, has the key of its antecedent.
    const marked = shape
      .styleAt(picture ?? step)
      .split(" ")
      .some((name) => MARKS.test(name));
    if (shape.working) shape.disguise("");
    else if (LABEL.test(style) && shape.key)
      shape.disguise(items.includes(shape.key) ? "name wash name-lit about" : "caption");
    else if (marked && about.includes(shape.key)) shape.disguise(`${style} ring`.trim());
    else shape.disguise(style);
  }
}

/** Does an entry of the legend still explain something in some scenes that are posed? */
export function isLeft(entry, scenes) {
  const word = entry.style.split(" ").at(-1);
  const wears = ({ style }) => style.split(" ").includes(word);
  return !MARKS.test(word) && scenes.some(({ shapes }) => shapes.some(wears));
}
