import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { buildMoveToEnvChanges } from "@/lib/changes/move-to-env";
import { stageChanges, type DraftEntry } from "@/lib/draft";
import { createSetChange, type Change } from "@/lib/formats/change";
import { startFakeGateway } from "@/tests/support/fake-gateway";
import { createTempHome } from "@/tests/support/home";
import { InstallationStore } from "../installation/store";
import { undoHistoryEntry } from "./restore";
import { saveDraftEntries } from "./save";

const KEY_PATH = ["models", "providers", "box", "apiKey"];
const URL_PATH = ["models", "providers", "box", "baseUrl"];
const createEnvChange = (name: string, value: string | null): Change => ({ kind: "env", name, value });

afterEach(() => void vi.unstubAllEnvs());

/**
 * Creates an installation with a running fake gateway. `calls` records each RPC method, the text of .env, and whether
 * the config contained a variable reference at that time.
 */
async function createRunningFixture({
  apiKey = "sk-first",
  dotenv = "",
  version = "2026.9.6",
  failingMethod = "",
} = {}) {
  const home = createTempHome({ "workspace/SOUL.md": "Calm\n", ...(dotenv && { ".env": dotenv }) });
  const calls: string[] = [];
  const auth: { token?: string } = {};
  const gateway = await startFakeGateway(home, {
    auth,
    onCall(method) {
      if (method === failingMethod) throw new Error("refused");
      const dotenvText = existsSync(home.path(".env")) ? home.read(".env").trim() : "";
      if (method !== "connect") calls.push(`${method} ${dotenvText} ${home.read("openclaw.json").includes("${")}`);
    },
  });
  const box = { baseUrl: "http://127.0.0.1:1/v1", api: "openai-completions", apiKey, models: [] };
  home.write("openclaw.json", { gateway: { mode: "local", port: gateway.port }, models: { providers: { box } } });
  const lockName = version === "2026.9.6" ? undefined : `../tmp/openclaw-${process.getuid!()}/gateway.0a1b2c3d.lock`;
  /** Simulates a new gateway process with the environment `env`, and writes its lock file. */
  async function startProcess(env = {}) {
    await sleep(100);
    const child = spawn(process.execPath, ["-e", "process.stdin.resume()"], { env });
    onTestFinished(() => void child.kill());
    gateway.writeLock({ pid: child.pid }, lockName);
    await sleep(100);
  }
  await startProcess();
  onTestFinished(() => {
    gateway.stop();
    home.remove();
  });
  const { stateDir, path } = home;
  const env = { TMPDIR: path("../tmp") };
  const locations = { home: home.home, cwd: home.home, stateDir, configFile: path("openclaw.json"), env };
  const store = new InstallationStore({ locations, version });
  async function saveEntries(entries: DraftEntry[]) {
    const result = await saveDraftEntries(store, entries, { author: "dashboard" });
    if (result.status !== "saved") throw new Error(`The save ended as "${result.status}"`);
    return { ...result, notice: result.activation.notice?.en };
  }
  const saveChanges = (...changes: Change[]) => saveEntries(stageChanges(store.getInstallation(), [], changes));
  const moveKey = (...others: Change[]) =>
    saveChanges(...buildMoveToEnvChanges(store.getInstallation(), KEY_PATH), ...others);
  return { home, store, auth, gateway, calls, startProcess, saveEntries, saveChanges, moveKey };
}

