// A scene's shapes: their looks and places at any step, and the motion from one step to the next.
import { classes, drawing, roundCorners } from "./dom.js";
import { Follower } from "./tracks.js";

export const MOTION = { duration: 200, easing: "ease-out" };

const translation = ([x, y]) => `translate(${x}px, ${y}px)`;

class Shape {
  /** Most shapes of a scene are hidden at any step, so its node is filled only when it shows. */
  constructor(data, markup, track, moves, itemset) {
    Object.assign(this, { data, node: drawing("g"), style: "", offset: [0, 0], focused: false });
    this.key = data.itemsets[itemset]?.key;
    const { node } = this;
    this.look = new Follower(track, (number, content) => {
      this.text = content;
      if (!node.firstChild) {
        if (!data.styles[number]) return;
        node.innerHTML = markup;
        if (itemset >= 0) node.dataset.itemset = itemset;
      }
      this.wear(data.styles[number]);
      roundCorners(node, data.paints[this.style]?.rect?.rx ?? 0);
      const text = node.querySelector("text");
      if (text && text.textContent !== content) text.textContent = content;
    });
    this.place =
      moves &&
      new Follower(moves, (x, y) => {
        this.offset = [x, y];
      });
  }

  styleAt(step) {
    return this.data.styles[this.look.firsts[this.look.find(step)]];
  }

  wear(style) {
    this.style = style;
    this.focused = style.split(" ").some((name) => this.data.focus.includes(name));
    this.node.setAttribute("class", classes(style));
    this.node.toggleAttribute("data-focus", this.focused);
  }

  /** Wear another style, until the next seek. */
  disguise(style) {
    this.wear(style);
    this.look.forget();
  }

  /** Show a step. Give the keyframes that lead there, if it has appeared or moved. */
  seek(step) {
    const { style, offset } = this;
    this.look.seek(step);
    this.place?.seek(step);
    if (!this.style || (style && offset === this.offset)) return null;
    if (this.place) this.node.style.transform = translation(this.offset);
    const frames = style ? {} : { opacity: [0, 1] };
    if (offset !== this.offset) frames.transform = [offset, this.offset].map(translation);
    return frames;
  }

  /** Where it stands in its scene: from left to right, and from top to bottom. */
  get spans() {
    const { x, y, width, height } = this.node.firstChild.getBBox();
    const [left, top] = [x + this.offset[0], y + this.offset[1]];
    return [
      [left, left + width],
      [top, top + height],
    ];
  }
}

export class Scene {
  constructor(data, index) {
    const { svg, tracks, moves, itemsets, evidence, working } = data.scenes[index];
    this.evidence = evidence;
    this.shapes = svg.map((markup, i) => new Shape(data, markup, tracks[i], moves[i], itemsets[i]));
    for (const i of working) this.shapes[i].working = true;
    this.node = drawing("g");
    for (const { node } of this.shapes) this.node.append(node);
  }

  /** Show a step, at once or with `motion`. Give the animations that were started. */
  seek(step, motion) {
    const animations = [];
    for (const shape of this.shapes) {
      const frames = shape.seek(step);
      if (frames && motion) animations.push(shape.node.animate(frames, MOTION));
    }
    return animations;
  }
}
