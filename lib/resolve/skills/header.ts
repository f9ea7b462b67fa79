import JSON5 from "json5";
import { LRUCache } from "lru-cache";
import { findFrontMatterBlock, readFrontMatter } from "@/lib/formats/front-matter";
import { getObjectAtPath, getStringAtPath, getValueAtPath, isObject, type JsonPath } from "@/lib/formats/json-path";
import type { ParseError } from "@/lib/formats/position";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { getReleaseFacts } from "@/lib/openclaw/facts";

/** The parsed front matter of a SKILL.md. */
export interface SkillHeader {
  /** Empty when unset, in which case OpenClaw uses the directory name. */
  name: string;
  description: string;
  /** Whether `disable-model-invocation` is set, so that only a user can invoke the skill. */
  hidden: boolean;
  userInvocable: boolean;
  /** The key under `metadata` that contains `requires`, `always`, `primaryEnv`, `skillKey` and `emoji`. */
  manifestKey: string;
  requires: Record<"bins" | "anyBins" | "env" | "config" | "os", string[]>;
  /** Whether the skill is offered even when its required programs, variables and settings are missing. */
  always: boolean;
  /** The environment variable that the skill's `apiKey` setting supplies. */
  primaryEnv?: string;
  skillKey?: string;
  emoji?: string;
  /** Whether `metadata` exists but does not parse. OpenClaw then loads the skill without requirements. */
  metadataIgnored: boolean;
  /**
   * Whether the front matter is malformed, so that a form edit could corrupt it. False when there is no front matter,
   * which a form can add.
   */
  isMalformed: boolean;
  /** The error that makes OpenClaw skip the skill. */
  problem?: ParseError;
}

// Shared across installations, because YAML parsing is slow and an edit changes only one of possibly hundreds of
// skills.
const headerCache = new LRUCache<string, SkillHeader>({ maxSize: 2_000_000, sizeCalculation: (_, key) => key.length });

export function getSkillHeader(text: string, version: string): SkillHeader {
  const headerText = text.slice(0, findFrontMatterBlock(text)?.closing?.end);
  const key = `${version}:${headerText}`;
  const header = headerCache.get(key) ?? parseHeader(headerText, version);
  headerCache.set(key, header);
  return header;
}

function parseHeader(text: string, version: string): SkillHeader {
  const { frontMatter, manifestKeys } = getReleaseFacts(version).skills;
  const { fields, values, problem } = readFrontMatter(text, frontMatter);
  const metadata = parseMetadata(fields.get("metadata") ?? "{}");
  const manifestKey = manifestKeys.find((key) => isObject(getValueAtPath(metadata, [key]))) ?? manifestKeys[0]!;
  const manifest = getObjectAtPath(metadata, [manifestKey]);
  // The strict parser uses the YAML value of `description` without conversion, so a number or a list is invalid.
  const description =
    (frontMatter === "strict" && values ? getStringAtPath(values, ["description"]) : fields.get("description")) ?? "";
  const readList = (...path: JsonPath) => parseStringList(getValueAtPath(manifest, path));
  return {
    name: fields.get("name")?.trim() ?? "",
    description,
    hidden: /^(true|1|yes|on)$/i.test(fields.get("disable-model-invocation") ?? ""),
    userInvocable: !/^(false|0|no|off)$/i.test(fields.get("user-invocable") ?? ""),
    manifestKey,
    requires: {
      bins: readList("requires", "bins"),
      anyBins: readList("requires", "anyBins"),
      env: readList("requires", "env"),
      config: readList("requires", "config"),
      os: readList("os"),
    },
    always: manifest.always === true,
    primaryEnv: getStringAtPath(manifest, ["primaryEnv"]),
    skillKey: getStringAtPath(manifest, ["skillKey"]),
    emoji: getStringAtPath(manifest, ["emoji"]),
    metadataIgnored: metadata === undefined,
    isMalformed:
      problem !== undefined && (problem.replacement !== undefined || findFrontMatterBlock(text) !== undefined),
    problem: problem ?? (description.trim() ? undefined : createMissingDescriptionError(text)),
  };
}

function parseMetadata(text: string): unknown {
  try {
    return JSON5.parse(text);
  } catch {
    return undefined;
  }
}

/** Accepts an array or a comma-separated string. */
function parseStringList(value: unknown): string[] {
  const items: unknown[] = typeof value === "string" ? value.split(",") : Array.isArray(value) ? value : [];
  return items.flatMap((item) => (typeof item === "object" ? [] : String(item).trim() || []));
}

function createMissingDescriptionError(text: string): ParseError {
  const malformedKey = /^[ \t]*description[ \t]*[:：][ \t]*(?=\S)/im.exec(text);
  if (!malformedKey) return { start: 0, end: 3, message: MISSING_DESCRIPTION_MESSAGE };
  const keyText = malformedKey[0].trimEnd();
  const span = { start: malformedKey.index, end: malformedKey.index + malformedKey[0].length };
  if (keyText === "description:") return { ...span, message: NON_STRING_DESCRIPTION_MESSAGE };
  return {
    ...span,
    message: {
      en: `"${keyText}" is not read as the description. Write "description: " in lower case, unindented, with a plain colon.`,
      zh: `“${keyText}”不会被识别为描述。请顶格写成小写的“description: ”，并使用半角冒号。`,
    },
    replacement: "description: ",
  };
}

const MISSING_DESCRIPTION_MESSAGE: LocalizedText = {
  en: "The front matter has no description, and OpenClaw skips a skill without one.",
  zh: "文件头里没有 description；缺少描述的技能会被 OpenClaw 跳过。",
};
const NON_STRING_DESCRIPTION_MESSAGE: LocalizedText = {
  en: "The description is empty, or YAML does not read it as text. Write a sentence, in quotes.",
  zh: "description 为空，或者 YAML 没有把它当作文本。请写一句话，并加上引号。",
};
