import { join } from "pathe";
import { createSuggestion } from "@/lib/checks/suggestions";
import { NEW_DIRECTORY_MODE, NEW_FILE_MODE } from "@/lib/installation/overlay";
import { formatDisplayPath, getEnvFile } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import { getSourceLocation } from "@/lib/resolve/config/source-location";
import { defineConfigRule } from "../../config-rule";
import { getPlaintextSecrets } from "./plain-secret";
import { getCredentials } from "./secret-settings";

const GROUP_OR_WORLD_READABLE = 0o044;
const WORLD_WRITABLE = 0o002;

export const looseFileMode = defineConfigRule({
  id: "loose-file-mode",
  title: { en: "Files that other users can read or change", zh: "其他用户可以读写敏感文件" },
  description: {
    en: "A file with secrets is readable by other users of this machine, or the config is writable by them.",
    zh: "含有密钥的文件可以被本机的其他用户读取，或者配置可以被他们改写。",
  },
  *check(_config, installation) {
    const { disk, stateDir, platform } = installation;
    if (platform === "win32") return;
    const credentialsDirectory = join(stateDir, "credentials");
    const pathsWithSecrets = new Set([
      ...getPlaintextSecrets(installation).map(({ path }) => getSourceLocation(installation, path).file),
      ...getCredentials(installation).flatMap(({ text, location }) => (text && location.file) || []),
      ...(disk.list(credentialsDirectory).length > 0 ? [credentialsDirectory] : []),
    ]);
    for (const file of new Set([
      stateDir,
      credentialsDirectory,
      getEnvFile(installation),
      ...getConfig(installation).files,
    ])) {
      const { mode = 0, kind } = disk.stat(file) ?? {};
      const isWritable = (mode & WORLD_WRITABLE) !== 0;
      if (!isWritable && !(mode & GROUP_OR_WORLD_READABLE && pathsWithSecrets.has(file))) continue;
      const safeMode = kind === "directory" ? NEW_DIRECTORY_MODE : mode & NEW_FILE_MODE;
      const [currentOctal, safeOctal] = [mode & 0o777, safeMode].map((bits) => bits.toString(8));
      const name = formatDisplayPath(installation, file);
      const risk = isWritable
        ? { en: "change it, and so take over the agent", zh: "改写它，进而控制 agent" }
        : { en: "read its secrets", zh: "读到其中的密钥" };
      yield {
        messageId: isWritable ? "writable" : "readable",
        data: {},
        severity: "warning",
        file,
        message: {
          en: `${name} has mode ${currentOctal}, so other users who can reach it may ${risk.en}.`,
          zh: `${name} 的权限是 ${currentOctal}，能访问到它的其他用户可以${risk.zh}。`,
        },
        // Not auto-fixable: a containerized gateway may run as another user that needs these permissions.
        fix: createSuggestion(
          { en: `Set the mode to ${safeOctal}`, zh: `把权限改为 ${safeOctal}` },
          { kind: "mode", file, mode: safeMode },
        ),
      };
    }
  },
});
