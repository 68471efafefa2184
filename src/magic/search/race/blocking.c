#include "magic/search/race/blocking.h"

#include "magic/rules/declare/block_check.h"
#include "magic/rules/declare/special_requirements.h"
#include "magic/rules/text/plain.h"
#include "magic/search/plain_blocks.h"

#include <stdlib.h>

enum { GUESS_NODES = 200 * 1000, CHECK_NODES = 40 };

static Boost boost_to_come(const Player *player) {
    Boost of_all = {0}, of_attackers = {0};
    size_t attackers = 0;
    for (size_t at = 0; at < player_permanent_count(player) && !player->has_attacked; at++) {
        const Permanent *permanent = player_permanent_at(player, at);
        bool attacks = at < player->creature_count && creature_attacks(permanent);
        boost_add(&of_all, permanent, permanent_is_present(permanent));
        boost_add(&of_attackers, permanent, attacks);
        attackers += attacks;
    }
    return boost_of_sums(of_all, of_attackers, attackers);
}

/* Returns how many of the attackers it can block. */
static size_t note_targets(const Position *position, const Permanent *blocker, Boost boost,
                           uint32_t lands, bool *allowed) {
    const Player *attacking = &position->players[ARB_MAGIC_ATTACKING];
    size_t targets = 0;
    allowed[0] = true;
    for (size_t at = 0; at < attacking->creature_count; at++) {
        if (!creature_attacks(&attacking->creatures[at])) continue;
        Combatant attacker = attacker_combatant(&attacking->creatures[at], boost, 0);
        targets += allowed[at + 1] = !evasion_obstacle(&attacker, blocker, lands);
    }
    return targets;
}

static void lay_out(Blocking *blocking) {
    const Position *position = blocking->position;
    const Player *defender = &position->players[ARB_MAGIC_DEFENDING];
    Digit attackers = (Digit)position->players->creature_count;
    Boost boost = boost_to_come(position->players);
    uint32_t lands = player_lands(defender);
    for (uint32_t at = 0; at < defender->creature_count; at++) {
        const Permanent *blocker = &defender->creatures[at];
        bool *allowed = blocking->allowed + at * (attackers + 1U);
        size_t targets =
            block_obstacle(blocker) ? 0 : note_targets(position, blocker, boost, lands, allowed);
        bool repeats = at > 0 && !blocker->more_blocks && position->memory_count == 0 &&
                       permanents_are_alike(blocker, blocker - 1);
        for (size_t block = 0; block < targets && block <= blocker->more_blocks; block++)
            blocking->space.places[blocking->space.size++] = (Place){0, attackers, at + 1,
                                                                     block > 0 ? BELOW_OR_ZERO
                                                                     : repeats ? AT_MOST
                                                                               : FREE,
                                                                     allowed};
    }
}

static void clear_blocks(Position *position) {
    Player *defender = &position->players[ARB_MAGIC_DEFENDING];
    for (size_t at = 0; at < defender->creature_count; at++) defender->creatures[at].blocks = 0;
    position->more_block_count = position->share_count = 0;
}

static bool find_rules(Blocking *blocking) {
    Tables *tables = blocking->tables;
    const Player *players = blocking->position->players;
    Capabilities can = player_capabilities(&players[0]) | player_capabilities(&players[1]);
    blocking->needs_check = blocks_have_special_rules(blocking->position);
    for (size_t at = 0; at < players->creature_count; at++)
        blocking->needs_check |= players->creatures[at].band != 0;
    if (position_is_plain(blocking->position) &&
        !(can & (CAN_REQUIRE_BLOCKING | CAN_REQUIRE_BLOCKERS)))
        return true;
    tables_allow(tables, blocks_most_requirements(blocking->position, &blocking->most_requirements,
                                                  NULL, &tables->error));
    blocking->needs_check |= blocking->most_requirements > 0;
    return tables_spend(tables, CHECK_NODES / 2);
}

bool blocking_start(Blocking *blocking, Tables *tables, Position *position) {
    const Player *defender = &position->players[ARB_MAGIC_DEFENDING];
    size_t attackers = position->players->creature_count, places = 1;
    for (size_t at = 0; at < defender->creature_count; at++)
        places += 1 + (size_t)least_of(defender->creatures[at].more_blocks, (int64_t)attackers);
    *blocking = (Blocking){tables,
                           position,
                           {malloc(places * sizeof(Place))},
                           malloc(places * sizeof(Digit)),
                           calloc((attackers + 1) * defender->creature_count + 1, sizeof(bool)),
                           malloc((attackers + 1) * sizeof(uint32_t))};
    if (!blocking->space.places || !blocking->digits || !blocking->allowed || !blocking->counts)
        return tables_allow(tables, REFUSE_MEMORY(&tables->error));
    clear_blocks(position);
    lay_out(blocking);
    return find_rules(blocking) &&
           tables_spend(tables, 4 + attackers * defender->creature_count / 4);
}

