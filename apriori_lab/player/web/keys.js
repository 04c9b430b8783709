// The keyboard. In JupyterLab any key is a command, so none but its shortcuts gets that far.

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

export const isShortcut = ({ ctrlKey, metaKey, shiftKey, key }) =>
  ctrlKey || metaKey || (shiftKey && key === "Enter");

/** Keep from JupyterLab the keys in `root` that are `ours`. */
export function keepKeys(root, ours = (event) => !isShortcut(event)) {
  // JupyterLab looks for this attribute before we see a key, and first on the focused element.
  // Left on, it would swallow Shift+Enter too, so it is set afresh for each key.
  const shield = (event) => {
    for (const node of [event.target, root])
      if (root.contains(node)) node.toggleAttribute("data-lm-suppress-shortcuts", ours(event));
  };
  root.addEventListener("keydown", (event) => ours(event) && event.stopPropagation());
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
  // Shift is part of typing a capital or a plus; with any other key, it makes a shortcut.
  const typed = (event) => event.key.length === 1 && event.key !== " ";
  const key = (event) => (typed(event) ? event.key.toLowerCase() : event.key);
  const acts = (event) =>
    Object.hasOwn(actions, key(event)) && !event.altKey && (typed(event) || !event.shiftKey);

  keepKeys(root);

  root.addEventListener("keydown", (event) => {
    if (event.key === "Escape") {
      pointer.point(null);
      for (const note of root.querySelectorAll(".al-note")) note.open = false;
    }
    if (isShortcut(event)) return;
    if (!acts(event) || event.target.matches('input[type="number"]')) return;
    const choosing = event.key === "Enter" && pointer.byKeys;
    const uses = ([selector, keys]) => event.target.matches(selector) && keys.includes(event.key);
    if (!choosing && Object.entries(native).some(uses)) return;
    event.preventDefault();
    actions[key(event)]();
  });
}
