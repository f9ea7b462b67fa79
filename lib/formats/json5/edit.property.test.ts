import fc from "fast-check";
import { expect, test } from "vitest";
import { UserError } from "@/lib/i18n/user-error";
import {
  createEditFromPlan,
  editPlanArbitrary,
  json5DocumentArbitrary,
  jsonValueArbitrary,
  listCommentMarkers,
  listJsonPaths,
  parseWithJson5Package,
} from "@/tests/support/json5-arbitraries";
import type { JsonEdit } from "../change";
import { getValueAtPath, hasPathPrefix } from "../json-path";
import { applyEditToValue, isSameValue } from "../json-value";
import { applyJsonEdit } from "./edit";
import { parseContainerLayout, printContainerLayout } from "./layout";
import { findDuplicateKeys, getPathAtOffset, locateMember } from "./locate";
import { getRootNode } from "./outline";
import { parseJson5 } from "./parse";
import type { ContainerSpan } from "./tokens";

const numRuns = Number(process.env.FUZZ_RUNS ?? 400);
const getSourceText = (text: string, path: readonly (string | number)[]) => {
  const { start, end } = locateMember(text, path)!.value;
  return text.slice(start, end);
};

function getExpectedValue(root: unknown, edit: JsonEdit) {
  try {
    return { value: applyEditToValue(root, edit) };
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}

test("locates every value at the text that json5 parses it from", () => {
  const property = fc.property(json5DocumentArbitrary, (text) => {
    const root = parseWithJson5Package(text);
    for (const path of listJsonPaths(root)) {
      expect(isSameValue(parseWithJson5Package(getSourceText(text, path)), getValueAtPath(root, path))).toBe(true);
      expect(getPathAtOffset(text, locateMember(text, path)!.value.start)).toEqual(path);
    }
    const container = getRootNode(text) as ContainerSpan;
    expect(printContainerLayout(parseContainerLayout(text, container), "\n")).toBe(
      text.slice(container.start, container.end),
    );
  });
  fc.assert(property, { numRuns });
});

test("any sequence of edits yields the expected value and preserves the other members' bytes", () => {
  const property = fc.property(
    json5DocumentArbitrary,
    fc.array(editPlanArbitrary, { minLength: 1, maxLength: 5 }),
    (original, plans) => {
      let text = original;
      for (const plan of plans) {
        const root = parseWithJson5Package(text);
        const edit = createEditFromPlan(root, plan);
        const expected = getExpectedValue(root, edit);
        if (!expected) {
          expect(() => applyJsonEdit(text, edit)).toThrow(UserError);
          continue;
        }
        const edited = applyJsonEdit(text, edit);
        expect(isSameValue(parseWithJson5Package(edited), expected.value)).toBe(true);

        const touched = edit.op === "move" ? [edit.path, edit.to] : [edit.path];
        for (const key of Object.keys(root as object).filter(
          (name) => !touched.some((path) => hasPathPrefix(path, [name])),
        )) {
          expect(getSourceText(edited, [key])).toBe(getSourceText(text, [key]));
        }
        const [before, after] = [getRootNode(text), getRootNode(edited)];
        expect([edited.slice(0, after.start), edited.slice(after.end)]).toEqual([
          text.slice(0, before.start),
          text.slice(before.end),
        ]);
        const preservesAllComments =
          edit.op === "insert" || (edit.op === "move" && findDuplicateKeys(text).length === 0);
        if (preservesAllComments) expect(listCommentMarkers(edited).sort()).toEqual(listCommentMarkers(text).sort());
        text = edited;
      }
    },
  );
  fc.assert(property, { numRuns });
});

test("replacing a value changes only that value's bytes", () => {
  const property = fc.property(json5DocumentArbitrary, fc.nat(), (text, seed) => {
    const paths = listJsonPaths(parseWithJson5Package(text));
    const path = paths[seed % paths.length]!;
    const { start, end } = locateMember(text, path)!.value;
    expect(applyJsonEdit(text, { op: "set", path, value: 4242 })).toBe(`${text.slice(0, start)}4242${text.slice(end)}`);
  });
  fc.assert(property, { numRuns });
});

test("removing a member preserves the comments of all other members", () => {
  const property = fc.property(json5DocumentArbitrary, fc.nat(), (text, seed) => {
    const paths = listJsonPaths(parseWithJson5Package(text)).slice(1);
    fc.pre(paths.length > 0 && findDuplicateKeys(text).length === 0);
    const path = paths[seed % paths.length]!;
    const others = paths.filter((other) => !hasPathPrefix(other, path));
    const otherMarkers = others.flatMap((other) => listCommentMarkers(locateMember(text, other)!.comment ?? ""));
    expect(listCommentMarkers(applyJsonEdit(text, { op: "unset", path }))).toEqual(
      expect.arrayContaining(otherMarkers),
    );
  });
  fc.assert(property, { numRuns });
});

test("setting the root converts any document to any other value", () => {
  const property = fc.property(json5DocumentArbitrary, json5DocumentArbitrary, (text, other) => {
    const value = parseWithJson5Package(other);
    expect(isSameValue(parseWithJson5Package(applyJsonEdit(text, { op: "set", path: [], value })), value)).toBe(true);
  });
  fc.assert(property, { numRuns });
});

test("edits preserve strict JSON syntax and CRLF line endings", () => {
  const property = fc.property(
    fc.dictionary(fc.string(), jsonValueArbitrary),
    fc.constantFrom(2, "\t"),
    fc.array(editPlanArbitrary, { maxLength: 4 }),
    (start, indent, plans) => {
      let text = `${JSON.stringify(start, null, indent)}\n`.replaceAll("\n", "\r\n");
      for (const plan of plans) {
        const edit = createEditFromPlan(JSON.parse(text), plan);
        if (getExpectedValue(JSON.parse(text), edit)) text = applyJsonEdit(text, edit);
      }
      expect(() => JSON.parse(text)).not.toThrow();
      expect(text).not.toMatch(/(?<!\r)\n/);
    },
  );
  fc.assert(property, { numRuns });
});

test("on corrupted text, agrees with json5 and reports a span within the text", () => {
  const damage = fc.tuple(fc.nat(), fc.nat(2), fc.constantFrom("", ..."{}[]:,\"'/*\\\n，“#=x1😀"));
  const filler = `[${"{pad: 'xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'},".repeat(600)}]`;
  const property = fc.property(
    json5DocumentArbitrary,
    damage,
    fc.nat(9),
    (valid, [position, length, insertion], isLong) => {
      const start = position % valid.length;
      const damaged = valid.slice(0, start) + insertion + valid.slice(start + length);
      const text = isLong === 0 ? `{big: ${filler}, rest: ${damaged}}` : damaged;
      const { value, problem } = parseJson5(text);
      if (!problem) return isSameValue(value, parseWithJson5Package(text));
      expect(() => parseWithJson5Package(text)).toThrow();
      expect(0 <= problem.start && problem.start <= problem.end && problem.end <= text.length).toBe(true);
      expect(problem.message.en + problem.message.zh).not.toMatch(/undefined| "" /);
    },
  );
  fc.assert(property, { numRuns });
});
