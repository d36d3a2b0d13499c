/** Turns texts into vectors, for searching memory by meaning. */
export interface EmbeddingRoute {
  /** Stored with each vector. When it changes, everything is embedded again. */
  readonly model: string;
  /** One vector for each text, in order. */
  embed(
    texts: ReadonlyArray<string>,
    options: { readonly signal: AbortSignal },
  ): Promise<ReadonlyArray<ReadonlyArray<number>>>;
}
