#include "magic/search/race/plain_position.h"

#include "magic/search/race/plain_proof.h"

#include <stdlib.h>

/* With room for each to be in two conditions. */
static bool has_few_kinds(const Player *player) {
    const Permanent *kinds[SIDE_KIND_LIMIT];
    size_t count = 0;
    for (size_t at = 0; player->creature_count > SIDE_KIND_LIMIT && at < player->creature_count;
         at++) {
        size_t kind = 0;
        while (kind < count && creature_compare(kinds[kind], &player->creatures[at]) != 0) kind++;
        if (kind == SIDE_KIND_LIMIT / 2) return false;
        if (kind == count) kinds[count++] = &player->creatures[at];
    }
    return true;
}

static bool player_fits_board(const Player *player) {
    for (size_t at = 0; at < player->creature_count; at++) {
        const Permanent *creature = &player->creatures[at];
        if (creature->band || creature_is(creature, STATE_VEHICLE) ||
            permanent_can(creature,
                          CAN_REQUIRE_BLOCKING | CAN_REQUIRE_BLOCKERS | CAN_DIVIDE_DAMAGE))
            return false;
    }
    return !player->has_attacked && has_few_kinds(player);
}

bool position_fits_board(const Position *position) {
    const Player *players = position->players;
    for (size_t at = 0; at < position->modifier_count; at++)
        if (position->modifiers[at].duration != UNTIL_END_OF_TURN) return false;
    return position_is_plain(position) && player_fits_board(&players[0]) &&
           player_fits_board(&players[1]) &&
           (players[0].creature_count <= FIGHT_LIMIT || players[1].creature_count <= FIGHT_LIMIT);
}

static uint32_t kind_of(const Side *side, FormId form) {
    uint32_t kind = 0;
    while (kind + 1 < side->size && side->kinds[kind].form != form) kind++;
    return kind;
}

bool plain_position_find_attack(Tables *tables, Position *position, Aim aim) {
    PlainBoard board = plain_board_import(tables, position, aim.life_to_keep);
    uint16_t counts[SIDE_KIND_LIMIT];
    if (!plain_attack_find(tables, &board, aim, counts)) return false;
    Player *player = &position->players[ARB_MAGIC_ATTACKING];
    for (size_t at = 0; at < player->creature_count; at++) {
        uint16_t *left = &counts[kind_of(board.sides, form_import(tables, &player->creatures[at]))];
        if (*left == 0) player->creatures[at].states |= ARB_MAGIC_HOME;
        if (*left > 0) (*left)--;
    }
    return true;
}

static void import_creatures(Tables *tables, const Position *position, PlainBoard *board,
                             PlainDeclaration *declaration) {
    for (size_t role = 0; role < PLAYER_COUNT; role++) {
        const Player *player = &position->players[role];
        for (size_t at = 0; at < player->creature_count; at++)
            side_add(&board->sides[role],
                     declaration->forms[role][at] = form_import(tables, &player->creatures[at]), 1);
    }
}

bool plain_declaration_make(Tables *tables, const Position *position, const int64_t *life_to_keep,
                            PlainDeclaration *declaration) {
    const Player *players = position->players;
    FormId *forms =
        malloc((players[0].creature_count + players[1].creature_count + 1) * sizeof *forms);
    declaration->forms[0] = forms;
    if (!forms) tables_allow(tables, REFUSE_MEMORY(&tables->error));
    if (!forms) return false;
    declaration->forms[1] = forms + players[0].creature_count;
    PlainBoard board = plain_board_of_players(position, life_to_keep);
    import_creatures(tables, position, &board, declaration);
    if (tables->gave_up) return false;
    uint16_t counts[SIDE_KIND_LIMIT];
    for (uint32_t kind = 0; kind < board.sides->size; kind++)
        counts[kind] = form_at(tables, board.sides->kinds[kind].form)->may_attack
                           ? board.sides->kinds[kind].count
                           : 0;
    plain_attack_make(tables, &board, counts, &declaration->attack);
    for (size_t at = 0; at < players->creature_count; at++)
        forms[at] = forms[at] != DEAD && form_at(tables, forms[at])->may_attack
                        ? form_attacking(tables, forms[at], declaration->attack.boost)
                        : DEAD;
    return !tables->gave_up;
}

void plain_declaration_free(PlainDeclaration *declaration) { free(declaration->forms[0]); }

/* False if there are too many. */
static bool line_up(const PlainDeclaration *declaration, const Player *defender, uint32_t attacker,
                    Lineup *lineup, uint32_t *numbers) {
    lineup->count = 1;
    lineup->forms[0] = declaration->forms[ARB_MAGIC_ATTACKING][attacker - 1];
    numbers[0] = attacker;
    for (uint32_t number = 1; number <= defender->creature_count; number++) {
        if (defender->creatures[number - 1].blocks != attacker) continue;
        if (lineup->count == ENDING_ROOM) return false;
        FormId form = declaration->forms[ARB_MAGIC_DEFENDING][number - 1];
        uint32_t at = lineup->count++;
        for (; at > 1 && lineup->forms[at - 1] > form; at--) {
            lineup->forms[at] = lineup->forms[at - 1];
            numbers[at] = numbers[at - 1];
        }
        lineup->forms[at] = form;
        numbers[at] = number;
    }
    return true;
}

