#include "pokemon/rules/hit.h"

#include "pokemon/rules/move_type.h"

typedef struct {
    const Dex *dex;
    const Battler *attacker, *target;
    Trace *trace;
    Id move;
    uint32_t traits;
    bool plain_type, obeys_chart;
    Type types[2];        /* the attack's */
    Types defences;       /* the target's */
    uint8_t halves[2][3]; /* by the attack's type, and then the target's */
    Multiplier effectiveness, scale;
    Cause cancelled_by[CLASS_COUNT];
} Hit;

static const Multiplier ONE = {1, 1};

static Multiplier times(Multiplier a, int numerator, int denominator) {
    Multiplier product = {a.numerator * numerator, a.denominator * denominator};
    int32_t divisor = product.denominator;
    for (int32_t rest = product.numerator; rest;) {
        int32_t next = divisor % rest;
        divisor = rest;
        rest = next;
    }
    return (Multiplier){product.numerator / divisor, product.denominator / divisor};
}

static void note(const Hit *hit, Step step) {
    Trace *trace = hit->trace;
    if (trace && trace->step_count < STEP_LIMIT) trace->steps[trace->step_count++] = step;
}

/* ---- Whether a row applies ---- */

static bool lists(const Effect *effect, Id id) {
    for (int i = 0; id && i < EFFECT_ID_LIMIT; i++)
        if (effect->ids[i] == id) return true;
    return false;
}

static bool lists_item(const Hit *hit, const Effect *effect, Id item) {
    if (!effect->family) return lists(effect, item);
    const TypedItem *typed = &pokemon_typed_items[item];
    return typed->family == effect->family && typed->type == hit->types[0];
}

/* What brings the row into this hit, with the id 0 when nothing does. */
static Cause cause_of(const Hit *hit, const Effect *effect, Source source) {
    const Battler *holder =
        source == TARGET_ABILITY || source == TARGET_ITEM ? hit->target : hit->attacker;
    switch (source) {
    case THE_TARGET: return (Cause){ARB_POKEMON_TYPE, effect->against};
    case THE_MOVE:
        return (Cause){ARB_POKEMON_MOVE,
                       !effect->ids[0] || lists(effect, hit->move) ? hit->move : 0};
    case TARGET_ITEM:
    case ATTACKER_ITEM:
        return (Cause){ARB_POKEMON_ITEM, lists_item(hit, effect, holder->item) ? holder->item : 0};
    default:
        return (Cause){ARB_POKEMON_ABILITY, lists(effect, holder->ability) ? holder->ability : 0};
    }
}

static bool suits_move(const Hit *hit, const Effect *effect) {
    bool scales = effect->action == DO_SCALE || effect->action == DO_RESIST;
    if (scales && (hit->traits & (IS_STATUS | IS_FIXED))) return false;
    if (effect->move && effect->move != hit->move) return false;
    if (effect->type && effect->type != hit->types[0]) return false;
    if ((effect->flags & IF_PLAIN_TYPE) && !hit->plain_type) return false;
    if (effect->traits) return effect->traits & hit->traits;
    return !(hit->traits & IS_STATUS) || (effect->flags & STATUS_TOO);
}

/* A typeless move is outside the chart, and so passes even Wonder Guard. */
static bool suits_effectiveness(const Hit *hit, unsigned flags) {
    int sign = multiplier_sign(hit->effectiveness);
    unsigned asked = flags & (IF_SUPER | IF_NOT_SUPER | IF_RESISTED | IF_NOT_RESISTED);
    unsigned holding =
        (sign > 0 ? IF_SUPER : IF_NOT_SUPER) | (sign < 0 ? IF_RESISTED : IF_NOT_RESISTED);
    return !asked || (hit->types[0] && (asked & holding));
}

static bool applies(const Hit *hit, const Effect *effect) {
    int generation = hit->dex->generation;
    if (generation < effect->since || (effect->until && generation > effect->until)) return false;
    if (effect->against && !types_have(&hit->defences, effect->against)) return false;
    if (effect->ability && effect->ability != hit->target->ability &&
        effect->ability != hit->attacker->ability)
        return false;
    return suits_move(hit, effect) && suits_effectiveness(hit, effect->flags);
}

static Cause canceller_of(const Hit *hit, const Effect *effect, Source source) {
    if (effect->flags & UNSUPPRESSIBLE) return (Cause){0};
    unsigned classes = effect->classes | CLASS_OF(source);
    if (source == TARGET_ABILITY && !(effect->flags & UNBREAKABLE)) classes |= BREAKABLE;
    for (int i = 0; i < CLASS_COUNT; i++)
        if ((classes >> i & 1) && hit->cancelled_by[i].id) return hit->cancelled_by[i];
    return (Cause){0};
}

/* ---- What it does ---- */

static uint8_t adjusted(Action action, uint8_t halves) {
    if (action == DO_MAKE_WEAK) return WEAK;
    return halves == (action == DO_CUT_WEAKNESS ? WEAK : IMMUNE) ? NEUTRAL : halves;
}

/* Returns the target's type whose entry changed, or none. */
static Type adjust_entries(Hit *hit, const Effect *effect) {
    Type changed = ARB_POKEMON_NO_TYPE;
    for (int i = 0; i < hit->defences.count; i++) {
        Type against = hit->defences.at[i];
        uint8_t halves = adjusted(effect->action, hit->halves[0][i]);
        if (halves == hit->halves[0][i] || (effect->against && effect->against != against))
            continue;
        hit->halves[0][i] = halves;
        changed = against;
    }
    if (changed && effect->action == DO_NEUTRALIZE)
        memset(hit->halves, NEUTRAL, sizeof hit->halves);
    return changed;
}

