#include "magic/search/race/rating.h"

#include "magic/rules/turn.h"
#include "magic/search/race/position_key.h"

enum { ODDS_TAG = 5, SLIP_PAIRS = 64 /* of creatures */ };

static Odds odds_of_ending(Score score) {
    return score.lethal ? odds_of_win(score.life) : score_is_draw(score) ? 0 : -SURE_WIN;
}

static int64_t hand_worth(const Player *player) {
    int64_t worth = 0;
    for (size_t at = 0; at < player->other_count; at++)
        if (creature_is(&player->others[at], STATE_IN_HAND)) worth += player->others[at].worth;
    return worth;
}

Odds rate_line(Tables *tables, const Position *end, Score score, const int64_t *life_to_keep) {
    if (score.lethal || score_ends_attacker(score)) return odds_of_ending(score);
    uint64_t key = key_add(key_add(position_key(end) + ODDS_TAG, life_to_keep[0]), life_to_keep[1]);
    uint64_t size = player_permanent_count(end->players) + player_permanent_count(end->players + 1);
    Odds *known = tables_recall(tables, key), odds = 0;
    if (!tables_spend(tables, 1 + size) || known) return known ? *known : 0;
    Position next = {0};
    if (tables_allow(tables, position_copy(end, &next, &tables->error)) &&
        tables_allow(tables, position_next_turn(&next, &tables->error))) {
        PlainBoard board =
            plain_board_import(tables, &next, (int64_t[]){life_to_keep[1], life_to_keep[0]});
        odds = estimate_board(tables, &board) +
               tables->weights->of_worth *
                   (hand_worth(&next.players[1]) - hand_worth(&next.players[0]));
    }
    tables_spend(tables, 10 + size * (4 + next.holding_count));
    position_free(&next);
    known = tables_keep(tables, key, sizeof odds);
    return known ? *known = odds : 0;
}

static Score score_line(void *data, const Position *end, Score score) {
    const BlockRater *rater = data;
    return (Score){.material = rate_line(rater->blocking.tables, end, score, rater->life_to_keep)};
}

bool block_rater_start(BlockRater *rater, Tables *tables, Position *opened,
                       const int64_t *life_to_keep) {
    rater->life_to_keep = life_to_keep;
    rater->fits = position_fits_board(opened);
    rater->declaration.forms[0] = NULL;
    rater->referee = (StepReferee){(int32_t)life_to_keep[ARB_MAGIC_DEFENDING], &tables->quota,
                                   .objective = {score_line, rater}};
    return blocking_start(&rater->blocking, tables, opened) &&
           (!rater->fits ||
            plain_declaration_make(tables, opened, life_to_keep, &rater->declaration));
}

void block_rater_free(BlockRater *rater) {
    blocking_free(&rater->blocking);
    plain_declaration_free(&rater->declaration);
    step_referee_free(&rater->referee);
}

bool rate_blocks(void *data, const Digit *digits, Odds to_match, Odds *odds) {
    BlockRater *rater = data;
    Tables *tables = rater->blocking.tables;
    const Position *blocked = rater->blocking.position;
    Score score, enough = {.material = 1 - to_match};
    PlainBlocks blocks;
    if (!blocking_declare(&rater->blocking, digits)) return false;
    if (rater->fits) {
        if (!plain_blocks_read(tables, &rater->declaration, blocked, &blocks, NULL)) return false;
        score.material =
            plain_blocks_estimate(tables, &rater->declaration.attack, &blocks, enough.material);
    } else if (!tables_allow(tables, step_referee_weigh(&rater->referee, blocked, &enough, &score,
                                                        &tables->error))) {
        return false;
    }
    *odds = -score.material;
    return *odds >= to_match;
}

uint64_t block_rater_few(const BlockRater *rater, bool is_made) {
    return (rater->fits ? 150U : 40U) * (is_made ? 40U : 1U);
}

static const Digit *blocks_by_score(const AttackRater *attack, const BlockRater *rater) {
    return blocking_guess(&rater->blocking, attack->life_to_keep[ARB_MAGIC_DEFENDING]);
}

static Odds after_best_blocks(AttackRater *attack, BlockRater *rater, Ranking *ranking) {
    uint64_t count = space_count(ranking->space), few = block_rater_few(rater, false);
    ranking_try(ranking, blocking_least(&rater->blocking));
    ranking_search(ranking, few);
    if (rater->fits && count > few) {
        attack->was_quick = true;
        if (attack->is_thorough && count <= block_rater_few(rater, true))
            ranking_search(ranking, count);
    }
    return ranking->count > 0 ? -*ranking->odds : 0;
}

static bool is_sure(Odds odds) { return odds >= SURE_WIN || odds <= -SURE_WIN; }

/* Players often block for material where life matters more, and so of two attacks that are as good
 * against the best blocks, the better is the one that gains from that. */
static Odds after_likely_blocks(AttackRater *attack, BlockRater *rater, Ranking *ranking) {
    Odds mark = attack->to_match;
    const Player *players = rater->blocking.position->players;
    bool may_slip = attack->tables->expects_slips &&
                    players[0].creature_count * players[1].creature_count <= SLIP_PAIRS;
    if (!rater->fits || !(may_slip || attack->is_thorough) ||
        !ranking_try(ranking, blocks_by_score(attack, rater)))
        return after_best_blocks(attack, rater, ranking);
    Odds by_score = -*ranking->odds;
    if (by_score < mark) return by_score;
    if (!may_slip || is_sure(by_score)) return after_best_blocks(attack, rater, ranking);
    /* The best blocks are searched only until the mean is below the mark. */
    if (!is_sure(mark)) ranking->enough = by_score - 2 * mark;
    Odds best = after_best_blocks(attack, rater, ranking);
    return is_sure(best) ? best : best + (by_score - best) / 2;
}

Odds rate_opening(AttackRater *attack, const Position *opened) {
    Tables *tables = attack->tables;
    Position position = {0};
    BlockRater rater;
    Odds odds = 0;
    if (!tables_allow(tables, position_copy(opened, &position, &tables->error))) {
        position_free(&position);
        return odds;
    }
    Ranking ranking = {tables, &rater.blocking.space, rate_blocks, &rater, 1, -attack->to_match};
    if (block_rater_start(&rater, tables, &position, attack->life_to_keep) &&
        ranking_start(&ranking))
        odds = after_likely_blocks(attack, &rater, &ranking);
    ranking_free(&ranking);
    block_rater_free(&rater);
    position_free(&position);
    return odds;
}

static Score score_opening(void *data, const Position *opened, Score score) {
    (void)score;
    return (Score){.material = rate_opening(data, opened)};
}

Odds rate_attack(AttackRater *rater, const Position *declared) {
    if (position_fits_board(declared)) return rate_opening(rater, declared);
    Tables *tables = rater->tables;
    Score score = {0}, low_enough = {.material = rater->to_match - 1};
    StepReferee referee = {(int32_t)rater->life_to_keep[ARB_MAGIC_DEFENDING], &tables->quota,
                           .objective = {score_opening, rater}, .low_enough = &low_enough};
    Opening opening;
    arb_status status =
        step_referee_open(&referee, declared, &LETHAL_SCORE, &opening, &score, &tables->error);
    step_referee_free(&referee);
    tables_spend(tables, 1);
    if (status == ARB_ILLEGAL || !tables_allow(tables, status)) return NO_ODDS;
    return score.lethal || score_ends_attacker(score) ? odds_of_ending(score) : score.material;
}
