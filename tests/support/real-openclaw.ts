import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createPathForVersion, getPackageDirectory, openclawNode, VERSIONS } from "../../scripts/real-openclaw.js";

export { openclawNode, getPackageDirectory, createPathForVersion, VERSIONS };

export const createOpenClawTestEnv = (version: string, home: string, extraEnv = {}) => ({
  HOME: home,
  PATH: createPathForVersion(version),
  OPENCLAW_DISABLE_BONJOUR: "1",
  OPENCLAW_NO_AUTO_UPDATE: "1",
  NO_COLOR: "1",
  ...extraEnv,
});

const getEntryFile = (version: string) => join(getPackageDirectory(version), "openclaw.mjs");

export function runOpenClaw(version: string, home: string, args: string[], env = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd: home, env: createOpenClawTestEnv(version, home, env), maxBuffer: 2 ** 28, timeout: 300_000 };
    execFile(openclawNode, [getEntryFile(version), ...args], options, (error, stdout, stderr) =>
      resolve({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
    ).stdin?.end();
  });
}

/** Runs `openclaw` with `args` and `--json`, and parses the JSON document from stdout or stderr, ignoring log lines. */
export async function runOpenClawJson(version: string, home: string, args: string[], env = {}) {
  const { stdout, stderr } = await runOpenClaw(version, home, [...args, "--json"], env);
  const json = [stdout, stderr].map((text) => /^[{[]$[^]*^[}\]]$|^(\{.*\}|\[\])$/m.exec(text)?.[0]).find(Boolean);
  if (!json) throw new Error(`openclaw ${args.join(" ")} printed no JSON:\n${stdout}\n${stderr}`);
  return JSON.parse(json);
}

export async function findFreePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Returns a minimal config for a gateway that listens on loopback at `port` and does not check for updates. */
export const createGatewayConfig = (port: number) => ({
  gateway: { mode: "local", bind: "loopback", port, auth: { mode: "token", token: "test-token-0123456789abcdef" } },
  update: { checkOnStart: false },
});

const STOP_TIMEOUT_MS = 30_000;

/** Does nothing if the process group has already exited. */
function signalProcessGroup(groupId: number, signal: NodeJS.Signals) {
  try {
    process.kill(-groupId, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
  }
}

export async function startGateway(version: string, home: string, port: number) {
  const options = { cwd: home, env: createOpenClawTestEnv(version, home), detached: true };
  const child = spawn(openclawNode, [getEntryFile(version), "gateway", "run"], options);
  // "close" fires once every process that inherited the output pipes has exited, including a respawned gateway.
  let isClosed = false;
  const closed = once(child, "close").then(() => (isClosed = true));
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (log += chunk));
  // 2026.3.28 restarts by spawning a detached process, and logs that process's id.
  const getPid = () => Number([...log.matchAll(/\(spawned pid (\d+)\)/g)].at(-1)?.[1] ?? child.pid);
  const stopGateway = async () => {
    const killDeadlineMs = performance.now() + STOP_TIMEOUT_MS;
    // `getPid` is polled because a restart in progress may spawn its process after the first signal.
    for (let signaledPid; !isClosed; await Promise.race([closed, sleep(100)])) {
      if (performance.now() > killDeadlineMs) signalProcessGroup(getPid(), "SIGKILL");
      else if (signaledPid !== getPid()) signalProcessGroup((signaledPid = getPid()), "SIGTERM");
    }
  };
  const isReady = () =>
    fetch(`http://127.0.0.1:${port}/readyz`).then(
      ({ ok }) => ok,
      () => false,
    );
  for (const deadline = Date.now() + 400_000; !(await isReady()); await sleep(250)) {
    if (child.exitCode === null && !isClosed && Date.now() < deadline) continue;
    await stopGateway();
    throw new Error(`The ${version} gateway did not start:\n${log}`);
  }
  const callMethod = (method: string, params = {}) =>
    runOpenClawJson(version, home, [
      "gateway",
      "call",
      method,
      "--params",
      JSON.stringify(params),
      "--timeout",
      "120000",
    ]);
  return { pid: child.pid!, getPid, call: callMethod, stop: stopGateway, getLog: () => log };
}
