/* What a line that a person types does. */
#ifndef COMMANDS_BRISCOLA_PLAY_VERBS_H
#define COMMANDS_BRISCOLA_PLAY_VERBS_H

#include "commands/briscola/play/state.h"

/* A verb, or else a card. The text is not empty. */
arb_status play_obey(Sitting *play, Text typed, Refusal *error);

#endif
