#include "commands/magic/log_report.h"

#include "magic/notation/log/board_fit.h"
#include "magic/notation/log/board_lines.h"

#include <stdlib.h>

arb_status turn_report_make(TurnReport *report, CardDatabase *database, const arb_search *settings,
                            Refusal *error) {
    const LogTurn *turn = report->turn;
    report->names = (const char **)calloc(turn->fighters.count + 1, sizeof *report->names);
    if (!report->names) return REFUSE_MEMORY(error);
    for (size_t at = 0; at < turn->fighters.count; at++)
        TRY(logged_find_name(database, &turn->fighters.items[at], &report->names[at], error));
    if (!settings) return ARB_OK;
    for (arb_magic_log_step step = ARB_MAGIC_BEFORE_ATTACK; step <= ARB_MAGIC_BEFORE_DAMAGE; step++)
        TRY(logged_position_read(turn, step, database, &report->boards[step], error));
    TRY(log_check(&report->boards[ARB_MAGIC_BEFORE_DAMAGE], &report->check, error));
    const LoggedPosition *of_choice = &report->boards[turn_step_of_choice(report->game, turn)];
    if (!of_choice->is_read) return ARB_OK;
    return log_review(report->game, of_choice, settings, &report->review, error);
}

void turn_report_free(TurnReport *report, CardDatabase *database) {
    log_review_free(&report->review);
    for (size_t step = 0; step < LOG_STEP_COUNT; step++)
        logged_position_free(&report->boards[step]);
    free((void *)report->names);
    cards_forget_board(database);
}
