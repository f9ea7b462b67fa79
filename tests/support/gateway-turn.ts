import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { startMockModel } from "./mock-model";
import type { startGateway } from "./real-openclaw";

type Gateway = Awaited<ReturnType<typeof startGateway>>;
type Model = Awaited<ReturnType<typeof startMockModel>>;

/**
 * Starts one agent turn on `gateway` without retrying, and returns the `Authorization` header that `model` received for
 * that turn.
 */
export async function runTurn(gateway: Gateway, model: Model) {
  const message = `turn-${randomUUID()}`;
  const params = { agentId: "main", sessionKey: `agent:main:${message}`, message, idempotencyKey: message };
  const response = await gateway.call("agent", params);
  for (const deadlineMs = Date.now() + 90_000; response.ok !== false && Date.now() < deadlineMs; await sleep(200)) {
    const request = model.requests.find(({ body }) => JSON.stringify(body.messages).includes(message));
    if (request) return request.authorization;
  }
  throw new Error(`The turn did not reach the model: ${JSON.stringify(response)}\n${gateway.getLog().slice(-3000)}`);
}
