import type { JsonEdit } from "@/lib/formats/change";
import {
  formatPath,
  getChildEntries,
  getValueAtPath,
  hasPathPrefix,
  isObject,
  isSamePath,
  type JsonPath,
} from "@/lib/formats/json-path";
import { applyEditToValue, isSameValue } from "@/lib/formats/json-value";
import { applyJsonEdit, createUnparsableError, moveBetweenDocuments } from "@/lib/formats/json5/edit";
import { UserError } from "@/lib/i18n/user-error";
import type { Installation } from "@/lib/installation";
import { createOverlaySnapshot } from "@/lib/installation/overlay";
import { getStateRelativePath } from "@/lib/installation/paths";
import { getConfig } from "@/lib/resolve/config";
import { hasInclude, INCLUDE_KEY } from "@/lib/resolve/config/includes";
import {
  getOwningSource,
  traceConfigPath,
  type ConfigSource,
  type SourcedValue,
} from "@/lib/resolve/config/source-location";

/** Applies `edit` to the merged config and returns the new text of each affected file. */
export function applyConfigEdit(installation: Installation, edit: JsonEdit): Map<string, string> {
  const expectedValue = applyEditToValue(requireParsedConfig(installation), edit);
  const editor = new ConfigEditor(installation);
  const includeIndex = edit.path.indexOf(INCLUDE_KEY);
  if (includeIndex >= 0) {
    const { existingPath, declarations } = traceConfigPath(installation, edit.path.slice(0, includeIndex));
    const { file, path } = declarations.at(-1)!;
    editor.editFile(file, { ...edit, path: [...path, ...edit.path.slice(existingPath.length)] });
  } else editor.applyEdit(edit);

  // The result of adding or changing an `$include` cannot be predicted, so in that case the config only has to load.
  const result = requireParsedConfig(editor.installation);
  if (includeIndex >= 0 || ("value" in edit && containsInclude(edit.value)) || isSameValue(result, expectedValue))
    return editor.texts;
  const names = [...editor.texts.keys()].map((file) => getStateRelativePath(installation, file)).join(", ");
  throw new UserError({
    en: `Changing ${formatPath(edit.path)} in ${names} would not give just that change, as when a file is included in more than one place. Make the change in the source view.`,
    zh: `在 ${names} 中修改 ${formatPath(edit.path)} 会连带影响别处（例如同一个文件被多处引入）。请在源文件视图中修改。`,
  });
}

function requireParsedConfig(installation: Installation): unknown {
  const { value, problems } = getConfig(installation);
  const [problem] = problems;
  if (!problem) return value;
  throw createUnparsableError(
    installation.disk.read(problem.file)?.text ?? "",
    problem,
    getStateRelativePath(installation, problem.file),
  );
}

function containsInclude(value: unknown): boolean {
  return hasInclude(value) || getChildEntries(value).some(([, child]) => containsInclude(child));
}

class ConfigEditor {
  readonly texts = new Map<string, string>();

  constructor(public installation: Installation) {}

  applyEdit(edit: JsonEdit): void {
    if (edit.op === "move") this.move(edit.path, edit.to);
    else if (edit.op === "insert") this.insert(edit.path, edit.value);
    else if (edit.op === "unset") this.unset(edit.path, edit.keepsComments);
    else if (edit.value === undefined) this.unset(edit.path);
    else this.set(edit.path, edit.value);
  }

  editFile(file: string, edit: JsonEdit): void {
    this.writeText(file, applyJsonEdit(this.readText(file), edit));
  }

  private readText(file: string): string {
    return this.installation.disk.read(file)?.text ?? "{}\n";
  }

  private writeText(file: string, text: string): void {
    if (text === this.readText(file)) return;
    this.texts.set(file, text);
    this.installation = {
      ...this.installation,
      disk: createOverlaySnapshot(this.installation.disk, new Map([[file, { text }]])),
    };
  }

  private getValue(path: JsonPath): unknown {
    return getValueAtPath(getConfig(this.installation).value, path);
  }

  private getDeclarations(path: JsonPath): SourcedValue[] {
    const { existingPath, declarations } = traceConfigPath(this.installation, path);
    return existingPath.length === path.length ? declarations : [];
  }

