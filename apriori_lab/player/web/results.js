// The rows of a table of itemsets or rules, as browser.py packs them. A row is its position.

export class Results {
  constructor(data) {
    const { baskets, itemsets, itemsetCounts, sides, counts } = data;
    const [left, right] = sides;
    const count = (row) => counts[row];
    const support = (row) => counts[row] / baskets;
    const a = (row) => itemsetCounts[left[row]];
    const b = (row) => itemsetCounts[right[row]];
    this.data = data;
    this.rows = counts.map((_, row) => row);
    this.whole = counts.length === data.total;
    this.areRules = sides.length === 2;
    // What each column sorts by. But for the first, that is also what it shows.
    this.columns = this.areRules
      ? {
          rule: (row) => left[row] * itemsets.length + right[row],
          count,
          support,
          confidence: (row) => count(row) / a(row),
          lift: (row) => (count(row) * baskets) / (a(row) * b(row)),
        }
      : { itemset: (row) => left[row], size: (row) => itemsets[left[row]].length, count, support };
    this.cells = (row) => {
      const both = count(row);
      return [both, a(row) - both, b(row) - both, baskets - a(row) - b(row) + both];
    };
  }

  /** The row's itemset, or its two sides. */
  names(row) {
    const { sides, itemsets, names } = this.data;
    return sides.map((side) => `{${itemsets[side[row]].map((item) => names[item]).join(", ")}}`);
  }

  /** The rows by a column, or as given, as far as they are the first of the whole result. */
  sorted(column, sign) {
    const keys = this.rows.map(this.columns[column] ?? (() => 0));
    const order = [...this.rows].sort((x, y) => sign * (keys[x] - keys[y]) || x - y);
    return this.whole ? order : order.slice(0, this.data.leading);
  }

  /** The ranks of the items of each side, by which Python knows the row. */
  ranks(row) {
    const { sides, itemsets, ranks } = this.data;
    return sides.map((side) => itemsets[side[row]].map((item) => ranks[item]));
  }

  /** Those of these rows that have an item of every term, on that term's side. */
  matching(rows, terms) {
    const { sides, itemsets } = this.data;
    const named = { antecedent: sides.slice(0, 1), consequent: sides.slice(-1), either: sides };
    return terms.reduce((kept, term) => {
      const wanted = new Set(term.items);
      const has = itemsets.map((itemset) => itemset.some((item) => wanted.has(item)));
      return kept.filter((row) => named[term.side].some((side) => has[side[row]]));
    }, rows);
  }
}
