import fc from "fast-check";
import { expect, test } from "vitest";
import { UserError } from "@/lib/i18n/user-error";
import {
  createEditFromPlan,
  editPlanArbitrary,
  json5DocumentArbitrary,
  listCommentMarkers,
  parseWithJson5Package,
  type EditPlan,
} from "@/tests/support/json5-arbitraries";
import { parseDotenv } from "../dotenv";
import { isSameValue } from "../json-value";
import { applyJsonEdit } from "../json5/edit";
import { findDuplicateKeys } from "../json5/locate";
import { detectFormatStyle, printValue } from "../json5/style";
import { tokenizeJson5 } from "../json5/tokens";
import { DOTENV_FORMAT } from "./dotenv-format";
import type { MergeFormat } from "./format";
import { mergeDocuments, type DocumentVersions } from "./index";
import { JSON5_FORMAT } from "./json5-format";
import type { MergeSide } from "./values";

const OPTIONS = { seed: 11, numRuns: Number(process.env.FUZZ_RUNS ?? 300) };
const winningSide = fc.constantFrom<MergeSide>("mine", "theirs");

function mergeWithWinner(format: MergeFormat, versions: DocumentVersions, winner: MergeSide) {
  let conflictCount = 0;
  const result = mergeDocuments(format, versions, () => (conflictCount++, winner));
  if (result.status !== "merged") throw new Error(`Expected status "merged", received "${result.status}"`);
  return { text: result.text, conflictCount };
}

/** Generates the value of a setting in one version of the document. `undefined` means that the setting is absent. */
const settingValue = fc.constantFrom(undefined, "1", "2", "3");
const setting = fc
  .tuple(settingValue, fc.option(settingValue, { freq: 2 }), fc.option(settingValue, { freq: 2 }), fc.boolean())
  .map(([base, mine, theirs, isCommented]) => ({
    base,
    mine: mine === null ? base : mine,
    theirs: theirs === null ? base : theirs,
    isCommented,
  }));
type Setting = typeof setting extends fc.Arbitrary<infer Value> ? Value : never;

const isConflicting = ({ base, mine, theirs }: Setting) => new Set([base, mine, theirs]).size === 3;
const getExpectedValue = (item: Setting, winner: MergeSide) =>
  isConflicting(item) ? item[winner] : item.mine === item.base ? item.theirs : item.mine;
const getExpectedCommentMarkers = (settings: Setting[]) =>
  settings.flatMap(({ mine, isCommented }, index) => (mine && isCommented ? [`§${index}§`] : [])).sort();

test("JSON5: each setting has the value of the side that changed it, and each new comment appears once", () => {
  // Settings at even indexes are printed as object members, and settings at odd indexes as list items with an id.
  const printDocument = (settings: Setting[], getValue: (item: Setting) => string | undefined, hasComments = false) => {
    const printLines = (parity: number) =>
      settings.flatMap((item, index) => {
        const value = getValue(item);
        if (value === undefined || index % 2 !== parity) return [];
        const member = parity ? `{ id: 'k${index}', value: ${value} }` : `k${index}: ${value}`;
        return `    ${member},${hasComments && item.isCommented ? ` // §${index}§` : ""}\n`;
      });
    return `{\n  map: {\n${printLines(0).join("")}  },\n  list: [\n${printLines(1).join("")}  ],\n}\n`;
  };
  const parseAndSort = (text: string) => {
    const { map, list } = parseWithJson5Package(text) as { map: object; list: { id: string }[] };
    return { map, list: list.toSorted((a, b) => a.id.localeCompare(b.id)) };
  };
  const property = fc.property(fc.array(setting), winningSide, fc.boolean(), (generated, winner, isReformatted) => {
    // Every list item gets a base value, because a removal and an addition at the same index count as a replacement,
    // which merge.test.ts covers.
    const settings = generated.map((item, index) => (index % 2 && !item.base ? { ...item, base: "0" } : item));
    const theirText = printDocument(settings, ({ theirs }) => theirs);
    const versions = {
      base: printDocument(settings, ({ base }) => base),
      mine: printDocument(settings, ({ mine }) => mine, true),
      theirs: isReformatted ? JSON.stringify(parseWithJson5Package(theirText), null, 2) : theirText,
    };
    const { text, conflictCount } = mergeWithWinner(JSON5_FORMAT, versions, winner);
    expect(parseAndSort(text)).toEqual(parseAndSort(printDocument(settings, (item) => getExpectedValue(item, winner))));
    expect(conflictCount).toBe(settings.filter(isConflicting).length);
    expect(findDuplicateKeys(text)).toEqual([]);
    expect(listCommentMarkers(text).sort()).toEqual(getExpectedCommentMarkers(settings));
  });
  fc.assert(property, OPTIONS);
});

