import { QueryCache, QueryClient, useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { ApiError, createClient, type Page } from "@zhoutian/client";

const TOKEN = "zhoutian.token";
export const POLL_MS = 3000;

export const isUnauthorized = (error: unknown): boolean => error instanceof ApiError && error.status === 401;

/** Queries poll, so a server that is away is reported soon and found again without a reload. */
export const api = createClient({ url: "", token: () => sessionStorage.getItem(TOKEN) ?? "", retryMs: 2000 });

export const queries: QueryClient = new QueryClient({
  defaultOptions: { queries: { retry: false, networkMode: "always" }, mutations: { networkMode: "always" } },
  queryCache: new QueryCache({
    onError(error, { queryKey }) {
      if (isUnauthorized(error) && queryKey[0] !== "me") queries.invalidateQueries({ queryKey: ["me"] });
    },
  }),
});

export const hasToken = (): boolean => sessionStorage.getItem(TOKEN) !== null;

export function signIn(token: string): void {
  // A header cannot hold other characters. Only a request that is sent and refused leads back to the sign-in page.
  sessionStorage.setItem(TOKEN, token.replace(/[^ -~]/g, "?"));
  queries.resetQueries();
}

export function signOut(): void {
  sessionStorage.removeItem(TOKEN);
  queries.resetQueries();
}

/** The token leaves the address bar at once, and lasts as long as the tab. */
export function takeTokenFromLink(): void {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  signIn(token);
  location.replace("#/");
}

export const useMe = () => useQuery({ queryKey: ["me"], queryFn: api.me, staleTime: Infinity });

export const useAgents = () => useQuery({ queryKey: ["agents"], queryFn: api.agents.list, staleTime: 60_000 });

/** A change made by a person. Everything on screen is read again after it, whether or not it went through. */
export const useAction = <Input = void, Output = unknown>(act: (input: Input) => Promise<Output>) =>
  useMutation({ mutationFn: act, onSettled: () => queries.invalidateQueries() });

/** A list that grows by pages. Polling reads every page again, so it stops once the reader has gone far back. */
export function usePages<Item, Query extends object>(
  name: string,
  list: (query: Query & { cursor?: string }) => Promise<Page<Item>>,
  query: Query,
) {
  return useInfiniteQuery({
    queryKey: [name, query],
    queryFn: ({ pageParam }) => list({ ...query, cursor: pageParam }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.nextCursor ?? undefined,
    select: ({ pages }) => pages.flatMap((page) => page.items),
    refetchInterval: ({ state }) => ((state.data?.pages.length ?? 0) > 2 ? false : POLL_MS),
    refetchOnWindowFocus: false,
    gcTime: 0,
  });
}
