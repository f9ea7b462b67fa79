import { Badge } from "@/components/ui/badge";
import { DiffView } from "@/components/ui/diff";
import { Link } from "@/components/ui/link";
import { Notice } from "@/components/ui/notice";
import type { ReviewIssue, ReviewItem } from "@/lib/view-models/review";

export function FileDiff({ item: { name, note, effect, lines } }: { item: ReviewItem }) {
  return (
    // The section is focusable so that a long review can be scrolled with the keyboard.
    <section tabIndex={0} aria-label={name} className="grid gap-2 rounded-lg">
      <header className="flex flex-wrap items-center gap-2">
        <h3 className="mr-auto font-mono font-semibold wrap-anywhere">{name}</h3>
        {note && <Badge>{note}</Badge>}
        <Badge tone={effect.needsRestart ? "warn" : "good"}>{effect.text}</Badge>
      </header>
      <DiffView lines={lines} />
    </section>
  );
}

interface ReviewIssueListProps {
  tone: "danger" | "warn";
  heading?: string;
  issues: ReviewIssue[];
  onNavigate(): void;
}

export function ReviewIssueList({ tone, heading, issues, onNavigate }: ReviewIssueListProps) {
  if (issues.length === 0) return null;
  return (
    <Notice tone={tone} role={tone === "danger" ? "alert" : undefined}>
      {heading && <p className="font-semibold">{heading}</p>}
      <ul className="grid gap-1">
        {issues.map(({ location, message, href }, index) => (
          <li key={index}>
            <Link href={href} onClick={onNavigate} className="mr-2 font-mono text-xs [&[href]]:underline">
              {location}
            </Link>
            {message}
          </li>
        ))}
      </ul>
    </Notice>
  );
}
