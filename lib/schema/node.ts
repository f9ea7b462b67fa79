export type JsonType = "string" | "number" | "integer" | "boolean" | "null" | "array" | "object";

/** The subset of JSON Schema that remains after normalization: no `$ref`, and `anyOf` as the only combinator. */
export interface SchemaNode {
  type?: JsonType;
  enum?: readonly unknown[];
  anyOf?: readonly SchemaNode[];
  default?: unknown;
  /** `title` and `description` are present only in a schema loaded from the installed OpenClaw. */
  title?: string;
  description?: string;

  properties?: Readonly<Record<string, SchemaNode>>;
  /** When undefined, any additional key is allowed. */
  additionalProperties?: SchemaNode | false;
  propertyNames?: SchemaNode;
  required?: readonly string[];
  minProperties?: number;
  maxProperties?: number;

  items?: SchemaNode;
  minItems?: number;
  maxItems?: number;
  uniqueItems?: boolean;

  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;

  minLength?: number;
  maxLength?: number;
  pattern?: string;
  format?: string;
}
