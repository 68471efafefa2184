#include "magic/search/advice.h"

#include <stdlib.h>

arb_status advice_start(Advice *advice, uint32_t next, Refusal *error) {
    *advice = (Advice){0};
    if (next > ARB_MAGIC_CHOICE_LIMIT)
        return REFUSE(error, ARB_LIMIT, "too-many-choices",
                      "at most {most} next-best choices can be asked for", ARB_MAGIC_CHOICE_LIMIT);
    advice->choices = calloc(next + 2, sizeof(Choice));
    return advice->choices ? ARB_OK : REFUSE_MEMORY(error);
}

void race_free(Race *race) {
    for (size_t at = 0; at < race->line_length; at++) {
        position_free(&race->line[at].start);
        choice_free(&race->line[at].choice);
    }
    free(race->line);
    *race = (Race){0};
}

void advice_free(Advice *advice) {
    race_free(&advice->race);
    for (size_t at = 0; at < advice->count; at++) choice_free(&advice->choices[at]);
    free(advice->choices);
    *advice = (Advice){0};
}

void advice_insert(Advice *advice, size_t place, Choice choice, size_t wanted) {
    Choice *slot = &advice->choices[place];
    memmove(slot + 1, slot, (advice->count++ - place) * sizeof choice);
    *slot = choice;
    if (advice->count > wanted) choice_free(&advice->choices[--advice->count]);
}

arb_status choice_make(Choice *choice, const Attack *attack, const Block *plan, Refusal *error) {
    *choice =
        (Choice){.attacks = calloc(attack->attackers->player->creature_count + 1, sizeof(bool)),
                 .blocks = calloc(attack->blockers->player->creature_count + 1, sizeof(uint32_t))};
    if (!choice->attacks || !choice->blocks) return REFUSE_MEMORY(error);
    for (const Band *band = attack->bands; band < attack->bands + attack->band_count; band++)
        for (size_t at = 0; at < (size_t)band->size * band->count; at++)
            choice->attacks[attack->attackers->numbers[band->combatants->first + at] - 1] = true;
    attack_write_blocks(attack, plan, choice->blocks);
    return ARB_OK;
}

arb_status choice_of_blocks(Choice *choice, const Position *start, const Position *blocked,
                            Refusal *error) {
    const Player *attacker = &start->players[ARB_MAGIC_ATTACKING],
                 *defender = &blocked->players[ARB_MAGIC_DEFENDING];
    size_t on_board = start->players[ARB_MAGIC_DEFENDING].creature_count;
    *choice =
        (Choice){.attacks = calloc(attacker->creature_count + 1, sizeof(bool)),
                 .blocks = calloc(on_board + 1, sizeof(uint32_t)),
                 .more_blocks = calloc(defender->creature_count + blocked->more_block_count + 1,
                                       sizeof(MoreBlock)),
                 .opening = blocked->opening};
    if (!choice->attacks || !choice->blocks || !choice->more_blocks) return REFUSE_MEMORY(error);
    choice->opening.is_fixed = true;
    for (size_t at = 0; at < attacker->creature_count; at++)
        choice->attacks[at] = creature_attacks(&attacker->creatures[at]);
    for (uint32_t at = 0; at < defender->creature_count; at++) {
        uint32_t target = defender->creatures[at].blocks;
        if (at < on_board) choice->blocks[at] = target;
        if (at >= on_board && target)
            choice->more_blocks[choice->more_block_count++] = (MoreBlock){at + 1, target};
    }
    for (size_t at = 0; at < blocked->more_block_count; at++)
        choice->more_blocks[choice->more_block_count++] = blocked->more_blocks[at];
    return ARB_OK;
}

void choice_free(Choice *choice) {
    free(choice->attacks);
    free(choice->blocks);
    free(choice->more_blocks);
    if (choice->racing) choice_free(choice->racing);
    if (choice->costliest.blocks) choice_free(choice->costliest.blocks);
    free(choice->racing);
    free(choice->costliest.blocks);
    result_free(&choice->costliest.result);
    result_free(&choice->careful);
    result_free(&choice->result);
    *choice = (Choice){0};
}

