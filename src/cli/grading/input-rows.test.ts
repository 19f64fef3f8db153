import fc from "fast-check";
import { expect, test } from "vitest";
import { grade } from "../../grading/grade/grade.js";
import { jsonLine } from "../../grading/grade/graded-row.js";
import { LONGEST_ROW } from "../../grading/grade/row.js";
import { Sheet } from "../../grading/grade/sheet.js";
import { reportPage } from "../../grading/grade/summary/report.js";
import { outcomeOf, summarize } from "../../grading/grade/summary/summary.js";
import { grader } from "./grader.js";
import { inputRows } from "./input-rows.js";

async function gradeText(chunks, flags = {}) {
  const gradeRow = grader(flags, flags.responseField);
  const source = (async function* () {
    yield* [chunks].flat();
  })();
  const rows = [];
  for await (const row of inputRows(source, flags.responseField)) rows.push(gradeRow(row));
  return rows;
}
const gradeLines = async (chunks, options = {}) => (await gradeText(chunks, options)).map(jsonLine);
const gradeRows = async (chunks, options = {}) => (await gradeLines(chunks, options)).map((line) => JSON.parse(line));
const jsonLines = (rows) => rows.map((row) => JSON.stringify(row)).join("\n");

test.each([
  ["not JSON", /not valid JSON/],
  ['{"discs":3,"response":"A', /ends too soon/],
  ["[1,2]", /not an object/],
  [`{"discs":3,"deep":${"[".repeat(300)}`, /256 levels/],
])("%s is a bad row, and the run goes on", async (line, reason) => {
  const [bad, good] = await gradeRows([`\n${line}\r`, '\n\n{"discs":1,"resp', 'onse":"AC"}']);
  expect(bad).toMatchObject({ verdict: "bad-row", error: { line: 2, reason: expect.stringMatching(reason) } });
  expect(good.verdict).toBe("optimal");
});

test("a row past the limit is refused by itself", async () => {
  const rows = await gradeRows(['{"response":"', "[".repeat(LONGEST_ROW), '"}\n{"discs":0,"response":""}\n']);
  expect(rows).toMatchObject([{ error: { code: "TOO_LARGE", line: 1 } }, { verdict: "optimal" }]);
});

test("other fields pass through as they were written", async () => {
  const own = '"id":12345678901234567890,"__proto__":{"a": [1.0, "}\\\\"]},"discs":1';
  const [row] = await gradeLines(`{${own},"loss":NaN,"notes":"mine","optimum":"9","response":"AC"}`);
  expect(row).toContain(`{${own},"loss":null,"inputNotes":"mine","verdict":"optimal"`);
  expect(JSON.parse(row)).toMatchObject({ optimum: "1", notes: [], responseLength: 2 });
  expect(JSON.parse(row)).not.toHaveProperty("response");
});

