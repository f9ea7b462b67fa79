import { scanDotenv } from "@/lib/formats/dotenv";
import { getEnvFile } from "@/lib/installation/paths";
import { findVariableReferences } from "@/lib/resolve/variables";
import { isSecretName } from "@/lib/secrets";
import type { Rule } from "../../rule";

/** Only the name identifies an ignored line, because the rest of it may be a secret. */
const VARIABLE_NAME = /\b[A-Z][A-Z0-9_]{0,80}(?= ?[=＝：])/;

export const envLineLost: Rule = {
  id: "env-line-lost",
  title: { en: "A line of .env that does not count", zh: ".env 里不生效的行" },
  description: {
    en: "A line is malformed, is overridden further down, refers to another variable, or has its secret cut short by a #. OpenClaw says nothing of it.",
    zh: "某一行格式不对、被后面的同名变量覆盖、引用了别的变量，或者密钥被 # 截断。OpenClaw 对此不会有任何提示。",
  },
  *check(installation) {
    const file = getEnvFile(installation);
    const { text = "", problem } = installation.disk.read(file) ?? {};
    if (problem) yield { messageId: "unreadable", data: {}, severity: "warning", file, message: problem };
    const { entries, ignored } = scanDotenv(text);
    for (const { span, cause } of ignored) {
      const message = { en: `OpenClaw skips this line. ${cause.en}`, zh: `OpenClaw 会跳过这一行。${cause.zh}` };
      yield {
        messageId: "ignoredLine",
        data: { name: VARIABLE_NAME.exec(text.slice(span.start, span.end))?.[0] },
        severity: "warning",
        file,
        span,
        message,
      };
    }
    const lastEntryByName = new Map(entries.map((entry) => [entry.name, entry]));
    for (const { name, value, nameSpan, valueSpan } of entries) {
      const effectiveEntry = lastEntryByName.get(name)!;
      if (effectiveEntry.value !== value) {
        const message = {
          en: `${name} is set again on line ${effectiveEntry.line}, and that value is the one used.`,
          zh: `第 ${effectiveEntry.line} 行又设置了一次 ${name}，生效的是那一行。`,
        };
        yield { messageId: "overridden", data: { name }, severity: "warning", file, span: nameSpan, message };
      } else if (findVariableReferences(value).length > 0) {
        const message = {
          en: `Variables are not replaced inside .env, so ${name} holds the \${…} as plain text. Write the value out.`,
          zh: `.env 里的变量引用不会被替换，${name} 里的 \${…} 只是普通文字。请直接写出完整的值。`,
        };
        yield { messageId: "unexpandedReference", data: { name }, severity: "warning", file, span: nameSpan, message };
      } else if (isSecretName(name) && /^[^"'`\s]#\S/.test(text.slice(valueSpan.end - 1, valueSpan.end + 2))) {
        const message = {
          en: `The value of ${name} ends at the #, which starts a comment. Put the whole value in quotes.`,
          zh: `${name} 的值到 # 就结束了，后面的部分被当成了注释。请给整个值加上引号。`,
        };
        yield { messageId: "truncatedByComment", data: { name }, severity: "warning", file, span: nameSpan, message };
      }
    }
  },
};
