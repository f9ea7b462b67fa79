import fc from "fast-check";
import { expect, test } from "vitest";
import { formatPath, getChildEntries, type JsonPath } from "@/lib/formats/json-path";
import { tokenizeJson5 } from "@/lib/formats/json5/tokens";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import { getConfig } from "@/lib/resolve/config";
import { mergeIncluded } from "@/lib/resolve/config/includes";
import { applyAutoFixes, listComments } from "@/tests/support/auto-fix";
import { createTestInstallation } from "@/tests/support/installation";
import { listRemovedSettingSamples, UNDECLARED_SETTING_SAMPLES } from "@/tests/support/outdated-samples";
import type { Finding } from "./rule";

const [OLDEST_GENERATION, MIDDLE_GENERATION, LATEST_GENERATION] = BUNDLED_RELEASES;

/** `printConfig` prints a string that starts with `RAW_PREFIX` verbatim, without the prefix and without quotes. */
const RAW_PREFIX = "raw:";

const rawNumber = fc.constantFrom("+15551234567", "12e4", "0x1F", "1.50", ".5", "-0", "7.", "1E3", "1e999");
const mistypedConfig = fc.oneof(
  rawNumber.map((spelling) => ({ gateway: { auth: { password: RAW_PREFIX + spelling } } })),
  rawNumber.map((spelling) => ({ channels: { telegram: { name: RAW_PREFIX + spelling } } })),
  fc.constantFrom("007", "18789", "1.10").map((port) => ({ gateway: { port } })),
  fc
    .constantFrom("I’m Bob", "a “b” c", "x, y")
    .map((text) => ({ messages: { responsePrefix: `${RAW_PREFIX}“${text}”` } })),
  fc.constant({ channels: { slack: { channels: { "#general": { requireMention: true } } } } }),
);
const outdatedConfig = fc.oneof(
  fc.constantFrom(...UNDECLARED_SETTING_SAMPLES),
  fc.constantFrom(
    ...[OLDEST_GENERATION, MIDDLE_GENERATION].flatMap((from) =>
      listRemovedSettingSamples(from, LATEST_GENERATION).map(({ config }) => config),
    ),
  ),
);

interface Scalar {
  path: JsonPath;
  spelling: string;
}

/**
 * Serializes `config` with a leading and a trailing comment on each member. `separators` replace the commas, to inject
 * syntax errors.
 */
function printConfig(config: unknown, separators: string[]) {
  const scalars: Scalar[] = [];
  let commentCount = 0;
  const printNode = (value: unknown, path: JsonPath): string => {
    if (typeof value !== "object" || value === null) {
      const isRaw = typeof value === "string" && value.startsWith(RAW_PREFIX);
      const source = isRaw ? value.slice(RAW_PREFIX.length) : JSON.stringify(value);
      scalars.push({ path, spelling: source.replace(/^["“]|["”]$/g, "") });
      return source;
    }
    const indent = "  ".repeat(path.length);
    const members = getChildEntries(value).map(([key, child]) => {
      const label = typeof key === "number" ? "" : `${/^#?[a-z]\w*$/i.test(key) ? key : JSON.stringify(key)}: `;
      const separator = separators[commentCount % separators.length];
      const [above, beside] = [++commentCount, ++commentCount];
      return `${indent}  /* C${above} */\n${indent}  ${label}${printNode(child, [...path, key])}${separator} // C${beside}\n`;
    });
    return Array.isArray(value) ? `[\n${members.join("")}${indent}]` : `{\n${members.join("")}${indent}}`;
  };
  return { text: printNode(config, []), scalars };
}

/**
 * Returns whether the label or `sideEffects` of a fix in `applied` reports that the scalar at `path` is removed or
 * rewritten. A move does not count.
 */
function isReportedAsChanged({ path }: Scalar, applied: Finding[]): boolean {
  const key = String(path.findLast((segment) => typeof segment === "string"));
  return applied.some(({ fix, path: fixPath = [] }) => {
    if (fix!.sideEffects?.en.includes(key)) return true;
    const isTarget = path.includes(fixPath.findLast((segment) => typeof segment === "string")!);
    return isTarget && /^(Remove it|Change it to|Write it the new way|Convert it)/.test(fix!.label.en);
  });
}

test("automatic fixes preserve every comment, and the source text of every scalar that they do not report as changed", () => {
  const configs = fc.array(fc.oneof(mistypedConfig, outdatedConfig), { minLength: 1, maxLength: 4 });
  const separators = fc.array(fc.constantFrom(",", ",", ",", "，", ";", ""), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(
      configs,
      separators,
      fc.constantFrom(...BUNDLED_RELEASES, LATEST_GENERATION),
      (parts, separatorList, version) => {
        const { text, scalars } = printConfig(parts.reduce<unknown>(mergeIncluded, {}), separatorList);
        const result = applyAutoFixes(createTestInstallation({ "openclaw.json": text }, { version }));
        expect(getConfig(result.after).problems, result.text).toEqual([]);
        expect(listComments(result.text)).toEqual(listComments(text));
        const spellings = Array.from(tokenizeJson5(result.text), (token) => token.text.replace(/^["']|["']$/g, ""));
        const missingScalars = scalars.filter((scalar) => {
          if (isReportedAsChanged(scalar, result.applied)) return false;
          const index = spellings.indexOf(scalar.spelling);
          if (index >= 0) spellings.splice(index, 1);
          return index < 0;
        });
        expect(missingScalars.map(({ path, spelling }) => `${formatPath(path)} = ${spelling}`)).toEqual([]);
      },
    ),
    { seed: Number(process.env.FIX_SEED ?? 11), numRuns: Number(process.env.FIX_RUNS ?? 200) },
  );
});
