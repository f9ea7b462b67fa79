"use server";
import type { JsonPath } from "@/lib/formats/json-path";
import { getConfig } from "@/lib/resolve/config";
import { createPageContext } from "@/lib/server/request/page-context";
import { runServerAction } from "@/lib/server/request/server-action";
import { searchDashboardInput } from "@/lib/view-models/actions/dashboard";
import { pathInput } from "@/lib/view-models/actions/input";
import type { ActionResult } from "@/lib/view-models/actions/result";
import { getSourceHelp, type SourceHelp } from "@/lib/view-models/form/source-help";
import { searchInstallation, type SearchResult } from "@/lib/view-models/search";
import { SEARCHABLE_PAGES } from "@/lib/view-models/search/pages";

export async function searchDashboard(query: string): Promise<ActionResult<SearchResult[]>> {
  return runServerAction("read", searchDashboardInput, { query }, (context) =>
    searchInstallation(createPageContext(context).installation, SEARCHABLE_PAGES, query, context.t),
  );
}

export async function loadSourceHelp(path: JsonPath): Promise<ActionResult<SourceHelp | undefined>> {
  return runServerAction("read", pathInput, { path }, (context) => {
    const { installation, saved, t } = createPageContext(context);
    // The drafted config rarely parses while a key is being typed, so model and agent suggestions then come from
    // `saved`.
    return getSourceHelp(getConfig(installation).problems.length > 0 ? saved : installation, path, t);
  });
}
