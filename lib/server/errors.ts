import { createVerbatimText, type LocalizedText } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";

const PERMISSION_DENIED = { en: "permission denied", zh: "没有权限" };
const DISK_FULL = { en: "the disk is full", zh: "磁盘已满" };

const CAUSES: Readonly<Record<string, LocalizedText>> = {
  EACCES: PERMISSION_DENIED,
  EPERM: PERMISSION_DENIED,
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  EROFS: { en: "the file system is read-only", zh: "文件系统是只读的" },
  ENOENT: { en: "the file or its folder is gone", zh: "文件或所在目录已不存在" },
  ENOTDIR: { en: "part of the path is not a folder", zh: "路径中有一段不是目录" },
  EBUSY: { en: "the file is in use, or is a mount point", zh: "文件正被占用，或是一个挂载点" },
  ELOOP: { en: "its symlinks form a loop", zh: "符号链接形成了循环" },
};

export function getErrorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** True for a `UserError` or a system call error. Any other error is a bug and must keep its stack trace. */
export function isExpectedError(error: unknown): boolean {
  return error instanceof UserError || (error instanceof Error && "syscall" in error);
}

export function describeError(error: unknown): LocalizedText {
  if (error instanceof UserError) return error.localizedMessage;
  const { code = "", path, message } = error as NodeJS.ErrnoException;
  const cause = CAUSES[code];
  if (!cause) return createVerbatimText(message);
  return { en: `Cannot use ${path ?? "a file"}: ${cause.en}.`, zh: `无法使用 ${path ?? "文件"}：${cause.zh}。` };
}
