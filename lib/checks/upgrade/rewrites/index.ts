import type { RewriteName } from "@/lib/openclaw/migrations/migration";
import type { MigrationMatch } from "../migration-matches";
import type { ConfigRewriter } from "../rewriter";
import { rewriteIdentity, rewritePerModelLimit, rewriteQmdSettings } from "./agents";
import { moveRequireMention, rewriteAckReaction, rewriteSignalTransport, rewriteTalkProvider } from "./channels";
import { rewriteCrossContext, rewriteMediaModels, rewriteTranscription } from "./tools";

/**
 * Each rewrite moves the values that it can convert to their new paths. The caller then removes whatever remains at
 * `match.path`.
 */
export const REWRITES: Record<RewriteName, (rewriter: ConfigRewriter, match: MigrationMatch) => void> = {
  ackReaction: rewriteAckReaction,
  crossContext: rewriteCrossContext,
  identity: rewriteIdentity,
  mediaList: rewriteMediaModels,
  perModel: rewritePerModelLimit,
  qmd: rewriteQmdSettings,
  requireMention: moveRequireMention,
  signalTransport: rewriteSignalTransport,
  talkProvider: rewriteTalkProvider,
  transcription: rewriteTranscription,
};
