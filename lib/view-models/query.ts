/** The `searchParams` prop of a Next.js page. A repeated parameter is an array. */
export type SearchParams = Promise<Record<string, string | string[] | undefined>>;

/** A page's search params with one value per name. The values are not validated. */
export type PageQuery = Partial<Record<string, string>>;

/** Awaits `searchParams` and keeps the first value of each repeated parameter. */
export async function resolvePageQuery(searchParams: SearchParams): Promise<PageQuery> {
  return Object.fromEntries(Object.entries(await searchParams).map(([name, value]) => [name, [value].flat()[0]]));
}

/** Parses a line number or offset of at most 15 digits. Returns `undefined` for any other input. */
export function parseNonNegativeInteger(parameter: string | undefined): number | undefined {
  return parameter && /^\d{1,15}$/.test(parameter) ? Number(parameter) : undefined;
}
