// Above the picture: the top line and the sentence. Only Predict changes their height.
import { div, element, note, spans } from "./dom.js";

const TYPE_SIZES = [15, 14, 13, 12];
const NOTICES = ["In outline", "Decisions only", "Note"]; // by the finest steps that there are

export class Words {
  /** The predictor has its score in the top line, and its verdict and form beside the sentence. */
  constructor(data, predictor) {
    Object.assign(this, { data, predictor });
    this.trail = element("span");
    this.crumbs = div("al-crumbs", element("b", "", {}, data.title), this.trail);
    const notice = data.notice && note("al-notice", `ⓘ ${NOTICES[data.finest]}`, data.notice);
    this.top = div(
      "al-top",
      this.crumbs,
      predictor.node,
      notice,
      div("al-settings", data.settings),
    );
    this.sentence = element("span", "al-sentence", { "aria-live": "polite", "aria-atomic": true });
    this.node = div("al-words", div("", predictor.verdict, this.sentence, predictor.form));
  }

  /** A step's sentence, or a question in its place. */
  show(step, prompt) {
    const { crumbs, sentence } = this.data.steps[step];
    this.place = this.data.crumbs[crumbs];
    this.crumbs.title = this.place.join(" › ");
    const asked = prompt && [element("span", "al-focus", {}, prompt)];
    this.sentence.replaceChildren(...(asked || spans(sentence)));
    this.fit();
  }

  /** Take the largest type that fits, and leave out the longest crumbs until the rest fit. */
  fit() {
    const { node, crumbs } = this;
    const place = [...this.place];
    const write = () => this.trail.replaceChildren(place.map((crumb) => ` › ${crumb}`).join(""));
    const lend = (height) => node.parentNode.style.setProperty("--wanted", `${height}px`);
    write();
    lend(0);
    for (const size of TYPE_SIZES) {
      node.style.fontSize = `${size}px`;
      if (node.scrollHeight <= node.clientHeight) break;
    }
    // What Predict still lacks is taken from the picture, as far as the style sheet allows.
    if (this.predictor.on) lend(node.scrollHeight - node.clientHeight);
    for (const longest of [...place].sort((a, b) => b.length - a.length)) {
      if (crumbs.scrollWidth <= crumbs.clientWidth) break;
      place[place.indexOf(longest)] = "…";
      write();
    }
  }
}
