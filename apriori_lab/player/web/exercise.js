// The entry for an exercise: its fields, their answers kept in the browser, and their marks.
import { button, div, element } from "./dom.js";
import { Field } from "./field.js";
import { FIELDS } from "./fields.js";
import { keepKeys } from "./keys.js";
import { grade } from "./marking.js";
import { parse } from "./payload.js";
import { mount } from "./player.js";
import { TREE_FIELDS } from "./trees.js";
import { unpack } from "./unpack.js";

const EXERCISE_TYPE = "application/x.apriori-lab.exercise.1+gzip"; // see practice/form.py
const KINDS = { ...FIELDS, ...TREE_FIELDS };

class Form {
  constructor(root, data) {
    Object.assign(this, { root, data, slot: `apriori-lab:answers:1:${data.id}` });
    const other = (name) => this.fields[data.parts.findIndex((part) => part.name === name)];
    const changed = (field) => this.changed(field);
    this.fields = data.parts.map(({ field }) => new Field(KINDS, field, changed, other));
    this.notes = data.parts.map(() => element("p", "al-feedback"));
    this.verdict = element("b", "", { role: "status" });
    this.kept = element("span", "al-how", {}, "Your answers are kept in this browser.");
    this.replay = div("al-replay");
    root.querySelectorAll(".al-parts > li").forEach((item, i) => {
      const attributes = { role: "group", "aria-label": item.textContent };
      item.append(element("div", "", attributes, this.fields[i].node, this.notes[i]));
    });
    const check = button("Check", "Check", () => this.check());
    check.className = "al-check";
    this.clearer = button("Clear", "Clear", () => this.clear());
    const bar = div("al-row al-actions", ...(data.key ? [check] : []), this.clearer);
    bar.append(this.verdict, this.kept);
    root.querySelector(".al-unstarted").replaceWith(bar);
    root.append(this.replay);
    this.restore();
    // The same exercise may be open in another tab.
    window.addEventListener("storage", ({ key }) => key === this.slot && this.restore());
  }

  restore() {
    this.unmark();
    try {
      const stored = JSON.parse(localStorage.getItem(this.slot));
      if (stored) this.load(stored.states);
      for (const field of this.fields) field.draw();
      if (stored?.checked && this.data.key) this.mark(false);
    } catch {
      this.load(null);
    }
  }

  /** Take a state for each field; or with null, empty them. */
  load(states) {
    this.fields.forEach((field, i) => {
      field.clear();
      Object.assign(field.state, states?.[i]);
    });
    for (const field of this.fields) field.draw();
  }

  store(checked) {
    const states = this.fields.map(({ state }) => state);
    try {
      localStorage.setItem(this.slot, JSON.stringify({ states, checked }));
    } catch {
      this.kept.textContent = "This browser does not let the page keep your answers.";
    }
  }

  changed(field) {
    for (const other of this.fields)
      if (other !== field && (other.spec.source || other.spec.beside)) other.draw();
    this.cleared = null;
    this.unmark();
    this.store(false);
  }

  /** Empty the form; or, straight after that, bring the answers back. */
  clear() {
    const states = this.fields.map(({ state }) => state);
    this.load(this.cleared);
    this.cleared = this.cleared ? null : states;
    this.unmark();
    this.store(false);
  }

  unmark() {
    this.root.dispatchEvent(new Event("al-change", { bubbles: true }));
    const words = this.cleared ? "Undo" : "Clear";
    Object.assign(this.clearer, { textContent: words, title: words, ariaLabel: words });
    for (const node of [this.verdict, ...this.notes]) node.replaceChildren();
    delete this.root.dataset.score;
  }

  /** Each part's answer, with what was picked but not yet added. */
  answers() {
    for (const field of this.fields) field.settle();
    this.store(false);
    return this.fields.map(({ answer }) => answer);
  }

  check() {
    for (const field of this.fields) field.settle();
    this.store(true);
    this.mark(true);
  }

  /** Say what is wrong first in each part. The first of those may `open` the replay. */
  mark(open) {
    const { parts, reasons } = this.data.key;
    const grades = this.fields.map((field, i) => grade(field, parts[i]));
    const total = (numbers) => numbers.reduce((sum, number) => sum + number, 0);
    const points = this.data.parts.map(({ points }) => points);
    const score = total(grades.map(({ score }, i) => score * points[i])) / total(points);
    const right = grades.every(({ score }) => score === 1);
    this.root.dataset.score = score;
    this.verdict.className = right ? "al-good" : "al-bad";
    this.verdict.textContent = right ? "✓ All right." : `${Math.floor(100 * score + 1e-6)}% right.`;
    grades.forEach(({ score, blank, wrong, reason }, i) => {
      const { text, step, replay } = reasons[reason] ?? {};
      const words =
        score === 1 ? "✓ Right." : blank ? "There is no answer yet." : `✗ ${wrong} ${text}`;
      const show = () => this.show(replay, step, true);
      const link =
        step === undefined || step === null ? [] : [button("Show why", "Show why", show)];
      this.notes[i].className = `al-feedback ${score === 1 ? "al-good" : "al-bad"}`;
      this.notes[i].replaceChildren(words, " ", ...link);
    });
    const first = grades
      .map(({ reason }) => reasons[reason])
      .find((reason) => reason?.step >= 0 && reason.step !== null);
    if (right) this.replay.replaceChildren();
    else if (open && first) this.show(first.replay, first.step, false);
  }

  /** Open a replay under the form, at a step. */
  async show(number, step, go) {
    const data = await parse(this.data.key.replays[number]);
    const player = div("");
    this.player?.stop();
    this.replay.replaceChildren(player);
    this.player = mount(player, data, step);
    if (go) {
      player.scrollIntoView({ block: "nearest" });
      player.focus({ preventScroll: true });
    }
  }
}

async function startExercise(source) {
  const root = source.parentNode;
  source.remove(); // or the next output's script might start it too
  const form = new Form(root, await unpack(source.textContent));
  keepKeys(root);
  root.addEventListener("keydown", ({ key, target, shiftKey }) => {
    if (key === "Enter" && !shiftKey && target.matches(".al-field-number input") && form.data.key)
      form.check();
  });
  return form;
}

const sources = `.apriori-lab-exercise > script[type="${EXERCISE_TYPE}"]`;
export const started = Promise.all([...document.querySelectorAll(sources)].map(startExercise));
