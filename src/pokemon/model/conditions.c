#include "pokemon/model/conditions.h"

const Term pokemon_field_terms[FIELD_END] = {
    {"sun", "Sun", 2},
    {"rain", "Rain", 2},
    {"sand", "Sand", 2},
    {"hail", "Hail", 3},
    {"snow", "Snow", 9},
    {"harsh-sun", "Harsh Sunshine", 6},
    {"heavy-rain", "Heavy Rain", 6},
    {"strong-winds", "Strong Winds", 6},
    {"electric", "Electric Terrain", 6},
    {"grassy", "Grassy Terrain", 6},
    {"misty", "Misty Terrain", 6},
    {"psychic", "Psychic Terrain", 7},
    {"gravity", "Gravity", 4},
    {"trick-room", "Trick Room", 4},
    {"magic-room", "Magic Room", 5},
    {"wonder-room", "Wonder Room", 5},
    {"sword-of-ruin", "Sword of Ruin", 9},
    {"beads-of-ruin", "Beads of Ruin", 9},
    {"tablets-of-ruin", "Tablets of Ruin", 9},
    {"vessel-of-ruin", "Vessel of Ruin", 9},
    {"dark-aura", "Dark Aura", 6},
    {"fairy-aura", "Fairy Aura", 6},
    {"aura-break", "Aura Break", 6},
    {"doubles", "a double battle", 3},
    {"one-target", "one target", 3},
};

const Term pokemon_condition_terms[NAMED_CONDITIONS] = {
    {"reflect", "Reflect", 1},
    {"light-screen", "Light Screen", 1},
    {"aurora-veil", "Aurora Veil", 7},
    {"friend-guard", "Friend Guard", 5},
    {"flower-gift", "Flower Gift", 4},
    {"tailwind", "Tailwind", 4},
    {"stealth-rock", "Stealth Rock", 4},
    {"steelsurge", "Steelsurge", 8},
    {"spikes", "1 layer of Spikes", 2},
    {"spikes-2", "2 layers of Spikes", 3},
    {"spikes-3", "3 layers of Spikes", 3},
    {"leech-seed", "Leech Seed", 1},
    {"salt-cure", "Salt Cure", 9},
    {"curse", "Curse", 2},
    {"aqua-ring", "Aqua Ring", 4},
    {"bound", "trapping", 2},
    {"heal-block", "Heal Block", 4},
    {"foresight", "Foresight", 2},
    {"smack-down", "Smack Down", 5},
    {"tar-shot", "Tar Shot", 8},
    {"glaive-rush", "Glaive Rush", 9},
    {"protect", "Protect", 2},
    {"switching", "switching", 2},
    {"dynamax", "Dynamax", 8},
    {"wildfire", "Wildfire", 8},
    {"cannonade", "Cannonade", 8},
    {"vine-lash", "Vine Lash", 8},
    {"volcalith", "Volcalith", 8},
    {"ability-on", "an active ability", 3},
    {"helping-hand", "Helping Hand", 3},
    {"battery", "Battery", 7},
    {"power-spot", "Power Spot", 8},
    {"steely-spirit", "Steely Spirit", 8},
    {"charge", "Charge", 3},
    {"focus-energy", "Focus Energy", 1},
};

const Term pokemon_status_terms[STATUS_END] = {
    {"healthy", "no status", 1}, {"brn", "burn", 1},  {"par", "paralysis", 1}, {"psn", "poison", 1},
    {"tox", "toxic", 1},         {"slp", "sleep", 1}, {"frz", "freeze", 1},
};

Field field_joined(Field field, Field added) { return (field & ~field_rivals(added)) | added; }

Conditions conditions_joined(Conditions conditions, Conditions added) {
    Conditions spikes = CONDITIONS_OF(CONDITION_SPIKES_3 + 1) - CONDITIONS_OF(CONDITION_SPIKES);
    return (added & spikes ? conditions & ~spikes : conditions) | added;
}
