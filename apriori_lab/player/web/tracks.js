// A track is three lists, with an entry for each change: the steps since the one before, a style
// number and content. A content that never changes is there once. Moves have x and y instead.

/** Keeps one node as its track has it at any step, touching it only when that changes. */
export class Follower {
  constructor([waits, firsts, seconds], apply) {
    let step = 0;
    this.steps = waits.map((wait) => {
      step += wait;
      return step;
    });
    this.firsts = firsts;
    this.seconds = seconds;
    this.apply = apply;
    this.change = -1;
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
    const { steps, change } = this;
    if (steps[change] <= step && step < (steps[change + 1] ?? Infinity)) return;
    this.change = this.find(step);
    this.apply(this.firsts[this.change], this.seconds[this.change] ?? this.seconds[0]);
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
