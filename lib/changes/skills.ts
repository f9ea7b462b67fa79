import { basename, join, relative } from "pathe";
import { createSetChange, createUnsetChange, type Change } from "@/lib/formats/change";
import { setFrontMatterValue } from "@/lib/formats/front-matter-edit";
import { getArrayAtPath, getValueAtPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { UserError } from "@/lib/i18n/user-error";
import { getLosslessText, type Installation } from "@/lib/installation";
import { isInsideDirectory } from "@/lib/installation/paths";
import { getAgent } from "@/lib/resolve/agents";
import { getConfig } from "@/lib/resolve/config";
import type { Skill } from "@/lib/resolve/skills";
import { getSkillHeader, type SkillHeader } from "@/lib/resolve/skills/header";
import { listSkillFiles } from "@/lib/resolve/skills/risk-scan";
import { SKILL_FILE_NAME } from "@/lib/resolve/skills/scan";
import { splitAtCommas } from "@/lib/util/split-list";

export const SKILL_REQUIREMENT_FIELDS = ["bins", "anyBins", "env", "config", "os"] as const;

/** The form values of a skill's front matter. Lists are comma-separated strings. */
export type SkillForm = Record<
  "name" | "description" | "primaryEnv" | (typeof SKILL_REQUIREMENT_FIELDS)[number],
  string
> &
  Record<"hidden" | "userInvocable" | "always", boolean>;

export function createSkillForm({
  name,
  description,
  hidden,
  userInvocable,
  always,
  primaryEnv = "",
  requires,
}: SkillHeader): SkillForm {
  const lists = Object.fromEntries(SKILL_REQUIREMENT_FIELDS.map((field) => [field, requires[field].join(", ")]));
  return { name, description: description.trim(), hidden, userInvocable, always, primaryEnv, ...lists } as SkillForm;
}

/** Returns `text` with only the changed `fields` rewritten. A field that is set to its default is removed. */
export function updateSkillFields({ version }: Installation, text: string, fields: Partial<SkillForm>): string {
  const header = getSkillHeader(text, version);
  const current = createSkillForm(header);
  const manifestPath = ["metadata", header.manifestKey] as const;
  const parseList = (value: string) => {
    const items = splitAtCommas(value);
    return items.length > 0 ? items : undefined;
  };
  const form = { ...current, ...fields };
  const editsByField: Record<keyof SkillForm, [readonly [string, ...string[]], unknown]> = {
    // `name` and `description` are written even when empty, so that clearing and retyping one keeps its line position.
    name: [["name"], form.name.trim()],
    description: [["description"], form.description.trim()],
    hidden: [["disable-model-invocation"], form.hidden || undefined],
    userInvocable: [["user-invocable"], form.userInvocable ? undefined : false],
    always: [[...manifestPath, "always"], form.always || undefined],
    primaryEnv: [[...manifestPath, "primaryEnv"], form.primaryEnv.trim() || undefined],
    os: [[...manifestPath, "os"], parseList(form.os)],
    bins: [[...manifestPath, "requires", "bins"], parseList(form.bins)],
    anyBins: [[...manifestPath, "requires", "anyBins"], parseList(form.anyBins)],
    env: [[...manifestPath, "requires", "env"], parseList(form.env)],
    config: [[...manifestPath, "requires", "config"], parseList(form.config)],
  };
  return (Object.keys(editsByField) as (keyof SkillForm)[])
    .filter((field) => form[field] !== current[field])
    .reduce((edited, field) => setFrontMatterValue(edited, ...editsByField[field]), text);
}

/**
 * Returns the SKILL.md path for a new skill: in the workspace of `agentId`, or in the global skills directory when
 * `agentId` is undefined.
 */
export function getNewSkillFile(installation: Installation, agentId: string | undefined, directory: string): string {
  const parent = agentId === undefined ? installation.stateDir : getAgent(installation, agentId).workspace;
  return join(parent, "skills", directory, SKILL_FILE_NAME);
}

export function buildCreateSkillChanges(
  installation: Installation,
  file: string,
  name: string,
  description: string,
  body: string,
): Change[] {
  if (!/^[a-z0-9]+(-[a-z0-9]+)*$/.test(name) || name.length > 64) throw new UserError(INVALID_NAME_MESSAGE, "name");
  if (!description.trim()) throw new UserError(MISSING_DESCRIPTION_MESSAGE, "description");
  assertDirectoryUnused(installation, file);
  return [{ kind: "text", file, before: null, after: updateSkillFields(installation, body, { name, description }) }];
}

/** Copies the skill's text files, except dotfiles, so that the copy whose SKILL.md is `target` shadows the original. */
export function buildCopySkillChanges(installation: Installation, { dir }: Skill, target: string): Change[] {
  const { disk } = installation;
  assertDirectoryUnused(installation, target);
  return listSkillFiles(disk, dir).files.flatMap((source): Change[] => {
    const text = getLosslessText(disk.read(source));
    if (text === undefined || /(^|\/)\./.test(relative(dir, source))) return [];
    const file = join(target, "..", relative(dir, source));
    const modeChanges: Change[] = disk.stat(source)!.mode & 0o100 ? [{ kind: "mode", file, mode: 0o700 }] : [];
    return [{ kind: "text", file, before: null, after: text }, ...modeChanges];
  });
}

/** Creates an empty file at the relative path `name` in the skill's directory. */
export function buildAddSkillFileChanges({ disk }: Installation, { dir }: Skill, name: string): Change[] {
  const file = join(dir, name.trim());
  if (isInsideDirectory(dir, file) && !file.endsWith("/") && !disk.stat(file))
    return [{ kind: "text", file, before: null, after: "" }];
  throw new UserError(
    {
      en: "Give a new name inside the skill's folder, such as scripts/run.sh.",
      zh: "请填写技能文件夹内一个尚不存在的文件名，例如 scripts/run.sh。",
    },
    "name",
  );
}

function assertDirectoryUnused({ disk }: Installation, file: string): void {
  const dir = join(file, "..");
  if (disk.list(dir).length === 0) return;
  throw new UserError(
    {
      en: `There is already a folder named ${basename(dir)} there.`,
      zh: `那里已经有名为 ${basename(dir)} 的文件夹。`,
    },
    "name",
  );
}

export function isSkillEnabled(installation: Installation, { key }: Skill): boolean {
  return getValueAtPath(getConfig(installation).value, ["skills", "entries", key, "enabled"]) !== false;
}

/** Skills are enabled by default, so enabling a skill removes its `enabled` setting. */
export function buildToggleSkillChanges({ key }: Skill, isEnabled: boolean): Change[] {
  const path = ["skills", "entries", key, "enabled"];
  return [isEnabled ? createUnsetChange(path) : createSetChange(path, false)];
}

/** Appends the skill to the allowlist that excludes it. */
export function buildAllowSkillChanges(installation: Installation, { name, exclusionReason }: Skill): Change[] {
  if (exclusionReason?.kind !== "not-allowlisted") return [];
  return [
    createSetChange(
      [...exclusionReason.path, getArrayAtPath(getConfig(installation).value, exclusionReason.path).length],
      name,
    ),
  ];
}

const INVALID_NAME_MESSAGE: LocalizedText = {
  en: "Name it with lower-case letters, digits and hyphens, such as plant-care.",
  zh: "名称请使用小写字母、数字和连字符，例如 plant-care。",
};
const MISSING_DESCRIPTION_MESSAGE: LocalizedText = {
  en: "Write a description: it is all that the model has to decide whether to read the skill.",
  zh: "请填写描述：模型只凭它来决定要不要读这个技能。",
};
