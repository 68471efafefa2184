#include "magic/search/race/forms.h"

#include "core/list.h"
#include "magic/rules/turn.h"

enum { FORM_TAG = 1, ATTACKING_TAG, FORM_NODES = 12 };

static bool ever_attacks(const Permanent *creature) {
    Permanent rested = *creature;
    rested.states &= ~(uint32_t)(ARB_MAGIC_TAPPED | ARB_MAGIC_SUMMONING_SICK);
    return !attack_obstacle(&rested);
}

/* One that returns loses its -1/-1 counters, and may get a +1/+1 counter. */
static int64_t most_power(const Permanent *creature) {
    int64_t counters = creature->counters;
    if (permanent_can(creature, CAN_RETURN)) counters = most_of(counters, 1);
    return creature->power + counters + most_of(creature->power_change, 0);
}

static Form form_make(const Permanent *creature, FormId id) {
    return (Form){*creature,
                  id,
                  .may_attack = creature_attacks(creature) && !attack_obstacle(creature),
                  .may_block = !block_obstacle(creature),
                  .ever_attacks = ever_attacks(creature),
                  .is_asset =
                      !permanent_can(creature, CAN_REQUIRE_ATTACKING | CAN_HELP_LONE_ATTACKER),
                  .most_power = most_power(creature),
                  .profile = profile_of(creature, ever_attacks(creature))};
}

FormId form_of(Tables *tables, const Permanent *creature) {
    uint64_t key = key_add(permanent_key(creature), FORM_TAG);
    Form *form = tables_recall(tables, key);
    if (form) return form->id;
    tables->gave_up |= tables->form_count == UINT16_MAX;
    Form **forms =
        list_reserve(tables->forms, &tables->form_capacity, tables->form_count + 2, sizeof(Form *));
    if (forms) tables->forms = forms;
    if (!forms) tables_allow(tables, REFUSE_MEMORY(&tables->error));
    form = tables_spend(tables, FORM_NODES) ? tables_keep(tables, key, sizeof *form) : NULL;
    if (!form) return DEAD;
    *form = form_make(creature, (FormId)++tables->form_count);
    tables->forms[form->id] = form;
    return form->id;
}

FormId form_import(Tables *tables, const Permanent *creature) {
    if (!permanent_is_present(creature)) return DEAD;
    tables_spend(tables, 1);
    return form_of(tables, creature);
}

FormId form_next_turn(Tables *tables, FormId id, bool untaps) {
    if (id == DEAD) return DEAD;
    Form *form = tables->forms[id];
    for (size_t way = 0; way < 2 && !form->knows_next_turn; way++) {
        Permanent creature = form->creature;
        form->next_turn[way] =
            creature_next_turn(&creature, way) ? form_of(tables, &creature) : DEAD;
    }
    form->knows_next_turn |= !tables->gave_up;
    return form->next_turn[untaps];
}

FormId form_attacking(Tables *tables, FormId id, Boost boost) {
    int64_t parts[2];
    _Static_assert(sizeof parts == sizeof boost, "all of a boost is in the key");
    memcpy(parts, &boost, sizeof parts);
    uint64_t key = key_add(key_add(key_add(ATTACKING_TAG, (int64_t)id << 8), parts[0]), parts[1]);
    FormId *known = tables_recall(tables, key);
    if (known) return *known;
    Permanent attacker = attacker_declared(&form_at(tables, id)->creature, boost);
    FormId attacking = form_of(tables, &attacker);
    known = tables_keep(tables, key, sizeof *known);
    return known ? *known = attacking : DEAD;
}

void side_add(Side *side, FormId form, uint32_t count) {
    if (form == DEAD || count == 0) return;
    uint32_t at = side->size;
    while (at > 0 && side->kinds[at - 1].form > form) at--;
    bool is_new = at == 0 || side->kinds[at - 1].form != form;
    if (!is_new || side->size == SIDE_KIND_LIMIT) {
        side->overflows |= is_new;
        side->kinds[at - (at > 0)].count += (uint16_t)count;
        return;
    }
    for (uint32_t to = side->size++; to > at; to--) side->kinds[to] = side->kinds[to - 1];
    side->kinds[at].form = form;
    side->kinds[at].count = (uint16_t)count;
}

uint64_t side_key(const Side *side) {
    uint64_t key = 0;
    for (uint32_t at = 0; at < side->size; at++)
        key += random_mix((uint64_t)side->kinds[at].form << 16 | side->kinds[at].count);
    return key;
}

PlainBoard plain_board_of_players(const Position *position, const int64_t *life_to_keep) {
    PlainBoard board = {0};
    for (size_t role = 0; role < PLAYER_COUNT; role++) {
        const Player *player = &position->players[role];
        board.life[role] = player->life - life_to_keep[role] + 1;
        board.poison[role] = player->poison;
        board.fixtures[role].lands = player_lands(player);
        for (size_t at = 0; at < player->other_count; at++)
            boost_add(&board.fixtures[role].boost, &player->others[at],
                      permanent_is_present(&player->others[at]));
    }
    return board;
}

PlainBoard plain_board_import(Tables *tables, const Position *position,
                              const int64_t *life_to_keep) {
    PlainBoard board = plain_board_of_players(position, life_to_keep);
    for (size_t role = 0; role < PLAYER_COUNT; role++) {
        const Player *player = &position->players[role];
        for (size_t at = 0; at < player->creature_count; at++)
            side_add(&board.sides[role], form_import(tables, &player->creatures[at]), 1);
    }
    return board;
}

Boost plain_board_boost(const Tables *tables, const PlainBoard *board, arb_magic_role role) {
    const Side *side = &board->sides[role];
    Boost boost = board->fixtures[role].boost;
    for (uint32_t at = 0; at < side->size; at++)
        boost_add(&boost, &form_at(tables, side->kinds[at].form)->creature, side->kinds[at].count);
    return boost;
}
