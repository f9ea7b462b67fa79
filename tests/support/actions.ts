import { request } from "node:http";
import type { Change } from "@/lib/formats/change";
import { WRITE_KEY_FRAGMENT, WRITE_KEY_HEADER } from "@/lib/view-models/actions/write-key";
import { assertPageRendered, hasRenderError } from "./rendered-page";
import { getSamplePaths, readBuildManifest } from "./routes";

/** Lists every server action in the production build, each with the path of a page that can invoke it. */
export function listBuiltActions() {
  const routes = readBuildManifest("app-path-routes-manifest.json");
  return Object.entries<any>(readBuildManifest("server/server-reference-manifest.json").node).map(
    ([id, { exportedName, workers }]) => {
      const pages = Object.keys(workers).map((worker) => routes[worker.replace(/^app/, "")] as string);
      return {
        id,
        name: exportedName as string,
        page: pages.includes("/files") ? "/files" : getSamplePaths(pages[0]!)[0]!,
      };
    },
  );
}

export type RequestHeaders = Record<string, string | undefined>;

/** Sends an HTTP request. Unlike `fetch`, it allows any `Host` and `Origin` header and does not normalize `path`. */
export function sendRequest(origin: string, path: string, headers: RequestHeaders, body?: string) {
  const definedHeaders = Object.fromEntries(Object.entries(headers).filter(([, value]) => value !== undefined));
  return new Promise<{ status: number; text: string; cookies: string[]; location?: string }>((resolve, reject) => {
    const options = { path, method: body === undefined ? "GET" : "POST", headers: definedHeaders, agent: false };
    request(origin, options, (response) => {
      let text = "";
      response.setEncoding("utf8").on("data", (chunk) => (text += chunk));
      response.on("error", reject).on("end", () =>
        resolve({
          status: response.statusCode!,
          text,
          cookies: response.headers["set-cookie"] ?? [],
          location: response.headers.location,
        }),
      );
    })
      .on("error", reject)
      .end(body);
  });
}

export type TestTab = Awaited<ReturnType<typeof openTab>>;

/** Simulates a browser tab that invokes server actions over HTTP. Tabs with the same `browserId` share a draft. */
export async function openTab({ origin, token }: { origin: string; token: string }, browserId = "one") {
  const actions = listBuiltActions();
  const { cookies, location } = await sendRequest(origin, `/?token=${token}`, {
    cookie: `panorama-browser=${browserId}`,
  });
  const cookie = cookies.map((setCookie) => setCookie.split(";")[0]).join("; ");
  const writeKey = location!.split(WRITE_KEY_FRAGMENT)[1]!;
  const [tabId, batchCounter] = [Math.random().toString(36), { number: 0 }];

  function postAction(name: string, args: unknown[], headers: RequestHeaders = {}) {
    const action = actions.find((candidate) => candidate.name === name);
    if (!action) throw new Error(`The build has no server action named ${name}`);
    const { id, page } = action;
    // React's wire format treats a leading "$" as a reference, so it is escaped as "$$".
    const body = JSON.stringify(args, (_, value) =>
      typeof value === "string" && value.startsWith("$") ? `$${value}` : value,
    );
    return sendRequest(
      origin,
      page,
      { cookie, origin, [WRITE_KEY_HEADER]: writeKey, "next-action": id, "content-type": "text/plain", ...headers },
      body,
    );
  }

  async function callAction(name: string, ...args: unknown[]): Promise<{ ok: boolean; value?: any; message?: string }> {
    const { status, text } = await postAction(name, args);
    const resultJson = /[0-9a-f]:(\{"ok":.*)\n/.exec(text)?.[1];
    if (!resultJson)
      throw new Error(
        `Server action ${name} returned status ${status} without an action result: ${text.slice(0, 300)}`,
      );
    return JSON.parse(resultJson);
  }

  const getPage = (path: string, headers: RequestHeaders = {}) => sendRequest(origin, path, { cookie, ...headers });

  /** Returns the bodies of the page at `path` and of any redirect to it. Throws if it is an error page. */
  async function readRenderedPage(path: string, headers: RequestHeaders = {}): Promise<string> {
    const response = await getPage(path, headers);
    if (response.location) return response.text + (await readRenderedPage(response.location.split("#")[0]!, headers));
    assertPageRendered(path, response);
    return response.text;
  }

  /** Returns the whole response to a server action, including any re-rendered page. Throws if the action failed. */
  async function readActionResponse(name: string, ...args: unknown[]): Promise<string> {
    const { status, text } = await postAction(name, args);
    if (!text.includes('{"ok":true') || hasRenderError(text))
      throw new Error(`Server action ${name} failed with status ${status}: ${text.slice(0, 300)}`);
    return text;
  }

  return {
    cookie,
    writeKey,
    postAction,
    callAction,
    getPage,
    readRenderedPage,
    readActionResponse,
    stageChanges: (...changes: Change[]) =>
      callAction("stageBatch", { tab: tabId, number: ++batchCounter.number, changes }),
    async saveDraft() {
      const review = await callAction("openReview");
      return review.ok ? callAction("saveDraft", review.value.id, false) : review;
    },
  };
}
