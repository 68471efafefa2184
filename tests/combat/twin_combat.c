#include "twin.h"

#include "effects.h"

#include <stdlib.h>

enum { ATTACK, DEFENCE, PLAYER = MOST_CREATURES };

typedef struct {
    int64_t power, toughness, marked, plus, minus, shields, to_player;
    bool fighting, blocked, touched, dead, gone; /* gone: dead, and not back */
} Body;

typedef struct {
    const Board *board;
    int32_t keep_life;
    bool races; /* the next turn counts, as in twin_race */
    Body bodies[2][MOST_CREATURES];
    int64_t life[2], poison, material;
    bool first_step;
    uint8_t assigned[2][MOST_CREATURES][PLAYER + 1];
} Game;

typedef struct {
    bool legal;
    Score score;
} Value;

#define EACH(game, side, at) for (size_t at = 0; (at) < (game)->board->sides[side].count; (at)++)

static const Creature *card(const Game *game, int side, size_t at) {
    return &game->board->sides[side].creatures[at];
}

static bool has(const Game *game, int side, size_t at, arb_magic_keyword keyword) {
    return card_has(card(game, side, at), keyword);
}

static bool opposes(const Game *game, int side, size_t at, size_t other) {
    uint32_t blocks = card(game, DEFENCE, side == ATTACK ? other : at)->blocks;
    return game->bodies[!side][other].fighting && blocks &&
           twin_same_band(game->board, blocks - 1, side == ATTACK ? at : other);
}

static void destroy(Game *game, int side, size_t at) {
    const Creature *creature = card(game, side, at);
    Body *body = &game->bodies[side][at];
    bool undying = has(game, side, at, ARB_MAGIC_UNDYING);
    bool persists = has(game, side, at, ARB_MAGIC_PERSIST) && body->minus == 0;
    bool returns =
        (undying && body->plus == 0) || (persists && (creature->toughness > 1 || undying));
    if (card_is(creature, ARB_MAGIC_TOKEN)) returns = false;
    int64_t loss = returns ? (creature->worth + 1) / 2 : creature->worth;
    game->material += side == ATTACK ? -loss : loss;
    body->fighting = false;
    body->dead = true;
    body->gone = !returns;
    body->plus = undying && body->plus == 0;
    body->minus = !body->plus;
    if (body->minus && creature->toughness <= 1) body->plus = 2; /* by persist, and then undying */
    body->shields = 0;
}

static void grow(Body *body, int64_t amount) {
    body->power += amount;
    body->toughness += amount;
}

static bool has_lost(const Game *game) {
    bool lost = game->life[DEFENCE] <= 0 || game->poison >= ARB_MAGIC_LETHAL_POISON;
    lost |= game->life[DEFENCE] < game->keep_life &&
            game->life[DEFENCE] < game->board->sides[DEFENCE].life;
    EACH(game, ATTACK, at)
    lost |= card_is(card(game, ATTACK, at), ARB_MAGIC_COMMANDER) &&
            card(game, ATTACK, at)->commander_damage + game->bodies[ATTACK][at].to_player >= 21;
    return lost;
}

static void apply_lord(Game *game, int side, size_t lord, int64_t amount) {
    EACH(game, side, at)
    if (at != lord && has(game, side, lord, LORD)) grow(&game->bodies[side][at], amount);
}

/* What the effects of effects.h have been set off to do. */
typedef struct {
    int64_t mourning[2], avenging[2][MOST_CREATURES];
} Triggers;

/* Those that died between the two games died at once. Returns whether any did. */
static bool note_deaths(const Game *before, Game *game, Triggers *triggers) {
    bool died = false;
    for (int side = ATTACK; side <= DEFENCE; side++) {
        EACH(game, side, at) {
            if (game->bodies[side][at].dead == before->bodies[side][at].dead) continue;
            died = true;
            apply_lord(game, side, at, -1);
            EACH(game, side, ally) triggers->avenging[side][ally] += has(game, side, ally, AVENGER);
            for (int its = ATTACK; its <= DEFENCE; its++) EACH(game, its, other)
            triggers->mourning[its] +=
                has(game, its, other, MOURNER) && !before->bodies[its][other].gone;
        }
    }
    return died;
}

static void destroy_the_dead(Game *game) {
    for (int side = ATTACK; side <= DEFENCE; side++) {
        EACH(game, side, at) {
            Body *body = &game->bodies[side][at];
            bool destroyed = (body->touched || body->marked >= body->toughness) &&
                             !has(game, side, at, ARB_MAGIC_INDESTRUCTIBLE);
            if (body->fighting && (body->toughness <= 0 || destroyed)) destroy(game, side, at);
            for (; body->plus > 0 && body->minus > 0; body->minus--) body->plus--;
        }
    }
}

