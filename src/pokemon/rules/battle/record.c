#include "pokemon/rules/battle/record.h"

bool findings_have(const Findings *findings, Origin origin, Role holder, unsigned kind) {
    for (const Finding *each = findings->at; each < findings->at + findings->count; each++)
        if (each->id == origin.id && each->origin_kind == origin.kind && each->holder == holder &&
            each->kind == kind)
            return true;
    return false;
}

void findings_add(Findings *findings, Origin origin, Role holder, unsigned kind) {
    bool is_doubt = kind >= FOUND_REMARK + FIRST_DOUBT;
    if (findings->only_doubts && !is_doubt) return;
    findings->has_doubt |= is_doubt;
    if (findings->count == FINDING_LIMIT || findings_have(findings, origin, holder, kind)) return;
    findings->at[findings->count++] =
        (Finding){origin.id, origin.kind, (uint8_t)holder, (uint8_t)kind};
}

const char *origin_name(Origin origin) {
    switch (origin.kind) {
    case FROM_MOVE: return pokemon_name(ARB_POKEMON_MOVE, origin.id);
    case FROM_ABILITY: return pokemon_name(ARB_POKEMON_ABILITY, origin.id);
    case FROM_ITEM: return pokemon_name(ARB_POKEMON_ITEM, origin.id);
    case FROM_CONDITION:
        return origin.id < NAMED_CONDITIONS ? pokemon_condition_terms[origin.id].name : NULL;
    case FROM_STATUS: return pokemon_status_terms[origin.id].name;
    case FROM_FIELD: return pokemon_field_terms[origin.id].name;
    default: return NULL;
    }
}

void findings_add_remarks(Findings *findings, const Findings *others, Remark first) {
    for (const Finding *each = others->at; each < others->at + others->count; each++)
        if (each->kind >= FOUND_REMARK + first)
            findings_add(findings, finding_origin(each), each->holder, each->kind);
}
