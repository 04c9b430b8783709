// The keyboard. A key that is not the player's goes on to the page, and so to Jupyter.

export const KEY_HELP = [
  ["← →", "step"],
  ["PageUp, PageDown", "step, as a clicker does"],
  ["Space", "play or pause"],
  ["Home, End", "the first or last step"],
  ["O", "open or close what is folded"],
  ["V", "the other picture"],
  ["↑ ↓", "point at an itemset"],
  ["Enter", "go to the step that decides it"],
  ["C", "the code"],
  ["P", "Python or pseudocode"],
  ["+ − 0", "zoom in, zoom out, fit"],
  ["F", "full screen"],
];

/** Keep from JupyterLab the keys in `root` that are `ours`. */
export function keepKeys(root, ours) {
  // JupyterLab looks for this attribute before we see a key. Left on, it would swallow
  // Shift+Enter too, so it is set afresh for each key.
  const shield = (event) => root.toggleAttribute("data-lm-suppress-shortcuts", ours(event));
  root.addEventListener("focusin", () => window.addEventListener("keydown", shield, true));
  root.addEventListener("focusout", () => window.removeEventListener("keydown", shield, true));
}

export function watchKeys(root, { controls, pointer, picture, panels, fullScreen }) {
  const actions = {
    ArrowLeft: () => controls.move(-1),
    ArrowRight: () => controls.move(1),
    PageUp: () => controls.move(-1),
    PageDown: () => controls.move(1),
    Home: () => controls.jump(controls.route.first),
    End: () => controls.jump(controls.route.last),
    " ": () => controls.toggle(),
    ArrowUp: () => pointer.move(-1),
    ArrowDown: () => pointer.move(1),
    Enter: () => pointer.choose(),
    "+": () => picture.zoomBy(1.25),
    "=": () => picture.zoomBy(1.25),
    "-": () => picture.zoomBy(0.8),
    o: () => controls.switchFold(),
    v: () => picture.choice.next(),
    c: () => panels.toggler.click(),
    p: () => panels.switchLanguage(),
    f: fullScreen,
    0: () => picture.fit(),
  };
  // Keys that a control uses itself.
  const native = {
    "button, summary": [" ", "Enter"],
    select: [" ", "Enter", "ArrowUp", "ArrowDown"],
    ".al-scroller": ["ArrowUp", "ArrowDown"],
  };
  const typing = (event) => event.target.matches('input[type="text"]');
  // Shift is part of typing a capital or a plus; with any other key, it makes a shortcut.
  const typed = (event) => event.key.length === 1 && event.key !== " ";
  const key = (event) => (typed(event) ? event.key.toLowerCase() : event.key);
  const ours = (event) =>
    (Object.hasOwn(actions, key(event)) || typing(event)) &&
    !(event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && !typed(event)));

  keepKeys(root, ours);

  root.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      pointer.point(null);
      for (const note of root.querySelectorAll(".al-note")) note.open = false;
    }
    if (!ours(event)) return;
    event.stopPropagation();
    if (typing(event)) return;
    const choosing = event.key === "Enter" && pointer.byKeys;
    const uses = ([selector, keys]) => event.target.matches(selector) && keys.includes(event.key);
    if (!choosing && Object.entries(native).some(uses)) return;
    event.preventDefault();
    actions[key(event)]();
  });
}
