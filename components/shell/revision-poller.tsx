"use client";
import { useRouter } from "next/navigation";
import { useEffect, useEffectEvent, useState } from "react";
import { SERVER_UNREACHABLE_MESSAGE } from "@/components/draft/network-error";
import { fetchRevision } from "@/components/session/fetch-revision";
import { useTranslator } from "@/components/ui/locale";
import { Notice } from "@/components/ui/notice";

const POLL_INTERVAL_MS = 800;

/** Polls `/revision` and refreshes the page when the server reports that the files or the draft have changed. */
export function RevisionPoller({ revision }: { revision: number }) {
  const t = useTranslator();
  const router = useRouter();
  const [isReachable, setReachable] = useState(true);
  const handleRevision = useEffectEvent((latestRevision: number | undefined) => {
    setReachable(latestRevision !== undefined);
    if (latestRevision !== undefined && latestRevision > revision) router.refresh();
  });

  useEffect(() => {
    const pollRevision = async () => {
      if (!document.hidden) handleRevision(await fetchRevision());
    };
    const timer = setInterval(pollRevision, POLL_INTERVAL_MS);
    return () => clearInterval(timer);
  }, []);

  return isReachable ? null : (
    <Notice tone="danger" role="alert">
      {t(SERVER_UNREACHABLE_MESSAGE)}
    </Notice>
  );
}
