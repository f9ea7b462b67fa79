// Defines the ESLint configuration that enforces the layer dependencies described in docs/architecture.md.
import { builtinModules } from "node:module";

/**
 * The pure layers of `lib`, lowest first. Each layer may import only the layers before it, and neither React nor Node
 * APIs.
 */
const PURE_LAYERS = [
  "util",
  "i18n",
  "formats",
  "openclaw",
  "schema",
  "installation",
  "resolve",
  "secrets",
  "changes",
  "draft",
  "checks",
  "content",
  "view-models",
];

/**
 * The modules of `lib/resolve` in dependency order, lowest first. Each module may import only the listed modules before
 * it, which prevents import cycles.
 */
const RESOLVE_MODULES = [
  "config",
  "variables",
  "copied-paths",
  "time-zone",
  "agents",
  "plugins",
  "models",
  "context",
  "memory",
  "routing",
  "skills",
  "tools",
  "cron",
  "triggers",
];

/** The directories of lib/server, lowest first. */
const SERVER_LAYERS = [
  "storage",
  "history",
  "openclaw",
  "installation",
  "gateway",
  "cron",
  "save",
  "http",
  "request",
  "pages",
];

export const TEST_FILES = ["**/*.test.{ts,tsx}"];

const matchDirectories = (...names) => `^@/(${names.join("|")})(/|$)`;
const MONACO = "^monaco-editor(/|$)";

const restrictImports = (files, restrictions) => ({
  files,
  ignores: TEST_FILES,
  rules: {
    "no-restricted-imports": ["error", { patterns: restrictions.map(([regex, message]) => ({ regex, message })) }],
  },
});

function getLayerRestrictions(layer) {
  const higherLayers = [...PURE_LAYERS.slice(PURE_LAYERS.indexOf(layer) + 1), "server", "cli"];
  const message = `lib/${layer} imports only the layers before it (docs/architecture.md).`;
  return [
    ["^(node:|(react|react-dom|next)(/|$))", `lib/${layer} also runs in the browser and the CLI.`],
    [matchDirectories("app", "components", ...higherLayers.map((name) => `lib/${name}`)), message],
    [`^(\\.\\./)+(${higherLayers.join("|")})/`, message],
  ];
}

function restrictResolveModule(name, index) {
  const laterModules = RESOLVE_MODULES.slice(index + 1);
  const message = `lib/resolve/${name} imports only the modules before it in RESOLVE_MODULES.`;
  const restrict = (files, relativePrefix) =>
    restrictImports(files, [
      ...getLayerRestrictions("resolve"),
      [`^(@/lib/resolve/|${relativePrefix})(${laterModules.join("|")})(/|$)`, message],
    ]);
  return [restrict([`lib/resolve/${name}/**`], "\\.\\./"), restrict([`lib/resolve/${name}.ts`], "\\./")];
}

const SERVER_RESTRICTION = [
  matchDirectories("app", "components", "lib/cli"),
  "lib/server must not import its callers.",
];

function restrictServerLayer(layer, index) {
  const higherLayers = SERVER_LAYERS.slice(index + 1);
  return restrictImports(
    [`lib/server/${layer}/**`],
    [
      SERVER_RESTRICTION,
      [
        `^(@/lib/server/|(\\.\\./)+)(${higherLayers.join("|")})/`,
        `lib/server/${layer} imports only the directories before it in SERVER_LAYERS.`,
      ],
    ],
  );
}

/** Matches the modules through which a page could read unmasked data, by alias or by relative path. */
const UNMASKED_MODULES = `^(node:|(${builtinModules.join("|")})$)|(^|/)lib/(cli|server(?!/pages/[\\w-]+$))(/|$)`;
const UNMASKED_MESSAGE = "Pages read data only through lib/server/pages, which masks secrets.";

const pageConfig = {
  files: ["app/**"],
  ignores: ["app/actions/**", ...TEST_FILES],
  rules: {
    ...restrictImports([], [[UNMASKED_MODULES, UNMASKED_MESSAGE]]).rules,
    "no-restricted-globals": [
      "error",
      ...["process", "globalThis", "global"].map((name) => ({ name, message: UNMASKED_MESSAGE })),
    ],
    // `no-restricted-imports` ignores `import()`. A selector's pattern cannot contain a literal slash.
    "no-restricted-syntax": [
      "error",
      {
        selector: `ImportExpression[source.value=/${UNMASKED_MODULES.replaceAll("/", "\\x2F")}/]`,
        message: UNMASKED_MESSAGE,
      },
    ],
  },
};

const pageLoaderConfig = {
  files: ["lib/server/pages/**"],
  ignores: TEST_FILES,
  rules: {
    "no-restricted-syntax": [
      "error",
      ...[
        "ExportAllDeclaration",
        "ExportNamedDeclaration[exportKind=value] > ExportSpecifier",
        "ExportNamedDeclaration TSTypeReference[typeName.name=/^(Installation|InstallationStore|UnmaskedRequestContext|RequestSession|DashboardService|ServerRuntime|Masker|Finding)$/]",
      ].map((selector) => ({ selector, message: "lib/server/pages exports only loaders of masked view models." })),
    ],
  },
};

const COMPONENT_RESTRICTION = [
  `^node:|${matchDirectories("app", "lib/server", "lib/cli")}`,
  "Components do no I/O. They receive data and server actions as props.",
];

export const layerConfigs = [
  ...PURE_LAYERS.map((layer) => restrictImports([`lib/${layer}/**`], getLayerRestrictions(layer))),
  ...RESOLVE_MODULES.slice(0, -1).flatMap(restrictResolveModule),
  restrictImports(["lib/server/**"], [SERVER_RESTRICTION]),
  ...SERVER_LAYERS.slice(0, -1).map(restrictServerLayer),
  pageLoaderConfig,
  pageConfig,
  restrictImports(["components/**"], [COMPONENT_RESTRICTION, [MONACO, "Only components/editor imports Monaco."]]),
  restrictImports(["components/editor/**"], [COMPONENT_RESTRICTION]),
  restrictImports(
    ["app/actions/**"],
    [[matchDirectories("components"), "The contracts of server actions belong in lib/view-models/actions."]],
  ),
];
