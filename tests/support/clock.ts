/** Returns the variables that make a Node process's clock start at `isoTime` and advance normally from there. */
export const createClockEnv = (isoTime: string) => ({
  NODE_OPTIONS: `--import=${new URL("shift-clock.js", import.meta.url)}`,
  CLOCK_START_TIME: isoTime,
});
