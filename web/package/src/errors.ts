import type { Fault, Place, RefusalKind } from "./general/answers.js";

export type { Fault, Place, RefusalKind };

/** In the order of the library's `arb_status`, which starts with success. */
const kinds: readonly RefusalKind[] = ["syntax", "unknown", "illegal", "limit", "io", "usage"];

/** A refused question: for people in `message`, and for programs in the other members. */
export class ArbitroError extends Error implements Fault {
  override readonly name = "ArbitroError";
  readonly kind: RefusalKind;
  /** A stable name for this fault, such as "not-a-number". */
  readonly code: string;
  /** The values in the message, by name. */
  readonly arguments: Fault["arguments"];
  /** The option, operand, line and so on that is at fault, as far as that is known. */
  readonly place: Place;

  /** An error that is made without a code has its kind for one. */
  constructor(
    kind: RefusalKind,
    message: string,
    details: Partial<Pick<Fault, "code" | "arguments" | "place">> = {},
  ) {
    super(message);
    this.kind = kind;
    this.code = details.code ?? kind;
    this.arguments = details.arguments ?? {};
    this.place = details.place ?? {};
  }
}

export const errorOf = (fault: Fault) => new ArbitroError(fault.kind, fault.message, fault);

export const outOfMemory = () =>
  new ArbitroError("limit", "out of memory", { code: "out-of-memory" });

export const statusOf = (kind: RefusalKind): number => kinds.indexOf(kind) + 1;
