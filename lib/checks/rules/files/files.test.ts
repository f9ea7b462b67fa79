import { describeRule, OLDEST_VERSION } from "@/tests/support/rule-cases";

const createLines = (count: number) => `${"字".repeat(99)}\n`.repeat(count);

describeRule("file-cut", {
  "SOUL.md exceeds the default limit": [
    { files: { "workspace/SOUL.md": createLines(260) } },
    "warning workspace/SOUL.md:150 [truncated] SOUL.md has 25,999 characters",
  ],
  "USER.md exceeds its lower limit": [
    { files: { "workspace/USER.md": createLines(50) } },
    "warning workspace/USER.md:30 [truncated] its limit is 4,000",
  ],
  "USER.md in a release without the lower limit": [
    { files: { "workspace/USER.md": createLines(50) }, version: OLDEST_VERSION },
  ],
  "bootstrapMaxChars is raised": [
    {
      config: { agents: { defaults: { bootstrapMaxChars: 30_000 } } },
      files: { "workspace/SOUL.md": createLines(260) },
    },
  ],
});

describeRule("file-skipped", {
  "lower-case file name": [
    { files: { "workspace/soul.md": "Be kind." } },
    "warning workspace/soul.md:1 [misnamed] SOUL.md, not soul.md",
  ],
  "total budget is exhausted": [
    {
      config: { agents: { defaults: { bootstrapTotalMaxChars: 1000 } } },
      files: { "workspace/AGENTS.md": createLines(10), "workspace/MEMORY.md": "A fact." },
    },
    "warning workspace/MEMORY.md:1 [overBudget] does not get MEMORY.md",
  ],
  "no workspace files": [{}],
});

describeRule("unread-identity", {
  "Chinese name label": [
    { files: { "workspace/IDENTITY.md": "# 身份\n- 名字：豆豆\n" } },
    'info workspace/IDENTITY.md:2 [unrecognizedLabel] needs "Name:"',
  ],
  "English name label": [{ files: { "workspace/IDENTITY.md": "- **Name:** 豆豆\n" } }],
});
