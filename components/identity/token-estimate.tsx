"use client";
import { Calculator } from "lucide";
import dynamic from "next/dynamic";
import { useState } from "react";
import { Button } from "@/components/ui/button";
import { useTranslator } from "@/components/ui/locale";
import { Spinner } from "@/components/ui/spinner";
import { TOKEN_ESTIMATE_MESSAGES } from "./editor-messages";
import type { TokenCountsProps } from "./token-counts";

function TokenizerLoadingIndicator() {
  return <Spinner>{useTranslator()(TOKEN_ESTIMATE_MESSAGES.loading)}</Spinner>;
}

const TokenCounts = dynamic(() => import("./token-counts"), { ssr: false, loading: TokenizerLoadingIndicator });

/** The tokenizer is about 1 MB, so it is loaded only when the user requests an estimate. */
export function TokenEstimate(props: TokenCountsProps) {
  const t = useTranslator();
  const [isRequested, setRequested] = useState(false);
  return (
    <div aria-live="polite">
      {isRequested ? (
        <TokenCounts {...props} />
      ) : (
        <Button small icon={Calculator} onClick={() => setRequested(true)}>
          {t(TOKEN_ESTIMATE_MESSAGES.estimate)}
        </Button>
      )}
    </div>
  );
}
