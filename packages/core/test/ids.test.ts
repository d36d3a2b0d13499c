import { UUID } from "uuidv7";
import { expect, test } from "vitest";
import { newId } from "../dist/index.js";

test("ids are UUIDv7 in their usual spelling, and sort in the order made", () => {
  const before = Date.now();
  const ids = Array.from({ length: 5000 }, () => newId("run"));
  expect([...new Set(ids)].sort()).toEqual(ids);
  const uuids = ids.map((id) => UUID.parse(id.slice(4)));
  expect(uuids.map((uuid) => `run_${uuid}`)).toEqual(ids);
  expect(new Set(uuids.map((uuid) => `${uuid.getVariant()} ${uuid.getVersion()}`))).toEqual(new Set(["VAR_10 7"]));
  expect(Buffer.from(uuids[0].bytes).readUIntBE(0, 6)).toBeGreaterThanOrEqual(before);
});
