import type { LocalizedText } from "@/lib/i18n/localized-text";
import { getStateRelativePath } from "@/lib/installation/paths";
import { describeAccessDenied, getFileAccess } from "../installation/file-access";
import { getUnmaskedContext } from "../request/context";
import { getPageContext } from "./context";

export async function loadFileAccess(file: string): Promise<{ isWritable: boolean; denial?: LocalizedText }> {
  const { saved, drafted } = await getUnmaskedContext();
  // A file that is accessible only under the drafted config may be shown only if it does not exist on disk.
  const access = getFileAccess(file.includes("\0") || saved.disk.stat(file) ? saved : drafted, file);
  const denial = access === "none" ? describeAccessDenied(getStateRelativePath(drafted, file)) : undefined;
  return { isWritable: access === "write", denial };
}

/** Returns a predicate for the paths that a page may read. */
export async function loadReadableFilter(): Promise<(path: string) => boolean> {
  const { installation } = await getPageContext();
  return (path) => getFileAccess(installation, path) !== "none";
}
