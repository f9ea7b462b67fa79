import { join } from "pathe";
import { getEnvFile } from "@/lib/installation/paths";
import { CONTEXT_FILES } from "@/lib/openclaw/context";
import { getAgents } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import { getCronJobsFile } from "@/lib/resolve/cron/jobs";
import { getSkills } from "@/lib/resolve/skills";
import { NOT_UTF8 } from "@/lib/resolve/write-restrictions";
import type { Rule } from "../../rule";

const REPLACEMENT_CHARACTER = "\uFFFD";

export const fileEncoding: Rule = {
  id: "file-encoding",
  title: { en: "A file is not UTF-8", zh: "文件不是 UTF-8 编码" },
  description: {
    en: "OpenClaw decodes every file as UTF-8, so text in another encoding, such as GBK, is garbled. Panorama does not rewrite such a file.",
    zh: "OpenClaw 一律按 UTF-8 解码，GBK 等其他编码的文字会变成乱码。Panorama 不会改写这样的文件。",
  },
  *check(installation) {
    const agentFiles = getAgents(installation).flatMap(({ id, workspace }) => [
      ...[...CONTEXT_FILES, "BOOT.md"].map((name) => join(workspace, name)),
      ...getSkills(installation, id).map(({ file }) => file),
    ]);
    const stateFiles = [...getConfig(installation).files, getEnvFile(installation), getCronJobsFile(installation)];
    for (const file of new Set([...stateFiles, ...agentFiles])) {
      const content = installation.disk.read(file);
      if (!content?.isLossy) continue;
      const start = content.text.indexOf(REPLACEMENT_CHARACTER);
      yield {
        messageId: "notUtf8",
        data: {},
        severity: "warning",
        file,
        span: { start, end: start + 1 },
        message: {
          en: `${NOT_UTF8.en} Until then, OpenClaw reads its non-ASCII text garbled.`,
          zh: `${NOT_UTF8.zh}在此之前，OpenClaw 读到的非 ASCII 文字都是乱码。`,
        },
      };
    }
  },
};
