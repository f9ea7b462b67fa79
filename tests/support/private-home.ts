import type { TestFiles } from "./home";

const PRIVATE_MARKER = "zq";

/**
 * Private values that do not contain `PRIVATE_MARKER`. Each appears in the fixture below, some also as part of a name.
 */
const PERSONAL_VALUES = [
  "13800138000",
  "555-0142",
  "100200300",
  "U02AB3CD4EF",
  "ou_7d8a6e",
  "王小明",
  "Lovelace",
  "wendy",
];

/**
 * Returns an excerpt of `text` around the first case-insensitive match of `PRIVATE_MARKER` and of each of
 * `PERSONAL_VALUES`.
 */
export function findPrivacyLeaks(text: string): string[] {
  const lowerCaseText = text.toLowerCase();
  return [PRIVATE_MARKER, ...PERSONAL_VALUES].flatMap((value) => {
    const index = lowerCaseText.indexOf(value.toLowerCase());
    return index < 0 ? [] : text.slice(Math.max(0, index - 40), index + 40);
  });
}

const createPrivateSkill = (name: string, extraFrontMatter = "") =>
  `---\nname: ${name}\ndescription: zq description\n${extraFrontMatter}---\nzq steps\n`;
const createCronJob = (name: string) => ({
  id: `zq-${name}`,
  name,
  enabled: true,
  schedule: { kind: "cron", expr: "0 9 * * *" },
  sessionTarget: "isolated",
  payload: { kind: "agentTurn", message: "zq message" },
});

const CONFIG = {
  models: {
    providers: {
      harbor: { baseUrl: "https://zquser:zqpass@zq.example.com/?key=zq", apiKey: "zqplainkeyvalue", models: [] },
      "zqhost.example.com": { baseUrl: "http://zq.example.com", models: [] },
      "of-lovelace": { apiKey: "${FROM_ENV}", models: [] },
    },
  },
  agents: {
    defaults: {
      model: {
        primary: "harbor/claude-sonnet-4-5-20250929",
        fallbacks: ["harbor/ft:13800138000", "harbor/m@zqlogin", "local//home/zqother/m.gguf", "harbor/${FROM_ENV}"],
      },
    },
    list: [
      { id: "main", default: true, name: "Crema", subagents: { allowAgents: ["wa-13800138000", "zqgone"] } },
      { id: "wa-13800138000", name: "王小明的助手", workspace: "/srv/zqother/work", identity: { emoji: "☎555-0142" } },
      { id: "for-wendy", name: "Call +1 (415) 555-0142", workspace: "~/.openclaw/zqfolder" },
      { id: "zqhandle-bot", name: "LovelaceBot" },
      { id: "slack", name: "zqplainkeyvalue" },
      { id: "zqaccount", name: "Helper of U02AB3CD4EF" },
    ],
  },
  channels: {
    telegram: { botToken: "100200300:zqtoken", allowFrom: [100200300, "@zqhandle"], groups: { "-100200300": {} } },
    whatsapp: { accounts: { zqaccount: {}, "+8613800138000": {} }, allowFrom: ["wendy@example.com"] },
    ou_7d8a6e: {},
  },
  bindings: [
    { agentId: "main", match: { channel: "whatsapp", accountId: "zqaccount", peer: { kind: "direct", id: "zqpeer" } } },
    { agentId: "slack", comment: "zq", match: { channel: "discord", guildId: "zqguild", roles: ["zqrole"] } },
    { agentId: "zqgone", match: { channel: "+8613800138000", teamId: "zqteam" } },
  ],
  hooks: { internal: { enabled: true, entries: { "boot-md": {}, "ping-100200300": { env: { A: "zq" } } } } },
  tools: { profile: "coding" },
  skills: { load: { extraDirs: ["~/.openclaw/zqskills"] } },
  gateway: { port: 18789, bind: "zq@example.com", auth: { mode: "token", token: "zqgatewaytoken" } },
  zqUnknownKey: "zq",
  session: { $include: "./zqincluded.json" },
};

/** Installation files with private data in every field that the panorama reads. */
export const PRIVATE_HOME_FILES: TestFiles = {
  "openclaw.json": `// zq comment\n${JSON.stringify(CONFIG, null, 2)}\n`,
  "zqincluded.json": "{}",
  ".env": "# zq\nFROM_ENV=zqenv\nZQ_NAME=zqvalue\n",
  "walkthrough.md": "## Note: memory\nzq team note\n",
  "cron/jobs.json": { version: 1, jobs: [createCronJob("zq remind"), createCronJob("Ring 13800138000")] },
  "workspace/USER.md": `- **Name:** Ada Lovelace\n- 称呼：王小明\n${"zq about me\n".repeat(500)}`,
  "workspace/MEMORY.md": "User: zq\nAssistant: zq\n",
  "workspace/SOUL.md": "# zq\nTODO: zq by tomorrow\n",
  "workspace/IDENTITY.md": "- Name: Crema\n- Vibe: zq\n- Emoji: ☕\n- Avatar: https://zq.example.com/a.png\n",
  "workspace/zq-diary.md": "zq",
  "workspace/memory/2026-01-01-zq.md": "zq",
  "workspace/skills/zqfolder/SKILL.md": createPrivateSkill(
    "roast-plan",
    'metadata: {"openclaw":{"requires":{"env":["ZQ"]}}}\n',
  ),
  "workspace/skills/text/SKILL.md": createPrivateSkill("text-wendy"),
  "skills/zqglobal/SKILL.md": createPrivateSkill("roast-plan"),
  "zqskills/key/SKILL.md": createPrivateSkill("zqgatewaytoken"),
};
