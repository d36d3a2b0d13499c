import { SegmentedControl } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, POLL_MS, useMe } from "../app/api.ts";
import { Empty, Loaded } from "../ui/states.tsx";
import { ApprovalCard, CandidateCard, UnknownOutcomeCard } from "./cards.tsx";

const NONE = { items: [], nextCursor: null };

export function useInbox() {
  const me = useMe().data;
  return useQuery({
    queryKey: ["inbox"],
    refetchInterval: POLL_MS,
    async queryFn() {
      const pages = await Promise.all([
        me?.role === "operator" ? api.unknownOutcomes.list() : NONE,
        api.approvals.list(),
        me?.memory ? api.memory.candidates.list() : NONE,
      ]);
      const [unknown, approvals, candidates] = pages;
      const count = pages.reduce((sum, { items }) => sum + items.length, 0);
      return { unknown, approvals, candidates, count, more: pages.some(({ nextCursor }) => nextCursor) };
    },
  });
}

export function InboxPage(): ReactNode {
  const inbox = useInbox();
  const [shown, show] = useState("All");
  return (
    <>
      <header className="bar">
        <h1>Inbox</h1>
        <SegmentedControl
          className="end"
          aria-label="Kind"
          value={shown}
          onChange={show}
          data={["All", "Unknown outcomes", "Approvals", "Memory"]}
        />
      </header>
      <Loaded query={inbox}>
        {({ unknown, approvals, candidates, more }) => {
          // Oldest first, so that new work arrives below the button that someone is about to press.
          const cards = [
            ...unknown.items.map((call) => ({
              ...call,
              kind: "Unknown outcomes",
              card: <UnknownOutcomeCard key={call.id} call={call} />,
            })),
            ...approvals.items.map((each) => ({
              ...each,
              kind: "Approvals",
              card: <ApprovalCard key={each.id} approval={each} />,
            })),
            ...candidates.items.map((each) => ({
              ...each,
              kind: "Memory",
              card: <CandidateCard key={each.id} candidate={each} />,
            })),
          ]
            .filter(({ kind }) => shown === "All" || shown === kind)
            .sort((a, b) => a.createdAt - b.createdAt);
          if (cards.length === 0) {
            return (
              <Empty title="Nothing waits for you">
                Approvals, writes with an unknown outcome and memory candidates arrive here.
              </Empty>
            );
          }
          return (
            <div className="sheet column">
              {more && <p className="dim">These are the newest 50 of each kind. Older ones appear as you decide.</p>}
              {cards.map(({ card }) => card)}
            </div>
          );
        }}
      </Loaded>
    </>
  );
}
