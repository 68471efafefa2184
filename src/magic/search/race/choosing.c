#include "magic/search/race/choosing.h"

#include "magic/search/race/attacking.h"
#include "magic/search/race/rating.h"

enum { FEW_ATTACKS = 64, FEW_TEXT_ATTACKS = 16, MANY_PAIRS = 200 /* of creatures */ };

/* One choice of either sort, made in a copy of the position. */
typedef struct Chooser {
    const Choosing *choosing;
    const Position *start;
    Position position;
    arb_magic_role player;
    Attacking attacking;
    AttackRater attack_rater;
    BlockRater rater;
    Ranking ranking;
    uint64_t few;
    bool checks; /* each that would be ranked must prevail */
} Chooser;

static bool is_attack(const Chooser *chooser) { return chooser->player == ARB_MAGIC_ATTACKING; }

static bool declare(Chooser *chooser, const Digit *digits) {
    if (!is_attack(chooser)) return blocking_declare(&chooser->rater.blocking, digits);
    attacking_declare(&chooser->attacking, digits);
    return true;
}

/* By the choice that is declared. */
static bool chooser_prevails(const Chooser *chooser) {
    Tables *tables = chooser->choosing->tables;
    Stage stage = is_attack(chooser) ? ATTACK_DECLARED : BLOCKS_DECLARED;
    return attacker_prevails(tables, &chooser->position, stage, chooser->choosing->aim) ==
               is_attack(chooser) &&
           !tables->gave_up;
}

static bool rate(void *data, const Digit *digits, Odds to_match, Odds *odds) {
    Chooser *chooser = data;
    if (is_attack(chooser)) {
        declare(chooser, digits);
        chooser->attack_rater.to_match = to_match;
        *odds = rate_attack(&chooser->attack_rater, &chooser->position);
        if (*odds == NO_ODDS || *odds < to_match) return false;
    } else if (!rate_blocks(&chooser->rater, digits, to_match, odds)) {
        return false;
    }
    return !chooser->checks || chooser_prevails(chooser);
}

static const Digit *most_passive(Chooser *chooser) {
    return is_attack(chooser) ? attacking_extreme(&chooser->attacking, false)
                              : blocking_least(&chooser->rater.blocking);
}

/* On a large board the best by the score comes first, since little else may be tried. */
static const Digit *first_guess(Chooser *chooser) {
    const Choosing *choosing = chooser->choosing;
    uint64_t count = space_count(chooser->ranking.space);
    size_t pairs =
        chooser->start->players[0].creature_count * chooser->start->players[1].creature_count;
    if (is_attack(chooser) && pairs > MANY_PAIRS)
        return attacking_guess(&chooser->attacking, choosing->tables, chooser->start);
    if (!is_attack(chooser) && count > chooser->few)
        return blocking_guess(&chooser->rater.blocking,
                              choosing->aim.life_to_keep[chooser->player]);
    return most_passive(chooser);
}

static void rank(Chooser *chooser) {
    Ranking *ranking = &chooser->ranking;
    if (space_count(ranking->space) > chooser->few) {
        ranking_try(ranking, most_passive(chooser));
        if (is_attack(chooser)) ranking_try(ranking, attacking_extreme(&chooser->attacking, true));
    }
    ranking_search(ranking, chooser->few);
}

/* The choice that the proof rests on, or NULL. */
static const Digit *find_witness(Chooser *chooser) {
    Tables *tables = chooser->choosing->tables;
    Aim aim = chooser->choosing->aim;
    if (!is_attack(chooser))
        return blocks_find(tables, &chooser->position, aim) && !tables->gave_up
                   ? blocking_read(&chooser->rater.blocking)
                   : NULL;
    Position position = {0};
    bool found = tables_allow(tables, position_copy(chooser->start, &position, &tables->error)) &&
                 attack_find(tables, &position, aim) && !tables->gave_up;
    const Digit *digits = found ? attacking_read(&chooser->attacking, &position) : NULL;
    position_free(&position);
    return digits;
}

/* It is then the only one. Its odds are left unknown if they cannot be worked out. */
static void keep_only(Chooser *chooser, const Digit *digits) {
    Ranking *ranking = &chooser->ranking;
    ranking->count = 0;
    tables_renew(ranking->tables, RATING_JOB, ranking->tables->rating_nodes);
    if (ranking_try(ranking, digits)) return;
    memcpy(ranking->digits, digits, ranking->space->size * sizeof *digits);
    ranking->odds[ranking->count++] = NO_ODDS;
}

