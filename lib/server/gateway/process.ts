// Inspects the gateway's process. Information that requires /proc is unavailable on other systems, and partly for
// another user's process.
import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { tryOrUndefined } from "@/lib/util/try-or-undefined";
import { getErrorCode } from "../errors";
import { findBindMountedFiles, listProcessIds } from "../installation/bind-mounts";
import type { GatewayAddress } from "./address";

const MS_PER_CLOCK_TICK = 10;
/** The gateway's process title, "openclaw-gateway", as Linux truncates it to 15 characters. */
const GATEWAY_COMMAND_NAME = "openclaw-gatewa";
const TCP_LISTEN = "0A";

const readProcFile = (pid: number | "self", name: string) =>
  tryOrUndefined(() => readFileSync(/* turbopackIgnore: true */ `/proc/${pid}/${name}`, "utf8"));

/**
 * Parses `/proc/<pid>/stat`. `startTicks` is measured from system boot. The command name may contain spaces, so fields
 * are indexed from the end of that name.
 */
export function readProcessStat(pid: number | "self"): { isZombie: boolean; startTicks: number } | undefined {
  const stat = readProcFile(pid, "stat");
  const fields = stat?.slice(stat.lastIndexOf(")") + 2).split(" ");
  return fields && { isZombie: fields[0] === "Z", startTicks: Number(fields[19]) };
}

/**
 * Returns whether the process `pid` is running. `expectedStartTicks` distinguishes it from a later process that reuses
 * the same `pid`.
 */
export function isProcessAlive(pid: number, expectedStartTicks: number | undefined): boolean {
  const stat = readProcessStat(pid);
  if (stat) return !stat.isZombie && stat.startTicks === (expectedStartTicks ?? stat.startTicks);
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return getErrorCode(error) === "EPERM";
  }
}

/**
 * True when a gateway process has `realStateDir` bind-mounted, as in a container. The pid in such a gateway's lock file
 * belongs to another pid namespace, and its port may be unpublished, so neither identifies it.
 */
export function isMountedByContainer(realStateDir: string): boolean {
  const processIds = listProcessIds().filter((id) =>
    readProcFile(Number(id), "comm")?.startsWith(GATEWAY_COMMAND_NAME),
  );
  return processIds.length > 0 && findBindMountedFiles([realStateDir], processIds).size > 0;
}

export function getProcessStartMs(pid: number): number | undefined {
  const [target, self] = [readProcessStat(pid), readProcessStat("self")];
  return target && self && performance.timeOrigin + (target.startTicks - self.startTicks) * MS_PER_CLOCK_TICK;
}

/** Returns the environment variables that the process `pid` inherited, which take precedence over .env. */
export function readInheritedVariables(pid: number): Map<string, string> | undefined {
  const assignments = readProcFile(pid, "environ")?.split("\0");
  return assignments && new Map(assignments.map((text) => [text.split("=", 1)[0]!, text.slice(text.indexOf("=") + 1)]));
}

/** Returns the IPv4 addresses on which the process `pid` listens, sorted by ascending port. */
export function listListeningAddresses(pid: number): GatewayAddress[] {
  const directory = `/proc/${pid}/fd`;
  const descriptors = tryOrUndefined(() => readdirSync(/* turbopackIgnore: true */ directory)) ?? [];
  const targets = new Set(descriptors.map((name) => tryOrUndefined(() => readlinkSync(`${directory}/${name}`))));
  return (readProcFile(pid, "net/tcp") ?? "")
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter((fields) => fields[3] === TCP_LISTEN && targets.has(`socket:[${fields[9]}]`))
    .map((fields) => {
      const [hexHost = "", hexPort = ""] = fields[1]!.split(":");
      const host = Buffer.from(hexHost, "hex").reverse().join(".");
      return { host: host === "0.0.0.0" ? "127.0.0.1" : host, port: parseInt(hexPort, 16) };
    })
    .sort((a, b) => a.port - b.port);
}
