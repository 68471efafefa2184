#include "magic/model/qualities.h"

const Quality magic_qualities[] = {
    {"white", "white", ""},
    {"blue", "blue", ""},
    {"black", "black", ""},
    {"red", "red", ""},
    {"green", "green", ""},
    {"artifact", "artifacts", ""},
    {"enchantment", "enchantments", ""},
    {"land", "lands", ""},
    {"legendary", "legendary creatures", "legends"},
    {"snow", "snow", ""},
    {"colorless", "colorless", "colourless"},
    {"monocolored", "monocolored", "monocoloured"},
    {"multicolored", "multicolored", "multicoloured"},
    {"creature", "creatures", "all creatures"},
    {"everything", "everything", ""},
};

const LandKind magic_kinds_of_land[] = {
    {"Plains", "plain", "plainswalk", 0},
    {"Island", "islands", "islandwalk", 0},
    {"Swamp", "swamps", "swampwalk", 0},
    {"Mountain", "mountains", "mountainwalk", 0},
    {"Forest", "forests", "forestwalk", 0},
    {"Snow-Covered Plains", "snow plains", "snow plainswalk",
     ARB_MAGIC_PLAINS | ARB_MAGIC_SNOW_LAND},
    {"Snow-Covered Island", "snow-covered islands, snow island, snow islands", "snow islandwalk",
     ARB_MAGIC_ISLAND | ARB_MAGIC_SNOW_LAND},
    {"Snow-Covered Swamp", "snow-covered swamps, snow swamp, snow swamps", "snow swampwalk",
     ARB_MAGIC_SWAMP | ARB_MAGIC_SNOW_LAND},
    {"Snow-Covered Mountain", "snow-covered mountains, snow mountain, snow mountains",
     "snow mountainwalk", ARB_MAGIC_MOUNTAIN | ARB_MAGIC_SNOW_LAND},
    {"Snow-Covered Forest", "snow-covered forests, snow forest, snow forests", "snow forestwalk",
     ARB_MAGIC_FOREST | ARB_MAGIC_SNOW_LAND},
    {"snow land", "snow, snow lands", "snow landwalk", 0},
    {"Desert", "deserts", "desertwalk", ARB_MAGIC_NONBASIC_LAND},
    {"legendary land", "legendary, legendary lands", "legendary landwalk", ARB_MAGIC_NONBASIC_LAND},
    {"nonbasic land", "nonbasic, nonbasics, nonbasic lands", "nonbasic landwalk", 0},
    {"artifact land", "artifact, artifact lands", "artifact landwalk", ARB_MAGIC_NONBASIC_LAND},
};

const char *quality_name(uint32_t quality) { return magic_qualities[__builtin_ctz(quality)].name; }
const char *protection_name(uint32_t quality) {
    return magic_qualities[__builtin_ctz(quality)].plural;
}
const char *land_name(uint32_t land) { return magic_kinds_of_land[__builtin_ctz(land)].name; }
const char *landwalk_name(uint32_t land) { return magic_kinds_of_land[__builtin_ctz(land)].walk; }
