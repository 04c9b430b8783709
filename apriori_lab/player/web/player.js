// The player's frame. It knows no algorithm: it shows what the tracks say at a step.
import { Controls } from "./controls.js";
import { button, div, element, spans } from "./dom.js";
import { KEY_HELP, watchKeys } from "./keys.js";
import { Panels } from "./panels.js";
import { plain } from "./payload.js";
import { Picture } from "./picture.js";
import { Pointer } from "./pointer.js";
import { Predictor } from "./predict.js";
import { download } from "./save.js";

/** The longest sentences, unseen, so that the frame has the same height at every step. */
function spacers(data) {
  const sentences = [
    ...data.steps.map(({ sentence }) => sentence),
    ...Object.values(data.questions).map(({ prompt }) => [prompt]),
  ].map((text) => ({ text, length: plain(text).length }));
  // A marked span is padded, by about the width of a space.
  const padded = (span) => (typeof span === "string" ? span : ` ${plain([span])}`);
  return sentences
    .sort((a, b) => b.length - a.length)
    .slice(0, 8)
    .map(({ text }) => {
      const words = text.map(padded).join("");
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
      panels.show(step, false);
      sentence.replaceChildren(element("span", "al-focus", {}, prompt));
    },
    switched: (on) => controls.predict(on && predictor),
  });
  controls.options.append(predictor.toggler, panels.toggler);
  const pointer = new Pointer(root, data, (step) => controls.jump(step), predictor);
  const crumbs = element("span");
  const sentence = element("div", "al-sentence", { "aria-live": "polite", "aria-atomic": true });

  function show(wanted) {
    const step = Math.max(controls.first, Math.min(controls.last, wanted));
    const place = data.crumbs[data.steps[step].crumbs];
    root.dataset.step = step;
    pointer.point(null);
    predictor.reset();
    crumbs.textContent = place.map((crumb) => ` › ${crumb}`).join("");
    sentence.replaceChildren(...spans(data.steps[step].sentence));
    controls.show(step, place);
    picture.show(step);
    panels.show(step);
  }

  const formats = Object.entries({ "": "Save…", svg: "SVG", png: "PNG" }).map(([value, label]) =>
    element("option", "", { value }, label),
  );
  const save = element("select", "", { "aria-label": "Save this picture" }, ...formats);
  save.addEventListener("change", () => {
    if (save.value) download(picture, Number(root.dataset.step), save.value);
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
  const body = div("al-body", picture.node, panels.node);
  root.replaceChildren(
    div("al-top", title, div("al-settings", data.settings)),
    controls.node,
    data.notice && div("al-notice", data.notice),
    div("al-words", sentence, ...spacers(data)),
    predictor.node,
    body,
    div("al-under", panels.work, picture.zoomButtons),
    element("div", "al-help", { "aria-hidden": true }, KEY_HELP),
    pointer.node,
  );
  watchKeys(root, { controls, pointer, picture, panels, fullScreen });
  show(first);
  const sizes = new ResizeObserver(() => {
    // For a lecture hall, everything grows with the screen.
    const full = document.fullscreenElement === root;
    root.style.zoom = full ? Math.max(1, Math.min(innerWidth / 1100, innerHeight / 700)) : "";
    picture.resize();
    controls.resize();
  });
  sizes.observe(picture.viewport, { box: "border-box" });
  new ResizeObserver(() => panels.resize()).observe(body);
  return { show, stop: () => controls.pause() };
}
