#include "magic/search/text_blocks.h"

#include "magic/rules/declare/block_check.h"
#include "magic/rules/text/plain.h"
#include "magic/rules/text/relevance.h"
#include "magic/search/text_tree.h"

#include <stdlib.h>

enum { GUESS_NODES = 2 * 1000 * 1000 };

typedef struct {
    const BlockQuery *query;
    Advice *advice;
    Trials trials;
    BlockTable table;
    StepReferee opener;
    Score floor; /* that the attacker is sure of by an earlier opening */
    size_t openings;
    Choice
        leaders[PLAYER_COUNT]; /* the best blocks after the best opening so far for each player */
    bool is_proven, is_exact;  /* the search after each opening was; and its best combat */
    arb_status status;
    Refusal *error;
} Search;

static void clear_choices(Advice *advice) {
    while (advice->count > 0) choice_free(&advice->choices[--advice->count]);
    *advice = (Advice){advice->choices};
}

static Score score_sum(Score one, Score other) {
    return (Score){other.lethal, one.material + other.material, one.life + other.life};
}

/* `plain` is the position that the opening has left, with its text taken to do nothing more. */
static arb_status search_plainly(Search *search, Quota *quota, Advice *found, Refusal *error) {
    const Trials *trials = &search->trials;
    Position plain = {0};
    Score enough = trials->enough, opening = trials->opening_score;
    if (score_compare(enough, LEAST_SCORE) != 0)
        enough = score_sum((Score){false, -opening.material, -opening.life}, enough);
    Player at_first = {.life = trials->blocked.players[ARB_MAGIC_DEFENDING].first_life};
    BlockQuery query = {
        &plain,         (int32_t)player_life_to_keep(&at_first, search->query->keep_life),
        trials->wanted, enough,
        quota,          search->query->settings};
    bool saw_all;
    arb_status status = position_copy(&trials->blocked, &plain, error);
    if (status == ARB_OK) position_make_plain(&plain);
    if (status == ARB_OK) status = plain_blocks_search(&query, found, &saw_all, error);
    position_free(&plain);
    return status;
}

static void declare_plain_choice(Trials *trials, const Choice *choice) {
    Player *defender = &trials->blocked.players[ARB_MAGIC_DEFENDING];
    trials->blocked.more_block_count = 0;
    for (size_t at = 0; at < defender->creature_count; at++)
        defender->creatures[at].blocks = choice->blocks[at];
}

static arb_status by_plain_search(Search *search, Refusal *error) {
    Trials *trials = &search->trials;
    Advice *advice = trials->advice;
    const Player *defender = &trials->blocked.players[ARB_MAGIC_DEFENDING];
    clear_choices(advice);
    TRY(search_plainly(search, search->query->quota, advice, error));
    advice->bound = score_sum(trials->opening_score, advice->bound);
    if (advice->certain_amount)
        advice->certain_amount += advice->certain_loss == ARB_MAGIC_LOSS_BY_POISON
                                      ? defender->poison - defender->first_poison
                                      : defender->first_life - defender->life;
    for (Choice *choice = advice->choices; choice < advice->choices + advice->count; choice++) {
        Result result = {score_sum(trials->opening_score, choice->result.score),
                         .proven = choice->result.proven};
        declare_plain_choice(trials, choice);
        choice_free(choice);
        TRY(choice_of_blocks(choice, trials->start, &trials->blocked, error));
        choice->result = result;
    }
    return ARB_OK;
}

static arb_status try_plain_guess(Search *search, Refusal *error) {
    Trials *trials = &search->trials;
    Budget budget, *paying = search->query->quota->budget;
    budget_start(&budget, NULL, NULL,
                 (uint64_t)least_of(GUESS_NODES, (int64_t)(paying->limit / 8) + 1));
    Advice guess;
    trials_clear_blocks(trials);
    arb_status status = advice_start(&guess, (uint32_t)trials->wanted - 1, error);
    if (status == ARB_OK) status = search_plainly(search, &(Quota){&budget}, &guess, error);
    for (size_t at = 0; status == ARB_OK && at < guess.count; at++) {
        declare_plain_choice(trials, &guess.choices[at]);
        status = trials_try(trials, error);
    }
    budget_charge(paying, atomic_load(&budget.drawn));
    advice_free(&guess);
    return status;
}

