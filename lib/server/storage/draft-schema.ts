import * as z from "zod/mini";
import type { DraftEntry } from "@/lib/draft";

// Describes what any released version may have stored, so it must never become stricter.

const path = z.array(z.union([z.string(), z.number()]));
const file = z.string();
const nullableText = z.nullable(z.string());

const createEditSchema = <Target extends z.core.$ZodShape>(target: Target) =>
  z.discriminatedUnion("op", [
    // JSON omits a `value` that is undefined.
    z.object({ ...target, op: z.enum(["set", "insert"]), path, value: z.optional(z.unknown()) }),
    z.object({ ...target, op: z.literal("unset"), path, keepsComments: z.optional(z.boolean()) }),
    z.object({ ...target, op: z.literal("move"), path, to: path }),
  ]);

const change = z.discriminatedUnion("kind", [
  createEditSchema({ kind: z.literal("config") }),
  createEditSchema({ kind: z.literal("json"), file }),
  z.object({ kind: z.literal("env"), name: z.string(), value: nullableText }),
  z.object({
    kind: z.literal("text"),
    file,
    before: nullableText,
    after: nullableText,
    resolutions: z.optional(z.record(z.string(), z.enum(["mine", "theirs"]))),
  }),
  z.object({ kind: z.literal("append"), file, text: z.string() }),
  z.object({ kind: z.literal("mode"), file, mode: z.number() }),
  z.object({
    kind: z.literal("gateway"),
    method: z.string(),
    params: z.record(z.string(), z.unknown()),
    title: z.object({ en: z.string(), zh: z.string() }),
    before: z.string(),
    after: z.string(),
  }),
]);

const anchors = z.optional(
  z.array(z.object({ depth: z.number(), length: z.number(), id: z.optional(z.string()), copies: z.number() })),
);

const entry = z.object({ change, parents: z.optional(z.number()), anchors, toAnchors: anchors });

export const DRAFT_SCHEMA = z.object({
  // The cast only makes `value` a required key.
  entries: z.array(entry as z.ZodMiniType<DraftEntry>),
  received: z.optional(z.record(z.string(), z.number())),
});
