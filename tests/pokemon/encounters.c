#include "encounters.h"

#include "pokemon/model/training.h"
#include "pokemon/rules/battle/plays.h"

static Id any_with_rows(Random *random, const Dex *dex, Kind kind, OriginKind origin, Id end) {
    for (int tries = 0; tries < 200; tries++) {
        Id id = (Id)(1 + random_below(random, end - 1U));
        if (rules_of((Origin){(uint8_t)origin, id}) && pokemon_exists(dex, kind, id)) return id;
    }
    return 0;
}

Participant any_participant(Random *random, const Dex *dex) {
    Participant participant = {
        plain_set_of(dex, (Id)(1 + random_below(random, dex->species_count)))};
    Set *set = &participant.set;
    set->ability = any_with_rows(random, dex, ARB_POKEMON_ABILITY, FROM_ABILITY, ABILITY_END);
    set->item = any_with_rows(random, dex, ARB_POKEMON_ITEM, FROM_ITEM, ITEM_END);
    set->nature = (Nature)random_below(random, NATURE_END);
    if (random_below(random, 4) == 0)
        participant.status = (uint8_t)random_below(random, STATUS_END);
    if (random_below(random, 3) == 0)
        participant.hp_percent = (uint8_t)(1 + random_below(random, 100));
    return participant;
}

static Id any_move(Random *random, const Dex *dex) {
    static const Id hard[] = {MOVE_DOUBLE_EDGE, MOVE_MEGA_DRAIN, MOVE_DOUBLE_KICK, MOVE_SUPER_FANG};
    if (random_below(random, 3) == 0) return hard[random_below(random, COUNT_OF(hard))];
    for (;;) {
        Id move = (Id)(1 + random_below(random, MOVE_END - 1));
        if (pokemon_exists(dex, ARB_POKEMON_MOVE, move)) return move;
    }
}

Encounter any_encounter(Random *random, Rules rules) {
    Encounter encounter = {0};
    pokemon_open(rules, &encounter.dex, NULL);
    for (Role role = 0; role < ROLE_COUNT; role++)
        encounter.sides[role] = any_participant(random, &encounter.dex);
    uint32_t effect = random_below(random, 2 * FIELD_END),
             condition = random_below(random, 2 * NAMED_CONDITIONS);
    if (effect < FIELD_END && pokemon_field_terms[effect].since <= encounter.dex.generation)
        encounter.field = FIELD_OF(effect);
    if (condition < NAMED_CONDITIONS &&
        pokemon_condition_terms[condition].since <= encounter.dex.generation)
        encounter.sides[condition_role(condition)].conditions = CONDITIONS_OF(condition);
    do {
        encounter.play = (Play){{any_move(random, &encounter.dex)}};
    } while (encounter_settle_play(&encounter, NULL) != ARB_OK);
    return encounter;
}
