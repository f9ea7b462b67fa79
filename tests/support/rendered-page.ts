/**
 * Tests whether an HTML or RSC response reports an exception. After streaming has begun the status stays 200, and React
 * sends the exception as a digest. `notFound()` and `redirect()` have digests too, which start with NEXT_.
 */
export const hasRenderError = (body: string) => /(?:E\{\\?"digest\\?":\\?"|data-dgst="|\$RX\("[^"]*",")\d/.test(body);

/** Throws unless the response is a completely rendered page, because an error page passes any scan for leaked text. */
export function assertPageRendered(path: string, { status, text }: { status: number; text: string }) {
  if (status !== 200) throw new Error(`Page ${path} returned status ${status}, expected 200`);
  if (hasRenderError(text)) throw new Error(`Page ${path} threw an exception while rendering`);
  if (!text.includes("<h1")) throw new Error(`Page ${path} has no <h1> element`);
}
