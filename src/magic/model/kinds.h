/* The card types that arb_magic_quality lacks, and the subtypes that are not a creature's (205). */
#ifndef MAGIC_MODEL_KINDS_H
#define MAGIC_MODEL_KINDS_H

#include "arbitro/core.h"

enum {
    KIND_NONCREATURE = 1 << 0,
    KIND_ANIMATED = 1 << 1, /* an effect makes it a creature */
    KIND_PLANESWALKER = 1 << 2,
    KIND_BATTLE = 1 << 3,
    KIND_BASIC = 1 << 4,
    KIND_AURA = 1 << 5,
    KIND_EQUIPMENT = 1 << 6,
    KIND_VEHICLE = 1 << 7,
    KIND_SPACECRAFT = 1 << 8,
    KIND_SAGA = 1 << 9,
    KIND_CLASS = 1 << 10,
    KIND_ROOM = 1 << 11
};

/* By bit, as type lines print them. The first two have no name. */
extern const char magic_kinds[][14];
extern const size_t magic_kind_count;

#endif
