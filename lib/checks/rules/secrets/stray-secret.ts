import { tokenizeJson5 } from "@/lib/formats/json5/tokens";
import { getConfig } from "@/lib/resolve/config";
import { isInjected } from "@/lib/resolve/context";
import { findSecretPatterns } from "@/lib/secrets/patterns";
import { defineConfigRule } from "../../config-rule";
import { filterContextFiles } from "../files/workspaces";

export const straySecret = defineConfigRule({
  id: "stray-secret",
  title: { en: "A key in a comment or in the prompt", zh: "注释或提示词里有密钥" },
  description: {
    en: "Something that looks like a real key is left in a comment of the config, or in a workspace file that is sent to the model.",
    zh: "配置的注释里，或者会发给模型的工作区文件里，留有看起来像真实密钥的内容。",
  },
  *check(_config, installation) {
    const readText = (file: string) => installation.disk.read(file)?.text ?? "";
    for (const file of getConfig(installation).files) {
      for (const { kind, text, start } of tokenizeJson5(readText(file))) {
        const [key] = kind === "comment" ? findSecretPatterns(text, true) : [];
        if (!key) continue;
        yield {
          messageId: "inComment",
          data: {},
          severity: "warning",
          file,
          span: { start: start + key.start, end: start + key.end },
          message: {
            en: "This comment seems to hold a key. Delete it, and revoke the key if it is no longer used.",
            zh: "这条注释里似乎有密钥。请删掉它；如果已经不用了，也请到服务方吊销。",
          },
        };
      }
    }
    for (const { name, path } of filterContextFiles(installation, isInjected)) {
      const [span] = findSecretPatterns(readText(path), true);
      if (!span) continue;
      yield {
        messageId: "inPromptFile",
        data: { name },
        severity: "warning",
        file: path,
        span,
        message: {
          en: `${name} seems to hold a key. The model's provider receives it in every session, and the agent may repeat it. Move it to .env.`,
          zh: `${name} 里似乎有密钥。每次会话它都会发给模型供应商，agent 也可能把它说出去。请移到 .env。`,
        },
      };
    }
  },
});
