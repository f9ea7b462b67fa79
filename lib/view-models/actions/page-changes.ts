import * as z from "zod/mini";
import { jsonPathSchema as path } from "./input";

const file = z.string();
const nullableText = z.nullable(z.string());

const edit = z.discriminatedUnion("op", [
  z.object({ op: z.enum(["set", "insert", "unset"]), path }),
  z.object({ op: z.literal("move"), path, to: path }),
]);

// Gateway changes are excluded: the review displays their own `before` and `after`, so only server code may create
// them.
const change = z.union([
  z.intersection(z.object({ kind: z.literal("config") }), edit),
  z.intersection(z.object({ kind: z.literal("json"), file }), edit),
  z.object({ kind: z.literal("env"), name: z.string(), value: nullableText }),
  z.object({ kind: z.literal("text"), file, before: nullableText, after: nullableText }),
  z.object({ kind: z.literal("append"), file, text: z.string() }),
  z.object({ kind: z.literal("mode"), file, mode: z.int().check(z.gte(0), z.lte(0o777)) }),
]);

/** The changes that the dashboard's pages may send. A malformed change is never stored. */
export const pageChangesInput = z.object({ changes: z.array(change) });