/* Returns whether that is worth telling. A cancelling is told by the row that it stops. */
static bool perform(Hit *hit, Step *step) {
    const Effect *effect = step->effect;
    switch (effect->action) {
    case DO_CANCEL:
        for (int i = 0; i < CLASS_COUNT; i++)
            if (effect->cancels >> i & 1) hit->cancelled_by[i] = step->cause;
        return false;
    case DO_RETYPE:
        if (hit->types[0] == effect->to) return false;
        hit->types[0] = effect->to;
        return true;
    case DO_ADD_TYPE: hit->types[1] = effect->to; return true;
    case DO_OBEY_CHART: hit->obeys_chart = true; return false;
    case DO_BLOCK: hit->effectiveness = (Multiplier){0, 1}; return true;
    case DO_RESIST: hit->effectiveness = (Multiplier){1, 2}; return true;
    case DO_SCALE:
        hit->scale = times(hit->scale, effect->numerator, effect->denominator);
        return true;
    default: step->against = adjust_entries(hit, effect); return step->against != 0;
    }
}

/* Returns whether the row took effect. A cancelled one is played on a copy, for the trace. */
static bool try_source(Hit *hit, const Effect *effect, Source source) {
    Cause cause = cause_of(hit, effect, source);
    if (!cause.id || !applies(hit, effect)) return false;
    Step step = {effect, cause, .cancelled_by = canceller_of(hit, effect, source)};
    Hit copy = *hit;
    if (perform(step.cancelled_by.id ? &copy : hit, &step)) note(hit, step);
    return !step.cancelled_by.id;
}

static void run_stage(Hit *hit, const Stage *stage) {
    for (size_t i = 0; i < stage->count && hit->effectiveness.numerator; i++) {
        const Effect *effect = &stage->rows[i];
        if (effect->source != EITHER_ABILITY) {
            try_source(hit, effect, effect->source);
        } else if (!try_source(hit, effect, ATTACKER_ABILITY)) {
            try_source(hit, effect, TARGET_ABILITY);
        }
    }
}

static void read_chart(Hit *hit) {
    memset(hit->halves, NEUTRAL, sizeof hit->halves);
    if (hit->types[0] == ARB_POKEMON_STELLAR) {
        hit->halves[0][0] = hit->target->tera ? WEAK : NEUTRAL;
        note(hit, (Step){.attack = hit->types[0], .factor = times(ONE, hit->halves[0][0], 2)});
        return;
    }
    for (int a = 0; a < 2 && hit->types[a]; a++) {
        for (int t = 0; t < hit->defences.count; t++) {
            Type attack = hit->types[a], against = hit->defences.at[t];
            hit->halves[a][t] = hit->dex->chart->halves[attack][against];
            Multiplier factor = times(ONE, hit->halves[a][t], 2);
            note(hit, (Step){.attack = attack, .against = against, .factor = factor});
        }
    }
}

static void referee(Hit *hit) {
    run_stage(hit, &pokemon_before_chart);
    if (hit->obeys_chart) {
        read_chart(hit);
        run_stage(hit, &pokemon_on_chart);
        for (int a = 0; a < 2; a++) {
            const uint8_t *halves = hit->halves[a];
            hit->effectiveness = times(hit->effectiveness, halves[0] * halves[1] * halves[2], 8);
        }
    }
    run_stage(hit, &pokemon_after_chart);
}

Multiplier pokemon_hit(const Dex *dex, Attack attack, const Battler *attacker,
                       const Battler *target, Trace *trace) {
    assert(battler_ok(dex, attacker) && battler_ok(dex, target));
    MoveEra era = attack.move ? *pokemon_move_era(dex, attack.move) : (MoveEra){0};
    Type chosen = pokemon_chosen_type(attack, attacker);
    bool plain_tera_blast = attack.move == MOVE_TERA_BLAST && !chosen;
    Hit hit = {
        .dex = dex,
        .attacker = attacker,
        .target = target,
        .trace = trace,
        .move = attack.move,
        .traits = era.traits,
        .plain_type = !(era.traits & (IS_VARIABLE | IS_Z_MOVE)) || plain_tera_blast,
        .obeys_chart = !(era.traits & IS_STATUS),
        .types = {chosen ? chosen : era.type},
        .defences = battler_defences(target),
        .effectiveness = ONE,
        .scale = ONE,
    };
    if (trace) trace->step_count = 0;
    if (!(era.traits & IS_UNTARGETED)) referee(&hit);
    if (trace) {
        trace->type = hit.types[0];
        trace->traits = hit.traits;
    }
    if (era.traits & (IS_STATUS | IS_FIXED))
        return (Multiplier){hit.effectiveness.numerator > 0, 1};
    return times(hit.effectiveness, hit.scale.numerator, hit.scale.denominator);
}

static const Set unnamed_set = SET_OF(0);
const Battler pokemon_unnamed = {.set = &unnamed_set};

Multiplier pokemon_taken(const Dex *dex, Type type, const Battler *target) {
    return pokemon_hit(dex, (Attack){0, type}, &pokemon_unnamed, target, NULL);
}

MoveUse pokemon_move_use(const Dex *dex, Attack attack, const Battler *user) {
    Trace trace;
    pokemon_hit(dex, attack, user, &pokemon_unnamed, &trace);
    return (MoveUse){trace.type, !(trace.traits & IS_STATUS)};
}
