import { once } from "node:events";
import { existsSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";
import type { TempHome } from "./home";

interface FakeGatewayOptions {
  auth?: { token?: string; password?: string };
  scopes?: string[];
  tls?: { key: string; cert: string };
  onCall?(method: string): void;
}

/**
 * Starts a fake gateway for the state directory of `home`. It implements the handshake and the `config.changed` event
 * of OpenClaw's protocol.
 */
export async function startFakeGateway(
  home: TempHome,
  { auth = {}, scopes = ["operator.admin"], tls, onCall }: FakeGatewayOptions = {},
) {
  const configPath = home.path("openclaw.json");
  const methods: string[] = [];
  const server = tls ? createTlsServer(tls) : createServer();
  const sockets = new WebSocketServer({ server });
  const getConfigTime = () => existsSync(configPath) && statSync(configPath).ctimeMs;
  sockets.on("connection", (socket) => {
    const send = (frame: object) => socket.send(JSON.stringify(frame));
    let configTime = getConfigTime();
    const watcher = setInterval(() => {
      if (configTime !== (configTime = getConfigTime())) send({ type: "event", event: "config.changed" });
    }, 20);
    socket.on("close", () => clearInterval(watcher));
    socket.on("message", (data) => {
      const { id, method, params } = JSON.parse(String(data));
      const respond = (payload: object) => send({ type: "res", id, ok: true, payload });
      methods.push(method);
      try {
        onCall?.(method);
        if (method !== "connect") return respond({ echo: params });
        if (params.auth.token !== auth.token || params.auth.password !== auth.password) throw new Error("unauthorized");
        respond({ snapshot: { stateDir: home.stateDir, configPath }, auth: { scopes } });
      } catch (error) {
        send({ type: "res", id, ok: false, error: { message: (error as Error).message } });
      }
    });
    send({ type: "event", event: "connect.challenge" });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    port,
    methods,
    /**
     * Writes a gateway lock file for this process, with `fields` as overrides. `name` defaults to the lock path of
     * OpenClaw 2026.9.6.
     */
    writeLock(fields: object = {}, name = `tmp/openclaw-${process.getuid?.()}/gateway.state.lock`) {
      const createdAt = new Date().toISOString();
      home.write(name, { pid: process.pid, port, createdAt, configPath, stateDir: home.stateDir, ...fields });
    },
    stop() {
      for (const socket of sockets.clients) socket.terminate();
      server.close();
    },
  };
}
