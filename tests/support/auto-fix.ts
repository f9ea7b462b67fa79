import { collectAutoFixes } from "@/lib/checks/fix";
import { applyChanges } from "@/lib/draft/apply";
import { tokenizeJson5 } from "@/lib/formats/json5/tokens";
import type { Installation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";

/**
 * Applies the fixes that `check --fix` would apply, and returns the resulting installation, config value and config
 * text.
 */
export function applyAutoFixes(installation: Installation) {
  const { changes, applied } = collectAutoFixes(installation);
  const after = applyChanges(installation, changes).installation;
  return { after, applied, config: getConfig(after).value as any, text: after.disk.read(after.configFile)?.text ?? "" };
}

/** Returns the comments in `text`, sorted and with whitespace collapsed, because a moved comment is re-indented. */
export function listComments(text: string): string[] {
  const comments = [...tokenizeJson5(text)].filter(({ kind }) => kind === "comment");
  return comments.map((comment) => comment.text.replace(/\s+/g, " ").trim()).sort();
}
