#include "deck.h"

#include "magic/model/keywords.h"
#include "magic/model/worth.h"

#include <stdlib.h>

enum { MOST_MANA = 7, EARLY_TURNS = 8 };

/* `size` is the power and toughness that a card gives up for it. */
static const struct {
    arb_magic_keyword keyword;
    uint32_t per_mille;
    int32_t size;
} keywords[] = {{ARB_MAGIC_FLYING, 190, 2},      {ARB_MAGIC_REACH, 50, 0},
                {ARB_MAGIC_FIRST_STRIKE, 45, 1}, {ARB_MAGIC_DOUBLE_STRIKE, 12, 3},
                {ARB_MAGIC_VIGILANCE, 60, 0},    {ARB_MAGIC_MENACE, 40, 1},
                {ARB_MAGIC_DEATHTOUCH, 40, 1},   {ARB_MAGIC_TRAMPLE, 70, 0},
                {ARB_MAGIC_LIFELINK, 45, 1},     {ARB_MAGIC_DEFENDER, 20, -2},
                {ARB_MAGIC_CANT_BLOCK, 12, -1},  {ARB_MAGIC_INDESTRUCTIBLE, 8, 2},
                {ARB_MAGIC_UNDYING, 8, 2},       {ARB_MAGIC_CANT_BE_BLOCKED, 10, 3}};

static bool happens(Random *random, uint32_t percent) {
    return random_below(random, 100) < percent;
}

static Permanent creature_costing(int32_t mana, Random *random) {
    Permanent creature = {0};
    int32_t size = 2 * mana - 1 + (int32_t)random_below(random, 3) - mana / 4;
    for (size_t at = 0; at < COUNT_OF(keywords); at++) {
        if (random_below(random, 1000) >= keywords[at].per_mille) continue;
        creature.keywords |= ARB_MAGIC_BIT(keywords[at].keyword);
        size -= keywords[at].size;
    }
    int32_t lean = (int32_t)(random_below(random, 3) + random_below(random, 3)) - 2;
    creature.power =
        (int32_t)most_of((size + (int32_t)random_below(random, 2)) / 2 + lean * happens(random, 60),
                         !happens(random, 10));
    creature.toughness = (int32_t)most_of(size - creature.power, 1);
    creature.worth = default_worth(&creature);
    return creature;
}

static void add_creature(Position *position, arb_magic_role role, uint32_t most_mana,
                         Random *random) {
    uint32_t mana =
        1 + (uint32_t)most_of(random_below(random, most_mana), random_below(random, most_mana - 1));
    Permanent creature = creature_costing((int32_t)(happens(random, 1) ? 2 * mana : mana), random);
    if (position_add(position, role, &creature,
                     happens(random, 5) && mana < 3 ? 2 + random_below(random, 3) : 1, NULL))
        abort();
}

Deck deck_random(Random *random) {
    return (Deck){35 + random_below(random, 36), random_below(random, 11),
                  random_below(random, 13)};
}

Position opening_position(Random *random) {
    Position position = position_empty();
    bool is_midgame = happens(random, 30);
    uint32_t life = happens(random, 10) ? 2 * ARB_MAGIC_STARTING_LIFE : ARB_MAGIC_STARTING_LIFE;
    uint32_t most = happens(random, 15) ? 9 : 5;
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        position.players[role].life = is_midgame ? 1 + random_below(random, life) : life;
        for (uint32_t count = is_midgame ? random_below(random, most) : 0; count > 0; count--)
            add_creature(&position, role, MOST_MANA, random);
    }
    return position;
}

static void destroy_the_best(Player *player) {
    Permanent *best = player->creatures;
    if (player->creature_count == 0) return;
    for (size_t at = 1; at < player->creature_count; at++)
        if (player->creatures[at].worth > best->worth) best = &player->creatures[at];
    *best = player->creatures[--player->creature_count];
}

/* The opening hand makes the early turns the fuller. */
void cast_cards(Position *position, Deck deck, uint32_t turn, Random *random) {
    Player *opponent = &position->players[ARB_MAGIC_ATTACKING];
    if (happens(random, deck.removal)) destroy_the_best(opponent);
    if (happens(random, deck.burn)) opponent->life -= 2 + random_below(random, 3);
    if (happens(random, deck.creatures + (turn < EARLY_TURNS ? 20 : 0)))
        add_creature(position, ARB_MAGIC_DEFENDING, (uint32_t)least_of(2 + turn / 2, MOST_MANA),
                     random);
}
