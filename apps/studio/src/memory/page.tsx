import { TextInput } from "@mantine/core";
import { useDebouncedState } from "@mantine/hooks";
import type { BigCycle, Memory, Page } from "@zhoutian/client";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { api, useMe, usePages } from "../app/api.ts";
import { capital, plural, time } from "../ui/format.ts";
import { Tabs } from "../ui/parts.tsx";
import { Empty, Loaded, More } from "../ui/states.tsx";
import { Characters } from "./characters.tsx";
import { CycleDetail } from "./cycle.tsx";
import { MemoryDetail } from "./memory.tsx";

interface Shelf {
  list(query: { user?: string; cursor?: string }): Promise<Page<Memory | BigCycle>>;
  readonly Detail: (props: { id: string }) => ReactNode;
  readonly whence: string;
}

const SHELVES: Record<string, Shelf> = {
  memories: {
    list: api.memory.memories.list,
    Detail: MemoryDetail,
    whence: "Tell an agent that has memory something about yourself.",
  },
  knowledge: {
    list: api.memory.knowledge.list,
    Detail: MemoryDetail,
    whence: "Documents that the owner adds through the API appear here.",
  },
  cycles: {
    list: api.memory.cycles.list,
    Detail: CycleDetail,
    whence: "A cycle starts when its triggers are reached, or from Characters.",
  },
};

const titleOf = (item: Memory | BigCycle): string =>
  "current" in item
    ? (item.title ?? item.current.text ?? "(erased)")
    : `${capital(item.status)}: ${plural(item.inputs.runIds.length, "Run")}, ${plural(item.candidateIds.length, "candidate")}`;

function Browser({
  tab,
  id,
  shelf: { list, Detail, whence },
}: {
  tab: string;
  id: string | undefined;
  shelf: Shelf;
}): ReactNode {
  const [user, setUser] = useDebouncedState("", 300);
  const pages = usePages(tab, list, { user: user || undefined });
  const shownId = id ?? pages.data?.[0]?.id;
  return (
    <div className="split" data-open={id !== undefined}>
      <nav aria-label={capital(tab)}>
        {tab !== "knowledge" && (
          <TextInput
            m="sm"
            aria-label="End user"
            placeholder="End user"
            onChange={(event) => setUser(event.target.value.trim())}
          />
        )}
        <Loaded query={pages}>
          {(items) =>
            items.length === 0 ? (
              <Empty title={`No ${tab}${user ? " for this end user" : " yet"}`}>{whence}</Empty>
            ) : (
              items.map((item) => (
                <Link
                  key={item.id}
                  className="item"
                  href={`/memory/${tab}/${item.id}`}
                  aria-current={item.id === shownId && "page"}
                >
                  <span className="clip">{titleOf(item)}</span>
                  <small className="dim clip">
                    {["kind" in item ? item.kind : item.agent, item.user ?? "shared", time(item.createdAt)].join(" · ")}
                  </small>
                </Link>
              ))
            )
          }
        </Loaded>
        <More pages={pages} />
      </nav>
      <div>
        <div className="sheet column">{shownId && <Detail key={shownId} id={shownId} />}</div>
      </div>
    </div>
  );
}

export function MemoryPage({ tab = "memories", id }: { tab: string | undefined; id: string | undefined }): ReactNode {
  const shelf = SHELVES[tab];
  if (!useMe().data?.memory)
    return (
      <Empty title="No agent here has memory">
        Give an agent <code>memory: remember()</code> from @zhoutian/memory, and start the server again.
      </Empty>
    );
  return (
    <>
      <header className="bar">
        <h1>Memory</h1>
      </header>
      <Tabs label="Parts of memory" base="/memory" tabs={[...Object.keys(SHELVES), "characters"]} current={tab} />
      {shelf ? <Browser key={tab} tab={tab} id={id} shelf={shelf} /> : <Characters />}
    </>
  );
}
