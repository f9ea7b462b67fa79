import { CustomLabelField } from "@/components/fields/custom-label-field";
import { LinkButton } from "@/components/ui/button";
import { Card, EmptyState } from "@/components/ui/card";
import { getAgents } from "@/lib/resolve/agents";
import { getPropertySchema, getSchemaAtPath } from "@/lib/schema/walk";
import { getSettingsHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";
import { LOOP_DETECTION_MESSAGES } from "./messages";

const LOOP_DETECTION_PATH = ["tools", "loopDetection"];

export function LoopDetectionOverrides({ view }: { view: PageContext }) {
  const { installation, t } = view;
  const agents = getAgents(installation).flatMap(({ id, path }) =>
    path ? [{ id, block: [...path, ...LOOP_DETECTION_PATH] }] : [],
  );
  const hasThresholds = getPropertySchema(
    getSchemaAtPath(installation.schema, LOOP_DETECTION_PATH),
    "warningThreshold",
  );
  return (
    <Card title={t(LOOP_DETECTION_MESSAGES.title)} hint={t(LOOP_DETECTION_MESSAGES.hint)}>
      {agents.length === 0 && <EmptyState>{t(LOOP_DETECTION_MESSAGES.noAgentList)}</EmptyState>}
      <div className="@container divide-y">
        {agents.map(({ id, block }) => (
          <CustomLabelField
            key={block.join("/")}
            view={view}
            path={[...block, "enabled"]}
            label={id}
            toolbar={
              hasThresholds && (
                <LinkButton small href={getSettingsHref(block)}>
                  {t(LOOP_DETECTION_MESSAGES.thresholds)}
                </LinkButton>
              )
            }
          />
        ))}
      </div>
    </Card>
  );
}
