// Defines the ESLint rules that enforce the naming conventions in CONTRIBUTING.md.
import { VERBS } from "./verbs.js";

const STANDARD_TERMS = new Map([
  ["cargo", "member text"],
  ["clash", "conflict"],
  ["eventually", "waitUntil"],
  ["folder", "directory"],
  ["forecast", "upgrade impact"],
  ["judge", "validate"],
  ["judgement", "validation result"],
  ["misuse", "usage error"],
  ["objection", "finding"],
  ["obstacle", "exclusion reason"],
  ["patience", "timeout"],
  ["roster", "agent list"],
  ["verdict", "validation result"],
  ["wanted", "expected or requested"],
]);

/**
 * Matches the names of functions that return a function. A constant initialized by such a call is checked as a function
 * name.
 */
const FUNCTION_FACTORY = /^(memoize[A-Z]\w*|cache|createPatternLookup)$/;
const NOUN_PHRASE_SUFFIX = /[a-z](Of|In|For)$/;
const TEST_FUNCTION = /^(test|it|describe)\b/;

const splitWords = (text) => text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g)?.map((word) => word.toLowerCase()) ?? [];

const isFunctionValue = (node) =>
  /FunctionExpression$/.test(node?.type) ||
  (node?.type === "CallExpression" && FUNCTION_FACTORY.test(node.callee.name));

const functionNames = {
  meta: {
    type: "suggestion",
    messages: { verbNoun: 'Name the function "{{name}}" with a verb and a noun (verbs: scripts/eslint/verbs.js).' },
  },
  create(context) {
    function checkName(id, statement) {
      // A function with a capitalized name is a React component, which is named with a noun and is therefore exempt.
      if (!id?.name || /^[A-Z]/.test(id.name)) return;
      const [verb, noun] = splitWords(id.name);
      const startsWithVerb = VERBS.has(verb) && noun !== undefined;
      const isExported = statement.parent.type === "ExportNamedDeclaration";
      if (startsWithVerb || !(isExported || NOUN_PHRASE_SUFFIX.test(id.name))) return;
      context.report({ node: id, messageId: "verbNoun", data: { name: id.name } });
    }
    return {
      FunctionDeclaration: (node) => checkName(node.id, node),
      VariableDeclarator: (node) => isFunctionValue(node.init) && checkName(node.id, node.parent),
    };
  },
};

const standardTerms = {
  meta: { type: "suggestion", messages: { nonstandard: 'Write "{{term}}" instead of "{{word}}".' } },
  create(context) {
    const { sourceCode } = context;
    function checkText(text, loc) {
      for (const word of splitWords(text)) {
        const term = STANDARD_TERMS.get(word) ?? STANDARD_TERMS.get(word.replace(/e?s$/, ""));
        if (term) context.report({ loc, messageId: "nonstandard", data: { word, term } });
      }
    }
    return {
      Program() {
        for (const { value, loc } of sourceCode.getAllComments()) checkText(value, loc);
        const definitions = sourceCode.scopeManager.scopes.flatMap(({ variables }) =>
          variables.flatMap(({ defs }) => defs),
        );
        // Import bindings are skipped, because an imported name is checked at its declaration or belongs to a library.
        for (const { type, name } of definitions) if (type !== "ImportBinding") checkText(name.name, name.loc);
      },
      CallExpression({ callee, arguments: [title, body] }) {
        if (body && TEST_FUNCTION.test(sourceCode.getText(callee))) checkText(sourceCode.getText(title), title.loc);
      },
    };
  },
};

export const vocabularyPlugin = { rules: { "function-names": functionNames, "standard-terms": standardTerms } };
