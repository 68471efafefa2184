/* The distribution of battles against a twin that follows every branch by itself. */
#include "encounters.h"
#include "pokemon/rules/battle/knockouts.h"
#include "pokemon/rules/battle/opening.h"
#include "pokemon/rules/battle/turn.h"
#include "support/check.h"
#include "support/trials.h"

#include <math.h>
#include <stdio.h>

typedef struct {
    Referee referee;
    bool by_chance;
    int uses;
    double at_use[MOST_USES];
} Twin;

static double share(Odds odds) { return (double)odds.cases / odds.of; }

static Referee *resume(Twin *twin, Battle battle) {
    twin->referee.battle = battle;
    referee_gather(&twin->referee);
    return &twin->referee;
}

static bool goes_on(Twin *twin, int use, double chance) {
    if (has_fainted(&twin->referee, DEFENDING)) twin->at_use[use] += chance;
    return !has_fainted(&twin->referee, DEFENDING) && !has_fainted(&twin->referee, ATTACKING);
}

static void begin(Twin *twin, int use, double chance);

static void finish(Twin *twin, Battle battle, int use, double chance) {
    use_end(resume(twin, battle));
    if (!goes_on(twin, use, chance) || use + 1 == twin->uses) return;
    turn_end(&twin->referee);
    if (goes_on(twin, use + 1, chance)) begin(twin, use + 1, chance);
}

/* Returns the chance that is left. */
static double try_missing(Twin *twin, Battle battle, int use, double chance) {
    double hits = twin->by_chance ? share(hit_odds(resume(twin, battle))) : 1;
    use_miss(&battle.use);
    if (hits < 1) finish(twin, battle, use, chance * (1 - hits));
    return chance * hits;
}

static void hit(Twin *twin, Battle battle, int use, double chance) {
    if (!battle.use.hits_left) {
        finish(twin, battle, use, chance);
        return;
    }
    if (battle.use.hits_made && battle.use.traits & EACH_HIT_MAY_MISS)
        chance = try_missing(twin, battle, use, chance);
    double critical = share(critical_odds(resume(twin, battle)));
    if (!twin->by_chance) critical = floor(critical);
    for (int is_critical = critical == 1; is_critical <= (critical > 0); is_critical++) {
        Rolls rolls;
        hit_rolls(resume(twin, battle), is_critical, &rolls);
        Battle rolled = twin->referee.battle;
        double each = chance * (is_critical ? critical : 1 - critical) / (double)rolls.count;
        for (size_t i = 0; i < rolls.count; i++) {
            hit_land(resume(twin, rolled), (int)rolls.at[i]);
            if (!has_fainted(&twin->referee, DEFENDING)) hit_end(&twin->referee);
            if (goes_on(twin, use, each)) hit(twin, twin->referee.battle, use, each);
        }
    }
}

static void begin(Twin *twin, int use, double chance) {
    use_begin(&twin->referee);
    Battle battle = twin->referee.battle;
    HitCounts counts = hit_counts(&twin->referee);
    if (battle.use.flags & USE_BLOCKED) {
        finish(twin, battle, use, chance);
        return;
    }
    chance = try_missing(twin, battle, use, chance);
    for (int hits = counts.least; hits <= counts.most; hits++) {
        battle.use.hits_left = (uint8_t)hits;
        hit(twin, battle, use, chance * counts.weights[hits] / counts.weights[0]);
    }
}

/* As many uses as keep the twin to a few thousand branches. */
static int affordable_uses(const Encounter *encounter, bool by_chance) {
    int hits = pokemon_move_era(&encounter->dex, encounter->play.attack.move)->most_hits;
    if (encounter->sides[ATTACKING].set.ability == ABILITY_PARENTAL_BOND) hits *= 2;
    bool is_wide =
        by_chance || encounter->dex.generation <= 2 || encounter->play.attack.move == MOVE_PSYWAVE;
    return (is_wide ? 2 : 3) / hits;
}

TEST(chances_are_the_twins) {
    Distribution room = {0};
    size_t uncertain = 0, count = trials(900);
    for (uint64_t trial = 0; trial < count; trial++) {
        Random random = random_stream(14, trial);
        Encounter encounter =
            any_encounter(&random, (Rules){trial % 2 ? 9 : 1 + (int)(trial / 2 % 9)});
        Twin twin = {.by_chance = trial % 3 == 0,
                     .uses = affordable_uses(&encounter, trial % 3 == 0)};
        Findings findings = {0};
        Knockouts ko;
        if (!twin.uses) continue;
        battle_open(&twin.referee, &encounter, NULL, &findings, NULL, false);
        if (goes_on(&twin, 0, 1)) begin(&twin, 0, 1);
        assert_int_equal(knockouts_of(&encounter, NULL,
                                      (KnockoutQuestion){twin.by_chance, twin.uses}, &room, &ko,
                                      NULL),
                         ARB_OK);
        double within = 0;
        for (int use = 0; use < twin.uses; use++) {
            within += twin.at_use[use];
            double found = (double)ko.within[use] / (double)CERTAINTY;
            if (fabs(found - within) > 1e-9 ||
                (ko.within[use] == CERTAINTY) != (within > 1 - 1e-11))
                fail_msg("trial %d, use %d: %.12f, and the twin has %.12f", (int)trial, use + 1,
                         found, within);
            uncertain += found > 0 && found < 1;
        }
    }
    assert_true(uncertain > count / 8);
    distribution_free(&room);
}

static void add_unmodelled(char *names, OriginKind kind, Id end) {
    for (Id id = 1; id < end; id++) {
        const Rule *rule = rules_of((Origin){(uint8_t)kind, id});
        while (rule && rule->hook && (rule->verb != ACT_REMARK || rule->amount < FIRST_DOUBT))
            rule++;
        if (rule && rule->hook)
            sprintf(names + strlen(names), "%s, ", origin_name((Origin){(uint8_t)kind, id}));
    }
}

TEST(only_these_can_make_an_answer_unreliable) {
    char names[2000] = "";
    add_unmodelled(names, FROM_MOVE, MOVE_END);
    add_unmodelled(names, FROM_ABILITY, ABILITY_END);
    add_unmodelled(names, FROM_ITEM, ITEM_END);
    assert_string_equal(names, "Counter, Bide, Present, Magnitude, Mirror Coat, Beat Up, Spit Up, "
                               "Metal Burst, Fling, Trump Card, Comeuppance, "
                               "G-Max Befuddle, G-Max Chi Strike, G-Max Stun Shock, Color Change, "
                               "Trace, Pickup, Rivalry, Moody, Imposter, "
                               "Gulp Missile, Perish Body, Cud Chew, Starf Berry, Micle Berry, ");
}

TEST(every_condition_at_once_fits) {
    for (int generation = 1; generation <= ARB_POKEMON_LATEST_GENERATION; generation++) {
        Random random = {1};
        Encounter encounter = any_encounter(&random, (Rules){generation});
        Referee referee;
        Findings findings = {0};
        encounter.field = FIELD_OF(FIELD_END) - 1;
        encounter.sides[ATTACKING].conditions = CONDITIONS_OF(NAMED_CONDITIONS) - 1;
        battle_open(&referee, &encounter, NULL, &findings, NULL, true);
        assert_in_range(referee.holders[ATTACKING].count, 50, HELD_LIMIT - 25);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_are_the_twins),
        cmocka_unit_test(only_these_can_make_an_answer_unreliable),
        cmocka_unit_test(every_condition_at_once_fits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
