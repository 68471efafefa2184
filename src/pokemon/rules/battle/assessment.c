#include "pokemon/rules/battle/assessment.h"

static void clear(Knockouts *knockouts) {
    knockouts->count = knockouts->first = 0;
    knockouts->is_cut = knockouts->user_may_faint = false;
    findings_clear(&knockouts->findings);
}

arb_status assess(const Encounter *encounter, Depth depth, Distribution *room,
                  Assessment *assessment, Refusal *error) {
    static const Chance enough[] = {
        [ASSESS_LINE] = 1, [ASSESS_RACE] = CERTAINTY / 2, [ASSESS_WHOLE] = 0};
    damage_of(encounter, &assessment->damage);
    clear(&assessment->ko);
    clear(&assessment->odds);
    if (depth == ASSESS_ROLLS) return ARB_OK;
    const Battle *given = &assessment->damage.given;
    TRY(knockouts_of(encounter, given, (KnockoutQuestion){false, MOST_USES, enough[depth]}, room,
                     &assessment->ko, error));
    if (depth != ASSESS_WHOLE) return ARB_OK;
    return knockouts_of(encounter, given, (KnockoutQuestion){true, assessment->ko.count}, room,
                        &assessment->odds, error);
}

bool assessment_is_reliable(const Assessment *assessment) {
    return !assessment->damage.findings.has_doubt && !assessment->ko.findings.has_doubt &&
           !assessment->odds.findings.has_doubt && !assessment->ko.is_cut &&
           !assessment->odds.is_cut;
}

/* How many turns it lasts as a rule, or 0 if it stays. No battle counts them down. */
static int turns_of(Origin origin) {
    enum { DYNAMAX_TURNS = 3, BRIEF_TURNS = 4, USUAL_TURNS = 5 };
    if (origin.kind == FROM_ABILITY) return origin.id == ABILITY_SLOW_START ? USUAL_TURNS : 0;
    if (origin.kind == FROM_FIELD)
        return origin.id < FIELD_SWORD_OF_RUIN && !(FIELD_OF(origin.id) & PRIMAL_WEATHER)
                   ? USUAL_TURNS
                   : 0;
    if (origin.kind != FROM_CONDITION) return 0;
    if (origin.id == CONDITION_DYNAMAX) return DYNAMAX_TURNS;
    if (origin.id >= CONDITION_WILDFIRE && origin.id <= CONDITION_VOLCALITH) return BRIEF_TURNS;
    return origin.id <= CONDITION_AURORA_VEIL || origin.id == CONDITION_BOUND ? USUAL_TURNS : 0;
}

static void remark_if_outlasted(const Knockouts *ko, Origin origin, Role holder,
                                Findings *remarks) {
    int turns = turns_of(origin);
    if (turns && (ko->first ? ko->first : ko->count) > turns)
        findings_add(remarks, origin, holder, FOUND_REMARK + REMARK_RUNS_OUT);
}

void assessment_add_remarks(const Assessment *assessment, Remark first, Findings *remarks) {
    const Knockouts *ko = &assessment->ko;
    findings_add_remarks(remarks, &assessment->damage.findings, first);
    findings_add_remarks(remarks, &ko->findings, first);
    findings_add_remarks(remarks, &assessment->odds.findings, first);
    if (first > REMARK_RUNS_OUT) return;
    for (const Finding *each = ko->findings.at; each < ko->findings.at + ko->findings.count; each++)
        remark_if_outlasted(ko, finding_origin(each), each->holder, remarks);
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (active_has(&assessment->damage.sides[role], CONDITION_DYNAMAX))
            remark_if_outlasted(ko, (Origin){FROM_CONDITION, CONDITION_DYNAMAX}, role, remarks);
}
