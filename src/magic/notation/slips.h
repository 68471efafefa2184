/* What a player may have meant otherwise. */
#ifndef MAGIC_NOTATION_SLIPS_H
#define MAGIC_NOTATION_SLIPS_H

#include "core/warnings.h"
#include "magic/model/permanent.h"

/* Of a permanent that was read from the text. `warnings` may be NULL. */
void warn_of_slips(const Permanent *permanent, Text typed, Warnings *warnings);

#endif