void blocking_free(Blocking *blocking) {
    free(blocking->space.places);
    free(blocking->digits);
    free(blocking->allowed);
    free(blocking->counts);
}

static bool has_enough_blockers(const Blocking *blocking, const Digit *digits) {
    const Player *attacking = blocking->position->players;
    memset(blocking->counts, 0, (attacking->creature_count + 1) * sizeof *blocking->counts);
    for (size_t at = 0; at < blocking->space.size; at++) blocking->counts[digits[at]]++;
    for (size_t at = 0; at < blocking->space.size; at++)
        if (digits[at] && blocking->counts[digits[at]] <
                              attacker_least_blockers(&attacking->creatures[digits[at] - 1]))
            return false;
    return true;
}

bool blocking_declare(const Blocking *blocking, const Digit *digits) {
    Tables *tables = blocking->tables;
    if (!blocking->needs_check && !has_enough_blockers(blocking, digits)) return false;
    clear_blocks(blocking->position);
    for (size_t at = 0; at < blocking->space.size; at++) {
        MoreBlock block = {blocking->space.places[at].owner, digits[at]};
        if (block.attacker && !tables_allow(tables, position_declare_block(blocking->position,
                                                                           block, &tables->error)))
            return false;
    }
    if (!blocking->needs_check) return true;
    tables_spend(tables, CHECK_NODES);
    arb_status status =
        tables->status ? ARB_ILLEGAL : blocks_check(blocking->position, &tables->error);
    return status != ARB_ILLEGAL && tables_allow(tables, status);
}

const Digit *blocking_read(const Blocking *blocking) {
    const Position *position = blocking->position;
    size_t more = 0;
    for (size_t at = 0; at < blocking->space.size; at++) {
        const Place *place = &blocking->space.places[at];
        uint32_t target = position->players[ARB_MAGIC_DEFENDING].creatures[place->owner - 1].blocks;
        if (place->bond != BELOW_OR_ZERO) more = 0;
        while (place->bond == BELOW_OR_ZERO && more < position->more_block_count &&
               position->more_blocks[more].blocker != place->owner)
            more++;
        if (place->bond == BELOW_OR_ZERO)
            target = more < position->more_block_count ? position->more_blocks[more++].attacker : 0;
        blocking->digits[at] = place_allows(place, target) ? (Digit)target : 0;
    }
    space_normalise(&blocking->space, blocking->digits);
    return blocking->digits;
}

const Digit *blocking_least(const Blocking *blocking) {
    Tables *tables = blocking->tables;
    Position *position = blocking->position;
    int64_t most;
    clear_blocks(position);
    if (blocking->most_requirements > 0)
        tables_allow(tables, blocks_most_requirements(position, &most, position, &tables->error));
    return blocking_read(blocking);
}

const Digit *blocking_guess(const Blocking *blocking, int64_t life_to_keep) {
    Tables *tables = blocking->tables;
    Player *defender = &blocking->position->players[ARB_MAGIC_DEFENDING];
    Budget budget;
    budget_start(&budget, NULL, NULL, GUESS_NODES);
    Position plain = {0};
    Choice choices[2] = {{0}};
    BlockQuery query = {&plain, (int32_t)life_to_keep, 1, LOST_SCORE, &(Quota){&budget}};
    bool saw_all;
    clear_blocks(blocking->position);
    if (tables_allow(tables, position_copy(blocking->position, &plain, &tables->error))) {
        if (!position_is_plain(&plain)) position_make_plain(&plain);
        tables_allow(tables,
                     plain_blocks_search(&query, &(Advice){choices}, &saw_all, &tables->error));
    }
    for (size_t at = 0; choices->blocks && at < defender->creature_count; at++)
        defender->creatures[at].blocks = choices->blocks[at];
    quota_close(query.quota);
    tables_spend(tables, 200 + atomic_load(&budget.drawn));
    choice_free(choices);
    position_free(&plain);
    return blocking_read(blocking);
}
