// The picture: a stage's scenes, their legend, and the choice of picture; its size, zoom and pan.
import { classes, div, drawing, element, switcher } from "./dom.js";
import { MOTION, Scene } from "./scene.js";
import { lazily } from "./tracks.js";

const READABLE = 12.01 / 13; // the scale at which the smallest text is 12 px
const LARGEST = 1.25;
const AIR = 10; // at the sides of the frame, if it can be spared

function makeEntry({ style, label, swatch }) {
  const sample = drawing("svg", `<g>${swatch}</g>`);
  sample.setAttribute("viewBox", "0 0 34 22");
  sample.firstChild.setAttribute("class", classes(style));
  return element("span", "al-entry", {}, sample, label);
}

/** The width and height that hold any of some stages. */
const extent = (stages) => [0, 1].map((axis) => Math.max(...stages.map(({ size }) => size[axis])));

/** The span that holds all of some spans. */
const union = (spans) => [Math.min(...spans.flat()), Math.max(...spans.flat())];

export class Picture {
  constructor(data) {
    Object.assign(this, { data, chosen: 0, zoom: 1, placed: [], animations: [], crowded: false });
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
      this.show(this.step);
    });
    this.choice.node.hidden = data.steps.every(({ pictures }) => new Set(pictures).size === 1);
    this.svg = drawing("svg");
    this.svg.setAttribute("role", "img");
    this.viewport = element("div", "al-viewport", { tabindex: -1 }, this.svg);
    this.legend = div("al-legend");
    this.key = div("al-key");
    this.hint = element("span", "al-hint", {}, "drag to see the rest");
    const notes = div("al-notes", this.legend, this.key, this.hint);
    this.node = div("al-picture", this.viewport, notes);
    this.watchDrags();
  }

  /** The height that the tallest picture needs at the largest scale. */
  get tallest() {
    return LARGEST * extent(this.data.stages)[1];
  }

  stageAt(step, choice) {
    const { stages, pictures, steps } = this.data;
    return stages[pictures[steps[step].pictures[choice]].stage];
  }

  /** After a `single` step, what changes moves; but not if the step before is still moving. */
  show(step, single = false) {
    const hurried = performance.now() - this.shownAt < MOTION.duration;
    const motion = single && !hurried && !matchMedia("(prefers-reduced-motion: reduce)").matches;
    Object.assign(this, { step, shownAt: single ? performance.now() : -Infinity });
    for (const animation of this.animations) animation.cancel();
    const picture = this.data.pictures[this.data.steps[step].pictures[this.chosen]];
    if (picture !== this.shown) this.legend.replaceChildren(...picture.legend.map(this.entry));
    this.shown = picture;
    const before = this.placed.map(({ scene }) => scene);
    const stage = this.stageAt(step, this.chosen);
    const entering = stage !== this.stage;
    if (entering) this.enter(stage);
    this.animations = this.placed.flatMap(({ scene }) => {
      if (before.includes(scene)) return scene.seek(step, motion);
      scene.seek(step, false);
      return motion ? scene.node.animate({ opacity: [0, 1] }, MOTION) : [];
    });
    if (entering) this.rescale();
    this.follow(motion && !entering);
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

  /** While the picture is `crowded` by the code, the baskets may give way. */
  resize(crowded = this.crowded) {
    this.crowded = crowded;
    this.room = [this.viewport.offsetWidth, this.viewport.offsetHeight];
    this.rescale();
    this.follow();
  }

  rescale() {
    if (!this.room?.[0]) return;
    const [first, second] = this.placed;
    const tight = this.crowded && this.stage.size[0] * READABLE > this.room[0];
    this.left = tight && first.scene.evidence && second ? second.x : 0;
    for (const { scene, x } of this.placed) scene.node.classList.toggle("al-hidden", x < this.left);
    const size = [this.stage.size[0] - this.left, this.stage.size[1]];
    const fitting = (lengths) => Math.min(...lengths.map((length, i) => this.room[i] / length));
    this.whole = Math.min(fitting(size), LARGEST);
    const usual = this.extents[this.chosen];
    const airy = (this.room[0] - 2 * AIR) / usual[0];
    this.readable = Math.max(READABLE, Math.min(this.whole, fitting(usual), airy));
    this.scale = this.zoom ? this.readable * this.zoom : this.whole;
    const family = [this.family[0] - this.left, this.family[1]];
    this.margins = family.map((length, i) => Math.max(0, (this.room[i] - length * this.scale) / 2));
    this.svg.setAttribute("viewBox", `${this.left} 0 ${size.join(" ")}`);
    Object.assign(this.svg.style, {
      width: `${size[0] * this.scale}px`,
      height: `${size[1] * this.scale}px`,
      margin: `${Math.floor(this.margins[1])}px 0 0 ${Math.floor(this.margins[0])}px`,
    });
    this.pans = this.scale > fitting(size);
    this.viewport.classList.toggle("al-pans", this.pans);
    this.hint.hidden = !this.pans;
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

  /** What the sentence is about, with the most telling first: the baskets come last. */
  subjects() {
    const rank = (scene, { style }) => (scene.evidence ? 2 : /\blit\b/.test(style) ? 0 : 1);
    return this.placed
      .filter(({ x }) => x >= this.left)
      .flatMap(({ scene, x }) =>
        scene.shapes
          .filter((shape) => shape.focused)
          .map((shape) => ({
            rank: rank(scene, shape),
            spans: shape.spans,
            start: [x - this.left, 0],
          })),
      )
      .sort((a, b) => a.rank - b.rank);
  }

  /** If the picture is larger than its frame, bring as much of its subject into view as fits. */
  follow(smoothly = false) {
    if (!this.pans) return;
    const subjects = this.subjects();
    const { scrollLeft, scrollTop, clientWidth, clientHeight } = this.viewport;
    const [left, top] = [scrollLeft, scrollTop].map((now, axis) => {
      const room = [clientWidth, clientHeight][axis];
      let wanted;
      for (const { spans, start } of subjects) {
        const span = spans[axis].map((at) => (start[axis] + at) * this.scale + this.margins[axis]);
        const both = union([span, wanted ?? span]);
        if (!wanted || both[1] - both[0] <= room) wanted = both;
      }
      if (!wanted) return now;
      const air = Math.max(0, Math.min(AIR, (room - wanted[1] + wanted[0]) / 2));
      return Math.min(Math.max(now, wanted[1] + air - room), wanted[0] - air);
    });
    this.viewport.scrollTo({ left, top, behavior: smoothly ? "smooth" : "instant" });
  }

  watchDrags() {
    const { viewport } = this;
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
