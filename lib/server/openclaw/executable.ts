import { statSync } from "node:fs";
import { homedir } from "node:os";
import spawn from "cross-spawn";
import which from "which";
import { getValueAtPath } from "@/lib/formats/json-path";
import { parseStrictJson } from "@/lib/formats/json5/parse";
import type { InstallationLocations } from "@/lib/installation";
import { extractVersion } from "@/lib/openclaw/releases";
import { findPackageByCommand, findReportedPackage, REPORT_ENTRY_OPTION } from "./package-directory";

/** The `openclaw` command found on PATH. */
export interface OpenClawExecutable {
  command: string;
  version: string;
  packageDir?: string;
}

type Environment = InstallationLocations["env"];

const DEFAULT_TIMEOUT_MS = 45_000;
const MAX_CANDIDATES = 20;
const MAX_OUTPUT_CHARS = 32 * 1024 * 1024;

/** Reads the version from package.json when possible, because starting OpenClaw takes at least a second. */
export function findExecutable(
  env: Environment,
): OpenClawExecutable | Promise<OpenClawExecutable | undefined> | undefined {
  const command = which.sync("openclaw", { path: env.PATH ?? env.Path, nothrow: true });
  if (!command) return undefined;
  const found = findPackageByCommand(command, env.HOME ?? homedir());
  if (found) return { command, ...found };
  const key = `${command}:${statSync(command).mtimeMs}`;
  if (!probeCache.has(key)) probeCache.set(key, probeExecutable(command, env));
  return probeCache.get(key);
}

/**
 * Caches probe results by command path and modification time, so that checking many installations runs a shim only
 * once.
 */
const probeCache = new Map<string, Promise<OpenClawExecutable | undefined>>();

async function probeExecutable(command: string, env: Environment): Promise<OpenClawExecutable | undefined> {
  const NODE_OPTIONS = `${env.NODE_OPTIONS ?? ""} ${REPORT_ENTRY_OPTION}`.trim();
  const { stdout, stderr } = await runProcess(command, ["--version"], { ...env, NODE_OPTIONS }, 10_000);
  const version = extractVersion(stdout);
  return version ? { command, packageDir: findReportedPackage(stderr)?.packageDir, version } : undefined;
}

function killProcess(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // The process has exited or belongs to another user. An error thrown from the timer would end this process.
  }
}

/**
 * Never rejects. A process that exceeds `timeoutMs` or `MAX_OUTPUT_CHARS` is killed, and its output so far is returned.
 */
function runProcess(command: string, args: readonly string[], env: Environment, timeoutMs: number) {
  return new Promise<{ stdout: string; stderr: string }>((resolve) => {
    const output = { stdout: "", stderr: "" };
    const useProcessGroup = process.platform !== "win32";
    const child = spawn(command, args, {
      env: { ...env, NO_COLOR: "1", OPENCLAW_NO_AUTO_UPDATE: "1" } as unknown as NodeJS.ProcessEnv,
      stdio: ["ignore", "pipe", "pipe"],
      detached: useProcessGroup,
      windowsHide: true,
    });
    const finish = () => {
      clearTimeout(timer);
      resolve(output);
    };
    const abort = () => {
      finish();
      for (const stream of [child.stdout, child.stderr]) stream?.destroy();
      // OpenClaw respawns itself as a child process, so the whole process group is killed.
      if (child.exitCode === null && child.signalCode === null) killProcess(useProcessGroup ? -child.pid! : child.pid!);
    };
    const timer = setTimeout(abort, timeoutMs);
    for (const name of ["stdout", "stderr"] as const) {
      child[name]?.setEncoding("utf8").on("data", (chunk: string) => {
        output[name] += chunk;
        if (output[name].length > MAX_OUTPUT_CHARS) abort();
      });
    }
    child.on("error", finish).on("close", finish);
  });
}

/**
 * Extracts the JSON document from `output`, which also contains log lines. The document is one line, or opens and
 * closes at column 0.
 */
function extractJson(output: string): unknown {
  const blocks = output
    .split(/^(?=[{[][ \t\r]*$)/m)
    .slice(-MAX_CANDIDATES)
    .map((rest) => rest.slice(0, rest.search(/^[}\]][ \t\r]*$/m) + 1));
  const singleLineCandidates =
    output
      .match(/^\{".*/gm)
      ?.slice(-MAX_CANDIDATES)
      .reverse() ?? [];
  for (const candidate of [output, ...blocks, ...singleLineCandidates]) {
    const value = parseStrictJson(candidate)?.value;
    const isLogLine = getValueAtPath(value, ["level"]) !== undefined;
    if (value !== undefined && !isLogLine) return value;
  }
  return undefined;
}

export async function runOpenClawCommand(
  { command }: OpenClawExecutable,
  args: readonly string[],
  env: Environment,
  timeoutMs: number = DEFAULT_TIMEOUT_MS,
): Promise<{ json: unknown; stderr: string }> {
  const { stdout, stderr } = await runProcess(command, args, env, timeoutMs);
  return { json: extractJson(stdout) ?? extractJson(stderr), stderr };
}

/** Returns the environment that points OpenClaw at this state directory and config file. */
export function createOpenClawEnvironment({ env, stateDir, configFile }: InstallationLocations): Environment {
  return { ...env, OPENCLAW_STATE_DIR: stateDir, OPENCLAW_CONFIG_PATH: configFile };
}
