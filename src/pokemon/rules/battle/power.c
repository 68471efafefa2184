#include "pokemon/rules/battle/power.h"

#include "core/numbers.h"
#include "pokemon/rules/battle/measures.h"

/* The power of the first step that the value reaches. The last step is at 0. */
typedef struct {
    int least, power;
} Step;

static int stepped(const Step *steps, int value) {
    while (value < steps->least) steps++;
    return steps->power;
}

static int by_wounds(Referee *referee) {
    static const Step in_48ths[] = {{33, 20}, {17, 40}, {10, 80}, {5, 100}, {2, 150}, {0, 200}};
    static const Step in_64ths[] = {{43, 20}, {22, 40}, {13, 80}, {6, 100}, {2, 150}, {0, 200}};
    int hp = exact_hp(referee, ATTACKING), most = stat_of(referee, ATTACKING, STAT_HP);
    if (referee->dex->generation == 4) return stepped(in_64ths, 64 * hp / most);
    return stepped(in_48ths, 48 * hp / most);
}

static int by_target_hp(Referee *referee, int power) {
    int hp = exact_hp(referee, DEFENDING), most = stat_of(referee, DEFENDING, STAT_HP);
    if (referee->dex->generation == 4) return power * hp / most + 1;
    return (int)chain_apply((uint32_t)(hp * CHAIN_ONE / most), (uint32_t)(power * 100)) / 100;
}

static int raised_stages(Referee *referee, Role role) {
    int sum = 0;
    for (int stage = STAT_ATK; stage < STAGE_COUNT; stage++)
        sum += (int)most_of(active_of(referee, role)->boosts.at[stage], 0);
    return sum;
}

static int hidden_power(const Referee *referee) {
    static const int worth[STAT_COUNT] = {1, 2, 4, 16, 32, 8};
    const uint8_t *ivs = referee->sets[ATTACKING]->ivs;
    if (referee->dex->generation == 2) {
        int high = ivs[STAT_SPA] / 16 + ivs[STAT_SPE] / 16 * 2 + ivs[STAT_DEF] / 16 * 4 +
                   ivs[STAT_ATK] / 16 * 8;
        return (5 * high + ivs[STAT_SPA] / 2 % 4) / 2 + 31;
    }
    int sum = 0;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) sum += ivs[stat] / 2 % 2 * worth[stat];
    return sum * 40 / 63 + 30;
}

static int by_measures(Referee *referee, Formula formula, int most) {
    static const Step weights[] = {{2000, 120}, {1000, 100}, {500, 80},
                                   {250, 60},   {100, 40},   {0, 20}};
    static const Step weight_ratios[] = {{5, 120}, {4, 100}, {3, 80}, {2, 60}, {0, 40}};
    static const Step speed_ratios[] = {{4, 150}, {3, 120}, {2, 80}, {1, 60}, {0, 40}};
    if (formula == BY_WEIGHT) return stepped(weights, weight_of(referee, DEFENDING));
    if (formula == BY_WEIGHT_RATIO)
        return stepped(weight_ratios,
                       weight_of(referee, ATTACKING) / weight_of(referee, DEFENDING));
    int own = speed_of(referee, ATTACKING), other = speed_of(referee, DEFENDING);
    if (formula == BY_SPEED_RATIO) return stepped(speed_ratios, own / other);
    return (int)least_of(25 * other / own + 1, most);
}

int power_by_formula(Referee *referee, Formula formula, int number, int power) {
    enum { LATER_GIFT_BONUS = 20 };
    const Active *user = active_of(referee, ATTACKING);
    const ItemFacts *item = &pokemon_item_facts[user->item];
    if (formula == BY_FLUNG_ITEM || formula == BY_GIVEN_BERRY)
        findings_add(referee->findings, (Origin){FROM_ITEM, user->item}, ATTACKING, FOUND_SHAPING);
    switch (formula) {
    case BY_CONSTANT: return number;
    case BY_USER_HP:
        return number * exact_hp(referee, ATTACKING) / stat_of(referee, ATTACKING, STAT_HP);
    case BY_USER_WOUNDS: return by_wounds(referee);
    case BY_TARGET_HP: return by_target_hp(referee, number);
    case BY_USER_STAGES: return power + number * raised_stages(referee, ATTACKING);
    case BY_TARGET_STAGES:
        return (int)least_of(60 + 20 * raised_stages(referee, DEFENDING), number);
    case BY_HIT_NUMBER: return power * (referee->battle.use.hits_made + 1);
    case BY_ALLIES_FAINTED: return power + number * user->allies_fainted;
    case BY_TIMES_HIT: return power + number * user->times_hit;
    case BY_IVS: return hidden_power(referee);
    case BY_FLUNG_ITEM: return item->fling_power;
    case BY_GIVEN_BERRY:
        return item->gift_power - (referee->dex->generation < 6) * LATER_GIFT_BONUS;
    case BY_DOUBLING_STREAK: return (int)least_of(power << user->streak, number);
    case BY_ROLLING_STREAK: return power << user->streak % number;
    case BY_ADDING_STREAK: return (int)least_of(power * (user->streak + 1), number);
    default: return by_measures(referee, formula, number);
    }
}

static void random_by_level(const Referee *referee, int level, Rolls *rolls) {
    int generation = referee->dex->generation;
    if (generation <= 2) {
        rolls->count = (size_t)most_of(level * 3 / 2 - 1, 1);
        for (size_t i = 0; i < rolls->count; i++) rolls->at[i] = (uint32_t)i + 1;
        return;
    }
    rolls->count = 0;
    for (int percent = 50; percent <= 150; percent += generation <= 4 ? 10 : 1)
        rolls->at[rolls->count++] = (uint32_t)most_of(level * percent / 100, 1);
}

/* Moves that go by the target's HP take it as it would be without Dynamax. */
static int plain_target_hp(Referee *referee) {
    int hp = exact_hp(referee, DEFENDING);
    return active_has(active_of(referee, DEFENDING), CONDITION_DYNAMAX) ? (hp + 1) / 2 : hp;
}

static int64_t set_damage(Referee *referee, Formula formula, int number) {
    switch (formula) {
    case BY_LEVEL: return referee->sets[ATTACKING]->level;
    case BY_QUARTERS_LEFT: return most_of(plain_target_hp(referee) * number / 4, 1);
    case BY_HP_DIFFERENCE:
        return most_of(plain_target_hp(referee) - exact_hp(referee, ATTACKING), 0);
    case BY_ALL_USER_HP: return exact_hp(referee, ATTACKING);
    case BY_ALL_TARGET_HP: return stat_of(referee, DEFENDING, STAT_HP);
    default: return number;
    }
}

void damage_by_formula(Referee *referee, Formula formula, int number, Rolls *rolls) {
    if (formula == BY_RANDOM_LEVEL) {
        random_by_level(referee, referee->sets[ATTACKING]->level, rolls);
        return;
    }
    rolls->count = 1;
    rolls->at[0] = (uint32_t)set_damage(referee, formula, number);
}
