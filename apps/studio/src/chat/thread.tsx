import { Button } from "@mantine/core";
import { type ReactNode, useMemo, useState } from "react";
import { useStickToBottom } from "use-stick-to-bottom";
import { Link } from "wouter";
import { api, useAction, useMe } from "../app/api.ts";
import { ApprovalCard, UnknownOutcomeCard } from "../inbox/cards.tsx";
import { explain } from "../runs/explain.ts";
import { Markdown } from "../ui/markdown.tsx";
import { Status, toneOf } from "../ui/parts.tsx";
import { Loaded, Problem } from "../ui/states.tsx";
import { Composer } from "./composer.tsx";
import { MessageView } from "./message.tsx";
import { type ThreadData, useDraft, useThread } from "./thread-data.ts";

const MESSAGES_AT_ONCE = 60;

function History({ messages, idle }: { messages: ThreadData["messages"]; idle: boolean }): ReactNode {
  const [limit, setLimit] = useState(MESSAGES_AT_ONCE);
  return useMemo(() => {
    const observed = messages.flatMap(({ parts }) => parts.filter((part) => part.type === "tool_result"));
    const results = new Map(observed.map((part) => [part.toolCallId, part]));
    const spoken = messages.filter(({ role }) => role !== "tool");
    return (
      <>
        {spoken.length > limit && <Button onClick={() => setLimit(limit * 2)}>Show earlier messages</Button>}
        {spoken.slice(-limit).map((message) => (
          <MessageView key={message.id} message={message} results={results} idle={idle} />
        ))}
      </>
    );
  }, [messages, idle, limit]);
}

function Talk({ conversation, run, messages, approvals, unknown }: ThreadData): ReactNode {
  const draft = useDraft(run);
  const { scrollRef, contentRef, scrollToBottom } = useStickToBottom({ initial: "instant" });
  const stop = useAction(api.cancel);
  const live = run?.endedAt === null ? run : undefined;
  const streaming = draft && !messages.some(({ id }) => id === draft.messageId);
  const asking = approvals.length + unknown.length > 0;
  return (
    <>
      <header className="bar">
        <Link href="/chat/list" className="narrow-only">
          Chats
        </Link>
        <h1>{conversation.agent}</h1>
        {run && <Status status={run.status} />}
        {conversation.user && <span className="dim">with {conversation.user}</span>}
        {run && (
          <Link className="end" href={`/runs/${run.id}`}>
            Open the Run
          </Link>
        )}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
      <div className="thread" ref={scrollRef} role="log" aria-label="Messages" aria-busy={!!streaming} tabIndex={0}>
        <div className="sheet column" ref={contentRef}>
          <History messages={messages} idle={!live} />
          {streaming && (
            <article className="message" data-role="assistant" data-status="streaming">
              <Markdown text={draft.text} />
            </article>
          )}
          {approvals.map((approval) => (
            <ApprovalCard key={approval.id} approval={approval} />
          ))}
          {unknown.map((call) => (
            <UnknownOutcomeCard key={call.id} call={call} />
          ))}
          {run && run.status !== "completed" && !streaming && !asking && (
            <p className="note" data-tone={toneOf(run.status)}>
              {explain(run)}
            </p>
          )}
        </div>
      </div>
      <div className="sheet column">
        <Problem error={stop.error} />
        <Composer
          label={`Message ${conversation.agent}`}
          send={(text) => api.send({ conversationId: conversation.id, text }).then(() => void scrollToBottom())}
        >
          {live && <Button onClick={() => stop.mutate(live.id)}>Stop</Button>}
        </Composer>
      </div>
    </>
  );
}

export function Thread({ conversationId }: { conversationId: string }): ReactNode {
  const thread = useThread(conversationId, useMe().data?.role === "operator");
  return <Loaded query={thread}>{(data) => <Talk {...data} />}</Loaded>;
}
