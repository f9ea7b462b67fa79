import { Wand } from "lucide";
import type { ReactNode } from "react";
import { ServerActionButton } from "@/components/draft/buttons";
import { Card } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import type { Translate } from "@/lib/i18n/localized-text";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { MIGRATION_STEP_MESSAGES } from "./messages";

interface MigrationStepsProps {
  version: string;
  targetVersion: string;
  readyCount: number;
  /** Number of validation errors that no migration fixes. */
  manualCount: number;
  stageMigrations(): Promise<ActionResult<void>>;
  /** Undefined when `targetVersion` is the version in use. */
  switchVersion?(): Promise<ActionResult<void>>;
  t: Translate;
}

function MigrationStepItem({ children, action }: { children: ReactNode; action?: ReactNode }) {
  return (
    <li className={action ? undefined : "py-2"}>
      <div className="flex flex-wrap items-baseline justify-between gap-x-4 gap-y-2">
        <span className="grow basis-64">{children}</span>
        {action}
      </div>
    </li>
  );
}

export function MigrationSteps({
  version,
  targetVersion,
  readyCount,
  manualCount,
  stageMigrations,
  switchVersion,
  t,
}: MigrationStepsProps) {
  const stageButton = readyCount > 0 && (
    <ServerActionButton variant="primary" icon={Wand} action={stageMigrations}>
      {t(MIGRATION_STEP_MESSAGES.stage(readyCount))}
    </ServerActionButton>
  );
  return (
    <Card
      title={t(MIGRATION_STEP_MESSAGES.title)}
      hint={t(MIGRATION_STEP_MESSAGES.lossless)}
      actions={!switchVersion && stageButton}
    >
      {switchVersion && (
        <ol className="list-decimal space-y-1 pl-5">
          {stageButton && (
            <MigrationStepItem action={stageButton}>{t(MIGRATION_STEP_MESSAGES.early(version))}</MigrationStepItem>
          )}
          <MigrationStepItem>{t(MIGRATION_STEP_MESSAGES.install(version, targetVersion))}</MigrationStepItem>
          <MigrationStepItem
            action={
              <ServerActionButton action={switchVersion}>
                {t(MIGRATION_STEP_MESSAGES.switchTo(targetVersion))}
              </ServerActionButton>
            }
          >
            {t(MIGRATION_STEP_MESSAGES.switch)}
          </MigrationStepItem>
        </ol>
      )}
      {manualCount > 0 && (
        <Notice tone="warn" className={switchVersion && "mt-4"}>
          {t(MIGRATION_STEP_MESSAGES.remainingErrors(targetVersion, manualCount))}
        </Notice>
      )}
    </Card>
  );
}
