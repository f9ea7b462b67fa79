import { suggestReplacement } from "@/lib/checks/suggestions";
import { formatPath, type JsonPath } from "@/lib/formats/json-path";
import { getVariableValue } from "@/lib/resolve/variables";
import { isSecretName } from "@/lib/secrets";
import { getVariableUses } from "@/lib/secrets/variable-uses";
import { defineConfigRule } from "../../config-rule";
import { getSecretSettings, parseIntendedVariable } from "./secret-settings";

/** Values under an MCP server's `env` are passed to that server, which may expand them itself. */
const isMcpEnvPath = (path: JsonPath) => path[0] === "mcp" && path.includes("env");

export const variableNameAsSecret = defineConfigRule({
  id: "variable-name-as-secret",
  title: { en: "A variable's name in place of its value", zh: "把变量名当成了密钥" },
  description: {
    en: "Only ${NAME} is replaced. A bare name is sent as the key, unless it is a provider's well-known one.",
    zh: "只有 ${NAME} 这种写法会被替换。光写变量名会被原样当作密钥发送，供应商的标准变量名除外。",
  },
  *check(_config, installation) {
    const resolvedPaths = new Set(getVariableUses(installation).map(({ path }) => formatPath(path)));
    for (const { path, text } of getSecretSettings(installation)) {
      const name = parseIntendedVariable(text);
      if (!name || resolvedPaths.has(formatPath(path)) || isMcpEnvPath(path)) continue;
      const isDefined = getVariableValue(installation, name) !== undefined;
      // An undefined name that does not look like a credential variable may be a real uppercase password.
      if (!isDefined && !isSecretName(name)) continue;
      yield {
        messageId: "bareVariableName",
        data: {},
        severity: "warning",
        path,
        message: {
          en: "This is a variable's name, and OpenClaw will use the name itself as the secret. Write it as ${NAME}.",
          zh: "这里写的是变量名，OpenClaw 会把名字本身当作密钥。请写成 ${NAME} 的形式。",
        },
        fix: { ...suggestReplacement(path, `\${${name}}`)!, isAutoFixable: isDefined },
      };
    }
  },
});
