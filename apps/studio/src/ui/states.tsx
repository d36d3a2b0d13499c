import { Button, Skeleton } from "@mantine/core";
import type { ReactNode } from "react";

export function Empty({ title, children }: { title: string; children?: ReactNode }): ReactNode {
  return (
    <div className="empty">
      <h2>{title}</h2>
      <p className="dim">{children}</p>
    </div>
  );
}

export function Loading(): ReactNode {
  return (
    <div className="sheet" role="status" aria-label="Loading">
      {["40%", "90%", "70%"].map((width) => (
        <Skeleton key={width} height={14} width={width} />
      ))}
    </div>
  );
}

export function Problem({ error, retry }: { error: Error | null; retry?: () => unknown }): ReactNode {
  if (!error) return null;
  return (
    <div className="note" data-tone="bad" role="alert">
      {error.message}
      {retry && (
        <Button flex="none" onClick={() => retry()}>
          Try again
        </Button>
      )}
    </div>
  );
}

interface Query<Data> {
  readonly data: Data | undefined;
  readonly error: Error | null;
  refetch(): unknown;
}

/** What was last read stays on screen under an error. */
export function Loaded<Data>({
  query,
  children,
}: {
  query: Query<Data>;
  children: (data: Data) => ReactNode;
}): ReactNode {
  return (
    <>
      <Problem error={query.error} retry={query.refetch} />
      {query.data === undefined ? !query.error && <Loading /> : children(query.data)}
    </>
  );
}

interface Pages {
  readonly hasNextPage: boolean;
  readonly isFetchingNextPage: boolean;
  fetchNextPage(): unknown;
}

export function More({ pages }: { pages: Pages }): ReactNode {
  if (!pages.hasNextPage) return null;
  return (
    <Button m="sm" flex="none" loading={pages.isFetchingNextPage} onClick={() => pages.fetchNextPage()}>
      Show older
    </Button>
  );
}
