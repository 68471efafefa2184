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

void assessment_remarks(const Assessment *assessment, Findings *remarks) {
    const Findings *lists[] = {&assessment->damage.findings, &assessment->ko.findings,
                               &assessment->odds.findings};
    findings_clear(remarks);
    for (size_t i = 0; i < COUNT_OF(lists); i++)
        for (const Finding *each = lists[i]->at; each < lists[i]->at + lists[i]->count; each++)
            if (each->kind >= FOUND_REMARK)
                findings_add(remarks, finding_origin(each), each->holder, each->kind);
}