static arb_status declare_best(Trials *trials, Refusal *error) {
    const Choice *best = trials->advice->choices;
    trials_clear_blocks(trials);
    for (size_t at = 0; at < trials->start->players[ARB_MAGIC_DEFENDING].creature_count; at++)
        trials->blocked.players[ARB_MAGIC_DEFENDING].creatures[at].blocks = best->blocks[at];
    for (size_t at = 0; at < best->more_block_count; at++)
        TRY(position_declare_block(&trials->blocked, best->more_blocks[at], error));
    return ARB_OK;
}

/* On a board that is too large for the table: moves one blocker at a time, while that helps. */
static arb_status climb(Search *search, Refusal *error) {
    Trials *trials = &search->trials;
    const Player *players = trials->blocked.players;
    trials->needs_check = true;
    TRY(try_plain_guess(search, error));
    for (Score before = LEAST_SCORE;
         !trials_are_over(trials) &&
         score_compare_finely(before, trials->advice->choices->result.score) != 0;) {
        before = trials->advice->choices->result.score;
        for (size_t blocker = 0; blocker < players[ARB_MAGIC_DEFENDING].creature_count; blocker++) {
            for (uint32_t attacker = 0; attacker <= players[ARB_MAGIC_ATTACKING].creature_count &&
                                        !trials_are_over(trials);
                 attacker++) {
                TRY(declare_best(trials, error));
                players[ARB_MAGIC_DEFENDING].creatures[blocker].blocks = attacker;
                if (trials->blocked.more_block_count == 0) TRY(trials_try(trials, error));
            }
        }
    }
    return ARB_OK;
}

static arb_status start_trials(Trials *trials, const Position *attacked, Refusal *error) {
    TRY(position_copy(attacked, &trials->blocked, error));
    trials_clear_blocks(trials);
    trials->blocked.share_count = 0;
    TRY(blocks_most_requirements(&trials->blocked, &trials->most_requirements, NULL, error));
    trials->needs_check =
        trials->most_requirements > 0 || blocks_have_special_rules(&trials->blocked);
    trials->is_exact = true;
    return ARB_OK;
}

static uint32_t strongest_unblocked(const Position *position, uint32_t blocker, uint64_t blocked) {
    const Player *player = &position->players[ARB_MAGIC_ATTACKING];
    uint32_t best = 0;
    for (uint32_t number = 1; number <= player->creature_count && number < 64; number++)
        if (!(blocked >> number & 1) && unit_target(position, number, blocker, true) == number &&
            (!best || creature_power(&player->creatures[number - 1]) >
                          creature_power(&player->creatures[best - 1])))
            best = number;
    return best;
}

/* Where it is enough to survive, blocking as many attackers as can be usually does. */
static arb_status try_covering(Trials *trials, Refusal *error) {
    const Player *defender = &trials->blocked.players[ARB_MAGIC_DEFENDING];
    uint64_t blocked = 0;
    trials_clear_blocks(trials);
    for (uint32_t number = 1; number <= defender->creature_count; number++) {
        Permanent *blocker = &defender->creatures[number - 1];
        if (block_obstacle(blocker)) continue;
        blocker->blocks = strongest_unblocked(&trials->blocked, number, blocked);
        blocked |= UINT64_C(1) << blocker->blocks;
    }
    return trials_try(trials, error);
}

/* Some legal blocks come first: they are often enough, and then there is always an answer. */
static arb_status try_blocks(Search *search, const Position *attacked, Refusal *error) {
    Trials *trials = &search->trials;
    bool fits;
    clear_choices(trials->advice);
    trials->advice->bound = LOST_SCORE;
    TRY(start_trials(trials, attacked, error));
    if (trials->most_requirements > 0)
        TRY(blocks_most_requirements(attacked, &trials->most_requirements, &trials->blocked,
                                     error));
    TRY(trials_try(trials, error));
    if (!trials_are_over(trials) && score_compare(trials->enough, ANY_SURVIVAL) == 0)
        TRY(try_covering(trials, error));
    if (trials_are_over(trials)) return ARB_OK;
    trials_clear_blocks(trials);
    quota_spend(search->query->quota, 200 + 50 * trials->blocked.holding_count);
    TRY(relevance_narrow(&trials->blocked, error));
    if (position_can_be_plain(&trials->blocked)) return by_plain_search(search, error);
    TRY(block_table_make(&search->table, &trials->blocked, search->query->quota, &fits, error));
    return fits ? block_tree_search(&search->table, trials, error) : climb(search, error);
}

