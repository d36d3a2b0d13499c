import "./statechart.css";
import { useQuery } from "@tanstack/react-query";
import type { MachineName } from "@zhoutian/machines";
import type { ReactNode } from "react";
import { Loaded } from "../ui/states.tsx";
import { ANY, layOut, type StateBox } from "./layout.ts";

const flatten = (boxes: StateBox[] = []): StateBox[] => boxes.flatMap((box) => [box, ...flatten(box.children)]);

const isWithin = (path: string | null, outer: string): boolean => `${path}.`.startsWith(`${outer}.`);

interface DiagramProps {
  readonly title: string;
  readonly machine: MachineName;
  /** A state path, or null when no actor of this machine exists. */
  readonly active: string | null;
  readonly visited?: ReadonlyArray<string | null>;
}

export default function Diagram({ title, machine, active, visited = [] }: DiagramProps): ReactNode {
  const layout = useQuery({ queryKey: ["layout", machine], queryFn: () => layOut(machine), staleTime: "static" });
  const seen = [...new Set(visited)];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it
    <section className="card diagram" tabIndex={0}>
      <h2>
        {title} <code className="dim">{active ?? "not running"}</code>
      </h2>
      <Loaded query={layout}>
        {({ width, height, children, edges = [] }) => (
          <svg
            viewBox={`0 0 ${width} ${height}`}
            style={{ maxWidth: width, minWidth: (width ?? 0) * 0.5 }}
            role="img"
            aria-label={`${title} machine, in ${active ?? "no state"}`}
          >
            <marker
              id={`${machine}-arrow`}
              viewBox="0 0 8 8"
              refX="8"
              refY="4"
              markerWidth="7"
              markerHeight="7"
              orient="auto"
            >
              <path d="M0 0L8 4L0 8z" />
            </marker>
            {flatten(children as StateBox[]).map(({ id, state, x = 0, y = 0, width = 0, height = 0 }) => {
              const nested = state.states.length > 0;
              return (
                <g
                  key={id}
                  data-nested={nested}
                  data-any={id === ANY}
                  data-active={isWithin(active, id)}
                  data-visited={seen.some((path) => isWithin(path, id))}
                >
                  <rect x={x} y={y} width={width} height={height} rx={7} />
                  {state.final && <rect x={x + 3} y={y + 3} width={width - 6} height={height - 6} rx={4} />}
                  {state.initial && <circle cx={x + 8} cy={y + 15} r={2.5} />}
                  <text x={nested ? x + 16 : x + width / 2} y={y + 20}>
                    {state.name}
                  </text>
                </g>
              );
            })}
            {edges.map(({ id, sections = [], labels: [label] = [] }) => (
              <g key={id} className="edge">
                <polyline
                  markerEnd={`url(#${machine}-arrow)`}
                  points={sections
                    .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
                    .map(({ x, y }) => `${x},${y}`)
                    .join(" ")}
                />
                {label && (
                  <text x={label.x} y={(label.y ?? 0) + 10}>
                    <title>{label.id}</title>
                    {label.text}
                  </text>
                )}
              </g>
            ))}
          </svg>
        )}
      </Loaded>
    </section>
  );
}
