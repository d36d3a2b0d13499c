import * as Schema from "effect/Schema";
import { V7Generator } from "uuidv7";

const UUID = "[0-9a-f]{8}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{4}-[0-9a-f]{12}";

/** Makes an id: a prefix and a UUIDv7. Injected, so that a seed replays a test. */
export type NewId = (prefix: string) => string;

/** The library's own source of randomness asks the system every few ids, which costs a fiftieth of a Run. */
const pool = new Uint32Array(1024);
let drawn = 0;
const uuids = new V7Generator({
  nextUint32() {
    if (drawn === 0) crypto.getRandomValues(pool);
    drawn = (drawn + 1) % pool.length;
    return pool[drawn] as number;
  },
});

const DIGITS = Array.from("0123456789abcdef", (digit) => digit.charCodeAt(0));
const PLACES = [0, 2, 4, 6, 9, 11, 14, 16, 19, 21, 24, 26, 28, 30, 32, 34];
const chars: number[] = Array(36).fill("-".charCodeAt(0));

/** The library's `toString()` joins 36 strings, which would be 5% of what a Run allocates. */
export const newId: NewId = (prefix) => {
  const { bytes } = uuids.generate();
  for (let i = 0; i < 16; i++) {
    const [byte, at] = [bytes[i] as number, PLACES[i] as number];
    chars[at] = DIGITS[byte >> 4] as number;
    chars[at + 1] = DIGITS[byte & 15] as number;
  }
  return `${prefix}_${String.fromCharCode(...chars)}`;
};

export const idSchema = (prefix: string): Schema.String =>
  Schema.String.check(
    Schema.isPattern(new RegExp(`^${prefix}_${UUID}$`), { expected: `an id that looks like ${prefix}_<uuid>` }),
  );

export const ConversationId = idSchema("conv");
export const RunId = idSchema("run");
export const TurnId = idSchema("turn");
export const MessageId = idSchema("msg");
export const ModelCallId = idSchema("mc");
export const ToolCallId = idSchema("tc");
export const ApprovalId = idSchema("apr");
export const ArtifactId = idSchema("art");
export const FileId = idSchema("file");

/** Text that the store indexes, such as a tenant. What this excludes could not be stored as it is. */
export const Name = Schema.String.check(
  Schema.makeFilter(
    (text: string) => text.length > 0 && text.length <= 256 && text.isWellFormed() && !/\p{Cc}/u.test(text),
    { expected: "1 to 256 characters of well-formed text without control characters" },
  ),
);

/** Milliseconds since 1970, on the database's clock. */
export const Time = Schema.Finite;

/** A time that a caller gives. The years before 1973 are refused, since such a number is a count of seconds. */
export const Moment = Schema.Int.check(
  Schema.makeFilter((at: number) => at >= 1e11 && at < 1e14, { expected: "a time in milliseconds since 1970" }),
);

export const Count = Schema.Int.check(Schema.isGreaterThanOrEqualTo(0));
