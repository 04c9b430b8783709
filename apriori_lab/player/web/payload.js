// Reading what payload.py writes.
import { unpack } from "./unpack.js";

const records = ({ fields, rows }) =>
  rows.map((row) => Object.fromEntries(fields.map((field, i) => [field, row[i]])));

/** The player's data, with each table as a list of records. */
export async function parse(packed) {
  const data = await unpack(packed);
  for (const table of ["steps", "pictures", "itemsets"]) data[table] = records(data[table]);
  return data;
}

/** A text's words alone. */
export function plain(text) {
  return text.map((span) => (typeof span === "string" ? span : span[0])).join("");
}
