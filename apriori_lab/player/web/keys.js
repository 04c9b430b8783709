// The keyboard. A key that is not the player's goes on to the page, and so to Jupyter.

export const KEY_HELP =
  "← → step · Space play · Home, End · ↑ ↓ point at an itemset, Enter go to it · + − 0 zoom · C code · F full screen";

export function watchKeys(root, { controls, pointer, picture, panels, fullScreen }) {
  const actions = {
    ArrowLeft: () => controls.move(-1),
    ArrowRight: () => controls.move(1),
    Home: () => controls.jump(controls.first),
    End: () => controls.jump(controls.last),
    " ": () => controls.toggle(),
    ArrowUp: () => pointer.move(-1),
    ArrowDown: () => pointer.move(1),
    Enter: () => pointer.choose(),
    "+": () => picture.zoomBy(1.25),
    "=": () => picture.zoomBy(1.25),
    "-": () => picture.zoomBy(0.8),
    c: () => panels.switchCode(),
    f: fullScreen,
    0: () => picture.fit(),
  };
  // Keys that a control uses itself.
  const native = {
    button: [" ", "Enter"],
    select: [" ", "Enter", "ArrowUp", "ArrowDown"],
    ".al-scroller": ["ArrowUp", "ArrowDown"],
  };
  const typing = (event) => event.target.matches('input[type="text"]');
  const ours = (event) =>
    (Object.hasOwn(actions, event.key) || typing(event)) &&
    !(event.ctrlKey || event.metaKey || event.altKey || (event.shiftKey && event.key !== "+"));

  // JupyterLab looks for this attribute before the player sees a key. Left on, it would
  // swallow Shift+Enter too, so it is set afresh for each key.
  const shield = (event) => root.toggleAttribute("data-lm-suppress-shortcuts", ours(event));
  root.addEventListener("focusin", () => window.addEventListener("keydown", shield, true));
  root.addEventListener("focusout", () => window.removeEventListener("keydown", shield, true));

  root.addEventListener("keydown", (event) => {
    if (event.key === "Escape") pointer.point(null);
    if (!ours(event)) return;
    event.stopPropagation();
    if (typing(event)) return;
    const choosing = event.key === "Enter" && pointer.byKeys;
    const uses = ([selector, keys]) => event.target.matches(selector) && keys.includes(event.key);
    if (!choosing && Object.entries(native).some(uses)) return;
    event.preventDefault();
    actions[event.key]();
  });
}