/* The best by the quick rating sets a mark that most others miss after a few blocks. */
static void rank_attacks_thoroughly(Chooser *chooser) {
    declare(chooser, chooser->ranking.digits);
    chooser->attack_rater.is_thorough = true;
    keep_only(chooser, attacking_read(&chooser->attacking, &chooser->position));
    rank(chooser);
}

/* Proofs cost more than estimates, so they are left out of the ranking unless the best fails. */
static bool choose(Chooser *chooser) {
    const Choosing *choosing = chooser->choosing;
    Tables *tables = choosing->tables;
    const Digit *guess = first_guess(chooser);
    keep_only(chooser, declare(chooser, guess) ? guess : most_passive(chooser));
    rank(chooser);
    if (chooser->attack_rater.was_quick && !tables->gave_up) rank_attacks_thoroughly(chooser);
    if (choosing->aim.turns == 0) return true;
    tables_renew(tables, PROOF_JOB, choosing->proof_nodes);
    bool prevails = declare(chooser, chooser->ranking.digits) && chooser_prevails(chooser);
    if (prevails && choosing->wanted == 1) return true;
    /* A choice that is not known to lose is kept, but none is kept in place of a sure win. */
    if (tables->gave_up && choosing->aim.winner != chooser->player && choosing->aim.turns > 2)
        return false;
    tables_renew(tables, PROOF_JOB, choosing->proof_nodes);
    const Digit *witness = find_witness(chooser);
    if (witness && !prevails) keep_only(chooser, witness);
    chooser->ranking.count = 1;
    if (!witness) return prevails;
    tables_renew(tables, PROOF_JOB, tables->rating_nodes + choosing->proof_nodes);
    chooser->checks = true;
    rank(chooser);
    return true;
}

static bool hand_over(Chooser *chooser) {
    const Choosing *choosing = chooser->choosing;
    Ranking *ranking = &chooser->ranking;
    bool prevails = ranking_start(ranking) && choose(chooser);
    for (size_t at = 0; at < ranking->count && choosing->tables->status == ARB_OK; at++) {
        Odds odds = ranking->odds[at];
        tables_renew(choosing->tables, RATING_JOB, choosing->tables->rating_nodes);
        if (declare(chooser, ranking_digits(ranking, at)))
            choosing->take(choosing->data, &chooser->position,
                           is_attack(chooser) || odds == NO_ODDS ? odds : -odds);
    }
    ranking_free(ranking);
    return prevails;
}

static bool choose_for(arb_magic_role player, const Choosing *choosing, const Position *start) {
    Tables *tables = choosing->tables;
    Chooser chooser = {choosing, start, .player = player};
    chooser.ranking = (Ranking){tables, NULL, rate, &chooser, choosing->wanted, -NO_ODDS};
    tables_renew(tables, RATING_JOB, tables->rating_nodes);
    bool is_ready = tables_allow(tables, position_copy(start, &chooser.position, &tables->error));
    if (is_ready && is_attack(&chooser)) {
        is_ready = attacking_start(&chooser.attacking, tables, &chooser.position);
        chooser.attack_rater = (AttackRater){tables, choosing->aim.life_to_keep};
        chooser.ranking.space = &chooser.attacking.space;
        chooser.few = position_fits_board(start) ? FEW_ATTACKS : FEW_TEXT_ATTACKS;
    } else if (is_ready) {
        is_ready = block_rater_start(&chooser.rater, tables, &chooser.position,
                                     choosing->aim.life_to_keep);
        chooser.ranking.space = &chooser.rater.blocking.space;
        chooser.few = block_rater_few(&chooser.rater, true);
    }
    bool prevails = is_ready && hand_over(&chooser);
    attacking_free(&chooser.attacking);
    block_rater_free(&chooser.rater);
    position_free(&chooser.position);
    return prevails;
}

bool choose_attack(const Choosing *choosing, const Position *start) {
    return choose_for(ARB_MAGIC_ATTACKING, choosing, start);
}

bool choose_blocks(const Choosing *choosing, const Position *opened) {
    return choose_for(ARB_MAGIC_DEFENDING, choosing, opened);
}
