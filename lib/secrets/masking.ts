import type { Change } from "@/lib/formats/change";
import type { Conflict } from "@/lib/formats/conflict";
import { mapStrings, type JsonPath } from "@/lib/formats/json-path";
import { iterateLines } from "@/lib/formats/lines";
import { formatMask, hasDamagedMask, MASK, MASK_FRAGMENT } from "@/lib/formats/mask";
import {
  applySplices,
  createOffsetMapper,
  createPositionMapper,
  type Position,
  type Splice,
} from "@/lib/formats/position";
import { UserError } from "@/lib/i18n/user-error";
import { memoizeByInstallation, type FileContent, type Installation } from "@/lib/installation";
import { getConfig } from "@/lib/resolve/config";
import { findVariableReferences } from "@/lib/resolve/variables";
import {
  findProseSecrets,
  findSecretsInFile,
  getFileSyntax,
  getSecretValues,
  isSecretName,
  MIN_KNOWN_SECRET_LENGTH,
  type Secret,
} from "./index";
import { isSafeToDisplay } from "./names";
import { createSecret, findSecretPatterns, removeOverlaps } from "./patterns";

export interface Masker {
  /** Masks `text`, which may be the saved, drafted or historical content of `file`. */
  maskText(installation: Installation, file: string, text: string): string;
  /**
   * Returns a function that maps a position in `file` to its position in the masked text, where a multi-line secret
   * becomes one line.
   */
  getPositionMapper(installation: Installation, file: string): (position: Position) => Position;
  /**
   * Returns a copy of `installation` with masked files and environment, so that nothing derived from it contains a
   * secret.
   */
  maskInstallation(installation: Installation): Installation;
  maskConflict(installation: Installation, conflict: Conflict): Conflict;
  /** Masks the secrets in a message `text`, which may quote a config value. */
  maskMessage(installation: Installation, text: string): string;
  /**
   * Returns the config path `path` with its secret keys masked, so that it addresses the same value in the masked
   * installation.
   */
  maskPath(path: JsonPath): JsonPath;
  revealSecret(mask: string): string | undefined;
  /** Replaces each mask in `change` with its secret. Throws a `UserError` when a mask is unknown or damaged. */
  unmaskChange(change: Change): Change;
}

interface MaskedSecret extends Pick<Secret, "value" | "bare"> {
  /** The secret's source text, including escape sequences. */
  source: string;
}

const DAMAGED_MASK_MESSAGE = {
  en: "A masked secret was partly edited, or comes from an earlier run. Undo that edit, replace the whole mask with the real value, or reload the page.",
  zh: "有一处密钥掩码被改动了一部分，或者已经失效。请撤销该改动、把整个掩码换成真实的值，或刷新页面。",
};
const MASK_OR_FRAGMENT = new RegExp(`${MASK.source}|${MASK_FRAGMENT.source}`, "g");
const QUOTED_MASK = new RegExp(`"${MASK.source}"`, "g");

