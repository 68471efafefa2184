#include "effects.h"

#include "magic/api/convert.h"
#include "magic/model/modifiers.h"
#include "support/check.h"
#include "twin.h"

static bool ally_dies(const Combat *combat, const Trigger *trigger) {
    (void)combat;
    return event_is_death(&trigger->event) && trigger->event.role == trigger->source.role &&
           trigger->event.creature != trigger->source.number;
}

static bool creature_dies(const Combat *combat, const Trigger *trigger) {
    (void)combat;
    return event_is_death(&trigger->event);
}
static bool never(const Combat *combat, const Trigger *trigger) {
    (void)combat, (void)trigger;
    return false;
}

static void avenge(Combat *combat, const Trigger *trigger) {
    int32_t amount = trigger->ability->amount;
    combat_modify(combat, trigger->source, trigger->source, amount, amount, UNTIL_END_OF_TURN);
}

static void mourn(Combat *combat, const Trigger *trigger) {
    if (trigger->source.role == ARB_MAGIC_ATTACKING) {
        combat_take_defender_life(combat, trigger->ability->amount);
    } else {
        combat_gain_life(combat, ARB_MAGIC_DEFENDING, trigger->ability->amount);
    }
}

const Effect mourning = {"mourn", .triggers = creature_dies, .resolve = mourn};
static const Effect avenging = {"avenge", .triggers = ally_dies, .resolve = avenge};
static const Effect standing_by = {"stand by", .triggers = never};
static const Ability avenger = {&avenging, 2}, mourner = {&mourning, 1}, bystander = {&standing_by};

void sample_add_effects(Sample *sample, uint64_t seed) {
    static const arb_magic_keyword marks[] = {AVENGER, MOURNER, LORD};
    Random random = {seed};
    for (size_t role = 0; role < 2; role++) {
        arb_magic_side *side = &sample->board.sides[role];
        /* The twin of the declarations does not see a lord's bonus. */
        for (size_t at = 0; at < side->count; at++)
            side->creatures[at].keywords &= ~ARB_MAGIC_BIT(ARB_MAGIC_SKULK);
        if (seed % 3 == role) continue;
        Creature *bearer = &side->creatures[random_below(&random, (uint32_t)side->count)];
        bearer->keywords |= ARB_MAGIC_BIT(marks[random_below(&random, COUNT_OF(marks))]);
    }
}

static void add_lord(Position *position, Reference lord) {
    for (uint32_t number = 1; number <= position->players[lord.role].creature_count; number++)
        if (number != lord.number)
            assert_true(modifier_start(
                position,
                (Modifier){
                    lord, {lord.role, number}, WHILE_SOURCE_REMAINS, .power = 1, .toughness = 1}));
}

Position position_of(const Board *board) {
    Position position = position_empty();
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        const arb_magic_side *side = &board->sides[role];
        position.players[role] =
            (Player){.life = side->life, .poison = side->poison, .lands = side->lands};
        for (size_t at = 0; at < side->count; at++) {
            const Creature *card = &side->creatures[at];
            Permanent creature = creature_import(card);
            creature.abilities = card_has(card, AVENGER)     ? &avenger
                                 : card_has(card, MOURNER)   ? &mourner
                                 : card_has(card, BYSTANDER) ? &bystander
                                                             : NULL;
            assert_int_equal(position_add(&position, role, &creature, 1, NULL), ARB_OK);
        }
        for (uint32_t at = 0; at < side->count; at++)
            if (card_has(&side->creatures[at], LORD))
                add_lord(&position, (Reference){role, at + 1});
    }
    for (size_t at = 0; at < board->share_count; at++)
        assert_int_equal(position_add_share(&position, board->shares[at], NULL), ARB_OK);
    return position;
}

arb_status play_unchecked(const Board *board, int32_t keep_life, Result *result, Refusal *error) {
    Position position = position_of(board);
    Budget budget;
    referee_budget(&budget, NULL);
    arb_status status = referee_play(&position, keep_life, &(Quota){&budget}, result, error);
    position_free(&position);
    return status;
}

arb_magic_score referee_score(const Board *board, int32_t keep_life) {
    Result result;
    assert_int_equal(play_unchecked(board, keep_life, &result, NULL), ARB_OK);
    arb_magic_score score = result.score;
    result_free(&result);
    return score;
}
