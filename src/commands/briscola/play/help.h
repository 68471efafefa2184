/* The rules in short, for a person at the table. */
#ifndef COMMANDS_BRISCOLA_PLAY_HELP_H
#define COMMANDS_BRISCOLA_PLAY_HELP_H

#include "briscola/model/record.h"
#include "commands/command.h"

void play_print_rules(const arb_host *host, const Record *record, Out *out);

#endif
