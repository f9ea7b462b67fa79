import clsx from "clsx";
import { Badge, SEVERITY_TONES } from "@/components/ui/badge";
import { Icon } from "@/components/ui/icon";
import { TONE_ICONS } from "@/components/ui/notice";
import { Tooltip } from "@/components/ui/tooltip";
import type { Translate } from "@/lib/i18n/localized-text";
import type { ProblemCount } from "@/lib/view-models/panorama/input";
import { PANORAMA_MESSAGES } from "./messages";

interface ProblemIndicatorProps {
  problems?: ProblemCount;
  t: Translate;
}

const DOT_CLASSES = { error: "bg-danger", warning: "bg-warn", info: "bg-edge" };

export function ProblemBadge({ problems, t }: ProblemIndicatorProps) {
  if (!problems) return null;
  const tone = SEVERITY_TONES[problems.severity];
  return (
    <Badge tone={tone}>
      <Icon icon={TONE_ICONS[tone]} />
      {t(PANORAMA_MESSAGES.problems(problems.count))}
    </Badge>
  );
}

/** Compact alternative to `ProblemBadge`. */
export function ProblemDot({ problems, t }: ProblemIndicatorProps) {
  if (!problems) return null;
  const label = t(PANORAMA_MESSAGES.problems(problems.count));
  return (
    <Tooltip
      as="span"
      role="img"
      aria-label={label}
      title={label}
      className={clsx("size-2 shrink-0 rounded-full", DOT_CLASSES[problems.severity])}
    />
  );
}
