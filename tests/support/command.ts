import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";

/** The path of the built CLI. Set PANORAMA_BIN to test another copy, such as an installed package. */
export const CLI_PATH = process.env.PANORAMA_BIN ?? resolve(import.meta.dirname, "../../bin/openclaw-panorama.js");

/**
 * Returns an environment whose directories are all under `home`. PATH has no `openclaw` unless a test writes one to
 * `home`/bin.
 */
const createCommandEnv = (home: string, extraEnv = {}) => ({
  HOME: home,
  USERPROFILE: home,
  LOCALAPPDATA: join(home, "AppData"),
  PATH: join(home, "bin"),
  OPENCLAW_DISABLE_BONJOUR: "1",
  PANORAMA_GATEWAY_PROBE: "0",
  ...extraEnv,
});

export function runCommand(home: string, args: string[], env = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd: home, env: createCommandEnv(home, env), maxBuffer: 2 ** 28 };
    execFile(process.execPath, [CLI_PATH, ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    );
  });
}

export async function startDashboard(
  home: string,
  args: string[] = [],
  env = {},
  { bin = CLI_PATH, anyPort = true } = {},
) {
  const portArgs = args.includes("--port") || !anyPort ? [] : ["--port", "0"];
  const child = spawn(process.execPath, [bin, "--no-open", ...portArgs, ...args], {
    cwd: home,
    env: createCommandEnv(home, env),
  });
  const closed = once(child, "close");
  let log = "";
  child.stderr.on("data", (chunk) => (log += chunk));
  const url = await new Promise<string>((resolve, reject) => {
    child.stdout.on("data", (chunk) => {
      const printedUrl = /http:\/\/127\.0\.0\.1:\d+\/\?token=\S+/.exec((log += chunk))?.[0];
      if (printedUrl) resolve(printedUrl);
    });
    void closed.then(() => reject(new Error(`The dashboard did not start:\n${log}`)));
  });
  const { origin, searchParams } = new URL(url);
  return {
    url,
    origin,
    token: searchParams.get("token")!,
    pid: child.pid!,
    getLog: () => log,
    async stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      await closed;
    },
  };
}
