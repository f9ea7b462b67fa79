import type { Rule } from "../rule";
import { agentListRule } from "./agent-list";
import { allowWithAlsoAllow } from "./allow-with-also-allow";
import { avatarPath } from "./avatar-path";
import { channelRequirement } from "./channel-requirement";
import { conversationTarget } from "./conversation-target";
import { dependentSetting } from "./dependent-setting";
import { dmPolicy } from "./dm-policy";
import { heartbeatSetting } from "./heartbeat-setting";
import { incompleteProvider } from "./incomplete-provider";
import { missingPlugin } from "./missing-plugin";
import { refusedKey } from "./refused-key";
import { refusedModel } from "./refused-model";
import { sandboxSetting } from "./sandbox-setting";
import { schema } from "./schema";
import { searchProvider } from "./search-provider";
import { secretReference } from "./secret-reference";
import { sharedAgentDir } from "./shared-agent-dir";
import { tailscaleExposure } from "./tailscale-exposure";
import { unknownAgent } from "./unknown-agent";
import { unknownChannel } from "./unknown-channel";
import { unreadableConfig } from "./unreadable-config";
import { valueForm } from "./value-form";

/** Together, these rules reproduce the result of `openclaw config validate`. */
export const VALIDATION_RULES: readonly Rule[] = [
  unreadableConfig,
  schema,
  valueForm,
  dependentSetting,
  refusedKey,
  allowWithAlsoAllow,
  agentListRule,
  unknownAgent,
  sharedAgentDir,
  avatarPath,
  heartbeatSetting,
  sandboxSetting,
  tailscaleExposure,
  incompleteProvider,
  refusedModel,
  unknownChannel,
  dmPolicy,
  channelRequirement,
  conversationTarget,
  missingPlugin,
  searchProvider,
  secretReference,
];
