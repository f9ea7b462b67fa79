import { readFile } from "node:fs/promises";
import { extname, resolve } from "pathe";
import type { Installation } from "@/lib/installation";
import { isInsideDirectory } from "@/lib/installation/paths";
import { getAgent } from "@/lib/resolve/agents";
import { getAgentIdentity, getAvatarKind } from "@/lib/resolve/context/identity";
import { getFileAccess } from "./file-access";

const MAX_BYTES = 2 * 1024 * 1024;
const TYPES = new Map(
  Object.entries({ ".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg", ".gif": "gif", ".webp": "webp", ".svg": "svg+xml" }),
);

/**
 * Returns the agent's avatar as a `data:` URL when it is inline or an image file in the workspace. Remote URLs are not
 * fetched.
 */
export async function readAvatarImage(installation: Installation, agentId: string): Promise<string | undefined> {
  const avatar = getAgentIdentity(installation, agentId).avatar.value ?? "";
  const kind = getAvatarKind(avatar);
  if (kind !== "file") return kind === "inline" ? avatar : undefined;
  const { workspace } = getAgent(installation, agentId);
  const path = resolve(workspace, avatar);
  if (!isInsideDirectory(workspace, path) || getFileAccess(installation, path) === "none") return undefined;
  const entry = installation.disk.stat(path);
  const type = entry && TYPES.get(extname(entry.realPath).toLowerCase());
  if (!type || entry.kind !== "file" || entry.size > MAX_BYTES) return undefined;
  return readFile(entry.realPath, "base64").then(
    (bytes) => `data:image/${type};base64,${bytes}`,
    () => undefined,
  );
}
