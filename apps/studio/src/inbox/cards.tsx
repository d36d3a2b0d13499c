import { Button, Group, Textarea, TextInput } from "@mantine/core";
import type { Approval, MemoryCandidate, ToolCall } from "@zhoutian/client";
import { Brain, CircleHelp, ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { api, useAction } from "../app/api.ts";
import { Confirm } from "../ui/confirm.tsx";
import { time, words } from "../ui/format.ts";
import { Code, Difference, Facts, RunLink } from "../ui/parts.tsx";
import { Problem } from "../ui/states.tsx";

function Card({
  icon,
  title,
  at,
  children,
}: {
  icon: ReactNode;
  title: string;
  at: number;
  children: ReactNode;
}): ReactNode {
  return (
    <section className="card" data-tone="wait" aria-label={title}>
      <Group gap={8} c="var(--wait)">
        {icon}
        <h2>{title}</h2>
        <span className="dim end wide-only">{time(at)}</span>
      </Group>
      {children}
    </section>
  );
}

export function ApprovalCard({ approval }: { approval: Approval }): ReactNode {
  const [note, setNote] = useState("");
  const decide = useAction((how: "approve" | "deny") => api.approvals[how](approval.id, note ? { note } : {}));
  return (
    <Card icon={<ShieldCheck size={16} />} title={`Approval for ${approval.tool}`} at={approval.createdAt}>
      <Code value={approval.input} />
      <Facts
        of={{
          Why: approval.reason,
          "End user": approval.user,
          Run: <RunLink id={approval.runId} />,
          Expires: time(approval.expiresAt),
        }}
      />
      <Problem error={decide.error} />
      <Group gap="xs">
        <TextInput
          flex="1 1 140px"
          aria-label="Note"
          placeholder="Note (optional)"
          value={note}
          onChange={(event) => setNote(event.target.value)}
        />
        <Button disabled={decide.isPending} onClick={() => decide.mutate("deny")}>
          Deny
        </Button>
        <Button variant="filled" disabled={decide.isPending} onClick={() => decide.mutate("approve")}>
          Approve
        </Button>
      </Group>
    </Card>
  );
}

export function UnknownOutcomeCard({ call }: { call: ToolCall }): ReactNode {
  const [result, setResult] = useState("");
  const resolve = useAction((outcome: "done" | "failed") =>
    api.resolve(call.id, { outcome, ...(result && { result }) }),
  );
  return (
    <Card icon={<CircleHelp size={16} />} title={`Unknown outcome of ${call.name}`} at={call.createdAt}>
      <p>This write may or may not have happened. Look up its key in the other system, then say which.</p>
      <Code value={call.input} />
      <Facts of={{ Cause: call.doubt, Key: <code>{call.idempotencyKey}</code>, Run: <RunLink id={call.runId} /> }} />
      <Problem error={resolve.error} />
      <Group gap="xs">
        <TextInput
          flex="1 1 260px"
          aria-label="What the model is told"
          placeholder="What the model is told (optional)"
          value={result}
          onChange={(event) => setResult(event.target.value)}
        />
        <Button disabled={resolve.isPending} onClick={() => resolve.mutate("done")}>
          It happened
        </Button>
        <Button disabled={resolve.isPending} onClick={() => resolve.mutate("failed")}>
          It failed
        </Button>
        <Confirm
          label="Run it again"
          question={`Run ${call.name} again?`}
          act={() => api.resolve(call.id, { outcome: "retry" })}
        >
          <Code value={call.input} />
          <p>
            It gets the same key. If the first attempt went through and the other system ignores keys, it will happen
            twice.
          </p>
        </Confirm>
      </Group>
    </Card>
  );
}

export function CandidateCard({ candidate }: { candidate: MemoryCandidate }): ReactNode {
  const { id, kind, text, conflictsWith, memoryId, cycleId, sources } = candidate;
  const [edit, setEdit] = useState<string>();
  const decide = useAction((approve: boolean) =>
    approve
      ? api.memory.candidates.approve(id, { text: edit, baseVersionId: conflictsWith ?? undefined })
      : api.memory.candidates.reject(id),
  );
  return (
    <Card icon={<Brain size={16} />} title={`Candidate ${kind} for ${candidate.agent}`} at={candidate.createdAt}>
      {edit === undefined ? (
        <Difference before={candidate.baseText} after={text ?? "(erased)"} />
      ) : (
        <Textarea
          aria-label="Text to remember"
          autosize
          autoFocus
          value={edit}
          onChange={(event) => setEdit(event.target.value)}
        />
      )}
      <Facts
        of={{
          Why: candidate.policyReason,
          Rationale: candidate.rationale,
          Concerns: candidate.concerns.map(words).join(", "),
          "End user": candidate.user,
          From: cycleId ? (
            <Link href={`/memory/cycles/${cycleId}`}>A BigCycle</Link>
          ) : (
            sources[0] && <RunLink id={sources[0].runId} />
          ),
        }}
      />
      {conflictsWith && (
        <p className="note" data-tone="wait">
          This memory has changed since the candidate was made.{" "}
          <Link href={`/memory/memories/${memoryId}`}>Read it</Link>
        </p>
      )}
      <Problem error={decide.error} />
      <Group gap="xs" justify="end">
        <Button onClick={() => setEdit(edit === undefined ? (text ?? "") : undefined)}>
          {edit === undefined ? "Edit" : "Drop the edit"}
        </Button>
        <Button disabled={decide.isPending} onClick={() => decide.mutate(false)}>
          Reject
        </Button>
        <Button variant="filled" disabled={decide.isPending} onClick={() => decide.mutate(true)}>
          {conflictsWith ? "Replace the newer version" : "Approve"}
        </Button>
      </Group>
    </Card>
  );
}
