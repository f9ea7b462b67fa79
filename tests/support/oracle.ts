import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { createTempHome } from "./home";
import { createOpenClawTestEnv, getPackageDirectory, openclawNode } from "./real-openclaw";

/**
 * Runs the handler for `topic` in the oracle.js of `directory` against OpenClaw `version`, and returns one result per
 * query.
 */
export async function queryOracle<Result>(
  directory: string,
  version: string,
  topic: string,
  queries: object[],
  env = {},
) {
  const tempHome = createTempHome({ "questions.json": queries });
  const args = [join(directory, "oracle.js"), getPackageDirectory(version), topic, tempHome.path("questions.json")];
  try {
    const options = { cwd: tempHome.home, env: createOpenClawTestEnv(version, tempHome.home, env), maxBuffer: 2 ** 28 };
    await promisify(execFile)(openclawNode, args, options);
    return JSON.parse(tempHome.read("questions.json")) as Result[];
  } finally {
    tempHome.remove();
  }
}
