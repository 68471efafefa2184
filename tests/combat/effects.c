#include "effects.h"

#include "magic/api/convert.h"
#include "magic/notation/board_finish.h"
#include "support/check.h"
#include "twin.h"

static const struct {
    arb_magic_keyword mark;
    const char *texts[PLAYER_COUNT];
} effects[] = {
    {AVENGER,
     {"Whenever another creature you control dies, this creature gets +2/+2 until end of turn."}},
    {MOURNER,
     {"Whenever a creature dies, each opponent loses 1 life.",
      "Whenever a creature dies, you gain 1 life."}},
    {LORD, {"Other creatures you control get +1/+1."}},
    {BYSTANDER, {"At end of combat, this creature gets +0/+0 until end of turn."}},
};

/* The positions borrow from it, so it lasts as long as the test. */
static CardDatabase database;

static const Ability *abilities_of(size_t effect, arb_magic_role role) {
    static Card cards[COUNT_OF(effects)][PLAYER_COUNT];
    Card *card = &cards[effect][role];
    const char *text = effects[effect].texts[role] ? effects[effect].texts[role]
                                                   : effects[effect].texts[ARB_MAGIC_ATTACKING];
    if (!card->readings)
        assert_true(card_read(&database.arena,
                              &(Face){"Bearer", "normal", "Creature", text, "1", "1", ""}, card));
    assert_false(ability_effect_is_unread(card->permanent.abilities));
    return card->permanent.abilities;
}

/* The twin lets the dead return at once, and its check of declarations sees no lord's bonus. */
void sample_add_effects(Sample *sample, uint64_t seed) {
    const uint64_t barred = ARB_MAGIC_BIT(ARB_MAGIC_SKULK) | ARB_MAGIC_BIT(ARB_MAGIC_PERSIST) |
                            ARB_MAGIC_BIT(ARB_MAGIC_UNDYING);
    Random random = {seed};
    for (size_t role = 0; role < 2; role++) {
        arb_magic_side *side = &sample->board.sides[role];
        for (size_t at = 0; at < side->count; at++) side->creatures[at].keywords &= ~barred;
        if (seed % 3 == role) continue;
        Creature *bearer = &side->creatures[random_below(&random, (uint32_t)side->count)];
        bearer->keywords |= ARB_MAGIC_BIT(effects[random_below(&random, 3)].mark);
    }
}

typedef struct {
    const Board *board;
    Position position;
} Conversion;

static arb_status convert(void *data, Refusal *error) {
    Conversion *conversion = data;
    const Board *board = conversion->board;
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        const arb_magic_side *side = &board->sides[role];
        conversion->position.players[role] =
            (Player){.life = side->life, .poison = side->poison, .lands = side->lands};
        for (size_t at = 0; at < side->count; at++) {
            Permanent creature = creature_import(&side->creatures[at]);
            for (size_t effect = 0; effect < COUNT_OF(effects); effect++) {
                if (!card_has(&side->creatures[at], effects[effect].mark)) continue;
                creature.abilities = abilities_of(effect, role);
            }
            for (size_t effect = 0; effect < COUNT_OF(effects); effect++)
                creature.keywords &= ~ARB_MAGIC_BIT(effects[effect].mark);
            TRY(position_add(&conversion->position, role, &creature, 1, error));
        }
    }
    for (size_t at = 0; at < board->share_count; at++)
        TRY(position_add_share(&conversion->position, board->shares[at], error));
    return ARB_OK;
}

Position position_of(const Board *board) {
    Conversion conversion = {board, position_empty()};
    Refusal error;
    if (board_read_whole(convert, &conversion, &conversion.position, &database, &error) != ARB_OK)
        fail_msg("%s", error.message);
    return conversion.position;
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
