// Where to look at a picture that is larger than its frame.

const SPACE = 4; // left between the frame and the first thing in it

/** What a shape adds to the view of a step if it is whole, and if it is cut by the frame. */
export function worth(shape, evidence, step) {
  const { style, text, key, focused } = shape;
  if (evidence) return focused ? [0.2, text ? -0.5 : 0] : [0, text ? -0.3 : 0];
  if (!focused) return text ? [0.05, -0.5] : null;
  const lasting =
    step > 0 && shape.styleAt(step - 1) === style && shape.styleAt(step + 1) === style;
  const weight = (/\blit\b/.test(style) ? 10 : 2) * (lasting ? 0.05 : 1);
  return [weight, text || key ? -8 : 0];
}

/** The start of the view, along one axis, that shows most of the subject and cuts fewest names.
 * Each thing has a `span`, a `worth`, and is perhaps `focused`. `most` is the furthest start. */
export function bestStart(things, { now, room, most }) {
  if (most <= 0) return 0;
  const subjects = things.filter(({ focused }) => focused);
  const score = (start) => {
    const whole = ([from, to]) => from >= start - 1 && to <= start + room + 1;
    const meets = ([from, to]) => to > start + 1 && from < start + room - 1;
    let sum = -Math.abs(start - now) / 1000; // of equal views, the nearest
    for (const { span, worth } of things) sum += whole(span) ? worth[0] : meets(span) && worth[1];
    const seen = [meets, whole].filter((test) => subjects.some(({ span }) => test(span)));
    return sum + 1000 * seen.length;
  };
  const edges = things.flatMap(({ span }) => [span[0] - SPACE, span[1] + SPACE - room]);
  const starts = new Set([now, ...edges].map((at) => Math.round(Math.max(0, Math.min(most, at)))));
  return [...starts].map((start) => [score(start), start]).sort((a, b) => b[0] - a[0])[0][1];
}
