import { join } from "pathe";
import { getObjectAtPath, getStringAtPath, getValueAtPath } from "@/lib/formats/json-path";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import { SETTINGS_ENABLED_BY_DEFAULT } from "@/lib/openclaw/skills";
import { getEffectiveConfig, getVariableValue } from "@/lib/resolve/variables";
import type { SkillHeader } from "./header";

/** A requirement of a skill. It is met when at least one of `names` is satisfied. */
export interface SkillRequirement {
  kind: "os" | "program" | "variable" | "config";
  names: string[];
  met: boolean;
}

/** Evaluates the requirements against Panorama's PATH and environment, which may differ from the gateway's. */
export function evaluateSkillRequirements(
  installation: Installation,
  { requires, always, primaryEnv }: SkillHeader,
  key: string,
): SkillRequirement[] {
  const config = getEffectiveConfig(installation);
  const entry = getObjectAtPath(config, ["skills", "entries", key]);
  const predicates: Record<SkillRequirement["kind"], (name: string) => boolean> = {
    os: (name) => name === installation.platform,
    program: (name) => isExecutableOnPath(installation, name),
    variable: (name) =>
      isSet(getVariableValue(installation, name)) ||
      isSet(getStringAtPath(entry, ["env", name])) ||
      (name === primaryEnv && isSet(entry.apiKey)),
    config: (path) =>
      isSet(getValueAtPath(config, path.split(".").filter(Boolean)) ?? SETTINGS_ENABLED_BY_DEFAULT.includes(path)),
  };
  const requireAny = (kind: SkillRequirement["kind"], names: string[]): SkillRequirement[] =>
    names.length === 0 ? [] : [{ kind, names, met: names.some(predicates[kind]) }];
  const requireAll = (kind: SkillRequirement["kind"], names: string[]) =>
    names.flatMap((name) => requireAny(kind, [name]));

  if (always) return requireAny("os", requires.os);
  return [
    ...requireAny("os", requires.os),
    ...requireAll("program", requires.bins),
    ...requireAny("program", requires.anyBins),
    ...requireAll("variable", requires.env),
    ...requireAll("config", requires.config),
  ];
}

const isSet = (value: unknown) => Boolean(typeof value === "string" ? value.trim() : value);

const isExecutableOnPath = memoizeByInstallation(({ disk, env, platform }, name: string): boolean => {
  const isWindows = platform === "win32";
  const extensions = isWindows ? ["", ...(env.PATHEXT ?? ".EXE;.CMD;.BAT;.COM").split(";")] : [""];
  const directories = (env.PATH ?? env.Path ?? "").split(isWindows ? ";" : ":").filter(Boolean);
  return directories.some((directory) =>
    extensions.some((extension) => {
      const entry = disk.stat(join(directory, name + extension));
      return entry !== undefined && (isWindows || (entry.mode & 0o111) !== 0);
    }),
  );
});

export function describeSkillRequirement({ kind, names }: SkillRequirement): LocalizedText {
  const [en, zh] = [names.join(" or "), names.join(" 或 ")];
  switch (kind) {
    case "os":
      return { en: `Runs only on ${en}.`, zh: `只能在 ${zh} 上运行。` };
    case "program":
      return { en: `Needs the program ${en} on PATH.`, zh: `需要 PATH 中有 ${zh} 程序。` };
    case "variable":
      return { en: `Needs the variable ${en}.`, zh: `需要环境变量 ${zh}。` };
    case "config":
      return { en: `Needs the setting ${en}.`, zh: `需要开启设置项 ${zh}。` };
  }
}
