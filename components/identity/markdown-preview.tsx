import clsx from "clsx";
import Markdown, { type Components } from "react-markdown";
import remarkGfm from "remark-gfm";
import { Badge } from "@/components/ui/badge";
import { useTranslator } from "@/components/ui/locale";
import { Notice } from "@/components/ui/notice";
import { Tooltip } from "@/components/ui/tooltip";
import { WORKSPACE_EDITOR_MESSAGES } from "./editor-messages";

const MAX_PREVIEW_CHARS = 60_000;

const PROSE_CLASS = clsx(
  "min-w-0 space-y-3 leading-6 wrap-anywhere",
  "[&_h2]:text-xl [&_h3]:text-base [&_:is(h2,h3,h4,h5,h6)]:font-semibold [&>:is(h2,h3):not(:first-child)]:pt-2",
  "[&_:is(ul,ol)]:pl-5 [&_ol]:list-decimal [&_ul]:list-disc",
  "[&_blockquote]:border-l-2 [&_blockquote]:border-layer-line [&_blockquote]:pl-3 [&_blockquote]:text-muted",
  "[&_code]:rounded [&_code]:bg-sunken [&_code]:px-1 [&_pre]:rounded-lg [&_pre]:bg-sunken [&_pre]:p-3 [&_pre]:whitespace-pre-wrap",
  "[&_:is(td,th)]:border [&_:is(td,th)]:px-2 [&_:is(td,th)]:py-1",
);

function ImagePlaceholder({ alt, src }: { alt?: string; src?: unknown }) {
  return <Badge>{useTranslator()(WORKSPACE_EDITOR_MESSAGES.image(alt || String(src)))}</Badge>;
}

// Headings are demoted because the page has its own `h1`. Only HTTP(S) links are rendered, because a relative link
// would resolve to a dashboard route.
const MARKDOWN_COMPONENTS: Components = {
  h1: "h2",
  h2: "h3",
  h3: "h4",
  img: ImagePlaceholder,
  input: ({ checked }) => (checked ? "☑" : "☐"),
  a: ({ href = "", children }) =>
    /^https?:/i.test(href) ? (
      <Tooltip as="a" href={href} title={href} target="_blank" rel="noreferrer" className="link">
        {children}
      </Tooltip>
    ) : (
      children
    ),
};

/** Renders untrusted Markdown: raw HTML is displayed as text, and images are not loaded. */
export default function MarkdownPreview({ text }: { text: string }) {
  const t = useTranslator();
  return (
    <div data-preview className={PROSE_CLASS}>
      <Markdown remarkPlugins={[remarkGfm]} components={MARKDOWN_COMPONENTS}>
        {text.slice(0, MAX_PREVIEW_CHARS)}
      </Markdown>
      {text.length > MAX_PREVIEW_CHARS && (
        <Notice>{t(WORKSPACE_EDITOR_MESSAGES.previewTruncated(MAX_PREVIEW_CHARS))}</Notice>
      )}
    </div>
  );
}
