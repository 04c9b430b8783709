// The Lab. Python holds its state (lab/bench.py): this sends what the user does, and shows the answer.
import { button, div, element, menu } from "./dom.js";
import { redraw, textEditor, tickEditor } from "./editor.js";
import { isShortcut, keepKeys } from "./keys.js";
import { Knobs } from "./knobs.js";
import { Line } from "./line.js";
import { Outcome } from "./outcome.js";
import { offerList, readingEditor } from "./reading.js";
import { Sides } from "./sides.js";

// With Ctrl or ⌘. After either of those alone, JupyterLab would cancel the next undo.
const EDITING = [..."acvxyzZ", "Control", "Meta"];
const PART = 3_000_000; // bytes of an upload in one message; Jupyter drops those over 10 MiB

function inBase64(blob) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), {
      onload: () => resolve(reader.result.split(",")[1] ?? ""),
      onerror: () => reject(reader.error),
    });
    reader.readAsDataURL(blob);
  });
}

/** A labelled menu of names, which may change. */
function chooser(label, chosen) {
  const select = menu(label, [], "");
  select.addEventListener("change", () => chosen(select.value));
  const show = (names, name) => {
    redraw(select, names, () => names.map((value) => element("option", "", { value }, value)));
    select.value = name;
  };
  return { node: div("al-knob", label, select), show };
}

export class Lab {
  constructor(root, send) {
    this.root = root;
    this.line = new Line(send, {
      busy: (busy) => root.setAttribute("aria-busy", busy),
      idle: () => this.outcome.catchUp(),
    });
    const change = (action, details) => this.change(action, details);
    const set = (name, value) => change("set", { name, value });
    this.baskets = chooser("Baskets", (name) => change("pick", { name }));
    this.algorithm = chooser("Algorithm", (name) => set("algorithm", name));
    this.knobs = new Knobs(set);
    this.editors = {
      "Type your own": textEditor(change),
      Tick: tickEditor(change),
      Reading: readingEditor(change),
    };
    this.sides = new Sides(() => this.outcome.catchUp());
    this.outcome = new Outcome(this.line, this.sides, (problem) => this.say(problem, true));
    for (const [name, { node }] of Object.entries(this.editors)) this.sides.add("left", name, node);
    this.about = div("al-about");
    this.said = element("div", "al-said", { role: "status" }, "Waiting for Python…");
    this.question = div("al-question");
    root.className = "al-lab mathjax_ignore tex2jax_ignore";
    root.replaceChildren(
      div("al-knobs", this.baskets.node, ...this.uploader(), this.algorithm.node, this.about),
      this.knobs.node,
      this.said,
      this.question,
      this.sides.node,
    );
    const edits = ({ target, key }) => target.matches("textarea, input") && EDITING.includes(key);
    keepKeys(root, (event) => !isShortcut(event) || edits(event));
    change("show", {});
  }

  /** Ask for something that may change the run. */
  change(action, details) {
    const key = ["set", "type", "tick"].includes(action) ? `${action} ${details.name}` : null;
    this.line.ask(action, details, (answer) => this.show(answer), key);
  }

  async show({ form, code, error }) {
    if (error) return this.say(error, true);
    const { baskets, settings, about, change, refusal } = form;
    this.form = form;
    const asking = baskets.problem && baskets.reading?.offers.length && !form.noun && !refusal;
    const earlier = form.noun ? " The results are those of the baskets before that." : "";
    if (asking) this.say(baskets.problem);
    else if (baskets.problem) this.say(baskets.problem + earlier, true);
    else this.say(refusal || change, Boolean(refusal));
    await this.outcome.show(form, code);
    if (this.line.waiting.length) return; // the controls are ahead of this answer
    this.about.textContent = this.about.title = about;
    this.baskets.show(baskets.menu, baskets.name);
    this.algorithm.show(settings.algorithms, settings.algorithm);
    this.knobs.show(settings.controls);
    for (const editor of Object.values(this.editors)) editor.show(form);
    const unread = baskets.problem && !baskets.reading?.typed && !form.noun && !asking;
    if (unread) this.sides.choose("Reading");
    this.sides.node.hidden = this.knobs.node.hidden = Boolean(asking);
    const offers = () => offerList(baskets.reading, (...request) => this.change(...request));
    const answered = !asking && this.question.contains(document.activeElement);
    this.question.replaceChildren(asking ? offers() : "");
    if (answered) this.sides.bars.left.firstChild.focus({ preventScroll: true });
  }

  say(words, wrong = false) {
    this.said.textContent = this.said.title = words;
    this.said.classList.toggle("al-wrong", wrong);
  }

  uploader() {
    const input = element("input", "", { type: "file", hidden: "" });
    input.addEventListener("change", () => {
      const [file] = input.files;
      input.value = ""; // or the same file could not be chosen again
      if (file) this.upload(file);
    });
    this.root.addEventListener("dragover", (event) => {
      if (event.dataTransfer.types.includes("Files")) event.preventDefault();
    });
    this.root.addEventListener("drop", (event) => {
      const [file] = event.dataTransfer.files;
      if (!file) return;
      event.preventDefault();
      this.upload(file);
    });
    return [button("Upload a file", "Upload a file", () => input.click()), input];
  }

  async upload(file) {
    const { name, size } = file;
    const { most, refusal } = this.form.upload;
    if (size > most) return this.say(`${name} has ${Math.ceil(size / 1e6)} MB. ${refusal}`, true);
    this.uploading = file;
    for (let start = 0; start === 0 || start < size; start += PART) {
      this.say(`Uploading ${name}: ${Math.floor((100 * start) / (size || 1))}%`);
      const part = await inBase64(file.slice(start, start + PART)).catch(() => null);
      if (part === null) return this.say(`The browser cannot read ${name}.`, true);
      if (this.uploading !== file) return;
      const { error } = await new Promise((done) =>
        this.line.ask("part", { name, start, part }, done),
      );
      if (error) return this.say(error, true);
    }
    if (this.uploading !== file) return;
    this.say(`Reading ${name}…`);
    this.change("upload", {});
  }
}

export default {
  render({ model, el }) {
    const lab = new Lab(el.appendChild(div("")), (request) => model.send(request));
    const hear = (answer) => lab.line.hear(answer);
    model.on("msg:custom", hear);
    return () => {
      model.off("msg:custom", hear);
      lab.outcome.stop();
    };
  },
};
