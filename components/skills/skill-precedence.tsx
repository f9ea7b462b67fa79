import clsx from "clsx";
import { Link } from "@/components/ui/link";
import { Tooltip } from "@/components/ui/tooltip";
import type { Translate } from "@/lib/i18n/localized-text";
import { SKILL_SOURCES } from "@/lib/openclaw/skills";
import type { SkillSummary, SkillTierSummary } from "@/lib/resolve/skills/tiers";
import { EMPTY_ROOT_LABEL, SKILL_EXCLUSION_LABELS, UNKNOWN_ROOT_LABEL } from "./messages";

interface SkillPrecedenceProps<Skill> {
  tiers: SkillTierSummary<Skill>[];
  t: Translate;
  /** When `getHref` is undefined, skill names render as plain text. */
  getHref?: (skill: Skill) => string;
  /** Maximum number of skills listed per root. The remainder is shown as a count. */
  maxPerRoot?: number;
}

/**
 * Lists the skill roots in precedence order and marks shadowed skills. Uses no client state, so that the exported page
 * can include it.
 */
export function SkillPrecedence<Skill extends SkillSummary>({
  tiers,
  t,
  getHref,
  maxPerRoot = 8,
}: SkillPrecedenceProps<Skill>) {
  const shadowedSkills = tiers.flatMap(({ skills }) =>
    skills.filter(({ exclusionReason }) => exclusionReason?.kind === "shadowed"),
  );
  const shadowedNames = new Set(shadowedSkills.map(({ name }) => name));
  const getDisplayPriority = (skill: Skill) =>
    shadowedNames.has(skill.name) ? 3 : skill.failure ? 2 : Number(skill.offered);

  return (
    <ol data-testid="skill-precedence" data-layer="5" className="grid gap-1.5 text-xs">
      {tiers.map(({ source, dir, place, skills }, index) => (
        <li
          key={dir}
          className="grid items-center gap-x-3 gap-y-1.5 rounded-lg bg-sunken/60 px-3 py-2 sm:grid-cols-[14rem_1fr]"
        >
          <div className="min-w-0">
            <p className="text-sm font-medium">
              {index + 1}. {t(SKILL_SOURCES[source])}
            </p>
            <Tooltip as="p" className="truncate font-mono text-muted" title={place}>
              {place}
            </Tooltip>
          </div>
          <div className="flex min-w-0 flex-wrap items-center gap-1.5">
            {skills
              .toSorted((a, b) => getDisplayPriority(b) - getDisplayPriority(a))
              .slice(0, maxPerRoot)
              .map((skill) => (
                <Link
                  key={skill.file}
                  href={getHref?.(skill)}
                  title={skill.exclusionReason && t(skill.exclusionReason.message)}
                  className={clsx(
                    "max-w-full truncate rounded-full border px-2 py-1",
                    skill.offered
                      ? "border-layer-line bg-layer-soft font-medium text-layer"
                      : "border-dashed border-edge text-muted",
                  )}
                >
                  <span className={clsx(skill.exclusionReason?.kind === "shadowed" && "line-through")}>
                    {skill.name}
                  </span>
                  {skill.exclusionReason && <span> · {t(SKILL_EXCLUSION_LABELS[skill.exclusionReason.kind])}</span>}
                </Link>
              ))}
            {skills.length > maxPerRoot && <span className="text-muted">+{skills.length - maxPerRoot}</span>}
            {skills.length === 0 && (
              <span className="text-muted">{t(place ? EMPTY_ROOT_LABEL : UNKNOWN_ROOT_LABEL)}</span>
            )}
          </div>
        </li>
      ))}
    </ol>
  );
}
