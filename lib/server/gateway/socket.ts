import { X509Certificate } from "node:crypto";
import { EventEmitter, once } from "node:events";
import type { TLSSocket } from "node:tls";
import WebSocket from "ws";
import { getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { parseStrictJson } from "@/lib/formats/json5/parse";
import type { Installation } from "@/lib/installation";
import type { GatewayAddress } from "./address";
import { createCallError, type GatewayConnection } from "./connection";
import { getGatewayCredentials, getGatewayTls } from "./credentials";

export interface GatewaySocket extends GatewayConnection {
  /** The payload of the gateway's response to the `connect` request. */
  hello: unknown;
}

const CALL_TIMEOUT_MS = 30_000;

function hasCertificate(socket: TLSSocket, certificate: string | undefined): boolean {
  if (!certificate?.includes("BEGIN CERTIFICATE")) return false;
  return socket.getPeerCertificate().fingerprint256 === new X509Certificate(certificate).fingerprint256;
}

/**
 * Opens and authenticates a WebSocket to the gateway at `host` and `port`. Rejects with a `UserError` on failure or
 * after `timeoutMs`.
 */
export async function openGatewaySocket(
  installation: Installation,
  { host, port }: GatewayAddress,
  timeoutMs: number,
): Promise<GatewaySocket> {
  const tls = getGatewayTls(installation);
  // The certificate is rarely issued for an IP address, so standard verification is disabled and `hasCertificate` pins
  // the certificate before any credential is sent.
  const socket = new WebSocket(`${tls ? "wss" : "ws"}://${host}:${port}`, { rejectUnauthorized: false });
  const frames = new EventEmitter();
  const closed = new AbortController();
  let transport: TLSSocket;
  socket.on("upgrade", (response) => (transport = response.socket as TLSSocket));
  socket.on("error", (error) => closed.abort(error));
  socket.on("close", (code, reason) => closed.abort(new Error(`connection closed (${code}) ${reason}`.trim())));
  socket.on("message", (data) => {
    const frame = parseStrictJson(String(data))?.value;
    frames.emit(
      `${getStringAtPath(frame, ["type"])}:${getStringAtPath(frame, ["id"]) ?? getStringAtPath(frame, ["event"])}`,
      frame,
    );
  });

  async function receiveFrame(key: string, waitMs: number): Promise<unknown> {
    const timeout = new AbortController();
    const timer = setTimeout(() => timeout.abort(new Error(`timeout after ${waitMs} ms`)), waitMs);
    try {
      return (await once(frames, key, { signal: AbortSignal.any([closed.signal, timeout.signal]) }))[0];
    } catch (error) {
      throw (error as Error).cause;
    } finally {
      clearTimeout(timer);
    }
  }

  let requestCount = 0;
  async function sendRequest(method: string, params: object, waitMs: number): Promise<unknown> {
    const id = String(++requestCount);
    socket.send(JSON.stringify({ type: "req", id, method, params }));
    const response = await receiveFrame(`res:${id}`, waitMs);
    // Some methods report a failure, such as a revision conflict, in a successful response whose `payload.ok` is
    // `false`.
    if (getValueAtPath(response, ["ok"]) === true && getValueAtPath(response, ["payload", "ok"]) !== false)
      return getValueAtPath(response, ["payload"]);
    throw new Error(
      getStringAtPath(response, ["error", "message"]) ?? getStringAtPath(response, ["payload", "reason"]),
    );
  }

  try {
    const deadlineMs = Date.now() + timeoutMs;
    await receiveFrame("event:connect.challenge", timeoutMs);
    if (tls && !hasCertificate(transport!, tls.certificate))
      throw new Error("the gateway's TLS certificate does not match gateway.tls.certPath");
    const { token, password } = getGatewayCredentials(installation);
    const client = { id: "gateway-client", mode: "backend", version: "panorama", platform: process.platform };
    const params = { minProtocol: 3, maxProtocol: 4, client, role: "operator", scopes: ["operator.admin"] };
    return {
      hello: await sendRequest("connect", { ...params, auth: { token, password } }, deadlineMs - Date.now()),
      callMethod: (method, params = {}) =>
        sendRequest(method, params, CALL_TIMEOUT_MS).catch((error: Error) => {
          throw createCallError(method, error.message);
        }),
      waitForEvent: (name, waitMs) =>
        receiveFrame(`event:${name}`, waitMs).then(
          () => true,
          () => false,
        ),
      close: () => socket.terminate(),
    };
  } catch (error) {
    socket.terminate();
    throw createCallError("connect", (error as Error).message);
  }
}
