// Pointing at an itemset shows the baskets that hold it; choosing it goes to its deciding step.
import { div, element } from "./dom.js";

export class Pointer {
  constructor(root, data, go, predictor) {
    Object.assign(this, { root, data, go, predictor });
    this.node = element("div", "al-tip", { role: "status" });
    const itemsetAt = (event) => event.target.closest("[data-itemset]");
    // What comes to lie under a resting mouse is not being pointed at.
    root.addEventListener("pointermove", (event) => {
      const place = `${event.screenX} ${event.screenY}`;
      if (place !== this.resting) this.point(itemsetAt(event));
      this.resting = place;
    });
    root.addEventListener("pointerout", (event) => {
      if (!this.byKeys && !this.target?.contains(event.relatedTarget)) this.point(null);
    });
    root.addEventListener("pointerleave", () => this.point(null));
    root.addEventListener("focusout", () => this.point(null));
    root.addEventListener("pointerdown", (event) => {
      this.down = [event.clientX, event.clientY];
      if (event.pointerType === "touch") this.point(itemsetAt(event));
    });
    root.addEventListener("click", (event) => {
      const [x, y] = this.down ?? [event.clientX, event.clientY];
      const dragged = Math.hypot(event.clientX - x, event.clientY - y) > 5;
      if (!dragged) this.choose(itemsetAt(event));
    });
  }

  choose(target = this.target) {
    if (this.predictor.on) {
      if (target) this.predictor.pick(this.data.itemsets[target.dataset.itemset].key);
      return;
    }
    const decided = target ? this.data.itemsets[target.dataset.itemset].decided : -1;
    if (decided >= 0) this.go(decided);
  }

  /** Point at the next or the previous itemset in view, for the keyboard. */
  move(direction) {
    const all = this.root.querySelectorAll("[data-itemset]:not(.al-hidden, .al-s-badge)");
    const targets = [...all].filter((node) => node.getClientRects().length);
    const at = targets.indexOf(this.target);
    const next = targets.at(at < 0 ? Math.min(direction, 0) : (at + direction) % targets.length);
    next?.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
    this.point(next);
    this.byKeys = true;
  }

  point(target) {
    this.byKeys = false;
    if (target === this.target) return;
    this.target?.removeAttribute("data-pointed");
    this.target = target;
    this.node.replaceChildren();
    if (!target) return;
    target.setAttribute("data-pointed", "");
    if (this.predictor.on) return; // its count would give answers away
    const { heading, baskets, more, decided } = this.data.itemsets[target.dataset.itemset];
    const cells = baskets.flatMap((index) =>
      this.data.baskets[index].map((words) => div("", words)),
    );
    this.node.append(div("al-heading", heading), div("al-holders", ...cells));
    if (more) this.node.append(div("", `and ${more.toLocaleString("en")} more`));
    if (decided >= 0)
      this.node.append(div("al-hint", `Click or Enter: step ${decided} decides it`));
    this.place(target);
  }

  place(target) {
    const zoom = this.root.currentCSSZoom ?? 1;
    const [frame, at] = [this.root, target].map((node) => {
      const { x, y, width, height } = node.getBoundingClientRect();
      return new DOMRect(x / zoom, y / zoom, width / zoom, height / zoom);
    });
    const { style, offsetWidth, offsetHeight } = this.node;
    const fitsBelow = at.bottom + 8 + offsetHeight < frame.bottom;
    const top = fitsBelow ? at.bottom + 6 : at.top - 6 - offsetHeight;
    style.left = `${Math.max(4, Math.min(at.left - frame.left, frame.width - offsetWidth - 6))}px`;
    style.top = `${Math.max(4, top - frame.top)}px`;
  }
}
