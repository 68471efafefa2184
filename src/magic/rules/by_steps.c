#include "magic/rules/by_steps.h"

#include "magic/rules/steps/play.h"

#include <stdlib.h>

typedef enum { WHOLE_COMBAT, OPENING_ONLY, FROM_BLOCKS } Span;

void step_referee_free(StepReferee *referee) {
    lists_free(&referee->lists);
    free(referee->assignment.shares);
    choices_free(&referee->choices);
    free(referee->trace.events);
    position_free(&referee->line);
}

/* `why` gets the reason if a declaration is illegal. A duel has none that is, and in a plain
 * position they have been checked. */
static arb_status play_line(StepReferee *referee, Position *position, Span span, Combat *combat,
                            Refusal *why) {
    bool tells = combat->tells;
    referee->trace.count = 0;
    referee->lists.stack_size = referee->lists.trigger_count = referee->lists.dealing_count = 0;
    *combat = combat_start(position, &referee->trace, referee->keep_life);
    combat->choices = &referee->choices;
    combat->lists = &referee->lists;
    combat->tells = tells;
    combat->only_scores = !referee->objective.score;
    if (span == FROM_BLOCKS || position_is_plain(position) || !combat->can_lose) why = NULL;
    if (span != FROM_BLOCKS) TRY(play_opening(combat, why));
    return span == OPENING_ONLY ? ARB_OK : play_from_blocks(combat, &referee->assignment, why);
}

static uint64_t line_cost(const Combat *combat) {
    const Position *position = combat->position;
    uint64_t attackers = player_permanent_count(&position->players[ARB_MAGIC_ATTACKING]);
    uint64_t blockers = player_permanent_count(&position->players[ARB_MAGIC_DEFENDING]);
    uint64_t passes = 4 + combat->happened / 8 + combat->resolved + position->holding_count;
    return 4 + (attackers + blockers) * passes / 2 + attackers * blockers / 4 + combat->work / 8;
}

static Score score_line(StepReferee *referee, const Combat *combat, Span span) {
    Score score = combat_score(combat);
    bool is_decided = span == OPENING_ONLY && (score.lethal || combat->attacker_lost);
    if (!referee->objective.score || is_decided || combat->illegal || referee->trace.out_of_memory)
        return score;
    return referee->objective.score(referee->objective.data, combat->position, score);
}

/* The first line is played even unpaid, so that there is always a result. If every line is illegal,
 * the reason is the first one's. */
static arb_status search_lines(StepReferee *referee, const Position *start, Span span,
                               const Score *enough, Refusal *error) {
    Choices *choices = &referee->choices;
    choices_restart(choices);
    choices->enough = enough;
    choices->low_enough = referee->low_enough;
    if (span == FROM_BLOCKS && start->tricks == TRICKS_BEST) choices_use_killers(choices);
    referee->exact = true;
    Refusal why;
    bool any_illegal = false, any_blocked = false;
    while (!choices->searched) {
        Combat combat = {0};
        TRY(position_copy(start, &referee->line, error));
        if (span == OPENING_ONLY && !start->opening.is_fixed)
            referee->line.opening = (Opening){.is_blind = true};
        arb_status status = play_line(referee, &referee->line, span, &combat, &why);
        if (status != ARB_OK && error && (!any_illegal || status != ARB_ILLEGAL)) *error = why;
        if (status != ARB_ILLEGAL) TRY(status);
        any_illegal |= status == ARB_ILLEGAL;
        any_blocked |= referee->line.has_blocked;
        Score score = score_line(referee, &combat, span);
        bool cut_short = referee->trace.out_of_memory ||
                         (!quota_spend(referee->quota, line_cost(&combat)) && choices->count > 0 &&
                          !(combat.illegal && span == OPENING_ONLY));
        referee->exact &= !combat.inexact && !cut_short && !referee->line.is_past_a_limit;
        SearchCourse stop = referee->objective.score ? SEARCH_STOPS_UNSURE : SEARCH_STOPS;
        choices_end_line(choices, combat.illegal ? NULL : &score,
                         cut_short ? stop : SEARCH_GOES_ON);
    }
    if (choices->out_of_memory || referee->trace.out_of_memory) return REFUSE_MEMORY(error);
    if (span == WHOLE_COMBAT && !any_blocked && any_illegal && !referee->exact &&
        (!choices->best.options || !choices->best.score.lethal))
        return REFUSE(error, ARB_LIMIT, "blocks-not-checked",
                      "the budget ran out before choices were found that leave these blocks legal");
    /* Giving the game away before blocks is no way round their being illegal. */
    bool is_given_away = span == WHOLE_COMBAT && any_illegal && !any_blocked &&
                         score_ends_attacker(choices->best.score);
    return choices->best.options && !is_given_away ? ARB_OK : ARB_ILLEGAL;
}

