import { cpSync, existsSync, readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import JSON5 from "json5";
import { describe, expect, onTestFinished, test } from "vitest";
import { applyChanges } from "@/lib/draft/apply";
import { createSetChange, createUnsetChange } from "@/lib/formats/change";
import { getValueAtPath, isObject } from "@/lib/formats/json-path";
import { applyEditToValue } from "@/lib/formats/json-value";
import { locateMember } from "@/lib/formats/json5/locate";
import { parseJson5 } from "@/lib/formats/json5/parse";
import { getConfig } from "@/lib/resolve/config";
import { createKeyedMasker } from "@/lib/server/installation/masker";
import { createDiskInstallation } from "../support/disk-installation";
import { createTempHome } from "../support/home";
import { createEditFromPlan, editPlanArbitrary, listJsonPaths } from "../support/json5-arbitraries";
import { SHARED_CASES_DIRECTORY } from "../support/shared-cases";

const listCaseNames = (directory: string) => readdirSync(join(SHARED_CASES_DIRECTORY, directory));
const readCaseFile = (...path: string[]) => readFileSync(join(SHARED_CASES_DIRECTORY, ...path), "utf8");

function copyCaseToHome(...directory: string[]) {
  const home = createTempHome();
  onTestFinished(home.remove);
  cpSync(join(SHARED_CASES_DIRECTORY, ...directory), home.stateDir, { recursive: true });
  if (existsSync(home.path("dot.env"))) renameSync(home.path("dot.env"), home.path(".env"));
  return { home, installation: createDiskInstallation(home) };
}

describe("the JSON5 project's test files", () => {
  test.each(listCaseNames("json5-tests/valid"))("parses %s and locates every value in it", (name) => {
    const text = readCaseFile("json5-tests/valid", name);
    const { value, problem } = parseJson5(text);
    expect([problem, value]).toEqual([undefined, JSON5.parse(text)]);
    for (const path of listJsonPaths(value)) {
      const { start, end } = locateMember(text, path)!.value;
      expect(JSON5.parse(text.slice(start, end))).toEqual(getValueAtPath(value, path));
    }
  });

  test.each(listCaseNames("json5-tests/invalid"))("rejects %s with a parse error", (name) => {
    expect(parseJson5(readCaseFile("json5-tests/invalid", name)).problem?.message.en).toBeTruthy();
  });
});

const editCases = listCaseNames("reports")
  .map((name) => ({ name, ...JSON.parse(readCaseFile("reports", name, "case.json")) }))
  .filter(({ kind }) => kind === "edit");

test.each(editCases)("the edit in $name changes only the bytes of the value, in one file", ({ name, edit }) => {
  const { home, installation } = copyCaseToHome("reports", name, "home");
  const file = home.path(edit.file ?? "openclaw.json");
  const { files } = applyChanges(installation, [createSetChange(edit.path, edit.value)]);
  const oldValueText = String(getValueAtPath(getConfig(installation).value, edit.path));
  const parts = readFileSync(file, "utf8").split(oldValueText);
  const singleReplacements = parts
    .slice(1)
    .map(
      (_, index) =>
        parts.slice(0, index + 1).join(oldValueText) + edit.value + parts.slice(index + 1).join(oldValueText),
    );
  expect([...files.keys()]).toEqual([file]);
  expect(singleReplacements).toContain(files.get(file)!.text);
});

describe.each(listCaseNames("wild").filter((name) => name !== "index.json"))("published config %s", (name) => {
  test("applies edits correctly, or rejects them when the config cannot be loaded", () => {
    const { installation } = copyCaseToHome("wild", name);
    const { value, problems } = getConfig(installation);
    if (problems.length > 0) {
      const { verdicts: results } = JSON.parse(readCaseFile("wild/index.json")).find(
        (entry: any) => entry.folder === name,
      );
      expect(Object.values<any>(results).some(({ valid }) => valid)).toBe(false);
      expect(() => applyChanges(installation, [createSetChange(["a"], 1)])).toThrow(/Repair/);
      return;
    }
    for (const path of listJsonPaths(value).filter(
      (item) => isObject(getValueAtPath(value, item)) && Object.keys(getValueAtPath(value, item)!).length > 0,
    )) {
      const addAndRemoveChanges = [
        createSetChange([...path, "added"], { list: [1] }),
        createUnsetChange([...path, "added"]),
      ];
      expect([...applyChanges(installation, addAndRemoveChanges).files]).toEqual([]);
    }
    const property = fc.property(editPlanArbitrary, (plan) => {
      const edit = createEditFromPlan(value, { ...plan, key: "added" });
      fc.pre(
        edit.op !== "move" ||
          (edit.path.every((segment) => typeof segment === "string") && !edit.to.join().startsWith(edit.path.join())),
      );
      const edited = applyChanges(installation, [{ kind: "config", ...edit }]).installation;
      expect(getConfig(edited).value).toEqual(applyEditToValue(value, edit));
    });
    fc.assert(property, { numRuns: 50 });
  });

  test("keeps its paths when masked, and unmasks to the original bytes", () => {
    const { installation } = copyCaseToHome("wild", name);
    const masker = createKeyedMasker();
    const masked = masker.maskInstallation(installation);
    expect(listJsonPaths(getConfig(masked).value)).toEqual(listJsonPaths(getConfig(installation).value));
    const [file, readConfigText] = [
      installation.configFile,
      (source = masked) => source.disk.read(installation.configFile)!.text!,
    ];
    expect(masker.unmaskChange({ kind: "text", file, before: null, after: readConfigText() })).toMatchObject({
      after: readConfigText(installation),
    });
  });
});
