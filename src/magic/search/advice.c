#include "magic/search/advice.h"

#include <stdlib.h>

arb_status advice_start(Advice *advice, const Board *board, const arb_magic_options *options,
                        arb_error *error) {
    if (!advice) return FAIL(error, ARB_USAGE, "the advice is NULL");
    *advice = (Advice){0};
    TRY(arb_magic_board_check(board, error));
    if (options->next > ARB_MAGIC_CHOICE_LIMIT)
        return FAIL(error, ARB_LIMIT, "at most %d next-best choices can be asked for",
                    ARB_MAGIC_CHOICE_LIMIT);
    advice->choices = calloc(options->next + 2, sizeof(Choice));
    return advice->choices ? ARB_OK : FAIL_MEMORY(error);
}

arb_status choice_make(Choice *choice, const Attack *attack, const Block *plan, arb_error *error) {
    *choice = (Choice){.attacks = calloc(attack->attackers->side->count + 1, sizeof(bool)),
                       .blocks = calloc(attack->blockers->side->count + 1, sizeof(uint32_t))};
    if (!choice->attacks || !choice->blocks) return FAIL_MEMORY(error);
    for (const Band *band = attack->bands; band < attack->bands + attack->band_count; band++)
        for (size_t at = 0; at < (size_t)band->size * band->count; at++)
            choice->attacks[attack->attackers->numbers[band->combatants->first + at] - 1] = true;
    attack_write_blocks(attack, plan, choice->blocks);
    return ARB_OK;
}

void choice_free(Choice *choice) {
    free(choice->attacks);
    free(choice->blocks);
    arb_magic_result_free(&choice->result);
    *choice = (Choice){0};
}

arb_status choice_declare(const Choice *choice, const Board *board, Board *declared,
                          arb_error *error) {
    *declared = (Board){0};
    for (arb_magic_role role = ARB_MAGIC_ATTACKING; role <= ARB_MAGIC_DEFENDING; role++) {
        const arb_magic_side *side = &board->sides[role];
        declared->sides[role] = (arb_magic_side){NULL, 0, 0, side->life, side->poison, side->lands};
        for (size_t at = 0; at < side->count; at++) {
            Creature creature = side->creatures[at];
            if (role == ARB_MAGIC_DEFENDING) {
                creature.blocks = choice->blocks ? choice->blocks[at] : 0;
            } else if (!choice->attacks[at]) {
                creature.states |= ARB_MAGIC_HOME;
            }
            TRY(arb_magic_board_add(declared, role, &creature, 1, error));
        }
    }
    return ARB_OK;
}

arb_status choice_play(Choice *choice, const Board *board, int32_t keep_life, Budget *budget,
                       arb_error *error) {
    Quota quota = replay_quota(budget);
    Board declared;
    arb_status status = choice_declare(choice, board, &declared, error);
    if (status == ARB_OK)
        status = referee_play(&declared, keep_life, &quota, &choice->result, error);
    arb_magic_board_free(&declared);
    return status;
}

void arb_magic_advice_free(Advice *advice) {
    if (!advice) return;
    for (size_t at = 0; at < advice->count; at++) choice_free(&advice->choices[at]);
    free(advice->choices);
    *advice = (Advice){0};
}
