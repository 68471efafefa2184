#include "magic/rules/log_check.h"

#include "magic/rules/referee.h"

static bool result_matches(const LoggedPosition *logged, const Result *result) {
    const LogTurn *turn = logged->turn;
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++)
        if (result->life[role] != turn->life_after_damage[turn_seat(turn, role) - 1]) return false;
    for (const LoggedPlace *place = logged->places; place < logged->places + logged->board->count;
         place++) {
        const Logged *fighter = turn_fighter(turn, place->logged->id);
        if (!fighter || !place->number) continue;
        Aftermath after =
            result->creatures[turn_role(turn, place->logged->seat)][place->number - 1];
        if ((after.fate != ARB_MAGIC_SURVIVES) != logged_is(fighter, LOGGED_KILLED)) return false;
    }
    return true;
}

arb_status log_check(const LoggedPosition *logged, LogCheck *check, Refusal *error) {
    const LogTurn *turn = logged->turn;
    *check = NOT_CHECKED;
    if (!logged->is_read || !turn->damage_is_plain || turn_has_other_defender(turn)) return ARB_OK;
    Result result = {0};
    Refusal refusal;
    arb_status status = referee_combat(&logged->position, 0, NULL, &result, &refusal);
    if (status == ARB_OK)
        *check = result_matches(logged, &result) ? REFEREE_AGREES : REFEREE_DIFFERS;
    /* A block stays legal though the attacker then gains flying, or loses a second blocker. */
    if (status == ARB_ILLEGAL && !turn->resolved_after_blocks) *check = REFEREE_DIFFERS;
    result_free(&result);
    return status != ARB_OK && refusal_is_of_memory(&refusal) ? REFUSE_MEMORY(error) : ARB_OK;
}
