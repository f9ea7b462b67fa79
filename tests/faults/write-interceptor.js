import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";

const MUTATING_OPERATIONS = [
  "open",
  "write",
  "writeFile",
  "ftruncate",
  "fsync",
  "mkdir",
  "chmod",
  "chown",
  "lchown",
  "rename",
  "rm",
  "unlink",
];

/**
 * Calls `onWrite(step, name, args)` before each synchronous `fs` call that may modify the disk, with `step` counted
 * from 1. Returns a function that restores `fs` and returns the step count.
 */
export function interceptWrites(onWrite) {
  const originals = { ...fs };
  let [stepCount, isInCallback] = [0, false];
  for (const name of MUTATING_OPERATIONS.map((operation) => `${operation}Sync`)) {
    fs[name] = (...args) => {
      if (!isInCallback && !(name === "openSync" && args[1] === "r")) {
        isInCallback = true;
        try {
          onWrite(++stepCount, name, args);
        } finally {
          isInCallback = false;
        }
      }
      return originals[name](...args);
    };
  }
  syncBuiltinESMExports();
  return () => {
    for (const operation of MUTATING_OPERATIONS) fs[`${operation}Sync`] = originals[`${operation}Sync`];
    syncBuiltinESMExports();
    return stepCount;
  };
}

/**
 * Kills this process with SIGKILL. When `name` is "writeFileSync", half of `text` is written first to simulate a
 * partial write.
 */
export function killCurrentProcess(name, [target, text]) {
  if (name === "writeFileSync") fs.writeFileSync(target, text.slice(0, text.length >> 1));
  process.kill(process.pid, "SIGKILL");
}
