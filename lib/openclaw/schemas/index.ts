import type { ByGeneration } from "../generation";
import march from "./2026.3.28.json";
import july from "./2026.7.35.json";
import september from "./2026.9.6.json";

/** Made by `npm run generate:schemas`, in the form that lib/schema/pack.ts reads. */
export const SCHEMA_SNAPSHOTS: ByGeneration<readonly object[]> = {
  "2026.3.28": march,
  "2026.7.35": july,
  "2026.9.6": september,
};
