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
const TALL_FRAME = [960, 670]; // with the code under the picture
const LOW = 300; // pictures that are lower than this get a lower frame

/** A stored output of release 0.1.0 styles all that has our class. Keep it to its own players. */
function confineOlderStyles() {
  for (const sheet of document.querySelectorAll("style")) {
    const rules = sheet.textContent;
    if (rules.includes(".apriori-lab .al-s-") && !rules.includes(".al-player"))
      sheet.textContent = rules.replaceAll(".apriori-lab", ".apriori-lab:where(:not(.al-player))");
  }
}

/** Turn `root` into a player. `moved` hears of each step that the user goes to. */
export function mount(root, data, first = 0, moved = () => {}) {
  const go = (step, single) => {
    show(step, single);
    moved(step);
  };
  const fullScreen = () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else if (document.fullscreenEnabled) root.requestFullscreen();
  };
  const route = new Route(data, root.dataset);
  const picture = new Picture(data, () => arrange());
  const panels = new Panels(data, () => arrange());
  const controls = new Controls(data, route, go);
  const options = new Options(root, data, { controls, picture, fullScreen });
  const predictor = new Predictor(root, data, {
    go: (step) => go(step, true),
    pose(step, question) {
      draw(step, false, question);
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

  function draw(step, single, question) {
    root.dataset.step = step;
    pointer.point(null);
    predictor.reset(question ? null : step);
    controls.show(step);
    options.show(step);
    words.show(step, question?.prompt);
    panels.show(step, !question);
    picture.show(step, single, question);
  }

  /** The code stands beside the picture if that leaves it whole at every step; or else under it. */
  function arrange() {
    const open = !panels.node.hidden;
    const enlarge = ([width, height]) => {
      // For a lecture hall, everything grows with the screen.
      const larger = Math.max(1, Math.min(innerWidth / width, innerHeight / height));
      root.style.zoom = document.fullscreenElement === root ? larger : "";
    };
    root.classList.toggle("al-with-code", open);
    root.classList.remove("al-code-under");
    enlarge(FRAME);
    const [width, height] = picture.least;
    if (open && panels.widest() + width > panes.offsetWidth) {
      root.classList.add("al-code-under");
      root.style.setProperty("--least", `${Math.ceil(height)}px`);
      enlarge(TALL_FRAME);
    }
    words.fit();
    panels.refresh();
    picture.resize();
  }

  // Without the last two classes, Jupyter would typeset an item such as $x$.
  root.className = "apriori-lab al-player mathjax_ignore tex2jax_ignore";
  Object.assign(root, { tabIndex: 0, role: "group", ariaLabel: `${data.title} player` });
  root.setAttribute("aria-description", KEY_HELP.map((help) => help.join(": ")).join(". "));
  if (picture.tallest < LOW) root.style.setProperty("--low", `${Math.max(160, picture.tallest)}px`);
  const panes = div("al-panes", picture.node, panels.node);
  const body = div("al-body", panes, options.node);
  root.replaceChildren(words.top, words.node, body, controls.node, pointer.node);
  watchKeys(root, { controls, pointer, picture, panels, fullScreen });
  confineOlderStyles();
  root.addEventListener("focusin", confineOlderStyles); // JupyterLab shows outputs as they near
  predictor.restore();
  show(first);
  picture.resize();
  if ("playing" in root.dataset && !matchMedia("(prefers-reduced-motion: reduce)").matches)
    controls.toggle();
  // The top line has the frame's width, and no height that arranging would change.
  new ResizeObserver(() => requestAnimationFrame(arrange)).observe(words.top);
  new ResizeObserver(() => panels.refresh()).observe(panels.node);
  root.addEventListener("fullscreenchange", arrange);
  new ResizeObserver(() => picture.resize()).observe(picture.viewport, { box: "border-box" });
  return { show, stop: () => controls.pause() };
}
