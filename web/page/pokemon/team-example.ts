const team = `Garchomp @ Rocky Helmet
Ability: Rough Skin
- Earthquake
- Dragon Tail

Rotom-Wash @ Leftovers
Ability: Levitate
- Hydro Pump
- Volt Switch

Kingambit @ Air Balloon
Ability: Supreme Overlord
- Sucker Punch
- Iron Head

Dragonite @ Heavy-Duty Boots
Ability: Multiscale
- Extreme Speed
- Earthquake

Meowscarada @ Choice Scarf
Ability: Protean
- Flower Trick
- Knock Off

Gholdengo @ Choice Specs
Ability: Good as Gold
- Make It Rain
- Shadow Ball`;

export const teamExample = { team, against: "Great Tusk, Iron Valiant, Corviknight, Skeledirge" };
