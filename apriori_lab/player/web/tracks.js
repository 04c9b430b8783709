// A track is a flat list of changes: the steps since the one before, a style number and content.
// A shape's moves have the same form, with x and y.

/** Keeps one node as its track has it at any step, touching it only when that changes. */
export class Follower {
  constructor(track, apply) {
    Object.assign(this, { track, apply, change: -1, steps: [] });
    for (let i = 0; i < track.length; i += 3) this.steps.push((this.steps.at(-1) ?? 0) + track[i]);
  }

  /** Does what it shows last for one step only? */
  get brief() {
    return this.steps[this.change + 1] === this.steps[this.change] + 1;
  }

  /** Have the next seek apply its change, even if that is the same one. */
  forget() {
    this.change = -1;
  }

  /** The number of the change that holds at a step. */
  find(step) {
    let low = 0;
    let high = this.steps.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.steps[middle] <= step) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  seek(step) {
    const change = this.find(step);
    if (change === this.change) return;
    this.change = change;
    this.apply(this.track[3 * change + 1], this.track[3 * change + 2]);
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
