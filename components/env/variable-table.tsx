import { Plus } from "lucide";
import { FindingNotices } from "@/components/shell/finding-notices";
import { Card, EmptyState } from "@/components/ui/card";
import { Notice } from "@/components/ui/notice";
import { formatDisplayPath, getEnvFile } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import { getVariableReport } from "@/lib/secrets/variable-uses";
import type { FormAction } from "@/lib/view-models/actions/result";
import type { VariableValues } from "@/lib/view-models/actions/variables";
import type { PageContext } from "@/lib/view-models/page-context";
import { ENV_PAGE_MESSAGES, ENV_VARIABLE_MESSAGES } from "./messages";
import { VariableDialog } from "./variable-dialog";
import { VARIABLE_ROW_CLASS, VariableRow } from "./variable-row";

interface VariableTableProps {
  view: PageContext;
  onAdd: FormAction<VariableValues>;
  onSet: FormAction<VariableValues>;
}

const MAX_ROWS = 100;
const MAX_NOTICES = 8;

export function VariableTable({ view, onAdd, onSet }: VariableTableProps) {
  const { installation, t } = view;
  const file = getEnvFile(installation);
  const variables = getVariableReport(installation).toSorted(
    (a, b) => Number(b.status === "missing") - Number(a.status === "missing"),
  );
  const isUsageKnown = getConfig(installation).problems.length === 0;
  const readError = installation.disk.read(file)?.problem;
  const addVariableDialog = (
    <VariableDialog
      triggerProps={{ variant: "primary", icon: Plus, children: t(ENV_VARIABLE_MESSAGES.add) }}
      title={t(ENV_VARIABLE_MESSAGES.add)}
      submitLabel={t(ENV_VARIABLE_MESSAGES.submit)}
      action={onAdd}
    />
  );
  return (
    <Card
      title={<code className="wrap-anywhere">{formatDisplayPath(installation, file)}</code>}
      actions={addVariableDialog}
    >
      <div className="grid gap-3 *:min-w-0">
        {readError && <Notice tone="danger">{t(readError)}</Notice>}
        {!isUsageKnown && <Notice tone="warn">{t(ENV_PAGE_MESSAGES.unreadable)}</Notice>}
        <FindingNotices
          t={t}
          findings={view
            .getFindings()
            .filter((finding) => finding.file === file)
            .slice(0, MAX_NOTICES)}
        />
        {variables.length === 0 ? (
          <EmptyState>{t(ENV_PAGE_MESSAGES.none)}</EmptyState>
        ) : (
          <table className="-mb-3 w-full">
            <thead className="max-md:sr-only">
              <tr className={`${VARIABLE_ROW_CLASS} pb-1.5 text-left text-xs text-muted`}>
                {ENV_VARIABLE_MESSAGES.columns.map((column) => (
                  <th key={column.en} className="font-medium">
                    {t(column)}
                  </th>
                ))}
                <td />
              </tr>
            </thead>
            <tbody>
              {variables.slice(0, MAX_ROWS).map((variable) => (
                <VariableRow key={variable.name} t={t} variable={variable} isUsageKnown={isUsageKnown} onSet={onSet} />
              ))}
            </tbody>
          </table>
        )}
        {variables.length > MAX_ROWS && <Notice>{t(ENV_PAGE_MESSAGES.more(variables.length - MAX_ROWS))}</Notice>}
      </div>
    </Card>
  );
}
