import { UserError } from "@/lib/i18n/user-error";
import type { JsonEdit } from "./change";
import { formatPath, getChildEntries, getValueAtPath, isObject, isSamePath, type JsonPath } from "./json-path";

/** Deep equality for JSON values. Library implementations mishandle own keys such as "constructor". */
export function isSameValue(a: unknown, b: unknown): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, index) => isSameValue(item, b[index]));
  if (!isObject(a) || !isObject(b)) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => Object.hasOwn(b, key) && isSameValue(a[key], b[key]))
  );
}

/** Returns the value that a document must have after `edit`. `root` is not mutated. */
export function applyEditToValue(root: unknown, edit: JsonEdit): unknown {
  if (edit.op === "unset" || (edit.op === "set" && edit.value === undefined)) return removeAtPath(root, edit.path);
  if (edit.op !== "move") return setAtPath(root, edit.path, normalizeJsonValue(edit.value), edit.op);
  const value = getValueAtPath(root, edit.path);
  if (value === undefined) {
    const name = formatPath(edit.path);
    throw new UserError({ en: `${name} is not set, so it cannot be moved.`, zh: `${name} 没有设置，无法移动。` });
  }
  return isSamePath(edit.path, edit.to) ? root : setAtPath(removeAtPath(root, edit.path), edit.to, value, "move");
}

function normalizeJsonValue(value: unknown): unknown {
  if (Array.isArray(value)) return Array.from(value, normalizeJsonValue);
  if (!isObject(value)) return value ?? null;
  return Object.fromEntries(
    getChildEntries(value).flatMap(([key, item]) => (item === undefined ? [] : [[key, normalizeJsonValue(item)]])),
  );
}

function removeAtPath(root: unknown, path: JsonPath): unknown {
  if (path.length === 0) throw new UserError({ en: "Name the setting to remove.", zh: "请指定要删除的设置项。" });
  const parent = getValueAtPath(root, path.slice(0, -1));
  if (getValueAtPath(root, path) === undefined) return root;
  const remainingEntries = getChildEntries(parent).filter(([key]) => String(key) !== String(path.at(-1)));
  return setAtPath(
    root,
    path.slice(0, -1),
    Array.isArray(parent) ? remainingEntries.map(([, item]) => item) : Object.fromEntries(remainingEntries),
    "set",
  );
}

function setAtPath(parent: unknown, path: JsonPath, value: unknown, op: JsonEdit["op"], depth = 0): unknown {
  const segment = path[depth];
  if (segment === undefined) {
    if (op === "set" || parent === undefined) return value;
    const name = formatPath(path);
    throw new UserError({ en: `${name} already exists.`, zh: `${name} 已经存在。` });
  }
  const container = parent === undefined ? (typeof segment === "number" ? [] : {}) : parent;
  const name = formatPath(path.slice(0, depth));
  if (isObject(container))
    return { ...container, [segment]: setAtPath(getValueAtPath(container, [segment]), path, value, op, depth + 1) };
  if (!Array.isArray(container)) {
    throw new UserError({
      en: `${name || "The file"} holds a single value, so ${formatPath(path)} cannot be set inside it. Replace it as a whole.`,
      zh: `${name || "这个文件"} 是单个值，不能在它下面设置 ${formatPath(path)}。请整体替换它。`,
    });
  }
  const index = /^(0|[1-9]\d*)$/.test(String(segment)) ? Number(segment) : Infinity;
  if (index > container.length) {
    throw new UserError({
      en: `${name} is a list, so what follows it must be an index from 0 to ${container.length}.`,
      zh: `${name} 是列表，后面只能跟 0 到 ${container.length} 之间的下标。`,
    });
  }
  if (op !== "set" && depth === path.length - 1) return container.toSpliced(index, 0, value);
  return container.toSpliced(index, 1, setAtPath(container[index], path, value, op, depth + 1));
}
