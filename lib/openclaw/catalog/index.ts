import type { ByGeneration } from "../generation";
import oldest from "./2026.3.28.json";
import middle from "./2026.7.35.json";
import newest from "./2026.9.6.json";

export interface KnownProvider {
  id: string;
  plugin?: string;
  /** The npm package to install, for an official provider that does not come with OpenClaw. */
  package?: string;
  aliases: readonly string[];
  /** Where its key is looked for, in order. */
  variables: readonly string[];
  /** The models that OpenClaw lists without asking the provider. Others may work too. */
  models: readonly string[];
}

export interface NamePatterns {
  names: readonly string[];
  prefixes: readonly string[];
  suffixes?: readonly string[];
}

interface Catalog {
  providers: readonly KnownProvider[];
  /** Variables that change how programs start, such as NODE_OPTIONS. */
  unsafeVariables: NamePatterns;
  /** Further variables that a .env in the working directory may not set. */
  globalOnlyVariables: NamePatterns;
}

/** Made by `npm run generate:catalog`. */
export const CATALOG: ByGeneration<Catalog> = { "2026.3.28": oldest, "2026.7.35": middle, "2026.9.6": newest };
