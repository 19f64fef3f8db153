import { HanoiError } from "../../engine/core/error.js";
import { readable } from "../../engine/core/words.js";
import { type Cell, csvMark, csvRow } from "../../engine/notation/csv.js";
import { numberOrText } from "../../engine/notation/text.js";
import { fieldText, flatResult, type GradedRow, VERDICT_COLUMNS, valueText } from "./graded-row.js";

const LEFT_OUT = ["errorState", "errorFrom", "errorTo"];
const MOST_COLUMNS = 1000;

/** Graded rows as CSV. It holds them to the end, since a late row may add a column. */
export class Sheet {
  private readonly ownColumns = new Set<string>();
  private readonly verdictColumns = new Set(VERDICT_COLUMNS);
  /** The cells of each row, under the columns so far, as JSON: that takes the least memory. */
  private readonly rows: string[] = [];

  add(row: GradedRow): void {
    const flat = flatResult(row);
    for (const name of row.own.keys()) this.ownColumns.add(name);
    for (const [name, value] of flat)
      if (value !== undefined && !LEFT_OUT.includes(name)) this.verdictColumns.add(name);
    if (this.ownColumns.size + this.verdictColumns.size > MOST_COLUMNS + VERDICT_COLUMNS.length) {
      const cause = `The rows have more than ${readable(MOST_COLUMNS)} different fields`;
      throw new HanoiError("TOO_LARGE", `${cause}; leave out --format csv.`);
    }
    const own = [...this.ownColumns].map((name) => numberOrText(fieldText(row.own.get(name))));
    const verdict = [...this.verdictColumns].map((name) => numberOrText(valueText(flat.get(name))));
    this.rows.push(JSON.stringify([own, verdict]));
  }

  *lines(): Generator<string, void> {
    if (this.rows.length === 0) return;
    const own = [...this.ownColumns].map((name) => (this.verdictColumns.has(name) ? `input ${name}` : name));
    const header = csvRow([...own, ...this.verdictColumns]);
    yield csvMark([header, ...this.rows].find(csvMark) ?? "") + header;
    for (const row of this.rows) {
      const [ownCells, verdictCells]: Cell[][] = JSON.parse(row);
      ownCells.length = this.ownColumns.size;
      verdictCells.length = this.verdictColumns.size;
      yield csvRow([...ownCells, ...verdictCells]);
    }
  }
}
