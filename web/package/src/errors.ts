/** In the order of the library's `arb_status`, which starts with success. */
const kinds = ["syntax", "unknown", "illegal", "limit", "io", "usage"] as const;

/**
 * Why a question was refused: text that cannot be read (`syntax`), no such name or value
 * (`unknown`), against the game's rules (`illegal`), past a documented limit (`limit`), a missing
 * or unreadable file (`io`), or no such command or option (`usage`).
 */
export type RefusalKind = (typeof kinds)[number];

/** A refused question. The message names the cause and the place. */
export class ArbitroError extends Error {
  override readonly name = "ArbitroError";
  readonly kind: RefusalKind;

  constructor(kind: RefusalKind, message: string) {
    super(message);
    this.kind = kind;
  }
}

export const statusOf = (kind: RefusalKind): number => kinds.indexOf(kind) + 1;
