import { LAYERS } from "@/lib/content/layers";
import { CONFIG_PAGES, PAGE_LABELS } from "@/lib/content/navigation";
import type { SearchablePage } from "./index";

const LAYER_PAGES = Object.values(LAYERS).map(({ href, name, summary }) => ({ href, label: name, summary }));

export const SEARCHABLE_PAGES: readonly SearchablePage[] = [
  { href: "/", label: PAGE_LABELS.panorama },
  ...LAYER_PAGES,
  ...CONFIG_PAGES.filter(({ href }) => !LAYER_PAGES.some((page) => page.href === href)),
  { href: "/problems", label: PAGE_LABELS.problems },
  { href: "/upgrade", label: PAGE_LABELS.upgrade },
  { href: "/history", label: PAGE_LABELS.history },
  { href: "/tour", label: PAGE_LABELS.tour },
];
