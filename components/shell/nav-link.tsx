"use client";
import { usePathname } from "next/navigation";
import { Link, type LinkProps } from "@/components/ui/link";

/** Navigation link that is marked as current on `href` and on any of `relatedRoutes`. */
export function NavLink({
  href,
  relatedRoutes = [],
  ...props
}: { href: string; relatedRoutes?: readonly string[] } & LinkProps) {
  const currentSection = `/${usePathname().split("/")[1]}`;
  return (
    <Link
      href={href}
      aria-current={[href, ...relatedRoutes].includes(currentSection) ? "page" : undefined}
      className="flex shrink-0 items-center gap-1.5 border-b-2 border-transparent px-2.5 py-2 font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-[current]:border-layer aria-[current]:text-ink max-sm:grow max-sm:justify-center max-sm:px-1 max-sm:py-1.5 max-sm:data-layer:flex-col max-sm:data-layer:gap-0.5"
      {...props}
    />
  );
}
