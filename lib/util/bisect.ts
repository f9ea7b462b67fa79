/**
 * Binary search for the largest number up to `high` that satisfies `predicate`, or 0. `predicate` must be monotonic.
 */
export function findLargestPassing(high: number, predicate: (candidate: number) => boolean): number {
  let low = 0;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (predicate(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
