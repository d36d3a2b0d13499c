import { branchFunctions } from "./branches.ts";
import { commitFunctions } from "./commit.ts";
import { hiddenWrites } from "./hidden-writes.ts";
import { addArtifactPages, addFiles } from "./late-rows.ts";
import { leaseFunctions } from "./leases.ts";
import { mailFunctions } from "./mail.ts";
import { outboxFunctions } from "./outbox.ts";
import { permitFunctions } from "./permits.ts";
import { quotaFunctions } from "./quotas.ts";
import { readFunctions } from "./reads.ts";
import { deleteReplays } from "./replays.ts";
import { claimSchedules } from "./schedules.ts";

/**
 * A worker's commit, poll or renewal is one call to one of these functions. So a frozen worker holds no lock, plans stay
 * cached behind a transaction pooler, and many Runs' commits share a statement. They are generated again whenever a
 * migration runs, so a change to any of them needs a migration. The clock, `now_ms`, is not among them.
 *
 * Everyone locks in one order: conversations by id, then runs by id, then any other row of a locked Run.
 */
export const createFunctions = (s: string): string[] => [
  ...leaseFunctions(s),
  ...mailFunctions(s),
  ...outboxFunctions(s),
  ...commitFunctions(s),
  ...readFunctions(s),
  ...branchFunctions(s),
  ...quotaFunctions(s),
  ...permitFunctions(s),
  hiddenWrites(s),
  addArtifactPages(s),
  addFiles(s),
  deleteReplays(s),
  claimSchedules(s),
];
