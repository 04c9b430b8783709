// The entry for HTML output: start every player that has its data and has not started.
import { parse } from "./payload.js";
import { mount } from "./player.js";

const PAYLOAD_TYPE = "application/x.apriori-lab.2+gzip"; // see page.py

async function start(source) {
  const root = source.parentNode;
  source.remove(); // or the next output's script might start it too
  const data = await parse(source.textContent);
  if (root.closest(".al-page")) {
    // On a page of its own, the address names the step, so that it can be linked to.
    const linked = () => Number(/step=(\d+)/.exec(location.hash)?.[1] ?? 0);
    let pending;
    const player = mount(root, data, linked(), (step) => {
      clearTimeout(pending);
      pending = setTimeout(() => history.replaceState(null, "", `#step=${step}`), 150);
    });
    window.addEventListener("hashchange", () => {
      clearTimeout(pending);
      player.show(linked());
    });
    root.focus({ preventScroll: true, focusVisible: false });
  } else mount(root, data, Number(root.dataset.start ?? 0));
}

document.querySelectorAll(`.al-player > script[type="${PAYLOAD_TYPE}"]`).forEach(start);
