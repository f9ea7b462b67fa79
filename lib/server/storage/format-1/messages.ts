// The English messages of version 0.1.0 for findings without a path. Dismissals from that version are hashes of these
// texts, so they must never be reworded or shared with a rule. Any run of digits and commas is equivalent to "0".
import { basename, dirname } from "pathe";
import { parseDocument } from "yaml";
import { formatCodePoint } from "@/lib/i18n/format";

export interface MessageInput {
  messageId: string;
  /** `data.name`, or "" when the finding has none. */
  name: string;
  /** The alternatives of a skill's unmet requirement, joined with " or ". */
  missing: string;
  file: string;
  displayPath: string;
  version: string;
  fileText: string;
  /** The line of `fileText` in which the finding starts. */
  lineText: string;
  /** The text from the start of the finding to the end of its line. */
  sourceText: string;
}

const addPrefix = (prefix: string, causes: string[]) => causes.map((cause) => `${prefix} ${cause}`);
const truncateName = (name: string) => (name.length > 80 ? `${name.slice(0, 80)}…` : name);

const listReadErrors = (file: string) => [
  "The file is over the limit of 8 MiB.",
  "The file is not UTF-8, so it is left untouched. Save it as UTF-8 in your editor.",
  "This is not an ordinary file.",
  "Files under credentials/ are never read.",
  `Cannot use ${file}: permission denied.`,
];

const SKIP_CAUSES: Record<string, string> = {
  overBudget: "The files before it use up the total limit. Shorten them, or raise the limit.",
  outside: "It is a link to a file outside the workspace. Copy the file in.",
  symlink: "This version follows no symbolic link here. Replace it with a copy.",
  hardLink: "OpenClaw refuses a hard-linked file. Replace it with a copy.",
  notFile: "It is not an ordinary file.",
  tooBig: "It is over 0 MiB, so none of it is read. Split it.",
  unreadable: "It cannot be read as UTF-8, so the model gets garbled text or none. Save it as UTF-8.",
};

const RISKS: Record<string, string> = {
  "runs-download": "Runs something downloaded, which can be anything and can change at any time.",
  "decoded-blob": "Holds or runs encoded text, which hides what it does.",
  "reads-credentials": "Reaches for keys, passwords or other credentials.",
  "rewrites-identity": "Changes SOUL.md or another file that steers every later session.",
  "overrides-instructions": "Tells the model to drop its instructions, or to keep something from you.",
  "back-door": "Opens lasting or remote access to this machine, or lifts one of its protections.",
  invisible: "Holds invisible characters: the model reads text here that you cannot see.",
};

const SKILL_SOURCES = ["workspace", "project", "personal", "global", "workshop", "maintenance", "bundled", "extra"];

function describeIgnoredEnvLine(line: string): string {
  const sign = /[=＝：]/.exec(line)?.[0];
  if (line.startsWith("//")) return 'A comment starts with "#", not "//".';
  if (!sign) return 'This line has no "=". Write NAME=value.';
  if (sign !== "=") return `"${sign}" is a full-width character. Use a plain "=".`;
  if (/^(set\s|setx\s|\$env:)/i.test(line)) return "This is a Windows command. Write just NAME=value.";
  return 'A name may hold only the letters A to Z, digits, "_", "." and "-", with no spaces or invisible characters.';
}

function listFrontMatterErrors({ fileText, lineText }: MessageInput): string[] {
  const [, key = "", colon = ""] = /^([^:：]*)(.?)/.exec(lineText)!;
  const [, block = ""] = fileText.replaceAll("\r\n", "\n").split(/^\uFEFF?---[ \t]*$\n?/m, 2);
  const { errors } = parseDocument(block.trimEnd(), { prettyErrors: false, logLevel: "error", uniqueKeys: false });
  const details = [
    "A key is written twice",
    "Expected lines of key: value",
    `Unresolved alias (the anchor must be set before the alias): ${/\*(\S+)/.exec(lineText)?.[1]}`,
    ...errors.map(({ message }) => message),
  ];
  return [
    ...details.map((detail) => `The front matter is not valid YAML (${detail}).`),
    `"${key}" is followed by a full-width colon. Use ":" and a space.`,
    `The colon after "${key}" needs a space after it.`,
    `"${key}${colon}" is not read as the description. Write "description: " in lower case, unindented, with a plain colon.`,
    "The front matter lacks its opening --- on the first line.",
    "Blank lines or spaces come before the opening ---, which must start the file.",
    "The opening line must be exactly three plain hyphens: ---.",
    "The front matter lacks its closing --- line.",
    "A byte-order mark (BOM) hides the opening --- from this version. Save the file as UTF-8 without one.",
    "This value holds characters that mean something in YAML, such as a colon. Put it in quotes.",
    "The front matter has no description, and OpenClaw skips a skill without one.",
    "The description is empty, or YAML does not read it as text. Write a sentence, in quotes.",
  ];
}

