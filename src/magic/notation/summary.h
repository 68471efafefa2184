/* What an ability was read as, in plain words that follow its terms. */
#ifndef MAGIC_NOTATION_SUMMARY_H
#define MAGIC_NOTATION_SUMMARY_H

#include "core/out.h"
#include "magic/model/ability.h"

/* "when this card attacks: this card gets +2/+0 until end of turn" */
void ability_write(Out *out, const Ability *ability);

/* "has flying" */
void change_write(Out *out, const Change *change);

#endif
