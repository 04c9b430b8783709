// The buttons, the scrubber, the step size and playback.
import { button, div, drawing, element } from "./dom.js";

const SIZES = ["phase", "decision", "every comparison"];
const SPEEDS = [0.5, 1, 2, 4, 8];
const PAUSE = 2000; // milliseconds a step, at 1×

function icon(path) {
  const svg = drawing("svg", `<path d="${path}"/>`);
  svg.setAttribute("viewBox", "0 0 12 12");
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

function choice(label, options, value) {
  const nodes = options.map((words, i) => element("option", "", { value: i }, words));
  const select = element("select", "", { "aria-label": label, title: label }, ...nodes);
  select.value = value;
  return select;
}

export class Controls {
  /** A saved page may play only from `first` to `last`, and start at another `size`. */
  constructor(data, go, { first = 0, last = data.steps.length - 1, size = 1 }) {
    Object.assign(this, { data, go, first: Number(first), last: Number(last) });
    this.size = choice(
      "Step size",
      SIZES.map((size) => `By ${size}`),
      Math.min(size, data.finest),
    );
    for (const option of this.size.options) option.disabled = option.value > data.finest;
    this.speed = choice(
      "Speed",
      SPEEDS.map((speed) => `${speed}×`),
      1,
    );
    this.speed.addEventListener("change", () => this.timer && this.play());
    this.backward = [
      button("First step", icon("M1 1h2v10H1zM11 1v10L3 6z"), () => this.jump(this.first)),
      button("Previous step", icon("M10 1v10L2 6z"), () => this.move(-1)),
    ];
    this.toggler = button("Play", "Play", () => this.toggle());
    this.toggler.className = "al-play";
    this.forward = [
      button("Next step", icon("M2 1v10l8-5z"), () => this.move(1)),
      button("Last step", icon("M9 1h2v10H9zM1 1v10l8-5z"), () => this.jump(this.last)),
    ];
    const digits = 2 * String(this.last).length + 2;
    this.position = element("span", "al-position", { style: `min-width:${digits}ch` });
    const buttons = div("al-buttons", ...this.backward, this.toggler, ...this.forward);
    this.options = div("al-buttons", this.position, this.size, this.speed);
    this.node = div("al-controls", buttons, this.makeScrubber(), this.options);
  }

  makeScrubber() {
    this.range = element("input", "", {
      type: "range",
      min: this.first,
      max: this.last,
      "aria-label": "Step",
    });
    this.range.addEventListener("input", () => {
      // A drag lands on the nearest step of the chosen size.
      const at = this.range.valueAsNumber;
      const [before, after] = [this.neighbour(at + 1, -1), this.neighbour(at - 1, 1)];
      this.jump(at - before <= after - at ? before : after);
    });
    let end = 0;
    this.spans = this.data.phases
      .map((phase) => {
        const start = end;
        end += phase.steps;
        return { ...phase, steps: Math.min(end, this.last + 1) - Math.max(start, this.first) };
      })
      .filter(({ steps }) => steps > 0);
    this.phases = this.spans.map(({ steps }) => element("div", "", { style: `flex:${steps}` }));
    this.scrubber = div(
      "al-scrubber",
      element("div", "al-phases", { "aria-hidden": true }, ...this.phases),
      this.range,
    );
    this.scrubber.classList.toggle("al-dense", this.phases.length > 30);
    return this.scrubber;
  }

  /** Give each phase the longest of its names that fits. */
  resize() {
    const pen = element("canvas").getContext("2d");
    pen.font = `11px ${getComputedStyle(this.scrubber).fontFamily}`;
    const perStep = this.scrubber.offsetWidth / (this.last + 1 - this.first);
    const fits = (words, steps) => pen.measureText(words).width + 4 <= steps * perStep;
    const named = this.spans.filter(({ name, steps }) => fits(name, steps));
    const roomy = named.length * 2 >= this.spans.length;
    this.spans.forEach(({ name, short, steps }, i) => {
      const choices = roomy ? [name, short] : [short];
      this.phases[i].textContent = choices.find((words) => fits(words, steps)) ?? "";
    });
  }

  show(step, crumbs) {
    this.step = step;
    this.range.value = step;
    this.range.setAttribute("aria-valuetext", `step ${step} of ${this.last}: ${crumbs.join(", ")}`);
    this.range.style.setProperty(
      "--done",
      `${(100 * (step - this.first)) / Math.max(1, this.last - this.first)}%`,
    );
    this.position.textContent = `${step} / ${this.last}`;
    for (const node of this.backward) node.ariaDisabled = step === this.first;
    for (const node of this.forward) node.ariaDisabled = step === this.last;
  }

  /** The nearest step of the chosen size in one direction, or else that end of the run. */
  neighbour(from, direction) {
    let step = from + direction;
    while (step > this.first && step < this.last && this.data.steps[step].size > this.size.value)
      step += direction;
    return Math.max(this.first, Math.min(this.last, step));
  }

  move(direction) {
    const next = this.neighbour(this.step, direction);
    if (direction > 0 && this.predictor?.intercepts(next)) this.pause();
    else this.jump(next);
  }

  /** Predicting goes by decision: the comparisons before one would give it away. */
  predict(predictor) {
    this.predictor = predictor || null;
    this.pause();
    if (predictor) this.size.value = 1;
    this.size.disabled = Boolean(predictor);
  }

  jump(step) {
    this.pause();
    this.go(step);
  }

  toggle() {
    if (this.timer) return this.pause();
    if (this.predictor) return this.move(1);
    this.go(this.step === this.last ? this.first : this.neighbour(this.step, 1));
    if (this.step < this.last) this.play();
  }

  play() {
    clearInterval(this.timer);
    this.label("Pause");
    this.timer = setInterval(() => {
      this.go(this.neighbour(this.step, 1));
      if (this.step === this.last || !this.node.isConnected) this.pause();
    }, PAUSE / SPEEDS[this.speed.value]);
  }

  pause() {
    if (!this.timer) return;
    clearInterval(this.timer);
    this.timer = 0;
    this.label("Play");
  }

  label(word) {
    Object.assign(this.toggler, { textContent: word, title: word, ariaLabel: word });
  }
}