/* The state-based actions and the triggers since `before`. True when the defender has lost. */
static bool check_state(Game before, Game *game) {
    Triggers triggers = {{0}};
    note_deaths(&before, game, &triggers);
    do {
        before = *game;
        destroy_the_dead(game);
    } while (note_deaths(&before, game, &triggers));
    if (has_lost(game)) return true;
    for (int side = ATTACK; side <= DEFENCE; side++)
        EACH(game, side, at) grow(&game->bodies[side][at], 2 * triggers.avenging[side][at]);
    game->life[DEFENCE] += triggers.mourning[DEFENCE] - triggers.mourning[ATTACK];
    return has_lost(game);
}

static bool trample_is_legal(const Game *game) {
    EACH(game, ATTACK, trampler) {
        if (game->assigned[ATTACK][trampler][PLAYER] == 0) continue;
        EACH(game, DEFENCE, blocker) {
            if (!opposes(game, ATTACK, trampler, blocker)) continue;
            int64_t owed =
                game->bodies[DEFENCE][blocker].toughness - game->bodies[DEFENCE][blocker].marked;
            EACH(game, ATTACK, at) {
                int amount = game->assigned[ATTACK][at][blocker];
                owed -= amount > 0 && has(game, ATTACK, at, ARB_MAGIC_DEATHTOUCH) ? 1000 : amount;
            }
            if (owed > 0) return false;
        }
    }
    return true;
}

static void damage_creature(Game *game, int side, size_t at) {
    Body *body = &game->bodies[side][at];
    bool shielded = false;
    EACH(game, !side, source) {
        int64_t amount = game->assigned[!side][source][at] - card(game, side, at)->absorb;
        if (amount <= 0 || card_protected_from(card(game, side, at), card(game, !side, source)))
            continue;
        shielded = body->shields > 0;
        if (shielded) continue;
        if (has(game, !side, source, ARB_MAGIC_WITHER) ||
            has(game, !side, source, ARB_MAGIC_INFECT)) {
            body->minus += amount;
            body->power -= amount;
            body->toughness -= amount;
        } else {
            body->marked += amount;
        }
        body->touched |= has(game, !side, source, ARB_MAGIC_DEATHTOUCH);
        if (has(game, !side, source, ARB_MAGIC_LIFELINK)) game->life[!side] += amount;
    }
    body->shields -= shielded;
}

static void damage_player(Game *game, size_t source) {
    int amount = game->assigned[ATTACK][source][PLAYER];
    if (amount == 0) return;
    if (has(game, ATTACK, source, ARB_MAGIC_INFECT)) {
        game->poison += amount;
    } else {
        game->life[DEFENCE] -= amount;
    }
    if (has(game, ATTACK, source, ARB_MAGIC_LIFELINK)) game->life[ATTACK] += amount;
    game->poison += card(game, ATTACK, source)->toxic + card(game, ATTACK, source)->poisonous;
    game->bodies[ATTACK][source].to_player += amount;
}

/* The opponent's attack is left to the library's search, which has a twin of its own. */
static bool survives_next_turn(const Game *game) {
    Creature creatures[2][MOST_CREATURES];
    Board next = {0};
    for (int side = ATTACK; side <= DEFENCE; side++) {
        const arb_magic_side *was = &game->board->sides[side];
        arb_magic_side *now = &next.sides[!side];
        *now = (arb_magic_side){creatures[side],           0,           0,
                                (int32_t)game->life[side], was->poison, was->lands};
        EACH(game, side, at) {
            const Body *body = &game->bodies[side][at];
            Creature creature = was->creatures[at];
            bool tapped =
                side == ATTACK && body->fighting && !card_has(&creature, ARB_MAGIC_VIGILANCE);
            creature.states =
                (creature.states & ~(uint32_t)ARB_MAGIC_HOME) | (tapped ? ARB_MAGIC_TAPPED : 0);
            creature.counters = (int32_t)(body->plus - body->minus);
            creature.shields = (int32_t)body->shields;
            creature.damage = 0;
            creature.band = creature.blocks = 0;
            if (!body->gone && creature.toughness + creature.counters > 0)
                creatures[side][now->count++] = creature;
        }
    }
    arb_magic_advice advice;
    if (arb_magic_attack(&next, NULL, NULL, &advice, NULL) != ARB_OK || !advice.proven) abort();
    bool survives = !advice.choices->result.score.lethal;
    arb_magic_advice_free(&advice);
    return survives;
}

static Value assign(Game *game, size_t turn);

static Value deal(Game game) {
    if (!trample_is_legal(&game)) return (Value){false};
    for (int side = ATTACK; side <= DEFENCE; side++)
        EACH(&game, side, at) damage_creature(&game, side, at);
    EACH(&game, ATTACK, at) damage_player(&game, at);
    if (check_state(game, &game)) return (Value){true, {.lethal = true}};
    if (game.first_step) {
        game.first_step = false;
        memset(game.assigned, 0, sizeof game.assigned);
        return assign(&game, 0);
    }
    Game before = game;
    EACH(&game, ATTACK, at)
    if (game.bodies[ATTACK][at].fighting && has(&game, ATTACK, at, ARB_MAGIC_DECAYED))
        destroy(&game, ATTACK, at);
    if (check_state(before, &game)) return (Value){true, {.lethal = true}};
    if (game.races && !survives_next_turn(&game)) game.material -= RACE_LOST;
    const arb_magic_side *sides = game.board->sides;
    int64_t life =
        sides[DEFENCE].life - game.life[DEFENCE] + game.life[ATTACK] - sides[ATTACK].life;
    return (Value){true, {false, game.material, life + 2 * (game.poison - sides[DEFENCE].poison)}};
}

