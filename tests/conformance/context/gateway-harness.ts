import { randomUUID } from "node:crypto";
import { vi } from "vitest";
import type { SessionKind } from "@/lib/resolve/context";
import { InstallationStore } from "@/lib/server/installation/store";
import type { TempHome } from "@/tests/support/home";
import { startMockModel } from "@/tests/support/mock-model";
import { createGatewayConfig, findFreePort, startGateway } from "@/tests/support/real-openclaw";

const getMessageText = ({ content }: any): string =>
  Array.isArray(content) ? content.map(({ text }) => text).join("") : (content ?? "");

/**
 * Returns a `sessions_spawn` tool call when a message contains "spawn task-ID" and no tool has run yet, and "pong"
 * otherwise.
 */
function createMockReply({ messages }: any) {
  const hasSpawned = messages.some(({ role }: any) => role === "tool");
  const task = !hasSpawned && /spawn (task-\S+)/.exec(messages.slice(1).map(getMessageText).join("\n"))?.[1];
  if (!task) return { content: "pong" };
  const toolCall = { name: "sessions_spawn", arguments: JSON.stringify({ task }) };
  return { tool_calls: [{ index: 0, id: "call1", type: "function", function: toolCall }] };
}

/**
 * Starts a mock model and writes a config that uses it. The gateway runs only after `start`, so the installation can be
 * read before the gateway modifies it.
 */
export async function createGatewayHarness(version: string, { home, stateDir, path, write }: TempHome, config: any) {
  const model = await startMockModel(createMockReply);
  const port = await findFreePort();
  const defaults = { ...config.agents.defaults, model: { primary: "mock/m" } };
  write("openclaw.json", {
    ...config,
    ...createGatewayConfig(port),
    models: model.models,
    agents: { ...config.agents, defaults },
  });
  const locations = { home, stateDir, configFile: path("openclaw.json"), cwd: home, env: {} };
  const store = new InstallationStore({ locations, version });

  let gateway: Awaited<ReturnType<typeof startGateway>>;
  const startTurn = (agentId: string, sessionName: string, message: string) =>
    gateway.call("agent", {
      agentId,
      sessionKey: `agent:${agentId}:${sessionName}`,
      message,
      idempotencyKey: randomUUID(),
    });
  const turnStarters: Record<SessionKind, (agentId: string, task: string) => Promise<unknown>> = {
    main: (agentId, task) => startTurn(agentId, "main", task),
    group: (agentId, task) => startTurn(agentId, "telegram:group:-100123", task),
    subagent: (agentId, task) => startTurn(agentId, "parent", `spawn ${task}`),
    cron: async (agentId, task) => {
      const { id } = await gateway.call("cron.add", {
        ...{ agentId, name: "probe", sessionTarget: "isolated", wakeMode: "now", delivery: { mode: "none" } },
        schedule: { kind: "every", everyMs: 86_400_000 },
        payload: { kind: "agentTurn", message: task },
      });
      return gateway.call("cron.run", { id, mode: "force" });
    },
  };

  return {
    getInstallation: () => store.getInstallation(),
    start: async () => void (gateway = await startGateway(version, home, port)),
    callGateway: (method: string, params: object) => gateway.call(method, params),
    /**
     * Starts a turn for `agentId` in a session of type `kind`, and returns the system prompt that the model receives.
     */
    async captureSystemPrompt(agentId: string, kind: SessionKind): Promise<string> {
      const task = `task-${randomUUID()}`;
      await turnStarters[kind](agentId, task);
      const isTaskRequest = ({ body }: any) => {
        const text = JSON.stringify(body.messages);
        return body.tools && text.includes(task) && !text.includes(`spawn ${task}`);
      };
      const request = await vi.waitUntil(() => model.requests.find(isTaskRequest), { timeout: 120_000, interval: 200 });
      return getMessageText(request.body.messages[0]);
    },
    async stop() {
      await gateway?.stop();
      model.stop();
    },
  };
}

/** Matches the start of the prompt section that follows the last workspace file. */
const END_OF_FILES =
  /\n+(?:## (?:Silent Replies|Temporal Context|Runtime)\n|# Dynamic Project Context\n|If exec returns approval|<!-- \/?openclaw)/i;

/** Returns the name and text of each section of `prompt` whose heading is a file path in `workspace`. */
export function extractPromptFiles(prompt: string, workspace: string): { name: string; text: string }[] {
  return prompt
    .split(`\n## ${workspace}/`)
    .slice(1)
    .map((section) => {
      const [name = ""] = section.split("\n", 1);
      return { name, text: section.slice(name.length + 1).split(END_OF_FILES, 1)[0]! };
    });
}
