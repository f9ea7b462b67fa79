import { basename, dirname, join } from "pathe";
import { suggestSetValue } from "@/lib/checks/suggestions";
import { getStringAtPath, getStringsAtPath, getValueAtPath, type JsonPath } from "@/lib/formats/json-path";
import type { Installation } from "@/lib/installation";
import { isInsideDirectory, resolveUserPath } from "@/lib/installation/paths";
import { getReleaseFacts } from "@/lib/openclaw/facts";
import { findValuesByPattern, isLiteralValue } from "../config-rule";
import type { IdentifiedText } from "../rule";
import { findObjectsWithKey } from "./find-objects";
import { createValidationError, defineValidationRule } from "./validation-rule";

interface SecretReference {
  path: JsonPath;
  source: string;
  provider: string;
  id: string;
}

/** Settings that accept any object, so a value shaped like a SecretRef is not necessarily a SecretRef. */
const FREE_FORM_KEYS = ["serviceAccount", "params"];

function findSecretReferences(config: unknown): SecretReference[] {
  return findObjectsWithKey("source", config, []).flatMap(({ path, group: { source, provider, id } }) =>
    typeof source === "string" && typeof provider === "string" && typeof id === "string"
      ? [{ path, source, provider, id }]
      : [],
  );
}

function validateReferenceId({ source, id }: SecretReference): IdentifiedText | undefined {
  if (source === "file" && id !== "value" && (!id.startsWith("/") || /~(?![01])/.test(id))) {
    return {
      messageId: "invalidPointer",
      en: 'Must be a JSON pointer such as "/providers/openai/apiKey", or "value" for a file that holds one secret.',
      zh: '必须是 JSON 指针（例如 "/providers/openai/apiKey"）；文件中只有一个密钥时写 "value"。',
    };
  }
  if (source !== "exec" || (/^[a-z\d][\w.:/#-]{0,255}$/i.test(id) && !/\/\.\.?(\/|$)/.test(id))) return undefined;
  return {
    messageId: "invalidName",
    en: 'Must be a plain name such as "vault/openai/api-key".',
    zh: '必须是简单的名称，例如 "vault/openai/api-key"。',
  };
}

/**
 * Returns the target of `command` when the file itself is a symlink. Symlinks in its parent directories are allowed.
 */
function getSymlinkTarget(installation: Installation, command: string): string | undefined {
  const { disk, platform } = installation;
  const file = resolveUserPath(installation, command);
  const [target, directory] = [disk.stat(file)?.realPath, disk.stat(dirname(file))?.realPath];
  return platform !== "win32" && directory && target !== join(directory, basename(file)) ? target : undefined;
}

function validateCommand(
  installation: Installation,
  command: string,
  trustedDirs: string[],
): IdentifiedText | undefined {
  const file = resolveUserPath(installation, command);
  const entry = installation.disk.stat(file);
  if (entry?.kind !== "file")
    return { messageId: "missingCommand", en: "There is no such file.", zh: "这个文件不存在。" };
  if (
    trustedDirs.length > 0 &&
    !trustedDirs.some((directory) => isInsideDirectory(resolveUserPath(installation, directory), file))
  ) {
    return {
      messageId: "untrustedCommand",
      en: "Must be inside one of trustedDirs.",
      zh: "必须位于 trustedDirs 的某个目录内。",
    };
  }
  if (installation.platform === "win32" || (entry.mode & 0o022) === 0) return undefined;
  return { messageId: "writableCommand", en: "Other users can write to this file.", zh: "其他用户可以改写这个文件。" };
}

export const secretReference = defineValidationRule({
  id: "secret-reference",
  title: { en: "A secret reference that cannot work", zh: "密钥引用无法使用" },
  description: {
    en: "A reference's id must suit its source, its provider must have that source, and a provider's command must be safe to run.",
    zh: "密钥引用的 id 要符合其来源的格式，来源要与提供方一致，提供方的命令也必须可以安全运行。",
  },
  *check(config, installation) {
    const { checksSecretProviders, strictChannels } = getReleaseFacts(installation.version).validator;
    for (const reference of findSecretReferences(config)) {
      const { path, source, provider } = reference;
      // OpenClaw validates plugins, and channels outside `strictChannels`, against their schema only.
      const checksId = path[0] === "channels" ? strictChannels.includes(String(path[1])) : path[0] !== "plugins";
      const problem = checksId && !FREE_FORM_KEYS.includes(String(path.at(-1))) && validateReferenceId(reference);
      if (problem) yield createValidationError(problem.messageId, [...path, "id"], problem);

      const providerSource = getStringAtPath(config, ["secrets", "providers", provider, "source"]) ?? source;
      const isBuiltIn =
        ["env", "store"].includes(source) &&
        provider === (getValueAtPath(config, ["secrets", "defaults", source]) ?? "default");
      if (!checksSecretProviders || providerSource === source || isBuiltIn) continue;
      yield createValidationError("sourceMismatch", [...path, "source"], {
        en: "Differs from the source that its provider has under secrets.providers.",
        zh: "与 secrets.providers 中该提供方的 source 不一致。",
      });
    }
    for (const { path, value } of checksSecretProviders ? findValuesByPattern(config, "secrets.providers.*") : []) {
      const command = getStringAtPath(value, ["command"]);
      const commandPath = [...path, "command"];
      const target = command && getSymlinkTarget(installation, command);
      const problem = command && validateCommand(installation, command, getStringsAtPath(value, ["trustedDirs"]));
      if (target) {
        const message = {
          en: "Must name the program itself, and not a symlink to it.",
          zh: "必须指向程序本身，不能是符号链接。",
        };
        // BusyBox selects its applet by the invoked name, so replacing the symlink would change the behaviour.
        const isAutoFixable = isLiteralValue(installation, commandPath) && basename(target) !== "busybox";
        yield createValidationError("symlink", commandPath, message, {
          ...suggestSetValue(commandPath, target),
          isAutoFixable,
        });
      } else if (problem) yield createValidationError(problem.messageId, commandPath, problem);
    }
  },
});
