"use client";
import { useDraft } from "@/components/draft/provider";
import { useOptimisticValue } from "@/components/draft/use-optimistic-value";
import { Select } from "@/components/ui/input";
import type { JsonPath } from "@/lib/formats/json-path";
import { buildShapeChanges } from "./shape-changes";

/**
 * Caches the last value of each setting for each shape. The cache is module state, because switching the shape remounts
 * `ShapePicker`.
 */
const previousValues = new Map<string, { value: unknown }>();

interface ShapePickerProps {
  path: JsonPath;
  label: string;
  currentIndex: number;
  value: unknown;
  /** The setting's value on disk and the index of that value's shape in `shapes`. */
  saved: { value: unknown; shapeIndex: number };
  /** One option per shape, with the initial value to set when that shape is selected. */
  shapes: { label: string; value: unknown }[];
}

/** Select that switches a setting between the shapes (union branches) that its schema allows. */
export function ShapePicker({ path, label, currentIndex, value, saved, shapes }: ShapePickerProps) {
  const { stageChanges, readOnly } = useDraft();
  const [selectedIndex, setSelectedIndex] = useOptimisticValue(currentIndex);
  const selectShape = (index: number) => {
    const getCacheKey = (shapeIndex: number) => JSON.stringify([path, saved.value, shapeIndex]);
    previousValues.set(getCacheKey(currentIndex), { value });
    // The saved value is not restored when `path` contains a list index, because that index may refer to a different
    // item on disk after a reorder.
    const canRestoreSaved = saved.shapeIndex === index && path.every((segment) => typeof segment === "string");
    const previous = previousValues.get(getCacheKey(index)) ?? (canRestoreSaved ? saved : undefined);
    setSelectedIndex(index);
    void stageChanges(buildShapeChanges({ path, currentValue: value, convertedValue: shapes[index]?.value, previous }));
  };
  return (
    <Select
      aria-label={label}
      value={selectedIndex}
      disabled={readOnly}
      onChange={(event) => selectShape(Number(event.target.value))}
      className="max-w-40 shrink-0 font-normal"
    >
      {shapes.map((shape, index) => (
        <option key={index} value={index}>
          {shape.label}
        </option>
      ))}
    </Select>
  );
}
