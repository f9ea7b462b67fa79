import { getChildEntries, isObject, type JsonObject, type JsonPath } from "@/lib/formats/json-path";
import { locateMember } from "@/lib/formats/json5/locate";
import { getRootNode } from "@/lib/formats/json5/outline";
import { parseJson5 } from "@/lib/formats/json5/parse";
import type { ParseError } from "@/lib/formats/position";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { memoizeByInstallation, type Installation } from "@/lib/installation";
import {
  hasInclude,
  INCLUDE_KEY,
  MAX_INCLUDE_BYTES,
  MAX_INCLUDE_DEPTH,
  mergeIncluded,
  resolveIncludePath,
  validateIncludePath,
} from "./includes";

export interface ConfigProblem extends ParseError {
  file: string;
}

export interface LoadedConfig {
  /**
   * The config with includes merged and `${VAR}` references unsubstituted. Empty when `problems` is non-empty, so check
   * `problems` first.
   */
  value: JsonObject;
  /** The config file, followed by every allowed include, even one that is invalid or missing. */
  files: string[];
  /** The errors that prevent OpenClaw from loading the config. */
  problems: ConfigProblem[];
}

// Bounds exponential expansion, as when ten files each include the next file ten times.
const MAX_INCLUDES = 2000;
const MAX_INCLUDED_LENGTH = 8 * MAX_INCLUDE_BYTES;

const MESSAGES = {
  notAnObject: { en: "The config must be an object: { … }.", zh: "配置的最外层必须是对象：{ … }。" },
  notUtf8: {
    en: "The file is not UTF-8, and does not parse when OpenClaw decodes it as such. Save it as UTF-8 in your editor.",
    zh: "文件不是 UTF-8 编码，OpenClaw 按 UTF-8 解码后无法解析。请在编辑器里另存为 UTF-8。",
  },
  notAName: {
    en: "$include takes a file name or a list of file names.",
    zh: "$include 的值必须是文件名，或由文件名组成的列表。",
  },
  siblings: {
    en: "$include has other keys beside it, so what it includes must be an object.",
    zh: "$include 旁边还有其他键，因此引入的内容必须是对象。",
  },
  expansionLimit: {
    en: `The includes expand to more than ${MAX_INCLUDES} files or 16 MiB, which is Panorama's limit.`,
    zh: `$include 展开后超过了 Panorama 的上限（${MAX_INCLUDES} 个文件或 16 MiB）。`,
  },
  cycle: (name: string): LocalizedText => ({
    en: `"${name}" is already being included, so the includes form a cycle.`,
    zh: `“${name}”已经在引入链上，形成了循环引入。`,
  }),
  tooDeep: (name: string): LocalizedText => ({
    en: `"${name}" is more than ${MAX_INCLUDE_DEPTH} includes deep, which is OpenClaw's limit.`,
    zh: `“${name}”的引入层数超过了 OpenClaw 的上限（${MAX_INCLUDE_DEPTH} 层）。`,
  }),
  missing: (name: string): LocalizedText => ({
    en: `There is no file "${name}" to include.`,
    zh: `找不到要引入的文件“${name}”。`,
  }),
  hardLinked: (name: string): LocalizedText => ({
    en: `"${name}" has a hard link, so OpenClaw refuses to include it. Replace it with a copy of itself.`,
    zh: `“${name}”有硬链接，OpenClaw 拒绝引入。请用一份独立的副本替换它。`,
  }),
  tooBig: (name: string): LocalizedText => ({
    en: `"${name}" is over 2 MiB, which is OpenClaw's limit for an include.`,
    zh: `“${name}”超过了 OpenClaw 对引入文件的上限（2 MiB）。`,
  }),
};

export const getConfig = memoizeByInstallation((installation): LoadedConfig => {
  const { configFile, disk } = installation;
  const reader = new ConfigReader(installation);
  const value = disk.read(configFile) ? reader.readFile([configFile]) : {};
  const problems = [...reader.problems.values()];
  if (problems.length === 0 && !isObject(value)) {
    const { start } = getRootNode(disk.read(configFile)!.text!);
    problems.push({ file: configFile, start, end: start + 1, message: MESSAGES.notAnObject });
  }
  return { value: problems.length === 0 ? (value as JsonObject) : {}, files: [...reader.files], problems };
});

