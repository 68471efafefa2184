#include "pokemon/rules/battle/opening.h"

#include "pokemon/model/training.h"
#include "pokemon/rules/battle/actions.h"
#include "pokemon/rules/battle/measures.h"
#include "pokemon/rules/forms.h"

Id tera_form(Id form, Type tera) {
    switch (form) {
    case POKEMON_OGERPON: return POKEMON_OGERPON_TEAL_TERA;
    case POKEMON_OGERPON_WELLSPRING: return POKEMON_OGERPON_WELLSPRING_TERA;
    case POKEMON_OGERPON_HEARTHFLAME: return POKEMON_OGERPON_HEARTHFLAME_TERA;
    case POKEMON_OGERPON_CORNERSTONE: return POKEMON_OGERPON_CORNERSTONE_TERA;
    case POKEMON_TERAPAGOS:
    case POKEMON_TERAPAGOS_TERASTAL:
        return tera == ARB_POKEMON_STELLAR ? POKEMON_TERAPAGOS_STELLAR : form;
    default: return form;
    }
}

static Battler battle_form(const Dex *dex, const Participant *participant) {
    const Set *set = &participant->set;
    BattleForms forms = pokemon_battle_forms(dex, set, participant->tera);
    Battler battler = forms.at[forms.count - 1];
    if (set->ability == ARB_POKEMON_NO_ABILITY) battler.ability = ABILITY_NONE;
    if (battler.species == set->species && set->ability && set->ability != ARB_POKEMON_NO_ABILITY &&
        !pokemon_may_have(dex, forms.at[0].species, set->ability))
        battler.ability = set->ability;
    Id form = participant->tera ? tera_form(battler.species, participant->tera) : battler.species;
    /* No Terapagos fights in the form that it is brought in. */
    if (form == POKEMON_TERAPAGOS && battler.ability == ABILITY_TERA_SHIFT)
        form = POKEMON_TERAPAGOS_TERASTAL;
    if (form == battler.species) return battler;
    return (Battler){set,
                     form,
                     pokemon_typing(dex, form),
                     pokemon_sole_ability(dex, form),
                     set->item,
                     participant->tera};
}

Active active_as_given(const Dex *dex, const Participant *participant) {
    Battler battler = battle_form(dex, participant);
    Active active = {
        .conditions = participant->conditions,
        .species = battler.species,
        .ability = battler.ability,
        .item = battler.item,
        .boosts = participant->boosts,
        .typing = battler.typing,
        .tera = participant->tera,
        .status = participant->status,
        .gender = (uint8_t)set_gender(&participant->set),
        .allies_fainted = participant->allies_fainted,
    };
    if (battler.ability == ABILITY_PROTOSYNTHESIS || battler.ability == ABILITY_QUARK_DRIVE)
        active.boosted_stat = participant->boosted_stat;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        active.stats[stat] = (uint16_t)set_stat(dex, &participant->set, battler.species, stat);
    if (active_has(&active, CONDITION_DYNAMAX) && active.stats[STAT_HP] > 1)
        active.stats[STAT_HP] *= 2;
    active.hp = (uint16_t)participant_hp(participant, active.stats[STAT_HP]);
    return active;
}

Battle battle_as_given(const Encounter *encounter) {
    return (Battle){{active_as_given(&encounter->dex, &encounter->sides[ATTACKING]),
                     active_as_given(&encounter->dex, &encounter->sides[DEFENDING])},
                    .field = encounter->field};
}

static bool has_stage_among(const Participant *participant, int32_t stages) {
    for (int stage = STAT_ATK; stage < STAGE_COUNT; stage++)
        if (stages >> stage & 1 && participant->boosts.at[stage]) return true;
    return false;
}

/* An ability that was named does not act if a stage that it would change is given. */
static bool enters(const Encounter *encounter, Role role) {
    const Participant *own = &encounter->sides[role];
    if (encounter->on_entry || !own->enters) return encounter->on_entry;
    for (const Rule *rule = own->set.ability < ABILITY_END ? pokemon_ability_rules[own->set.ability]
                                                           : NULL;
         rule && rule->hook; rule++) {
        int32_t stages = rule->verb == ACT_BOOST_BY_DOWNLOAD ? 1 << STAT_ATK | 1 << STAT_SPA
                         : rule->verb == ACT_BOOST           ? rule->amount
                                                             : 0;
        if (rule->hook == HOOK_ENTRY &&
            has_stage_among(rule->flags & RULE_TO_FOE ? &encounter->sides[role_other(role)] : own,
                            stages))
            return false;
    }
    return true;
}

/* The faster comes first, so that the slower one's weather stays. */
static void enter(Referee *referee, const Encounter *encounter) {
    bool both_act = has_hook(referee, ATTACKING, HOOK_ENTRY, false) &&
                    has_hook(referee, DEFENDING, HOOK_ENTRY, false);
    Role first = !both_act || speed_of(referee, ATTACKING) >= speed_of(referee, DEFENDING)
                     ? ATTACKING
                     : DEFENDING;
    /* The stages and the field will show what they did, so only their remarks are kept. */
    Findings *kept = referee->findings, of_entry;
    findings_clear(&of_entry);
    referee->findings = &of_entry;
    if (enters(encounter, first)) run_hook(referee, first, HOOK_ENTRY);
    if (enters(encounter, role_other(first))) run_hook(referee, role_other(first), HOOK_ENTRY);
    findings_add_remarks(kept, &of_entry, 0);
    referee->findings = kept;
    run_updates(referee);
}

/* A phrase's stages, and a weather that is given, are taken to show whatever has happened. */
static void remark_on_entry(Referee *referee, const Encounter *encounter, Role role) {
    Cursor cursor = {role, HOOK_ENTRY};
    const Held *held = rule_next(referee, &cursor);
    if (!held) return;
    const Rule *rule = held->rule;
    bool is_shown = rule->verb == ACT_SET_FIELD
                        ? encounter->field & field_rivals(FIELD_OF(rule->amount))
                        : encounter->sides[role].given == GIVEN_AS_PHRASE;
    if (!is_shown)
        findings_add(referee->findings, held->origin, role, FOUND_REMARK + REMARK_NOT_ENTERED);
}

void battle_open(Referee *referee, const Encounter *encounter, const Battle *given,
                 Findings *findings, Log *log, bool undying) {
    referee_open(referee, &encounter->dex, encounter->play, findings);
    for (Role role = 0; role < ROLE_COUNT; role++)
        referee->sets[role] = &encounter->sides[role].set;
    referee->undying = undying;
    referee->log = log;
    referee->battle = given ? *given : battle_as_given(encounter);
    referee_gather(referee);
    bool is_hurt = run_hook(referee, DEFENDING, HOOK_HAZARD);
    is_hurt |= run_hook(referee, ATTACKING, HOOK_HAZARD);
    if (enters(encounter, ATTACKING) || enters(encounter, DEFENDING)) enter(referee, encounter);
    for (Role role = 0; role < ROLE_COUNT; role++) {
        if (!encounter->on_entry && !encounter->sides[role].enters)
            remark_on_entry(referee, encounter, role);
        run_hook(referee, role, HOOK_READY);
        run_hook(referee, role, HOOK_SURROUNDINGS);
    }
    if (is_hurt) run_updates(referee);
}
