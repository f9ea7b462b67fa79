import { createSuggestion } from "@/lib/checks/suggestions";
import { createSetChange } from "@/lib/formats/change";
import { getValueSourceText } from "@/lib/resolve/config/source-location";
import { defineConfigRule } from "../../config-rule";
import { getRawConfigStrings } from "../secrets/secret-settings";

const PATH_KEY = /(?:workspace|dirs?|paths?|file|root|command|cwd|args|avatar)$/i;

export const lostBackslash = defineConfigRule({
  id: "lost-backslash",
  title: { en: "A Windows path that loses its backslashes", zh: "Windows 路径丢了反斜杠" },
  description: {
    en: "In JSON5 a single backslash is an escape, so a Windows path parses without complaint into another one.",
    zh: "在 JSON5 里单个反斜杠是转义符，Windows 路径能正常解析，结果却成了另一个路径。",
  },
  *check(_config, installation) {
    for (const { path, text } of getRawConfigStrings(installation)) {
      const key = path.findLast((segment) => typeof segment === "string") ?? "";
      if (!/^(?:[a-z]:|~(?!\/))/i.test(text) || !PATH_KEY.test(key)) continue;
      const source = getValueSourceText(installation, path).slice(1, -1);
      // `\\`, `\/` and `\uXXXX` are valid escapes that serializers write, so only other backslashes are reported.
      if (!source.replace(/\\(?:[\\/]|u[\da-f]{4})/gi, "").includes("\\")) continue;
      yield {
        messageId: "singleBackslash",
        data: {},
        severity: "warning",
        path,
        message: {
          en: "A single backslash is an escape and disappears, so this is not the path that it looks like. Use forward slashes, or double each one.",
          zh: "单个反斜杠是转义符，读取时会消失，所以这并不是你看到的那个路径。请改用正斜杠，或者每个都写两遍。",
        },
        fix: createSuggestion(
          { en: "Use forward slashes", zh: "改用正斜杠" },
          createSetChange(path, source.replace(/\\+/g, "/")),
        ),
      };
    }
  },
});
