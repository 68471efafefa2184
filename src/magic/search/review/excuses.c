#include "magic/search/review/excuses.h"

/* Whether the finding is settled within this combat. */
static bool is_of_one_combat(const LogReview *review) {
    return review->finding != ARB_MAGIC_NO_FINDING && review->finding != ARB_MAGIC_LOSING_ATTACK;
}

static bool is_saved(const LogReview *review, const LoggedPlace *place) {
    return review->finding == ARB_MAGIC_NEEDLESS_LOSS && place && place->number &&
           turn_role(review->logged->turn, place->logged->seat) == review->player &&
           review_saves(review, place->number);
}

/* Whether the attack, the blocks or a death may set it off, then or later in the turn. */
static bool may_reward_combat(const Ability *ability) {
    uint32_t happenings =
        (ON_ANY_COMBAT & ~(uint32_t)ON_COMBAT) | ON_SACRIFICED | ON_CARDS_MOVE | ON_OTHER_STEP;
    return ability->kind == ABILITY_BETWEEN || ability->footprint.listens & happenings;
}

bool place_may_repay_loss(const LogReview *review, const LoggedPlace *place) {
    const Logged *logged = place->logged;
    if (review->finding != ARB_MAGIC_NEEDLESS_LOSS || !place->printed ||
        !logged_is(logged, LOGGED_UNKNOWN_ABILITY))
        return false;
    if (is_saved(review, place) || is_saved(review, logged_place(review->logged, logged->bearer)))
        return true;
    for (const Ability *ability = place->printed->abilities; ability; ability = ability->next)
        if (may_reward_combat(ability)) return true;
    return false;
}

bool place_may_revert(const LogReview *review, const LoggedPlace *place) {
    return logged_is(place->logged, LOGGED_MAY_REVERT) &&
           (review->finding == ARB_MAGIC_LOSING_ATTACK || is_saved(review, place));
}

/* The board does not show that an ability has been used. */
static bool remedy_may_be_spent(const LogReview *review) {
    if (review->finding == ARB_MAGIC_NO_FINDING) return false;
    const Result *result = &review_remedy(review)->result;
    const Position *cast = result_cast(&review->position, result);
    Play play;
    for (size_t at = 0; review_next_own_play(review, result, &at, &play);)
        for (const Ability *ability = position_permanent(cast, play.source)->abilities; ability;
             ability = ability->next)
            if (ability->once_each_turn) return true;
    return false;
}

static uint32_t gaps_in_board(const LogReview *review) {
    const LoggedPosition *logged = review->logged;
    bool has_effect = logged->board->has_unknown_effect || logged->allows_other_blocks ||
                      logged->turn->has_second_combat || review->state == PLAY_NOT_LEGAL ||
                      remedy_may_be_spent(review);
    uint32_t excuses = review->doubt_count > 0 ? ARB_MAGIC_UNREAD_TEXT : 0;
    for (const LoggedPlace *place = logged->places; place < logged->places + logged->board->count;
         place++) {
        if (place->has_unknown_ability) excuses |= ARB_MAGIC_UNKNOWN_ABILITY;
        has_effect |= place->has_unknown_effect;
        if (place_may_repay_loss(review, place)) excuses |= ARB_MAGIC_OTHER_GAIN;
        has_effect |= place_may_revert(review, place);
    }
    if (turn_has_other_defender(logged->turn)) excuses |= ARB_MAGIC_OTHER_DEFENDER;
    return excuses | (has_effect ? ARB_MAGIC_UNKNOWN_EFFECT : 0);
}

static bool has_activated_ability(const LoggedPosition *logged, uint8_t seat) {
    for (const LoggedPlace *place = logged->places; place < logged->places + logged->board->count;
         place++)
        for (const Ability *ability = place->printed ? place->printed->abilities : NULL;
             ability && place->logged->seat == seat; ability = ability->next)
            if (ability_is_trick(ability)) return true;
    return logged->board->players[seat - 1].has_ability;
}

static bool opponent_could_act(const LogReview *review) {
    const LoggedBoard *board = review->logged->board;
    uint8_t seat = turn_seat(review->logged->turn, role_other(review->player));
    const LoggedPlayer *opponent = &board->players[seat - 1];
    bool hides_a_card = opponent->hand > 0;
    for (size_t at = 0; at < board->count; at++)
        hides_a_card |=
            board->cards[at].seat == seat && logged_is(&board->cards[at], LOGGED_FACE_DOWN);
    /* Its lands untap for the swing back. */
    if (review->finding == ARB_MAGIC_LOSING_ATTACK && has_activated_ability(review->logged, seat))
        return true;
    return opponent->has_trick || (opponent->open_mana > 0 && hides_a_card);
}

/* Text that was not read may give another way to pay, as convoke does. */
const LoggedPlace *instant_to_hope_for(const LoggedPosition *logged) {
    for (const LoggedPlace *place = logged->places; place < logged->places + logged->board->count;
         place++)
        if (logged_is(place->logged, LOGGED_IN_HAND) &&
            !(place->printed && logged_is(place->logged, LOGGED_UNAFFORDABLE)))
            return place;
    return NULL;
}

/* An attacker has a main phase to come. */
static bool player_could_act(const LogReview *review) {
    uint8_t seat = turn_seat(review->logged->turn, review->player);
    const LoggedPlayer *player = &review->logged->board->players[seat - 1];
    return review->logged->turn->acted[seat - 1] || player->has_trick ||
           instant_to_hope_for(review->logged) ||
           (review->player == ARB_MAGIC_ATTACKING && player->has_spell);
}

/* No trick of one's own is a reason to pass up a win, and none of the opponent's is a reason to
 * make blocks that lose without it. */
static uint32_t plays_to_come(const LogReview *review) {
    bool fears = review->finding != ARB_MAGIC_LOSING_BLOCK && opponent_could_act(review),
         hopes = review->finding != ARB_MAGIC_MISSED_LETHAL && !review->held_trick &&
                 player_could_act(review);
    return (fears ? ARB_MAGIC_OPEN_MANA : 0U) | (hopes ? ARB_MAGIC_OWN_TRICK : 0U);
}

arb_status excuses_find(LogReview *review, Refusal *error) {
    const Verdict *best = review->state == JUDGED ? &review->best.choices->prospects.verdict : NULL;
    bool is_settled = is_of_one_combat(review) || (best && best->is_decided && best->turns == 1);
    bool is_past_attack = review->player == ARB_MAGIC_DEFENDING && is_settled;
    TRY(doubts_find(&review->position, is_past_attack ? ATTACKERS_DECLARED : NOTHING_DECLARED, NULL,
                    &review->doubts, error));
    review->doubt_count = is_settled ? review->doubts.of_combat : review->doubts.count;
    review->excuses = gaps_in_board(review);
    if (best && !review->is_best) review->excuses |= plays_to_come(review);
    if (best && review->finding != ARB_MAGIC_NO_FINDING && verdict_loses(*best, review->player))
        review->excuses |= ARB_MAGIC_LOST_ANYWAY;
    return ARB_OK;
}
