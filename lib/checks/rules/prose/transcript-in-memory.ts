import { pickSpan } from "@/lib/formats/position";
import { defineConfigRule } from "../../config-rule";
import { readWorkspaceFiles } from "../files/workspaces";
import { findMatchingLines } from "./line-rule";

const createTurnPattern = (speakers: string) =>
  new RegExp(
    String.raw`^(?:[[(]?\d[\d :./-]{3,20}[\])]? *)?[[【]?(?:${speakers})(?:[\]】] *:?|(?: *\([\d :]+\))? *:) *\S`,
    "i",
  );

const USER_TURN_PATTERN = createTurnPattern("user|human|me|you|用户|我|主人");
const ASSISTANT_TURN_PATTERN = createTurnPattern("assistant|ai|bot|agent|claude|助手|助理|机器人");

/** A single line per speaker may only describe the participants, so it does not count as a transcript. */
const MIN_TURNS_PER_SPEAKER = 2;

export const transcriptInMemory = defineConfigRule({
  id: "transcript-in-memory",
  title: { en: "A transcript in MEMORY.md", zh: "MEMORY.md 里有聊天记录" },
  description: {
    en: "MEMORY.md is paid for in every main session, and is the first file to be cut. It is for distilled facts.",
    zh: "MEMORY.md 每次主会话都要占用预算，也最先被截断。它只该放提炼过的事实。",
  },
  *check(_config, installation) {
    for (const { file, text } of readWorkspaceFiles(installation, "MEMORY.md")) {
      const userLines = findMatchingLines(text, [USER_TURN_PATTERN]);
      if (
        userLines.length < MIN_TURNS_PER_SPEAKER ||
        findMatchingLines(text, [ASSISTANT_TURN_PATTERN]).length < MIN_TURNS_PER_SPEAKER
      )
        continue;
      yield {
        messageId: "transcript",
        data: {},
        severity: "info",
        file,
        span: pickSpan(userLines[0]!),
        message: {
          en: "This reads like a chat transcript. Keep the facts that it established, a line each, and move the rest to a daily note.",
          zh: "这里像是聊天记录。请只保留其中的结论，一条一行，其余的移到每日记录里。",
        },
      };
    }
  },
});
