// The picture: a stage's scenes, their legend, and the choice of picture; its size, zoom and pan.
import { isLeft, pose } from "./asking.js";
import { button, classes, div, drawing, element, roundCorners, switcher } from "./dom.js";
import { bestStart, worth } from "./panning.js";
import { MOTION, Scene } from "./scene.js";
import { lazily } from "./tracks.js";

const READABLE = 12.01 / 13; // the scale at which the smallest text is 12 px
const LARGEST = 1.25;
const AIR = 10; // at the sides of the frame, if it can be spared

function makeEntry({ style, label, swatch, corner }) {
  const sample = drawing("svg", `<g>${swatch}</g>`);
  sample.setAttribute("viewBox", "0 0 34 22");
  sample.firstChild.setAttribute("class", classes(style));
  roundCorners(sample, corner);
  return element("span", "al-entry", {}, sample, label);
}

/** The width and height that hold any of some stages. */
const extent = (stages) => [0, 1].map((axis) => Math.max(...stages.map(({ size }) => size[axis])));

export class Picture {
  /** `switched` hears that another picture is chosen. */
  constructor(data, switched) {
    Object.assign(this, { data, chosen: 0, zoom: 1, placed: [], animations: [] });
    this.scene = lazily((index) => new Scene(data, index));
    this.entry = lazily((index) => makeEntry(data.entries[index]));
    // A choice of picture has one scale through the run. What is too large has its own.
    this.extents = data.choices.map((_, choice) => {
      const stages = new Set(data.steps.map((_, step) => this.stageAt(step, choice)));
      return extent([...stages]).map((length, axis) => Math.min(length, data.room[axis]));
    });
    this.choice = switcher("Picture", data.choices, (choice) => {
      this.chosen = choice;
      this.stage = null;
      this.show(this.step, false, this.question);
      switched();
    });
    this.choice.node.hidden = data.steps.every(({ pictures }) => new Set(pictures).size === 1);
    this.svg = drawing("svg");
    this.svg.setAttribute("role", "img");
    this.viewport = element("div", "al-viewport", { tabindex: -1 }, this.svg);
    this.legend = div("al-legend");
    this.key = div("al-key");
    this.hint = element("span", "al-hint", {}, "drag to see the rest");
    this.fitter = button("Fit", "Fit", () => this.setZoom(this.zoom ? 0 : 1));
    this.panning = div("al-panning", this.hint, this.fitter);
    const notes = div("al-notes", this.legend, this.key, this.panning);
    this.node = div("al-picture", this.viewport, notes);
    this.watchDrags();
  }

  /** The height that the tallest picture needs at the largest scale. */
  get tallest() {
    return LARGEST * extent(this.data.stages)[1];
  }

  /** The width and height in which the chosen picture is whole and readable, at every step. */
  get least() {
    return this.extents[this.chosen].map((length) => length * READABLE);
  }

  stageAt(step, choice) {
    const { stages, pictures, steps } = this.data;
    return stages[pictures[steps[step].pictures[choice]].stage];
  }

  /** After a `single` step, what changes moves; but not if the step before is still moving.
   * With a `question`, that is marked in place of the step. */
  show(onShow, single = false, question = null) {
    const hurried = performance.now() - this.shownAt < MOTION.duration;
    const motion = single && !hurried && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    Object.assign(this, { step: onShow, question });
    this.shownAt = single ? performance.now() : -Infinity;
    for (const animation of this.animations) animation.cancel();
    const step = this.stepFor(question) ?? onShow;
    this.drawn = step;
    this.shown = this.data.pictures[this.data.steps[step].pictures[this.chosen]];
    const before = this.placed.map(({ scene }) => scene);
    const stage = this.stageAt(step, this.chosen);
    const entering = stage !== this.stage;
    if (entering) this.enter(stage);
    this.animations = this.placed.flatMap(({ scene }) => {
      if (before.includes(scene)) return scene.seek(step, motion);
      scene.seek(step, false);
      return motion ? scene.node.animate({ opacity: [0, 1] }, MOTION) : [];
    });
    const scenes = this.placed.map(({ scene }) => scene);
    if (question) pose(scenes, question);
    this.list(scenes);
    if (entering) this.rescale();
    this.follow(motion && !entering);
  }

  /** A question may have the picture of another step, in one choice of picture or in all. */
  stepFor(question) {
    const applies = !question?.choice || question.choice === this.data.choices[this.chosen];
    return applies ? question?.picture : null;
  }

  /** Write the legend. A question's has only what is left in its picture. */
  list(scenes) {
    let entries = this.shown.legend;
    if (this.question) entries = entries.filter((i) => isLeft(this.data.entries[i], scenes));
    if (String(entries) !== this.listed) this.legend.replaceChildren(...entries.map(this.entry));
    this.listed = String(entries);
  }

