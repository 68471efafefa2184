#include "pokemon/rules/singles/notices.h"

#include "pokemon/rules/singles/rows/lists.h"
#include "pokemon/rules/singles/turn_end.h"
#include "pokemon/rules/singles/volatiles.h"

void notice_faint(Simulator *sim, Role role) {
    if (!is_decided(sim) && has_fainted(&sim->referee, role))
        sim->progress.has_fainted[side_of(sim, role)] = true;
}

static void notice_status(Simulator *sim, Role role, Status status) {
    const Referee *referee = &sim->referee;
    uint8_t *own = volatiles_of(sim, role);
    Role foe = role_other(role);
    own[VOLATILE_SLEEP] = own[VOLATILE_RESTING] = 0;
    if ((status == STATUS_POISON || status == STATUS_TOXIC) && referee->cause.kind == FROM_MOVE &&
        role == DEFENDING && referee->cause_holder == foe &&
        working_ability(sim, foe) == ABILITY_POISON_PUPPETEER &&
        referee->battle.sides[foe].species == POKEMON_PECHARUNT)
        start_volatile(sim, role, VOLATILE_CONFUSION, 1);
}

/* Lash Out and its like do not count that as a change. */
static bool only_clears_stages(Origin origin) {
    if (origin.kind == FROM_ITEM) return origin.id == ITEM_WHITE_HERB;
    return origin.kind == FROM_MOVE && (origin.id == MOVE_HAZE || origin.id == MOVE_CLEAR_SMOG ||
                                        origin.id == MOVE_FREEZY_FROST);
}

/* Showdown copies a raise once the move is over. Here that is at once, which could change the rest
 * of an attack. */
static void notice_stage(Simulator *sim, Role role, const Event *event) {
    const Referee *referee = &sim->referee;
    if (only_clears_stages(event->origin)) return;
    remember(sim, role, event->second > 0 ? VOLATILE_WAS_RAISED : VOLATILE_WAS_LOWERED);
    const Held *copier = property_source(referee, role_other(role), COPIES_RAISES);
    if (copier && event->second > 0 && role == DEFENDING && referee->battle.use.category)
        doubt(sim, ATTACKING, copier->origin);
}

/* What a Metronome or a Shell Bell counts does not follow it to another holder, and a berry that
 * Bug Bite steals does only what its rows for damage say. */
static void notice_lost_item(Simulator *sim, Role role, Id item) {
    if (working_ability(sim, role) != ABILITY_GORILLA_TACTICS)
        volatiles_of(sim, role)[VOLATILE_CHOICE_LOCK] = 0;
    Origin cause = sim->referee.cause;
    if ((item == ITEM_METRONOME || item == ITEM_SHELL_BELL) &&
        (cause.kind != FROM_MOVE || cause.id != MOVE_KNOCK_OFF))
        doubt(sim, role, (Origin){FROM_ITEM, item});
    if (cause.kind != FROM_MOVE || !battle_row_of(cause.id, ACT_EAT_BERRY)) return;
    Id eater = working_ability(sim, role_other(role));
    if (eater == ABILITY_RIPEN || eater == ABILITY_CUD_CHEW || eater == ABILITY_CHEEK_POUCH)
        doubt(sim, role_other(role), (Origin){FROM_ABILITY, eater});
    for (const Rule *rule = battle_item_rules[item]; rule && rule->hook; rule++)
        if (rule->hook == HOOK_UPDATE &&
            (item != ITEM_LUM_BERRY || volatiles_of(sim, role_other(role))[VOLATILE_CONFUSION]))
            doubt(sim, role, (Origin){FROM_ITEM, item});
}

void notice_event(Referee *referee, const Event *event) {
    Simulator *sim = simulator_of(referee);
    Role role = event->role;
    switch (event->kind) {
    case EVENT_HP:
        if (event->first < 0) remember(sim, role, VOLATILE_WAS_HURT);
        notice_faint(sim, role);
        break;
    case EVENT_HIT: notice_faint(sim, role); break;
    case EVENT_STAGE: notice_stage(sim, role, event); break;
    case EVENT_STATUS: notice_status(sim, role, (Status)event->first); break;
    case EVENT_ITEM_GONE: notice_lost_item(sim, role, (Id)event->first); break;
    case EVENT_OTHER: time_field(sim, role); break;
    default: break;
    }
}
