import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

const CASE_DIRECTORY = join(import.meta.dirname, "../fixtures/faults/masking");

/** Matches the prefix of each secret in the masking fixture, and up to 20 following characters. */
export const FIXTURE_SECRET_PATTERN = /LK\d\d(?:aaaa|pw|a1b2|\/ab).{0,20}/g;

/** The files of a fixture state directory that contains 79 fake secrets, keyed by relative path. */
export const MASKING_CASE_FILES: Record<string, string> = Object.fromEntries(
  readdirSync(CASE_DIRECTORY, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(join(CASE_DIRECTORY, name)).isFile())
    .map((name) => [
      name.replace("dot.env", ".env").replaceAll("\\", "/"),
      readFileSync(join(CASE_DIRECTORY, name), "utf8"),
    ]),
);
