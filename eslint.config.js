import nextVitals from "eslint-config-next/core-web-vitals";
import nextTypeScript from "eslint-config-next/typescript";
import { layerConfigs, TEST_FILES } from "./scripts/eslint/layers.js";
import { vocabularyPlugin } from "./scripts/eslint/vocabulary.js";

/** Attributes that mark an `<a>` as a fragment, an external link, a download or a link to another tab. */
const NATIVE_ANCHOR_ATTRIBUTES = [
  'JSXAttribute[name.name="href"][value.value=/^(#|https?:)/]',
  "JSXAttribute[name.name=/^(target|download)$/]",
].join(", ");

const config = [
  { ignores: [".next*/**", "dist/**", "test-results*/**", "playwright-report/**", "next-env.d.ts"] },
  ...nextVitals,
  ...nextTypeScript,
  {
    plugins: { vocabulary: vocabularyPlugin },
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true, argsIgnorePattern: "^_" }],
      // Replaced by the restriction on `<a>` below, which also covers computed `href` values.
      "@next/next/no-html-link-for-pages": "off",
      "@next/next/no-img-element": "off",
      "vocabulary/function-names": "error",
      "vocabulary/standard-terms": "error",
    },
  },
  { files: [...TEST_FILES, "tests/**", "e2e/**"], rules: { "@typescript-eslint/no-explicit-any": "off" } },
  { files: ["e2e/**"], rules: { "react-hooks/rules-of-hooks": "off" } },
  {
    files: ["{app,components,lib}/**/*.ts"],
    ignores: TEST_FILES,
    rules: { "@typescript-eslint/explicit-module-boundary-types": "error" },
  },
  {
    files: ["{app,components}/**/*.tsx"],
    ignores: ["components/ui/link.tsx"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector: `JSXOpeningElement[name.name="a"]:not(:has(${NATIVE_ANCHOR_ATTRIBUTES}))`,
          message: "Use Link from components/ui/link. A bare <a> reloads the page without flushing pending edits.",
        },
      ],
    },
  },
  ...layerConfigs,
];

export default config;
