import { updateList, type FactHistory } from "./history";
import type { IdentityRules } from "./identity";

const TEMPLATE_PLACEHOLDERS = [
  "pick something you like",
  "ai? robot? familiar? ghost in the machine? something weirder?",
  "how do you come across? sharp? warm? chaotic? calm?",
  "your signature - pick one that feels right",
  "workspace-relative path, http(s) url, or data uri",
];

export const IDENTITY_HISTORY: FactHistory<IdentityRules> = [
  {
    defaultAgent: ["ui", "agent", "file"],
    otherAgents: ["ui", "agent", "file"],
    labelMarkup: "[*_]",
    valueMarkup: "[*_]",
    placeholders: TEMPLATE_PLACEHOLDERS,
    maxAvatarLength: 200,
    isStrict: false,
  },
  {
    since: "2026.6.1",
    otherAgents: ["agent", "file", "ui"],
    labelMarkup: "[*_`]",
    valueMarkup: "[*_`\\s]",
    maxAvatarLength: 2_000_000,
  },
  {
    since: "2026.8.1",
    defaultAgent: ["agent", "file"],
    otherAgents: ["agent", "file"],
    placeholders: updateList({ add: ["not set yet"] }),
    maxAvatarLength: 2_796_230,
    isStrict: true,
  },
];
