import { randomBytes } from "node:crypto";
import { matchesToken } from "./guard";

/** The validity period of a one-time code, which must be long enough for a browser's cold start. */
export const CODE_LIFETIME_MS = 120_000;

/**
 * A single-use code that is passed on the browser's command line instead of the launch token, because other users of
 * the machine can read command lines.
 */
export class OneTimeCode {
  private pending?: { code: string; expiresAt: number };

  issueCode(): string {
    this.pending = { code: randomBytes(24).toString("base64url"), expiresAt: Date.now() + CODE_LIFETIME_MS };
    return this.pending.code;
  }

  /** Returns whether `code` is the issued code and has not expired. A successful call invalidates the code. */
  redeemCode(code: string | null): boolean {
    if (!this.pending || Date.now() > this.pending.expiresAt || !matchesToken(code, this.pending.code)) return false;
    this.pending = undefined;
    return true;
  }
}