arb_status choice_copy_blocks(Choice *choice, const Choice *other, const Position *position,
                              Refusal *error) {
    size_t count = position->players[ARB_MAGIC_DEFENDING].creature_count;
    if (!choice->blocks) choice->blocks = calloc(count + 1, sizeof *choice->blocks);
    free(choice->more_blocks);
    choice->more_blocks =
        other->more_blocks ? calloc(other->more_block_count + 1, sizeof(MoreBlock)) : NULL;
    choice->more_block_count = 0;
    if (!choice->blocks || (other->more_blocks && !choice->more_blocks))
        return REFUSE_MEMORY(error);
    if (other->blocks) memcpy(choice->blocks, other->blocks, count * sizeof *choice->blocks);
    if (other->more_blocks)
        memcpy(choice->more_blocks, other->more_blocks,
               (choice->more_block_count = other->more_block_count) * sizeof(MoreBlock));
    choice->opening = other->opening;
    return ARB_OK;
}

arb_status choice_keep_blocks(Choice **kept, const Choice *other, const Position *position,
                              Refusal *error) {
    if (!*kept) *kept = calloc(1, sizeof **kept);
    if (!*kept) return REFUSE_MEMORY(error);
    return choice_copy_blocks(*kept, other, position, error);
}

bool choice_swing_is_proven(const Position *position, const Choice *choice) {
    if (choice->swing <= ARB_MAGIC_SWING_SAFE) return true;
    return choice->swing != ARB_MAGIC_SWING_UNKNOWN && !choice->divisions_untried &&
           !position_has_vehicle(position);
}

size_t choice_attacker_count(const Position *position, const Choice *choice) {
    size_t count = 0;
    for (size_t at = 0; at < position->players[ARB_MAGIC_ATTACKING].creature_count; at++)
        count += choice->attacks[at];
    return count;
}

size_t choice_blocker_count(const Position *position, const Choice *choice) {
    size_t count = choice->more_block_count;
    for (size_t at = 0; at < position->players[ARB_MAGIC_DEFENDING].creature_count; at++)
        count += choice->blocks[at] != 0;
    return count;
}

arb_status choice_declare(const Choice *choice, const Position *position, Position *declared,
                          Refusal *error) {
    TRY(position_copy(position, declared, error));
    Player *attacker = &declared->players[ARB_MAGIC_ATTACKING],
           *defender = &declared->players[ARB_MAGIC_DEFENDING];
    for (size_t at = 0; at < attacker->creature_count; at++)
        if (!choice->attacks[at]) attacker->creatures[at].states |= ARB_MAGIC_HOME;
    for (size_t at = 0; at < defender->creature_count; at++)
        defender->creatures[at].blocks = choice->blocks ? choice->blocks[at] : 0;
    declared->share_count = declared->more_block_count = 0;
    declared->opening = choice->opening;
    for (size_t at = 0; at < choice->more_block_count; at++)
        TRY(position_add_block(declared, choice->more_blocks[at], error));
    return ARB_OK;
}

static arb_status choice_play(Choice *choice, const Position *position, int32_t keep_life,
                              Budget *budget, Refusal *error) {
    Quota quota = replay_quota(budget);
    Position declared = {0};
    arb_status status = choice_declare(choice, position, &declared, error);
    if (status == ARB_OK)
        status = referee_judge(&declared, keep_life, &quota, &choice->result, error);
    position_free(&declared);
    return status;
}

arb_status choice_play_unblocked(const Choice *choice, const Position *position, Result *result,
                                 Refusal *error) {
    Position declared = {0};
    *result = (Result){0};
    Choice unblocked = choice_unblocked(choice);
    arb_status status = choice_declare(&unblocked, position, &declared, error);
    if (status == ARB_OK) status = referee_combat(&declared, 0, NULL, result, error);
    position_free(&declared);
    return status;
}

arb_status choice_copy(Choice *copy, const Choice *choice, const Position *position,
                       Refusal *error) {
    choice_free(copy);
    TRY(choice_of_blocks(copy, position, position, error));
    memcpy(copy->attacks, choice->attacks, position->players->creature_count * sizeof(bool));
    return choice_copy_blocks(copy, choice, position, error);
}

arb_status advice_play(Advice *advice, const Position *position, int32_t keep_life,
                       const arb_search *settings, Refusal *error) {
    Budget budget;
    referee_budget(&budget, settings);
    for (Choice *choice = advice->choices; choice < advice->choices + advice->count; choice++) {
        if (!choice->result.creatures[0])
            TRY(choice_play(choice, position, keep_life, &budget, error));
        advice->proven &= choice->result.proven;
    }
    if (advice->proven) advice->bound = advice->choices->result.score;
    return ARB_OK;
}
