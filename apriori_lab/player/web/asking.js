// The picture while Predict asks. It is that of the step before, less all that marks that step.

// Laid over a shape's own style, to say that the step is about it.
const MARKS = /^(lit|ring|thick|about|lead|name-lit|dot-lit|dot-faded|wash(-.+)?)$/;
// These may also be lasting: a threshold is drawn in the style of a blame.
const BRIEF_MARKS = /^(blame|fallout|trail|struck|link-lit)$/;
const REMARK = /\b(good|bad) about\b/;
const LABEL = /^(name|caption)$/;
const RULED = 8; // how far above a working its ruled line may be

export const isMark = (style) => MARKS.test(style.split(" ").at(-1));

const liesOn = (shape, band) =>
  shape.spans.every(([from, to], axis) => {
    const [start, end] = band.spans[axis];
    return start < (from + to) / 2 && (from + to) / 2 < end;
  });

/** The words at the end of each band, such as "parent", which say why its row is marked. */
function bandRemarks(shapes) {
  const bands = shapes.filter(({ style, text }) => /^wash\S* about$/.test(style) && !text);
  return bands
    .map((band) => shapes.filter((shape) => shape.text && liesOn(shape, band)))
    .map((row) => row.sort((a, b) => a.spans[0][1] - b.spans[0][1]).at(-1))
    .filter((last) => last?.style === "name" && !last.spelling && !/^[\d,]+$/.test(last.text));
}

/** A sum that is worked out at the foot of a scene: its first line or total, and all from there down. */
function footWorking(shapes) {
  const starts = ({ style, spelling }) => style === "name about" || (style === "lit" && !spelling);
  const top = shapes.find(starts)?.spans[1][0];
  return top === undefined ? [] : shapes.filter(({ spans }) => spans[1][1] > top - RULED);
}

function unmarked({ style, text, look }) {
  if (REMARK.test(style)) return "";
  const passing = (name) => MARKS.test(name) || (look.brief && BRIEF_MARKS.test(name));
  const kept = style.split(" ").filter((name) => !passing(name));
  return kept.join(" ") || (text ? "caption" : "");
}

/** An itemset with no style but its mark is there for one step, and heads that step's working. */
const headsWorking = ({ style, spelling }) => style === "lit" && spelling;

/** Take the marks off some scenes, and mark what the question names. A seek undoes it. */
export function pose(scenes, { step, about, items }) {
  const hasBaskets = scenes.some(({ evidence }) => evidence);
  for (const scene of scenes) {
    const shapes = scene.shapes.filter(({ style }) => style);
    const past = shapes.some(headsWorking);
    const gone = past && hasBaskets ? shapes : [...bandRemarks(shapes), ...footWorking(shapes)];
    for (const shape of shapes) shape.disguise(gone.includes(shape) ? "" : unmarked(shape));
    if (past) {
      for (const shape of shapes) if (shape.style) shape.disguise(`${shape.style} past`);
      continue;
    }
    const labels = shapes.filter(({ style }) => LABEL.test(style));
    for (const label of labels.filter(({ spelling }) => items.includes(spelling)))
      label.disguise(`${label.style} wash name-lit about`);
    // A name alone is not enough: a rule's node, for one, has the name of its antecedent.
    for (const node of shapes.filter(({ spelling }) => about.includes(spelling)))
      if (node.style && !labels.includes(node) && isMark(node.styleAt(step)))
        node.disguise(`${node.style} ring`);
  }
}
