import { UserError } from "@/lib/i18n/user-error";

/** A connection to a gateway, either over its WebSocket or through the `openclaw` command. */
export interface GatewayConnection {
  /**
   * Calls the gateway's RPC `method` with `params` and resolves to the response payload. Rejects with a `UserError` on
   * failure or timeout.
   */
  callMethod(method: string, params?: object): Promise<unknown>;
  /** Waits for the gateway event `name`. Resolves to `false` if `timeoutMs` elapses or the connection closes first. */
  waitForEvent(name: string, timeoutMs: number): Promise<boolean>;
  close(): void;
}

export function createCallError(method: string, cause: string): UserError {
  return new UserError({
    en: `The gateway did not carry out ${method}: ${cause}`,
    zh: `网关没有执行 ${method}：${cause}`,
  });
}
