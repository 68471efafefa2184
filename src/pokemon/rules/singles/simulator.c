#include "pokemon/rules/singles/simulator.h"

#include "pokemon/rules/battle/measures.h"

void settle_records(Simulator *sim) {
    const Findings *found = &sim->findings;
    for (const Finding *each = found->at; each < found->at + found->count; each++)
        findings_add(&sim->doubts, finding_origin(each), (Role)side_of(sim, each->holder),
                     each->kind);
    sim->findings.count = 0;
    Log *log = sim->referee.log;
    for (; log && sim->events_by_side < log->count; sim->events_by_side++)
        log->at[sim->events_by_side].role ^= sim->progress.attacker;
}

static void change_roles(Simulator *sim) {
    Referee *referee = &sim->referee;
    settle_records(sim);
    Active kept = referee->battle.sides[ATTACKING];
    referee->battle.sides[ATTACKING] = referee->battle.sides[DEFENDING];
    referee->battle.sides[DEFENDING] = kept;
    sim->progress.attacker ^= 1;
    for (Role role = 0; role < ROLE_COUNT; role++)
        referee->sets[role] = &sim->question->sides[side_of(sim, role)].set;
}

void take_up_move(Simulator *sim, Side side, Attack attack) {
    Referee *referee = &sim->referee;
    if (side != sim->progress.attacker) change_roles(sim);
    referee->play.attack = attack;
    referee->move = attack.move ? pokemon_move_era(referee->dex, attack.move) : NULL;
    referee_gather(referee);
}

void doubt(Simulator *sim, Role holder, Origin origin) {
    findings_add(&sim->findings, origin, holder, FOUND_REMARK + DOUBT_UNMODELLED);
}

bool happens(Simulator *sim, DieKind kind, Role role, int index, Odds odds) {
    if (odds.cases >= odds.of || !odds.cases) return odds.cases;
    Die die = {(uint8_t)kind,     (uint8_t)side_of(sim, role),
               (uint8_t)index,    2,
               (uint16_t)odds.of, {(uint16_t)odds.cases, (uint16_t)(odds.of - odds.cases)}};
    return sim->dice->cast(sim->dice, &die) == 0;
}

bool happens_by_chance(Simulator *sim, Odds odds) {
    return happens(sim, DIE_EFFECT, ATTACKING, (int)(100 * odds.cases / odds.of), odds);
}

unsigned pick_one(Simulator *sim, unsigned count) {
    Die die = {DIE_PICK, .faces = (uint8_t)count, .total = (uint16_t)count};
    for (unsigned face = 0; face < count; face++) die.weights[face] = 1;
    return count > 1 ? sim->dice->cast(sim->dice, &die) : 0;
}

static Role tie_winner(Simulator *sim) {
    bool first_wins = happens(sim, DIE_SPEED_TIE, role_of(sim, FIRST_SIDE), 0, (Odds){1, 2});
    return role_of(sim, first_wins ? FIRST_SIDE : SECOND_SIDE);
}

Role faster_role(Simulator *sim) {
    Referee *referee = &sim->referee;
    int lead = speed_of(referee, ATTACKING) - speed_of(referee, DEFENDING);
    if (referee->battle.field & FIELD_OF(FIELD_TRICK_ROOM)) lead = -lead;
    return lead > 0 ? ATTACKING : lead < 0 ? DEFENDING : tie_winner(sim);
}
