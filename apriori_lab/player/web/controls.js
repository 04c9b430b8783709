// The bar under the picture: stepping and playing, the fold's button, and the scrubber.
import { button, div, drawing, element, reserve } from "./dom.js";

const PAUSE = 2000; // milliseconds a step, at 1×
const MOST_TICKS = 30;

function icon(path) {
  const svg = drawing("svg", `<path d="${path}"/>`);
  svg.setAttribute("viewBox", "0 0 12 12");
  svg.setAttribute("aria-hidden", "true");
  return svg;
}

const foldLabel = ({ title }, open) => `${open ? "Close" : "Open"} the ${title}`;

export class Controls {
  /** `go(step, single)` shows a step; `single` says that it is the one before or after. */
  constructor(data, route, go) {
    Object.assign(this, { data, route, go, speed: 1 });
    this.back = button("Previous step", icon("M10 1v10L2 6z"), () => this.move(-1));
    this.on = button("Next step", icon("M2 1v10l8-5z"), () => this.move(1));
    this.player = reserve(
      button("Play", "Play", () => this.toggle()),
      ["Pause"],
    );
    this.folder = reserve(
      button("", "", () => this.switchFold()),
      route.titled.map((fold) => foldLabel(fold, true)),
    );
    this.folder.classList.add("al-fold");
    this.folder.hidden = !route.titled.length;
    this.where = reserve(
      div("al-where"),
      data.phases.map(({ name }) => name),
    );
    this.others = div("al-buttons al-others");
    const stepping = div("al-buttons", this.back, this.player, this.on);
    const parts = [stepping, this.folder, this.makeScrubber(), this.where, this.others];
    this.node = div("al-controls", ...parts);
  }

  makeScrubber() {
    this.range = element("input", "", { type: "range", min: 0, "aria-label": "Step" });
    this.range.addEventListener("input", () => this.jump(this.stops[this.range.value]));
    this.track = div("al-track");
    return div("al-scrubber", this.track, this.range);
  }

  /** The scrubber has a place for each stop, so that what is folded takes none of its length. */
  scrub(step) {
    const { stops, first, last } = this.route;
    const place = (step) => stops.findLastIndex((stop) => stop <= step);
    const share = (step) => `${(100 * place(step)) / Math.max(1, stops.length - 1)}%`;
    if (stops.length !== this.stops?.length) {
      const phases = this.data.phases.filter((phase) => phase.first > first && phase.first < last);
      const tick = (phase) => element("i", "", { style: `left:${share(phase.first)}` });
      this.track.replaceChildren(...(phases.length <= MOST_TICKS ? phases.map(tick) : []));
    }
    this.stops = stops;
    const title = `step ${step} of ${last}`;
    const crumbs = this.data.crumbs[this.data.steps[step].crumbs];
    Object.assign(this.range, { max: stops.length - 1, value: place(step), title });
    this.range.setAttribute("aria-valuetext", `${title}: ${crumbs.join(", ")}`);
    this.track.style.setProperty("--done", share(step));
  }

  show(step) {
    const { first, last } = this.route;
    this.step = step;
    this.scrub(step);
    this.where.textContent = this.data.phases.findLast((phase) => phase.first <= step).name;
    this.back.ariaDisabled = step === first;
    this.on.ariaDisabled = step === last;
    const fold = this.route.offered(step);
    // A button that leaves must not take the keyboard's focus with it.
    if (!fold && document.activeElement === this.folder) this.on.focus({ preventScroll: true });
    this.folder.style.visibility = fold ? "" : "hidden";
    if (fold) this.label(this.folder, foldLabel(fold, this.route.isOpen(fold, step)));
  }

  switchFold() {
    if (this.route.offered(this.step)) this.jump(this.route.switchFold(this.step));
  }

  move(direction) {
    const next = this.route.neighbour(this.step, direction);
    this.pause();
    if (!(direction > 0 && this.predictor?.intercepts(next))) this.go(next, true);
  }

  predict(predictor) {
    this.predictor = predictor || null;
    this.route.predicting = Boolean(predictor);
    this.pause();
  }

  jump(step) {
    this.pause();
    this.go(step);
  }

  toggle() {
    if (this.timer) return this.pause();
    if (this.predictor) return this.move(1);
    if (this.step === this.route.last) this.go(this.route.first);
    else this.move(1);
    if (this.step < this.route.last) this.play();
  }

  play() {
    clearInterval(this.timer);
    this.label(this.player, "Pause");
    this.timer = setInterval(() => {
      this.go(this.route.neighbour(this.step, 1), true);
      if (this.step === this.route.last || !this.node.isConnected) this.pause();
    }, PAUSE / this.speed);
  }

  pause() {
    if (!this.timer) return;
    clearInterval(this.timer);
    this.timer = 0;
    this.label(this.player, "Play");
  }

  setSpeed(speed) {
    this.speed = speed;
    if (this.timer) this.play();
  }

  label(node, words) {
    Object.assign(node, { textContent: words, title: words, ariaLabel: words });
  }
}
