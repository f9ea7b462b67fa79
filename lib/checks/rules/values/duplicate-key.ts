import { createSuggestion } from "@/lib/checks/suggestions";
import type { Change } from "@/lib/formats/change";
import { formatPath, getValueAtPath, isObject, type JsonPath } from "@/lib/formats/json-path";
import { findDuplicateKeys } from "@/lib/formats/json5/locate";
import { getMembers, getMembersAlongPath } from "@/lib/formats/json5/outline";
import { parseJson5 } from "@/lib/formats/json5/parse";
import { getLineIndent } from "@/lib/formats/json5/style";
import { tokenizeJson5 } from "@/lib/formats/json5/tokens";
import { applySplices, createPositionMapper, detectLineEnding, type Span } from "@/lib/formats/position";
import { getConfig } from "@/lib/resolve/config";
import { defineConfigRule, truncateQuote } from "../../config-rule";
import type { Fix } from "../../rule";

/** Each fix contains a full copy of the file's text, so the number of fixes per run is limited. */
const MAX_FIXES = 20;

/** Returns the values that are set in `ignored` and absent from `effective`. */
function findMissingValues(effective: unknown, ignored: unknown, path: JsonPath): { path: JsonPath; value: unknown }[] {
  if (effective === undefined) return [{ path, value: ignored }];
  if (!isObject(effective) || !isObject(ignored)) return [];
  return Object.entries(ignored).flatMap(([key, value]) =>
    findMissingValues(getValueAtPath(effective, [key]), value, [...path, key]),
  );
}

function suggestMergeOrRemove(file: string, text: string, path: JsonPath, key: Span): Fix | undefined {
  const parent = getMembersAlongPath(text, path.slice(0, -1)).at(-1)!.value;
  const member = getMembers(text, parent).find((candidate) => candidate.key?.start === key.start);
  const comma = member && /^\s*,[ \t]*(?:\r?\n[ \t]*)?/.exec(text.slice(member.value.end));
  if (!comma) return undefined;
  const lineBreak = detectLineEnding(text) + getLineIndent(text, key.start);
  const comments = [...tokenizeJson5(text.slice(key.start, member.value.end))].filter(({ kind }) => kind === "comment");
  const keptComments = comments.map((comment) => comment.text + lineBreak).join("");
  const after = applySplices(text, [{ start: key.start, end: member.value.end + comma[0].length, text: keptComments }]);
  const ignored = parseJson5(text.slice(member.value.start, member.value.end)).value;
  const missingValues = findMissingValues(getValueAtPath(parseJson5(text).value, path), ignored, path);
  return createSuggestion(
    missingValues.length > 0
      ? { en: "Merge it into the later one", zh: "合并到后面那一处" }
      : { en: "Remove the ignored one", zh: "删除被忽略的这一处" },
    { kind: "text", file, before: text, after },
    ...missingValues.map((edit): Change => ({ kind: "json", file, op: "set", ...edit })),
  );
}

export const duplicateKey = defineConfigRule({
  id: "duplicate-key",
  title: { en: "A key written twice", zh: "同一个键写了两次" },
  description: {
    en: "The later one replaces the earlier one whole, with no message. Two blocks are not merged.",
    zh: "后面的会整个取代前面的，而且没有任何提示。两个配置块不会合并。",
  },
  *check(_config, installation) {
    let fixCount = 0;
    for (const file of getConfig(installation).files) {
      const text = installation.disk.read(file)?.text ?? "{}";
      const duplicates = findDuplicateKeys(text);
      const getPosition = createPositionMapper(duplicates.length > 0 ? text : "");
      for (const { path, spans } of duplicates) {
        const name = truncateQuote(formatPath(path));
        const effective = spans.at(-1)!;
        const [firstLine, lastLine] = [spans[0]!, effective].map(({ start }) => getPosition(start).line);
        for (const span of spans.slice(0, -1)) {
          yield {
            messageId: "ignoredKey",
            data: {},
            severity: "warning",
            file,
            path,
            span,
            message: {
              en: `${name} is ignored here, with everything in it, because line ${lastLine} has the same key.`,
              zh: `这里的 ${name} 连同其中的全部内容都会被忽略，因为第 ${lastLine} 行有同名的键。`,
            },
            fix: fixCount++ < MAX_FIXES ? suggestMergeOrRemove(file, text, path, span) : undefined,
          };
        }
        yield {
          messageId: "effectiveKey",
          data: {},
          severity: "warning",
          file,
          path,
          span: effective,
          message: {
            en: `${name} is written again here, so the first one, on line ${firstLine}, is ignored.`,
            zh: `这里又写了一次 ${name}，所以第 ${firstLine} 行的那一处会被忽略。`,
          },
        };
      }
    }
  },
});
