import { join } from "pathe";
import { isExpectedError } from "../errors";
import { runWithConfigLock } from "./lock";

/**
 * Runs the synchronous part of `action` under a lock that prevents other servers from updating the drafts or
 * preferences in `dataDirectory`. If the lock cannot be acquired, for example on a full disk, `action` runs without it,
 * because the draft can remain in memory.
 */
export async function runWithRecordLock<T>(dataDirectory: string, action: () => T | Promise<T>): Promise<T> {
  let hasStarted = false;
  try {
    return await runWithConfigLock(join(dataDirectory, "records"), () => {
      hasStarted = true;
      return action();
    });
  } catch (error) {
    if (hasStarted || !isExpectedError(error)) throw error;
    return action();
  }
}
