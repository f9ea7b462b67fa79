/** Resolves to `undefined` when the server is not running or rejects this tab's credentials. */
export function fetchRevision(): Promise<number | undefined> {
  return fetch("/revision")
    .then(async (response) => (response.ok ? Number(await response.text()) : undefined))
    .catch(() => undefined);
}
