#include "boards.h"

#include "magic/api/convert.h"
#include "magic/notation/describe.h"
#include "support/check.h"

#include <inttypes.h>

/* A board has a few traits in play and gives them out freely, so that they meet. */
enum { NUMBERED = 16, TRAITS = ARB_MAGIC_LURE + 1 + NUMBERED, THEME = 7 };

static const uint32_t damage_traits[] = {
    ARB_MAGIC_FIRST_STRIKE, ARB_MAGIC_DOUBLE_STRIKE,  ARB_MAGIC_TRAMPLE, ARB_MAGIC_LIFELINK,
    ARB_MAGIC_WITHER,       ARB_MAGIC_INDESTRUCTIBLE, ARB_MAGIC_BANDING, TRAITS - 1};

static void add_numbered(Creature *creature, uint32_t trait, Random *random) {
    int32_t number = 1 + (int32_t)random_below(random, 2);
    int32_t *fields[] = {&creature->absorb,   &creature->toxic,   &creature->poisonous,
                         &creature->bushido,  &creature->rampage, &creature->afflict,
                         &creature->flanking, &creature->exalted, &creature->battle_cry,
                         &creature->shields};
    if (trait < COUNT_OF(fields)) *fields[trait] = number;
    if (trait == 10) creature->counters = number == 1 || creature->toughness == 1 ? 1 : -1;
    if (trait == 11 && creature->toughness > 2) creature->damage = 1;
    if (trait == 12) creature->protection = 1U << random_below(random, 3);
    if (trait == 13) creature->landwalk = (uint32_t)number;
    if (trait == 14) creature->states |= ARB_MAGIC_TOKEN;
    if (trait == 15) {
        creature->states |= ARB_MAGIC_COMMANDER;
        creature->commander_damage = 17 + number;
    }
}

static Creature make_creature(Random *random, const uint32_t *theme, uint32_t size) {
    Creature creature = {.power = (int32_t)random_below(random, size + 1)};
    creature.toughness = 1 + (int32_t)random_below(random, size);
    creature.worth = (int32_t)random_below(random, size < 7 ? 7 : size);
    creature.qualities = random_below(random, 8);
    if (random_below(random, 6) == 0) creature.qualities |= ARB_MAGIC_ARTIFACT;
    for (size_t at = 0; at < THEME; at++) {
        if (random_below(random, 5) >= 2) continue;
        if (theme[at] <= ARB_MAGIC_LURE) {
            creature.keywords |= ARB_MAGIC_BIT(theme[at]);
        } else {
            add_numbered(&creature, TRAITS - 1 - theme[at], random);
        }
    }
    return creature;
}

static void make_side(Sample *sample, arb_magic_role role, Random *random, const uint32_t *theme,
                      Shape shape) {
    arb_magic_side *side = &sample->board.sides[role];
    bool attacking = role == ARB_MAGIC_ATTACKING;
    side->creatures = sample->creatures[role];
    side->count = (attacking ? shape.attackers : shape.blockers) - random_below(random, 2);
    side->life = 1 + (int32_t)random_below(random, 2 * shape.size * shape.attackers);
    side->poison = (int32_t)random_below(random, ARB_MAGIC_LETHAL_POISON);
    side->lands = random_below(random, 2);
    uint64_t barred = (uint64_t)shape.no_bands << ARB_MAGIC_BANDING;
    if (attacking)
        barred |= ARB_MAGIC_BIT(ARB_MAGIC_DEFENDER) | ARB_MAGIC_BIT(ARB_MAGIC_CANT_ATTACK);
    for (size_t at = 0; at < side->count; at++) {
        bool copy = at > 0 && random_below(random, 4) == 0;
        side->creatures[at] =
            copy ? side->creatures[at - 1] : make_creature(random, theme, shape.size);
        side->creatures[at].keywords &= ~barred;
    }
}

static void form_band(arb_magic_side *side, Random *random) {
    bool led = false, followed = false;
    for (Creature *creature = side->creatures; creature < side->creatures + side->count;
         creature++) {
        bool bands = card_has(creature, ARB_MAGIC_BANDING);
        if (random_below(random, 3) == 0 || (!bands && (!led || followed))) continue;
        creature->band = 1;
        led = true;
        followed |= !bands;
    }
}

