/* Between the released options, results and advice and the private ones. */
#ifndef MAGIC_API_ADVICE_H
#define MAGIC_API_ADVICE_H

#include "magic/search/advice.h"

AdviceOptions options_import(const arb_magic_options *options);
arb_status result_export(const Position *position, const Result *from, arb_magic_result *to,
                         Refusal *error);

arb_magic_race_verdict verdict_export(Verdict verdict);

/* Takes over who attacks and who blocks. */
arb_status choice_export(const Position *position, Choice *from, arb_magic_choice *to,
                         Refusal *error);

/* Uses up each choice as it goes, so that a long list is not held twice. */
arb_status advice_export(const Position *position, Advice *from, arb_magic_advice *to,
                         Refusal *error);

#endif
