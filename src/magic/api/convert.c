#include "magic/api/convert.h"

#include "core/list.h"
#include "magic/model/check.h"

enum { RELEASED_STATES = 2 * ARB_MAGIC_HOME - 1 };

Permanent creature_import(const arb_magic_creature *creature) {
    Permanent permanent = {.power = creature->power,
                           .toughness = creature->toughness,
                           .keywords = creature->keywords,
                           .counters = creature->counters,
                           .shields = creature->shields,
                           .damage = creature->damage,
                           .commander_damage = creature->commander_damage,
                           .worth = creature->worth,
                           .toxic = creature->toxic,
                           .poisonous = creature->poisonous,
                           .bushido = creature->bushido,
                           .rampage = creature->rampage,
                           .afflict = creature->afflict,
                           .absorb = creature->absorb,
                           .flanking = creature->flanking,
                           .exalted = creature->exalted,
                           .battle_cry = creature->battle_cry,
                           .qualities = creature->qualities,
                           .protection = creature->protection,
                           .landwalk = creature->landwalk,
                           .states = creature->states & RELEASED_STATES,
                           .band = creature->band,
                           .blocks = creature->blocks,
                           .name = creature->name,
                           .unmodelled = creature->unmodelled};
    memcpy(permanent.types, creature->types, sizeof permanent.types);
    memcpy(permanent.protection_types, creature->protection_types, sizeof permanent.types);
    return permanent;
}

arb_magic_creature creature_export(const Permanent *creature) {
    arb_magic_creature released = {.power = (int32_t)(creature->power + creature->power_change),
                                   .toughness =
                                       (int32_t)(creature->toughness + creature->toughness_change),
                                   .keywords = creature->keywords,
                                   .counters = (int32_t)creature->counters,
                                   .shields = creature->shields,
                                   .damage = (int32_t)creature->damage,
                                   .commander_damage = (int32_t)creature->commander_damage,
                                   .worth = creature->worth,
                                   .toxic = creature->toxic,
                                   .poisonous = creature->poisonous,
                                   .bushido = creature->bushido,
                                   .rampage = creature->rampage,
                                   .afflict = creature->afflict,
                                   .absorb = creature->absorb,
                                   .flanking = creature->flanking,
                                   .exalted = creature->exalted,
                                   .battle_cry = creature->battle_cry,
                                   .qualities = creature->qualities,
                                   .protection = creature->protection,
                                   .landwalk = creature->landwalk,
                                   .states = creature->states & RELEASED_STATES,
                                   .band = creature->band,
                                   .blocks = creature->blocks,
                                   .name = creature->name,
                                   .unmodelled = creature->unmodelled};
    memcpy(released.types, creature->types, sizeof released.types);
    memcpy(released.protection_types, creature->protection_types, sizeof released.types);
    if (creature_lacks_crew(creature))
        released.keywords |=
            ARB_MAGIC_BIT(ARB_MAGIC_CANT_ATTACK) | ARB_MAGIC_BIT(ARB_MAGIC_CANT_BLOCK);

    return released;
}

static arb_status import_side(const arb_magic_side *side, arb_magic_role role, Position *position,
                              Refusal *error) {
    TRY(creature_count_check(0, side->count, error));
    if (side->count > 0 && !side->creatures)
        return REFUSE(error, ARB_USAGE, "missing-argument", "{reason}",
                      role == ARB_MAGIC_ATTACKING ? "the attacking player's creatures are NULL"
                                                  : "the defending player's creatures are NULL");
    position->players[role] =
        (Player){.life = side->life, .poison = side->poison, .lands = side->lands};
    for (size_t at = 0; at < side->count; at++) {
        Permanent creature = creature_import(&side->creatures[at]);
        TRY(position_add(position, role, &creature, 1, error));
    }
    return ARB_OK;
}

arb_status board_import(const arb_magic_board *board, Position *position, Refusal *error) {
    *position = position_empty();
    if (!board || (board->share_count > 0 && !board->shares))
        return REFUSE(error, ARB_USAGE, "missing-argument", "{reason}",
                      "the board or its shares are NULL");
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++)
        TRY(import_side(&board->sides[role], role, position, error));
    for (size_t at = 0; at < board->share_count; at++)
        TRY(position_add_share(position, board->shares[at], error));
    return position_check(position, error);
}

static arb_status check_own_array(const void *items, size_t count, size_t capacity,
                                  Refusal *error) {
    if (count <= capacity && (!items || capacity > 0)) return ARB_OK;
    return REFUSE(error, ARB_USAGE, "foreign-array",
                  "the library cannot add to an array that is not its own");
}

arb_status board_append(arb_magic_board *board, arb_magic_role role, arb_magic_creature creature,
                        size_t copies, Refusal *error) {
    arb_magic_side *side = &board->sides[role];
    TRY(check_own_array(side->creatures, side->count, side->capacity, error));
    TRY(creature_count_check(side->count, copies, error));
    if (copies == 0) return ARB_OK;
    arb_magic_creature *creatures =
        list_reserve(side->creatures, &side->capacity, side->count + copies, sizeof creature);
    if (!creatures) return REFUSE_MEMORY(error);
    side->creatures = creatures;
    while (copies-- > 0) creatures[side->count++] = creature;
    return ARB_OK;
}

/* `before` is the number of creatures that each side had without the position's. */
static arb_status append_shares(arb_magic_board *board, const Position *position,
                                const size_t before[PLAYER_COUNT], Refusal *error) {
    if (position->share_count == 0) return ARB_OK;

    arb_magic_share *shares =
        list_reserve(board->shares, &board->share_capacity,
                     board->share_count + position->share_count, sizeof *shares);
    if (!shares) return REFUSE_MEMORY(error);
    board->shares = shares;
    for (size_t at = 0; at < position->share_count; at++) {
        Share share = position->shares[at];
        share.source += (uint32_t)before[share.role];
        shares[board->share_count++] = share;
    }
    return ARB_OK;
}

arb_status board_append_all(arb_magic_board *board, const Position *position, Refusal *error) {
    if (position->share_count > 0)
        TRY(check_own_array(board->shares, board->share_count, board->share_capacity, error));
    const size_t before[PLAYER_COUNT] = {board->sides[0].count, board->sides[1].count};
    arb_status status = ARB_OK;
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        const Player *player = &position->players[role];
        for (size_t at = 0; status == ARB_OK && at < player->creature_count; at++)
            status = board_append(board, role, creature_export(&player->creatures[at]), 1, error);
    }
    if (status == ARB_OK) status = append_shares(board, position, before, error);
    for (size_t role = 0; status != ARB_OK && role < PLAYER_COUNT; role++)
        board->sides[role].count = before[role];
    for (size_t role = 0; status == ARB_OK && role < PLAYER_COUNT; role++)
        board->sides[role].lands |= player_lands(&position->players[role]);
    return status;
}

arb_status cards_import(const arb_magic_cards *cards, CardDatabase *database, Refusal *error) {
    if (!cards || !cards->bytes) return ARB_OK;
    const char *bytes = cards->bytes;
    /* The checksum would take a hundred times as long as the reading: arb_magic_cards_check. */
    return card_index_open_quickly((Text){bytes, bytes + cards->size}, &database->index, error);
}
