/* What an answer leaves out or has had to assume, though it could change that answer. */
#ifndef MAGIC_RULES_TEXT_DOUBTS_H
#define MAGIC_RULES_TEXT_DOUBTS_H

#include "magic/model/position.h"

typedef enum {
    DOUBT_UNREAD,
    DOUBT_FACT,     /* `name`, of the player `role`, was not given, and is taken to be 0 */
    DOUBT_CHOICE,   /* nor was the colour or type, by `name`, that was chosen as it entered */
    DOUBT_COST,     /* it looks at mana costs, and one is not known */
    DOUBT_OUTDATED, /* `name` may change in this combat in a way that is not followed */
    DOUBT_WARD,     /* it has targets, and a ward cost that might be paid is taken as unpaid */
    DOUBT_PAYMENT,  /* it lets a player pay mana, and none is paid */
    DOUBT_BEFORE_ATTACKS, /* it is a trick that could matter before attackers are declared */
    DOUBT_X,              /* it has X in its cost, and nothing says how much that is */
    DOUBT_NEXT_TURN       /* it bears only on later turns */
} DoubtKind;

typedef struct {
    DoubtKind kind;
    Reference holder;
    const Ability *ability;
    const char *name;
    arb_magic_role role;
} Doubt;

/* Starts as all zeros. None comes twice for cards of one name on one side. */
typedef struct {
    Doubt *items;
    size_t count, capacity;
    size_t of_combat; /* those before the ones of the next turn */
    bool out_of_memory;
} Doubts;

/* With `triggered`, a triggered ability counts only if it is there. With nothing declared, the
 * doubts of the swing back are added. */
arb_status doubts_find(const Position *position, Declared declared, const Triggered *triggered,
                       Doubts *doubts, Refusal *error);
void doubts_free(Doubts *doubts);

/* Whether the ability is unread, and could act on a board where nothing else sets it off. */
bool ability_is_in_doubt(const Ability *ability);

#endif
