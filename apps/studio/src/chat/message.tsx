import { ActionIcon, Button, Group } from "@mantine/core";
import type { PathMessage, ToolCallPart, ToolResultPart } from "@zhoutian/client";
import { ChevronLeft, ChevronRight, Pencil, RefreshCw, Wrench } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api, useAction } from "../app/api.ts";
import { Markdown } from "../ui/markdown.tsx";
import { Code, Status } from "../ui/parts.tsx";
import { Problem } from "../ui/states.tsx";
import { Composer } from "./composer.tsx";

const ASIDES: Record<string, string> = {
  handoff: "Handoff from a child",
  notice: "Notice from the runtime",
  summary: "Summary of earlier messages",
};

function ToolUse({ call, result }: { call: ToolCallPart; result: ToolResultPart | undefined }): ReactNode {
  return (
    <details className="aside">
      <summary>
        <Wrench size={13} />
        <b>{call.name}</b>
        <code className="dim clip">{JSON.stringify(call.input)}</code>
        <Status status={result ? (result.isError ? "failed" : "succeeded") : "open"} />
      </summary>
      <Code title="Input" value={call.malformed ?? call.input} />
      {result && <Code title="Result" value={result.text} />}
    </details>
  );
}

interface MessageProps {
  readonly message: PathMessage;
  readonly results: ReadonlyMap<string, ToolResultPart>;
  /** Branching needs a Conversation with no active Run. */
  readonly idle: boolean;
}

export function MessageView({ message, results, idle }: MessageProps): ReactNode {
  const { id, role, text, parts, status, versions, conversationId } = message;
  const [editing, setEditing] = useState(false);
  const branch = useAction<string | undefined>((version) =>
    version ? api.conversations.switchPath(version) : api.conversations.regenerate(id),
  );
  if (role in ASIDES) {
    return (
      <details className="aside">
        <summary className="dim">{ASIDES[role]}</summary>
        <Code value={text || parts.map((part) => ("text" in part ? part.text : "")).join("\n")} />
      </details>
    );
  }
  const files = parts.filter((part) => "mediaType" in part);
  if (editing) {
    return (
      <Composer
        label="Edited message"
        initial={text}
        send={(edited) => api.send({ conversationId, text: edited, files, edit: id }).then(() => setEditing(false))}
      >
        <Button onClick={() => setEditing(false)}>Keep it as it was</Button>
      </Composer>
    );
  }
  const calls = parts.filter((part) => part.type === "tool_call");
  const place = versions.indexOf(id);
  const locked = !idle || branch.isPending;
  return (
    <article className="message" data-role={role} data-status={status}>
      {text && (role === "user" ? <p className="text">{text}</p> : <Markdown text={text} />)}
      {files.length > 0 && (
        <span className="dim">Attached: {files.map(({ name, mediaType }) => name ?? mediaType).join(", ")}</span>
      )}
      {calls.map((call) => (
        <ToolUse key={call.id} call={call} result={results.get(call.id)} />
      ))}
      <Problem error={branch.error} />
      {(calls.length === 0 || versions.length > 1) && (
        <Group gap={2}>
          {status !== "completed" && <Status status={status} />}
          {versions.length > 1 && (
            <>
              <ActionIcon
                size="sm"
                aria-label="Earlier version"
                disabled={locked || place === 0}
                onClick={() => branch.mutate(versions[place - 1])}
              >
                <ChevronLeft size={14} />
              </ActionIcon>
              <small className="dim">
                {place + 1} / {versions.length}
              </small>
              <ActionIcon
                size="sm"
                aria-label="Later version"
                disabled={locked || place === versions.length - 1}
                onClick={() => branch.mutate(versions[place + 1])}
              >
                <ChevronRight size={14} />
              </ActionIcon>
            </>
          )}
          {idle && role === "user" && (
            <ActionIcon size="sm" aria-label="Edit" title="Edit" onClick={() => setEditing(true)}>
              <Pencil size={13} />
            </ActionIcon>
          )}
          {idle && role === "assistant" && (
            <ActionIcon
              size="sm"
              aria-label="Regenerate"
              title="Regenerate"
              disabled={locked}
              onClick={() => branch.mutate(undefined)}
            >
              <RefreshCw size={13} />
            </ActionIcon>
          )}
        </Group>
      )}
    </article>
  );
}
