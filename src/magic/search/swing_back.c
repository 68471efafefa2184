#include "magic/search/swing_back.h"

#include "magic/rules/turn.h"
#include "magic/search/attack_tree.h"

/* The position is the one that the combat has left. */
static arb_status search_next_turn(const SwingBack *swing_back, Position *position,
                                   arb_magic_swing *swing, Refusal *error) {
    TRY(position_next_turn(position, error));
    Choice replies[2] = {{0}};
    Advice advice = {.choices = replies};
    AttackQuery query = {.position = position,
                         .budget = swing_back->budget,
                         .settings = swing_back->settings,
                         .keep_life = swing_back->keep_life,
                         .wanted = 1,
                         .only_lethal = true};
    arb_status status = attack_tree_search(&query, &advice, error);
    *swing = advice.count > 0 ? ARB_MAGIC_SWING_LETHAL
             : advice.proven  ? ARB_MAGIC_SWING_SAFE
                              : ARB_MAGIC_SWING_UNKNOWN;
    choice_free(&replies[0]);
    return status;
}

/* Plays the attack with the choice's blocks, and then looks for a lethal attack in reply. */
static arb_status swing_after(const SwingBack *swing_back, const Choice *choice,
                              arb_magic_swing *swing, Refusal *error) {
    Position position = {0};
    Result result = {0};
    *swing = ARB_MAGIC_SWING_NONE;
    arb_status status = choice_declare(choice, swing_back->position, &position, error);
    if (status == ARB_OK && !choice->blocks) status = referee_check(&position, error);
    Quota quota = replay_quota(swing_back->budget);
    if (status == ARB_OK) status = referee_play(&position, 0, &quota, &result, error);
    if (status == ARB_ILLEGAL && !choice->blocks) {
        status = ARB_OK;
    } else if (status == ARB_OK && !result.proven && atomic_load(&swing_back->budget->exhausted)) {
        *swing = ARB_MAGIC_SWING_UNKNOWN;
    } else if (status == ARB_OK && !result.score.lethal) {
        status = search_next_turn(swing_back, &position, swing, error);
    }
    result_free(&result);
    position_free(&position);
    return status;
}

/* An opponent who could win the race need not block, if it may refuse to and lives through that. */
arb_status swing_back_judge(const SwingBack *swing_back, Choice *choice, Refusal *error) {
    TRY(swing_after(swing_back, choice, &choice->swing, error));
    bool blocked = choice_blocker_count(swing_back->position, choice) > 0;
    if (choice->swing != ARB_MAGIC_SWING_SAFE || !blocked) return ARB_OK;
    arb_magic_swing swing;
    TRY(swing_after(swing_back, &(Choice){.attacks = choice->attacks}, &swing, error));
    if (swing == ARB_MAGIC_SWING_LETHAL) choice->swing = ARB_MAGIC_SWING_LETHAL_UNBLOCKED;
    if (swing == ARB_MAGIC_SWING_UNKNOWN) choice->swing = swing;
    return ARB_OK;
}
