import { existsSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { join } from "pathe";
import type { JsonObject } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import { getCronJobsFile, parseCronJob, type CronJob } from "@/lib/resolve/cron/jobs";

/** The subset of `node:sqlite` used here. Node 20 has neither the module nor its types. */
interface Sqlite {
  DatabaseSync: new (
    file: string | URL,
    options: { readOnly: true },
  ) => { prepare(sql: string): { all(...values: string[]): JsonObject[] }; close(): void };
}

/** The heartbeat's instructions. `revision` prevents overwriting a concurrent edit by the agent. */
export interface HeartbeatScratch {
  text: string;
  revision: number;
}

export type ReadResult<T> = { value: T; problem?: undefined } | { value?: undefined; problem: LocalizedText };

const getDatabaseFile = ({ stateDir }: Installation) => join(stateDir, "state/openclaw.sqlite");

/** Returns a string that changes after every write to the database or its WAL file. */
export function getDatabaseStamp(installation: Installation): string {
  const file = getDatabaseFile(installation);
  return [file, `${file}-wal`].map((path) => [path, statSync(path, { throwIfNoEntry: false })?.mtimeMs]).join();
}

export function readDatabaseCronJobs(installation: Installation): ReadResult<CronJob[]> {
  const sql = "SELECT job_json, state_json FROM cron_jobs WHERE replace(store_key, '\\', '/') = ? ORDER BY sort_order";
  return queryDatabase(installation, sql, [getCronJobsFile(installation)], (rows) =>
    rows.map((row) => parseCronJob({ ...JSON.parse(String(row.job_json)), state: JSON.parse(String(row.state_json)) })),
  );
}

export function readDatabaseScratch(installation: Installation, jobId: string): ReadResult<HeartbeatScratch> {
  const sql = "SELECT content, revision FROM cron_job_scratch WHERE job_id = ?";
  return queryDatabase(installation, sql, [jobId], ([row]) => ({
    text: String(row?.content ?? ""),
    revision: Number(row?.revision ?? 0),
  }));
}

function queryDatabase<T>(
  installation: Installation,
  sql: string,
  values: string[],
  mapRows: (rows: JsonObject[]) => T,
): ReadResult<T> {
  const file = getDatabaseFile(installation);
  if (!existsSync(file)) return { value: mapRows([]) };
  const sqlite = process.getBuiltinModule("node:sqlite") as Sqlite | undefined;
  if (!sqlite) return { problem: NO_SQLITE };
  try {
    // A read-only connection still creates WAL files, unless the database is opened with `immutable=1`.
    const location = existsSync(`${file}-wal`) ? file : new URL("?immutable=1", pathToFileURL(file));
    const database = new sqlite.DatabaseSync(location, { readOnly: true });
    try {
      return { value: mapRows(database.prepare(sql).all(...values)) };
    } finally {
      database.close();
    }
  } catch (error) {
    const { message } = error as Error;
    return {
      problem: {
        en: `OpenClaw's database could not be read (${message}).`,
        zh: `无法读取 OpenClaw 的数据库（${message}）。`,
      },
    };
  }
}

const NO_SQLITE: LocalizedText = {
  en: `The jobs are in OpenClaw's SQLite database, which Node ${process.versions.node} cannot read. Node 24 can.`,
  zh: `定时任务保存在 OpenClaw 的 SQLite 数据库里，Node ${process.versions.node} 无法读取，请改用 Node 24。`,
};
