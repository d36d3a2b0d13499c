import { Button, Slider } from "@mantine/core";
import type { Trace } from "@zhoutian/client";
import { type ReactNode, useState } from "react";
import { duration } from "../ui/format.ts";
import Diagram from "./diagram.tsx";

/** The Run's machines after each commit. At the right end it follows the Run. */
export default function Scrubber({ trace: { run, transitions } }: { trace: Trace }): ReactNode {
  const [held, hold] = useState<number>();
  const steps = [{ seq: 0, at: run.createdAt, run: "queued", turn: null }, ...transitions];
  const last = steps.length - 1;
  const past = steps.slice(0, (held ?? last) + 1);
  const step = past.at(-1) as (typeof steps)[number];
  return (
    <>
      <div className="bar scrubber">
        <Slider
          flex="1 1 200px"
          size="sm"
          thumbLabel="Transition"
          label={null}
          min={0}
          max={Math.max(1, last)}
          value={held ?? last}
          onChange={(index) => hold(index >= last ? undefined : index)}
        />
        <span className="dim">
          {held ?? last} of {last} · event {step.seq} · {duration(step.at - run.createdAt)}
        </span>
        <Button disabled={held === undefined} onClick={() => hold(undefined)}>
          {run.endedAt === null ? "Follow live" : "Go to the end"}
        </Button>
      </div>
      <div className="sheet diagrams">
        <Diagram title="Run" machine="run" active={step.run} visited={past.map((each) => each.run)} />
        <Diagram title="Turn" machine="turn" active={step.turn} visited={past.map((each) => each.turn)} />
      </div>
    </>
  );
}
