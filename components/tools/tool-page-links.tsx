import { ChevronRight } from "lucide";
import { LinkButton } from "@/components/ui/button";
import { Icon } from "@/components/ui/icon";
import { getFieldLabel, getSettingField } from "@/lib/view-models/form/field";
import { getSettingsHref } from "@/lib/view-models/links";
import type { PageContext } from "@/lib/view-models/page-context";

const TOOL_KEYS = ["exec", "web", "loopDetection", "media"];

/** Links to the settings pages of the built-in tools, which are hard to find in the long `tools` form. */
export function ToolPageLinks({ view: { installation, t } }: { view: PageContext }) {
  return (
    <div className="grid gap-2 sm:grid-cols-2 lg:grid-cols-4">
      {TOOL_KEYS.map((tool) => getSettingField(installation, ["tools", tool])).map((field) => (
        <LinkButton key={field.path[1]} href={getSettingsHref(field.path)}>
          <span className="grow">{t(getFieldLabel(field))}</span>
          <Icon icon={ChevronRight} className="text-muted" />
        </LinkButton>
      ))}
    </div>
  );
}
