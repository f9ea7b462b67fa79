import { ESLint } from "eslint";
import { expect, test } from "vitest";

const eslint = new ESLint({ cwd: `${import.meta.dirname}/..` });

async function listViolatedRules(filePath: string, code: string) {
  const [result] = await eslint.lintText(code, { filePath });
  return result!.messages.filter(({ severity }) => severity === 2).map(({ ruleId }) => ruleId);
}

test.each([
  ["export function getAgents(): void {}", []],
  ["export function AgentList(): void {}", []],
  ["export function agentsOf(): void {}", ["vocabulary/function-names"]],
  ["export const save = (): void => {};", ["vocabulary/function-names"]],
  ["export const agents = memoizeByInstallation(() => 1);", ["vocabulary/function-names"]],
  ["const nameOf = () => 1;\nnameOf();", ["vocabulary/function-names"]],
  ["export const OUTPUT_FOLDERS = 1;", ["vocabulary/standard-terms"]],
  ["// Returns the verdict.", ["vocabulary/standard-terms"]],
  ['test("reads the roster", () => {});', ["vocabulary/standard-terms"]],
])("the vocabulary rules report %j as %j", async (code, expected) => {
  expect(await listViolatedRules("lib/util/example.ts", code)).toEqual(expected);
});

test.each([
  ["lib/draft/example.ts", "@/lib/changes/skills", true],
  ["lib/changes/example.ts", "@/lib/draft", false],
  ["lib/formats/example.ts", "node:fs", false],
  ["lib/resolve/agents/example.ts", "../variables", true],
  ["lib/resolve/agents/example.ts", "../routing", false],
  ["lib/resolve/config/example.ts", "@/lib/resolve/agents", false],
  ["app/actions/example.ts", "@/components/ui/button", false],
  ["components/ui/example.tsx", "@/lib/server/errors", false],
  ["lib/server/save/example.ts", "../history/store", true],
  ["lib/server/history/example.ts", "../save/save", false],
  ["lib/server/cron/example.ts", "@/lib/server/request/context", false],
  ["lib/server/storage/example.ts", "@/lib/cli/check", false],
  ["app/actions/example.ts", "@/lib/server/request/context", true],
])("%s importing %s is allowed: %s", async (filePath, specifier, isAllowed) => {
  expect(await listViolatedRules(filePath, `export * from "${specifier}";`)).toEqual(
    isAllowed ? [] : ["no-restricted-imports"],
  );
});

test.each([
  ["@/lib/server/pages/context", true],
  ["@/lib/view-models/query", true],
  ["@/app/actions/draft", true],
  ["@/lib/server/request/context", false],
  ["@/lib/server/request/session", false],
  ["@/lib/server/request/dashboard-service", false],
  ["@/lib/server/installation/store", false],
  ["@/lib/server/runtime", false],
  ["@/lib/server/pages/../request/context", false],
  ["../../lib/server/request/context", false],
  ["@/lib/cli/check", false],
  ["node:fs", false],
  ["fs/promises", false],
])("a page importing %s, statically or dynamically, is allowed: %s", async (specifier, isAllowed) => {
  const code = `import "${specifier}";\nawait import("${specifier}");`;
  for (const filePath of ["app/layout.tsx", "app/agents/[id]/page.tsx", "app/example/route.ts"]) {
    expect(await listViolatedRules(filePath, code)).toEqual(
      isAllowed ? [] : ["no-restricted-imports", "no-restricted-syntax"],
    );
  }
});

test("a page cannot read the process environment", async () => {
  expect(await listViolatedRules("app/page.tsx", "export const KEY = process.env.KEY;")).toEqual([
    "no-restricted-globals",
  ]);
});

test.each([
  ["export function loadCount(): number { return 1; }", true],
  ['export * from "../request/context";', false],
  ['export { getUnmaskedContext } from "../request/context";', false],
  ["export function loadSaved(): Promise<Installation> {}", false],
  ["export interface PageModel { context: UnmaskedRequestContext }", false],
])("a page loader module containing %j is allowed: %s", async (code, isAllowed) => {
  expect(await listViolatedRules("lib/server/pages/example.ts", code)).toEqual(
    isAllowed ? [] : ["no-restricted-syntax"],
  );
});
