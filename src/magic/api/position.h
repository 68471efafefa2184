/* What stands behind the public position. */
#ifndef MAGIC_API_POSITION_H
#define MAGIC_API_POSITION_H

#include "arbitro/magic_position.h"
#include "magic/model/position.h"
#include "magic/notation/cards/cards.h"

struct arb_magic_position {
    Position position;
    CardDatabase database;
    Warnings warnings;
};

#endif