/** `createId` must return 8 hex digits from which the secret cannot be derived. */
export function createMasker(createId: (secret: string) => string): Masker {
  const secretsById = new Map<string, MaskedSecret>();

  function registerSecret(secret: MaskedSecret): string {
    const { source, value, bare = false } = secret;
    let id = createId(source === value && !bare ? value : JSON.stringify([source, value, bare]));
    const isTaken = (other?: MaskedSecret) =>
      other && (other.source !== source || other.value !== value || other.bare !== bare);
    while (isTaken(secretsById.get(id))) id = ((parseInt(id, 16) + 1) >>> 0).toString(16).padStart(8, "0");
    // Clone the strings, because a substring would retain the whole file's text in memory.
    if (!secretsById.has(id)) secretsById.set(id, structuredClone({ source, value, bare }));
    return id;
  }

  function createMaskSplices(text: string, secrets: Secret[], preservesLength = false): Splice[] {
    return secrets.map(({ span, value, bare }) => {
      const source = text.slice(span.start, span.end);
      const mask = formatMask(registerSecret({ source, value, bare }), preservesLength ? source.length : 0);
      return { ...span, text: bare ? `"${mask}"` : mask };
    });
  }

  const applyMasks = (text: string, secrets: Secret[]) => applySplices(text, createMaskSplices(text, secrets));

  function createFileMaskSplices(installation: Installation, file: string, text: string): Splice[] {
    // Text that resembles a mask is also masked, so that unmasking cannot confuse it with a real mask.
    const maskLikeSpans = [...text.matchAll(MASK_OR_FRAGMENT)].map(({ 0: match, index }) =>
      createSecret(text, { start: index, end: index + match.length }),
    );
    const secrets = removeOverlaps(text, [...findSecretsInFile(installation, file, text), ...maskLikeSpans]);
    return createMaskSplices(text, secrets, getFileSyntax(installation, file) === "prose");
  }

  function maskText(installation: Installation, file: string, text: string): string {
    return applySplices(text, createFileMaskSplices(installation, file, text));
  }

  const getPositionMapper = memoizeByInstallation((installation, file: string) => {
    const text = installation.disk.read(file)?.text ?? "";
    const masks = createFileMaskSplices(installation, file, text);
    const lineStarts = Array.from(iterateLines(text), ({ start }) => start);
    const mapOffset = createOffsetMapper(masks);
    const getPosition = createPositionMapper(applySplices(text, masks));
    return ({ line, column }: Position) => getPosition(mapOffset((lineStarts[line - 1] ?? text.length) + column - 1));
  });

  function maskMessage(installation: Installation, text: string): string {
    const values = getSecretValues(installation);
    // A short secret would match ordinary words, so it is masked only where the message encloses it in quotes.
    const quoted = [...text.matchAll(/(?<=["'“])[^"'“”\n]+(?=["'”])/g)]
      .filter(([value]) => value.length < MIN_KNOWN_SECRET_LENGTH && value.length > 3 && values.has(value))
      .map(({ 0: value, index }) => createSecret(text, { start: index, end: index + value.length }));
    return applyMasks(text, removeOverlaps(text, [...findProseSecrets(installation, text), ...quoted]));
  }

  function maskKey(key: string): string {
    return applyMasks(
      key,
      removeOverlaps(
        key,
        findSecretPatterns(key, true).map((span) => createSecret(key, span)),
      ),
    );
  }

  function maskEnvironment(installation: Installation): Installation["env"] {
    const referencedNames = new Set(
      getConfig(installation).files.flatMap((file) => findVariableReferences(installation.disk.read(file)?.text ?? "")),
    );
    const entries = Object.entries(installation.env).map(([name, value]) => {
      if (!value) return [name, value];
      const isSecret = isSecretName(name) || (referencedNames.has(name) && !isSafeToDisplay(name, value));
      return [name, isSecret ? formatMask(registerSecret({ source: value, value })) : maskMessage(installation, value)];
    });
    return Object.fromEntries(entries);
  }

  const readMaskedFile = memoizeByInstallation((installation, file: string): FileContent | undefined => {
    const content = installation.disk.read(file);
    return content?.text === undefined ? content : { ...content, text: maskText(installation, file, content.text) };
  });

  /** Secret detection depends on the key, so `side` is wrapped in a JSON document at `path` before it is scanned. */
  function maskConflictSide(installation: Installation, file: string, path: JsonPath, side: string): string {
    const opening = path
      .map((segment) => (typeof segment === "number" ? "[" : `{${JSON.stringify(segment)}:`))
      .join("");
    const closing = path
      .map((segment) => (typeof segment === "number" ? "]" : "}"))
      .toReversed()
      .join("");
    const secrets = findSecretsInFile(installation, file, opening + side + closing)
      .map((secret) => ({
        ...secret,
        span: {
          start: secret.span.start - opening.length,
          end: Math.min(side.length, secret.span.end - opening.length),
        },
      }))
      .filter(({ span }) => span.start >= 0 && span.start < span.end);
    return applyMasks(side, secrets);
  }

  function restoreSecrets(text: string, form: "source" | "value"): string {
    if (hasDamagedMask(text)) throw new UserError(DAMAGED_MASK_MESSAGE);
    const unquoted =
      form === "value"
        ? text
        : text.replace(QUOTED_MASK, (quotedMask, id: string) =>
            secretsById.get(id)?.bare ? quotedMask.slice(1, -1) : quotedMask,
          );
    return unquoted.replace(MASK, (mask, id: string) => {
      const secret = secretsById.get(id);
      if (!secret || (mask !== formatMask(id) && mask !== formatMask(id, secret.source.length)))
        throw new UserError(DAMAGED_MASK_MESSAGE);
      return secret[form];
    });
  }

  return {
    maskText,
    getPositionMapper,
    maskMessage,
    maskPath: (path) => path.map((segment) => (typeof segment === "string" ? maskKey(segment) : segment)),
    maskInstallation: memoizeByInstallation((installation) => ({
      ...installation,
      unchanged: undefined,
      isMasked: true,
      env: maskEnvironment(installation),
      disk: { ...installation.disk, read: (file) => readMaskedFile(installation, file) },
    })),
    maskConflict(installation, conflict) {
      const { file, path = [], mine, theirs, message } = conflict;
      return {
        ...conflict,
        mine: maskConflictSide(installation, file, path, mine),
        theirs: maskConflictSide(installation, file, path, theirs),
        message: { en: maskMessage(installation, message.en), zh: maskMessage(installation, message.zh) },
      };
    },
    revealSecret(mask) {
      const [match] = mask.matchAll(MASK);
      return match?.[0] === mask ? secretsById.get(match[1]!)?.value : undefined;
    },
    unmaskChange: (change) =>
      mapStrings(change, (text) => restoreSecrets(text, change.kind === "text" ? "source" : "value")) as Change,
  };
}
