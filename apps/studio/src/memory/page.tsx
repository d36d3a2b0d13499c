import { Button } from "@mantine/core";
import type { BigCycle, Memory, Page } from "@zhoutian/client";
import { type ReactNode, useState } from "react";
import { Link } from "wouter";
import { api, useMe, usePages } from "../app/api.ts";
import { useKept } from "../app/kept.ts";
import { SearchBox } from "../ui/filters.tsx";
import { capital, plural, time } from "../ui/format.ts";
import { Tabs } from "../ui/parts.tsx";
import { Empty, Loaded, More, NotFound } from "../ui/states.tsx";
import { Characters } from "./characters.tsx";
import { CycleDetail } from "./cycle.tsx";
import { MemoryDetail } from "./memory.tsx";
import { NewKnowledge } from "./new-knowledge.tsx";

interface Shelf {
  list(query: { search?: string; cursor?: string }): Promise<Page<Memory | BigCycle>>;
  readonly Detail: (props: { id: string }) => ReactNode;
  readonly searchLabel: string;
  readonly whence: string;
}

const SHELVES: Record<string, Shelf> = {
  memories: {
    list: api.memory.memories.list,
    searchLabel: "Search memories",
    Detail: MemoryDetail,
    whence: "Tell an agent that has memory something about yourself.",
  },
  knowledge: {
    list: (query) => api.memory.memories.list({ ...query, kind: "knowledge" }),
    searchLabel: "Search knowledge",
    Detail: MemoryDetail,
    whence: "Add a document, and its agent can recall it.",
  },
  cycles: {
    list: ({ search, cursor }) => api.memory.cycles.list({ user: search, cursor }),
    searchLabel: "End user",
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
  shelf: { list, Detail, searchLabel, whence },
}: {
  tab: string;
  id: string | undefined;
  shelf: Shelf;
}): ReactNode {
  const [search, setSearch] = useKept<string>(`search ${tab}`);
  const pages = usePages(tab, list, { search });
  // Without an id it opens the newest, and then stays on that one.
  const [firstId, setFirstId] = useState<string>();
  if (!firstId && pages.data?.[0]) setFirstId(pages.data[0].id);
  const shownId = id ?? firstId;
  return (
    <div className="split" data-open={id !== undefined}>
      <nav aria-label={capital(tab)}>
        <SearchBox label={searchLabel} initial={search} search={setSearch} />
        <Loaded query={pages}>
          {(items) =>
            items.length === 0 ? (
              <Empty title={search ? "Nothing matches" : `No ${tab} yet`}>{!search && whence}</Empty>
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
        <div className="sheet column">
          {tab === "knowledge" && id === "new" ? <NewKnowledge /> : shownId && <Detail key={shownId} id={shownId} />}
        </div>
      </div>
    </div>
  );
}

export function MemoryPage({ tab = "memories", id }: { tab: string | undefined; id: string | undefined }): ReactNode {
  const shelf = SHELVES[tab];
  const me = useMe().data;
  const tabs = me?.role === "operator" ? [...Object.keys(SHELVES), "characters"] : ["memories", "cycles"];
  if (!tabs.includes(tab)) return <NotFound />;
  if (!me?.memory)
    return (
      <Empty title="No agent here has memory">
        Give an agent <code>memory: remember()</code> from @zhoutian/memory, and start the server again.
      </Empty>
    );
  return (
    <>
      <header className="bar">
        <h1>Memory</h1>
        {tab === "knowledge" && (
          <Button component={Link} href="/memory/knowledge/new" ml="auto">
            Add knowledge
          </Button>
        )}
      </header>
      <Tabs label="Parts of memory" base="/memory" tabs={tabs} current={tab} />
      {shelf ? <Browser key={tab} tab={tab} id={id} shelf={shelf} /> : <Characters />}
    </>
  );
}
