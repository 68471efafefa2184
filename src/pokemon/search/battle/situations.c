#include "pokemon/search/battle/situations.h"

typedef struct {
    Active active;
    Combatant combatant;
} SidePart;

typedef struct {
    Use use;
    Field field;
    Progress progress;
} MiddlePart;

typedef struct {
    uint32_t sides[SIDE_COUNT], middle;
} Whole;

_Static_assert(sizeof(SidePart) * SIDE_COUNT + sizeof(MiddlePart) == sizeof(BattleState),
               "padding would differ between copies");

Situations situations_start(void) {
    return (Situations){{sizeof(SidePart)}, {sizeof(MiddlePart)}, {sizeof(Whole)}};
}

void situations_free(Situations *situations) {
    numbering_free(&situations->sides);
    numbering_free(&situations->middles);
    numbering_free(&situations->wholes);
}

size_t situations_bytes(const Situations *situations) {
    return numbering_bytes(&situations->sides) + numbering_bytes(&situations->middles) +
           numbering_bytes(&situations->wholes);
}

static SidePart side_part(const BattleState *state, Side side) {
    SidePart part = {state->battle.sides[side], state->sides[side]};
    part.active.hp = 0;
    return part;
}

static MiddlePart middle_part(const BattleState *state) {
    return (MiddlePart){state->battle.use, state->battle.field, state->progress};
}

bool situations_add(Situations *situations, const BattleState *state, uint32_t *number) {
    SidePart first = side_part(state, FIRST_SIDE), second = side_part(state, SECOND_SIDE);
    MiddlePart middle = middle_part(state);
    Whole whole;
    return numbering_add(&situations->sides, &first, &whole.sides[FIRST_SIDE]) &&
           numbering_add(&situations->sides, &second, &whole.sides[SECOND_SIDE]) &&
           numbering_add(&situations->middles, &middle, &whole.middle) &&
           numbering_add(&situations->wholes, &whole, number);
}

bool situations_find(const Situations *situations, const BattleState *state, uint32_t *number) {
    SidePart first = side_part(state, FIRST_SIDE), second = side_part(state, SECOND_SIDE);
    MiddlePart middle = middle_part(state);
    Whole whole;
    return numbering_find(&situations->sides, &first, &whole.sides[FIRST_SIDE]) &&
           numbering_find(&situations->sides, &second, &whole.sides[SECOND_SIDE]) &&
           numbering_find(&situations->middles, &middle, &whole.middle) &&
           numbering_find(&situations->wholes, &whole, number);
}

void situations_get(const Situations *situations, uint32_t number, const int hp[SIDE_COUNT],
                    BattleState *state) {
    const Whole *whole = numbering_value(&situations->wholes, number);
    const MiddlePart *middle = numbering_value(&situations->middles, whole->middle);
    state->battle.use = middle->use;
    state->battle.field = middle->field;
    state->progress = middle->progress;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const SidePart *part = numbering_value(&situations->sides, whole->sides[side]);
        state->battle.sides[side] = part->active;
        state->battle.sides[side].hp = (uint16_t)hp[side];
        state->sides[side] = part->combatant;
    }
}

uint32_t likeness_of(const BattleState *state) {
    enum { FEW_PP = 2 };
    BattleState like = *state;
    like.progress.turn = like.progress.turn != 0;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Combatant *own = &like.sides[side];
        like.battle.sides[side].hp = 0;
        own->substitute = own->substitute != 0;
        for (unsigned slot = 0; slot < SLOT_COUNT; slot++)
            if (own->pp[slot] > FEW_PP) own->pp[slot] = AMPLE_PP;
    }
    return hash_of_bytes(&like, sizeof like);
}
