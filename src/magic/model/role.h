/* The two players of a combat, and how their permanents are referred to. */
#ifndef MAGIC_MODEL_ROLE_H
#define MAGIC_MODEL_ROLE_H

#include "arbitro/magic_board.h"

enum { PLAYER_COUNT = 2 };

/* A player's creatures are numbered from 1, and its other permanents from here. */
enum { FIRST_NONCREATURE = 1 << 20 };

typedef struct {
    arb_magic_role role; /* its controller's */
    uint32_t number;     /* 0 for that player, or for no permanent */
} Reference;

static inline bool references_match(Reference one, Reference other) {
    return one.role == other.role && one.number == other.number;
}

static inline arb_magic_role role_other(arb_magic_role role) {
    return role == ARB_MAGIC_ATTACKING ? ARB_MAGIC_DEFENDING : ARB_MAGIC_ATTACKING;
}

/* "attacker" or "blocker". */
static inline const char *role_noun(arb_magic_role role) {
    return role == ARB_MAGIC_ATTACKING ? "attacker" : "blocker";
}

/* "attacker" or "defender". */
static inline const char *role_player(arb_magic_role role) {
    return role == ARB_MAGIC_ATTACKING ? "attacker" : "defender";
}

#endif
