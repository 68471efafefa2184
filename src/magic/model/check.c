#include "magic/model/check.h"

#include "magic/model/keywords.h"
#include "magic/model/modifiers.h"

static arb_status in_player(arb_status status, arb_magic_role role, Refusal *error) {
    refusal_mark_word(error, "side", role_player(role));
    return status;
}

static const char *player_words(arb_magic_role role) {
    return role == ARB_MAGIC_ATTACKING ? "attacking player" : "defending player";
}

arb_status life_check(const Position *position, arb_magic_role role, Refusal *error) {
    int64_t life = position->players[role].life;
    if (life > 0) return ARB_OK;
    return in_player(REFUSE(error, ARB_ILLEGAL, "lost-by-life",
                            "at {life} life the {player} has already lost (704.5a)", life,
                            player_words(role)),
                     role, error);
}

arb_status poison_check(const Position *position, arb_magic_role role, Refusal *error) {
    int64_t poison = position->players[role].poison;
    if (poison < 0)
        return in_player(REFUSE(error, ARB_ILLEGAL, "negative-poison",
                                "the {player}'s poison is below 0", player_words(role)),
                         role, error);
    if (poison < ARB_MAGIC_LETHAL_POISON) return ARB_OK;
    return in_player(REFUSE(error, ARB_ILLEGAL, "lost-by-poison",
                            "with {poison} poison the {player} has already lost (704.5c)", poison,
                            player_words(role)),
                     role, error);
}

static arb_status check_declaration(const Position *position, arb_magic_role role,
                                    const Permanent *creature, Refusal *error) {
    if (role == ARB_MAGIC_ATTACKING)
        return creature->blocks
                   ? REFUSE(error, ARB_ILLEGAL, "attacker-blocks", "only a blocker blocks")
                   : ARB_OK;
    if (creature->band)
        return REFUSE(error, ARB_ILLEGAL, "blocker-in-band",
                      "only attackers form a band (702.22c)");
    if (creature_is(creature, ARB_MAGIC_HOME))
        return REFUSE(error, ARB_ILLEGAL, "blocker-at-home", "only an attacker stays home");
    /* It may block a token that is still to be made. */
    if (creature->blocks > position->players[ARB_MAGIC_ATTACKING].creature_count &&
        !(position->footprint.causes & ON_ENTERS))
        return REFUSE(error, ARB_ILLEGAL, "no-such-attacker",
                      "it blocks attacker {attacker}, and there is none", creature->blocks);
    return ARB_OK;
}

static arb_status check_creatures(const Position *position, arb_magic_role role, Refusal *error) {
    const Player *player = &position->players[role];
    for (size_t at = 0; at < player->creature_count; at++) {
        arb_status status = creature_check(&player->creatures[at], error);
        if (status == ARB_OK)
            status = check_declaration(position, role, &player->creatures[at], error);
        if (status == ARB_OK) continue;
        refusal_in_creature(error, role, at + 1, NULL);
        return status;
    }
    return ARB_OK;
}

static arb_status check_share(const Position *position, const Share *share, Refusal *error) {
    bool has_step =
        share->step == ARB_MAGIC_FIRST_STRIKE_STEP || share->step == ARB_MAGIC_REGULAR_STEP;
    if ((unsigned)share->role >= PLAYER_COUNT || !has_step || share->source < 1 ||
        share->source > position->players[share->role].creature_count || share->amount < 0)
        return REFUSE(error, ARB_USAGE, "incomplete-share",
                      "a share needs a side, a step, a source and an amount");
    arb_magic_role other = role_other(share->role);
    if (share->target <= position->players[other].creature_count) return ARB_OK;
    REFUSAL_SET(error, ARB_ILLEGAL, "no-such-target",
                "it assigns damage to {role} {target}, and there is none", role_noun(other),
                share->target);
    refusal_in_creature(error, share->role, share->source, NULL);
    return ARB_ILLEGAL;
}

arb_status position_check(const Position *position, Refusal *error) {
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        TRY(life_check(position, role, error));
        TRY(poison_check(position, role, error));
    }
    TRY(check_creatures(position, ARB_MAGIC_ATTACKING, error));
    TRY(check_creatures(position, ARB_MAGIC_DEFENDING, error));
    for (size_t at = 0; at < position->share_count; at++)
        TRY(check_share(position, &position->shares[at], error));
    return ARB_OK;
}

static bool reference_ok(const Position *position, Reference reference) {
    const Player *player = &position->players[reference.role];
    return reference.number <= player->creature_count ||
           (reference.number >= FIRST_NONCREATURE &&
            reference.number - FIRST_NONCREATURE < player->other_count);
}

static bool permanent_ok(const Position *position, const Permanent *permanent) {
    Potential held = permanent->potential,
              due = position_is_plain(position) ? permanent_potential(permanent) : held;
    return held.can == due.can && held.growth == due.growth &&
           held.growth_per_blocker == due.growth_per_blocker && held.poison == due.poison &&
           held.life_loss == due.life_loss && permanent->damage >= 0 && permanent->shields >= 0 &&
           permanent->timestamp <= position->clock &&
           (permanent->blocks <= position->players[ARB_MAGIC_ATTACKING].creature_count ||
            !(position_is_plain(position) || position->has_blocked));
}

/* The sums that the creatures hold are compared in total, so as to need no memory. */
bool position_ok(const Position *position) {
    int64_t power = 0, toughness = 0;
    for (const Player *player = position->players; player < position->players + PLAYER_COUNT;
         player++) {
        for (size_t at = 0; at < player_permanent_count(player); at++) {
            const Permanent *permanent = player_permanent_at(player, at);
            if (!permanent_ok(position, permanent)) return false;
            power += permanent->power_change;
            toughness += permanent->toughness_change;
        }
    }
    for (size_t at = 0; at < position->modifier_count; at++) {
        const Modifier *modifier = &position->modifiers[at];
        if (!modifier->target.number || !reference_ok(position, modifier->target) ||
            !reference_ok(position, modifier->source))
            return false;
        if (modifier->change || !modifier_applies(position, modifier)) continue;
        power -= modifier->power;
        toughness -= modifier->toughness;
    }
    return power == 0 && toughness == 0;
}
