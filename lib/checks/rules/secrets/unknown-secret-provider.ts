import { getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import { defineConfigRule, quoteConfigValue } from "../../config-rule";
import { getRawConfigStrings } from "./secret-settings";

export const unknownSecretProvider = defineConfigRule({
  id: "unknown-secret-provider",
  title: { en: "A secret from an undefined provider", zh: "引用了未定义的密钥提供方" },
  description: {
    en: "A SecretRef names a provider that is not under secrets.providers. Only the environment needs no entry there.",
    zh: "SecretRef 引用的密钥提供方不在 secrets.providers 中。只有环境变量不需要在那里定义。",
  },
  *check(config, installation) {
    for (const { path, text: provider } of getRawConfigStrings(installation)) {
      if (path.at(-1) !== "provider" || provider.includes("${")) continue;
      const reference = getValueAtPath(config, path.slice(0, -1));
      const source = getStringAtPath(reference, ["source"]) ?? "";
      if (!["env", "file", "exec"].includes(source) || !getStringAtPath(reference, ["id"])) continue;
      const isBuiltIn =
        source === "env" && provider === (getValueAtPath(config, ["secrets", "defaults", "env"]) ?? "default");
      if (isBuiltIn || getValueAtPath(config, ["secrets", "providers", provider])) continue;
      const name = quoteConfigValue(installation, path);
      yield {
        messageId: "unknownProvider",
        data: { name },
        severity: "warning",
        path,
        message: {
          en: `secrets.providers has no "${name}", so this secret cannot be read, and what needs it will not start.`,
          zh: `secrets.providers 中没有“${name}”，这个密钥读不出来，依赖它的功能也无法启动。`,
        },
      };
    }
  },
});
