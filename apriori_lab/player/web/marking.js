// Marking a field's answer against its key, as marking/scoring.py does in Python.
import { isAccepted, positions, written, writtenRule } from "./fields.js";

const UNCOUNTED = 0.6; // of a mistake, for a right thing that lacks its count

function faultOf(key, answer, { right, valuesRequired, misplaced }) {
  if (!(key in answer)) return (name) => `${name} is missing.`;
  if (!(key in right)) return (name) => `${name} does not belong.`;
  if (answer[key] === right[key] || (answer[key] === null && !valuesRequired)) return null;
  if (answer[key] === null) return (name) => `${name} needs its count.`;
  return (name) =>
    misplaced ? `${name} ${misplaced}.` : `The count of ${name} is not ${answer[key]}.`;
}

const named = (spec, key) =>
  key.includes(">") ? writtenRule(spec, key) : written(spec, positions(key));

/** A score from 0 to 1; and if it is not 1, what is `wrong` first, and the number of its `reason`. */
export function grade({ answer, spec }, part) {
  const blank = !Object.keys(answer).length;
  if (part.accepted) {
    if (isAccepted(answer, part.accepted)) return { score: 1 };
    return blank
      ? { score: 0, blank }
      : { score: 0, wrong: "It is not that.", reason: part.otherwise };
  }
  const keys = [...new Set([...Object.keys(part.right), ...Object.keys(answer)])];
  const all = keys.filter((key) => faultOf(key, answer, part));
  const follows = (key) => key.includes(",") && key.split(",").some((one) => all.includes(one));
  const faults = part.hasPairs ? all.filter((key) => !follows(key)) : all;
  if (!faults.length) return { score: 1 };
  if (blank) return { score: 0, blank };
  const uncounted = faults.filter((key) => key in part.right && answer[key] === null).length;
  const lost = faults.length - uncounted + UNCOUNTED * uncounted;
  const singles = (some) => some.filter((key) => !key.includes(",")).length;
  const shares = [1 - lost / keys.length, 1 - lost * part.cost];
  if (part.hasPairs) shares.push(1 - singles(faults) / singles(keys));
  const score = Math.max(0, Math.min(...shares));
  const note = part.notes.find(({ key }) => faults.includes(key));
  const { key, name, reason } = note ?? {
    key: faults[0],
    name: spec.names && named(spec, faults[0]),
    reason: part.otherwise,
  };
  return { score, wrong: part.verdict || faultOf(key, answer, part)(name), reason };
}
