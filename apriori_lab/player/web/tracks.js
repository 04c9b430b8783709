// A track is a flat list of changes: the steps since the one before, a style number and content.
// A shape's moves have the same form, with x and y.

/** Keeps one node as its track has it at any step, touching it only when that changes. */
export class Follower {
  constructor(track, apply) {
    Object.assign(this, { track, apply, change: -1, steps: [] });
    for (let i = 0; i < track.length; i += 3) this.steps.push((this.steps.at(-1) ?? 0) + track[i]);
  }

  seek(step) {
    let low = 0;
    let high = this.steps.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.steps[middle] <= step) low = middle;
      else high = middle - 1;
    }
    if (low === this.change) return;
    this.change = low;
    this.apply(this.track[3 * low + 1], this.track[3 * low + 2]);
  }
}

/** A function of an index that makes each of its values once, when first asked. */
export function lazily(make) {
  const made = [];
  return (index) => {
    made[index] ??= make(index);
    return made[index];
  };
}