  /** Removes `path` from every file that declares it, because an overridden value would otherwise take effect. */
  private unset(path: JsonPath, keepsComments?: boolean): void {
    for (const declaration of this.getDeclarations(path))
      this.editFile(declaration.file, { op: "unset", path: declaration.path, keepsComments });
  }

  private set(path: JsonPath, value: unknown): void {
    const current = this.getValue(path);
    if (isSameValue(current, value)) return;
    const { declarations, layers } = traceConfigPath(this.installation, path);
    const hasSingleSource = () =>
      declarations.length === 1 && layers.length === 1 && !containsInclude(layers[0]!.value);
    const isScalarOverride = typeof value !== "object" && typeof current !== "object";
    if (current === undefined || isScalarOverride || hasSingleSource()) {
      const owner = getOwningSource(this.installation, path);
      this.editFile(owner.file, { op: "set", path: owner.path, value });
    } else if (isObject(current) && isObject(value) && !hasInclude(value)) {
      for (const key of new Set([...Object.keys(current), ...Object.keys(value)])) {
        this.applyEdit({ op: "set", path: [...path, key], value: getValueAtPath(value, [key]) });
      }
    } else if (Array.isArray(current) && Array.isArray(value)) {
      this.setItems(path, current, value);
    } else {
      for (const declaration of declarations) {
        const isLast = declaration === declarations.at(-1);
        this.editFile(declaration.file, { op: "set", path: declaration.path, value: isLast ? value : undefined });
      }
    }
  }

  /** Edits only the items between the common prefix and suffix, so that unchanged items stay in their files. */
  private setItems(path: JsonPath, current: unknown[], newItems: unknown[]): void {
    const minLength = Math.min(current.length, newItems.length);
    let suffixLength = 0;
    while (suffixLength < minLength && isSameValue(current.at(-1 - suffixLength), newItems.at(-1 - suffixLength)))
      suffixLength++;
    let prefixLength = 0;
    while (prefixLength < minLength - suffixLength && isSameValue(current[prefixLength], newItems[prefixLength]))
      prefixLength++;
    for (let index = prefixLength; index < minLength - suffixLength; index++)
      this.set([...path, index], newItems[index]);
    for (let index = minLength; index < current.length; index++) this.unset([...path, minLength - suffixLength]);
    for (let index = minLength; index < newItems.length; index++)
      this.insert([...path, index - suffixLength], newItems[index - suffixLength]);
  }

  /**
   * Returns where to insert a member: before the item that currently has its index, or else in the file that owns
   * `path`.
   */
  private getInsertionPoint(path: JsonPath): ConfigSource {
    return this.getDeclarations(path)[0] ?? getOwningSource(this.installation, path);
  }

  private insert(path: JsonPath, value: unknown): void {
    const destination = this.getInsertionPoint(path);
    this.editFile(destination.file, { op: "insert", path: destination.path, value });
  }

  private move(path: JsonPath, to: JsonPath): void {
    if (isSamePath(path, to)) return;
    const declarations = this.getDeclarations(path);
    const inObject = isObject(this.getValue(path.slice(0, -1)));
    const staysInSameFile =
      inObject &&
      (isSamePath(path.slice(0, -1), to.slice(0, -1)) || (hasPathPrefix(to, path) && declarations.length === 1));
    if (staysInSameFile) {
      for (const { file, path: from } of declarations) {
        this.editFile(file, { op: "move", path: from, to: [...from.slice(0, -1), ...to.slice(path.length - 1)] });
      }
      return;
    }
    const [value, declaration] = [this.getValue(path), declarations[0]!];
    const source = this.readText(declaration.file);
    this.unset(path);
    const destination = this.getInsertionPoint(to);
    // An `$include` path is relative to its file, so a value that contains one cannot be moved to another file as text.
    if (declarations.length > 1 || (destination.file !== declaration.file && containsInclude(declaration.value))) {
      this.insert(to, value);
    } else if (destination.file === declaration.file) {
      this.writeText(
        destination.file,
        applyJsonEdit(source, { op: "move", path: declaration.path, to: destination.path }),
      );
    } else {
      const moved = moveBetweenDocuments(source, declaration.path, this.readText(destination.file), destination.path);
      this.writeText(declaration.file, moved.source);
      this.writeText(destination.file, moved.target);
    }
  }
}
