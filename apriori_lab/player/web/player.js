// The player's frame. It knows no algorithm: it shows what the tracks say at a step.
import { Controls } from "./controls.js";
import { button, div, element, spans } from "./dom.js";
import { KEY_HELP, watchKeys } from "./keys.js";
import { Panels } from "./panels.js";
import { Picture } from "./picture.js";
import { Pointer } from "./pointer.js";
import { Predictor } from "./predict.js";
import { download } from "./save.js";

/** The longest sentences, unseen, so that the frame has the same height at every step. */
function spacers(data) {
  const length = (text) =>
    text.reduce((sum, s) => sum + (typeof s === "string" ? s : s[0]).length, 0);
  const sentences = [
    ...data.steps.map((step) => step[6]),
    ...Object.values(data.questions).map(([, prompt]) => [prompt]),
  ].map((text) => [length(text), text]);
  return sentences
    .sort(([a], [b]) => b - a)
    .slice(0, 8)
    .map(([, text]) => {
      const words = text.map((span) => (typeof span === "string" ? span : ` ${span[0]}`)).join("");
      return element("div", "al-spacer", { "data-words": words, "aria-hidden": true });
    });
}

/** Turn `root` into a player. `moved` hears of each step that the user goes to. */
export function mount(root, data, first = 0, moved = () => {}) {
  const go = (step) => {
    show(step);
    moved(step);
  };
  const picture = new Picture(data);
  const panels = new Panels(data);
  const controls = new Controls(data, go, root.dataset);
  const predictor = new Predictor(root, data, {
    go,
    pose(step, prompt) {
      go(step);
      panels.show(step, data.steps[step][2], -1, data.steps[step][5]);
      sentence.replaceChildren(element("span", "al-focus", {}, prompt));
    },
    switched: (on) => controls.predict(on && predictor),
  });
  controls.options.append(predictor.toggler);
  const pointer = new Pointer(root, data, (step) => controls.jump(step), predictor);
  const crumbs = element("span");
  const sentence = element("div", "al-sentence", { "aria-live": "polite", "aria-atomic": true });

  function show(wanted) {
    const step = Math.max(controls.first, Math.min(controls.last, wanted));
    const [, place, listing, line, stage, sheets, text] = data.steps[step];
    root.dataset.step = step;
    pointer.point(null);
    predictor.reset();
    crumbs.textContent = data.crumbs[place].map((crumb) => ` › ${crumb}`).join("");
    sentence.replaceChildren(...spans(text));
    controls.show(step, data.crumbs[place]);
    picture.show(step, stage);
    panels.show(step, listing, line, sheets);
  }

  const formats = ["Save…", "SVG", "PNG"].map((name) => element("option", "", {}, name));
  const save = element("select", "", { "aria-label": "Save this picture" }, ...formats);
  save.addEventListener("change", () => {
    const name = `${data.title.toLowerCase().replaceAll(" ", "-")}-${root.dataset.step}`;
    if (save.selectedIndex) download(picture, name, save.value.toLowerCase());
    save.selectedIndex = 0;
  });
  const fullScreen = () =>
    document.fullscreenElement ? document.exitFullscreen() : root.requestFullscreen();
  picture.zoomButtons.append(save, button("Full screen", "Full screen", fullScreen));

  // Without the last two classes, Jupyter would typeset an item such as $x$.
  root.className = "apriori-lab mathjax_ignore tex2jax_ignore";
  Object.assign(root, { tabIndex: 0, role: "group", ariaLabel: `${data.title} player` });
  root.setAttribute("aria-description", KEY_HELP);
  const title = div("al-crumbs", element("b", "", {}, data.title), crumbs);
  root.replaceChildren(
    div("al-top", title, div("al-settings", data.settings)),
    controls.node,
    data.notice && div("al-notice", data.notice),
    div("al-words", sentence, ...spacers(data)),
    predictor.node,
    div("al-body", picture.node, panels.node),
    div("al-under", panels.work, picture.zoomButtons),
    element("div", "al-help", { "aria-hidden": true }, KEY_HELP),
    pointer.node,
  );
  watchKeys(root, { controls, pointer, picture, fullScreen });
  show(first);
  const sizes = new ResizeObserver(() => {
    // For a lecture hall, everything grows with the screen.
    const full = document.fullscreenElement === root;
    root.style.zoom = full ? Math.max(1, Math.min(innerWidth / 1100, innerHeight / 700)) : "";
    picture.resize();
    controls.resize();
  });
  sizes.observe(picture.viewport, { box: "border-box" });
  return { show, stop: () => controls.pause() };
}
