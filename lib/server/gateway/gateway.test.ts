import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, cpSync, symlinkSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { startFakeGateway } from "@/tests/support/fake-gateway";
import { createTempHome, type TempHome, type TestFiles } from "@/tests/support/home";
import { createTestInstallation } from "@/tests/support/installation";
import { NodeFileSystemSnapshot } from "../installation/node-snapshot";
import { getConfiguredPort, listGatewayAddresses } from "./address";
import { callGateway } from "./client";
import { openGatewaySocket } from "./socket";
import { getGatewayStatus } from "./status";

const OLD_VERSION = "2026.3.28";
const NEW_VERSION = "2026.9.6";
const OLD_LOCK_FILE = `../tmp/openclaw-${process.getuid?.()}/gateway.0a1b2c3d.lock`;

afterEach(() => void vi.unstubAllEnvs());

function createHome(files: TestFiles = {}) {
  const home = createTempHome(files);
  onTestFinished(home.remove);
  return home;
}

async function startGateway(home: TempHome, options?: Parameters<typeof startFakeGateway>[1]) {
  const gateway = await startFakeGateway(home, options);
  onTestFinished(gateway.stop);
  return gateway;
}

async function startSilentListener() {
  const server = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

const loadInstallation = ({ home, path }: TempHome, version = NEW_VERSION) =>
  createTestInstallation({}, { home, version, env: { TMPDIR: path("../tmp") }, disk: new NodeFileSystemSnapshot() });
const getState = async (home: TempHome, version?: string) =>
  (await getGatewayStatus(loadInstallation(home, version))).state;

describe("the configured address", () => {
  test.each([
    [NEW_VERSION, {}, {}, 18_789],
    [NEW_VERSION, { OPENCLAW_PROFILE: "work" }, {}, 41_984],
    [OLD_VERSION, { OPENCLAW_PROFILE: "work" }, {}, 18_789],
    [OLD_VERSION, { OPENCLAW_PROFILE: "dev" }, {}, 19_001],
    [NEW_VERSION, { OPENCLAW_PROFILE: "work" }, { port: 20_001 }, 20_001],
    [NEW_VERSION, { OPENCLAW_GATEWAY_PORT: "[::1]:20002" }, { port: 20_001 }, 20_002],
    [NEW_VERSION, { OPENCLAW_GATEWAY_PORT: "99999" }, { port: 20_001 }, 20_001],
  ])("on %s with %j and %j has port %i", (version, env, gateway, expectedPort) => {
    expect(getConfiguredPort(createTestInstallation({ "openclaw.json": { gateway } }, { version, env }))).toBe(
      expectedPort,
    );
  });

  test.each([
    ["127.0.0.2", ["127.0.0.1", "127.0.0.2"]],
    ["203.0.113.9", ["127.0.0.1"]],
    ["127.example.com", ["127.0.0.1"]],
  ])("uses customBindHost %s only if it is on this machine", (customBindHost, expectedHosts) => {
    const installation = createTestInstallation({ "openclaw.json": { gateway: { bind: "custom", customBindHost } } });
    expect(listGatewayAddresses(installation).map(({ host }) => host)).toEqual(expectedHosts);
  });
});

describe.skipIf(process.platform === "win32")("getGatewayStatus", () => {
  test("finds a gateway by its lock file on any port and through a symlink, but not for a copied state directory", async () => {
    const [home, copy, linked] = [createHome({ "openclaw.json": {} }), createHome(), createHome()];
    const gateway = await startGateway(home);
    expect(await getState(home)).toBe("stopped");
    gateway.writeLock();
    cpSync(home.stateDir, copy.stateDir, { recursive: true });
    symlinkSync(home.stateDir, linked.stateDir);
    expect([await getState(home), await getState(linked), await getState(copy)]).toEqual([
      "running",
      "running",
      "stopped",
    ]);
    expect(gateway.methods).toEqual([]);
  });

  test.each([
    ["an ended process", { pid: 2 ** 22 + 1 }],
    ["a maintenance command", { role: "sqlite-maintenance" }],
    ["no process", { pid: 0 }],
    ...(process.platform === "linux" ? [["an earlier process with the same pid", { startTime: 1 }] as const] : []),
  ])("ignores the lock of %s", async (_, fields) => {
    const home = createHome();
    (await startGateway(home)).writeLock(fields);
    expect(await getState(home)).toBe("stopped");
  });

  test.runIf(process.platform === "linux")(
    "reads the port and bind address of a 2026.3.28 gateway from its process",
    async () => {
      const script = `require("net").createServer().listen(0, "127.0.0.2", function () { console.log(this.address().port) })`;
      const child = spawn(process.execPath, ["-e", script]);
      onTestFinished(() => void child.kill());
      const port = parseInt(String((await once(child.stdout, "data"))[0]));
      const home = createHome();
      home.write(OLD_LOCK_FILE, { pid: child.pid, configPath: home.path("openclaw.json") });
      const installation = loadInstallation(home, OLD_VERSION);
      const { state, lock } = await getGatewayStatus(installation);
      expect([state, listGatewayAddresses(installation, lock)]).toEqual(["running", [{ host: "127.0.0.2", port }]]);
    },
  );

  test("reports a gateway in a container that mounts the state directory as unknown", async ({ skip }) => {
    skip(spawnSync("unshare", ["--mount", "true"]).status !== 0, "Creating a mount namespace requires root on Linux");
    const [home, otherHome] = [
      createHome({ "openclaw.json": {}, "../mount/.keep": "" }),
      createHome({ "openclaw.json": {} }),
    ];
    const script = 'process.title = "openclaw-gateway"; console.log("ready"); process.stdin.resume()';
    const command = 'mount --bind "$1" "$2" && exec "$3" -e "$4"';
    const shellArguments = [home.stateDir, home.path("../mount"), process.execPath, script];
    const container = spawn("unshare", ["--mount", "sh", "-c", command, "sh", ...shellArguments]);
    onTestFinished(() => void container.kill());
    await once(container.stdout, "data");
    expect([await getState(home), await getState(otherHome)]).toEqual(["unknown", "stopped"]);
    container.kill();
    await once(container, "exit");
    expect(await getState(home)).toBe("stopped");
  });

  test("without a lock file, identifies the listener's state directory by a handshake", async () => {
    vi.stubEnv("PANORAMA_GATEWAY_PROBE", "1");
    const [home, other] = [createHome(), createHome()];
    const { port } = await startGateway(home);
    for (const { write } of [home, other]) write("openclaw.json", { gateway: { port } });
    expect([await getState(home, OLD_VERSION), await getState(other, OLD_VERSION)]).toEqual(["running", "stopped"]);
  });

  test("reports an unresponsive listener as unknown, unless the release would have written a lock file in the state directory", async () => {
    vi.stubEnv("PANORAMA_GATEWAY_PROBE", "1");
    const home = createHome({ "openclaw.json": { gateway: { port: await startSilentListener() } } });
    expect([await getState(home, OLD_VERSION), await getState(home, NEW_VERSION)]).toEqual(["unknown", "stopped"]);
    home.write(`tmp/openclaw-${process.getuid!()}/gateway.state.lock`, { pid: 2 ** 22 + 1 });
    expect(await getState(home, NEW_VERSION)).toBe("unknown");
  });

  test.each<TestFiles>([
    { "openclaw.json": { gateway: { mode: "remote" } } },
    { ".env": "OPENCLAW_GATEWAY_URL=wss://gateway.example.com\n" },
  ])("reports %j as remote", async (files) => {
    expect(await getState(createHome(files))).toBe("remote");
  });
});

describe.skipIf(process.platform === "win32")("callGateway", () => {
  const fileProviders = { providers: { vault: { source: "file", path: "~/.openclaw/secrets.json" } } };

  test.each<[string, object, "token" | "password"]>([
    ["a token", { token: "s3cret" }, "token"],
    ["a password", { mode: "password", password: "s3cret", token: "unused" }, "password"],
    ["a variable", { token: "${SECRET}" }, "token"],
    ["an env SecretRef", { token: { source: "env", provider: "default", id: "SECRET" } }, "token"],
    ["a file SecretRef", { token: { source: "file", provider: "vault", id: "/a~1b/token" } }, "token"],
  ])("authenticates with %s", async (_, auth, key) => {
    const home = createHome({
      "openclaw.json": { gateway: { auth }, secrets: fileProviders },
      ".env": "SECRET=s3cret\n",
      "secrets.json": { "a/b": { token: "s3cret" } },
    });
    (await startGateway(home, { auth: { [key]: "s3cret" } })).writeLock();
    expect(await callGateway(undefined, loadInstallation(home), "health", { a: 1 })).toEqual({ echo: { a: 1 } });
  });

  test.each([
    ["the gateway grants no scope", {}, []],
    ["only OpenClaw can resolve the token", { token: { source: "exec", provider: "vault", id: "x" } }, undefined],
  ])("runs the openclaw command with the lock's port when %s", async (_, auth, scopes) => {
    const script = `#!/bin/sh\necho "{\\"method\\":\\"$3\\",\\"port\\":$OPENCLAW_GATEWAY_PORT}"\n`;
    const home = createHome({ "openclaw.json": { gateway: { auth } }, "../openclaw": script });
    chmodSync(home.path("../openclaw"), 0o755);
    const { port, writeLock } = await startGateway(home, { scopes });
    writeLock();
    const executable = { command: home.path("../openclaw"), version: OLD_VERSION };
    expect(await callGateway(executable, loadInstallation(home), "health", {})).toEqual({ method: "health", port });
    await expect(callGateway(undefined, loadInstallation(home), "health", {})).rejects.toThrow(/not on PATH/);
  });

  test("rejects a gateway that serves another state directory", async () => {
    const home = createHome();
    const other = await startGateway(createHome({ "openclaw.json": {} }));
    (await startGateway(home)).writeLock({ port: other.port });
    await expect(callGateway(undefined, loadInstallation(home), "cron.add", {})).rejects.toThrow(/No running gateway/);
    expect(other.methods).toEqual(["connect"]);
  });

  test("sends credentials over TLS only if the server presents the installation's certificate", async () => {
    const home = createHome({ "openclaw.json": { gateway: { tls: { enabled: true } } } });
    const createCertificate = () => {
      const args = "req -x509 -newkey rsa:2048 -nodes -subj /CN=openclaw-gateway -keyout key.pem -out cert.pem";
      execFileSync("openssl", args.split(" "), { cwd: home.stateDir, stdio: "ignore" });
      home.write("gateway/tls/gateway-cert.pem", home.read("cert.pem"));
      return { key: home.read("key.pem"), cert: home.read("cert.pem") };
    };
    const gateway = await startGateway(home, { tls: createCertificate() });
    gateway.writeLock();
    await callGateway(undefined, loadInstallation(home), "health", {});
    createCertificate();
    await expect(callGateway(undefined, loadInstallation(home), "health", {})).rejects.toThrow(/TLS certificate/);
    expect(gateway.methods).toEqual(["connect", "health"]);
  });

  test("rejects when the listener never responds, and when the connection closes during a call", async () => {
    const home = createHome();
    const address = { host: "127.0.0.1", port: await startSilentListener() };
    await expect(openGatewaySocket(loadInstallation(home), address, 50)).rejects.toThrow(/timeout after 50 ms/);
    const gateway = await startGateway(home, { onCall: (method) => method === "health" && gateway.stop() });
    gateway.writeLock();
    await expect(callGateway(undefined, loadInstallation(home), "health", {})).rejects.toThrow(/connection closed/);
  });
});
