import { LRUCache } from "lru-cache";

/** Memoizes `compute` in an LRU cache that is bounded by both entry count and total text length. */
export function memoizeByText<Result extends object>(compute: (text: string) => Result): (text: string) => Result {
  const maxSize = 3_000_000;
  const results = new LRUCache<string, Result>({
    max: 64,
    maxSize: maxSize,
    sizeCalculation: (_, text) => Math.min(text.length + 1, maxSize / 2),
    memoMethod: (text) => compute(text),
  });
  return (text) => results.memo(text);
}
