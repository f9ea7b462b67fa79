import { cookies, headers } from "next/headers";
import { YEAR_SECONDS } from "../http/authorize";
import { getCookieName } from "../http/guard";

/** One browser's position in the walkthrough. */
export interface TourProgress {
  /** The last step displayed. It is retained after the walkthrough is closed. */
  stepId?: string;
  isPresenting: boolean;
  /** The installation on which lessons are displayed, or `undefined` while the walkthrough is closed. */
  source?: "own" | "sample";
}

const STEP_COOKIE = "panorama-tour-step";
const PRESENTING_COOKIE = "panorama-presenting";
/** A session cookie scoped to one port, like the practice mode cookie. */
const getSourceCookieName = async () => getCookieName("tour", (await headers()).get("host") ?? "");

export async function readTourProgress(): Promise<TourProgress> {
  const cookieStore = await cookies();
  const source = cookieStore.get(await getSourceCookieName())?.value;
  return {
    stepId: cookieStore.get(STEP_COOKIE)?.value,
    isPresenting: Boolean(cookieStore.get(PRESENTING_COOKIE)?.value),
    source: source === "own" || source === "sample" ? source : undefined,
  };
}

/** Sets cookies, so it may be called only from a server action. */
export async function updateTourProgress(update: Partial<TourProgress>): Promise<void> {
  const cookieStore = await cookies();
  const { stepId, isPresenting, source } = { ...(await readTourProgress()), ...update };
  const writeCookie = (name: string, value: string | undefined, maxAge?: number) =>
    value ? cookieStore.set(name, value, { httpOnly: true, sameSite: "strict", maxAge }) : cookieStore.delete(name);
  writeCookie(STEP_COOKIE, stepId, YEAR_SECONDS);
  writeCookie(PRESENTING_COOKIE, isPresenting ? "1" : undefined, YEAR_SECONDS);
  writeCookie(await getSourceCookieName(), source);
}
