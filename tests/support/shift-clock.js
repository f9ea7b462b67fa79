// Preloaded by `createClockEnv`. Shifts `Date` so that the process starts at `CLOCK_START_TIME`.
const getRealNow = Date.now;
const offsetMs = Date.parse(process.env.CLOCK_START_TIME) - getRealNow();

Date.now = () => getRealNow() + offsetMs;
globalThis.Date = new Proxy(Date, {
  construct: (target, args, newTarget) => Reflect.construct(target, args.length > 0 ? args : [Date.now()], newTarget),
});
