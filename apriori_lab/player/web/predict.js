// Predict: before each decision the student is asked for it, and then sees the step.
import { button, div, element, toggler } from "./dom.js";

const bare = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
const anagram = (text) => [...bare(text)].sort().join("");

export class Predictor {
  /** `pose(step, question)` shows a step with a question for its sentence; `go` shows one whole.
   * `changed` hears that the form or the verdict, which share the sentence's room, has changed. */
  constructor(root, data, { pose, go, switched, changed }) {
    Object.assign(this, { root, data, pose, go, changed });
    Object.assign(this, { on: false, asking: null, results: new Map() });
    this.toggler = toggler("Predict", "Be asked before each decision", (on) => {
      this.on = on;
      this.node.hidden = !on;
      switched(on);
      go(Number(root.dataset.step));
      if (on) this.announce("al-focus", "Press → to be asked.");
    });
    this.toggler.hidden = !Object.keys(data.questions).length;
    this.field = element("input", "", {
      type: "text",
      "aria-label": "Your answer",
      autocomplete: "off",
    });
    this.field.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !event.shiftKey && bare(this.field.value))
        this.answer(this.field.value);
    });
    this.form = element("span", "al-form");
    this.verdict = element("span", "al-verdict", { role: "alert" });
    this.score = element("span", "al-score");
    const retry = button("Start again, with no score", "Retry", () => {
      this.results.clear();
      go(0);
    });
    this.node = div("al-predict", this.score, retry);
    this.node.hidden = true;
  }

  /** Ask about a step instead of showing it, if there is a question. Say whether there was. */
  intercepts(step) {
    const question = this.on && !this.results.has(step) && this.data.questions[step];
    if (!question) return false;
    if (this.asking === step) return true;
    const { shown, choices, free } = question;
    this.pose(shown, { ...question, step });
    this.asking = step;
    this.field.value = "";
    const typed = free
      ? [
          this.field,
          button("Check", "Check", () => bare(this.field.value) && this.answer(this.field.value)),
        ]
      : [];
    const offered = choices.map((choice) => button(choice, choice, () => this.answer(choice)));
    this.form.replaceChildren(
      ...typed,
      ...offered,
      button("Show me", "Show me", () => this.answer("")),
    );
    this.changed();
    this.form.firstChild.focus({ preventScroll: true });
    return true;
  }

  /** Mark an answer: some words, or the number of an itemset that was clicked. */
  answer(given) {
    const step = this.asking;
    const { words, itemsets, free } = this.data.questions[step];
    const clicked = typeof given === "number";
    if (clicked && !free) return;
    const typed = clicked ? this.data.itemsets[given].spelling : given;
    const right =
      (!clicked && words.some((word) => bare(word) === bare(typed))) ||
      itemsets.some((name) => (clicked ? name === typed : anagram(name) === anagram(typed)));
    this.results.set(step, right);
    this.go(step);
    const wrong = typed ? `✗ You said “${typed}”.` : "✗ Passed.";
    this.announce(right ? "al-good" : "al-bad", right ? "✓ Right." : wrong);
  }

  announce(look, words) {
    this.verdict.replaceChildren(element("b", look, {}, words));
    this.changed();
  }

  /** A step is being shown whole. */
  reset() {
    if (this.form.contains(document.activeElement)) this.root.focus({ preventScroll: true });
    this.asking = null;
    this.form.replaceChildren();
    this.verdict.replaceChildren();
    const right = [...this.results.values()].filter(Boolean).length;
    this.score.textContent = `${right} of ${this.results.size} right`;
  }
}