test("an array, and objects laid out over lines, give the rows of JSON Lines wherever the chunks end", async () => {
  const row = fc.record({
    discs: fc.constant(1),
    own: fc.jsonValue(),
    response: fc.stringMatching(/^[AC"\\{}[\],]*$/),
  });
  const property = fc.asyncProperty(fc.array(row, { maxLength: 3 }), fc.nat(6), async (rows, size) => {
    const pretty = rows.map((each) => JSON.stringify(each, null, 2)).join("\r\n");
    for (const text of [JSON.stringify(rows), JSON.stringify(rows, null, "\t"), pretty]) {
      const chunks = text.match(new RegExp(`[^]{1,${size + 1}}`, "g")) ?? [];
      expect(await gradeRows(chunks)).toEqual(await gradeRows(jsonLines(rows)));
    }
  });
  await fc.assert(property);
});

test("a table is read under a title, with any separator and any spelling of its columns", async () => {
  const table =
    'Marks\r\n\r\nID;Discs ;peg_base;Response\r\n007; 2; 0; "0 1\n0 2\n1 2"\r\n;;;\r\nbo;1;;A;C\r\ncy;1\r\n';
  expect(await gradeRows(table)).toMatchObject([
    { id: "007", verdict: "optimal", pegBase: 0 },
    { id: "bo", error: { line: 8, reason: expect.stringContaining("5 cells") } },
    { id: "cy", verdict: "no-answer" },
  ]);
  const [unnamed] = await gradeRows("name,answer\nann,AC\n", { discs: "1" });
  expect(unnamed).toMatchObject({ discs: 1, error: { line: 2, reason: expect.stringContaining('"name", "answer"') } });
  expect((await gradeRows("Discs,Goal,Response\n1,B,AC"))[0].error.reason).toContain('call it "to"');
  await expect(gradeRows('discs,response\n1,AC\n1,"AC\n')).rejects.toThrow("line 3 is never closed");
  await expect(gradeRows("discs,response,Response\n")).rejects.toThrow("Two columns");
});

test("spaces around values, and a second export with its own header, change nothing", async () => {
  const clean = await gradeRows('id,discs,response\nann,2,"AB, AC"\nbo,1,AC\n');
  expect(await gradeRows('id , discs , response\n ann , 2 , "AB, AC" \n bo\t, 1 , AC \n')).toEqual(clean);
  expect(await gradeRows('id,discs,response\nann,2,"AB, AC"\nResponse,ID,Discs\nAC,bo,1\n')).toEqual(clean);
});

test("a spreadsheet's total is no row, though a student may be called Sum", async () => {
  const rows = await gradeRows("id,discs,response\nSum,1,AC\nTotal,4,1\n,Average:,2.5\n");
  expect(rows).toMatchObject([{ id: "Sum", verdict: "optimal" }]);
  expect(await gradeRows("id,discs,response\nSum,3,\nMean,3,\n")).toMatchObject([{ id: "Sum" }, { id: "Mean" }]);
});

test("a step's number does not turn --step off, but false does", async () => {
  const rows = [0, 7, false].map((step) => ({ discs: 2, step, response: "AB" }));
  expect(await gradeRows(jsonLines(rows), { step: true })).toMatchObject([
    { step: 0, verdict: "best" },
    { step: 7, verdict: "best" },
    { verdict: "incomplete" },
  ]);
});

test("a report on steps does not say that puzzles were solved", async () => {
  const [row] = await gradeText('{"discs":2,"step":true,"response":"AB"}');
  const outcomes = [outcomeOf(row, [])];
  const page = reportPage(summarize(outcomes, []), outcomes);
  expect(page).toContain("1 of 1 answer chose a best move:");
  expect(page).not.toContain("solved the puzzle");
});

test("defaults fill what a row leaves out, and a path finds its answer", async () => {
  const choices = (text) => [{ text, finish_reason: "length" }];
  const rows = [{ choices: choices("0 3"), response: "AB" }, { disks: 2, pegs: 3, choices: null }, { choices: [] }, {}];
  const options = { discs: 1, pegs: 4, pegBase: 0, responseField: "choices[0].text" };
  expect(await gradeRows(jsonLines(rows), options)).toMatchObject([
    { discs: 1, pegs: 4, inputResponse: "AB", verdict: "optimal", cutOff: true },
    { optimum: "3", verdict: "no-answer" },
    { verdict: "no-answer" },
    { verdict: "bad-row" },
  ]);
});

const ATTEMPTS = [
  ...["AB AC BC", "AB AB", "AC AB CB BC CB", "", "AB BC CB AC BC"].map((response) => ({
    id: "a",
    from: "AA",
    response,
  })),
  ...["AB AB", "BC", "AB AC AC", "", "AB"].map((response) => ({ id: "b", discs: 2, response })),
];

function groupsOf(rows, ks?, by = "discs") {
  const outcomes = rows.map((row) => outcomeOf(row, [by]));
  return summarize(outcomes, [by], ks).groups;
}

test("a summary has Wilson's interval, and pass@k over the ids", async () => {
  const rows = await gradeText(jsonLines(ATTEMPTS));
  const near = (value) => expect.closeTo(value, 4);
  expect(groupsOf(rows, [1, 2, 6])).toMatchObject([
    {
      ...{ rows: 10, solved: 2, interval: [near(0.05668), near(0.50984)], meanScore: near(0.16) },
      passAt: { 1: near(0.2), 2: near((1 - 3 / 10) / 2), 6: null },
      ...{ medianLength: 5, medianFirstError: 2, firstErrors: { "larger-on-smaller": 2, "empty-peg": 2 } },
    },
  ]);
  expect(groupsOf(rows)[0].passAt).toEqual({ 1: near(0.2), 5: 0.5 });
  expect(groupsOf(await gradeText('{"discs":3,"rules":"double","response":""}'))[0].values).toEqual(["3"]);
  expect(groupsOf(await gradeText("Model,Discs,Response\nm,1,AC"), [], "model")[0].values).toEqual(["m"]);
  const spellings = ["Zo\u00eb", " Zoe\u0308 "].map((model) => ({ model, discs: 1, response: "AC" }));
  expect(groupsOf(await gradeText(jsonLines(spellings)), [], "model")).toMatchObject([{ rows: 2 }]);
  const twoPuzzles = await gradeText(jsonLines(["B", "C"].map((to) => ({ id: 1, discs: 1, to, response: "AC" }))));
  expect(groupsOf(twoPuzzles)[0].passAt).toEqual({});
});

test("saved verdicts stay as they are, and sum up the same from JSON Lines and from a sheet", async () => {
  const rows = await gradeText(jsonLines([...ATTEMPTS, { discs: "many" }]));
  const saved = rows.map(jsonLine);
  expect(await gradeLines(saved)).toEqual(saved);
  const sheet = new Sheet();
  for (const row of rows) sheet.add(row);
  for (const text of [saved, [...sheet.lines()]]) expect(groupsOf(await gradeText(text))).toEqual(groupsOf(rows));
});

test("a summary counts what it left out, wrong states, refused steps and tokens, also from saved verdicts", async () => {
  const rows = await gradeText(
    jsonLines([
      { model: "=1+1", discs: 1, response: "AC", refusedSteps: 2, usage: { completion_tokens: 10 } },
      { model: "=1+1", discs: 1, step: true, response: { move: [1, 0, 2], next_state: [[], [1], []] } },
      { model: "=1+1", from: [[1], [], []], response: null, error: { message: "Expired" } },
      { model: "down", discs: 1, response: null, error: "Timeout" },
    ]),
  );
  const sheet = new Sheet();
  for (const row of rows) sheet.add(row);
  for (const read of [rows, await gradeText(rows.map(jsonLine)), await gradeText([...sheet.lines()])]) {
    expect(groupsOf(read, [], "model")).toMatchObject([
      { values: ["=1+1"], rows: 2, solved: 1, leftOut: 1, wrongStates: 1, refusedSteps: 2, medianOutputTokens: 10 },
      { rows: 0, leftOut: 1, solvedRate: null },
    ]);
    expect(groupsOf(read)).toMatchObject([{ values: ["1"], leftOut: 2 }]);
  }
});

test("an unreadable list is not solved, and a list with a wrong state is, but both are counted", async () => {
  const responses = [
    "Move disk 1 from A to B\nMove disk undefined from B to A\nMove disk 1 from B to C",
    "Move disk 1 from A to C\n[[], [1], []]",
  ];
  const rows = await gradeText(jsonLines(responses.map((response) => ({ discs: 1, response }))));
  expect(groupsOf(rows)).toMatchObject([{ solved: 1, wrongStates: 1, verdicts: { unreadable: 1, illegal: 0 } }]);
});

test("a template is a default or a field, unless the field names a prompt", async () => {
  const rows = [undefined, "chain of thought", "{to} < {from}"].map((template) => ({
    discs: 1,
    template,
    response: "C < A",
  }));
  const graded = await gradeRows(jsonLines(rows), { template: "{from} < {to}" });
  expect(graded.map(({ verdict }) => verdict)).toEqual(["illegal", "illegal", "optimal"]);
});

test("text that has lost a letter joins no rows", async () => {
  const rows = await gradeText("id,discs,response\nJos\ufffd,1,AC\nJos\ufffd,1,AB\n");
  expect(groupsOf(rows)[0].passAt).toEqual({});
  expect(() => groupsOf(rows, [], "id")).toThrow("save the file as UTF-8");
});

test("rows that share a goal get the verdicts that they would get alone", async () => {
  const rows = ["AB", "AC", "AD"].flatMap((first) =>
    ["AB", "AC", "BC", "CD", "DB"].map((second) => ({ discs: 4, pegs: 4, response: `${first} ${second} AD BA` })),
  );
  expect(await gradeRows(jsonLines(rows))).toMatchObject(rows.map(grade));
});

test("any line gives one row of JSON", async () => {
  const fields = [
    "discs",
    "disks",
    "pegs",
    "from",
    "to",
    "rules",
    "arcs",
    "pegColors",
    "capacities",
    "pegBase",
    "response",
  ];
  const values = fc.oneof(fc.jsonValue(), fc.constantFrom(3, 4, "AB", "london", "magnetic", "AB,BC", [[1], [], []]));
  const rows = fc
    .dictionary(fc.constantFrom(...fields), values, { maxKeys: 3 })
    .map((row) => JSON.stringify({ discs: 2, ...row }));
  const lines = fc.oneof(
    rows,
    fc.json(),
    fc.string({ unit: "binary" }).map((text) => `{${text.replace(/[\r\n]/g, "")}`),
  );
  const property = fc.asyncProperty(lines, async (line) => {
    expect((await gradeRows(["{}\n", line])).map((row) => typeof row.verdict)).toEqual(["string", "string"]);
  });
  await fc.assert(property, { numRuns: 1000 });
});
