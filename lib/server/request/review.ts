import type { Finding } from "@/lib/checks/rule";
import { getFindings } from "@/lib/checks/run";
import { computeLineDiff } from "@/lib/formats/diff";
import { formatPath } from "@/lib/formats/json-path";
import { joinSentences } from "@/lib/i18n/format";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import { getStateRelativePath } from "@/lib/installation/paths";
import { getLocationHref } from "@/lib/view-models/location-href";
import type { DraftReview, ReviewIssue, ReviewItem, ReviewValidation } from "@/lib/view-models/review";
import { validateWithOpenClaw } from "../openclaw/validate-config";
import { getWriteEffect, planActivation, type Activation } from "../save/activation";
import type { FileWrite } from "../save/commit";
import { assertWritesPermitted, createSavePlan, type SavePlan } from "../save/plan";
import { validateSavePlan, type SaveValidationResult } from "../save/validate";
import { computeSha256 } from "../storage/data-directory";
import { getMaskedConflicts } from "./conflicts";
import type { UnmaskedRequestContext } from "./context";

const THROUGH_GATEWAY = { en: "Sent to the running gateway", zh: "通过运行中的网关生效" };

const KEPT_IN_DRAFT = {
  en: "The config changes stay in the draft, because they would break the assistant now.",
  zh: "配置改动会留在草稿里，因为现在写入会让助手无法工作。",
};

export function getDraftId({ entries }: UnmaskedRequestContext): string {
  return computeSha256(JSON.stringify(entries));
}

function createReviewFinding({ dashboard, drafted, t }: UnmaskedRequestContext, finding: Finding): ReviewIssue {
  return {
    location: finding.path?.length
      ? formatPath(finding.path)
      : `${getStateRelativePath(drafted, finding.file)}:${finding.line}`,
    message: dashboard.masker.maskMessage(drafted, t(finding.message)),
    href: getLocationHref(drafted, finding),
  };
}

export function maskSaveValidation(
  context: UnmaskedRequestContext,
  { allowed, openclaw, errors, rejections }: SaveValidationResult,
): ReviewValidation {
  const maskMessage = (text: string) => context.dashboard.masker.maskMessage(context.drafted, text);
  const openclawIssues = rejections.map(({ path, message }) => ({
    location: maskMessage(path),
    message: maskMessage(message),
  }));
  return {
    allowed,
    openclaw,
    errors: [...errors.map((finding) => createReviewFinding(context, finding)), ...openclawIssues],
  };
}

export function showGatewayNotice(
  { dashboard, drafted, t }: UnmaskedRequestContext,
  { notice, defersConfig }: Activation,
): string | undefined {
  return notice && dashboard.masker.maskMessage(drafted, t(joinSentences(defersConfig && KEPT_IN_DRAFT, notice)));
}

function describeFileWrite({ saved }: SavePlan, { file, before, after, mode }: FileWrite): LocalizedText | undefined {
  if (before === null) return { en: "New file", zh: "新文件" };
  if (after === null) return { en: "Deleted", zh: "将删除" };
  const previous = saved.disk.stat(file)?.mode ?? mode;
  const modes = `${previous.toString(8)} → ${mode.toString(8)}`;
  return previous === mode ? undefined : { en: `Mode ${modes}`, zh: `权限 ${modes}` };
}

function buildReviewItems(
  { dashboard: { masker }, saved, drafted, t }: UnmaskedRequestContext,
  plan: SavePlan,
  activation: Activation,
): ReviewItem[] {
  const files = plan.writes.map((write): ReviewItem => {
    const { file, before, after } = write;
    const [{ message, needsRestart }, description] = [
      getWriteEffect(plan, activation, file),
      describeFileWrite(plan, write),
    ];
    return {
      name: getStateRelativePath(saved, file),
      effect: { text: t(message), needsRestart },
      note: description && t(description),
      lines: computeLineDiff(masker.maskText(saved, file, before ?? ""), masker.maskText(drafted, file, after ?? "")),
    };
  });
  const gatewayItems = plan.gatewayChanges.map(({ title, before, after }) => ({
    name: t(title),
    effect: { text: t(THROUGH_GATEWAY), needsRestart: false },
    lines: computeLineDiff(masker.maskMessage(drafted, before), masker.maskMessage(drafted, after)),
  }));
  return [...files, ...gatewayItems];
}

/** Builds the review from the built-in checks, and starts `openclaw config validate` in the background. */
export async function buildDraftReview(context: UnmaskedRequestContext): Promise<DraftReview> {
  const { dashboard, saved, drafted, entries } = context;
  const plan = createSavePlan(saved, entries);
  assertWritesPermitted(plan);
  const executable = plan.touchesConfig && plan.conflicts.length === 0 ? dashboard.store.executable : undefined;
  // The same error is raised again, and reported, when `awaitSaveValidation` awaits this result.
  if (executable) validateWithOpenClaw(executable, drafted).catch(() => undefined);
  const savedKeys = new Set(getFindings(saved).map(({ key }) => key));
  const addedWarnings = getFindings(drafted).filter(
    ({ key, severity }) => severity === "warning" && !savedKeys.has(key),
  );
  const activation = await planActivation(dashboard.store, plan);
  return {
    id: getDraftId(context),
    items: buildReviewItems(context, plan, activation),
    restartsGateway: activation.restartingLock !== undefined,
    gatewayNotice: showGatewayNotice(context, activation),
    conflicts: getMaskedConflicts(context),
    lockedFiles: plan.lockedFiles.map((file) => getStateRelativePath(saved, file)),
    warnings: addedWarnings.map((finding) => createReviewFinding(context, finding)),
    isValidationPending: executable !== undefined,
    validation: maskSaveValidation(context, await validateSavePlan(plan, undefined)),
  };
}
