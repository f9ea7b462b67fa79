import { Link } from "@/components/ui/link";
import type { JsonPath } from "@/lib/formats/json-path";

/** Shows the config key. When the setting is set, `href` links to its line in the source view. */
export function FieldName({ path, href }: { path: JsonPath; href?: string }) {
  return (
    <Link href={href} className="font-mono text-xs font-normal wrap-anywhere text-muted [&[href]]:link">
      {path.at(-1)}
    </Link>
  );
}