void sample_make(Sample *sample, uint64_t seed, Shape shape) {
    Random random = random_stream(seed, shape.attackers * 100 + shape.blockers);
    uint32_t theme[THEME];
    for (size_t at = 0; at < THEME; at++)
        theme[at] = at < 3 ? damage_traits[random_below(&random, COUNT_OF(damage_traits))]
                           : random_below(&random, TRAITS);
    if (seed % 4 == 0) theme[3] = ARB_MAGIC_MUST_BLOCK + random_below(&random, 3);
    if (seed % 8 == 0) theme[4] = ARB_MAGIC_MENACE;
    *sample = (Sample){0};
    make_side(sample, ARB_MAGIC_ATTACKING, &random, theme, shape);
    make_side(sample, ARB_MAGIC_DEFENDING, &random, theme, shape);
    form_band(&sample->board.sides[ARB_MAGIC_ATTACKING], &random);
    if (random_below(&random, 8) == 0) sample->options.keep_life = 3;
}

void sample_make_hard(Sample *sample, uint64_t seed, Shape shape) {
#define BIT(keyword) ARB_MAGIC_BIT(ARB_MAGIC_##keyword)
    static const uint64_t themes[][2] = {
        {BIT(DOUBLE_STRIKE) | BIT(TRAMPLE), BIT(LIFELINK)},
        {BIT(DEATHTOUCH) | BIT(TRAMPLE)},
        {0, BIT(LIFELINK)},
        {BIT(MENACE)},
        {BIT(DOUBLE_STRIKE) | BIT(TRAMPLE) | BIT(WITHER), BIT(UNDYING)},
        {BIT(DOUBLE_STRIKE) | BIT(TRAMPLE)},
        {0}};
#undef BIT
    sample_make(sample, seed, shape);
    Random random = {seed};
    for (size_t role = 0; role < 2; role++) {
        for (size_t at = 0; at < sample->board.sides[role].count; at++) {
            Creature *creature = &sample->creatures[role][at];
            if (random_below(&random, 8) > 0)
                creature->keywords |= themes[seed % COUNT_OF(themes)][role];
            if (card_has(creature, ARB_MAGIC_UNDYING))
                creature->counters += random_below(&random, 2) > 0;
        }
    }
}

void sample_fail(const Sample *sample, const char *what, arb_magic_score got,
                 arb_magic_score want) {
    Out out = {0};
    for (size_t role = 0; role < 2; role++) {
        const arb_magic_side *side = &sample->board.sides[role];
        for (const Creature *creature = side->creatures; creature < side->creatures + side->count;
             creature++) {
            out_format(&out, " -%c \"", "ab"[role]);
            Permanent permanent = creature_import(creature);
            creature_write(&out, &permanent);
            if (creature->blocks) out_format(&out, ", blocks %" PRIu32, creature->blocks);
            out_string(&out, card_is(creature, ARB_MAGIC_HOME) ? ", home\"" : "\"");
        }
    }
    const arb_magic_side *defender = &sample->board.sides[ARB_MAGIC_DEFENDING];
    out_format(&out, " --life %d --poison %d --keep-life %d%s", defender->life, defender->poison,
               sample->options.keep_life, defender->lands ? " --lands Plains" : "");
    out_char(&out, 0);
    fail_msg("%s: got %d %" PRId64 " %" PRId64 ", want %d %" PRId64 " %" PRId64 ":%s", what,
             got.lethal, got.material, got.life, want.lethal, want.material, want.life, out.bytes);
}

void sample_block_at_random(Sample *sample, uint64_t seed) {
    Random random = {seed};
    arb_magic_side *sides = sample->board.sides;
    for (size_t at = 0; at < sides[ARB_MAGIC_DEFENDING].count; at++) {
        uint32_t target = random_below(&random, 2 * (uint32_t)sides[ARB_MAGIC_ATTACKING].count + 1);
        sides[ARB_MAGIC_DEFENDING].creatures[at].blocks =
            target > sides[ARB_MAGIC_ATTACKING].count ? 1 : target;
    }
}

bool sample_send(Sample *sample, unsigned set) {
    arb_magic_side *side = &sample->board.sides[ARB_MAGIC_ATTACKING];
    bool allowed = true, band[2] = {false, false};
    for (size_t at = 0; at < side->count; at++) {
        Creature *creature = &side->creatures[at];
        bool goes = set >> at & 1;
        creature->states =
            (creature->states & ~(uint32_t)ARB_MAGIC_HOME) | (goes ? 0 : ARB_MAGIC_HOME);
        allowed &= goes || !card_has(creature, ARB_MAGIC_MUST_ATTACK);
        band[goes] |= creature->band != 0;
    }
    return allowed && !(band[0] && band[1]);
}