static arb_status search_blocks(Search *search, const Position *attacked, Refusal *error) {
    TRY(try_blocks(search, attacked, error));
    search->advice->proven |= trials_have_won(&search->trials);
    return ARB_OK;
}

static bool is_out_of_nodes(const Search *search) {
    return atomic_load(&search->query->quota->budget->exhausted);
}

/* They are kept in case no nodes are left to find them again. */
static arb_status note_leaders(Search *search, Refusal *error) {
    const Choice *found = search->advice->choices;
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        Choice *leader = &search->leaders[role];
        bool leads = score_is_better_for(role, found->result.score, leader->result.score);
        if (leader->attacks && (!leads || is_out_of_nodes(search))) continue;
        TRY(choice_copy(leader, found, search->query->position, error));
        leader->result = (Result){found->result.score};
    }
    return ARB_OK;
}

static Score score_opening(void *data, const Position *attacked, Score score) {
    Search *search = data;
    Trials *trials = &search->trials;
    const Advice *advice = search->advice;
    bool is_first = search->openings++ == 0,
         has_floor = score_compare(search->floor, search->query->enough) > 0;
    trials->opening_score = score;
    trials->enough = has_floor ? search->floor : search->query->enough;
    trials->wanted = is_first && attacked->opening.count == 0 ? search->query->wanted : 1;
    trials->ceiling = choices_ceiling(&search->opener.choices);
    if (search->status == ARB_OK) search->status = search_blocks(search, attacked, search->error);
    if (search->status == ARB_OK && attacked->opening.count > 0)
        search->status = note_leaders(search, search->error);
    trials->ceiling = NULL;
    if (search->status != ARB_OK) return LETHAL_SCORE;
    score = advice->choices->result.score;
    search->is_exact &= advice->choices->result.proven;
    search->is_proven &= advice->proven || (advice->choices->result.proven &&
                                            score_compare(score, trials->enough) <= 0);
    if (!search->opener.choices.chose[ARB_MAGIC_DEFENDING] && advice->proven &&
        score_compare(score, search->floor) > 0)
        search->floor = score;
    return score;
}

/* The game is decided before blocks, unless it is only the life to keep that is gone. */
static arb_status take_decided(Search *search, const Position *attacked, bool is_over, Score score,
                               Refusal *error) {
    Trials *trials = &search->trials;
    Advice *advice = search->advice;
    clear_choices(advice);
    TRY(position_copy(attacked, &trials->blocked, error));
    trials_clear_blocks(trials);
    if (!is_over)
        TRY(blocks_most_requirements(attacked, &trials->most_requirements, &trials->blocked,
                                     error));
    TRY(choice_of_blocks(&advice->choices[advice->count++], trials->start, &trials->blocked,
                         error));
    advice->choices->result = (Result){score, .proven = true};
    advice->proven = true;
    advice->bound = score;
    return ARB_OK;
}

/* Searches again after the best opening, since the advice holds only the last one's blocks. */
static arb_status return_to(Search *search, Opening opening, Score score, Refusal *error) {
    Position attacked = {0};
    bool is_over = false;
    Score so_far = {0};
    arb_status status = position_copy(search->query->position, &attacked, error);
    attacked.opening = opening;
    if (status == ARB_OK)
        status = play_attack_step(&attacked, search->query->keep_life, &is_over, &so_far, error);
    search->trials.opening_score = so_far;
    search->trials.enough = search->query->enough;
    search->trials.wanted = search->query->wanted;
    if (status == ARB_OK)
        status = is_over || so_far.lethal ? take_decided(search, &attacked, is_over, score, error)
                                          : search_blocks(search, &attacked, error);
    position_free(&attacked);
    return status;
}

static bool follows_opening(const Choice *choice, const Opening *opening) {
    return choice->attacks && choice->opening.count == opening->count &&
           !memcmp(choice->opening.options, opening->options,
                   opening->count * sizeof *opening->options);
}

static void recall_leader(Search *search, const Opening *opening) {
    Advice *advice = search->advice;
    for (Choice *leader = search->leaders; leader < search->leaders + PLAYER_COUNT; leader++) {
        if (!follows_opening(leader, opening) ||
            (advice->choices->result.proven &&
             score_compare(leader->result.score, advice->choices->result.score) >= 0))
            continue;
        choice_free(advice->choices);
        *advice->choices = *leader;
        *leader = (Choice){0};
        return;
    }
}

