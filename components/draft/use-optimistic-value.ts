import { useEffect, useEffectEvent, useState } from "react";
import { useDraft } from "./provider";

/**
 * Calls `callback` whenever the server-rendered props reflect all of this tab's edits. Controls keep typed input in
 * local state, and use `callback` to adopt the server value after a discard, a fix or an external edit.
 */
export function useServerSyncEffect(callback: () => void, isPaused = false): void {
  const draft = useDraft();
  const onSynced = useEffectEvent(callback);
  useEffect(() => {
    if (!isPaused && draft.isSynced()) onSynced();
  }, [draft, isPaused]);
}

/**
 * Local state that starts as `serverValue`, updates immediately, and resets to `serverValue` once the server has
 * processed this tab's edits.
 */
export function useOptimisticValue<T>(serverValue: T, isPaused = false): [T, (value: T) => void] {
  const [value, setValue] = useState(serverValue);
  useServerSyncEffect(() => setValue(serverValue), isPaused);
  return [value, setValue];
}