test(".env: each variable has the value of the side that changed it, and each new comment appears once", () => {
  const printLines = (settings: Setting[], getValue: (item: Setting) => string | undefined, hasComments = false) =>
    settings.flatMap((item, index) => {
      const [line, comment] = [`K${index}=${getValue(item)}`, `# §${index}§`];
      if (getValue(item) === undefined) return [];
      return !hasComments || !item.isCommented ? line : index % 2 ? `${line} ${comment}` : `${comment}\n${line}`;
    });
  const property = fc.property(fc.array(setting), winningSide, fc.boolean(), (settings, winner, isReversed) => {
    const theirLines = printLines(settings, ({ theirs }) => theirs);
    const versions = {
      base: printLines(settings, ({ base }) => base).join("\n"),
      mine: printLines(settings, ({ mine }) => mine, true).join("\n"),
      theirs: isReversed ? theirLines.toReversed().join("\r\n") : theirLines.join("\n"),
    };
    const { text, conflictCount } = mergeWithWinner(DOTENV_FORMAT, versions, winner);
    const expectedLines = printLines(settings, (item) => getExpectedValue(item, winner));
    expect(parseDotenv(text)).toEqual(parseDotenv(expectedLines.join("\n")));
    expect(text.match(/K\d+=/g) ?? []).toHaveLength(expectedLines.length);
    expect(conflictCount).toBe(settings.filter(isConflicting).length);
    expect(listCommentMarkers(text).sort()).toEqual(getExpectedCommentMarkers(settings));
  });
  fc.assert(property, OPTIONS);
});

function applyPlans(text: string, plans: EditPlan[]): string {
  return plans.reduce((current, plan) => {
    try {
      return applyJsonEdit(current, createEditFromPlan(parseWithJson5Package(current), plan));
    } catch (error) {
      if (error instanceof UserError) return current;
      throw error;
    }
  }, text);
}

test("JSON5 in any style: a reformat never conflicts, any edits can be resolved, and no comment is duplicated", () => {
  const plans = fc.array(editPlanArbitrary, { maxLength: 3 });
  const edits = fc.record({ mine: plans, theirs: plans, commentIndex: fc.nat(), isReformatted: fc.boolean() });
  const property = fc.property(json5DocumentArbitrary, edits, winningSide, (base, edit, winner) => {
    const edited = applyPlans(base, edit.mine);
    const tokens = [...tokenizeJson5(edited)];
    const { start } = tokens[edit.commentIndex % tokens.length]!;
    const mine = `${edited.slice(0, start)}// §999§\n${edited.slice(start)}`;
    const theirText = applyPlans(base, edit.theirs);
    const theirs = edit.isReformatted
      ? printValue(parseWithJson5Package(theirText), detectFormatStyle(""), "")
      : theirText;

    const { text, conflictCount } = mergeWithWinner(JSON5_FORMAT, { base, mine, theirs }, winner);
    expect(listCommentMarkers(text)).toContain("§999§");
    // A value that one side moved and the other side edited can occur at both paths with its comments, so the
    // uniqueness check is skipped.
    const hasMove = [...edit.mine, ...edit.theirs].some(({ op }) => op === "move");
    if (!hasMove) expect(new Set(listCommentMarkers(text)).size).toBe(listCommentMarkers(text).length);
    for (const [unchanged, changed] of [
      [theirs, mine],
      [mine, theirs],
    ] as const) {
      if (!isSameValue(parseWithJson5Package(unchanged), parseWithJson5Package(base))) continue;
      expect([conflictCount, isSameValue(parseWithJson5Package(text), parseWithJson5Package(changed))]).toEqual([
        0,
        true,
      ]);
    }
  });
  fc.assert(property, OPTIONS);
});
