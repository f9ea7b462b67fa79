import { ChevronRight } from "lucide";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { Icon } from "@/components/ui/icon";

export interface CollapsibleProps {
  heading: ReactNode;
  /** True when the content must be visible, for example because a field is set or has a finding. */
  shouldExpand: boolean;
}

/** Expands automatically but never collapses automatically, because fixing a field would otherwise hide that field. */
export function Collapsible({ heading, shouldExpand, children }: CollapsibleProps & { children: ReactNode }) {
  const [isInitiallyOpen] = useState(shouldExpand);
  const detailsRef = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    const details = detailsRef.current!;
    if (shouldExpand || details.contains(document.getElementById(location.hash.slice(1)))) details.open = true;
  }, [shouldExpand]);
  return (
    <details ref={detailsRef} open={isInitiallyOpen} className="[&[open]>summary>svg]:rotate-90">
      <summary data-divider className="flex w-fit items-center gap-1.5 py-2.5 font-medium text-muted hover:text-layer">
        <Icon icon={ChevronRight} />
        {heading}
      </summary>
      <div className="divide-y">{children}</div>
    </details>
  );
}
