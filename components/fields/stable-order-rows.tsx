"use client";
import { Fragment, useState, type ReactNode } from "react";
import { Collapsible, type CollapsibleProps } from "./collapsible";

export interface FormRow {
  key: string;
  node?: ReactNode;
  /** When set, this row renders a `Collapsible` that contains all subsequent rows. */
  collapsible?: CollapsibleProps;
}

const renderRows = (rows: readonly FormRow[]) => rows.map(({ key, node }) => <Fragment key={key}>{node}</Fragment>);

/** Keeps `rows` in their initial order, because reordering DOM nodes would interrupt typing in a focused input. */
export function StableOrderRows({ rows }: { rows: readonly FormRow[] }) {
  const [initialIndexByKey] = useState(() => new Map(rows.map(({ key }, index) => [key, index])));
  // A row added after the first render is sorted directly after its predecessor in `rows`.
  const getSortIndex = (index: number): number =>
    initialIndexByKey.get(rows[index]!.key) ?? (index > 0 ? getSortIndex(index - 1) : -1);
  const orderedRows = rows
    .map((row, index) => ({ ...row, place: getSortIndex(index) }))
    .sort((a, b) => a.place - b.place);
  const collapsibleIndex = orderedRows.findIndex(({ collapsible }) => collapsible);
  const collapsible = orderedRows[collapsibleIndex]?.collapsible;
  return (
    <>
      {renderRows(collapsible ? orderedRows.slice(0, collapsibleIndex) : orderedRows)}
      {collapsible && <Collapsible {...collapsible}>{renderRows(orderedRows.slice(collapsibleIndex + 1))}</Collapsible>}
    </>
  );
}
