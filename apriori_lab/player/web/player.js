// The player's frame. It knows no algorithm: it shows what the tracks say at a step.
import { Controls } from "./controls.js";
import { div } from "./dom.js";
import { KEY_HELP, watchKeys } from "./keys.js";
import { Options } from "./options.js";
import { Panels } from "./panels.js";
import { Picture } from "./picture.js";
import { Pointer } from "./pointer.js";
import { Predictor } from "./predict.js";
import { Route } from "./route.js";
import { Words } from "./words.js";

const FRAME = [960, 536]; // which full screen enlarges
const LOW = 300; // pictures that are lower than this get a lower frame

/** Turn `root` into a player. `moved` hears of each step that the user goes to. */
export function mount(root, data, first = 0, moved = () => {}) {
  const go = (step, single) => {
    show(step, single);
    moved(step);
  };
  const fullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen();
  const route = new Route(data, root.dataset);
  const picture = new Picture(data);
  const panels = new Panels(data, (open) => {
    root.classList.toggle("al-with-code", open);
    picture.resize(open && panels.node.offsetTop === picture.node.offsetTop);
  });
  const controls = new Controls(data, route, go);
  const options = new Options(root, data, { controls, picture, fullScreen });
  const predictor = new Predictor(root, data, {
    go: (step) => go(step, true),
    pose(step, prompt) {
      draw(step, false, prompt);
      moved(step);
    },
    switched: (on) => controls.predict(on && predictor),
    changed: () => words.fit(),
  });
  const words = new Words(data, predictor);
  const pointer = new Pointer(root, data, (step) => controls.jump(step), predictor);
  controls.others.append(picture.choice.node, predictor.toggler, panels.toggler, options.toggler);

  function show(wanted, single = false) {
    const step = route.within(wanted);
    route.arrive(step);
    draw(step, single);
  }

  function draw(step, single, prompt) {
    root.dataset.step = step;
    pointer.point(null);
    predictor.reset();
    controls.show(step);
    options.show(step);
    words.show(step, prompt);
    panels.show(step, !prompt);
    picture.show(step, single);
  }

  // Without the last two classes, Jupyter would typeset an item such as $x$.
  root.className = "al-player mathjax_ignore tex2jax_ignore";
  Object.assign(root, { tabIndex: 0, role: "group", ariaLabel: `${data.title} player` });
  root.setAttribute("aria-description", KEY_HELP.map((help) => help.join(": ")).join(". "));
  if (picture.tallest < LOW) root.style.setProperty("--low", `${Math.max(160, picture.tallest)}px`);
  const panes = div("al-panes", picture.node, panels.node);
  const body = div("al-body", panes, options.node);
  root.replaceChildren(words.top, words.node, body, controls.node, pointer.node);
  watchKeys(root, { controls, pointer, picture, panels, fullScreen });
  show(first);
  picture.resize();
  new ResizeObserver(() => {
    // For a lecture hall, everything grows with the screen.
    const larger = Math.max(1, Math.min(innerWidth / FRAME[0], innerHeight / FRAME[1]));
    root.style.zoom = document.fullscreenElement === root ? larger : "";
    words.fit();
    panels.resize();
  }).observe(panes);
  new ResizeObserver(() => picture.resize()).observe(picture.viewport, { box: "border-box" });
  return { show, stop: () => controls.pause() };
}
