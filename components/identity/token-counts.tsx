import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { useMemo } from "react";
import { Badge } from "@/components/ui/badge";
import { useTranslator } from "@/components/ui/locale";
import { formatNumber } from "@/lib/i18n/format";
import { TOKEN_ESTIMATE_MESSAGES } from "./editor-messages";

export interface TokenCountsProps {
  files: readonly { name: string; text: string }[];
  totalLimit: number;
}

// Tokenizing time is quadratic in the length of an unbroken character run, so the text is split into chunks of at most
// 400 characters.
const CHUNK_PATTERN = /[^]{1,400}/gu;
const TOKENIZER_OPTIONS = { disallowedSpecial: new Set<string>() };

const sumNumbers = (numbers: readonly number[]) => numbers.reduce((total, value) => total + value, 0);
const estimateTokenCount = (text: string) =>
  sumNumbers(Array.from(text.matchAll(CHUNK_PATTERN), ([chunk]) => countTokens(chunk, TOKENIZER_OPTIONS)));

export default function TokenCounts({ files, totalLimit }: TokenCountsProps) {
  const t = useTranslator();
  const tokenCounts = useMemo(() => files.map(({ text }) => estimateTokenCount(text)), [files]);
  const [totalTokens, totalChars] = [sumNumbers(tokenCounts), sumNumbers(files.map(({ text }) => text.length))];
  return (
    <div className="grid gap-1.5 tabular-nums">
      <p>
        <b className="font-semibold">{t(TOKEN_ESTIMATE_MESSAGES.approximateCount(totalTokens))}</b>
        {totalChars > 0 && t(TOKEN_ESTIMATE_MESSAGES.atLimit(Math.round((totalTokens / totalChars) * totalLimit)))}
      </p>
      <p className="flex flex-wrap gap-1.5">
        {files.map(({ name }, index) => (
          <Badge key={name}>{`${name} ≈ ${formatNumber(tokenCounts[index]!)}`}</Badge>
        ))}
      </p>
      <p className="text-xs text-muted">{t(TOKEN_ESTIMATE_MESSAGES.caveat)}</p>
    </div>
  );
}
