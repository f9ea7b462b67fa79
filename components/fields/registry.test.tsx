import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, test } from "vitest";
import { DraftProvider } from "@/components/draft/provider";
import { formatPath, type JsonPath } from "@/lib/formats/json-path";
import { createTranslator } from "@/lib/i18n/localized-text";
import { BUNDLED_RELEASES } from "@/lib/openclaw/releases";
import type { SchemaNode } from "@/lib/schema/node";
import { createInitialValue, getSchemaVariants, isContainerNode, isUntypedNode } from "@/lib/schema/variants";
import { matchesSchemaType } from "@/lib/schema/walk";
import { getChildKeys, getSettingField, isFieldGroup } from "@/lib/view-models/form/field";
import { createTestInstallation } from "@/tests/support/installation";
import { findControl } from "./registry";
import { SettingForm } from "./setting-fields";

const CONTROL_NAMES_BY_TYPE: Record<string, string[]> = {
  boolean: ["switch", "choice", "text"],
  number: ["text", "choice"],
  integer: ["text", "choice"],
  string: ["text", "long text", "choice", "secret"],
};

function renderSettingForm(config: object, path: JsonPath, version?: string) {
  const installation = createTestInstallation({ "openclaw.json": config }, version ? { version } : {});
  const view = {
    installation,
    saved: installation,
    getFindings: () => [],
    conflicts: [],
    t: createTranslator("en"),
    readOnly: false,
  };
  return renderToStaticMarkup(
    <DraftProvider installationId="test" actions={{} as never} acknowledgedBatches={{}} readOnly={false}>
      <SettingForm view={view} path={path} />
    </DraftProvider>,
  );
}

/**
 * Yields every leaf of every union branch with the minimal config that contains it, built from the form's initial
 * values.
 */
function* iterateSchemaLeaves(
  node: SchemaNode,
  path: JsonPath,
  wrapValue: (value: unknown) => unknown,
): Generator<[JsonPath, SchemaNode, unknown]> {
  if (isUntypedNode(node)) return;
  for (const shape of getSchemaVariants(node)) {
    const initialValue = createInitialValue(shape);
    if (!isContainerNode(shape)) yield [path, shape, wrapValue(initialValue)];
    if (shape.items) yield* iterateSchemaLeaves(shape.items, [...path, 0], (item) => wrapValue([item]));
    const children = Object.entries({
      ...shape.properties,
      ...(shape.additionalProperties && { any: shape.additionalProperties }),
    });
    for (const [key, child] of children) {
      yield* iterateSchemaLeaves(child, [...path, key], (value) =>
        wrapValue({ ...(initialValue as object), [key]: value }),
      );
    }
  }
}

describe.each(BUNDLED_RELEASES)("%s", (version) => {
  const emptyInstallation = createTestInstallation({}, { version });

  test("selects a control that matches the type for at least 99% of typed schema leaves", () => {
    const leaves = [...iterateSchemaLeaves(emptyInstallation.schema, [], (value) => value)];
    const mismatchedLeaves = leaves.filter(([path, shape, config]) => {
      const field = getSettingField(createTestInstallation({ "openclaw.json": config as object }, { version }), path);
      const acceptedControls = shape.enum ? ["choice", "switch", "text", "secret"] : CONTROL_NAMES_BY_TYPE[shape.type!];
      return (
        !field.isKnown ||
        !matchesSchemaType(field.shape, field.value) ||
        !acceptedControls?.includes(findControl(field)?.name ?? "")
      );
    });
    console.info(`${version}: ${leaves.length - mismatchedLeaves.length} of ${leaves.length} leaves have a control`);
    expect(leaves.length).toBeGreaterThan(3000);
    expect(
      mismatchedLeaves.length / leaves.length,
      mismatchedLeaves
        .slice(0, 20)
        .map(([path]) => formatPath(path))
        .join("\n"),
    ).toBeLessThan(0.01);
  }, 300_000);

  test("renders a row for each key of every section, channel and plugin", () => {
    const listChildPaths = (...path: string[]) =>
      getChildKeys(getSettingField(emptyInstallation, path)).map((key) => [...path, key]);
    for (const path of [...listChildPaths(), ...listChildPaths("channels"), ...listChildPaths("plugins", "entries")]) {
      const field = getSettingField(emptyInstallation, path);
      const html = renderSettingForm({}, path, version);
      const rowPaths = isFieldGroup(field)
        ? getChildKeys(field)
            .slice(0, 100)
            .map((key) => [...path, key])
        : [path];
      for (const rowPath of rowPaths)
        expect(html).toContain(`data-path="${formatPath(rowPath).replaceAll('"', "&quot;")}"`);
    }
  }, 300_000);
});

test("renders an unset switch as on when its default is true, and as unset when its default is unknown", () => {
  expect(renderSettingForm({}, ["tools", "exec", "notifyOnExit"])).toMatch(/checked="".*Default: On/);
  const unknownDefaultHtml = renderSettingForm({}, ["tools", "exec", "reviewer", "fastMode"]);
  expect(unknownDefaultHtml).toContain("Unset");
  expect(unknownDefaultHtml).not.toContain("Off");
});

test("renders values with a mismatched type and keys that are not in the schema", () => {
  const html = renderSettingForm(
    { tools: { exec: { applyPatch: "yes please", notifyOnExit: [7], madeUp: { deep: "kept" } } } },
    ["tools", "exec"],
  );
  for (const expectedText of ["yes please", 'value="7"', "kept", "Remove madeUp"]) expect(html).toContain(expectedText);
});
