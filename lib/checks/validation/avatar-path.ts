import { resolve } from "pathe";
import { getStringAtPath } from "@/lib/formats/json-path";
import { isInsideDirectory } from "@/lib/installation/paths";
import { getAgents } from "@/lib/resolve/agents";
import { createValidationError, defineValidationRule } from "./validation-rule";

export const avatarPath = defineValidationRule({
  id: "avatar-path",
  title: { en: "Avatar outside the workspace", zh: "头像不在工作区内" },
  description: {
    en: "An avatar must be a file in the agent's workspace, an http(s) URL or a data URI.",
    zh: "头像必须是该 agent 工作区内的文件、http(s) 网址或 data URI。",
  },
  *check(_, installation) {
    for (const { path = [], settings, workspace } of getAgents(installation)) {
      const avatar = getStringAtPath(settings, ["identity", "avatar"])?.trim();
      if (!avatar || /^(data:|https?:\/\/)/i.test(avatar)) continue;
      const isPath = !/^~|^(?![a-z]:[\\/])[a-z][a-z\d+.-]*:/i.test(avatar);
      if (isPath && isInsideDirectory(workspace, resolve(workspace, avatar))) continue;
      yield createValidationError("outsideWorkspace", [...path, "identity", "avatar"], {
        en: 'Must be a path inside the workspace, such as "avatars/me.png", an http(s) URL or a data URI.',
        zh: '必须是工作区内的路径（例如 "avatars/me.png"）、http(s) 网址或 data URI。',
      });
    }
  },
});
