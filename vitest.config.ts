import { defineConfig } from "vitest/config";

const createProject = (name: string, include: string[], timeout: number, setupFiles = ["tests/support/setup.ts"]) => ({
  extends: true as const,
  test: { name, include, setupFiles, testTimeout: timeout, hookTimeout: timeout },
});

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  oxc: { jsx: { runtime: "automatic" } },
  test: {
    projects: [
      createProject("unit", ["{lib,components}/**/*.test.{ts,tsx}", "tests/*.test.{ts,tsx}"], 60_000),
      createProject("faults", ["tests/faults/**/*.test.ts"], 600_000),
      createProject("shared", ["tests/shared/**/*.test.ts"], 120_000),
      // npm needs the real HOME for its config and cache. The installed dashboard still runs with a temporary HOME.
      createProject("package", ["tests/package/**/*.test.ts"], 900_000, []),
      createProject("conformance", ["tests/conformance/**/*.test.ts"], 900_000),
      createProject("shared-conformance", ["tests/shared-conformance/**/*.test.ts"], 900_000),
    ],
  },
});