/**
 * Reads the config and expands its includes. Each `chain` parameter is the include stack, ending with the current file.
 */
class ConfigReader {
  readonly files: Set<string>;
  readonly problems = new Map<string, ConfigProblem>();
  private includeCount = 0;
  private includedLength = 0;
  private isLimitExceeded = false;

  constructor(private readonly installation: Installation) {
    this.files = new Set([installation.configFile]);
  }

  readFile(chain: string[]): unknown {
    const file = chain.at(-1)!;
    const { text, isLossy, problem: readError } = this.installation.disk.read(file)!;
    if (text === undefined) return this.reportProblem({ file, start: 0, end: 0, message: readError });
    const { value, problem } = parseJson5(text);
    if (problem && isLossy)
      return this.reportProblem({ file, start: problem.start, end: problem.end, message: MESSAGES.notUtf8 });
    if (problem) return this.reportProblem({ ...problem, file });
    // A backslash may be an escape sequence that spells the `$include` key.
    return text.includes(INCLUDE_KEY) || text.includes("\\") ? this.expandIncludes(value, [], chain) : value;
  }

  private expandIncludes(value: unknown, path: JsonPath, chain: string[]): unknown {
    if (typeof value !== "object" || value === null) return value;
    const children = getChildEntries(value).filter(([key]) => key !== INCLUDE_KEY);
    const expanded = children.map(([key, child]) => [key, this.expandIncludes(child, [...path, key], chain)] as const);
    if (!hasInclude(value)) {
      if (expanded.every(([, child], index) => child === children[index]![1])) return value;
      return Array.isArray(value) ? expanded.map(([, child]) => child) : Object.fromEntries(expanded);
    }
    const [names, directivePath] = [value[INCLUDE_KEY], [...path, INCLUDE_KEY]];
    const included = Array.isArray(names)
      ? names.reduce(
          (merged, name, index) => mergeIncluded(merged, this.readInclude(name, [...directivePath, index], chain)),
          {},
        )
      : this.readInclude(names, directivePath, chain);
    if (children.length === 0 || included === undefined) return included;
    if (!isObject(included)) return this.reportProblemAtPath(directivePath, chain, MESSAGES.siblings);
    return mergeIncluded(included, Object.fromEntries(expanded));
  }

  private readInclude(name: unknown, path: JsonPath, chain: string[]): unknown {
    if (this.isLimitExceeded) return undefined;
    const rejectInclude = (message: LocalizedText) => this.reportProblemAtPath(path, chain, message);
    this.isLimitExceeded = ++this.includeCount > MAX_INCLUDES || this.includedLength > MAX_INCLUDED_LENGTH;
    if (this.isLimitExceeded) return rejectInclude(MESSAGES.expansionLimit);
    if (typeof name !== "string") return rejectInclude(MESSAGES.notAName);
    const file = resolveIncludePath(chain.at(-1)!, name);
    const pathError = validateIncludePath(this.installation, name, file);
    if (pathError) return rejectInclude(pathError);
    if (chain.includes(file)) return rejectInclude(MESSAGES.cycle(name));
    if (chain.length > MAX_INCLUDE_DEPTH) return rejectInclude(MESSAGES.tooDeep(name));

    const { disk } = this.installation;
    const { kind = "file", size = 0, links = 1 } = disk.stat(file) ?? {};
    if (kind !== "file") return rejectInclude(MESSAGES.missing(name));
    this.files.add(file);
    if (links > 1) return rejectInclude(MESSAGES.hardLinked(name));
    if (size > MAX_INCLUDE_BYTES) return rejectInclude(MESSAGES.tooBig(name));
    if (!disk.read(file)) return rejectInclude(MESSAGES.missing(name));
    this.includedLength += size;
    return this.readFile([...chain, file]);
  }

  private reportProblemAtPath(path: JsonPath, chain: string[], message: LocalizedText): undefined {
    const file = chain.at(-1)!;
    return this.reportProblem({
      file,
      ...locateMember(this.installation.disk.read(file)!.text!, path)!.value,
      message,
    });
  }

  private reportProblem(problem: ConfigProblem): undefined {
    this.problems.set(`${problem.start} ${problem.file}`, problem);
  }
}
