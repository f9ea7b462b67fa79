import { existsSync } from "node:fs";
import { resolve } from "node:path";

/** The directory of third-party test files, which are stored outside the repository and never copied into it. */
export const SHARED_CASES_DIRECTORY =
  process.env.PANORAMA_SHARED_CASES || resolve(import.meta.dirname, "../../../shared/cases");

if (!existsSync(SHARED_CASES_DIRECTORY))
  throw new Error(`Shared cases directory ${SHARED_CASES_DIRECTORY} does not exist. Set PANORAMA_SHARED_CASES to it.`);
