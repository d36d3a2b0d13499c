import { useVirtualizer } from "@tanstack/react-virtual";
import type { Run } from "@zhoutian/client";
import { Bot, CornerDownRight, Sparkles, Wrench } from "lucide-react";
import { type KeyboardEvent, type ReactNode, useRef } from "react";
import { duration, words } from "../ui/format.ts";
import { type Tone, toneOf } from "../ui/parts.tsx";
import type { Span } from "./spans.ts";

const ROW_PX = 28;
const ICONS = { run: Bot, turn: CornerDownRight, model: Sparkles, tool: Wrench };
const KIND_TONES: Record<Span["kind"], Tone> = { run: "good", turn: "quiet", model: "busy", tool: "tool" };

const wentWell = ({ status }: Span): boolean => status === "completed" || status === "succeeded";

interface WaterfallProps {
  readonly run: Run;
  readonly spans: Span[];
  readonly selected: Span;
  select(id: string): void;
}

export function Waterfall({ run, spans, selected, select }: WaterfallProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const rows = useVirtualizer({
    count: spans.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PX,
    overscan: 12,
  });
  const now = run.endedAt ?? spans.reduce((latest, { from, to }) => Math.max(latest, to ?? from), Date.now());
  const tookMs = Math.max(1, now - run.createdAt);
  const allowedMs = (run.deadlineAt ?? Infinity) - run.createdAt;
  // A far deadline would squeeze all the work into the left edge.
  const deadlineFits = allowedMs < tookMs * 4;
  const axisMs = deadlineFits ? Math.max(tookMs, allowedMs) : tookMs;
  const share = (ms: number): string => `${Math.min(100, (100 * ms) / axisMs)}%`;
  const between = (from: number, to: number) => ({
    left: share(from - run.createdAt),
    width: share(Math.min(to, now) - from),
  });

  function move(event: KeyboardEvent): void {
    const at = spans.indexOf(selected);
    const index = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: spans.length - 1 }[event.key] ?? -1;
    const next = spans[index];
    if (!next) return;
    event.preventDefault();
    select(next.id);
    rows.scrollToIndex(index);
  }
  const shown = rows.getVirtualItems();
  return (
    <div className="waterfall">
      <div className="span head">
        <span>{run.deadlineAt === null ? "No deadline" : `Deadline at ${duration(allowedMs)}`}</span>
        <span className="axis">
          {[0, 0.5, 1].map((part) => (
            <span key={part}>{duration(axisMs * part)}</span>
          ))}
        </span>
        <span>Took</span>
      </div>
      <div
        className="rows"
        ref={scroller}
        role="listbox"
        aria-label="Waterfall"
        aria-activedescendant={shown.some(({ index }) => spans[index] === selected) ? selected.id : undefined}
        tabIndex={0}
        onKeyDown={move}
      >
        <div style={{ height: rows.getTotalSize(), position: "relative" }}>
          {shown.map(({ index, start }) => {
            const span = spans[index] as Span;
            const { id, kind, from, workFrom, to, status } = span;
            const Icon = ICONS[kind];
            return (
              // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the list has the focus and the keys
              <div
                key={id}
                id={id}
                className="span"
                role="option"
                aria-selected={span === selected}
                aria-setsize={spans.length}
                aria-posinset={index + 1}
                data-kind={kind}
                data-tone={KIND_TONES[kind]}
                style={{ top: start, height: ROW_PX }}
                onClick={() => select(id)}
              >
                <span className="name" style={{ paddingLeft: span.depth * 12 }}>
                  <Icon size={13} />
                  <span className="clip">{span.label}</span>
                  {!wentWell(span) && (
                    <small className="clip wide-only" data-tone={toneOf(status)}>
                      {words(status)}
                    </small>
                  )}
                </span>
                <span className="track" data-tone={wentWell(span) || status === "running" ? undefined : toneOf(status)}>
                  <i className="waited" style={between(from, workFrom ?? to ?? now)} />
                  {workFrom !== null && <i style={between(workFrom, to ?? now)} />}
                  {deadlineFits && <i className="deadline" style={{ left: share(allowedMs) }} />}
                </span>
                <span className="dim">{duration((to ?? now) - from)}</span>
              </div>
            );
          })}
        </div>
      </div>
    </div>
  );
}
