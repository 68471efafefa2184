/* Refusals of what is fed to the module outside any command. */
#ifndef WASM_REFUSALS_H
#define WASM_REFUSALS_H

#include "core/refusal.h"

/* Unless `status` is ARB_OK, writes the refusal as a JSON answer. Returns `status`. */
arb_status refusal_answer(const Refusal *refusal, arb_status status);

#endif