  enter(stage) {
    this.stage = stage;
    this.placed = stage.scenes.map(({ scene, x }) => ({ scene: this.scene(scene), x }));
    for (const { scene, x } of this.placed)
      scene.node.setAttribute("transform", `translate(${x} 0)`);
    this.svg.replaceChildren(...this.placed.map(({ scene }) => scene.node));
    this.svg.setAttribute("aria-label", stage.title);
    this.key.replaceChildren(...stage.key.map((part) => element("span", "", {}, part)));
    // Stages that start with the same scene are placed alike, so that it stays put.
    const first = ({ scenes }) => scenes[0].scene;
    this.family = extent(this.data.stages.filter((other) => first(other) === first(stage)));
  }

  resize() {
    this.room = [this.viewport.offsetWidth, this.viewport.offsetHeight];
    this.rescale();
    this.follow();
  }

  rescale() {
    if (!this.room?.[0]) return;
    const { size } = this.stage;
    const fitting = (lengths) => Math.min(...lengths.map((length, i) => this.room[i] / length));
    this.whole = Math.min(fitting(size), LARGEST);
    const usual = this.extents[this.chosen];
    const airy = (this.room[0] - 2 * AIR) / usual[0];
    this.readable = Math.max(READABLE, Math.min(this.whole, fitting(usual), airy));
    this.scale = this.zoom ? this.readable * this.zoom : this.whole;
    const spare = (length, axis) => Math.max(0, this.room[axis] - length * this.scale);
    this.margins = this.family.map((length, axis) => spare(length, axis) / 2);
    this.svg.setAttribute("viewBox", `0 0 ${size.join(" ")}`);
    Object.assign(this.svg.style, {
      width: `${size[0] * this.scale}px`,
      height: `${size[1] * this.scale}px`,
      margin: `${Math.floor(this.margins[1])}px 0 0 ${Math.floor(this.margins[0])}px`,
    });
    this.pans = this.scale > fitting(size);
    this.viewport.classList.toggle("al-pans", this.pans);
    this.hint.hidden = !this.pans;
    const fitted = this.zoom === 0 && this.whole < this.readable;
    const words = fitted ? "Enlarge" : "Fit";
    Object.assign(this.fitter, { textContent: words, title: words, ariaLabel: words });
    this.panning.hidden = !(this.pans || fitted);
  }

  zoomBy(factor) {
    const scale = Math.min(3, Math.max(this.whole / 2, this.scale * factor));
    this.setZoom(scale / this.readable);
  }

  fit() {
    this.setZoom(this.zoom === 1 ? 0 : 1);
  }

  /** A zoom of 1 is the readable size; 0 is whatever shows the whole picture. */
  setZoom(zoom) {
    this.zoom = zoom;
    this.rescale();
    this.follow();
  }

  /** If the picture is larger than its frame, bring as much of its subject into view as fits. */
  follow(smoothly = false) {
    if (!this.pans) return;
    const things = this.placed.flatMap(({ scene, x }) =>
      scene.shapes.flatMap((shape) => {
        const own = shape.style && worth(shape, scene.evidence, this.drawn);
        return own ? { worth: own, focused: shape.focused, spans: shape.spans, start: [x, 0] } : [];
      }),
    );
    const { viewport } = this;
    const [left, top] = [
      [viewport.scrollLeft, viewport.clientWidth, viewport.scrollWidth],
      [viewport.scrollTop, viewport.clientHeight, viewport.scrollHeight],
    ].map(([now, room, length], axis) => {
      const along = things.map(({ spans, start, ...thing }) => ({
        ...thing,
        span: spans[axis].map((at) => (start[axis] + at) * this.scale + this.margins[axis]),
      }));
      return bestStart(along, { now, room, most: length - room });
    });
    this.viewport.scrollTo({ left, top, behavior: smoothly ? "smooth" : "instant" });
  }

  watchDrags() {
    const { viewport } = this;
    // In spite of user-select, WebKit would select the text that a drag leaves the picture for.
    viewport.addEventListener("mousedown", (event) => {
      if (event.button !== 0) return;
      event.preventDefault();
      viewport.focus({ preventScroll: true });
    });
    viewport.addEventListener("pointermove", (event) => {
      if (event.buttons !== 1 || event.pointerType !== "mouse") return;
      viewport.scrollBy({ left: -event.movementX, top: -event.movementY, behavior: "instant" });
    });
    viewport.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoomBy(event.deltaY < 0 ? 1.1 : 1 / 1.1);
    });
  }
}
