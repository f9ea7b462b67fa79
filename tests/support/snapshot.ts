import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Returns the mode and text of every file under `directory`, so that a comparison also detects leftover and partially
 * written files.
 */
export function snapshotDirectory(directory: string): Record<string, string> {
  const files = (readdirSync(directory, { recursive: true }) as string[]).flatMap((name) => {
    const stats = lstatSync(join(directory, name));
    return stats.isFile()
      ? [[name, `${(stats.mode & 0o777).toString(8)} ${readFileSync(join(directory, name), "utf8")}`]]
      : [];
  });
  return Object.fromEntries(files);
}
