import type { languages } from "monaco-editor/editor";

export const JSON5_TOKENS: languages.IMonarchLanguage = {
  tokenizer: {
    root: [
      [/\/\/.*/, "comment"],
      [/\/\*/, "comment", "@comment"],
      [/("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|[\w$]+)(?=\s*:)/, "string.key.json"],
      [/"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'?/, "string.value.json"],
      [/\b(?:true|false|null)\b/, "keyword"],
      [/[+-]?(?:0[xX][\da-fA-F]+|Infinity|NaN|(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?)/, "number"],
      [/[\w$]+/, ""],
    ],
    comment: [
      [/\*\//, "comment", "@pop"],
      [/[^*]+|\*/, "comment"],
    ],
  },
};

export const JSON5_CONFIGURATION: languages.LanguageConfiguration = {
  comments: { lineComment: "//", blockComment: ["/*", "*/"] },
  brackets: [
    ["{", "}"],
    ["[", "]"],
  ],
};
