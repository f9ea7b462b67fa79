import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CLI_PATH } from "./command";

export const readBuildManifest = (name: string) =>
  JSON.parse(readFileSync(join(CLI_PATH, "../../dist/app/.next", name), "utf8"));

/** URL paths that exist in the demo, for each route with a dynamic segment. */
export const SAMPLE_PATHS: Record<string, string[]> = {
  "/agents/[id]": ["/agents/main"],
  "/identity/[file]": ["/identity/SOUL.md"],
  "/settings/[[...path]]": [
    "/settings",
    "/settings/tools/exec",
    "/settings/tools/web",
    "/settings/tools/media",
    "/settings/models/providers",
    "/settings/channels/telegram",
  ],
  "/skills/[directory]": ["/skills/stock-report"],
  "/tour/[step]": ["/tour/identity"],
};

/** Query strings for which a page renders different content. */
const QUERY_VARIANTS = ["/files?path=openclaw.json", "/memory?q=roast"];

/** Lists the route pattern of every page in the production build, such as `/agents/[id]`. */
export function listBuiltRoutes(): string[] {
  const routes = Object.values<string>(readBuildManifest("app-path-routes-manifest.json"));
  return routes.filter((route) => !route.startsWith("/_")).sort();
}

export function getSamplePaths(route: string): string[] {
  const paths = route.includes("[") ? SAMPLE_PATHS[route] : [route];
  if (!paths) throw new Error(`Route ${route} has no entry in SAMPLE_PATHS in tests/support/routes.ts`);
  return paths;
}

// The walkthrough panel stays open on every page that is visited after a step, so steps are sorted last.
const sortTourStepsLast = (paths: string[]) =>
  paths.toSorted((left, right) => Number(left.startsWith("/tour/")) - Number(right.startsWith("/tour/")));

/** Returns one URL path for each page in the production build. */
export const listBuiltPages = () => sortTourStepsLast(listBuiltRoutes().map((route) => getSamplePaths(route)[0]!));

/** Returns every sample path of every page in the production build, and the query variants. */
export const listDemoPaths = () => sortTourStepsLast([...listBuiltRoutes().flatMap(getSamplePaths), ...QUERY_VARIANTS]);
