#include "magic/search/text_trials.h"

#include "magic/rules/declare/block_check.h"

void trials_clear_blocks(Trials *trials) {
    Player *defender = &trials->blocked.players[ARB_MAGIC_DEFENDING];
    for (size_t at = 0; at < defender->creature_count; at++) defender->creatures[at].blocks = 0;
    trials->blocked.more_block_count = 0;
}

const Choice *trials_threshold(const Trials *trials) {
    const Advice *advice = trials->advice;
    return advice->count == trials->wanted ? &advice->choices[advice->count - 1] : NULL;
}

bool trials_have_won(const Trials *trials) {
    const Choice *last = trials_threshold(trials);
    return last && last->result.proven && score_compare(last->result.score, LOST_SCORE) == 0;
}

bool trials_are_over(const Trials *trials) {
    const Advice *advice = trials->advice;
    return advice->count > 0 &&
           (atomic_load(&trials->referee.quota->budget->exhausted) || trials_have_won(trials) ||
            (advice->choices->result.proven &&
             score_compare(advice->choices->result.score, trials->enough) <= 0));
}

static size_t count_blocks(const Position *blocked) {
    size_t count = blocked->more_block_count;
    for (size_t at = 0; at < blocked->players[ARB_MAGIC_DEFENDING].creature_count; at++)
        count += blocked->players[ARB_MAGIC_DEFENDING].creatures[at].blocks != 0;
    return count;
}

static bool is_better(const Trials *trials, Score score, size_t blocks, const Choice *other) {
    int order = score_compare_finely(score, other->result.score);
    return order ? order < 0 : blocks < choice_blocker_count(trials->start, other);
}

static bool is_listed(const Trials *trials, const Choice *choice) {
    size_t size =
        trials->start->players[ARB_MAGIC_DEFENDING].creature_count * sizeof *choice->blocks;
    for (const Choice *other = trials->advice->choices;
         other < trials->advice->choices + trials->advice->count; other++)
        if (!memcmp(other->blocks, choice->blocks, size) &&
            other->more_block_count == choice->more_block_count &&
            !memcmp(other->more_blocks, choice->more_blocks,
                    choice->more_block_count * sizeof(MoreBlock)))
            return true;
    return false;
}

/* Only the first choice may be one that loses. */
static arb_status rank(Trials *trials, Score score, size_t blocks, Refusal *error) {
    Advice *advice = trials->advice;
    size_t place = advice->count;
    while (place > 0 && is_better(trials, score, blocks, &advice->choices[place - 1])) place--;
    if (place == trials->wanted || (place > 0 && score.lethal)) return ARB_OK;
    Choice choice;
    arb_status status = choice_of_blocks(&choice, trials->start, &trials->blocked, error);
    choice.result = (Result){score, .proven = trials->referee.exact};
    if (status != ARB_OK || is_listed(trials, &choice)) {
        choice_free(&choice);
        return status;
    }
    advice_insert(advice, place, choice, trials->wanted);
    if (advice->count > 1 && advice->choices[advice->count - 1].result.score.lethal)
        choice_free(&advice->choices[--advice->count]);
    return ARB_OK;
}

/* Once the attacker has this much against so many blocks, they are not among the choices. */
static Score refuting_score(const Trials *trials, size_t blocks) {
    const Advice *advice = trials->advice;
    if (advice->count < trials->wanted) return LETHAL_SCORE;
    const Choice *last = &advice->choices[advice->count - 1];
    Score score = last->result.score;
    score.life += blocks < choice_blocker_count(trials->start, last);
    return score;
}

arb_status trials_try(Trials *trials, Refusal *error) {
    Refusal why;
    arb_status status = trials->needs_check ? blocks_check(&trials->blocked, &why) : ARB_OK;
    if (trials->needs_check)
        quota_spend(trials->referee.quota, 40 + 4 * (uint64_t)trials->most_requirements);
    if (status != ARB_OK && status != ARB_ILLEGAL && error) *error = why;
    if (status != ARB_OK) return status == ARB_ILLEGAL ? ARB_OK : status;
    size_t blocks = count_blocks(&trials->blocked);
    Score score, refuting = refuting_score(trials, blocks);
    if (trials->ceiling && score_compare(*trials->ceiling, refuting) < 0)
        refuting = *trials->ceiling;
    TRY(step_referee_weigh(&trials->referee, &trials->blocked, &refuting, &score, error));
    trials->is_exact &= trials->referee.exact;
    /* Blocks look better than they are until the attacker has tried everything against them. */
    bool was_cut_short =
        !trials->referee.exact && atomic_load(&trials->referee.quota->budget->exhausted);
    return was_cut_short && trials->advice->count > 0 ? ARB_OK : rank(trials, score, blocks, error);
}
