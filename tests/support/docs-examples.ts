import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import JSON5 from "json5";
import { isObject, type JsonObject } from "@/lib/formats/json-path";
import { getBundledSchema } from "@/lib/schema/bundled";
import { getPackageDirectory } from "./real-openclaw";

export interface DocsExample {
  /** The path of the page, relative to the OpenClaw package's docs directory. */
  page: string;
  text: string;
  value: JsonObject;
}

const CODE_BLOCK = /^[ \t]*```json[5c]?\b.*\n([^]*?)^[ \t]*```/gm;

function tryParseJson5(text: string): unknown {
  try {
    return JSON5.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * Returns the distinct config examples in the English documentation of `version`: code blocks with a top-level setting
 * and no `$include`. Some examples are invalid.
 */
export function listDocsExamples(version: string): DocsExample[] {
  const docsDirectory = join(getPackageDirectory(version), "docs");
  const topLevelSettings = getBundledSchema(version).properties ?? {};
  const pages = readdirSync(docsDirectory, { recursive: true, encoding: "utf8" }).filter(
    (page) => /\.mdx?$/.test(page) && !/^[a-z]{2}-[A-Z]{2}\//.test(page),
  );
  const examples = new Map<string, DocsExample>();
  for (const page of pages.sort()) {
    for (const [, text = ""] of readFileSync(join(docsDirectory, page), "utf8").matchAll(CODE_BLOCK)) {
      const value = tryParseJson5(text);
      if (!isObject(value) || text.includes("$include")) continue;
      if (Object.keys(value).some((key) => Object.hasOwn(topLevelSettings, key))) {
        examples.set(JSON.stringify(value), { page, text, value });
      }
    }
  }
  return [...examples.values()];
}
