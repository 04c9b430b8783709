// The entry for HTML output: start every player that has its data and has not started.
import { parse } from "./payload.js";
import { mount } from "./player.js";

const PAYLOAD_TYPE = "application/x.apriori-lab.2+json"; // see page.py

for (const source of document.querySelectorAll(`.apriori-lab > script[type="${PAYLOAD_TYPE}"]`)) {
  const root = source.parentNode;
  const data = parse(source.textContent);
  if (root.closest(".al-page")) {
    // On a page of its own, the address names the step, so that it can be linked to.
    const linked = () => Number(/step=(\d+)/.exec(location.hash)?.[1] ?? 0);
    let pending;
    const player = mount(root, data, linked(), (step) => {
      clearTimeout(pending);
      pending = setTimeout(() => history.replaceState(null, "", `#step=${step}`), 150);
    });
    window.addEventListener("hashchange", () => player.show(linked()));
    root.focus({ preventScroll: true, focusVisible: false });
  } else mount(root, data, Number(root.dataset.start ?? 0));
}
