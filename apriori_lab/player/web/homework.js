// The foot of a student's page, which saves the file to hand in. homework/hand_ins.py reads that.
import { button, element } from "./dom.js";
import { started } from "./exercise.js";

const foot = document.querySelector("footer.al-homework");
const outcome = element("p", "", { role: "status" });

function saveAnswers(forms) {
  const answers = forms.map((form) => form.answers());
  const file = JSON.stringify({ ...JSON.parse(foot.dataset.head), answers });
  const href = URL.createObjectURL(new Blob([file], { type: "application/json" }));
  element("a", "", { href, download: foot.dataset.file }).click();
  const parts = forms.flatMap((form, i) =>
    form.fields.map(({ spec }, j) => {
      const counted = spec.counts === "required" || spec.kind === "tree";
      return { label: form.data.labels[j], values: Object.values(answers[i][j]), counted };
    }),
  );
  const notice = (words, some) =>
    some.length ? ` ${words} ${some.map(({ label }) => label).join(", ")}.` : "";
  const blank = parts.filter(({ values }) => !values.length);
  const uncounted = parts.filter(({ values, counted }) => counted && values.includes(null));
  outcome.textContent = [
    `Hand in ${foot.dataset.file}, from your downloads.`,
    notice("It has no answer to", blank),
    notice("A count is missing in", uncounted),
  ].join("");
}

started.then((forms) => {
  const words = "Save my answers";
  foot.append(
    button(words, words, () => saveAnswers(forms)),
    outcome,
  );
  document.addEventListener("al-change", () => {
    if (outcome.textContent) outcome.textContent = "You have changed an answer since. Save again.";
  });
});
