import { InvalidConfig } from "@zhoutian/core";
import { createRunActor, type RunActor, type RunDecision, SNAPSHOT_FORMAT } from "@zhoutian/machines";
import type { RunRow } from "@zhoutian/store";
import type { CompiledAgent } from "../agents/catalog.ts";
import { type Offer, offerOf } from "../agents/toolset.ts";
import type { Prompt } from "../context/prompt.ts";
import type { Hosting } from "../host/host.ts";
import type { Lease } from "./lease.ts";
import type { Ledger } from "./ledger.ts";

/** A Run while this worker holds it: its actor, and the records that the actor's ids refer to. */
export class HeldRun {
  readonly host: Hosting;
  readonly lease: Lease;
  /** What the actor has decided and no draft has recorded yet. */
  readonly decisions: RunDecision[] = [];
  ledger: Ledger;
  actor: RunActor;
  /** The stored snapshot could not be restored, so the actor is a new one, good only for ending the Run. */
  unreadable = false;
  prompt: Prompt | undefined;
  /** Whether the Conversation has unresolved writes. While this Run is its only one at work, it need ask only once. */
  doubts: "unasked" | "none" | "possible";
  #offer: Offer | undefined;
  #pathLength: number;

  constructor(host: Hosting, lease: Lease, ledger: Ledger) {
    this.host = host;
    this.lease = lease;
    this.ledger = ledger;
    this.#pathLength = ledger.path.length;
    this.actor = this.#restore(ledger.run);
    this.doubts = lease.birth ? "none" : this.isAlone ? "unasked" : "possible";
  }

  /** It is the only Run of its tree at work. */
  get isAlone(): boolean {
    return this.ledger.run.kind === "root" && this.actor.getSnapshot().context.liveChildren.length === 0;
  }

  /** A worker may hold a Run without having its agent, but only to end it. */
  get knownAgent(): CompiledAgent | undefined {
    const { run, path } = this.ledger;
    const ofTask = run.kind === "background" ? path[0]?.body.agent : undefined;
    return this.host.catalog.get(ofTask ?? run.agent);
  }

  get agent(): CompiledAgent {
    if (this.knownAgent) return this.knownAgent;
    throw new InvalidConfig({ message: `This worker has no agent "${this.ledger.run.agent}".` });
  }

  get offer(): Offer {
    const { kind, spec } = this.ledger.run;
    const usual = kind !== "child" && spec.grants === this.agent.grants;
    this.#offer ??= usual ? this.agent.offer : offerOf(this.agent.tools.values(), spec.grants, kind === "child");
    return this.#offer;
  }

  adopt(committed: Ledger): void {
    this.ledger = committed;
    this.#pathLength = committed.path.length;
    this.lease.recoveries = committed.run.recoveries;
  }

  /** Forgets a decision that was not committed. */
  rollBack(): void {
    this.actor.stop();
    this.decisions.length = 0;
    this.ledger.path.length = this.#pathLength;
    this.prompt = undefined;
    this.actor = this.#restore(this.ledger.run);
  }

  #restore({ id, spec, snapshot, format }: RunRow): RunActor {
    const create = (stored: string | null): RunActor =>
      createRunActor({ runId: id, budget: spec.budget }, stored, this.host.settings.inspect);
    let actor: RunActor | undefined;
    try {
      if (format <= SNAPSHOT_FORMAT) actor = create(snapshot);
    } catch {
      // Reported below, as the Run's reason for failing.
    }
    this.unreadable = actor === undefined;
    actor ??= create(null);
    actor.on("*", (decision) => this.decisions.push(decision));
    // Without an observer XState would throw from a timer. A draft checks the snapshot for the error instead.
    actor.subscribe({ error: () => {} });
    actor.start();
    return actor;
  }
}
