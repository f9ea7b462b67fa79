import type { JsonPath } from "../json-path";
import type { Span } from "../position";
import { parseKey } from "./outline";
import { tokenizeJson5, type Token } from "./tokens";

/** Describes the key or value being typed at an offset. */
export interface CursorContext {
  role: "key" | "value";
  /** The path of the containing object for a key, or of the value itself. */
  path: JsonPath;
  /** The token that a completion replaces. Empty between tokens. */
  span: Span;
  /** For a key: its current text, whether a colon follows it, and the object's other keys. */
  key?: string;
  hasColon?: boolean;
  siblings?: string[];
}

interface ContainerState {
  /** The index or key of the current member, or `undefined` before the first. */
  currentKey?: string | number;
  inValue: boolean;
  keys: string[];
}

const isWordOrString = ({ kind }: Token) => kind === "word" || kind === "string";

/** True when a character typed at the token's end would become part of the token. */
function isUnterminated({ kind, text }: Token): boolean {
  return kind === "string" ? text.length === 1 || text.at(-1) !== text[0] : kind === "word" || text.startsWith("//");
}

/** Updates `levels` for `token`. A missing comma is tolerated, because it is common during an edit. */
function consumeToken(levels: ContainerState[], token: Token): void {
  const level = levels.at(-1);
  const inObject = level && typeof level.currentKey !== "number";
  if (token.text === "{") levels.push({ inValue: false, keys: [] });
  else if (token.text === "[") levels.push({ currentKey: 0, inValue: true, keys: [] });
  else if (token.text === "}" || token.text === "]") {
    levels.pop();
    const outer = levels.at(-1);
    if (outer && typeof outer.currentKey !== "number") outer.inValue = false;
  } else if (!level) return;
  else if (token.text === ",")
    Object.assign(level, inObject ? { inValue: false } : { currentKey: Number(level.currentKey) + 1 });
  else if (token.text === ":") level.inValue = true;
  else if (inObject && isWordOrString(token)) {
    if (!level.inValue) level.keys.push((level.currentKey = parseKey(token.text)));
    level.inValue = false;
  }
}

/** Accepts text that does not parse. Returns `undefined` when `offset` is in a comment or outside the root object. */
export function getCursorContext(text: string, offset: number): CursorContext | undefined {
  const levels: ContainerState[] = [];
  const tokens = tokenizeJson5(text);
  let next = tokens.next();
  for (; !next.done; next = tokens.next()) {
    const token = next.value;
    if (token.end > offset || (token.end === offset && isUnterminated(token))) break;
    consumeToken(levels, token);
  }
  const level = levels.at(-1);
  const tokenAtCursor = !next.done && next.value.start <= offset ? next.value : undefined;
  if (!level || (tokenAtCursor?.kind === "comment" && tokenAtCursor.start < offset)) return undefined;

  const textToken = tokenAtCursor && isWordOrString(tokenAtCursor) ? tokenAtCursor : undefined;
  const span = { start: textToken?.start ?? offset, end: textToken?.end ?? offset };
  const path = levels.slice(0, level.inValue ? undefined : -1).map(({ currentKey }) => currentKey ?? "");
  if (level.inValue) return { role: "value", path, span };

  // The rest of the object is scanned to collect the sibling keys.
  if (textToken) next = tokens.next();
  const hasColon = textToken !== undefined && next.value?.text === ":";
  for (const depth = levels.length; !next.done && levels.length >= depth; next = tokens.next())
    consumeToken(levels, next.value);
  return { role: "key", path, span, key: textToken && parseKey(textToken.text), hasColon, siblings: level.keys };
}

/** Returns the path of the key or value at the cursor, or of the containing object between members. */
export function getCursorPath({ path, key }: CursorContext): JsonPath {
  return key === undefined ? path : [...path, key];
}
