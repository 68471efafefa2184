/* Operands that a shell has split, and that are really one line. */
#ifndef COMMANDS_MAGIC_OPERANDS_H
#define COMMANDS_MAGIC_OPERANDS_H

#include "commands/request.h"
#include "core/out.h"

/* Writes the operands with spaces between. The caller frees the buffer either way. */
static inline arb_status operands_join(const Request *request, Out *line, arb_error *error) {
    for (size_t at = 0; at < request->operand_count; at++) {
        if (at > 0) out_char(line, ' ');
        out_bytes(line, request->operands[at].text.at, text_size(request->operands[at].text));
    }
    return line->status == ARB_OK ? ARB_OK : FAIL_MEMORY(error);
}

#endif
