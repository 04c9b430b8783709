// The Lab's two sides, each with its tabs. They stand side by side, or one at a time.
import { button, div, element } from "./dom.js";

const BOTH_FROM = 900; // pixels of the Lab; with fewer, there is room for one side
const FULL_PLAYER = 880; // pixels in which the usual pictures can be read

export class Sides {
  /** `changed` hears that something else is in view, or has other room. */
  constructor(changed) {
    Object.assign(this, { changed, tabs: new Map(), chosen: {}, last: "right" });
    const tabList = (label) => element("div", "al-tabs", { role: "group", "aria-label": label });
    this.bars = { left: tabList("Left side"), right: tabList("Right side") };
    this.panels = { left: div("al-left"), right: div("al-right") };
    this.both = element("input", "", { type: "checkbox", checked: "" });
    this.both.addEventListener("change", () => this.arrange());
    this.choice = element("label", "al-knob", {}, this.both, "Side by side");
    const bar = div("al-tab-bar", this.bars.left, this.bars.right, this.choice);
    this.node = div("al-sides", bar, this.panels.left, this.panels.right);
    new ResizeObserver(() => requestAnimationFrame(() => this.arrange())).observe(bar);
  }

  /** A side starts on its first tab. */
  add(side, name, node) {
    const tab = button(name, name, () => this.choose(name));
    this.tabs.set(name, { side, tab, node });
    this.chosen[side] ??= name;
    this.bars[side].append(tab);
    this.panels[side].append(node);
  }

  choose(name) {
    this.last = this.tabs.get(name).side;
    this.chosen[this.last] = name;
    this.arrange();
  }

  /** Offer a tab or not. If it was chosen, its side goes back to its first. */
  offer(name, offered) {
    const { side, tab } = this.tabs.get(name);
    tab.hidden = !offered;
    if (!offered && this.chosen[side] === name)
      this.chosen[side] = this.bars[side].firstChild.title;
    this.paint();
  }

  shows(name) {
    const { side } = this.tabs.get(name);
    return this.chosen[side] === name && !this.panels[side].hidden;
  }

  get narrow() {
    return this.panels.right.offsetWidth < FULL_PLAYER;
  }

  arrange() {
    this.paint();
    this.changed();
  }

  paint() {
    this.choice.hidden = this.node.offsetWidth < BOTH_FROM;
    const both = this.both.checked && !this.choice.hidden;
    this.node.classList.toggle("al-both", both);
    for (const [side, panel] of Object.entries(this.panels))
      panel.hidden = !both && side !== this.last;
    for (const [name, { tab, node }] of this.tabs) {
      tab.ariaPressed = this.shows(name);
      node.hidden = !this.shows(name);
    }
    this.node.classList.toggle("al-narrow", this.narrow);
  }
}
