import { useEffect, useEffectEvent, useRef, useSyncExternalStore } from "react";

type CommitCallback = () => unknown;

const pendingCommits = new Set<CommitCallback>();
const listeners = new Set<() => void>();

function notifyListeners(): void {
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** Calls the commit callback of every input that contains unsubmitted text. */
export function commitPendingInputs(): Promise<unknown> {
  const commits = [...pendingCommits];
  // `pendingCommits` is cleared before the callbacks run, because each callback stages changes, which calls
  // `commitPendingInputs` again.
  pendingCommits.clear();
  if (commits.length > 0) notifyListeners();
  return Promise.all(commits.map((commit) => commit()));
}

export function useHasPendingInput(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => pendingCommits.size > 0,
    () => false,
  );
}

/**
 * Registers `commit` for an input that requires an explicit submit. While `pendingValue` is defined, `commit` runs
 * before the next review, navigation or draft action, so that the typed text is not lost. The input's submit handler
 * must call the returned function, which unregisters `commit` before calling it, so that the text is not committed
 * twice.
 */
export function usePendingInput<Result>(pendingValue: unknown, commit: () => Result): () => Result {
  const registeredCommit = useRef<CommitCallback>(undefined);
  const onCommit = useEffectEvent(commit);
  useEffect(() => {
    if (pendingValue === undefined) return;
    const { pathname } = location;
    const commitInput = () => onCommit();
    registeredCommit.current = commitInput;
    pendingCommits.add(commitInput);
    notifyListeners();
    return () => {
      // The browser's Back button and the search dialog navigate without flushing the outbox, so the input is committed
      // when it unmounts.
      if (pendingCommits.delete(commitInput) && location.pathname !== pathname) commitInput();
      notifyListeners();
    };
  }, [pendingValue]);
  return () => {
    if (registeredCommit.current && pendingCommits.delete(registeredCommit.current)) notifyListeners();
    return commit();
  };
}
