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

const Option briscola_computer_seats_option = {
    .name = "seats",
    .value = "N",
    .help = "how many play: 2 (the default), 3 each alone, or 4 in pairs",
};

arb_status briscola_request_computer_seats(const Request *request, int *seats, Refusal *error) {
    int64_t count = 2;
    TRY(request_integer(request, &briscola_computer_seats_option, 2, MOST_PLAYERS, &count, error));
    *seats = (int)count;
    return ARB_OK;
}