const listSkillLoadErrors = (input: MessageInput) => [
  ...(input.messageId === "front-matter" ? listFrontMatterErrors(input) : listReadErrors(input.file)),
  `The file is named ${basename(input.file)}. OpenClaw looks for SKILL.md, spelt exactly so.`,
  "The skill is 0 folders deep, and this version searches only 0 deep. Move its folder up.",
  "SKILL.md is over 0 bytes (skills.limits.maxSkillFileBytes). Move details to other files.",
  "OpenClaw loads at most 0 skills from the first 0 folders of one root (skills.limits).",
  "It is a symbolic link that leads out of its folder, which OpenClaw does not follow. Copy it, or add its real location to skills.load.extraDirs.",
];

const PUNCTUATION_NAMES = {
  ",": "comma",
  ":": "colon",
  "{": "bracket",
  "}": "bracket",
  "[": "bracket",
  "]": "bracket",
};

/** A message quoted at most one character of the file, so each character near the error is a candidate. */
const listSyntaxErrors = ({ sourceText }: MessageInput) => [
  "There is no value here at all. An empty config is written as {}.",
  "Objects and lists are nested more than 0 levels deep, which is the limit.",
  'A comment starts with "//", not "#".',
  "This is a Markdown code fence, probably copied from a chat. Delete the fence lines at the start and the end.",
  "This backslash starts an invalid escape. In a Windows path, double every backslash or use /.",
  "The string that starts here has no closing quote on its line.",
  'This comment is never closed with "*/".',
  "This is not a number, true, false or null, so it needs quotes.",
  "A comma is missing after this value.",
  "A colon is missing after this key.",
  "This comma is one too many.",
  'This "]" does not match the "{" that is still open.',
  'This "}" does not match the "[" that is still open.',
  'Use a comma "," here, not ";".',
  'Use a colon ":" here, not "=".',
  'OpenClaw finds no jobs here: the file must be an object such as { "version": 1, "jobs": [] }.',
  ...["{", "["].map(
    (opener) =>
      `The file ends before this "${opener}" is closed. A closing bracket is missing, or the file was cut short.`,
  ),
  ...[...new Set(sourceText.slice(0, 80))].flatMap((character) => {
    const printed = /\s/.test(character) ? formatCodePoint(character) : character;
    return [
      ...Object.entries(PUNCTUATION_NAMES).map(
        ([plain, name]) => `"${character}" is a full-width character. Use the plain ${name} "${plain}" instead.`,
      ),
      `${character} is a curly or full-width quote. Use a straight quote (") instead.`,
      `There is an invisible character here (${formatCodePoint(character)}). Delete it, and make sure the file is saved as UTF-8.`,
      `This key needs quotes because of the "${character}" in it.`,
      `A value is missing before this "${character}".`,
      `"${printed}" comes after the end of the document. There may be one closing bracket too many.`,
      `"${printed}" is not allowed here.`,
    ];
  }),
];

const TOOLS_FILE_ADVICE = ["", " Together they would pass the limit of 0 characters, so shorten them first."];

/**
 * For each rule, returns the messages that a finding may have had. There are several where the message had a detail
 * that is not part of the finding's identity.
 */
