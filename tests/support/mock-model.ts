import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";

/**
 * Starts an OpenAI-compatible mock model on loopback that records each request. `createDelta` returns the response
 * delta for a request body.
 */
export async function startMockModel(createDelta: (body: any) => any = () => ({ content: "pong" })) {
  const requests: { authorization?: string; body: any }[] = [];
  const server = createServer(async (request, response) => {
    if (request.method !== "POST") return response.writeHead(404).end();
    const body = await json(request);
    requests.push({ authorization: request.headers.authorization, body });
    const delta = { role: "assistant", ...createDelta(body) };
    const formatEvent = (choice: object) =>
      `data: ${JSON.stringify({ id: "1", object: "chat.completion.chunk", choices: [{ index: 0, ...choice }] })}\n\n`;
    const finalChoice = { delta: {}, finish_reason: delta.tool_calls ? "tool_calls" : "stop" };
    response.writeHead(200, { "content-type": "text/event-stream" });
    response.end(`${formatEvent({ delta })}${formatEvent(finalChoice)}data: [DONE]\n\n`);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const baseUrl = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const provider = { baseUrl, apiKey: "x", api: "openai-completions", models: [{ id: "m", name: "m" }] };
  return {
    baseUrl,
    requests,
    /** The value for the config's `models` key, which defines the model "mock/m". */
    models: { providers: { mock: provider } },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
}
