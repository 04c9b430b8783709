// The picture: scenes, their legend, zoom and pan.
import { button, classes, div, drawing, element } from "./dom.js";
import { Follower, lazily } from "./tracks.js";

const READABLE = 11 / 13; // the scale at which the smallest text is 11 px
const ROOMY = 620; // the picture's width in a 900 px cell; in less, text may shrink a little
const SHRINKS = { alone: 0.85, besidePython: 0.72 }; // at most to this share of READABLE
const LARGEST = 1.25;

function makeScene(data, index) {
  const { svg, tracks, itemsets } = data.scenes[index];
  const group = drawing("g", svg);
  const shapes = [...group.children].map((node, i) => {
    const text = node.querySelector("text");
    if (itemsets[i] >= 0) node.dataset.itemset = itemsets[i];
    const shape = new Follower(tracks[i], data.styles, (style, content) => {
      node.setAttribute("class", classes(style));
      if (text && text.textContent !== content) text.textContent = content;
    });
    shape.node = node;
    shape.rect = node.querySelector("rect");
    return shape;
  });
  return { group, shapes };
}

function makeEntry({ style, label, swatch }) {
  const sample = drawing("svg", swatch);
  sample.setAttribute("viewBox", "0 0 34 22");
  sample.firstChild.setAttribute("class", classes(style));
  return element("span", "al-entry", {}, sample, label);
}

const lastStyle = (shape) => shape.style.split(" ").at(-1);
const isRinged = (shape) => lastStyle(shape) === "ring";

export class Picture {
  constructor(data) {
    this.data = data;
    this.scene = lazily((index) => makeScene(data, index));
    this.entry = lazily((index) => makeEntry(data.entries[index]));
    this.zoom = 1;
    this.svg = drawing("svg");
    this.svg.setAttribute("role", "img");
    this.viewport = element("div", "al-viewport", { tabindex: -1 }, this.svg);
    this.legend = div("al-legend");
    this.key = div("al-key");
    this.hint = element("span", "al-hint", {}, "drag to see the rest");
    this.zoomButtons = div(
      "al-zoom",
      button("Zoom out", "−", () => this.zoomBy(0.8)),
      button("Zoom in", "+", () => this.zoomBy(1.25)),
      button("Fit the whole picture, or go back to its readable size", "Fit", () => this.fit()),
    );
    const notes = div("al-notes", this.legend, this.key);
    this.node = div("al-picture", this.viewport, this.hint, notes);
    this.watchDrags();
  }

  show(step) {
    const picture = this.data.pictures[this.data.steps[step].picture];
    const stage = this.data.stages[picture.stage];
    if (picture !== this.shown) this.legend.replaceChildren(...picture.legend.map(this.entry));
    this.shown = picture;
    if (stage !== this.stage) this.enter(stage);
    for (const { shapes } of this.placed) for (const shape of shapes) shape.seek(step);
    this.follow();
  }

  enter(stage) {
    this.stage = stage;
    this.placed = stage.scenes.map(({ scene, x }) => ({ ...this.scene(scene), x }));
    for (const { group, x } of this.placed) group.setAttribute("transform", `translate(${x} 0)`);
    this.svg.replaceChildren(...this.placed.map(({ group }) => group));
    this.svg.setAttribute("viewBox", `0 0 ${stage.size.join(" ")}`);
    this.svg.setAttribute("aria-label", stage.title);
    this.key.replaceChildren(...stage.key.map((part) => element("span", "", {}, part)));
    this.rescale();
    this.viewport.scrollTo({ left: this.overhang / 2, top: 0, behavior: "instant" });
  }

  resize() {
    this.room = [this.viewport.offsetWidth, this.viewport.offsetHeight];
    this.rescale();
    this.follow();
  }

  rescale() {
    const [roomWidth, roomHeight] = this.room ?? [];
    if (!roomWidth) return;
    const [width, height] = this.stage.size;
    this.whole = Math.min((roomWidth - 1) / width, (roomHeight - 1) / height, LARGEST);
    const least = this.node.closest(".al-with-python") ? SHRINKS.besidePython : SHRINKS.alone;
    const shrunk = Math.min(1, Math.max(least, roomWidth / ROOMY));
    this.readable = Math.max(this.whole, READABLE * shrunk);
    this.scale = this.zoom ? this.readable * this.zoom : this.whole;
    this.svg.style.width = `${width * this.scale}px`;
    this.svg.style.height = `${height * this.scale}px`;
    this.overhang = width * this.scale - roomWidth;
    this.viewport.classList.toggle("al-pans", this.scale > this.whole);
    this.hint.hidden = this.scale <= this.whole;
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

  /** If the picture is larger than its frame, bring this step's action into view. */
  follow() {
    if (!(this.scale > this.whole)) return;
    const points = this.placed.flatMap(({ shapes, x }) =>
      shapes
        .filter((shape) => shape.rect && this.data.focus.includes(lastStyle(shape)))
        // What is ringed comes last, and so wins if not everything fits.
        .sort((a, b) => isRinged(a) - isRinged(b))
        .map(({ rect }) => [
          x + rect.x.baseVal.value + rect.width.baseVal.value / 2,
          rect.y.baseVal.value + rect.height.baseVal.value / 2,
        ]),
    );
    if (!points.length) return;
    const [left, top] = [this.viewport.scrollLeft, this.viewport.scrollTop].map((now, axis) => {
      const places = points.map((point) => point[axis] * this.scale);
      const room = this.room[axis] - 100;
      const spread = Math.max(...places) - Math.min(...places);
      const wanted = spread <= room ? places : places.slice(-1);
      const [low, high] = [Math.min(...wanted) - 50, Math.max(...wanted) - 50];
      return low >= now && high <= now + room ? now : (low + high - room) / 2;
    });
    this.viewport.scrollTo({ left, top });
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
