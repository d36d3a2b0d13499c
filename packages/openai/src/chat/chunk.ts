// Chunks as compatible servers really send them: nearly any field can be missing or null.
type Loose<T> = { readonly [K in keyof T]?: T[K] | null };

export type CallFragment = Loose<{
  index: number;
  id: string;
  function: Loose<{ name: string; arguments: string | object }>;
  extra_content: object;
}>;

export interface ReasoningDetail {
  type?: string;
  index?: number;
  text?: string;
  summary?: string;
  signature?: string;
}

export type Delta = Loose<{
  content: string | ReadonlyArray<{ readonly type: string; readonly text?: string }>;
  refusal: string;
  reasoning: string;
  reasoning_content: string;
  reasoning_details: ReadonlyArray<ReasoningDetail>;
  extra_content: object;
  annotations: ReadonlyArray<object>;
  tool_calls: ReadonlyArray<CallFragment>;
  function_call: CallFragment["function"];
}>;

export type ChunkUsage = Loose<{
  prompt_tokens: number;
  completion_tokens: number;
  total_tokens: number;
  prompt_cache_hit_tokens: number;
  prompt_tokens_details: Loose<{ cached_tokens: number; cache_write_tokens: number }>;
  completion_tokens_details: Loose<{ reasoning_tokens: number }>;
}>;

export type Chunk = Loose<{
  choices: ReadonlyArray<Loose<{ delta: Delta; finish_reason: string; error: unknown }>>;
  usage: ChunkUsage;
  error: unknown;
}>;
