import { Button, Group } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { api, useAction } from "../app/api.ts";
import { Composer } from "../chat/composer.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { capital, time } from "../ui/format.ts";
import { Code, Difference, Status } from "../ui/parts.tsx";
import { Loaded, Problem } from "../ui/states.tsx";
import { LineageOf } from "./lineage.tsx";

export function MemoryDetail({ id }: { id: string }): ReactNode {
  const query = useQuery({
    queryKey: ["memory", id],
    queryFn: () => Promise.all([api.memory.memories.get(id), api.memory.memories.versions(id)]),
  });
  /** The version that a correction began from. */
  const [baseVersionId, correctFrom] = useState<string>();
  const restore = useAction((versionId: string) => api.memory.memories.rollback(id, { versionId }));
  return (
    <Loaded query={query}>
      {([{ kind, title, agent, user, current, forgottenAt, forgottenBy }, versions]) => (
        <>
          <Group gap="xs">
            <h2>{title ?? capital(kind)}</h2>
            <span className="dim" style={{ flex: 1 }}>
              {agent} · {user ?? "every end user"}
            </span>
            {forgottenAt === null && (
              <>
                <Button onClick={() => correctFrom(baseVersionId ? undefined : current.id)}>
                  {baseVersionId ? "Leave it" : "Correct"}
                </Button>
                <Confirm label="Forget" question="Forget this for good?" act={() => api.memory.memories.forget(id)}>
                  <Code title={`${capital(kind)}, for ${user ?? "every end user"}`} value={title ?? current.text} />
                  <p>
                    The text of every version is erased. So are{" "}
                    {user
                      ? `all of ${agent}'s reflections and cycle notes on ${user}`
                      : "the reflections and cycle notes that made or read it"}
                    , since they may repeat it. Transcripts stay.
                  </p>
                </Confirm>
              </>
            )}
          </Group>
          {forgottenAt !== null && (
            <p className="note">
              Forgotten by {forgottenBy} on {time(forgottenAt)}.
            </p>
          )}
          {baseVersionId && (
            <Composer
              label="Corrected text"
              action="Save"
              initial={current.text ?? ""}
              send={(text) =>
                api.memory.memories.correct(id, { text, baseVersionId }).then(() => correctFrom(undefined))
              }
            />
          )}
          <Problem error={restore.error} />
          {versions.map((version, index, all) => (
            <section key={version.id} className="card">
              <Group gap="xs">
                <h2>Version {version.number}</h2>
                <span className="dim" style={{ flex: 1 }}>
                  {time(version.createdAt)}
                  {version.by && ` · ${version.by}`}
                </span>
                {version.text !== null &&
                  (index === 0 ? (
                    <Status status="current" />
                  ) : (
                    <Button onClick={() => restore.mutate(version.id)}>Restore</Button>
                  ))}
              </Group>
              <Difference before={all[index + 1]?.text ?? null} after={version.text ?? "(erased)"} />
            </section>
          ))}
          <LineageOf id={id} read={api.memory.memories.lineage} />
        </>
      )}
    </Loaded>
  );
}
