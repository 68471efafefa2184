/* Well-known instants, so that tricks work before any import. Card names and text belong to Wizards
 * of the Coast. */
#include "magic/notation/cards/cards.h"

const BuiltInInstant magic_built_in_instants[] = {
    {"Brute Force", "R", "{R}", "Target creature gets +3/+3 until end of turn."},
    {"Disfigure", "B", "{B}", "Target creature gets -2/-2 until end of turn."},
    {"Doom Blade", "B", "{1}{B}", "Destroy target nonblack creature."},
    {"Fog", "G", "{G}", "Prevent all combat damage that would be dealt this turn."},
    {"Giant Growth", "G", "{G}", "Target creature gets +3/+3 until end of turn."},
    {"Holy Day", "W", "{W}", "Prevent all combat damage that would be dealt this turn."},
    {"Inspired Charge", "W", "{2}{W}{W}", "Creatures you control get +2/+1 until end of turn."},
    {"Jump", "U", "{U}", "Target creature gains flying until end of turn."},
    {"Lightning Bolt", "R", "{R}", "Lightning Bolt deals 3 damage to any target."},
    {"Lightning Helix", "WR", "{R}{W}",
     "Lightning Helix deals 3 damage to any target and you gain 3 life."},
    {"Lightning Strike", "R", "{1}{R}", "Lightning Strike deals 3 damage to any target."},
    {"Murder", "B", "{1}{B}{B}", "Destroy target creature."},
    {"Shock", "R", "{R}", "Shock deals 2 damage to any target."},
    {"Sure Strike", "R", "{1}{R}",
     "Target creature gets +3/+0 and gains first strike until end of turn."},
    {"Titanic Growth", "G", "{1}{G}", "Target creature gets +4/+4 until end of turn."},
    {"Trumpet Blast", "R", "{2}{R}", "Attacking creatures get +2/+0 until end of turn."},
    {"Unsummon", "U", "{U}", "Return target creature to its owner's hand."},
};

const size_t magic_built_in_instant_count = COUNT_OF(magic_built_in_instants);
