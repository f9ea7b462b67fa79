import { createMoveChange, createSetChange, createUnsetChange, type Change } from "@/lib/formats/change";
import { formatPath, getArrayAtPath, type JsonObject, type JsonPath } from "@/lib/formats/json-path";
import { applySplices, type Splice } from "@/lib/formats/position";
import type { LocalizedText } from "@/lib/i18n/localized-text";
import type { Installation } from "@/lib/installation";
import type { Fix } from "./rule";

// Factories for fixes that many rules share. `isAutoFixable` is false unless the calling rule overrides it.

/**
 * Creates a fix from `label` and `changes`. Each `unset` change gets `keepsComments`, so the comments of the removed
 * value are preserved.
 */
export function createSuggestion(label: LocalizedText, ...changes: Fix["changes"]): Fix {
  const keepComments = (change: Change): Change =>
    "op" in change && change.op === "unset" ? { ...change, keepsComments: true } : change;
  return { label, changes: changes.map(keepComments), isAutoFixable: false };
}

export function suggestSetValue(path: JsonPath, value: string | number | boolean): Fix {
  const formattedValue = JSON.stringify(value);
  const key = formatPath(path.slice(typeof path.at(-1) === "number" ? -2 : -1));
  return createSuggestion(
    { en: `Set ${key} to ${formattedValue}`, zh: `把 ${key} 设为 ${formattedValue}` },
    createSetChange(path, value),
  );
}

export function suggestReplacement(path: JsonPath, suggestion: string | undefined): Fix | undefined {
  if (suggestion === undefined) return undefined;
  return createSuggestion(
    { en: `Change it to ${suggestion}`, zh: `改为 ${suggestion}` },
    createSetChange(path, suggestion),
  );
}

export function suggestRenameKey(path: JsonPath, key: string): Fix {
  return createSuggestion(
    { en: `Rename it to ${key}`, zh: `改名为 ${key}` },
    createMoveChange(path, [...path.slice(0, -1), key]),
  );
}

export function suggestRemoval(path: JsonPath): Fix {
  return createSuggestion({ en: "Remove it", zh: "删除这一项" }, createUnsetChange(path));
}

export function suggestAppendItem(config: JsonObject, arrayPath: JsonPath, item: string): Fix {
  const { length } = getArrayAtPath(config, arrayPath);
  return createSuggestion(
    { en: `Add ${item} to ${formatPath(arrayPath)}`, zh: `把 ${item} 加入 ${formatPath(arrayPath)}` },
    length > 0 ? createSetChange([...arrayPath, length], item) : createSetChange(arrayPath, [item]),
  );
}

export function suggestTextEdit({ disk }: Installation, file: string, label: LocalizedText, splice: Splice): Fix {
  const before = disk.read(file)?.text ?? "";
  return createSuggestion(label, { kind: "text", file, before, after: applySplices(before, [splice]) });
}
