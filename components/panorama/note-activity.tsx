import clsx from "clsx";
import type { Translate } from "@/lib/i18n/localized-text";
import type { PanoramaModel } from "@/lib/view-models/panorama";
import { PANORAMA_MESSAGES } from "./messages";

/** One cell per recent day, filled when that day has a daily note. */
export function NoteActivityChart({ panorama: { days }, t }: { panorama: PanoramaModel; t: Translate }) {
  const noteDayCount = days.filter(({ hasNote }) => hasNote).length;
  return (
    <div role="img" aria-label={`${t(PANORAMA_MESSAGES.days(days.length))}: ${noteDayCount}`}>
      <div className="flex gap-[3px]">
        {days.map(({ date, hasNote }, index) => (
          <span
            key={date}
            className={clsx(
              "h-6 flex-1 rounded-[3px]",
              hasNote ? "bg-layer" : "bg-sunken",
              index === days.length - 1 && "outline-1 outline-offset-1 outline-layer",
            )}
          />
        ))}
      </div>
      <div className="mt-1 flex justify-between text-xs text-muted tabular-nums">
        <span>{days[0]?.date}</span>
        <span>{t(PANORAMA_MESSAGES.today)}</span>
      </div>
    </div>
  );
}
