import type { CronContext } from "../cron/store";
import type { UnmaskedRequestContext } from "./context";

export const createCronContext = (context: UnmaskedRequestContext): CronContext => ({
  ...context,
  executable: context.dashboard.store.executable,
});
