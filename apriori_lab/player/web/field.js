// What a student answers in: its state, and the controls that its kinds are made of.
//
// A kind has the `empty` state, which is plain data and so can be stored; `draw`, which gives its
// nodes for a state; and `answer`, which gives an object from each key to its value, or to null.
// It may also `fit` what was drawn to its room, and `settle` what was picked but not added.
import { button, div, element } from "./dom.js";

export const toggled = (list, one) =>
  list.includes(one) ? list.filter((x) => x !== one) : [...list, one];

export class Field {
  /** `changed` hears of each change. `other` gives the field of another part, by its name. */
  constructor(kinds, spec, changed, other = () => null) {
    Object.assign(this, { kind: kinds[spec.kind], spec, changed, other });
    this.node = div(`al-field al-field-${spec.kind}`);
    this.clear();
  }

  get answer() {
    return this.kind.answer(this.state, this);
  }

  clear() {
    this.state = structuredClone(this.kind.empty);
  }

  /** Take in what has been picked but not yet added. */
  settle() {
    this.kind.settle?.(this.state, this);
    this.draw();
  }

  /** The keyboard's focus goes to the control with this `id`, or the nearest one before it. */
  draw(id = this.node.contains(document.activeElement) && document.activeElement.dataset.id) {
    const scrolled = this.node.querySelector(".al-wide")?.scrollLeft;
    this.node.replaceChildren(...this.kind.draw(this.state, this));
    this.kind.fit?.(this);
    if (scrolled) this.node.querySelector(".al-wide").scrollLeft = scrolled;
    if (!id) return;
    const controls = [...this.node.querySelectorAll("[data-id]")];
    const wanted = controls.findIndex(({ dataset }) => dataset.id === id);
    const usable = (control) => !control.disabled;
    (controls.slice(0, wanted + 1).findLast(usable) ?? controls.find(usable))?.focus();
  }

  /** Change the state. `change` may give the id of the control that is to have the focus next. */
  edit(change, id) {
    this.draw(change() ?? id);
    this.changed(this);
  }

  button(id, label, words, change, pressed) {
    const node = button(label, words, () => this.edit(change, id));
    node.dataset.id = id;
    if (pressed !== undefined) node.ariaPressed = pressed;
    return node;
  }

  /** A number field for one property of something in the state. */
  number(id, label, holder, property, step = "1", signs = {}) {
    const inputmode = step === "1" ? "numeric" : "decimal";
    const node = element("input", "", { type: "number", step, inputmode, "aria-label": label });
    node.dataset.id = id;
    node.value = holder[property] ?? "";
    // A browser would drop a sign such as / in silence, and make 52 of 5/2.
    node.addEventListener("beforeinput", (event) => {
      const allowed = step === "1" ? /^[\d-]*$/ : /^[\d.-]*$/;
      node.setCustomValidity("");
      if (allowed.test(event.data ?? "")) return;
      event.preventDefault();
      if (Object.hasOwn(signs, event.data)) return signs[event.data]();
      node.setCustomValidity(
        step === "1" ? "Give a whole number." : "Give one number in each box.",
      );
      node.reportValidity();
    });
    node.addEventListener("input", () => {
      holder[property] = Number.isFinite(node.valueAsNumber) ? node.valueAsNumber : null;
      this.changed(this);
    });
    return node;
  }

  /** A button for each item, which adds it to those that are `picked` or takes it out. */
  picker(state, picked = () => {}) {
    const pick = (item) => () => {
      state.picked = toggled(state.picked, item);
      return picked();
    };
    const one = (item, name = this.spec.names[item]) =>
      this.button(`item ${item}`, name, name, pick(item), state.picked.includes(item));
    return div("al-row", ...this.spec.offered.map((item) => one(item)));
  }

  /** One thing of a list, with a button that takes it out. */
  entry(list, index, words, ...more) {
    const remove = () => void list.splice(index, 1);
    const cross = this.button(`remove ${index}`, `Remove ${words}`, "×", remove);
    return element("span", "al-chip", {}, element("span", "", {}, words), ...more, cross);
  }
}
