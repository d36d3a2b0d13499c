import "./runs.css";
import { NativeSelect, TextInput } from "@mantine/core";
import { useSessionStorage } from "@mantine/hooks";
import { useVirtualizer } from "@tanstack/react-virtual";
import type { Run, RunKind, RunStatus } from "@zhoutian/client";
import { Search } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import { Link, useLocation } from "wouter";
import { api, useAgents, usePages } from "../app/api.ts";
import { capital, cost, count, duration, time, tokensOf, words } from "../ui/format.ts";
import { Status } from "../ui/parts.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { explain } from "./explain.ts";

const STATUSES: RunStatus[] = [
  "queued",
  "running",
  "waiting_approval",
  "waiting_children",
  "paused",
  "unknown_outcome",
  "completed",
  "failed",
  "cancelled",
];
const KINDS: RunKind[] = ["root", "child", "background", "compaction"];
const ROW_PX = 38;

const options = (values: string[]) => values.map((value) => ({ value, label: capital(words(value)) }));

function Rows({ runs, onEnd }: { runs: Run[]; onEnd: (() => unknown) | false }): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: runs.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: 10,
  });
  const shown = rows.getVirtualItems();
  const nearEnd = (shown.at(-1)?.index ?? 0) > runs.length - 20;
  useEffect(() => {
    if (nearEnd && onEnd) onEnd();
  }, [nearEnd, onEnd]);
  return (
    <div className="rows" ref={scroller}>
      <div className="run-row head">
        {["Status", "Agent", "Outcome", "End user", "Tokens", "Cost", "Took", "Created"].map((name) => (
          <span key={name}>{name}</span>
        ))}
      </div>
      <div style={{ height: rows.getTotalSize(), position: "relative" }}>
        {shown.map(({ index, start }) => {
          const run = runs[index] as Run;
          return (
            <Link key={run.id} href={`/runs/${run.id}`} className="run-row" style={{ top: start, height: ROW_PX }}>
              <span>
                <Status status={run.status} />
              </span>
              <b className="clip">{run.agent}</b>
              <span className="clip dim">{(run.kind !== "background" && run.text?.slice(0, 200)) || explain(run)}</span>
              <span className="clip dim">{run.user}</span>
              <span>{count(tokensOf(run.usage))}</span>
              <span>{cost(run.usage.costMicros)}</span>
              <span>{run.startedAt !== null && duration((run.endedAt ?? Date.now()) - run.startedAt)}</span>
              <span className="dim">{time(run.createdAt)}</span>
            </Link>
          );
        })}
      </div>
    </div>
  );
}

export function RunsPage(): ReactNode {
  const [, navigate] = useLocation();
  const [filter, setFilter] = useSessionStorage<Record<string, string | undefined>>({
    key: "zhoutian.runs",
    defaultValue: {},
    getInitialValueInEffect: false,
  });
  const runs = usePages("runs", api.runs.list, { ...filter, limit: 100 });
  const agents = new Set(useAgents().data?.flatMap(({ name, delegates }) => [name, ...delegates]));
  const bound = (name: string) => ({
    "aria-label": capital(name),
    value: filter[name],
    onChange: ({ target }: { target: { value: string } }) =>
      setFilter({ ...filter, [name]: target.value || undefined }),
  });
  function find(text: string): void {
    if (text.startsWith("run_")) navigate(`/runs/${encodeURIComponent(text)}`);
    else setFilter({ ...filter, user: text || undefined });
  }
  return (
    <>
      <header className="bar">
        <h1>Runs</h1>
        <TextInput
          className="end"
          type="search"
          flex="0 1 220px"
          aria-label="Run id or end user"
          placeholder="Run id or end user"
          leftSection={<Search size={13} />}
          defaultValue={filter.user}
          onKeyDown={(event) => event.key === "Enter" && find(event.currentTarget.value.trim())}
          onChange={(event) => event.target.value === "" && find("")}
        />
        <NativeSelect {...bound("status")} data={[{ value: "", label: "Any status" }, ...options(STATUSES)]} />
        <NativeSelect {...bound("agent")} data={[{ value: "", label: "Any agent" }, ...agents]} />
        <NativeSelect {...bound("kind")} data={options(KINDS)} />
      </header>
      <Loaded query={runs}>
        {(items) =>
          items.length > 0 ? (
            <Rows runs={items} onEnd={runs.hasNextPage && !runs.isFetching && !runs.isError && runs.fetchNextPage} />
          ) : Object.values(filter).some(Boolean) ? (
            <Empty title="No Run matches">
              Widen the filters. Children and background Runs are kinds of their own.
            </Empty>
          ) : (
            <Empty title="No Runs yet">
              <Link href="/chat">Talk to an agent</Link>, and its Run appears here.
            </Empty>
          )
        }
      </Loaded>
    </>
  );
}
