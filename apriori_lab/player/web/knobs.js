// The Lab's row of controls, made from Python's description of them.
import { div, element, menu } from "./dom.js";

const REST = 120; // milliseconds
const GROWTH = 1.04; // from one stop of a logarithmic slider to the next

/** The values that a slider can take. Those of a logarithmic one are round numbers. */
function stopsOf({ slider, least, most }) {
  if (slider === "even") return Array.from({ length: most - least + 1 }, (_, i) => least + i);
  const stops = new Set();
  for (let value = least; value < most; value *= GROWTH)
    stops.add(Math.min(most, Math.round(value.toPrecision(2))));
  return [...stops.add(most)];
}

/** A box for a number. What the user is still typing is not written over. */
function numberBox(label, attributes, changed) {
  const node = element("input", "", { type: "number", "aria-label": label, ...attributes });
  let typing = false;
  node.addEventListener("input", () => {
    typing = true;
  });
  node.addEventListener("blur", () => {
    typing = false;
  });
  node.addEventListener("change", () => {
    typing = false;
    changed(node.value === "" ? null : node.valueAsNumber);
  });
  // Its width does not follow the value, or a slider would move under the pointer.
  const show = (value, digits) => {
    if (!typing) node.value = value ?? "";
    if (digits) node.style.setProperty("--digits", digits);
  };
  return { node, show };
}

/** `moved` hears of every value, and `changed` only of one that the handle rests on. */
function sliderFor(label, moved, changed) {
  const node = element("input", "", { type: "range", min: 0, "aria-label": label });
  let stops = [];
  let resting = null;
  const settle = () => {
    if (resting === null) return;
    clearTimeout(resting);
    resting = null;
    changed(stops[node.value]);
  };
  node.addEventListener("input", () => {
    moved(stops[node.value]);
    clearTimeout(resting);
    resting = setTimeout(settle, REST);
  });
  node.addEventListener("change", settle);
  const show = (control) => {
    if (resting !== null) return moved(stops[node.value]);
    stops = stopsOf(control);
    node.max = stops.length - 1;
    node.value = stops.findLastIndex((stop) => stop <= control.value);
    node.ariaValueText = `${control.value}${control.unit}`;
  };
  return { node, show };
}

function numberKnob(first, set) {
  const { name, label, slider, unit } = first;
  let current = first;
  const changed = (value) => set(name, value ?? (first.start === null ? null : current.value));
  const attributes = { min: first.least, step: first.whole ? 1 : "any", placeholder: "any" };
  const box = numberBox(slider ? `${label}, as a number` : label, attributes, changed);
  const handle = sliderFor(label, box.show, changed);
  const share = numberBox("Minimum support, in percent", { min: 0, step: "any" }, (value) =>
    value === null ? changed(null) : set("support", value),
  );
  const parts = [slider ? handle.node : "", box.node, unit];
  if ("support" in first) parts.push("or", share.node, "%");
  const show = (control) => {
    current = control;
    box.show(control.value, slider ? String(control.most).length + 1 : 4);
    if (slider) handle.show(control);
    if ("support" in control) share.show(Number(control.support.toPrecision(3)), 6);
  };
  return { node: div("al-knob", label, ...parts), show };
}

function menuKnob({ name, label, choices }, set) {
  const values = Object.values(choices);
  const select = menu(label, [...Object.keys(choices).entries()], 0);
  select.addEventListener("change", () => set(name, values[select.value]));
  const show = ({ value }) => {
    select.value = values.indexOf(value);
  };
  return { node: div("al-knob", label, select), show };
}

export class Knobs {
  /** `set` hears a control's name and its new value. */
  constructor(set) {
    Object.assign(this, { set, made: new Map(), node: div("al-knobs") });
  }

  show(controls) {
    const nodes = controls.map((control) => {
      const make = control.choices ? menuKnob : numberKnob;
      if (!this.made.has(control.name)) this.made.set(control.name, make(control, this.set));
      const knob = this.made.get(control.name);
      knob.show(control);
      return knob.node;
    });
    // Moving a node would end a drag, and take the focus from it.
    const names = String(controls.map(({ name }) => name));
    if (names !== this.names) this.node.replaceChildren(...nodes);
    this.names = names;
  }
}
