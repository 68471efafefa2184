#include "pokemon/rules/battle/assessment.h"

arb_status assess(const Encounter *encounter, Depth depth, Distribution *room,
                  Assessment *assessment, Refusal *error) {
    damage_of(encounter, &assessment->damage);
    static const Chance enough[] = {
        [ASSESS_LINE] = 1, [ASSESS_RACE] = CERTAINTY / 2, [ASSESS_WHOLE] = 0};
    KnockoutQuestion question = {false, MOST_USES, enough[depth]};
    TRY(knockouts_of(encounter, question, room, &assessment->ko, error));
    assessment->odds.count = assessment->odds.first = 0;
    assessment->odds.is_cut = assessment->odds.user_may_faint = false;
    findings_clear(&assessment->odds.findings);
    if (depth != ASSESS_WHOLE) return ARB_OK;
    return knockouts_of(encounter, (KnockoutQuestion){true, assessment->ko.count}, room,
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
