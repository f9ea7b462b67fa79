import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const FAULTS_DIRECTORY = join(import.meta.dirname, "../fixtures/faults");

/** Returns the texts of the files in `tests/fixtures/faults/<caseName>`, keyed by relative path. */
export function readFixCase(caseName: string): Record<string, string> {
  const directory = join(FAULTS_DIRECTORY, caseName);
  const names = readdirSync(directory, { recursive: true, encoding: "utf8" });
  return Object.fromEntries(
    names
      .filter((name) => statSync(join(directory, name)).isFile())
      .map((name) => [name, readFileSync(join(directory, name), "utf8")]),
  );
}
