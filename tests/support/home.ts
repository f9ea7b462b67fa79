import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";

/** File contents by path relative to the state directory. An object value is written as JSON. */
export type TestFiles = Record<string, string | object>;

export const serializeFile = (content: string | object) =>
  typeof content === "string" ? content : `${JSON.stringify(content, null, 2)}\n`;

export type TempHome = ReturnType<typeof createTempHome>;

/** Creates a temporary home directory and writes `files` to its .openclaw state directory. */
export function createTempHome(files: TestFiles = {}, prefix = "panorama-") {
  const home = realpathSync(mkdtempSync(join(tmpdir(), prefix)));
  const stateDir = join(home, ".openclaw");
  const resolvePath = (name: string) => resolve(stateDir, name);
  const writeFile = (name: string, content: string | object) => {
    mkdirSync(dirname(resolvePath(name)), { recursive: true, mode: 0o700 });
    writeFileSync(resolvePath(name), content instanceof Uint8Array ? content : serializeFile(content), { mode: 0o600 });
  };
  for (const [name, content] of Object.entries(files)) writeFile(name, content);
  return {
    home,
    stateDir,
    path: resolvePath,
    write: writeFile,
    read: (name: string) => readFileSync(resolvePath(name), "utf8"),
    remove: () => rmSync(home, { recursive: true, force: true, maxRetries: 5 }),
  };
}
