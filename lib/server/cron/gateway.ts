import { LRUCache } from "lru-cache";
import { getArrayAtPath, getNumberAtPath, getStringAtPath, getValueAtPath, isObject } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { parseCronJob, type CronJob } from "@/lib/resolve/cron/jobs";
import { describeError, isExpectedError } from "../errors";
import { callGateway } from "../gateway/client";
import type { OpenClawExecutable } from "../openclaw/executable";
import { getDatabaseStamp, type HeartbeatScratch, type ReadResult } from "./database";

const PAGE_SIZE = 200;

// A gateway call can take seconds, and the page re-renders after every draft edit, so responses are cached.
const responseCache = new LRUCache<string, Promise<unknown>>({ max: 64, ttl: 30_000 });
let knownStamp = "";

/**
 * Caches a response until the database changes. The call itself also writes to the database, so the stamp is updated
 * after it.
 */
function callGatewayCached(
  executable: OpenClawExecutable,
  installation: Installation,
  method: string,
  params: object,
): Promise<unknown> {
  const stamp = getDatabaseStamp(installation);
  if (stamp !== knownStamp) responseCache.clear();
  knownStamp = stamp;
  const key = JSON.stringify([method, params]);
  const response =
    responseCache.get(key) ??
    callGateway(executable, installation, method, params).finally(() => (knownStamp = getDatabaseStamp(installation)));
  if (!responseCache.has(key)) responseCache.set(key, response);
  response.catch(() => responseCache.delete(key));
  return response;
}

export function fetchGatewayCronJobs(
  executable: OpenClawExecutable,
  installation: Installation,
): Promise<ReadResult<CronJob[]>> {
  return captureReadResult(async () => {
    const jobs: CronJob[] = [];
    for (let hasMore = true; hasMore;) {
      const params = { includeDisabled: true, limit: PAGE_SIZE, offset: jobs.length, sortBy: "name" };
      const page = await callGatewayCached(executable, installation, "cron.list", params);
      const pageJobs = getArrayAtPath(page, ["jobs"]).filter(isObject).map(parseCronJob);
      jobs.push(...pageJobs);
      hasMore = pageJobs.length > 0 && getValueAtPath(page, ["hasMore"]) === true;
    }
    return jobs;
  });
}

export function fetchGatewayScratch(
  executable: OpenClawExecutable,
  installation: Installation,
  id: string,
): Promise<ReadResult<HeartbeatScratch>> {
  return captureReadResult(async () => {
    const response = await callGatewayCached(executable, installation, "cron.scratch.get", { id });
    return {
      text: getStringAtPath(response, ["scratch", "content"]) ?? "",
      revision: getNumberAtPath(response, ["currentRevision"]) ?? 0,
    };
  });
}

async function captureReadResult<T>(read: () => Promise<T>): Promise<ReadResult<T>> {
  try {
    return { value: await read() };
  } catch (error) {
    if (!isExpectedError(error)) throw error;
    return { problem: describeError(error) };
  }
}
