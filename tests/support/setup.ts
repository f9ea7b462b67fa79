import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll } from "vitest";

fc.configureGlobal({ seed: 20260906 });

// The home directory is replaced so that no test can access the user's ~/.openclaw or save history.
const home = mkdtempSync(join(tmpdir(), "panorama-home-"));
for (const name of Object.keys(process.env)) if (/^(OPENCLAW|XDG)_/.test(name)) delete process.env[name];
Object.assign(process.env, { HOME: home, USERPROFILE: home, APPDATA: home, LOCALAPPDATA: home });
// Gateway probing is disabled, so that no test connects to a port on which it has not started a server.
process.env.PANORAMA_GATEWAY_PROBE = "0";
afterAll(() => rmSync(home, { recursive: true, force: true }));
