import { getValueAtPath, hasPathPrefix, type JsonPath } from "@/lib/formats/json-path";
import { getConfig } from "@/lib/resolve/config";
import type { PageContext } from "../page-context";
import { getChildKeys, getSettingField, isFieldGroup, type SettingField } from "./field";
import { isChildKeyVisible } from "./media-entries";

/** A field in the form tree. A group without `children` is rendered as a link to its own page. */
export interface FormNode {
  field: SettingField;
  /** True for a setting that is set, common or required. Prominent nodes are listed first. */
  isProminent: boolean;
  isSetOnDisk: boolean;
  children?: FormNode[];
  /** Total number of children across all pages. */
  childCount?: number;
  /** When true, the non-prominent children are rendered inside a collapsible section. */
  isCollapsible?: boolean;
}

export const FORM_PAGE_SIZE = 120;
const ROW_BUDGET = 130;
const MAX_ROWS = { prominent: 45, other: 14 };
const MIN_COLLAPSED_ROWS = 6;
/** Never collapsed, because users open these groups while following guides that cover every field. */
const ALWAYS_EXPANDED_PATHS: JsonPath[] = [
  ["tools", "exec"],
  ["tools", "web"],
  ["tools", "loopDetection"],
];

function shouldCollapse({ field, children = [] }: FormNode): boolean {
  // Depends only on the schema and the help table, so that a save never removes the collapsible around a focused field.
  const uncommonChildren = children.filter((child) => child.field.role === "property" && !child.field.guide?.common);
  return (
    uncommonChildren.length >= MIN_COLLAPSED_ROWS &&
    !ALWAYS_EXPANDED_PATHS.some((path) => hasPathPrefix(field.path, path))
  );
}

function createFormNode({ installation, saved }: PageContext, path: JsonPath): FormNode {
  const field = getSettingField(installation, path);
  const isSetOnDisk = getValueAtPath(getConfig(saved).value, path) !== undefined;
  return { field, isSetOnDisk, isProminent: isSetOnDisk || field.role !== "property" || !!field.guide?.common };
}

/** Set values sort first. Array items and map entries all have the same priority, so they keep their order. */
const getSortPriority = ({ field, isSetOnDisk, isProminent }: FormNode) =>
  Number(isProminent) + Number(isSetOnDisk || field.role !== "property");

/**
 * Builds the form tree for `path`, expanding groups breadth-first, prominent ones first, until `ROW_BUDGET` is
 * exhausted.
 */
export function buildFormLayout(view: PageContext, path: JsonPath, offset = 0): FormNode {
  const root = createFormNode(view, path);
  let remainingRows = ROW_BUDGET;
  const queues = { prominent: [root], other: [] as FormNode[] };
  for (let node; (node = queues.prominent.shift() ?? queues.other.shift());) {
    const { field } = node;
    if (!isFieldGroup(field)) continue;
    const keys = getChildKeys(field).filter((key) => isChildKeyVisible(field, key));
    const isUsed = node.isProminent || field.value !== undefined;
    const isDirectChild = field.path.length <= path.length + 1;
    const rowLimit = Math.min(remainingRows, isUsed ? MAX_ROWS.prominent : isDirectChild ? MAX_ROWS.other : 0);
    if (node !== root && keys.length > Math.max(0, rowLimit)) continue;

    const requiredKeys = new Set(field.shape.required);
    const children = keys
      .slice(node === root ? offset : 0)
      .slice(0, FORM_PAGE_SIZE)
      .map((key) => {
        const child = createFormNode(view, [...field.path, key]);
        return { ...child, isProminent: child.isProminent || requiredKeys.has(String(key)) };
      });
    node.children = children.toSorted((a, b) => getSortPriority(b) - getSortPriority(a));
    node.childCount = keys.length;
    node.isCollapsible = node !== root && shouldCollapse(node);
    remainingRows -= children.length;
    for (const child of node.children)
      queues[child.isProminent || child.field.value !== undefined ? "prominent" : "other"].push(child);
  }
  return root;
}