static arb_status play(StepReferee referee, Position *position, Result *result, Refusal *error) {
    Combat combat = {.tells = true};
    Refusal why;
    arb_status status = search_lines(&referee, position, WHOLE_COMBAT, NULL, error);
    if (status == ARB_OK) status = position_copy(position, &referee.line, error);
    if (status == ARB_OK)
        status = play_line(&referee, position, WHOLE_COMBAT, &combat, error ? error : &why);
    if (status == ARB_OK) {
        combat.inexact = !referee.exact;
        status = result_read(&combat, result, error);
        memcpy(result->chose, referee.choices.chose, sizeof result->chose);
        result->triggered = referee.lists.triggered;
    }
    if (status == ARB_OK && combat.has_made_tokens)
        status = result_keep_cast(result, &referee.line, position, error);
    step_referee_free(&referee);
    return status;
}

arb_status play_by_steps(Position *position, const Given *given, int32_t keep_life, Quota *quota,
                         Result *result, Refusal *error) {
    return play((StepReferee){keep_life, quota, .assignment = {given}}, position, result, error);
}

static const Share no_share;
static const Given no_shares = {&no_share};

arb_status play_by_steps_for(Position *position, Objective objective, int32_t keep_life,
                             Quota *quota, Result *result, Refusal *error) {
    *result = (Result){0};
    return play((StepReferee){keep_life, quota, .assignment = {&no_shares}, .objective = objective},
                position, result, error);
}

arb_status step_referee_weigh(StepReferee *referee, const Position *blocked, const Score *enough,
                              Score *score, Refusal *error) {
    referee->assignment.given = &no_shares;
    TRY(search_lines(referee, blocked, FROM_BLOCKS, enough, error));
    *score = referee->choices.best.score;
    return ARB_OK;
}

arb_status step_referee_open(StepReferee *referee, const Position *start, const Score *enough,
                             Opening *best, Score *score, Refusal *error) {
    TRY(search_lines(referee, start, OPENING_ONLY, enough, error));
    *score = referee->choices.best.score;
    *best = (Opening){.is_fixed = true, .count = (uint8_t)referee->choices.best.count};
    for (size_t at = 0; at < best->count; at++)
        best->options[at] = (uint16_t)referee->choices.best.options[at];
    if (start->opening.is_fixed) *best = start->opening;
    return ARB_OK;
}

arb_status play_attack_step(Position *position, int32_t keep_life, bool *is_over, Score *score,
                            Refusal *error) {
    StepReferee referee = {keep_life};
    Combat combat = {0};
    Refusal why;
    position->opening.is_fixed = true;
    arb_status status = play_line(&referee, position, OPENING_ONLY, &combat, &why);
    if (status != ARB_OK && error) *error = why;
    *is_over = combat_is_over(&combat);
    *score = combat_score(&combat);
    if (referee.trace.out_of_memory) status = REFUSE_MEMORY(error);
    step_referee_free(&referee);
    return status;
}
