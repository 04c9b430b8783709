// Predict: before each decision the student is asked for it, and then sees the step.
import { button, div, element, toggler } from "./dom.js";
import { Field } from "./field.js";
import { FIELDS, positions, written } from "./fields.js";

/** A field's answer, as a count or as a key; or undefined, while it has none. */
function given({ spec, answer }) {
  return spec.kind === "number" ? answer.decimal : Object.keys(answer)[0];
}

/** An answer in a field, in words. */
function inWords(spec, answer) {
  if (spec.kind === "number") return String(answer);
  if (spec.kind === "choice") return spec.options[answer];
  if (spec.kind === "branches") return `branch ${positions(answer).join(", then ")}`;
  return written(spec, positions(answer));
}

export class Predictor {
  /** `pose(step, question)` shows a step with a question for its sentence; `go` shows one whole.
   * `changed` hears that the form or the verdict, which share the sentence's room, has changed. */
  constructor(root, { predict }, { pose, go, switched, changed }) {
    Object.assign(this, { root, data: predict, pose, go, switched, changed });
    this.slot = `apriori-lab:predict:1:${predict.id}`;
    // `results` has what was `said`, and whether it was `right`, by the step that gives the reason.
    Object.assign(this, { on: false, asking: null, results: {} });
    this.toggler = toggler("Predict", "Be asked before each decision", (on) => {
      this.turn(on);
      this.store();
      go(Number(root.dataset.step));
      if (on && !this.verdict.firstChild) this.announce("al-focus", "Press → to be asked.");
    });
    this.toggler.hidden = !Object.keys(predict.questions).length;
    this.form = element("span", "al-form");
    this.verdict = element("span", "al-verdict", { role: "alert" });
    this.score = element("span", "al-score");
    this.resumer = button("Resume at the last answer", "Resume", () => go(this.reached));
    const retry = button("Start again, with no score", "Retry", () => {
      this.results = {};
      this.store();
      go(0);
    });
    this.node = div("al-predict", this.score, this.resumer, retry);
    this.node.hidden = true;
  }

  /** The last step that has been answered. */
  get reached() {
    return Math.max(-1, ...Object.keys(this.results));
  }

  turn(on) {
    if (on) this.load();
    Object.assign(this, { on });
    this.toggler.ariaPressed = on;
    this.node.hidden = !on;
    this.switched(on);
  }

  /** Be as the student left it. */
  restore() {
    if (this.load()) this.turn(true);
  }

  /** Take in the answers, as another player of this run may have added to them.
   * Say whether Predict was left on. */
  load() {
    try {
      const stored = !this.refused && JSON.parse(localStorage.getItem(this.slot));
      if (stored) this.results = { ...stored.results };
      return Boolean(stored?.on);
    } catch {
      return false;
    }
  }

  store() {
    try {
      localStorage.setItem(this.slot, JSON.stringify({ on: this.on, results: this.results }));
    } catch {
      this.refused = true;
      this.score.title = "This browser does not let the page keep your answers.";
    }
  }

  /** Ask about a step instead of showing it, if there is a question. Say whether there was. */
  intercepts(step) {
    const question = this.on && this.data.questions[step];
    if (!question || question.told in this.results) return false;
    if (this.asking === question) return true;
    this.pose(question.shown, { ...question, step });
    this.asking = question;
    this.form.replaceChildren(...this.controls(question));
    this.changed();
    // On a touch screen, a number field with the focus would have a keyboard cover the picture.
    if (!matchMedia("(pointer: coarse)").matches)
      this.form.querySelector("button, input").focus({ preventScroll: true });
    return true;
  }

  controls(question) {
    const spec = { ...this.data.fields[question.field], names: this.data.names };
    const atOnce = spec.kind === "choice" || spec.depth === 1;
    const submit = () => {
      const answer = given(field);
      if (answer !== undefined) this.answer(answer, inWords(spec, answer));
    };
    const check = button("Check", "Check", submit);
    Object.assign(check, { className: "al-check", ariaDisabled: true, hidden: atOnce });
    const field = new Field(FIELDS, spec, () => {
      check.ariaDisabled = given(field) === undefined;
      if (atOnce) submit();
      else this.changed();
    });
    field.draw();
    field.node.addEventListener("keydown", ({ key, target, shiftKey, ctrlKey, metaKey }) => {
      if (key === "Enter" && target.matches("input") && !(shiftKey || ctrlKey || metaKey)) submit();
    });
    const words = question.words.map((word) => button(word, word, () => this.answer(word, word)));
    const pass = button("Show me", "Show me", () => this.answer(undefined, ""));
    pass.className = "al-pass";
    return [field.node, check, ...words, pass];
  }

  /** An itemset was chosen in the picture. It answers if the field could have given it. */
  pick(key) {
    if (!this.asking?.clicks || !key) return;
    const spec = { ...this.data.fields[this.asking.field], names: this.data.names };
    const items = positions(key);
    if (items.length < spec.offered.length && items.every((item) => spec.offered.includes(item)))
      this.answer(key, inWords(spec, key));
  }

  answer(answer, said) {
    const { right, number, told } = this.asking;
    this.load();
    this.results[told] ??= { said, right: answer === number || right.includes(answer) };
    this.store();
    this.go(told);
  }

  announce(look, words) {
    this.verdict.replaceChildren(element("b", look, {}, words));
    this.changed();
  }

  /** A `step` is about to be shown whole; or with null, a question. */
  reset(step) {
    const resumable = step !== null && step < this.reached;
    const focused = document.activeElement;
    if (this.form.contains(focused) || (focused === this.resumer && !resumable))
      this.root.focus({ preventScroll: true });
    this.resumer.hidden = !resumable;
    this.asking = null;
    this.form.replaceChildren();
    this.verdict.replaceChildren(...(this.on && step in this.results ? [this.told(step)] : []));
    const results = Object.values(this.results);
    this.score.textContent = `${results.filter(({ right }) => right).length} of ${results.length} right`;
  }

  told(step) {
    const { said, right } = this.results[step];
    const words = right ? `✓ Right: ${said}.` : said ? `✗ You said “${said}”.` : "✗ Passed.";
    return element("b", right ? "al-good" : "al-bad", {}, words);
  }
}
