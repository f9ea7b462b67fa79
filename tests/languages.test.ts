import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "..");
const USER_VISIBLE_ATTRIBUTES = ["aria-label", "title", "alt", "placeholder"];
/**
 * Matches two consecutive English words, so that names such as "OpenClaw Panorama" and "openclaw.json", which are not
 * translated, do not match.
 */
const ENGLISH_PHRASE = /\b[A-Za-z][a-z]+ [a-z]{2,}\b/;

/** Returns `name:line` for each message that lacks a translation, and for each English phrase hard-coded in JSX. */
function findUntranslatedText(name: string, code: string): string[] {
  const source = ts.createSourceFile(name, code, ts.ScriptTarget.Latest, true);
  const violations: string[] = [];
  const reportViolation = (node: ts.Node) =>
    violations.push(`${name}:${source.getLineAndCharacterOfPosition(node.getStart()).line + 1}`);
  const getStringValue = (node?: ts.Node) =>
    node && ts.isPropertyAssignment(node) && ts.isStringLiteralLike(node.initializer)
      ? node.initializer.text
      : undefined;

  (function visitNode(node: ts.Node) {
    if (ts.isObjectLiteralExpression(node)) {
      const [en, zh] = ["en", "zh"].map((key) => node.properties.find((property) => property.name?.getText() === key));
      const [english, chinese] = [getStringValue(en), getStringValue(zh)];
      const isEnglishCopy = chinese !== undefined && ENGLISH_PHRASE.test(chinese) && !/\p{Script=Han}/u.test(chinese);
      if (!en !== !zh || (english !== "" && chinese === "") || (english === "" && !!chinese) || isEnglishCopy)
        reportViolation(node);
    }
    const isCode =
      ts.isJsxElement(node.parent ?? node) &&
      /^(code|kbd|pre)$/.test((node.parent as ts.JsxElement).openingElement.tagName.getText());
    if (ts.isJsxText(node) && !isCode && ENGLISH_PHRASE.test(node.text)) reportViolation(node);
    if (ts.isJsxAttribute(node) && USER_VISIBLE_ATTRIBUTES.includes(node.name.getText()) && node.initializer) {
      if (ts.isStringLiteral(node.initializer) && ENGLISH_PHRASE.test(node.initializer.text)) reportViolation(node);
    }
    node.forEachChild(visitNode);
  })(source);
  return violations;
}

test("every message exists in English and Chinese", () => {
  const names = ["app", "components", "lib"]
    .flatMap((directory) =>
      readdirSync(join(ROOT, directory), { recursive: true }).map((name) => join(directory, String(name))),
    )
    .filter((name) => /(?<!\.test)\.tsx?$/.test(name));
  expect(names.length).toBeGreaterThan(100);
  expect(names.flatMap((name) => findUntranslatedText(name, readFileSync(join(ROOT, name), "utf8")))).toEqual([]);
});

test.each([
  'const a = { en: "Save" }',
  'const a = { zh: "保存" }',
  'const a = { en: "Save", zh: "" }',
  'const a = { en: "Save the file", zh: "Save the file" }',
  "const a = <p>Nothing here yet</p>",
  'const a = <input aria-label="Search notes" />',
])("reports untranslated text in %s", (code) => {
  expect(findUntranslatedText("sample.tsx", code)).toHaveLength(1);
});
