import { LoaderCircle } from "lucide";
import type { ReactNode } from "react";
import { Icon } from "./icon";

export function Spinner({ children }: { children: ReactNode }) {
  return (
    <span role="status" className="inline-flex items-center gap-2 text-muted">
      <Icon icon={LoaderCircle} className="motion-safe:animate-spin" />
      {children}
    </span>
  );
}