bool plain_blocks_read(Tables *tables, const PlainDeclaration *declaration,
                       const Position *position, PlainBlocks *blocks,
                       uint32_t (*numbers)[ENDING_ROOM]) {
    const PlainAttack *attack = &declaration->attack;
    const Player *players = position->players;
    plain_blocks_start(attack, blocks);
    tables_spend(tables, players[0].creature_count * players[1].creature_count / 64);
    for (uint32_t attacker = 1; attacker <= players->creature_count; attacker++) {
        Lineup lineup;
        uint32_t members[ENDING_ROOM];
        if (declaration->forms[ARB_MAGIC_ATTACKING][attacker - 1] == DEAD) continue;
        if (!line_up(declaration, &players[ARB_MAGIC_DEFENDING], attacker, &lineup, members))
            return false;
        if (lineup.count == 1) continue;
        if (numbers) memcpy(numbers[blocks->count], members, sizeof members);
        blocks->fights[blocks->count++] = fight_of(tables, &lineup);
        blocks->unblocked[kind_of(&attack->attackers, lineup.forms[0])]--;
        for (size_t at = 1; at < lineup.count; at++)
            blocks->idle[kind_of(&attack->blockers, lineup.forms[at])]--;
    }
    return !tables->gave_up;
}

static bool is_blocked(const Player *defender, uint32_t attacker) {
    for (size_t at = 0; at < defender->creature_count; at++)
        if (defender->creatures[at].blocks == attacker) return true;
    return false;
}

void plain_blocks_write(const PlainDeclaration *declaration, const PlainBlocks *blocks,
                        Position *position) {
    Player *defender = &position->players[ARB_MAGIC_DEFENDING];
    for (size_t at = 0; at < defender->creature_count; at++) defender->creatures[at].blocks = 0;
    for (uint32_t fight = 0; fight < blocks->count; fight++) {
        const Lineup *lineup = &blocks->fights[fight]->lineup;
        uint32_t attacker = 1;
        while (declaration->forms[ARB_MAGIC_ATTACKING][attacker - 1] != lineup->forms[0] ||
               is_blocked(defender, attacker))
            attacker++;
        for (size_t member = 1; member < lineup->count; member++) {
            size_t at = 0;
            while (declaration->forms[ARB_MAGIC_DEFENDING][at] != lineup->forms[member] ||
                   defender->creatures[at].blocks)
                at++;
            defender->creatures[at].blocks = attacker;
        }
    }
}

/* The first divisions have the best trades, and so a combat with very many is judged by those. */
enum { DIVISIONS_WEIGHED = 64 };

typedef struct {
    Tables *tables;
    Odds best, enough;
    uint32_t count;
} Weighing;

static bool weigh_sequel(void *data, const PlainBoard *next, const Sequel *const *sequels) {
    Weighing *weighing = data;
    (void)sequels;
    weighing->best = most_of(weighing->best, estimate_board(weighing->tables, next));
    return weighing->best >= weighing->enough || ++weighing->count == DIVISIONS_WEIGHED;
}

Odds plain_blocks_estimate(Tables *tables, const PlainAttack *attack, const PlainBlocks *blocks,
                           Odds enough) {
    Tally most = plain_blocks_tally(tables, attack, blocks);
    if (tally_is_lethal(&most, &attack->lethal))
        return odds_of_win(most.of[TALLY_LOSS] + 2 * most.of[TALLY_POISON]);
    Weighing weighing = {tables, -SURE_WIN, enough};
    plain_sequels_each(tables, attack, blocks, weigh_sequel, &weighing);
    return weighing.best;
}

typedef struct {
    Tables *tables;
    Aim aim; /* of the next turn */
    uint32_t fights, count;
    bool prevails;
    Odds odds;
    const Sequel *best[FIGHT_LIMIT];
} Dividing;

static bool consider_sequel(void *data, const PlainBoard *next, const Sequel *const *sequels) {
    Dividing *dividing = data;
    Odds odds = estimate_board(dividing->tables, next);
    bool is_first = dividing->count++ == 0, is_likelier = is_first || odds > dividing->odds;
    if (is_likelier || !dividing->prevails) {
        bool prevails = !plain_turn_prevails(dividing->tables, next, dividing->aim);
        if (dividing->tables->gave_up) return true;
        if (prevails == dividing->prevails ? is_likelier : prevails) {
            dividing->prevails = prevails;
            dividing->odds = odds;
            memcpy(dividing->best, sequels, dividing->fights * sizeof(Sequel *));
        }
    }
    return dividing->prevails && dividing->count >= DIVISIONS_WEIGHED;
}

void plain_divide(Tables *tables, Position *position, Aim aim) {
    PlainDeclaration declaration;
    PlainBlocks blocks;
    uint32_t numbers[FIGHT_LIMIT][ENDING_ROOM];
    if (plain_declaration_make(tables, position, aim.life_to_keep, &declaration) &&
        plain_blocks_read(tables, &declaration, position, &blocks, numbers) &&
        !plain_blocks_lose(tables, &declaration.attack, &blocks)) {
        Dividing dividing = {tables, aim_next_turn(aim), blocks.count};
        plain_sequels_each(tables, &declaration.attack, &blocks, consider_sequel, &dividing);
        for (uint32_t at = 0; at < blocks.count && !tables->gave_up; at++)
            if (blocks.fights[at]->sequel_count > 1 || blocks.fights[at]->lineup.count > 2)
                fight_add_shares(tables, blocks.fights[at], dividing.best[at], numbers[at],
                                 position);
    }
    if (tables->gave_up) position->share_count = 0;
    plain_declaration_free(&declaration);
}
