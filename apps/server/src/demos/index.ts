/** Where a demo keeps its records. All of it is removed afterwards. */
export interface Stage {
  /** A temporary folder, unless --database names another place. */
  readonly database: string;
  /** A new schema in it. */
  readonly schema: string;
}

export interface Demo {
  readonly summary: string;
  /** `play` checks what it shows, and throws if it is not so. */
  load(): Promise<{ play(stage: Stage): Promise<void> }>;
}

export const DEMOS: Readonly<Record<string, Demo>> = {
  crash: { summary: "kill -9 half-way through a refund, and still refund once", load: () => import("./crash.ts") },
  memory: { summary: "a character learns, under review, and shows where from", load: () => import("./memory.ts") },
  team: { summary: "a coordinator, three children and one deadline", load: () => import("./team.ts") },
};
