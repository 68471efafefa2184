#include "commands/briscola/level.h"

#include "core/names.h"

const Option briscola_level_option = {
    .name = "level",
    .value = "LEVEL",
    .choices = briscola_player_names,
    .help = "who plays: a level from beginner to expert, or one of three plain yardsticks",
};

arb_status briscola_read_player(Text name, arb_briscola_player *player, Refusal *error) {
    int index;
    TRY(name_find(name, briscola_player_names, "player", &index, error));
    *player = (arb_briscola_player)index;
    return ARB_OK;
}
