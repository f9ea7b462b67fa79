import { expect, test } from "vitest";
import { parseInputText } from "./input-text";

const INTEGER = { type: "integer" } as const;
const ID = { anyOf: [{ type: "string" }, { type: "number" }] } as const;

test.each([
  [INTEGER, " 3600 ", undefined, 3600],
  [INTEGER, "３６００", undefined, 3600],
  [{ type: "number" } as const, "0。5", undefined, 0.5],
  [INTEGER, "0x10", undefined, "0x10"],
  [INTEGER, "1,000", undefined, "1,000"],
  [INTEGER, "12345678901234567890", undefined, "12345678901234567890"],
  [ID, "42", undefined, "42"],
  [ID, "42", 7, 42],
  [ID, "1234567890123456789", 7, "1234567890123456789"],
  [{ anyOf: [{ type: "boolean" }, { type: "string" }] } as const, "false", undefined, false],
  [{ type: "string" } as const, "ｆｕｌｌ ", undefined, "ｆｕｌｌ "],
])("with schema %j, parses %j", (schema, text, previous, value) => {
  expect(parseInputText(schema, text, previous)).toBe(value);
});
