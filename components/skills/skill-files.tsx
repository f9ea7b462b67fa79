import { relative } from "pathe";
import { FileEditor } from "@/components/editor/file-editor";
import { Card } from "@/components/ui/card";
import { Tabs } from "@/components/ui/tabs";
import { listSkillFiles } from "@/lib/resolve/skills/risk-scan";
import type { FormAction } from "@/lib/view-models/actions/result";
import type { SkillFileValues } from "@/lib/view-models/actions/skills";
import { getSkillHref } from "@/lib/view-models/skill-links";
import { AddSkillFileDialog } from "./create-actions";
import { SKILL_DETAIL_MESSAGES } from "./messages";
import type { SkillProps } from "./skill-status";

interface SkillFilesProps extends SkillProps {
  /** File path relative to the skill directory. Like `line`, it comes from the URL search params. */
  requestedFile?: string;
  line?: number;
  canRead(file: string): boolean;
  addFile: FormAction<SkillFileValues, string>;
}

export function SkillFiles({ view, agentId, skill, requestedFile, line, canRead, addFile }: SkillFilesProps) {
  const { installation, t } = view;
  const otherFiles = listSkillFiles(installation.disk, skill.dir).files.filter(
    (file) => file !== skill.file && canRead(file),
  );
  const getRelativePath = (file: string) => relative(skill.dir, file);
  const selectedFile = otherFiles.find((file) => getRelativePath(file) === requestedFile) ?? skill.file;
  const tabs = [skill.file, ...otherFiles].map((file) => ({
    href: getSkillHref(installation, agentId, skill, { file: getRelativePath(file) }),
    label: getRelativePath(file),
    current: file === selectedFile,
  }));
  return (
    <Card className="grid gap-3">
      <div className="flex min-w-0 items-center justify-between gap-3">
        <Tabs label={t(SKILL_DETAIL_MESSAGES.files)} tabs={tabs} />
        {skill.root.writable && <AddSkillFileDialog action={addFile} />}
      </div>
      <FileEditor view={view} file={selectedFile} line={line} readOnly={!skill.root.writable} className="h-[55dvh]" />
    </Card>
  );
}
