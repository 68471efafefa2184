/* A search signature: the answers to a fixed set of questions, and the nodes spent on them. A
 * refactoring changes neither. A faster search may change the nodes, and says so in its commit. */
#ifndef TESTS_SIGNATURE_H
#define TESTS_SIGNATURE_H

#include "support/check.h"

#include <inttypes.h>

typedef struct {
    uint64_t answers, nodes;
} Signature;

static inline void sign_answer(Signature *signature, int64_t value) {
    signature->answers = signature->answers * 1000003U + (uint64_t)value + 1;
}

static inline void assert_signature(Signature got, uint64_t answers, uint64_t nodes) {
    if (got.answers == answers && got.nodes == nodes) return;
    fail_msg("the %s changed: the signature is now 0x%016" PRIx64 ", %" PRIu64,
             got.answers == answers ? "nodes" : "answers", got.answers, got.nodes);
}

#endif