static arb_status run(Search *search, Refusal *error) {
    Advice *advice = search->advice;
    Opening opening;
    Score score;
    TRY(step_referee_open(&search->opener, search->query->position, &LETHAL_SCORE, &opening, &score,
                          error));
    TRY(search->status);
    if (search->openings == 0 || search->opener.choices.chose[0] ||
        search->opener.choices.chose[1] || search->trials.wanted < search->query->wanted)
        TRY(return_to(search, opening, score, error));
    if (is_out_of_nodes(search)) recall_leader(search, &opening);
    bool others_do_not_count = score.lethal && !search->opener.choices.chose[ARB_MAGIC_DEFENDING];
    /* The search after any opening may have stopped at what is enough, and been far from the best.
     */
    bool may_be_lower = search->openings > 1 && score_compare(score, search->query->enough) <= 0;
    advice->proven &=
        (search->is_proven || others_do_not_count) && search->opener.exact && !may_be_lower;
    advice->choices->result.proven &=
        (search->is_exact || others_do_not_count) && search->opener.exact;
    if (!advice->proven && search->opener.choices.chose[ARB_MAGIC_DEFENDING])
        advice->bound = LOST_SCORE;
    if (advice->proven) advice->bound = advice->choices->result.score;
    return ARB_OK;
}

static void trials_free(Trials *trials) {
    position_free(&trials->blocked);
    step_referee_free(&trials->referee);
}

arb_status text_blocks_search(const BlockQuery *query, Advice *advice, Refusal *error) {
    Search *search = malloc(sizeof *search);
    if (!search) return REFUSE_MEMORY(error);
    *search =
        (Search){query,
                 advice,
                 {query->position, .referee = {query->keep_life, query->quota}, .advice = advice},
                 .opener = {query->keep_life, query->quota, .objective = {score_opening, search},
                            .low_enough = &query->enough},
                 .floor = LEAST_SCORE,
                 .is_proven = true,
                 .is_exact = true,
                 .error = error};
    arb_status status = run(search, error);
    for (size_t role = 0; role < PLAYER_COUNT; role++) choice_free(&search->leaders[role]);
    trials_free(&search->trials);
    block_table_free(&search->table);
    step_referee_free(&search->opener);
    free(search);
    return status;
}

typedef struct {
    Trials trials;
    BlockTable table;
    ChoiceFn *visit;
    void *data;
    bool *goes_on;
} Listing;

static arb_status hand_over(void *data, bool *goes_on, Refusal *error) {
    Listing *listing = data;
    Trials *trials = &listing->trials;
    Choice choice = {0};
    if (trials->needs_check && blocks_check(&trials->blocked, NULL) != ARB_OK) return ARB_OK;
    arb_status status = choice_of_blocks(&choice, trials->start, &trials->blocked, error);
    if (status == ARB_OK) status = listing->visit(listing->data, &choice, goes_on, error);
    *listing->goes_on = *goes_on;
    choice_free(&choice);
    return status;
}

arb_status text_blocks_each(const Position *position, Quota *quota, ChoiceFn *visit, void *data,
                            bool *goes_on, Refusal *error) {
    Listing *listing = malloc(sizeof *listing);
    if (!listing) return REFUSE_MEMORY(error);
    *listing = (Listing){
        {position, .referee = {.quota = quota}}, .visit = visit, .data = data, .goes_on = goes_on};
    Trials *trials = &listing->trials;
    Position attacked = {0};
    bool is_over = false;
    arb_status status = position_copy(position, &attacked, error);
    if (status == ARB_OK)
        status = play_attack_step(&attacked, 0, &is_over, &trials->opening_score, error);
    if (status == ARB_OK) status = start_trials(trials, &attacked, error);
    if (status == ARB_OK)
        status = block_table_make(&listing->table, &trials->blocked, quota, goes_on, error);
    if (status == ARB_OK && *goes_on && !is_over)
        status = block_tree_each(&listing->table, trials, hand_over, listing, error);
    position_free(&attacked);
    trials_free(trials);
    block_table_free(&listing->table);
    free(listing);
    return status;
}
