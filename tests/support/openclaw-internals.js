// This module is imported by child processes that run under OpenClaw's Node.
import { readdirSync, readFileSync } from "node:fs";
import { registerHooks } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/**
 * Returns the functions `functionNames`, exported or not, from the bundle that defines `functionNames[0]`. Bundle file
 * names change with every release, so only those matching `bundlePattern` are searched.
 */
export async function loadOpenClawInternals(packageDir, bundlePattern, functionNames) {
  const dist = join(packageDir, "dist");
  for (const name of readdirSync(dist).filter((file) => bundlePattern.test(file) && file.endsWith("js"))) {
    const source = readFileSync(join(dist, name), "utf8");
    const definesFunction = (functionName) =>
      new RegExp(`^((async )?function ${functionName}\\(|const ${functionName} = \\()`, "m").test(source);
    if (!definesFunction(functionNames[0])) continue;
    // The query string forces a new module instance, even when another bundle has already imported this file.
    const url = `${pathToFileURL(join(dist, name)).href}?internals`;
    const patchedSource = `${source}\nexport const forTests = { ${functionNames.filter(definesFunction)} };`;
    registerHooks({
      load: (moduleUrl, context, nextLoad) =>
        moduleUrl === url
          ? { format: "module", shortCircuit: true, source: patchedSource }
          : nextLoad(moduleUrl, context),
    });
    return (await import(url)).forTests;
  }
  return undefined;
}