describe.skipIf(process.platform === "win32")("saving while the gateway is running", () => {
  test("loads a new variable before it writes the reference, as one history entry", async () => {
    const { home, store, calls, moveKey } = await createRunningFixture();
    const original = home.read("openclaw.json");
    const { historyId, deferredEntries, notice } = await moveKey();
    expect([deferredEntries, notice]).toEqual([[], undefined]);
    expect(calls).toEqual([
      "config.get BOX_API_KEY=sk-first false",
      "config.get BOX_API_KEY=sk-first true",
      "secrets.reload BOX_API_KEY=sk-first true",
    ]);
    expect([...store.history.listEntries()].map(({ id }) => id)).toEqual([historyId]);
    await undoHistoryEntry(store, historyId!);
    expect([home.read("openclaw.json"), existsSync(home.path(".env"))]).toEqual([original, false]);
  });

  test("loads the variable that an undo restores", async () => {
    const { store, calls, saveChanges } = await createRunningFixture({ apiKey: "${KEY}", dotenv: "KEY=sk-first\n" });
    const { historyId } = await saveChanges(createSetChange(KEY_PATH, "sk-literal"), createEnvChange("KEY", null));
    expect(calls).toEqual([]);
    await undoHistoryEntry(store, historyId!);
    expect(calls[0]).toBe("config.get KEY=sk-first false");
  });

  test.each(["connect", "config.get"])("defers only the config changes when %s fails", async (failingMethod) => {
    const { home, store, startProcess, moveKey, saveEntries } = await createRunningFixture({ failingMethod });
    const original = home.read("openclaw.json");
    const { deferredEntries, notice } = await moveKey({
      kind: "append",
      file: home.path("workspace/SOUL.md"),
      text: "Kind",
    });
    expect(notice).toMatch(/BOX_API_KEY.*refused.*openclaw gateway restart.*finished starting, then save again/);
    expect(["openclaw.json", ".env", "workspace/SOUL.md"].map(home.read)).toEqual([
      original,
      "BOX_API_KEY=sk-first\n",
      expect.stringContaining("Kind"),
    ]);
    expect([...store.history.listEntries()]).toHaveLength(1);
    expect((await saveEntries(deferredEntries)).deferredEntries).toEqual(deferredEntries);
    await startProcess();
    expect((await saveEntries(deferredEntries)).deferredEntries).toEqual([]);
    expect(home.read("openclaw.json")).toBe(original.replace("sk-first", "${BOX_API_KEY}"));
  });

  test("retains a removed variable while the config change that stops using it is deferred", async () => {
    const { home, startProcess, saveChanges, saveEntries } = await createRunningFixture({
      apiKey: "${OLD}",
      dotenv: "OLD=sk-first\n",
      failingMethod: "connect",
    });
    const renameChanges = [
      createEnvChange("NEW", "sk-second"),
      createSetChange(KEY_PATH, "${NEW}"),
      createEnvChange("OLD", null),
    ];
    const { deferredEntries } = await saveChanges(...renameChanges);
    expect(home.read(".env")).toBe("NEW=sk-second\nOLD=sk-first\n");
    await startProcess();
    await saveEntries(deferredEntries);
    expect(home.read(".env")).toBe("NEW=sk-second\n");
  });

  test("defers the reference when the gateway's state is unknown", async () => {
    vi.stubEnv("PANORAMA_GATEWAY_PROBE", "1");
    const { home, gateway, moveKey } = await createRunningFixture({ failingMethod: "connect" });
    gateway.writeLock({ pid: 2 ** 22 + 1 });
    expect((await moveKey()).notice).toMatch(/could not be confirmed.*Stop the gateway/);
    expect(home.read("openclaw.json")).toContain("sk-first");
  });

  test("makes no RPC call on a release that reads .env on each reload", async () => {
    const { gateway, moveKey } = await createRunningFixture({ version: "2026.7.35" });
    expect([(await moveKey()).deferredEntries, gateway.methods]).toEqual([[], []]);
  });

  test("a new port is saved with the steps to a new gateway process, and returning to the old one needs none", async () => {
    const { home, gateway, saveChanges } = await createRunningFixture();
    const portPath = ["gateway", "port"];
    const { deferredEntries, notice } = await saveChanges(createSetChange(portPath, 1234));
    expect(deferredEntries).toEqual([]);
    expect(JSON.parse(home.read("openclaw.json")).gateway.port).toBe(1234);
    expect(notice).toMatch(new RegExp(`keeps port ${gateway.port} .*on port 1234.*openclaw gateway run`));
    expect((await saveChanges(createSetChange(portPath, gateway.port))).notice).toBeUndefined();
  });

  test("waits for the restart after a token change, but not after moving the same token to .env", async () => {
    const { home, store, auth, startProcess, saveChanges } = await createRunningFixture({ version: "2026.3.28" });
    const tokenPath = ["gateway", "auth", "token"];
    await saveChanges(createSetChange(tokenPath, "token-first"));
    const moved = await saveChanges(...buildMoveToEnvChanges(store.getInstallation(), tokenPath));
    expect([moved.activation.restartingLock, moved.notice]).toEqual([undefined, undefined]);

    const onSaved = vi.fn();
    const savePromise = saveChanges(
      createEnvChange("TOKEN", "token-second"),
      createSetChange(tokenPath, "${TOKEN}"),
    ).then(onSaved);
    await vi.waitUntil(() => home.read("openclaw.json").includes("${TOKEN}"), { timeout: 30_000 });
    auth.token = "token-second";
    expect(onSaved).not.toHaveBeenCalled();
    await startProcess();
    await savePromise;
    expect(onSaved).toHaveBeenCalledWith(expect.objectContaining({ deferredEntries: [], notice: undefined }));
  });

  test.each(["2026.3.28", "2026.9.6"])(
    "on %s, a changed variable value defers only the config changes that depend on it",
    async (version) => {
      const { home, startProcess, saveChanges, saveEntries } = await createRunningFixture({
        apiKey: "${KEY}",
        dotenv: "KEY=sk-first\n",
        version,
      });
      const unrelated = await saveChanges(
        createEnvChange("KEY", "sk-second"),
        createSetChange(["tools", "profile"], "coding"),
      );
      expect([unrelated.deferredEntries, unrelated.notice]).toEqual([
        [],
        expect.stringContaining("previous value of KEY"),
      ]);

      const { deferredEntries } = await saveChanges(
        createEnvChange("KEY", "sk-third"),
        createSetChange(URL_PATH, "http://127.0.0.1:2"),
      );
      expect([home.read(".env"), deferredEntries.length]).toEqual(["KEY=sk-third\n", 1]);
      expect((await saveEntries(deferredEntries)).deferredEntries).toEqual(deferredEntries);
      await startProcess();
      expect((await saveEntries(deferredEntries)).deferredEntries).toEqual([]);
    },
  );

  test("reports a stale value when a removed variable is redefined while the gateway runs", async () => {
    const { store, moveKey, saveChanges } = await createRunningFixture();
    await undoHistoryEntry(store, (await moveKey()).historyId!);
    const result = await saveChanges(
      createEnvChange("BOX_API_KEY", "sk-second"),
      createSetChange(KEY_PATH, "${BOX_API_KEY}"),
    );
    expect([result.deferredEntries.length, result.notice]).toEqual([1, expect.stringContaining("previous value")]);
  });

  test.runIf(process.platform === "linux")(
    "accounts for the variables that the gateway process inherited",
    async () => {
      const { startProcess, saveChanges } = await createRunningFixture();
      await startProcess({ INHERITED: "sk-service", SHADOWED: "sk-service" });
      expect((await saveChanges(createSetChange(KEY_PATH, "${ABSENT}"))).notice).toMatch(
        /Neither .env nor .* sets ABSENT/,
      );
      expect((await saveChanges(createSetChange(KEY_PATH, "${INHERITED}"))).notice).toBeUndefined();
      const shadowed = await saveChanges(
        createEnvChange("SHADOWED", "sk-own"),
        createSetChange(KEY_PATH, "${SHADOWED}"),
      );
      expect(shadowed.deferredEntries).toHaveLength(1);
    },
  );
});
