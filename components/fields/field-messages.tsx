"use client";
import { FixButton } from "@/components/draft/buttons";
import { ConflictList } from "@/components/draft/conflict-choice";
import { Notice } from "@/components/ui/notice";
import type { FieldMessage } from "./control-props";

export function FieldMessages({ messages }: { messages: readonly FieldMessage[] }) {
  return (
    <>
      <ConflictList conflicts={messages.flatMap(({ conflict }) => conflict ?? [])} />
      <MessageList messages={messages.filter(({ conflict }) => !conflict)} />
    </>
  );
}

function MessageList({ messages }: { messages: readonly FieldMessage[] }) {
  if (messages.length === 0) return null;
  return (
    <div role="alert" className="grid gap-1 text-[0.8125rem]">
      {messages.map(({ tone, text, fix }, index) => (
        <Notice key={index} tone={tone} actions={fix && <FixButton findingKey={fix.key}>{fix.label}</FixButton>}>
          {text}
        </Notice>
      ))}
    </div>
  );
}
