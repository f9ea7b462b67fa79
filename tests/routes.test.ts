import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { assertPageRendered } from "./support/rendered-page";
import { getSamplePaths, listBuiltRoutes, listDemoPaths, SAMPLE_PATHS } from "./support/routes";

test("the route list has every page under app/, and SAMPLE_PATHS has exactly the dynamic ones", () => {
  const routes = readdirSync(join(import.meta.dirname, "../app"), { recursive: true, encoding: "utf8" })
    .map((file) => `/${file.replaceAll("\\", "/")}`)
    .filter((file) => file.endsWith("/page.tsx"))
    .map((file) => file.replace(/\/\(.*?\)|\/page\.tsx$/g, "") || "/")
    .sort();
  expect(listBuiltRoutes()).toEqual(routes);
  expect(Object.keys(SAMPLE_PATHS).sort()).toEqual(routes.filter((route) => route.includes("[")));
  expect(listDemoPaths()).toEqual(expect.arrayContaining(["/agents/routing", "/agents/main"]));
});

test("a nested dynamic route is not covered by its parent's sample", () => {
  expect(() => getSamplePaths("/agents/[id]/tools")).toThrow("Route /agents/[id]/tools has no entry");
});

test.each([
  [500, "<h1>Title</h1>", "status 500"],
  [404, "<h1>There is no such page</h1>", "status 404"],
  [200, String.raw`<h1>Title</h1><script>self.__next_f.push([1,"9:E{\"digest\":\"1234\"}\n"])</script>`, "exception"],
  [200, '<h1>Title</h1><template data-dgst="1234"></template>', "exception"],
  [200, '<h1>Title</h1><script>$RX("B:0","1234")</script>', "exception"],
  [200, '<html id="__next_error__"></html>', "no <h1>"],
])("assertPageRendered rejects status %i with body %s", (status, text, expectedMessage) => {
  expect(() => assertPageRendered("/", { status, text })).toThrow(expectedMessage);
});
