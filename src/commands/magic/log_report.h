/* All that `magic log` works out about one turn. */
#ifndef COMMANDS_MAGIC_LOG_REPORT_H
#define COMMANDS_MAGIC_LOG_REPORT_H

#include "magic/notation/cards/cards.h"
#include "magic/rules/log_check.h"
#include "magic/search/review/review.h"

/* Set the first two, and zero the rest. It must then stay where it is. */
typedef struct {
    const LogGame *game;
    const LogTurn *turn;
    const char **names; /* of the turn's fighters, each NULL if it is not known */
    LoggedPosition boards[LOG_STEP_COUNT];
    LogCheck check;
    LogReview review;
} TurnReport;

/* With no `settings` it finds only the names. Free the report whether this succeeds or not. */
arb_status turn_report_make(TurnReport *report, CardDatabase *database, const arb_search *settings,
                            Refusal *error);
void turn_report_free(TurnReport *report, CardDatabase *database);

static inline bool turn_report_has_decision(const TurnReport *report) {
    return report->review.state != NO_CHOICE;
}

#endif