export const MESSAGES_BY_RULE: Record<string, (input: MessageInput) => string | string[] | undefined> = {
  "boot-never-runs": () =>
    addPrefix("BOOT.md will not run.", [
      "hooks.internal.entries is an allowlist in this version, and boot-md is not on it.",
      "Internal hooks are off (hooks.internal.enabled), so boot-md does not load.",
    ]),
  "env-line-lost": ({ messageId, name, file, sourceText }) =>
    ({
      unreadable: listReadErrors(file),
      ignoredLine: `OpenClaw skips this line. ${describeIgnoredEnvLine(sourceText.trim())}`,
      overridden: `${name} is set again on line 0, and that value is the one used.`,
      unexpandedReference: `Variables are not replaced inside .env, so ${name} holds the \${…} as plain text. Write the value out.`,
      truncatedByComment: `The value of ${name} ends at the #, which starts a comment. Put the whole value in quotes.`,
    })[messageId],
  "file-cut": ({ name }) =>
    ["its limit is 0", "earlier files leave only 0 of the total"].map(
      (cause) =>
        `${name} has 0 characters, and 0 characters never reach the model: ${cause}. Shorten it, or move the details to a file that is read on demand.`,
    ),
  "file-skipped": ({ messageId, name, file }) =>
    `The model does not get ${name}. ${SKIP_CAUSES[messageId] ?? `OpenClaw looks for ${name}, not ${basename(file)}. Rename the file.`}`,
  "long-soul": () => "SOUL.md is past the advised 0 lines or 0 words, which dilutes the rules that matter.",
  "loose-file-mode": ({ messageId, displayPath }) =>
    `${displayPath} has mode 0, so other users who can reach it may ${messageId === "writable" ? "change it, and so take over the agent" : "read its secrets"}.`,
  "mangled-secret": ({ messageId, name }) => {
    const cause = {
      quoted: "has quotes that are part of the value",
      bearerPrefix: 'starts with "Bearer", which OpenClaw adds itself',
      nonAscii: "has a full-width or invisible character",
      whitespace: "has a space or line break in the middle",
    }[messageId];
    return cause && `${name} ${cause}, so the service may refuse it. Paste it again.`;
  },
  "manual-in-tool-notes": () =>
    "With 0 characters of tool notes at hand, the model may never open a skill. Keep pointers here, and move the procedures to a SKILL.md.",
  "placeholder-secret": ({ messageId, name }) =>
    messageId === "redacted"
      ? `${name} holds the placeholder that OpenClaw shows instead of a secret, saved over the real one. Enter it again, or restore it from a backup.`
      : `${name} looks like a placeholder or a masked copy, and not a secret. Enter the real value.`,
  "preference-in-agents": () =>
    "This reads like a personal preference, which gets lost among working rules. It belongs in USER.md.",
  "priority-in-agents": () =>
    "Saying so does not make it so: this file sits deep in a long prompt. Put what must always hold in SOUL.md, and enforce it with the tool policy.",
  "retired-file": ({ messageId, version }) =>
    ({
      toolsFile: TOOLS_FILE_ADVICE.map(
        (advice) =>
          `TOOLS.md was retired: OpenClaw ${version} never shows it to the model. Its notes belong in the Tools section of AGENTS.md.${advice}`,
      ),
      heartbeatFile: `HEARTBEAT.md was retired: OpenClaw ${version} keeps the heartbeat's tasks in its database, so these never run. "openclaw doctor --fix" moves them there, or paste them into the heartbeat's instructions under Triggers.`,
      cronJobsFile: ["job", "jobs"].map(
        (noun) =>
          `This file was retired: OpenClaw ${version} keeps scheduled jobs in its database and ignores the 0 ${noun} here. "openclaw doctor --fix" imports them.`,
      ),
    })[messageId],
  "risky-skill": ({ messageId, name }) =>
    `Read the skill ${truncateName(name)} before you trust it. ${RISKS[messageId]}`,
  "skill-not-loaded": (input) =>
    addPrefix(`The skill ${truncateName(input.name)} is not loaded.`, listSkillLoadErrors(input)),
  "skill-not-offered": ({ messageId, name, missing }) =>
    addPrefix(
      `The model is not told of the skill ${truncateName(name)}.`,
      {
        shadowed: SKILL_SOURCES.map((source) => `Shadowed by the ${source} skill of the same name.`),
        os: [`Runs only on ${missing}.`],
        program: [`Needs the program ${missing} on PATH.`],
        variable: [`Needs the variable ${missing}.`],
        config: [`Needs the setting ${missing}.`],
      }[messageId] ?? [],
    ),
  "stray-secret": ({ messageId, name }) =>
    messageId === "inComment"
      ? "This comment seems to hold a key. Delete it, and revoke the key if it is no longer used."
      : `${name} seems to hold a key. The model's provider receives it in every session, and the agent may repeat it. Move it to .env.`,
  "task-in-soul": () =>
    "This reads like a passing task, and here it becomes part of the persona. Say it in a chat, or put it in a daily note.",
  "transcript-in-memory": () =>
    "This reads like a chat transcript. Keep the facts that it established, a line each, and move the rest to a daily note.",
  "unread-identity": () =>
    'The model reads this line, but OpenClaw does not take the display name from it. That needs "Name:", with a plain colon.',
  "unreadable-jobs": (input) =>
    addPrefix("No scheduled job will run.", [...listReadErrors(input.file), ...listSyntaxErrors(input)]),
};

/** Version 0.1.0 reported an unreadable or non-UTF-8 `file` under the rule for that kind of file. */
export function getUnreadableFileRule(file: string): { rule: string; name: string } {
  const name = basename(file);
  if (name === "SKILL.md") return { rule: "skill-not-loaded", name: basename(dirname(file)) };
  if (name.endsWith(".md")) return { rule: "file-skipped", name };
  return { rule: name === ".env" ? "env-line-lost" : "unreadable-jobs", name };
}