/* Each player in turn goes through both sides' creatures, and assigns for those that it may. */
static int turn_chooser(size_t turn) { return turn >= 2 * MOST_CREATURES; }
static int turn_side(size_t turn) { return turn / MOST_CREATURES % 2 == 1; }

static Value split(Game *game, size_t turn, const size_t *targets, size_t count, int64_t left) {
    uint8_t *amount = &game->assigned[turn_side(turn)][turn % MOST_CREATURES][*targets];
    Value best = {false};
    for (int64_t part = count == 1 ? left : 0; part <= left; part++) {
        *amount = (uint8_t)part;
        Value value = count == 1 ? assign(game, turn + 1)
                                 : split(game, turn, targets + 1, count - 1, left - part);
        int order = arb_magic_score_compare(value.score, best.score);
        if (value.legal && (!best.legal || (turn_chooser(turn) == ATTACK ? order > 0 : order < 0)))
            best = value;
    }
    return best;
}

static Value assign(Game *game, size_t turn) {
    for (; turn < 4 * MOST_CREATURES; turn++) {
        int side = turn_side(turn), chooser = side;
        size_t at = turn % MOST_CREATURES, targets[PLAYER + 1], count = 0;
        const Body *body = &game->bodies[side][at];
        if (!body->fighting || body->power <= 0) continue;
        if (!has(game, side, at, ARB_MAGIC_DOUBLE_STRIKE) &&
            has(game, side, at, ARB_MAGIC_FIRST_STRIKE) != game->first_step)
            continue;
        EACH(game, !side, other) {
            if (!opposes(game, side, at, other)) continue;
            targets[count++] = other;
            if (has(game, !side, other, ARB_MAGIC_BANDING)) chooser = !side;
        }
        if (side == ATTACK && (!body->blocked || has(game, side, at, ARB_MAGIC_TRAMPLE)))
            targets[count++] = PLAYER;
        if (count > 0 && chooser == turn_chooser(turn))
            return split(game, turn, targets, count, body->power);
    }
    return deal(*game);
}

static void trigger(Game *game, size_t attacker) {
    const Creature *creature = card(game, ATTACK, attacker);
    Body *body = &game->bodies[ATTACK][attacker];
    int attackers = 0, blockers = 0;
    EACH(game, ATTACK, at) attackers += game->bodies[ATTACK][at].fighting;
    EACH(game, ATTACK, at) {
        if (attackers == 1) grow(body, card(game, ATTACK, at)->exalted);
        if (at != attacker && game->bodies[ATTACK][at].fighting)
            body->power += card(game, ATTACK, at)->battle_cry;
    }
    EACH(game, DEFENCE, at) {
        if (!opposes(game, ATTACK, attacker, at)) continue;
        grow(body, blockers++ == 0 ? creature->bushido : creature->rampage);
        if (card(game, DEFENCE, at)->flanking == 0)
            grow(&game->bodies[DEFENCE][at], -creature->flanking);
    }
    body->blocked = blockers > 0;
    if (body->blocked) game->life[DEFENCE] -= creature->afflict;
}

static Score play(const Board *board, int32_t keep_life, bool races) {
    Game game = {board,
                 keep_life,
                 races,
                 .life = {board->sides[ATTACK].life, board->sides[DEFENCE].life},
                 .poison = board->sides[DEFENCE].poison,
                 .first_step = true};
    for (int side = ATTACK; side <= DEFENCE; side++) {
        EACH(&game, side, at) {
            const Creature *creature = card(&game, side, at);
            Body *body = &game.bodies[side][at];
            *body = (Body){card_power(creature), creature->toughness + creature->counters,
                           creature->damage, .shields = creature->shields};
            *(creature->counters > 0 ? &body->plus : &body->minus) =
                creature->counters > 0 ? creature->counters : -creature->counters;
            body->fighting =
                side == ATTACK ? !card_is(creature, ARB_MAGIC_HOME) : creature->blocks != 0;
            if (side == DEFENCE) grow(body, creature->bushido);
        }
        EACH(&game, side, at) apply_lord(&game, side, at, 1);
    }
    EACH(&game, ATTACK, at) if (game.bodies[ATTACK][at].fighting) trigger(&game, at);
    return check_state(game, &game) ? (Score){.lethal = true} : assign(&game, 0).score;
}

Score twin_combat(const Board *board, int32_t keep_life) { return play(board, keep_life, false); }
Score twin_race(const Board *board, int32_t keep_life) { return play(board, keep_life, true); }
