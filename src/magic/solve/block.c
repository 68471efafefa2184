#include "magic/solve/advice.h"
#include "magic/solve/runners_up.h"

enum { ROSTER_BYTES = 32 << 20 }; /* the program takes several times that */

static arb_status explain_loss(Defence *defence, Advice *advice, arb_error *error) {
    TallyPart part;
    int64_t least = 0;
    TRY(defence_come_nearest(defence, &part, &least, error));
    if (part == TALLY_MATERIAL) return ARB_OK;
    bool kept = least < defence->brief.assault->blockers->side->life;
    advice->certain_loss = part == TALLY_POISON      ? ARB_MAGIC_LOSS_BY_POISON
                           : part == TALLY_COMMANDER ? ARB_MAGIC_LOSS_BY_COMMANDER
                           : kept                    ? ARB_MAGIC_LOSS_BY_KEEP_LIFE
                                                     : ARB_MAGIC_LOSS_BY_LIFE;
    advice->certain_amount = part == TALLY_COMMANDER ? 0 : least;
    return ARB_OK;
}

static arb_status advise(Defence *defence, const Board *board, const arb_magic_options *options,
                         Advice *advice, arb_error *error) {
    Verdict verdict;
    defence_allow(defence, ROSTER_BYTES);
    defence->keep_dear = options->next > 0;
    defence->lethal = lethal_tally(&board->sides[ARB_MAGIC_DEFENDING], options->keep_life);
    TRY(defence_solve(defence, LEAST_SCORE, &verdict, error));
    if (verdict.score.lethal) TRY(explain_loss(defence, advice, error));
    TRY(choice_make(&advice->choices[advice->count++], defence->brief.assault, defence->plan,
                    error));
    advice->choices->result.score = verdict.score;
    advice->proven = verdict.proven;
    if (options->next > 0 && !verdict.score.lethal && defence->brief.assault->party_count > 0)
        TRY(runners_up_find(defence, options->next, advice, error));
    Budget replays;
    referee_budget(&replays, defence->search);
    for (Choice *choice = advice->choices; choice < advice->choices + advice->count; choice++) {
        TRY(choice_play(choice, board, options->keep_life, &replays, error));
        advice->proven &= choice->result.proven;
    }
    advice->bound = advice->proven ? advice->choices->result.score : verdict.bound;
    return ARB_OK;
}

arb_status arb_magic_block(const Board *board, const arb_magic_options *options,
                           const arb_search *search, Advice *advice, arb_error *error) {
    arb_magic_options settings = options ? *options : (arb_magic_options){0};
    TRY(advice_start(advice, board, &settings, error));
    TRY(attack_check(&board->sides[ARB_MAGIC_ATTACKING], error));
    TRY(bands_check(&board->sides[ARB_MAGIC_ATTACKING], error));
    Budget budget;
    budget_start(&budget, search, "choosing blocks", SOLVER_NODES);
    Lineup attackers = {0}, blockers = {0};
    Assault assault = {0};
    Defence defence = {0};
    arb_status status = lineup_make(&board->sides[0], creature_attacks, &attackers, error);
    if (status == ARB_OK)
        status = lineup_make(&board->sides[1], creature_may_block, &blockers, error);
    if (status == ARB_OK) status = assault_make(&attackers, &blockers, &assault, error);
    if (status == ARB_OK) status = defence_start(&defence, &assault, &budget, search, 0, error);
    if (status == ARB_OK) status = advise(&defence, board, &settings, advice, error);
    defence_free(&defence);
    assault_free(&assault);
    lineup_free(&attackers);
    lineup_free(&blockers);
    advice->nodes = atomic_load(&budget.drawn);
    return status;
}
