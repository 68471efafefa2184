#include "pokemon/rules/singles/harm.h"

#include "core/numbers.h"
#include "pokemon/rules/battle/actions.h"
#include "pokemon/rules/battle/changes.h"

/* Equal rolls make one face. */
static void make_die(const Simulator *sim, Role role, const Rolls *rolls, int most,
                     OwedDamage *damage) {
    assert(rolls->count <= FACE_LIMIT);
    Die *die = &damage->die;
    *die = (Die){DIE_ROLL, (uint8_t)side_of(sim, role), sim->referee.battle.use.hits_made, 0,
                 (uint16_t)rolls->count};
    for (size_t i = 0; i < rolls->count; i++) {
        uint16_t amount = (uint16_t)least_of(rolls->at[i], most);
        if (!die->faces || amount != damage->amounts[die->faces - 1])
            damage->amounts[die->faces++] = amount;
        die->weights[die->faces - 1]++;
    }
}

int roll_damage(Simulator *sim, Role role, const Rolls *rolls, int most) {
    OwedDamage damage = {0};
    make_die(sim, role, rolls, most, &damage);
    return damage.amounts[damage.die.faces > 1 ? sim->dice->cast(sim->dice, &damage.die) : 0];
}

/* The row that would leave it 1 HP. Sturdy comes before a Focus Sash, which is then kept. */
static const Held *find_saver(Referee *referee, Role role, Role *holder) {
    Cursor of_move = {ATTACKING, HOOK_ENDURE}, own = {role, HOOK_ENDURE, true};
    const Held *held = role == DEFENDING ? rule_next(referee, &of_move) : NULL;
    *holder = held ? ATTACKING : role;
    return held ? held : rule_next(referee, &own);
}

int take_rolled_damage(Simulator *sim, Role role, const Rolls *rolls, bool needs_amount) {
    Referee *referee = &sim->referee;
    Active *active = active_of(referee, role);
    Role holder;
    const Held *saver = find_saver(referee, role, &holder);
    if (saver && !hp_at_most(referee, role, (int)rolls->at[rolls->count - 1])) saver = NULL;
    sim->pauses = true;
    if (rolls->at[0]) remember(sim, role, VOLATILE_WAS_HURT);
    if (sim->owed && !saver && !needs_amount) {
        make_die(sim, role, rolls, active->stats[STAT_HP], sim->owed);
        return 0;
    }
    int damage = roll_damage(sim, role, rolls, active->stats[STAT_HP]);
    bool is_enough = hp_at_most(referee, role, damage);
    if (is_enough && saver && needs_amount) damage = exact_hp(referee, role) - 1;
    int before = active->hp;
    if (is_enough) set_hp(referee, role, saver != NULL);
    if (!is_enough) active->hp = (uint16_t)(active->hp - damage);
    note_event(referee, EVENT_HIT, role, before - active->hp, active->hp);
    if (is_enough && saver) {
        perform_row(referee, holder, saver);
        referee_refresh(referee);
    }
    return damage;
}
