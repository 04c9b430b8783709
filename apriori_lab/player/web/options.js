// Behind the ⋯ button: the rarer options, and the work counters.
import { button, div, element, menu, note, toggler } from "./dom.js";
import { KEY_HELP } from "./keys.js";
import { download } from "./save.js";
import { Follower } from "./tracks.js";

const SIZES = {
  phase: "By phase",
  story: "The story",
  decision: "Every decision",
  comparison: "Every comparison",
};
const SPEEDS = [0.5, 1, 2, 4, 8].map((speed) => [speed, `${speed}×`]);
const FORMATS = { "": "Save…", svg: "SVG", png: "PNG" };

export class Options {
  constructor(root, data, { controls, picture, fullScreen }) {
    const { route } = controls;
    this.route = route;
    this.size = menu("Step size", Object.entries(SIZES), route.by);
    for (const option of this.size.options) option.disabled = !route.sizes.includes(option.value);
    this.size.addEventListener("change", () => {
      route.by = this.size.value;
      controls.go(controls.step);
    });
    const speed = menu("Speed", SPEEDS, 1);
    speed.addEventListener("change", () => controls.setSpeed(Number(speed.value)));
    const save = menu("Save this picture", Object.entries(FORMATS), "");
    save.addEventListener("change", () => {
      if (save.value) download(picture, controls.step, save.value);
      save.value = "";
    });
    this.position = div("al-position");
    const keys = KEY_HELP.flatMap(([key, use]) => [element("b", "", {}, key), div("", use)]);
    const enlarger = button("Full screen", "Full screen", fullScreen);
    enlarger.hidden = !document.fullscreenEnabled; // as on an iPhone
    const buttons = div(
      "al-buttons",
      button("First step", "First", () => controls.jump(route.first)),
      button("Last step", "Last", () => controls.jump(route.last)),
      this.size,
      speed,
      this.position,
      button("Zoom out", "−", () => picture.zoomBy(0.8)),
      button("Zoom in", "+", () => picture.zoomBy(1.25)),
      button("Fit the whole picture, or go back to its readable size", "Fit", () => picture.fit()),
      save,
      enlarger,
      note("al-keys", "Keys", ...keys),
    );
    const work = div("al-work", element("span", "al-heading", {}, "Work so far"));
    this.counters = data.counters.map(({ label, track }) => {
      const total = track.at(-1).at(-1); // the last of its counts, which is the widest
      const value = element("b", "", { style: `min-width:${total.length * 1.1}ch` });
      work.append(element("span", "", {}, `${label} `, value));
      return new Follower(track, (_, count) => value.replaceChildren(count));
    });
    this.node = div("al-options", work, buttons);
    this.node.hidden = true;
    this.toggler = toggler("⋯", "Step size, speed, zoom, saving, counters and keys", (open) => {
      this.node.hidden = !open;
      root.classList.toggle("al-with-options", open);
      picture.resize();
    });
    this.toggler.ariaLabel = "More";
  }

  show(step) {
    const { by, predicting, last } = this.route;
    Object.assign(this.size, { value: predicting ? "decision" : by, disabled: predicting });
    this.position.textContent = `step ${step} of ${last}`;
    for (const counter of this.counters) counter.seek(step);
  }
}
