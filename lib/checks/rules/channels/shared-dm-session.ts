import { suggestSetValue } from "@/lib/checks/suggestions";
import { getValueAtPath } from "@/lib/formats/json-path";
import { defineConfigRule } from "../../config-rule";
import { getDmPolicy, getEnabledAccounts } from "./accounts";

const DM_SCOPE_PATH = ["session", "dmScope"];

export const sharedDmSession = defineConfigRule({
  id: "shared-dm-session",
  title: { en: "Strangers share one conversation", zh: "陌生人共用同一个会话" },
  description: {
    en: "By default every direct message joins the main session, so with open DMs each sender can learn what the others said.",
    zh: "默认情况下所有私聊都进入主会话；私聊对外开放时，每个人都可能问出别人说过的话。",
  },
  *check(config, installation) {
    const openAccount = getEnabledAccounts(installation).find((account) => getDmPolicy(account).value === "open");
    if (!openAccount || (getValueAtPath(config, DM_SCOPE_PATH) ?? "main") !== "main") return;
    yield {
      messageId: "sharedSession",
      data: {},
      severity: "warning",
      path: DM_SCOPE_PATH,
      message: {
        en: `Anyone may write on ${openAccount.channel}, and all direct messages share one session, yours included. Give each person their own.`,
        zh: `${openAccount.channel} 的私聊对所有人开放，而所有私聊（包括你的）共用同一个会话。请让每个人使用独立的会话。`,
      },
      fix: suggestSetValue(DM_SCOPE_PATH, "per-channel-peer"),
    };
  },
});
