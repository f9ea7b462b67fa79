import type { MouseEvent } from "react";

export const isRepeatedClick = ({ detail }: MouseEvent): boolean => detail > 1;

/**
 * Wraps `onClick` to ignore the second click of a double click, which could activate another row's button after a
 * layout shift.
 */
export function ignoreRepeatedClick(onClick: () => unknown): (event: MouseEvent) => void {
  return (event) => {
    if (!isRepeatedClick(event)) onClick();
  };
}
