import { applySplices } from "@/lib/formats/position";
import { memoizeByInstallation, type FileContent, type Installation } from "@/lib/installation";
import { inspectPromptContext, SESSION_KINDS } from "@/lib/resolve/context";
import { findSecretsInFile } from "./index";

const getRedactedContent = memoizeByInstallation((installation, file: string): FileContent | undefined => {
  const content = installation.disk.read(file);
  if (content?.text === undefined || !/\.md$/i.test(file)) return content;
  const { text } = content;
  const redactions = findSecretsInFile(installation, file).map(({ span }) => ({
    ...span,
    text: text.slice(span.start, span.end).replace(/[^\r\n]/g, "•"),
  }));
  return { ...content, text: applySplices(text, redactions) };
});

const redactMarkdownSecrets = memoizeByInstallation((installation): Installation => ({
  ...installation,
  disk: { ...installation.disk, read: (file) => getRedactedContent(installation, file) },
}));

/**
 * Returns the result of `inspectPromptContext` with each character of a secret replaced by "•". Files are redacted
 * before truncation, because a truncated secret would not be detected.
 */
export function inspectMaskedContext(
  installation: Installation,
  agentId: string,
): ReturnType<typeof inspectPromptContext> {
  const context = inspectPromptContext(installation, agentId);
  const redactedContext = inspectPromptContext(redactMarkdownSecrets(installation), agentId);
  for (const kind of SESSION_KINDS) {
    for (const entry of context[kind]) {
      entry.text = redactedContext[kind].find(({ file }) => file === entry.file)?.text ?? "";
    }
  }
  return context;
}
