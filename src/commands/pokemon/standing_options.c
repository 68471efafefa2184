#include "commands/pokemon/standing_options.h"

/* clang-format off */
#define SIDE(prefix, whose) { \
    {.name = prefix "hp", .value = "N", .help = whose " HP, in points or as a share such as 50%"}, \
    {.name = prefix "status", .value = "STATUS", .help = whose " status: brn, par, psn, tox, slp or frz"}, \
    {.name = prefix "boosts", .value = "LIST", .repeats = true, .help = whose " stages, such as def-2,spa+1"}, \
    {.name = prefix "tera", .value = "TYPE", .help = whose " Tera type, in use"}, \
    {.name = prefix "ability", .value = "NAME", .help = whose " ability in place of its set's, or none"}, \
    {.name = prefix "item", .value = "NAME", .help = whose " item in place of its set's, or none"}, \
    {.name = prefix "evs", .value = "LIST", .repeats = true, .help = whose " EVs in some stats, such as '252 HP / 4 Def'"}, \
    {.name = prefix "nature", .value = "NAME", .help = whose " nature in place of its set's"}}
/* clang-format on */

const OptionNaming pokemon_by_role = {
    {SIDE("attacker-", "the attacker's"), SIDE("", "the defender's")},
    {.name = "field",
     .value = "LIST",
     .repeats = true,
     .help = "such as light-screen,helping-hand,stealth-rock,gravity"},
    SIDES_BY_ROLE,
};
const OptionNaming pokemon_own_and_other = {
    {SIDE("", "its"), SIDE("other-", "the other side's")},
    {.name = "field",
     .value = "LIST",
     .repeats = true,
     .help = "such as tailwind,other-reflect,trick-room"},
    SIDES_OWN_AND_OTHER,
};

const Option pokemon_weather_option = {
    .name = "weather",
    .value = "WEATHER",
    .help = "sun, rain, sand, snow, hail, harsh-sun, heavy-rain or strong-winds"};
const Option pokemon_terrain_option = {
    .name = "terrain", .value = "TERRAIN", .help = "electric, grassy, misty or psychic"};
const Option pokemon_doubles_option = {.name = "doubles", .help = "a double battle"};
const Option pokemon_entry_option = {.name = "entry",
                                     .help = "abilities such as Intimidate and Drought act first"};
const Option pokemon_crit_option = {.name = "crit", .help = "every hit is critical"};
const Option pokemon_level_option = {
    .name = "level", .value = "N", .help = "the level of both sides"};
const Option pokemon_allies_option = {
    .name = "allies-fainted", .value = "N", .help = "for Supreme Overlord and Last Respects"};

typedef arb_status SideReader(Text text, SideStanding *side, Refusal *error);

static arb_status read_each(const Request *request, const Option *option, SideReader *read,
                            SideStanding *side, Refusal *error) {
    for (const Word *word = NULL; (word = request_next(request, option, word));)
        TRY(blame_option(option, read(word->text, side, error), error));
    return ARB_OK;
}

static arb_status read_side(const Setting *setting, const StandingOptions *options,
                            SideStanding *side, Refusal *error) {
    const Request *request = setting->request;
    Id tera = 0;
    int64_t level = 0;
    TRY(read_each(request, &options->hp, standing_read_hp, side, error));
    TRY(read_each(request, &options->status, standing_read_status, side, error));
    TRY(read_each(request, &options->boosts, standing_read_boosts, side, error));
    TRY(read_each(request, &options->evs, standing_read_evs, side, error));
    TRY(read_each(request, &options->nature, standing_read_nature, side, error));
    TRY(setting_read_id(setting, &options->ability, ARB_POKEMON_ABILITY, ARB_POKEMON_NO_ABILITY,
                        &side->ability, error));
    TRY(setting_read_id(setting, &options->item, ARB_POKEMON_ITEM, ITEM_GIVEN_AS_NONE, &side->item,
                        error));
    TRY(setting_read_id(setting, &options->tera, ARB_POKEMON_TYPE, GIVEN_AS_NONE, &tera, error));
    TRY(request_integer(request, &pokemon_level_option, 1, MAX_LEVEL, &level, error));
    side->tera = (Type)tera;
    side->level = (uint8_t)level;
    if (tera == GIVEN_AS_NONE) return ARB_OK;
    return blame_option(&options->tera, pokemon_check_tera(&setting->dex, side->tera, error),
                        error);
}

static arb_status read_effect(const Setting *setting, const Option *option, FieldEffect first,
                              FieldEffect end, Standing *standing, Refusal *error) {
    const Word *word = request_find(setting->request, option);
    if (!word) return ARB_OK;
    arb_status status = standing_read_effect(word->text, first, end, option->name, standing, error);
    if (status == ARB_OK) status = standing_check(&setting->dex, standing, error);
    return blame_option(option, status, error);
}

static arb_status read_field(const Setting *setting, const OptionNaming *naming, Standing *standing,
                             Refusal *error) {
    for (const Word *word = NULL; (word = request_next(setting->request, &naming->field, word));)
        TRY(standing_read_field(word->text, naming->naming, standing, error));
    return standing_check(&setting->dex, standing, error);
}

arb_status standing_read(const Setting *setting, const OptionNaming *naming, Standing *standing,
                         Refusal *error) {
    const Request *request = setting->request;
    int64_t allies = 0;
    *standing = (Standing){.on_entry = request_has(request, &pokemon_entry_option)};
    TRY(read_effect(setting, &pokemon_weather_option, FIELD_SUN, FIELD_ELECTRIC, standing, error));
    TRY(read_effect(setting, &pokemon_terrain_option, FIELD_ELECTRIC, FIELD_GRAVITY, standing,
                    error));
    TRY(blame_option(&naming->field, read_field(setting, naming, standing, error), error));
    if (request_has(request, &pokemon_doubles_option)) {
        standing->field |= FIELD_OF(FIELD_DOUBLES);
        TRY(blame_option(&pokemon_doubles_option, standing_check(&setting->dex, standing, error),
                         error));
    }
    TRY(request_integer(request, &pokemon_allies_option, 0, ALLY_LIMIT, &allies, error));
    standing->sides[ATTACKING].allies_fainted = (uint8_t)allies;
    TRY(read_side(setting, &naming->sides[ATTACKING], &standing->sides[ATTACKING], error));
    return read_side(setting, &naming->sides[DEFENDING], &standing->sides[DEFENDING], error);
}
