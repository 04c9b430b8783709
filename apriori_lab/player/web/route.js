// The steps at which the arrows stop: those of the step size, and of the folds that are open.

const [PHASE, DECISION] = [0, 1]; // the sizes of steps; any other is a comparison

export class Route {
  /** A saved page may play only from `first` to `last`, and start `by` another step size. */
  constructor(data, { first = 0, last = data.steps.length - 1, by = "story" }) {
    Object.assign(this, { steps: data.steps, first: Number(first), last: Number(last) });
    this.sizes = ["phase", "story", "decision", "comparison"].slice(0, data.finest + 2);
    this.by = this.sizes.includes(by) ? by : this.sizes.at(-1);
    this.predicting = false;
    this.folds = data.folds.map((fold) => ({ ...fold, open: false }));
    for (let step = this.last; step >= this.first; step--) {
      const fold = this.foldOf(step);
      if (fold) Object.assign(fold, { start: step, end: fold.end ?? step });
    }
    this.titled = this.folds.filter(({ title, start }) => title && start !== undefined);
  }

  foldOf(step) {
    return this.folds[this.steps[step].fold];
  }

  stopsAt(step) {
    const [{ size }, fold] = [this.steps[step], this.foldOf(step)];
    // Predicting goes by decision: the comparisons before one would give it away.
    if (this.predicting) return size <= DECISION && (!fold?.title || fold.open);
    if (this.by === "phase") return size === PHASE;
    if (this.by === "story") return size <= DECISION && (!fold || fold.open);
    return this.by === "comparison" || size <= DECISION;
  }

  within(step) {
    return Math.max(this.first, Math.min(this.last, step));
  }

  /** The nearest stop in one direction, or else that end of the run. */
  neighbour(from, direction) {
    let step = from + direction;
    while (step > this.first && step < this.last && !this.stopsAt(step)) step += direction;
    return this.within(step);
  }

  /** Every stop, from the first to the last. */
  get stops() {
    const stops = [this.first];
    while (stops.at(-1) < this.last) stops.push(this.neighbour(stops.at(-1), 1));
    return stops;
  }

  /** To come to a step that only its fold has is to open that fold. */
  arrive(step) {
    const fold = this.foldOf(step);
    if (fold?.title && (this.predicting || this.by === "story")) fold.open = true;
  }

  /** The fold to open or close at a step: the one it is in, or else the next in its section. */
  offered(step) {
    const near = this.titled.filter(({ section }) => section === this.steps[step].section);
    const own = near.find((fold) => fold === this.foldOf(step));
    return own ?? near.find(({ end }) => end >= step) ?? near.at(-1);
  }

  isOpen(fold, step) {
    return fold.open || fold === this.foldOf(step);
  }

  /** Open or close the fold that is offered at a step. Give the step to go to. */
  switchFold(step) {
    const fold = this.offered(step);
    if (!this.isOpen(fold, step)) {
      if (this.by === "phase") this.by = "story";
      Object.assign(fold, { open: true, from: step });
      return fold.start;
    }
    const { from } = fold;
    Object.assign(fold, { open: false, from: undefined });
    this.by = "story";
    return fold === this.foldOf(step) ? (from ?? this.neighbour(step, -1)) : step;
  }
}
