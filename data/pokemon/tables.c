/* Generated from @pkmn/dex, @pkmn/mods, @pkmn/sim, @smogon/calc and pokemon (MIT).
 * Remake with: tools/pokemon-data.sh */
/* clang-format off */
#include "pokemon/model/tables.h"

const char pokemon_strings[] =
"\0" "Bulbasaur\0" "Ivysaur\0" "Venusaur\0" "Charmander\0" "Charmeleon\0" "Charizard\0"
"Squirtle\0" "Wartortle\0" "Blastoise\0" "Caterpie\0" "Metapod\0" "Butterfree\0" "Weedle\0"
"Kakuna\0" "Beedrill\0" "Pidgey\0" "Pidgeotto\0" "Pidgeot\0" "Rattata\0" "Raticate\0" "Spearow\0"
"Fearow\0" "Ekans\0" "Arbok\0" "Pikachu\0" "Raichu\0" "Sandshrew\0" "Sandslash\0" "Nidoran♀\0"
"Nidorina\0" "Nidoqueen\0" "Nidoran♂\0" "Nidorino\0" "Nidoking\0" "Clefairy\0" "Clefable\0"
"Vulpix\0" "Ninetales\0" "Jigglypuff\0" "Wigglytuff\0" "Zubat\0" "Golbat\0" "Oddish\0" "Gloom\0"
"Vileplume\0" "Paras\0" "Parasect\0" "Venonat\0" "Venomoth\0" "Diglett\0" "Dugtrio\0" "Meowth\0"
"Persian\0" "Psyduck\0" "Golduck\0" "Mankey\0" "Primeape\0" "Growlithe\0" "Arcanine\0" "Poliwag\0"
"Poliwhirl\0" "Poliwrath\0" "Abra\0" "Kadabra\0" "Alakazam\0" "Machop\0" "Machoke\0" "Machamp\0"
"Bellsprout\0" "Weepinbell\0" "Victreebel\0" "Tentacool\0" "Tentacruel\0" "Geodude\0" "Graveler\0"
"Golem\0" "Ponyta\0" "Rapidash\0" "Slowpoke\0" "Slowbro\0" "Magnemite\0" "Magneton\0"
"Farfetch'd\0" "Doduo\0" "Dodrio\0" "Seel\0" "Dewgong\0" "Grimer\0" "Muk\0" "Shellder\0"
"Cloyster\0" "Gastly\0" "Haunter\0" "Gengar\0" "Onix\0" "Drowzee\0" "Hypno\0" "Krabby\0"
"Kingler\0" "Voltorb\0" "Electrode\0" "Exeggcute\0" "Exeggutor\0" "Cubone\0" "Marowak\0"
"Hitmonlee\0" "Hitmonchan\0" "Lickitung\0" "Koffing\0" "Weezing\0" "Rhyhorn\0" "Rhydon\0"
"Chansey\0" "Tangela\0" "Kangaskhan\0" "Horsea\0" "Seadra\0" "Goldeen\0" "Seaking\0" "Staryu\0"
"Starmie\0" "Mr. Mime\0" "Scyther\0" "Jynx\0" "Electabuzz\0" "Magmar\0" "Pinsir\0" "Tauros\0"
"Magikarp\0" "Gyarados\0" "Lapras\0" "Ditto\0" "Eevee\0" "Vaporeon\0" "Jolteon\0" "Flareon\0"
"Porygon\0" "Omanyte\0" "Omastar\0" "Kabuto\0" "Kabutops\0" "Aerodactyl\0" "Snorlax\0" "Articuno\0"
"Zapdos\0" "Moltres\0" "Dratini\0" "Dragonair\0" "Dragonite\0" "Mewtwo\0" "Mew\0" "Chikorita\0"
"Bayleef\0" "Meganium\0" "Cyndaquil\0" "Quilava\0" "Typhlosion\0" "Totodile\0" "Croconaw\0"
"Feraligatr\0" "Sentret\0" "Furret\0" "Hoothoot\0" "Noctowl\0" "Ledyba\0" "Ledian\0" "Spinarak\0"
"Ariados\0" "Crobat\0" "Chinchou\0" "Lanturn\0" "Pichu\0" "Cleffa\0" "Igglybuff\0" "Togepi\0"
"Togetic\0" "Natu\0" "Xatu\0" "Mareep\0" "Flaaffy\0" "Ampharos\0" "Bellossom\0" "Marill\0"
"Azumarill\0" "Sudowoodo\0" "Politoed\0" "Hoppip\0" "Skiploom\0" "Jumpluff\0" "Aipom\0" "Sunkern\0"
"Sunflora\0" "Yanma\0" "Wooper\0" "Quagsire\0" "Espeon\0" "Umbreon\0" "Murkrow\0" "Slowking\0"
"Misdreavus\0" "Unown\0" "Wobbuffet\0" "Girafarig\0" "Pineco\0" "Forretress\0" "Dunsparce\0"
"Gligar\0" "Steelix\0" "Snubbull\0" "Granbull\0" "Qwilfish\0" "Scizor\0" "Shuckle\0" "Heracross\0"
"Sneasel\0" "Teddiursa\0" "Ursaring\0" "Slugma\0" "Magcargo\0" "Swinub\0" "Piloswine\0" "Corsola\0"
"Remoraid\0" "Octillery\0" "Delibird\0" "Mantine\0" "Skarmory\0" "Houndour\0" "Houndoom\0"
"Kingdra\0" "Phanpy\0" "Donphan\0" "Porygon2\0" "Stantler\0" "Smeargle\0" "Tyrogue\0" "Hitmontop\0"
"Smoochum\0" "Elekid\0" "Magby\0" "Miltank\0" "Blissey\0" "Raikou\0" "Entei\0" "Suicune\0"
"Larvitar\0" "Pupitar\0" "Tyranitar\0" "Lugia\0" "Ho-Oh\0" "Celebi\0" "Treecko\0" "Grovyle\0"
"Sceptile\0" "Torchic\0" "Combusken\0" "Blaziken\0" "Mudkip\0" "Marshtomp\0" "Swampert\0"
"Poochyena\0" "Mightyena\0" "Zigzagoon\0" "Linoone\0" "Wurmple\0" "Silcoon\0" "Beautifly\0"
"Cascoon\0" "Dustox\0" "Lotad\0" "Lombre\0" "Ludicolo\0" "Seedot\0" "Nuzleaf\0" "Shiftry\0"
"Taillow\0" "Swellow\0" "Wingull\0" "Pelipper\0" "Ralts\0" "Kirlia\0" "Gardevoir\0" "Surskit\0"
"Masquerain\0" "Shroomish\0" "Breloom\0" "Slakoth\0" "Vigoroth\0" "Slaking\0" "Nincada\0"
"Ninjask\0" "Shedinja\0" "Whismur\0" "Loudred\0" "Exploud\0" "Makuhita\0" "Hariyama\0" "Azurill\0"
"Nosepass\0" "Skitty\0" "Delcatty\0" "Sableye\0" "Mawile\0" "Aron\0" "Lairon\0" "Aggron\0"
"Meditite\0" "Medicham\0" "Electrike\0" "Manectric\0" "Plusle\0" "Minun\0" "Volbeat\0" "Illumise\0"
"Roselia\0" "Gulpin\0" "Swalot\0" "Carvanha\0" "Sharpedo\0" "Wailmer\0" "Wailord\0" "Numel\0"
"Camerupt\0" "Torkoal\0" "Spoink\0" "Grumpig\0" "Spinda\0" "Trapinch\0" "Vibrava\0" "Flygon\0"
"Cacnea\0" "Cacturne\0" "Swablu\0" "Altaria\0" "Zangoose\0" "Seviper\0" "Lunatone\0" "Solrock\0"
"Barboach\0" "Whiscash\0" "Corphish\0" "Crawdaunt\0" "Baltoy\0" "Claydol\0" "Lileep\0" "Cradily\0"
"Anorith\0" "Armaldo\0" "Feebas\0" "Milotic\0" "Castform\0" "Kecleon\0" "Shuppet\0" "Banette\0"
"Duskull\0" "Dusclops\0" "Tropius\0" "Chimecho\0" "Absol\0" "Wynaut\0" "Snorunt\0" "Glalie\0"
"Spheal\0" "Sealeo\0" "Walrein\0" "Clamperl\0" "Huntail\0" "Gorebyss\0" "Relicanth\0" "Luvdisc\0"
"Bagon\0" "Shelgon\0" "Salamence\0" "Beldum\0" "Metang\0" "Metagross\0" "Regirock\0" "Regice\0"
"Registeel\0" "Latias\0" "Latios\0" "Kyogre\0" "Groudon\0" "Rayquaza\0" "Jirachi\0" "Deoxys\0"
"Turtwig\0" "Grotle\0" "Torterra\0" "Chimchar\0" "Monferno\0" "Infernape\0" "Piplup\0" "Prinplup\0"
"Empoleon\0" "Starly\0" "Staravia\0" "Staraptor\0" "Bidoof\0" "Bibarel\0" "Kricketot\0"
"Kricketune\0" "Shinx\0" "Luxio\0" "Luxray\0" "Budew\0" "Roserade\0" "Cranidos\0" "Rampardos\0"
"Shieldon\0" "Bastiodon\0" "Burmy\0" "Wormadam\0" "Mothim\0" "Combee\0" "Vespiquen\0" "Pachirisu\0"
"Buizel\0" "Floatzel\0" "Cherubi\0" "Cherrim\0" "Shellos\0" "Gastrodon\0" "Ambipom\0" "Drifloon\0"
"Drifblim\0" "Buneary\0" "Lopunny\0" "Mismagius\0" "Honchkrow\0" "Glameow\0" "Purugly\0"
"Chingling\0" "Stunky\0" "Skuntank\0" "Bronzor\0" "Bronzong\0" "Bonsly\0" "Mime Jr.\0" "Happiny\0"
"Chatot\0" "Spiritomb\0" "Gible\0" "Gabite\0" "Garchomp\0" "Munchlax\0" "Riolu\0" "Lucario\0"
"Hippopotas\0" "Hippowdon\0" "Skorupi\0" "Drapion\0" "Croagunk\0" "Toxicroak\0" "Carnivine\0"
"Finneon\0" "Lumineon\0" "Mantyke\0" "Snover\0" "Abomasnow\0" "Weavile\0" "Magnezone\0"
"Lickilicky\0" "Rhyperior\0" "Tangrowth\0" "Electivire\0" "Magmortar\0" "Togekiss\0" "Yanmega\0"
"Leafeon\0" "Glaceon\0" "Gliscor\0" "Mamoswine\0" "Porygon-Z\0" "Gallade\0" "Probopass\0"
"Dusknoir\0" "Froslass\0" "Rotom\0" "Uxie\0" "Mesprit\0" "Azelf\0" "Dialga\0" "Palkia\0"
"Heatran\0" "Regigigas\0" "Giratina\0" "Cresselia\0" "Phione\0" "Manaphy\0" "Darkrai\0" "Shaymin\0"
"Arceus\0" "Victini\0" "Snivy\0" "Servine\0" "Serperior\0" "Tepig\0" "Pignite\0" "Emboar\0"
"Oshawott\0" "Dewott\0" "Samurott\0" "Patrat\0" "Watchog\0" "Lillipup\0" "Herdier\0" "Stoutland\0"
"Purrloin\0" "Liepard\0" "Pansage\0" "Simisage\0" "Pansear\0" "Simisear\0" "Panpour\0" "Simipour\0"
"Munna\0" "Musharna\0" "Pidove\0" "Tranquill\0" "Unfezant\0" "Blitzle\0" "Zebstrika\0"
"Roggenrola\0" "Boldore\0" "Gigalith\0" "Woobat\0" "Swoobat\0" "Drilbur\0" "Excadrill\0" "Audino\0"
"Timburr\0" "Gurdurr\0" "Conkeldurr\0" "Tympole\0" "Palpitoad\0" "Seismitoad\0" "Throh\0" "Sawk\0"
"Sewaddle\0" "Swadloon\0" "Leavanny\0" "Venipede\0" "Whirlipede\0" "Scolipede\0" "Cottonee\0"
"Whimsicott\0" "Petilil\0" "Lilligant\0" "Basculin\0" "Sandile\0" "Krokorok\0" "Krookodile\0"
"Darumaka\0" "Darmanitan\0" "Maractus\0" "Dwebble\0" "Crustle\0" "Scraggy\0" "Scrafty\0"
"Sigilyph\0" "Yamask\0" "Cofagrigus\0" "Tirtouga\0" "Carracosta\0" "Archen\0" "Archeops\0"
"Trubbish\0" "Garbodor\0" "Zorua\0" "Zoroark\0" "Minccino\0" "Cinccino\0" "Gothita\0" "Gothorita\0"
"Gothitelle\0" "Solosis\0" "Duosion\0" "Reuniclus\0" "Ducklett\0" "Swanna\0" "Vanillite\0"
"Vanillish\0" "Vanilluxe\0" "Deerling\0" "Sawsbuck\0" "Emolga\0" "Karrablast\0" "Escavalier\0"
"Foongus\0" "Amoonguss\0" "Frillish\0" "Jellicent\0" "Alomomola\0" "Joltik\0" "Galvantula\0"
"Ferroseed\0" "Ferrothorn\0" "Klink\0" "Klang\0" "Klinklang\0" "Tynamo\0" "Eelektrik\0"
"Eelektross\0" "Elgyem\0" "Beheeyem\0" "Litwick\0" "Lampent\0" "Chandelure\0" "Axew\0" "Fraxure\0"
"Haxorus\0" "Cubchoo\0" "Beartic\0" "Cryogonal\0" "Shelmet\0" "Accelgor\0" "Stunfisk\0" "Mienfoo\0"
"Mienshao\0" "Druddigon\0" "Golett\0" "Golurk\0" "Pawniard\0" "Bisharp\0" "Bouffalant\0"
"Rufflet\0" "Braviary\0" "Vullaby\0" "Mandibuzz\0" "Heatmor\0" "Durant\0" "Deino\0" "Zweilous\0"
"Hydreigon\0" "Larvesta\0" "Volcarona\0" "Cobalion\0" "Terrakion\0" "Virizion\0" "Tornadus\0"
"Thundurus\0" "Reshiram\0" "Zekrom\0" "Landorus\0" "Kyurem\0" "Keldeo\0" "Meloetta\0" "Genesect\0"
"Chespin\0" "Quilladin\0" "Chesnaught\0" "Fennekin\0" "Braixen\0" "Delphox\0" "Froakie\0"
"Frogadier\0" "Greninja\0" "Bunnelby\0" "Diggersby\0" "Fletchling\0" "Fletchinder\0" "Talonflame\0"
"Scatterbug\0" "Spewpa\0" "Vivillon\0" "Litleo\0" "Pyroar\0" "Flabébé\0" "Floette\0" "Florges\0"
"Skiddo\0" "Gogoat\0" "Pancham\0" "Pangoro\0" "Furfrou\0" "Espurr\0" "Meowstic\0" "Honedge\0"
"Doublade\0" "Aegislash\0" "Spritzee\0" "Aromatisse\0" "Swirlix\0" "Slurpuff\0" "Inkay\0"
"Malamar\0" "Binacle\0" "Barbaracle\0" "Skrelp\0" "Dragalge\0" "Clauncher\0" "Clawitzer\0"
"Helioptile\0" "Heliolisk\0" "Tyrunt\0" "Tyrantrum\0" "Amaura\0" "Aurorus\0" "Sylveon\0"
"Hawlucha\0" "Dedenne\0" "Carbink\0" "Goomy\0" "Sliggoo\0" "Goodra\0" "Klefki\0" "Phantump\0"
"Trevenant\0" "Pumpkaboo\0" "Gourgeist\0" "Bergmite\0" "Avalugg\0" "Noibat\0" "Noivern\0"
"Xerneas\0" "Yveltal\0" "Zygarde\0" "Diancie\0" "Hoopa\0" "Volcanion\0" "Rowlet\0" "Dartrix\0"
"Decidueye\0" "Litten\0" "Torracat\0" "Incineroar\0" "Popplio\0" "Brionne\0" "Primarina\0"
"Pikipek\0" "Trumbeak\0" "Toucannon\0" "Yungoos\0" "Gumshoos\0" "Grubbin\0" "Charjabug\0"
"Vikavolt\0" "Crabrawler\0" "Crabominable\0" "Oricorio\0" "Cutiefly\0" "Ribombee\0" "Rockruff\0"
"Lycanroc\0" "Wishiwashi\0" "Mareanie\0" "Toxapex\0" "Mudbray\0" "Mudsdale\0" "Dewpider\0"
"Araquanid\0" "Fomantis\0" "Lurantis\0" "Morelull\0" "Shiinotic\0" "Salandit\0" "Salazzle\0"
"Stufful\0" "Bewear\0" "Bounsweet\0" "Steenee\0" "Tsareena\0" "Comfey\0" "Oranguru\0" "Passimian\0"
"Wimpod\0" "Golisopod\0" "Sandygast\0" "Palossand\0" "Pyukumuku\0" "Type: Null\0" "Silvally\0"
"Minior\0" "Komala\0" "Turtonator\0" "Togedemaru\0" "Mimikyu\0" "Bruxish\0" "Drampa\0" "Dhelmise\0"
"Jangmo-o\0" "Hakamo-o\0" "Kommo-o\0" "Tapu Koko\0" "Tapu Lele\0" "Tapu Bulu\0" "Tapu Fini\0"
"Cosmog\0" "Cosmoem\0" "Solgaleo\0" "Lunala\0" "Nihilego\0" "Buzzwole\0" "Pheromosa\0"
"Xurkitree\0" "Celesteela\0" "Kartana\0" "Guzzlord\0" "Necrozma\0" "Magearna\0" "Marshadow\0"
"Poipole\0" "Naganadel\0" "Stakataka\0" "Blacephalon\0" "Zeraora\0" "Meltan\0" "Melmetal\0"
"Grookey\0" "Thwackey\0" "Rillaboom\0" "Scorbunny\0" "Raboot\0" "Cinderace\0" "Sobble\0"
"Drizzile\0" "Inteleon\0" "Skwovet\0" "Greedent\0" "Rookidee\0" "Corvisquire\0" "Corviknight\0"
"Blipbug\0" "Dottler\0" "Orbeetle\0" "Nickit\0" "Thievul\0" "Gossifleur\0" "Eldegoss\0" "Wooloo\0"
"Dubwool\0" "Chewtle\0" "Drednaw\0" "Yamper\0" "Boltund\0" "Rolycoly\0" "Carkol\0" "Coalossal\0"
"Applin\0" "Flapple\0" "Appletun\0" "Silicobra\0" "Sandaconda\0" "Cramorant\0" "Arrokuda\0"
"Barraskewda\0" "Toxel\0" "Toxtricity\0" "Sizzlipede\0" "Centiskorch\0" "Clobbopus\0" "Grapploct\0"
"Sinistea\0" "Polteageist\0" "Hatenna\0" "Hattrem\0" "Hatterene\0" "Impidimp\0" "Morgrem\0"
"Grimmsnarl\0" "Obstagoon\0" "Perrserker\0" "Cursola\0" "Sirfetch'd\0" "Mr. Rime\0" "Runerigus\0"
"Milcery\0" "Alcremie\0" "Falinks\0" "Pincurchin\0" "Snom\0" "Frosmoth\0" "Stonjourner\0"
"Eiscue\0" "Indeedee\0" "Morpeko\0" "Cufant\0" "Copperajah\0" "Dracozolt\0" "Arctozolt\0"
"Dracovish\0" "Arctovish\0" "Duraludon\0" "Dreepy\0" "Drakloak\0" "Dragapult\0" "Zacian\0"
"Zamazenta\0" "Eternatus\0" "Kubfu\0" "Urshifu\0" "Zarude\0" "Regieleki\0" "Regidrago\0"
"Glastrier\0" "Spectrier\0" "Calyrex\0" "Wyrdeer\0" "Kleavor\0" "Ursaluna\0" "Basculegion\0"
"Sneasler\0" "Overqwil\0" "Enamorus\0" "Sprigatito\0" "Floragato\0" "Meowscarada\0" "Fuecoco\0"
"Crocalor\0" "Skeledirge\0" "Quaxly\0" "Quaxwell\0" "Quaquaval\0" "Lechonk\0" "Oinkologne\0"
"Tarountula\0" "Spidops\0" "Nymble\0" "Lokix\0" "Pawmi\0" "Pawmo\0" "Pawmot\0" "Tandemaus\0"
"Maushold\0" "Fidough\0" "Dachsbun\0" "Smoliv\0" "Dolliv\0" "Arboliva\0" "Squawkabilly\0" "Nacli\0"
"Naclstack\0" "Garganacl\0" "Charcadet\0" "Armarouge\0" "Ceruledge\0" "Tadbulb\0" "Bellibolt\0"
"Wattrel\0" "Kilowattrel\0" "Maschiff\0" "Mabosstiff\0" "Shroodle\0" "Grafaiai\0" "Bramblin\0"
"Brambleghast\0" "Toedscool\0" "Toedscruel\0" "Klawf\0" "Capsakid\0" "Scovillain\0" "Rellor\0"
"Rabsca\0" "Flittle\0" "Espathra\0" "Tinkatink\0" "Tinkatuff\0" "Tinkaton\0" "Wiglett\0"
"Wugtrio\0" "Bombirdier\0" "Finizen\0" "Palafin\0" "Varoom\0" "Revavroom\0" "Cyclizar\0"
"Orthworm\0" "Glimmet\0" "Glimmora\0" "Greavard\0" "Houndstone\0" "Flamigo\0" "Cetoddle\0"
"Cetitan\0" "Veluza\0" "Dondozo\0" "Tatsugiri\0" "Annihilape\0" "Clodsire\0" "Farigiraf\0"
"Dudunsparce\0" "Kingambit\0" "Great Tusk\0" "Scream Tail\0" "Brute Bonnet\0" "Flutter Mane\0"
"Slither Wing\0" "Sandy Shocks\0" "Iron Treads\0" "Iron Bundle\0" "Iron Hands\0" "Iron Jugulis\0"
"Iron Moth\0" "Iron Thorns\0" "Frigibax\0" "Arctibax\0" "Baxcalibur\0" "Gimmighoul\0" "Gholdengo\0"
"Wo-Chien\0" "Chien-Pao\0" "Ting-Lu\0" "Chi-Yu\0" "Roaring Moon\0" "Iron Valiant\0" "Koraidon\0"
"Miraidon\0" "Walking Wake\0" "Iron Leaves\0" "Dipplin\0" "Poltchageist\0" "Sinistcha\0"
"Okidogi\0" "Munkidori\0" "Fezandipiti\0" "Ogerpon\0" "Archaludon\0" "Hydrapple\0" "Gouging Fire\0"
"Raging Bolt\0" "Iron Boulder\0" "Iron Crown\0" "Terapagos\0" "Pecharunt\0" "Bisasam\0"
"Bisaknosp\0" "Bisaflor\0" "Glumanda\0" "Glutexo\0" "Glurak\0" "Schiggy\0" "Schillok\0" "Turtok\0"
"Raupy\0" "Safcon\0" "Smettbo\0" "Hornliu\0" "Kokuna\0" "Bibor\0" "Taubsi\0" "Tauboga\0"
"Tauboss\0" "Rattfratz\0" "Rattikarl\0" "Habitak\0" "Ibitak\0" "Rettan\0" "Sandan\0" "Sandamer\0"
"Piepi\0" "Pixi\0" "Vulnona\0" "Pummeluff\0" "Knuddeluff\0" "Myrapla\0" "Duflor\0" "Giflor\0"
"Parasek\0" "Bluzuk\0" "Omot\0" "Digda\0" "Digdri\0" "Mauzi\0" "Snobilikat\0" "Enton\0" "Entoron\0"
"Menki\0" "Rasaff\0" "Fukano\0" "Arkani\0" "Quapsel\0" "Quaputzi\0" "Quappo\0" "Simsala\0"
"Machollo\0" "Maschock\0" "Machomei\0" "Knofensa\0" "Ultrigaria\0" "Sarzenia\0" "Tentacha\0"
"Tentoxa\0" "Kleinstein\0" "Georok\0" "Geowaz\0" "Ponita\0" "Gallopa\0" "Flegmon\0" "Lahmus\0"
"Magnetilo\0" "Porenta\0" "Dodu\0" "Dodri\0" "Jurob\0" "Jugong\0" "Sleima\0" "Sleimok\0"
"Muschas\0" "Austos\0" "Nebulak\0" "Alpollo\0" "Traumato\0" "Voltobal\0" "Lektrobal\0" "Owei\0"
"Kokowei\0" "Tragosso\0" "Knogga\0" "Kicklee\0" "Nockchan\0" "Schlurp\0" "Smogon\0" "Smogmog\0"
"Rihorn\0" "Rizeros\0" "Chaneira\0" "Kangama\0" "Seeper\0" "Seemon\0" "Goldini\0" "Golking\0"
"Sterndu\0" "Pantimos\0" "Sichlor\0" "Rossana\0" "Elektek\0" "Karpador\0" "Garados\0" "Evoli\0"
"Aquana\0" "Blitza\0" "Flamara\0" "Amonitas\0" "Amoroso\0" "Relaxo\0" "Arktos\0" "Lavados\0"
"Dragonir\0" "Dragoran\0" "Mewtu\0" "Endivie\0" "Lorblatt\0" "Meganie\0" "Feurigel\0" "Igelavar\0"
"Tornupto\0" "Karnimani\0" "Tyracroc\0" "Impergator\0" "Wiesor\0" "Wiesenior\0" "Noctuh\0"
"Webarak\0" "Iksbat\0" "Lampi\0" "Pii\0" "Fluffeluff\0" "Voltilamm\0" "Waaty\0" "Blubella\0"
"Mogelbaum\0" "Quaxo\0" "Hoppspross\0" "Hubelupf\0" "Papungha\0" "Griffel\0" "Sonnkern\0"
"Sonnflora\0" "Felino\0" "Morlord\0" "Psiana\0" "Nachtara\0" "Kramurx\0" "Laschoking\0"
"Traunfugil\0" "Icognito\0" "Woingenau\0" "Tannza\0" "Forstellka\0" "Dummisel\0" "Skorgla\0"
"Stahlos\0" "Baldorfish\0" "Scherox\0" "Pottrott\0" "Skaraborn\0" "Sniebel\0" "Schneckmag\0"
"Quiekel\0" "Keifel\0" "Corasonn\0" "Botogel\0" "Mantax\0" "Panzaeron\0" "Hunduster\0" "Hundemon\0"
"Seedraking\0" "Damhirplex\0" "Farbeagle\0" "Rabauz\0" "Kapoera\0" "Kussilla\0" "Heiteira\0"
"Despotar\0" "Geckarbor\0" "Reptain\0" "Gewaldro\0" "Flemmli\0" "Jungglut\0" "Lohgock\0"
"Hydropi\0" "Moorabbel\0" "Sumpex\0" "Fiffyen\0" "Magnayen\0" "Zigzachs\0" "Geradaks\0" "Waumpel\0"
"Schaloko\0" "Papinella\0" "Panekon\0" "Pudox\0" "Loturzel\0" "Lombrero\0" "Kappalores\0"
"Samurzel\0" "Blanas\0" "Tengulist\0" "Schwalbini\0" "Schwalboss\0" "Trasla\0" "Guardevoir\0"
"Gehweiher\0" "Maskeregen\0" "Knilz\0" "Kapilz\0" "Bummelz\0" "Muntier\0" "Letarking\0"
"Ninjatom\0" "Flurmel\0" "Krakeelo\0" "Krawumms\0" "Nasgnet\0" "Eneco\0" "Enekoro\0" "Zobiris\0"
"Flunkifer\0" "Stollunior\0" "Stollrak\0" "Stolloss\0" "Meditie\0" "Meditalis\0" "Frizelbliz\0"
"Voltenso\0" "Schluppuck\0" "Schlukwech\0" "Kanivanha\0" "Tohaido\0" "Camaub\0" "Qurtel\0"
"Groink\0" "Pandir\0" "Knacklion\0" "Libelldra\0" "Tuska\0" "Noktuska\0" "Wablu\0" "Sengo\0"
"Vipitis\0" "Lunastein\0" "Sonnfel\0" "Schmerbe\0" "Welsar\0" "Krebscorps\0" "Krebutack\0"
"Puppance\0" "Lepumentas\0" "Liliep\0" "Wielie\0" "Barschwa\0" "Formeo\0" "Zwirrlicht\0"
"Zwirrklop\0" "Palimpalim\0" "Isso\0" "Schneppke\0" "Firnontor\0" "Seemops\0" "Seejong\0"
"Walraisa\0" "Perlu\0" "Aalabyss\0" "Saganabyss\0" "Liebiskus\0" "Kindwurm\0" "Draschel\0"
"Brutalanda\0" "Tanhel\0" "Chelast\0" "Chelcarain\0" "Chelterrar\0" "Panflam\0" "Panpyro\0"
"Panferno\0" "Plinfa\0" "Pliprin\0" "Impoleon\0" "Staralili\0" "Bidiza\0" "Bidifas\0" "Zirpurze\0"
"Zirpeise\0" "Sheinux\0" "Luxtra\0" "Knospi\0" "Koknodon\0" "Rameidon\0" "Schilterus\0"
"Bollterus\0" "Burmadame\0" "Moterpel\0" "Wadribie\0" "Honweisel\0" "Bamelin\0" "Bojelin\0"
"Kikugi\0" "Kinoso\0" "Schalellos\0" "Ambidiffel\0" "Driftlon\0" "Drifzepeli\0" "Haspiror\0"
"Schlapor\0" "Traunmagil\0" "Kramshef\0" "Charmian\0" "Shnurgarst\0" "Klingplim\0" "Skunkapuh\0"
"Bronzel\0" "Mobai\0" "Pantimimi\0" "Wonneira\0" "Plaudagei\0" "Kryppuk\0" "Kaumalat\0"
"Knarksel\0" "Knakrack\0" "Mampfaxo\0" "Hippoterus\0" "Pionskora\0" "Piondragi\0" "Glibunkel\0"
"Toxiquak\0" "Venuflibis\0" "Mantirps\0" "Shnebedeck\0" "Rexblisar\0" "Snibunna\0" "Schlurplek\0"
"Rihornior\0" "Tangoloss\0" "Elevoltek\0" "Magbrant\0" "Folipurba\0" "Glaziola\0" "Skorgro\0"
"Mamutel\0" "Galagladi\0" "Voluminas\0" "Zwirrfinst\0" "Frosdedje\0" "Selfe\0" "Vesprit\0"
"Tobutz\0" "Serpifeu\0" "Efoserp\0" "Serpiroyal\0" "Floink\0" "Ferkokel\0" "Flambirex\0" "Ottaro\0"
"Zwottronin\0" "Admurai\0" "Nagelotz\0" "Kukmarda\0" "Yorkleff\0" "Terribark\0" "Bissbark\0"
"Felilou\0" "Kleoparda\0" "Vegimak\0" "Vegichita\0" "Grillmak\0" "Grillchita\0" "Sodamak\0"
"Sodachita\0" "Somniam\0" "Somnivora\0" "Dusselgurr\0" "Navitaub\0" "Fasasnob\0" "Elezeba\0"
"Zebritz\0" "Kiesling\0" "Sedimantur\0" "Brockoloss\0" "Fleknoil\0" "Fletiamo\0" "Rotomurf\0"
"Stalobor\0" "Ohrdoch\0" "Praktibalk\0" "Strepoli\0" "Meistagrif\0" "Schallquap\0" "Mebrana\0"
"Branawarz\0" "Jiutesto\0" "Karadonis\0" "Strawickl\0" "Folikon\0" "Matrifol\0" "Toxiped\0"
"Rollum\0" "Cerapendra\0" "Waumboll\0" "Elfun\0" "Lilminip\0" "Dressella\0" "Barschuft\0"
"Ganovil\0" "Rokkaiman\0" "Rabigator\0" "Flampion\0" "Flampivian\0" "Maracamba\0" "Lithomith\0"
"Castellith\0" "Zurrokex\0" "Irokex\0" "Symvolara\0" "Makabaja\0" "Echnatoll\0" "Galapaflos\0"
"Karippas\0" "Flapteryx\0" "Aeropteryx\0" "Unratütox\0" "Deponitox\0" "Picochilla\0" "Chillabell\0"
"Mollimorba\0" "Hypnomorba\0" "Morbitesse\0" "Monozyto\0" "Mitodos\0" "Zytomega\0" "Piccolente\0"
"Swaroness\0" "Gelatini\0" "Gelatroppo\0" "Gelatwino\0" "Sesokitz\0" "Kronjuwild\0" "Laukaps\0"
"Cavalanzas\0" "Tarnpignon\0" "Hutsassa\0" "Quabbel\0" "Apoquallyp\0" "Mamolida\0" "Wattzapf\0"
"Voltula\0" "Kastadur\0" "Tentantel\0" "Klikk\0" "Kliklak\0" "Klikdiklak\0" "Zapplardin\0"
"Zapplalek\0" "Zapplarang\0" "Pygraulon\0" "Megalon\0" "Lichtel\0" "Laternecto\0" "Skelabra\0"
"Milza\0" "Sharfax\0" "Maxax\0" "Petznief\0" "Siberio\0" "Frigometri\0" "Schnuthelm\0" "Hydragil\0"
"Flunschlik\0" "Fu\0" "Shu\0" "Shardrago\0" "Golbit\0" "Golgantes\0" "Gladiantri\0" "Caesurio\0"
"Bisofank\0" "Geronimatz\0" "Washakwil\0" "Skallyk\0" "Grypheldis\0" "Furnifraß\0" "Fermicula\0"
"Kapuno\0" "Duodino\0" "Trikephalo\0" "Ignivor\0" "Ramoth\0" "Kobalium\0" "Terrakium\0"
"Viridium\0" "Boreos\0" "Voltolos\0" "Demeteros\0" "Igamaro\0" "Igastarnish\0" "Brigaron\0"
"Fynx\0" "Rutena\0" "Fennexis\0" "Froxy\0" "Amphizel\0" "Quajutsu\0" "Scoppel\0" "Grebbit\0"
"Dartiri\0" "Dartignis\0" "Fiaro\0" "Purmel\0" "Puponcho\0" "Leufeo\0" "Pyroleo\0" "Mähikel\0"
"Chevrumm\0" "Pam\0" "Pandagro\0" "Coiffwaff\0" "Psiau\0" "Psiaugon\0" "Gramokles\0" "Duokles\0"
"Durengard\0" "Parfi\0" "Parfinesse\0" "Flauschling\0" "Sabbaione\0" "Iscalar\0" "Calamanero\0"
"Bithora\0" "Thanathora\0" "Algitt\0" "Tandrak\0" "Scampisto\0" "Wummer\0" "Eguana\0" "Elezard\0"
"Balgoras\0" "Monargoras\0" "Amarino\0" "Amagarga\0" "Feelinara\0" "Resladero\0" "Rocara\0"
"Viscora\0" "Viscargot\0" "Viscogon\0" "Clavion\0" "Paragoni\0" "Trombork\0" "Irrbis\0"
"Pumpdjinn\0" "Arktip\0" "Arktilas\0" "eF-eM\0" "UHaFnir\0" "Bauz\0" "Arboretoss\0" "Silvarro\0"
"Flamiau\0" "Miezunder\0" "Fuegro\0" "Robball\0" "Marikeck\0" "Primarene\0" "Peppeck\0"
"Trompeck\0" "Tukanon\0" "Mangunior\0" "Manguspektor\0" "Mabula\0" "Akkup\0" "Donarion\0"
"Krabbox\0" "Krawell\0" "Choreogel\0" "Wommel\0" "Bandelby\0" "Wuffels\0" "Wolwerock\0"
"Lusardin\0" "Garstella\0" "Aggrostella\0" "Pampuli\0" "Pampross\0" "Araqua\0" "Aranestro\0"
"Imantis\0" "Mantidea\0" "Bubungus\0" "Lamellux\0" "Molunk\0" "Amfira\0" "Velursi\0" "Kosturso\0"
"Frubberl\0" "Frubaila\0" "Fruyal\0" "Curelei\0" "Kommandutan\0" "Quartermak\0" "Reißlaus\0"
"Tectass\0" "Sankabuh\0" "Colossand\0" "Gufa\0" "Typ:Null\0" "Amigento\0" "Meteno\0" "Koalelu\0"
"Tortunator\0" "Mimigma\0" "Knirfish\0" "Sen-Long\0" "Moruda\0" "Miniras\0" "Mediras\0"
"Grandiras\0" "Kapu-Riki\0" "Kapu-Fala\0" "Kapu-Toro\0" "Kapu-Kime\0" "Cosmovum\0" "Anego\0"
"Masskito\0" "Schabelle\0" "Voltriant\0" "Kaguron\0" "Katagami\0" "Schlingking\0" "Venicro\0"
"Agoyon\0" "Muramura\0" "Kopplosio\0" "Chimpep\0" "Chimstix\0" "Gortrom\0" "Hopplo\0" "Kickerlo\0"
"Liberlo\0" "Memmeon\0" "Phlegleon\0" "Intelleon\0" "Raffel\0" "Schlaraffel\0" "Meikro\0"
"Kranoviz\0" "Krarmor\0" "Sensect\0" "Keradar\0" "Maritellit\0" "Kleptifux\0" "Gaunux\0"
"Cottini\0" "Cottomi\0" "Wolly\0" "Zwollock\0" "Kamehaps\0" "Kamalm\0" "Voldi\0" "Bellektro\0"
"Klonkett\0" "Wagong\0" "Montecarbo\0" "Knapfel\0" "Drapfel\0" "Schlapfel\0" "Salanga\0"
"Sanaconda\0" "Urgl\0" "Pikuda\0" "Barrakiefa\0" "Riffex\0" "Thermopod\0" "Infernopod\0"
"Klopptopus\0" "Kaocto\0" "Fatalitee\0" "Mortipot\0" "Brimova\0" "Brimano\0" "Silembrim\0"
"Bähmon\0" "Pelzebub\0" "Olangaar\0" "Barrikadax\0" "Mauzinger\0" "Gorgasonn\0" "Lauchzelot\0"
"Pantifrost\0" "Oghnatoll\0" "Hokumil\0" "Pokusan\0" "Legios\0" "Britzigel\0" "Snomnom\0"
"Mottineva\0" "Humanolith\0" "Kubuin\0" "Servol\0" "Kupfanti\0" "Patinaraja\0" "Lectragon\0"
"Lecryodon\0" "Pescragon\0" "Pescryodon\0" "Grolldra\0" "Phandra\0" "Katapuldra\0" "Endynalos\0"
"Dakuma\0" "Wulaosu\0" "Polaross\0" "Phantoross\0" "Coronospa\0" "Damythir\0" "Axantor\0"
"Salmagnis\0" "Snieboss\0" "Myriador\0" "Cupidos\0" "Felori\0" "Feliospa\0" "Maskagato\0"
"Krokel\0" "Lokroko\0" "Skelokrok\0" "Kwaks\0" "Fuentente\0" "Bailonda\0" "Ferkuli\0" "Fragrunz\0"
"Tarundel\0" "Spinsidias\0" "Micrick\0" "Lextremo\0" "Pamo\0" "Pamamo\0" "Pamomamo\0" "Zwieps\0"
"Famieps\0" "Hefel\0" "Backel\0" "Olini\0" "Olivinio\0" "Olithena\0" "Krawalloro\0" "Geosali\0"
"Sedisal\0" "Saltigant\0" "Knarbon\0" "Crimanzo\0" "Azugladis\0" "Blipp\0" "Wampitz\0" "Voltrel\0"
"Voltrean\0" "Mobtiff\0" "Mastifioso\0" "Sproxi\0" "Affiti\0" "Weherba\0" "Horrerba\0" "Tentagra\0"
"Tenterra\0" "Klibbe\0" "Chilingel\0" "Halupenjo\0" "Relluk\0" "Skarabaks\0" "Flattutu\0"
"Psiopatra\0" "Forgita\0" "Tafforgita\0" "Granforgita\0" "Schligda\0" "Schligdri\0" "Adebom\0"
"Normifin\0" "Delfinator\0" "Knattox\0" "Knattatox\0" "Mopex\0" "Schlurm\0" "Lumispross\0"
"Lumiflora\0" "Gruff\0" "Friedwuff\0" "Flaminkno\0" "Flaniwal\0" "Kolowal\0" "Agiluza\0"
"Heerashai\0" "Nigiragi\0" "Epitaff\0" "Suelord\0" "Dummimisel\0" "Gladimperio\0" "Riesenzahn\0"
"Brüllschweif\0" "Wutpilz\0" "Flatterhaar\0" "Kriechflügel\0" "Sandfell\0" "Eisenrad\0"
"Eisenbündel\0" "Eisenhand\0" "Eisenhals\0" "Eisenfalter\0" "Eisendorn\0" "Frospino\0"
"Cryospino\0" "Espinodon\0" "Gierspenst\0" "Monetigo\0" "Chongjian\0" "Baojian\0" "Dinglu\0"
"Yuyu\0" "Donnersichel\0" "Eisenkrieger\0" "Windewoge\0" "Eisenblatt\0" "Sirapfel\0" "Mortcha\0"
"Fatalitcha\0" "Boninu\0" "Benesaru\0" "Beatori\0" "Briduradon\0" "Hydrapfel\0" "Keilflamme\0"
"Furienblitz\0" "Eisenfels\0" "Eisenhaupt\0" "Infamomo\0" "Farfetch’d\0" "Flabebe\0" "Colmilargo\0"
"Colagrito\0" "Furioseta\0" "Melenaleteo\0" "Reptalada\0" "Pelarena\0" "Ferrodada\0" "Ferrosaco\0"
"Ferropalmas\0" "Ferrocuello\0" "Ferropolilla\0" "Ferropúas\0" "Bramaluna\0" "Ferropaladín\0"
"Ondulagua\0" "Ferroverdor\0" "Flamariete\0" "Electrofuria\0" "Ferromole\0" "Ferrotesta\0"
"Bulbizarre\0" "Herbizarre\0" "Florizarre\0" "Salamèche\0" "Reptincel\0" "Dracaufeu\0" "Carapuce\0"
"Carabaffe\0" "Tortank\0" "Chenipan\0" "Chrysacier\0" "Papilusion\0" "Aspicot\0" "Coconfort\0"
"Dardargnan\0" "Roucool\0" "Roucoups\0" "Roucarnage\0" "Rattatac\0" "Piafabec\0" "Rapasdepic\0"
"Abo\0" "Sabelette\0" "Sablaireau\0" "Mélofée\0" "Mélodelfe\0" "Goupix\0" "Feunard\0" "Rondoudou\0"
"Grodoudou\0" "Nosferapti\0" "Nosferalto\0" "Mystherbe\0" "Ortide\0" "Rafflesia\0" "Mimitoss\0"
"Aéromite\0" "Taupiqueur\0" "Triopikeur\0" "Miaouss\0" "Psykokwak\0" "Akwakwak\0" "Férosinge\0"
"Colossinge\0" "Caninos\0" "Arcanin\0" "Ptitard\0" "Têtarte\0" "Tartard\0" "Machoc\0" "Machopeur\0"
"Mackogneur\0" "Chétiflor\0" "Boustiflor\0" "Empiflor\0" "Racaillou\0" "Gravalanch\0" "Grolem\0"
"Galopa\0" "Ramoloss\0" "Flagadoss\0" "Magnéti\0" "Magnéton\0" "Canarticho\0" "Otaria\0"
"Lamantine\0" "Tadmorv\0" "Grotadmorv\0" "Kokiyas\0" "Crustabri\0" "Fantominus\0" "Spectrum\0"
"Ectoplasma\0" "Soporifik\0" "Hypnomade\0" "Krabboss\0" "Voltorbe\0" "Électrode\0" "Nœunœuf\0"
"Noadkoko\0" "Osselait\0" "Ossatueur\0" "Tygnon\0" "Excelangue\0" "Smogo\0" "Smogogo\0"
"Rhinocorne\0" "Rhinoféros\0" "Leveinard\0" "Saquedeneu\0" "Kangourex\0" "Hypotrempe\0"
"Hypocéan\0" "Poissirène\0" "Poissoroy\0" "Stari\0" "Staross\0" "M. Mime\0" "Insécateur\0"
"Lippoutou\0" "Élektek\0" "Scarabrute\0" "Magicarpe\0" "Léviator\0" "Lokhlass\0" "Métamorph\0"
"Évoli\0" "Aquali\0" "Voltali\0" "Pyroli\0" "Amonita\0" "Amonistar\0" "Ptéra\0" "Ronflex\0"
"Artikodin\0" "Électhor\0" "Sulfura\0" "Minidraco\0" "Draco\0" "Dracolosse\0" "Germignon\0"
"Macronium\0" "Méganium\0" "Héricendre\0" "Feurisson\0" "Kaiminus\0" "Crocrodil\0" "Aligatueur\0"
"Fouinette\0" "Fouinar\0" "Noarfang\0" "Coxy\0" "Coxyclaque\0" "Mimigal\0" "Migalos\0"
"Nostenfer\0" "Loupio\0" "Mélo\0" "Toudoudou\0" "Wattouat\0" "Lainergie\0" "Pharamp\0" "Joliflor\0"
"Simularbre\0" "Tarpaud\0" "Granivol\0" "Floravol\0" "Cotovol\0" "Capumain\0" "Tournegrin\0"
"Héliatronc\0" "Axoloto\0" "Maraiste\0" "Mentali\0" "Noctali\0" "Cornèbre\0" "Roigada\0"
"Feuforêve\0" "Zarbi\0" "Qulbutoké\0" "Pomdepic\0" "Foretress\0" "Insolourdo\0" "Scorplane\0"
"Cizayox\0" "Caratroc\0" "Scarhino\0" "Farfuret\0" "Limagma\0" "Volcaropod\0" "Marcacrin\0"
"Cochignon\0" "Corayon\0" "Rémoraid\0" "Cadoizo\0" "Démanta\0" "Airmure\0" "Malosse\0"
"Démolosse\0" "Hyporoi\0" "Cerfrousse\0" "Queulorior\0" "Debugant\0" "Lippouti\0" "Élekid\0"
"Écrémeuh\0" "Leuphorie\0" "Embrylex\0" "Ymphect\0" "Tyranocif\0" "Arcko\0" "Massko\0" "Jungko\0"
"Poussifeu\0" "Galifeu\0" "Braségali\0" "Gobou\0" "Flobio\0" "Laggron\0" "Medhyèna\0" "Grahyèna\0"
"Zigzaton\0" "Linéon\0" "Chenipotte\0" "Armulys\0" "Charmillon\0" "Blindalys\0" "Papinox\0"
"Nénupiot\0" "Grainipiot\0" "Pifeuil\0" "Tengalice\0" "Nirondelle\0" "Hélédelle\0" "Goélise\0"
"Bekipan\0" "Tarsal\0" "Arakdo\0" "Maskadra\0" "Balignon\0" "Chapignon\0" "Parecool\0"
"Monaflèmit\0" "Ningale\0" "Munja\0" "Chuchmur\0" "Ramboum\0" "Brouhabam\0" "Tarinor\0" "Ténéfix\0"
"Mysdibule\0" "Galekid\0" "Galegon\0" "Galeking\0" "Méditikka\0" "Charmina\0" "Dynavolt\0"
"Élecsprint\0" "Posipi\0" "Négapi\0" "Muciole\0" "Lumivole\0" "Rosélia\0" "Gloupti\0" "Avaltout\0"
"Chamallot\0" "Camérupt\0" "Chartor\0" "Groret\0" "Kraknoix\0" "Vibraninf\0" "Libégon\0" "Tylton\0"
"Mangriff\0" "Séviper\0" "Séléroc\0" "Solaroc\0" "Barloche\0" "Barbicha\0" "Écrapince\0"
"Colhomard\0" "Balbuto\0" "Kaorine\0" "Lilia\0" "Vacilys\0" "Barpau\0" "Milobellus\0" "Morphéo\0"
"Polichombr\0" "Branette\0" "Skelénox\0" "Téraclope\0" "Éoko\0" "Okéoké\0" "Stalgamin\0"
"Oniglali\0" "Obalie\0" "Phogleur\0" "Kaimorse\0" "Coquiperl\0" "Serpang\0" "Rosabyss\0"
"Lovdisc\0" "Draby\0" "Drackhaus\0" "Drattak\0" "Terhal\0" "Métang\0" "Métalosse\0" "Tortipouss\0"
"Boskara\0" "Ouisticram\0" "Chimpenfeu\0" "Simiabraz\0" "Tiplouf\0" "Prinplouf\0" "Pingoléon\0"
"Étourmi\0" "Étourvol\0" "Étouraptor\0" "Keunotor\0" "Castorno\0" "Crikzik\0" "Mélokrik\0" "Lixy\0"
"Rozbouton\0" "Kranidos\0" "Charkos\0" "Dinoclier\0" "Cheniti\0" "Cheniselle\0" "Papilord\0"
"Apitrini\0" "Apireine\0" "Mustébouée\0" "Mustéflott\0" "Ceribou\0" "Ceriflor\0" "Sancoki\0"
"Tritosor\0" "Capidextre\0" "Baudrive\0" "Grodrive\0" "Laporeille\0" "Lockpin\0" "Magirêve\0"
"Corboss\0" "Chaglam\0" "Chaffreux\0" "Korillon\0" "Moufouette\0" "Moufflair\0" "Archéomire\0"
"Archéodong\0" "Manzaï\0" "Ptiravi\0" "Pijako\0" "Griknot\0" "Carmache\0" "Carchacrok\0"
"Goinfrex\0" "Hippodocus\0" "Rapion\0" "Drascore\0" "Cradopaud\0" "Coatox\0" "Vortente\0"
"Écayon\0" "Luminéon\0" "Babimanta\0" "Blizzi\0" "Blizzaroi\0" "Dimoret\0" "Magnézone\0"
"Coudlangue\0" "Rhinastoc\0" "Bouldeneu\0" "Élekable\0" "Maganon\0" "Yanméga\0" "Phyllali\0"
"Givrali\0" "Scorvol\0" "Mammochon\0" "Gallame\0" "Tarinorme\0" "Noctunoir\0" "Momartik\0"
"Motisma\0" "Créhelf\0" "Créfollet\0" "Créfadet\0" "Vipélierre\0" "Lianaja\0" "Majaspic\0"
"Gruikui\0" "Grotichon\0" "Roitiflam\0" "Moustillon\0" "Mateloutre\0" "Clamiral\0" "Ratentif\0"
"Miradar\0" "Ponchiot\0" "Ponchien\0" "Mastouffe\0" "Chacripan\0" "Léopardus\0" "Feuillajou\0"
"Feuiloutan\0" "Flamajou\0" "Flamoutan\0" "Flotajou\0" "Flotoutan\0" "Mushana\0" "Poichigeon\0"
"Colombeau\0" "Déflaisan\0" "Zébibron\0" "Zéblitz\0" "Nodulithe\0" "Géolithe\0" "Gigalithe\0"
"Chovsourir\0" "Rhinolove\0" "Rototaupe\0" "Minotaupe\0" "Nanméouïe\0" "Charpenti\0" "Ouvrifier\0"
"Bétochef\0" "Tritonde\0" "Batracné\0" "Crapustule\0" "Judokrak\0" "Karaclée\0" "Larveyette\0"
"Couverdure\0" "Manternel\0" "Venipatte\0" "Scobolide\0" "Brutapode\0" "Doudouvet\0" "Farfaduvet\0"
"Chlorobule\0" "Fragilady\0" "Bargantua\0" "Mascaïman\0" "Escroco\0" "Crocorible\0" "Darumarond\0"
"Darumacho\0" "Maracachi\0" "Crabicoque\0" "Crabaraque\0" "Baggiguane\0" "Baggaïd\0" "Cryptéro\0"
"Tutafeh\0" "Tutankafer\0" "Carapagos\0" "Mégapagos\0" "Arkéapti\0" "Aéroptéryx\0" "Miamiasme\0"
"Miasmax\0" "Chinchidou\0" "Pashmilla\0" "Scrutella\0" "Mesmérella\0" "Sidérella\0" "Nucléos\0"
"Méios\0" "Symbios\0" "Couaneton\0" "Lakmécygne\0" "Sorbébé\0" "Sorboul\0" "Sorbouboul\0"
"Vivaldaim\0" "Haydaim\0" "Carabing\0" "Lançargot\0" "Trompignon\0" "Gaulet\0" "Viskuse\0"
"Moyade\0" "Mamanbo\0" "Statitik\0" "Mygavolt\0" "Grindur\0" "Noacier\0" "Tic\0" "Clic\0"
"Cliticlic\0" "Anchwatt\0" "Lampéroie\0" "Ohmassacre\0" "Lewsor\0" "Neitram\0" "Funécire\0"
"Mélancolux\0" "Lugulabre\0" "Coupenotte\0" "Incisache\0" "Tranchodon\0" "Polarhume\0"
"Polagriffe\0" "Hexagel\0" "Escargaume\0" "Limaspeed\0" "Limonde\0" "Kungfouine\0" "Shaofouine\0"
"Drakkarmin\0" "Gringolem\0" "Golemastoc\0" "Scalpion\0" "Scalproie\0" "Frison\0" "Furaiglon\0"
"Gueriaigle\0" "Vostourno\0" "Vaututrice\0" "Aflamanoir\0" "Fermite\0" "Solochi\0" "Diamat\0"
"Trioxhydre\0" "Pyronille\0" "Pyrax\0" "Cobaltium\0" "Boréas\0" "Fulguris\0" "Démétéros\0"
"Marisson\0" "Boguérisse\0" "Blindépique\0" "Feunnec\0" "Roussil\0" "Goupelin\0" "Grenousse\0"
"Croâporal\0" "Amphinobi\0" "Sapereau\0" "Excavarenne\0" "Passerouge\0" "Braisillon\0"
"Flambusard\0" "Lépidonille\0" "Pérégrain\0" "Prismillon\0" "Hélionceau\0" "Némélios\0"
"Cabriolaine\0" "Chevroum\0" "Pandespiègle\0" "Pandarbare\0" "Couafarel\0" "Psystigri\0"
"Mistigrix\0" "Monorpale\0" "Dimoclès\0" "Exagide\0" "Fluvetin\0" "Cocotine\0" "Sucroquin\0"
"Cupcanaille\0" "Sepiatop\0" "Sepiatroce\0" "Opermine\0" "Golgopathe\0" "Venalgue\0" "Kravarech\0"
"Flingouste\0" "Gamblast\0" "Galvaran\0" "Iguolta\0" "Ptyranidur\0" "Rexillius\0" "Amagara\0"
"Dragmara\0" "Nymphali\0" "Brutalibré\0" "Strassie\0" "Mucuscule\0" "Colimucus\0" "Muplodocus\0"
"Trousselin\0" "Brocélôme\0" "Desséliande\0" "Pitrouille\0" "Banshitrouye\0" "Grelaçon\0"
"Séracrawl\0" "Sonistrelle\0" "Bruyverne\0" "Brindibou\0" "Efflèche\0" "Archéduc\0" "Flamiaou\0"
"Matoufeu\0" "Félinferno\0" "Otaquin\0" "Otarlette\0" "Oratoria\0" "Picassaut\0" "Piclairon\0"
"Bazoucan\0" "Manglouton\0" "Argouste\0" "Larvibule\0" "Chrysapile\0" "Lucanon\0" "Crabagarre\0"
"Plumeline\0" "Bombydou\0" "Rubombelle\0" "Rocabot\0" "Lougaroc\0" "Froussardine\0" "Vorastérie\0"
"Prédastérie\0" "Tiboudet\0" "Bourrinos\0" "Tarenbulle\0" "Mimantis\0" "Floramantis\0" "Spododo\0"
"Lampignon\0" "Tritox\0" "Malamandre\0" "Nounourson\0" "Chelours\0" "Croquine\0" "Candine\0"
"Sucreine\0" "Guérilande\0" "Gouroutan\0" "Quartermac\0" "Sovkipou\0" "Sarmuraï\0" "Bacabouh\0"
"Trépassable\0" "Concombaffe\0" "Type:0\0" "Silvallié\0" "Météno\0" "Dodoala\0" "Boumata\0"
"Mimiqui\0" "Denticrisse\0" "Draïeul\0" "Sinistrail\0" "Bébécaille\0" "Écaïd\0" "Ékaïser\0"
"Tokorico\0" "Tokopiyon\0" "Tokotoro\0" "Tokopisco\0" "Zéroïd\0" "Mouscoto\0" "Cancrelove\0"
"Câblifère\0" "Bamboiselle\0" "Engloutyran\0" "Vémini\0" "Mandrillon\0" "Ama-Ama\0"
"Pierroteknik\0" "Ouistempo\0" "Badabouin\0" "Gorythmic\0" "Flambino\0" "Lapyro\0" "Pyrobut\0"
"Larméléon\0" "Arrozard\0" "Lézargus\0" "Rongourmand\0" "Rongrigou\0" "Minisange\0" "Bleuseille\0"
"Corvaillus\0" "Larvadar\0" "Coléodôme\0" "Astronelle\0" "Goupilou\0" "Roublenard\0"
"Tournicoton\0" "Blancoton\0" "Moumouton\0" "Moumouflon\0" "Khélocrok\0" "Torgamord\0"
"Voltoutou\0" "Fulgudog\0" "Charbi\0" "Wagomine\0" "Monthracite\0" "Verpom\0" "Pomdrapi\0"
"Dratatin\0" "Dunaja\0" "Dunaconda\0" "Nigosier\0" "Embrochet\0" "Hastacuda\0" "Toxizap\0"
"Salarsen\0" "Grillepattes\0" "Scolocendre\0" "Poulpaf\0" "Krakos\0" "Théffroi\0" "Polthégeist\0"
"Bibichut\0" "Chapotus\0" "Sorcilence\0" "Grimalin\0" "Fourbelin\0" "Angoliath\0" "Ixon\0"
"Berserkatt\0" "Corayôme\0" "Palarticho\0" "M. Glaquette\0" "Tutétékri\0" "Crèmy\0" "Charmilly\0"
"Hexadron\0" "Wattapik\0" "Frissonille\0" "Beldeneige\0" "Dolman\0" "Bekaglaçon\0" "Wimessir\0"
"Charibari\0" "Pachyradjah\0" "Galvagon\0" "Galvagla\0" "Hydragon\0" "Hydragla\0" "Duralugon\0"
"Fantyrm\0" "Dispareptil\0" "Lanssorien\0" "Éthernatos\0" "Wushours\0" "Shifours\0" "Blizzeval\0"
"Spectreval\0" "Sylveroy\0" "Cerbyllin\0" "Hachécateur\0" "Ursaking\0" "Paragruel\0" "Farfurex\0"
"Qwilpik\0" "Amovénus\0" "Poussacha\0" "Matourgeon\0" "Miascarade\0" "Chochodile\0" "Crocogril\0"
"Flâmigator\0" "Coiffeton\0" "Canarbello\0" "Palmaval\0" "Gourmelet\0" "Fragroin\0" "Tissenboule\0"
"Filentrappe\0" "Lilliterelle\0" "Gambex\0" "Pohm\0" "Pohmotte\0" "Pohmarmotte\0" "Compagnol\0"
"Famignol\0" "Pâtachiot\0" "Briochien\0" "Olivini\0" "Olivado\0" "Tapatoès\0" "Selutin\0"
"Amassel\0" "Gigansel\0" "Charbambin\0" "Carmadura\0" "Malvalame\0" "Têtampoule\0" "Ampibidou\0"
"Zapétrel\0" "Fulgulairo\0" "Grondogue\0" "Dogrino\0" "Gribouraigne\0" "Tag-Tag\0" "Virovent\0"
"Virevorreur\0" "Terracool\0" "Terracruel\0" "Craparoi\0" "Pimito\0" "Scovilain\0" "Léboulérou\0"
"Bérasca\0" "Flotillon\0" "Cléopsytra\0" "Forgerette\0" "Forgella\0" "Forgelina\0" "Taupikeau\0"
"Triopikeau\0" "Lestombaile\0" "Dofin\0" "Superdofin\0" "Vrombi\0" "Vrombotor\0" "Motorizard\0"
"Ferdeter\0" "Germéclat\0" "Floréclat\0" "Toutombe\0" "Tomberro\0" "Flamenroule\0" "Piétacé\0"
"Balbalèze\0" "Délestin\0" "Oyacata\0" "Nigirigon\0" "Courrousinge\0" "Terraiste\0" "Deusolourdo\0"
"Scalpereur\0" "Fort-Ivoire\0" "Hurle-Queue\0" "Fongus-Furie\0" "Flotte-Mèche\0" "Rampe-Ailes\0"
"Pelage-Sablé\0" "Roue-de-Fer\0" "Hotte-de-Fer\0" "Paume-de-Fer\0" "Têtes-de-Fer\0" "Mite-de-Fer\0"
"Épine-de-Fer\0" "Frigodo\0" "Cryodo\0" "Glaivodo\0" "Mordudor\0" "Gromago\0" "Rugit-Lune\0"
"Garde-de-Fer\0" "Serpente-Eau\0" "Vert-de-Fer\0" "Pomdramour\0" "Théffroyable\0" "Félicanis\0"
"Fortusimia\0" "Favianos\0" "Pondralugon\0" "Pomdorochi\0" "Feu-Perçant\0" "Ire-Foudre\0"
"Roc-de-Fer\0" "Chef-de-Fer\0" "Pêchaminus\0" "フシギダネ\0" "フシギソウ\0" "フシギバナ\0" "ヒトカゲ\0" "リザード\0"
"リザードン\0" "ゼニガメ\0" "カメール\0" "カメックス\0" "キャタピー\0" "トランセル\0" "バタフリー\0" "ビードル\0" "コクーン\0" "スピアー\0"
"ポッポ\0" "ピジョン\0" "ピジョット\0" "コラッタ\0" "ラッタ\0" "オニスズメ\0" "オニドリル\0" "アーボ\0" "アーボック\0" "ピカチュウ\0"
"ライチュウ\0" "サンド\0" "サンドパン\0" "ニドラン♀\0" "ニドリーナ\0" "ニドクイン\0" "ニドラン♂\0" "ニドリーノ\0" "ニドキング\0" "ピッピ\0"
"ピクシー\0" "ロコン\0" "キュウコン\0" "プリン\0" "プクリン\0" "ズバット\0" "ゴルバット\0" "ナゾノクサ\0" "クサイハナ\0" "ラフレシア\0"
"パラス\0" "パラセクト\0" "コンパン\0" "モルフォン\0" "ディグダ\0" "ダグトリオ\0" "ニャース\0" "ペルシアン\0" "コダック\0" "ゴルダック\0"
"マンキー\0" "オコリザル\0" "ガーディ\0" "ウインディ\0" "ニョロモ\0" "ニョロゾ\0" "ニョロボン\0" "ケーシィ\0" "ユンゲラー\0" "フーディン\0"
"ワンリキー\0" "ゴーリキー\0" "カイリキー\0" "マダツボミ\0" "ウツドン\0" "ウツボット\0" "メノクラゲ\0" "ドククラゲ\0" "イシツブテ\0" "ゴローン\0"
"ゴローニャ\0" "ポニータ\0" "ギャロップ\0" "ヤドン\0" "ヤドラン\0" "コイル\0" "レアコイル\0" "カモネギ\0" "ドードー\0" "ドードリオ\0"
"パウワウ\0" "ジュゴン\0" "ベトベター\0" "ベトベトン\0" "シェルダー\0" "パルシェン\0" "ゴース\0" "ゴースト\0" "ゲンガー\0" "イワーク\0"
"スリープ\0" "スリーパー\0" "クラブ\0" "キングラー\0" "ビリリダマ\0" "マルマイン\0" "タマタマ\0" "ナッシー\0" "カラカラ\0" "ガラガラ\0"
"サワムラー\0" "エビワラー\0" "ベロリンガ\0" "ドガース\0" "マタドガス\0" "サイホーン\0" "サイドン\0" "ラッキー\0" "モンジャラ\0" "ガルーラ\0"
"タッツー\0" "シードラ\0" "トサキント\0" "アズマオウ\0" "ヒトデマン\0" "スターミー\0" "バリヤード\0" "ストライク\0" "ルージュラ\0" "エレブー\0"
"ブーバー\0" "カイロス\0" "ケンタロス\0" "コイキング\0" "ギャラドス\0" "ラプラス\0" "メタモン\0" "イーブイ\0" "シャワーズ\0" "サンダース\0"
"ブースター\0" "ポリゴン\0" "オムナイト\0" "オムスター\0" "カブト\0" "カブトプス\0" "プテラ\0" "カビゴン\0" "フリーザー\0" "サンダー\0"
"ファイヤー\0" "ミニリュウ\0" "ハクリュー\0" "カイリュー\0" "ミュウツー\0" "ミュウ\0" "チコリータ\0" "ベイリーフ\0" "メガニウム\0" "ヒノアラシ\0"
"マグマラシ\0" "バクフーン\0" "ワニノコ\0" "アリゲイツ\0" "オーダイル\0" "オタチ\0" "オオタチ\0" "ホーホー\0" "ヨルノズク\0" "レディバ\0"
"レディアン\0" "イトマル\0" "アリアドス\0" "クロバット\0" "チョンチー\0" "ランターン\0" "ピチュー\0" "ピィ\0" "ププリン\0" "トゲピー\0"
"トゲチック\0" "ネイティ\0" "ネイティオ\0" "メリープ\0" "モココ\0" "デンリュウ\0" "キレイハナ\0" "マリル\0" "マリルリ\0" "ウソッキー\0"
"ニョロトノ\0" "ハネッコ\0" "ポポッコ\0" "ワタッコ\0" "エイパム\0" "ヒマナッツ\0" "キマワリ\0" "ヤンヤンマ\0" "ウパー\0" "ヌオー\0" "エーフィ\0"
"ブラッキー\0" "ヤミカラス\0" "ヤドキング\0" "ムウマ\0" "アンノーン\0" "ソーナンス\0" "キリンリキ\0" "クヌギダマ\0" "フォレトス\0" "ノコッチ\0"
"グライガー\0" "ハガネール\0" "ブルー\0" "グランブル\0" "ハリーセン\0" "ハッサム\0" "ツボツボ\0" "ヘラクロス\0" "ニューラ\0" "ヒメグマ\0"
"リングマ\0" "マグマッグ\0" "マグカルゴ\0" "ウリムー\0" "イノムー\0" "サニーゴ\0" "テッポウオ\0" "オクタン\0" "デリバード\0" "マンタイン\0"
"エアームド\0" "デルビル\0" "ヘルガー\0" "キングドラ\0" "ゴマゾウ\0" "ドンファン\0" "ポリゴン２\0" "オドシシ\0" "ドーブル\0" "バルキー\0"
"カポエラー\0" "ムチュール\0" "エレキッド\0" "ブビィ\0" "ミルタンク\0" "ハピナス\0" "ライコウ\0" "エンテイ\0" "スイクン\0" "ヨーギラス\0"
"サナギラス\0" "バンギラス\0" "ルギア\0" "ホウオウ\0" "セレビィ\0" "キモリ\0" "ジュプトル\0" "ジュカイン\0" "アチャモ\0" "ワカシャモ\0"
"バシャーモ\0" "ミズゴロウ\0" "ヌマクロー\0" "ラグラージ\0" "ポチエナ\0" "グラエナ\0" "ジグザグマ\0" "マッスグマ\0" "ケムッソ\0" "カラサリス\0"
"アゲハント\0" "マユルド\0" "ドクケイル\0" "ハスボー\0" "ハスブレロ\0" "ルンパッパ\0" "タネボー\0" "コノハナ\0" "ダーテング\0" "スバメ\0"
"オオスバメ\0" "キャモメ\0" "ペリッパー\0" "ラルトス\0" "キルリア\0" "サーナイト\0" "アメタマ\0" "アメモース\0" "キノココ\0" "キノガッサ\0"
"ナマケロ\0" "ヤルキモノ\0" "ケッキング\0" "ツチニン\0" "テッカニン\0" "ヌケニン\0" "ゴニョニョ\0" "ドゴーム\0" "バクオング\0" "マクノシタ\0"
"ハリテヤマ\0" "ルリリ\0" "ノズパス\0" "エネコ\0" "エネコロロ\0" "ヤミラミ\0" "クチート\0" "ココドラ\0" "コドラ\0" "ボスゴドラ\0" "アサナン\0"
"チャーレム\0" "ラクライ\0" "ライボルト\0" "プラスル\0" "マイナン\0" "バルビート\0" "イルミーゼ\0" "ロゼリア\0" "ゴクリン\0" "マルノーム\0"
"キバニア\0" "サメハダー\0" "ホエルコ\0" "ホエルオー\0" "ドンメル\0" "バクーダ\0" "コータス\0" "バネブー\0" "ブーピッグ\0" "パッチール\0"
"ナックラー\0" "ビブラーバ\0" "フライゴン\0" "サボネア\0" "ノクタス\0" "チルット\0" "チルタリス\0" "ザングース\0" "ハブネーク\0" "ルナトーン\0"
"ソルロック\0" "ドジョッチ\0" "ナマズン\0" "ヘイガニ\0" "シザリガー\0" "ヤジロン\0" "ネンドール\0" "リリーラ\0" "ユレイドル\0" "アノプス\0"
"アーマルド\0" "ヒンバス\0" "ミロカロス\0" "ポワルン\0" "カクレオン\0" "カゲボウズ\0" "ジュペッタ\0" "ヨマワル\0" "サマヨール\0" "トロピウス\0"
"チリーン\0" "アブソル\0" "ソーナノ\0" "ユキワラシ\0" "オニゴーリ\0" "タマザラシ\0" "トドグラー\0" "トドゼルガ\0" "パールル\0" "ハンテール\0"
"サクラビス\0" "ジーランス\0" "ラブカス\0" "タツベイ\0" "コモルー\0" "ボーマンダ\0" "ダンバル\0" "メタング\0" "メタグロス\0" "レジロック\0"
"レジアイス\0" "レジスチル\0" "ラティアス\0" "ラティオス\0" "カイオーガ\0" "グラードン\0" "レックウザ\0" "ジラーチ\0" "デオキシス\0" "ナエトル\0"
"ハヤシガメ\0" "ドダイトス\0" "ヒコザル\0" "モウカザル\0" "ゴウカザル\0" "ポッチャマ\0" "ポッタイシ\0" "エンペルト\0" "ムックル\0" "ムクバード\0"
"ムクホーク\0" "ビッパ\0" "ビーダル\0" "コロボーシ\0" "コロトック\0" "コリンク\0" "ルクシオ\0" "レントラー\0" "スボミー\0" "ロズレイド\0"
"ズガイドス\0" "ラムパルド\0" "タテトプス\0" "トリデプス\0" "ミノムッチ\0" "ミノマダム\0" "ガーメイル\0" "ミツハニー\0" "ビークイン\0" "パチリス\0"
"ブイゼル\0" "フローゼル\0" "チェリンボ\0" "チェリム\0" "カラナクシ\0" "トリトドン\0" "エテボース\0" "フワンテ\0" "フワライド\0" "ミミロル\0"
"ミミロップ\0" "ムウマージ\0" "ドンカラス\0" "ニャルマー\0" "ブニャット\0" "リーシャン\0" "スカンプー\0" "スカタンク\0" "ドーミラー\0" "ドータクン\0"
"ウソハチ\0" "マネネ\0" "ピンプク\0" "ペラップ\0" "ミカルゲ\0" "フカマル\0" "ガバイト\0" "ガブリアス\0" "ゴンベ\0" "リオル\0" "ルカリオ\0"
"ヒポポタス\0" "カバルドン\0" "スコルピ\0" "ドラピオン\0" "グレッグル\0" "ドクロッグ\0" "マスキッパ\0" "ケイコウオ\0" "ネオラント\0" "タマンタ\0"
"ユキカブリ\0" "ユキノオー\0" "マニューラ\0" "ジバコイル\0" "ベロベルト\0" "ドサイドン\0" "モジャンボ\0" "エレキブル\0" "ブーバーン\0" "トゲキッス\0"
"メガヤンマ\0" "リーフィア\0" "グレイシア\0" "グライオン\0" "マンムー\0" "ポリゴンＺ\0" "エルレイド\0" "ダイノーズ\0" "ヨノワール\0" "ユキメノコ\0"
"ロトム\0" "ユクシー\0" "エムリット\0" "アグノム\0" "ディアルガ\0" "パルキア\0" "ヒードラン\0" "レジギガス\0" "ギラティナ\0" "クレセリア\0"
"フィオネ\0" "マナフィ\0" "ダークライ\0" "シェイミ\0" "アルセウス\0" "ビクティニ\0" "ツタージャ\0" "ジャノビー\0" "ジャローダ\0" "ポカブ\0"
"チャオブー\0" "エンブオー\0" "ミジュマル\0" "フタチマル\0" "ダイケンキ\0" "ミネズミ\0" "ミルホッグ\0" "ヨーテリー\0" "ハーデリア\0" "ムーランド\0"
"チョロネコ\0" "レパルダス\0" "ヤナップ\0" "ヤナッキー\0" "バオップ\0" "バオッキー\0" "ヒヤップ\0" "ヒヤッキー\0" "ムンナ\0" "ムシャーナ\0"
"マメパト\0" "ハトーボー\0" "ケンホロウ\0" "シママ\0" "ゼブライカ\0" "ダンゴロ\0" "ガントル\0" "ギガイアス\0" "コロモリ\0" "ココロモリ\0"
"モグリュー\0" "ドリュウズ\0" "タブンネ\0" "ドッコラー\0" "ドテッコツ\0" "ローブシン\0" "オタマロ\0" "ガマガル\0" "ガマゲロゲ\0" "ナゲキ\0"
"ダゲキ\0" "クルミル\0" "クルマユ\0" "ハハコモリ\0" "フシデ\0" "ホイーガ\0" "ペンドラー\0" "モンメン\0" "エルフーン\0" "チュリネ\0"
"ドレディア\0" "バスラオ\0" "メグロコ\0" "ワルビル\0" "ワルビアル\0" "ダルマッカ\0" "ヒヒダルマ\0" "マラカッチ\0" "イシズマイ\0" "イワパレス\0"
"ズルッグ\0" "ズルズキン\0" "シンボラー\0" "デスマス\0" "デスカーン\0" "プロトーガ\0" "アバゴーラ\0" "アーケン\0" "アーケオス\0" "ヤブクロン\0"
"ダストダス\0" "ゾロア\0" "ゾロアーク\0" "チラーミィ\0" "チラチーノ\0" "ゴチム\0" "ゴチミル\0" "ゴチルゼル\0" "ユニラン\0" "ダブラン\0"
"ランクルス\0" "コアルヒー\0" "スワンナ\0" "バニプッチ\0" "バニリッチ\0" "バイバニラ\0" "シキジカ\0" "メブキジカ\0" "エモンガ\0" "カブルモ\0"
"シュバルゴ\0" "タマゲタケ\0" "モロバレル\0" "プルリル\0" "ブルンゲル\0" "ママンボウ\0" "バチュル\0" "デンチュラ\0" "テッシード\0" "ナットレイ\0"
"ギアル\0" "ギギアル\0" "ギギギアル\0" "シビシラス\0" "シビビール\0" "シビルドン\0" "リグレー\0" "オーベム\0" "ヒトモシ\0" "ランプラー\0"
"シャンデラ\0" "キバゴ\0" "オノンド\0" "オノノクス\0" "クマシュン\0" "ツンベアー\0" "フリージオ\0" "チョボマキ\0" "アギルダー\0" "マッギョ\0"
"コジョフー\0" "コジョンド\0" "クリムガン\0" "ゴビット\0" "ゴルーグ\0" "コマタナ\0" "キリキザン\0" "バッフロン\0" "ワシボン\0" "ウォーグル\0"
"バルチャイ\0" "バルジーナ\0" "クイタラン\0" "アイアント\0" "モノズ\0" "ジヘッド\0" "サザンドラ\0" "メラルバ\0" "ウルガモス\0" "コバルオン\0"
"テラキオン\0" "ビリジオン\0" "トルネロス\0" "ボルトロス\0" "レシラム\0" "ゼクロム\0" "ランドロス\0" "キュレム\0" "ケルディオ\0" "メロエッタ\0"
"ゲノセクト\0" "ハリマロン\0" "ハリボーグ\0" "ブリガロン\0" "フォッコ\0" "テールナー\0" "マフォクシー\0" "ケロマツ\0" "ゲコガシラ\0" "ゲッコウガ\0"
"ホルビー\0" "ホルード\0" "ヤヤコマ\0" "ヒノヤコマ\0" "ファイアロー\0" "コフキムシ\0" "コフーライ\0" "ビビヨン\0" "シシコ\0" "カエンジシ\0"
"フラベベ\0" "フラエッテ\0" "フラージェス\0" "メェークル\0" "ゴーゴート\0" "ヤンチャム\0" "ゴロンダ\0" "トリミアン\0" "ニャスパー\0" "ニャオニクス\0"
"ヒトツキ\0" "ニダンギル\0" "ギルガルド\0" "シュシュプ\0" "フレフワン\0" "ペロッパフ\0" "ペロリーム\0" "マーイーカ\0" "カラマネロ\0" "カメテテ\0"
"ガメノデス\0" "クズモー\0" "ドラミドロ\0" "ウデッポウ\0" "ブロスター\0" "エリキテル\0" "エレザード\0" "チゴラス\0" "ガチゴラス\0" "アマルス\0"
"アマルルガ\0" "ニンフィア\0" "ルチャブル\0" "デデンネ\0" "メレシー\0" "ヌメラ\0" "ヌメイル\0" "ヌメルゴン\0" "クレッフィ\0" "ボクレー\0"
"オーロット\0" "バケッチャ\0" "パンプジン\0" "カチコール\0" "クレベース\0" "オンバット\0" "オンバーン\0" "ゼルネアス\0" "イベルタル\0" "ジガルデ\0"
"ディアンシー\0" "フーパ\0" "ボルケニオン\0" "モクロー\0" "フクスロー\0" "ジュナイパー\0" "ニャビー\0" "ニャヒート\0" "ガオガエン\0" "アシマリ\0"
"オシャマリ\0" "アシレーヌ\0" "ツツケラ\0" "ケララッパ\0" "ドデカバシ\0" "ヤングース\0" "デカグース\0" "アゴジムシ\0" "デンヂムシ\0" "クワガノン\0"
"マケンカニ\0" "ケケンカニ\0" "オドリドリ\0" "アブリー\0" "アブリボン\0" "イワンコ\0" "ルガルガン\0" "ヨワシ\0" "ヒドイデ\0" "ドヒドイデ\0"
"ドロバンコ\0" "バンバドロ\0" "シズクモ\0" "オニシズクモ\0" "カリキリ\0" "ラランテス\0" "ネマシュ\0" "マシェード\0" "ヤトウモリ\0" "エンニュート\0"
"ヌイコグマ\0" "キテルグマ\0" "アマカジ\0" "アママイコ\0" "アマージョ\0" "キュワワー\0" "ヤレユータン\0" "ナゲツケサル\0" "コソクムシ\0"
"グソクムシャ\0" "スナバァ\0" "シロデスナ\0" "ナマコブシ\0" "タイプ：ヌル\0" "シルヴァディ\0" "メテノ\0" "ネッコアラ\0" "バクガメス\0" "トゲデマル\0"
"ミミッキュ\0" "ハギギシリ\0" "ジジーロン\0" "ダダリン\0" "ジャラコ\0" "ジャランゴ\0" "ジャラランガ\0" "カプ・コケコ\0" "カプ・テテフ\0"
"カプ・ブルル\0" "カプ・レヒレ\0" "コスモッグ\0" "コスモウム\0" "ソルガレオ\0" "ルナアーラ\0" "ウツロイド\0" "マッシブーン\0" "フェローチェ\0"
"デンジュモク\0" "テッカグヤ\0" "カミツルギ\0" "アクジキング\0" "ネクロズマ\0" "マギアナ\0" "マーシャドー\0" "ベベノム\0" "アーゴヨン\0"
"ツンデツンデ\0" "ズガドーン\0" "ゼラオラ\0" "メルタン\0" "メルメタル\0" "サルノリ\0" "バチンキー\0" "ゴリランダー\0" "ヒバニー\0" "ラビフット\0"
"エースバーン\0" "メッソン\0" "ジメレオン\0" "インテレオン\0" "ホシガリス\0" "ヨクバリス\0" "ココガラ\0" "アオガラス\0" "アーマーガア\0"
"サッチムシ\0" "レドームシ\0" "イオルブ\0" "クスネ\0" "フォクスライ\0" "ヒメンカ\0" "ワタシラガ\0" "ウールー\0" "バイウールー\0" "カムカメ\0"
"カジリガメ\0" "ワンパチ\0" "パルスワン\0" "タンドン\0" "トロッゴン\0" "セキタンザン\0" "カジッチュ\0" "アップリュー\0" "タルップル\0" "スナヘビ\0"
"サダイジャ\0" "ウッウ\0" "サシカマス\0" "カマスジョー\0" "エレズン\0" "ストリンダー\0" "ヤクデ\0" "マルヤクデ\0" "タタッコ\0" "オトスパス\0"
"ヤバチャ\0" "ポットデス\0" "ミブリム\0" "テブリム\0" "ブリムオン\0" "ベロバー\0" "ギモー\0" "オーロンゲ\0" "タチフサグマ\0" "ニャイキング\0"
"サニゴーン\0" "ネギガナイト\0" "バリコオル\0" "デスバーン\0" "マホミル\0" "マホイップ\0" "タイレーツ\0" "バチンウニ\0" "ユキハミ\0" "モスノウ\0"
"イシヘンジン\0" "コオリッポ\0" "イエッサン\0" "モルペコ\0" "ゾウドウ\0" "ダイオウドウ\0" "パッチラゴン\0" "パッチルドン\0" "ウオノラゴン\0"
"ウオチルドン\0" "ジュラルドン\0" "ドラメシヤ\0" "ドロンチ\0" "ドラパルト\0" "ザシアン\0" "ザマゼンタ\0" "ムゲンダイナ\0" "ダクマ\0" "ウーラオス\0"
"ザルード\0" "レジエレキ\0" "レジドラゴ\0" "ブリザポス\0" "レイスポス\0" "バドレックス\0" "アヤシシ\0" "バサギリ\0" "ガチグマ\0" "イダイトウ\0"
"オオニューラ\0" "ハリーマン\0" "ラブトロス\0" "ニャオハ\0" "ニャローテ\0" "マスカーニャ\0" "ホゲータ\0" "アチゲータ\0" "ラウドボーン\0" "クワッス\0"
"ウェルカモ\0" "ウェーニバル\0" "グルトン\0" "パフュートン\0" "タマンチュラ\0" "ワナイダー\0" "マメバッタ\0" "エクスレッグ\0" "パモ\0" "パモット\0"
"パーモット\0" "ワッカネズミ\0" "イッカネズミ\0" "パピモッチ\0" "バウッツェル\0" "ミニーブ\0" "オリーニョ\0" "オリーヴァ\0" "イキリンコ\0" "コジオ\0"
"ジオヅム\0" "キョジオーン\0" "カルボウ\0" "グレンアルマ\0" "ソウブレイズ\0" "ズピカ\0" "ハラバリー\0" "カイデン\0" "タイカイデン\0" "オラチフ\0"
"マフィティフ\0" "シルシュルー\0" "タギングル\0" "アノクサ\0" "アノホラグサ\0" "ノノクラゲ\0" "リククラゲ\0" "ガケガニ\0" "カプサイジ\0"
"スコヴィラン\0" "シガロコ\0" "ベラカス\0" "ヒラヒナ\0" "クエスパトラ\0" "カヌチャン\0" "ナカヌチャン\0" "デカヌチャン\0" "ウミディグダ\0"
"ウミトリオ\0" "オトシドリ\0" "ナミイルカ\0" "イルカマン\0" "ブロロン\0" "ブロロローム\0" "モトトカゲ\0" "ミミズズ\0" "キラーメ\0" "キラフロル\0"
"ボチ\0" "ハカドッグ\0" "カラミンゴ\0" "アルクジラ\0" "ハルクジラ\0" "ミガルーサ\0" "ヘイラッシャ\0" "シャリタツ\0" "コノヨザル\0" "ドオー\0"
"リキキリン\0" "ノココッチ\0" "ドドゲザン\0" "イダイナキバ\0" "サケブシッポ\0" "アラブルタケ\0" "ハバタクカミ\0" "チヲハウハネ\0" "スナノケガワ\0"
"テツノワダチ\0" "テツノツツミ\0" "テツノカイナ\0" "テツノコウベ\0" "テツノドクガ\0" "テツノイバラ\0" "セビエ\0" "セゴール\0" "セグレイブ\0"
"コレクレー\0" "サーフゴー\0" "チオンジェン\0" "パオジアン\0" "ディンルー\0" "イーユイ\0" "トドロクツキ\0" "テツノブジン\0" "コライドン\0"
"ミライドン\0" "ウネルミナモ\0" "テツノイサハ\0" "カミッチュ\0" "チャデス\0" "ヤバソチャ\0" "イイネイヌ\0" "マシマシラ\0" "キチキギス\0"
"オーガポン\0" "ブリジュラス\0" "カミツオロチ\0" "ウガツホムラ\0" "タケルライコ\0" "テツノイワオ\0" "テツノカシラ\0" "テラパゴス\0" "モモワロウ\0"
"이상해씨\0" "이상해풀\0" "이상해꽃\0" "파이리\0" "리자드\0" "리자몽\0" "꼬부기\0" "어니부기\0" "거북왕\0" "캐터피\0" "단데기\0" "버터플\0"
"뿔충이\0" "딱충이\0" "독침붕\0" "구구\0" "피죤\0" "피죤투\0" "꼬렛\0" "레트라\0" "깨비참\0" "깨비드릴조\0" "아보\0" "아보크\0"
"피카츄\0" "라이츄\0" "모래두지\0" "고지\0" "니드런♀\0" "니드리나\0" "니드퀸\0" "니드런♂\0" "니드리노\0" "니드킹\0" "삐삐\0" "픽시\0"
"식스테일\0" "나인테일\0" "푸린\0" "푸크린\0" "주뱃\0" "골뱃\0" "뚜벅쵸\0" "냄새꼬\0" "라플레시아\0" "파라스\0" "파라섹트\0" "콘팡\0"
"도나리\0" "디그다\0" "닥트리오\0" "나옹\0" "페르시온\0" "고라파덕\0" "골덕\0" "망키\0" "성원숭\0" "가디\0" "윈디\0" "발챙이\0"
"슈륙챙이\0" "강챙이\0" "캐이시\0" "윤겔라\0" "후딘\0" "알통몬\0" "근육몬\0" "괴력몬\0" "모다피\0" "우츠동\0" "우츠보트\0" "왕눈해\0"
"독파리\0" "꼬마돌\0" "데구리\0" "딱구리\0" "포니타\0" "날쌩마\0" "야돈\0" "야도란\0" "코일\0" "레어코일\0" "파오리\0" "두두\0"
"두트리오\0" "쥬쥬\0" "쥬레곤\0" "질퍽이\0" "질뻐기\0" "셀러\0" "파르셀\0" "고오스\0" "고우스트\0" "팬텀\0" "롱스톤\0" "슬리프\0"
"슬리퍼\0" "크랩\0" "킹크랩\0" "찌리리공\0" "붐볼\0" "아라리\0" "나시\0" "탕구리\0" "텅구리\0" "시라소몬\0" "홍수몬\0" "내루미\0"
"또가스\0" "또도가스\0" "뿔카노\0" "코뿌리\0" "럭키\0" "덩쿠리\0" "캥카\0" "쏘드라\0" "시드라\0" "콘치\0" "왕콘치\0" "별가사리\0"
"아쿠스타\0" "마임맨\0" "스라크\0" "루주라\0" "에레브\0" "마그마\0" "쁘사이저\0" "켄타로스\0" "잉어킹\0" "갸라도스\0" "라프라스\0"
"메타몽\0" "이브이\0" "샤미드\0" "쥬피썬더\0" "부스터\0" "폴리곤\0" "암나이트\0" "암스타\0" "투구\0" "투구푸스\0" "프테라\0" "잠만보\0"
"프리져\0" "썬더\0" "파이어\0" "미뇽\0" "신뇽\0" "망나뇽\0" "뮤츠\0" "뮤\0" "치코리타\0" "베이리프\0" "메가니움\0" "브케인\0"
"마그케인\0" "블레이범\0" "리아코\0" "엘리게이\0" "장크로다일\0" "꼬리선\0" "다꼬리\0" "부우부\0" "야부엉\0" "레디바\0" "레디안\0"
"페이검\0" "아리아도스\0" "크로뱃\0" "초라기\0" "랜턴\0" "피츄\0" "삐\0" "푸푸린\0" "토게피\0" "토게틱\0" "네이티\0" "네이티오\0"
"메리프\0" "보송송\0" "전룡\0" "아르코\0" "마릴\0" "마릴리\0" "꼬지모\0" "왕구리\0" "통통코\0" "두코\0" "솜솜코\0" "에이팜\0"
"해너츠\0" "해루미\0" "왕자리\0" "우파\0" "누오\0" "에브이\0" "블래키\0" "니로우\0" "야도킹\0" "무우마\0" "안농\0" "마자용\0"
"키링키\0" "피콘\0" "쏘콘\0" "노고치\0" "글라이거\0" "강철톤\0" "블루\0" "그랑블루\0" "침바루\0" "핫삼\0" "단단지\0" "헤라크로스\0"
"포푸니\0" "깜지곰\0" "링곰\0" "마그마그\0" "마그카르고\0" "꾸꾸리\0" "메꾸리\0" "코산호\0" "총어\0" "대포무노\0" "딜리버드\0" "만타인\0"
"무장조\0" "델빌\0" "헬가\0" "킹드라\0" "코코리\0" "코리갑\0" "폴리곤2\0" "노라키\0" "루브도\0" "배루키\0" "카포에라\0" "뽀뽀라\0"
"에레키드\0" "마그비\0" "밀탱크\0" "해피너스\0" "라이코\0" "앤테이\0" "스이쿤\0" "애버라스\0" "데기라스\0" "마기라스\0" "루기아\0"
"칠색조\0" "세레비\0" "나무지기\0" "나무돌이\0" "나무킹\0" "아차모\0" "영치코\0" "번치코\0" "물짱이\0" "늪짱이\0" "대짱이\0" "포챠나\0"
"그라에나\0" "지그제구리\0" "직구리\0" "개무소\0" "실쿤\0" "뷰티플라이\0" "카스쿤\0" "독케일\0" "연꽃몬\0" "로토스\0" "로파파\0" "도토링\0"
"잎새코\0" "다탱구\0" "테일로\0" "스왈로\0" "갈모매\0" "패리퍼\0" "랄토스\0" "킬리아\0" "가디안\0" "비구술\0" "비나방\0" "버섯꼬\0"
"버섯모\0" "게을로\0" "발바로\0" "게을킹\0" "토중몬\0" "아이스크\0" "껍질몬\0" "소곤룡\0" "노공룡\0" "폭음룡\0" "마크탕\0" "하리뭉\0"
"루리리\0" "코코파스\0" "에나비\0" "델케티\0" "깜까미\0" "입치트\0" "가보리\0" "갱도라\0" "보스로라\0" "요가랑\0" "요가램\0" "썬더라이\0"
"썬더볼트\0" "플러시\0" "마이농\0" "볼비트\0" "네오비트\0" "로젤리아\0" "꼴깍몬\0" "꿀꺽몬\0" "샤프니아\0" "샤크니아\0" "고래왕자\0"
"고래왕\0" "둔타\0" "폭타\0" "코터스\0" "피그점프\0" "피그킹\0" "얼루기\0" "톱치\0" "비브라바\0" "플라이곤\0" "선인왕\0" "밤선인\0"
"파비코\0" "파비코리\0" "쟝고\0" "세비퍼\0" "루나톤\0" "솔록\0" "미꾸리\0" "메깅\0" "가재군\0" "가재장군\0" "오뚝군\0" "점토도리\0"
"릴링\0" "릴리요\0" "아노딥스\0" "아말도\0" "빈티나\0" "밀로틱\0" "캐스퐁\0" "켈리몬\0" "어둠대신\0" "다크펫\0" "해골몽\0" "미라몽\0"
"트로피우스\0" "치렁\0" "앱솔\0" "마자\0" "눈꼬마\0" "얼음귀신\0" "대굴레오\0" "씨레오\0" "씨카이저\0" "진주몽\0" "헌테일\0" "분홍장이\0"
"시라칸\0" "사랑동이\0" "아공이\0" "쉘곤\0" "보만다\0" "메탕\0" "메탕구\0" "메타그로스\0" "레지락\0" "레지아이스\0" "레지스틸\0"
"라티아스\0" "라티오스\0" "가이오가\0" "그란돈\0" "레쿠쟈\0" "지라치\0" "테오키스\0" "모부기\0" "수풀부기\0" "토대부기\0" "불꽃숭이\0"
"파이숭이\0" "초염몽\0" "팽도리\0" "팽태자\0" "엠페르트\0" "찌르꼬\0" "찌르버드\0" "찌르호크\0" "비버니\0" "비버통\0" "귀뚤뚜기\0"
"귀뚤톡크\0" "꼬링크\0" "럭시오\0" "렌트라\0" "꼬몽울\0" "로즈레이드\0" "두개도스\0" "램펄드\0" "방패톱스\0" "바리톱스\0" "도롱충이\0"
"도롱마담\0" "나메일\0" "세꿀버리\0" "비퀸\0" "파치리스\0" "브이젤\0" "플로젤\0" "체리버\0" "체리꼬\0" "깝질무\0" "트리토돈\0" "겟핸보숭\0"
"흔들풍손\0" "둥실라이드\0" "이어롤\0" "이어롭\0" "무우마직\0" "돈크로우\0" "나옹마\0" "몬냥이\0" "랑딸랑\0" "스컹뿡\0" "스컹탱크\0"
"동미러\0" "동탁군\0" "꼬지지\0" "흉내내\0" "핑복\0" "페라페\0" "화강돌\0" "딥상어동\0" "한바이트\0" "한카리아스\0" "먹고자\0" "리오르\0"
"루카리오\0" "히포포타스\0" "하마돈\0" "스콜피\0" "드래피온\0" "삐딱구리\0" "독개굴\0" "무스틈니\0" "형광어\0" "네오라이트\0" "타만타\0"
"눈쓰개\0" "눈설왕\0" "포푸니라\0" "자포코일\0" "내룸벨트\0" "거대코뿌리\0" "덩쿠림보\0" "에레키블\0" "마그마번\0" "토게키스\0" "메가자리\0"
"리피아\0" "글레이시아\0" "글라이온\0" "맘모꾸리\0" "폴리곤Z\0" "엘레이드\0" "대코파스\0" "야느와르몽\0" "눈여아\0" "로토무\0" "유크시\0"
"엠라이트\0" "아그놈\0" "디아루가\0" "펄기아\0" "히드런\0" "레지기가스\0" "기라티나\0" "크레세리아\0" "피오네\0" "마나피\0" "다크라이\0"
"쉐이미\0" "아르세우스\0" "비크티니\0" "주리비얀\0" "샤비\0" "샤로다\0" "뚜꾸리\0" "차오꿀\0" "염무왕\0" "수댕이\0" "쌍검자비\0" "대검귀\0"
"보르쥐\0" "보르그\0" "요테리\0" "하데리어\0" "바랜드\0" "쌔비냥\0" "레파르다스\0" "야나프\0" "야나키\0" "바오프\0" "바오키\0" "앗차프\0"
"앗차키\0" "몽나\0" "몽얌나\0" "콩둘기\0" "유토브\0" "켄호로우\0" "줄뮤마\0" "제브라이카\0" "단굴\0" "암트르\0" "기가이어스\0" "또르박쥐\0"
"맘박쥐\0" "두더류\0" "몰드류\0" "다부니\0" "으랏차\0" "토쇠골\0" "노보청\0" "동챙이\0" "두까비\0" "두빅굴\0" "던지미\0" "타격귀\0"
"두르보\0" "두르쿤\0" "모아머\0" "마디네\0" "휠구\0" "펜드라\0" "소미안\0" "엘풍\0" "치릴리\0" "드레디어\0" "배쓰나이\0" "깜눈크\0"
"악비르\0" "악비아르\0" "달막화\0" "불비달마\0" "마라카치\0" "돌살이\0" "암팰리스\0" "곤율랭\0" "곤율거니\0" "심보러\0" "데스마스\0"
"데스니칸\0" "프로토가\0" "늑골라\0" "아켄\0" "아케오스\0" "깨봉이\0" "더스트나\0" "조로아\0" "조로아크\0" "치라미\0" "치라치노\0"
"고디탱\0" "고디보미\0" "고디모아젤\0" "유니란\0" "듀란\0" "란쿨루스\0" "꼬지보리\0" "스완나\0" "바닐프티\0" "바닐리치\0" "배바닐라\0"
"사철록\0" "바라철록\0" "에몽가\0" "딱정곤\0" "슈바르고\0" "깜놀버슬\0" "뽀록나\0" "탱그릴\0" "탱탱겔\0" "맘복치\0" "파쪼옥\0" "전툴라\0"
"철시드\0" "너트령\0" "기어르\0" "기기어르\0" "기기기어르\0" "저리어\0" "저리릴\0" "저리더프\0" "리그레\0" "벰크\0" "불켜미\0" "램프라\0"
"샹델라\0" "터검니\0" "액슨도\0" "액스라이즈\0" "코고미\0" "툰베어\0" "프리지오\0" "쪼마리\0" "어지리더\0" "메더\0" "비조푸\0" "비조도\0"
"크리만\0" "골비람\0" "골루그\0" "자망칼\0" "절각참\0" "버프론\0" "수리둥보\0" "워글\0" "벌차이\0" "버랜지나\0" "앤티골\0" "아이앤트\0"
"모노두\0" "디헤드\0" "삼삼드래\0" "활화르바\0" "불카모스\0" "코바르온\0" "테라키온\0" "비리디온\0" "토네로스\0" "볼트로스\0" "레시라무\0"
"제크로무\0" "랜드로스\0" "큐레무\0" "케르디오\0" "메로엣타\0" "게노세크트\0" "도치마론\0" "도치보구\0" "브리가론\0" "푸호꼬\0" "테르나\0"
"마폭시\0" "개구마르\0" "개굴반장\0" "개굴닌자\0" "파르빗\0" "파르토\0" "화살꼬빈\0" "불화살빈\0" "파이어로\0" "분이벌레\0" "분떠도리\0"
"비비용\0" "레오꼬\0" "화염레오\0" "플라베베\0" "플라엣테\0" "플라제스\0" "메이클\0" "고고트\0" "판짱\0" "부란다\0" "트리미앙\0" "냐스퍼\0"
"냐오닉스\0" "단칼빙\0" "쌍검킬\0" "킬가르도\0" "슈쁘\0" "프레프티르\0" "나룸퍼프\0" "나루림\0" "오케이징\0" "칼라마네로\0" "거북손손\0"
"거북손데스\0" "수레기\0" "드래캄\0" "완철포\0" "블로스터\0" "목도리키텔\0" "일레도리자드\0" "티고라스\0" "견고라스\0" "아마루스\0"
"아마루르가\0" "님피아\0" "루차불\0" "데덴네\0" "멜리시\0" "미끄메라\0" "미끄네일\0" "미끄래곤\0" "클레피\0" "나목령\0" "대로트\0"
"호바귀\0" "펌킨인\0" "꽁어름\0" "크레베이스\0" "음뱃\0" "음번\0" "제르네아스\0" "이벨타르\0" "지가르데\0" "디안시\0" "후파\0" "볼케니온\0"
"나몰빼미\0" "빼미스로우\0" "모크나이퍼\0" "냐오불\0" "냐오히트\0" "어흥염\0" "누리공\0" "키요공\0" "누리레느\0" "콕코구리\0" "크라파\0"
"왕큰부리\0" "영구스\0" "형사구스\0" "턱지충이\0" "전지충이\0" "투구뿌논\0" "오기지게\0" "모단단게\0" "춤추새\0" "에블리\0" "에리본\0"
"암멍이\0" "루가루암\0" "약어리\0" "시마사리\0" "더시마사리\0" "머드나기\0" "만마드\0" "물거미\0" "깨비물거미\0" "짜랑랑\0" "라란티스\0"
"자마슈\0" "마셰이드\0" "야도뇽\0" "염뉴트\0" "포곰곰\0" "이븐곰\0" "달콤아\0" "달무리나\0" "달코퀸\0" "큐아링\0" "하랑우탄\0" "내던숭이\0"
"꼬시레\0" "갑주무사\0" "모래꿍\0" "모래성이당\0" "해무기\0" "타입:널\0" "실버디\0" "메테노\0" "자말라\0" "폭거북스\0" "토게데마루\0"
"따라큐\0" "치갈기\0" "할비롱\0" "타타륜\0" "짜랑꼬\0" "짜랑고우\0" "짜랑고우거\0" "카푸꼬꼬꼭\0" "카푸나비나\0" "카푸브루루\0" "카푸느지느\0"
"코스모그\0" "코스모움\0" "솔가레오\0" "루나아라\0" "텅비드\0" "매시붕\0" "페로코체\0" "전수목\0" "철화구야\0" "종이신도\0" "악식킹\0"
"네크로즈마\0" "마기아나\0" "마샤도\0" "베베놈\0" "아고용\0" "차곡차곡\0" "두파팡\0" "제라오라\0" "멜탄\0" "멜메탈\0" "흥나숭\0" "채키몽\0"
"고릴타\0" "염버니\0" "래비풋\0" "에이스번\0" "울머기\0" "누겔레온\0" "인텔리레온\0" "탐리스\0" "요씽리스\0" "파라꼬\0" "파크로우\0"
"아머까오\0" "두루지벌레\0" "레돔벌레\0" "이올브\0" "훔처우\0" "폭슬라이\0" "꼬모카\0" "백솜모카\0" "우르\0" "배우르\0" "깨물부기\0"
"갈가부기\0" "멍파치\0" "펄스멍\0" "탄동\0" "탄차곤\0" "석탄산\0" "과사삭벌레\0" "애프룡\0" "단지래플\0" "모래뱀\0" "사다이사\0" "윽우지\0"
"찌로꼬치\0" "꼬치조\0" "일레즌\0" "스트린더\0" "태우지네\0" "다태우지네\0" "때때무노\0" "케오퍼스\0" "데인차\0" "포트데스\0" "몸지브림\0"
"손지브림\0" "브리무음\0" "메롱꿍\0" "쏘겨모\0" "오롱털\0" "가로막구리\0" "나이킹\0" "산호르곤\0" "창파나이트\0" "마임꽁꽁\0" "데스판\0"
"마빌크\0" "마휘핑\0" "대여르\0" "찌르성게\0" "누니머기\0" "모스노우\0" "돌헨진\0" "빙큐보\0" "에써르\0" "모르페코\0" "끼리동\0"
"대왕끼리동\0" "파치래곤\0" "파치르돈\0" "어래곤\0" "어치르돈\0" "두랄루돈\0" "드라꼰\0" "드래런치\0" "드래펄트\0" "자시안\0" "자마젠타\0"
"무한다이노\0" "치고마\0" "우라오스\0" "자루도\0" "레지에레키\0" "레지드래고\0" "블리자포스\0" "레이스포스\0" "버드렉스\0" "신비록\0"
"사마자르\0" "다투곰\0" "대쓰여너\0" "포푸니크\0" "장침바루\0" "러브로스\0" "나오하\0" "나로테\0" "마스카나\0" "뜨아거\0" "악뜨거\0"
"라우드본\0" "꾸왁스\0" "아꾸왁\0" "웨이니발\0" "맛보돈\0" "퍼퓨돈\0" "타랜툴라\0" "트래피더\0" "콩알뚜기\0" "엑스레그\0" "빠모\0"
"빠모트\0" "빠르모트\0" "두리쥐\0" "파밀리쥐\0" "쫀도기\0" "바우첼\0" "미니브\0" "올리뇨\0" "올리르바\0" "시비꼬\0" "베베솔트\0"
"스태솔트\0" "콜로솔트\0" "카르본\0" "카디나르마\0" "파라블레이즈\0" "빈나두\0" "찌리배리\0" "찌리비\0" "찌리비크\0" "오라티프\0" "마피티프\0"
"땃쭈르\0" "태깅구르\0" "그푸리\0" "공푸리\0" "들눈해\0" "육파리\0" "절벼게\0" "캡싸이\0" "스코빌런\0" "구르데\0" "베라카스\0" "하느라기\0"
"클레스퍼트라\0" "어리짱\0" "벼리짱\0" "두드리짱\0" "바다그다\0" "바닥트리오\0" "떨구새\0" "맨돌핀\0" "돌핀맨\0" "부르롱\0" "부르르룸\0"
"모토마\0" "꿈트렁\0" "초롱순\0" "킬라플로르\0" "망망이\0" "묘두기\0" "꼬이밍고\0" "터벅고래\0" "우락고래\0" "가비루사\0" "어써러셔\0"
"싸리용\0" "저승갓숭\0" "토오\0" "키키링\0" "노고고치\0" "대도각참\0" "위대한엄니\0" "우렁찬꼬리\0" "사나운버섯\0" "날개치는머리\0"
"땅을기는날개\0" "모래털가죽\0" "무쇠바퀴\0" "무쇠보따리\0" "무쇠손\0" "무쇠머리\0" "무쇠독나방\0" "무쇠가시\0" "드니차\0" "드니꽁\0"
"드닐레이브\0" "모으령\0" "타부자고\0" "총지엔\0" "파오젠\0" "딩루\0" "위유이\0" "고동치는달\0" "무쇠무인\0" "코라이돈\0" "미라이돈\0"
"굽이치는물결\0" "무쇠잎새\0" "과미르\0" "차데스\0" "그우린차\0" "조타구\0" "이야후\0" "기로치\0" "오거폰\0" "브리두라스\0" "과미드라\0"
"꿰뚫는화염\0" "날뛰는우레\0" "무쇠암석\0" "무쇠감투\0" "테라파고스\0" "복숭악동\0" "Бульбазавр\0" "Ивизавр\0" "Венузавр\0"
"Чармандер\0" "Чармелеон\0" "Чаризард\0" "Сквиртл\0" "Вартортл\0" "Бластойз\0" "Катерпи\0"
"Метапод\0" "Баттерфри\0" "Видл\0" "Какуна\0" "Бидрилл\0" "Пиджи\0" "Пиджеотто\0" "Пиджит\0"
"Раттата\0" "Рэтикейт\0" "Спироу\0" "Фироу\0" "Эканс\0" "Эрбок\0" "Пикачу\0" "Райчу\0" "Сэндшру\0"
"Сэндслэш\0" "Нидоран♀\0" "Нидорина\0" "Нидоквин\0" "Нидоран♂\0" "Нидорино\0" "Нидокинг\0"
"Клефейри\0" "Клефейбл\0" "Вульпикс\0" "Найнтейлс\0" "Джигглипуф\0" "Вигглитаф\0" "Зубат\0"
"Голбат\0" "Оддиш\0" "Глум\0" "Вайлплум\0" "Парас\0" "Парасект\0" "Венонат\0" "Веномот\0"
"Диглетт\0" "Дагтрио\0" "Мяут\0" "Персиан\0" "Псидак\0" "Голдак\0" "Манки\0" "Праймейп\0"
"Гроулит\0" "Арканайн\0" "Поливаг\0" "Поливирл\0" "Поливрэт\0" "Абра\0" "Кадабра\0" "Алаказам\0"
"Мачоп\0" "Мачок\0" "Мачемп\0" "Беллспраут\0" "Випинбелл\0" "Виктрибел\0" "Тентакул\0"
"Тентакруэль\0" "Джеодуд\0" "Гравелер\0" "Голем\0" "Понита\0" "Рапидаш\0" "Слоупок\0" "Слоубро\0"
"Магнемайт\0" "Магнетон\0" "Фарфетчд\0" "Додуо\0" "Додрио\0" "Сил\0" "Дьюгонг\0" "Граймер\0"
"Мак\0" "Шеллдер\0" "Клойстер\0" "Гастли\0" "Хонтер\0" "Генгар\0" "Оникс\0" "Дроузи\0" "Гипно\0"
"Крабби\0" "Кинглер\0" "Волторб\0" "Электрод\0" "Экзеггут\0" "Экзеггутор\0" "Кубон\0" "Маровак\0"
"Хитмонли\0" "Хитмончан\0" "Ликитунг\0" "Коффинг\0" "Визинг\0" "Райхорн\0" "Райдон\0" "Ченси\0"
"Тангела\0" "Кангасхан\0" "Хорси\0" "Сидра\0" "Голдин\0" "Сикинг\0" "Старью\0" "Старми\0"
"Мистер Майм\0" "Скайтер\0" "Джинкс\0" "Электробазз\0" "Магмар\0" "Пинсир\0" "Торос\0"
"Мэджикарп\0" "Гаярдос\0" "Лапрас\0" "Дитто\0" "Иви\0" "Вапореон\0" "Джолтеон\0" "Флареон\0"
"Поригон\0" "Оманайт\0" "Омастар\0" "Кабуто\0" "Кабутопс\0" "Аэродактиль\0" "Снорлакс\0"
"Артикуно\0" "Запдос\0" "Молтрес\0" "Дратини\0" "Драгонэйр\0" "Драгонит\0" "Мьюту\0" "Мью\0"
"Чикорита\0" "Бейлиф\0" "Меганиум\0" "Синдаквил\0" "Квилава\0" "Тайфложн\0" "Тотодайл\0"
"Кроконав\0" "Фералигатр\0" "Сентрет\0" "Фуррет\0" "Хутхут\0" "Ноктаул\0" "Ледиба\0" "Ледиан\0"
"Спинарак\0" "Ариадос\0" "Кробат\0" "Чинчоу\0" "Лантурн\0" "Пичу\0" "Клеффа\0" "Игглибафф\0"
"Тогепи\0" "Тогетик\0" "Нату\0" "Ксату\0" "Мэрип\0" "Флаффи\0" "Амфарос\0" "Беллоссом\0" "Мэрилл\0"
"Азумэрилл\0" "Судовудо\0" "Политод\0" "Хоппип\0" "Скиплум\0" "Джамплафф\0" "Эйпом\0" "Санкерн\0"
"Санфлора\0" "Янма\0" "Вупер\0" "Квэгсайр\0" "Эспеон\0" "Амбреон\0" "Маркроу\0" "Слоукинг\0"
"Мисдривус\0" "Аноун\0" "Воббафет\0" "Жирафариг\0" "Пайнеко\0" "Форретресс\0" "Данспорс\0"
"Глайгер\0" "Стиликс\0" "Снаббл\0" "Гранбулл\0" "Квилфиш\0" "Сизор\0" "Шакл\0" "Геракросс\0"
"Снизел\0" "Теддиурса\0" "Урсаринг\0" "Слагма\0" "Магкарго\0" "Свайнаб\0" "Пилосвайн\0" "Корсола\0"
"Реморейд\0" "Октиллери\0" "Дэлибёд\0" "Мантин\0" "Скармори\0" "Хаундаур\0" "Хаундум\0" "Кингдра\0"
"Фанфи\0" "Донфан\0" "Поригон 2\0" "Стэнтлер\0" "Смиргл\0" "Тирогу\0" "Хитмонтоп\0" "Смучам\0"
"Элекид\0" "Магби\0" "Милтанк\0" "Блисси\0" "Райкоу\0" "Энтей\0" "Суйкун\0" "Ларвитар\0"
"Пупитар\0" "Тиранитар\0" "Люджия\0" "Хо-Ох\0" "Целеби\0" "Трико\0" "Гроувайл\0" "Скептайл\0"
"Торчик\0" "Комбускен\0" "Блейзикен\0" "Мадкип\0" "Марштомп\0" "Свамперт\0" "Пучиена\0"
"Майтиена\0" "Зигзагун\0" "Лайнун\0" "Вёрмпл\0" "Силкун\0" "Бьютифлай\0" "Каскун\0" "Дастокс\0"
"Лотад\0" "Ломбре\0" "Лудиколо\0" "Сидот\0" "Назлиф\0" "Шифтри\0" "Тейлоу\0" "Свеллоу\0"
"Вингалл\0" "Пелиппер\0" "Ральтс\0" "Кирлия\0" "Гардевуар\0" "Сёрскит\0" "Маскверейн\0" "Шрумиш\0"
"Брелум\0" "Слэйкот\0" "Вигорот\0" "Слэйкинг\0" "Нинкада\0" "Нинджаск\0" "Шединджа\0" "Висмур\0"
"Лаудред\0" "Эксплауд\0" "Макухита\0" "Харияма\0" "Азурилл\0" "Ноуспасс\0" "Скитти\0" "Делкатти\0"
"Саблай\0" "Мэвайл\0" "Арон\0" "Лейрон\0" "Аггрон\0" "Медитайт\0" "Медичам\0" "Электрайк\0"
"Манектрик\0" "Плюсл\0" "Минун\0" "Волбит\0" "Иллюмизи\0" "Розалия\0" "Галпин\0" "Свалот\0"
"Карванна\0" "Шарпидо\0" "Вэйлмер\0" "Вэйлорд\0" "Намел\0" "Камерапт\0" "Торкл\0" "Споинк\0"
"Грампиг\0" "Спинда\0" "Трапинч\0" "Вибрава\0" "Флайгон\0" "Какния\0" "Кактурн\0" "Сваблу\0"
"Алтария\0" "Зангус\0" "Сивайпер\0" "Лунатон\0" "Солрок\0" "Барбоа\0" "Вискэш\0" "Корфиш\0"
"Кродант\0" "Балтой\0" "Клэйдол\0" "Лилип\0" "Крэдили\0" "Анорит\0" "Армальдо\0" "Фибас\0"
"Майлотик\0" "Кастформ\0" "Кеклеон\0" "Шаппет\0" "Бэнетт\0" "Даскулл\0" "Дасклопс\0" "Тропиус\0"
"Чаймеко\0" "Эбсол\0" "Винаут\0" "Снорант\0" "Глэйли\0" "Сфил\0" "Силео\0" "Уолрейн\0" "Кламперл\0"
"Хантэйл\0" "Горебисс\0" "Реликант\0" "Лювдиск\0" "Багон\0" "Шелгон\0" "Саламенс\0" "Белдум\0"
"Метанг\0" "Метагросс\0" "Реджирок\0" "Реджайс\0" "Реджистил\0" "Латиас\0" "Латиос\0" "Кайогр\0"
"Граудон\0" "Рэйкваза\0" "Джирачи\0" "Деоксис\0" "Туртвиг\0" "Гротл\0" "Тортерра\0" "Чимчар\0"
"Монферно\0" "Инфернейп\0" "Пиплуп\0" "Принплуп\0" "Эмполеон\0" "Старли\0" "Старавия\0"
"Стараптор\0" "Бидуф\0" "Бибарел\0" "Крикетот\0" "Крикетун\0" "Шинкс\0" "Люксио\0" "Люксрей\0"
"Бадью\0" "Роузрейд\0" "Крэйнидос\0" "Рампардос\0" "Шилдон\0" "Бастиодон\0" "Бурми\0" "Вормадам\0"
"Мотим\0" "Комби\0" "Веспиквин\0" "Пачирису\0" "Буизел\0" "Флотцел\0" "Черуби\0" "Черрим\0"
"Шеллос\0" "Гастродон\0" "Эмбипом\0" "Дрифлун\0" "Дрифблим\0" "Банири\0" "Лопанни\0" "Мисмагиус\0"
"Хончкроу\0" "Глеймяу\0" "Пурагли\0" "Чинглинг\0" "Станки\0" "Скунтанк\0" "Бронзор\0" "Бронзонг\0"
"Бонслай\0" "Майм Младший\0" "Хэппини\0" "Чатот\0" "Спиритомб\0" "Гибл\0" "Габайт\0" "Гарчомп\0"
"Манчлакс\0" "Риолу\0" "Лукарио\0" "Гиппопотас\0" "Гипподон\0" "Скорупи\0" "Драпион\0" "Кроганк\0"
"Токсикроук\0" "Карнивайн\0" "Финнеон\0" "Люминеон\0" "Мантик\0" "Сновер\0" "Абомасноу\0"
"Вивайл\0" "Магнезон\0" "Ликилики\0" "Райпериор\0" "Тангроут\0" "Элективайр\0" "Магмортар\0"
"Тогекисс\0" "Янмега\0" "Лифеон\0" "Гласеон\0" "Глайскор\0" "Мамосвайн\0" "Поригон-Z\0" "Галлейд\0"
"Пробопасс\0" "Даскнуар\0" "Фросласс\0" "Ротом\0" "Юкси\0" "Месприт\0" "Азельф\0" "Диалга\0"
"Палкия\0" "Хитран\0" "Реджигигас\0" "Гиратина\0" "Крисселия\0" "Фион\0" "Манапи\0" "Даркрай\0"
"Шеймин\0" "Аркеус\0" "Виктини\0" "Снайви\0" "Сервайн\0" "Серпериор\0" "Тепиг\0" "Пигнайт\0"
"Эмбор\0" "Ошавотт\0" "Девотт\0" "Самуротт\0" "Патрат\0" "Уочхог\0" "Лиллипап\0" "Хердиер\0"
"Стаутлэнд\0" "Пуррлойн\0" "Лайпард\0" "Пансейдж\0" "Симисейдж\0" "Пансир\0" "Симисир\0" "Панпур\0"
"Симипур\0" "Мунна\0" "Мушарна\0" "Пидав\0" "Транквилл\0" "Анфезант\0" "Блитцл\0" "Зебстрайка\0"
"Роггенрола\0" "Болдор\0" "Гигалит\0" "Вубэт\0" "Свубэт\0" "Дрилбур\0" "Экскадрилл\0" "Аудино\0"
"Тимбурр\0" "Гурдурр\0" "Конкельдурр\0" "Тимпол\0" "Палпитоад\0" "Сейсмитоад\0" "Тро\0" "Соук\0"
"Севадл\0" "Свадлун\0" "Левани\0" "Венипид\0" "Вирлипид\0" "Сколипид\0" "Коттони\0" "Вимсискотт\0"
"Петилил\0" "Лиллигант\0" "Баскулин\0" "Сэндайл\0" "Крокорок\0" "Крукодайл\0" "Дарумакка\0"
"Дарманитан\0" "Марактус\0" "Двэббл\0" "Крастл\0" "Скрэгги\0" "Скрафти\0" "Сиджилиф\0" "Ямаск\0"
"Кофагригус\0" "Тиртуга\0" "Карракоста\0" "Аркен\0" "Аркеопс\0" "Траббиш\0" "Гарбодор\0" "Зоруа\0"
"Зороарк\0" "Минчино\0" "Чинчино\0" "Гофита\0" "Гофорита\0" "Гофителль\0" "Солозис\0" "Дуозион\0"
"Реониклус\0" "Даклетт\0" "Сванна\0" "Ваниллайт\0" "Ваниллиш\0" "Ваниллакс\0" "Дирлинг\0"
"Соусбак\0" "Эмолга\0" "Каррабласт\0" "Эскавалир\0" "Фунгус\0" "Амунгус\0" "Фрилиш\0"
"Джеллисент\0" "Аломомола\0" "Джолтик\0" "Галвантула\0" "Ферросид\0" "Ферроторн\0" "Клинк\0"
"Клэнг\0" "Клинклэнг\0" "Тайнамо\0" "Илектрик\0" "Илектросс\0" "Илджием\0" "Бихием\0" "Литвик\0"
"Лампент\0" "Шанделюр\0" "Эксью\0" "Фраксур\0" "Гаксорус\0" "Кабчу\0" "Бертик\0" "Криогонал\0"
"Шелмет\0" "Аксельгор\0" "Станфиск\0" "Меньфу\0" "Меньшао\0" "Драддигон\0" "Голетт\0" "Голурк\0"
"Паониард\0" "Бишарп\0" "Буффалант\0" "Раффлет\0" "Брэйвиари\0" "Валлаби\0" "Мандибазз\0"
"Хитмор\0" "Дюрант\0" "Дайно\0" "Звайлос\0" "Гидрайгон\0" "Ларвеста\0" "Волкарона\0" "Кобалион\0"
"Терракион\0" "Виризион\0" "Торнадус\0" "Тандурус\0" "Реширам\0" "Зекром\0" "Лэндорус\0" "Кюрем\0"
"Келдео\0" "Мелоэтта\0" "Генесект\0" "Чеспин\0" "Квилладин\0" "Чеснот\0" "Феннекин\0" "Брайксен\0"
"Дельфокс\0" "Фроки\0" "Фрогадир\0" "Грениндзя\0" "Баннелби\0" "Диггерзби\0" "Флечлинг\0"
"Флечиндер\0" "Тэйлонфлейм\0" "Скаттербаг\0" "Спьюпа\0" "Вивиллон\0" "Литлео\0" "Пайроар\0"
"Флабэбэ\0" "Флоэтт\0" "Флоргес\0" "Скиддо\0" "Гогоат\0" "Панчам\0" "Пангоро\0" "Фурфру\0"
"Эспур\0" "Мяустик\0" "Хонэдж\0" "Даблейд\0" "Аегислэш\0" "Спритзи\0" "Ароматизз\0" "Свирликс\0"
"Сларпафф\0" "Инкей\0" "Маламар\0" "Бинакл\0" "Барбаракл\0" "Скрельп\0" "Драгалг\0" "Клончер\0"
"Кловицер\0" "Гелиоптайл\0" "Гелиолиск\0" "Тайрант\0" "Тайрентрум\0" "Амаура\0" "Аврорус\0"
"Сильвеон\0" "Холуча\0" "Деденне\0" "Карбинк\0" "Гуми\0" "Слигу\0" "Гудра\0" "Клефки\0" "Фантамп\0"
"Тривернант\0" "Пампакмбу\0" "Гургейст\0" "Бергмайт\0" "Авалагг\0" "Нойбат\0" "Нойверн\0"
"Ксернеас\0" "Ивельтал\0" "Зайгард\0" "Дианси\0" "Хупа\0" "Вулканион\0" "Роулет\0" "Дартрикс\0"
"Десиджуай\0" "Литтен\0" "Торракат\0" "Инсинероар\0" "Попплио\0" "Бриан\0" "Примарина\0"
"Пикипек\0" "Трамбик\0" "Тукэнон\0" "Янгус\0" "Гамшус\0" "Граббин\0" "Чарьябаг\0" "Викаволт\0"
"Крабролер\0" "Крабаминабл\0" "Орикорио\0" "Кьютифлай\0" "Рибомби\0" "Рокрафф\0" "Лайканрок\0"
"Вишиваши\0" "Марини\0" "Токсапекс\0" "Мадбрей\0" "Мадсдэйл\0" "Дьюпайдер\0" "Аракванид\0"
"Фомантис\0" "Лурантис\0" "Морилалл\0" "Шинатик\0" "Саландит\0" "Салаззл\0" "Стаффул\0" "Бeвеар\0"
"Баунсвит\0" "Стини\0" "Царина\0" "Комфей\0" "Орангуру\0" "Пассимиан\0" "Вимпод\0" "Голисопод\0"
"Сэндигаст\0" "Палоссэнд\0" "Пьюкумуку\0" "Тип: Ноль\0" "Силвалли\0" "Миниор\0" "Комала\0"
"Тартонэйтор\0" "Тогедемару\0" "Мимикью\0" "Браксиш\0" "Дрампа\0" "Делмайз\0" "Джангмо-о\0"
"Хакамо-o\0" "Коммо-o\0" "Тапу Коко\0" "Тапу Леле\0" "Тапу Булу\0" "Тапу Фини\0" "Космог\0"
"Космоэм\0" "Солгалео\0" "Лунала\0" "Нихилэго\0" "Баззвоул\0" "Феромоза\0" "Ксёркитри\0"
"Селестила\0" "Картана\0" "Газзлорд\0" "Некрозма\0" "Магирна\0" "Маршедоу\0" "Пойпол\0"
"Наганадел\0" "Стакатака\0" "Блацефалон\0" "Зераора\0" "Мелтан\0" "Мелметал\0" "Груки \0" "Тваки\0"
"Риллабум\0" "Скорбанни\0" "Рабут\0" "Синдерэйс\0" "Соббл\0" "Дриззайл\0" "Интелеон\0" "Сквовет\0"
"Гридент\0" "Корвинайт\0" "Госсифлёр\0" "Эльдегосс\0" "Вулу\0" "Дабвул\0" "Дрэдно\0" "Ямпер\0"
"Роликоли\0" "Сандаконда\0" "Сентискорч\0" "Полтигейст\0" "Хатенна\0" "Обстагун\0" "Перрсеркер\0"
"Курсола\0" "Сирфетчд\0" "Мистер Райм\0" "Рунеригус\0" "Алкреми\0" "Фалинкс\0" "Стонджорнер\0"
"Айскью\0" "Морпеко\0" "Дюралюдон\0" "Зэйшиан\0" "Земазента\0" "Этернатус\0" "Кабфу\0" "Уршифу\0"
"Заруд\0" "Реджилеки\0" "Реджидраго\0" "Гластрир\0" "Спектрир\0" "Калирекс\0" "Вирдир\0" "Кливор\0"
"Урсалуна\0" "Баскулиджен\0" "Снизлер\0" "Оверквил\0" "Энаморус\0" "Спригатито\0" "Флорагато\0"
"Мяускарада\0" "Фуэкоко\0" "Крокалор\0" "Скеледирж\0" "Куаксли\0" "Куаксвелл\0" "Куаквавал\0"
"Лечонк\0" "Ойнколон\0" "Тараунтула\0" "Спайдопс\0" "Нимбл\0" "Локикс\0" "Поми\0" "Помо\0"
"Помот\0" "Тандемаус\0" "Маусхолд\0" "Файдо\0" "Даксбан\0" "Смолив\0" "Доллив\0" "Арболива\0"
"Сквакабилли\0" "Накли\0" "Наклстак\0" "Гарганакл\0" "Чаркадет\0" "Армаруж\0" "Серуледж\0"
"Тадбалб\0" "Беллиболт\0" "Ваттрел\0" "Киловаттрел\0" "Масчифф\0" "Мабосстифф\0" "Шрудл\0"
"Графайай\0" "Брамблин\0" "Брамблгаст\0" "Тодскул\0" "Тодскрул\0" "Клоф\0" "Капсакид\0"
"Сковиллен\0" "Реллор\0" "Рабска\0" "Флиттл\0" "Эспатра\0" "Тинкатинк\0" "Тинкатафф\0" "Тинкатон\0"
"Виглетт\0" "Вагтрио\0" "Бомбердир\0" "Финизен\0" "Палафин\0" "Варум\0" "Реваврум\0" "Сайклизар\0"
"Ортворм\0" "Глиммет\0" "Глиммора\0" "Гриверд\0" "Хаундстоун\0" "Фламиго\0" "Сетоддл\0"
"Сетайтан\0" "Велуза\0" "Дондозо\0" "Тацугири\0" "Аннаялейп\0" "Клодсайр\0" "Фарижираф\0"
"Даданспарс\0" "Кингамбит\0" "Великий Бивень\0" "Кричащий Хвост\0" "Свирепый Гриб\0"
"Волнистая Грива\0" "Ползущее Крыло\0" "Магнитные Вихры\0" "Железные Гусеницы\0" "Железный Мешок\0"
"Железные Руки\0" "Железные Головы\0" "Железный Мотылёк\0" "Железные Шипы\0" "Фриджибакс\0"
"Арктибакс\0" "Бакскалибур\0" "Гиммигул\0" "Голденго\0" "Во-Чиен\0" "Чиен-Пао\0" "Тинг-Лу\0"
"Чи-Ю\0" "Ревущий Месяц\0" "Железный Воин\0" "Корайдон\0" "Мирайдон\0" "Блуждающая Волна\0"
"Железные Листья\0" "Диплин\0" "Полчагейст\0" "Синистча\0" "Окидоги\0" "Мункидори\0"
"Фезандипити\0" "Огерпон\0" "Архалудон\0" "Гидраппл\0" "Разжигающий Огонь\0" "Яростная Стрела\0"
"Железный Валун\0" "Железная Корона\0" "Терапагос\0" "Печарант\0" "ฟุชิกิดาเนะ\0" "ฟุชิกิโซ\0"
"ฟุชิกิบานะ\0" "ฮิโตคาเงะ\0" "ลิซาร์โดะ\0" "ลิซาร์ดอน\0" "เซนิกาเมะ\0" "คาเมล\0" "คาเม็กซ์\0"
"คาเตอร์ปี\0" "ทรานเซล\0" "บัตเตอร์ฟรี\0" "บีเดิล\0" "โคคูน\0" "สเปียร์\0" "ป็อปโปะ\0" "พีเจียน\0"
"พีเจียต\0" "โครัตตา\0" "รัตตา\0" "โอนิสึซึเมะ\0" "โอนิดริล\0" "อาร์โบ\0" "อาร์บอก\0" "พิคาชู\0"
"ไรชู\0" "แซนด์\0" "แซนด์แพน\0" "นิโดรัน♀\0" "นิโดรินา\0" "นิโดควีน\0" "นิโดรัน♂\0" "นิโดริโน\0"
"นิโดคิง\0" "ปิปปี\0" "ปิคซี\0" "โรคอน\0" "คิวคอน\0" "พูริน\0" "พูคูริน\0" "ซูแบท\0" "โกลแบท\0"
"นาโซโนะคุสะ\0" "คุไซฮานะ\0" "รัฟเฟรเซีย\0" "พารัส\0" "พาราเซ็คท์\0" "คองปัง\0" "มอร์ฟอน\0"
"ดิกดา\0" "ดักทริโอ\0" "เนียส\0" "เปอร์เซียน\0" "โคดัก\0" "โกลดัก\0" "แมนคี\0" "โอโคริซารุ\0"
"การ์ดี\0" "วินดี\0" "เนียวโรโมะ\0" "เนียวโรโซ\0" "เนียวโรบอน\0" "เคซี\0" "ยุนเกเรอร์\0" "ฟูดิน\0"
"วันริกี\0" "โกริกี\0" "ไคริกี\0" "มาดาซึโบมิ\0" "อุซึดง\0" "อุซึบ็อท\0" "เมโนคุราเกะ\0"
"โดคุคุราเกะ\0" "อิชิซึบูเตะ\0" "โกโลน\0" "โกโลเนีย\0" "โพนีตะ\0" "แกลล็อป\0" "ยาดง\0" "ยาโดรัน\0"
"คอยล์\0" "แรคอยล์\0" "คาโมเนกิ\0" "โดโด\0" "โดโดริโอ\0" "พาเวา\0" "จูกอน\0" "เบ็ทเบเตอร์\0"
"เบ็ทเบตัน\0" "เชลเดอร์\0" "พาร์เชน\0" "โกส\0" "โกสท์\0" "เก็งกา\0" "อิวาร์ค\0" "สลีป\0"
"สลีปเปอร์\0" "แครบ\0" "คิงเกลอร์\0" "บิริริดามา\0" "มารุมายน์\0" "ทามะทามะ\0" "นัชชี\0"
"คาระคาระ\0" "การะการะ\0" "ซาวามูลาร์\0" "เอบิวาลาร์\0" "เบโรรินกา\0" "โดกาซ\0" "มาตาโดกัซ\0"
"ไซฮอร์น\0" "ไซดอน\0" "ลัคกี\0" "มอนจารา\0" "การูรา\0" "ทัททู\0" "ซีดรา\0" "โทซาคินโตะ\0"
"อซึมาโอ\0" "ฮิโตเดมัน\0" "สตาร์มี\0" "บาร์เรียด\0" "สไตรค์\0" "รูจูลา\0" "เอเลบู\0" "บูเบอร์\0"
"ไคลอส\0" "เคนเทารอส\0" "คอยคิง\0" "เกียราดอส\0" "ลาพลาซ\0" "เมตามอน\0" "อีวุย\0" "ชาวเวอร์ส\0"
"ธันเดอร์ส\0" "บูสเตอร์\0" "โพรีกอน\0" "ออมไนต์\0" "ออมสตาร์\0" "คาบูโตะ\0" "คาบูท็อปส์\0"
"พเทอรา\0" "คาบิกอน\0" "ฟรีเซอร์\0" "ธันเดอร์\0" "ไฟเยอร์\0" "มินิริว\0" "ฮาคุริว\0" "ไคริว\0"
"มิวทู\0" "มิว\0" "จิโคริตา\0" "เบย์ลีฟ\0" "เมกาเนียม\0" "ฮิโนอาราชิ\0" "แม็กมาราชิ\0" "แบ็กฟูน\0"
"วานิโนโกะ\0" "อัลลิเกต\0" "ออไดล์\0" "โอทาจิ\0" "โอโอทาจิ\0" "โฮโฮ\0" "โยรุโนะซึคุ\0" "เรดิบา\0"
"เรเดียน\0" "อิโตมารุ\0" "อาริอาโดส\0" "โครแบท\0" "ชอนชี\0" "แลนเทอร์น\0" "พิชู\0" "ปี\0"
"พูพูริน\0" "โทเกปี\0" "โทเกชิก\0" "เนที\0" "เนทิโอ\0" "เมรีป\0" "โมโคโค\0" "เด็นริว\0"
"คิเรอิฮานะ\0" "มาริล\0" "มาริลลิ\0" "อุซกกี\0" "นิวโรโทโน\0" "ฮาเน็กโกะ\0" "โพพ็อกโกะ\0"
"วาทักโกะ\0" "เอย์แพม\0" "ฮิมานัทส์\0" "คิมาวาริ\0" "ยันยันมา\0" "อูปา\0" "นูโอ\0" "เอฟี\0"
"แบล็กกี\0" "ยามิคาราซึ\0" "ยาโดคิง\0" "มูมา\0" "อันโนน\0" "โซนานส์\0" "คิรินริกิ\0" "คุนุกิดามะ\0"
"ฟอเรทอส\0" "โนก็อจจิ\0" "ไกลกา\0" "ฮากาเนล\0" "บูล\0" "แกรนบูล\0" "ฮารีเซน\0" "ฮัซซัม\0"
"ซึโบซึโบะ\0" "เฮราครอส\0" "นิวลา\0" "ฮิเมกุมะ\0" "ริงกุมะ\0" "มักแม็ก\0" "มักคาร์โก\0" "อุริมู\0"
"อิโนมู\0" "ซันนีโก\0" "เทปโปโอ\0" "ออคตัน\0" "เดลิเบิร์ด\0" "แมนไทน์\0" "แอร์มุโด\0" "เดลวิล\0"
"เฮลการ์\0" "คิงดรา\0" "โกมาโซ\0" "ดอนแฟน\0" "โพรีกอน2\0" "โอโดชิชิ\0" "โดเบิล\0" "บัลกี\0"
"คาโพเอลาร์\0" "มุจูล\0" "เอเลคิด\0" "บูบี\0" "มิลแทงค์\0" "แฮปปีนาส\0" "ไรโค\0" "เอ็นเต\0"
"ซุยคูน\0" "โยกิราส\0" "ซานากิราส\0" "บันกิราส\0" "ลูเกีย\0" "โฮโอ\0" "เซเลบี\0" "คิโมริ\0"
"จุปไทล์\0" "จูไคน\0" "อาชาโม\0" "วาคาชาโม\0" "บาชาโม\0" "มิซึโกโร\0" "นูมาโคร\0" "ลากลาจ\0"
"โปชิเอนา\0" "กราเอนา\0" "จิกุซากุมะ\0" "มัสสึกุมะ\0" "เคมุตโสะ\0" "คาราซาลิส\0" "อาเกฮันท์\0"
"มายูลด์\0" "โดคุเคล\0" "ฮาซึโบ\0" "ฮาซึเบรโร\0" "รุนปัปปา\0" "ทาเนโบ\0" "โคโนฮานะ\0" "ดาเทนกุ\0"
"สึบาเมะ\0" "โอโอสึบาเมะ\0" "คาโมเมะ\0" "เพลิปเปอร์\0" "ราลท์ซ\0" "เคอเรีย\0" "เซอไนท์\0"
"อาเมทามะ\0" "อาเมมอธ\0" "คิโนโคโค\0" "คิโนกัซซา\0" "นามาเคโร\0" "ยารุคิโมโนะ\0" "เค็คคิง\0"
"ซึชินิน\0" "เท็คคานิน\0" "นูเคนิน\0" "โกเนียวเนียว\0" "โดกอม\0" "บาคุองก์\0" "มาคุโนชิตะ\0"
"ฮาริเทยามะ\0" "รูริริ\0" "โนซพาส\0" "เอเนโค\0" "เอเนโคโรโระ\0" "ยามิรามิ\0" "คูชีท\0" "โคโคโดรา\0"
"โคโดรา\0" "บอสโกโดรา\0" "อาซานัน\0" "ชาเรม\0" "ราคุไร\0" "ไลโวลต์\0" "พราเซิล\0" "ไมนัน\0"
"บารูบีท\0" "อิลูมิเซะ\0" "โรเซเลีย\0" "โกคูลิน\0" "มารุโนม\0" "คิบาเนีย\0" "ซาเมฮาเดอร์\0"
"เวลโกะ\0" "เวลโอ\0" "ดอนเมล\0" "บาคูดา\0" "โคทอยซ์\0" "บาเนบู\0" "บูพิก\0" "พัทชีล\0" "นัคครา\0"
"วิบราวา\0" "ฟลายกอน\0" "ซาโบเนีย\0" "น็อคทัส\0" "ทิลท์โท\0" "ทิลทาลิส\0" "แซงกูส\0" "ฮาบูเนค\0"
"ลูนาโทน\0" "โซลร็อก\0" "โดโจทช์\0" "นามาซูน\0" "เฮกานิ\0" "ชิซาริเกอร์\0" "ยาจิลอน\0" "เนนดอลล์\0"
"ลิลีลา\0" "ยูเรเดิล\0" "อน็อปธ์\0" "อามัลโด\0" "ฮินบาส\0" "มิโลคารอส\0" "โปวาลุน\0" "คาคุเลียน\0"
"คาเงะโบอุส\0" "จุปเป็ตตะ\0" "โยมาวารุ\0" "ซามาโยรุ\0" "โทรพิอุส\0" "ชิรีน\0" "แอบโซล\0"
"โซนาโนะ\0" "ยูกิวาราชิ\0" "โอนิโกริ\0" "ทามาซาราชิ\0" "โทดอกเกลอร์\0" "โทโดเซรุกา\0" "ปาลูลุ\0"
"ฮันเทล\0" "ซาคุราบีส\0" "จีแลนซ์\0" "เลิฟคัส\0" "ทัทซึเบ\0" "โคโมรู\0" "โบมันเดอร์\0" "ดันบัล\0"
"เมแทงก์\0" "เมทากรอส\0" "เรจิร็อก\0" "เรจิไอซ์\0" "เรจิสตีล\0" "ลาทิอาส\0" "ลาทิโอส\0" "ไคออกา\0"
"กราดอน\0" "เร็คควอซา\0" "จิราชิ\0" "ดีอ็อกซิส\0" "นาเอเติล\0" "ฮายาชิกาเมะ\0" "โดไดโทส\0"
"ฮิโกซารุ\0" "โมคาซารุ\0" "โกคาซารุ\0" "โพจจามะ\0" "โพจไทชิ\0" "เอ็มเพลท์\0" "มุคคูรุ\0"
"มุคูเบิร์ด\0" "มุคูฮอว์ก\0" "บิปปา\0" "บีดารุ\0" "โคโรโบชิ\0" "โคโรท็อก\0" "โคลิงก์\0" "ลุคซิโอ\0"
"เร็นโทรา\0" "ซึโบมี\0" "โรสเรด\0" "ซึไกโดส\0" "แรมพาล์ด\0" "ทาเทท็อปส์\0" "โทริเด็ปส์\0"
"มิโนมุจจิ\0" "มิโนมาดาม\0" "กาเมล\0" "มิทซึฮันนี\0" "บีควิน\0" "พาจิริซึ\0" "บุยเซล\0" "โฟลเซล\0"
"เชอรินโบ\0" "เชอริม\0" "คารานะคูชิ\0" "ไทรโทดอน\0" "เอเทโบธ\0" "ฟูวันเต\0" "ฟูวาไรด์\0"
"มิมิโรล\0" "มิมิล็อป\0" "มูมาจิ\0" "ดอนคาราซึ\0" "เนียรุมา\0" "บูเนียตโตะ\0" "ลีชาน\0" "สกังพู\0"
"สกาแทงค์\0" "โดมิเรอร์\0" "โดทาคุน\0" "อุโซฮาจิ\0" "มาเนเน\0" "พินพูคุ\0" "เพราป\0" "มิคารูเกะ\0"
"ฟุคามารุ\0" "กาไบต์\0" "กาเบรียส\0" "กอนเบะ\0" "ริโอลุ\0" "ลูคาริโอ\0" "ฮิปโปโปตัส\0" "คาบัลดอน\0"
"สกอร์ปี\0" "โดราเปียน\0" "กูเรกกรู\0" "โดคูร็อก\0" "มัสคิปปา\0" "เคโคโอ\0" "เนโอแลนท์\0"
"ทาแมนทา\0" "ยูกิคาบูริ\0" "ยูกิโน\0" "มานิวลา\0" "จิบะคอยล์\0" "เบโรเบลท์\0" "โดไซดอน\0"
"โมจัมโบ\0" "เอเลคิเบิล\0" "บูเบิร์น\0" "โทเกคิส\0" "เมกกะยันมะ\0" "ลีเฟีย\0" "กราเซีย\0"
"ไกลออน\0" "แมมมู\0" "โพรีกอน-แซด\0" "เอรูเรโด\0" "ไดโนซ\0" "โยนัว\0" "ยูกิเมโนโกะ\0" "โรตอม\0"
"ยุคซี\0" "เอ็มริต\0" "อักนอม\0" "ดีอัลกา\0" "พัลเกีย\0" "ฮีดราน\0" "เรจิกิกัส\0" "กิราตินา\0"
"เครเซเลีย\0" "ฟีโอเน\0" "มานาฟี\0" "ดาร์กไร\0" "เชมิน\0" "อาร์เซอุส\0" "วิคทินี\0" "ซึทาจะ\0"
"จาโนวี\0" "จาโลดา\0" "โพคาบู\0" "จาโอบู\0" "เอ็นบูโอ\0" "มิจูมารุ\0" "ฟุตาจิมารุ\0" "ไดเคนคิ\0"
"มิเนซูมิ\0" "มิรูฮอก\0" "โยเทอรี\0" "เฮอเดอเรีย\0" "มูแลนด์\0" "โจโรเนโกะ\0" "เลพัลดัส\0"
"ยานัปปุ\0" "ยานักกี\0" "บาอปปุ\0" "บาอกกี\0" "ฮิยัปปุ\0" "ฮิยักกี\0" "มุนนะ\0" "มุชานา\0"
"มาเมพาโตะ\0" "ฮาโทโบ\0" "เคนโฮโล\0" "ชิมามา\0" "ซีบรายกา\0" "ดันโกโร\0" "กันเทิล\0" "กิไกอาซ\0"
"โคโรโมริ\0" "โคโคโรโมริ\0" "โมกุริว\0" "โดริวซึ\0" "ทาบุนเนะ\0" "ด็อคโคเรอร์\0" "โดเท็คคทซึ\0"
"โรบูชิน\0" "โอทามาโร\0" "กามาการุ\0" "กามาเกโรเกะ\0" "นาเกคิ\0" "ดาเกคิ\0" "คูรูมีรุ\0"
"คูรูมายุ\0" "ฮาฮาโคโมริ\0" "ฟูชิเดะ\0" "วีกา\0" "เพนโดรา\0" "โมนเมน\0" "เอลฟุน\0" "จูริเน\0"
"เดรเดีย\0" "บาสราโอ\0" "เมะกุโรโกะ\0" "วารุวิล\0" "วารุเวียล\0" "ดารุมักกะ\0" "ฮิฮิดารุมะ\0"
"มาราคัจจิ\0" "อิชิซึไม\0" "อิวาพาเลซ\0" "ซึรุกกุ\0" "ซึรุซึคิน\0" "ซิมโบลา\0" "เดซึมาซึ\0"
"เดซึคาน\0" "โปรโตกา\0" "อบาโกรา\0" "อาเคน\0" "อาเคโอส\0" "ยาบุคุรอน\0" "ดัสต์ดาส\0" "โซรัว\0"
"โซโรอาร์ค\0" "จิลามี\0" "จิลัคจิโน\0" "โกธิมู\0" "โกธิมิรุ\0" "โกธิรูเซล\0" "ยูนิรัน\0"
"ดาบูลัน\0" "แลนคูลัส\0" "โคอารูฮิ\0" "สวอนนา\0" "วานิเพ็ตติ\0" "วานิริช\0" "ไบวานิลลา\0"
"ชิคิจิกะ\0" "เมบูคิจิกะ\0" "เอมอนกา\0" "คาบูรูโมะ\0" "ชูวัลโก\0" "ทามาเกะทาเคะ\0" "โมโรบาเรรุ\0"
"พูรูริล\0" "บูรุนเจล\0" "มามันโบ\0" "บาชูรุ\0" "เดนทูลา\0" "เทสซีด\0" "นัทเทรย์\0" "เกียร์\0"
"กิเกียร์\0" "กิกิเกียร์\0" "ชิบิชิราซึ\0" "ชิบิบีล\0" "ชิบิรูดอน\0" "ลีเกรย์\0" "โอเบ็ม\0"
"ฮิโตโมชิ\0" "แลมพูลา\0" "แชนเดลา\0" "คิบาโกะ\0" "โอโนนโดะ\0" "โอโนโนคุส\0" "คูมะชุน\0" "ทันแบร์\0"
"ฟรีจิโอ\0" "โชโบมากิ\0" "อกิลดา\0" "แมกเกียว\0" "โคโจฟู\0" "โคโจนโดะ\0" "คริมแกน\0" "โกบิท\0"
"โกลูก\0" "โคมาทานา\0" "คิริคิซัน\0" "บัฟฟรอน\0" "วาชิบอน\0" "วอร์เกิล\0" "วัลไจ\0" "วัลจีนา\0"
"คุยทาแรน\0" "ไอแอนท์\0" "โมโนซึ\0" "จิเฮด\0" "ซาซันดรา\0" "เมลาร์วา\0" "อุลกามอธ\0" "โคบัลออน\0"
"เทราคิออน\0" "วิริซิออน\0" "ทอร์เนลอส\0" "โวลโทลอส\0" "เรชิรัม\0" "เซครอม\0" "แลนโดลอส\0"
"คิวเรม\0" "เคลดิโอ\0" "เมโลเอตตา\0" "เกโนเซ็กท์\0" "ฮาริมารอน\0" "ฮาริบอร์ก\0" "บริการอน\0"
"ฟ็อกโกะ\0" "ไทเรนาร์\0" "มาโฮคซี\0" "เคโรมัตซึ\0" "เกโคกาชิระ\0" "เก็คโคกะ\0" "โฮรุบี\0"
"โฮรุโด\0" "ยายาโคมะ\0" "ฮิโนยาโคมะ\0" "ไฟร์แอโรว์\0" "โคฟูคิมูชิ\0" "โคฟูไร\0" "วิวิญอง\0"
"ชิชิโกะ\0" "คาเอ็นจิชิ\0" "ฟลาเบเบ\0" "ฟลาเอตเต\0" "ฟลาเจส\0" "เมเคิล\0" "โกโกท\0" "ยันชัม\0"
"โกรอนดะ\0" "ทริมเมียน\0" "เนียสเปอร์\0" "เนียโอนิกซ์\0" "ฮิโตทซึกิ\0" "นิดังกิล\0" "กิลการ์ด\0"
"ชูชูป\0" "เฟรฟุวัน\0" "เพร็อพพัฟ\0" "เพโรรีม\0" "มาอีกะ\0" "คาลามาเนโร\0" "คาเมเทเทะ\0"
"กาเมโนเดส\0" "คูซูโม\0" "ดรามิโดโร\0" "อุเด็ปโป\0" "บลอสเตอร์\0" "เอลิคิเทล\0" "เอเลซาร์ด\0"
"จิโกรัส\0" "กาจิโกรัส\0" "อมารุส\0" "อมารูรูกา\0" "นิมเฟีย\0" "ลูจาบูล\0" "เดเด็นเนะ\0" "เมเลซี\0"
"นูเมรา\0" "นูเมล\0" "นูเมลกอน\0" "เคลฟฟี\0" "โบคุเร\0" "โอร็อต\0" "บาเค็จจะ\0" "พัมพ์จิน\0"
"คาจิคอล\0" "เครเบส\0" "ออนแบท\0" "ออนเวิร์น\0" "เซอเนียส\0" "อีเวลทอล\0" "ซีการ์ด\0" "ดีแอนซี\0"
"ฮูปา\0" "โวลเคเนียน\0" "โมคุโร\0" "ฟุคุซึโร\0" "จูไนเปอร์\0" "เนียบี\0" "เนียฮีท\0" "กาโอกาเอ็น\0"
"อชิมาริ\0" "โอชามาริ\0" "อชิเรเน\0" "ชึชึเคระ\0" "เครารัปปา\0" "โดเดคาบาชิ\0" "ยังกูส\0"
"เดคากูส\0" "อโกจิมูชิ\0" "เด็นจิมูชิ\0" "คุวากานอน\0" "มาเค็นคานิ\0" "เคเค็นคานิ\0" "โอโดริโดริ\0"
"อบูรี\0" "อบูริบง\0" "อิวังโค\0" "ลูกาลูกัน\0" "โยวาชิ\0" "ฮิโดอิเดะ\0" "โดฮิโดอิเดะ\0"
"โดโรบังโค\0" "บัมบะโดโร\0" "ชิซึคุโม\0" "โอนิชิซึคุโม\0" "คาริคิริ\0" "รารันเทส\0" "เนมาชู\0"
"มาเชโดะ\0" "ยาโทโมริ\0" "เอ็นนิวท์\0" "นุยโคกุมะ\0" "คิเทรุกุมะ\0" "อมาคาจิ\0" "อมามาอิโกะ\0"
"อมาโจ\0" "คิววะวา\0" "ยาเรยูตัน\0" "นาเก็ทซึเกะซารุ\0" "โคโซคูมูชิ\0" "กูโซคูมูชะ\0" "ซึนาบา\0"
"ชิโรเดซึนะ\0" "นามาโคบูชิ\0" "ไทป์: นูล\0" "ซิลวาดี\0" "เมเทโน\0" "เน็คโคอาลา\0" "บาคุกาเมส\0"
"โทเกะเดมารุ\0" "มิมิคคิว\0" "ฮากิกิชิริ\0" "จิจีลอน\0" "ดาดาริน\0" "จาราโค\0" "จารังโก\0"
"จารารังกา\0" "คาปู โคเคโค\0" "คาปู เทเทฟู\0" "คาปู บูลูลู\0" "คาปู เรฮิเร\0" "คอสม็อก\0"
"คอสโมม\0" "โซลกาเลโอ\0" "ลูนาอาลา\0" "อุทซึรอยด์\0" "มัสชิบูน\0" "เฟโรเช\0" "เด็นจูโมคุ\0"
"เท็คคากูยะ\0" "คามิทซึรูกิ\0" "อคูจิคิง\0" "เนครอสมา\0" "มาเกียนา\0" "มาร์ชาโดว์\0" "เบเวนอม\0"
"อาโกโยง\0" "สึนเดะสึนเดะ\0" "ซุกะโด้ง\0" "เซราโอรา\0" "เมลตัน\0" "เมลเมทัล\0" "ซารุโนริ\0"
"บาจินคี\0" "กอริลลันดา\0" "ฮิบานี\0" "แรบบิฟุต\0" "เอสเบิร์น\0" "เมซซอน\0" "จิเมเลียน\0"
"อินเทเลียน\0" "โฮชิกะริสึ\0" "โยคุบะริสึ\0" "โคโคการะ\0" "อาโอคาราสึ\0" "อาร์เมอร์การ์\0"
"ซัจจิมุชิ\0" "เลโดมุชิ\0" "อิออร์บ\0" "คุสุเนะ\0" "ฟ็อกสไล\0" "ฮิเมงกะ\0" "วาตะชิรากะ\0" "วูลู\0"
"ไบวูลู\0" "คามุคาเมะ\0" "คาจิริกาเมะ\0" "วันปาจิ\0" "พัลส์วัน\0" "ทันด้ง\0" "โทร็อกกอน\0"
"เซคิทันซัง\0" "คาจิชชู\0" "แอปปริว\0" "ทารุปเปิล\0" "ซึนะเฮบิ\0" "ซาไดจา\0" "อุ๊อุ\0"
"ซาชิคามาสึ\0" "คามาสึโจ\0" "เอเลซัน\0" "สตรินเดอร์\0" "ยาคุเดะ\0" "มารุยาคุเดะ\0" "ทาทักโกะ\0"
"โอโทสพัส\0" "ยาบาฉะ\0" "พอตเดธ\0" "มิบริม\0" "เทบริม\0" "บริมออน\0" "เบโรบา\0" "กิโม\0"
"โอลองเกะ\0" "ทาจิฟซากุมะ\0" "เนียคิง\0" "ซานิกอน\0" "เนงิกะไนท์\0" "บาลิโคโอรุ\0" "เดธเบิร์น\0"
"มาโฮมิล\0" "มาวิป\0" "ไทเรสึ\0" "บาจินอุนิ\0" "ยูกิฮามิ\0" "มอสโนว์\0" "อิชิเฮนจิน\0"
"โคโอริปโปะ\0" "อิเอซซัน\0" "โมรุเปโกะ\0" "โซโด\0" "ไดโอโด\0" "พัจจิรากอน\0" "พัจจิรุดอน\0"
"อุโอโนรากอน\0" "อุโอจิรุดอน\0" "ดิวรัลดอน\0" "โดราเมชิยะ\0" "โดรอนจิ\0" "โดราพัลท์\0" "ซาเชียน\0"
"ซามาเซนตา\0" "มุเก็นไดนา\0" "ดาคุมะ\0" "วูลาโอส\0" "ซารู้ด\0" "เรจิเอเลคิ\0" "เรจิดราโก\0"
"บลิซซาพอส\0" "เรสพอส\0" "บัดเดร็กซ์\0" "อายาชิชิ\0" "บาซากิริ\0" "กาจิกุมะ\0" "อิไดโต\0"
"โอนิวลา\0" "ฮารีมัน\0" "เลิฟโทลอส\0" "เนียวฮะ\0" "เนียโรเต\0" "มาสเคอเนีย\0" "โฮเกเตอร์\0"
"อาจิเกเตอร์\0" "ลาวด์โบน\0" "แคว็กซ์\0" "เวลคาโมะ\0" "เวนิวัล\0" "กูร์ตง\0" "เพอร์ฟูตง\0"
"ทามันทูล่า\0" "วาไนเดอร์\0" "มาเมะบัตตะ\0" "เอ็กซ์เลก\0" "พาโม\0" "พาม็อต\0" "เพอร์ม็อต\0"
"วักคาเนซูมิ\0" "อิกคาเนซูมิ\0" "พาปิม็อตจิ\0" "บัลซ์เซล\0" "มินีฟ\0" "โอลีเนียว\0" "โอลีวา\0"
"อิคิริงโกะ\0" "โคจีโอ\0" "จีโอซึมู\0" "เคียวจีโอน\0" "คาร์โบ\0" "กุเร็นอาร์มา\0" "โซเบลดส์\0"
"ซุพีคา\0" "ฮาราบารี\0" "ไคเด็น\0" "ไทไคเด็น\0" "โอราทิฟ\0" "มาฟีทิฟ\0" "ชิรุชูลู\0" "ทากิงกูลู\0"
"อาโนะคุสะ\0" "อาโนะโฮรากุสะ\0" "โนโนะคุราเกะ\0" "ริคุคุราเกะ\0" "กาเคกานิ\0" "แคปไซจิ\0"
"สโกวิลเลิน\0" "ชิกาโรโค\0" "เบราคาสุ\0" "ฮิราฮินะ\0" "เควสพัตรา\0" "คานุจัง\0" "นาคานุจัง\0"
"เดคานุจัง\0" "อุมิดิกดา\0" "อุมิทริโอ\0" "โอโตชิโดริ\0" "นามิอิรุกะ\0" "อิรุกะแมน\0" "โบรรอน\0"
"โบรโรโรม\0" "โมโตโทคาเงะ\0" "มิมิซึซึ\0" "คิราเมะ\0" "คิราฟลอร์\0" "โบจิ\0" "ฮากาด็อก\0"
"คลามิงโก้\0" "อารุคุจิระ\0" "ฮัลค์จิระ\0" "มิกาลูซา\0" "เฮรัชเชอร์\0" "ชาริทัตสึ\0"
"โคโนะโยซารุ\0" "โดะโอ\0" "ริกิคิริน\0" "โนโกก็อจจิ\0" "โดโดเกซัน\0" "งายักษ์\0" "หางตะเบ็ง\0"
"เห็ดคลุ้มคลั่ง\0" "เกศากระพือ\0" "ปีกไล้พสุธา\0" "ขนทราย\0" "รอยล้อเหล็ก\0" "ถุงเหล็ก\0"
"แขนเหล็ก\0" "คอเหล็ก\0" "แมลงมอธเหล็ก\0" "หนามเหล็ก\0" "เซบิเอะ\0" "เซโกล\0" "เซเกลฟ\0"
"คอลเลคเรย์\0" "ซาร์ฟโก\0" "ฉงเจี่ยน\0" "เป้าเจี้ยน\0" "ติ่งลู่\0" "อวี้อวี๋\0" "จันทร์คำรน\0"
"นักรบเหล็ก\0" "โคไรดอน\0" "มิไรดอน\0" "คลื่นน้ำกระเพื่อม\0" "ใบด่างเหล็ก\0" "คามิชชู\0" "ฉะเดธ\0"
"ยาบาโซฉะ\0" "อี้เนะอินุ\0" "มาชิมาชิระ\0" "คิจิคิกิสึ\0" "โอการ์ปอง\0" "บริดิวรัส\0"
"คามิสึโอโรจิ\0" "เพลิงทะลวง\0" "ฟ้าคะนองคลั่ง\0" "ศิลาเหล็ก\0" "หัวเหล็ก\0" "เทราปากอส\0"
"โมโมวาโร่\0" "妙蛙种子\0" "妙蛙草\0" "妙蛙花\0" "小火龙\0" "火恐龙\0" "喷火龙\0" "杰尼龟\0" "卡咪龟\0" "水箭龟\0" "绿毛虫\0"
"铁甲蛹\0" "巴大蝶\0" "独角虫\0" "铁壳蛹\0" "大针蜂\0" "波波\0" "比比鸟\0" "大比鸟\0" "小拉达\0" "拉达\0" "烈雀\0" "大嘴雀\0"
"阿柏蛇\0" "阿柏怪\0" "皮卡丘\0" "雷丘\0" "穿山鼠\0" "穿山王\0" "尼多兰\0" "尼多娜\0" "尼多后\0" "尼多朗\0" "尼多力诺\0" "尼多王\0"
"皮皮\0" "皮可西\0" "六尾\0" "九尾\0" "胖丁\0" "胖可丁\0" "超音蝠\0" "大嘴蝠\0" "走路草\0" "臭臭花\0" "霸王花\0" "派拉斯\0"
"派拉斯特\0" "毛球\0" "摩鲁蛾\0" "地鼠\0" "三地鼠\0" "喵喵\0" "猫老大\0" "可达鸭\0" "哥达鸭\0" "猴怪\0" "火爆猴\0" "卡蒂狗\0"
"风速狗\0" "蚊香蝌蚪\0" "蚊香君\0" "蚊香泳士\0" "凯西\0" "勇基拉\0" "胡地\0" "腕力\0" "豪力\0" "怪力\0" "喇叭芽\0" "口呆花\0"
"大食花\0" "玛瑙水母\0" "毒刺水母\0" "小拳石\0" "隆隆石\0" "隆隆岩\0" "小火马\0" "烈焰马\0" "呆呆兽\0" "呆壳兽\0" "小磁怪\0" "三合一磁怪\0"
"大葱鸭\0" "嘟嘟\0" "嘟嘟利\0" "小海狮\0" "白海狮\0" "臭泥\0" "臭臭泥\0" "大舌贝\0" "刺甲贝\0" "鬼斯\0" "鬼斯通\0" "耿鬼\0" "大岩蛇\0"
"催眠貘\0" "引梦貘人\0" "大钳蟹\0" "巨钳蟹\0" "霹雳电球\0" "顽皮雷弹\0" "蛋蛋\0" "椰蛋树\0" "卡拉卡拉\0" "嘎啦嘎啦\0" "飞腿郎\0" "快拳郎\0"
"大舌头\0" "瓦斯弹\0" "双弹瓦斯\0" "独角犀牛\0" "钻角犀兽\0" "吉利蛋\0" "蔓藤怪\0" "袋兽\0" "墨海马\0" "海刺龙\0" "角金鱼\0" "金鱼王\0"
"海星星\0" "宝石海星\0" "魔墙人偶\0" "飞天螳螂\0" "迷唇姐\0" "电击兽\0" "鸭嘴火兽\0" "凯罗斯\0" "肯泰罗\0" "鲤鱼王\0" "暴鲤龙\0"
"拉普拉斯\0" "百变怪\0" "伊布\0" "水伊布\0" "雷伊布\0" "火伊布\0" "多边兽\0" "菊石兽\0" "多刺菊石兽\0" "化石盔\0" "镰刀盔\0" "化石翼龙\0"
"卡比兽\0" "急冻鸟\0" "闪电鸟\0" "火焰鸟\0" "迷你龙\0" "哈克龙\0" "快龙\0" "超梦\0" "梦幻\0" "菊草叶\0" "月桂叶\0" "大菊花\0"
"火球鼠\0" "火岩鼠\0" "火暴兽\0" "小锯鳄\0" "蓝鳄\0" "大力鳄\0" "尾立\0" "大尾立\0" "咕咕\0" "猫头夜鹰\0" "芭瓢虫\0" "安瓢虫\0"
"线球\0" "阿利多斯\0" "叉字蝠\0" "灯笼鱼\0" "电灯怪\0" "皮丘\0" "皮宝宝\0" "宝宝丁\0" "波克比\0" "波克基古\0" "天然雀\0" "天然鸟\0"
"咩利羊\0" "绵绵\0" "电龙\0" "美丽花\0" "玛力露\0" "玛力露丽\0" "树才怪\0" "蚊香蛙皇\0" "毽子草\0" "毽子花\0" "毽子绵\0" "长尾怪手\0"
"向日种子\0" "向日花怪\0" "阳阳玛\0" "乌波\0" "沼王\0" "太阳精灵\0" "月精灵\0" "黑暗鸦\0" "河马王\0" "梦妖\0" "未知图腾\0" "果然翁\0"
"麒麟奇\0" "榛果球\0" "佛烈托斯\0" "土龙弟弟\0" "天蝎\0" "大钢蛇\0" "布卢\0" "布卢皇\0" "千针鱼\0" "巨钳螳螂\0" "壶壶\0" "赫拉克罗斯\0"
"狃拉\0" "熊宝宝\0" "圈圈熊\0" "熔岩虫\0" "熔岩蜗牛\0" "小山猪\0" "长毛猪\0" "太阳珊瑚\0" "铁炮鱼\0" "章鱼桶\0" "信使鸟\0" "巨翅飞鱼\0"
"盔甲鸟\0" "戴鲁比\0" "黑鲁加\0" "刺龙王\0" "小小象\0" "顿甲\0" "3D龙II\0" "惊角鹿\0" "图图犬\0" "巴尔郎\0" "柯波朗\0" "迷唇娃\0"
"电击怪\0" "小鸭嘴龙\0" "大奶罐\0" "幸福蛋\0" "雷公\0" "炎帝\0" "水君\0" "由基拉\0" "沙基拉\0" "班吉拉\0" "洛奇亚\0" "凤王\0"
"雪拉比\0" "木守宫\0" "森林蜥蜴\0" "蜥蜴王\0" "火稚鸡\0" "力壮鸡\0" "火焰鸡\0" "水跃鱼\0" "沼跃鱼\0" "巨沼怪\0" "土狼犬\0" "大狼犬\0"
"蛇纹熊\0" "直冲熊\0" "刺尾虫\0" "甲壳蛹\0" "狩猎凤蝶\0" "盾甲茧\0" "毒粉蝶\0" "莲叶童子\0" "莲帽小童\0" "乐天河童\0" "橡实果\0" "长鼻叶\0"
"狡猾天狗\0" "傲骨燕\0" "大王燕\0" "长翅鸥\0" "大嘴鸥\0" "拉鲁拉丝\0" "奇鲁莉安\0" "沙奈朵\0" "溜溜糖球\0" "雨翅蛾\0" "蘑蘑菇\0" "斗笠菇\0"
"懒人翁\0" "过动猿\0" "请假王\0" "土居忍士\0" "铁面忍者\0" "脱壳忍者\0" "咕妞妞\0" "吼爆弹\0" "爆音怪\0" "幕下力士\0" "超力王\0" "露力丽\0"
"朝北鼻\0" "向尾喵\0" "优雅猫\0" "勾魂眼\0" "大嘴娃\0" "可可多拉\0" "可多拉\0" "波士可多拉\0" "玛沙那\0" "恰雷姆\0" "落雷兽\0" "雷电兽\0"
"正电拍拍\0" "负电拍拍\0" "电萤虫\0" "甜甜萤\0" "毒蔷薇\0" "溶食兽\0" "吞食兽\0" "利牙鱼\0" "巨牙鲨\0" "吼吼鲸\0" "吼鲸王\0" "呆火驼\0"
"喷火驼\0" "煤炭龟\0" "跳跳猪\0" "噗噗猪\0" "晃晃斑\0" "大颚蚁\0" "超音波幼虫\0" "沙漠蜻蜓\0" "沙漠奈亚\0" "梦歌奈亚\0" "青绵鸟\0"
"七夕青鸟\0" "猫鼬斩\0" "饭匙蛇\0" "月石\0" "太阳岩\0" "泥泥鳅\0" "鲶鱼王\0" "龙虾小兵\0" "铁螯龙虾\0" "天秤偶\0" "念力土偶\0" "触手百合\0"
"摇篮百合\0" "太古羽虫\0" "太古盔甲\0" "笨笨鱼\0" "美纳斯\0" "漂浮泡泡\0" "变隐龙\0" "怨影娃娃\0" "诅咒娃娃\0" "夜骷颅\0" "夜巨人\0"
"热带龙\0" "风铃铃\0" "阿勃梭鲁\0" "小果然\0" "雪童子\0" "冰鬼护\0" "海豹球\0" "海魔狮\0" "帝牙海狮\0" "珍珠贝\0" "猎斑鱼\0" "樱花鱼\0"
"古空棘鱼\0" "爱心鱼\0" "宝贝龙\0" "甲壳龙\0" "暴飞龙\0" "铁哑铃\0" "金属怪\0" "巨金怪\0" "雷吉洛克\0" "雷吉艾斯\0" "雷吉斯奇鲁\0"
"拉帝亚斯\0" "拉帝欧斯\0" "盖欧卡\0" "固拉多\0" "烈空坐\0" "基拉祈\0" "代欧奇希斯\0" "草苗龟\0" "树林龟\0" "土台龟\0" "小火焰猴\0"
"猛火猴\0" "烈焰猴\0" "波加曼\0" "波皇子\0" "帝王拿波\0" "姆克儿\0" "姆克鸟\0" "姆克鹰\0" "大牙狸\0" "大尾狸\0" "圆法师\0" "音箱蟀\0"
"小猫怪\0" "勒克猫\0" "伦琴猫\0" "含羞苞\0" "罗丝雷朵\0" "头盖龙\0" "战槌龙\0" "盾甲龙\0" "护城龙\0" "结草儿\0" "结草贵妇\0" "绅士蛾\0"
"三蜜蜂\0" "蜂后\0" "帕奇利兹\0" "泳气鼬\0" "浮潜鼬\0" "樱花宝\0" "樱花儿\0" "无壳海牛\0" "海牛兽\0" "双尾怪手\0" "飘飘球\0" "附和气球\0"
"卷卷耳\0" "长耳兔\0" "梦妖魔\0" "乌鸦头头\0" "魅力喵\0" "东施喵\0" "铃铛响\0" "臭鼬噗\0" "坦克臭鼬\0" "铜镜怪\0" "青铜钟\0" "爱哭树\0"
"魔尼尼\0" "好运蛋\0" "聒噪鸟\0" "花岩怪\0" "圆陆鲨\0" "尖牙陆鲨\0" "烈咬陆鲨\0" "小卡比兽\0" "利欧路\0" "路卡利欧\0" "怪河马\0" "河马兽\0"
"紫天蝎\0" "龙王蝎\0" "不良蛙\0" "毒骷蛙\0" "尖牙笼\0" "萤光鱼\0" "霓虹鱼\0" "小球飞鱼\0" "雪笠怪\0" "暴雪王\0" "玛狃拉\0" "自爆磁怪\0"
"大舌舔\0" "超铁暴龙\0" "巨蔓藤\0" "电击魔兽\0" "鸭嘴焰龙\0" "波克基斯\0" "梅卡阳玛\0" "叶精灵\0" "冰精灵\0" "天蝎王\0" "象牙猪\0"
"3D龙Z\0" "艾路雷朵\0" "大朝北鼻\0" "夜黑魔人\0" "雪妖女\0" "洛托姆\0" "由克希\0" "艾姆利多\0" "亚克诺姆\0" "帝牙卢卡\0" "帕路奇犽\0"
"席多蓝恩\0" "雷吉奇卡斯\0" "骑拉帝纳\0" "克雷色利亚\0" "霏欧纳\0" "玛纳霏\0" "达克莱伊\0" "谢米\0" "阿尔宙斯\0" "比克提尼\0" "藤藤蛇\0"
"青藤蛇\0" "君主蛇\0" "暖暖猪\0" "炒炒猪\0" "炎武王\0" "水水獭\0" "双刃丸\0" "大剑鬼\0" "探探鼠\0" "步哨鼠\0" "小约克\0" "哈约克\0"
"长毛狗\0" "扒手猫\0" "酷豹\0" "花椰猴\0" "花椰猿\0" "爆香猴\0" "爆香猿\0" "冷水猴\0" "冷水猿\0" "食梦梦\0" "梦梦蚀\0" "豆豆鸽\0"
"波波鸽\0" "轰隆雉鸡\0" "斑斑马\0" "雷电斑马\0" "石丸子\0" "地幔岩\0" "庞岩怪\0" "滚滚蝙蝠\0" "心蝙蝠\0" "螺钉地鼠\0" "龙头地鼠\0"
"差不多娃娃\0" "搬运小匠\0" "铁骨土人\0" "修缮老头\0" "圆蝌蚪\0" "蓝蟾蜍\0" "蟾蜍王\0" "投射鬼\0" "打击鬼\0" "虫宝包\0" "宝包茧\0"
"保母虫\0" "百足蜈蚣\0" "车轮球\0" "蜈蚣王\0" "木棉球\0" "风妖精\0" "百合根娃娃\0" "裙儿小姐\0" "勇士鲈鱼\0" "黑眼鳄\0" "混混鳄\0"
"流氓鳄\0" "火红不倒翁\0" "达摩狒狒\0" "街头沙铃\0" "石居蟹\0" "岩殿居蟹\0" "滑头小子\0" "头巾混混\0" "象征鸟\0" "哭哭面具\0" "死神棺\0"
"原盖海龟\0" "肋骨海龟\0" "始祖小鸟\0" "始祖大鸟\0" "破破袋\0" "灰尘山\0" "索罗亚\0" "索罗亚克\0" "泡沫栗鼠\0" "奇诺栗鼠\0" "哥德宝宝\0"
"哥德小童\0" "哥德小姐\0" "单卵细胞球\0" "双卵细胞球\0" "人造细胞卵\0" "鸭宝宝\0" "首席天鹅\0" "迷你冰\0" "多多冰\0" "双倍多多冰\0" "四季鹿\0"
"芽吹鹿\0" "电飞鼠\0" "盖盖虫\0" "骑士蜗牛\0" "宝贝球菇\0" "暴露菇\0" "轻飘飘\0" "胖嘟嘟\0" "保母曼波\0" "电电虫\0" "电蜘蛛\0" "种子铁球\0"
"坚果哑铃\0" "齿轮儿\0" "齿轮组\0" "齿轮怪\0" "麻麻小鱼\0" "麻麻鳗\0" "麻麻鳗鱼王\0" "小灰怪\0" "大宇怪\0" "烛光灵\0" "灯火幽灵\0"
"水晶灯火灵\0" "牙牙\0" "斧牙龙\0" "双斧战龙\0" "喷嚏熊\0" "冻原熊\0" "几何雪花\0" "小嘴蜗\0" "敏捷虫\0" "泥巴鱼\0" "功夫鼬\0" "师父鼬\0"
"赤面龙\0" "泥偶小人\0" "泥偶巨人\0" "驹刀小兵\0" "劈斩司令\0" "爆爆头水牛\0" "毛头小鹰\0" "勇士鹰\0" "秃鹰小子\0" "秃鹰娜\0" "食蚁炉\0"
"铁蚁\0" "单首龙\0" "双头龙\0" "三头龙\0" "燃烧虫\0" "火神虫\0" "勾帕路翁\0" "代拉基翁\0" "毕力吉翁\0" "龙卷云\0" "雷电云\0" "雷希拉姆\0"
"捷克罗姆\0" "土地云\0" "酋雷姆\0" "凯路迪欧\0" "美洛耶塔\0" "盖诺赛克特\0" "哈力栗\0" "胖胖哈力\0" "布里卡隆\0" "火狐狸\0" "长尾火狐\0"
"妖火红狐\0" "呱呱泡蛙\0" "呱头蛙\0" "甲贺忍蛙\0" "掘掘兔\0" "攉土兔\0" "小箭雀\0" "火箭雀\0" "烈箭鹟\0" "粉蛹\0" "粉蝶蛹\0" "碧粉蝶\0"
"小狮狮\0" "火炎狮\0" "花蓓蓓\0" "花叶蒂\0" "花洁夫人\0" "咩咩羊\0" "坐骑山羊\0" "顽皮熊猫\0" "流氓熊猫\0" "多丽米亚\0" "妙喵\0"
"超能妙喵\0" "独剑鞘\0" "双剑鞘\0" "坚盾剑怪\0" "粉香香\0" "芳香精\0" "绵绵泡芙\0" "胖甜妮\0" "豪喇花枝\0" "乌贼王\0" "龟脚脚\0"
"龟足巨铠\0" "垃垃藻\0" "毒拉蜜妮\0" "铁臂枪虾\0" "钢炮臂虾\0" "伞电蜥\0" "电伞查特\0" "宝宝暴龙\0" "怪颚龙\0" "冰雪龙\0" "冰雪巨龙\0"
"仙子精灵\0" "战斗飞鸟\0" "咚咚鼠\0" "小碎钻\0" "黏黏宝\0" "黏美伊儿\0" "黏美龙\0" "钥圈兒\0" "小木灵\0" "朽木妖\0" "南瓜精\0" "南瓜怪人\0"
"冰宝\0" "冰岩怪\0" "嗡蝠\0" "音波龙\0" "哲尔尼亚斯\0" "伊裴尔塔尔\0" "基格尔德\0" "蒂安希\0" "胡帕\0" "波尔凯尼恩\0" "木木枭\0" "投羽枭\0"
"狙射树枭\0" "火斑喵\0" "炎热喵\0" "炽焰咆哮虎\0" "球球海獅\0" "花漾海狮\0" "西狮海壬\0" "小笃儿\0" "喇叭啄鸟\0" "铳嘴大鸟\0" "猫鼬少\0"
"猫鼬探长\0" "强颚鸡母虫\0" "虫电宝\0" "锹农炮虫\0" "好胜蟹\0" "好胜毛蟹\0" "花舞鸟\0" "萌虻\0" "蝶结萌虻\0" "岩狗狗\0" "鬃岩狼人\0"
"弱丁鱼\0" "好坏星\0" "超坏星\0" "泥驴仔\0" "重泥挽马\0" "滴蛛\0" "滴蛛霸\0" "伪螳草\0" "兰螳花\0" "睡睡菇\0" "灯罩夜菇\0" "夜盗火蜥\0"
"焰后蜥\0" "童偶熊\0" "穿着熊\0" "甜竹竹\0" "甜舞妮\0" "甜冷美后\0" "花疗环环\0" "智挥猩\0" "投掷猴\0" "胆小虫\0" "具甲武者\0" "沙丘娃\0"
"噬沙堡爷\0" "拳海参\0" "属性：空\0" "银伴战兽\0" "小陨星\0" "树枕尾熊\0" "爆焰龟兽\0" "托戈德玛尔\0" "谜拟Ｑ\0" "磨牙彩皮鱼\0" "老翁龙\0"
"破破舵轮\0" "心鳞宝\0" "鳞甲龙\0" "杖尾鳞甲龙\0" "卡璞・鸣鸣\0" "卡璞・蝶蝶\0" "卡璞・哞哞\0" "卡璞・鳍鳍\0" "科斯莫古\0" "科斯莫姆\0"
"索尔迦雷欧\0" "露奈雅拉\0" "虚吾伊德\0" "爆肌蚊\0" "费洛美螂\0" "电束木\0" "铁火辉夜\0" "纸御剑\0" "恶食大王\0" "奈克洛兹玛\0" "瑪機雅娜\0"
"玛夏多\0" "毒贝比\0" "四颚针龙\0" "垒磊石\0" "砰头小丑\0" "捷拉奥拉\0" "美录坦\0" "美录梅塔\0" "敲音猴\0" "啪咚猴\0" "轰擂金刚猩\0"
"炎兔儿\0" "腾蹴小将\0" "闪焰王牌\0" "泪眼蜥\0" "变涩蜥\0" "千面避役\0" "贪心栗鼠\0" "藏饱栗鼠\0" "稚山雀\0" "蓝鸦\0" "钢铠鸦\0" "索侦虫\0"
"天罩虫\0" "以欧路普\0" "狡小狐\0" "猾大狐\0" "幼棉棉\0" "白蓬蓬\0" "毛辫羊\0" "毛毛角羊\0" "咬咬龟\0" "暴噬龟\0" "来电汪\0" "逐电犬\0"
"小炭仔\0" "大炭车\0" "巨炭山\0" "啃果虫\0" "苹裹龙\0" "丰蜜龙\0" "沙包蛇\0" "沙螺蟒\0" "古月鸟\0" "刺梭鱼\0" "戽斗尖梭\0" "电音婴\0"
"颤弦蝾螈\0" "烧火蚣\0" "焚焰蚣\0" "拳拳蛸\0" "八爪武师\0" "来悲茶\0" "怖思壶\0" "迷布莉姆\0" "提布莉姆\0" "布莉姆温\0" "捣蛋小妖\0"
"诈唬魔\0" "长毛巨魔\0" "堵拦熊\0" "喵头目\0" "魔灵珊瑚\0" "葱游兵\0" "踏冰人偶\0" "迭失板\0" "小仙奶\0" "霜奶仙\0" "列阵兵\0" "啪嚓海胆\0"
"雪吞虫\0" "雪绒蛾\0" "巨石丁\0" "冰砌鹅\0" "爱管侍\0" "莫鲁贝可\0" "铜象\0" "大王铜象\0" "雷鸟龙\0" "雷鸟海兽\0" "鳃鱼龙\0" "鳃鱼海兽\0"
"铝钢龙\0" "多龙梅西亚\0" "多龙奇\0" "多龙巴鲁托\0" "苍响\0" "藏玛然特\0" "无极汰那\0" "熊徒弟\0" "武道熊师\0" "萨戮德\0" "雷吉艾勒奇\0"
"雷吉铎拉戈\0" "雪暴马\0" "灵幽马\0" "蕾冠王\0" "诡角鹿\0" "劈斧螳螂\0" "月月熊\0" "幽尾玄鱼\0" "大狃拉\0" "万针鱼\0" "眷恋云\0" "新叶喵\0"
"蒂蕾喵\0" "魔幻假面喵\0" "呆火鳄\0" "炙烫鳄\0" "骨纹巨声鳄\0" "润水鸭\0" "涌跃鸭\0" "狂欢浪舞鸭\0" "爱吃豚\0" "飘香豚\0" "团珠蛛\0"
"操陷蛛\0" "豆蟋蟀\0" "烈腿蝗\0" "布拨\0" "布土拨\0" "巴布土拨\0" "一对鼠\0" "一家鼠\0" "狗仔包\0" "麻花犬\0" "迷你芙\0" "奥利纽\0"
"奥利瓦\0" "怒鹦哥\0" "盐石宝\0" "盐石垒\0" "盐石巨灵\0" "炭小侍\0" "红莲铠骑\0" "苍炎刃鬼\0" "光蚪仔\0" "电肚蛙\0" "电海燕\0" "大电海燕\0"
"偶叫獒\0" "獒教父\0" "滋汁鼹\0" "涂标客\0" "纳噬草\0" "怖纳噬草\0" "原野水母\0" "陆地水母\0" "毛崖蟹\0" "热辣娃\0" "狠辣椒\0" "虫滚泥\0"
"虫甲圣\0" "飘飘雏\0" "超能艳鸵\0" "小锻匠\0" "巧锻匠\0" "巨锻匠\0" "海地鼠\0" "三海地鼠\0" "下石鸟\0" "波普海豚\0" "海豚侠\0" "噗隆隆\0"
"普隆隆姆\0" "摩托蜥\0" "拖拖蚓\0" "晶光芽\0" "晶光花\0" "墓仔狗\0" "墓扬犬\0" "缠红鹤\0" "走鲸\0" "浩大鲸\0" "轻身鳕\0" "吃吼霸\0"
"米立龙\0" "弃世猴\0" "土王\0" "奇麒麟\0" "土龙节节\0" "仆刀将军\0" "雄伟牙\0" "吼叫尾\0" "猛恶菇\0" "振翼发\0" "爬地翅\0" "沙铁皮\0"
"铁辙迹\0" "铁包袱\0" "铁臂膀\0" "铁脖颈\0" "铁毒蛾\0" "铁荆棘\0" "凉脊龙\0" "冻脊龙\0" "戟脊龙\0" "索财灵\0" "赛富豪\0" "古简蜗\0"
"古剑豹\0" "古鼎鹿\0" "古玉鱼\0" "轰鸣月\0" "铁武者\0" "故勒顿\0" "密勒顿\0" "波荡水\0" "铁斑叶\0" "裹蜜虫\0" "斯魔茶\0" "来悲粗茶\0"
"够赞狗\0" "愿增猿\0" "吉雉鸡\0" "厄诡椪\0" "铝钢桥龙\0" "蜜集大蛇\0" "破空焰\0" "猛雷鼓\0" "铁磐岩\0" "铁头壳\0" "太乐巴戈斯\0" "桃歹郎\0"
"妙蛙種子\0" "小火龍\0" "火恐龍\0" "噴火龍\0" "傑尼龜\0" "卡咪龜\0" "水箭龜\0" "綠毛蟲\0" "鐵甲蛹\0" "獨角蟲\0" "鐵殼蛹\0" "大針蜂\0"
"比比鳥\0" "大比鳥\0" "小拉達\0" "拉達\0" "尼多蘭\0" "尼多力諾\0" "摩魯蛾\0" "貓老大\0" "可達鴨\0" "哥達鴨\0" "風速狗\0" "凱西\0"
"瑪瑙水母\0" "小火馬\0" "烈焰馬\0" "呆呆獸\0" "呆殼獸\0" "大蔥鴨\0" "小海獅\0" "白海獅\0" "大舌貝\0" "刺甲貝\0" "引夢貘人\0" "大鉗蟹\0"
"巨鉗蟹\0" "霹靂電球\0" "頑皮雷彈\0" "椰蛋樹\0" "飛腿郎\0" "大舌頭\0" "瓦斯彈\0" "雙彈瓦斯\0" "獨角犀牛\0" "鑽角犀獸\0" "袋獸\0" "墨海馬\0"
"海刺龍\0" "角金魚\0" "金魚王\0" "寶石海星\0" "魔牆人偶\0" "飛天螳螂\0" "電擊獸\0" "鴨嘴火獸\0" "凱羅斯\0" "肯泰羅\0" "鯉魚王\0" "暴鯉龍\0"
"百變怪\0" "多邊獸\0" "菊石獸\0" "多刺菊石獸\0" "鐮刀盔\0" "化石翼龍\0" "卡比獸\0" "急凍鳥\0" "閃電鳥\0" "火焰鳥\0" "迷你龍\0" "哈克龍\0"
"快龍\0" "超夢\0" "夢幻\0" "菊草葉\0" "月桂葉\0" "火暴獸\0" "小鋸鱷\0" "藍鱷\0" "大力鱷\0" "貓頭夜鷹\0" "芭瓢蟲\0" "安瓢蟲\0" "線球\0"
"燈籠魚\0" "電燈怪\0" "皮寶寶\0" "寶寶丁\0" "天然鳥\0" "綿綿\0" "電龍\0" "美麗花\0" "瑪力露\0" "瑪力露麗\0" "樹才怪\0" "毽子綿\0"
"長尾怪手\0" "向日種子\0" "陽陽瑪\0" "烏波\0" "太陽精靈\0" "月精靈\0" "黑暗鴉\0" "河馬王\0" "夢妖\0" "未知圖騰\0" "土龍弟弟\0" "天蠍\0"
"大鋼蛇\0" "布盧\0" "布盧皇\0" "千針魚\0" "巨鉗螳螂\0" "壺壺\0" "赫拉剋羅斯\0" "熊寶寶\0" "熔岩蟲\0" "熔岩蝸牛\0" "小山豬\0" "長毛豬\0"
"太陽珊瑚\0" "鐵炮魚\0" "章魚桶\0" "信使鳥\0" "巨翅飛魚\0" "盔甲鳥\0" "戴魯比\0" "黑魯加\0" "刺龍王\0" "頓甲\0" "3D龍2\0" "驚角鹿\0"
"圖圖犬\0" "巴爾郎\0" "電擊怪\0" "小鴨嘴龍\0" "洛奇亞\0" "鳳王\0" "木守宮\0" "火稚雞\0" "力壯雞\0" "火焰雞\0" "水躍魚\0" "沼躍魚\0"
"蛇紋熊\0" "直衝熊\0" "刺尾蟲\0" "甲殼蛹\0" "狩獵鳳蝶\0" "盾甲繭\0" "蓮葉童子\0" "蓮帽小童\0" "樂天河童\0" "橡實果\0" "長鼻葉\0" "長翅鷗\0"
"大嘴鷗\0" "拉魯拉絲\0" "奇魯莉安\0" "懶人翁\0" "過動猿\0" "請假王\0" "鐵面忍者\0" "脫殼忍者\0" "吼爆彈\0" "露力麗\0" "優雅貓\0" "瑪沙那\0"
"落雷獸\0" "雷電獸\0" "正電拍拍\0" "負電拍拍\0" "電螢蟲\0" "甜甜螢\0" "毒薔薇\0" "溶食獸\0" "吞食獸\0" "利牙魚\0" "巨牙鯊\0" "吼吼鯨\0"
"吼鯨王\0" "呆火駝\0" "噴火駝\0" "煤炭龜\0" "跳跳豬\0" "噗噗豬\0" "大顎蟻\0" "超音波幼蟲\0" "沙漠奈亞\0" "夢歌奈亞\0" "青綿鳥\0"
"七夕青鳥\0" "貓鼬斬\0" "飯匙蛇\0" "太陽岩\0" "泥泥鰍\0" "鯰魚王\0" "龍蝦小兵\0" "鐵螯龍蝦\0" "觸手百合\0" "搖籃百合\0" "太古羽蟲\0"
"笨笨魚\0" "美納斯\0" "變隱龍\0" "詛咒娃娃\0" "夜骷顱\0" "熱帶龍\0" "風鈴鈴\0" "阿勃梭魯\0" "冰鬼護\0" "海魔獅\0" "帝牙海獅\0" "珍珠貝\0"
"獵斑魚\0" "櫻花魚\0" "古空棘魚\0" "愛心魚\0" "寶貝龍\0" "甲殼龍\0" "暴飛龍\0" "鐵啞鈴\0" "金屬怪\0" "雷吉斯奇魯\0" "拉帝亞斯\0"
"拉帝歐斯\0" "蓋歐卡\0" "代歐奇希斯\0" "草苗龜\0" "樹林龜\0" "土台龜\0" "姆克兒\0" "姆克鳥\0" "姆克鷹\0" "圓法師\0" "小貓怪\0" "勒克貓\0"
"倫琴貓\0" "羅絲雷朵\0" "頭蓋龍\0" "戰槌龍\0" "盾甲龍\0" "護城龍\0" "結草兒\0" "結草貴婦\0" "紳士蛾\0" "帕奇利茲\0" "泳氣鼬\0" "浮潛鼬\0"
"櫻花寶\0" "櫻花兒\0" "無殼海牛\0" "海牛獸\0" "雙尾怪手\0" "飄飄球\0" "附和氣球\0" "捲捲耳\0" "長耳兔\0" "夢妖魔\0" "烏鴉頭頭\0" "東施喵\0"
"鈴噹響\0" "銅鏡怪\0" "青銅鐘\0" "愛哭樹\0" "好運蛋\0" "聒噪鳥\0" "圓陸鯊\0" "尖牙陸鯊\0" "烈咬陸鯊\0" "小卡比獸\0" "利歐路\0" "路卡利歐\0"
"怪河馬\0" "河馬獸\0" "紫天蠍\0" "龍王蠍\0" "尖牙籠\0" "螢光魚\0" "霓虹魚\0" "小球飛魚\0" "瑪狃拉\0" "超鐵暴龍\0" "電擊魔獸\0" "鴨嘴焰龍\0"
"梅卡陽瑪\0" "葉精靈\0" "冰精靈\0" "天蠍王\0" "象牙豬\0" "3D龍Z\0" "亞克諾姆\0" "帝牙盧卡\0" "席多藍恩\0" "騎拉帝納\0" "克雷色利亞\0"
"霏歐納\0" "瑪納霏\0" "達克萊伊\0" "謝米\0" "阿爾宙斯\0" "暖暖豬\0" "炒炒豬\0" "水水獺\0" "雙刃丸\0" "大劍鬼\0" "小約克\0" "哈約克\0"
"長毛狗\0" "扒手貓\0" "食夢夢\0" "夢夢蝕\0" "豆豆鴿\0" "波波鴿\0" "轟隆雉雞\0" "斑斑馬\0" "雷電斑馬\0" "龐岩怪\0" "滾滾蝙蝠\0" "螺釘地鼠\0"
"龍頭地鼠\0" "搬運小匠\0" "鐵骨土人\0" "修繕老頭\0" "圓蝌蚪\0" "藍蟾蜍\0" "打擊鬼\0" "蟲寶包\0" "寶包繭\0" "保母蟲\0" "車輪毬\0" "風妖精\0"
"裙兒小姐\0" "勇士鱸魚\0" "黑眼鱷\0" "混混鱷\0" "流氓鱷\0" "火紅不倒翁\0" "達摩狒狒\0" "街頭沙鈴\0" "滑頭小子\0" "頭巾混混\0" "象徵鳥\0"
"原蓋海龜\0" "肋骨海龜\0" "始祖小鳥\0" "始祖大鳥\0" "灰塵山\0" "索羅亞\0" "索羅亞克\0" "奇諾栗鼠\0" "哥德寶寶\0" "單卵細胞球\0" "雙卵細胞球\0"
"人造細胞卵\0" "鴨寶寶\0" "首席天鵝\0" "雙倍多多冰\0" "電飛鼠\0" "蓋蓋蟲\0" "騎士蝸牛\0" "寶貝球菇\0" "輕飄飄\0" "電電蟲\0" "電蜘蛛\0"
"種子鐵球\0" "堅果啞鈴\0" "齒輪兒\0" "齒輪組\0" "齒輪怪\0" "麻麻小魚\0" "麻麻鰻\0" "麻麻鰻魚王\0" "燭光靈\0" "燈火幽靈\0" "水晶燈火靈\0"
"斧牙龍\0" "雙斧戰龍\0" "噴嚏熊\0" "凍原熊\0" "幾何雪花\0" "小嘴蝸\0" "敏捷蟲\0" "泥巴魚\0" "師父鼬\0" "赤面龍\0" "駒刀小兵\0" "劈斬司令\0"
"爆爆頭水牛\0" "毛頭小鷹\0" "勇士鷹\0" "禿鷹小子\0" "禿鷹娜\0" "食蟻爐\0" "鐵蟻\0" "單首龍\0" "雙頭龍\0" "三頭龍\0" "燃燒蟲\0" "火神蟲\0"
"畢力吉翁\0" "龍捲雲\0" "雷電雲\0" "捷克羅姆\0" "土地雲\0" "凱路迪歐\0" "蓋諾賽克特\0" "長尾火狐\0" "妖火紅狐\0" "呱頭蛙\0" "甲賀忍蛙\0"
"烈箭鶲\0" "小獅獅\0" "火炎獅\0" "花葉蒂\0" "花潔夫人\0" "坐騎山羊\0" "頑皮熊貓\0" "流氓熊貓\0" "多麗米亞\0" "獨劍鞘\0" "雙劍鞘\0"
"堅盾劍怪\0" "綿綿泡芙\0" "烏賊王\0" "龜腳腳\0" "龜足巨鎧\0" "鐵臂槍蝦\0" "鋼砲臂蝦\0" "傘電蜥\0" "電傘查特\0" "寶寶暴龍\0" "怪顎龍\0"
"冰雪龍\0" "冰雪巨龍\0" "仙子精靈\0" "戰鬥飛鳥\0" "小碎鑽\0" "黏黏寶\0" "黏美伊兒\0" "黏美露龍\0" "鑰圈兒\0" "小木靈\0" "冰寶\0" "音波龍\0"
"哲爾尼亞斯\0" "伊裴爾塔爾\0" "基格爾德\0" "波爾凱尼恩\0" "木木梟\0" "投羽梟\0" "狙射樹梟\0" "炎熱喵\0" "熾焰咆哮虎\0" "花漾海獅\0" "西獅海壬\0"
"小篤兒\0" "喇叭啄鳥\0" "銃嘴大鳥\0" "貓鼬少\0" "貓鼬探長\0" "強顎雞母蟲\0" "蟲電寶\0" "鍬農炮蟲\0" "好勝蟹\0" "好勝毛蟹\0" "花舞鳥\0"
"蝶結萌虻\0" "弱丁魚\0" "好壞星\0" "超壞星\0" "泥驢仔\0" "重泥挽馬\0" "偽螳草\0" "蘭螳花\0" "燈罩夜菇\0" "夜盜火蜥\0" "穿著熊\0"
"花療環環\0" "智揮猩\0" "投擲猴\0" "膽小蟲\0" "噬沙堡爺\0" "拳海參\0" "屬性：空\0" "銀伴戰獸\0" "小隕星\0" "樹枕尾熊\0" "爆焰龜獸\0"
"托戈德瑪爾\0" "謎擬Ｑ\0" "磨牙彩皮魚\0" "老翁龍\0" "破破舵輪\0" "心鱗寶\0" "鱗甲龍\0" "杖尾鱗甲龍\0" "卡璞・鳴鳴\0" "卡璞・鰭鰭\0"
"索爾迦雷歐\0" "虛吾伊德\0" "費洛美螂\0" "電束木\0" "鐵火輝夜\0" "紙御劍\0" "惡食大王\0" "奈克洛兹瑪\0" "瑪夏多\0" "毒貝比\0" "四顎針龍\0"
"壘磊石\0" "砰頭小丑\0" "捷拉奧拉\0" "美錄坦\0" "美錄梅塔\0" "轟擂金剛猩\0" "炎兔兒\0" "騰蹴小將\0" "閃焰王牌\0" "淚眼蜥\0" "變澀蜥\0"
"貪心栗鼠\0" "藏飽栗鼠\0" "藍鴉\0" "鋼鎧鴉\0" "索偵蟲\0" "天罩蟲\0" "以歐路普\0" "偷兒狐\0" "狐大盜\0" "毛辮羊\0" "咬咬龜\0" "暴噬龜\0"
"來電汪\0" "逐電犬\0" "大炭車\0" "啃果蟲\0" "蘋裹龍\0" "豐蜜龍\0" "古月鳥\0" "刺梭魚\0" "毒電嬰\0" "顫弦蠑螈\0" "燒火蚣\0" "八爪武師\0"
"來悲茶\0" "怖思壺\0" "布莉姆溫\0" "搗蛋小妖\0" "詐唬魔\0" "長毛巨魔\0" "堵攔熊\0" "喵頭目\0" "魔靈珊瑚\0" "蔥遊兵\0" "死神板\0" "列陣兵\0"
"啪嚓海膽\0" "雪吞蟲\0" "雪絨蛾\0" "冰砌鵝\0" "愛管侍\0" "莫魯貝可\0" "銅象\0" "大王銅象\0" "雷鳥龍\0" "雷鳥海獸\0" "鰓魚龍\0" "鰓魚海獸\0"
"鋁鋼龍\0" "多龍梅西亞\0" "多龍奇\0" "多龍巴魯托\0" "蒼響\0" "藏瑪然特\0" "無極汰那\0" "武道熊師\0" "薩戮德\0" "雷吉鐸拉戈\0" "雪暴馬\0"
"靈幽馬\0" "詭角鹿\0" "幽尾玄魚\0" "萬針魚\0" "眷戀雲\0" "新葉喵\0" "呆火鱷\0" "炙燙鱷\0" "骨紋巨聲鱷\0" "潤水鴨\0" "湧躍鴨\0"
"狂歡浪舞鴨\0" "愛吃豚\0" "飄香豚\0" "團珠蛛\0" "布撥\0" "布土撥\0" "巴布土撥\0" "一對鼠\0" "奧利紐\0" "奧利瓦\0" "怒鸚哥\0" "鹽石寶\0"
"鹽石壘\0" "鹽石巨靈\0" "紅蓮鎧騎\0" "蒼炎刃鬼\0" "電肚蛙\0" "電海燕\0" "大電海燕\0" "滋汁鼴\0" "塗標客\0" "納噬草\0" "怖納噬草\0"
"陸地水母\0" "熱辣娃\0" "蟲滾泥\0" "蟲甲聖\0" "飄飄雛\0" "超能豔鴕\0" "小鍛匠\0" "巧鍛匠\0" "巨鍛匠\0" "下石鳥\0" "海豚俠\0" "墓揚犬\0"
"纏紅鶴\0" "走鯨\0" "浩大鯨\0" "輕身鱈\0" "米立龍\0" "棄世猴\0" "土龍節節\0" "仆斬將軍\0" "雄偉牙\0" "猛惡菇\0" "振翼髮\0" "沙鐵皮\0"
"鐵轍跡\0" "鐵包袱\0" "鐵臂膀\0" "鐵脖頸\0" "鐵毒蛾\0" "鐵荊棘\0" "涼脊龍\0" "凍脊龍\0" "戟脊龍\0" "索財靈\0" "賽富豪\0" "古簡蝸\0"
"古劍豹\0" "古玉魚\0" "轟鳴月\0" "鐵武者\0" "故勒頓\0" "密勒頓\0" "波盪水\0" "鐵斑葉\0" "裹蜜蟲\0" "來悲粗茶\0" "夠讚狗\0" "願增猿\0"
"吉雉雞\0" "厄鬼椪\0" "鋁鋼橋龍\0" "鐵磐岩\0" "鐵頭殼\0" "太樂巴戈斯\0" "A\0" "Normal\0" "Plant\0" "Overcast\0" "West\0"
"Altered\0" "Land\0" "Red-Striped\0" "Standard\0" "Spring\0" "Incarnate\0" "Ordinary\0" "Aria\0"
"Meadow\0" "Red\0" "Natural\0" "M\0" "Shield\0" "Average\0" "Active\0" "50%\0" "Confined\0"
"Baile\0" "Midday\0" "Solo\0" "Disguised\0" "Amped\0" "Phony\0" "Vanilla-Cream\0" "Ice\0"
"Full-Belly\0" "Hero\0" "Single-Strike\0" "Three\0" "Green\0" "Zero\0" "Curly\0" "Two-Segment\0"
"Chest\0" "Counterfeit\0" "Unremarkable\0" "Teal\0" "Venusaur-Gmax\0" "Gmax\0" "Venusaur-Mega\0"
"Mega\0" "Charizard-Gmax\0" "Charizard-Mega-X\0" "Mega-X\0" "Charizard-Mega-Y\0" "Mega-Y\0"
"Blastoise-Gmax\0" "Blastoise-Mega\0" "Butterfree-Gmax\0" "Beedrill-Mega\0" "Pidgeot-Mega\0"
"Rattata-Alola\0" "Alola\0" "Raticate-Alola\0" "Raticate-Alola-Totem\0" "Alola-Totem\0"
"Pikachu-Alola\0" "Pikachu-Belle\0" "Belle\0" "Pikachu-Cosplay\0" "Cosplay\0" "Pikachu-Gmax\0"
"Pikachu-Hoenn\0" "Hoenn\0" "Pikachu-Kalos\0" "Kalos\0" "Pikachu-Libre\0" "Libre\0"
"Pikachu-Original\0" "Original\0" "Pikachu-Partner\0" "Partner\0" "Pikachu-PhD\0" "PhD\0"
"Pikachu-Pop-Star\0" "Pop-Star\0" "Pikachu-Rock-Star\0" "Rock-Star\0" "Pikachu-Sinnoh\0" "Sinnoh\0"
"Pikachu-Starter\0" "Starter\0" "Pikachu-Unova\0" "Unova\0" "Pikachu-World\0" "World\0"
"Raichu-Alola\0" "Raichu-Mega-X\0" "Raichu-Mega-Y\0" "Sandshrew-Alola\0" "Sandslash-Alola\0"
"Clefable-Mega\0" "Vulpix-Alola\0" "Ninetales-Alola\0" "Diglett-Alola\0" "Dugtrio-Alola\0"
"Meowth-Alola\0" "Meowth-Galar\0" "Galar\0" "Meowth-Gmax\0" "Persian-Alola\0" "Growlithe-Hisui\0"
"Hisui\0" "Arcanine-Hisui\0" "Alakazam-Mega\0" "Machamp-Gmax\0" "Victreebel-Mega\0"
"Geodude-Alola\0" "Graveler-Alola\0" "Golem-Alola\0" "Ponyta-Galar\0" "Rapidash-Galar\0"
"Slowpoke-Galar\0" "Slowbro-Galar\0" "Slowbro-Mega\0" "Farfetch'd-Galar\0" "Grimer-Alola\0"
"Muk-Alola\0" "Gengar-Gmax\0" "Gengar-Mega\0" "Kingler-Gmax\0" "Voltorb-Hisui\0"
"Electrode-Hisui\0" "Exeggutor-Alola\0" "Marowak-Alola\0" "Marowak-Alola-Totem\0" "Weezing-Galar\0"
"Kangaskhan-Mega\0" "Starmie-Mega\0" "Mr. Mime-Galar\0" "Pinsir-Mega\0" "Tauros-Paldea-Aqua\0"
"Paldea-Aqua\0" "Tauros-Paldea-Blaze\0" "Paldea-Blaze\0" "Tauros-Paldea-Combat\0" "Paldea-Combat\0"
"Gyarados-Mega\0" "Lapras-Gmax\0" "Eevee-Gmax\0" "Eevee-Starter\0" "Aerodactyl-Mega\0"
"Snorlax-Gmax\0" "Articuno-Galar\0" "Zapdos-Galar\0" "Moltres-Galar\0" "Dragonite-Mega\0"
"Mewtwo-Mega-X\0" "Mewtwo-Mega-Y\0" "Meganium-Mega\0" "Typhlosion-Hisui\0" "Feraligatr-Mega\0"
"Pichu-Spiky-eared\0" "Spiky-eared\0" "Ampharos-Mega\0" "Wooper-Paldea\0" "Paldea\0"
"Slowking-Galar\0" "Unown-B\0" "B\0" "Unown-C\0" "C\0" "Unown-D\0" "D\0" "Unown-E\0" "E\0"
"Unown-Exclamation\0" "Exclamation\0" "Unown-F\0" "F\0" "Unown-G\0" "G\0" "Unown-H\0" "H\0"
"Unown-I\0" "I\0" "Unown-J\0" "J\0" "Unown-K\0" "K\0" "Unown-L\0" "L\0" "Unown-M\0" "Unown-N\0"
"N\0" "Unown-O\0" "O\0" "Unown-P\0" "P\0" "Unown-Q\0" "Q\0" "Unown-Question\0" "Question\0"
"Unown-R\0" "R\0" "Unown-S\0" "S\0" "Unown-T\0" "T\0" "Unown-U\0" "U\0" "Unown-V\0" "V\0"
"Unown-W\0" "W\0" "Unown-X\0" "X\0" "Unown-Y\0" "Y\0" "Unown-Z\0" "Z\0" "Steelix-Mega\0"
"Qwilfish-Hisui\0" "Scizor-Mega\0" "Heracross-Mega\0" "Sneasel-Hisui\0" "Corsola-Galar\0"
"Skarmory-Mega\0" "Houndoom-Mega\0" "Tyranitar-Mega\0" "Sceptile-Mega\0" "Blaziken-Mega\0"
"Swampert-Mega\0" "Zigzagoon-Galar\0" "Linoone-Galar\0" "Gardevoir-Mega\0" "Sableye-Mega\0"
"Mawile-Mega\0" "Aggron-Mega\0" "Medicham-Mega\0" "Manectric-Mega\0" "Sharpedo-Mega\0"
"Camerupt-Mega\0" "Altaria-Mega\0" "Castform-Rainy\0" "Rainy\0" "Castform-Snowy\0" "Snowy\0"
"Castform-Sunny\0" "Sunny\0" "Banette-Mega\0" "Chimecho-Mega\0" "Absol-Mega\0" "Absol-Mega-Z\0"
"Mega-Z\0" "Glalie-Mega\0" "Salamence-Mega\0" "Metagross-Mega\0" "Latias-Mega\0" "Latios-Mega\0"
"Kyogre-Primal\0" "Primal\0" "Groudon-Primal\0" "Rayquaza-Mega\0" "Deoxys-Attack\0" "Attack\0"
"Deoxys-Defense\0" "Defense\0" "Deoxys-Speed\0" "Speed\0" "Staraptor-Mega\0" "Burmy-Sandy\0"
"Sandy\0" "Burmy-Trash\0" "Trash\0" "Wormadam-Sandy\0" "Wormadam-Trash\0" "Cherrim-Sunshine\0"
"Sunshine\0" "Shellos-East\0" "East\0" "Gastrodon-East\0" "Lopunny-Mega\0" "Garchomp-Mega\0"
"Garchomp-Mega-Z\0" "Lucario-Mega\0" "Lucario-Mega-Z\0" "Abomasnow-Mega\0" "Gallade-Mega\0"
"Froslass-Mega\0" "Rotom-Fan\0" "Fan\0" "Rotom-Frost\0" "Frost\0" "Rotom-Heat\0" "Heat\0"
"Rotom-Mow\0" "Mow\0" "Rotom-Wash\0" "Wash\0" "Dialga-Origin\0" "Origin\0" "Palkia-Origin\0"
"Heatran-Mega\0" "Giratina-Origin\0" "Darkrai-Mega\0" "Shaymin-Sky\0" "Sky\0" "Arceus-Bug\0"
"Bug\0" "Arceus-Dark\0" "Dark\0" "Arceus-Dragon\0" "Dragon\0" "Arceus-Electric\0" "Electric\0"
"Arceus-Fairy\0" "Fairy\0" "Arceus-Fighting\0" "Fighting\0" "Arceus-Fire\0" "Fire\0"
"Arceus-Flying\0" "Flying\0" "Arceus-Ghost\0" "Ghost\0" "Arceus-Grass\0" "Grass\0"
"Arceus-Ground\0" "Ground\0" "Arceus-Ice\0" "Arceus-Poison\0" "Poison\0" "Arceus-Psychic\0"
"Psychic\0" "Arceus-Rock\0" "Rock\0" "Arceus-Steel\0" "Steel\0" "Arceus-Water\0" "Water\0"
"Emboar-Mega\0" "Samurott-Hisui\0" "Excadrill-Mega\0" "Audino-Mega\0" "Scolipede-Mega\0"
"Lilligant-Hisui\0" "Basculin-Blue-Striped\0" "Blue-Striped\0" "Basculin-White-Striped\0"
"White-Striped\0" "Darumaka-Galar\0" "Darmanitan-Galar\0" "Darmanitan-Galar-Zen\0" "Galar-Zen\0"
"Darmanitan-Zen\0" "Zen\0" "Scrafty-Mega\0" "Yamask-Galar\0" "Garbodor-Gmax\0" "Zorua-Hisui\0"
"Zoroark-Hisui\0" "Deerling-Autumn\0" "Autumn\0" "Deerling-Summer\0" "Summer\0" "Deerling-Winter\0"
"Winter\0" "Sawsbuck-Autumn\0" "Sawsbuck-Summer\0" "Sawsbuck-Winter\0" "Eelektross-Mega\0"
"Chandelure-Mega\0" "Stunfisk-Galar\0" "Golurk-Mega\0" "Braviary-Hisui\0" "Tornadus-Therian\0"
"Therian\0" "Thundurus-Therian\0" "Landorus-Therian\0" "Kyurem-Black\0" "Black\0" "Kyurem-White\0"
"White\0" "Keldeo-Resolute\0" "Resolute\0" "Meloetta-Pirouette\0" "Pirouette\0" "Genesect-Burn\0"
"Burn\0" "Genesect-Chill\0" "Chill\0" "Genesect-Douse\0" "Douse\0" "Genesect-Shock\0" "Shock\0"
"Chesnaught-Mega\0" "Delphox-Mega\0" "Greninja-Ash\0" "Ash\0" "Greninja-Bond\0" "Bond\0"
"Greninja-Mega\0" "Vivillon-Archipelago\0" "Archipelago\0" "Vivillon-Continental\0" "Continental\0"
"Vivillon-Elegant\0" "Elegant\0" "Vivillon-Fancy\0" "Fancy\0" "Vivillon-Garden\0" "Garden\0"
"Vivillon-High Plains\0" "High Plains\0" "Vivillon-Icy Snow\0" "Icy Snow\0" "Vivillon-Jungle\0"
"Jungle\0" "Vivillon-Marine\0" "Marine\0" "Vivillon-Modern\0" "Modern\0" "Vivillon-Monsoon\0"
"Monsoon\0" "Vivillon-Ocean\0" "Ocean\0" "Vivillon-Pokeball\0" "Pokeball\0" "Vivillon-Polar\0"
"Polar\0" "Vivillon-River\0" "River\0" "Vivillon-Sandstorm\0" "Sandstorm\0" "Vivillon-Savanna\0"
"Savanna\0" "Vivillon-Sun\0" "Sun\0" "Vivillon-Tundra\0" "Tundra\0" "Pyroar-Mega\0"
"Flabébé-Blue\0" "Blue\0" "Flabébé-Orange\0" "Orange\0" "Flabébé-White\0" "Flabébé-Yellow\0"
"Yellow\0" "Floette-Blue\0" "Floette-Eternal\0" "Eternal\0" "Floette-Mega\0" "Floette-Orange\0"
"Floette-White\0" "Floette-Yellow\0" "Florges-Blue\0" "Florges-Orange\0" "Florges-White\0"
"Florges-Yellow\0" "Furfrou-Dandy\0" "Dandy\0" "Furfrou-Debutante\0" "Debutante\0"
"Furfrou-Diamond\0" "Diamond\0" "Furfrou-Heart\0" "Heart\0" "Furfrou-Kabuki\0" "Kabuki\0"
"Furfrou-La Reine\0" "La Reine\0" "Furfrou-Matron\0" "Matron\0" "Furfrou-Pharaoh\0" "Pharaoh\0"
"Furfrou-Star\0" "Star\0" "Meowstic-F\0" "Meowstic-F-Mega\0" "F-Mega\0" "Meowstic-M-Mega\0"
"M-Mega\0" "Aegislash-Blade\0" "Blade\0" "Malamar-Mega\0" "Barbaracle-Mega\0" "Dragalge-Mega\0"
"Hawlucha-Mega\0" "Sliggoo-Hisui\0" "Goodra-Hisui\0" "Pumpkaboo-Large\0" "Large\0"
"Pumpkaboo-Small\0" "Small\0" "Pumpkaboo-Super\0" "Super\0" "Gourgeist-Large\0" "Gourgeist-Small\0"
"Gourgeist-Super\0" "Avalugg-Hisui\0" "Xerneas-Neutral\0" "Neutral\0" "Zygarde-10%\0" "10%\0"
"Zygarde-Complete\0" "Complete\0" "Zygarde-Mega\0" "Diancie-Mega\0" "Hoopa-Unbound\0" "Unbound\0"
"Decidueye-Hisui\0" "Gumshoos-Totem\0" "Totem\0" "Vikavolt-Totem\0" "Crabominable-Mega\0"
"Oricorio-Pa'u\0" "Pa'u\0" "Oricorio-Pom-Pom\0" "Pom-Pom\0" "Oricorio-Sensu\0" "Sensu\0"
"Ribombee-Totem\0" "Rockruff-Dusk\0" "Dusk\0" "Lycanroc-Dusk\0" "Lycanroc-Midnight\0" "Midnight\0"
"Wishiwashi-School\0" "School\0" "Araquanid-Totem\0" "Lurantis-Totem\0" "Salazzle-Totem\0"
"Golisopod-Mega\0" "Silvally-Bug\0" "Silvally-Dark\0" "Silvally-Dragon\0" "Silvally-Electric\0"
"Silvally-Fairy\0" "Silvally-Fighting\0" "Silvally-Fire\0" "Silvally-Flying\0" "Silvally-Ghost\0"
"Silvally-Grass\0" "Silvally-Ground\0" "Silvally-Ice\0" "Silvally-Poison\0" "Silvally-Psychic\0"
"Silvally-Rock\0" "Silvally-Steel\0" "Silvally-Water\0" "Minior-Blue\0" "Minior-Green\0"
"Minior-Indigo\0" "Indigo\0" "Minior-Meteor\0" "Meteor\0" "Minior-Orange\0" "Minior-Violet\0"
"Violet\0" "Minior-Yellow\0" "Togedemaru-Totem\0" "Mimikyu-Busted\0" "Busted\0"
"Mimikyu-Busted-Totem\0" "Busted-Totem\0" "Mimikyu-Totem\0" "Drampa-Mega\0" "Kommo-o-Totem\0"
"Necrozma-Dawn-Wings\0" "Dawn-Wings\0" "Necrozma-Dusk-Mane\0" "Dusk-Mane\0" "Necrozma-Ultra\0"
"Ultra\0" "Magearna-Mega\0" "Magearna-Original\0" "Magearna-Original-Mega\0" "Original-Mega\0"
"Zeraora-Mega\0" "Melmetal-Gmax\0" "Rillaboom-Gmax\0" "Cinderace-Gmax\0" "Inteleon-Gmax\0"
"Corviknight-Gmax\0" "Orbeetle-Gmax\0" "Drednaw-Gmax\0" "Coalossal-Gmax\0" "Flapple-Gmax\0"
"Appletun-Gmax\0" "Sandaconda-Gmax\0" "Cramorant-Gorging\0" "Gorging\0" "Cramorant-Gulping\0"
"Gulping\0" "Toxtricity-Gmax\0" "Toxtricity-Low-Key\0" "Low-Key\0" "Toxtricity-Low-Key-Gmax\0"
"Low-Key-Gmax\0" "Centiskorch-Gmax\0" "Sinistea-Antique\0" "Antique\0" "Polteageist-Antique\0"
"Hatterene-Gmax\0" "Grimmsnarl-Gmax\0" "Alcremie-Caramel-Swirl\0" "Caramel-Swirl\0"
"Alcremie-Gmax\0" "Alcremie-Lemon-Cream\0" "Lemon-Cream\0" "Alcremie-Matcha-Cream\0"
"Matcha-Cream\0" "Alcremie-Mint-Cream\0" "Mint-Cream\0" "Alcremie-Rainbow-Swirl\0"
"Rainbow-Swirl\0" "Alcremie-Ruby-Cream\0" "Ruby-Cream\0" "Alcremie-Ruby-Swirl\0" "Ruby-Swirl\0"
"Alcremie-Salted-Cream\0" "Salted-Cream\0" "Falinks-Mega\0" "Eiscue-Noice\0" "Noice\0"
"Indeedee-F\0" "Morpeko-Hangry\0" "Hangry\0" "Copperajah-Gmax\0" "Duraludon-Gmax\0"
"Zacian-Crowned\0" "Crowned\0" "Zamazenta-Crowned\0" "Eternatus-Eternamax\0" "Eternamax\0"
"Urshifu-Gmax\0" "Urshifu-Rapid-Strike\0" "Rapid-Strike\0" "Urshifu-Rapid-Strike-Gmax\0"
"Rapid-Strike-Gmax\0" "Zarude-Dada\0" "Dada\0" "Calyrex-Ice\0" "Calyrex-Shadow\0" "Shadow\0"
"Ursaluna-Bloodmoon\0" "Bloodmoon\0" "Basculegion-F\0" "Enamorus-Therian\0" "Oinkologne-F\0"
"Maushold-Four\0" "Four\0" "Squawkabilly-Blue\0" "Squawkabilly-White\0" "Squawkabilly-Yellow\0"
"Scovillain-Mega\0" "Palafin-Hero\0" "Glimmora-Mega\0" "Tatsugiri-Curly-Mega\0" "Curly-Mega\0"
"Tatsugiri-Droopy\0" "Droopy\0" "Tatsugiri-Droopy-Mega\0" "Droopy-Mega\0" "Tatsugiri-Stretchy\0"
"Stretchy\0" "Tatsugiri-Stretchy-Mega\0" "Stretchy-Mega\0" "Dudunsparce-Three-Segment\0"
"Three-Segment\0" "Baxcalibur-Mega\0" "Gimmighoul-Roaming\0" "Roaming\0" "Poltchageist-Artisan\0"
"Artisan\0" "Sinistcha-Masterpiece\0" "Masterpiece\0" "Ogerpon-Cornerstone\0" "Cornerstone\0"
"Ogerpon-Cornerstone-Tera\0" "Cornerstone-Tera\0" "Ogerpon-Hearthflame\0" "Hearthflame\0"
"Ogerpon-Hearthflame-Tera\0" "Hearthflame-Tera\0" "Ogerpon-Teal-Tera\0" "Teal-Tera\0"
"Ogerpon-Wellspring\0" "Wellspring\0" "Ogerpon-Wellspring-Tera\0" "Wellspring-Tera\0"
"Terapagos-Stellar\0" "Stellar\0" "Terapagos-Terastal\0" "Terastal\0" "Pound\0" "Karate Chop\0"
"Double Slap\0" "Comet Punch\0" "Mega Punch\0" "Pay Day\0" "Fire Punch\0" "Ice Punch\0"
"Thunder Punch\0" "Scratch\0" "Vise Grip\0" "Guillotine\0" "Razor Wind\0" "Swords Dance\0" "Cut\0"
"Gust\0" "Wing Attack\0" "Whirlwind\0" "Fly\0" "Bind\0" "Slam\0" "Vine Whip\0" "Stomp\0"
"Double Kick\0" "Mega Kick\0" "Jump Kick\0" "Rolling Kick\0" "Sand Attack\0" "Headbutt\0"
"Horn Attack\0" "Fury Attack\0" "Horn Drill\0" "Tackle\0" "Body Slam\0" "Wrap\0" "Take Down\0"
"Thrash\0" "Double-Edge\0" "Tail Whip\0" "Poison Sting\0" "Twineedle\0" "Pin Missile\0" "Leer\0"
"Bite\0" "Growl\0" "Roar\0" "Sing\0" "Supersonic\0" "Sonic Boom\0" "Disable\0" "Acid\0" "Ember\0"
"Flamethrower\0" "Mist\0" "Water Gun\0" "Hydro Pump\0" "Surf\0" "Ice Beam\0" "Blizzard\0"
"Psybeam\0" "Bubble Beam\0" "Aurora Beam\0" "Hyper Beam\0" "Peck\0" "Drill Peck\0" "Submission\0"
"Low Kick\0" "Counter\0" "Seismic Toss\0" "Strength\0" "Absorb\0" "Mega Drain\0" "Leech Seed\0"
"Growth\0" "Razor Leaf\0" "Solar Beam\0" "Poison Powder\0" "Stun Spore\0" "Sleep Powder\0"
"Petal Dance\0" "String Shot\0" "Dragon Rage\0" "Fire Spin\0" "Thunder Shock\0" "Thunderbolt\0"
"Thunder Wave\0" "Thunder\0" "Rock Throw\0" "Earthquake\0" "Fissure\0" "Dig\0" "Toxic\0"
"Confusion\0" "Hypnosis\0" "Meditate\0" "Agility\0" "Quick Attack\0" "Rage\0" "Teleport\0"
"Night Shade\0" "Mimic\0" "Screech\0" "Double Team\0" "Recover\0" "Harden\0" "Minimize\0"
"Smokescreen\0" "Confuse Ray\0" "Withdraw\0" "Defense Curl\0" "Barrier\0" "Light Screen\0" "Haze\0"
"Reflect\0" "Focus Energy\0" "Bide\0" "Metronome\0" "Mirror Move\0" "Self-Destruct\0" "Egg Bomb\0"
"Lick\0" "Smog\0" "Sludge\0" "Bone Club\0" "Fire Blast\0" "Waterfall\0" "Clamp\0" "Swift\0"
"Skull Bash\0" "Spike Cannon\0" "Constrict\0" "Amnesia\0" "Kinesis\0" "Soft-Boiled\0"
"High Jump Kick\0" "Glare\0" "Dream Eater\0" "Poison Gas\0" "Barrage\0" "Leech Life\0"
"Lovely Kiss\0" "Sky Attack\0" "Transform\0" "Bubble\0" "Dizzy Punch\0" "Spore\0" "Flash\0"
"Psywave\0" "Splash\0" "Acid Armor\0" "Crabhammer\0" "Explosion\0" "Fury Swipes\0" "Bonemerang\0"
"Rest\0" "Rock Slide\0" "Hyper Fang\0" "Sharpen\0" "Conversion\0" "Tri Attack\0" "Super Fang\0"
"Slash\0" "Substitute\0" "Struggle\0" "Sketch\0" "Triple Kick\0" "Thief\0" "Spider Web\0"
"Mind Reader\0" "Nightmare\0" "Flame Wheel\0" "Snore\0" "Curse\0" "Flail\0" "Conversion 2\0"
"Aeroblast\0" "Cotton Spore\0" "Reversal\0" "Spite\0" "Powder Snow\0" "Protect\0" "Mach Punch\0"
"Scary Face\0" "Feint Attack\0" "Sweet Kiss\0" "Belly Drum\0" "Sludge Bomb\0" "Mud-Slap\0"
"Octazooka\0" "Spikes\0" "Zap Cannon\0" "Foresight\0" "Destiny Bond\0" "Perish Song\0" "Icy Wind\0"
"Detect\0" "Bone Rush\0" "Lock-On\0" "Outrage\0" "Giga Drain\0" "Endure\0" "Charm\0" "Rollout\0"
"False Swipe\0" "Swagger\0" "Milk Drink\0" "Spark\0" "Fury Cutter\0" "Steel Wing\0" "Mean Look\0"
"Attract\0" "Sleep Talk\0" "Heal Bell\0" "Return\0" "Present\0" "Frustration\0" "Safeguard\0"
"Pain Split\0" "Sacred Fire\0" "Magnitude\0" "Dynamic Punch\0" "Megahorn\0" "Dragon Breath\0"
"Baton Pass\0" "Encore\0" "Pursuit\0" "Rapid Spin\0" "Sweet Scent\0" "Iron Tail\0" "Metal Claw\0"
"Vital Throw\0" "Morning Sun\0" "Synthesis\0" "Moonlight\0" "Hidden Power\0" "Cross Chop\0"
"Twister\0" "Rain Dance\0" "Sunny Day\0" "Crunch\0" "Mirror Coat\0" "Psych Up\0" "Extreme Speed\0"
"Ancient Power\0" "Shadow Ball\0" "Future Sight\0" "Rock Smash\0" "Whirlpool\0" "Beat Up\0"
"Fake Out\0" "Uproar\0" "Stockpile\0" "Spit Up\0" "Swallow\0" "Heat Wave\0" "Hail\0" "Torment\0"
"Flatter\0" "Will-O-Wisp\0" "Memento\0" "Facade\0" "Focus Punch\0" "Smelling Salts\0" "Follow Me\0"
"Nature Power\0" "Charge\0" "Taunt\0" "Helping Hand\0" "Trick\0" "Role Play\0" "Wish\0" "Assist\0"
"Ingrain\0" "Superpower\0" "Magic Coat\0" "Recycle\0" "Revenge\0" "Brick Break\0" "Yawn\0"
"Knock Off\0" "Endeavor\0" "Eruption\0" "Skill Swap\0" "Imprison\0" "Refresh\0" "Grudge\0"
"Snatch\0" "Secret Power\0" "Dive\0" "Arm Thrust\0" "Camouflage\0" "Tail Glow\0" "Luster Purge\0"
"Mist Ball\0" "Feather Dance\0" "Teeter Dance\0" "Blaze Kick\0" "Mud Sport\0" "Ice Ball\0"
"Needle Arm\0" "Slack Off\0" "Hyper Voice\0" "Poison Fang\0" "Crush Claw\0" "Blast Burn\0"
"Hydro Cannon\0" "Meteor Mash\0" "Astonish\0" "Weather Ball\0" "Aromatherapy\0" "Fake Tears\0"
"Air Cutter\0" "Overheat\0" "Odor Sleuth\0" "Rock Tomb\0" "Silver Wind\0" "Metal Sound\0"
"Grass Whistle\0" "Tickle\0" "Cosmic Power\0" "Water Spout\0" "Signal Beam\0" "Shadow Punch\0"
"Extrasensory\0" "Sky Uppercut\0" "Sand Tomb\0" "Sheer Cold\0" "Muddy Water\0" "Bullet Seed\0"
"Aerial Ace\0" "Icicle Spear\0" "Iron Defense\0" "Block\0" "Howl\0" "Dragon Claw\0"
"Frenzy Plant\0" "Bulk Up\0" "Bounce\0" "Mud Shot\0" "Poison Tail\0" "Covet\0" "Volt Tackle\0"
"Magical Leaf\0" "Water Sport\0" "Calm Mind\0" "Leaf Blade\0" "Dragon Dance\0" "Rock Blast\0"
"Shock Wave\0" "Water Pulse\0" "Doom Desire\0" "Psycho Boost\0" "Roost\0" "Gravity\0"
"Miracle Eye\0" "Wake-Up Slap\0" "Hammer Arm\0" "Gyro Ball\0" "Healing Wish\0" "Brine\0"
"Natural Gift\0" "Feint\0" "Pluck\0" "Tailwind\0" "Acupressure\0" "Metal Burst\0" "U-turn\0"
"Close Combat\0" "Payback\0" "Assurance\0" "Embargo\0" "Fling\0" "Psycho Shift\0" "Trump Card\0"
"Heal Block\0" "Wring Out\0" "Power Trick\0" "Gastro Acid\0" "Lucky Chant\0" "Me First\0"
"Copycat\0" "Power Swap\0" "Guard Swap\0" "Punishment\0" "Last Resort\0" "Worry Seed\0"
"Sucker Punch\0" "Toxic Spikes\0" "Heart Swap\0" "Aqua Ring\0" "Magnet Rise\0" "Flare Blitz\0"
"Force Palm\0" "Aura Sphere\0" "Rock Polish\0" "Poison Jab\0" "Dark Pulse\0" "Night Slash\0"
"Aqua Tail\0" "Seed Bomb\0" "Air Slash\0" "X-Scissor\0" "Bug Buzz\0" "Dragon Pulse\0"
"Dragon Rush\0" "Power Gem\0" "Drain Punch\0" "Vacuum Wave\0" "Focus Blast\0" "Energy Ball\0"
"Brave Bird\0" "Earth Power\0" "Switcheroo\0" "Giga Impact\0" "Nasty Plot\0" "Bullet Punch\0"
"Avalanche\0" "Ice Shard\0" "Shadow Claw\0" "Thunder Fang\0" "Ice Fang\0" "Fire Fang\0"
"Shadow Sneak\0" "Mud Bomb\0" "Psycho Cut\0" "Zen Headbutt\0" "Mirror Shot\0" "Flash Cannon\0"
"Rock Climb\0" "Defog\0" "Trick Room\0" "Draco Meteor\0" "Discharge\0" "Lava Plume\0"
"Leaf Storm\0" "Power Whip\0" "Rock Wrecker\0" "Cross Poison\0" "Gunk Shot\0" "Iron Head\0"
"Magnet Bomb\0" "Stone Edge\0" "Captivate\0" "Stealth Rock\0" "Grass Knot\0" "Chatter\0"
"Judgment\0" "Bug Bite\0" "Charge Beam\0" "Wood Hammer\0" "Aqua Jet\0" "Attack Order\0"
"Defend Order\0" "Heal Order\0" "Head Smash\0" "Double Hit\0" "Roar of Time\0" "Spacial Rend\0"
"Lunar Dance\0" "Crush Grip\0" "Magma Storm\0" "Dark Void\0" "Seed Flare\0" "Ominous Wind\0"
"Shadow Force\0" "Hone Claws\0" "Wide Guard\0" "Guard Split\0" "Power Split\0" "Wonder Room\0"
"Psyshock\0" "Venoshock\0" "Autotomize\0" "Rage Powder\0" "Telekinesis\0" "Magic Room\0"
"Smack Down\0" "Storm Throw\0" "Flame Burst\0" "Sludge Wave\0" "Quiver Dance\0" "Heavy Slam\0"
"Synchronoise\0" "Electro Ball\0" "Soak\0" "Flame Charge\0" "Coil\0" "Low Sweep\0" "Acid Spray\0"
"Foul Play\0" "Simple Beam\0" "Entrainment\0" "After You\0" "Round\0" "Echoed Voice\0"
"Chip Away\0" "Clear Smog\0" "Stored Power\0" "Quick Guard\0" "Ally Switch\0" "Scald\0"
"Shell Smash\0" "Heal Pulse\0" "Hex\0" "Sky Drop\0" "Shift Gear\0" "Circle Throw\0" "Incinerate\0"
"Quash\0" "Acrobatics\0" "Reflect Type\0" "Retaliate\0" "Final Gambit\0" "Bestow\0" "Inferno\0"
"Water Pledge\0" "Fire Pledge\0" "Grass Pledge\0" "Volt Switch\0" "Struggle Bug\0" "Bulldoze\0"
"Frost Breath\0" "Dragon Tail\0" "Work Up\0" "Electroweb\0" "Wild Charge\0" "Drill Run\0"
"Dual Chop\0" "Heart Stamp\0" "Horn Leech\0" "Sacred Sword\0" "Razor Shell\0" "Heat Crash\0"
"Leaf Tornado\0" "Steamroller\0" "Cotton Guard\0" "Night Daze\0" "Psystrike\0" "Tail Slap\0"
"Hurricane\0" "Head Charge\0" "Gear Grind\0" "Searing Shot\0" "Techno Blast\0" "Relic Song\0"
"Secret Sword\0" "Glaciate\0" "Bolt Strike\0" "Blue Flare\0" "Fiery Dance\0" "Freeze Shock\0"
"Ice Burn\0" "Snarl\0" "Icicle Crash\0" "V-create\0" "Fusion Flare\0" "Fusion Bolt\0"
"Flying Press\0" "Mat Block\0" "Belch\0" "Rototiller\0" "Sticky Web\0" "Fell Stinger\0"
"Phantom Force\0" "Trick-or-Treat\0" "Noble Roar\0" "Ion Deluge\0" "Parabolic Charge\0"
"Forest's Curse\0" "Petal Blizzard\0" "Freeze-Dry\0" "Disarming Voice\0" "Parting Shot\0"
"Topsy-Turvy\0" "Draining Kiss\0" "Crafty Shield\0" "Flower Shield\0" "Grassy Terrain\0"
"Misty Terrain\0" "Electrify\0" "Play Rough\0" "Fairy Wind\0" "Moonblast\0" "Boomburst\0"
"Fairy Lock\0" "King's Shield\0" "Play Nice\0" "Confide\0" "Diamond Storm\0" "Steam Eruption\0"
"Hyperspace Hole\0" "Water Shuriken\0" "Mystical Fire\0" "Spiky Shield\0" "Aromatic Mist\0"
"Eerie Impulse\0" "Venom Drench\0" "Powder\0" "Geomancy\0" "Magnetic Flux\0" "Happy Hour\0"
"Electric Terrain\0" "Dazzling Gleam\0" "Celebrate\0" "Hold Hands\0" "Baby-Doll Eyes\0" "Nuzzle\0"
"Hold Back\0" "Infestation\0" "Power-Up Punch\0" "Oblivion Wing\0" "Thousand Arrows\0"
"Thousand Waves\0" "Land's Wrath\0" "Light of Ruin\0" "Origin Pulse\0" "Precipice Blades\0"
"Dragon Ascent\0" "Hyperspace Fury\0" "Breakneck Blitz\0" "All-Out Pummeling\0"
"Supersonic Skystrike\0" "Acid Downpour\0" "Tectonic Rage\0" "Continental Crush\0"
"Savage Spin-Out\0" "Never-Ending Nightmare\0" "Corkscrew Crash\0" "Inferno Overdrive\0"
"Hydro Vortex\0" "Bloom Doom\0" "Gigavolt Havoc\0" "Shattered Psyche\0" "Subzero Slammer\0"
"Devastating Drake\0" "Black Hole Eclipse\0" "Twinkle Tackle\0" "Catastropika\0" "Shore Up\0"
"First Impression\0" "Baneful Bunker\0" "Spirit Shackle\0" "Darkest Lariat\0" "Sparkling Aria\0"
"Ice Hammer\0" "Floral Healing\0" "High Horsepower\0" "Strength Sap\0" "Solar Blade\0" "Leafage\0"
"Spotlight\0" "Toxic Thread\0" "Laser Focus\0" "Gear Up\0" "Throat Chop\0" "Pollen Puff\0"
"Anchor Shot\0" "Psychic Terrain\0" "Lunge\0" "Fire Lash\0" "Power Trip\0" "Burn Up\0"
"Speed Swap\0" "Smart Strike\0" "Purify\0" "Revelation Dance\0" "Core Enforcer\0" "Trop Kick\0"
"Instruct\0" "Beak Blast\0" "Clanging Scales\0" "Dragon Hammer\0" "Brutal Swing\0" "Aurora Veil\0"
"Sinister Arrow Raid\0" "Malicious Moonsault\0" "Oceanic Operetta\0" "Guardian of Alola\0"
"Soul-Stealing 7-Star Strike\0" "Stoked Sparksurfer\0" "Pulverizing Pancake\0" "Extreme Evoboost\0"
"Genesis Supernova\0" "Shell Trap\0" "Fleur Cannon\0" "Psychic Fangs\0" "Stomping Tantrum\0"
"Shadow Bone\0" "Accelerock\0" "Liquidation\0" "Prismatic Laser\0" "Spectral Thief\0"
"Sunsteel Strike\0" "Moongeist Beam\0" "Tearful Look\0" "Zing Zap\0" "Nature's Madness\0"
"Multi-Attack\0" "10,000,000 Volt Thunderbolt\0" "Mind Blown\0" "Plasma Fists\0" "Photon Geyser\0"
"Light That Burns the Sky\0" "Searing Sunraze Smash\0" "Menacing Moonraze Maelstrom\0"
"Let's Snuggle Forever\0" "Splintered Stormshards\0" "Clangorous Soulblaze\0" "Zippy Zap\0"
"Splishy Splash\0" "Floaty Fall\0" "Pika Papow\0" "Bouncy Bubble\0" "Buzzy Buzz\0" "Sizzly Slide\0"
"Glitzy Glow\0" "Baddy Bad\0" "Sappy Seed\0" "Freezy Frost\0" "Sparkly Swirl\0" "Veevee Volley\0"
"Double Iron Bash\0" "Max Guard\0" "Dynamax Cannon\0" "Snipe Shot\0" "Jaw Lock\0" "Stuff Cheeks\0"
"No Retreat\0" "Tar Shot\0" "Magic Powder\0" "Dragon Darts\0" "Teatime\0" "Octolock\0"
"Bolt Beak\0" "Fishious Rend\0" "Court Change\0" "Max Flare\0" "Max Flutterby\0" "Max Lightning\0"
"Max Strike\0" "Max Knuckle\0" "Max Phantasm\0" "Max Hailstorm\0" "Max Ooze\0" "Max Geyser\0"
"Max Airstream\0" "Max Starfall\0" "Max Wyrmwind\0" "Max Mindstorm\0" "Max Rockfall\0"
"Max Quake\0" "Max Darkness\0" "Max Overgrowth\0" "Max Steelspike\0" "Clangorous Soul\0"
"Body Press\0" "Decorate\0" "Drum Beating\0" "Snap Trap\0" "Pyro Ball\0" "Behemoth Blade\0"
"Behemoth Bash\0" "Aura Wheel\0" "Breaking Swipe\0" "Branch Poke\0" "Overdrive\0" "Apple Acid\0"
"Grav Apple\0" "Spirit Break\0" "Strange Steam\0" "Life Dew\0" "Obstruct\0" "False Surrender\0"
"Meteor Assault\0" "Eternabeam\0" "Steel Beam\0" "Expanding Force\0" "Steel Roller\0"
"Scale Shot\0" "Meteor Beam\0" "Shell Side Arm\0" "Misty Explosion\0" "Grassy Glide\0"
"Rising Voltage\0" "Terrain Pulse\0" "Skitter Smack\0" "Burning Jealousy\0" "Lash Out\0"
"Poltergeist\0" "Corrosive Gas\0" "Coaching\0" "Flip Turn\0" "Triple Axel\0" "Dual Wingbeat\0"
"Scorching Sands\0" "Jungle Healing\0" "Wicked Blow\0" "Surging Strikes\0" "Thunder Cage\0"
"Dragon Energy\0" "Freezing Glare\0" "Fiery Wrath\0" "Thunderous Kick\0" "Glacial Lance\0"
"Astral Barrage\0" "Eerie Spell\0" "Dire Claw\0" "Psyshield Bash\0" "Power Shift\0" "Stone Axe\0"
"Springtide Storm\0" "Mystical Power\0" "Raging Fury\0" "Wave Crash\0" "Chloroblast\0"
"Mountain Gale\0" "Victory Dance\0" "Headlong Rush\0" "Barb Barrage\0" "Esper Wing\0"
"Bitter Malice\0" "Shelter\0" "Triple Arrows\0" "Infernal Parade\0" "Ceaseless Edge\0"
"Bleakwind Storm\0" "Wildbolt Storm\0" "Sandsear Storm\0" "Lunar Blessing\0" "Take Heart\0"
"Tera Blast\0" "Silk Trap\0" "Axe Kick\0" "Last Respects\0" "Lumina Crash\0" "Order Up\0"
"Jet Punch\0" "Spicy Extract\0" "Spin Out\0" "Population Bomb\0" "Ice Spinner\0" "Glaive Rush\0"
"Revival Blessing\0" "Salt Cure\0" "Triple Dive\0" "Mortal Spin\0" "Doodle\0" "Fillet Away\0"
"Kowtow Cleave\0" "Flower Trick\0" "Torch Song\0" "Aqua Step\0" "Raging Bull\0" "Make It Rain\0"
"Psyblade\0" "Hydro Steam\0" "Ruination\0" "Collision Course\0" "Electro Drift\0" "Shed Tail\0"
"Chilly Reception\0" "Tidy Up\0" "Snowscape\0" "Pounce\0" "Trailblaze\0" "Chilling Water\0"
"Hyper Drill\0" "Twin Beam\0" "Rage Fist\0" "Armor Cannon\0" "Bitter Blade\0" "Double Shock\0"
"Gigaton Hammer\0" "Comeuppance\0" "Aqua Cutter\0" "Blazing Torque\0" "Wicked Torque\0"
"Noxious Torque\0" "Combat Torque\0" "Magical Torque\0" "Blood Moon\0" "Matcha Gotcha\0"
"Syrup Bomb\0" "Ivy Cudgel\0" "Electro Shot\0" "Tera Starstorm\0" "Fickle Beam\0"
"Burning Bulwark\0" "Thunderclap\0" "Mighty Cleave\0" "Tachyon Cutter\0" "Hard Press\0"
"Dragon Cheer\0" "Alluring Voice\0" "Temper Flare\0" "Supercell Slam\0" "Psychic Noise\0"
"Upper Hand\0" "Malignant Chain\0" "Nihil Light\0" "G-Max Befuddle\0" "G-Max Cannonade\0"
"G-Max Centiferno\0" "G-Max Chi Strike\0" "G-Max Cuddle\0" "G-Max Depletion\0" "G-Max Drum Solo\0"
"G-Max Finale\0" "G-Max Fireball\0" "G-Max Foam Burst\0" "G-Max Gold Rush\0" "G-Max Gravitas\0"
"G-Max Hydrosnipe\0" "G-Max Malodor\0" "G-Max Meltdown\0" "G-Max One Blow\0" "G-Max Rapid Flow\0"
"G-Max Replenish\0" "G-Max Resonance\0" "G-Max Sandblast\0" "G-Max Smite\0" "G-Max Snooze\0"
"G-Max Steelsurge\0" "G-Max Stonesurge\0" "G-Max Stun Shock\0" "G-Max Sweetness\0"
"G-Max Tartness\0" "G-Max Terror\0" "G-Max Vine Lash\0" "G-Max Volcalith\0" "G-Max Volt Crash\0"
"G-Max Wildfire\0" "G-Max Wind Rage\0" "Stench\0" "Drizzle\0" "Speed Boost\0" "Battle Armor\0"
"Sturdy\0" "Damp\0" "Limber\0" "Sand Veil\0" "Static\0" "Volt Absorb\0" "Water Absorb\0"
"Oblivious\0" "Cloud Nine\0" "Compound Eyes\0" "Insomnia\0" "Color Change\0" "Immunity\0"
"Flash Fire\0" "Shield Dust\0" "Own Tempo\0" "Suction Cups\0" "Intimidate\0" "Shadow Tag\0"
"Rough Skin\0" "Wonder Guard\0" "Levitate\0" "Effect Spore\0" "Synchronize\0" "Clear Body\0"
"Natural Cure\0" "Lightning Rod\0" "Serene Grace\0" "Swift Swim\0" "Chlorophyll\0" "Illuminate\0"
"Trace\0" "Huge Power\0" "Poison Point\0" "Inner Focus\0" "Magma Armor\0" "Water Veil\0"
"Magnet Pull\0" "Soundproof\0" "Rain Dish\0" "Sand Stream\0" "Pressure\0" "Thick Fat\0"
"Early Bird\0" "Flame Body\0" "Run Away\0" "Keen Eye\0" "Hyper Cutter\0" "Pickup\0" "Truant\0"
"Hustle\0" "Cute Charm\0" "Plus\0" "Minus\0" "Forecast\0" "Sticky Hold\0" "Shed Skin\0" "Guts\0"
"Marvel Scale\0" "Liquid Ooze\0" "Overgrow\0" "Blaze\0" "Torrent\0" "Swarm\0" "Rock Head\0"
"Drought\0" "Arena Trap\0" "Vital Spirit\0" "White Smoke\0" "Pure Power\0" "Shell Armor\0"
"Air Lock\0" "Tangled Feet\0" "Motor Drive\0" "Rivalry\0" "Steadfast\0" "Snow Cloak\0" "Gluttony\0"
"Anger Point\0" "Unburden\0" "Heatproof\0" "Simple\0" "Dry Skin\0" "Download\0" "Iron Fist\0"
"Poison Heal\0" "Adaptability\0" "Skill Link\0" "Hydration\0" "Solar Power\0" "Quick Feet\0"
"Normalize\0" "Sniper\0" "Magic Guard\0" "No Guard\0" "Stall\0" "Technician\0" "Leaf Guard\0"
"Klutz\0" "Mold Breaker\0" "Super Luck\0" "Aftermath\0" "Anticipation\0" "Forewarn\0" "Unaware\0"
"Tinted Lens\0" "Filter\0" "Slow Start\0" "Scrappy\0" "Storm Drain\0" "Ice Body\0" "Solid Rock\0"
"Snow Warning\0" "Honey Gather\0" "Frisk\0" "Reckless\0" "Multitype\0" "Flower Gift\0"
"Bad Dreams\0" "Pickpocket\0" "Sheer Force\0" "Contrary\0" "Unnerve\0" "Defiant\0" "Defeatist\0"
"Cursed Body\0" "Healer\0" "Friend Guard\0" "Weak Armor\0" "Heavy Metal\0" "Light Metal\0"
"Multiscale\0" "Toxic Boost\0" "Flare Boost\0" "Harvest\0" "Telepathy\0" "Moody\0" "Overcoat\0"
"Poison Touch\0" "Regenerator\0" "Big Pecks\0" "Sand Rush\0" "Wonder Skin\0" "Analytic\0"
"Illusion\0" "Imposter\0" "Infiltrator\0" "Mummy\0" "Moxie\0" "Justified\0" "Rattled\0"
"Magic Bounce\0" "Sap Sipper\0" "Prankster\0" "Sand Force\0" "Iron Barbs\0" "Zen Mode\0"
"Victory Star\0" "Turboblaze\0" "Teravolt\0" "Aroma Veil\0" "Flower Veil\0" "Cheek Pouch\0"
"Protean\0" "Fur Coat\0" "Magician\0" "Bulletproof\0" "Competitive\0" "Strong Jaw\0"
"Refrigerate\0" "Sweet Veil\0" "Stance Change\0" "Gale Wings\0" "Mega Launcher\0" "Grass Pelt\0"
"Symbiosis\0" "Tough Claws\0" "Pixilate\0" "Gooey\0" "Aerilate\0" "Parental Bond\0" "Dark Aura\0"
"Fairy Aura\0" "Aura Break\0" "Primordial Sea\0" "Desolate Land\0" "Delta Stream\0" "Stamina\0"
"Wimp Out\0" "Emergency Exit\0" "Water Compaction\0" "Merciless\0" "Shields Down\0" "Stakeout\0"
"Water Bubble\0" "Steelworker\0" "Berserk\0" "Slush Rush\0" "Long Reach\0" "Liquid Voice\0"
"Triage\0" "Galvanize\0" "Surge Surfer\0" "Schooling\0" "Disguise\0" "Battle Bond\0"
"Power Construct\0" "Corrosion\0" "Comatose\0" "Queenly Majesty\0" "Innards Out\0" "Dancer\0"
"Battery\0" "Fluffy\0" "Dazzling\0" "Soul-Heart\0" "Tangling Hair\0" "Receiver\0"
"Power of Alchemy\0" "Beast Boost\0" "RKS System\0" "Electric Surge\0" "Psychic Surge\0"
"Misty Surge\0" "Grassy Surge\0" "Full Metal Body\0" "Shadow Shield\0" "Prism Armor\0"
"Neuroforce\0" "Intrepid Sword\0" "Dauntless Shield\0" "Libero\0" "Ball Fetch\0" "Cotton Down\0"
"Propeller Tail\0" "Mirror Armor\0" "Gulp Missile\0" "Stalwart\0" "Steam Engine\0" "Punk Rock\0"
"Sand Spit\0" "Ice Scales\0" "Ripen\0" "Ice Face\0" "Power Spot\0" "Mimicry\0" "Screen Cleaner\0"
"Steely Spirit\0" "Perish Body\0" "Wandering Spirit\0" "Gorilla Tactics\0" "Neutralizing Gas\0"
"Pastel Veil\0" "Hunger Switch\0" "Quick Draw\0" "Unseen Fist\0" "Curious Medicine\0"
"Transistor\0" "Dragon's Maw\0" "Chilling Neigh\0" "Grim Neigh\0" "As One (Glastrier)\0"
"As One (Spectrier)\0" "Lingering Aroma\0" "Seed Sower\0" "Thermal Exchange\0" "Anger Shell\0"
"Purifying Salt\0" "Well-Baked Body\0" "Wind Rider\0" "Guard Dog\0" "Rocky Payload\0"
"Wind Power\0" "Zero to Hero\0" "Commander\0" "Electromorphosis\0" "Protosynthesis\0"
"Quark Drive\0" "Good as Gold\0" "Beads of Ruin\0" "Tablets of Ruin\0" "Vessel of Ruin\0"
"Sword of Ruin\0" "Orichalcum Pulse\0" "Hadron Engine\0" "Opportunist\0" "Cud Chew\0" "Sharpness\0"
"Supreme Overlord\0" "Costar\0" "Toxic Debris\0" "Armor Tail\0" "Earth Eater\0" "Mycelium Might\0"
"Hospitality\0" "Mind's Eye\0" "Embody Aspect (Teal)\0" "Embody Aspect (Wellspring)\0"
"Embody Aspect (Hearthflame)\0" "Embody Aspect (Cornerstone)\0" "Toxic Chain\0"
"Supersweet Syrup\0" "Tera Shift\0" "Tera Shell\0" "Teraform Zero\0" "Poison Puppeteer\0"
"Piercing Drill\0" "Dragonize\0" "Eelevate\0" "Mega Sol\0" "Fire Mane\0" "Spicy Spray\0"
"Aura Guard\0" "Berserk Gene\0" "Master Ball\0" "Ultra Ball\0" "Great Ball\0" "Poke Ball\0"
"Safari Ball\0" "Net Ball\0" "Dive Ball\0" "Nest Ball\0" "Repeat Ball\0" "Timer Ball\0"
"Luxury Ball\0" "Premier Ball\0" "Dusk Ball\0" "Heal Ball\0" "Quick Ball\0" "Cherish Ball\0"
"Berry Juice\0" "Sun Stone\0" "Moon Stone\0" "Fire Stone\0" "Thunder Stone\0" "Water Stone\0"
"Leaf Stone\0" "Root Fossil\0" "Claw Fossil\0" "Helix Fossil\0" "Dome Fossil\0" "Old Amber\0"
"Armor Fossil\0" "Skull Fossil\0" "Rare Bone\0" "Shiny Stone\0" "Dusk Stone\0" "Dawn Stone\0"
"Oval Stone\0" "Griseous Orb\0" "Douse Drive\0" "Shock Drive\0" "Burn Drive\0" "Chill Drive\0"
"Adamant Orb\0" "Lustrous Orb\0" "Mail\0" "Cheri Berry\0" "PRZ Cure Berry\0" "Chesto Berry\0"
"Mint Berry\0" "Pecha Berry\0" "PSN Cure Berry\0" "Ice Berry\0" "Rawst Berry\0" "Aspear Berry\0"
"Burnt Berry\0" "Leppa Berry\0" "Mystery Berry\0" "Berry\0" "Oran Berry\0" "Bitter Berry\0"
"Persim Berry\0" "Lum Berry\0" "Miracle Berry\0" "Gold Berry\0" "Sitrus Berry\0" "Figy Berry\0"
"Wiki Berry\0" "Mago Berry\0" "Aguav Berry\0" "Iapapa Berry\0" "Razz Berry\0" "Bluk Berry\0"
"Nanab Berry\0" "Wepear Berry\0" "Pinap Berry\0" "Pomeg Berry\0" "Kelpsy Berry\0" "Qualot Berry\0"
"Hondew Berry\0" "Grepa Berry\0" "Tamato Berry\0" "Cornn Berry\0" "Magost Berry\0" "Rabuta Berry\0"
"Nomel Berry\0" "Spelon Berry\0" "Pamtre Berry\0" "Watmel Berry\0" "Durin Berry\0" "Belue Berry\0"
"Occa Berry\0" "Passho Berry\0" "Wacan Berry\0" "Rindo Berry\0" "Yache Berry\0" "Chople Berry\0"
"Kebia Berry\0" "Shuca Berry\0" "Coba Berry\0" "Payapa Berry\0" "Tanga Berry\0" "Charti Berry\0"
"Kasib Berry\0" "Haban Berry\0" "Colbur Berry\0" "Babiri Berry\0" "Chilan Berry\0" "Liechi Berry\0"
"Ganlon Berry\0" "Salac Berry\0" "Petaya Berry\0" "Apicot Berry\0" "Lansat Berry\0" "Starf Berry\0"
"Enigma Berry\0" "Micle Berry\0" "Custap Berry\0" "Jaboca Berry\0" "Rowap Berry\0"
"Bright Powder\0" "White Herb\0" "Macho Brace\0" "Quick Claw\0" "Mental Herb\0" "Choice Band\0"
"King's Rock\0" "Silver Powder\0" "Soul Dew\0" "Deep Sea Tooth\0" "Deep Sea Scale\0" "Focus Band\0"
"Scope Lens\0" "Metal Coat\0" "Leftovers\0" "Dragon Scale\0" "Light Ball\0" "Soft Sand\0"
"Hard Stone\0" "Miracle Seed\0" "Black Glasses\0" "Black Belt\0" "Magnet\0" "Mystic Water\0"
"Sharp Beak\0" "Poison Barb\0" "Never-Melt Ice\0" "Spell Tag\0" "Twisted Spoon\0" "Charcoal\0"
"Dragon Fang\0" "Pink Bow\0" "Polkadot Bow\0" "Silk Scarf\0" "Up-Grade\0" "Shell Bell\0"
"Sea Incense\0" "Lax Incense\0" "Lucky Punch\0" "Metal Powder\0" "Thick Club\0" "Leek\0" "Stick\0"
"Wide Lens\0" "Muscle Band\0" "Wise Glasses\0" "Expert Belt\0" "Light Clay\0" "Life Orb\0"
"Power Herb\0" "Toxic Orb\0" "Flame Orb\0" "Quick Powder\0" "Focus Sash\0" "Zoom Lens\0"
"Iron Ball\0" "Lagging Tail\0" "Destiny Knot\0" "Black Sludge\0" "Icy Rock\0" "Smooth Rock\0"
"Heat Rock\0" "Damp Rock\0" "Grip Claw\0" "Choice Scarf\0" "Sticky Barb\0" "Power Bracer\0"
"Power Belt\0" "Power Lens\0" "Power Band\0" "Power Anklet\0" "Power Weight\0" "Shed Shell\0"
"Big Root\0" "Choice Specs\0" "Flame Plate\0" "Splash Plate\0" "Zap Plate\0" "Meadow Plate\0"
"Icicle Plate\0" "Fist Plate\0" "Toxic Plate\0" "Earth Plate\0" "Sky Plate\0" "Mind Plate\0"
"Insect Plate\0" "Stone Plate\0" "Spooky Plate\0" "Draco Plate\0" "Dread Plate\0" "Iron Plate\0"
"Odd Incense\0" "Rock Incense\0" "Full Incense\0" "Wave Incense\0" "Rose Incense\0" "Protector\0"
"Electirizer\0" "Magmarizer\0" "Dubious Disc\0" "Reaper Cloth\0" "Razor Claw\0" "Razor Fang\0"
"Fast Ball\0" "Level Ball\0" "Lure Ball\0" "Heavy Ball\0" "Love Ball\0" "Friend Ball\0"
"Moon Ball\0" "Sport Ball\0" "Park Ball\0" "Red Orb\0" "Blue Orb\0" "Prism Scale\0" "Eviolite\0"
"Float Stone\0" "Rocky Helmet\0" "Air Balloon\0" "Red Card\0" "Ring Target\0" "Binding Band\0"
"Absorb Bulb\0" "Cell Battery\0" "Eject Button\0" "Fire Gem\0" "Water Gem\0" "Electric Gem\0"
"Grass Gem\0" "Ice Gem\0" "Fighting Gem\0" "Poison Gem\0" "Ground Gem\0" "Flying Gem\0"
"Psychic Gem\0" "Bug Gem\0" "Rock Gem\0" "Ghost Gem\0" "Dragon Gem\0" "Dark Gem\0" "Steel Gem\0"
"Normal Gem\0" "Pretty Feather\0" "Cover Fossil\0" "Plume Fossil\0" "Dream Ball\0" "Big Nugget\0"
"Weakness Policy\0" "Assault Vest\0" "Pixie Plate\0" "Whipped Dream\0" "Sachet\0" "Luminous Moss\0"
"Snowball\0" "Safety Goggles\0" "Gengarite\0" "Gardevoirite\0" "Ampharosite\0" "Venusaurite\0"
"Charizardite X\0" "Blastoisinite\0" "Mewtwonite X\0" "Mewtwonite Y\0" "Blazikenite\0"
"Medichamite\0" "Houndoominite\0" "Aggronite\0" "Banettite\0" "Tyranitarite\0" "Scizorite\0"
"Pinsirite\0" "Aerodactylite\0" "Lucarionite\0" "Abomasite\0" "Kangaskhanite\0" "Gyaradosite\0"
"Absolite\0" "Charizardite Y\0" "Alakazite\0" "Heracronite\0" "Mawilite\0" "Manectite\0"
"Garchompite\0" "Latiasite\0" "Latiosite\0" "Roseli Berry\0" "Kee Berry\0" "Maranga Berry\0"
"Jaw Fossil\0" "Sail Fossil\0" "Fairy Gem\0" "Swampertite\0" "Sceptilite\0" "Sablenite\0"
"Altarianite\0" "Galladite\0" "Audinite\0" "Metagrossite\0" "Sharpedonite\0" "Slowbronite\0"
"Steelixite\0" "Pidgeotite\0" "Glalitite\0" "Diancite\0" "Cameruptite\0" "Lopunnite\0"
"Salamencite\0" "Beedrillite\0" "Normalium Z\0" "Firium Z\0" "Waterium Z\0" "Electrium Z\0"
"Grassium Z\0" "Icium Z\0" "Fightinium Z\0" "Poisonium Z\0" "Groundium Z\0" "Flyinium Z\0"
"Psychium Z\0" "Buginium Z\0" "Rockium Z\0" "Ghostium Z\0" "Dragonium Z\0" "Darkinium Z\0"
"Steelium Z\0" "Fairium Z\0" "Pikanium Z\0" "Bottle Cap\0" "Gold Bottle Cap\0" "Decidium Z\0"
"Incinium Z\0" "Primarium Z\0" "Tapunium Z\0" "Marshadium Z\0" "Aloraichium Z\0" "Snorlium Z\0"
"Eevium Z\0" "Mewnium Z\0" "Pikashunium Z\0" "Adrenaline Orb\0" "Ice Stone\0" "Beast Ball\0"
"Terrain Extender\0" "Protective Pads\0" "Electric Seed\0" "Psychic Seed\0" "Misty Seed\0"
"Grassy Seed\0" "Fighting Memory\0" "Flying Memory\0" "Poison Memory\0" "Ground Memory\0"
"Rock Memory\0" "Bug Memory\0" "Ghost Memory\0" "Steel Memory\0" "Fire Memory\0" "Water Memory\0"
"Grass Memory\0" "Electric Memory\0" "Psychic Memory\0" "Ice Memory\0" "Dragon Memory\0"
"Dark Memory\0" "Fairy Memory\0" "Solganium Z\0" "Lunalium Z\0" "Ultranecrozium Z\0" "Mimikium Z\0"
"Lycanium Z\0" "Kommonium Z\0" "Rusted Sword\0" "Rusted Shield\0" "Fossilized Bird\0"
"Fossilized Fish\0" "Fossilized Drake\0" "Fossilized Dino\0" "Strawberry Sweet\0" "Love Sweet\0"
"Berry Sweet\0" "Clover Sweet\0" "Flower Sweet\0" "Star Sweet\0" "Ribbon Sweet\0" "Sweet Apple\0"
"Tart Apple\0" "Throat Spray\0" "Eject Pack\0" "Heavy-Duty Boots\0" "Blunder Policy\0"
"Room Service\0" "Utility Umbrella\0" "TR00\0" "TR01\0" "TR02\0" "TR03\0" "TR04\0" "TR05\0"
"TR06\0" "TR07\0" "TR08\0" "TR09\0" "TR10\0" "TR11\0" "TR12\0" "TR13\0" "TR14\0" "TR15\0" "TR16\0"
"TR17\0" "TR18\0" "TR19\0" "TR20\0" "TR21\0" "TR22\0" "TR23\0" "TR24\0" "TR25\0" "TR26\0" "TR27\0"
"TR28\0" "TR29\0" "TR30\0" "TR31\0" "TR32\0" "TR33\0" "TR34\0" "TR35\0" "TR36\0" "TR37\0" "TR38\0"
"TR39\0" "TR40\0" "TR41\0" "TR42\0" "TR43\0" "TR44\0" "TR45\0" "TR46\0" "TR47\0" "TR48\0" "TR49\0"
"TR50\0" "TR51\0" "TR52\0" "TR53\0" "TR54\0" "TR55\0" "TR56\0" "TR57\0" "TR58\0" "TR59\0" "TR60\0"
"TR61\0" "TR62\0" "TR63\0" "TR64\0" "TR65\0" "TR66\0" "TR67\0" "TR68\0" "TR69\0" "TR70\0" "TR71\0"
"TR72\0" "TR73\0" "TR74\0" "TR75\0" "TR76\0" "TR77\0" "TR78\0" "TR79\0" "TR80\0" "TR81\0" "TR82\0"
"TR83\0" "TR84\0" "TR85\0" "TR86\0" "TR87\0" "TR88\0" "TR89\0" "TR90\0" "TR91\0" "TR92\0" "TR93\0"
"TR94\0" "TR95\0" "TR96\0" "TR97\0" "TR98\0" "TR99\0" "Cracked Pot\0" "Chipped Pot\0"
"Galarica Cuff\0" "Galarica Wreath\0" "Adamant Crystal\0" "Lustrous Globe\0" "Griseous Core\0"
"Strange Ball\0" "Malicious Armor\0" "Booster Energy\0" "Ability Shield\0" "Clear Amulet\0"
"Mirror Herb\0" "Punching Glove\0" "Covert Cloak\0" "Loaded Dice\0" "Auspicious Armor\0"
"Fairy Feather\0" "Syrupy Apple\0" "Unremarkable Teacup\0" "Masterpiece Teacup\0"
"Cornerstone Mask\0" "Wellspring Mask\0" "Hearthflame Mask\0" "Metal Alloy\0" "Clefablite\0"
"Victreebelite\0" "Starminite\0" "Dragoninite\0" "Meganiumite\0" "Feraligite\0" "Skarmorite\0"
"Froslassite\0" "Heatranite\0" "Darkranite\0" "Emboarite\0" "Excadrite\0" "Scolipite\0"
"Scraftinite\0" "Eelektrossite\0" "Chandelurite\0" "Chesnaughtite\0" "Delphoxite\0" "Greninjite\0"
"Pyroarite\0" "Floettite\0" "Malamarite\0" "Barbaracite\0" "Dragalgite\0" "Hawluchanite\0"
"Zygardite\0" "Drampanite\0" "Zeraorite\0" "Falinksite\0" "Raichunite X\0" "Raichunite Y\0"
"Chimechite\0" "Absolite Z\0" "Staraptite\0" "Garchompite Z\0" "Lucarionite Z\0" "Golurkite\0"
"Meowsticite\0" "Crabominite\0" "Golisopite\0" "Magearnite\0" "Scovillainite\0" "Baxcalibrite\0"
"Tatsugirinite\0" "Glimmoranite\0" "normal\0" "fire\0" "water\0" "electric\0" "grass\0" "ice\0"
"fighting\0" "poison\0" "ground\0" "flying\0" "psychic\0" "bug\0" "rock\0" "ghost\0" "dragon\0"
"dark\0" "steel\0" "fairy\0" "stellar\0" "ababo\0" "argalis\0" "arghonaut\0" "astrolotl\0"
"aurumoth\0" "brattler\0" "breezi\0" "caimanoe\0" "caribolt\0" "cawdet\0" "cawmodore\0"
"chromera\0" "chuggalong\0" "chuggon\0" "colossoil\0" "coribalis\0" "cresceidon\0" "crucibelle\0"
"crucibellemega\0" "cupra\0" "cyclohm\0" "dorsoil\0" "draggalong\0" "duohm\0" "electrelk\0"
"embirch\0" "equilibra\0" "fawnifer\0" "fidgit\0" "flarelm\0" "floatoy\0" "flox\0" "hemogoblin\0"
"jumbao\0" "justyke\0" "kerfluffle\0" "kitsunoh\0" "krilowatt\0" "malaconda\0" "miasmaw\0"
"miasmite\0" "missingno\0" "mollux\0" "monohm\0" "mumbao\0" "naviathan\0" "necturine\0"
"necturna\0" "nohface\0" "obliteryx\0" "pajantom\0" "plasmanta\0" "pluffle\0" "pokestarblackbelt\0"
"pokestarblackdoor\0" "pokestarbrycenman\0" "pokestarf00\0" "pokestarf002\0" "pokestargiant\0"
"pokestarhumanoid\0" "pokestarmonster\0" "pokestarmt\0" "pokestarmt2\0" "pokestarsmeargle\0"
"pokestarspirit\0" "pokestartransport\0" "pokestarufo\0" "pokestarufo2\0" "pokestarufopropu2\0"
"pokestarwhitedoor\0" "privatyke\0" "protowatt\0" "pyroak\0" "ramnarok\0" "ramnarokradiant\0"
"rebble\0" "revenankh\0" "saharaja\0" "saharascal\0" "scattervein\0" "scratchet\0" "shox\0"
"smogecko\0" "smoguana\0" "smokomodo\0" "snaelstrom\0" "snugglow\0" "solotl\0" "stratagem\0"
"swirlpool\0" "syclant\0" "syclar\0" "tactite\0" "tomohawk\0" "venomicon\0" "venomiconepilogue\0"
"volkraken\0" "volkritter\0" "voodoll\0" "voodoom\0";

const uint32_t pokemon_species_names[LANGUAGE_COUNT][SPECIES_END] = {

{0,1,11,19,28,39,50,60,69,79,89,98,106,117,124,131,140,147,157,165,173,182,190,197,203,209,217,224,
234,244,255,264,274,285,294,303,312,321,328,338,349,360,366,373,380,386,396,402,411,419,428,436,444,
451,459,467,475,482,491,501,510,518,528,538,543,551,560,567,575,583,594,605,616,626,637,645,654,660,
667,676,685,693,703,712,723,729,736,741,749,756,760,769,778,785,793,800,805,813,819,826,834,842,852,
862,872,879,887,897,908,918,926,934,942,949,957,965,976,983,990,998,1006,1013,1021,1030,1038,1043,
1054,1061,1068,1075,1084,1093,1100,1106,1112,1121,1129,1137,1145,1153,1161,1168,1177,1188,1196,1205,
1212,1220,1228,1238,1248,1255,1259,1269,1277,1286,1296,1304,1315,1324,1333,1344,1352,1359,1368,1376,
1383,1390,1399,1407,1414,1423,1431,1437,1444,1454,1461,1469,1474,1479,1486,1494,1503,1513,1520,1530,
1540,1549,1556,1565,1574,1580,1588,1597,1603,1610,1619,1626,1634,1642,1651,1662,1668,1678,1688,1695,
1706,1716,1723,1731,1740,1749,1758,1765,1773,1783,1791,1801,1810,1817,1826,1833,1843,1851,1860,1870,
1879,1887,1896,1905,1914,1922,1929,1937,1946,1955,1964,1972,1982,1991,1998,2004,2012,2020,2027,2033,
2041,2050,2058,2068,2074,2080,2087,2095,2103,2112,2120,2130,2139,2146,2156,2165,2175,2185,2195,2203,
2211,2219,2229,2237,2244,2250,2257,2266,2273,2281,2289,2297,2305,2313,2322,2328,2335,2345,2353,2364,
2374,2382,2390,2399,2407,2415,2423,2432,2440,2448,2456,2465,2474,2482,2491,2498,2507,2515,2522,2527,
2534,2541,2550,2559,2569,2579,2586,2592,2600,2609,2617,2624,2631,2640,2649,2657,2665,2671,2680,2688,
2695,2703,2710,2719,2727,2734,2741,2750,2757,2765,2774,2782,2791,2799,2808,2817,2826,2836,2843,2851,
2858,2866,2874,2882,2889,2897,2906,2914,2922,2930,2938,2947,2955,2964,2970,2977,2985,2992,2999,3006,
3014,3023,3031,3040,3050,3058,3064,3072,3082,3089,3096,3106,3115,3122,3132,3139,3146,3153,3161,3170,
3178,3185,3193,3200,3209,3218,3227,3237,3244,3253,3262,3269,3278,3288,3295,3303,3313,3324,3330,3336,
3343,3349,3358,3367,3377,3386,3396,3402,3411,3418,3425,3435,3445,3452,3461,3469,3477,3485,3495,3503,
3512,3521,3529,3537,3547,3557,3565,3573,3583,3590,3599,3607,3616,3623,3632,3640,3647,3657,3663,3670,
3679,3688,3694,3702,3713,3723,3731,3739,3748,3758,3768,3776,3785,3793,3800,3810,3818,3828,3839,3849,
3859,3870,3880,3889,3897,3905,3913,3921,3931,3941,3949,3959,3968,3977,3983,3988,3996,4002,4009,4016,
4024,4034,4043,4053,4060,4068,4076,4084,4091,4099,4105,4113,4123,4129,4137,4144,4153,4160,4169,4176,
4184,4193,4201,4211,4220,4228,4236,4245,4253,4262,4270,4279,4285,4294,4301,4311,4320,4328,4338,4349,
4357,4366,4373,4381,4389,4399,4406,4414,4422,4433,4441,4451,4462,4468,4473,4482,4491,4500,4509,4520,
4530,4539,4550,4558,4568,4577,4585,4594,4605,4614,4625,4634,4642,4650,4658,4666,4675,4682,4693,4702,
4713,4720,4729,4738,4747,4753,4761,4770,4779,4787,4797,4808,4816,4824,4834,4843,4850,4860,4870,4880,
4889,4898,4905,4916,4927,4935,4945,4954,4964,4974,4981,4992,5002,5013,5019,5025,5035,5042,5052,5063,
5070,5079,5087,5095,5106,5111,5119,5127,5135,5143,5153,5161,5170,5179,5187,5196,5206,5213,5220,5229,
5237,5248,5256,5265,5273,5283,5291,5298,5304,5313,5323,5332,5342,5351,5361,5370,5379,5389,5398,5405,
5414,5421,5428,5437,5446,5454,5464,5475,5484,5492,5500,5508,5518,5527,5536,5546,5557,5569,5580,5591,
5598,5607,5614,5621,5631,5639,5647,5654,5661,5669,5677,5685,5692,5701,5709,5718,5728,5737,5748,5756,
5765,5771,5779,5787,5798,5805,5814,5824,5834,5845,5855,5862,5872,5879,5887,5895,5904,5912,5920,5926,
5934,5941,5948,5957,5967,5977,5987,5996,6004,6011,6019,6027,6035,6043,6051,6057,6067,6074,6082,6092,
6099,6108,6119,6127,6135,6145,6153,6162,6172,6180,6189,6197,6207,6216,6227,6240,6249,6258,6267,6276,
6285,6296,6305,6313,6321,6330,6339,6349,6358,6367,6376,6386,6395,6404,6412,6419,6429,6437,6446,6453,
6462,6472,6479,6489,6499,6509,6519,6530,6539,6546,6553,6564,6575,6583,6591,6598,6607,6616,6625,6633,
6643,6653,6663,6673,6680,6688,6697,6704,6713,6722,6732,6742,6753,6761,6770,6779,6788,6798,6806,6816,
6826,6838,6846,6853,6862,6870,6879,6889,6899,6906,6916,6923,6932,6941,6949,6958,6967,6979,6991,6999,
7007,7016,7023,7031,7042,7051,7058,7066,7074,7082,7089,7097,7106,7113,7123,7130,7138,7147,7157,7168,
7178,7187,7199,7205,7216,7227,7239,7249,7259,7268,7280,7288,7296,7306,7315,7323,7334,7344,7355,7363,
7374,7383,7393,7401,7410,7418,7429,7434,7443,7455,7462,7471,7479,7486,7497,7507,7517,7527,7537,7547,
7554,7563,7573,7580,7590,7600,7606,7614,7621,7631,7641,7651,7661,7669,7677,7685,7694,7706,7715,7724,
7733,7744,7754,7766,7774,7783,7794,7801,7810,7820,7828,7839,7850,7858,7865,7871,7877,7883,7890,7900,
7909,7917,7926,7933,7940,7949,7962,7968,7978,7988,7998,8008,8018,8026,8036,8044,8056,8065,8076,8085,
8094,8103,8116,8126,8137,8143,8152,8163,8170,8177,8185,8194,8204,8214,8223,8231,8239,8250,8258,8266,
8273,8283,8292,8301,8309,8318,8327,8338,8346,8355,8363,8370,8378,8388,8399,8408,8418,8430,8440,8451,
8463,8476,8489,8502,8515,8527,8539,8550,8563,8573,8585,8594,8603,8614,8625,8635,8644,8654,8662,8669,
8682,8695,8704,8713,8726,8738,8746,8759,8769,8777,8787,8799,8807,8818,8828,8841,8853,8866,8877,8887,},
{0,8897,8905,8915,8924,8933,8941,8948,8956,8965,8972,8978,8985,8993,9001,9008,9014,9021,9029,9037,
9047,9057,9065,9072,203,209,217,9079,9086,244,255,264,274,285,294,9095,9101,321,9106,9114,9124,360,
366,9135,9143,9150,396,9157,9165,9172,9177,9183,9190,9196,9207,9213,9221,9227,9234,9241,9248,9256,
9265,538,543,9272,9280,9289,9298,9307,9316,9327,9336,9345,9353,9364,9371,9378,9385,9393,9401,9408,
703,9418,9426,9431,9437,9443,9450,9457,9465,9473,9480,9488,793,800,9496,813,819,826,9505,9514,9524,
9529,9537,9546,9553,9561,9570,9578,9585,9593,9600,9608,957,9617,9625,9632,9639,9647,9655,1013,9663,
9672,9680,9688,1054,1061,1068,9696,9705,1093,1100,9713,9719,9726,9733,1137,9741,9750,1161,1168,1177,
9758,9765,1205,9772,1220,9780,9789,9798,1255,9804,9812,9821,9829,9838,9847,9856,9866,9875,9886,9893,
1359,9903,1376,1383,9910,1399,9918,9925,1423,1431,9931,9935,1454,1461,1469,1474,9946,9956,1494,9962,
1513,1520,9971,9981,9987,9998,10007,10016,10024,10033,1597,10043,10050,10058,10065,10074,10082,
10093,10104,10113,1678,10123,10130,10141,10150,10158,1731,1740,10166,10177,10185,10194,10204,1791,
1801,10212,1817,10223,10231,10238,1851,1860,10247,10255,10262,10272,10282,10291,1922,1929,1937,
10302,10313,10323,10330,10338,1991,1998,2004,10347,2020,2027,2033,2041,2050,10356,2068,2074,2080,
10365,10375,10383,10392,10400,10409,10417,10425,10435,10442,10450,10459,10468,10477,10485,10494,
10504,10512,10518,10527,10536,10547,10556,10563,10573,10584,2305,2313,10595,2328,10602,10613,10623,
10634,10640,10647,10655,10663,2407,2415,10673,10682,10690,10699,2456,2465,2474,10708,10716,10722,
10730,10738,10748,10759,10768,10777,10785,10795,10806,2579,2586,2592,2600,2609,10815,10826,10837,
10847,2649,2657,10855,2671,10862,2688,10869,10876,10883,2719,10893,10903,10909,10918,2757,10924,
10930,10938,10948,10956,10965,10972,10983,10993,11002,11013,11020,2866,2874,11027,2889,11036,2906,
2914,2922,11043,11054,2947,11064,2964,11075,11080,11090,11100,11108,11116,11125,11131,11140,3040,
11151,11161,11170,11179,11190,3089,3096,3106,3115,3122,3132,3139,3146,3153,3161,3170,3178,11197,
11205,11216,11227,11235,11243,11252,11259,11267,11276,3269,3278,11286,11293,11301,11310,11319,3330,
11327,11334,3349,11341,11350,11359,11370,3396,11380,11390,11399,11408,3435,11418,11426,11434,11441,
11448,3485,11459,11470,11479,11490,11499,11508,11519,11528,11537,11548,11558,3590,11568,3607,11576,
11582,11592,11601,11611,11619,11628,11637,11646,3688,3694,3702,11655,11666,11676,11686,11696,11705,
3768,3776,11716,11725,11736,11746,3818,11755,11766,11776,11786,11796,3880,3889,11805,11815,11824,
11832,3931,11840,11850,11860,11871,3977,11881,11887,11895,4002,4009,4016,4024,4034,4043,4053,4060,
4068,4076,4084,4091,11902,11911,11919,11930,11937,11946,11956,11963,11974,11982,11991,12000,12009,
12019,12028,12036,12046,12054,12064,12073,12084,12092,12102,12110,12120,12131,12140,12149,12157,
12165,12174,12185,12196,12205,12214,12223,12232,12240,12251,12260,12271,12282,12290,12300,12309,
12319,12329,12337,12346,12354,12361,12372,12381,12387,12396,12406,12416,12424,12434,12444,12453,
12464,12474,12484,12495,12504,12511,12521,12530,12540,12551,12560,12570,12581,12592,4747,4753,12602,
12613,12624,12635,12646,12657,12666,12674,12683,12694,12704,12713,12724,12734,12743,4898,12754,
12762,12773,12784,12793,12801,12812,12821,12830,12838,12847,12857,12863,12871,12882,12893,12903,
12914,12924,12932,12940,12951,12960,12966,12974,12980,12989,12997,13008,13019,13028,13039,13042,
13046,13056,13063,13073,13084,13093,13102,13113,13123,13131,13142,13153,13163,13170,13178,13189,
13197,13204,13213,13223,13232,13239,5389,5398,13248,5414,5421,5428,5437,13258,13266,13278,13287,
13292,13299,13308,13314,13323,13332,13340,13348,13356,13366,13372,13379,5598,13388,13395,5621,5631,
5639,13403,13412,13421,13425,13434,13444,13450,13459,13469,13477,13487,13493,13504,13516,13526,
13534,13545,13553,13564,13571,13579,13589,13596,13603,13611,13620,13631,13639,13648,13658,5904,
13668,13675,13683,13693,13702,13710,13719,13728,13735,13745,13752,13761,13767,6019,6027,6035,6043,
6051,6057,13775,13780,13791,13800,13808,13818,13825,13833,13842,13852,13860,13869,13877,13887,13900,
13907,13913,13922,13930,13938,13948,13955,13964,13972,13982,13991,14001,14013,14021,14030,14037,
14047,14055,14064,14073,14082,14089,14096,14104,14113,14122,14131,14138,14146,14158,14169,14179,
14187,14196,14206,14211,14220,14229,14236,14244,6564,14255,14263,14272,14281,14288,14296,14304,
14314,14324,14334,14344,6673,14354,6688,6697,14363,14369,14378,14388,14398,14406,14415,6770,6779,
6788,14427,14435,14442,14451,6838,6846,6853,14461,14469,14478,14486,14493,14502,14510,14518,14528,
14538,14545,14557,14564,14573,14581,14589,14597,14608,14618,14625,14633,14641,14647,14656,14665,
14672,14678,14688,14697,14704,14715,14723,14731,14741,14749,14759,14764,14771,7199,14782,14789,
14799,14810,14821,14828,14838,14847,14855,14863,14873,14881,14890,14899,14910,14920,14930,14941,
14952,14962,14970,14978,14985,14995,15003,15013,15024,15031,7471,15038,15047,15058,15068,15078,
15088,7537,15099,15108,15116,7573,7580,15127,15137,15144,7614,7621,7631,15152,15161,15172,15182,
15191,7685,15199,15209,15218,15227,15235,15242,15251,15261,15268,15276,15286,15292,15302,15311,
15319,15328,15337,15348,15356,15365,15370,15377,15386,15393,15401,15407,15414,15420,15429,15438,
15449,15457,15465,15475,15483,15492,15502,15508,15516,15524,15533,15541,15552,15559,15566,15574,
15583,15592,15601,15608,15618,15628,15635,15645,15654,15664,15672,15683,15695,15704,15714,15721,
15730,15741,15749,15759,15765,15773,15784,15794,15800,15810,15820,15829,15837,15845,15855,15864,
15872,8408,15880,15891,15903,15914,15928,15936,15948,15962,15971,15980,15993,16003,16013,16025,
16035,16044,16054,16064,16075,16084,16094,16102,16109,16114,16127,8695,8704,16140,16150,16161,16170,
16178,16189,16196,16205,8799,16213,16224,16234,16245,16257,16267,8877,16278,},
{0,1,11,19,28,39,50,60,69,79,89,98,106,117,124,131,140,147,157,165,173,182,190,197,203,209,217,224,
234,244,255,264,274,285,294,303,312,321,328,338,349,360,366,373,380,386,396,402,411,419,428,436,444,
451,459,467,475,482,491,501,510,518,528,538,543,551,560,567,575,583,594,605,616,626,637,645,654,660,
667,676,685,693,703,16287,723,729,736,741,749,756,760,769,778,785,793,800,805,813,819,826,834,842,
852,862,872,879,887,897,908,918,926,934,942,949,957,965,976,983,990,998,1006,1013,1021,1030,1038,
1043,1054,1061,1068,1075,1084,1093,1100,1106,1112,1121,1129,1137,1145,1153,1161,1168,1177,1188,1196,
1205,1212,1220,1228,1238,1248,1255,1259,1269,1277,1286,1296,1304,1315,1324,1333,1344,1352,1359,1368,
1376,1383,1390,1399,1407,1414,1423,1431,1437,1444,1454,1461,1469,1474,1479,1486,1494,1503,1513,1520,
1530,1540,1549,1556,1565,1574,1580,1588,1597,1603,1610,1619,1626,1634,1642,1651,1662,1668,1678,1688,
1695,1706,1716,1723,1731,1740,1749,1758,1765,1773,1783,1791,1801,1810,1817,1826,1833,1843,1851,1860,
1870,1879,1887,1896,1905,1914,1922,1929,1937,1946,1955,1964,1972,1982,1991,1998,2004,2012,2020,2027,
2033,2041,2050,2058,2068,2074,2080,2087,2095,2103,2112,2120,2130,2139,2146,2156,2165,2175,2185,2195,
2203,2211,2219,2229,2237,2244,2250,2257,2266,2273,2281,2289,2297,2305,2313,2322,2328,2335,2345,2353,
2364,2374,2382,2390,2399,2407,2415,2423,2432,2440,2448,2456,2465,2474,2482,2491,2498,2507,2515,2522,
2527,2534,2541,2550,2559,2569,2579,2586,2592,2600,2609,2617,2624,2631,2640,2649,2657,2665,2671,2680,
2688,2695,2703,2710,2719,2727,2734,2741,2750,2757,2765,2774,2782,2791,2799,2808,2817,2826,2836,2843,
2851,2858,2866,2874,2882,2889,2897,2906,2914,2922,2930,2938,2947,2955,2964,2970,2977,2985,2992,2999,
3006,3014,3023,3031,3040,3050,3058,3064,3072,3082,3089,3096,3106,3115,3122,3132,3139,3146,3153,3161,
3170,3178,3185,3193,3200,3209,3218,3227,3237,3244,3253,3262,3269,3278,3288,3295,3303,3313,3324,3330,
3336,3343,3349,3358,3367,3377,3386,3396,3402,3411,3418,3425,3435,3445,3452,3461,3469,3477,3485,3495,
3503,3512,3521,3529,3537,3547,3557,3565,3573,3583,3590,3599,3607,3616,3623,3632,3640,3647,3657,3663,
3670,3679,3688,3694,3702,3713,3723,3731,3739,3748,3758,3768,3776,3785,3793,3800,3810,3818,3828,3839,
3849,3859,3870,3880,3889,3897,3905,3913,3921,3931,3941,3949,3959,3968,3977,3983,3988,3996,4002,4009,
4016,4024,4034,4043,4053,4060,4068,4076,4084,4091,4099,4105,4113,4123,4129,4137,4144,4153,4160,4169,
4176,4184,4193,4201,4211,4220,4228,4236,4245,4253,4262,4270,4279,4285,4294,4301,4311,4320,4328,4338,
4349,4357,4366,4373,4381,4389,4399,4406,4414,4422,4433,4441,4451,4462,4468,4473,4482,4491,4500,4509,
4520,4530,4539,4550,4558,4568,4577,4585,4594,4605,4614,4625,4634,4642,4650,4658,4666,4675,4682,4693,
4702,4713,4720,4729,4738,4747,4753,4761,4770,4779,4787,4797,4808,4816,4824,4834,4843,4850,4860,4870,
4880,4889,4898,4905,4916,4927,4935,4945,4954,4964,4974,4981,4992,5002,5013,5019,5025,5035,5042,5052,
5063,5070,5079,5087,5095,5106,5111,5119,5127,5135,5143,5153,5161,5170,5179,5187,5196,5206,5213,5220,
5229,5237,5248,5256,5265,5273,5283,5291,5298,5304,5313,5323,5332,5342,5351,5361,5370,5379,5389,5398,
5405,5414,5421,5428,5437,5446,5454,5464,5475,5484,5492,5500,5508,5518,5527,5536,5546,5557,5569,5580,
5591,5598,5607,5614,16300,5631,5639,5647,5654,5661,5669,5677,5685,5692,5701,5709,5718,5728,5737,
5748,5756,5765,5771,5779,5787,5798,5805,5814,5824,5834,5845,5855,5862,5872,5879,5887,5895,5904,5912,
5920,5926,5934,5941,5948,5957,5967,5977,5987,5996,6004,6011,6019,6027,6035,6043,6051,6057,6067,6074,
6082,6092,6099,6108,6119,6127,6135,6145,6153,6162,6172,6180,6189,6197,6207,6216,6227,6240,6249,6258,
6267,6276,6285,6296,6305,6313,6321,6330,6339,6349,6358,6367,6376,6386,6395,6404,6412,6419,6429,6437,
6446,6453,6462,6472,6479,6489,6499,6509,6519,6530,6539,6546,6553,6564,6575,6583,6591,6598,6607,6616,
6625,6633,6643,6653,6663,6673,6680,6688,6697,6704,6713,6722,6732,6742,6753,6761,6770,6779,6788,6798,
6806,6816,6826,6838,6846,6853,6862,6870,6879,6889,6899,6906,6916,6923,6932,6941,6949,6958,6967,6979,
6991,6999,7007,7016,7023,7031,7042,7051,7058,7066,7074,7082,7089,7097,7106,7113,7123,7130,7138,7147,
7157,7168,7178,7187,7199,7205,7216,7227,7239,7249,7259,7268,7280,7288,7296,7306,7315,7323,7334,7344,
7355,7363,7374,7383,7393,7401,7410,7418,7429,7434,7443,7455,7462,7471,7479,7486,7497,7507,7517,7527,
7537,7547,7554,7563,7573,7580,7590,7600,7606,7614,7621,7631,7641,7651,7661,7669,7677,7685,7694,7706,
7715,7724,7733,7744,7754,7766,7774,7783,7794,7801,7810,7820,7828,7839,7850,7858,7865,7871,7877,7883,
7890,7900,7909,7917,7926,7933,7940,7949,7962,7968,7978,7988,7998,8008,8018,8026,8036,8044,8056,8065,
8076,8085,8094,8103,8116,8126,8137,8143,8152,8163,8170,8177,8185,8194,8204,8214,8223,8231,8239,8250,
8258,8266,8273,8283,8292,8301,8309,8318,8327,8338,8346,8355,8363,8370,8378,8388,8399,8408,8418,8430,
16308,16319,16329,16339,16351,16361,16370,16380,16390,16402,16414,16427,8585,8594,8603,8614,8625,
8635,8644,8654,8662,16438,16448,8695,8704,16462,16472,8738,8746,8759,8769,8777,8787,8799,8807,8818,
16484,16495,16508,16518,8877,8887,},
{0,16529,16540,16551,16562,16573,16583,16593,16602,16612,16620,16629,16640,16651,16659,16669,16680,
16688,16697,165,16708,16717,16726,16737,203,209,217,16741,16751,244,255,264,274,285,294,16762,16772,
16783,16790,16798,16808,16818,16829,16840,16850,16857,396,402,16867,16876,16886,16897,16908,451,
16916,16926,16935,16946,16957,16965,16973,16981,16990,538,543,551,16998,17005,17015,17026,17037,
17048,616,626,17057,17067,17078,660,17085,17092,17101,17111,17120,17130,723,729,17141,17148,17158,
17166,17177,17185,17195,17206,17215,800,17226,17236,819,17246,17255,17264,17275,17285,17294,17303,
9553,17313,17320,17331,17337,17345,17356,17368,17378,17389,17399,17410,17420,17432,17442,17448,
17456,17464,17476,17486,1054,17495,1068,17506,17516,17526,17535,17546,17553,17560,17568,1137,17575,
17583,1161,1168,17593,17600,17608,17618,17628,17636,17646,17652,1248,1255,17663,17673,17683,17693,
17705,1304,17715,17724,17734,17745,17755,1359,17763,17772,17777,17788,17796,17804,17814,1423,1431,
17821,17827,1454,1461,1469,1474,17837,17846,17856,17864,1513,1520,17873,17884,17892,17901,17910,
17918,17927,17938,1597,17950,17958,17967,17975,17983,17993,18001,18012,18018,1678,18029,18038,18048,
18059,1723,1731,1740,1749,18069,18077,18086,18095,1791,1801,18104,18112,18123,18133,18143,18151,
1860,18161,18169,18178,18186,18194,18205,1922,1929,1937,18213,18224,18235,10330,18244,18253,1998,
18261,18272,2020,2027,2033,18282,18291,18299,2068,2074,2080,18309,18315,18322,18329,18339,18347,
18358,18364,18371,18379,18389,18399,18408,18416,18427,18435,18446,18456,18464,2250,2257,18474,18485,
18493,18503,18514,18526,18535,18543,2328,2335,18550,18557,18566,18575,18585,2390,18594,18606,2415,
18614,18620,18629,18637,2456,2465,2474,18647,2491,2498,18655,18665,18675,18683,18691,18700,18711,
18720,18729,18741,18748,18756,18764,18773,18782,18790,2631,2640,2649,2657,18799,18809,18819,2688,
18827,2703,18834,18843,18853,2734,2741,18862,2757,18869,18878,18887,18897,18905,18914,18923,18934,
18944,18952,18960,18966,2866,2874,18974,18981,18992,2906,19001,19012,19021,19031,2947,19042,2964,
19048,19057,19067,19076,19083,19092,19101,19111,19119,3040,19128,19136,19142,19152,19160,19167,
19175,3106,3115,3122,3132,3139,3146,3153,3161,3170,3178,19186,19197,3200,19205,19216,19227,19237,
19245,19255,19266,19275,19285,19297,19306,19315,19323,19333,3330,3336,19338,3349,19348,19357,19365,
3386,19375,19383,19394,19403,19412,3435,19421,19434,19446,19454,19463,19471,19480,19491,19500,19509,
19520,19528,19538,19546,19554,19564,19573,19584,19594,19606,19618,3623,19626,19634,3647,19641,19649,
19658,19669,3688,3694,3702,19678,19689,19696,19705,19715,19722,19731,19739,19749,19759,19766,19776,
19784,19795,19806,19816,19826,19836,3880,19844,19853,19862,19870,19878,3931,19888,19896,19906,19916,
19925,19933,19942,19953,4002,4009,4016,4024,4034,4043,4053,4060,4068,4076,4084,4091,19963,19975,
19983,19992,20000,20010,20020,20031,20042,20051,20060,20068,20077,20086,20096,20106,20117,20128,
20139,20148,20158,20167,4279,20177,20185,20196,20206,20217,20227,20236,20246,20256,20266,20277,
20287,20297,20307,20319,20329,20339,20349,20358,20368,20379,20388,20398,20409,20420,20430,20440,
20450,20460,20470,20481,20492,20502,20512,20523,20531,20542,20553,20563,20573,20584,20595,20606,
20615,20625,20633,20644,20654,20665,20675,20688,20698,4747,4753,20706,20717,20727,20737,20749,20760,
20769,20776,20784,20794,20806,20816,20824,20835,20845,4898,20853,20862,20873,20884,20891,20899,
20906,20914,20923,20932,20940,20948,20952,20957,20967,20976,20987,20998,21005,21013,21023,21035,
21045,21056,21066,21077,21087,21098,21106,21117,21127,21135,21146,21157,21168,21178,21189,21198,
21208,21215,21225,21236,21246,21257,21268,21276,21284,21291,21302,21312,21318,13213,13223,21328,
21336,5389,5398,21345,5414,5421,5428,5437,21358,21367,21379,21392,21400,21408,21417,21427,21438,
21448,21457,21469,21480,21491,21502,21515,21527,21538,21550,5621,5631,5639,21561,21573,21582,21596,
21607,21617,21627,21637,21647,21657,21665,21674,21683,21693,21705,21714,21725,21734,21745,21754,
21764,21775,21784,21793,21801,21812,21822,21830,21839,21848,5904,21860,21869,21879,21889,21900,
21911,21923,21936,21947,21960,21970,21981,21993,6019,6027,6035,6043,6051,6057,22003,22013,22023,
22033,22042,22051,22063,22071,22081,22090,22100,22110,22119,22130,22139,22149,22160,22168,6227,
22179,22189,22198,22209,22217,22226,22239,22251,22265,22274,14030,22284,22295,22304,22316,22324,
22334,22341,22352,22363,22372,22381,22389,22398,22410,22420,22431,22440,22450,22459,22472,22484,
22491,22502,22511,22519,6564,22527,22535,22547,22556,22567,22580,22588,22598,22607,22617,22626,6673,
14354,6688,6697,22636,22645,22654,22665,22677,14406,22689,6770,6779,6788,22701,22709,22720,22728,
6838,6846,6853,22741,22751,22761,22771,22780,22787,22795,22807,22816,22826,22838,22848,22858,22869,
22880,22889,22901,22912,22921,22932,22944,22954,22964,22975,22986,22996,23006,23015,23022,23031,
23043,23050,23059,23068,23075,23085,23094,23104,23114,23122,23131,23144,23156,23164,23171,23181,
23194,23203,23212,23223,23232,23242,23252,23257,23268,23278,23289,23302,23314,23321,23331,23340,
23349,23361,23372,23379,23391,7471,23400,23410,23422,23431,23440,23449,23458,23468,23476,23488,7573,
7580,23499,23511,23520,7614,7621,7631,23529,23539,23550,23559,23569,23582,23591,23601,23610,23618,
23628,23638,23649,23660,23671,23681,23693,23703,23714,23723,23733,23742,23754,23766,23779,23786,
23791,23800,23812,23822,23831,23842,23852,23860,7940,23868,23878,23886,23894,23903,23914,23924,
23934,23946,23956,23966,23977,23987,23995,24008,24016,24025,24037,24047,24058,24067,24074,24084,
24097,24106,24116,24128,24139,24148,24158,24168,24179,24191,24197,24208,24215,24225,24236,24245,
24256,24267,24276,24285,24297,24307,24318,24328,24336,24346,24359,8408,24369,24381,24392,24404,
24416,24429,24443,24455,24469,24481,24494,24507,24521,24533,24547,24555,24562,24571,24580,16084,
16094,16102,16109,24588,24599,8695,8704,24612,24625,24637,8746,24648,24662,24673,24684,8799,24693,
24705,24716,24729,24740,24751,8877,24763,},
{0,24775,24791,24807,24823,24836,24849,24865,24878,24891,24907,24923,24939,24955,24968,24981,24994,
25004,25017,25033,25046,25056,25072,25088,25098,25114,25130,25146,25156,25172,25188,25204,25220,
25236,25252,25268,25278,25291,25301,25317,25327,25340,25353,25369,25385,25401,25417,25427,25443,
25456,25472,25485,25501,25514,25530,25543,25559,25572,25588,25601,25617,25630,25643,25659,25672,
25688,25704,25720,25736,25752,25768,25781,25797,25813,25829,25845,25858,25874,25887,25903,25913,
25926,25936,25952,25965,25978,25994,26007,26020,26036,26052,26068,26084,26094,26107,26120,26133,
26146,26162,26172,26188,26204,26220,26233,26246,26259,26272,26288,26304,26320,26333,26349,26365,
26378,26391,26407,26420,26433,26446,26462,26478,26494,26510,26526,26542,26558,26571,26584,26597,
26613,26629,26645,26658,26671,26684,26700,26716,26732,26745,26761,26777,26787,26803,26813,26826,
26842,26855,26871,26887,26903,26919,26935,26945,26961,26977,26993,27009,27025,27041,27054,27070,
27086,27096,27109,27122,27138,27151,27167,27180,27196,27212,27228,27244,27257,27264,27277,27290,
27306,27319,27335,27348,27358,27374,27390,27400,27413,27429,27445,27458,27471,27484,27497,27513,
27526,27542,27552,27562,27575,27591,27607,27623,27633,27649,27665,27681,27697,27713,27726,27742,
27758,27768,27784,27800,27813,27826,27842,27855,27868,27881,27897,27913,27926,27939,27952,27968,
27981,27997,28013,28029,28042,28055,28071,28084,28100,28116,28129,28142,28155,28171,28187,28203,
28213,28229,28242,28255,28268,28281,28297,28313,28329,28339,28352,28365,28375,28391,28407,28420,
28436,28452,28468,28484,28500,28513,28526,28542,28558,28571,28587,28603,28616,28632,28645,28661,
28677,28690,28703,28719,28729,28745,28758,28774,28787,28800,28816,28829,28845,28858,28874,28887,
28903,28919,28932,28948,28961,28977,28990,29006,29022,29038,29048,29061,29071,29087,29100,29113,
29126,29136,29152,29165,29181,29194,29210,29223,29236,29252,29268,29281,29294,29310,29323,29339,
29352,29368,29381,29394,29407,29420,29436,29452,29468,29484,29500,29513,29526,29539,29555,29571,
29587,29603,29619,29635,29648,29661,29677,29690,29706,29719,29735,29748,29764,29777,29793,29806,
29822,29838,29854,29867,29883,29899,29912,29925,29938,29954,29970,29986,30002,30018,30031,30047,
30063,30079,30092,30105,30118,30134,30147,30160,30176,30192,30208,30224,30240,30256,30272,30288,
30304,30317,30333,30346,30362,30378,30391,30407,30423,30439,30455,30471,30484,30500,30516,30526,
30539,30555,30571,30584,30597,30613,30626,30642,30658,30674,30690,30706,30722,30738,30754,30770,
30786,30799,30812,30828,30844,30857,30873,30889,30905,30918,30934,30947,30963,30979,30995,31011,
31027,31043,31059,31075,31091,31107,31120,31130,31143,31156,31169,31182,31195,31211,31221,31231,
31244,31260,31276,31289,31305,31321,31337,31353,31369,31385,31398,31414,31430,31446,31462,31478,
31494,31510,31526,31542,31558,31574,31590,31606,31622,31635,31651,31667,31683,31699,31715,31725,
31738,31754,31767,31783,31796,31812,31828,31844,31860,31873,31886,31902,31915,31931,31947,31963,
31979,31995,32005,32021,32037,32053,32069,32085,32098,32114,32130,32146,32162,32178,32194,32207,
32223,32236,32252,32265,32281,32291,32307,32320,32336,32352,32362,32378,32391,32404,32420,32433,
32449,32465,32481,32494,32510,32526,32542,32555,32568,32584,32594,32604,32617,32630,32646,32656,
32669,32685,32698,32714,32727,32743,32756,32769,32782,32798,32814,32830,32846,32862,32878,32891,
32907,32923,32936,32952,32968,32984,32997,33013,33029,33045,33055,33071,33087,33103,33113,33126,
33142,33155,33168,33184,33200,33213,33229,33245,33261,33274,33290,33303,33316,33332,33348,33364,
33377,33393,33409,33422,33438,33454,33470,33480,33493,33509,33525,33541,33557,33570,33583,33596,
33612,33628,33638,33651,33667,33683,33699,33715,33731,33747,33760,33776,33792,33808,33821,33834,
33847,33863,33879,33892,33908,33924,33940,33956,33972,33982,33995,34011,34024,34040,34056,34072,
34088,34104,34120,34133,34146,34162,34175,34191,34207,34223,34239,34255,34271,34284,34300,34319,
34332,34348,34364,34377,34390,34403,34419,34438,34454,34470,34483,34493,34509,34522,34538,34557,
34573,34589,34605,34618,34634,34650,34669,34682,34698,34714,34730,34746,34762,34778,34794,34810,
34823,34839,34852,34868,34884,34900,34916,34932,34945,34961,34974,34990,35006,35022,35035,35048,
35058,35071,35087,35103,35116,35132,35148,35164,35180,35196,35212,35228,35244,35260,35273,35292,
35302,35321,35334,35350,35369,35382,35398,35414,35427,35443,35459,35472,35488,35504,35520,35536,
35552,35568,35584,35600,35616,35632,35645,35661,35674,35690,35700,35713,35729,35745,35761,35774,
35793,35806,35822,35835,35851,35867,35886,35902,35918,35931,35947,35963,35979,35998,36017,36033,
36052,36065,36081,36097,36116,36135,36145,36161,36177,36193,36209,36225,36241,36254,36267,36283,
36302,36321,36340,36359,36378,36394,36410,36426,36442,36458,36477,36496,36515,36531,36547,36566,
36582,36595,36614,36627,36643,36662,36678,36691,36704,36720,36733,36749,36768,36781,36797,36816,
36829,36845,36864,36880,36896,36909,36925,36944,36960,36976,36989,36999,37018,37031,37047,37060,
37079,37092,37108,37121,37137,37150,37166,37185,37201,37220,37236,37249,37265,37275,37291,37310,
37323,37342,37352,37368,37381,37397,37410,37426,37439,37452,37468,37481,37491,37507,37526,37545,
37561,37580,37596,37612,37625,37641,37657,37673,37686,37699,37718,37734,37750,37763,37776,37795,
37814,37833,37852,37871,37890,37906,37919,37935,37948,37964,37983,37993,38009,38022,38038,38054,
38070,38086,38105,38118,38131,38144,38160,38179,38195,38211,38224,38240,38259,38272,38288,38307,
38320,38336,38355,38368,38387,38406,38422,38438,38457,38464,38477,38493,38512,38531,38547,38566,
38579,38595,38611,38627,38637,38650,38669,38682,38701,38720,38730,38746,38759,38778,38791,38810,
38829,38845,38858,38877,38893,38909,38922,38938,38957,38970,38983,38996,39015,39031,39050,39069,
39088,39104,39120,39136,39152,39165,39184,39200,39213,39226,39242,39249,39265,39281,39297,39313,
39329,39348,39364,39380,39390,39406,39422,39438,39457,39476,39495,39514,39533,39552,39571,39590,
39609,39628,39647,39666,39676,39689,39705,39721,39737,39756,39772,39788,39801,39820,39839,39855,
39871,39890,39909,39925,39938,39954,39970,39986,40002,40018,40037,40056,40075,40094,40113,40132,
40148,},
{0,40164,40177,40190,40203,40213,40223,40233,40243,40256,40266,40276,40286,40296,40306,40316,40326,
40333,40340,40350,40357,40367,40377,40393,40400,40410,40420,40430,40443,40450,40463,40476,40486,
40499,40512,40522,40529,40536,40549,40562,40569,40579,40586,40593,40603,40613,40629,40639,40652,
40659,40669,40679,40692,40699,40712,40725,40732,40739,40749,40756,40763,40773,40786,40796,40806,
40816,40823,40833,40843,40853,40863,40873,40886,40896,40906,40916,40926,40936,40946,40956,40963,
40973,40980,40993,41003,41010,41023,41030,41040,41050,41060,41067,41077,41087,41100,41107,41117,
41127,41137,41144,41154,41167,41174,41184,41191,41201,41211,41224,41234,41244,41254,41267,41277,
41287,41294,41304,41311,41321,41331,41338,41348,41361,41374,41384,41394,41404,41414,41424,41437,
41450,41460,41473,41486,41496,41506,41516,41529,41539,41549,41562,41572,41579,41592,41602,41612,
41622,41629,41639,41646,41653,41663,41670,41674,41687,41700,41713,41723,41736,41749,41759,41772,
41788,41798,41808,41818,41828,41838,41848,41858,41874,41884,41894,41901,41908,41912,41922,41932,
41942,41952,41965,41975,41985,41992,42002,42009,42019,42029,42039,42049,42056,42066,42076,42086,
42096,42106,42113,42120,42130,42140,42150,42160,42170,42177,42187,42197,42204,42211,42221,42234,
42244,42251,42264,42274,42281,42291,42307,42317,42327,42334,42347,42363,42373,42383,42393,42400,
42413,42426,42436,42446,42453,42460,42470,42480,42490,42501,42511,42521,42531,42544,42554,42567,
42577,42587,42600,42610,42620,42630,42643,42656,42669,42679,42689,42699,42712,42725,42735,42745,
42755,42765,42775,42785,42795,42805,42818,42834,42844,42854,42861,42877,42887,42897,42907,42917,
42927,42937,42947,42957,42967,42977,42987,42997,43007,43017,43027,43037,43047,43057,43067,43077,
43087,43097,43107,43120,43130,43140,43150,43160,43170,43180,43190,43203,43213,43223,43233,43243,
43253,43263,43276,43286,43296,43309,43322,43332,43342,43352,43365,43378,43388,43398,43411,43424,
43437,43447,43454,43461,43471,43484,43494,43504,43511,43524,43537,43547,43557,43567,43580,43587,
43597,43607,43614,43624,43631,43641,43654,43664,43677,43684,43694,43707,43717,43727,43737,43747,
43757,43770,43780,43790,43800,43816,43823,43830,43837,43847,43860,43873,43883,43896,43906,43916,
43929,43939,43952,43962,43969,43979,43986,43996,44012,44022,44038,44051,44064,44077,44090,44100,
44110,44120,44133,44143,44156,44169,44182,44195,44205,44215,44225,44238,44248,44261,44274,44284,
44294,44307,44320,44330,44340,44350,44360,44376,44389,44399,44412,44425,44438,44451,44461,44474,
44481,44494,44504,44514,44524,44534,44544,44557,44570,44583,44599,44609,44619,44632,44645,44655,
44665,44675,44685,44698,44708,44718,44728,44738,44745,44755,44765,44778,44791,44807,44817,44827,
44840,44856,44866,44876,44889,44902,44912,44925,44935,44951,44961,44971,44981,44994,45007,45020,
45036,45049,45062,45075,45088,45101,45111,45127,45140,45153,45164,45177,45190,45206,45216,45226,
45236,45249,45259,45272,45282,45292,45308,45321,45337,45347,45357,45370,45380,45396,45409,45422,
45429,45439,45449,45459,45469,45479,45492,45502,45512,45522,45532,45545,45555,45565,45581,45591,
45601,45611,45621,45631,45641,45648,45658,45668,45678,45691,45701,45717,45724,45734,45750,45763,
45773,45783,45793,45803,45813,45823,45833,45843,45853,45863,45873,45883,45893,45903,45913,45923,
45930,45940,45950,45957,45967,45980,45993,46003,46013,46026,46036,46049,46062,46072,46085,46095,
46108,46118,46131,46144,46157,46167,46174,46187,46197,46210,46220,46233,46243,46256,46266,46279,
46295,46305,46312,46325,46338,46348,46361,46374,46387,46397,46410,46420,46430,46443,46456,46466,
46476,46486,46496,46506,46516,46526,46536,46546,46559,46575,46585,46595,46608,46618,46625,46635,
46645,46655,46665,46675,46691,46701,46711,46724,46734,46747,46754,46764,46774,46784,46794,46804,
46814,46824,46834,46847,46854,46864,46877,46887,46900,46910,46920,46933,46946,46959,46972,46985,
46998,47011,47024,47037,47050,47063,47073,47086,47099,47115,47128,47141,47154,47164,47174,47184,
47197,47210,47223,47233,47243,47256,47269,47282,47295,47308,47318,47328,47341,47354,47367,47380,
47390,47400,47407,47417,47430,47440,47453,47463,47473,47486,47493,47509,47522,47532,47545,47561,
47574,47590,47600,47610,47620,47633,47649,47668,47681,47694,47707,47723,47733,47743,47753,47763,
47776,47789,47802,47812,47822,47832,47842,47852,47862,47878,47885,47892,47908,47921,47934,47944,
47951,47964,47977,47993,48009,48019,48032,48042,48052,48062,48075,48088,48098,48111,48121,48134,
48147,48160,48173,48186,48199,48209,48219,48229,48239,48252,48262,48275,48291,48304,48314,48324,
48340,48350,48363,48373,48386,48396,48406,48416,48426,48436,48449,48459,48469,48482,48495,48505,
48518,48528,48544,48554,48565,48575,48585,48595,48608,48624,48634,48644,48654,48664,48674,48687,
48703,48719,48735,48751,48767,48780,48793,48806,48819,48829,48839,48852,48862,48875,48888,48898,
48914,48927,48937,48947,48957,48970,48980,48993,49000,49010,49020,49030,49040,49050,49060,49073,
49083,49096,49112,49122,49135,49145,49158,49171,49187,49200,49210,49220,49233,49243,49256,49263,
49273,49286,49299,49309,49319,49326,49336,49346,49362,49372,49385,49395,49408,49418,49431,49441,
49451,49464,49477,49493,49506,49519,49529,49542,49555,49568,49581,49591,49601,49611,49627,49637,
49650,49666,49679,49689,49699,49709,49719,49732,49745,49758,49768,49778,49788,49801,49811,49827,
49840,49853,49863,49876,49889,49899,49912,49925,49935,49948,49964,49974,49987,49997,50013,50029,
50045,50061,50074,50084,50097,50107,50120,50133,50146,50159,50169,50179,50192,50202,50212,50225,
50235,50245,50258,50268,50278,50291,50304,50317,50330,50337,50347,50360,50370,50383,50393,50403,
50413,50423,50436,50446,50459,50472,50485,50495,50511,50530,50540,50553,50563,50576,50589,50602,
50612,50625,50635,50645,50655,50665,50675,50685,50698,50708,50721,50734,50753,50763,50773,50786,
50799,50815,50825,50835,50845,50855,50868,50878,50888,50898,50914,50924,50934,50947,50960,50973,
50986,50999,51009,51022,51029,51039,51052,51065,51081,51097,51113,51132,51151,51167,51180,51196,
51206,51219,51235,51248,51258,51268,51284,51294,51307,51317,51327,51334,51344,51360,51373,51386,
51399,51418,51431,51441,51451,51464,51474,51484,51494,51504,51520,51533,51549,51565,51578,51591,
51607,},
{0,51620,51641,51656,51673,51692,51711,51728,51743,51760,51777,51792,51807,51826,51835,51848,51863,
51874,51893,51906,51921,51938,51951,51962,51973,51984,51997,52008,52023,52040,52058,52075,52092,
52110,52127,52144,52161,52178,52195,52214,52235,52254,52265,52278,52289,52298,52315,52326,52343,
52358,52373,52388,52403,52412,52427,52440,52453,52464,52481,52496,52513,52528,52545,52562,52571,
52586,52603,52614,52625,52638,52659,52678,52697,52714,52737,52752,52769,52780,52793,52808,52823,
52838,52857,52874,52891,52902,52915,52922,52937,52952,52959,52974,52991,53004,53017,53030,53041,
53054,53065,53078,53093,53108,53125,53142,53163,53174,53189,53206,53225,53242,53257,53270,53285,
53298,53309,53324,53343,53354,53365,53378,53391,53404,53417,53439,53454,53467,53490,53503,53516,
53527,53546,53561,53574,53585,53592,53609,53626,53641,53656,53671,53686,53699,53716,53739,53756,
53773,53786,53801,53816,53835,53852,53863,53870,53887,53900,53917,53936,53951,53968,53985,54002,
54023,54038,54051,54064,54079,54092,54105,54122,54137,54150,54163,54178,54187,54200,54219,54232,
54247,54256,54267,54278,54291,54306,54325,54338,54357,54374,54389,54402,54417,54436,54447,54462,
54479,54488,54499,54516,54529,54544,54559,54576,54595,54606,54623,54642,54657,54678,54695,54710,
54725,54738,54755,54770,54781,54790,54809,54822,54841,54858,54871,54888,54903,54922,54937,54954,
54973,54988,55001,55018,55035,55050,55065,55076,55089,55106,55123,55136,55149,55168,55181,55194,
55205,55220,55233,55246,55257,55270,55287,55302,55321,55334,55344,55357,55368,55385,55402,55415,
55434,55453,55466,55483,55500,55515,55532,55549,55562,55575,55588,55607,55620,55635,55646,55659,
55676,55687,55700,55713,55726,55741,55756,55773,55786,55799,55818,55833,55854,55867,55880,55895,
55910,55927,55942,55959,55976,55989,56004,56021,56038,56053,56068,56085,56098,56115,56128,56141,
56150,56163,56176,56193,56208,56227,56246,56257,56268,56281,56298,56313,56326,56339,56356,56371,
56386,56401,56412,56429,56440,56453,56468,56481,56496,56511,56526,56539,56554,56567,56582,56595,
56612,56627,56640,56653,56666,56679,56694,56707,56722,56733,56748,56761,56778,56789,56806,56823,
56838,56851,56864,56879,56896,56911,56926,56937,56950,56965,56978,56987,56998,57013,57030,57045,
57062,57079,57094,57105,57118,57135,57148,57161,57180,57197,57212,57231,57244,57257,57270,57285,
57302,57317,57332,57347,57358,57375,57388,57405,57424,57437,57454,57471,57484,57501,57520,57531,
57546,57563,57580,57591,57604,57619,57630,57647,57666,57685,57698,57717,57728,57745,57756,57767,
57786,57803,57816,57831,57844,57857,57870,57889,57904,57919,57936,57949,57964,57983,58000,58015,
58030,58047,58060,58077,58092,58109,58124,58148,58163,58174,58193,58202,58215,58230,58247,58258,
58273,58294,58311,58326,58341,58356,58377,58396,58411,58428,58441,58454,58473,58486,58503,58520,
58539,58556,58577,58596,58613,58626,58639,58654,58671,58690,58707,58722,58741,58758,58775,58786,
58795,58810,58823,58836,58849,58862,58883,58900,58919,58928,58941,58956,58969,58982,58997,59010,
59025,59044,59055,59070,59081,59096,59109,59126,59139,59152,59169,59184,59203,59220,59235,59252,
59271,59284,59299,59312,59327,59338,59353,59364,59383,59400,59413,59434,59455,59468,59483,59494,
59507,59522,59543,59556,59571,59586,59609,59622,59641,59662,59669,59678,59691,59706,59719,59734,
59751,59768,59783,59804,59819,59838,59855,59870,59887,59906,59925,59946,59963,59976,59989,60004,
60019,60036,60047,60068,60083,60104,60115,60130,60145,60162,60173,60188,60203,60218,60231,60248,
60267,60282,60297,60316,60331,60344,60363,60380,60399,60414,60429,60442,60463,60482,60495,60510,
60523,60544,60563,60578,60599,60616,60635,60646,60657,60676,60691,60708,60727,60742,60755,60768,
60783,60800,60811,60826,60843,60854,60867,60886,60899,60918,60935,60948,60963,60982,60995,61008,
61025,61038,61057,61072,61091,61106,61125,61138,61151,61162,61177,61196,61213,61232,61249,61268,
61285,61302,61319,61334,61347,61364,61375,61388,61405,61422,61435,61454,61467,61484,61501,61518,
61529,61546,61565,61582,61601,61618,61637,61660,61681,61694,61711,61724,61739,61754,61767,61782,
61795,61808,61821,61836,61849,61860,61875,61888,61903,61920,61935,61954,61971,61988,61999,62014,
62027,62046,62061,62076,62091,62108,62129,62148,62163,62184,62197,62212,62229,62242,62257,62272,
62281,62292,62303,62316,62331,62352,62371,62388,62405,62420,62433,62448,62465,62482,62497,62510,
62519,62538,62551,62568,62587,62600,62617,62638,62653,62664,62683,62698,62713,62728,62739,62752,
62767,62784,62801,62820,62843,62860,62879,62894,62909,62928,62945,62958,62977,62992,63009,63028,
63047,63064,63081,63098,63113,63130,63145,63160,63172,63189,63200,63213,63226,63243,63262,63275,
63294,63313,63332,63351,63368,63385,63398,63411,63434,63455,63470,63485,63498,63513,63531,63546,
63559,63577,63595,63613,63631,63644,63659,63676,63689,63706,63723,63740,63759,63778,63793,63810,
63827,63842,63859,63872,63891,63910,63931,63946,63959,63976,63988,63999,64016,64035,64046,64065,
64076,64093,64110,64125,6958,6967,64140,6991,6999,7007,7016,7023,64159,64178,64197,64206,7066,64219,
64232,7089,64243,7106,7113,7123,7130,7138,7147,64260,7168,7178,7187,7199,7205,7216,64281,7239,7249,
7259,64302,64323,7288,7296,7306,7315,7323,64338,64355,64376,64391,64408,64430,7393,64449,64464,7418,
7429,7434,64479,64502,7462,64515,7479,7486,7497,7507,7517,7527,64530,7547,7554,7563,64549,64564,
64583,64602,64613,64626,64637,64656,64677,64694,64711,64728,64741,64754,64771,64794,64809,64826,
64843,64864,64883,64904,64919,64936,64955,64970,64989,65008,65021,65038,65059,65076,65087,65100,
65109,65118,65129,65148,65165,65176,65191,65204,65217,65234,65257,65268,65285,65304,65321,65336,
65353,65368,65387,65402,65425,65440,65461,65472,65489,65506,65527,65542,65559,65568,65585,65604,
65617,65630,65643,65658,65677,65696,65713,65728,65743,65762,65777,65792,65803,65820,65839,65854,
65869,65886,65901,65922,65937,65952,65969,65982,65997,66014,66033,66050,66069,66090,66109,66137,
66165,66191,66221,66249,66279,66313,66341,66367,66397,66429,66455,66476,66495,66518,66535,66552,
66566,66582,66596,66604,66630,66656,66673,66690,66722,66752,66765,66786,66803,66818,66837,66860,
66875,66894,66911,66945,66975,67003,67033,67052,},
{0,67069,67103,67128,67159,67187,67215,67243,67271,67287,67312,67340,67362,67396,67415,67431,67453,
67475,67497,67519,67541,67557,67591,67616,67635,67657,67676,67689,67705,67730,67755,67780,67805,
67830,67855,67877,67893,67909,67925,67944,67960,67982,67998,68017,68051,68076,68107,68123,68154,
68173,68195,68211,68236,68252,68283,68299,68318,68334,68365,68384,68400,68431,68459,68490,68503,
68534,68550,68572,68591,68610,68641,68660,68685,68719,68753,68787,68803,68828,68847,68869,68882,
68904,68920,68942,68967,68980,69005,69021,69037,69071,69099,69124,69146,69156,69172,69191,69213,
69226,69254,69267,69295,69326,69354,69379,69395,69420,69445,69476,69507,69535,69551,69579,69601,
69617,69633,69655,69674,69690,69706,69737,69759,69787,69809,69837,69856,69875,69894,69916,69932,
69960,69979,70007,70026,70048,70064,70092,70120,70145,70167,70189,70214,70236,70267,70286,70308,
70333,70358,70380,70402,70424,70440,70456,70466,70491,70513,70541,70572,70603,70625,70653,70678,
70697,70716,70741,70754,70788,70807,70829,70854,70882,70901,70917,70945,70958,70965,70987,71006,
71028,71041,71060,71076,71095,71117,71148,71164,71186,71205,71233,71261,71289,71314,71336,71364,
71389,71414,71427,71440,71453,71475,71506,71528,71541,71560,71582,71610,71641,71663,71688,71704,
71726,71736,71758,71780,71799,71827,71852,71868,71893,71915,71937,71965,71984,72003,72025,72047,
72066,72097,72119,72144,72163,72185,72204,72223,72242,72265,72290,72309,72325,72356,72372,72394,
72407,72432,72457,72470,72489,72508,72530,72558,72583,72602,72615,72634,72653,72675,72691,72710,
72735,72754,72779,72801,72820,72845,72867,72898,72926,72951,72979,73007,73029,73051,73070,73098,
73123,73142,73167,73189,73211,73245,73267,73298,73317,73339,73361,73386,73408,73433,73461,73486,
73520,73542,73564,73592,73614,73651,73667,73692,73723,73754,73773,73792,73811,73845,73870,73886,
73911,73930,73958,73980,73996,74015,74037,74059,74075,74097,74125,74150,74172,74194,74219,74253,
74272,74288,74307,74326,74348,74367,74383,74402,74421,74443,74465,74490,74512,74534,74559,74578,
74600,74622,74644,74666,74688,74707,74741,74763,74788,74807,74832,74854,74876,74895,74923,74945,
74973,75004,75032,75057,75082,75107,75123,75142,75164,75195,75220,75251,75285,75316,75335,75354,
75382,75404,75426,75448,75467,75498,75517,75539,75564,75589,75614,75639,75661,75683,75702,75721,
75749,75768,75796,75821,75855,75877,75902,75927,75952,75974,75996,76024,76046,76077,76105,76121,
76140,76165,76190,76212,76234,76259,76278,76297,76319,76344,76375,76406,76434,76462,76478,76509,
76528,76553,76572,76591,76616,76635,76666,76691,76713,76735,76760,76782,76807,76826,76854,76879,
76910,76926,76945,76970,76998,77020,77045,77064,77086,77102,77130,77155,77174,77199,77218,77237,
77262,77293,77318,77340,77368,77393,77418,77443,77462,77490,77512,77543,77562,77584,77612,77640,
77662,77684,77715,77740,77762,77793,77812,77834,77853,77869,77901,77926,77942,77958,77992,78008,
78024,78046,78065,78087,78109,78128,78156,78181,78209,78228,78247,78269,78285,78313,78335,78354,
78373,78392,78411,78430,78455,78480,78511,78533,78558,78580,78602,78633,78655,78683,78708,78730,
78752,78771,78790,78812,78834,78850,78869,78897,78916,78938,78957,78982,79004,79026,79048,79073,
79104,79126,79148,79173,79207,79238,79260,79285,79310,79344,79363,79382,79407,79432,79463,79485,
79498,79520,79539,79558,79577,79599,79621,79652,79674,79702,79730,79761,79789,79814,79842,79864,
79892,79914,79939,79961,79983,80005,80021,80043,80071,80096,80112,80140,80159,80187,80206,80231,
80259,80281,80303,80328,80353,80372,80403,80425,80453,80478,80509,80531,80559,80581,80618,80649,
80671,80696,80718,80737,80759,80778,80803,80822,80847,80878,80909,80931,80959,80981,81000,81025,
81047,81069,81091,81116,81144,81166,81188,81210,81235,81254,81279,81298,81323,81345,81361,81377,
81402,81430,81452,81474,81499,81515,81537,81562,81584,81603,81619,81644,81669,81694,81719,81747,
81775,81803,81828,81850,81869,81894,81913,81935,81963,81994,82022,82050,82075,82097,82122,82144,
82172,82203,82228,82247,82266,82291,82322,82353,82384,82403,82425,82447,82478,82500,82525,82544,
82563,82579,82598,82620,82648,82679,82713,82741,82766,82791,82807,82832,82860,82882,82901,82932,
82960,82988,83007,83035,83060,83088,83116,83144,83166,83194,83213,83241,83263,83285,83313,83332,
83351,83367,83392,83411,83430,83449,83474,83499,83521,83540,83559,83587,83612,83637,83659,83681,
83694,83725,83744,83769,83797,83816,83838,83869,83891,83916,83938,83963,83991,84022,84041,84063,
84091,84122,84150,84181,84212,84243,84259,84281,84303,84331,84350,84378,84412,84440,84468,84493,
84530,84555,84580,84599,84621,84646,84674,84702,84733,84755,84786,84802,84824,84852,84898,84929,
84960,84979,85010,85041,85065,85087,85106,85137,85165,85199,85224,85255,85277,85299,85318,85340,
85368,85400,85432,85464,85496,85518,85537,85565,85590,85621,85646,85665,85696,85727,85761,85786,
85811,85836,85867,85889,85911,85948,85973,85998,86017,86042,86067,86089,86120,86139,86164,86192,
86211,86239,86270,86301,86332,86357,86388,86428,86456,86481,86503,86525,86547,86569,86600,86613,
86632,86660,86694,86716,86741,86760,86788,86819,86841,86863,86891,86916,86935,86951,86982,87007,
87029,87060,87082,87116,87141,87166,87185,87204,87223,87242,87264,87283,87296,87321,87355,87377,
87399,87430,87461,87489,87511,87527,87546,87574,87599,87621,87652,87683,87708,87736,87749,87768,
87799,87830,87864,87898,87926,87957,87979,88007,88029,88057,88088,88107,88129,88148,88179,88207,
88235,88254,88285,88310,88335,88360,88379,88401,88423,88451,88473,88498,88529,88557,88591,88616,
88638,88663,88685,88704,88732,88763,88791,88822,88850,88863,88882,88910,88944,88978,89009,89034,
89050,89078,89097,89128,89147,89172,89203,89222,89259,89284,89303,89328,89347,89372,89394,89416,
89441,89469,89497,89537,89574,89608,89633,89655,89686,89711,89736,89761,89789,89811,89839,89867,
89895,89923,89954,89985,90013,90032,90057,90091,90116,90138,90166,90179,90204,90232,90263,90291,
90316,90347,90375,90409,90425,90453,90484,90512,90534,90562,90605,90636,90670,90689,90723,90748,
90773,90795,90832,90860,90882,90898,90917,90948,90970,90995,91026,91048,91073,91104,91135,91157,
91179,91231,91265,91287,91303,91328,91359,91390,91421,91449,91477,91514,91545,91585,91613,91638,
91666,},
{0,91694,91707,91717,91727,91737,91747,91757,91767,91777,91787,91797,91807,91817,91827,91837,91847,
91854,91864,91874,91884,91891,91898,91908,91918,91928,91938,91945,91955,91965,91975,91985,91995,
92005,92018,92028,92035,92045,92052,92059,92066,92076,92086,92096,92106,92116,92126,92136,92149,
92156,92166,92173,92183,92190,92200,92210,92220,92227,92237,92247,92257,92270,92280,92293,92300,
92310,92317,92324,92331,92338,92348,92358,92368,92381,92394,92404,92414,92424,92434,92444,92454,
92464,92474,92490,92500,92507,92517,92527,92537,92544,92554,92564,92574,92581,92591,92598,92608,
92618,92631,92641,92651,92664,92677,92684,92694,92707,92720,92730,92740,92750,92760,92773,92786,
92799,92809,92819,92826,92836,92846,92856,92866,92876,92889,92902,92915,92925,92935,92948,92958,
92968,92978,92988,93001,93011,93018,93028,93038,93048,93058,93068,93084,93094,93104,93117,93127,
93137,93147,93157,93167,93177,93184,93191,93198,93208,93218,93228,93238,93248,93258,93268,93275,
93285,93292,93302,93309,93322,93332,93342,93349,93362,93372,93382,93392,93399,93409,93419,93429,
93442,93452,93462,93472,93479,93486,93496,93506,93519,93529,93542,93552,93562,93572,93585,93598,
93611,93621,93628,93635,93648,93658,93668,93678,93685,93698,93708,93718,93728,93741,93754,93761,
93771,93778,93788,93798,93811,93818,93834,93841,93851,93861,93871,93884,93894,93904,93917,93927,
93937,93947,93960,93970,93980,93990,94000,94010,94017,94025,94035,94045,94055,94065,94075,94085,
94098,94108,94118,94125,94132,94139,94149,94159,94169,94179,94186,94196,94206,94219,94229,94239,
94249,94259,94269,94279,94289,94299,94309,94319,94329,94339,94349,94362,94372,94382,94395,94408,
94421,94431,94441,94454,94464,94474,94484,94494,94507,94520,94530,94543,94553,94563,94573,94583,
94593,94603,94616,94629,94642,94652,94662,94672,94685,94695,94705,94715,94725,94735,94745,94755,
94768,94778,94794,94804,94814,94824,94834,94847,94860,94870,94880,94890,94900,94910,94920,94930,
94940,94950,94960,94970,94980,94990,95000,95010,95020,95036,95049,95062,95075,95085,95098,95108,
95118,95125,95135,95145,95155,95168,95181,95191,95204,95217,95230,95243,95256,95266,95276,95289,
95299,95312,95325,95335,95345,95355,95365,95378,95388,95398,95408,95418,95428,95441,95451,95461,
95471,95484,95494,95504,95514,95524,95534,95544,95554,95567,95580,95596,95609,95622,95632,95642,
95652,95662,95678,95688,95698,95708,95721,95731,95741,95751,95761,95774,95784,95794,95804,95814,
95824,95834,95844,95854,95864,95874,95884,95897,95907,95917,95927,95937,95947,95960,95970,95980,
95987,96000,96010,96020,96030,96040,96053,96063,96076,96086,96099,96109,96119,96129,96142,96152,
96162,96172,96182,96195,96205,96215,96225,96235,96245,96255,96265,96275,96288,96301,96314,96324,
96337,96347,96357,96367,96377,96387,96397,96407,96417,96427,96440,96450,96460,96470,96483,96493,
96506,96516,96529,96542,96555,96568,96578,96588,96598,96608,96615,96628,96641,96654,96664,96674,
96684,96697,96710,96723,96736,96749,96765,96778,96794,96804,96814,96827,96834,96847,96860,96870,
96880,96890,96900,96910,96920,96930,96940,96950,96960,96970,96980,96990,97000,97010,97017,97027,
97037,97047,97057,97067,97077,97087,97097,97107,97117,97130,97140,97153,97163,97173,97183,97196,
97206,97219,97232,97248,97261,97274,97287,97297,97307,97317,97327,97337,97347,97357,97367,97380,
97390,97400,97410,97420,97436,97449,97462,97472,97482,97492,97508,97521,97534,97544,97557,97570,
97583,97593,97606,97616,97629,97642,97655,97668,97678,97688,97698,97711,97724,97737,97750,97763,
97776,97792,97808,97824,97834,97847,97857,97867,97883,97893,97903,97913,97923,97936,97949,97959,
97969,97979,97992,98002,98012,98025,98038,98048,98058,98068,98081,98091,98107,98117,98127,98137,
98150,98166,98173,98183,98196,98206,98216,98229,98239,98249,98259,98269,98279,98289,98302,98315,
98328,98341,98357,98370,98380,98393,98403,98413,98420,98430,98440,98450,98460,98470,98483,98496,
98509,98519,98529,98542,98555,98565,98575,98588,98601,98617,98627,98640,98653,98663,98676,98689,
98702,98712,98725,98735,98745,98755,98765,98775,98782,98792,98802,98812,98822,98832,98842,98855,
98865,98878,98891,98904,98917,98924,98937,98947,98957,98970,98980,98990,99003,99013,99026,99036,
99046,99059,99069,99082,99095,99108,99118,99131,99144,99154,99164,99177,99190,99203,99213,99223,
99233,99246,99256,99266,99276,99286,99296,99309,99316,99326,99333,99343,99359,99375,99388,99398,
99405,99421,99431,99441,99454,99464,99474,99490,99503,99516,99529,99539,99552,99565,99575,99588,
99604,99614,99627,99637,99650,99660,99667,99680,99690,99703,99713,99723,99733,99743,99756,99763,
99773,99783,99793,99803,99816,99829,99839,99849,99859,99869,99879,99892,99905,99915,99925,99935,
99948,99958,99971,99981,99994,100007,100017,100030,100043,100059,100069,100085,100095,100108,100118,
100128,100144,100160,100176,100192,100208,100221,100234,100250,100263,100276,100286,100299,100309,
100322,100332,100345,100361,100374,100384,100394,100407,100417,100430,100443,100453,100466,100476,
100486,100502,100512,100525,100538,100548,100558,100571,100584,100597,100607,100614,100624,100634,
100644,100657,100667,100677,100687,100697,100707,100720,100730,100740,100750,100760,100770,100780,
100790,100800,100810,100820,100830,100840,100850,100860,100873,100883,100896,100906,100916,100926,
100939,100949,100959,100972,100985,100998,101011,101021,101034,101044,101054,101067,101077,101090,
101100,101110,101120,101130,101143,101153,101163,101173,101183,101193,101206,101213,101226,101236,
101249,101259,101272,101282,101298,101308,101324,101331,101344,101357,101367,101380,101390,101406,
101422,101432,101442,101452,101462,101475,101485,101498,101508,101518,101528,101538,101548,101564,
101574,101584,101600,101610,101620,101636,101646,101656,101666,101676,101686,101696,101703,101713,
101726,101736,101746,101756,101766,101776,101786,101796,101806,101816,101826,101839,101849,101862,
101875,101885,101895,101905,101918,101928,101938,101948,101958,101968,101981,101994,102007,102017,
102027,102037,102047,102057,102067,102080,102090,102100,102110,102120,102133,102143,102156,102166,
102176,102189,102199,102209,102219,102229,102239,102249,102259,102266,102276,102286,102296,102306,
102316,102323,102333,102346,102359,102369,102379,102389,102399,102409,102419,102429,102439,102449,
102459,102469,102479,102489,102499,102509,102519,102529,102539,102549,102559,102569,102579,102589,
102599,102609,102619,102629,102639,102649,102662,102672,102682,102692,102702,102715,102728,102738,
102748,102758,102768,102784,},
{0,102794,91707,91717,102807,102817,102827,102837,102847,102857,102867,102877,91807,102887,102897,
102907,91847,102917,102927,102937,102947,91891,91898,91908,91918,91928,91938,91945,91955,102954,
91975,91985,91995,102964,92018,92028,92035,92045,92052,92059,92066,92076,92086,92096,92106,92116,
92126,92136,92149,102977,92166,92173,92183,102987,102997,103007,92220,92227,92237,103017,92257,
92270,92280,103027,92300,92310,92317,92324,92331,92338,92348,92358,103034,92381,92394,92404,92414,
103047,103057,103067,103077,92464,92474,103087,92500,92507,103097,103107,92537,92544,103117,103127,
92574,92581,92591,92598,92608,103137,103150,103160,103170,103183,92677,103196,92694,92707,103206,
92730,103216,103226,103236,103249,103262,92799,92809,103275,103282,103292,103302,103312,92866,
103322,103335,103348,92915,103361,103371,103384,103394,103404,103414,92988,103424,93011,93018,93028,
93038,103434,103444,103454,93084,103470,103480,103493,103503,103513,103523,103533,103543,103553,
103560,103567,103574,103584,93218,93228,93238,103594,103604,103614,103621,93285,93292,93302,103631,
103644,103654,103664,93349,93362,103671,103681,93392,103691,103701,93419,93429,93442,103711,93462,
103721,103728,103735,103745,103755,103768,93529,93542,93552,103778,103788,103801,93598,103814,
103824,93628,103831,103844,103854,103864,103874,103881,93698,93708,93718,93728,103894,103907,103914,
103924,103931,103941,103951,103964,103971,93834,103987,93851,103997,104007,104020,104030,104040,
104053,104063,104073,104083,104096,104106,104116,104126,94000,104136,104143,104150,104160,104170,
94055,94065,104180,104190,94098,94108,94118,94125,94132,94139,94149,94159,104203,104213,94186,
104220,94206,94219,104230,104240,104250,104260,104270,94279,94289,94299,104280,104290,104300,104310,
104320,104333,94372,104343,104356,104369,104382,104392,94441,94454,94464,104402,104412,104422,
104435,94520,94530,94543,94553,94563,104448,104458,104468,94603,104478,104491,94642,104504,94662,
94672,94685,104514,94705,94715,104524,94735,94745,94755,94768,94778,104534,94804,104544,104554,
104564,104577,104590,104600,104610,104620,104630,104640,104650,104660,104670,104680,104690,104700,
104710,104720,95000,104730,104740,95036,104756,104769,104782,104792,104805,104815,95118,104825,
104835,104845,104855,104868,95181,95191,104881,104894,104907,95243,104920,104930,95276,104940,95299,
104950,104963,95335,104973,104983,104993,95378,95388,105006,95408,105016,105026,105039,105049,
105059,105069,105082,105092,105102,105112,105122,105132,95544,95554,95567,105142,105158,105171,
105184,95632,95642,95652,105194,105210,105220,105230,95708,95721,95731,95741,95751,95761,105240,
105250,105260,95804,95814,105270,95834,105280,105290,105300,95874,105310,105323,105333,105343,
105353,105363,105373,105386,95970,95980,105396,105409,105419,105429,105439,105449,105462,105472,
105485,105495,105508,105518,105528,105538,96142,105551,105561,96172,96182,105571,105581,105591,
96225,105601,105611,96255,105621,105631,105644,105657,105670,105680,105693,105703,105713,105723,
96377,96387,105733,105743,105753,105763,96440,96450,105776,96470,96483,105786,96506,105799,105812,
96542,105825,105838,105848,105858,105868,105878,96615,96628,96641,96654,96664,96674,96684,105885,
105898,96723,105911,96749,105924,105937,105953,105963,105973,105986,105993,96847,96860,96870,96880,
106006,106016,96910,106026,106036,106046,96950,96960,106056,106066,106076,106086,97010,97017,97027,
97037,97047,97057,97067,106096,106106,106116,106126,106136,106149,106159,97153,97163,106172,106182,
97196,106195,106208,97232,106221,106234,106247,106260,106270,97307,97317,106280,106290,106300,
106310,97367,106320,97390,97400,106330,97420,106340,106353,106366,106376,106386,106396,106412,
106425,97534,97544,106438,106451,106464,97593,97606,106474,106487,106500,106513,97668,106526,106536,
106546,97711,106559,106572,97750,97763,106585,106601,106617,106633,106643,97847,97857,106656,97883,
97893,106672,106682,106692,106705,97949,106718,97969,97979,106728,106738,106748,106761,106774,
106784,106794,106804,106817,106827,98107,98117,106843,106853,106866,98166,106882,106892,106905,
106915,106925,106938,106948,106958,98259,106968,106978,98289,98302,106988,107001,107014,107030,
107043,107053,107066,107076,107086,107093,107103,107113,107123,107133,98470,98483,107143,107156,
107166,98529,107176,107189,98565,107199,98588,107212,98617,98627,98640,98653,107228,107241,98689,
107254,107264,98725,98735,98745,98755,107277,98775,98782,98792,107287,107297,98822,107307,107317,
98855,107330,107343,107356,107369,98917,98924,107382,107392,107402,98970,98980,107415,99003,99013,
107428,107438,107448,99059,99069,107461,107474,107487,107497,107510,107523,107533,107543,107556,
107569,99203,107582,107592,107602,107615,107628,107638,99276,99286,99296,107648,99316,99326,107655,
107665,107681,107697,99388,99398,107710,107726,107736,107746,99454,107759,107769,99490,107785,
107798,107811,107821,107834,107847,107857,107870,107886,107896,107909,107919,107932,99660,107942,
99680,99690,107955,107965,107975,107985,107995,99756,99763,108008,108018,99793,108028,108041,99829,
99839,108054,99859,99869,99879,108064,108077,108087,108097,99935,99948,108107,108120,108130,108143,
108156,108166,108179,108192,108208,108218,108234,108244,108257,108267,108277,108293,100160,100176,
108309,100208,100221,108325,100250,108341,100276,108354,108367,108377,108390,108400,108413,100361,
108429,108439,108449,108462,108472,108485,108498,108508,100466,100476,108521,108537,108547,108560,
108573,108583,100558,108593,108606,100597,108619,108626,108636,108646,108656,108669,108679,100677,
100687,108689,100707,108699,108709,108719,108729,100760,108739,100780,108749,108759,108769,100820,
100830,108779,108789,100860,108799,108809,108822,100906,100916,108832,108845,108855,100959,100972,
108865,108878,108891,108901,108914,108924,108934,108947,101077,108957,101100,101110,108967,108977,
108990,109000,101163,109010,109020,109030,109043,109050,109063,109073,109086,109096,109109,109119,
109135,109145,109161,109168,109181,101357,109194,109207,101390,109217,109233,109243,101442,109253,
101462,101475,109263,101498,109276,109286,109296,101538,101548,109306,109316,109326,109342,109352,
109362,109378,109388,109398,101666,101676,101686,109408,109415,109425,109438,101736,101746,101756,
101766,109448,109458,109468,109478,109488,109498,101839,109511,109524,101875,109537,109547,109557,
101918,101928,109570,109580,109590,109600,101981,109613,102007,109626,102027,109636,109646,109656,
109666,109679,109689,109699,102110,102120,109709,102143,109719,102166,102176,102189,102199,102209,
102219,102229,109729,109739,109749,109756,109766,102286,109776,109786,102316,102323,109796,109809,
109822,102369,109832,109842,102399,109852,109862,109872,109882,109892,109902,109912,109922,109932,
109942,109952,109962,109972,109982,102549,109992,110002,110012,110022,110032,110042,110052,110062,
102639,110072,110085,110095,110105,110115,110125,102715,102728,102738,110138,110148,110158,102784,},
};

const uint16_t pokemon_species_counts[] = {
0,151,251,386,493,649,721,809,905,1025,
};

const Chart pokemon_charts[][2] = {

[1] = {{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,1,0,2,2,1,2,2},
{2,2,1,1,2,4,4,2,2,2,2,2,4,1,2,1,2,4,2,2},
{2,2,4,1,2,1,2,2,2,4,2,2,2,4,2,1,2,2,2,2},
{2,2,2,4,1,1,2,2,2,0,4,2,2,2,2,1,2,2,2,2},
{2,2,1,4,2,1,2,2,1,4,1,2,1,4,2,1,2,1,2,2},
{2,2,2,1,2,4,1,2,2,4,4,2,2,2,2,4,2,1,2,2},
{2,4,2,2,2,2,4,2,1,2,1,1,1,4,0,2,4,4,1,2},
{2,2,2,2,2,4,2,2,1,1,2,2,4,1,1,2,2,0,4,2},
{2,2,4,2,4,1,2,2,4,2,0,2,1,4,2,2,2,4,2,2},
{2,2,2,2,1,4,2,4,2,2,2,2,4,1,2,2,2,1,2,2},
{2,2,2,2,2,2,2,4,4,2,2,1,2,2,2,2,0,1,2,2},
{2,2,1,2,2,4,2,1,4,2,1,4,2,2,1,2,4,1,1,2},
{2,2,4,2,2,2,4,1,2,1,4,2,4,2,2,2,2,1,2,2},
{2,0,2,2,2,2,2,2,2,2,2,0,2,2,4,2,1,1,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,4,2,1,0,2},
{2,2,2,2,2,2,2,1,2,2,2,2,2,2,2,2,1,1,1,2},
{2,2,2,1,1,2,4,2,2,2,2,2,2,4,2,2,2,1,4,2},
{2,2,2,2,2,2,2,4,2,2,2,2,2,2,2,4,4,1,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}},{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,4,4,2,2,4,2,2},
{2,2,4,4,2,1,1,2,2,2,2,2,1,4,2,4,2,1,2,2},
{2,2,1,4,2,4,2,2,2,1,2,2,2,1,2,4,2,2,2,2},
{2,2,2,1,4,4,2,2,2,4,1,2,2,2,2,4,2,2,2,2},
{2,2,4,1,2,4,2,2,4,1,4,2,4,1,2,4,2,4,2,2},
{2,2,2,4,2,1,4,2,2,1,1,2,2,2,2,1,2,4,2,2},
{2,1,2,2,2,2,1,2,4,2,4,4,4,1,4,2,1,1,4,2},
{2,2,2,2,2,1,2,2,4,4,2,2,1,4,4,2,2,4,1,2},
{2,2,1,2,1,4,2,2,1,2,4,2,4,1,2,2,2,1,2,2},
{2,2,2,2,4,1,2,1,2,2,2,2,1,4,2,2,2,4,2,2},
{2,2,2,2,2,2,2,1,1,2,2,4,2,2,2,2,4,4,2,2},
{2,2,4,2,2,1,2,4,1,2,4,1,2,2,4,2,1,4,4,2},
{2,2,1,2,2,2,1,4,2,4,1,2,1,2,2,2,2,4,2,2},
{2,4,2,2,2,2,2,2,2,2,2,4,2,2,1,2,4,4,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,1,2,4,4,2},
{2,2,2,2,2,2,2,4,2,2,2,2,2,2,2,2,4,4,4,2},
{2,2,2,4,4,2,1,2,2,2,2,2,2,1,2,2,2,4,1,2},
{2,2,2,2,2,2,2,1,2,2,2,2,2,2,2,1,1,4,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}}},
{{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,1,0,2,2,1,2,2},
{2,2,1,1,2,4,4,2,2,2,2,2,4,1,2,1,2,4,2,2},
{2,2,4,1,2,1,2,2,2,4,2,2,2,4,2,1,2,2,2,2},
{2,2,2,4,1,1,2,2,2,0,4,2,2,2,2,1,2,2,2,2},
{2,2,1,4,2,1,2,2,1,4,1,2,1,4,2,1,2,1,2,2},
{2,2,1,1,2,4,1,2,2,4,4,2,2,2,2,4,2,1,2,2},
{2,4,2,2,2,2,4,2,1,2,1,1,1,4,0,2,4,4,1,2},
{2,2,2,2,2,4,2,2,1,1,2,2,2,1,1,2,2,0,4,2},
{2,2,4,2,4,1,2,2,4,2,0,2,1,4,2,2,2,4,2,2},
{2,2,2,2,1,4,2,4,2,2,2,2,4,1,2,2,2,1,2,2},
{2,2,2,2,2,2,2,4,4,2,2,1,2,2,2,2,0,1,2,2},
{2,2,1,2,2,4,2,1,1,2,1,4,2,2,1,2,4,1,1,2},
{2,2,4,2,2,2,4,1,2,1,4,2,4,2,2,2,2,1,2,2},
{2,0,2,2,2,2,2,2,2,2,2,4,2,2,4,2,1,1,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,4,2,1,0,2},
{2,2,2,2,2,2,2,1,2,2,2,4,2,2,4,2,1,1,1,2},
{2,2,1,1,1,2,4,2,2,2,2,2,2,4,2,2,2,1,4,2},
{2,2,2,2,2,2,2,4,1,2,2,2,2,2,2,4,4,1,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}},{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,4,4,2,2,4,2,2},
{2,2,4,4,2,1,1,2,2,2,2,2,1,4,2,4,2,1,2,2},
{2,2,1,4,2,4,2,2,2,1,2,2,2,1,2,4,2,2,2,2},
{2,2,2,1,4,4,2,2,2,4,1,2,2,2,2,4,2,2,2,2},
{2,2,4,1,2,4,2,2,4,1,4,2,4,1,2,4,2,4,2,2},
{2,2,4,4,2,1,4,2,2,1,1,2,2,2,2,1,2,4,2,2},
{2,1,2,2,2,2,1,2,4,2,4,4,4,1,4,2,1,1,4,2},
{2,2,2,2,2,1,2,2,4,4,2,2,2,4,4,2,2,4,1,2},
{2,2,1,2,1,4,2,2,1,2,4,2,4,1,2,2,2,1,2,2},
{2,2,2,2,4,1,2,1,2,2,2,2,1,4,2,2,2,4,2,2},
{2,2,2,2,2,2,2,1,1,2,2,4,2,2,2,2,4,4,2,2},
{2,2,4,2,2,1,2,4,4,2,4,1,2,2,4,2,1,4,4,2},
{2,2,1,2,2,2,1,4,2,4,1,2,1,2,2,2,2,4,2,2},
{2,4,2,2,2,2,2,2,2,2,2,1,2,2,1,2,4,4,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,1,2,4,4,2},
{2,2,2,2,2,2,2,4,2,2,2,1,2,2,1,2,4,4,4,2},
{2,2,4,4,4,2,1,2,2,2,2,2,2,1,2,2,2,4,1,2},
{2,2,2,2,2,2,2,1,4,2,2,2,2,2,2,1,1,4,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}}},
{{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,1,0,2,2,1,2,2},
{2,2,1,1,2,4,4,2,2,2,2,2,4,1,2,1,2,4,2,2},
{2,2,4,1,2,1,2,2,2,4,2,2,2,4,2,1,2,2,2,2},
{2,2,2,4,1,1,2,2,2,0,4,2,2,2,2,1,2,2,2,2},
{2,2,1,4,2,1,2,2,1,4,1,2,1,4,2,1,2,1,2,2},
{2,2,1,1,2,4,1,2,2,4,4,2,2,2,2,4,2,1,2,2},
{2,4,2,2,2,2,4,2,1,2,1,1,1,4,0,2,4,4,1,2},
{2,2,2,2,2,4,2,2,1,1,2,2,2,1,1,2,2,0,4,2},
{2,2,4,2,4,1,2,2,4,2,0,2,1,4,2,2,2,4,2,2},
{2,2,2,2,1,4,2,4,2,2,2,2,4,1,2,2,2,1,2,2},
{2,2,2,2,2,2,2,4,4,2,2,1,2,2,2,2,0,1,2,2},
{2,2,1,2,2,4,2,1,1,2,1,4,2,2,1,2,4,1,1,2},
{2,2,4,2,2,2,4,1,2,1,4,2,4,2,2,2,2,1,2,2},
{2,0,2,2,2,2,2,2,2,2,2,4,2,2,4,2,1,1,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,4,2,1,0,2},
{2,2,2,2,2,2,2,1,2,2,2,4,2,2,4,2,1,1,1,2},
{2,2,1,1,1,2,4,2,2,2,2,2,2,4,2,2,2,1,4,2},
{2,2,1,2,2,2,2,4,1,2,2,2,2,2,2,4,4,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}},{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,4,4,2,2,4,2,2},
{2,2,4,4,2,1,1,2,2,2,2,2,1,4,2,4,2,1,2,2},
{2,2,1,4,2,4,2,2,2,1,2,2,2,1,2,4,2,2,2,2},
{2,2,2,1,4,4,2,2,2,4,1,2,2,2,2,4,2,2,2,2},
{2,2,4,1,2,4,2,2,4,1,4,2,4,1,2,4,2,4,2,2},
{2,2,4,4,2,1,4,2,2,1,1,2,2,2,2,1,2,4,2,2},
{2,1,2,2,2,2,1,2,4,2,4,4,4,1,4,2,1,1,4,2},
{2,2,2,2,2,1,2,2,4,4,2,2,2,4,4,2,2,4,1,2},
{2,2,1,2,1,4,2,2,1,2,4,2,4,1,2,2,2,1,2,2},
{2,2,2,2,4,1,2,1,2,2,2,2,1,4,2,2,2,4,2,2},
{2,2,2,2,2,2,2,1,1,2,2,4,2,2,2,2,4,4,2,2},
{2,2,4,2,2,1,2,4,4,2,4,1,2,2,4,2,1,4,4,2},
{2,2,1,2,2,2,1,4,2,4,1,2,1,2,2,2,2,4,2,2},
{2,4,2,2,2,2,2,2,2,2,2,1,2,2,1,2,4,4,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,1,2,4,4,2},
{2,2,2,2,2,2,2,4,2,2,2,1,2,2,1,2,4,4,4,2},
{2,2,4,4,4,2,1,2,2,2,2,2,2,1,2,2,2,4,1,2},
{2,2,4,2,2,2,2,1,4,2,2,2,2,2,2,1,1,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}}},
{{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,1,0,2,2,1,2,2},
{2,2,1,1,2,4,4,2,2,2,2,2,4,1,2,1,2,4,2,2},
{2,2,4,1,2,1,2,2,2,4,2,2,2,4,2,1,2,2,2,2},
{2,2,2,4,1,1,2,2,2,0,4,2,2,2,2,1,2,2,2,2},
{2,2,1,4,2,1,2,2,1,4,1,2,1,4,2,1,2,1,2,2},
{2,2,1,1,2,4,1,2,2,4,4,2,2,2,2,4,2,1,2,2},
{2,4,2,2,2,2,4,2,1,2,1,1,1,4,0,2,4,4,1,2},
{2,2,2,2,2,4,2,2,1,1,2,2,2,1,1,2,2,0,4,2},
{2,2,4,2,4,1,2,2,4,2,0,2,1,4,2,2,2,4,2,2},
{2,2,2,2,1,4,2,4,2,2,2,2,4,1,2,2,2,1,2,2},
{2,2,2,2,2,2,2,4,4,2,2,1,2,2,2,2,0,1,2,2},
{2,2,1,2,2,4,2,1,1,2,1,4,2,2,1,2,4,1,1,2},
{2,2,4,2,2,2,4,1,2,1,4,2,4,2,2,2,2,1,2,2},
{2,0,2,2,2,2,2,2,2,2,2,4,2,2,4,2,1,1,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,4,2,1,0,2},
{2,2,2,2,2,2,2,1,2,2,2,4,2,2,4,2,1,1,1,2},
{2,2,1,1,1,2,4,2,2,2,2,2,2,4,2,2,2,1,4,2},
{2,2,1,2,2,2,2,4,1,2,2,2,2,2,2,4,4,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}},{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,4,4,2,2,4,2,2},
{2,2,4,4,2,1,1,2,2,2,2,2,1,4,2,4,2,1,2,2},
{2,2,1,4,2,4,2,2,2,1,2,2,2,1,2,4,2,2,2,2},
{2,2,2,1,4,4,2,2,2,4,1,2,2,2,2,4,2,2,2,2},
{2,2,4,1,2,4,2,2,4,1,4,2,4,1,2,4,2,4,2,2},
{2,2,4,4,2,1,4,2,2,1,1,2,2,2,2,1,2,4,2,2},
{2,1,2,2,2,2,1,2,4,2,4,4,4,1,4,2,1,1,4,2},
{2,2,2,2,2,1,2,2,4,4,2,2,2,4,4,2,2,4,1,2},
{2,2,1,2,1,4,2,2,1,2,4,2,4,1,2,2,2,1,2,2},
{2,2,2,2,4,1,2,1,2,2,2,2,1,4,2,2,2,4,2,2},
{2,2,2,2,2,2,2,1,1,2,2,4,2,2,2,2,4,4,2,2},
{2,2,4,2,2,1,2,4,4,2,4,1,2,2,4,2,1,4,4,2},
{2,2,1,2,2,2,1,4,2,4,1,2,1,2,2,2,2,4,2,2},
{2,4,2,2,2,2,2,2,2,2,2,1,2,2,1,2,4,4,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,1,2,4,4,2},
{2,2,2,2,2,2,2,4,2,2,2,1,2,2,1,2,4,4,4,2},
{2,2,4,4,4,2,1,2,2,2,2,2,2,1,2,2,2,4,1,2},
{2,2,4,2,2,2,2,1,4,2,2,2,2,2,2,1,1,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}}},
{{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,1,0,2,2,1,2,2},
{2,2,1,1,2,4,4,2,2,2,2,2,4,1,2,1,2,4,2,2},
{2,2,4,1,2,1,2,2,2,4,2,2,2,4,2,1,2,2,2,2},
{2,2,2,4,1,1,2,2,2,0,4,2,2,2,2,1,2,2,2,2},
{2,2,1,4,2,1,2,2,1,4,1,2,1,4,2,1,2,1,2,2},
{2,2,1,1,2,4,1,2,2,4,4,2,2,2,2,4,2,1,2,2},
{2,4,2,2,2,2,4,2,1,2,1,1,1,4,0,2,4,4,1,2},
{2,2,2,2,2,4,2,2,1,1,2,2,2,1,1,2,2,0,4,2},
{2,2,4,2,4,1,2,2,4,2,0,2,1,4,2,2,2,4,2,2},
{2,2,2,2,1,4,2,4,2,2,2,2,4,1,2,2,2,1,2,2},
{2,2,2,2,2,2,2,4,4,2,2,1,2,2,2,2,0,1,2,2},
{2,2,1,2,2,4,2,1,1,2,1,4,2,2,1,2,4,1,1,2},
{2,2,4,2,2,2,4,1,2,1,4,2,4,2,2,2,2,1,2,2},
{2,0,2,2,2,2,2,2,2,2,2,4,2,2,4,2,1,1,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,4,2,1,0,2},
{2,2,2,2,2,2,2,1,2,2,2,4,2,2,4,2,1,1,1,2},
{2,2,1,1,1,2,4,2,2,2,2,2,2,4,2,2,2,1,4,2},
{2,2,1,2,2,2,2,4,1,2,2,2,2,2,2,4,4,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}},{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,4,4,2,2,4,2,2},
{2,2,4,4,2,1,1,2,2,2,2,2,1,4,2,4,2,1,2,2},
{2,2,1,4,2,4,2,2,2,1,2,2,2,1,2,4,2,2,2,2},
{2,2,2,1,4,4,2,2,2,4,1,2,2,2,2,4,2,2,2,2},
{2,2,4,1,2,4,2,2,4,1,4,2,4,1,2,4,2,4,2,2},
{2,2,4,4,2,1,4,2,2,1,1,2,2,2,2,1,2,4,2,2},
{2,1,2,2,2,2,1,2,4,2,4,4,4,1,4,2,1,1,4,2},
{2,2,2,2,2,1,2,2,4,4,2,2,2,4,4,2,2,4,1,2},
{2,2,1,2,1,4,2,2,1,2,4,2,4,1,2,2,2,1,2,2},
{2,2,2,2,4,1,2,1,2,2,2,2,1,4,2,2,2,4,2,2},
{2,2,2,2,2,2,2,1,1,2,2,4,2,2,2,2,4,4,2,2},
{2,2,4,2,2,1,2,4,4,2,4,1,2,2,4,2,1,4,4,2},
{2,2,1,2,2,2,1,4,2,4,1,2,1,2,2,2,2,4,2,2},
{2,4,2,2,2,2,2,2,2,2,2,1,2,2,1,2,4,4,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,1,2,4,4,2},
{2,2,2,2,2,2,2,4,2,2,2,1,2,2,1,2,4,4,4,2},
{2,2,4,4,4,2,1,2,2,2,2,2,2,1,2,2,2,4,1,2},
{2,2,4,2,2,2,2,1,4,2,2,2,2,2,2,1,1,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}}},
{{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,1,0,2,2,1,2,2},
{2,2,1,1,2,4,4,2,2,2,2,2,4,1,2,1,2,4,2,2},
{2,2,4,1,2,1,2,2,2,4,2,2,2,4,2,1,2,2,2,2},
{2,2,2,4,1,1,2,2,2,0,4,2,2,2,2,1,2,2,2,2},
{2,2,1,4,2,1,2,2,1,4,1,2,1,4,2,1,2,1,2,2},
{2,2,1,1,2,4,1,2,2,4,4,2,2,2,2,4,2,1,2,2},
{2,4,2,2,2,2,4,2,1,2,1,1,1,4,0,2,4,4,1,2},
{2,2,2,2,2,4,2,2,1,1,2,2,2,1,1,2,2,0,4,2},
{2,2,4,2,4,1,2,2,4,2,0,2,1,4,2,2,2,4,2,2},
{2,2,2,2,1,4,2,4,2,2,2,2,4,1,2,2,2,1,2,2},
{2,2,2,2,2,2,2,4,4,2,2,1,2,2,2,2,0,1,2,2},
{2,2,1,2,2,4,2,1,1,2,1,4,2,2,1,2,4,1,1,2},
{2,2,4,2,2,2,4,1,2,1,4,2,4,2,2,2,2,1,2,2},
{2,0,2,2,2,2,2,2,2,2,2,4,2,2,4,2,1,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,4,2,1,0,2},
{2,2,2,2,2,2,2,1,2,2,2,4,2,2,4,2,1,2,1,2},
{2,2,1,1,1,2,4,2,2,2,2,2,2,4,2,2,2,1,4,2},
{2,2,1,2,2,2,2,4,1,2,2,2,2,2,2,4,4,1,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}},{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,4,4,2,2,4,2,2},
{2,2,4,4,2,1,1,2,2,2,2,2,1,4,2,4,2,1,2,2},
{2,2,1,4,2,4,2,2,2,1,2,2,2,1,2,4,2,2,2,2},
{2,2,2,1,4,4,2,2,2,4,1,2,2,2,2,4,2,2,2,2},
{2,2,4,1,2,4,2,2,4,1,4,2,4,1,2,4,2,4,2,2},
{2,2,4,4,2,1,4,2,2,1,1,2,2,2,2,1,2,4,2,2},
{2,1,2,2,2,2,1,2,4,2,4,4,4,1,4,2,1,1,4,2},
{2,2,2,2,2,1,2,2,4,4,2,2,2,4,4,2,2,4,1,2},
{2,2,1,2,1,4,2,2,1,2,4,2,4,1,2,2,2,1,2,2},
{2,2,2,2,4,1,2,1,2,2,2,2,1,4,2,2,2,4,2,2},
{2,2,2,2,2,2,2,1,1,2,2,4,2,2,2,2,4,4,2,2},
{2,2,4,2,2,1,2,4,4,2,4,1,2,2,4,2,1,4,4,2},
{2,2,1,2,2,2,1,4,2,4,1,2,1,2,2,2,2,4,2,2},
{2,4,2,2,2,2,2,2,2,2,2,1,2,2,1,2,4,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,1,2,4,4,2},
{2,2,2,2,2,2,2,4,2,2,2,1,2,2,1,2,4,2,4,2},
{2,2,4,4,4,2,1,2,2,2,2,2,2,1,2,2,2,4,1,2},
{2,2,4,2,2,2,2,1,4,2,2,2,2,2,2,1,1,4,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}}},
{{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,1,0,2,2,1,2,2},
{2,2,1,1,2,4,4,2,2,2,2,2,4,1,2,1,2,4,2,2},
{2,2,4,1,2,1,2,2,2,4,2,2,2,4,2,1,2,2,2,2},
{2,2,2,4,1,1,2,2,2,0,4,2,2,2,2,1,2,2,2,2},
{2,2,1,4,2,1,2,2,1,4,1,2,1,4,2,1,2,1,2,2},
{2,2,1,1,2,4,1,2,2,4,4,2,2,2,2,4,2,1,2,2},
{2,4,2,2,2,2,4,2,1,2,1,1,1,4,0,2,4,4,1,2},
{2,2,2,2,2,4,2,2,1,1,2,2,2,1,1,2,2,0,4,2},
{2,2,4,2,4,1,2,2,4,2,0,2,1,4,2,2,2,4,2,2},
{2,2,2,2,1,4,2,4,2,2,2,2,4,1,2,2,2,1,2,2},
{2,2,2,2,2,2,2,4,4,2,2,1,2,2,2,2,0,1,2,2},
{2,2,1,2,2,4,2,1,1,2,1,4,2,2,1,2,4,1,1,2},
{2,2,4,2,2,2,4,1,2,1,4,2,4,2,2,2,2,1,2,2},
{2,0,2,2,2,2,2,2,2,2,2,4,2,2,4,2,1,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,4,2,1,0,2},
{2,2,2,2,2,2,2,1,2,2,2,4,2,2,4,2,1,2,1,2},
{2,2,1,1,1,2,4,2,2,2,2,2,2,4,2,2,2,1,4,2},
{2,2,1,2,2,2,2,4,1,2,2,2,2,2,2,4,4,1,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}},{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,4,4,2,2,4,2,2},
{2,2,4,4,2,1,1,2,2,2,2,2,1,4,2,4,2,1,2,2},
{2,2,1,4,2,4,2,2,2,1,2,2,2,1,2,4,2,2,2,2},
{2,2,2,1,4,4,2,2,2,4,1,2,2,2,2,4,2,2,2,2},
{2,2,4,1,2,4,2,2,4,1,4,2,4,1,2,4,2,4,2,2},
{2,2,4,4,2,1,4,2,2,1,1,2,2,2,2,1,2,4,2,2},
{2,1,2,2,2,2,1,2,4,2,4,4,4,1,4,2,1,1,4,2},
{2,2,2,2,2,1,2,2,4,4,2,2,2,4,4,2,2,4,1,2},
{2,2,1,2,1,4,2,2,1,2,4,2,4,1,2,2,2,1,2,2},
{2,2,2,2,4,1,2,1,2,2,2,2,1,4,2,2,2,4,2,2},
{2,2,2,2,2,2,2,1,1,2,2,4,2,2,2,2,4,4,2,2},
{2,2,4,2,2,1,2,4,4,2,4,1,2,2,4,2,1,4,4,2},
{2,2,1,2,2,2,1,4,2,4,1,2,1,2,2,2,2,4,2,2},
{2,4,2,2,2,2,2,2,2,2,2,1,2,2,1,2,4,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,1,2,4,4,2},
{2,2,2,2,2,2,2,4,2,2,2,1,2,2,1,2,4,2,4,2},
{2,2,4,4,4,2,1,2,2,2,2,2,2,1,2,2,2,4,1,2},
{2,2,4,2,2,2,2,1,4,2,2,2,2,2,2,1,1,4,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}}},
{{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,1,0,2,2,1,2,2},
{2,2,1,1,2,4,4,2,2,2,2,2,4,1,2,1,2,4,2,2},
{2,2,4,1,2,1,2,2,2,4,2,2,2,4,2,1,2,2,2,2},
{2,2,2,4,1,1,2,2,2,0,4,2,2,2,2,1,2,2,2,2},
{2,2,1,4,2,1,2,2,1,4,1,2,1,4,2,1,2,1,2,2},
{2,2,1,1,2,4,1,2,2,4,4,2,2,2,2,4,2,1,2,2},
{2,4,2,2,2,2,4,2,1,2,1,1,1,4,0,2,4,4,1,2},
{2,2,2,2,2,4,2,2,1,1,2,2,2,1,1,2,2,0,4,2},
{2,2,4,2,4,1,2,2,4,2,0,2,1,4,2,2,2,4,2,2},
{2,2,2,2,1,4,2,4,2,2,2,2,4,1,2,2,2,1,2,2},
{2,2,2,2,2,2,2,4,4,2,2,1,2,2,2,2,0,1,2,2},
{2,2,1,2,2,4,2,1,1,2,1,4,2,2,1,2,4,1,1,2},
{2,2,4,2,2,2,4,1,2,1,4,2,4,2,2,2,2,1,2,2},
{2,0,2,2,2,2,2,2,2,2,2,4,2,2,4,2,1,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,4,2,1,0,2},
{2,2,2,2,2,2,2,1,2,2,2,4,2,2,4,2,1,2,1,2},
{2,2,1,1,1,2,4,2,2,2,2,2,2,4,2,2,2,1,4,2},
{2,2,1,2,2,2,2,4,1,2,2,2,2,2,2,4,4,1,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}},{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,4,4,2,2,4,2,2},
{2,2,4,4,2,1,1,2,2,2,2,2,1,4,2,4,2,1,2,2},
{2,2,1,4,2,4,2,2,2,1,2,2,2,1,2,4,2,2,2,2},
{2,2,2,1,4,4,2,2,2,4,1,2,2,2,2,4,2,2,2,2},
{2,2,4,1,2,4,2,2,4,1,4,2,4,1,2,4,2,4,2,2},
{2,2,4,4,2,1,4,2,2,1,1,2,2,2,2,1,2,4,2,2},
{2,1,2,2,2,2,1,2,4,2,4,4,4,1,4,2,1,1,4,2},
{2,2,2,2,2,1,2,2,4,4,2,2,2,4,4,2,2,4,1,2},
{2,2,1,2,1,4,2,2,1,2,4,2,4,1,2,2,2,1,2,2},
{2,2,2,2,4,1,2,1,2,2,2,2,1,4,2,2,2,4,2,2},
{2,2,2,2,2,2,2,1,1,2,2,4,2,2,2,2,4,4,2,2},
{2,2,4,2,2,1,2,4,4,2,4,1,2,2,4,2,1,4,4,2},
{2,2,1,2,2,2,1,4,2,4,1,2,1,2,2,2,2,4,2,2},
{2,4,2,2,2,2,2,2,2,2,2,1,2,2,1,2,4,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,1,2,4,4,2},
{2,2,2,2,2,2,2,4,2,2,2,1,2,2,1,2,4,2,4,2},
{2,2,4,4,4,2,1,2,2,2,2,2,2,1,2,2,2,4,1,2},
{2,2,4,2,2,2,2,1,4,2,2,2,2,2,2,1,1,4,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}}},
{{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,1,0,2,2,1,2,2},
{2,2,1,1,2,4,4,2,2,2,2,2,4,1,2,1,2,4,2,2},
{2,2,4,1,2,1,2,2,2,4,2,2,2,4,2,1,2,2,2,2},
{2,2,2,4,1,1,2,2,2,0,4,2,2,2,2,1,2,2,2,2},
{2,2,1,4,2,1,2,2,1,4,1,2,1,4,2,1,2,1,2,2},
{2,2,1,1,2,4,1,2,2,4,4,2,2,2,2,4,2,1,2,2},
{2,4,2,2,2,2,4,2,1,2,1,1,1,4,0,2,4,4,1,2},
{2,2,2,2,2,4,2,2,1,1,2,2,2,1,1,2,2,0,4,2},
{2,2,4,2,4,1,2,2,4,2,0,2,1,4,2,2,2,4,2,2},
{2,2,2,2,1,4,2,4,2,2,2,2,4,1,2,2,2,1,2,2},
{2,2,2,2,2,2,2,4,4,2,2,1,2,2,2,2,0,1,2,2},
{2,2,1,2,2,4,2,1,1,2,1,4,2,2,1,2,4,1,1,2},
{2,2,4,2,2,2,4,1,2,1,4,2,4,2,2,2,2,1,2,2},
{2,0,2,2,2,2,2,2,2,2,2,4,2,2,4,2,1,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,4,2,1,0,2},
{2,2,2,2,2,2,2,1,2,2,2,4,2,2,4,2,1,2,1,2},
{2,2,1,1,1,2,4,2,2,2,2,2,2,4,2,2,2,1,4,2},
{2,2,1,2,2,2,2,4,1,2,2,2,2,2,2,4,4,1,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}},{{
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,4,4,2,2,4,2,2},
{2,2,4,4,2,1,1,2,2,2,2,2,1,4,2,4,2,1,2,2},
{2,2,1,4,2,4,2,2,2,1,2,2,2,1,2,4,2,2,2,2},
{2,2,2,1,4,4,2,2,2,4,1,2,2,2,2,4,2,2,2,2},
{2,2,4,1,2,4,2,2,4,1,4,2,4,1,2,4,2,4,2,2},
{2,2,4,4,2,1,4,2,2,1,1,2,2,2,2,1,2,4,2,2},
{2,1,2,2,2,2,1,2,4,2,4,4,4,1,4,2,1,1,4,2},
{2,2,2,2,2,1,2,2,4,4,2,2,2,4,4,2,2,4,1,2},
{2,2,1,2,1,4,2,2,1,2,4,2,4,1,2,2,2,1,2,2},
{2,2,2,2,4,1,2,1,2,2,2,2,1,4,2,2,2,4,2,2},
{2,2,2,2,2,2,2,1,1,2,2,4,2,2,2,2,4,4,2,2},
{2,2,4,2,2,1,2,4,4,2,4,1,2,2,4,2,1,4,4,2},
{2,2,1,2,2,2,1,4,2,4,1,2,1,2,2,2,2,4,2,2},
{2,4,2,2,2,2,2,2,2,2,2,1,2,2,1,2,4,2,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,1,2,4,4,2},
{2,2,2,2,2,2,2,4,2,2,2,1,2,2,1,2,4,2,4,2},
{2,2,4,4,4,2,1,2,2,2,2,2,2,1,2,2,2,4,1,2},
{2,2,4,2,2,2,2,1,4,2,2,2,2,2,2,1,1,4,2,2},
{2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2,2}}}},
};

const Form pokemon_forms[] = {
{0},{1,0,1,0,0,1,1,2},{11,0,2,4,0,1,1,2},{19,0,3,8,1026,1,0,2},{28,0,4,12,0,1,1,2},
{39,0,5,16,0,1,1,2},{50,0,6,20,1028,1,0,2},{60,0,7,24,0,1,1,2},{69,0,8,28,0,1,1,2},
{79,0,9,32,1031,1,0,2},{89,0,10,36,0,1,1,2},{98,0,11,40,0,1,1,2},{106,0,12,43,1033,1,0,2},
{117,0,13,48,0,1,1,2},{124,0,14,52,0,1,1,2},{131,0,15,55,1034,1,0,2},{140,0,16,60,0,1,1,2},
{147,0,17,65,0,1,1,2},{157,0,18,70,1035,1,0,2},{165,0,19,76,1036,1,1,2},{173,0,20,80,1037,1,0,2},
{182,0,21,84,0,1,1,2},{190,0,22,88,0,1,0,2},{197,0,23,92,0,1,1,2},{203,0,24,96,0,1,0,2},
{209,0,25,101,1039,1,1,2},{217,0,26,106,1055,1,0,2},{224,0,27,111,1058,1,1,2},
{234,0,28,115,1059,1,0,2},{244,0,29,119,0,1,1,34},{255,0,30,124,0,1,1,34},{264,0,31,129,0,1,0,34},
{274,0,32,135,0,1,1,66},{285,0,33,140,0,1,1,66},{294,0,34,145,0,1,0,66},{303,0,35,151,0,1,1,2},
{312,0,36,157,1060,1,0,2},{321,0,37,163,1061,1,1,2},{328,0,38,167,1062,1,0,2},
{338,0,39,171,0,1,1,2},{349,0,40,176,0,1,0,2},{360,0,41,181,0,1,1,2},{366,0,42,185,0,1,2,2},
{373,0,43,189,0,1,1,2},{380,0,44,193,0,1,1,2},{386,0,45,197,0,1,0,2},{396,0,46,202,0,1,1,2},
{402,0,47,207,0,1,0,2},{411,0,48,212,0,1,1,2},{419,0,49,217,0,1,0,2},{428,0,50,222,1063,1,1,2},
{436,0,51,226,1064,1,0,2},{444,0,52,231,1065,1,1,2},{451,0,53,236,1068,1,0,2},
{459,0,54,241,0,1,1,2},{467,0,55,245,0,1,0,2},{475,0,56,249,0,1,1,2},{482,0,57,254,0,1,9,2},
{491,0,58,259,1069,1,1,2},{501,0,59,263,1070,1,0,2},{510,0,60,267,0,1,1,2},{518,0,61,271,0,1,1,2},
{528,0,62,275,0,1,0,2},{538,0,63,280,0,1,1,2},{543,0,64,284,0,1,1,2},{551,0,65,288,1071,1,0,2},
{560,0,66,293,0,1,1,2},{567,0,67,298,0,1,1,2},{575,0,68,303,1072,1,0,2},{583,0,69,308,0,1,1,2},
{594,0,70,312,0,1,1,2},{605,0,71,316,1073,1,0,2},{616,0,72,321,0,1,1,2},{626,0,73,325,0,1,0,2},
{637,0,74,329,1074,1,1,2},{645,0,75,333,1075,1,1,2},{654,0,76,337,1076,1,0,2},
{660,0,77,342,1077,1,1,2},{667,0,78,346,1078,1,0,2},{676,0,79,350,1079,1,1,2},
{685,0,80,354,1080,1,0,2},{693,0,81,358,0,1,1,98},{703,0,82,362,0,1,4,98},{712,0,83,366,1082,1,0,2},
{723,0,84,371,0,1,1,2},{729,0,85,375,0,1,0,2},{736,0,86,380,0,1,1,2},{741,0,87,385,0,1,0,2},
{749,0,88,390,1083,1,1,2},{756,0,89,394,1084,1,0,2},{760,0,90,398,0,1,1,2},{769,0,91,403,0,1,0,2},
{778,0,92,408,0,1,1,2},{785,0,93,411,0,1,1,2},{793,0,94,414,1085,1,0,2},{800,0,95,418,0,1,2,2},
{805,0,96,422,0,1,1,2},{813,0,97,427,0,1,0,2},{819,0,98,432,0,1,1,2},{826,0,99,436,1087,1,0,2},
{834,0,100,440,1088,1,1,98},{842,0,101,444,1089,1,0,98},{852,0,102,449,0,1,1,2},
{862,0,103,453,1090,1,0,2},{872,0,104,458,0,1,1,2},{879,0,105,462,1091,1,0,2},
{887,0,106,466,0,1,0,66},{897,0,107,471,0,1,0,66},{908,0,108,476,0,1,4,2},{918,0,109,480,0,1,1,2},
{926,0,110,484,1093,1,0,2},{934,0,111,488,0,1,1,2},{942,0,112,492,0,1,4,2},{949,0,113,496,0,1,2,34},
{957,0,114,500,0,1,4,2},{965,0,115,505,1094,1,0,34},{976,0,116,510,0,1,1,2},{983,0,117,515,0,1,2,2},
{990,0,118,520,0,1,1,2},{998,0,119,524,0,1,0,2},{1006,0,120,528,0,1,1,98},
{1013,0,121,532,1095,1,0,98},{1021,0,122,536,1096,1,0,2},{1030,0,123,542,0,1,2,2},
{1038,0,124,547,0,1,0,34},{1043,0,125,552,0,1,4,2},{1054,0,126,556,0,1,4,2},
{1061,0,127,560,1097,1,0,2},{1068,0,128,565,1098,1,0,66},{1075,0,129,570,0,1,1,2},
{1084,0,130,574,1101,1,0,2},{1093,0,131,578,1102,1,0,2},{1100,0,132,582,0,1,0,98},
{1106,0,133,586,1103,1,1,2},{1112,0,134,591,0,1,0,2},{1121,0,135,595,0,1,0,2},
{1129,0,136,599,0,1,0,2},{1137,0,137,603,0,1,2,98},{1145,0,138,608,0,1,1,2},
{1153,0,139,612,0,1,0,2},{1161,0,140,616,0,1,1,2},{1168,0,141,620,0,1,0,2},
{1177,0,142,624,1105,1,0,2},{1188,0,143,628,1106,1,0,2},{1196,0,144,632,1107,1,0,99},
{1205,0,145,636,1108,1,0,99},{1212,0,146,641,1109,1,0,99},{1220,0,147,645,0,1,1,2},
{1228,0,148,649,0,1,1,2},{1238,0,149,653,1110,1,0,2},{1248,0,150,657,1111,1,0,99},
{1255,0,151,661,0,1,0,99},{1259,0,152,664,0,2,2,2},{1269,0,153,667,0,2,2,2},
{1277,0,154,670,1113,2,0,2},{1286,0,155,673,0,2,2,2},{1296,0,156,676,0,2,2,2},
{1304,0,157,679,1114,2,0,2},{1315,0,158,682,0,2,2,2},{1324,0,159,685,0,2,2,2},
{1333,0,160,688,1115,2,0,2},{1344,0,161,691,0,2,2,2},{1352,0,162,694,0,2,0,2},
{1359,0,163,697,0,2,2,2},{1368,0,164,700,0,2,0,2},{1376,0,165,704,0,2,2,2},{1383,0,166,707,0,2,0,2},
{1390,0,167,710,0,2,2,2},{1399,0,168,713,0,2,0,2},{1407,0,169,717,0,2,0,2},{1414,0,170,720,0,2,2,2},
{1423,0,171,723,0,2,0,2},{1431,0,172,726,1116,2,1,2},{1437,0,173,729,0,2,1,2},
{1444,0,174,734,0,2,1,2},{1454,0,175,738,0,2,2,2},{1461,0,176,742,0,2,4,2},{1469,0,177,746,0,2,2,2},
{1474,0,178,749,0,2,0,2},{1479,0,179,752,0,2,2,2},{1486,0,180,755,0,2,2,2},
{1494,0,181,758,1117,2,0,2},{1503,0,182,762,0,2,0,2},{1513,0,183,766,0,2,2,2},
{1520,0,184,770,0,2,0,2},{1530,0,185,774,0,2,0,2},{1540,0,186,777,0,2,0,2},{1549,0,187,780,0,2,2,2},
{1556,0,188,784,0,2,2,2},{1565,0,189,788,0,2,0,2},{1574,0,190,793,0,2,4,2},{1580,0,191,796,0,2,2,2},
{1588,0,192,800,0,2,0,2},{1597,0,193,804,0,2,4,2},{1603,0,194,807,1118,2,2,2},
{1610,0,195,810,0,2,0,2},{1619,0,196,813,0,2,0,2},{1626,0,197,816,0,2,0,2},{1634,0,198,819,0,2,4,2},
{1642,0,199,823,1119,2,0,2},{1651,0,200,826,0,2,4,2},{1662,110174,201,828,1120,2,0,98},
{1668,0,202,830,0,2,0,2},{1678,0,203,833,0,2,9,2},{1688,0,204,836,0,2,2,2},{1695,0,205,839,0,2,0,2},
{1706,0,206,842,0,2,9,2},{1716,0,207,845,0,2,4,2},{1723,0,208,848,1147,2,0,2},
{1731,0,209,851,0,2,2,2},{1740,0,210,855,0,2,0,2},{1749,0,211,860,1148,2,0,2},
{1758,0,212,864,1149,2,0,2},{1765,0,213,868,0,2,0,2},{1773,0,214,872,1150,2,0,2},
{1783,0,215,875,1151,2,4,2},{1791,0,216,878,0,2,2,2},{1801,0,217,882,0,2,8,2},
{1810,0,218,886,0,2,2,2},{1817,0,219,889,0,2,0,2},{1826,0,220,893,0,2,2,2},{1833,0,221,897,0,2,4,2},
{1843,0,222,901,1152,2,0,2},{1851,0,223,905,0,2,2,2},{1860,0,224,909,0,2,0,2},
{1870,0,225,913,0,2,0,2},{1879,0,226,916,0,2,0,2},{1887,0,227,920,1153,2,0,2},
{1896,0,228,923,0,2,2,2},{1905,0,229,926,1154,2,0,2},{1914,0,230,929,0,2,0,2},
{1922,0,231,933,0,2,2,2},{1929,0,232,936,0,2,0,2},{1937,0,233,939,0,2,4,98},
{1946,0,234,943,0,2,8,2},{1955,0,235,947,0,2,0,2},{1964,0,236,951,0,2,1,66},
{1972,0,237,955,0,2,0,66},{1982,0,238,959,0,2,1,34},{1991,0,239,963,0,2,1,2},
{1998,0,240,966,0,2,1,2},{2004,0,241,969,0,2,0,34},{2012,0,242,973,0,2,0,34},
{2020,0,243,976,0,2,0,99},{2027,0,244,980,0,2,0,99},{2033,0,245,984,0,2,0,99},
{2041,0,246,988,0,2,2,2},{2050,0,247,991,0,2,2,2},{2058,0,248,993,1155,2,0,2},
{2068,0,249,996,0,2,0,99},{2074,0,250,999,0,2,0,99},{2080,0,251,1002,0,2,0,99},
{2087,0,252,1004,0,3,3,2},{2095,0,253,1006,0,3,3,2},{2103,0,254,1008,1156,3,0,2},
{2112,0,255,1010,0,3,3,2},{2120,0,256,1012,0,3,3,2},{2130,0,257,1014,1157,3,0,2},
{2139,0,258,1016,0,3,3,2},{2146,0,259,1018,0,3,3,2},{2156,0,260,1020,1158,3,0,2},
{2165,0,261,1022,0,3,3,2},{2175,0,262,1025,0,3,0,2},{2185,0,263,1028,1159,3,3,2},
{2195,0,264,1031,1160,3,0,2},{2203,0,265,1034,0,3,3,2},{2211,0,266,1036,0,3,3,2},
{2219,0,267,1037,0,3,0,2},{2229,0,268,1040,0,3,3,2},{2237,0,269,1041,0,3,0,2},
{2244,0,270,1043,0,3,3,2},{2250,0,271,1045,0,3,3,2},{2257,0,272,1047,0,3,0,2},
{2266,0,273,1049,0,3,3,2},{2273,0,274,1051,0,3,3,2},{2281,0,275,1053,0,3,0,2},
{2289,0,276,1056,0,3,3,2},{2297,0,277,1058,0,3,0,2},{2305,0,278,1061,0,3,3,2},
{2313,0,279,1064,0,3,0,2},{2322,0,280,1067,0,3,3,2},{2328,0,281,1070,0,3,3,2},
{2335,0,282,1073,1161,3,0,2},{2345,0,283,1076,0,3,3,2},{2353,0,284,1078,0,3,0,2},
{2364,0,285,1081,0,3,3,2},{2374,0,286,1084,0,3,0,2},{2382,0,287,1087,0,3,3,2},
{2390,0,288,1088,0,3,3,2},{2399,0,289,1089,0,3,0,2},{2407,0,290,1090,0,3,3,2},
{2415,0,291,1092,0,3,0,2},{2423,0,292,1094,0,3,0,98},{2432,0,293,1095,0,3,3,2},
{2440,0,294,1097,0,3,3,2},{2448,0,295,1099,0,3,0,2},{2456,0,296,1102,0,3,3,2},
{2465,0,297,1104,0,3,0,2},{2474,0,298,1106,0,3,2,2},{2482,0,299,1109,0,3,4,2},
{2491,0,300,1111,0,3,3,2},{2498,0,301,1114,0,3,0,2},{2507,0,302,1118,1162,3,0,2},
{2515,0,303,1121,1163,3,0,2},{2522,0,304,1124,0,3,3,2},{2527,0,305,1126,0,3,3,2},
{2534,0,306,1128,1164,3,0,2},{2541,0,307,1130,0,3,3,2},{2550,0,308,1132,1165,3,0,2},
{2559,0,309,1134,0,3,3,2},{2569,0,310,1136,1166,3,0,2},{2579,0,311,1138,0,3,0,2},
{2586,0,312,1140,0,3,0,2},{2592,0,313,1142,0,3,0,66},{2600,0,314,1145,0,3,0,34},
{2609,0,315,1149,0,3,4,2},{2617,0,316,1151,0,3,3,2},{2624,0,317,1153,0,3,0,2},
{2631,0,318,1155,0,3,3,2},{2640,0,319,1157,1167,3,0,2},{2649,0,320,1159,0,3,3,2},
{2657,0,321,1161,0,3,0,2},{2665,0,322,1163,0,3,3,2},{2671,0,323,1166,1168,3,0,2},
{2680,0,324,1169,0,3,0,2},{2688,0,325,1172,0,3,3,2},{2695,0,326,1174,0,3,0,2},
{2703,0,327,1176,0,3,0,2},{2710,0,328,1179,0,3,3,2},{2719,0,329,1181,0,3,3,2},
{2727,0,330,1182,0,3,0,2},{2734,0,331,1183,0,3,3,2},{2741,0,332,1185,0,3,0,2},
{2750,0,333,1187,0,3,3,2},{2757,0,334,1189,1169,3,0,2},{2765,0,335,1191,0,3,0,2},
{2774,0,336,1193,0,3,0,2},{2782,0,337,1195,0,3,0,98},{2791,0,338,1197,0,3,0,98},
{2799,0,339,1199,0,3,3,2},{2808,0,340,1202,0,3,0,2},{2817,0,341,1205,0,3,3,2},
{2826,0,342,1207,0,3,0,2},{2836,0,343,1209,0,3,3,98},{2843,0,344,1210,0,3,0,98},
{2851,0,345,1211,0,3,3,2},{2858,0,346,1213,0,3,0,2},{2866,0,347,1215,0,3,3,2},
{2874,0,348,1217,0,3,0,2},{2882,0,349,1219,0,3,3,2},{2889,0,350,1222,0,3,0,2},
{2897,0,351,1224,1170,3,0,2},{2906,0,352,1225,0,3,0,2},{2914,0,353,1227,0,3,3,2},
{2922,0,354,1230,1173,3,0,2},{2930,0,355,1233,0,3,3,2},{2938,0,356,1235,0,3,4,2},
{2947,0,357,1237,0,3,0,2},{2955,0,358,1240,1174,3,0,2},{2964,0,359,1242,1175,3,0,2},
{2970,0,360,1245,0,3,2,2},{2977,0,361,1247,0,3,3,2},{2985,0,362,1250,1177,3,0,2},
{2992,0,363,1253,0,3,3,2},{2999,0,364,1256,0,3,3,2},{3006,0,365,1259,0,3,0,2},
{3014,0,366,1262,0,3,3,2},{3023,0,367,1264,0,3,0,2},{3031,0,368,1266,0,3,0,2},
{3040,0,369,1268,0,3,0,2},{3050,0,370,1270,0,3,0,2},{3058,0,371,1272,0,3,3,2},
{3064,0,372,1274,0,3,3,2},{3072,0,373,1276,1178,3,0,2},{3082,0,374,1278,0,3,3,98},
{3089,0,375,1280,0,3,3,98},{3096,0,376,1282,1179,3,0,98},{3106,0,377,1284,0,3,0,99},
{3115,0,378,1286,0,3,0,99},{3122,0,379,1288,0,3,0,99},{3132,0,380,1290,1180,3,0,35},
{3139,0,381,1291,1181,3,0,67},{3146,0,382,1292,1182,3,0,99},{3153,0,383,1293,1183,3,0,99},
{3161,0,384,1294,1184,3,0,99},{3170,0,385,1295,0,3,0,99},{3178,110176,386,1296,1185,3,0,99},
{3185,0,387,1297,0,4,4,2},{3193,0,388,1299,0,4,4,2},{3200,0,389,1301,0,4,0,2},
{3209,0,390,1303,0,4,4,2},{3218,0,391,1305,0,4,4,2},{3227,0,392,1307,0,4,0,2},
{3237,0,393,1309,0,4,4,2},{3244,0,394,1312,0,4,4,2},{3253,0,395,1315,0,4,0,2},
{3262,0,396,1318,0,4,4,2},{3269,0,397,1320,0,4,4,2},{3278,0,398,1322,1188,4,0,2},
{3288,0,399,1325,0,4,4,2},{3295,0,400,1327,0,4,0,2},{3303,0,401,1329,0,4,4,2},
{3313,0,402,1331,0,4,0,2},{3324,0,403,1333,0,4,4,2},{3330,0,404,1335,0,4,4,2},
{3336,0,405,1337,0,4,0,2},{3343,0,406,1339,0,4,3,2},{3349,0,407,1341,0,4,0,2},
{3358,0,408,1344,0,4,4,2},{3367,0,409,1346,0,4,0,2},{3377,0,410,1348,0,4,4,2},
{3386,0,411,1350,0,4,0,2},{3396,110183,412,1352,1189,4,4,2},{3402,110183,413,1354,1191,4,0,34},
{3411,0,414,1356,0,4,0,66},{3418,0,415,1358,0,4,4,2},{3425,0,416,1360,0,4,0,34},
{3435,0,417,1362,0,4,0,2},{3445,0,418,1364,0,4,4,2},{3452,0,419,1366,0,4,0,2},
{3461,0,420,1368,0,4,4,2},{3469,110189,421,1369,1193,4,0,2},{3477,110198,422,1370,1194,4,4,2},
{3485,110198,423,1372,1195,4,0,2},{3495,0,424,1374,0,4,0,2},{3503,0,425,1376,0,4,4,2},
{3512,0,426,1378,0,4,0,2},{3521,0,427,1380,0,4,4,2},{3529,0,428,1382,1196,4,0,2},
{3537,0,429,1384,0,4,0,2},{3547,0,430,1385,0,4,0,2},{3557,0,431,1387,0,4,4,2},
{3565,0,432,1389,0,4,0,2},{3573,0,433,1391,0,4,3,2},{3583,0,434,1392,0,4,4,2},
{3590,0,435,1394,0,4,0,2},{3599,0,436,1396,0,4,4,98},{3607,0,437,1398,0,4,0,98},
{3616,0,438,1400,0,4,2,2},{3623,0,439,1402,0,4,1,2},{3632,0,440,1405,0,4,1,34},
{3640,0,441,1407,0,4,0,2},{3647,0,442,1409,0,4,0,2},{3657,0,443,1411,0,4,4,2},
{3663,0,444,1413,0,4,4,2},{3670,0,445,1415,1197,4,0,2},{3679,0,446,1417,0,4,1,2},
{3688,0,447,1419,0,4,4,2},{3694,0,448,1421,1199,4,0,2},{3702,0,449,1423,0,4,4,2},
{3713,0,450,1425,0,4,0,2},{3723,0,451,1427,0,4,4,2},{3731,0,452,1429,0,4,0,2},
{3739,0,453,1431,0,4,4,2},{3748,0,454,1433,0,4,0,2},{3758,0,455,1435,0,4,0,2},
{3768,0,456,1436,0,4,4,2},{3776,0,457,1438,0,4,0,2},{3785,0,458,1440,0,4,2,2},
{3793,0,459,1442,0,4,4,2},{3800,0,460,1444,1201,4,0,2},{3810,0,461,1446,0,4,0,2},
{3818,0,462,1448,0,4,0,98},{3828,0,463,1450,0,4,0,2},{3839,0,464,1452,0,4,0,2},
{3849,0,465,1454,0,4,0,2},{3859,0,466,1456,0,4,0,2},{3870,0,467,1458,0,4,0,2},
{3880,0,468,1460,0,4,0,2},{3889,0,469,1463,0,4,0,2},{3897,0,470,1465,0,4,0,2},
{3905,0,471,1467,0,4,0,2},{3913,0,472,1469,0,4,0,2},{3921,0,473,1471,0,4,0,2},
{3931,0,474,1473,0,4,0,98},{3941,0,475,1475,1202,4,0,66},{3949,0,476,1478,0,4,0,2},
{3959,0,477,1480,0,4,0,2},{3968,0,478,1482,1203,4,0,34},{3977,0,479,1484,1204,4,0,98},
{3983,0,480,1485,0,4,0,99},{3988,0,481,1486,0,4,0,99},{3996,0,482,1487,0,4,0,99},
{4002,0,483,1488,1209,4,0,99},{4009,0,484,1490,1210,4,0,99},{4016,0,485,1492,1211,4,0,3},
{4024,0,486,1494,0,4,0,99},{4034,110203,487,1495,1212,4,0,99},{4043,0,488,1497,0,4,0,35},
{4053,0,489,1499,0,4,0,99},{4060,0,490,1500,0,4,0,99},{4068,0,491,1501,1213,4,0,99},
{4076,110211,492,1502,1214,4,0,99},{4084,110176,493,1503,1215,4,0,99},{4091,0,494,1504,0,5,0,99},
{4099,0,495,1505,0,5,5,2},{4105,0,496,1506,0,5,5,2},{4113,0,497,1507,0,5,0,2},
{4123,0,498,1508,0,5,5,2},{4129,0,499,1509,0,5,5,2},{4137,0,500,1510,1232,5,0,2},
{4144,0,501,1511,0,5,5,2},{4153,0,502,1512,0,5,5,2},{4160,0,503,1513,1233,5,0,2},
{4169,0,504,1514,0,5,5,2},{4176,0,505,1515,0,5,0,2},{4184,0,506,1516,0,5,5,2},
{4193,0,507,1517,0,5,5,2},{4201,0,508,1518,0,5,0,2},{4211,0,509,1520,0,5,5,2},
{4220,0,510,1521,0,5,0,2},{4228,0,511,1522,0,5,5,2},{4236,0,512,1523,0,5,0,2},
{4245,0,513,1524,0,5,5,2},{4253,0,514,1525,0,5,0,2},{4262,0,515,1526,0,5,5,2},
{4270,0,516,1527,0,5,0,2},{4279,0,517,1528,0,5,5,2},{4285,0,518,1529,0,5,0,2},
{4294,0,519,1530,0,5,5,2},{4301,0,520,1531,0,5,5,2},{4311,0,521,1532,0,5,0,2},
{4320,0,522,1534,0,5,5,2},{4328,0,523,1535,0,5,0,2},{4338,0,524,1536,0,5,5,2},
{4349,0,525,1538,0,5,5,2},{4357,0,526,1540,0,5,0,2},{4366,0,527,1543,0,5,5,2},
{4373,0,528,1545,0,5,0,2},{4381,0,529,1546,0,5,5,2},{4389,0,530,1547,1234,5,0,2},
{4399,0,531,1548,1235,5,0,2},{4406,0,532,1549,0,5,5,2},{4414,0,533,1550,0,5,5,2},
{4422,0,534,1551,0,5,0,2},{4433,0,535,1552,0,5,5,2},{4441,0,536,1553,0,5,5,2},
{4451,0,537,1554,0,5,0,2},{4462,0,538,1556,0,5,0,66},{4468,0,539,1557,0,5,0,66},
{4473,0,540,1558,0,5,5,2},{4482,0,541,1559,0,5,5,2},{4491,0,542,1560,0,5,0,2},
{4500,0,543,1562,0,5,5,2},{4509,0,544,1564,0,5,5,2},{4520,0,545,1566,1236,5,0,2},
{4530,0,546,1568,0,5,5,2},{4539,0,547,1570,0,5,0,2},{4550,0,548,1572,0,5,5,34},
{4558,0,549,1573,1237,5,0,34},{4568,110216,550,1574,1238,5,0,2},{4577,0,551,1575,0,5,5,2},
{4585,0,552,1576,0,5,5,2},{4594,0,553,1577,0,5,0,2},{4605,0,554,1579,1240,5,5,2},
{4614,110228,555,1580,1241,5,0,2},{4625,0,556,1581,0,5,0,2},{4634,0,557,1582,0,5,5,2},
{4642,0,558,1583,0,5,0,2},{4650,0,559,1585,0,5,5,2},{4658,0,560,1586,1244,5,0,2},
{4666,0,561,1587,0,5,0,2},{4675,0,562,1588,1245,5,5,2},{4682,0,563,1589,0,5,0,2},
{4693,0,564,1590,0,5,5,2},{4702,0,565,1591,0,5,0,2},{4713,0,566,1592,0,5,5,2},
{4720,0,567,1593,0,5,0,2},{4729,0,568,1594,0,5,5,2},{4738,0,569,1595,1246,5,0,2},
{4747,0,570,1596,1247,5,5,2},{4753,0,571,1597,1248,5,0,2},{4761,0,572,1598,0,5,5,2},
{4770,0,573,1599,0,5,0,2},{4779,0,574,1600,0,5,5,2},{4787,0,575,1602,0,5,5,2},
{4797,0,576,1604,0,5,0,2},{4808,0,577,1606,0,5,5,2},{4816,0,578,1607,0,5,5,2},
{4824,0,579,1608,0,5,0,2},{4834,0,580,1609,0,5,5,2},{4843,0,581,1610,0,5,0,2},
{4850,0,582,1611,0,5,5,2},{4860,0,583,1613,0,5,5,2},{4870,0,584,1615,0,5,0,2},
{4880,110237,585,1617,1249,5,5,2},{4889,110237,586,1618,1252,5,0,2},{4898,0,587,1619,0,5,0,2},
{4905,0,588,1620,0,5,5,2},{4916,0,589,1621,0,5,0,2},{4927,0,590,1622,0,5,5,2},
{4935,0,591,1623,0,5,0,2},{4945,0,592,1624,0,5,5,2},{4954,0,593,1625,0,5,0,2},
{4964,0,594,1626,0,5,0,2},{4974,0,595,1627,0,5,5,2},{4981,0,596,1628,0,5,0,2},
{4992,0,597,1629,0,5,5,2},{5002,0,598,1630,0,5,0,2},{5013,0,599,1632,0,5,5,98},
{5019,0,600,1633,0,5,5,98},{5025,0,601,1634,0,5,0,98},{5035,0,602,1635,0,5,5,2},
{5042,0,603,1636,0,5,5,2},{5052,0,604,1637,1255,5,0,2},{5063,0,605,1638,0,5,5,2},
{5070,0,606,1639,0,5,0,2},{5079,0,607,1640,0,5,5,2},{5087,0,608,1642,0,5,5,2},
{5095,0,609,1644,1256,5,0,2},{5106,0,610,1646,0,5,5,2},{5111,0,611,1647,0,5,5,2},
{5119,0,612,1648,0,5,0,2},{5127,0,613,1649,0,5,5,2},{5135,0,614,1651,0,5,0,2},
{5143,0,615,1653,0,5,0,98},{5153,0,616,1655,0,5,5,2},{5161,0,617,1656,0,5,0,2},
{5170,0,618,1657,1257,5,0,2},{5179,0,619,1658,0,5,5,2},{5187,0,620,1659,0,5,0,2},
{5196,0,621,1660,0,5,0,2},{5206,0,622,1661,0,5,5,98},{5213,0,623,1662,1258,5,0,98},
{5220,0,624,1663,0,5,5,2},{5229,0,625,1664,0,5,9,2},{5237,0,626,1665,0,5,0,2},
{5248,0,627,1666,0,5,5,66},{5256,0,628,1667,1259,5,0,66},{5265,0,629,1668,0,5,5,34},
{5273,0,630,1669,0,5,0,34},{5283,0,631,1670,0,5,0,2},{5291,0,632,1671,0,5,0,2},
{5298,0,633,1672,0,5,5,2},{5304,0,634,1673,0,5,5,2},{5313,0,635,1674,0,5,0,2},
{5323,0,636,1675,0,5,5,2},{5332,0,637,1676,0,5,0,2},{5342,0,638,1677,0,5,0,99},
{5351,0,639,1678,0,5,0,99},{5361,0,640,1679,0,5,0,99},{5370,110244,641,1680,1260,5,0,67},
{5379,110244,642,1681,1261,5,0,67},{5389,0,643,1682,0,5,0,99},{5398,0,644,1683,0,5,0,99},
{5405,110244,645,1684,1262,5,0,67},{5414,0,646,1685,1263,5,0,99},{5421,110254,647,1686,1265,5,0,99},
{5428,110263,648,1687,1266,5,0,99},{5437,0,649,1688,1267,5,0,99},{5446,0,650,1689,0,6,6,2},
{5454,0,651,1690,0,6,6,2},{5464,0,652,1691,1271,6,0,2},{5475,0,653,1692,0,6,6,2},
{5484,0,654,1693,0,6,6,2},{5492,0,655,1694,1272,6,0,2},{5500,0,656,1695,0,6,6,2},
{5508,0,657,1696,0,6,6,2},{5518,0,658,1697,1273,6,0,2},{5527,0,659,1699,0,6,6,2},
{5536,0,660,1700,0,6,0,2},{5546,0,661,1701,0,6,6,2},{5557,0,662,1702,0,6,6,2},
{5569,0,663,1703,0,6,0,2},{5580,0,664,1704,0,6,6,2},{5591,0,665,1705,0,6,6,2},
{5598,110268,666,1706,1276,6,0,2},{5607,0,667,1707,0,6,6,2},{5614,0,668,1708,1295,6,0,2},
{5621,110275,669,1709,1296,6,6,34},{5631,110275,670,1710,1300,6,6,34},
{5639,110275,671,1711,1306,6,0,34},{5647,0,672,1712,0,6,6,2},{5654,0,673,1713,0,6,0,2},
{5661,0,674,1714,0,6,6,2},{5669,0,675,1715,0,6,0,2},{5677,110279,676,1716,1310,6,0,2},
{5685,0,677,1717,0,6,6,2},{5692,110287,678,1718,1319,6,0,66},{5701,0,679,1719,0,6,6,2},
{5709,0,680,1720,0,6,6,2},{5718,110289,681,1721,1322,6,0,2},{5728,0,682,1723,0,6,6,2},
{5737,0,683,1724,0,6,0,2},{5748,0,684,1725,0,6,6,2},{5756,0,685,1726,0,6,0,2},
{5765,0,686,1727,0,6,6,2},{5771,0,687,1728,1323,6,0,2},{5779,0,688,1729,0,6,6,2},
{5787,0,689,1730,1324,6,0,2},{5798,0,690,1731,0,6,6,2},{5805,0,691,1732,1325,6,0,2},
{5814,0,692,1733,0,6,6,2},{5824,0,693,1734,0,6,0,2},{5834,0,694,1735,0,6,6,2},
{5845,0,695,1736,0,6,0,2},{5855,0,696,1737,0,6,6,2},{5862,0,697,1738,0,6,0,2},
{5872,0,698,1739,0,6,6,2},{5879,0,699,1740,0,6,0,2},{5887,0,700,1741,0,6,0,2},
{5895,0,701,1742,1326,6,0,2},{5904,0,702,1743,0,6,0,2},{5912,0,703,1744,0,6,0,98},
{5920,0,704,1745,0,6,6,2},{5926,0,705,1746,1327,6,6,2},{5934,0,706,1747,1328,6,0,2},
{5941,0,707,1748,0,6,0,2},{5948,0,708,1749,0,6,6,2},{5957,0,709,1750,0,6,0,2},
{5967,110296,710,1751,1329,6,6,2},{5977,110296,711,1752,1332,6,0,2},{5987,0,712,1753,0,6,6,2},
{5996,0,713,1754,1335,6,0,2},{6004,0,714,1755,0,6,6,2},{6011,0,715,1756,0,6,0,2},
{6019,110304,716,1757,1336,6,0,99},{6027,0,717,1758,0,6,0,99},{6035,110311,718,1759,1337,6,0,99},
{6043,0,719,1761,1340,6,0,99},{6051,110315,720,1762,1341,6,0,99},{6057,0,721,1763,0,6,0,99},
{6067,0,722,1764,0,7,7,2},{6074,0,723,1765,0,7,7,2},{6082,0,724,1766,1342,7,0,2},
{6092,0,725,1767,0,7,7,2},{6099,0,726,1768,0,7,7,2},{6108,0,727,1769,0,7,0,2},
{6119,0,728,1770,0,7,7,2},{6127,0,729,1771,0,7,7,2},{6135,0,730,1772,0,7,0,2},
{6145,0,731,1773,0,7,7,2},{6153,0,732,1774,0,7,7,2},{6162,0,733,1775,0,7,0,2},
{6172,0,734,1776,0,7,7,2},{6180,0,735,1777,1343,7,0,2},{6189,0,736,1778,0,7,7,2},
{6197,0,737,1779,0,7,7,2},{6207,0,738,1780,1344,7,0,2},{6216,0,739,1781,0,7,7,2},
{6227,0,740,1782,1345,7,0,2},{6240,110324,741,1783,1346,7,0,2},{6249,0,742,1784,0,7,7,2},
{6258,0,743,1785,1349,7,0,2},{6267,110330,744,1786,1350,7,7,2},{6276,110330,745,1787,1351,7,0,2},
{6285,110337,746,1788,1353,7,0,2},{6296,0,747,1789,0,7,7,2},{6305,0,748,1790,0,7,0,2},
{6313,0,749,1791,0,7,7,2},{6321,0,750,1792,0,7,0,2},{6330,0,751,1793,0,7,7,2},
{6339,0,752,1794,1354,7,0,2},{6349,0,753,1795,0,7,7,2},{6358,0,754,1796,1355,7,0,2},
{6367,0,755,1797,0,7,7,2},{6376,0,756,1798,0,7,0,2},{6386,0,757,1799,0,7,7,2},
{6395,0,758,1800,1356,7,0,34},{6404,0,759,1801,0,7,7,2},{6412,0,760,1802,0,7,0,2},
{6419,0,761,1803,0,7,7,34},{6429,0,762,1804,0,7,7,34},{6437,0,763,1805,0,7,0,34},
{6446,0,764,1806,0,7,0,2},{6453,0,765,1807,0,7,0,2},{6462,0,766,1808,0,7,0,2},
{6472,0,767,1809,0,7,7,2},{6479,0,768,1810,1357,7,0,2},{6489,0,769,1811,0,7,7,2},
{6499,0,770,1812,0,7,0,2},{6509,0,771,1813,0,7,0,2},{6519,0,772,1814,0,7,7,99},
{6530,110176,773,1815,1358,7,0,99},{6539,110275,774,1816,1375,7,0,98},{6546,0,775,1817,0,7,0,2},
{6553,0,776,1818,0,7,0,2},{6564,0,777,1819,1382,7,0,2},{6575,110342,778,1820,1383,7,0,2},
{6583,0,779,1821,0,7,0,2},{6591,0,780,1822,1386,7,0,2},{6598,0,781,1823,0,7,0,98},
{6607,0,782,1824,0,7,7,2},{6616,0,783,1825,0,7,7,2},{6625,0,784,1826,1387,7,0,2},
{6633,0,785,1827,0,7,0,99},{6643,0,786,1829,0,7,0,99},{6653,0,787,1831,0,7,0,99},
{6663,0,788,1833,0,7,0,99},{6673,0,789,1835,0,7,7,99},{6680,0,790,1836,0,7,7,99},
{6688,0,791,1837,0,7,0,99},{6697,0,792,1838,0,7,0,99},{6704,0,793,1839,0,7,0,98},
{6713,0,794,1840,0,7,0,98},{6722,0,795,1841,0,7,0,98},{6732,0,796,1842,0,7,0,98},
{6742,0,797,1843,0,7,0,98},{6753,0,798,1844,0,7,0,98},{6761,0,799,1845,0,7,0,98},
{6770,0,800,1846,1388,7,0,99},{6779,0,801,1847,1391,7,0,99},{6788,0,802,1848,0,7,0,99},
{6798,0,803,1849,0,7,7,98},{6806,0,804,1850,0,7,0,98},{6816,0,805,1851,0,7,0,98},
{6826,0,806,1852,0,7,0,98},{6838,0,807,1853,1394,7,0,99},{6846,0,808,1854,0,7,0,99},
{6853,0,809,1855,1395,7,0,99},{6862,0,810,1856,0,8,8,2},{6870,0,811,1857,0,8,8,2},
{6879,0,812,1858,1396,8,0,2},{6889,0,813,1859,0,8,8,2},{6899,0,814,1860,0,8,8,2},
{6906,0,815,1861,1397,8,0,2},{6916,0,816,1862,0,8,8,2},{6923,0,817,1863,0,8,8,2},
{6932,0,818,1864,1398,8,0,2},{6941,0,819,1865,0,8,8,2},{6949,0,820,1866,0,8,0,2},
{6958,0,821,1867,0,8,8,2},{6967,0,822,1868,0,8,8,2},{6979,0,823,1869,1399,8,0,2},
{6991,0,824,1870,0,8,8,2},{6999,0,825,1871,0,8,8,2},{7007,0,826,1872,1400,8,0,2},
{7016,0,827,1873,0,8,8,2},{7023,0,828,1874,0,8,0,2},{7031,0,829,1875,0,8,8,2},
{7042,0,830,1876,0,8,0,2},{7051,0,831,1877,0,8,8,2},{7058,0,832,1878,0,8,0,2},
{7066,0,833,1879,0,8,8,2},{7074,0,834,1880,1401,8,0,2},{7082,0,835,1881,0,8,8,2},
{7089,0,836,1882,0,8,0,2},{7097,0,837,1883,0,8,8,2},{7106,0,838,1884,0,8,8,2},
{7113,0,839,1885,1402,8,0,2},{7123,0,840,1886,0,8,8,2},{7130,0,841,1887,1403,8,0,2},
{7138,0,842,1888,1404,8,0,2},{7147,0,843,1889,0,8,8,2},{7157,0,844,1890,1405,8,0,2},
{7168,0,845,1891,1406,8,0,2},{7178,0,846,1892,0,8,8,2},{7187,0,847,1893,0,8,0,2},
{7199,0,848,1894,0,8,8,2},{7205,110352,849,1895,1408,8,0,2},{7216,0,850,1896,0,8,8,2},
{7227,0,851,1897,1411,8,0,2},{7239,0,852,1898,0,8,8,2},{7249,0,853,1899,0,8,0,2},
{7259,110358,854,1900,1412,8,8,98},{7268,110358,855,1901,1413,8,0,98},{7280,0,856,1902,0,8,8,34},
{7288,0,857,1903,0,8,8,34},{7296,0,858,1904,1414,8,0,34},{7306,0,859,1905,0,8,8,66},
{7315,0,860,1906,0,8,8,66},{7323,0,861,1907,1415,8,0,66},{7334,0,862,1908,0,8,0,2},
{7344,0,863,1909,0,8,0,2},{7355,0,864,1910,0,8,0,2},{7363,0,865,1911,0,8,0,2},
{7374,0,866,1912,0,8,0,2},{7383,0,867,1913,0,8,0,2},{7393,0,868,1914,0,8,8,34},
{7401,110364,869,1915,1416,8,0,34},{7410,0,870,1916,1425,8,0,98},{7418,0,871,1917,0,8,0,2},
{7429,0,872,1918,0,8,8,2},{7434,0,873,1919,0,8,0,2},{7443,0,874,1920,0,8,0,2},
{7455,110378,875,1921,1426,8,0,2},{7462,110287,876,1922,1427,8,0,66},
{7471,110382,877,1923,1428,8,0,2},{7479,0,878,1924,0,8,8,2},{7486,0,879,1925,1429,8,0,2},
{7497,0,880,1926,0,8,0,98},{7507,0,881,1927,0,8,0,98},{7517,0,882,1928,0,8,0,98},
{7527,0,883,1929,0,8,0,98},{7537,0,884,1930,1430,8,9,2},{7547,0,885,1931,0,8,8,2},
{7554,0,886,1932,0,8,8,2},{7563,0,887,1933,0,8,0,2},{7573,110393,888,1934,1431,8,0,99},
{7580,110393,889,1936,1432,8,0,99},{7590,0,890,1938,1433,8,0,99},{7600,0,891,1939,0,8,8,3},
{7606,110398,892,1940,1434,8,0,3},{7614,0,893,1941,1437,8,0,99},{7621,0,894,1942,0,8,0,99},
{7631,0,895,1943,0,8,0,99},{7641,0,896,1944,0,8,0,99},{7651,0,897,1945,0,8,0,99},
{7661,0,898,1946,1438,8,0,99},{7669,0,899,1947,0,8,0,2},{7677,0,900,1948,0,8,0,2},
{7685,0,901,1950,1440,8,0,2},{7694,110287,902,1951,1441,8,0,66},{7706,0,903,1953,0,8,0,2},
{7715,0,904,1955,0,8,0,2},{7724,110244,905,1956,1442,8,0,35},{7733,0,906,1958,0,9,9,2},
{7744,0,907,1959,0,9,9,2},{7754,0,908,1960,0,9,0,2},{7766,0,909,1961,0,9,9,2},
{7774,0,910,1962,0,9,9,2},{7783,0,911,1963,0,9,0,2},{7794,0,912,1964,0,9,9,2},
{7801,0,913,1965,0,9,9,2},{7810,0,914,1966,0,9,0,2},{7820,0,915,1967,0,9,9,2},
{7828,110287,916,1968,1443,9,0,66},{7839,0,917,1969,0,9,9,2},{7850,0,918,1970,0,9,0,2},
{7858,0,919,1971,0,9,9,2},{7865,0,920,1972,0,9,0,2},{7871,0,921,1973,0,9,9,2},
{7877,0,922,1974,0,9,9,2},{7883,0,923,1975,0,9,0,2},{7890,0,924,1976,0,9,9,98},
{7900,110412,925,1977,1444,9,0,98},{7909,0,926,1978,0,9,9,2},{7917,0,927,1979,0,9,0,2},
{7926,0,928,1980,0,9,9,2},{7933,0,929,1981,0,9,9,2},{7940,0,930,1982,0,9,0,2},
{7949,110418,931,1983,1445,9,0,2},{7962,0,932,1984,0,9,9,2},{7968,0,933,1985,0,9,9,2},
{7978,0,934,1986,0,9,0,2},{7988,0,935,1987,0,9,9,2},{7998,0,936,1988,0,9,0,2},
{8008,0,937,1989,0,9,0,2},{8018,0,938,1990,0,9,9,2},{8026,0,939,1991,0,9,0,2},
{8036,0,940,1992,0,9,9,2},{8044,0,941,1993,0,9,0,2},{8056,0,942,1994,0,9,9,2},
{8065,0,943,1995,0,9,0,2},{8076,0,944,1996,0,9,9,2},{8085,0,945,1997,0,9,0,2},
{8094,0,946,1998,0,9,9,2},{8103,0,947,1999,0,9,0,2},{8116,0,948,2000,0,9,9,2},
{8126,0,949,2001,0,9,0,2},{8137,0,950,2002,0,9,0,2},{8143,0,951,2003,0,9,9,2},
{8152,0,952,2004,1448,9,0,2},{8163,0,953,2005,0,9,9,2},{8170,0,954,2006,0,9,0,2},
{8177,0,955,2007,0,9,9,2},{8185,0,956,2008,0,9,0,2},{8194,0,957,2009,0,9,9,34},
{8204,0,958,2010,0,9,9,34},{8214,0,959,2011,0,9,0,34},{8223,0,960,2012,0,9,9,2},
{8231,0,961,2013,0,9,0,2},{8239,0,962,2014,0,9,0,2},{8250,0,963,2015,0,9,9,2},
{8258,110424,964,2016,1449,9,0,2},{8266,0,965,2017,0,9,9,2},{8273,0,966,2018,0,9,0,2},
{8283,0,967,2019,0,9,0,2},{8292,0,968,2020,0,9,0,2},{8301,0,969,2021,0,9,9,2},
{8309,0,970,2022,1450,9,0,2},{8318,0,971,2023,0,9,9,2},{8327,0,972,2024,0,9,0,2},
{8338,0,973,2025,0,9,0,2},{8346,0,974,2026,0,9,9,2},{8355,0,975,2027,0,9,0,2},
{8363,0,976,2028,0,9,0,2},{8370,0,977,2029,0,9,0,2},{8378,110429,978,2030,1451,9,0,2},
{8388,0,979,2031,0,9,0,2},{8399,0,980,2032,0,9,0,2},{8408,0,981,2033,0,9,0,2},
{8418,110435,982,2034,1456,9,0,2},{8430,0,983,2035,0,9,0,2},{8440,0,984,2036,0,9,0,226},
{8451,0,985,2037,0,9,0,226},{8463,0,986,2038,0,9,0,226},{8476,0,987,2039,0,9,0,226},
{8489,0,988,2040,0,9,0,226},{8502,0,989,2041,0,9,0,226},{8515,0,990,2042,0,9,0,226},
{8527,0,991,2043,0,9,0,226},{8539,0,992,2044,0,9,0,226},{8550,0,993,2045,0,9,0,226},
{8563,0,994,2046,0,9,0,226},{8573,0,995,2047,0,9,0,226},{8585,0,996,2048,0,9,9,2},
{8594,0,997,2049,0,9,9,2},{8603,0,998,2050,1457,9,0,2},{8614,110447,999,2051,1458,9,9,98},
{8625,0,1000,2052,0,9,0,98},{8635,0,1001,2053,0,9,0,99},{8644,0,1002,2054,0,9,0,99},
{8654,0,1003,2055,0,9,0,99},{8662,0,1004,2056,0,9,0,99},{8669,0,1005,2057,0,9,0,226},
{8682,0,1006,2058,0,9,0,226},{8695,0,1007,2059,0,9,0,99},{8704,0,1008,2060,0,9,0,99},
{8713,0,1009,2061,0,9,0,226},{8726,0,1010,2062,0,9,0,226},{8738,0,1011,2063,0,9,9,2},
{8746,110453,1012,2064,1459,9,9,98},{8759,110465,1013,2065,1460,9,0,98},{8769,0,1014,2066,0,9,0,67},
{8777,0,1015,2067,0,9,0,67},{8787,0,1016,2068,0,9,0,67},{8799,110478,1017,2069,1461,9,0,35},
{8807,0,1018,2070,0,9,0,2},{8818,0,1019,2071,0,9,0,2},{8828,0,1020,2072,0,9,0,98},
{8841,0,1021,2073,0,9,0,98},{8853,0,1022,2074,0,9,0,98},{8866,0,1023,2075,0,9,0,98},
{8877,0,1024,2076,1468,9,0,3},{8887,0,1025,2077,0,9,0,99},{110483,110497,3,2078,1027,8,0,0},
{110502,110516,3,2079,0,6,0,6},{110521,110497,6,2080,1029,8,0,0},{110536,110553,6,2081,1030,6,0,6},
{110560,110577,6,2082,0,6,0,6},{110584,110497,9,2083,1032,8,0,0},{110599,110516,9,2084,0,6,0,6},
{110614,110497,12,2085,0,8,0,0},{110630,110516,15,2086,0,6,0,6},{110644,110516,18,2087,0,6,0,6},
{110657,110671,19,2088,0,7,7,2},{110677,110671,20,2089,1038,7,0,2},{110692,110713,20,2090,0,7,0,0},
{110725,110671,25,2091,1040,7,0,64},{110739,110753,25,2093,1041,6,0,32},
{110759,110775,25,2094,1042,6,0,32},{110783,110497,25,2095,1043,8,0,0},
{110796,110810,25,2096,1044,7,0,64},{110816,110830,25,2098,1045,7,0,64},
{110836,110850,25,2100,1046,6,0,32},{110856,110873,25,2101,1047,7,0,64},
{110882,110898,25,2103,1048,7,0,64},{110906,110918,25,2105,1049,6,0,32},
{110922,110939,25,2106,1050,6,0,32},{110948,110966,25,2107,1051,6,0,32},
{110976,110991,25,2108,1052,7,0,64},{110998,111014,25,2110,1053,7,0,2},
{111022,111036,25,2111,1054,7,0,64},{111042,111056,25,2113,0,8,0,64},
{111062,110671,26,2114,1056,7,0,2},{111075,110553,26,2115,1057,9,0,6},
{111089,110577,26,2116,0,9,0,6},{111103,110671,27,2117,0,7,7,2},{111119,110671,28,2118,0,7,0,2},
{111135,110516,36,2119,0,9,0,6},{111149,110671,37,2120,0,7,7,2},{111162,110671,38,2121,0,7,0,2},
{111178,110671,50,2122,0,7,7,2},{111192,110671,51,2123,0,7,0,2},{111206,110671,52,2124,1066,7,7,2},
{111219,111232,52,2125,1067,8,8,2},{111238,110497,52,2126,0,8,0,0},{111250,110671,53,2127,0,7,0,2},
{111264,111280,58,2128,0,8,8,2},{111286,111280,59,2130,0,8,0,2},{111301,110516,65,2132,0,6,0,6},
{111315,110497,68,2134,0,8,0,0},{111328,110516,71,2135,0,9,0,6},{111344,110671,74,2136,0,7,7,2},
{111358,110671,75,2137,0,7,7,2},{111373,110671,76,2138,0,7,0,2},{111385,111232,77,2139,0,8,8,2},
{111398,111232,78,2140,0,8,0,2},{111413,111232,79,2141,0,8,8,2},{111428,111232,80,2142,1081,8,0,2},
{111442,110516,80,2143,0,6,0,6},{111455,111232,83,2144,0,8,8,2},{111472,110671,88,2145,0,7,7,2},
{111485,110671,89,2146,0,7,0,2},{111495,110497,94,2147,1086,8,0,0},{111507,110516,94,2148,0,6,0,6},
{111519,110497,99,2149,0,8,0,0},{111532,111280,100,2150,0,8,8,98},{111546,111280,101,2151,0,8,0,98},
{111562,110671,103,2152,0,7,0,2},{111578,110671,105,2153,1092,7,0,2},
{111592,110713,105,2154,0,7,0,0},{111612,111232,110,2155,0,8,0,2},{111626,110516,115,2156,0,6,0,38},
{111642,110516,121,2157,0,9,0,102},{111655,111232,122,2158,0,8,8,2},
{111670,110516,127,2159,0,6,0,6},{111682,111701,128,2160,1099,9,0,66},
{111713,111733,128,2161,1100,9,0,66},{111746,111767,128,2162,0,9,0,66},
{111781,110516,130,2163,0,6,0,6},{111795,110497,131,2164,0,8,0,0},
{111807,110497,133,2165,1104,8,0,0},{111818,111014,133,2166,0,7,0,2},
{111832,110516,142,2167,0,6,0,6},{111848,110497,143,2168,0,8,0,0},{111861,111232,144,2169,0,8,0,99},
{111876,111232,145,2170,0,8,0,99},{111889,111232,146,2171,0,8,0,99},
{111903,110516,149,2172,0,9,0,6},{111918,110553,150,2173,1112,6,0,103},
{111932,110577,150,2174,0,6,0,103},{111946,110516,154,2175,0,9,0,6},
{111960,111280,157,2176,0,8,0,2},{111977,110516,160,2178,0,9,0,6},{111993,112011,172,2179,0,4,0,0},
{112023,110516,181,2180,0,6,0,6},{112037,112051,194,2181,0,9,9,2},{112058,111232,199,2182,0,8,0,2},
{112073,112081,201,2183,1121,2,0,96},{112083,112091,201,2185,1122,2,0,96},
{112093,112101,201,2187,1123,2,0,96},{112103,112111,201,2189,1124,2,0,96},
{112113,112131,201,2191,1125,2,0,96},{112143,112151,201,2193,1126,2,0,96},
{112153,112161,201,2195,1127,2,0,96},{112163,112171,201,2197,1128,2,0,96},
{112173,112181,201,2199,1129,2,0,96},{112183,112191,201,2201,1130,2,0,96},
{112193,112201,201,2203,1131,2,0,96},{112203,112211,201,2205,1132,2,0,96},
{112213,110287,201,2207,1133,2,0,96},{112221,112229,201,2209,1134,2,0,96},
{112231,112239,201,2211,1135,2,0,96},{112241,112249,201,2213,1136,2,0,96},
{112251,112259,201,2215,1137,2,0,96},{112261,112276,201,2217,1138,2,0,96},
{112285,112293,201,2219,1139,2,0,96},{112295,112303,201,2221,1140,2,0,96},
{112305,112313,201,2223,1141,2,0,96},{112315,112323,201,2225,1142,2,0,96},
{112325,112333,201,2227,1143,2,0,96},{112335,112343,201,2229,1144,2,0,96},
{112345,112353,201,2231,1145,2,0,96},{112355,112363,201,2233,1146,2,0,96},
{112365,112373,201,2235,0,2,0,96},{112375,110516,208,2237,0,6,0,6},{112388,111280,211,2238,0,8,8,2},
{112403,110516,212,2239,0,6,0,6},{112415,110516,214,2240,0,6,0,6},{112430,111280,215,2241,0,8,8,2},
{112444,111232,222,2243,0,8,8,2},{112458,110516,227,2244,0,9,0,14},{112472,110516,229,2245,0,6,0,6},
{112486,110516,248,2246,0,6,0,6},{112501,110516,254,2247,0,6,0,6},{112515,110516,257,2248,0,6,0,6},
{112529,110516,260,2249,0,6,0,6},{112543,111232,263,2250,0,8,8,2},{112559,111232,264,2251,0,8,8,2},
{112573,110516,282,2252,0,6,0,6},{112588,110516,302,2253,0,6,0,6},{112601,110516,303,2254,0,6,0,6},
{112613,110516,306,2255,0,6,0,6},{112625,110516,308,2256,0,6,0,6},{112639,110516,310,2257,0,6,0,6},
{112654,110516,319,2258,0,6,0,6},{112668,110516,323,2259,0,6,0,6},{112682,110516,334,2260,0,6,0,6},
{112695,112710,351,2261,1171,3,0,18},{112716,112731,351,2262,1172,3,0,18},
{112737,112752,351,2263,0,3,0,18},{112758,110516,354,2264,0,6,0,6},{112771,110516,358,2265,0,9,0,6},
{112785,110516,359,2266,1176,6,0,6},{112796,112809,359,2267,0,9,0,14},
{112816,110516,362,2268,0,6,0,6},{112828,110516,373,2269,0,6,0,6},
{112843,110516,376,2270,0,6,0,102},{112858,110516,380,2271,0,6,0,39},
{112870,110516,381,2272,0,6,0,71},{112882,112896,382,2273,0,6,0,99},
{112903,112896,383,2274,0,6,0,99},{112918,110516,384,2275,0,6,0,119},
{112932,112946,386,2276,1186,3,0,97},{112953,112968,386,2277,1187,3,0,97},
{112976,112989,386,2278,0,3,0,97},{112995,110516,398,2279,0,9,0,6},
{113010,113022,412,2280,1190,4,4,0},{113028,113040,412,2282,0,4,4,0},
{113046,113022,413,2284,1192,4,0,34},{113061,113040,413,2286,0,4,0,34},
{113076,113093,421,2288,0,4,0,16},{113102,113115,422,2289,0,4,4,0},{113120,113115,423,2291,0,4,0,0},
{113135,110516,428,2293,0,6,0,6},{113148,110516,445,2294,1198,6,0,6},
{113162,112809,445,2295,0,9,0,14},{113178,110516,448,2296,1200,6,0,6},
{113191,112809,448,2297,0,9,0,14},{113206,110516,460,2298,0,6,0,6},
{113221,110516,475,2299,0,6,0,70},{113234,110516,478,2300,0,9,0,38},
{113248,113258,479,2301,1205,4,0,98},{113262,113274,479,2303,1206,4,0,98},
{113280,113291,479,2305,1207,4,0,98},{113296,113306,479,2307,1208,4,0,98},
{113310,113321,479,2309,0,4,0,98},{113326,113340,483,2311,0,8,0,97},
{113347,113340,484,2312,0,8,0,97},{113361,110516,485,2313,0,9,0,7},
{113374,113340,487,2314,0,4,0,97},{113390,110516,491,2315,0,9,0,103},
{113403,113415,492,2316,0,4,0,99},{113419,113430,493,2317,1216,4,0,99},
{113434,113446,493,2318,1217,4,0,99},{113451,113465,493,2319,1218,4,0,99},
{113472,113488,493,2320,1219,4,0,99},{113497,113510,493,2321,1220,6,0,99},
{113516,113532,493,2322,1221,4,0,99},{113541,113553,493,2323,1222,4,0,99},
{113558,113572,493,2324,1223,4,0,99},{113579,113592,493,2325,1224,4,0,99},
{113598,113611,493,2326,1225,4,0,99},{113617,113631,493,2327,1226,4,0,99},
{113638,110378,493,2328,1227,4,0,99},{113649,113663,493,2329,1228,4,0,99},
{113670,113685,493,2330,1229,4,0,99},{113693,113705,493,2331,1230,4,0,99},
{113710,113723,493,2332,1231,4,0,99},{113729,113742,493,2333,0,4,0,99},
{113748,110516,500,2334,0,9,0,6},{113760,111280,503,2335,0,8,0,2},{113775,110516,530,2337,0,9,0,6},
{113790,110516,531,2338,0,6,0,6},{113802,110516,545,2339,0,9,0,6},{113817,111280,549,2340,0,8,0,34},
{113833,113855,550,2341,1239,5,0,0},{113868,113891,550,2343,0,8,8,0},
{113905,111232,554,2344,0,8,8,2},{113920,111232,555,2345,1242,8,0,2},
{113937,113958,555,2346,1243,8,0,18},{113968,113983,555,2347,0,5,0,18},
{113987,110516,560,2348,0,9,0,6},{114000,111232,562,2349,0,8,8,2},{114013,110497,569,2350,0,8,0,0},
{114027,111280,570,2351,0,8,8,2},{114039,111280,571,2352,0,8,0,2},
{114053,114069,585,2353,1250,5,5,0},{114076,114092,585,2354,1251,5,5,0},
{114099,114115,585,2355,0,5,5,0},{114122,114069,586,2356,1253,5,0,0},
{114138,114092,586,2357,1254,5,0,0},{114154,114115,586,2358,0,5,0,0},
{114170,110516,604,2359,0,9,0,6},{114186,110516,609,2360,0,9,0,6},{114202,111232,618,2361,0,8,0,2},
{114217,110516,623,2362,0,9,0,102},{114229,111280,628,2363,0,8,0,66},
{114244,114261,641,2365,0,5,0,65},{114269,114261,642,2366,0,5,0,65},
{114287,114261,645,2367,0,5,0,65},{114304,114317,646,2368,1264,5,0,99},
{114323,114336,646,2369,0,5,0,99},{114342,114358,647,2370,0,5,0,97},
{114367,114386,648,2371,0,5,0,115},{114396,114410,649,2372,1268,5,0,97},
{114415,114430,649,2373,1269,5,0,97},{114436,114451,649,2374,1270,5,0,97},
{114457,114472,649,2375,0,5,0,97},{114478,110516,652,2376,0,9,0,6},{114494,110516,655,2377,0,9,0,6},
{114507,114520,658,2378,1274,7,0,82},{114524,114538,658,2379,1275,7,0,64},
{114543,110516,658,2380,0,9,0,6},{114557,114578,666,2381,1277,6,0,0},
{114590,114611,666,2382,1278,6,0,0},{114623,114640,666,2383,1279,6,0,0},
{114648,114663,666,2384,1280,6,0,0},{114669,114685,666,2386,1281,6,0,0},
{114692,114713,666,2387,1282,6,0,0},{114725,114743,666,2388,1283,6,0,0},
{114752,114768,666,2389,1284,6,0,0},{114775,114791,666,2390,1285,6,0,0},
{114798,114814,666,2391,1286,6,0,0},{114821,114838,666,2392,1287,6,0,0},
{114846,114861,666,2393,1288,6,0,0},{114867,114885,666,2394,1289,6,0,0},
{114894,114909,666,2396,1290,6,0,0},{114915,114930,666,2397,1291,6,0,0},
{114936,114955,666,2398,1292,6,0,0},{114965,114982,666,2399,1293,6,0,0},
{114990,115003,666,2400,1294,6,0,0},{115007,115023,666,2401,0,6,0,0},
{115030,110516,668,2402,0,9,0,6},{115042,115057,669,2403,1297,6,6,32},
{115062,115079,669,2404,1298,6,6,32},{115086,114336,669,2405,1299,6,6,32},
{115102,115119,669,2406,0,6,6,32},{115126,115057,670,2407,1301,6,6,32},
{115139,115155,670,2408,1302,6,0,34},{115163,110516,670,2409,1303,9,0,38},
{115176,115079,670,2410,1304,6,6,32},{115191,114336,670,2411,1305,6,6,32},
{115205,115119,670,2412,0,6,6,32},{115220,115057,671,2413,1307,6,0,32},
{115233,115079,671,2414,1308,6,0,32},{115248,114336,671,2415,1309,6,0,32},
{115262,115119,671,2416,0,6,0,32},{115277,115291,676,2417,1311,6,0,0},
{115297,115315,676,2418,1312,6,0,0},{115325,115341,676,2419,1313,6,0,0},
{115349,115363,676,2420,1314,6,0,0},{115369,115384,676,2421,1315,6,0,0},
{115391,115408,676,2422,1316,6,0,0},{115417,115432,676,2423,1317,6,0,0},
{115439,115455,676,2424,1318,6,0,0},{115463,115476,676,2425,0,6,0,0},
{115481,112151,678,2426,1320,6,0,32},{115492,115508,678,2427,1321,9,0,38},
{115515,115531,678,2428,0,9,0,70},{115538,115554,681,2429,0,6,0,16},
{115560,110516,687,2431,0,9,0,6},{115573,110516,689,2432,0,9,0,6},{115589,110516,691,2433,0,9,0,6},
{115603,110516,701,2434,0,9,0,14},{115617,111280,705,2435,0,8,8,2},{115631,111280,706,2437,0,8,0,2},
{115644,115660,710,2439,1330,6,6,0},{115666,115682,710,2441,1331,6,6,0},
{115688,115704,710,2443,0,6,6,0},{115710,115660,711,2444,1333,6,0,0},
{115726,115682,711,2446,1334,6,0,0},{115742,115704,711,2448,0,6,0,0},
{115758,111280,713,2449,0,8,0,2},{115772,115788,716,2450,0,6,0,97},
{115796,115808,718,2451,1338,7,0,99},{115812,115829,718,2452,1339,7,0,115},
{115838,110516,718,2453,0,9,0,103},{115851,110516,719,2454,0,6,0,103},
{115864,115878,720,2455,0,6,0,99},{115886,111280,724,2456,0,8,0,2},{115902,115917,735,2458,0,7,0,0},
{115923,115917,738,2459,0,7,0,0},{115938,110516,740,2460,0,9,0,6},
{115956,115970,741,2461,1347,7,0,2},{115975,115992,741,2462,1348,7,0,2},
{116000,116015,741,2463,0,7,0,2},{116021,115917,743,2464,0,7,0,0},{116036,116050,744,2465,0,7,7,0},
{116055,116050,745,2466,1352,7,0,0},{116069,116087,745,2467,0,7,0,0},
{116096,116114,746,2468,0,7,0,18},{116121,115917,752,2469,0,7,0,0},{116137,115917,754,2470,0,7,0,0},
{116152,115917,758,2471,0,7,0,32},{116167,110516,768,2472,0,9,0,14},
{116182,113430,773,2473,1359,7,0,99},{116195,113446,773,2474,1360,7,0,99},
{116209,113465,773,2475,1361,7,0,99},{116225,113488,773,2476,1362,7,0,99},
{116243,113510,773,2477,1363,7,0,99},{116258,113532,773,2478,1364,7,0,99},
{116276,113553,773,2479,1365,7,0,99},{116290,113572,773,2480,1366,7,0,99},
{116306,113592,773,2481,1367,7,0,99},{116321,113611,773,2482,1368,7,0,99},
{116336,113631,773,2483,1369,7,0,99},{116352,110378,773,2484,1370,7,0,99},
{116365,113663,773,2485,1371,7,0,99},{116381,113685,773,2486,1372,7,0,99},
{116398,113705,773,2487,1373,7,0,99},{116412,113723,773,2488,1374,7,0,99},
{116427,113742,773,2489,0,7,0,99},{116442,115057,774,2490,1376,7,0,96},
{116454,110418,774,2491,1377,7,0,96},{116467,116481,774,2492,1378,7,0,96},
{116488,116502,774,2493,1379,7,0,114},{116509,115079,774,2494,1380,7,0,96},
{116523,116537,774,2495,1381,7,0,96},{116544,115119,774,2496,0,7,0,96},
{116558,115917,777,2497,0,7,0,0},{116575,116590,778,2498,1384,7,0,16},
{116597,116618,778,2499,1385,7,0,16},{116631,115917,778,2500,0,7,0,0},
{116645,110516,780,2501,0,9,0,6},{116657,115917,784,2502,0,7,0,0},
{116671,116691,800,2503,1389,7,0,99},{116702,116721,800,2504,1390,7,0,99},
{116731,116746,800,2505,0,7,0,99},{116752,110516,801,2506,1392,9,0,103},
{116766,110873,801,2507,1393,7,0,97},{116784,116807,801,2508,0,9,0,103},
{116821,110516,807,2509,0,9,0,103},{116834,110497,809,2510,0,8,0,97},
{116848,110497,812,2511,0,8,0,0},{116863,110497,815,2512,0,8,0,0},{116878,110497,818,2513,0,8,0,0},
{116892,110497,823,2514,0,8,0,0},{116909,110497,826,2515,0,8,0,0},{116923,110497,834,2516,0,8,0,0},
{116936,110497,839,2517,0,8,0,0},{116951,110497,841,2518,0,8,0,0},{116964,110497,842,2519,0,8,0,0},
{116978,110497,844,2520,0,8,0,0},{116994,117012,845,2521,1407,8,0,16},
{117020,117038,845,2522,0,8,0,16},{117046,110497,849,2523,1409,8,0,0},
{117062,117081,849,2524,1410,8,0,0},{117089,117113,849,2525,0,8,0,16},
{117126,110497,851,2526,0,8,0,0},{117143,117160,854,2527,0,8,8,96},
{117168,117160,855,2528,0,8,0,96},{117188,110497,858,2529,0,8,0,32},
{117203,110497,861,2530,0,8,0,64},{117219,117242,869,2531,1417,8,0,32},
{117256,110497,869,2532,1418,8,0,32},{117270,117291,869,2533,1419,8,0,32},
{117303,117325,869,2534,1420,8,0,32},{117338,117358,869,2535,1421,8,0,32},
{117369,117392,869,2536,1422,8,0,32},{117406,117426,869,2537,1423,8,0,32},
{117437,117457,869,2538,1424,8,0,32},{117468,117490,869,2539,0,8,0,32},
{117503,110516,870,2540,0,9,0,102},{117516,117529,875,2541,0,8,0,16},
{117535,112151,876,2542,0,8,0,32},{117546,117561,877,2543,0,8,0,16},
{117568,110497,879,2544,0,8,0,0},{117584,110497,884,2545,0,8,0,0},{117599,117614,888,2546,0,8,0,99},
{117622,117614,889,2548,0,8,0,99},{117640,117660,890,2550,0,8,0,97},
{117670,110497,892,2551,1435,8,0,1},{117683,117704,892,2552,1436,8,0,3},
{117717,117743,892,2553,0,8,0,17},{117761,117773,893,2554,0,8,0,97},
{117778,110378,898,2555,1439,8,0,99},{117790,117805,898,2556,0,8,0,99},
{117812,117831,901,2557,0,9,0,66},{117841,112151,902,2558,0,8,0,32},
{117855,114261,905,2560,0,8,0,33},{117872,112151,916,2561,0,9,0,32},
{117885,117899,925,2562,0,9,0,96},{117904,115057,931,2563,1446,9,0,0},
{117922,114336,931,2564,1447,9,0,0},{117941,115119,931,2565,0,9,0,0},
{117961,110516,952,2566,0,9,0,6},{117977,110393,964,2567,0,9,0,18},{117990,110516,970,2568,0,9,0,6},
{118004,118025,978,2569,1452,9,0,6},{118036,118053,978,2570,1453,9,0,0},
{118060,118082,978,2571,1454,9,0,6},{118094,118113,978,2572,1455,9,0,0},
{118122,118146,978,2573,0,9,0,6},{118160,118186,982,2574,0,9,0,0},{118200,110516,998,2575,0,9,0,14},
{118216,118235,999,2576,0,9,9,96},{118243,118264,1012,2577,0,9,9,96},
{118272,118294,1013,2578,0,9,0,96},{118306,118326,1017,2579,1462,9,0,35},
{118338,118363,1017,2580,1463,9,0,33},{118380,118400,1017,2581,1464,9,0,35},
{118412,118437,1017,2582,1465,9,0,33},{118454,118472,1017,2583,1466,9,0,49},
{118482,118501,1017,2584,1467,9,0,35},{118512,118536,1017,2585,0,9,0,33},
{118552,118570,1024,2586,1469,9,0,19},{118578,118597,1024,2587,0,9,0,19},
};

const Era pokemon_eras[] = {
{5,{5,8},318,{65,0,34,0},{45,49,49,65,65,45},69},{3,{5,8},318,{65,0,0,0},{45,49,49,65,65,45},69},
{2,{5,8},318,{0,0,0,0},{45,49,49,65,65,45},69},{1,{5,8},253,{0,0,0,0},{45,49,49,65,65,45},69},
{5,{5,8},405,{65,0,34,0},{60,62,63,80,80,60},130},{3,{5,8},405,{65,0,0,0},{60,62,63,80,80,60},130},
{2,{5,8},405,{0,0,0,0},{60,62,63,80,80,60},130},{1,{5,8},325,{0,0,0,0},{60,62,63,80,80,60},130},
{5,{5,8},525,{65,0,34,0},{80,82,83,100,100,80},1000},
{3,{5,8},525,{65,0,0,0},{80,82,83,100,100,80},1000},
{2,{5,8},525,{0,0,0,0},{80,82,83,100,100,80},1000},
{1,{5,8},425,{0,0,0,0},{80,82,83,100,100,80},1000},{5,{2,0},309,{66,0,94,0},{39,52,43,60,50,65},85},
{3,{2,0},309,{66,0,0,0},{39,52,43,60,50,65},85},{2,{2,0},309,{0,0,0,0},{39,52,43,60,50,65},85},
{1,{2,0},249,{0,0,0,0},{39,52,43,50,50,65},85},{5,{2,0},405,{66,0,94,0},{58,64,58,80,65,80},190},
{3,{2,0},405,{66,0,0,0},{58,64,58,80,65,80},190},{2,{2,0},405,{0,0,0,0},{58,64,58,80,65,80},190},
{1,{2,0},325,{0,0,0,0},{58,64,58,65,65,80},190},
{5,{2,10},534,{66,0,94,0},{78,84,78,109,85,100},905},
{3,{2,10},534,{66,0,0,0},{78,84,78,109,85,100},905},
{2,{2,10},534,{0,0,0,0},{78,84,78,109,85,100},905},
{1,{2,10},425,{0,0,0,0},{78,84,78,85,85,100},905},{5,{3,0},314,{67,0,44,0},{44,48,65,50,64,43},90},
{3,{3,0},314,{67,0,0,0},{44,48,65,50,64,43},90},{2,{3,0},314,{0,0,0,0},{44,48,65,50,64,43},90},
{1,{3,0},250,{0,0,0,0},{44,48,65,50,50,43},90},{5,{3,0},405,{67,0,44,0},{59,63,80,65,80,58},225},
{3,{3,0},405,{67,0,0,0},{59,63,80,65,80,58},225},{2,{3,0},405,{0,0,0,0},{59,63,80,65,80,58},225},
{1,{3,0},325,{0,0,0,0},{59,63,80,65,65,58},225},{5,{3,0},530,{67,0,44,0},{79,83,100,85,105,78},855},
{3,{3,0},530,{67,0,0,0},{79,83,100,85,105,78},855},
{2,{3,0},530,{0,0,0,0},{79,83,100,85,105,78},855},{1,{3,0},425,{0,0,0,0},{79,83,100,85,85,78},855},
{5,{12,0},195,{19,0,50,0},{45,30,35,20,20,45},29},{3,{12,0},195,{19,0,0,0},{45,30,35,20,20,45},29},
{2,{12,0},195,{0,0,0,0},{45,30,35,20,20,45},29},{1,{12,0},175,{0,0,0,0},{45,30,35,20,20,45},29},
{3,{12,0},205,{61,0,0,0},{50,20,55,25,25,30},99},{2,{12,0},205,{0,0,0,0},{50,20,55,25,25,30},99},
{1,{12,0},180,{0,0,0,0},{50,20,55,25,25,30},99},
{6,{12,10},395,{14,0,110,0},{60,45,50,90,80,70},320},
{5,{12,10},385,{14,0,110,0},{60,45,50,80,80,70},320},
{3,{12,10},385,{14,0,0,0},{60,45,50,80,80,70},320},
{2,{12,10},385,{0,0,0,0},{60,45,50,80,80,70},320},{1,{12,10},305,{0,0,0,0},{60,45,50,80,80,70},320},
{5,{12,8},195,{19,0,50,0},{40,35,30,20,20,50},32},{3,{12,8},195,{19,0,0,0},{40,35,30,20,20,50},32},
{2,{12,8},195,{0,0,0,0},{40,35,30,20,20,50},32},{1,{12,8},175,{0,0,0,0},{40,35,30,20,20,50},32},
{3,{12,8},205,{61,0,0,0},{45,25,50,25,25,35},100},{2,{12,8},205,{0,0,0,0},{45,25,50,25,25,35},100},
{1,{12,8},180,{0,0,0,0},{45,25,50,25,25,35},100},{6,{12,8},395,{68,0,97,0},{65,90,40,45,80,75},295},
{5,{12,8},385,{68,0,97,0},{65,80,40,45,80,75},295},
{3,{12,8},385,{68,0,0,0},{65,80,40,45,80,75},295},{2,{12,8},385,{0,0,0,0},{65,80,40,45,80,75},295},
{1,{12,8},305,{0,0,0,0},{65,80,40,45,45,75},295},
{5,{1,10},251,{51,77,145,0},{40,45,40,35,35,56},18},
{4,{1,10},251,{51,77,0,0},{40,45,40,35,35,56},18},{3,{1,10},251,{51,0,0,0},{40,45,40,35,35,56},18},
{2,{1,10},251,{0,0,0,0},{40,45,40,35,35,56},18},{1,{1,10},216,{0,0,0,0},{40,45,40,35,35,56},18},
{5,{1,10},349,{51,77,145,0},{63,60,55,50,50,71},300},
{4,{1,10},349,{51,77,0,0},{63,60,55,50,50,71},300},
{3,{1,10},349,{51,0,0,0},{63,60,55,50,50,71},300},{2,{1,10},349,{0,0,0,0},{63,60,55,50,50,71},300},
{1,{1,10},299,{0,0,0,0},{63,60,55,50,50,71},300},
{6,{1,10},479,{51,77,145,0},{83,80,75,70,70,101},395},
{5,{1,10},469,{51,77,145,0},{83,80,75,70,70,91},395},
{4,{1,10},469,{51,77,0,0},{83,80,75,70,70,91},395},
{3,{1,10},469,{51,0,0,0},{83,80,75,70,70,91},395},{2,{1,10},469,{0,0,0,0},{83,80,75,70,70,91},395},
{1,{1,10},399,{0,0,0,0},{83,80,75,70,70,91},395},{5,{1,0},253,{50,62,55,0},{30,56,35,25,35,72},35},
{3,{1,0},253,{50,62,0,0},{30,56,35,25,35,72},35},{2,{1,0},253,{0,0,0,0},{30,56,35,25,35,72},35},
{1,{1,0},218,{0,0,0,0},{30,56,35,25,25,72},35},{5,{1,0},413,{50,62,55,0},{55,81,60,50,70,97},185},
{3,{1,0},413,{50,62,0,0},{55,81,60,50,70,97},185},{2,{1,0},413,{0,0,0,0},{55,81,60,50,70,97},185},
{1,{1,0},343,{0,0,0,0},{55,81,60,50,50,97},185},{5,{1,10},262,{51,0,97,0},{40,60,30,31,31,70},20},
{3,{1,10},262,{51,0,0,0},{40,60,30,31,31,70},20},{2,{1,10},262,{0,0,0,0},{40,60,30,31,31,70},20},
{1,{1,10},231,{0,0,0,0},{40,60,30,31,31,70},20},{5,{1,10},442,{51,0,97,0},{65,90,65,61,61,100},380},
{3,{1,10},442,{51,0,0,0},{65,90,65,61,61,100},380},
{2,{1,10},442,{0,0,0,0},{65,90,65,61,61,100},380},{1,{1,10},381,{0,0,0,0},{65,90,65,61,61,100},380},
{5,{8,0},288,{22,61,127,0},{35,60,44,40,54,55},69},{3,{8,0},288,{22,61,0,0},{35,60,44,40,54,55},69},
{2,{8,0},288,{0,0,0,0},{35,60,44,40,54,55},69},{1,{8,0},234,{0,0,0,0},{35,60,44,40,40,55},69},
{7,{8,0},448,{22,61,127,0},{60,95,69,65,79,80},650},
{5,{8,0},438,{22,61,127,0},{60,85,69,65,79,80},650},
{3,{8,0},438,{22,61,0,0},{60,85,69,65,79,80},650},{2,{8,0},438,{0,0,0,0},{60,85,69,65,79,80},650},
{1,{8,0},359,{0,0,0,0},{60,85,69,65,65,80},650},{6,{4,0},320,{9,0,31,0},{35,55,40,50,50,90},60},
{5,{4,0},300,{9,0,31,0},{35,55,30,50,40,90},60},{3,{4,0},300,{9,0,0,0},{35,55,30,50,40,90},60},
{2,{4,0},300,{0,0,0,0},{35,55,30,50,40,90},60},{1,{4,0},260,{0,0,0,0},{35,55,30,50,50,90},60},
{6,{4,0},485,{9,0,31,0},{60,90,55,90,80,110},300},{5,{4,0},475,{9,0,31,0},{60,90,55,90,80,100},300},
{3,{4,0},475,{9,0,0,0},{60,90,55,90,80,100},300},{2,{4,0},475,{0,0,0,0},{60,90,55,90,80,100},300},
{1,{4,0},395,{0,0,0,0},{60,90,55,90,90,100},300},{5,{9,0},300,{8,0,146,0},{50,75,85,20,30,40},120},
{3,{9,0},300,{8,0,0,0},{50,75,85,20,30,40},120},{2,{9,0},300,{0,0,0,0},{50,75,85,20,30,40},120},
{1,{9,0},280,{0,0,0,0},{50,75,85,30,30,40},120},{5,{9,0},450,{8,0,146,0},{75,100,110,45,55,65},295},
{3,{9,0},450,{8,0,0,0},{75,100,110,45,55,65},295},{2,{9,0},450,{0,0,0,0},{75,100,110,45,55,65},295},
{1,{9,0},405,{0,0,0,0},{75,100,110,55,55,65},295},{5,{8,0},275,{38,79,55,0},{55,47,52,40,40,41},70},
{4,{8,0},275,{38,79,0,0},{55,47,52,40,40,41},70},{3,{8,0},275,{38,0,0,0},{55,47,52,40,40,41},70},
{2,{8,0},275,{0,0,0,0},{55,47,52,40,40,41},70},{1,{8,0},235,{0,0,0,0},{55,47,52,40,40,41},70},
{5,{8,0},365,{38,79,55,0},{70,62,67,55,55,56},200},
{4,{8,0},365,{38,79,0,0},{70,62,67,55,55,56},200},{3,{8,0},365,{38,0,0,0},{70,62,67,55,55,56},200},
{2,{8,0},365,{0,0,0,0},{70,62,67,55,55,56},200},{1,{8,0},310,{0,0,0,0},{70,62,67,55,55,56},200},
{6,{8,9},505,{38,79,125,0},{90,92,87,75,85,76},600},
{5,{8,9},495,{38,79,125,0},{90,82,87,75,85,76},600},
{4,{8,9},495,{38,79,0,0},{90,82,87,75,85,76},600},{3,{8,9},495,{38,0,0,0},{90,82,87,75,85,76},600},
{2,{8,9},495,{0,0,0,0},{90,82,87,75,85,76},600},{1,{8,9},410,{0,0,0,0},{90,82,87,75,75,76},600},
{5,{8,0},273,{38,79,55,0},{46,57,40,40,40,50},90},{4,{8,0},273,{38,79,0,0},{46,57,40,40,40,50},90},
{3,{8,0},273,{38,0,0,0},{46,57,40,40,40,50},90},{2,{8,0},273,{0,0,0,0},{46,57,40,40,40,50},90},
{1,{8,0},233,{0,0,0,0},{46,57,40,40,40,50},90},{5,{8,0},365,{38,79,55,0},{61,72,57,55,55,65},195},
{4,{8,0},365,{38,79,0,0},{61,72,57,55,55,65},195},{3,{8,0},365,{38,0,0,0},{61,72,57,55,55,65},195},
{2,{8,0},365,{0,0,0,0},{61,72,57,55,55,65},195},{1,{8,0},310,{0,0,0,0},{61,72,57,55,55,65},195},
{6,{8,9},505,{38,79,125,0},{81,102,77,85,75,85},620},
{5,{8,9},495,{38,79,125,0},{81,92,77,85,75,85},620},
{4,{8,9},495,{38,79,0,0},{81,92,77,85,75,85},620},{3,{8,9},495,{38,0,0,0},{81,92,77,85,75,85},620},
{2,{8,9},495,{0,0,0,0},{81,92,77,85,75,85},620},{1,{8,9},410,{0,0,0,0},{81,92,77,75,75,85},620},
{6,{18,0},323,{56,98,132,0},{70,45,48,60,65,35},75},
{5,{1,0},323,{56,98,132,0},{70,45,48,60,65,35},75},{4,{1,0},323,{56,98,0,0},{70,45,48,60,65,35},75},
{3,{1,0},323,{56,0,0,0},{70,45,48,60,65,35},75},{2,{1,0},323,{0,0,0,0},{70,45,48,60,65,35},75},
{1,{1,0},258,{0,0,0,0},{70,45,48,60,60,35},75},{6,{18,0},483,{56,98,109,0},{95,70,73,95,90,60},400},
{5,{1,0},473,{56,98,109,0},{95,70,73,85,90,60},400},
{4,{1,0},473,{56,98,0,0},{95,70,73,85,90,60},400},{3,{1,0},473,{56,0,0,0},{95,70,73,85,90,60},400},
{2,{1,0},473,{0,0,0,0},{95,70,73,85,90,60},400},{1,{1,0},383,{0,0,0,0},{95,70,73,85,85,60},400},
{5,{2,0},299,{18,0,70,0},{38,41,40,50,65,65},99},{3,{2,0},299,{18,0,0,0},{38,41,40,50,65,65},99},
{2,{2,0},299,{0,0,0,0},{38,41,40,50,65,65},99},{1,{2,0},249,{0,0,0,0},{38,41,40,65,65,65},99},
{5,{2,0},505,{18,0,70,0},{73,76,75,81,100,100},199},
{3,{2,0},505,{18,0,0,0},{73,76,75,81,100,100},199},
{2,{2,0},505,{0,0,0,0},{73,76,75,81,100,100},199},
{1,{2,0},424,{0,0,0,0},{73,76,75,100,100,100},199},
{6,{1,18},270,{56,172,132,0},{115,45,20,45,25,20},55},
{5,{1,0},270,{56,0,132,0},{115,45,20,45,25,20},55},{3,{1,0},270,{56,0,0,0},{115,45,20,45,25,20},55},
{2,{1,0},270,{0,0,0,0},{115,45,20,45,25,20},55},{1,{1,0},225,{0,0,0,0},{115,45,20,25,25,20},55},
{6,{1,18},435,{56,172,119,0},{140,70,45,85,50,45},120},
{5,{1,0},425,{56,0,119,0},{140,70,45,75,50,45},120},
{3,{1,0},425,{56,0,0,0},{140,70,45,75,50,45},120},{2,{1,0},425,{0,0,0,0},{140,70,45,75,50,45},120},
{1,{1,0},350,{0,0,0,0},{140,70,45,50,50,45},120},{5,{8,10},245,{39,0,151,0},{40,45,35,30,40,55},75},
{3,{8,10},245,{39,0,0,0},{40,45,35,30,40,55},75},{2,{8,10},245,{0,0,0,0},{40,45,35,30,40,55},75},
{1,{8,10},215,{0,0,0,0},{40,45,35,40,40,55},75},{5,{8,10},455,{39,0,151,0},{75,80,70,65,75,90},550},
{3,{8,10},455,{39,0,0,0},{75,80,70,65,75,90},550},{2,{8,10},455,{0,0,0,0},{75,80,70,65,75,90},550},
{1,{8,10},390,{0,0,0,0},{75,80,70,75,75,90},550},{5,{5,8},320,{34,0,50,0},{45,50,55,75,65,30},54},
{3,{5,8},320,{34,0,0,0},{45,50,55,75,65,30},54},{2,{5,8},320,{0,0,0,0},{45,50,55,75,65,30},54},
{1,{5,8},255,{0,0,0,0},{45,50,55,75,75,30},54},{5,{5,8},395,{34,0,1,0},{60,65,70,85,75,40},86},
{3,{5,8},395,{34,0,0,0},{60,65,70,85,75,40},86},{2,{5,8},395,{0,0,0,0},{60,65,70,85,75,40},86},
{1,{5,8},320,{0,0,0,0},{60,65,70,85,85,40},86},{6,{5,8},490,{34,0,27,0},{75,80,85,110,90,50},186},
{5,{5,8},480,{34,0,27,0},{75,80,85,100,90,50},186},
{3,{5,8},480,{34,0,0,0},{75,80,85,100,90,50},186},{2,{5,8},480,{0,0,0,0},{75,80,85,100,90,50},186},
{1,{5,8},390,{0,0,0,0},{75,80,85,100,100,50},186},{5,{12,5},285,{27,87,6,0},{35,70,55,45,55,25},54},
{4,{12,5},285,{27,87,0,0},{35,70,55,45,55,25},54},{3,{12,5},285,{27,0,0,0},{35,70,55,45,55,25},54},
{2,{12,5},285,{0,0,0,0},{35,70,55,45,55,25},54},{1,{12,5},240,{0,0,0,0},{35,70,55,55,55,25},54},
{5,{12,5},405,{27,87,6,0},{60,95,80,60,80,30},295},
{4,{12,5},405,{27,87,0,0},{60,95,80,60,80,30},295},
{3,{12,5},405,{27,0,0,0},{60,95,80,60,80,30},295},{2,{12,5},405,{0,0,0,0},{60,95,80,60,80,30},295},
{1,{12,5},345,{0,0,0,0},{60,95,80,80,80,30},295},
{5,{12,8},305,{14,110,50,0},{60,55,50,40,55,45},300},
{4,{12,8},305,{14,110,0,0},{60,55,50,40,55,45},300},
{3,{12,8},305,{14,0,0,0},{60,55,50,40,55,45},300},{2,{12,8},305,{0,0,0,0},{60,55,50,40,55,45},300},
{1,{12,8},250,{0,0,0,0},{60,55,50,40,40,45},300},
{5,{12,8},450,{19,110,147,0},{70,65,60,90,75,90},125},
{4,{12,8},450,{19,110,0,0},{70,65,60,90,75,90},125},
{3,{12,8},450,{19,0,0,0},{70,65,60,90,75,90},125},{2,{12,8},450,{0,0,0,0},{70,65,60,90,75,90},125},
{1,{12,8},375,{0,0,0,0},{70,65,60,90,90,90},125},{5,{9,0},265,{8,71,159,0},{10,55,25,35,45,95},8},
{3,{9,0},265,{8,71,0,0},{10,55,25,35,45,95},8},{2,{9,0},265,{0,0,0,0},{10,55,25,35,45,95},8},
{1,{9,0},230,{0,0,0,0},{10,55,25,45,45,95},8},{7,{9,0},425,{8,71,159,0},{35,100,50,50,70,120},333},
{5,{9,0},405,{8,71,159,0},{35,80,50,50,70,120},333},
{3,{9,0},405,{8,71,0,0},{35,80,50,50,70,120},333},{2,{9,0},405,{0,0,0,0},{35,80,50,50,70,120},333},
{1,{9,0},355,{0,0,0,0},{35,80,50,70,70,120},333},
{5,{1,0},290,{53,101,127,0},{40,45,35,40,40,90},42},
{4,{1,0},290,{53,101,0,0},{40,45,35,40,40,90},42},{3,{1,0},290,{53,0,0,0},{40,45,35,40,40,90},42},
{2,{1,0},290,{0,0,0,0},{40,45,35,40,40,90},42},{1,{1,0},250,{0,0,0,0},{40,45,35,40,40,90},42},
{5,{1,0},440,{7,101,127,0},{65,70,60,65,65,115},320},
{4,{1,0},440,{7,101,0,0},{65,70,60,65,65,115},320},{3,{1,0},440,{7,0,0,0},{65,70,60,65,65,115},320},
{2,{1,0},440,{0,0,0,0},{65,70,60,65,65,115},320},{1,{1,0},375,{0,0,0,0},{65,70,60,65,65,115},320},
{5,{3,0},320,{6,13,33,0},{50,52,48,65,50,55},196},{3,{3,0},320,{6,13,0,0},{50,52,48,65,50,55},196},
{2,{3,0},320,{0,0,0,0},{50,52,48,65,50,55},196},{1,{3,0},255,{0,0,0,0},{50,52,48,50,50,55},196},
{5,{3,0},500,{6,13,33,0},{80,82,78,95,80,85},766},{3,{3,0},500,{6,13,0,0},{80,82,78,95,80,85},766},
{2,{3,0},500,{0,0,0,0},{80,82,78,95,80,85},766},{1,{3,0},405,{0,0,0,0},{80,82,78,80,80,85},766},
{5,{7,0},305,{72,83,128,0},{40,80,35,35,45,70},280},
{4,{7,0},305,{72,83,0,0},{40,80,35,35,45,70},280},{3,{7,0},305,{72,0,0,0},{40,80,35,35,45,70},280},
{2,{7,0},305,{0,0,0,0},{40,80,35,35,45,70},280},{1,{7,0},260,{0,0,0,0},{40,80,35,35,35,70},280},
{5,{7,0},455,{72,83,128,0},{65,105,60,60,70,95},320},
{4,{7,0},455,{72,83,0,0},{65,105,60,60,70,95},320},
{3,{7,0},455,{72,0,0,0},{65,105,60,60,70,95},320},{2,{7,0},455,{0,0,0,0},{65,105,60,60,70,95},320},
{1,{7,0},385,{0,0,0,0},{65,105,60,60,60,95},320},
{5,{2,0},350,{22,18,154,0},{55,70,45,70,50,60},190},
{3,{2,0},350,{22,18,0,0},{55,70,45,70,50,60},190},{2,{2,0},350,{0,0,0,0},{55,70,45,70,50,60},190},
{1,{2,0},280,{0,0,0,0},{55,70,45,50,50,60},190},
{5,{2,0},555,{22,18,154,0},{90,110,80,100,80,95},1550},
{3,{2,0},555,{22,18,0,0},{90,110,80,100,80,95},1550},
{2,{2,0},555,{0,0,0,0},{90,110,80,100,80,95},1550},
{1,{2,0},455,{0,0,0,0},{90,110,80,80,80,95},1550},{5,{3,0},300,{11,6,33,0},{40,50,40,40,40,90},124},
{3,{3,0},300,{11,6,0,0},{40,50,40,40,40,90},124},{2,{3,0},300,{0,0,0,0},{40,50,40,40,40,90},124},
{1,{3,0},260,{0,0,0,0},{40,50,40,40,40,90},124},{5,{3,0},385,{11,6,33,0},{65,65,65,50,50,90},200},
{3,{3,0},385,{11,6,0,0},{65,65,65,50,50,90},200},{2,{3,0},385,{0,0,0,0},{65,65,65,50,50,90},200},
{1,{3,0},335,{0,0,0,0},{65,65,65,50,50,90},200},{6,{3,7},510,{11,6,33,0},{90,95,95,70,90,70},540},
{5,{3,7},500,{11,6,33,0},{90,85,95,70,90,70},540},{3,{3,7},500,{11,6,0,0},{90,85,95,70,90,70},540},
{2,{3,7},500,{0,0,0,0},{90,85,95,70,90,70},540},{1,{3,7},410,{0,0,0,0},{90,85,95,70,70,70},540},
{5,{11,0},310,{28,39,98,0},{25,20,15,105,55,90},195},
{3,{11,0},310,{28,39,0,0},{25,20,15,105,55,90},195},
{2,{11,0},310,{0,0,0,0},{25,20,15,105,55,90},195},
{1,{11,0},255,{0,0,0,0},{25,20,15,105,105,90},195},
{5,{11,0},400,{28,39,98,0},{40,35,30,120,70,105},565},
{3,{11,0},400,{28,39,0,0},{40,35,30,120,70,105},565},
{2,{11,0},400,{0,0,0,0},{40,35,30,120,70,105},565},
{1,{11,0},330,{0,0,0,0},{40,35,30,120,120,105},565},
{6,{11,0},500,{28,39,98,0},{55,50,45,135,95,120},480},
{5,{11,0},490,{28,39,98,0},{55,50,45,135,85,120},480},
{3,{11,0},490,{28,39,0,0},{55,50,45,135,85,120},480},
{2,{11,0},490,{0,0,0,0},{55,50,45,135,85,120},480},
{1,{11,0},405,{0,0,0,0},{55,50,45,135,135,120},480},
{5,{7,0},305,{62,99,80,0},{70,80,50,35,35,35},195},
{4,{7,0},305,{62,99,0,0},{70,80,50,35,35,35},195},{3,{7,0},305,{62,0,0,0},{70,80,50,35,35,35},195},
{2,{7,0},305,{0,0,0,0},{70,80,50,35,35,35},195},{1,{7,0},270,{0,0,0,0},{70,80,50,35,35,35},195},
{5,{7,0},405,{62,99,80,0},{80,100,70,50,60,45},705},
{4,{7,0},405,{62,99,0,0},{80,100,70,50,60,45},705},
{3,{7,0},405,{62,0,0,0},{80,100,70,50,60,45},705},{2,{7,0},405,{0,0,0,0},{80,100,70,50,60,45},705},
{1,{7,0},345,{0,0,0,0},{80,100,70,50,50,45},705},
{5,{7,0},505,{62,99,80,0},{90,130,80,65,85,55},1300},
{4,{7,0},505,{62,99,0,0},{90,130,80,65,85,55},1300},
{3,{7,0},505,{62,0,0,0},{90,130,80,65,85,55},1300},
{2,{7,0},505,{0,0,0,0},{90,130,80,65,85,55},1300},{1,{7,0},420,{0,0,0,0},{90,130,80,65,65,55},1300},
{5,{5,8},300,{34,0,82,0},{50,75,35,70,30,40},40},{3,{5,8},300,{34,0,0,0},{50,75,35,70,30,40},40},
{2,{5,8},300,{0,0,0,0},{50,75,35,70,30,40},40},{1,{5,8},270,{0,0,0,0},{50,75,35,70,70,40},40},
{5,{5,8},390,{34,0,82,0},{65,90,50,85,45,55},64},{3,{5,8},390,{34,0,0,0},{65,90,50,85,45,55},64},
{2,{5,8},390,{0,0,0,0},{65,90,50,85,45,55},64},{1,{5,8},345,{0,0,0,0},{65,90,50,85,85,55},64},
{6,{5,8},490,{34,0,82,0},{80,105,65,100,70,70},155},
{5,{5,8},480,{34,0,82,0},{80,105,65,100,60,70},155},
{3,{5,8},480,{34,0,0,0},{80,105,65,100,60,70},155},
{2,{5,8},480,{0,0,0,0},{80,105,65,100,60,70},155},
{1,{5,8},420,{0,0,0,0},{80,105,65,100,100,70},155},
{5,{3,8},335,{29,64,44,0},{40,40,35,50,100,70},455},
{3,{3,8},335,{29,64,0,0},{40,40,35,50,100,70},455},{2,{3,8},335,{0,0,0,0},{40,40,35,50,100,70},455},
{1,{3,8},285,{0,0,0,0},{40,40,35,100,100,70},455},
{5,{3,8},515,{29,64,44,0},{80,70,65,80,120,100},550},
{3,{3,8},515,{29,64,0,0},{80,70,65,80,120,100},550},
{2,{3,8},515,{0,0,0,0},{80,70,65,80,120,100},550},
{1,{3,8},435,{0,0,0,0},{80,70,65,120,120,100},550},
{5,{13,9},300,{69,5,8,0},{40,80,100,30,30,20},200},
{3,{13,9},300,{69,5,0,0},{40,80,100,30,30,20},200},
{2,{13,9},300,{0,0,0,0},{40,80,100,30,30,20},200},{1,{13,9},270,{0,0,0,0},{40,80,100,30,30,20},200},
{5,{13,9},390,{69,5,8,0},{55,95,115,45,45,35},1050},
{3,{13,9},390,{69,5,0,0},{55,95,115,45,45,35},1050},
{2,{13,9},390,{0,0,0,0},{55,95,115,45,45,35},1050},
{1,{13,9},345,{0,0,0,0},{55,95,115,45,45,35},1050},
{6,{13,9},495,{69,5,8,0},{80,120,130,55,65,45},3000},
{5,{13,9},485,{69,5,8,0},{80,110,130,55,65,45},3000},
{3,{13,9},485,{69,5,0,0},{80,110,130,55,65,45},3000},
{2,{13,9},485,{0,0,0,0},{80,110,130,55,65,45},3000},
{1,{13,9},420,{0,0,0,0},{80,110,130,55,55,45},3000},
{5,{2,0},410,{50,18,49,0},{50,85,55,65,65,90},300},
{3,{2,0},410,{50,18,0,0},{50,85,55,65,65,90},300},{2,{2,0},410,{0,0,0,0},{50,85,55,65,65,90},300},
{1,{2,0},345,{0,0,0,0},{50,85,55,65,65,90},300},
{5,{2,0},500,{50,18,49,0},{65,100,70,80,80,105},950},
{3,{2,0},500,{50,18,0,0},{65,100,70,80,80,105},950},
{2,{2,0},500,{0,0,0,0},{65,100,70,80,80,105},950},{1,{2,0},420,{0,0,0,0},{65,100,70,80,80,105},950},
{5,{3,11},315,{12,20,144,0},{90,65,65,40,40,15},360},
{3,{3,11},315,{12,20,0,0},{90,65,65,40,40,15},360},{2,{3,11},315,{0,0,0,0},{90,65,65,40,40,15},360},
{1,{3,11},275,{0,0,0,0},{90,65,65,40,40,15},360},
{5,{3,11},490,{12,20,144,0},{95,75,110,100,80,30},785},
{3,{3,11},490,{12,20,0,0},{95,75,110,100,80,30},785},
{2,{3,11},490,{0,0,0,0},{95,75,110,100,80,30},785},
{1,{3,11},390,{0,0,0,0},{95,75,110,80,80,30},785},
{5,{4,17},325,{42,5,148,0},{25,35,70,95,55,45},60},{3,{4,17},325,{42,5,0,0},{25,35,70,95,55,45},60},
{2,{4,17},325,{0,0,0,0},{25,35,70,95,55,45},60},{1,{4,0},270,{0,0,0,0},{25,35,70,95,95,45},60},
{5,{4,17},465,{42,5,148,0},{50,60,95,120,70,70},600},
{3,{4,17},465,{42,5,0,0},{50,60,95,120,70,70},600},
{2,{4,17},465,{0,0,0,0},{50,60,95,120,70,70},600},{1,{4,0},395,{0,0,0,0},{50,60,95,120,120,70},600},
{7,{1,10},377,{51,39,128,0},{52,90,55,58,62,60},150},
{5,{1,10},352,{51,39,128,0},{52,65,55,58,62,60},150},
{3,{1,10},352,{51,39,0,0},{52,65,55,58,62,60},150},{2,{1,10},352,{0,0,0,0},{52,65,55,58,62,60},150},
{1,{1,10},290,{0,0,0,0},{52,65,55,58,58,60},150},
{5,{1,10},310,{50,48,77,0},{35,85,45,35,35,75},392},
{3,{1,10},310,{50,48,0,0},{35,85,45,35,35,75},392},{2,{1,10},310,{0,0,0,0},{35,85,45,35,35,75},392},
{1,{1,10},275,{0,0,0,0},{35,85,45,35,35,75},392},
{7,{1,10},470,{50,48,77,0},{60,110,70,60,60,110},852},
{5,{1,10},460,{50,48,77,0},{60,110,70,60,60,100},852},
{3,{1,10},460,{50,48,0,0},{60,110,70,60,60,100},852},
{2,{1,10},460,{0,0,0,0},{60,110,70,60,60,100},852},
{1,{1,10},400,{0,0,0,0},{60,110,70,60,60,100},852},
{5,{3,0},325,{47,93,115,0},{65,45,55,45,70,45},900},
{4,{3,0},325,{47,93,0,0},{65,45,55,45,70,45},900},{3,{3,0},325,{47,0,0,0},{65,45,55,45,70,45},900},
{2,{3,0},325,{0,0,0,0},{65,45,55,45,70,45},900},{1,{3,0},280,{0,0,0,0},{65,45,55,70,70,45},900},
{5,{3,6},475,{47,93,115,0},{90,70,80,70,95,70},1200},
{4,{3,6},475,{47,93,0,0},{90,70,80,70,95,70},1200},
{3,{3,6},475,{47,0,0,0},{90,70,80,70,95,70},1200},{2,{3,6},475,{0,0,0,0},{90,70,80,70,95,70},1200},
{1,{3,6},405,{0,0,0,0},{90,70,80,95,95,70},1200},{5,{8,0},325,{1,60,143,0},{80,80,50,40,50,25},300},
{3,{8,0},325,{1,60,0,0},{80,80,50,40,50,25},300},{2,{8,0},325,{0,0,0,0},{80,80,50,40,50,25},300},
{1,{8,0},275,{0,0,0,0},{80,80,50,40,40,25},300},
{5,{8,0},500,{1,60,143,0},{105,105,75,65,100,50},300},
{3,{8,0},500,{1,60,0,0},{105,105,75,65,100,50},300},
{2,{8,0},500,{0,0,0,0},{105,105,75,65,100,50},300},
{1,{8,0},400,{0,0,0,0},{105,105,75,65,65,50},300},
{5,{3,0},305,{75,92,142,0},{30,65,100,45,25,40},40},
{4,{3,0},305,{75,92,0,0},{30,65,100,45,25,40},40},{3,{3,0},305,{75,0,0,0},{30,65,100,45,25,40},40},
{2,{3,0},305,{0,0,0,0},{30,65,100,45,25,40},40},{1,{3,0},280,{0,0,0,0},{30,65,100,45,45,40},40},
{5,{3,6},525,{75,92,142,0},{50,95,180,85,45,70},1325},
{4,{3,6},525,{75,92,0,0},{50,95,180,85,45,70},1325},
{3,{3,6},525,{75,0,0,0},{50,95,180,85,45,70},1325},
{2,{3,6},525,{0,0,0,0},{50,95,180,85,45,70},1325},{1,{3,6},480,{0,0,0,0},{50,95,180,85,85,70},1325},
{3,{14,8},310,{26,0,0,0},{30,35,30,100,35,80},1},{2,{14,8},310,{0,0,0,0},{30,35,30,100,35,80},1},
{1,{14,8},275,{0,0,0,0},{30,35,30,100,100,80},1},{3,{14,8},405,{26,0,0,0},{45,50,45,115,55,95},1},
{2,{14,8},405,{0,0,0,0},{45,50,45,115,55,95},1},{1,{14,8},350,{0,0,0,0},{45,50,45,115,115,95},1},
{7,{14,8},500,{130,0,0,0},{60,65,60,130,75,110},405},
{3,{14,8},500,{26,0,0,0},{60,65,60,130,75,110},405},
{2,{14,8},500,{0,0,0,0},{60,65,60,130,75,110},405},
{1,{14,8},425,{0,0,0,0},{60,65,60,130,130,110},405},
{5,{13,9},385,{69,5,133,0},{35,45,160,30,45,70},2100},
{3,{13,9},385,{69,5,0,0},{35,45,160,30,45,70},2100},
{2,{13,9},385,{0,0,0,0},{35,45,160,30,45,70},2100},
{1,{13,9},340,{0,0,0,0},{35,45,160,30,30,70},2100},
{5,{11,0},328,{15,108,39,0},{60,48,45,43,90,42},324},
{4,{11,0},328,{15,108,0,0},{60,48,45,43,90,42},324},
{3,{11,0},328,{15,0,0,0},{60,48,45,43,90,42},324},{2,{11,0},328,{0,0,0,0},{60,48,45,43,90,42},324},
{1,{11,0},285,{0,0,0,0},{60,48,45,90,90,42},324},
{5,{11,0},483,{15,108,39,0},{85,73,70,73,115,67},756},
{4,{11,0},483,{15,108,0,0},{85,73,70,73,115,67},756},
{3,{11,0},483,{15,0,0,0},{85,73,70,73,115,67},756},
{2,{11,0},483,{0,0,0,0},{85,73,70,73,115,67},756},
{1,{11,0},410,{0,0,0,0},{85,73,70,115,115,67},756},
{5,{3,0},325,{52,75,125,0},{30,105,90,25,25,50},65},
{3,{3,0},325,{52,75,0,0},{30,105,90,25,25,50},65},{2,{3,0},325,{0,0,0,0},{30,105,90,25,25,50},65},
{1,{3,0},300,{0,0,0,0},{30,105,90,25,25,50},65},
{5,{3,0},475,{52,75,125,0},{55,130,115,50,50,75},600},
{3,{3,0},475,{52,75,0,0},{55,130,115,50,50,75},600},
{2,{3,0},475,{0,0,0,0},{55,130,115,50,50,75},600},{1,{3,0},425,{0,0,0,0},{55,130,115,50,50,75},600},
{5,{4,0},330,{43,9,106,0},{40,30,50,55,55,100},104},
{3,{4,0},330,{43,9,0,0},{40,30,50,55,55,100},104},{2,{4,0},330,{0,0,0,0},{40,30,50,55,55,100},104},
{1,{4,0},275,{0,0,0,0},{40,30,50,55,55,100},104},
{7,{4,0},490,{43,9,106,0},{60,50,70,80,80,150},666},
{5,{4,0},480,{43,9,106,0},{60,50,70,80,80,140},666},
{3,{4,0},480,{43,9,0,0},{60,50,70,80,80,140},666},{2,{4,0},480,{0,0,0,0},{60,50,70,80,80,140},666},
{1,{4,0},400,{0,0,0,0},{60,50,70,80,80,140},666},{5,{5,11},325,{34,0,139,0},{60,40,80,60,45,40},25},
{3,{5,11},325,{34,0,0,0},{60,40,80,60,45,40},25},{2,{5,11},325,{0,0,0,0},{60,40,80,60,45,40},25},
{1,{5,11},280,{0,0,0,0},{60,40,80,60,60,40},25},
{7,{5,11},530,{34,0,139,0},{95,95,85,125,75,55},1200},
{5,{5,11},520,{34,0,139,0},{95,95,85,125,65,55},1200},
{3,{5,11},520,{34,0,0,0},{95,95,85,125,65,55},1200},
{2,{5,11},520,{0,0,0,0},{95,95,85,125,65,55},1200},
{1,{5,11},455,{0,0,0,0},{95,95,85,125,125,55},1200},
{5,{9,0},320,{69,31,4,0},{50,50,95,40,50,35},65},{3,{9,0},320,{69,31,0,0},{50,50,95,40,50,35},65},
{2,{9,0},320,{0,0,0,0},{50,50,95,40,50,35},65},{1,{9,0},270,{0,0,0,0},{50,50,95,40,40,35},65},
{5,{9,0},425,{69,31,4,0},{60,80,110,50,80,45},450},
{3,{9,0},425,{69,31,0,0},{60,80,110,50,80,45},450},{2,{9,0},425,{0,0,0,0},{60,80,110,50,80,45},450},
{1,{9,0},345,{0,0,0,0},{60,80,110,50,50,45},450},
{5,{7,0},455,{7,120,84,0},{50,120,53,35,110,87},498},
{4,{7,0},455,{7,120,0,0},{50,120,53,35,110,87},498},
{3,{7,0},455,{7,0,0,0},{50,120,53,35,110,87},498},{2,{7,0},455,{0,0,0,0},{50,120,53,35,110,87},498},
{1,{7,0},345,{0,0,0,0},{50,120,53,35,35,87},498},
{5,{7,0},455,{51,89,39,0},{50,105,79,35,110,76},502},
{4,{7,0},455,{51,89,0,0},{50,105,79,35,110,76},502},
{3,{7,0},455,{51,0,0,0},{50,105,79,35,110,76},502},
{2,{7,0},455,{0,0,0,0},{50,105,79,35,110,76},502},{1,{7,0},345,{0,0,0,0},{50,105,79,35,35,76},502},
{5,{1,0},385,{20,12,13,0},{90,55,75,60,75,30},655},
{3,{1,0},385,{20,12,0,0},{90,55,75,60,75,30},655},{2,{1,0},385,{0,0,0,0},{90,55,75,60,75,30},655},
{1,{1,0},310,{0,0,0,0},{90,55,75,60,60,30},655},{8,{8,0},340,{26,256,1,0},{40,65,95,60,45,35},10},
{3,{8,0},340,{26,0,0,0},{40,65,95,60,45,35},10},{2,{8,0},340,{0,0,0,0},{40,65,95,60,45,35},10},
{1,{8,0},295,{0,0,0,0},{40,65,95,60,60,35},10},{8,{8,0},490,{26,256,1,0},{65,90,120,85,70,60},95},
{3,{8,0},490,{26,0,0,0},{65,90,120,85,70,60},95},{2,{8,0},490,{0,0,0,0},{65,90,120,85,70,60},95},
{1,{8,0},420,{0,0,0,0},{65,90,120,85,85,60},95},
{5,{9,13},345,{31,69,120,0},{80,85,95,30,30,25},1150},
{3,{9,13},345,{31,69,0,0},{80,85,95,30,30,25},1150},
{2,{9,13},345,{0,0,0,0},{80,85,95,30,30,25},1150},{1,{9,13},315,{0,0,0,0},{80,85,95,30,30,25},1150},
{5,{9,13},485,{31,69,120,0},{105,130,120,45,45,40},1200},
{3,{9,13},485,{31,69,0,0},{105,130,120,45,45,40},1200},
{2,{9,13},485,{0,0,0,0},{105,130,120,45,45,40},1200},
{1,{9,13},440,{0,0,0,0},{105,130,120,45,45,40},1200},
{5,{1,0},450,{30,32,131,0},{250,5,5,35,105,50},346},
{3,{1,0},450,{30,32,0,0},{250,5,5,35,105,50},346},{2,{1,0},450,{0,0,0,0},{250,5,5,35,105,50},346},
{1,{1,0},415,{0,0,0,0},{250,5,5,105,105,50},346},
{5,{5,0},435,{34,102,144,0},{65,55,115,100,40,60},350},
{4,{5,0},435,{34,102,0,0},{65,55,115,100,40,60},350},
{3,{5,0},435,{34,0,0,0},{65,55,115,100,40,60},350},
{2,{5,0},435,{0,0,0,0},{65,55,115,100,40,60},350},
{1,{5,0},395,{0,0,0,0},{65,55,115,100,100,60},350},
{5,{1,0},490,{48,113,39,0},{105,95,80,40,80,90},800},
{4,{1,0},490,{48,113,0,0},{105,95,80,40,80,90},800},
{3,{1,0},490,{48,0,0,0},{105,95,80,40,80,90},800},{2,{1,0},490,{0,0,0,0},{105,95,80,40,80,90},800},
{1,{1,0},410,{0,0,0,0},{105,95,80,40,40,90},800},{5,{3,0},295,{33,97,6,0},{30,40,70,70,25,60},80},
{4,{3,0},295,{33,97,0,0},{30,40,70,70,25,60},80},{3,{3,0},295,{33,0,0,0},{30,40,70,70,25,60},80},
{2,{3,0},295,{0,0,0,0},{30,40,70,70,25,60},80},{1,{3,0},270,{0,0,0,0},{30,40,70,70,70,60},80},
{5,{3,0},440,{38,97,6,0},{55,65,95,95,45,85},250},{4,{3,0},440,{38,97,0,0},{55,65,95,95,45,85},250},
{3,{3,0},440,{38,0,0,0},{55,65,95,95,45,85},250},{2,{3,0},440,{0,0,0,0},{55,65,95,95,45,85},250},
{1,{3,0},395,{0,0,0,0},{55,65,95,95,95,85},250},{5,{3,0},320,{33,41,31,0},{45,67,60,35,50,63},150},
{3,{3,0},320,{33,41,0,0},{45,67,60,35,50,63},150},{2,{3,0},320,{0,0,0,0},{45,67,60,35,50,63},150},
{1,{3,0},285,{0,0,0,0},{45,67,60,50,50,63},150},{5,{3,0},450,{33,41,31,0},{80,92,65,65,80,68},390},
{3,{3,0},450,{33,41,0,0},{80,92,65,65,80,68},390},{2,{3,0},450,{0,0,0,0},{80,92,65,65,80,68},390},
{1,{3,0},385,{0,0,0,0},{80,92,65,80,80,68},390},{5,{3,0},340,{35,30,148,0},{30,45,55,70,55,85},345},
{3,{3,0},340,{35,30,0,0},{30,45,55,70,55,85},345},{2,{3,0},340,{0,0,0,0},{30,45,55,70,55,85},345},
{1,{3,0},285,{0,0,0,0},{30,45,55,70,70,85},345},
{5,{3,11},520,{35,30,148,0},{60,75,85,100,85,115},800},
{3,{3,11},520,{35,30,0,0},{60,75,85,100,85,115},800},
{2,{3,11},520,{0,0,0,0},{60,75,85,100,85,115},800},
{1,{3,11},435,{0,0,0,0},{60,75,85,100,100,115},800},
{6,{11,18},460,{43,111,101,0},{40,45,65,100,120,90},545},
{5,{11,0},460,{43,111,101,0},{40,45,65,100,120,90},545},
{4,{11,0},460,{43,111,0,0},{40,45,65,100,120,90},545},
{3,{11,0},460,{43,0,0,0},{40,45,65,100,120,90},545},
{2,{11,0},460,{0,0,0,0},{40,45,65,100,120,90},545},
{1,{11,0},340,{0,0,0,0},{40,45,65,100,100,90},545},
{5,{12,10},500,{68,101,80,0},{70,110,80,55,80,105},560},
{4,{12,10},500,{68,101,0,0},{70,110,80,55,80,105},560},
{3,{12,10},500,{68,0,0,0},{70,110,80,55,80,105},560},
{2,{12,10},500,{0,0,0,0},{70,110,80,55,80,105},560},
{1,{12,10},420,{0,0,0,0},{70,110,80,55,55,105},560},
{5,{6,11},455,{12,108,87,0},{65,50,35,115,95,95},406},
{4,{6,11},455,{12,108,0,0},{65,50,35,115,95,95},406},
{3,{6,11},455,{12,0,0,0},{65,50,35,115,95,95},406},
{2,{6,11},455,{0,0,0,0},{65,50,35,115,95,95},406},{1,{6,11},340,{0,0,0,0},{65,50,35,95,95,95},406},
{5,{4,0},490,{9,0,72,0},{65,83,57,95,85,105},300},{3,{4,0},490,{9,0,0,0},{65,83,57,95,85,105},300},
{2,{4,0},490,{0,0,0,0},{65,83,57,95,85,105},300},{1,{4,0},395,{0,0,0,0},{65,83,57,85,85,105},300},
{5,{2,0},495,{49,0,72,0},{65,95,57,100,85,93},445},
{3,{2,0},495,{49,0,0,0},{65,95,57,100,85,93},445},{2,{2,0},495,{0,0,0,0},{65,95,57,100,85,93},445},
{1,{2,0},395,{0,0,0,0},{65,95,57,85,85,93},445},
{5,{12,0},500,{52,104,153,0},{65,125,100,55,70,85},550},
{4,{12,0},500,{52,104,0,0},{65,125,100,55,70,85},550},
{3,{12,0},500,{52,0,0,0},{65,125,100,55,70,85},550},
{2,{12,0},500,{0,0,0,0},{65,125,100,55,70,85},550},
{1,{12,0},430,{0,0,0,0},{65,125,100,55,55,85},550},
{5,{1,0},490,{22,83,125,0},{75,100,95,40,70,110},884},
{4,{1,0},490,{22,83,0,0},{75,100,95,40,70,110},884},
{3,{1,0},490,{22,0,0,0},{75,100,95,40,70,110},884},
{2,{1,0},490,{0,0,0,0},{75,100,95,40,70,110},884},{1,{1,0},450,{0,0,0,0},{75,100,95,70,70,110},884},
{5,{3,0},200,{33,0,155,0},{20,10,55,15,20,80},100},{3,{3,0},200,{33,0,0,0},{20,10,55,15,20,80},100},
{2,{3,0},200,{0,0,0,0},{20,10,55,15,20,80},100},{1,{3,0},185,{0,0,0,0},{20,10,55,20,20,80},100},
{5,{3,10},540,{22,0,153,0},{95,125,79,60,100,81},2350},
{3,{3,10},540,{22,0,0,0},{95,125,79,60,100,81},2350},
{2,{3,10},540,{0,0,0,0},{95,125,79,60,100,81},2350},
{1,{3,10},480,{0,0,0,0},{95,125,79,100,100,81},2350},
{5,{3,6},535,{11,75,93,0},{130,85,80,85,95,60},2200},
{3,{3,6},535,{11,75,0,0},{130,85,80,85,95,60},2200},
{2,{3,6},535,{0,0,0,0},{130,85,80,85,95,60},2200},{1,{3,6},450,{0,0,0,0},{130,85,80,95,95,60},2200},
{5,{1,0},288,{7,0,150,0},{48,48,48,48,48,48},40},{3,{1,0},288,{7,0,0,0},{48,48,48,48,48,48},40},
{2,{1,0},288,{0,0,0,0},{48,48,48,48,48,48},40},{1,{1,0},240,{0,0,0,0},{48,48,48,48,48,48},40},
{5,{1,0},325,{50,91,107,0},{55,55,50,45,65,55},65},{4,{1,0},325,{50,91,0,0},{55,55,50,45,65,55},65},
{3,{1,0},325,{50,0,0,0},{55,55,50,45,65,55},65},{2,{1,0},325,{0,0,0,0},{55,55,50,45,65,55},65},
{1,{1,0},280,{0,0,0,0},{55,55,50,65,65,55},65},{5,{3,0},525,{11,0,93,0},{130,65,60,110,95,65},290},
{3,{3,0},525,{11,0,0,0},{130,65,60,110,95,65},290},
{2,{3,0},525,{0,0,0,0},{130,65,60,110,95,65},290},
{1,{3,0},430,{0,0,0,0},{130,65,60,110,110,65},290},
{5,{4,0},525,{10,0,95,0},{65,65,60,110,95,130},245},
{3,{4,0},525,{10,0,0,0},{65,65,60,110,95,130},245},
{2,{4,0},525,{0,0,0,0},{65,65,60,110,95,130},245},
{1,{4,0},430,{0,0,0,0},{65,65,60,110,110,130},245},
{5,{2,0},525,{18,0,62,0},{65,130,60,95,110,65},250},
{3,{2,0},525,{18,0,0,0},{65,130,60,95,110,65},250},
{2,{2,0},525,{0,0,0,0},{65,130,60,95,110,65},250},
{1,{2,0},430,{0,0,0,0},{65,130,60,110,110,65},250},
{5,{1,0},395,{36,88,148,0},{65,60,70,85,75,40},365},
{4,{1,0},395,{36,88,0,0},{65,60,70,85,75,40},365},{3,{1,0},395,{36,0,0,0},{65,60,70,85,75,40},365},
{2,{1,0},395,{0,0,0,0},{65,60,70,85,75,40},365},{1,{1,0},310,{0,0,0,0},{65,60,70,75,75,40},365},
{5,{13,3},355,{33,75,133,0},{35,40,100,90,55,35},75},
{3,{13,3},355,{33,75,0,0},{35,40,100,90,55,35},75},{2,{13,3},355,{0,0,0,0},{35,40,100,90,55,35},75},
{1,{13,3},300,{0,0,0,0},{35,40,100,90,90,35},75},
{5,{13,3},495,{33,75,133,0},{70,60,125,115,70,55},350},
{3,{13,3},495,{33,75,0,0},{70,60,125,115,70,55},350},
{2,{13,3},495,{0,0,0,0},{70,60,125,115,70,55},350},
{1,{13,3},425,{0,0,0,0},{70,60,125,115,115,55},350},
{5,{13,3},355,{33,4,133,0},{30,80,90,55,45,55},115},
{3,{13,3},355,{33,4,0,0},{30,80,90,55,45,55},115},{2,{13,3},355,{0,0,0,0},{30,80,90,55,45,55},115},
{1,{13,3},300,{0,0,0,0},{30,80,90,45,45,55},115},
{5,{13,3},495,{33,4,133,0},{60,115,105,65,70,80},405},
{3,{13,3},495,{33,4,0,0},{60,115,105,65,70,80},405},
{2,{13,3},495,{0,0,0,0},{60,115,105,65,70,80},405},
{1,{13,3},430,{0,0,0,0},{60,115,105,70,70,80},405},
{5,{13,10},515,{69,46,127,0},{80,105,65,60,75,130},590},
{3,{13,10},515,{69,46,0,0},{80,105,65,60,75,130},590},
{2,{13,10},515,{0,0,0,0},{80,105,65,60,75,130},590},
{1,{13,10},440,{0,0,0,0},{80,105,65,60,60,130},590},
{5,{1,0},540,{17,47,82,0},{160,110,65,65,110,30},4600},
{3,{1,0},540,{17,47,0,0},{160,110,65,65,110,30},4600},
{2,{1,0},540,{0,0,0,0},{160,110,65,65,110,30},4600},
{1,{1,0},430,{0,0,0,0},{160,110,65,65,65,30},4600},
{5,{6,10},580,{46,0,81,0},{90,85,100,95,125,85},554},
{3,{6,10},580,{46,0,0,0},{90,85,100,95,125,85},554},
{2,{6,10},580,{0,0,0,0},{90,85,100,95,125,85},554},
{1,{6,10},485,{0,0,0,0},{90,85,100,125,125,85},554},
{6,{4,10},580,{46,0,9,0},{90,90,85,125,90,100},526},
{5,{4,10},580,{46,0,31,0},{90,90,85,125,90,100},526},
{3,{4,10},580,{46,0,0,0},{90,90,85,125,90,100},526},
{2,{4,10},580,{0,0,0,0},{90,90,85,125,90,100},526},
{1,{4,10},490,{0,0,0,0},{90,90,85,125,125,100},526},
{5,{2,10},580,{46,0,49,0},{90,100,90,125,85,90},600},
{3,{2,10},580,{46,0,0,0},{90,100,90,125,85,90},600},
{2,{2,10},580,{0,0,0,0},{90,100,90,125,85,90},600},
{1,{2,10},495,{0,0,0,0},{90,100,90,125,125,90},600},
{5,{15,0},300,{61,0,63,0},{41,64,45,50,50,50},33},{3,{15,0},300,{61,0,0,0},{41,64,45,50,50,50},33},
{2,{15,0},300,{0,0,0,0},{41,64,45,50,50,50},33},{1,{15,0},250,{0,0,0,0},{41,64,45,50,50,50},33},
{5,{15,0},420,{61,0,63,0},{61,84,65,70,70,70},165},
{3,{15,0},420,{61,0,0,0},{61,84,65,70,70,70},165},{2,{15,0},420,{0,0,0,0},{61,84,65,70,70,70},165},
{1,{15,0},350,{0,0,0,0},{61,84,65,70,70,70},165},
{5,{15,10},600,{39,0,136,0},{91,134,95,100,100,80},2100},
{3,{15,10},600,{39,0,0,0},{91,134,95,100,100,80},2100},
{2,{15,10},600,{0,0,0,0},{91,134,95,100,100,80},2100},
{1,{15,10},500,{0,0,0,0},{91,134,95,100,100,80},2100},
{5,{11,0},680,{46,0,127,0},{106,110,90,154,90,130},1220},
{3,{11,0},680,{46,0,0,0},{106,110,90,154,90,130},1220},
{2,{11,0},680,{0,0,0,0},{106,110,90,154,90,130},1220},
{1,{11,0},590,{0,0,0,0},{106,110,90,154,154,130},1220},
{3,{11,0},600,{28,0,0,0},{100,100,100,100,100,100},40},
{2,{11,0},600,{0,0,0,0},{100,100,100,100,100,100},40},
{1,{11,0},500,{0,0,0,0},{100,100,100,100,100,100},40},
{5,{5,0},318,{65,0,102,0},{45,49,65,49,65,45},64},{3,{5,0},318,{65,0,0,0},{45,49,65,49,65,45},64},
{2,{5,0},318,{0,0,0,0},{45,49,65,49,65,45},64},{5,{5,0},405,{65,0,102,0},{60,62,80,63,80,60},158},
{3,{5,0},405,{65,0,0,0},{60,62,80,63,80,60},158},{2,{5,0},405,{0,0,0,0},{60,62,80,63,80,60},158},
{5,{5,0},525,{65,0,102,0},{80,82,100,83,100,80},1005},
{3,{5,0},525,{65,0,0,0},{80,82,100,83,100,80},1005},
{2,{5,0},525,{0,0,0,0},{80,82,100,83,100,80},1005},{5,{2,0},309,{66,0,18,0},{39,52,43,60,50,65},79},
{3,{2,0},309,{66,0,0,0},{39,52,43,60,50,65},79},{2,{2,0},309,{0,0,0,0},{39,52,43,60,50,65},79},
{5,{2,0},405,{66,0,18,0},{58,64,58,80,65,80},190},{3,{2,0},405,{66,0,0,0},{58,64,58,80,65,80},190},
{2,{2,0},405,{0,0,0,0},{58,64,58,80,65,80},190},{5,{2,0},534,{66,0,18,0},{78,84,78,109,85,100},795},
{3,{2,0},534,{66,0,0,0},{78,84,78,109,85,100},795},
{2,{2,0},534,{0,0,0,0},{78,84,78,109,85,100},795},{5,{3,0},314,{67,0,125,0},{50,65,64,44,48,43},95},
{3,{3,0},314,{67,0,0,0},{50,65,64,44,48,43},95},{2,{3,0},314,{0,0,0,0},{50,65,64,44,48,43},95},
{5,{3,0},405,{67,0,125,0},{65,80,80,59,63,58},250},{3,{3,0},405,{67,0,0,0},{65,80,80,59,63,58},250},
{2,{3,0},405,{0,0,0,0},{65,80,80,59,63,58},250},
{5,{3,0},530,{67,0,125,0},{85,105,100,79,83,78},888},
{3,{3,0},530,{67,0,0,0},{85,105,100,79,83,78},888},
{2,{3,0},530,{0,0,0,0},{85,105,100,79,83,78},888},
{5,{1,0},215,{50,51,119,0},{35,46,34,35,45,20},60},{3,{1,0},215,{50,51,0,0},{35,46,34,35,45,20},60},
{2,{1,0},215,{0,0,0,0},{35,46,34,35,45,20},60},{5,{1,0},415,{50,51,119,0},{85,76,64,45,55,90},325},
{3,{1,0},415,{50,51,0,0},{85,76,64,45,55,90},325},{2,{1,0},415,{0,0,0,0},{85,76,64,45,55,90},325},
{5,{1,10},262,{15,51,110,0},{60,30,30,36,56,50},212},
{3,{1,10},262,{15,51,0,0},{60,30,30,36,56,50},212},{2,{1,10},262,{0,0,0,0},{60,30,30,36,56,50},212},
{7,{1,10},452,{15,51,110,0},{100,50,50,86,96,70},408},
{5,{1,10},442,{15,51,110,0},{100,50,50,76,96,70},408},
{3,{1,10},442,{15,51,0,0},{100,50,50,76,96,70},408},
{2,{1,10},442,{0,0,0,0},{100,50,50,76,96,70},408},
{5,{12,10},265,{68,48,155,0},{40,20,30,40,80,55},108},
{3,{12,10},265,{68,48,0,0},{40,20,30,40,80,55},108},
{2,{12,10},265,{0,0,0,0},{40,20,30,40,80,55},108},
{5,{12,10},390,{68,48,89,0},{55,35,50,55,110,85},356},
{3,{12,10},390,{68,48,0,0},{55,35,50,55,110,85},356},
{2,{12,10},390,{0,0,0,0},{55,35,50,55,110,85},356},
{5,{12,8},250,{68,15,97,0},{40,60,40,40,40,30},85},
{3,{12,8},250,{68,15,0,0},{40,60,40,40,40,30},85},{2,{12,8},250,{0,0,0,0},{40,60,40,40,40,30},85},
{7,{12,8},400,{68,15,97,0},{70,90,70,60,70,40},335},
{5,{12,8},390,{68,15,97,0},{70,90,70,60,60,40},335},
{3,{12,8},390,{68,15,0,0},{70,90,70,60,60,40},335},{2,{12,8},390,{0,0,0,0},{70,90,70,60,60,40},335},
{5,{8,10},535,{39,0,151,0},{85,90,80,70,80,130},750},
{3,{8,10},535,{39,0,0,0},{85,90,80,70,80,130},750},
{2,{8,10},535,{0,0,0,0},{85,90,80,70,80,130},750},
{5,{3,4},330,{10,35,11,0},{75,38,38,56,56,67},120},
{3,{3,4},330,{10,35,0,0},{75,38,38,56,56,67},120},{2,{3,4},330,{0,0,0,0},{75,38,38,56,56,67},120},
{5,{3,4},460,{10,35,11,0},{125,58,58,76,76,67},225},
{3,{3,4},460,{10,35,0,0},{125,58,58,76,76,67},225},{2,{3,4},460,{0,0,0,0},{125,58,58,76,76,67},225},
{5,{4,0},205,{9,0,31,0},{20,40,15,35,35,60},20},{3,{4,0},205,{9,0,0,0},{20,40,15,35,35,60},20},
{2,{4,0},205,{0,0,0,0},{20,40,15,35,35,60},20},{6,{18,0},218,{56,98,132,0},{50,25,28,45,55,15},30},
{5,{1,0},218,{56,98,132,0},{50,25,28,45,55,15},30},{4,{1,0},218,{56,98,0,0},{50,25,28,45,55,15},30},
{3,{1,0},218,{56,0,0,0},{50,25,28,45,55,15},30},{2,{1,0},218,{0,0,0,0},{50,25,28,45,55,15},30},
{6,{1,18},210,{56,172,132,0},{90,30,15,40,20,15},10},
{5,{1,0},210,{56,0,132,0},{90,30,15,40,20,15},10},{3,{1,0},210,{56,0,0,0},{90,30,15,40,20,15},10},
{2,{1,0},210,{0,0,0,0},{90,30,15,40,20,15},10},{6,{18,0},245,{55,32,105,0},{35,20,65,40,65,20},15},
{5,{1,0},245,{55,32,105,0},{35,20,65,40,65,20},15},{3,{1,0},245,{55,32,0,0},{35,20,65,40,65,20},15},
{2,{1,0},245,{0,0,0,0},{35,20,65,40,65,20},15},
{6,{18,10},405,{55,32,105,0},{55,40,85,80,105,40},32},
{5,{1,10},405,{55,32,105,0},{55,40,85,80,105,40},32},
{3,{1,10},405,{55,32,0,0},{55,40,85,80,105,40},32},{2,{1,10},405,{0,0,0,0},{55,40,85,80,105,40},32},
{5,{11,10},320,{28,48,156,0},{40,50,45,70,45,70},20},
{3,{11,10},320,{28,48,0,0},{40,50,45,70,45,70},20},{2,{11,10},320,{0,0,0,0},{40,50,45,70,45,70},20},
{5,{11,10},470,{28,48,156,0},{65,75,70,95,70,95},150},
{3,{11,10},470,{28,48,0,0},{65,75,70,95,70,95},150},
{2,{11,10},470,{0,0,0,0},{65,75,70,95,70,95},150},{5,{4,0},280,{9,0,57,0},{55,40,40,65,45,35},78},
{3,{4,0},280,{9,0,0,0},{55,40,40,65,45,35},78},{2,{4,0},280,{0,0,0,0},{55,40,40,65,45,35},78},
{5,{4,0},365,{9,0,57,0},{70,55,55,80,60,45},133},{3,{4,0},365,{9,0,0,0},{70,55,55,80,60,45},133},
{2,{4,0},365,{0,0,0,0},{70,55,55,80,60,45},133},{6,{4,0},510,{9,0,57,0},{90,75,85,115,90,55},615},
{5,{4,0},500,{9,0,57,0},{90,75,75,115,90,55},615},{3,{4,0},500,{9,0,0,0},{90,75,75,115,90,55},615},
{2,{4,0},500,{0,0,0,0},{90,75,75,115,90,55},615},{6,{5,0},490,{34,0,131,0},{75,80,95,90,100,50},58},
{5,{5,0},480,{34,0,131,0},{75,80,85,90,100,50},58},{3,{5,0},480,{34,0,0,0},{75,80,85,90,100,50},58},
{2,{5,0},480,{0,0,0,0},{75,80,85,90,100,50},58},{6,{3,18},250,{47,37,157,0},{70,20,50,20,50,40},85},
{5,{3,0},250,{47,37,157,0},{70,20,50,20,50,40},85},{3,{3,0},250,{47,37,0,0},{70,20,50,20,50,40},85},
{2,{3,0},250,{0,0,0,0},{70,20,50,20,50,40},85},
{6,{3,18},420,{47,37,157,0},{100,50,80,60,80,50},285},
{5,{3,0},410,{47,37,157,0},{100,50,80,50,80,50},285},
{3,{3,0},410,{47,37,0,0},{100,50,80,50,80,50},285},{2,{3,0},410,{0,0,0,0},{100,50,80,50,80,50},285},
{5,{13,0},410,{5,69,155,0},{70,100,115,30,65,30},380},
{3,{13,0},410,{5,69,0,0},{70,100,115,30,65,30},380},
{2,{13,0},410,{0,0,0,0},{70,100,115,30,65,30},380},
{5,{3,0},500,{11,6,2,0},{90,75,75,90,100,70},339},{3,{3,0},500,{11,6,0,0},{90,75,75,90,100,70},339},
{2,{3,0},500,{0,0,0,0},{90,75,75,90,100,70},339},
{5,{5,10},250,{34,102,151,0},{35,35,40,35,55,50},5},
{4,{5,10},250,{34,102,0,0},{35,35,40,35,55,50},5},{3,{5,10},250,{34,0,0,0},{35,35,40,35,55,50},5},
{2,{5,10},250,{0,0,0,0},{35,35,40,35,55,50},5},{5,{5,10},340,{34,102,151,0},{55,45,50,45,65,80},10},
{4,{5,10},340,{34,102,0,0},{55,45,50,45,65,80},10},{3,{5,10},340,{34,0,0,0},{55,45,50,45,65,80},10},
{2,{5,10},340,{0,0,0,0},{55,45,50,45,65,80},10},
{6,{5,10},460,{34,102,151,0},{75,55,70,55,95,110},30},
{5,{5,10},450,{34,102,151,0},{75,55,70,55,85,110},30},
{4,{5,10},450,{34,102,0,0},{75,55,70,55,85,110},30},
{3,{5,10},450,{34,0,0,0},{75,55,70,55,85,110},30},{2,{5,10},450,{0,0,0,0},{75,55,70,55,85,110},30},
{5,{1,0},360,{50,53,92,0},{55,70,55,40,55,85},115},
{3,{1,0},360,{50,53,0,0},{55,70,55,40,55,85},115},{2,{1,0},360,{0,0,0,0},{55,70,55,40,55,85},115},
{5,{5,0},180,{34,94,48,0},{30,30,30,30,30,30},18},{4,{5,0},180,{34,94,0,0},{30,30,30,30,30,30},18},
{3,{5,0},180,{34,0,0,0},{30,30,30,30,30,30},18},{2,{5,0},180,{0,0,0,0},{30,30,30,30,30,30},18},
{5,{5,0},425,{34,94,48,0},{75,75,55,105,85,30},85},
{4,{5,0},425,{34,94,0,0},{75,75,55,105,85,30},85},{3,{5,0},425,{34,0,0,0},{75,75,55,105,85,30},85},
{2,{5,0},425,{0,0,0,0},{75,75,55,105,85,30},85},
{5,{12,10},390,{3,14,119,0},{65,65,45,75,45,95},380},
{3,{12,10},390,{3,14,0,0},{65,65,45,75,45,95},380},
{2,{12,10},390,{0,0,0,0},{65,65,45,75,45,95},380},{5,{3,9},210,{6,11,109,0},{55,45,45,25,25,15},85},
{3,{3,9},210,{6,11,0,0},{55,45,45,25,25,15},85},{2,{3,9},210,{0,0,0,0},{55,45,45,25,25,15},85},
{5,{3,9},430,{6,11,109,0},{95,85,85,65,65,35},750},{3,{3,9},430,{6,11,0,0},{95,85,85,65,65,35},750},
{2,{3,9},430,{0,0,0,0},{95,85,85,65,65,35},750},
{5,{11,0},525,{28,0,156,0},{65,65,60,130,95,110},265},
{3,{11,0},525,{28,0,0,0},{65,65,60,130,95,110},265},
{2,{11,0},525,{0,0,0,0},{65,65,60,130,95,110},265},
{5,{16,0},525,{28,0,39,0},{95,65,110,60,130,65},270},
{3,{16,0},525,{28,0,0,0},{95,65,110,60,130,65},270},
{2,{16,0},525,{0,0,0,0},{95,65,110,60,130,65},270},
{5,{16,10},405,{15,105,158,0},{60,85,42,85,42,91},21},
{4,{16,10},405,{15,105,0,0},{60,85,42,85,42,91},21},
{3,{16,10},405,{15,0,0,0},{60,85,42,85,42,91},21},{2,{16,10},405,{0,0,0,0},{60,85,42,85,42,91},21},
{5,{3,11},490,{12,20,144,0},{95,75,80,100,110,30},795},
{3,{3,11},490,{12,20,0,0},{95,75,80,100,110,30},795},
{2,{3,11},490,{0,0,0,0},{95,75,80,100,110,30},795},{3,{14,0},435,{26,0,0,0},{60,60,60,85,85,85},10},
{2,{14,0},435,{0,0,0,0},{60,60,60,85,85,85},10},{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},
{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{5,{11,0},405,{23,0,140,0},{190,33,58,33,58,33},285},
{3,{11,0},405,{23,0,0,0},{190,33,58,33,58,33},285},
{2,{11,0},405,{0,0,0,0},{190,33,58,33,58,33},285},
{5,{1,11},455,{39,48,157,0},{70,80,65,90,65,85},415},
{3,{1,11},455,{39,48,0,0},{70,80,65,90,65,85},415},{2,{1,11},455,{0,0,0,0},{70,80,65,90,65,85},415},
{5,{12,0},290,{5,0,142,0},{50,65,90,35,35,15},72},{3,{12,0},290,{5,0,0,0},{50,65,90,35,35,15},72},
{2,{12,0},290,{0,0,0,0},{50,65,90,35,35,15},72},
{5,{12,17},465,{5,0,142,0},{75,90,140,60,60,40},1258},
{3,{12,17},465,{5,0,0,0},{75,90,140,60,60,40},1258},
{2,{12,17},465,{0,0,0,0},{75,90,140,60,60,40},1258},
{5,{1,0},415,{32,50,155,0},{100,70,70,65,65,45},140},
{3,{1,0},415,{32,50,0,0},{100,70,70,65,65,45},140},{2,{1,0},415,{0,0,0,0},{100,70,70,65,65,45},140},
{5,{9,10},430,{52,8,17,0},{65,75,105,35,65,85},648},
{3,{9,10},430,{52,8,0,0},{65,75,105,35,65,85},648},
{2,{9,10},430,{0,0,0,0},{65,75,105,35,65,85},648},
{5,{17,9},510,{69,5,125,0},{75,85,200,55,65,30},4000},
{3,{17,9},510,{69,5,0,0},{75,85,200,55,65,30},4000},
{2,{17,9},510,{0,0,0,0},{75,85,200,55,65,30},4000},
{6,{18,0},300,{22,50,155,0},{60,80,50,40,40,30},78},
{5,{1,0},300,{22,50,155,0},{60,80,50,40,40,30},78},{3,{1,0},300,{22,50,0,0},{60,80,50,40,40,30},78},
{2,{1,0},300,{0,0,0,0},{60,80,50,40,40,30},78},
{6,{18,0},450,{22,95,155,0},{90,120,75,60,60,45},487},
{5,{1,0},450,{22,95,155,0},{90,120,75,60,60,45},487},
{4,{1,0},450,{22,95,0,0},{90,120,75,60,60,45},487},
{3,{1,0},450,{22,0,0,0},{90,120,75,60,60,45},487},{2,{1,0},450,{0,0,0,0},{90,120,75,60,60,45},487},
{7,{3,8},440,{38,33,22,0},{65,95,85,55,55,85},39},{5,{3,8},430,{38,33,22,0},{65,95,75,55,55,85},39},
{3,{3,8},430,{38,33,0,0},{65,95,75,55,55,85},39},{2,{3,8},430,{0,0,0,0},{65,95,75,55,55,85},39},
{5,{12,17},500,{68,101,135,0},{70,130,100,55,80,65},1180},
{4,{12,17},500,{68,101,0,0},{70,130,100,55,80,65},1180},
{3,{12,17},500,{68,0,0,0},{70,130,100,55,80,65},1180},
{2,{12,17},500,{0,0,0,0},{70,130,100,55,80,65},1180},
{5,{12,13},505,{5,82,126,0},{20,10,230,10,230,5},205},
{4,{12,13},505,{5,82,0,0},{20,10,230,10,230,5},205},
{3,{12,13},505,{5,0,0,0},{20,10,230,10,230,5},205},
{2,{12,13},505,{0,0,0,0},{20,10,230,10,230,5},205},
{5,{12,7},500,{68,62,153,0},{80,125,75,40,95,85},540},
{3,{12,7},500,{68,62,0,0},{80,125,75,40,95,85},540},
{2,{12,7},500,{0,0,0,0},{80,125,75,40,95,85},540},
{5,{16,6},430,{39,51,124,0},{55,95,55,35,75,115},280},
{3,{16,6},430,{39,51,0,0},{55,95,55,35,75,115},280},
{2,{16,6},430,{0,0,0,0},{55,95,55,35,75,115},280},
{5,{1,0},330,{53,95,118,0},{60,80,50,50,50,40},88},{4,{1,0},330,{53,95,0,0},{60,80,50,50,50,40},88},
{3,{1,0},330,{53,0,0,0},{60,80,50,50,50,40},88},{2,{1,0},330,{0,0,0,0},{60,80,50,50,50,40},88},
{5,{1,0},500,{62,95,127,0},{90,130,75,75,75,55},1258},
{4,{1,0},500,{62,95,0,0},{90,130,75,75,75,55},1258},
{3,{1,0},500,{62,0,0,0},{90,130,75,75,75,55},1258},
{2,{1,0},500,{0,0,0,0},{90,130,75,75,75,55},1258},
{5,{2,0},250,{40,49,133,0},{40,40,40,70,40,20},350},
{3,{2,0},250,{40,49,0,0},{40,40,40,70,40,20},350},{2,{2,0},250,{0,0,0,0},{40,40,40,70,40,20},350},
{7,{2,13},430,{40,49,133,0},{60,50,120,90,80,30},550},
{5,{2,13},410,{40,49,133,0},{50,50,120,80,80,30},550},
{3,{2,13},410,{40,49,0,0},{50,50,120,80,80,30},550},
{2,{2,13},410,{0,0,0,0},{50,50,120,80,80,30},550},{5,{6,9},250,{12,81,47,0},{50,50,40,30,30,50},65},
{4,{6,9},250,{12,81,0,0},{50,50,40,30,30,50},65},{3,{6,9},250,{12,0,0,0},{50,50,40,30,30,50},65},
{2,{6,9},250,{0,0,0,0},{50,50,40,30,30,50},65},{5,{6,9},450,{12,81,47,0},{100,100,80,60,60,50},558},
{4,{6,9},450,{12,81,0,0},{100,100,80,60,60,50},558},
{3,{6,9},450,{12,0,0,0},{100,100,80,60,60,50},558},
{2,{6,9},450,{0,0,0,0},{100,100,80,60,60,50},558},
{7,{3,13},410,{55,30,144,0},{65,55,95,65,95,35},50},
{5,{3,13},380,{55,30,144,0},{55,55,85,65,85,35},50},
{3,{3,13},380,{55,30,0,0},{55,55,85,65,85,35},50},{2,{3,13},380,{0,0,0,0},{55,55,85,65,85,35},50},
{5,{3,0},300,{55,97,141,0},{35,65,35,65,35,65},120},
{4,{3,0},300,{55,97,0,0},{35,65,35,65,35,65},120},{3,{3,0},300,{55,0,0,0},{35,65,35,65,35,65},120},
{2,{3,0},300,{0,0,0,0},{35,65,35,65,35,65},120},
{5,{3,0},480,{21,97,141,0},{75,105,75,105,75,45},285},
{4,{3,0},480,{21,97,0,0},{75,105,75,105,75,45},285},
{3,{3,0},480,{21,0,0,0},{75,105,75,105,75,45},285},
{2,{3,0},480,{0,0,0,0},{75,105,75,105,75,45},285},
{5,{6,10},330,{72,55,15,0},{45,55,45,65,45,75},160},
{3,{6,10},330,{72,55,0,0},{45,55,45,65,45,75},160},{2,{6,10},330,{0,0,0,0},{45,55,45,65,45,75},160},
{7,{3,10},485,{33,11,41,0},{85,40,70,80,140,70},2200},
{5,{3,10},465,{33,11,41,0},{65,40,70,80,140,70},2200},
{3,{3,10},465,{33,11,0,0},{65,40,70,80,140,70},2200},
{2,{3,10},465,{0,0,0,0},{65,40,70,80,140,70},2200},
{5,{17,10},465,{51,5,133,0},{65,80,140,40,70,70},505},
{3,{17,10},465,{51,5,0,0},{65,80,140,40,70,70},505},
{2,{17,10},465,{0,0,0,0},{65,80,140,40,70,70},505},
{5,{16,2},330,{48,18,127,0},{45,60,30,80,50,65},108},
{3,{16,2},330,{48,18,0,0},{45,60,30,80,50,65},108},{2,{16,2},330,{0,0,0,0},{45,60,30,80,50,65},108},
{5,{16,2},500,{48,18,127,0},{75,90,50,110,80,95},350},
{3,{16,2},500,{48,18,0,0},{75,90,50,110,80,95},350},
{2,{16,2},500,{0,0,0,0},{75,90,50,110,80,95},350},
{5,{3,15},540,{33,97,6,0},{75,95,95,95,95,85},1520},
{4,{3,15},540,{33,97,0,0},{75,95,95,95,95,85},1520},
{3,{3,15},540,{33,0,0,0},{75,95,95,95,95,85},1520},
{2,{3,15},540,{0,0,0,0},{75,95,95,95,95,85},1520},{5,{9,0},330,{53,0,8,0},{90,60,60,40,40,40},335},
{3,{9,0},330,{53,0,0,0},{90,60,60,40,40,40},335},{2,{9,0},330,{0,0,0,0},{90,60,60,40,40,40},335},
{5,{9,0},500,{5,0,8,0},{90,120,120,60,60,50},1200},
{3,{9,0},500,{5,0,0,0},{90,120,120,60,60,50},1200},
{2,{9,0},500,{0,0,0,0},{90,120,120,60,60,50},1200},
{5,{1,0},515,{36,88,148,0},{85,80,90,105,95,60},325},
{4,{1,0},515,{36,88,0,0},{85,80,90,105,95,60},325},
{3,{1,0},515,{36,0,0,0},{85,80,90,105,95,60},325},{2,{1,0},515,{0,0,0,0},{85,80,90,105,95,60},325},
{5,{1,0},465,{22,119,157,0},{73,95,62,85,65,85},712},
{4,{1,0},465,{22,119,0,0},{73,95,62,85,65,85},712},{3,{1,0},465,{22,0,0,0},{73,95,62,85,65,85},712},
{2,{1,0},465,{0,0,0,0},{73,95,62,85,65,85},712},
{5,{1,0},250,{20,101,141,0},{55,20,35,20,45,75},580},
{4,{1,0},250,{20,101,0,0},{55,20,35,20,45,75},580},{3,{1,0},250,{20,0,0,0},{55,20,35,20,45,75},580},
{2,{1,0},250,{0,0,0,0},{55,20,35,20,45,75},580},{5,{7,0},210,{62,80,72,0},{35,35,35,35,35,35},210},
{4,{7,0},210,{62,80,0,0},{35,35,35,35,35,35},210},{3,{7,0},210,{62,0,0,0},{35,35,35,35,35,35},210},
{2,{7,0},210,{0,0,0,0},{35,35,35,35,35,35},210},
{5,{7,0},455,{22,101,80,0},{50,95,95,35,110,70},480},
{4,{7,0},455,{22,101,0,0},{50,95,95,35,110,70},480},
{3,{7,0},455,{22,0,0,0},{50,95,95,35,110,70},480},{2,{7,0},455,{0,0,0,0},{50,95,95,35,110,70},480},
{5,{6,11},305,{12,108,93,0},{45,30,15,85,65,65},60},
{4,{6,11},305,{12,108,0,0},{45,30,15,85,65,65},60},{3,{6,11},305,{12,0,0,0},{45,30,15,85,65,65},60},
{2,{6,11},305,{0,0,0,0},{45,30,15,85,65,65},60},{5,{4,0},360,{9,0,72,0},{45,63,37,65,55,95},235},
{3,{4,0},360,{9,0,0,0},{45,63,37,65,55,95},235},{2,{4,0},360,{0,0,0,0},{45,63,37,65,55,95},235},
{5,{2,0},365,{49,0,72,0},{45,75,37,70,55,83},214},{3,{2,0},365,{49,0,0,0},{45,75,37,70,55,83},214},
{2,{2,0},365,{0,0,0,0},{45,75,37,70,55,83},214},
{5,{1,0},490,{47,113,157,0},{95,80,105,40,70,100},755},
{4,{1,0},490,{47,113,0,0},{95,80,105,40,70,100},755},
{3,{1,0},490,{47,0,0,0},{95,80,105,40,70,100},755},
{2,{1,0},490,{0,0,0,0},{95,80,105,40,70,100},755},
{5,{1,0},540,{30,32,131,0},{255,10,10,75,135,55},468},
{3,{1,0},540,{30,32,0,0},{255,10,10,75,135,55},468},
{2,{1,0},540,{0,0,0,0},{255,10,10,75,135,55},468},
{7,{4,0},580,{46,0,39,0},{90,85,75,115,100,115},1780},
{5,{4,0},580,{46,0,10,0},{90,85,75,115,100,115},1780},
{3,{4,0},580,{46,0,0,0},{90,85,75,115,100,115},1780},
{2,{4,0},580,{0,0,0,0},{90,85,75,115,100,115},1780},
{7,{2,0},580,{46,0,39,0},{115,115,85,90,75,100},1980},
{5,{2,0},580,{46,0,18,0},{115,115,85,90,75,100},1980},
{3,{2,0},580,{46,0,0,0},{115,115,85,90,75,100},1980},
{2,{2,0},580,{0,0,0,0},{115,115,85,90,75,100},1980},
{7,{3,0},580,{46,0,39,0},{100,75,115,90,115,85},1870},
{5,{3,0},580,{46,0,11,0},{100,75,115,90,115,85},1870},
{3,{3,0},580,{46,0,0,0},{100,75,115,90,115,85},1870},
{2,{3,0},580,{0,0,0,0},{100,75,115,90,115,85},1870},
{5,{13,9},300,{62,0,8,0},{50,64,50,45,50,41},720},{3,{13,9},300,{62,0,0,0},{50,64,50,45,50,41},720},
{2,{13,9},300,{0,0,0,0},{50,64,50,45,50,41},720},{3,{13,9},410,{61,0,0,0},{70,84,70,65,70,51},1520},
{2,{13,9},410,{0,0,0,0},{70,84,70,65,70,51},1520},
{5,{13,16},600,{45,0,127,0},{100,134,110,95,100,61},2020},
{3,{13,16},600,{45,0,0,0},{100,134,110,95,100,61},2020},
{2,{13,16},600,{0,0,0,0},{100,134,110,95,100,61},2020},
{5,{11,10},680,{46,0,136,0},{106,90,130,90,154,110},2160},
{3,{11,10},680,{46,0,0,0},{106,90,130,90,154,110},2160},
{2,{11,10},680,{0,0,0,0},{106,90,130,90,154,110},2160},
{5,{2,10},680,{46,0,144,0},{106,130,90,110,154,90},1990},
{3,{2,10},680,{46,0,0,0},{106,130,90,110,154,90},1990},
{2,{2,10},680,{0,0,0,0},{106,130,90,110,154,90},1990},
{3,{11,5},600,{30,0,0,0},{100,100,100,100,100,100},50},
{2,{11,5},600,{0,0,0,0},{100,100,100,100,100,100},50},
{5,{5,0},310,{65,0,84,0},{40,45,35,65,55,70},50},{3,{5,0},310,{65,0,0,0},{40,45,35,65,55,70},50},
{5,{5,0},405,{65,0,84,0},{50,65,45,85,65,95},216},{3,{5,0},405,{65,0,0,0},{50,65,45,85,65,95},216},
{5,{5,0},530,{65,0,84,0},{70,85,65,105,85,120},522},
{3,{5,0},530,{65,0,0,0},{70,85,65,105,85,120},522},{5,{2,0},310,{66,0,3,0},{45,60,40,70,50,45},25},
{3,{2,0},310,{66,0,0,0},{45,60,40,70,50,45},25},{5,{2,7},405,{66,0,3,0},{60,85,60,85,60,55},195},
{3,{2,7},405,{66,0,0,0},{60,85,60,85,60,55},195},{5,{2,7},530,{66,0,3,0},{80,120,70,110,70,80},520},
{3,{2,7},530,{66,0,0,0},{80,120,70,110,70,80},520},{5,{3,0},310,{67,0,6,0},{50,70,50,50,50,40},76},
{3,{3,0},310,{67,0,0,0},{50,70,50,50,50,40},76},{5,{3,9},405,{67,0,6,0},{70,85,70,60,70,50},280},
{3,{3,9},405,{67,0,0,0},{70,85,70,60,70,50},280},{5,{3,9},535,{67,0,6,0},{100,110,90,85,90,60},819},
{3,{3,9},535,{67,0,0,0},{100,110,90,85,90,60},819},
{5,{16,0},220,{50,95,155,0},{35,55,35,30,30,35},136},
{4,{16,0},220,{50,95,0,0},{35,55,35,30,30,35},136},
{3,{16,0},220,{50,0,0,0},{35,55,35,30,30,35},136},
{5,{16,0},420,{22,95,153,0},{70,90,70,60,60,70},370},
{4,{16,0},420,{22,95,0,0},{70,90,70,60,60,70},370},
{3,{16,0},420,{22,0,0,0},{70,90,70,60,60,70},370},
{5,{1,0},240,{53,82,95,0},{38,30,41,30,41,60},175},
{4,{1,0},240,{53,82,0,0},{38,30,41,30,41,60},175},{3,{1,0},240,{53,0,0,0},{38,30,41,30,41,60},175},
{5,{1,0},420,{53,82,95,0},{78,70,61,50,61,100},325},
{4,{1,0},420,{53,82,0,0},{78,70,61,50,61,100},325},
{3,{1,0},420,{53,0,0,0},{78,70,61,50,61,100},325},{5,{12,0},195,{19,0,50,0},{45,45,35,20,30,20},36},
{3,{12,0},195,{19,0,0,0},{45,45,35,20,30,20},36},{3,{12,0},205,{61,0,0,0},{50,35,55,25,25,15},100},
{6,{12,10},395,{68,0,79,0},{60,70,50,100,50,65},284},
{5,{12,10},385,{68,0,79,0},{60,70,50,90,50,65},284},
{3,{12,10},385,{68,0,0,0},{60,70,50,90,50,65},284},
{3,{12,0},205,{61,0,0,0},{50,35,55,25,25,15},115},
{5,{12,8},385,{19,0,14,0},{60,50,70,50,90,65},316},
{3,{12,8},385,{19,0,0,0},{60,50,70,50,90,65},316},{5,{3,5},220,{33,44,20,0},{40,30,30,40,50,30},26},
{3,{3,5},220,{33,44,0,0},{40,30,30,40,50,30},26},{5,{3,5},340,{33,44,20,0},{60,50,50,60,70,50},325},
{3,{3,5},340,{33,44,0,0},{60,50,50,60,70,50},325},
{5,{3,5},480,{33,44,20,0},{80,70,70,90,100,70},550},
{3,{3,5},480,{33,44,0,0},{80,70,70,90,100,70},550},
{5,{5,0},220,{34,48,124,0},{40,40,50,30,30,30},40},{3,{5,0},220,{34,48,0,0},{40,40,50,30,30,30},40},
{5,{5,16},340,{34,48,124,0},{70,70,40,60,40,60},280},
{3,{5,16},340,{34,48,0,0},{70,70,40,60,40,60},280},
{9,{5,16},480,{34,274,124,0},{90,100,60,90,60,80},596},
{5,{5,16},480,{34,48,124,0},{90,100,60,90,60,80},596},
{3,{5,16},480,{34,48,0,0},{90,100,60,90,60,80},596},
{5,{1,10},270,{62,0,113,0},{40,55,30,30,30,85},23},{3,{1,10},270,{62,0,0,0},{40,55,30,30,30,85},23},
{7,{1,10},455,{62,0,113,0},{60,85,60,75,50,125},198},
{5,{1,10},430,{62,0,113,0},{60,85,60,50,50,125},198},
{3,{1,10},430,{62,0,0,0},{60,85,60,50,50,125},198},
{7,{3,10},270,{51,93,44,0},{40,30,30,55,30,85},95},
{5,{3,10},270,{51,0,44,0},{40,30,30,55,30,85},95},{3,{3,10},270,{51,0,0,0},{40,30,30,55,30,85},95},
{7,{3,10},440,{51,2,44,0},{60,50,100,95,70,65},280},
{5,{3,10},430,{51,0,44,0},{60,50,100,85,70,65},280},
{3,{3,10},430,{51,0,0,0},{60,50,100,85,70,65},280},
{6,{11,18},198,{28,36,140,0},{28,25,25,45,35,40},66},
{5,{11,0},198,{28,36,140,0},{28,25,25,45,35,40},66},
{3,{11,0},198,{28,36,0,0},{28,25,25,45,35,40},66},
{6,{11,18},278,{28,36,140,0},{38,35,35,65,55,50},202},
{5,{11,0},278,{28,36,140,0},{38,35,35,65,55,50},202},
{3,{11,0},278,{28,36,0,0},{38,35,35,65,55,50},202},
{6,{11,18},518,{28,36,140,0},{68,65,65,125,115,80},484},
{5,{11,0},518,{28,36,140,0},{68,65,65,125,115,80},484},
{3,{11,0},518,{28,36,0,0},{68,65,65,125,115,80},484},
{5,{12,3},269,{33,0,44,0},{40,30,32,50,52,65},17},{3,{12,3},269,{33,0,0,0},{40,30,32,50,52,65},17},
{7,{12,10},454,{22,0,127,0},{70,60,62,100,82,80},36},
{5,{12,10},414,{22,0,127,0},{70,60,62,80,82,60},36},
{3,{12,10},414,{22,0,0,0},{70,60,62,80,82,60},36},{5,{5,0},295,{27,90,95,0},{60,40,60,40,60,35},45},
{4,{5,0},295,{27,90,0,0},{60,40,60,40,60,35},45},{3,{5,0},295,{27,0,0,0},{60,40,60,40,60,35},45},
{5,{5,7},460,{27,90,101,0},{60,130,80,60,60,70},392},
{4,{5,7},460,{27,90,0,0},{60,130,80,60,60,70},392},
{3,{5,7},460,{27,0,0,0},{60,130,80,60,60,70},392},{3,{1,0},280,{54,0,0,0},{60,60,60,35,35,30},240},
{3,{1,0},440,{72,0,0,0},{80,80,80,55,55,90},465},
{3,{1,0},670,{54,0,0,0},{150,160,100,95,65,100},1305},
{5,{12,9},266,{14,0,50,0},{31,45,90,30,30,40},55},{3,{12,9},266,{14,0,0,0},{31,45,90,30,30,40},55},
{5,{12,10},456,{3,0,151,0},{61,90,45,50,50,160},120},
{3,{12,10},456,{3,0,0,0},{61,90,45,50,50,160},120},{3,{12,14},236,{25,0,0,0},{1,90,45,30,30,40},12},
{5,{1,0},240,{43,0,155,0},{64,51,23,51,23,28},163},{3,{1,0},240,{43,0,0,0},{64,51,23,51,23,28},163},
{5,{1,0},360,{43,0,113,0},{84,71,43,71,43,48},405},{3,{1,0},360,{43,0,0,0},{84,71,43,71,43,48},405},
{6,{1,0},490,{43,0,113,0},{104,91,63,91,73,68},840},
{5,{1,0},480,{43,0,113,0},{104,91,63,91,63,68},840},
{3,{1,0},480,{43,0,0,0},{104,91,63,91,63,68},840},
{5,{7,0},237,{47,62,125,0},{72,60,30,20,30,25},864},
{3,{7,0},237,{47,62,0,0},{72,60,30,20,30,25},864},
{5,{7,0},474,{47,62,125,0},{144,120,60,40,60,50},2538},
{3,{7,0},474,{47,62,0,0},{144,120,60,40,60,50},2538},
{6,{1,18},190,{47,37,157,0},{50,20,40,20,40,20},20},
{5,{1,0},190,{47,37,157,0},{50,20,40,20,40,20},20},{3,{1,0},190,{47,37,0,0},{50,20,40,20,40,20},20},
{5,{13,0},375,{5,42,159,0},{30,45,135,45,90,30},970},
{3,{13,0},375,{5,42,0,0},{30,45,135,45,90,30},970},
{5,{1,0},260,{56,96,147,0},{50,45,45,35,35,50},110},
{4,{1,0},260,{56,96,0,0},{50,45,45,35,35,50},110},{3,{1,0},260,{56,0,0,0},{50,45,45,35,35,50},110},
{7,{1,0},400,{56,96,147,0},{70,65,65,55,55,90},326},
{5,{1,0},380,{56,96,147,0},{70,65,65,55,55,70},326},
{4,{1,0},380,{56,96,0,0},{70,65,65,55,55,70},326},{3,{1,0},380,{56,0,0,0},{70,65,65,55,55,70},326},
{5,{16,14},380,{51,100,158,0},{50,75,75,65,65,50},110},
{4,{16,14},380,{51,100,0,0},{50,75,75,65,65,50},110},
{3,{16,14},380,{51,0,0,0},{50,75,75,65,65,50},110},
{6,{17,18},380,{52,22,125,0},{50,85,85,55,55,50},115},
{5,{17,0},380,{52,22,125,0},{50,85,85,55,55,50},115},
{3,{17,0},380,{52,22,0,0},{50,85,85,55,55,50},115},
{5,{17,13},330,{5,69,134,0},{50,70,100,40,40,30},600},
{3,{17,13},330,{5,69,0,0},{50,70,100,40,40,30},600},
{5,{17,13},430,{5,69,134,0},{60,90,140,50,50,40},1200},
{3,{17,13},430,{5,69,0,0},{60,90,140,50,50,40},1200},
{5,{17,13},530,{5,69,134,0},{70,110,180,60,60,50},3600},
{3,{17,13},530,{5,69,0,0},{70,110,180,60,60,50},3600},
{5,{7,11},280,{74,0,140,0},{30,40,55,40,55,60},112},
{3,{7,11},280,{74,0,0,0},{30,40,55,40,55,60},112},
{5,{7,11},410,{74,0,140,0},{60,60,75,60,75,80},315},
{3,{7,11},410,{74,0,0,0},{60,60,75,60,75,80},315},{5,{4,0},295,{9,31,58,0},{40,45,40,65,40,65},152},
{3,{4,0},295,{9,31,0,0},{40,45,40,65,40,65},152},
{5,{4,0},475,{9,31,58,0},{70,75,60,105,60,105},402},
{3,{4,0},475,{9,31,0,0},{70,75,60,105,60,105},402},{6,{4,0},405,{57,0,31,0},{60,50,40,85,75,95},42},
{3,{4,0},405,{57,0,0,0},{60,50,40,85,75,95},42},{6,{4,0},405,{58,0,10,0},{60,40,50,75,85,95},42},
{3,{4,0},405,{58,0,0,0},{60,40,50,75,85,95},42},
{7,{12,0},430,{35,68,158,0},{65,73,75,47,85,85},177},
{5,{12,0},400,{35,68,158,0},{65,73,55,47,75,85},177},
{3,{12,0},400,{35,68,0,0},{65,73,55,47,75,85},177},
{7,{12,0},430,{12,110,158,0},{65,47,75,73,85,85},177},
{5,{12,0},400,{12,110,158,0},{65,47,55,73,75,85},177},
{4,{12,0},400,{12,110,0,0},{65,47,55,73,75,85},177},
{3,{12,0},400,{12,0,0,0},{65,47,55,73,75,85},177},
{5,{5,8},400,{30,38,102,0},{50,60,45,100,80,65},20},
{3,{5,8},400,{30,38,0,0},{50,60,45,100,80,65},20},
{5,{8,0},302,{64,60,82,0},{70,43,53,43,53,40},103},
{3,{8,0},302,{64,60,0,0},{70,43,53,43,53,40},103},
{5,{8,0},467,{64,60,82,0},{100,73,83,73,83,55},800},
{3,{8,0},467,{64,60,0,0},{100,73,83,73,83,55},800},
{5,{3,16},305,{24,0,3,0},{45,90,20,65,20,65},208},{3,{3,16},305,{24,0,0,0},{45,90,20,65,20,65},208},
{5,{3,16},460,{24,0,3,0},{70,120,40,95,40,95},888},
{3,{3,16},460,{24,0,0,0},{70,120,40,95,40,95},888},
{5,{3,0},400,{41,12,46,0},{130,70,35,70,35,60},1300},
{3,{3,0},400,{41,12,0,0},{130,70,35,70,35,60},1300},
{5,{3,0},500,{41,12,46,0},{170,90,45,90,45,60},3980},
{3,{3,0},500,{41,12,0,0},{170,90,45,90,45,60},3980},
{5,{2,9},305,{12,86,20,0},{60,60,40,65,45,35},240},
{4,{2,9},305,{12,86,0,0},{60,60,40,65,45,35},240},{3,{2,9},305,{12,0,0,0},{60,60,40,65,45,35},240},
{5,{2,9},460,{40,116,83,0},{70,100,70,105,75,40},2200},
{4,{2,9},460,{40,116,0,0},{70,100,70,105,75,40},2200},
{3,{2,9},460,{40,0,0,0},{70,100,70,105,75,40},2200},
{7,{2,0},470,{73,70,75,0},{70,85,140,85,70,20},804},
{5,{2,0},470,{73,0,75,0},{70,85,140,85,70,20},804},
{3,{2,0},470,{73,0,0,0},{70,85,140,85,70,20},804},
{5,{11,0},330,{47,20,82,0},{60,25,35,70,80,60},306},
{3,{11,0},330,{47,20,0,0},{60,25,35,70,80,60},306},
{5,{11,0},470,{47,20,82,0},{80,45,65,90,110,80},715},
{3,{11,0},470,{47,20,0,0},{80,45,65,90,110,80},715},
{5,{1,0},360,{20,77,126,0},{60,60,60,60,60,60},50},{4,{1,0},360,{20,77,0,0},{60,60,60,60,60,60},50},
{3,{1,0},360,{20,0,0,0},{60,60,60,60,60,60},50},
{5,{9,0},290,{52,71,125,0},{45,100,45,45,45,10},150},
{3,{9,0},290,{52,71,0,0},{45,100,45,45,45,10},150},
{3,{9,15},340,{26,0,0,0},{50,70,50,50,50,70},153},
{3,{9,15},520,{26,0,0,0},{80,100,80,80,80,100},820},
{5,{5,0},335,{8,0,11,0},{50,85,40,85,40,35},513},{3,{5,0},335,{8,0,0,0},{50,85,40,85,40,35},513},
{5,{5,16},475,{8,0,11,0},{70,115,60,115,60,55},774},
{3,{5,16},475,{8,0,0,0},{70,115,60,115,60,55},774},
{5,{1,10},310,{30,0,13,0},{45,40,60,40,75,50},12},{3,{1,10},310,{30,0,0,0},{45,40,60,40,75,50},12},
{5,{15,10},490,{30,0,13,0},{75,70,90,70,105,80},206},
{3,{15,10},490,{30,0,0,0},{75,70,90,70,105,80},206},
{5,{1,0},458,{17,0,137,0},{73,115,60,60,60,90},403},
{3,{1,0},458,{17,0,0,0},{73,115,60,60,60,90},403},
{5,{8,0},458,{61,0,151,0},{73,100,60,100,60,65},525},
{3,{8,0},458,{61,0,0,0},{73,100,60,100,60,65},525},
{7,{13,11},460,{26,0,0,0},{90,55,65,95,85,70},1680},
{3,{13,11},440,{26,0,0,0},{70,55,65,95,85,70},1680},
{7,{13,11},460,{26,0,0,0},{90,95,85,55,65,70},1540},
{3,{13,11},440,{26,0,0,0},{70,95,85,55,65,70},1540},
{5,{3,9},288,{12,107,93,0},{50,48,43,46,41,60},19},
{4,{3,9},288,{12,107,0,0},{50,48,43,46,41,60},19},{3,{3,9},288,{12,0,0,0},{50,48,43,46,41,60},19},
{5,{3,9},468,{12,107,93,0},{110,78,73,76,71,60},236},
{4,{3,9},468,{12,107,0,0},{110,78,73,76,71,60},236},
{3,{3,9},468,{12,0,0,0},{110,78,73,76,71,60},236},
{5,{3,0},308,{52,75,91,0},{43,80,65,50,35,35},115},
{3,{3,0},308,{52,75,0,0},{43,80,65,50,35,35},115},
{5,{3,16},468,{52,75,91,0},{63,120,85,90,55,55},328},
{3,{3,16},468,{52,75,0,0},{63,120,85,90,55,55},328},
{3,{9,11},300,{26,0,0,0},{40,40,55,40,70,55},215},
{3,{9,11},500,{26,0,0,0},{60,70,105,70,120,75},1080},
{5,{13,5},355,{21,0,114,0},{66,41,77,61,87,23},238},
{3,{13,5},355,{21,0,0,0},{66,41,77,61,87,23},238},
{5,{13,5},495,{21,0,114,0},{86,81,97,81,107,43},604},
{3,{13,5},495,{21,0,0,0},{86,81,97,81,107,43},604},
{5,{13,12},355,{4,0,33,0},{45,95,50,40,50,75},125},
{3,{13,12},355,{4,0,0,0},{45,95,50,40,50,75},125},
{5,{13,12},495,{4,0,33,0},{75,125,100,70,80,45},682},
{3,{13,12},495,{4,0,0,0},{75,125,100,70,80,45},682},
{6,{3,0},200,{33,12,91,0},{20,15,20,10,55,80},74},{5,{3,0},200,{33,0,91,0},{20,15,20,10,55,80},74},
{3,{3,0},200,{33,0,0,0},{20,15,20,10,55,80},74},
{6,{3,0},540,{63,172,56,0},{95,60,79,100,125,81},1620},
{3,{3,0},540,{63,0,0,0},{95,60,79,100,125,81},1620},{3,{1,0},420,{59,0,0,0},{70,70,70,70,70,70},8},
{6,{1,0},440,{16,0,168,0},{60,90,70,60,120,40},220},
{3,{1,0},440,{16,0,0,0},{60,90,70,60,120,40},220},
{5,{14,0},295,{15,119,130,0},{44,75,35,63,33,45},23},
{4,{14,0},295,{15,119,0,0},{44,75,35,63,33,45},23},{3,{14,0},295,{15,0,0,0},{44,75,35,63,33,45},23},
{5,{14,0},455,{15,119,130,0},{64,115,65,83,63,65},125},
{4,{14,0},455,{15,119,0,0},{64,115,65,83,63,65},125},
{3,{14,0},455,{15,0,0,0},{64,115,65,83,63,65},125},
{6,{14,0},295,{26,0,119,0},{20,40,90,30,90,25},150},
{3,{14,0},295,{26,0,0,0},{20,40,90,30,90,25},150},
{6,{14,0},455,{46,0,119,0},{40,70,130,60,130,25},306},
{3,{14,0},455,{46,0,0,0},{40,70,130,60,130,25},306},
{5,{5,10},460,{34,94,139,0},{99,68,83,72,87,51},1000},
{4,{5,10},460,{34,94,0,0},{99,68,83,72,87,51},1000},
{3,{5,10},460,{34,0,0,0},{99,68,83,72,87,51},1000},{7,{11,0},455,{26,0,0,0},{75,50,80,95,90,65},10},
{3,{11,0},425,{26,0,0,0},{65,50,70,95,80,65},10},
{5,{16,0},465,{46,105,154,0},{65,130,60,75,60,75},470},
{4,{16,0},465,{46,105,0,0},{65,130,60,75,60,75},470},
{3,{16,0},465,{46,0,0,0},{65,130,60,75,60,75},470},
{5,{11,0},260,{23,0,140,0},{95,23,48,23,48,23},140},
{3,{11,0},260,{23,0,0,0},{95,23,48,23,48,23},140},
{5,{6,0},300,{39,115,141,0},{50,50,50,50,50,50},168},
{4,{6,0},300,{39,115,0,0},{50,50,50,50,50,50},168},{3,{6,0},300,{39,0,0,0},{50,50,50,50,50,50},168},
{5,{6,0},480,{39,115,141,0},{80,80,80,80,80,80},2565},
{4,{6,0},480,{39,115,0,0},{80,80,80,80,80,80},2565},
{3,{6,0},480,{39,0,0,0},{80,80,80,80,80,80},2565},
{5,{6,3},290,{47,115,12,0},{70,40,50,55,50,25},395},
{4,{6,3},290,{47,115,0,0},{70,40,50,55,50,25},395},{3,{6,3},290,{47,0,0,0},{70,40,50,55,50,25},395},
{5,{6,3},410,{47,115,12,0},{90,60,70,75,70,45},876},
{4,{6,3},410,{47,115,0,0},{90,60,70,75,70,45},876},{3,{6,3},410,{47,0,0,0},{90,60,70,75,70,45},876},
{5,{6,3},530,{47,115,12,0},{110,80,90,95,90,65},1506},
{4,{6,3},530,{47,115,0,0},{110,80,90,95,90,65},1506},
{3,{6,3},530,{47,0,0,0},{110,80,90,95,90,65},1506},
{5,{3,0},345,{75,0,155,0},{35,64,85,74,55,32},525},{3,{3,0},345,{75,0,0,0},{35,64,85,74,55,32},525},
{5,{3,0},485,{33,0,41,0},{55,104,105,94,75,52},270},
{3,{3,0},485,{33,0,0,0},{55,104,105,94,75,52},270},
{5,{3,0},485,{33,0,93,0},{55,84,105,114,75,52},226},
{3,{3,0},485,{33,0,0,0},{55,84,105,114,75,52},226},
{5,{3,13},485,{33,69,5,0},{100,90,130,45,65,55},234},
{3,{3,13},485,{33,69,0,0},{100,90,130,45,65,55},234},
{5,{3,0},330,{33,0,93,0},{43,30,55,40,65,97},87},{3,{3,0},330,{33,0,0,0},{43,30,55,40,65,97},87},
{5,{15,0},300,{69,0,125,0},{45,75,60,40,30,50},421},
{3,{15,0},300,{69,0,0,0},{45,75,60,40,30,50},421},
{5,{15,0},420,{69,0,142,0},{65,95,100,60,50,50},1105},
{3,{15,0},420,{69,0,0,0},{65,95,100,60,50,50},1105},
{5,{15,10},600,{22,0,153,0},{95,135,80,110,80,100},1026},
{3,{15,10},600,{22,0,0,0},{95,135,80,110,80,100},1026},
{5,{17,11},300,{29,0,135,0},{40,55,80,35,60,30},952},
{3,{17,11},300,{29,0,0,0},{40,55,80,35,60,30},952},
{5,{17,11},420,{29,0,135,0},{60,75,100,55,80,50},2025},
{3,{17,11},420,{29,0,0,0},{60,75,100,55,80,50},2025},
{5,{17,11},600,{29,0,135,0},{80,135,130,95,90,70},5500},
{3,{17,11},600,{29,0,0,0},{80,135,130,95,90,70},5500},
{5,{13,0},580,{29,0,5,0},{80,100,200,50,100,50},2300},
{3,{13,0},580,{29,0,0,0},{80,100,200,50,100,50},2300},
{5,{6,0},580,{29,0,115,0},{80,50,100,100,200,50},1750},
{3,{6,0},580,{29,0,0,0},{80,50,100,100,200,50},1750},
{5,{17,0},580,{29,0,135,0},{80,75,150,75,150,50},2050},
{3,{17,0},580,{29,0,0,0},{80,75,150,75,150,50},2050},
{3,{15,11},600,{26,0,0,0},{80,80,90,110,130,110},400},
{3,{15,11},600,{26,0,0,0},{80,90,80,130,110,110},600},
{3,{3,0},670,{2,0,0,0},{100,100,90,150,140,90},3520},
{3,{9,0},670,{70,0,0,0},{100,150,140,100,90,90},9500},
{3,{15,10},680,{76,0,0,0},{105,150,90,150,90,95},2065},
{3,{17,11},600,{32,0,0,0},{100,100,100,100,100,100},11},
{3,{11,0},600,{46,0,0,0},{50,150,50,150,50,150},608},
{5,{5,0},318,{65,0,75,0},{55,68,64,45,55,31},102},{4,{5,0},318,{65,0,0,0},{55,68,64,45,55,31},102},
{5,{5,0},405,{65,0,75,0},{75,89,85,55,65,36},970},{4,{5,0},405,{65,0,0,0},{75,89,85,55,65,36},970},
{5,{5,9},525,{65,0,75,0},{95,109,105,75,85,56},3100},
{4,{5,9},525,{65,0,0,0},{95,109,105,75,85,56},3100},
{5,{2,0},309,{66,0,89,0},{44,58,44,58,44,61},62},{4,{2,0},309,{66,0,0,0},{44,58,44,58,44,61},62},
{5,{2,7},405,{66,0,89,0},{64,78,52,78,52,81},220},{4,{2,7},405,{66,0,0,0},{64,78,52,78,52,81},220},
{5,{2,7},534,{66,0,89,0},{76,104,71,104,71,108},550},
{4,{2,7},534,{66,0,0,0},{76,104,71,104,71,108},550},
{9,{3,0},314,{67,0,172,0},{53,51,53,61,56,40},52},{5,{3,0},314,{67,0,128,0},{53,51,53,61,56,40},52},
{4,{3,0},314,{67,0,0,0},{53,51,53,61,56,40},52},{9,{3,0},405,{67,0,172,0},{64,66,68,81,76,50},230},
{5,{3,0},405,{67,0,128,0},{64,66,68,81,76,50},230},{4,{3,0},405,{67,0,0,0},{64,66,68,81,76,50},230},
{9,{3,17},530,{67,0,172,0},{84,86,88,111,101,60},845},
{5,{3,17},530,{67,0,128,0},{84,86,88,111,101,60},845},
{4,{3,17},530,{67,0,0,0},{84,86,88,111,101,60},845},
{6,{1,10},245,{51,0,120,0},{40,55,30,30,30,60},20},{4,{1,10},245,{51,0,0,0},{40,55,30,30,30,60},20},
{5,{1,10},340,{22,0,120,0},{55,75,50,40,40,80},155},
{4,{1,10},340,{22,0,0,0},{55,75,50,40,40,80},155},
{6,{1,10},485,{22,0,120,0},{85,120,70,50,60,100},249},
{5,{1,10},475,{22,0,120,0},{85,120,70,50,50,100},249},
{4,{1,10},475,{22,0,0,0},{85,120,70,50,50,100},249},
{5,{1,0},250,{86,109,141,0},{59,45,40,35,40,31},200},
{4,{1,0},250,{86,109,0,0},{59,45,40,35,40,31},200},
{5,{1,3},410,{86,109,141,0},{79,85,60,55,60,71},315},
{4,{1,3},410,{86,109,0,0},{79,85,60,55,60,71},315},
{5,{12,0},194,{61,0,50,0},{37,25,41,25,41,25},22},{4,{12,0},194,{61,0,0,0},{37,25,41,25,41,25},22},
{5,{12,0},384,{68,0,101,0},{77,85,51,55,51,65},255},
{4,{12,0},384,{68,0,0,0},{77,85,51,55,51,65},255},{5,{4,0},263,{79,22,62,0},{45,65,34,40,34,45},95},
{4,{4,0},263,{79,22,0,0},{45,65,34,40,34,45},95},{5,{4,0},363,{79,22,62,0},{60,85,49,60,49,60},305},
{4,{4,0},363,{79,22,0,0},{60,85,49,60,49,60},305},
{5,{4,0},523,{79,22,62,0},{80,120,79,95,79,70},420},
{4,{4,0},523,{79,22,0,0},{80,120,79,95,79,70},420},
{5,{5,8},280,{30,38,102,0},{40,30,35,50,70,55},12},{4,{5,8},280,{30,38,0,0},{40,30,35,50,70,55},12},
{6,{5,8},515,{30,38,101,0},{60,70,65,125,105,90},145},
{5,{5,8},505,{30,38,101,0},{60,70,55,125,105,90},145},
{4,{5,8},505,{30,38,0,0},{60,70,55,125,105,90},145},
{5,{13,0},350,{104,0,125,0},{67,125,40,30,30,58},315},
{4,{13,0},350,{104,0,0,0},{67,125,40,30,30,58},315},
{5,{13,0},495,{104,0,125,0},{97,165,60,65,50,58},1025},
{4,{13,0},495,{104,0,0,0},{97,165,60,65,50,58},1025},
{5,{13,17},350,{5,0,43,0},{30,42,118,42,88,30},570},
{4,{13,17},350,{5,0,0,0},{30,42,118,42,88,30},570},
{5,{13,17},495,{5,0,43,0},{60,52,168,47,138,30},1495},
{4,{13,17},495,{5,0,0,0},{60,52,168,47,138,30},1495},
{5,{12,0},224,{61,0,142,0},{40,29,45,29,45,36},34},{4,{12,0},224,{61,0,0,0},{40,29,45,29,45,36},34},
{5,{12,5},424,{107,0,142,0},{60,59,85,79,105,36},65},
{4,{12,5},424,{107,0,0,0},{60,59,85,79,105,36},65},
{5,{12,10},424,{68,0,110,0},{70,94,50,94,50,66},233},
{4,{12,10},424,{68,0,0,0},{70,94,50,94,50,66},233},
{5,{12,10},244,{118,0,55,0},{30,30,42,30,42,70},55},
{4,{12,10},244,{118,0,0,0},{30,30,42,30,42,70},55},
{5,{12,10},474,{46,0,127,0},{70,80,102,80,102,40},385},
{4,{12,10},474,{46,0,0,0},{70,80,102,80,102,40},385},
{5,{4,0},405,{50,53,10,0},{60,45,70,45,90,95},39},{4,{4,0},405,{50,53,0,0},{60,45,70,45,90,95},39},
{5,{3,0},330,{33,0,41,0},{55,65,35,60,30,85},295},{4,{3,0},330,{33,0,0,0},{55,65,35,60,30,85},295},
{5,{3,0},495,{33,0,41,0},{85,105,55,85,50,115},335},
{4,{3,0},495,{33,0,0,0},{85,105,55,85,50,115},335},{4,{5,0},275,{34,0,0,0},{45,35,45,62,53,35},33},
{4,{5,0},450,{122,0,0,0},{70,60,70,87,78,85},93},
{5,{3,0},325,{60,114,159,0},{76,48,48,57,62,34},63},
{4,{3,0},325,{60,114,0,0},{76,48,48,57,62,34},63},
{5,{3,9},475,{60,114,159,0},{111,83,68,92,82,39},299},
{4,{3,9},475,{60,114,0,0},{111,83,68,92,82,39},299},
{5,{1,0},482,{101,53,92,0},{75,100,66,60,66,115},203},
{4,{1,0},482,{101,53,0,0},{75,100,66,60,66,115},203},
{5,{14,10},348,{106,84,138,0},{90,50,34,60,44,70},12},
{4,{14,10},348,{106,84,0,0},{90,50,34,60,44,70},12},
{5,{14,10},498,{106,84,138,0},{150,80,44,90,54,80},150},
{4,{14,10},498,{106,84,0,0},{150,80,44,90,54,80},150},
{5,{1,0},350,{50,103,7,0},{55,66,44,44,56,85},55},{4,{1,0},350,{50,103,0,0},{55,66,44,44,56,85},55},
{5,{1,0},480,{56,103,7,0},{65,76,84,54,96,105},333},
{4,{1,0},480,{56,103,0,0},{65,76,84,54,96,105},333},
{4,{14,0},495,{26,0,0,0},{60,60,60,105,105,105},44},
{5,{16,10},505,{15,105,153,0},{100,125,52,105,52,71},273},
{4,{16,10},505,{15,105,0,0},{100,125,52,105,52,71},273},
{5,{1,0},310,{7,20,51,0},{49,55,42,42,37,85},39},{4,{1,0},310,{7,20,0,0},{49,55,42,42,37,85},39},
{5,{1,0},452,{47,20,128,0},{71,82,64,64,59,112},438},
{4,{1,0},452,{47,20,0,0},{71,82,64,64,59,112},438},{4,{11,0},285,{26,0,0,0},{45,30,50,65,50,45},6},
{5,{8,16},329,{1,106,51,0},{63,63,47,41,41,74},192},
{4,{8,16},329,{1,106,0,0},{63,63,47,41,41,74},192},
{5,{8,16},479,{1,106,51,0},{103,93,67,71,61,84},380},
{4,{8,16},479,{1,106,0,0},{103,93,67,71,61,84},380},
{5,{17,11},300,{26,85,134,0},{57,24,86,24,86,23},605},
{4,{17,11},300,{26,85,0,0},{57,24,86,24,86,23},605},
{5,{17,11},500,{26,85,134,0},{67,89,116,79,116,33},1870},
{4,{17,11},500,{26,85,0,0},{67,89,116,79,116,33},1870},
{5,{13,0},290,{5,69,155,0},{50,80,95,10,45,10},150},
{4,{13,0},290,{5,69,0,0},{50,80,95,10,45,10},150},
{6,{11,18},310,{43,111,101,0},{20,25,45,70,90,60},130},
{5,{11,0},310,{43,111,101,0},{20,25,45,70,90,60},130},
{4,{11,0},310,{43,111,0,0},{20,25,45,70,90,60},130},
{5,{1,0},220,{30,32,132,0},{100,5,5,15,65,30},244},{4,{1,0},220,{30,32,0,0},{100,5,5,15,65,30},244},
{5,{1,10},411,{51,77,145,0},{76,65,45,92,42,91},19},
{4,{1,10},411,{51,77,0,0},{76,65,45,92,42,91},19},
{5,{14,16},485,{46,0,151,0},{50,92,108,92,108,35},1080},
{4,{14,16},485,{46,0,0,0},{50,92,108,92,108,35},1080},
{5,{15,9},300,{8,0,24,0},{58,70,45,40,45,42},205},{4,{15,9},300,{8,0,0,0},{58,70,45,40,45,42},205},
{5,{15,9},410,{8,0,24,0},{68,90,65,50,55,82},560},{4,{15,9},410,{8,0,0,0},{68,90,65,50,55,82},560},
{5,{15,9},600,{8,0,24,0},{108,130,95,80,85,102},950},
{4,{15,9},600,{8,0,0,0},{108,130,95,80,85,102},950},
{5,{1,0},390,{53,47,82,0},{135,85,40,40,85,5},1050},
{4,{1,0},390,{53,47,0,0},{135,85,40,40,85,5},1050},
{5,{7,0},285,{80,39,158,0},{40,70,40,35,40,60},202},
{4,{7,0},285,{80,39,0,0},{40,70,40,35,40,60},202},
{5,{7,17},525,{80,39,154,0},{70,110,70,115,70,90},540},
{4,{7,17},525,{80,39,0,0},{70,110,70,115,70,90},540},
{5,{9,0},330,{45,0,159,0},{68,72,78,38,42,32},495},{4,{9,0},330,{45,0,0,0},{68,72,78,38,42,32},495},
{5,{9,0},525,{45,0,159,0},{108,112,118,68,72,47},3000},
{4,{9,0},525,{45,0,0,0},{108,112,118,68,72,47},3000},
{5,{8,12},330,{4,97,51,0},{40,50,90,30,55,65},120},
{4,{8,12},330,{4,97,0,0},{40,50,90,30,55,65},120},
{5,{8,16},500,{4,97,51,0},{70,90,110,60,75,95},615},
{4,{8,16},500,{4,97,0,0},{70,90,110,60,75,95},615},
{5,{8,7},300,{107,87,143,0},{48,61,40,61,40,50},230},
{4,{8,7},300,{107,87,0,0},{48,61,40,61,40,50},230},
{5,{8,7},490,{107,87,143,0},{83,106,65,86,65,85},444},
{4,{8,7},490,{107,87,0,0},{83,106,65,86,65,85},444},
{4,{5,0},454,{26,0,0,0},{74,100,72,90,72,46},270},
{5,{3,0},330,{33,114,41,0},{49,49,56,49,61,66},70},
{4,{3,0},330,{33,114,0,0},{49,49,56,49,61,66},70},
{5,{3,0},460,{33,114,41,0},{69,69,76,69,86,91},240},
{4,{3,0},460,{33,114,0,0},{69,69,76,69,86,91},240},
{5,{3,10},345,{33,11,41,0},{45,20,50,60,120,50},650},
{4,{3,10},345,{33,11,0,0},{45,20,50,60,120,50},650},
{5,{5,6},334,{117,0,43,0},{60,62,50,62,60,40},505},
{4,{5,6},334,{117,0,0,0},{60,62,50,62,60,40},505},
{5,{5,6},494,{117,0,43,0},{90,92,75,92,85,60},1355},
{4,{5,6},494,{117,0,0,0},{90,92,75,92,85,60},1355},
{5,{16,6},510,{46,0,124,0},{70,120,65,45,85,125},340},
{4,{16,6},510,{46,0,0,0},{70,120,65,45,85,125},340},
{5,{4,17},535,{42,5,148,0},{70,70,115,130,90,60},1800},
{4,{4,17},535,{42,5,0,0},{70,70,115,130,90,60},1800},
{5,{1,0},515,{20,12,13,0},{110,85,95,80,95,50},1400},
{4,{1,0},515,{20,12,0,0},{110,85,95,80,95,50},1400},
{5,{9,13},535,{31,116,120,0},{115,140,130,55,55,40},2828},
{4,{9,13},535,{31,116,0,0},{115,140,130,55,55,40},2828},
{5,{5,0},535,{34,102,144,0},{100,100,125,110,50,50},1286},
{4,{5,0},535,{34,102,0,0},{100,100,125,110,50,50},1286},
{5,{4,0},540,{78,0,72,0},{75,123,67,95,85,95},1386},
{4,{4,0},540,{78,0,0,0},{75,123,67,95,85,95},1386},
{5,{2,0},540,{49,0,72,0},{75,95,67,125,95,83},680},
{4,{2,0},540,{49,0,0,0},{75,95,67,125,95,83},680},
{6,{18,10},545,{55,32,105,0},{85,50,95,120,115,80},380},
{5,{1,10},545,{55,32,105,0},{85,50,95,120,115,80},380},
{4,{1,10},545,{55,32,0,0},{85,50,95,120,115,80},380},
{5,{12,10},515,{3,110,119,0},{86,76,86,116,56,95},515},
{4,{12,10},515,{3,110,0,0},{86,76,86,116,56,95},515},
{5,{5,0},525,{102,0,34,0},{65,110,130,60,65,95},255},
{4,{5,0},525,{102,0,0,0},{65,110,130,60,65,95},255},
{5,{6,0},525,{81,0,115,0},{65,60,110,130,95,65},259},
{4,{6,0},525,{81,0,0,0},{65,60,110,130,95,65},259},
{5,{9,10},510,{52,8,90,0},{75,95,125,45,75,95},425},
{4,{9,10},510,{52,8,0,0},{75,95,125,45,75,95},425},
{5,{6,9},530,{12,81,47,0},{110,130,80,70,60,80},2910},
{4,{6,9},530,{12,81,0,0},{110,130,80,70,60,80},2910},
{5,{1,0},535,{91,88,148,0},{85,80,70,135,75,90},340},
{4,{1,0},535,{91,88,0,0},{85,80,70,135,75,90},340},
{9,{11,7},518,{80,292,154,0},{68,125,65,65,115,80},520},
{5,{11,7},518,{80,0,154,0},{68,125,65,65,115,80},520},
{4,{11,7},518,{80,0,0,0},{68,125,65,65,115,80},520},
{5,{13,17},525,{5,42,159,0},{60,55,145,75,150,40},3400},
{4,{13,17},525,{5,42,0,0},{60,55,145,75,150,40},3400},
{6,{14,0},525,{46,0,119,0},{45,100,135,65,135,45},1066},
{4,{14,0},525,{46,0,0,0},{45,100,135,65,135,45},1066},
{5,{6,14},480,{81,0,130,0},{70,80,70,80,70,110},266},
{4,{6,14},480,{81,0,0,0},{70,80,70,80,70,110},266},{4,{4,14},440,{26,0,0,0},{50,50,77,95,77,91},3},
{4,{11,0},580,{26,0,0,0},{75,75,130,75,130,95},3},
{4,{11,0},580,{26,0,0,0},{80,105,105,105,105,80},3},
{4,{11,0},580,{26,0,0,0},{75,125,70,125,70,115},3},
{5,{17,15},680,{46,0,140,0},{100,120,120,150,100,90},6830},
{4,{17,15},680,{46,0,0,0},{100,120,120,150,100,90},6830},
{5,{3,15},680,{46,0,140,0},{90,120,100,150,120,100},3360},
{4,{3,15},680,{46,0,0,0},{90,120,100,150,120,100},3360},
{5,{2,17},600,{18,0,49,0},{91,90,106,130,106,77},4300},
{4,{2,17},600,{18,0,0,0},{91,90,106,130,106,77},4300},
{4,{1,0},670,{112,0,0,0},{110,160,110,80,110,100},4200},
{5,{14,15},680,{46,0,140,0},{150,100,120,100,120,90},7500},
{4,{14,15},680,{46,0,0,0},{150,100,120,100,120,90},7500},
{9,{11,0},580,{26,0,0,0},{120,70,110,75,120,85},856},
{4,{11,0},600,{26,0,0,0},{120,70,120,75,130,85},856},
{4,{3,0},480,{93,0,0,0},{80,80,80,80,80,80},31},
{4,{3,0},600,{93,0,0,0},{100,100,100,100,100,100},14},
{4,{16,0},600,{123,0,0,0},{70,90,90,135,90,125},505},
{4,{5,0},600,{30,0,0,0},{100,100,100,100,100,100},21},
{4,{1,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{5,{11,2},600,{162,0,0,0},{100,100,100,100,100,100},40},
{5,{5,0},308,{65,0,126,0},{45,45,55,45,55,63},81},
{5,{5,0},413,{65,0,126,0},{60,60,75,60,75,83},160},
{5,{5,0},528,{65,0,126,0},{75,75,95,75,95,113},630},
{5,{2,0},308,{66,0,47,0},{65,63,45,45,45,45},99},{5,{2,7},418,{66,0,47,0},{90,93,55,70,55,55},555},
{5,{2,7},528,{66,0,120,0},{110,123,65,100,65,65},1500},
{5,{3,0},308,{67,0,75,0},{55,55,45,63,45,45},59},{5,{3,0},413,{67,0,75,0},{75,75,60,83,60,60},245},
{5,{3,0},528,{67,0,75,0},{95,100,85,108,70,70},946},
{5,{1,0},255,{50,51,148,0},{45,55,39,35,39,42},116},
{5,{1,0},420,{35,51,148,0},{60,85,69,60,69,77},270},
{5,{1,0},275,{72,53,50,0},{45,60,45,25,45,55},41},
{5,{1,0},370,{22,146,113,0},{65,80,65,35,65,60},147},
{6,{1,0},500,{22,146,113,0},{85,110,90,45,90,80},610},
{5,{1,0},490,{22,146,113,0},{85,100,90,45,90,80},610},
{5,{16,0},281,{7,84,158,0},{41,50,37,50,37,66},101},
{5,{16,0},446,{7,84,158,0},{64,88,50,88,50,106},375},
{5,{5,0},316,{82,0,65,0},{50,53,48,53,48,64},105},
{5,{5,0},498,{82,0,65,0},{75,98,63,98,63,101},305},
{5,{2,0},316,{82,0,66,0},{50,53,48,53,48,64},110},
{5,{2,0},498,{82,0,66,0},{75,98,63,98,63,101},280},
{5,{3,0},316,{82,0,67,0},{50,53,48,53,48,64},135},
{5,{3,0},498,{82,0,67,0},{75,98,63,98,63,101},290},
{5,{11,0},292,{108,28,140,0},{76,25,45,67,55,24},233},
{5,{11,0},487,{108,28,140,0},{116,55,85,107,95,29},605},
{5,{1,10},264,{145,105,79,0},{50,55,50,36,30,43},21},
{5,{1,10},358,{145,105,79,0},{62,77,62,50,42,65},150},
{6,{1,10},488,{145,105,79,0},{80,115,80,65,55,93},290},
{5,{1,10},478,{145,105,79,0},{80,105,80,65,55,93},290},
{5,{4,0},295,{31,78,157,0},{45,60,32,50,32,76},298},
{5,{4,0},497,{31,78,157,0},{75,100,63,80,63,116},795},
{7,{13,0},280,{5,133,159,0},{55,75,85,25,25,15},180},
{5,{13,0},280,{5,0,159,0},{55,75,85,25,25,15},180},
{7,{13,0},390,{5,133,159,0},{70,105,105,50,40,20},1020},
{5,{13,0},390,{5,0,159,0},{70,105,105,50,40,20},1020},
{7,{13,0},515,{5,45,159,0},{85,135,130,60,80,25},2600},
{6,{13,0},515,{5,0,159,0},{85,135,130,60,80,25},2600},
{5,{13,0},505,{5,0,159,0},{85,135,130,60,70,25},2600},
{7,{11,10},323,{109,103,86,0},{65,45,43,55,43,72},21},
{5,{11,10},313,{109,103,86,0},{55,45,43,55,43,72},21},
{5,{11,10},425,{109,103,86,0},{67,57,55,77,55,114},105},
{5,{9,0},328,{146,159,104,0},{60,85,40,30,45,68},85},
{5,{9,17},508,{146,159,104,0},{110,135,60,50,65,88},404},
{5,{1,0},445,{131,144,103,0},{103,60,86,60,86,50},310},
{5,{7,0},305,{62,125,89,0},{75,80,55,25,35,35},125},
{5,{7,0},405,{62,125,89,0},{85,105,85,40,50,40},400},
{5,{7,0},505,{62,125,89,0},{105,140,95,55,65,45},870},
{5,{3,0},294,{33,93,11,0},{50,50,40,50,40,64},45},
{5,{3,9},384,{33,93,11,0},{75,65,55,65,55,69},170},
{6,{3,9},509,{33,143,11,0},{105,95,75,85,75,74},620},
{5,{3,9},499,{33,143,11,0},{105,85,75,85,75,74},620},
{5,{7,0},465,{62,39,104,0},{120,100,85,30,85,45},555},
{5,{7,0},465,{5,39,104,0},{75,125,75,30,75,85},510},
{5,{12,5},310,{68,34,142,0},{45,53,70,40,60,42},25},
{5,{12,5},380,{102,34,142,0},{55,63,90,50,80,42},73},
{6,{12,5},500,{68,34,142,0},{75,103,80,70,80,92},205},
{5,{12,5},490,{68,34,142,0},{75,103,80,70,70,92},205},
{6,{12,8},260,{38,68,3,0},{30,45,59,30,39,57},53},
{5,{12,8},260,{38,68,95,0},{30,45,59,30,39,57},53},
{6,{12,8},360,{38,68,3,0},{40,55,99,40,79,47},585},
{5,{12,8},360,{38,68,95,0},{40,55,99,40,79,47},585},
{6,{12,8},485,{38,68,3,0},{60,100,89,55,69,112},2005},
{5,{12,8},475,{38,68,95,0},{60,90,89,55,69,112},2005},
{6,{5,18},280,{158,151,34,0},{40,27,60,37,50,66},6},
{5,{5,0},280,{158,151,34,0},{40,27,60,37,50,66},6},
{6,{5,18},480,{158,151,34,0},{60,67,85,77,75,116},66},
{5,{5,0},480,{158,151,34,0},{60,67,85,77,75,116},66},
{5,{5,0},280,{34,20,102,0},{45,35,50,70,50,30},66},
{5,{5,0},480,{34,20,102,0},{70,60,75,110,75,90},163},
{5,{3,0},460,{120,91,104,0},{70,92,65,80,55,98},180},
{5,{9,16},292,{22,153,83,0},{50,72,35,35,35,65},152},
{5,{9,16},351,{22,153,83,0},{60,82,45,45,45,74},334},
{6,{9,16},519,{22,153,83,0},{95,117,80,65,70,92},963},
{5,{9,16},509,{22,153,83,0},{95,117,70,65,70,92},963},
{5,{2,0},315,{55,0,39,0},{70,90,45,15,45,50},375},
{5,{2,0},480,{125,0,161,0},{105,140,55,30,55,95},929},
{5,{5,0},461,{11,34,114,0},{75,86,67,106,67,60},280},
{5,{12,13},325,{5,75,133,0},{50,65,85,35,35,55},145},
{7,{12,13},485,{5,75,133,0},{70,105,125,65,75,45},2000},
{5,{12,13},475,{5,75,133,0},{70,95,125,65,75,45},2000},
{5,{16,7},348,{61,153,22,0},{50,75,70,35,70,48},118},
{5,{16,7},488,{61,153,22,0},{65,90,115,45,115,58},300},
{5,{11,10},490,{147,98,110,0},{72,58,80,103,80,97},140},
{5,{14,0},303,{152,0,0,0},{38,30,85,55,65,30},15},
{5,{14,0},483,{152,0,0,0},{58,50,145,95,105,30},765},
{5,{3,13},355,{116,5,33,0},{54,78,103,53,45,22},165},
{5,{3,13},495,{116,5,33,0},{74,108,133,83,65,32},810},
{5,{13,10},401,{129,0,0,0},{55,112,45,74,45,70},95},
{5,{13,10},567,{129,0,0,0},{75,140,65,112,65,110},320},
{5,{8,0},329,{1,60,106,0},{50,50,62,40,62,65},310},
{5,{8,0},474,{1,133,106,0},{80,95,82,60,82,75},1073},
{5,{16,0},330,{149,0,0,0},{40,65,40,80,40,65},125},
{5,{16,0},510,{149,0,0,0},{60,105,60,120,60,105},811},
{5,{1,0},300,{56,101,92,0},{55,50,40,40,40,75},58},
{5,{1,0},470,{56,101,92,0},{75,95,60,65,60,115},75},
{6,{11,0},290,{119,172,23,0},{45,30,50,55,65,45},58},
{5,{11,0},290,{119,0,23,0},{45,30,50,55,65,45},58},
{6,{11,0},390,{119,172,23,0},{60,45,70,75,85,55},180},
{5,{11,0},390,{119,0,23,0},{60,45,70,75,85,55},180},
{6,{11,0},490,{119,172,23,0},{70,55,95,95,110,65},440},
{5,{11,0},490,{119,0,23,0},{70,55,95,95,110,65},440},
{5,{11,0},290,{142,98,144,0},{45,30,40,105,50,20},10},
{5,{11,0},370,{142,98,144,0},{65,40,50,125,60,30},80},
{5,{11,0},490,{142,98,144,0},{110,65,75,125,85,30},201},
{5,{3,10},305,{51,145,93,0},{62,44,50,44,50,55},55},
{5,{3,10},473,{51,145,93,0},{75,87,63,87,63,98},242},
{7,{6,0},305,{115,81,133,0},{36,50,50,65,60,44},57},
{5,{6,0},305,{115,0,133,0},{36,50,50,65,60,44},57},
{7,{6,0},395,{115,81,133,0},{51,65,65,80,75,59},410},
{5,{6,0},395,{115,0,133,0},{51,65,65,80,75,59},410},
{7,{6,0},535,{115,117,133,0},{71,95,85,110,95,79},575},
{5,{6,0},535,{115,0,133,0},{71,95,85,110,95,79},575},
{5,{1,5},335,{34,157,32,0},{60,60,50,40,50,75},195},
{5,{1,5},475,{34,157,32,0},{80,100,70,60,70,95},925},
{5,{4,10},428,{9,0,78,0},{55,75,60,75,60,103},50},
{5,{12,0},315,{68,61,99,0},{50,75,45,40,45,60},59},
{5,{12,17},495,{68,75,142,0},{70,135,105,60,105,20},330},
{5,{5,8},294,{27,0,144,0},{69,55,45,55,55,15},10},
{5,{5,8},464,{27,0,144,0},{114,85,70,85,80,30},105},
{5,{3,14},335,{11,130,6,0},{55,40,50,65,85,40},330},
{5,{3,14},480,{11,130,6,0},{100,60,70,85,105,60},1350},
{5,{3,0},470,{131,93,144,0},{165,75,80,40,45,65},316},
{5,{12,4},319,{14,127,68,0},{50,47,50,57,50,65},6},
{5,{12,4},472,{14,127,68,0},{70,77,60,97,60,108},143},
{5,{5,17},305,{160,0,0,0},{44,50,91,24,86,10},188},
{6,{5,17},489,{160,0,107,0},{74,94,131,54,116,20},1100},
{5,{5,17},489,{160,0,0,0},{74,94,131,54,116,20},1100},
{5,{17,0},300,{57,58,29,0},{40,55,70,45,60,30},210},
{5,{17,0},440,{57,58,29,0},{60,80,95,70,85,50},510},
{5,{17,0},520,{57,58,29,0},{60,100,115,70,85,90},810},
{5,{4,0},275,{26,0,0,0},{35,55,40,45,40,60},3},{5,{4,0},405,{26,0,0,0},{65,85,70,75,70,40},220},
{5,{4,0},515,{26,0,0,0},{85,115,80,105,80,50},805},
{5,{11,0},335,{140,28,148,0},{55,55,55,85,55,30},90},
{5,{11,0},485,{140,28,148,0},{75,75,75,125,95,40},345},
{6,{14,2},275,{18,49,151,0},{50,30,55,65,55,20},31},
{5,{14,2},275,{18,49,23,0},{50,30,55,65,55,20},31},
{6,{14,2},370,{18,49,151,0},{60,40,60,95,60,55},130},
{5,{14,2},370,{18,49,23,0},{60,40,60,95,60,55},130},
{6,{14,2},520,{18,49,151,0},{60,55,90,145,90,80},343},
{5,{14,2},520,{18,49,23,0},{60,55,90,145,90,80},343},
{5,{15,0},320,{79,104,127,0},{46,87,60,30,40,57},180},
{5,{15,0},410,{79,104,127,0},{66,117,70,40,50,67},360},
{5,{15,0},540,{79,104,127,0},{76,147,90,60,70,97},1055},
{7,{6,0},305,{81,202,155,0},{55,70,40,60,40,40},85},
{5,{6,0},305,{81,0,155,0},{55,70,40,60,40,40},85},
{7,{6,0},505,{81,202,33,0},{95,130,80,70,80,50},2600},
{5,{6,0},485,{81,0,33,0},{95,110,80,70,80,50},2600},
{7,{6,0},515,{26,0,0,0},{80,50,50,95,135,105},1480},
{5,{6,0},485,{26,0,0,0},{70,50,30,95,135,105},1480},
{5,{12,0},305,{93,75,142,0},{50,40,85,40,65,25},77},
{5,{12,0},495,{93,60,84,0},{80,70,40,100,60,145},253},
{5,{9,4},471,{9,7,8,0},{109,66,84,81,99,32},110},
{5,{7,0},350,{39,144,120,0},{45,85,50,55,50,65},200},
{5,{7,0},510,{39,144,120,0},{65,125,60,95,60,105},355},
{5,{15,0},485,{24,125,104,0},{77,120,90,60,90,48},1390},
{5,{9,14},303,{89,103,99,0},{59,74,50,35,50,35},920},
{5,{9,14},483,{89,103,99,0},{89,124,80,55,80,55},3300},
{5,{16,17},340,{128,39,46,0},{45,85,70,40,40,60},102},
{5,{16,17},490,{128,39,46,0},{65,125,100,60,70,70},700},
{5,{1,0},490,{120,157,43,0},{95,110,95,40,95,55},946},
{5,{1,10},350,{51,125,55,0},{70,83,50,37,50,60},105},
{5,{1,10},510,{51,125,128,0},{100,123,75,57,75,80},410},
{5,{16,10},370,{145,142,133,0},{70,55,75,45,65,60},90},
{5,{16,10},510,{145,142,133,0},{110,65,105,55,95,80},395},
{5,{2,0},484,{82,18,73,0},{85,97,66,105,66,65},580},
{5,{12,17},484,{68,55,54,0},{58,109,112,48,48,109},330},
{5,{16,15},300,{55,0,0,0},{52,65,50,45,50,38},173},
{5,{16,15},420,{55,0,0,0},{72,85,70,65,70,58},500},
{5,{16,15},600,{26,0,0,0},{92,105,90,125,90,98},1600},
{5,{12,2},360,{49,0,68,0},{55,85,55,50,55,60},288},
{5,{12,2},550,{49,0,68,0},{85,60,65,135,105,100},460},
{5,{17,7},580,{154,0,0,0},{91,90,129,90,72,108},2500},
{5,{13,7},580,{154,0,0,0},{91,129,90,72,90,108},2600},
{5,{5,7},580,{154,0,0,0},{91,90,72,90,129,108},2000},
{5,{10,0},580,{158,0,128,0},{79,115,70,125,80,111},630},
{5,{4,10},580,{158,0,128,0},{79,115,70,125,80,111},610},
{5,{15,2},680,{163,0,0,0},{100,120,100,150,120,90},3300},
{5,{15,4},680,{164,0,0,0},{100,150,120,120,100,90},3450},
{5,{9,10},600,{159,0,125,0},{89,125,90,115,80,101},680},
{5,{15,6},660,{46,0,0,0},{125,130,90,130,90,95},3250},
{5,{3,7},580,{154,0,0,0},{91,72,90,129,90,108},485},
{5,{1,11},600,{32,0,0,0},{100,77,77,128,128,90},65},
{5,{12,17},600,{88,0,0,0},{71,120,95,120,95,99},825},
{6,{5,0},313,{65,0,171,0},{56,61,65,48,45,38},90},
{6,{5,0},405,{65,0,171,0},{61,78,95,56,58,57},290},
{6,{5,7},530,{65,0,171,0},{88,107,122,74,75,64},900},
{6,{2,0},307,{66,0,170,0},{40,45,40,62,60,60},94},
{6,{2,0},409,{66,0,170,0},{59,59,58,90,70,73},145},
{6,{2,11},534,{66,0,170,0},{75,69,72,114,100,104},390},
{6,{3,0},314,{67,0,168,0},{41,56,40,62,44,71},70},
{6,{3,0},405,{67,0,168,0},{54,63,52,83,56,97},109},
{7,{3,16},530,{67,0,168,210},{72,95,67,103,71,122},400},
{6,{3,16},530,{67,0,168,0},{72,95,67,103,71,122},400},
{6,{1,0},237,{53,167,37,0},{38,36,38,32,36,57},50},
{6,{1,9},423,{53,167,37,0},{85,56,77,50,77,78},424},
{6,{1,10},278,{145,0,177,0},{45,50,43,40,38,62},17},
{6,{2,10},382,{49,0,177,0},{62,73,55,56,52,84},160},
{6,{2,10},499,{49,0,177,0},{78,81,71,74,69,126},245},
{6,{12,0},200,{19,14,132,0},{38,35,40,27,25,35},25},
{6,{12,0},213,{61,0,132,0},{45,22,60,27,30,29},84},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{2,1},369,{79,127,153,0},{62,50,58,73,54,72},135},
{6,{2,1},507,{79,127,153,0},{86,68,72,109,66,106},815},
{6,{18,0},303,{166,0,180,0},{44,38,39,61,79,42},1},
{6,{18,0},371,{166,0,180,0},{54,45,47,75,98,52},9},
{6,{18,0},552,{166,0,180,0},{78,65,68,112,154,75},100},
{6,{5,0},350,{157,0,179,0},{66,65,48,62,57,52},310},
{6,{5,0},531,{157,0,179,0},{123,100,62,97,81,68},910},
{6,{7,0},348,{89,104,113,0},{67,82,62,46,48,43},80},
{6,{7,16},495,{89,104,113,0},{95,124,78,69,71,58},1360},
{6,{1,0},472,{169,0,0,0},{75,80,60,65,90,102},280},
{6,{11,0},355,{51,151,20,0},{62,48,54,63,60,68},35},
{6,{11,0},466,{51,151,158,0},{74,48,76,83,81,104},85},
{6,{17,14},325,{99,0,0,0},{45,80,100,35,37,28},20},
{6,{17,14},448,{99,0,0,0},{59,110,150,45,49,35},45},
{8,{17,14},500,{176,0,0,0},{60,50,140,50,140,60},530},
{6,{17,14},520,{176,0,0,0},{60,50,150,50,150,60},530},
{6,{18,0},341,{131,0,165,0},{78,52,60,63,65,23},5},
{6,{18,0},462,{131,0,165,0},{101,72,72,99,89,29},155},
{6,{18,0},341,{175,0,84,0},{62,48,66,59,57,49},35},
{6,{18,0},480,{175,0,84,0},{82,80,86,85,75,72},50},
{6,{16,11},288,{126,21,151,0},{53,54,53,37,46,45},35},
{6,{16,11},482,{126,21,151,0},{86,92,88,68,75,73},470},
{6,{13,3},306,{181,97,124,0},{42,52,67,39,56,50},310},
{6,{13,3},500,{181,97,124,0},{72,105,115,54,86,68},960},
{6,{8,3},320,{38,143,91,0},{50,60,60,60,60,30},73},
{6,{8,15},494,{38,143,91,0},{65,75,90,97,123,44},815},
{6,{3,0},330,{178,0,0,0},{50,53,62,58,63,44},83},{6,{3,0},500,{178,0,0,0},{71,73,88,120,89,59},353},
{6,{4,1},289,{87,8,94,0},{44,38,33,61,43,70},60},
{6,{4,1},481,{87,8,94,0},{62,55,52,109,94,109},210},
{6,{13,15},362,{173,0,5,0},{58,89,77,45,45,48},260},
{6,{13,15},521,{173,0,69,0},{82,121,119,69,59,71},2700},
{6,{13,6},362,{174,0,117,0},{77,59,50,67,63,46},252},
{6,{13,6},521,{174,0,117,0},{123,77,72,99,92,58},2250},
{6,{18,0},525,{56,0,182,0},{95,65,65,110,130,60},235},
{6,{7,10},500,{7,84,104,0},{78,92,75,74,63,118},215},
{6,{4,18},431,{167,53,57,0},{67,58,57,81,67,101},22},
{6,{13,18},500,{29,0,5,0},{50,50,150,50,150,50},57},
{6,{15,0},300,{157,93,183,0},{45,50,35,55,75,40},28},
{6,{15,0},452,{157,93,183,0},{68,75,53,83,113,60},175},
{6,{15,0},600,{157,93,183,0},{90,100,70,110,150,80},1505},
{6,{17,18},470,{158,0,170,0},{57,80,91,80,87,75},30},
{6,{14,5},309,{30,119,139,0},{43,70,48,50,60,38},70},
{6,{14,5},474,{30,119,139,0},{85,110,76,65,82,56},710},
{6,{14,5},335,{53,119,15,0},{49,66,70,44,55,51},50},
{6,{14,5},494,{53,119,15,0},{65,90,122,58,75,84},125},
{6,{6,0},304,{20,115,5,0},{55,69,85,32,35,28},995},
{6,{6,0},514,{20,115,5,0},{95,117,184,44,46,28},5050},
{6,{10,15},245,{119,151,140,0},{40,30,35,45,40,55},80},
{6,{10,15},535,{119,151,140,0},{85,70,80,97,80,123},850},
{6,{18,0},680,{187,0,0,0},{126,131,95,131,98,99},2150},
{6,{16,10},680,{186,0,0,0},{126,131,95,131,98,99},2030},
{7,{15,9},600,{188,0,0,211},{108,100,121,81,95,95},3050},
{6,{15,9},600,{188,0,0,0},{108,100,121,81,95,95},3050},
{6,{13,18},600,{29,0,0,0},{50,100,150,100,150,50},88},
{6,{11,14},600,{170,0,0,0},{80,110,60,150,130,70},90},
{6,{2,3},600,{11,0,0,0},{80,110,120,130,90,70},1950},
{7,{5,10},320,{65,0,203,0},{68,55,55,50,50,42},15},
{7,{5,10},420,{65,0,203,0},{78,75,75,70,70,52},160},
{7,{5,14},530,{65,0,203,0},{78,107,75,100,100,70},366},
{7,{2,0},320,{66,0,22,0},{45,65,40,60,40,70},43},{7,{2,0},420,{66,0,22,0},{65,85,50,80,50,90},250},
{7,{2,16},530,{66,0,22,0},{95,115,90,80,90,60},830},
{7,{3,0},320,{67,0,204,0},{50,54,54,66,56,40},75},
{7,{3,0},420,{67,0,204,0},{60,69,69,91,81,50},175},
{7,{3,18},530,{67,0,204,0},{80,74,74,126,116,60},440},
{7,{1,10},265,{51,92,53,0},{35,75,30,30,30,65},12},
{7,{1,10},355,{51,92,53,0},{55,85,50,40,50,75},148},
{7,{1,10},485,{51,92,125,0},{80,120,75,75,75,60},260},
{7,{1,0},253,{198,173,91,0},{48,70,30,30,30,45},60},
{7,{1,0},418,{198,173,91,0},{88,110,60,55,60,45},142},
{7,{12,0},300,{68,0,0,0},{47,62,45,55,45,46},44},{7,{12,4},400,{217,0,0,0},{57,82,95,55,75,36},105},
{7,{12,4},500,{26,0,0,0},{77,70,90,145,75,43},450},
{7,{7,0},338,{52,89,83,0},{47,82,57,42,47,63},70},
{7,{7,6},478,{52,89,83,0},{97,132,77,62,67,43},1800},
{7,{2,10},476,{216,0,0,0},{75,70,70,98,70,93},34},
{7,{12,18},304,{118,19,175,0},{40,45,40,55,40,84},2},
{7,{12,18},464,{118,19,175,0},{60,55,60,95,70,124},5},
{7,{13,0},280,{51,72,80,20},{45,65,40,30,40,60},92},
{7,{13,0},487,{51,146,80,0},{75,115,65,55,65,112},250},
{7,{3,0},175,{208,0,0,0},{45,20,20,25,25,40},3},{7,{8,3},305,{196,7,144,0},{50,53,62,43,52,45},80},
{7,{8,3},495,{196,7,144,0},{50,63,152,53,142,35},145},
{7,{9,0},385,{20,192,39,0},{70,100,70,45,55,45},1100},
{7,{9,0},500,{20,192,39,0},{100,125,100,55,85,35},9200},
{7,{3,12},269,{199,0,11,0},{38,40,52,40,72,27},40},
{7,{3,12},454,{199,0,11,0},{68,70,92,50,132,42},820},
{7,{5,0},250,{102,0,126,0},{40,55,35,50,35,35},15},
{7,{5,0},480,{102,0,126,0},{70,105,90,80,90,45},185},
{7,{5,18},285,{35,27,44,0},{40,35,55,65,75,15},15},
{7,{5,18},405,{35,27,44,0},{60,45,80,90,100,30},115},
{7,{8,2},320,{212,0,12,0},{48,44,40,71,40,77},48},
{7,{8,2},480,{212,0,12,0},{68,64,60,111,60,117},222},
{7,{1,7},340,{218,103,56,0},{70,75,50,45,50,50},68},
{7,{1,7},500,{218,103,127,0},{120,125,80,55,60,60},1350},
{7,{5,0},210,{102,12,175,0},{42,30,38,30,38,32},32},
{7,{5,0},290,{102,12,175,0},{52,40,48,40,48,62},82},
{7,{5,0},510,{102,214,175,0},{72,120,98,50,98,72},214},
{7,{18,0},485,{166,205,30,0},{51,52,90,82,110,100},3},
{7,{1,11},490,{39,140,180,0},{90,60,80,90,110,60},760},
{7,{7,0},490,{222,0,128,0},{100,120,90,40,60,80},828},
{7,{12,3},230,{193,0,0,0},{25,35,40,20,30,80},120},
{7,{12,3},530,{194,0,0,0},{75,125,140,60,90,40},1080},
{7,{14,9},320,{195,0,8,0},{55,55,80,70,45,15},700},
{7,{14,9},480,{195,0,8,0},{85,75,110,100,75,35},2500},
{7,{3,0},410,{215,0,109,0},{55,60,130,30,130,5},12},
{7,{1,0},534,{4,0,0,0},{95,95,95,95,95,59},1205},{7,{1,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{13,10},500,{197,0,0,0},{60,100,60,100,60,120},3},
{7,{1,0},480,{213,0,0,0},{65,115,65,75,95,65},199},
{7,{2,15},485,{75,0,0,0},{60,78,135,91,85,36},2120},
{7,{4,17},435,{160,31,5,0},{65,98,63,40,73,96},33},
{7,{14,18},476,{209,0,0,0},{55,90,80,50,105,96},7},
{7,{3,11},475,{219,173,147,0},{68,105,70,70,70,92},190},
{7,{1,15},485,{201,157,13,0},{78,60,85,135,91,36},1850},
{7,{14,5},517,{200,0,0,0},{70,131,100,86,90,40},2100},
{7,{15,0},300,{171,43,142,0},{45,55,65,45,45,45},297},
{7,{15,7},420,{171,43,142,0},{55,75,90,65,70,65},470},
{7,{15,7},600,{171,43,142,0},{75,110,125,100,105,85},782},
{8,{4,18},570,{226,0,140,0},{70,115,85,95,75,130},205},
{7,{4,18},570,{226,0,0,0},{70,115,85,95,75,130},205},
{8,{11,18},570,{227,0,140,0},{70,85,75,130,115,95},186},
{7,{11,18},570,{227,0,0,0},{70,85,75,130,115,95},186},
{8,{5,18},570,{229,0,140,0},{70,130,115,85,95,75},455},
{7,{5,18},570,{229,0,0,0},{70,130,115,85,95,75},455},
{8,{3,18},570,{228,0,140,0},{70,75,115,95,130,85},212},
{7,{3,18},570,{228,0,0,0},{70,75,115,95,130,85},212},
{7,{11,0},200,{109,0,0,0},{43,29,31,29,31,37},1},
{7,{11,0},400,{5,0,0,0},{43,29,131,29,131,37},9999},
{7,{11,17},680,{230,0,0,0},{137,137,107,113,89,97},2300},
{7,{11,14},680,{231,0,0,0},{137,113,89,137,107,97},1200},
{7,{13,8},570,{224,0,0,0},{109,53,47,127,131,103},555},
{7,{12,7},570,{224,0,0,0},{107,139,139,53,53,79},3336},
{7,{12,7},570,{224,0,0,0},{71,137,37,137,37,151},250},
{7,{4,0},570,{224,0,0,0},{83,89,71,173,71,83},1000},
{7,{17,10},570,{224,0,0,0},{97,101,103,107,101,61},9999},
{7,{5,17},570,{224,0,0,0},{59,181,131,59,31,109},1},
{7,{16,15},570,{224,0,0,0},{223,101,53,97,53,43},8880},
{7,{11,0},600,{232,0,0,0},{97,107,101,127,89,79},2300},
{7,{17,18},600,{220,0,0,0},{80,95,115,130,115,65},805},
{7,{7,14},600,{101,0,0,0},{90,125,80,90,90,125},222},
{7,{8,0},420,{224,0,0,0},{67,73,67,73,67,73},18},
{7,{8,15},540,{224,0,0,0},{73,73,73,127,73,121},1500},
{7,{13,17},570,{224,0,0,0},{61,131,211,53,101,13},8200},
{7,{2,14},570,{224,0,0,0},{53,127,53,151,79,107},130},
{7,{4,0},600,{10,0,0,0},{88,112,75,102,80,143},445},
{7,{17,0},300,{42,0,0,0},{46,65,65,55,35,34},80},
{7,{17,0},600,{89,0,0,0},{135,143,143,80,65,34},8000},
{8,{5,0},310,{65,0,229,0},{50,65,50,40,40,65},50},
{8,{5,0},420,{65,0,229,0},{70,85,70,55,60,80},140},
{8,{5,0},530,{65,0,229,0},{100,125,90,60,70,85},900},
{8,{2,0},310,{66,0,236,0},{50,71,40,40,40,69},45},{8,{2,0},420,{66,0,236,0},{65,86,60,55,60,94},90},
{8,{2,0},530,{66,0,236,0},{80,116,75,65,75,119},330},
{8,{3,0},310,{67,0,97,0},{50,40,40,70,40,70},40},{8,{3,0},420,{67,0,97,0},{65,60,55,95,55,90},115},
{8,{3,0},530,{67,0,97,0},{70,85,65,125,65,120},452},
{8,{1,0},275,{167,0,82,0},{70,55,55,35,35,25},25},
{8,{1,0},460,{167,0,82,0},{120,95,95,55,75,20},60},
{8,{10,0},245,{51,127,145,0},{38,47,35,33,35,57},18},
{8,{10,0},365,{51,127,145,0},{68,67,55,43,55,77},160},
{8,{10,17},495,{46,127,240,0},{98,87,105,53,85,67},750},
{8,{12,0},180,{68,14,140,0},{25,20,20,25,45,45},80},
{8,{12,11},335,{68,14,140,0},{50,35,80,50,90,30},195},
{8,{12,11},505,{68,119,140,0},{60,45,110,80,120,90},408},
{8,{16,0},245,{50,84,198,0},{40,28,28,47,52,50},89},
{8,{16,0},455,{50,84,198,0},{70,58,58,87,92,90},199},
{8,{5,0},250,{238,144,27,0},{40,40,60,40,60,10},22},
{8,{5,0},460,{238,144,27,0},{60,50,90,80,120,60},25},
{8,{1,0},270,{218,50,171,0},{42,40,55,40,45,48},60},
{8,{1,0},490,{218,80,171,0},{72,80,100,60,90,88},430},
{8,{3,0},284,{173,75,33,0},{50,64,50,38,38,44},85},
{8,{3,13},485,{173,75,33,0},{90,115,90,48,68,74},1155},
{8,{4,0},270,{237,0,155,0},{59,45,50,40,50,26},135},
{8,{4,0},490,{173,0,172,0},{69,90,60,90,60,121},340},
{8,{13,0},240,{243,85,18,0},{30,40,50,40,50,30},120},
{8,{13,2},410,{243,49,18,0},{80,60,90,60,70,50},780},
{8,{13,2},510,{243,49,18,0},{110,80,120,80,90,30},3105},
{8,{5,15},260,{247,82,171,0},{40,40,80,40,40,20},5},
{8,{5,15},485,{247,82,55,0},{70,110,80,95,60,70},10},
{8,{5,15},485,{247,82,47,0},{110,85,80,100,80,30},130},
{8,{9,0},315,{245,61,8,0},{52,57,75,35,50,46},76},
{8,{9,0},510,{245,61,8,0},{72,107,125,65,70,71},655},
{8,{10,3},475,{241,0,0,0},{70,85,55,85,95,85},180},
{8,{3,0},280,{33,0,239,0},{41,63,40,40,30,66},10},
{8,{3,0},490,{33,0,239,0},{61,123,60,60,50,136},300},
{8,{4,8},242,{155,9,103,0},{40,38,35,54,35,40},110},
{8,{4,8},502,{244,57,101,0},{75,98,70,114,70,75},400},
{8,{2,12},305,{18,73,49,0},{50,65,45,50,50,45},10},
{8,{2,12},525,{18,73,49,0},{100,115,65,90,90,65},1200},
{8,{7,0},310,{7,0,101,0},{50,68,60,50,50,32},40},{8,{7,0},480,{7,0,101,0},{80,118,90,70,80,42},390},
{8,{14,0},308,{133,0,130,0},{40,45,45,74,54,50},2},
{8,{14,0},508,{133,0,130,0},{60,65,65,134,114,70},4},
{8,{11,0},265,{131,107,156,0},{42,30,45,56,53,39},34},
{8,{11,0},370,{131,107,156,0},{57,40,65,86,73,49},48},
{8,{11,18},510,{131,107,156,0},{57,90,95,136,103,29},51},
{8,{16,18},265,{158,119,124,0},{45,45,30,55,40,50},55},
{8,{16,18},370,{158,119,124,0},{65,60,45,75,55,70},125},
{8,{16,18},510,{158,119,124,0},{95,120,65,95,75,60},610},
{8,{16,1},520,{120,62,128,0},{93,90,101,60,81,95},460},
{8,{17,0},440,{4,181,252,0},{70,110,100,50,60,50},280},
{8,{14,0},510,{133,0,253,0},{60,95,50,145,130,30},4},
{8,{7,0},507,{80,0,113,0},{62,135,95,68,82,65},1170},
{8,{6,11},520,{77,251,115,0},{80,85,75,110,100,70},582},
{8,{9,14},483,{254,0,0,0},{58,95,145,50,105,30},666},
{8,{18,0},270,{175,0,165,0},{45,40,40,50,61,34},3},
{8,{18,0},495,{175,0,165,0},{65,60,75,110,121,64},5},
{8,{7,0},470,{4,0,128,0},{65,100,100,70,60,75},620},
{8,{4,0},435,{31,0,226,0},{48,101,95,91,85,15},10},
{8,{6,12},185,{19,0,246,0},{30,25,35,45,30,20},38},
{8,{6,12},475,{19,0,246,0},{70,65,60,125,90,65},420},
{8,{13,0},470,{249,0,0,0},{100,125,135,20,20,70},5200},
{8,{6,0},470,{248,0,0,0},{75,80,110,65,90,50},890},
{8,{11,1},475,{39,28,227,0},{60,65,55,105,95,95},280},
{8,{4,16},436,{258,0,0,0},{58,95,58,70,58,97},30},
{8,{17,0},330,{125,0,134,0},{72,80,49,40,49,40},1000},
{8,{17,0},500,{125,0,134,0},{122,130,69,80,69,30},6500},
{8,{4,15},505,{10,55,146,0},{90,100,90,80,70,75},1900},
{8,{4,6},505,{10,9,202,0},{90,100,90,90,80,55},1500},
{8,{3,15},505,{11,173,146,0},{90,90,100,70,80,75},2150},
{8,{3,6},505,{11,115,202,0},{90,90,100,80,90,55},1750},
{8,{17,15},535,{135,134,242,0},{70,95,115,120,50,85},400},
{8,{15,14},270,{29,151,130,0},{28,60,30,40,30,82},20},
{8,{15,14},410,{29,151,130,0},{68,80,50,60,50,102},110},
{8,{15,14},600,{29,151,130,0},{88,120,75,100,75,142},500},
{9,{18,0},660,{234,0,0,0},{92,120,115,80,115,138},1100},
{8,{18,0},670,{234,0,0,0},{92,130,115,80,115,138},1100},
{9,{7,0},660,{235,0,0,0},{92,120,115,80,115,138},2100},
{8,{7,0},670,{235,0,0,0},{92,130,115,80,115,138},2100},
{8,{8,15},690,{46,0,0,0},{140,85,95,145,95,130},9500},
{8,{7,0},385,{39,0,0,0},{60,90,60,53,50,72},120},
{8,{7,16},550,{260,0,0,0},{100,130,100,63,60,97},1050},
{8,{16,5},600,{102,0,0,0},{105,120,105,70,95,105},700},
{8,{4,0},580,{262,0,0,0},{80,100,50,100,50,200},1450},
{8,{15,0},580,{263,0,0,0},{200,100,50,100,50,80},2000},
{8,{6,0},580,{264,0,0,0},{100,145,130,65,110,30},8000},
{8,{14,0},580,{265,0,0,0},{100,65,60,145,80,130},445},
{8,{11,5},500,{127,0,0,0},{100,80,80,80,80,80},77},
{8,{1,11},525,{22,119,157,0},{103,105,72,105,75,65},951},
{9,{12,13},500,{68,125,292,0},{70,135,95,45,70,85},890},
{8,{12,13},500,{68,125,80,0},{70,135,95,45,70,85},890},
{8,{9,1},550,{62,171,127,0},{130,140,105,45,80,50},2900},
{9,{3,14},530,{33,91,104,0},{120,112,65,80,75,78},1100},
{8,{3,14},530,{155,91,104,0},{120,112,65,80,75,78},1100},
{9,{7,8},510,{46,84,143,0},{80,130,60,40,80,120},430},
{8,{7,8},510,{46,0,143,0},{80,130,60,40,80,120},430},
{8,{16,8},510,{38,33,22,0},{85,115,95,65,65,85},605},
{9,{18,10},580,{56,0,126,0},{74,115,70,135,80,106},480},
{8,{18,10},580,{131,0,126,0},{74,115,70,135,80,106},480},
{9,{5,0},310,{65,0,168,0},{40,61,54,45,45,65},41},
{9,{5,0},410,{65,0,168,0},{61,80,63,60,63,83},122},
{9,{5,16},530,{65,0,168,0},{76,110,70,81,70,123},312},
{9,{2,0},310,{66,0,109,0},{67,45,59,63,40,36},98},
{9,{2,0},411,{66,0,109,0},{81,55,78,90,58,49},307},
{9,{2,14},530,{66,0,109,0},{104,75,100,110,75,66},3265},
{9,{3,0},310,{67,0,153,0},{55,65,45,50,45,50},61},
{9,{3,0},410,{67,0,153,0},{70,85,65,65,60,65},215},
{9,{3,7},530,{67,0,153,0},{85,120,80,85,75,85},619},
{9,{1,0},254,{165,82,47,0},{54,45,40,35,45,35},102},
{9,{1,0},489,{268,82,47,0},{110,100,75,59,80,65},1200},
{9,{12,0},210,{15,0,198,0},{35,41,45,29,40,20},40},
{9,{12,0},404,{15,0,198,0},{60,79,92,52,86,35},165},
{9,{12,0},210,{68,0,110,0},{33,46,40,21,25,45},10},
{9,{12,16},450,{68,0,110,0},{71,102,78,52,55,92},175},
{9,{4,0},240,{9,30,89,0},{45,50,20,40,25,60},25},{9,{4,7},350,{10,30,89,0},{60,75,40,50,40,85},65},
{9,{4,7},490,{10,30,89,0},{70,115,70,70,60,105},410},
{9,{1,0},305,{50,53,20,0},{50,50,45,40,45,75},18},
{9,{1,0},470,{132,167,101,0},{74,75,70,65,75,111},23},
{9,{18,0},312,{20,0,103,0},{37,55,70,30,55,65},109},
{9,{18,0},477,{273,0,165,0},{57,80,115,50,80,95},149},
{9,{5,1},260,{48,0,139,0},{41,35,45,58,51,30},65},
{9,{5,1},354,{48,0,139,0},{52,53,60,78,78,33},119},
{9,{5,1},510,{269,0,139,0},{78,69,90,125,109,39},482},
{9,{1,10},417,{22,55,62,0},{82,96,51,45,51,92},24},
{9,{13,0},280,{272,5,29,0},{55,55,75,35,35,25},160},
{9,{13,0},355,{272,5,29,0},{60,60,100,35,65,35},1050},
{9,{13,0},500,{272,5,29,0},{100,100,130,45,90,35},2400},
{9,{2,0},255,{18,0,49,0},{40,50,40,50,40,35},105},
{9,{2,11},525,{18,0,133,0},{85,60,100,125,80,75},850},
{9,{2,14},525,{18,0,133,0},{75,125,80,60,100,85},620},
{9,{4,0},272,{20,9,6,0},{61,31,41,59,35,45},4},{9,{4,0},495,{280,9,6,0},{109,64,91,103,83,45},1130},
{9,{4,10},280,{277,10,172,0},{40,40,35,55,40,70},36},
{9,{4,10},490,{277,10,172,0},{70,70,60,105,60,125},386},
{9,{16,0},340,{22,50,198,0},{60,78,60,40,51,51},160},
{9,{16,0},505,{22,275,198,0},{80,120,90,60,70,85},610},
{9,{8,1},290,{84,124,158,0},{40,65,35,40,35,75},7},
{9,{8,1},485,{84,143,158,0},{63,95,65,80,72,110},272},
{9,{5,14},275,{274,0,151,0},{40,65,30,45,35,60},6},
{9,{5,14},480,{274,0,151,0},{55,115,70,80,70,90},60},
{9,{9,5},335,{298,0,0,0},{40,40,35,50,100,70},330},
{9,{9,5},515,{298,0,0,0},{80,70,65,80,120,100},580},
{9,{13,0},450,{271,75,144,0},{70,100,115,35,55,75},790},
{9,{5,0},304,{34,15,103,0},{50,62,40,62,40,50},30},
{9,{5,2},486,{34,15,141,0},{65,108,65,108,65,75},150},
{9,{12,0},270,{14,0,61,0},{41,50,60,31,58,30},10},
{9,{12,11},470,{28,0,140,0},{75,50,85,115,100,45},35},
{9,{11,0},255,{107,119,3,0},{30,35,30,55,30,75},15},
{9,{11,0},481,{290,119,3,0},{95,60,60,101,60,105},900},
{9,{18,17},297,{104,20,124,0},{50,45,45,35,64,58},89},
{9,{18,17},380,{104,20,124,0},{65,55,55,45,82,78},591},
{9,{18,17},506,{104,20,124,0},{85,75,77,70,105,94},1128},
{9,{3,0},245,{183,155,8,0},{10,55,25,35,25,95},18},
{9,{3,0},425,{183,155,8,0},{35,100,50,50,70,120},54},
{9,{10,16},485,{145,51,276,0},{70,103,85,60,85,82},429},
{9,{3,0},315,{41,0,0,0},{70,45,40,45,40,75},602},
{9,{3,0},457,{278,0,0,0},{100,70,72,53,62,100},602},
{9,{17,8},300,{142,0,112,0},{45,70,63,30,45,47},350},
{9,{17,8},500,{142,0,111,0},{80,119,90,54,67,90},1200},
{9,{15,1},501,{61,0,144,0},{70,95,65,85,65,121},630},
{9,{17,0},480,{297,0,8,0},{70,85,145,60,55,65},3100},
{9,{13,8},350,{295,0,212,0},{48,35,42,105,60,60},80},
{9,{13,8},525,{295,0,212,0},{83,55,90,130,81,86},450},
{9,{14,0},290,{53,0,218,0},{50,61,60,30,55,34},350},
{9,{14,0},488,{146,0,218,0},{72,101,100,50,97,68},150},
{9,{10,7},500,{113,77,294,0},{82,115,74,75,64,90},370},
{9,{6,0},334,{47,81,125,0},{108,68,45,30,40,43},450},
{9,{6,0},521,{47,202,125,0},{170,113,65,45,55,73},7000},
{9,{3,11},478,{104,0,292,0},{90,102,73,78,65,70},900},
{9,{3,0},530,{109,12,41,0},{150,100,115,65,65,35},2200},
{9,{15,3},475,{279,0,114,0},{68,50,60,120,95,82},80},
{9,{7,14},535,{72,39,128,0},{110,115,80,50,90,90},560},
{9,{8,9},430,{38,11,109,0},{130,75,60,45,100,20},2230},
{9,{1,11},520,{291,296,157,0},{120,90,70,110,70,60},1600},
{9,{1,0},520,{32,50,155,0},{125,100,80,85,75,55},392},
{9,{16,17},550,{128,293,46,0},{100,135,120,60,85,50},1200},
{9,{9,7},570,{281,0,0,0},{115,131,131,53,53,87},3200},
{9,{18,11},570,{281,0,0,0},{115,65,99,65,115,111},80},
{9,{5,16},570,{281,0,0,0},{111,127,99,79,99,55},210},
{9,{14,18},570,{281,0,0,0},{55,55,55,135,135,135},40},
{9,{12,7},570,{281,0,0,0},{85,135,79,85,105,81},920},
{9,{4,9},570,{281,0,0,0},{85,81,97,121,85,101},600},
{9,{9,17},570,{282,0,0,0},{90,112,120,72,70,106},2400},
{9,{6,3},570,{282,0,0,0},{56,80,114,124,60,136},110},
{9,{7,4},570,{282,0,0,0},{154,140,108,50,68,50},3807},
{9,{16,10},570,{282,0,0,0},{94,80,86,122,80,108},1110},
{9,{2,8},570,{282,0,0,0},{80,70,60,140,110,110},360},
{9,{13,4},570,{282,0,0,0},{100,134,110,70,84,72},3030},
{9,{15,6},320,{270,0,115,0},{65,75,45,35,45,55},170},
{9,{15,6},423,{270,0,115,0},{90,95,66,45,65,62},300},
{9,{15,6},600,{270,0,115,0},{115,145,92,75,86,87},2100},
{9,{14,0},300,{155,0,0,0},{45,30,70,75,70,10},50},
{9,{17,14},550,{283,0,0,0},{87,60,95,133,91,84},300},
{9,{16,5},570,{285,0,0,0},{85,85,100,95,135,70},742},
{9,{16,6},570,{287,0,0,0},{80,120,80,90,65,135},1522},
{9,{16,9},570,{286,0,0,0},{155,110,125,55,80,45},6997},
{9,{16,2},570,{284,0,0,0},{55,80,80,135,120,100},49},
{9,{15,16},590,{281,0,0,0},{105,139,71,55,101,119},3800},
{9,{18,7},590,{282,0,0,0},{74,130,90,120,60,116},350},
{9,{7,15},670,{288,0,0,0},{100,135,115,85,100,135},3030},
{9,{4,15},670,{289,0,0,0},{100,85,100,135,115,135},2400},
{9,{3,15},590,{281,0,0,0},{99,83,91,125,83,109},2800},
{9,{5,11},590,{282,0,0,0},{90,130,88,70,108,104},1250},
{9,{5,15},485,{306,82,60,0},{80,80,110,95,80,40},44},
{9,{5,14},308,{299,0,85,0},{40,45,45,74,54,50},11},
{9,{5,14},508,{299,0,85,0},{71,60,106,121,80,70},22},
{9,{8,7},555,{305,0,275,0},{88,128,115,58,86,80},920},
{9,{8,11},555,{305,0,119,0},{88,75,66,130,90,106},122},
{9,{8,18},555,{305,0,101,0},{88,91,82,70,125,99},301},
{9,{5,0},550,{128,0,0,0},{80,120,84,60,96,110},398},
{9,{17,15},600,{192,5,242,0},{90,105,130,125,65,85},600},
{9,{5,15},540,{306,144,60,0},{106,80,110,120,80,44},930},
{9,{2,15},590,{281,0,0,0},{105,115,121,65,93,91},5900},
{9,{4,15},590,{281,0,0,0},{125,73,91,137,89,75},4800},
{9,{13,11},590,{282,0,0,0},{90,120,80,68,108,124},1625},
{9,{17,11},590,{282,0,0,0},{90,72,100,122,108,98},1560},
{9,{1,0},450,{307,0,0,0},{90,65,85,65,85,60},65},{9,{8,14},600,{310,0,0,0},{88,88,160,88,88,88},3},
{8,{5,8},525,{65,0,34,0},{80,82,83,100,100,80},0},
{6,{5,8},625,{47,0,0,0},{80,100,123,122,120,80},1555},
{8,{2,10},534,{66,0,94,0},{78,84,78,109,85,100},0},
{6,{2,15},634,{181,0,0,0},{78,130,111,130,85,100},1105},
{6,{2,10},634,{70,0,0,0},{78,104,78,159,115,100},1005},
{8,{3,0},530,{67,0,44,0},{79,83,100,85,105,78},0},
{6,{3,0},630,{178,0,0,0},{79,103,120,135,115,78},1011},
{8,{12,10},395,{14,0,110,0},{60,45,50,90,80,70},0},
{6,{12,8},495,{91,0,0,0},{65,150,40,15,80,145},405},
{6,{1,10},579,{99,0,0,0},{83,80,80,135,80,121},505},
{7,{16,1},253,{82,55,47,0},{30,56,35,25,35,72},38},
{7,{16,1},413,{82,55,47,0},{75,71,70,40,80,77},255},
{7,{16,1},413,{47,0,0,0},{75,71,70,40,80,77},1050},{8,{4,0},320,{9,0,31,0},{35,55,40,50,50,90},60},
{7,{4,0},320,{9,0,0,0},{35,55,40,50,50,90},60},{6,{4,0},320,{31,0,0,0},{35,55,40,50,50,90},60},
{6,{4,0},320,{31,0,0,0},{35,55,40,50,50,90},60},{8,{4,0},320,{9,0,31,0},{35,55,40,50,50,90},0},
{8,{4,0},320,{9,0,31,0},{35,55,40,50,50,90},60},{7,{4,0},320,{9,0,0,0},{35,55,40,50,50,90},60},
{8,{4,0},320,{9,0,31,0},{35,55,40,50,50,90},60},{7,{4,0},320,{9,0,0,0},{35,55,40,50,50,90},60},
{6,{4,0},320,{31,0,0,0},{35,55,40,50,50,90},60},{8,{4,0},320,{9,0,31,0},{35,55,40,50,50,90},60},
{7,{4,0},320,{9,0,0,0},{35,55,40,50,50,90},60},{8,{4,0},320,{9,0,31,0},{35,55,40,50,50,90},60},
{7,{4,0},320,{9,0,0,0},{35,55,40,50,50,90},60},{6,{4,0},320,{31,0,0,0},{35,55,40,50,50,90},60},
{6,{4,0},320,{31,0,0,0},{35,55,40,50,50,90},60},{6,{4,0},320,{31,0,0,0},{35,55,40,50,50,90},60},
{8,{4,0},320,{9,0,31,0},{35,55,40,50,50,90},60},{7,{4,0},320,{9,0,0,0},{35,55,40,50,50,90},60},
{7,{4,0},430,{9,0,31,0},{45,80,50,75,60,120},60},{8,{4,0},320,{9,0,31,0},{35,55,40,50,50,90},60},
{7,{4,0},320,{9,0,0,0},{35,55,40,50,50,90},60},{8,{4,0},320,{9,0,31,0},{35,55,40,50,50,90},60},
{7,{4,11},485,{207,0,0,0},{60,85,50,95,85,110},210},
{9,{4,0},585,{226,0,0,0},{60,135,95,90,95,110},380},
{9,{4,0},585,{99,0,0,0},{60,100,55,160,80,130},260},
{7,{6,17},300,{81,0,202,0},{50,75,90,10,35,40},400},
{7,{6,17},450,{81,0,202,0},{75,100,120,25,65,65},550},
{9,{18,10},583,{156,0,0,0},{95,80,93,135,110,70},423},
{7,{6,0},299,{81,0,117,0},{38,41,40,50,65,65},99},
{7,{6,18},505,{81,0,117,0},{73,67,75,81,100,109},199},
{7,{9,17},265,{8,221,159,0},{10,55,30,35,45,90},10},
{7,{9,17},425,{8,221,159,0},{35,100,60,50,70,110},666},
{7,{16,0},290,{53,101,155,0},{40,35,35,50,40,90},42},
{8,{17,0},290,{53,181,127,0},{50,65,55,40,40,40},75},
{8,{1,0},290,{53,101,127,0},{40,45,35,40,40,90},0},
{7,{16,0},440,{169,101,155,0},{65,60,60,75,65,115},330},
{9,{2,13},350,{22,18,69,0},{60,75,45,65,50,55},227},
{8,{2,13},350,{22,18,154,0},{60,75,45,65,50,55},227},
{9,{2,13},555,{22,18,69,0},{95,115,80,95,80,90},1680},
{8,{2,13},555,{22,18,154,0},{95,115,80,95,80,90},1680},
{7,{11,0},600,{36,0,0,0},{55,50,65,175,105,150},480},
{6,{11,0},590,{36,0,0,0},{55,50,65,175,95,150},480},
{8,{7,0},505,{62,99,80,0},{90,130,80,65,85,55},0},
{9,{5,8},590,{215,0,0,0},{80,125,85,135,95,70},1255},
{7,{13,4},300,{42,5,206,0},{40,80,100,30,30,20},203},
{7,{13,4},390,{42,5,206,0},{55,95,115,45,45,35},1100},
{7,{13,4},495,{42,5,206,0},{80,120,130,55,65,45},3160},
{8,{11,0},410,{50,257,107,0},{50,85,55,65,65,90},240},
{8,{11,18},500,{50,257,107,0},{65,100,70,80,80,105},800},
{8,{11,0},315,{82,20,144,0},{90,65,65,40,40,15},360},
{8,{8,11},490,{259,20,144,0},{95,100,95,100,70,30},705},
{6,{3,11},590,{75,0,0,0},{95,75,180,130,80,30},1200},
{8,{7,0},377,{80,0,113,0},{52,95,55,58,62,55},420},
{7,{8,16},325,{143,82,223,0},{80,80,50,40,50,25},420},
{7,{8,16},500,{143,82,223,0},{105,105,75,65,100,50},520},
{8,{14,8},500,{130,0,0,0},{60,65,60,130,75,110},0},
{6,{14,8},600,{23,0,0,0},{60,65,80,170,95,130},405},
{8,{3,0},475,{52,75,125,0},{55,130,115,50,50,75},0},
{8,{4,5},330,{43,9,106,0},{40,30,50,55,55,100},130},
{8,{4,5},490,{43,9,106,0},{60,50,70,80,80,150},710},
{7,{5,15},530,{119,0,139,0},{95,105,85,125,75,45},4156},
{7,{2,14},425,{130,31,69,0},{60,80,110,50,80,45},340},
{7,{2,14},425,{69,0,0,0},{60,80,110,50,80,45},980},
{8,{8,18},490,{26,256,228,0},{65,90,120,85,70,60},160},
{6,{1,0},590,{185,0,0,0},{105,125,100,60,100,100},1000},
{9,{3,11},620,{37,0,0,0},{60,100,105,130,105,120},800},
{8,{6,11},460,{72,251,115,0},{50,65,65,90,90,100},568},
{6,{12,10},600,{184,0,0,0},{65,155,120,65,90,105},590},
{9,{7,3},490,{22,83,291,0},{75,110,105,30,70,100},1100},
{9,{7,2},490,{22,83,291,0},{75,110,105,30,70,100},850},
{9,{7,0},490,{22,83,291,0},{75,110,105,30,70,100},1150},
{6,{3,16},640,{104,0,0,0},{95,155,109,70,130,81},3050},
{8,{3,6},535,{11,75,93,0},{130,85,80,85,95,60},0},{8,{1,0},325,{50,91,107,0},{55,55,50,45,65,55},0},
{7,{1,0},435,{50,91,107,0},{65,75,70,65,85,75},65},
{6,{13,10},615,{181,0,0,0},{80,135,85,70,95,150},790},
{8,{1,0},540,{17,47,82,0},{160,110,65,65,110,30},0},
{8,{11,10},580,{172,0,0,0},{90,85,85,125,100,95},509},
{8,{7,10},580,{128,0,0,0},{90,125,90,85,90,100},582},
{8,{16,10},580,{201,0,0,0},{90,85,90,100,125,90},660},
{9,{15,10},700,{136,0,0,0},{91,124,115,145,125,100},2900},
{6,{11,7},780,{80,0,0,0},{106,190,100,154,100,130},1270},
{6,{11,0},780,{15,0,0,0},{106,150,70,194,120,140},330},
{9,{5,18},625,{314,0,0,0},{80,92,115,143,115,80},2010},
{9,{2,14},534,{66,0,119,0},{73,84,78,119,85,95},698},
{8,{2,14},534,{66,0,18,0},{73,84,78,119,85,95},698},
{9,{3,15},630,{312,0,0,0},{85,160,125,89,93,78},1088},
{4,{4,0},205,{9,0,0,0},{20,40,15,35,35,60},20},
{6,{4,15},610,{104,0,0,0},{90,95,105,165,110,45},615},
{9,{8,9},210,{38,11,109,0},{55,45,45,25,25,15},110},
{8,{8,11},490,{261,20,144,0},{95,65,80,110,110,30},795},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{3,{11,0},336,{26,0,0,0},{48,72,48,72,48,48},50},{2,{11,0},336,{0,0,0,0},{48,72,48,72,48,48},50},
{6,{17,9},610,{159,0,0,0},{75,125,230,55,95,30},7400},
{8,{16,8},440,{38,33,22,0},{65,95,85,55,55,85},39},
{6,{12,17},600,{101,0,0,0},{70,150,140,65,100,75},1250},
{6,{12,7},600,{92,0,0,0},{80,185,115,40,105,75},625},
{9,{7,8},430,{39,51,124,0},{55,95,55,35,75,115},270},
{8,{7,8},430,{39,51,143,0},{55,95,55,35,75,115},270},
{8,{14,0},410,{133,0,130,0},{60,55,100,65,100,30},5},
{9,{17,10},565,{242,0,0,0},{65,140,110,40,100,110},404},
{6,{16,2},600,{94,0,0,0},{75,90,90,140,90,115},495},
{6,{13,16},700,{45,0,0,0},{100,164,150,95,120,71},2550},
{6,{5,15},630,{31,0,0,0},{70,110,75,145,85,145},552},
{6,{2,7},630,{3,0,0,0},{80,160,80,130,80,100},520},
{6,{3,9},635,{33,0,0,0},{100,150,110,95,110,70},1020},
{8,{16,1},240,{53,82,95,0},{38,30,41,30,41,60},175},
{8,{16,1},420,{53,82,95,0},{78,70,61,50,61,100},325},
{6,{11,18},618,{182,0,0,0},{68,85,65,165,135,100},484},
{6,{16,14},480,{156,0,0,0},{50,85,125,85,115,20},1610},
{6,{17,18},480,{37,0,0,0},{50,105,125,55,95,50},235},
{6,{17,0},630,{111,0,0,0},{70,140,230,60,80,50},3950},
{6,{7,11},510,{74,0,0,0},{60,100,85,80,85,100},315},
{6,{4,0},575,{22,0,0,0},{70,75,80,135,80,135},440},
{6,{3,16},560,{173,0,0,0},{70,140,70,110,65,105},1303},
{6,{2,9},560,{125,0,0,0},{70,120,100,145,105,20},3205},
{6,{15,18},590,{182,0,0,0},{75,110,110,110,105,80},206},
{3,{3,0},420,{59,0,0,0},{70,70,70,70,70,70},8},{3,{6,0},420,{59,0,0,0},{70,70,70,70,70,70},8},
{3,{2,0},420,{59,0,0,0},{70,70,70,70,70,70},8},{6,{14,0},555,{158,0,0,0},{64,165,75,93,83,75},130},
{9,{11,17},555,{26,0,0,0},{75,50,110,135,120,65},80},
{6,{16,0},565,{156,0,0,0},{65,150,60,115,60,115},490},
{9,{16,14},565,{292,0,0,0},{65,154,60,75,60,151},490},
{6,{6,0},580,{174,0,0,0},{80,120,80,120,80,100},3502},
{6,{15,10},700,{184,0,0,0},{95,145,130,120,90,120},1126},
{6,{17,11},700,{181,0,0,0},{80,145,150,105,110,110},9429},
{6,{15,11},700,{26,0,0,0},{80,100,120,140,150,110},520},
{6,{15,11},700,{26,0,0,0},{80,130,100,160,120,110},700},
{6,{3,0},770,{189,0,0,0},{100,150,90,180,160,90},4300},
{6,{9,2},770,{190,0,0,0},{100,180,160,150,90,90},9997},
{6,{15,10},780,{191,0,0,0},{105,180,100,180,100,115},3920},
{3,{11,0},600,{46,0,0,0},{50,180,20,180,20,150},608},
{3,{11,0},600,{46,0,0,0},{50,70,160,70,160,90},608},
{3,{11,0},600,{46,0,0,0},{50,95,90,95,90,180},608},
{9,{7,10},585,{126,0,0,0},{85,140,100,60,90,110},500},
{5,{12,0},224,{61,0,142,0},{40,29,45,29,45,36},34},{4,{12,0},224,{61,0,0,0},{40,29,45,29,45,36},34},
{5,{12,0},224,{61,0,142,0},{40,29,45,29,45,36},34},{4,{12,0},224,{61,0,0,0},{40,29,45,29,45,36},34},
{5,{12,9},424,{107,0,142,0},{60,79,105,59,85,36},65},
{4,{12,9},424,{107,0,0,0},{60,79,105,59,85,36},65},
{5,{12,17},424,{107,0,142,0},{60,69,95,69,95,36},65},
{4,{12,17},424,{107,0,0,0},{60,69,95,69,95,36},65},{4,{5,0},450,{122,0,0,0},{70,60,70,87,78,85},93},
{5,{3,0},325,{60,114,159,0},{76,48,48,57,62,34},63},
{4,{3,0},325,{60,114,0,0},{76,48,48,57,62,34},63},
{5,{3,9},475,{60,114,159,0},{111,83,68,92,82,39},299},
{4,{3,9},475,{60,114,0,0},{111,83,68,92,82,39},299},
{6,{1,7},580,{113,0,0,0},{65,136,94,54,96,135},283},
{6,{15,9},700,{159,0,0,0},{108,170,115,120,95,92},950},
{9,{15,0},700,{26,0,0,0},{108,130,85,141,85,151},990},
{6,{7,17},625,{91,0,0,0},{70,145,88,140,70,112},575},
{9,{7,17},625,{317,0,0,0},{70,100,70,164,70,151},494},
{6,{5,6},594,{117,0,0,0},{90,132,105,132,105,30},1850},
{6,{11,7},618,{39,0,0,0},{68,165,95,65,115,110},564},
{9,{6,14},580,{117,0,0,0},{70,80,70,140,100,120},296},
{5,{4,10},520,{26,0,0,0},{50,65,107,105,107,86},3},
{4,{4,14},520,{26,0,0,0},{50,65,107,105,107,86},3},
{5,{4,6},520,{26,0,0,0},{50,65,107,105,107,86},3},
{4,{4,14},520,{26,0,0,0},{50,65,107,105,107,86},3},
{5,{4,2},520,{26,0,0,0},{50,65,107,105,107,86},3},
{4,{4,14},520,{26,0,0,0},{50,65,107,105,107,86},3},
{5,{4,5},520,{26,0,0,0},{50,65,107,105,107,86},3},
{4,{4,14},520,{26,0,0,0},{50,65,107,105,107,86},3},
{5,{4,3},520,{26,0,0,0},{50,65,107,105,107,86},3},
{4,{4,14},520,{26,0,0,0},{50,65,107,105,107,86},3},
{8,{17,15},680,{46,0,140,0},{100,100,120,150,120,90},8500},
{8,{3,15},680,{46,0,140,0},{90,100,100,150,120,120},6600},
{9,{2,17},700,{18,0,49,0},{91,120,106,175,141,67},5700},
{4,{14,15},680,{26,0,0,0},{150,120,100,120,100,90},6500},
{9,{16,0},700,{123,0,0,0},{70,120,130,165,130,85},2400},
{4,{5,10},600,{32,0,0,0},{100,103,75,120,75,127},52},
{4,{12,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{4,{16,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{4,{15,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{4,{4,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{6,{18,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{4,{7,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{4,{2,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{4,{10,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{4,{14,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{4,{5,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{4,{9,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{4,{6,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{4,{8,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{4,{11,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{4,{13,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{4,{17,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{4,{3,0},720,{121,0,0,0},{120,120,120,120,120,120},3200},
{9,{2,7},628,{104,0,0,0},{110,148,75,110,110,75},1803},
{9,{3,16},528,{67,0,292,0},{90,108,80,100,65,85},582},
{8,{3,16},528,{67,0,75,0},{90,108,80,100,65,85},582},
{9,{9,17},608,{311,0,0,0},{110,165,100,65,65,103},600},
{6,{1,18},545,{131,0,0,0},{103,60,126,80,126,50},320},
{9,{12,8},585,{75,0,0,0},{60,140,149,75,99,62},2305},
{8,{5,7},480,{34,55,102,0},{70,105,75,50,75,105},192},
{6,{3,0},460,{69,91,104,0},{70,92,65,80,55,98},180},
{5,{3,0},460,{69,91,104,120},{70,92,65,80,55,98},180},
{8,{3,0},460,{155,91,104,0},{70,92,65,80,55,98},180},
{8,{6,0},315,{55,0,39,0},{70,90,45,15,45,50},400},
{8,{6,0},480,{255,0,161,0},{105,140,55,30,55,95},1200},
{8,{6,2},540,{161,0,0,0},{105,160,55,30,55,135},1200},
{5,{2,11},540,{161,0,0,0},{105,30,105,140,105,55},929},
{9,{16,7},588,{22,0,0,0},{65,130,135,55,135,68},310},
{8,{9,14},303,{254,0,0,0},{38,55,85,30,65,30},15},{8,{8,0},474,{1,133,106,0},{80,95,82,60,82,75},0},
{8,{1,14},330,{149,0,0,0},{35,60,40,85,40,70},125},
{8,{1,14},510,{149,0,0,0},{55,100,60,125,60,110},730},
{5,{1,5},335,{34,157,32,0},{60,60,50,40,50,75},195},
{5,{1,5},335,{34,157,32,0},{60,60,50,40,50,75},195},
{5,{1,5},335,{34,157,32,0},{60,60,50,40,50,75},195},
{5,{1,5},475,{34,157,32,0},{80,100,70,60,70,95},925},
{5,{1,5},475,{34,157,32,0},{80,100,70,60,70,95},925},
{5,{1,5},475,{34,157,32,0},{80,100,70,60,70,95},925},
{9,{4,0},615,{313,0,0,0},{85,145,80,135,90,80},1800},
{9,{14,2},620,{151,0,0,0},{60,75,110,175,110,90},696},
{8,{9,17},471,{250,0,0,0},{109,81,99,66,84,32},205},
{9,{9,14},583,{260,0,0,0},{89,159,105,70,105,55},3300},
{9,{11,10},510,{51,125,110,0},{110,83,70,112,70,65},434},
{8,{11,10},510,{51,125,128,0},{110,83,70,112,70,65},434},
{5,{10,0},580,{144,0,0,0},{79,100,80,110,90,121},630},
{5,{4,10},580,{10,0,0,0},{79,105,70,145,80,101},610},
{5,{9,10},600,{22,0,0,0},{89,145,90,105,80,91},680},
{5,{15,6},700,{164,0,0,0},{125,170,100,120,90,95},3250},
{5,{15,6},700,{163,0,0,0},{125,120,90,170,100,95},3250},
{5,{3,7},580,{154,0,0,0},{91,72,90,129,90,108},485},
{5,{1,7},600,{32,0,0,0},{100,128,90,77,77,128},65},
{5,{12,17},600,{88,0,0,0},{71,120,95,120,95,99},825},
{5,{12,17},600,{88,0,0,0},{71,120,95,120,95,99},825},
{5,{12,17},600,{88,0,0,0},{71,120,95,120,95,99},825},
{5,{12,17},600,{88,0,0,0},{71,120,95,120,95,99},825},
{9,{5,7},630,{171,0,0,0},{88,137,172,74,115,44},900},
{9,{2,11},634,{26,0,0,0},{75,69,72,159,125,134},390},
{7,{3,16},640,{210,0,0,0},{72,145,67,153,71,132},400},
{7,{3,16},530,{210,0,0,0},{72,95,67,103,71,122},400},
{9,{3,16},630,{168,0,0,0},{72,125,77,133,81,142},400},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{9,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,0,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{9,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,0,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{6,{12,10},411,{19,14,132,0},{80,52,50,90,50,89},170},
{9,{2,1},607,{315,0,0,0},{86,88,92,129,86,126},933},
{6,{18,0},303,{166,0,180,0},{44,38,39,61,79,42},1},
{6,{18,0},303,{166,0,180,0},{44,38,39,61,79,42},1},
{6,{18,0},303,{166,0,180,0},{44,38,39,61,79,42},1},
{6,{18,0},303,{166,0,180,0},{44,38,39,61,79,42},1},
{6,{18,0},371,{166,0,180,0},{54,45,47,75,98,52},9},
{6,{18,0},551,{166,0,180,0},{74,65,67,125,128,92},9},
{9,{18,0},651,{187,0,0,0},{74,85,87,155,148,102},1008},
{6,{18,0},371,{166,0,180,0},{54,45,47,75,98,52},9},
{6,{18,0},371,{166,0,180,0},{54,45,47,75,98,52},9},
{6,{18,0},371,{166,0,180,0},{54,45,47,75,98,52},9},
{6,{18,0},552,{166,0,180,0},{78,65,68,112,154,75},100},
{6,{18,0},552,{166,0,180,0},{78,65,68,112,154,75},100},
{6,{18,0},552,{166,0,180,0},{78,65,68,112,154,75},100},
{6,{18,0},552,{166,0,180,0},{78,65,68,112,154,75},100},
{6,{1,0},472,{169,0,0,0},{75,80,60,65,90,102},280},
{6,{1,0},472,{169,0,0,0},{75,80,60,65,90,102},280},
{6,{1,0},472,{169,0,0,0},{75,80,60,65,90,102},280},
{6,{1,0},472,{169,0,0,0},{75,80,60,65,90,102},280},
{6,{1,0},472,{169,0,0,0},{75,80,60,65,90,102},280},
{6,{1,0},472,{169,0,0,0},{75,80,60,65,90,102},280},
{6,{1,0},472,{169,0,0,0},{75,80,60,65,90,102},280},
{6,{1,0},472,{169,0,0,0},{75,80,60,65,90,102},280},
{6,{1,0},472,{169,0,0,0},{75,80,60,65,90,102},280},
{6,{11,0},466,{51,151,172,0},{74,48,76,83,81,104},85},
{9,{11,0},566,{36,0,0,0},{74,48,76,143,101,124},101},
{9,{11,0},566,{36,0,0,0},{74,48,76,143,101,124},101},
{8,{17,14},500,{176,0,0,0},{60,140,50,140,50,60},530},
{6,{17,14},520,{176,0,0,0},{60,150,50,150,50,60},530},
{9,{16,11},582,{126,0,0,0},{86,102,88,98,120,88},698},
{9,{13,7},600,{181,0,0,0},{72,140,130,64,106,88},1000},
{9,{8,15},594,{144,0,0,0},{65,85,105,132,163,44},1003},
{9,{7,10},600,{99,0,0,0},{78,137,100,74,93,118},250},
{9,{17,15},452,{157,75,183,0},{58,75,83,83,113,40},685},
{8,{17,15},452,{157,142,183,0},{58,75,83,83,113,40},685},
{9,{17,15},600,{157,75,183,0},{80,100,100,110,150,60},3341},
{8,{17,15},600,{157,142,183,0},{80,100,100,110,150,60},3341},
{8,{14,5},335,{53,119,15,0},{54,66,70,44,55,46},75},
{6,{14,5},335,{53,119,0,0},{54,66,70,44,55,46},75},
{8,{14,5},335,{53,119,15,0},{44,66,70,44,55,56},35},
{6,{14,5},335,{53,119,0,0},{44,66,70,44,55,56},35},
{6,{14,5},335,{53,119,15,0},{59,66,70,44,55,41},150},
{8,{14,5},494,{53,119,15,0},{75,95,122,58,75,69},140},
{6,{14,5},494,{53,119,0,0},{75,95,122,58,75,69},140},
{8,{14,5},494,{53,119,15,0},{55,85,122,58,75,99},95},
{6,{14,5},494,{53,119,0,0},{55,85,122,58,75,99},95},
{6,{14,5},494,{53,119,15,0},{85,100,122,58,75,54},390},
{8,{6,13},514,{173,115,5,0},{95,127,184,34,36,38},2624},
{6,{18,0},680,{187,0,0,0},{126,131,95,131,98,99},2150},
{7,{15,9},486,{188,0,0,211},{54,100,71,61,85,115},335},
{7,{15,9},708,{211,0,0,0},{216,100,121,91,95,85},6100},
{9,{15,9},778,{188,0,0,0},{216,70,91,216,85,100},6100},
{6,{13,18},700,{156,0,0,0},{50,160,110,160,110,110},278},
{6,{11,16},680,{170,0,0,0},{80,160,60,170,130,80},4900},
{9,{5,7},530,{65,0,113,0},{88,112,80,95,95,60},370},
{8,{5,7},530,{65,0,203,0},{88,112,80,95,95,60},370},
{7,{1,0},418,{91,0,0,0},{88,110,60,55,60,45},600},
{7,{12,4},500,{26,0,0,0},{77,70,90,145,75,43},1475},
{9,{7,6},578,{89,0,0,0},{97,157,122,62,107,33},2528},
{7,{11,10},476,{216,0,0,0},{75,70,70,98,70,93},34},
{7,{4,10},476,{216,0,0,0},{75,70,70,98,70,93},34},
{7,{14,10},476,{216,0,0,0},{75,70,70,98,70,93},34},
{7,{12,18},464,{175,0,0,0},{60,55,60,95,70,124},20},
{7,{13,0},280,{20,0,0,0},{45,65,40,30,40,60},92},
{7,{13,0},487,{181,0,0,0},{75,117,65,55,65,110},250},
{7,{13,0},487,{51,72,99,0},{85,115,75,55,75,82},250},
{7,{3,0},620,{208,0,0,0},{45,140,130,140,135,30},786},
{7,{3,12},454,{199,0,0,0},{68,70,92,50,132,42},2175},
{7,{5,0},480,{102,0,0,0},{70,105,90,80,90,45},580},
{7,{8,2},480,{212,0,0,0},{68,64,60,111,60,117},810},
{9,{12,17},630,{181,0,0,0},{75,150,175,70,120,40},1480},
{7,{12,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{16,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{15,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{4,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{18,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{7,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{2,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{10,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{14,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{5,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{9,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{6,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{8,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{11,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{13,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{17,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{3,0},570,{225,0,0,0},{95,95,95,95,95,95},1005},
{7,{13,10},500,{197,0,0,0},{60,100,60,100,60,120},3},
{7,{13,10},500,{197,0,0,0},{60,100,60,100,60,120},3},
{7,{13,10},500,{197,0,0,0},{60,100,60,100,60,120},3},
{7,{13,10},440,{197,0,0,0},{60,60,100,60,100,60},400},
{7,{13,10},500,{197,0,0,0},{60,100,60,100,60,120},3},
{7,{13,10},500,{197,0,0,0},{60,100,60,100,60,120},3},
{7,{13,10},500,{197,0,0,0},{60,100,60,100,60,120},3},
{7,{4,17},435,{5,0,0,0},{65,98,63,40,73,96},130},{7,{14,18},476,{209,0,0,0},{55,90,80,50,105,96},7},
{7,{14,18},476,{209,0,0,0},{55,90,80,50,105,96},28},
{7,{14,18},476,{209,0,0,0},{55,90,80,50,105,96},28},
{9,{1,15},585,{201,0,0,0},{78,85,110,160,116,36},2405},
{7,{15,7},600,{142,0,0,0},{75,110,125,100,105,85},2075},
{7,{11,14},680,{232,0,0,0},{97,113,109,157,127,77},3500},
{7,{11,17},680,{232,0,0,0},{97,157,127,113,109,77},4600},
{7,{11,15},754,{233,0,0,0},{97,167,97,167,97,129},2300},
{9,{17,18},700,{220,0,0,0},{80,125,115,170,115,95},2481},
{7,{17,18},600,{220,0,0,0},{80,95,115,130,115,65},805},
{9,{17,18},700,{220,0,0,0},{80,125,115,170,115,95},2481},
{9,{4,0},700,{10,0,0,0},{88,157,75,147,80,153},445},
{8,{17,0},600,{89,0,0,0},{135,143,143,80,65,34},0},
{8,{5,0},530,{65,0,229,0},{100,125,90,60,70,85},0},
{8,{2,0},530,{66,0,236,0},{80,116,75,65,75,119},0},
{8,{3,0},530,{67,0,97,0},{70,85,65,125,65,120},0},
{8,{10,17},495,{46,127,240,0},{98,87,105,53,85,67},0},
{8,{12,11},505,{68,119,140,0},{60,45,110,80,120,90},0},
{8,{3,13},485,{173,75,33,0},{90,115,90,48,68,74},0},
{8,{13,2},510,{243,49,18,0},{110,80,120,80,90,30},0},
{8,{5,15},485,{247,82,55,0},{70,110,80,95,60,70},0},
{8,{5,15},485,{247,82,47,0},{110,85,80,100,80,30},0},
{8,{9,0},510,{245,61,8,0},{72,107,125,65,70,71},0},
{8,{10,3},475,{241,0,0,0},{70,85,55,85,95,85},180},
{8,{10,3},475,{241,0,0,0},{70,85,55,85,95,85},180},
{8,{4,8},502,{244,57,101,0},{75,98,70,114,70,75},0},
{8,{4,8},502,{244,58,101,0},{75,98,70,114,70,75},400},
{8,{4,8},502,{244,58,101,0},{75,98,70,114,70,75},0},
{8,{2,12},525,{18,73,49,0},{100,115,65,90,90,65},0},
{8,{14,0},308,{133,0,130,0},{40,45,45,74,54,50},2},
{8,{14,0},508,{133,0,130,0},{60,65,65,134,114,70},4},
{8,{11,18},510,{131,107,156,0},{57,90,95,136,103,29},0},
{8,{16,18},510,{158,119,124,0},{95,120,65,95,75,60},0},
{8,{18,0},495,{175,0,165,0},{65,60,75,110,121,64},5},
{8,{18,0},495,{175,0,165,0},{65,60,75,110,121,64},0},
{8,{18,0},495,{175,0,165,0},{65,60,75,110,121,64},5},
{8,{18,0},495,{175,0,165,0},{65,60,75,110,121,64},5},
{8,{18,0},495,{175,0,165,0},{65,60,75,110,121,64},5},
{8,{18,0},495,{175,0,165,0},{65,60,75,110,121,64},5},
{8,{18,0},495,{175,0,165,0},{65,60,75,110,121,64},5},
{8,{18,0},495,{175,0,165,0},{65,60,75,110,121,64},5},
{8,{18,0},495,{175,0,165,0},{65,60,75,110,121,64},5},
{9,{7,0},570,{128,0,0,0},{65,135,135,70,65,100},990},
{8,{6,0},470,{248,0,0,0},{75,80,70,65,50,130},890},
{8,{11,1},475,{20,28,227,0},{70,55,65,95,105,85},280},
{8,{4,16},436,{258,0,0,0},{58,95,58,70,58,97},30},
{8,{17,0},500,{125,0,134,0},{122,130,69,80,69,30},0},
{8,{17,15},535,{135,134,242,0},{70,95,115,120,50,85},0},
{9,{18,17},700,{234,0,0,0},{92,150,115,80,115,148},3550},
{8,{18,17},720,{234,0,0,0},{92,170,115,80,115,148},3550},
{9,{7,17},700,{235,0,0,0},{92,120,140,80,140,128},7850},
{8,{7,17},720,{235,0,0,0},{92,130,145,80,145,128},7850},
{8,{8,15},1125,{46,0,0,0},{255,115,250,125,250,130},0},
{8,{7,16},550,{260,0,0,0},{100,130,100,63,60,97},0},
{8,{7,3},550,{260,0,0,0},{100,130,100,63,60,97},1050},
{8,{7,3},550,{260,0,0,0},{100,130,100,63,60,97},0},
{8,{16,5},600,{102,0,0,0},{105,120,105,70,95,105},700},
{8,{11,6},680,{266,0,0,0},{100,165,150,85,130,50},8091},
{8,{11,14},680,{267,0,0,0},{100,85,80,165,100,150},536},
{9,{9,1},555,{300,0,0,0},{113,70,120,135,65,52},3330},
{9,{3,14},530,{33,91,104,0},{120,92,65,100,75,78},1100},
{8,{3,14},530,{155,91,104,0},{120,92,65,100,75,78},1100},
{8,{18,10},580,{142,0,0,0},{74,115,110,135,100,46},480},
{9,{1,0},489,{165,82,47,0},{115,90,70,59,90,65},1200},
{9,{1,0},470,{132,167,101,0},{74,75,70,65,75,111},28},
{9,{1,10},417,{22,55,62,0},{82,96,51,45,51,92},24},
{9,{1,10},417,{22,55,125,0},{82,96,51,45,51,92},24},
{9,{1,10},417,{22,55,125,0},{82,96,51,45,51,92},24},
{9,{5,2},586,{316,0,0,0},{65,138,85,138,85,75},220},
{9,{3,0},650,{278,0,0,0},{100,160,97,106,87,100},974},
{9,{13,8},625,{91,0,0,0},{83,90,105,150,96,101},770},
{9,{15,3},575,{279,0,114,0},{68,65,90,135,125,92},240},
{9,{15,3},475,{279,0,114,0},{68,50,60,120,95,82},80},
{9,{15,3},575,{279,0,114,0},{68,65,90,135,125,92},240},
{9,{15,3},475,{279,0,114,0},{68,50,60,120,95,82},80},
{9,{15,3},575,{279,0,114,0},{68,65,90,135,125,92},240},
{9,{1,0},520,{32,50,155,0},{125,100,80,85,75,55},474},
{9,{15,6},700,{270,0,0,0},{115,175,117,105,101,87},3150},
{9,{14,0},300,{50,0,0,0},{45,30,25,75,45,80},1},{9,{5,14},308,{299,0,85,0},{40,45,45,74,54,50},11},
{9,{5,14},508,{299,0,85,0},{71,60,106,121,80,70},22},
{9,{5,13},550,{5,0,0,0},{80,120,84,60,96,110},398},
{9,{5,13},550,{304,0,0,0},{80,120,84,60,96,110},398},
{9,{5,2},550,{104,0,0,0},{80,120,84,60,96,110},398},
{9,{5,2},550,{303,0,0,0},{80,120,84,60,96,110},398},
{9,{5,0},550,{301,0,0,0},{80,120,84,60,96,110},398},
{9,{5,3},550,{11,0,0,0},{80,120,84,60,96,110},398},
{9,{5,3},550,{302,0,0,0},{80,120,84,60,96,110},398},
{9,{1,0},700,{309,0,0,0},{160,105,110,130,110,85},770},
{9,{1,0},600,{308,0,0,0},{95,95,110,105,110,85},160},
};

const Named pokemon_moves[] = {
{0},{118606,1,0},{118612,1,3},{118624,1,8},{118636,1,11},{118648,1,14},{118659,1,17},{118667,1,20},
{118678,1,24},{118688,1,28},{118702,1,32},{118710,1,35},{118720,1,38},{118731,1,41},{118742,1,47},
{118755,1,48},{118759,1,51},{118764,1,56},{118776,1,60},{118786,1,65},{118790,1,69},{118795,1,73},
{118800,1,76},{118810,1,81},{118816,1,84},{118828,1,87},{118838,1,90},{118848,1,95},{118861,1,98},
{118873,1,100},{118882,1,103},{118894,1,106},{118906,1,109},{118917,1,112},{118924,1,116},
{118934,1,119},{118939,1,123},{118949,1,126},{118956,1,130},{118968,1,136},{118978,1,137},
{118991,1,141},{119001,1,144},{119013,1,148},{119018,1,149},{119023,1,154},{119029,1,155},
{119034,1,160},{119039,1,161},{119050,1,162},{119061,1,167},{119069,1,170},{119074,1,175},
{119080,1,178},{119093,1,182},{119098,1,183},{119108,1,186},{119119,1,190},{119124,1,195},
{119133,1,199},{119142,1,204},{119150,1,207},{119162,1,211},{119174,1,215},{119185,1,219},
{119190,1,222},{119201,1,225},{119212,1,228},{119221,1,232},{119229,1,237},{119242,1,241},
{119251,1,244},{119258,1,247},{119269,1,250},{119280,1,251},{119287,1,253},{119298,1,259},
{119309,1,262},{119323,1,263},{119334,1,264},{119347,1,265},{119359,1,270},{119371,1,271},
{119383,1,275},{119393,1,279},{119407,1,282},{119419,1,286},{119432,1,288},{119440,1,293},
{119451,1,297},{119462,1,300},{119470,1,303},{119474,1,308},{119480,1,310},{113685,1,313},
{119490,1,317},{119499,1,318},{119508,1,319},{119516,1,320},{119529,1,323},{119534,1,326},
{119543,1,328},{119555,1,333},{119561,1,335},{119569,1,336},{119581,1,337},{119589,1,338},
{119596,1,339},{119605,1,340},{119617,1,341},{119629,1,342},{119638,1,343},{119651,1,344},
{119659,1,345},{119672,1,346},{119677,1,347},{119685,1,348},{119698,1,349},{119703,1,354},
{119713,1,355},{119725,1,357},{119739,1,361},{119748,1,364},{119753,1,368},{119758,1,373},
{119765,1,378},{119775,1,381},{119786,1,386},{119796,1,390},{119802,1,395},{119808,1,399},
{119819,1,403},{119832,1,406},{119842,1,410},{119850,1,411},{119858,1,412},{119870,1,413},
{119885,1,418},{119891,1,421},{119903,1,424},{119914,1,427},{119922,1,430},{119933,1,433},
{119945,1,434},{119956,1,438},{119966,1,439},{119973,1,444},{119985,1,447},{119991,1,448},
{119997,1,450},{120005,1,455},{120012,1,456},{120023,1,457},{120034,1,466},{120044,1,470},
{120056,1,473},{120067,1,476},{120072,1,477},{120083,1,481},{120094,1,484},{120102,1,485},
{120113,1,487},{120124,1,491},{120135,1,495},{120141,1,501},{120152,1,502},{120161,2,505},
{120168,2,506},{120180,2,510},{120186,2,516},{120197,2,517},{120209,2,519},{120219,2,521},
{120231,2,525},{120237,2,530},{120243,2,532},{120249,2,535},{120262,2,536},{120272,2,541},
{120285,2,544},{120294,2,547},{120300,2,549},{120312,2,552},{120320,2,555},{120331,2,558},
{120342,2,560},{120355,2,564},{120366,2,566},{120377,2,567},{120389,2,571},{120398,2,575},
{120408,2,578},{120415,2,580},{120426,2,584},{120436,2,587},{120449,2,588},{120461,2,589},
{120470,2,592},{120477,2,595},{120487,2,600},{120495,2,602},{114955,2,606},{120503,2,607},
{120514,2,611},{120521,2,613},{120527,2,615},{120535,2,618},{120547,2,621},{120555,2,623},
{120566,2,624},{120572,2,628},{120584,2,633},{120595,2,636},{120605,2,637},{120613,2,638},
{120624,2,639},{120634,2,640},{120641,2,643},{120649,2,646},{120661,2,649},{120671,2,650},
{120682,2,652},{120694,2,656},{120704,2,659},{120718,2,662},{120727,2,665},{120741,2,668},
{120752,2,669},{120759,2,671},{120767,2,675},{120778,2,678},{120790,2,679},{120800,2,682},
{120811,2,686},{120823,2,689},{120835,2,690},{120845,2,691},{120855,2,693},{120868,2,698},
{120879,2,702},{120887,2,705},{120898,2,706},{120908,2,707},{120915,2,711},{120927,2,715},
{120936,2,716},{120950,2,720},{120964,2,724},{120976,2,728},{120989,2,733},{121000,2,737},
{121010,2,741},{121018,3,746},{121027,3,751},{121034,3,756},{121044,3,757},{121052,3,761},
{121060,3,762},{121070,3,766},{121075,3,767},{121083,3,769},{121091,3,770},{121103,3,772},
{121111,3,774},{121118,3,777},{121130,3,780},{121145,3,784},{121155,3,786},{121168,3,789},
{121175,3,790},{121181,3,792},{121194,3,793},{121200,3,794},{121210,3,795},{121215,3,796},
{121222,3,797},{121230,3,798},{121241,3,801},{121252,3,802},{121260,3,803},{121268,3,806},
{121280,3,809},{121285,3,810},{121295,3,815},{121304,3,818},{121313,3,821},{121324,3,822},
{121333,3,823},{121341,3,824},{121348,3,825},{121355,3,826},{121368,3,831},{121373,3,835},
{121384,3,838},{121395,3,839},{121405,3,840},{121418,3,844},{121428,3,848},{121442,3,849},
{121455,3,850},{121466,3,854},{121476,3,855},{121485,3,859},{121496,3,863},{121506,3,864},
{121518,3,868},{121530,3,872},{121541,3,876},{121552,3,879},{121565,3,882},{121577,3,886},
{121586,3,889},{121599,3,893},{121612,3,894},{121623,3,895},{121634,3,900},{121643,3,905},
{121655,3,908},{121665,3,912},{121677,3,916},{121689,3,917},{121703,3,918},{121710,3,919},
{121723,3,920},{121735,3,923},{121747,3,927},{121760,3,930},{121773,3,933},{121786,3,936},
{121796,3,940},{121807,3,943},{121819,3,947},{121831,3,952},{121842,3,955},{121855,3,960},
{121868,3,961},{121874,3,962},{121879,3,964},{121891,3,969},{121904,3,972},{121912,3,973},
{121919,3,976},{121928,3,980},{121940,3,983},{121946,3,988},{121958,3,993},{121971,3,996},
{121983,3,997},{121993,3,998},{122004,3,1002},{122017,3,1003},{122028,3,1007},{122039,3,1010},
{122051,3,1013},{122063,3,1018},{122076,4,1021},{122082,4,1022},{122090,4,1023},{122102,4,1025},
{122115,4,1029},{122126,4,1032},{122136,4,1035},{122149,4,1036},{122155,4,1039},{122168,4,1042},
{122174,4,1046},{122180,4,1049},{122189,4,1050},{122201,4,1051},{122213,4,1054},{122220,4,1057},
{122233,4,1060},{122241,4,1063},{122251,4,1067},{122259,4,1069},{122265,4,1072},{122278,4,1074},
{122289,4,1077},{122300,4,1079},{122310,4,1082},{122322,4,1083},{122334,4,1084},{122346,4,1085},
{122355,4,1086},{122363,4,1087},{122374,4,1088},{122385,4,1089},{122396,4,1092},{122408,4,1096},
{122419,4,1097},{122432,4,1100},{122445,4,1102},{122456,4,1103},{122466,4,1104},{122478,4,1105},
{122490,4,1109},{122501,4,1112},{122513,4,1116},{122525,4,1117},{122536,4,1120},{122547,4,1123},
{122559,4,1126},{122569,4,1129},{122579,4,1132},{122589,4,1135},{122599,4,1138},{122608,4,1141},
{122621,4,1145},{122633,4,1148},{122643,4,1152},{122655,4,1156},{122667,4,1159},{122679,4,1162},
{122691,4,1166},{122702,4,1170},{122714,4,1173},{122725,4,1174},{122737,4,1177},{122748,4,1178},
{122761,4,1181},{122771,4,1184},{122781,4,1187},{122793,4,1191},{122806,4,1194},{122815,4,1197},
{122825,4,1200},{122838,4,1203},{122847,4,1206},{122858,4,1209},{122871,4,1212},{122883,4,1215},
{122896,4,1218},{122907,4,1221},{122913,4,1223},{122924,4,1224},{122937,4,1228},{122947,4,1231},
{122958,4,1234},{122969,4,1238},{122980,4,1241},{122993,4,1244},{123006,4,1247},{123016,4,1251},
{123026,4,1254},{123038,4,1257},{123049,4,1260},{123059,4,1261},{123072,4,1263},{123083,4,1266},
{123091,4,1270},{123100,4,1273},{123109,4,1276},{123121,4,1279},{123133,4,1283},{123142,4,1286},
{123155,4,1289},{123168,4,1290},{123179,4,1291},{123190,4,1294},{123201,4,1297},{123214,4,1300},
{123227,4,1303},{123239,4,1304},{123250,4,1307},{123262,4,1312},{123272,4,1314},{123283,4,1317},
{123296,4,1320},{123309,5,1323},{123320,5,1324},{123331,5,1325},{123343,5,1326},{123355,5,1327},
{123367,5,1329},{123376,5,1332},{123386,5,1335},{123397,5,1336},{123409,5,1338},{123421,5,1339},
{123432,5,1341},{123443,5,1344},{123455,5,1348},{123467,5,1351},{123479,5,1354},{123492,5,1355},
{123503,5,1358},{123516,5,1362},{123529,5,1365},{123534,5,1366},{123547,5,1369},{123552,5,1370},
{123562,5,1374},{123573,5,1377},{123583,5,1380},{123595,5,1381},{123607,5,1382},{123617,5,1383},
{123623,5,1386},{123636,5,1389},{123646,5,1392},{123657,5,1395},{123670,5,1398},{123682,5,1399},
{123694,5,1401},{123700,5,1404},{123712,5,1405},{123723,5,1406},{123727,5,1410},{123736,5,1413},
{123747,5,1414},{123760,5,1417},{123771,5,1421},{123777,5,1422},{123788,5,1425},{123801,5,1426},
{123811,5,1429},{123824,5,1433},{123831,5,1434},{123839,5,1437},{123852,5,1441},{123864,5,1445},
{123877,5,1449},{123889,5,1452},{123902,5,1456},{123911,5,1459},{123924,5,1463},{123936,5,1466},
{123944,5,1467},{123955,5,1470},{123967,5,1473},{123977,5,1476},{123987,5,1479},{123999,5,1482},
{124010,5,1485},{124023,5,1488},{124035,5,1491},{124046,5,1494},{124059,5,1497},{124071,5,1500},
{124084,5,1501},{124095,5,1505},{124105,5,1508},{124115,5,1511},{124125,5,1515},{124137,5,1518},
{124148,5,1522},{124161,5,1525},{124174,5,1529},{124185,5,1532},{124198,5,1535},{124207,5,1538},
{124219,5,1541},{124230,5,1544},{124242,5,1547},{124255,5,1550},{124264,5,1553},{124270,5,1556},
{124283,5,1559},{124292,5,1562},{124305,5,1565},{124317,6,1568},{124330,6,1571},{124340,6,1572},
{124346,6,1575},{124357,6,1576},{124368,6,1577},{124381,6,1580},{124395,6,1583},{124410,6,1584},
{124421,6,1585},{124432,6,1586},{124449,6,1589},{124464,6,1590},{124479,6,1593},{124490,6,1597},
{124506,6,1600},{124519,6,1601},{124531,6,1602},{124545,6,1605},{124559,6,1606},{124573,6,1607},
{124588,6,1608},{124602,6,1609},{124612,6,1610},{124623,6,1613},{124634,6,1616},{124644,6,1620},
{124654,6,1623},{124665,6,1624},{124679,6,1625},{124689,6,1626},{124697,6,1627},{124711,6,1630},
{124726,6,1633},{124742,6,1636},{124757,6,1639},{124771,6,1642},{124784,6,1643},{124798,6,1644},
{124812,6,1645},{124825,6,1646},{124832,6,1647},{124841,6,1648},{124855,6,1649},{124866,6,1650},
{124883,6,1651},{124898,6,1654},{124908,6,1655},{124919,6,1656},{124934,6,1657},{124941,6,1660},
{124951,6,1663},{124963,6,1666},{124978,6,1669},{124992,6,1672},{125008,6,1675},{125023,6,1678},
{125036,6,1681},{125050,6,1684},{125063,6,1687},{125080,6,1690},{125094,6,1693},{125110,7,1696},
{125126,7,1698},{125144,7,1700},{125165,7,1702},{125179,7,1704},{125193,7,1706},{125211,7,1708},
{125227,7,1710},{125250,7,1712},{125266,7,1714},{125284,7,1716},{125297,7,1718},{125308,7,1720},
{125323,7,1722},{125340,7,1724},{125356,7,1726},{125374,7,1728},{125393,7,1730},{125408,7,1732},
{125421,7,1734},{125430,7,1735},{125447,7,1738},{125462,7,1739},{125477,7,1742},{125492,7,1744},
{125507,7,1746},{125518,7,1748},{125533,7,1749},{125549,7,1751},{125562,7,1752},{125574,7,1754},
{125582,7,1756},{125592,7,1757},{125605,7,1758},{125617,7,1759},{125625,7,1760},{125637,7,1762},
{125649,7,1764},{125661,7,1767},{125677,7,1768},{125683,7,1770},{125693,7,1773},{125704,7,1775},
{125712,7,1777},{125723,7,1778},{125736,7,1780},{125743,7,1781},{125760,7,1784},{125774,7,1786},
{125784,7,1789},{125793,7,1790},{125804,7,1793},{125820,7,1795},{125834,7,1798},{125847,7,1800},
{125859,7,1801},{125879,7,1803},{125899,7,1805},{125916,7,1807},{125934,7,1809},{125962,7,1811},
{125981,7,1813},{126001,7,1815},{126018,7,1816},{126036,7,1818},{126047,7,1820},{126060,7,1822},
{126074,7,1824},{126091,7,1826},{126103,7,1828},{126114,7,1830},{126126,7,1832},{126142,7,1834},
{126157,7,1836},{126173,7,1838},{126188,7,1840},{126201,7,1841},{126210,7,1843},{126227,7,1845},
{126240,7,1847},{126268,7,1849},{126279,7,1851},{126292,7,1853},{126306,7,1855},{126331,7,1857},
{126353,7,1859},{126381,7,1861},{126403,7,1863},{126426,7,1865},{126447,7,1867},{126457,7,1869},
{126472,7,1871},{126484,7,1873},{126495,7,1875},{126509,7,1877},{126520,7,1879},{126533,7,1881},
{126545,7,1883},{126555,7,1885},{126566,7,1887},{126579,7,1889},{126593,7,1891},{126607,7,1893},
{126624,8,1895},{126634,8,1896},{126649,8,1897},{126660,8,1899},{126669,8,1900},{126682,8,1901},
{126693,8,1902},{126702,8,1903},{126715,8,1904},{126728,8,1905},{126736,8,1906},{126745,8,1907},
{126755,8,1909},{126769,8,1911},{126782,8,1912},{126792,8,1913},{126806,8,1914},{126820,8,1915},
{126831,8,1916},{126843,8,1917},{126856,8,1918},{126870,8,1919},{126879,8,1920},{126890,8,1921},
{126904,8,1922},{126917,8,1923},{126930,8,1924},{126944,8,1925},{126957,8,1926},{126967,8,1927},
{126980,8,1928},{126995,8,1929},{127010,8,1930},{127026,8,1932},{127037,8,1933},{127046,8,1934},
{127059,8,1935},{127069,8,1937},{127079,8,1938},{127094,8,1939},{127108,8,1940},{127119,8,1941},
{127134,8,1942},{127146,8,1943},{127156,8,1944},{127167,8,1946},{127178,8,1948},{127191,8,1949},
{127205,8,1950},{127214,8,1951},{127223,8,1952},{127239,8,1953},{127254,8,1955},{127265,8,1956},
{127276,8,1957},{127292,8,1958},{127305,8,1959},{127316,8,1960},{127328,8,1961},{127343,8,1962},
{127359,8,1963},{127372,8,1965},{127387,8,1966},{127401,8,1967},{127415,8,1968},{127432,8,1969},
{127441,8,1970},{127453,8,1971},{127467,8,1972},{127476,8,1973},{127486,8,1974},{127498,8,1975},
{127512,8,1976},{127528,8,1977},{127543,8,1978},{127555,8,1980},{127571,8,1981},{127584,8,1982},
{127598,8,1983},{127613,8,1984},{127625,8,1985},{127641,8,1986},{127655,8,1988},{127670,8,1990},
{127682,9,1991},{127692,9,1993},{127707,9,1995},{127719,9,1996},{127729,9,1997},{127746,9,1998},
{127761,9,1999},{127773,9,2000},{127784,9,2001},{127796,9,2002},{127810,9,2004},{127824,9,2005},
{127838,9,2006},{127851,9,2007},{127862,9,2008},{127876,9,2009},{127884,9,2010},{127898,9,2011},
{127914,9,2013},{127929,9,2014},{127945,9,2015},{127960,9,2016},{127975,9,2017},{127990,9,2018},
{128001,9,2019},{128012,9,2020},{128022,9,2021},{128031,9,2022},{128045,9,2023},{128058,9,2024},
{128067,9,2025},{128077,9,2026},{128091,9,2027},{128100,9,2028},{128116,9,2029},{128128,9,2030},
{128140,9,2031},{128157,9,2032},{128167,9,2033},{128179,9,2035},{128191,9,2036},{128198,9,2037},
{128210,9,2038},{128224,9,2039},{128237,9,2040},{128248,9,2041},{128258,9,2042},{128270,9,2043},
{128283,9,2045},{128292,9,2046},{128304,9,2047},{128314,9,2048},{128331,9,2049},{128345,9,2050},
{128355,9,2051},{128372,9,2052},{128380,9,2053},{128390,9,2054},{128397,9,2055},{128408,9,2056},
{128423,9,2057},{128435,9,2059},{128445,9,2060},{128455,9,2061},{128468,9,2062},{128481,9,2063},
{128494,9,2065},{128509,9,2066},{128521,9,2067},{128533,9,2068},{128548,9,2069},{128562,9,2070},
{128577,9,2071},{128591,9,2072},{128606,9,2073},{128617,9,2075},{128631,9,2076},{128642,9,2078},
{128653,9,2079},{128666,9,2080},{128681,9,2081},{128693,9,2082},{128709,9,2083},{128721,9,2084},
{128735,9,2085},{128750,9,2086},{128761,9,2087},{128774,9,2089},{128789,9,2090},{128802,9,2091},
{128817,9,2092},{128831,9,2093},{128842,9,2094},{128858,9,2095},{128870,8,2096},{128885,8,2097},
{128901,8,2098},{128918,8,2099},{128935,8,2100},{128948,8,2101},{128964,8,2102},{128980,8,2103},
{128993,8,2104},{129008,8,2105},{129025,8,2106},{129041,8,2107},{129056,8,2108},{129073,8,2109},
{129087,8,2110},{129102,8,2111},{129117,8,2112},{129134,8,2113},{129150,8,2114},{129166,8,2115},
{129182,8,2116},{129194,8,2117},{129207,8,2118},{129224,8,2119},{129241,8,2120},{129258,8,2121},
{129274,8,2122},{129289,8,2123},{129302,8,2124},{129318,8,2125},{129334,8,2126},{129351,8,2127},
{129366,8,2128},
};

const MoveEra pokemon_move_eras[] = {
{8,1,1,64,40,100,90,100,0,0,1,1,{0},{0},0,{0}},{7,1,1,64,40,100,0,100,0,0,1,1,{0},{0},0,{0}},
{1,1,1,64,40,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,7,1,64,50,100,75,100,0,1,1,1,{0},{0},0,{0}},
{7,7,1,64,50,100,0,100,0,1,1,1,{0},{0},0,{0}},{3,7,1,64,50,0,0,100,0,1,1,1,{0},{0},0,{0}},
{2,7,1,64,50,0,0,100,0,2,1,1,{0},{0},0,{0}},{1,1,1,64,50,0,0,100,0,1,1,1,{0},{0},0,{0}},
{8,1,1,536870976,15,100,90,85,0,0,2,5,{0},{0},0,{0}},
{7,1,1,536870976,15,100,0,85,0,0,2,5,{0},{0},0,{0}},
{1,1,1,536870976,15,0,0,85,0,0,2,5,{0},{0},0,{0}},
{8,1,1,536871104,18,100,100,85,0,0,2,5,{0},{0},0,{0}},
{7,1,1,536871104,18,100,0,85,0,0,2,5,{0},{0},0,{0}},
{1,1,1,536871104,18,0,0,85,0,0,2,5,{0},{0},0,{0}},{8,1,1,192,80,160,130,85,0,0,1,1,{0},{0},0,{0}},
{7,1,1,192,80,160,0,85,0,0,1,1,{0},{0},0,{0}},{1,1,1,192,80,0,0,85,0,0,1,1,{0},{0},0,{0}},
{8,1,1,0,40,100,90,100,0,0,1,1,{0},{0},0,{0}},{7,1,1,0,40,100,0,100,0,0,1,1,{0},{0},0,{0}},
{1,1,1,0,40,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,2,1,33554624,75,140,130,100,0,0,1,1,{0},{0},0,{10,1,0,0}},
{7,2,1,33554624,75,140,0,100,0,0,1,1,{0},{0},0,{10,1,0,0}},
{4,2,1,33554624,75,0,0,100,0,0,1,1,{0},{0},0,{10,1,0,0}},
{1,2,2,33554624,75,0,0,100,0,0,1,1,{0},{0},0,{10,1,0,0}},
{8,6,1,33554624,75,140,130,100,0,0,1,1,{0},{0},0,{10,6,0,0}},
{7,6,1,33554624,75,140,0,100,0,0,1,1,{0},{0},0,{10,6,0,0}},
{4,6,1,33554624,75,0,0,100,0,0,1,1,{0},{0},0,{10,6,0,0}},
{1,6,2,33554624,75,0,0,100,0,0,1,1,{0},{0},0,{10,6,0,0}},
{8,4,1,33554624,75,140,130,100,0,0,1,1,{0},{0},0,{10,2,0,0}},
{7,4,1,33554624,75,140,0,100,0,0,1,1,{0},{0},0,{10,2,0,0}},
{4,4,1,33554624,75,0,0,100,0,0,1,1,{0},{0},0,{10,2,0,0}},
{1,4,2,33554624,75,0,0,100,0,0,1,1,{0},{0},0,{10,2,0,0}},
{8,1,1,64,40,100,90,100,0,0,1,1,{0},{0},0,{0}},{7,1,1,64,40,100,0,100,0,0,1,1,{0},{0},0,{0}},
{1,1,1,64,40,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,1,1,64,55,100,110,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,64,55,100,0,100,0,0,1,1,{0},{0},0,{0}},{1,1,1,64,55,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,1,76,0,180,130,30,0,0,1,1,{0},{0},0,{0}},{7,1,1,76,0,180,0,30,0,0,1,1,{0},{0},0,{0}},
{1,1,1,76,0,0,0,30,0,0,1,1,{0},{0},0,{0}},{8,1,2,545259520,80,160,130,100,0,1,1,1,{0},{0},0,{0}},
{7,1,2,545259520,80,160,0,100,0,1,1,1,{0},{0},0,{0}},
{4,1,2,545259520,80,0,0,100,0,1,1,1,{0},{0},0,{0}},
{3,1,1,545259520,80,0,0,100,0,1,1,1,{0},{0},0,{0}},
{2,1,1,545259520,80,0,0,75,0,2,1,1,{0},{0},0,{0}},{1,1,1,536870912,80,0,0,75,0,0,1,1,{0},{0},0,{0}},
{1,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,1,1,4194368,50,100,100,95,0,0,1,1,{0},{0},0,{0}},
{7,1,1,4194368,50,100,0,95,0,0,1,1,{0},{0},0,{0}},{1,1,1,4194368,50,0,0,95,0,0,1,1,{0},{0},0,{0}},
{8,10,2,1024,40,100,90,100,0,0,1,1,{0},{0},0,{0}},{7,10,2,1024,40,100,0,100,0,0,1,1,{0},{0},0,{0}},
{4,10,2,1024,40,0,0,100,0,0,1,1,{0},{0},0,{0}},{2,10,1,1024,40,0,0,100,0,0,1,1,{0},{0},0,{0}},
{1,1,1,1024,40,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,10,1,64,60,120,110,100,0,0,1,1,{0},{0},0,{0}},
{7,10,1,64,60,120,0,100,0,0,1,1,{0},{0},0,{0}},{2,10,1,64,60,0,0,100,0,0,1,1,{0},{0},0,{0}},
{1,10,1,64,35,0,0,100,0,0,1,1,{0},{0},0,{0}},{6,1,0,132097,0,0,0,0,-6,0,1,1,{0},{0},0,{0}},
{5,1,0,131073,0,0,0,100,-6,0,1,1,{0},{0},0,{0}},{3,1,0,1,0,0,0,100,-6,0,1,1,{0},{0},0,{0}},
{2,1,0,1,0,0,0,100,-1,0,1,1,{0},{0},0,{0}},{1,1,0,1,0,0,0,85,0,0,1,1,{0},{0},0,{0}},
{8,10,1,536870976,90,175,130,95,0,0,1,1,{0},{0},0,{0}},
{7,10,1,536870976,90,175,0,95,0,0,1,1,{0},{0},0,{0}},
{4,10,1,536870976,90,0,0,95,0,0,1,1,{0},{0},0,{0}},
{1,10,1,536870976,70,0,0,95,0,0,1,1,{0},{0},0,{0}},
{8,1,1,134217792,15,100,90,85,0,0,1,1,{0},{0},0,{0}},
{7,1,1,134217792,15,100,0,85,0,0,1,1,{0},{0},0,{0}},
{5,1,1,134217792,15,0,0,85,0,0,1,1,{0},{0},0,{0}},{1,1,1,134217792,15,0,0,75,0,0,1,1,{0},{0},0,{0}},
{8,1,1,64,80,160,130,75,0,0,1,1,{0},{0},0,{0}},{7,1,1,64,80,160,0,75,0,0,1,1,{0},{0},0,{0}},
{1,1,1,64,80,0,0,75,0,0,1,1,{0},{0},0,{0}},{8,5,1,64,45,100,100,100,0,0,1,1,{0},{0},0,{0}},
{7,5,1,64,45,100,0,100,0,0,1,1,{0},{0},0,{0}},{6,5,1,64,45,0,0,100,0,0,1,1,{0},{0},0,{0}},
{4,5,1,64,35,0,0,100,0,0,1,1,{0},{0},0,{0}},{1,5,2,64,35,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,1,33554496,65,120,120,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,33554496,65,120,0,100,0,0,1,1,{0},{0},0,{0}},
{1,1,1,33554496,65,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,7,1,536870976,30,100,80,100,0,0,2,2,{0},{0},0,{0}},
{7,7,1,536870976,30,100,0,100,0,0,2,2,{0},{0},0,{0}},
{1,7,1,536870976,30,0,0,100,0,0,2,2,{0},{0},0,{0}},{8,1,1,64,120,190,140,75,0,0,1,1,{0},{0},0,{0}},
{7,1,1,64,120,190,0,75,0,0,1,1,{0},{0},0,{0}},{1,1,1,64,120,0,0,75,0,0,1,1,{0},{0},0,{0}},
{8,7,1,67108928,100,180,90,95,0,0,1,1,{0},{0},0,{0}},
{7,7,1,67108928,100,180,0,95,0,0,1,1,{0},{0},0,{0}},
{5,7,1,67108928,100,0,0,95,0,0,1,1,{0},{0},0,{0}},{4,7,1,67108928,85,0,0,95,0,0,1,1,{0},{0},0,{0}},
{1,7,1,67108928,70,0,0,95,0,0,1,1,{0},{0},0,{0}},
{8,7,1,33554496,60,120,80,85,0,0,1,1,{0},{0},0,{0}},
{7,7,1,33554496,60,120,0,85,0,0,1,1,{0},{0},0,{0}},{1,7,1,33554496,60,0,0,85,0,0,1,1,{0},{0},0,{0}},
{2,9,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{1,1,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,1,33554496,70,140,120,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,33554496,70,140,0,100,0,0,1,1,{0},{0},0,{0}},
{1,1,1,33554496,70,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,1,1,64,65,120,120,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,64,65,120,0,100,0,0,1,1,{0},{0},0,{0}},{1,1,1,64,65,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,1,536870976,15,100,90,85,0,0,2,5,{0},{0},0,{0}},
{7,1,1,536870976,15,100,0,85,0,0,2,5,{0},{0},0,{0}},
{1,1,1,536870976,15,0,0,85,0,0,2,5,{0},{0},0,{0}},{8,1,1,76,0,180,130,30,0,0,1,1,{0},{0},0,{0}},
{7,1,1,76,0,180,0,30,0,0,1,1,{0},{0},0,{0}},{1,1,1,76,0,0,0,30,0,0,1,1,{0},{0},0,{0}},
{8,1,1,64,40,100,90,100,0,0,1,1,{0},{0},0,{0}},{7,1,1,64,40,100,0,100,0,0,1,1,{0},{0},0,{0}},
{5,1,1,64,50,0,0,100,0,0,1,1,{0},{0},0,{0}},{1,1,1,64,35,0,0,95,0,0,1,1,{0},{0},0,{0}},
{8,1,1,33554496,85,160,130,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{7,1,1,33554496,85,160,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{1,1,1,33554496,85,0,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{8,1,1,134217792,15,100,90,90,0,0,1,1,{0},{0},0,{0}},
{7,1,1,134217792,15,100,0,90,0,0,1,1,{0},{0},0,{0}},
{5,1,1,134217792,15,0,0,90,0,0,1,1,{0},{0},0,{0}},{1,1,1,134217792,15,0,0,85,0,0,1,1,{0},{0},0,{0}},
{8,1,1,67108928,90,175,130,85,0,0,1,1,{0},{1,4},0,{0}},
{7,1,1,67108928,90,175,0,85,0,0,1,1,{0},{1,4},0,{0}},
{1,1,1,67108928,90,0,0,85,0,0,1,1,{0},{1,4},0,{0}},{8,1,1,64,120,190,140,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,64,120,190,0,100,0,0,1,1,{0},{0},0,{0}},{5,1,1,64,120,0,0,100,0,0,1,1,{0},{0},0,{0}},
{1,1,1,64,90,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,1,67108928,120,190,140,100,0,0,1,1,{0},{33,100},0,{0}},
{7,1,1,67108928,120,190,0,100,0,0,1,1,{0},{33,100},0,{0}},
{5,1,1,67108928,120,0,0,100,0,0,1,1,{0},{33,100},0,{0}},
{3,1,1,67108928,120,0,0,100,0,0,1,1,{0},{1,3},0,{0}},
{2,1,1,67108928,120,0,0,100,0,0,1,1,{0},{25,100},0,{0}},
{1,1,1,67108928,100,0,0,100,0,0,1,1,{0},{25,100},0,{0}},
{1,1,0,8519681,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,8,1,33554432,15,100,70,100,0,0,1,1,{0},{0},0,{30,3,0,0}},
{7,8,1,33554432,15,100,0,100,0,0,1,1,{0},{0},0,{30,3,0,0}},
{2,8,1,33554432,15,0,0,100,0,0,1,1,{0},{0},0,{30,3,0,0}},
{1,8,1,33554432,15,0,0,100,0,0,1,1,{0},{0},0,{20,3,0,0}},
{8,12,1,570425344,25,100,100,100,0,0,2,2,{0},{0},0,{20,3,0,0}},
{7,12,1,570425344,25,100,0,100,0,0,2,2,{0},{0},0,{20,3,0,0}},
{1,12,1,570425344,25,0,0,100,0,0,2,2,{0},{0},0,{20,3,0,0}},
{8,12,1,536870912,25,140,130,95,0,0,2,5,{0},{0},0,{0}},
{7,12,1,536870912,25,140,0,95,0,0,2,5,{0},{0},0,{0}},
{6,12,1,536870912,25,0,0,95,0,0,2,5,{0},{0},0,{0}},
{1,12,1,536870912,14,0,0,85,0,0,2,5,{0},{0},0,{0}},{1,1,0,8519681,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,16,1,34603072,60,120,110,100,0,0,1,1,{0},{0},0,{0}},
{7,16,1,34603072,60,120,0,100,0,0,1,1,{0},{0},0,{0}},
{4,16,1,34603072,60,0,0,100,0,0,1,1,{0},{0},0,{0}},
{2,16,2,34603072,60,0,0,100,0,0,1,1,{0},{0},0,{0}},
{1,1,1,34603072,60,0,0,100,0,0,1,1,{0},{0},0,{0}},{1,1,0,8519937,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{6,1,0,131329,0,0,0,0,-6,0,1,1,{0},{0},0,{0}},{5,1,0,131329,0,0,0,100,-6,0,1,1,{0},{0},0,{0}},
{3,1,0,257,0,0,0,100,-6,0,1,1,{0},{0},0,{0}},{2,1,0,257,0,0,0,100,-1,0,1,1,{0},{0},0,{0}},
{1,1,0,257,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{1,1,0,164097,0,0,0,55,0,0,1,1,{0},{0},0,{0}},
{1,1,0,131329,0,0,0,55,0,0,1,1,{0},{0},0,{0}},{8,1,2,4,0,100,100,90,0,0,1,1,{0},{0},0,{0}},
{7,1,2,4,0,100,0,90,0,0,1,1,{0},{0},0,{0}},{4,1,2,4,0,0,0,90,0,0,1,1,{0},{0},0,{0}},
{2,1,1,4,0,0,0,90,0,0,1,1,{0},{0},0,{0}},{1,1,1,4,1,0,0,90,0,0,1,1,{0},{0},0,{0}},
{5,1,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{4,1,0,1,0,0,0,80,0,0,1,1,{0},{0},0,{0}},
{1,1,0,1,0,0,0,55,0,0,1,1,{0},{0},0,{0}},
{8,8,2,41943040,40,100,70,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{7,8,2,41943040,40,100,0,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{4,8,2,41943040,40,0,0,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{2,8,1,41943040,40,0,0,100,0,0,1,1,{0},{0},0,{10,0,1,0}},
{1,8,1,33554432,40,0,0,100,0,0,1,1,{0},{0},0,{33,0,1,0}},
{8,2,2,33554432,40,100,90,100,0,0,1,1,{0},{0},0,{10,1,0,0}},
{7,2,2,33554432,40,100,0,100,0,0,1,1,{0},{0},0,{10,1,0,0}},
{1,2,2,33554432,40,0,0,100,0,0,1,1,{0},{0},0,{10,1,0,0}},
{8,2,2,33554432,90,175,130,100,0,0,1,1,{0},{0},0,{10,1,0,0}},
{7,2,2,33554432,90,175,0,100,0,0,1,1,{0},{0},0,{10,1,0,0}},
{6,2,2,33554432,90,0,0,100,0,0,1,1,{0},{0},0,{10,1,0,0}},
{1,2,2,33554432,95,0,0,100,0,0,1,1,{0},{0},0,{10,1,0,0}},{1,6,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,3,2,0,40,100,90,100,0,0,1,1,{0},{0},0,{0}},{7,3,2,0,40,100,0,100,0,0,1,1,{0},{0},0,{0}},
{1,3,2,0,40,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,3,2,0,110,185,140,80,0,0,1,1,{0},{0},0,{0}},
{7,3,2,0,110,185,0,80,0,0,1,1,{0},{0},0,{0}},{6,3,2,0,110,0,0,80,0,0,1,1,{0},{0},0,{0}},
{1,3,2,0,120,0,0,80,0,0,1,1,{0},{0},0,{0}},{8,3,2,16777216,90,175,130,100,0,0,1,1,{0},{0},0,{0}},
{7,3,2,16777216,90,175,0,100,0,0,1,1,{0},{0},0,{0}},
{6,3,2,16777216,90,0,0,100,0,0,1,1,{0},{0},0,{0}},{4,3,2,16777216,95,0,0,100,0,0,1,1,{0},{0},0,{0}},
{1,3,2,8388608,95,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,6,2,33554432,90,175,130,100,0,0,1,1,{0},{0},0,{10,6,0,0}},
{7,6,2,33554432,90,175,0,100,0,0,1,1,{0},{0},0,{10,6,0,0}},
{6,6,2,33554432,90,0,0,100,0,0,1,1,{0},{0},0,{10,6,0,0}},
{1,6,2,33554432,95,0,0,100,0,0,1,1,{0},{0},0,{10,6,0,0}},
{8,6,2,41944064,110,185,140,70,0,0,1,1,{0},{0},0,{10,6,0,0}},
{7,6,2,41944064,110,185,0,70,0,0,1,1,{0},{0},0,{10,6,0,0}},
{6,6,2,41944064,110,0,0,70,0,0,1,1,{0},{0},0,{10,6,0,0}},
{2,6,2,41944064,120,0,0,70,0,0,1,1,{0},{0},0,{10,6,0,0}},
{1,6,2,33555456,120,0,0,90,0,0,1,1,{0},{0},0,{10,6,0,0}},
{8,11,2,33554432,65,120,120,100,0,0,1,1,{0},{0},0,{0}},
{7,11,2,33554432,65,120,0,100,0,0,1,1,{0},{0},0,{0}},
{1,11,2,33554432,65,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,3,2,33554432,65,120,120,100,0,0,1,1,{0},{0},0,{10,0,3,0}},
{7,3,2,33554432,65,120,0,100,0,0,1,1,{0},{0},0,{10,0,3,0}},
{2,3,2,33554432,65,0,0,100,0,0,1,1,{0},{0},0,{10,0,3,0}},
{1,3,2,33554432,65,0,0,100,0,0,1,1,{0},{0},0,{33,0,3,0}},
{8,6,2,33554432,65,120,120,100,0,0,1,1,{0},{0},0,{10,0,4,0}},
{7,6,2,33554432,65,120,0,100,0,0,1,1,{0},{0},0,{10,0,4,0}},
{2,6,2,33554432,65,0,0,100,0,0,1,1,{0},{0},0,{10,0,4,0}},
{1,6,2,33554432,65,0,0,100,0,0,1,1,{0},{0},0,{33,0,4,0}},
{8,1,2,0,150,200,150,90,0,0,1,1,{0},{0},0,{0}},{7,1,2,0,150,200,0,90,0,0,1,1,{0},{0},0,{0}},
{4,1,2,0,150,0,0,90,0,0,1,1,{0},{0},0,{0}},{1,1,1,0,150,0,0,90,0,0,1,1,{0},{0},0,{0}},
{8,10,1,64,35,100,90,100,0,0,1,1,{0},{0},0,{0}},{7,10,1,64,35,100,0,100,0,0,1,1,{0},{0},0,{0}},
{1,10,1,64,35,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,10,1,64,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,10,1,64,80,160,0,100,0,0,1,1,{0},{0},0,{0}},{1,10,1,64,80,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,7,1,67108928,80,160,90,80,0,0,1,1,{0},{1,4},0,{0}},
{7,7,1,67108928,80,160,0,80,0,0,1,1,{0},{1,4},0,{0}},
{1,7,1,67108928,80,0,0,80,0,0,1,1,{0},{1,4},0,{0}},{8,7,1,64,0,160,100,100,0,0,1,1,{0},{0},0,{0}},
{7,7,1,64,0,160,0,100,0,0,1,1,{0},{0},0,{0}},{3,7,1,64,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{1,7,1,33554496,50,0,0,90,0,0,1,1,{0},{0},0,{0}},{8,7,1,68,0,100,75,100,-5,0,1,1,{0},{0},0,{0}},
{7,7,1,68,0,100,0,100,-5,0,1,1,{0},{0},0,{0}},{3,7,1,68,0,0,0,100,-5,0,1,1,{0},{0},0,{0}},
{2,7,1,68,0,0,0,100,-1,0,1,1,{0},{0},0,{0}},{1,7,1,68,1,0,0,100,-1,0,1,1,{0},{0},0,{0}},
{8,7,1,68,0,100,75,100,0,0,1,1,{0},{0},0,{0}},{7,7,1,68,0,100,0,100,0,0,1,1,{0},{0},0,{0}},
{2,7,1,68,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{1,7,1,68,1,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,1,64,80,160,130,100,0,0,1,1,{0},{0},0,{0}},{7,1,1,64,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{1,1,1,64,80,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,5,2,0,20,100,90,100,0,0,1,1,{1,2},{0},0,{0}},
{7,5,2,0,20,100,0,100,0,0,1,1,{1,2},{0},0,{0}},{1,5,2,0,20,0,0,100,0,0,1,1,{1,2},{0},0,{0}},
{8,5,2,0,40,120,90,100,0,0,1,1,{1,2},{0},0,{0}},{7,5,2,0,40,120,0,100,0,0,1,1,{1,2},{0},0,{0}},
{1,5,2,0,40,0,0,100,0,0,1,1,{1,2},{0},0,{0}},{1,5,0,131073,0,0,0,90,0,0,1,1,{0},{0},0,{0}},
{10,5,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{1,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,5,1,12582912,55,100,110,95,0,1,1,1,{0},{0},0,{0}},
{7,5,1,12582912,55,100,0,95,0,1,1,1,{0},{0},0,{0}},{4,5,1,12582912,55,0,0,95,0,1,1,1,{0},{0},0,{0}},
{3,5,2,12582912,55,0,0,95,0,1,1,1,{0},{0},0,{0}},{2,5,2,12582912,55,0,0,95,0,2,1,1,{0},{0},0,{0}},
{1,5,2,4194304,55,0,0,95,0,1,1,1,{0},{0},0,{0}},
{8,5,2,536870912,120,190,140,100,0,0,1,1,{0},{0},0,{0}},
{7,5,2,536870912,120,190,0,100,0,0,1,1,{0},{0},0,{0}},
{1,5,2,536870912,120,0,0,100,0,0,1,1,{0},{0},0,{0}},{1,8,0,137217,0,0,0,75,0,0,1,1,{0},{0},0,{0}},
{1,5,0,149505,0,0,0,75,0,0,1,1,{0},{0},0,{0}},{1,5,0,165889,0,0,0,75,0,0,1,1,{0},{0},0,{0}},
{8,5,2,64,120,190,140,100,0,0,1,1,{0},{0},0,{0}},{7,5,2,64,120,190,0,100,0,0,1,1,{0},{0},0,{0}},
{5,5,2,64,120,0,0,100,0,0,1,1,{0},{0},0,{0}},{4,5,2,64,90,0,0,100,0,0,1,1,{0},{0},0,{0}},
{1,5,2,64,70,0,0,100,0,0,1,1,{0},{0},0,{0}},{1,12,0,8519681,0,0,0,95,0,0,1,1,{0},{0},0,{0}},
{8,15,2,4,0,100,100,100,0,0,1,1,{0},{0},0,{0}},{7,15,2,4,0,100,0,100,0,0,1,1,{0},{0},0,{0}},
{2,15,2,4,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{1,15,2,4,1,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,2,2,134217728,35,100,90,85,0,0,1,1,{0},{0},0,{0}},
{7,2,2,134217728,35,100,0,85,0,0,1,1,{0},{0},0,{0}},
{5,2,2,134217728,35,0,0,85,0,0,1,1,{0},{0},0,{0}},{1,2,2,134217728,15,0,0,70,0,0,1,1,{0},{0},0,{0}},
{8,4,2,33554432,40,100,90,100,0,0,1,1,{0},{0},0,{10,2,0,0}},
{7,4,2,33554432,40,100,0,100,0,0,1,1,{0},{0},0,{10,2,0,0}},
{1,4,2,33554432,40,0,0,100,0,0,1,1,{0},{0},0,{10,2,0,0}},
{8,4,2,33554432,90,175,130,100,0,0,1,1,{0},{0},0,{10,2,0,0}},
{7,4,2,33554432,90,175,0,100,0,0,1,1,{0},{0},0,{10,2,0,0}},
{6,4,2,33554432,90,0,0,100,0,0,1,1,{0},{0},0,{10,2,0,0}},
{1,4,2,33554432,95,0,0,100,0,0,1,1,{0},{0},0,{10,2,0,0}},
{7,4,0,147457,0,0,0,90,0,0,1,1,{0},{0},0,{0}},{1,4,0,147457,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,4,2,33554432,110,185,140,70,0,0,1,1,{0},{0},0,{30,2,0,0}},
{7,4,2,33554432,110,185,0,70,0,0,1,1,{0},{0},0,{30,2,0,0}},
{6,4,2,33554432,110,0,0,70,0,0,1,1,{0},{0},0,{30,2,0,0}},
{2,4,2,33554432,120,0,0,70,0,0,1,1,{0},{0},0,{30,2,0,0}},
{1,4,2,33554432,120,0,0,70,0,0,1,1,{0},{0},0,{10,2,0,0}},
{8,13,1,0,50,100,100,90,0,0,1,1,{0},{0},0,{0}},{7,13,1,0,50,100,0,90,0,0,1,1,{0},{0},0,{0}},
{2,13,1,0,50,0,0,90,0,0,1,1,{0},{0},0,{0}},{1,13,1,0,50,0,0,65,0,0,1,1,{0},{0},0,{0}},
{8,9,1,16777216,100,180,130,100,0,0,1,1,{0},{0},0,{0}},
{7,9,1,16777216,100,180,0,100,0,0,1,1,{0},{0},0,{0}},
{1,9,1,16777216,100,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,9,1,12,0,180,130,30,0,0,1,1,{0},{0},0,{0}},
{7,9,1,12,0,180,0,30,0,0,1,1,{0},{0},0,{0}},{1,9,1,12,0,0,0,30,0,0,1,1,{0},{0},0,{0}},
{8,9,1,536870976,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,9,1,536870976,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{4,9,1,536870976,80,0,0,100,0,0,1,1,{0},{0},0,{0}},
{2,9,1,536870976,60,0,0,100,0,0,1,1,{0},{0},0,{0}},
{1,9,1,536870976,100,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,8,0,135169,0,0,0,90,0,0,1,1,{0},{0},0,{0}},
{1,8,0,135169,0,0,0,85,0,0,1,1,{0},{0},0,{0}},
{8,11,2,33554432,50,100,100,100,0,0,1,1,{0},{0},0,{0}},
{7,11,2,33554432,50,100,0,100,0,0,1,1,{0},{0},0,{0}},
{1,11,2,33554432,50,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,11,2,33554432,90,175,130,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{7,11,2,33554432,90,175,0,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{2,11,2,33554432,90,0,0,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{1,11,2,33554432,90,0,0,100,0,0,1,1,{0},{0},0,{33,0,5,0}},
{1,11,0,163841,0,0,0,60,0,0,1,1,{0},{0},0,{0}},{1,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{1,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,1,1,262208,40,100,90,100,1,0,1,1,{0},{0},0,{0}},
{7,1,1,262208,40,100,0,100,1,0,1,1,{0},{0},0,{0}},{1,1,1,262208,40,0,0,100,1,0,1,1,{0},{0},0,{0}},
{8,1,1,64,20,100,90,100,0,0,1,1,{0},{0},0,{0}},{7,1,1,64,20,100,0,100,0,0,1,1,{0},{0},0,{0}},
{1,1,1,64,20,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,11,0,3,0,0,0,0,-6,0,1,1,{0},{0},0,{0}},
{1,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,14,2,4,0,100,100,100,0,0,1,1,{0},{0},0,{0}},
{7,14,2,4,0,100,0,100,0,0,1,1,{0},{0},0,{0}},{4,14,2,4,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{2,14,1,4,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{1,14,1,4,1,0,0,100,0,0,1,1,{0},{0},0,{0}},
{3,1,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{1,1,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{1,1,0,131329,0,0,0,85,0,0,1,1,{0},{0},0,{0}},{1,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{1,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{1,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{1,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{1,1,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{1,14,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{1,3,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{1,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{1,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{1,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{1,6,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{1,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{1,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,1,1,262212,0,100,100,0,1,0,1,1,{0},{0},0,{0}},{7,1,1,262212,0,100,0,0,1,0,1,1,{0},{0},0,{0}},
{4,1,1,262212,0,0,0,0,1,0,1,1,{0},{0},0,{0}},{2,1,1,68,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{1,0,1,68,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{1,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{5,10,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{1,10,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,1,1,554172416,200,200,150,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,554172416,200,200,0,100,0,0,1,1,{0},{0},0,{0}},
{2,1,1,554172416,200,0,0,100,0,0,1,1,{0},{0},0,{0}},
{1,1,1,537395200,130,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,1,512,100,180,130,75,0,0,1,1,{0},{0},0,{0}},{7,1,1,512,100,180,0,75,0,0,1,1,{0},{0},0,{0}},
{1,1,1,512,100,0,0,75,0,0,1,1,{0},{0},0,{0}},
{8,14,1,33554496,30,100,90,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{7,14,1,33554496,30,100,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{6,14,1,33554496,30,0,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{1,14,1,33554496,20,0,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{8,8,2,33554432,30,100,70,70,0,0,1,1,{0},{0},0,{40,3,0,0}},
{7,8,2,33554432,30,100,0,70,0,0,1,1,{0},{0},0,{40,3,0,0}},
{6,8,2,33554432,30,0,0,70,0,0,1,1,{0},{0},0,{40,3,0,0}},
{4,8,2,33554432,20,0,0,70,0,0,1,1,{0},{0},0,{40,3,0,0}},
{1,8,1,33554432,20,0,0,70,0,0,1,1,{0},{0},0,{40,3,0,0}},
{8,8,2,33554432,65,120,85,100,0,0,1,1,{0},{0},0,{30,3,0,0}},
{7,8,2,33554432,65,120,0,100,0,0,1,1,{0},{0},0,{30,3,0,0}},
{4,8,2,33554432,65,0,0,100,0,0,1,1,{0},{0},0,{30,3,0,0}},
{2,8,1,33554432,65,0,0,100,0,0,1,1,{0},{0},0,{30,3,0,0}},
{1,8,1,33554432,65,0,0,100,0,0,1,1,{0},{0},0,{40,3,0,0}},
{8,9,1,33554432,65,120,120,85,0,0,1,1,{0},{0},0,{0}},
{7,9,1,33554432,65,120,0,85,0,0,1,1,{0},{0},0,{0}},{1,9,1,33554432,65,0,0,85,0,0,1,1,{0},{0},0,{0}},
{8,2,2,33554432,110,185,140,85,0,0,1,1,{0},{0},0,{10,1,0,0}},
{7,2,2,33554432,110,185,0,85,0,0,1,1,{0},{0},0,{10,1,0,0}},
{6,2,2,33554432,110,0,0,85,0,0,1,1,{0},{0},0,{10,1,0,0}},
{2,2,2,33554432,120,0,0,85,0,0,1,1,{0},{0},0,{10,1,0,0}},
{1,2,2,33554432,120,0,0,85,0,0,1,1,{0},{0},0,{30,1,0,0}},
{8,3,1,33554496,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,3,1,33554496,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{4,3,1,33554496,80,0,0,100,0,0,1,1,{0},{0},0,{0}},{1,3,2,33554496,80,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,3,1,134217792,35,100,90,85,0,0,1,1,{0},{0},0,{0}},
{7,3,1,134217792,35,100,0,85,0,0,1,1,{0},{0},0,{0}},
{5,3,1,134217792,35,0,0,85,0,0,1,1,{0},{0},0,{0}},{4,3,1,134217792,35,0,0,75,0,0,1,1,{0},{0},0,{0}},
{1,3,2,134217792,35,0,0,75,0,0,1,1,{0},{0},0,{0}},
{8,1,2,8388608,60,120,110,0,0,0,1,1,{0},{0},0,{0}},{7,1,2,8388608,60,120,0,0,0,0,1,1,{0},{0},0,{0}},
{4,1,2,8388608,60,0,0,0,0,0,1,1,{0},{0},0,{0}},{1,1,1,8388608,60,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,1,1,536870976,130,195,140,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,536870976,130,195,0,100,0,0,1,1,{0},{0},0,{0}},
{6,1,1,536870976,130,0,0,100,0,0,1,1,{0},{0},0,{0}},
{1,1,1,536870976,100,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,1,536870912,20,120,120,100,0,0,2,5,{0},{0},0,{0}},
{7,1,1,536870912,20,120,0,100,0,0,2,5,{0},{0},0,{0}},
{1,1,1,536870912,20,0,0,100,0,0,2,5,{0},{0},0,{0}},
{8,1,1,33554496,10,100,90,100,0,0,1,1,{0},{0},0,{10,0,3,0}},
{7,1,1,33554496,10,100,0,100,0,0,1,1,{0},{0},0,{10,0,3,0}},
{2,1,1,33554496,10,0,0,100,0,0,1,1,{0},{0},0,{10,0,3,0}},
{1,1,1,33554496,10,0,0,100,0,0,1,1,{0},{0},0,{33,0,3,0}},{1,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{1,11,0,131073,0,0,0,80,0,0,1,1,{0},{0},0,{0}},{1,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,7,1,67108928,130,195,95,90,0,0,1,1,{0},{0},0,{0}},
{7,7,1,67108928,130,195,0,90,0,0,1,1,{0},{0},0,{0}},
{5,7,1,67108928,130,0,0,90,0,0,1,1,{0},{0},0,{0}},{4,7,1,67108928,100,0,0,90,0,0,1,1,{0},{0},0,{0}},
{1,7,1,67108928,85,0,0,90,0,0,1,1,{0},{0},0,{0}},{6,1,0,147457,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{5,1,0,147457,0,0,0,90,0,0,1,1,{0},{0},0,{0}},{1,1,0,147457,0,0,0,75,0,0,1,1,{0},{0},0,{0}},
{8,11,2,0,100,180,130,100,0,0,1,1,{1,2},{0},0,{0}},{7,11,2,0,100,180,0,100,0,0,1,1,{1,2},{0},0,{0}},
{1,11,2,0,100,0,0,100,0,0,1,1,{1,2},{0},0,{0}},{6,8,0,8523777,0,0,0,90,0,0,1,1,{0},{0},0,{0}},
{5,8,0,8523777,0,0,0,80,0,0,1,1,{0},{0},0,{0}},{1,8,0,135169,0,0,0,55,0,0,1,1,{0},{0},0,{0}},
{8,1,1,536871424,15,100,90,85,0,0,2,5,{0},{0},0,{0}},
{7,1,1,536871424,15,100,0,85,0,0,2,5,{0},{0},0,{0}},
{1,1,1,536871424,15,0,0,85,0,0,2,5,{0},{0},0,{0}},
{8,12,1,64,80,160,130,100,0,0,1,1,{1,2},{0},0,{0}},{7,12,1,64,80,160,0,100,0,0,1,1,{1,2},{0},0,{0}},
{1,12,1,64,20,0,0,100,0,0,1,1,{1,2},{0},0,{0}},{1,1,0,163841,0,0,0,75,0,0,1,1,{0},{0},0,{0}},
{8,10,1,570425344,140,200,140,90,0,1,1,1,{0},{0},0,{0}},
{7,10,1,570425344,140,200,0,90,0,1,1,1,{0},{0},0,{0}},
{3,10,1,570425344,140,0,0,90,0,1,1,1,{0},{0},0,{0}},
{1,10,1,570425344,140,0,0,90,0,0,1,1,{0},{0},0,{0}},{1,1,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,3,2,41943040,40,100,90,100,0,0,1,1,{0},{0},0,{10,0,3,0}},
{7,3,2,41943040,40,100,0,100,0,0,1,1,{0},{0},0,{10,0,3,0}},
{6,3,2,41943040,40,0,0,100,0,0,1,1,{0},{0},0,{10,0,3,0}},
{2,3,2,41943040,20,0,0,100,0,0,1,1,{0},{0},0,{10,0,3,0}},
{1,3,2,33554432,20,0,0,100,0,0,1,1,{0},{0},0,{33,0,3,0}},
{8,1,1,33554624,70,140,120,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,33554624,70,140,0,100,0,0,1,1,{0},{0},0,{0}},
{1,1,1,33554624,70,0,0,100,0,0,1,1,{0},{0},0,{0}},{1,5,0,165889,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{4,1,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{1,1,0,131073,0,0,0,70,0,0,1,1,{0},{0},0,{0}},
{8,11,2,4,0,100,100,100,0,0,1,1,{0},{0},0,{0}},{7,11,2,4,0,100,0,100,0,0,1,1,{0},{0},0,{0}},
{6,11,2,4,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{2,11,2,4,0,0,0,80,0,0,1,1,{0},{0},0,{0}},
{1,11,2,4,1,0,0,80,0,0,1,1,{0},{0},0,{0}},{1,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{1,8,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{10,3,1,64,100,180,130,95,0,1,1,1,{0},{0},0,{0}},
{8,3,1,64,100,180,130,90,0,1,1,1,{0},{0},0,{0}},{7,3,1,64,100,180,0,90,0,1,1,1,{0},{0},0,{0}},
{6,3,1,64,100,0,0,90,0,1,1,1,{0},{0},0,{0}},{5,3,1,64,90,0,0,90,0,1,1,1,{0},{0},0,{0}},
{4,3,1,64,90,0,0,85,0,1,1,1,{0},{0},0,{0}},{3,3,2,64,90,0,0,85,0,1,1,1,{0},{0},0,{0}},
{2,3,2,64,90,0,0,85,0,2,1,1,{0},{0},0,{0}},{1,3,2,64,90,0,0,85,0,1,1,1,{0},{0},0,{0}},
{8,1,1,554172416,250,200,150,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,554172416,250,200,0,100,0,0,1,1,{0},{0},0,{0}},
{2,1,1,554172416,250,0,0,100,0,0,1,1,{0},{0},0,{0}},
{1,1,1,537395200,170,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,1,536870976,18,100,100,80,0,0,2,5,{0},{0},0,{0}},
{7,1,1,536870976,18,100,0,80,0,0,2,5,{0},{0},0,{0}},
{1,1,1,536870976,18,0,0,80,0,0,2,5,{0},{0},0,{0}},
{8,9,1,536870912,50,100,130,90,0,0,2,2,{0},{0},0,{0}},
{7,9,1,536870912,50,100,0,90,0,0,2,2,{0},{0},0,{0}},
{1,9,1,536870912,50,0,0,90,0,0,2,2,{0},{0},0,{0}},{1,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,13,1,41943040,75,140,130,90,0,0,1,1,{0},{0},0,{0}},
{7,13,1,41943040,75,140,0,90,0,0,1,1,{0},{0},0,{0}},
{2,13,1,41943040,75,0,0,90,0,0,1,1,{0},{0},0,{0}},{1,13,1,33554432,75,0,0,90,0,0,1,1,{0},{0},0,{0}},
{8,1,1,34603072,80,160,130,90,0,0,1,1,{0},{0},0,{0}},
{7,1,1,34603072,80,160,0,90,0,0,1,1,{0},{0},0,{0}},{1,1,1,34603072,80,0,0,90,0,0,1,1,{0},{0},0,{0}},
{1,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{2,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{1,1,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,1,2,33554432,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,1,2,33554432,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{4,1,2,33554432,80,0,0,100,0,0,1,1,{0},{0},0,{0}},{1,1,1,33554432,80,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,1,68,0,100,100,90,0,0,1,1,{0},{0},0,{0}},{7,1,1,68,0,100,0,90,0,0,1,1,{0},{0},0,{0}},
{2,1,1,68,0,0,0,90,0,0,1,1,{0},{0},0,{0}},{1,1,1,68,1,0,0,90,0,0,1,1,{0},{0},0,{0}},
{10,1,1,4194368,80,140,120,100,0,1,1,1,{0},{0},0,{0}},
{8,1,1,4194368,70,140,120,100,0,1,1,1,{0},{0},0,{0}},
{7,1,1,4194368,70,140,0,100,0,1,1,1,{0},{0},0,{0}},{3,1,1,4194368,70,0,0,100,0,1,1,1,{0},{0},0,{0}},
{2,1,1,4194368,70,0,0,100,0,2,1,1,{0},{0},0,{0}},{1,1,1,4194368,70,0,0,100,0,1,1,1,{0},{0},0,{0}},
{1,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{4,1,1,64,50,0,0,0,0,0,1,1,{0},{0},0,{0}},
{2,1,1,67108928,50,0,0,100,0,0,1,1,{0},{1,4},0,{0}},
{1,1,1,67108928,50,0,0,100,0,0,1,1,{0},{1,2},0,{0}},{2,1,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,7,1,1610612800,10,120,80,90,0,0,3,3,{0},{0},0,{0}},
{7,7,1,1610612800,10,120,0,90,0,0,3,3,{0},{0},0,{0}},
{3,7,1,1610612800,10,0,0,90,0,0,3,3,{0},{0},0,{0}},
{2,7,1,536870976,10,0,0,90,0,0,1,3,{0},{0},0,{0}},{8,16,1,64,60,120,110,100,0,0,1,1,{0},{0},0,{0}},
{7,16,1,64,60,120,0,100,0,0,1,1,{0},{0},0,{0}},{6,16,1,64,60,0,0,100,0,0,1,1,{0},{0},0,{0}},
{4,16,1,64,40,0,0,100,0,0,1,1,{0},{0},0,{0}},{3,16,2,64,40,0,0,100,0,0,1,1,{0},{0},0,{0}},
{2,16,2,33554496,40,0,0,100,0,0,1,1,{0},{0},0,{0}},{2,12,0,131073,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{4,1,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{2,1,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{4,14,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{2,14,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,2,1,33554496,60,120,110,100,0,0,1,1,{0},{0},0,{10,1,0,0}},
{7,2,1,33554496,60,120,0,100,0,0,1,1,{0},{0},0,{10,1,0,0}},
{4,2,1,33554496,60,0,0,100,0,0,1,1,{0},{0},0,{10,1,0,0}},
{2,2,2,33554496,60,0,0,100,0,0,1,1,{0},{0},0,{10,1,0,0}},
{8,1,2,33554688,50,100,100,100,0,0,1,1,{0},{0},0,{0}},
{7,1,2,33554688,50,100,0,100,0,0,1,1,{0},{0},0,{0}},
{6,1,2,33554688,50,0,0,100,0,0,1,1,{0},{0},0,{0}},{4,1,2,33554688,40,0,0,100,0,0,1,1,{0},{0},0,{0}},
{2,1,1,33554688,40,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,14,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{2,0,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,1,1,64,0,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,64,0,160,0,100,0,0,1,1,{0},{0},0,{0}},{2,1,1,64,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{2,1,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,10,2,1024,100,180,130,95,0,1,1,1,{0},{0},0,{0}},
{7,10,2,1024,100,180,0,95,0,1,1,1,{0},{0},0,{0}},{4,10,2,1024,100,0,0,95,0,1,1,1,{0},{0},0,{0}},
{3,10,1,1024,100,0,0,95,0,1,1,1,{0},{0},0,{0}},{2,10,1,1024,100,0,0,95,0,2,1,1,{0},{0},0,{0}},
{6,5,0,8521729,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,5,0,133121,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{2,5,0,133121,0,0,0,85,0,0,1,1,{0},{0},0,{0}},{8,7,1,64,0,160,100,100,0,0,1,1,{0},{0},0,{0}},
{7,7,1,64,0,160,0,100,0,0,1,1,{0},{0},0,{0}},{2,7,1,64,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{5,14,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{2,14,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,6,2,41943040,40,100,90,100,0,0,1,1,{0},{0},0,{10,6,0,0}},
{7,6,2,41943040,40,100,0,100,0,0,1,1,{0},{0},0,{10,6,0,0}},
{2,6,2,41943040,40,0,0,100,0,0,1,1,{0},{0},0,{10,6,0,0}},
{5,1,0,262147,0,0,0,0,4,0,1,1,{0},{0},0,{0}},{3,1,0,262147,0,0,0,0,3,0,1,1,{0},{0},0,{0}},
{2,1,0,262147,0,0,0,0,2,0,1,1,{0},{0},0,{0}},{8,7,1,262336,40,100,70,100,1,0,1,1,{0},{0},0,{0}},
{7,7,1,262336,40,100,0,100,1,0,1,1,{0},{0},0,{0}},{2,7,1,262336,40,0,0,100,1,0,1,1,{0},{0},0,{0}},
{5,1,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{2,1,0,131073,0,0,0,90,0,0,1,1,{0},{0},0,{0}},
{8,16,1,64,60,120,110,0,0,0,1,1,{0},{0},0,{0}},{7,16,1,64,60,120,0,0,0,0,1,1,{0},{0},0,{0}},
{4,16,1,64,60,0,0,0,0,0,1,1,{0},{0},0,{0}},{2,16,2,0,60,0,0,0,0,0,1,1,{0},{0},0,{0}},
{6,18,0,131073,0,0,0,75,0,0,1,1,{0},{0},0,{0}},{2,1,0,131073,0,0,0,75,0,0,1,1,{0},{0},0,{0}},
{2,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,8,2,33554944,90,175,90,100,0,0,1,1,{0},{0},0,{30,3,0,0}},
{7,8,2,33554944,90,175,0,100,0,0,1,1,{0},{0},0,{30,3,0,0}},
{4,8,2,33554944,90,0,0,100,0,0,1,1,{0},{0},0,{30,3,0,0}},
{2,8,1,33554944,90,0,0,100,0,0,1,1,{0},{0},0,{30,3,0,0}},
{8,9,2,33554432,20,100,90,100,0,0,1,1,{0},{0},0,{100,0,6,0}},
{7,9,2,33554432,20,100,0,100,0,0,1,1,{0},{0},0,{100,0,6,0}},
{4,9,2,33554432,20,0,0,100,0,0,1,1,{0},{0},0,{100,0,6,0}},
{2,9,1,33554432,20,0,0,100,0,0,1,1,{0},{0},0,{100,0,6,0}},
{8,3,2,33554944,65,120,120,85,0,0,1,1,{0},{0},0,{50,0,6,0}},
{7,3,2,33554944,65,120,0,85,0,0,1,1,{0},{0},0,{50,0,6,0}},
{2,3,2,33554944,65,0,0,85,0,0,1,1,{0},{0},0,{50,0,6,0}},
{5,9,0,131075,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{2,9,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,4,2,33554944,120,190,140,50,0,0,1,1,{0},{0},0,{100,2,0,0}},
{7,4,2,33554944,120,190,0,50,0,0,1,1,{0},{0},0,{100,2,0,0}},
{4,4,2,33554944,120,0,0,50,0,0,1,1,{0},{0},0,{100,2,0,0}},
{2,4,2,33554944,100,0,0,50,0,0,1,1,{0},{0},0,{100,2,0,0}},
{5,1,0,131073,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{4,1,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{2,1,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{2,14,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{2,1,0,259,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,6,2,41944064,55,100,110,95,0,0,1,1,{0},{0},0,{100,0,3,0}},
{7,6,2,41944064,55,100,0,95,0,0,1,1,{0},{0},0,{100,0,3,0}},
{2,6,2,41944064,55,0,0,95,0,0,1,1,{0},{0},0,{100,0,3,0}},
{5,7,0,262147,0,0,0,0,4,0,1,1,{0},{0},0,{0}},{3,7,0,262147,0,0,0,0,3,0,1,1,{0},{0},0,{0}},
{2,7,0,262147,0,0,0,0,2,0,1,1,{0},{0},0,{0}},{10,9,1,536870912,30,140,130,90,0,0,2,5,{0},{0},0,{0}},
{8,9,1,536870912,25,140,130,90,0,0,2,5,{0},{0},0,{0}},
{7,9,1,536870912,25,140,0,90,0,0,2,5,{0},{0},0,{0}},
{5,9,1,536870912,25,0,0,90,0,0,2,5,{0},{0},0,{0}},{2,9,1,536870912,25,0,0,80,0,0,2,5,{0},{0},0,{0}},
{4,1,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{2,1,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,15,1,64,120,190,140,100,0,0,1,1,{0},{0},0,{0}},{7,15,1,64,120,190,0,100,0,0,1,1,{0},{0},0,{0}},
{4,15,1,64,120,0,0,100,0,0,1,1,{0},{0},0,{0}},{2,15,2,64,90,0,0,100,0,0,1,1,{0},{0},0,{0}},
{2,13,0,1027,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,5,2,0,75,140,130,100,0,0,1,1,{1,2},{0},0,{0}},
{7,5,2,0,75,140,0,100,0,0,1,1,{1,2},{0},0,{0}},{5,5,2,0,75,0,0,100,0,0,1,1,{1,2},{0},0,{0}},
{2,5,2,0,60,0,0,100,0,0,1,1,{1,2},{0},0,{0}},{3,1,0,262147,0,0,0,0,4,0,1,1,{0},{0},0,{0}},
{2,1,0,262147,0,0,0,0,2,0,1,1,{0},{0},0,{0}},{6,18,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{2,1,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,13,1,536870976,30,100,90,90,0,0,1,1,{0},{0},0,{0}},
{7,13,1,536870976,30,100,0,90,0,0,1,1,{0},{0},0,{0}},
{2,13,1,536870976,30,0,0,90,0,0,1,1,{0},{0},0,{0}},{8,1,1,64,40,100,90,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,64,40,100,0,100,0,0,1,1,{0},{0},0,{0}},{2,1,1,64,40,0,0,100,0,0,1,1,{0},{0},0,{0}},
{7,1,0,131073,0,0,0,85,0,0,1,1,{0},{0},0,{0}},{2,1,0,131073,0,0,0,90,0,0,1,1,{0},{0},0,{0}},
{2,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,4,1,33554496,65,120,120,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{7,4,1,33554496,65,120,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{4,4,1,33554496,65,0,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{2,4,2,33554496,65,0,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{8,12,1,4194368,40,100,90,95,0,0,1,1,{0},{0},0,{0}},
{7,12,1,4194368,40,100,0,95,0,0,1,1,{0},{0},0,{0}},{6,12,1,4194368,40,0,0,95,0,0,1,1,{0},{0},0,{0}},
{5,12,1,4194368,20,0,0,95,0,0,1,1,{0},{0},0,{0}},{2,12,1,4194368,10,0,0,95,0,0,1,1,{0},{0},0,{0}},
{8,17,1,33554496,70,140,120,90,0,0,1,1,{0},{0},0,{10,0,0,7}},
{7,17,1,33554496,70,140,0,90,0,0,1,1,{0},{0},0,{10,0,0,7}},
{2,17,1,33554496,70,0,0,90,0,0,1,1,{0},{0},0,{10,0,0,7}},
{2,1,0,131073,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{2,1,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{2,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{2,1,0,259,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,1,1,64,0,160,130,100,0,0,1,1,{0},{0},0,{0}},{7,1,1,64,0,160,0,100,0,0,1,1,{0},{0},0,{0}},
{2,1,1,64,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,1,1,0,0,100,100,90,0,0,1,1,{0},{0},0,{0}},
{7,1,1,0,0,100,0,90,0,0,1,1,{0},{0},0,{0}},{2,1,1,0,0,0,0,90,0,0,1,1,{0},{0},0,{0}},
{8,1,1,64,0,160,130,100,0,0,1,1,{0},{0},0,{0}},{7,1,1,64,0,160,0,100,0,0,1,1,{0},{0},0,{0}},
{2,1,1,64,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{2,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{3,1,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{2,1,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,2,1,33554432,100,180,130,95,0,0,1,1,{0},{0},0,{50,1,0,0}},
{7,2,1,33554432,100,180,0,95,0,0,1,1,{0},{0},0,{50,1,0,0}},
{4,2,1,33554432,100,0,0,95,0,0,1,1,{0},{0},0,{50,1,0,0}},
{2,2,2,33554432,100,0,0,95,0,0,1,1,{0},{0},0,{50,1,0,0}},
{8,9,1,16777216,0,140,140,100,0,0,1,1,{0},{0},0,{0}},
{7,9,1,16777216,0,140,0,100,0,0,1,1,{0},{0},0,{0}},{2,9,1,16777216,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,7,1,33554624,100,180,90,50,0,0,1,1,{0},{0},0,{0}},
{7,7,1,33554624,100,180,0,50,0,0,1,1,{0},{0},0,{0}},
{2,7,1,33554624,100,0,0,50,0,0,1,1,{0},{0},0,{0}},{8,12,1,64,120,190,140,85,0,0,1,1,{0},{0},0,{0}},
{7,12,1,64,120,190,0,85,0,0,1,1,{0},{0},0,{0}},{2,12,1,64,120,0,0,85,0,0,1,1,{0},{0},0,{0}},
{8,15,2,33554432,60,120,110,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{7,15,2,33554432,60,120,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{2,15,2,33554432,60,0,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},{2,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{5,1,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{2,1,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,16,1,64,40,100,90,100,0,0,1,1,{0},{0},0,{0}},{7,16,1,64,40,100,0,100,0,0,1,1,{0},{0},0,{0}},
{4,16,1,64,40,0,0,100,0,0,1,1,{0},{0},0,{0}},{2,16,2,64,40,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,1,33554496,50,100,100,100,0,0,1,1,{0},{0},0,{100,0,0,8}},
{7,1,1,33554496,20,100,0,100,0,0,1,1,{0},{0},0,{100,0,0,8}},
{2,1,1,33554496,20,0,0,100,0,0,1,1,{0},{0},0,{100,0,0,8}},
{2,1,0,8519681,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,17,1,33554496,100,180,130,75,0,0,1,1,{0},{0},0,{30,0,1,0}},
{7,17,1,33554496,100,180,0,75,0,0,1,1,{0},{0},0,{30,0,1,0}},
{2,17,1,33554496,100,0,0,75,0,0,1,1,{0},{0},0,{30,0,1,0}},
{10,17,1,37748800,50,100,100,95,0,0,1,1,{0},{0},0,{10,0,0,9}},
{8,17,1,33554496,50,100,100,95,0,0,1,1,{0},{0},0,{10,0,0,9}},
{7,17,1,33554496,50,100,0,95,0,0,1,1,{0},{0},0,{10,0,0,9}},
{2,17,1,33554496,50,0,0,95,0,0,1,1,{0},{0},0,{10,0,0,9}},
{8,7,1,64,70,140,85,0,-1,0,1,1,{0},{0},0,{0}},{7,7,1,64,70,140,0,0,-1,0,1,1,{0},{0},0,{0}},
{2,7,1,64,70,0,0,0,-1,0,1,1,{0},{0},0,{0}},{2,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{2,5,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{6,18,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{2,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,1,2,16,60,120,110,100,0,0,1,1,{0},{0},0,{0}},
{7,1,2,16,60,120,0,100,0,0,1,1,{0},{0},0,{0}},{6,1,2,16,60,0,0,100,0,0,1,1,{0},{0},0,{0}},
{4,1,2,16,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{2,1,1,16,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,7,1,64,100,180,90,80,0,1,1,1,{0},{0},0,{0}},{7,7,1,64,100,180,0,80,0,1,1,1,{0},{0},0,{0}},
{3,7,1,64,100,0,0,80,0,1,1,1,{0},{0},0,{0}},{2,7,1,64,100,0,0,80,0,2,1,1,{0},{0},0,{0}},
{8,15,2,41944064,40,100,90,100,0,0,1,1,{0},{0},0,{0}},
{7,15,2,41944064,40,100,0,100,0,0,1,1,{0},{0},0,{0}},
{2,15,2,41944064,40,0,0,100,0,0,1,1,{0},{0},0,{0}},{2,3,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{2,2,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,16,1,34603072,80,160,130,100,0,0,1,1,{0},{0},0,{20,0,1,0}},
{7,16,1,34603072,80,160,0,100,0,0,1,1,{0},{0},0,{20,0,1,0}},
{4,16,1,34603072,80,0,0,100,0,0,1,1,{0},{0},0,{20,0,1,0}},
{2,16,2,34603072,80,0,0,100,0,0,1,1,{0},{0},0,{20,0,2,0}},
{8,11,2,4,0,100,100,100,-5,0,1,1,{0},{0},0,{0}},{7,11,2,4,0,100,0,100,-5,0,1,1,{0},{0},0,{0}},
{3,11,2,4,0,0,0,100,-5,0,1,1,{0},{0},0,{0}},{2,11,2,4,0,0,0,100,-1,0,1,1,{0},{0},0,{0}},
{2,1,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,1,1,262208,80,160,130,100,2,0,1,1,{0},{0},0,{0}},
{7,1,1,262208,80,160,0,100,2,0,1,1,{0},{0},0,{0}},{5,1,1,262208,80,0,0,100,2,0,1,1,{0},{0},0,{0}},
{2,1,1,262208,80,0,0,100,1,0,1,1,{0},{0},0,{0}},
{8,13,2,33554432,60,120,110,100,0,0,1,1,{0},{0},0,{10,0,0,10}},
{7,13,2,33554432,60,120,0,100,0,0,1,1,{0},{0},0,{10,0,0,10}},
{4,13,2,33554432,60,0,0,100,0,0,1,1,{0},{0},0,{10,0,0,10}},
{2,13,1,33554496,60,0,0,100,0,0,1,1,{0},{0},0,{10,0,0,10}},
{8,14,2,33554944,80,160,130,100,0,0,1,1,{0},{0},0,{20,0,2,0}},
{7,14,2,33554944,80,160,0,100,0,0,1,1,{0},{0},0,{20,0,2,0}},
{4,14,2,33554944,80,0,0,100,0,0,1,1,{0},{0},0,{20,0,2,0}},
{2,14,1,33554944,80,0,0,100,0,0,1,1,{0},{0},0,{20,0,2,0}},
{8,11,2,536870912,120,190,140,100,0,0,1,1,{0},{0},0,{0}},
{7,11,2,536870912,120,190,0,100,0,0,1,1,{0},{0},0,{0}},
{6,11,2,536870912,120,0,0,100,0,0,1,1,{0},{0},0,{0}},
{5,11,2,536870912,100,0,0,100,0,0,1,1,{0},{0},0,{0}},
{2,11,2,536870912,80,0,0,90,0,0,1,1,{0},{0},0,{0}},
{8,7,1,33554496,40,100,70,100,0,0,1,1,{0},{0},0,{50,0,1,0}},
{7,7,1,33554496,40,100,0,100,0,0,1,1,{0},{0},0,{50,0,1,0}},
{4,7,1,33554496,40,0,0,100,0,0,1,1,{0},{0},0,{50,0,1,0}},
{2,7,1,33554496,20,0,0,100,0,0,1,1,{0},{0},0,{50,0,1,0}},
{8,3,2,134217728,35,100,90,85,0,0,1,1,{0},{0},0,{0}},
{7,3,2,134217728,35,100,0,85,0,0,1,1,{0},{0},0,{0}},
{5,3,2,134217728,35,0,0,85,0,0,1,1,{0},{0},0,{0}},{2,3,2,134217728,15,0,0,70,0,0,1,1,{0},{0},0,{0}},
{8,16,1,0,0,100,100,100,0,0,1,1,{0},{0},0,{0}},{7,16,1,0,0,100,0,100,0,0,1,1,{0},{0},0,{0}},
{5,16,1,0,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{4,16,1,0,10,0,0,100,0,0,1,1,{0},{0},0,{0}},
{2,16,2,0,10,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,1,1,33816640,40,100,90,100,3,0,1,1,{0},{0},0,{0}},
{7,1,1,33816640,40,100,0,100,3,0,1,1,{0},{0},0,{0}},
{5,1,1,33816640,40,0,0,100,3,0,1,1,{0},{0},0,{0}},{4,1,1,33816640,40,0,0,100,1,0,1,1,{0},{0},0,{0}},
{3,1,1,33816576,40,0,0,100,1,0,1,1,{0},{0},0,{0}},{8,1,2,256,90,175,130,100,0,0,1,1,{0},{0},0,{0}},
{7,1,2,256,90,175,0,100,0,0,1,1,{0},{0},0,{0}},{5,1,2,256,90,0,0,100,0,0,1,1,{0},{0},0,{0}},
{4,1,2,256,50,0,0,100,0,0,1,1,{0},{0},0,{0}},{3,1,1,256,50,0,0,100,0,0,1,1,{0},{0},0,{0}},
{3,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,1,2,0,0,100,100,100,0,0,1,1,{0},{0},0,{0}},
{7,1,2,0,0,100,0,100,0,0,1,1,{0},{0},0,{0}},{4,1,2,0,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{3,1,1,0,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{3,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,2,2,41944064,95,175,130,90,0,0,1,1,{0},{0},0,{10,1,0,0}},
{7,2,2,41944064,95,175,0,90,0,0,1,1,{0},{0},0,{10,1,0,0}},
{6,2,2,41944064,95,0,0,90,0,0,1,1,{0},{0},0,{10,1,0,0}},
{3,2,2,41944064,100,0,0,90,0,0,1,1,{0},{0},0,{10,1,0,0}},{3,6,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{5,16,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{3,16,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{3,16,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{6,2,0,139265,0,0,0,85,0,0,1,1,{0},{0},0,{0}},
{3,2,0,139265,0,0,0,75,0,0,1,1,{0},{0},0,{0}},{4,16,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{3,16,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,1,1,64,70,140,120,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,64,70,140,0,100,0,0,1,1,{0},{0},0,{0}},{3,1,1,64,70,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,7,1,192,150,200,100,100,-3,0,1,1,{0},{0},0,{0}},{7,7,1,192,150,200,0,100,-3,0,1,1,{0},{0},0,{0}},
{3,7,1,192,150,0,0,100,-3,0,1,1,{0},{0},0,{0}},{8,1,1,64,70,140,120,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,64,70,140,0,100,0,0,1,1,{0},{0},0,{0}},{6,1,1,64,70,0,0,100,0,0,1,1,{0},{0},0,{0}},
{3,1,1,64,60,0,0,100,0,0,1,1,{0},{0},0,{0}},{6,1,0,262147,0,0,0,0,2,0,1,1,{0},{0},0,{0}},
{3,1,0,262147,0,0,0,0,3,0,1,1,{0},{0},0,{0}},{6,1,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{4,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{3,1,0,3,0,0,0,95,0,0,1,1,{0},{0},0,{0}},
{3,4,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{5,16,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{3,16,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{3,1,0,262147,0,0,0,0,5,0,1,1,{0},{0},0,{0}},
{3,11,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{3,11,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{3,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{3,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{3,5,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,7,1,64,120,190,95,100,0,0,1,1,{0},{0},11,{0}},
{7,7,1,64,120,190,0,100,0,0,1,1,{0},{0},11,{0}},{3,7,1,64,120,0,0,100,0,0,1,1,{0},{0},11,{0}},
{3,11,0,262147,0,0,0,0,4,0,1,1,{0},{0},0,{0}},{3,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,7,1,64,60,120,80,100,-4,0,1,1,{0},{0},0,{0}},{7,7,1,64,60,120,0,100,-4,0,1,1,{0},{0},0,{0}},
{3,7,1,64,60,0,0,100,-4,0,1,1,{0},{0},0,{0}},{8,7,1,64,75,140,90,100,0,0,1,1,{0},{0},0,{0}},
{7,7,1,64,75,140,0,100,0,0,1,1,{0},{0},0,{0}},{3,7,1,64,75,0,0,100,0,0,1,1,{0},{0},0,{0}},
{3,1,0,163841,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,16,1,64,65,120,120,100,0,0,1,1,{0},{0},0,{0}},
{7,16,1,64,65,120,0,100,0,0,1,1,{0},{0},0,{0}},{6,16,1,64,65,0,0,100,0,0,1,1,{0},{0},0,{0}},
{4,16,1,64,20,0,0,100,0,0,1,1,{0},{0},0,{0}},{3,16,2,64,20,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,1,536870980,0,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,536870980,0,160,0,100,0,0,1,1,{0},{0},0,{0}},
{3,1,1,536870980,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,2,2,8388608,150,200,150,100,0,0,1,1,{0},{0},0,{0}},
{7,2,2,8388608,150,200,0,100,0,0,1,1,{0},{0},0,{0}},
{3,2,2,8388608,150,0,0,100,0,0,1,1,{0},{0},0,{0}},{3,11,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{3,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{3,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{3,14,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{3,16,0,262147,0,0,0,0,4,0,1,1,{0},{0},0,{0}},
{8,1,1,33554432,70,140,120,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{7,1,1,33554432,70,140,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{6,1,1,33554432,70,0,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{5,1,1,33554432,70,0,0,100,0,0,1,1,{0},{0},0,{30,0,6,0}},
{3,1,1,33554432,70,0,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{8,3,1,536870976,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,3,1,536870976,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{4,3,1,536870976,80,0,0,100,0,0,1,1,{0},{0},0,{0}},
{3,3,2,536870976,60,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,7,1,536870976,15,100,70,100,0,0,2,5,{0},{0},0,{0}},
{7,7,1,536870976,15,100,0,100,0,0,2,5,{0},{0},0,{0}},
{3,7,1,536870976,15,0,0,100,0,0,2,5,{0},{0},0,{0}},{3,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{3,12,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{9,11,2,33554432,95,175,130,100,0,0,1,1,{0},{0},0,{50,0,2,0}},
{8,11,2,33554432,70,140,120,100,0,0,1,1,{0},{0},0,{50,0,2,0}},
{7,11,2,33554432,70,140,0,100,0,0,1,1,{0},{0},0,{50,0,2,0}},
{3,11,2,33554432,70,0,0,100,0,0,1,1,{0},{0},0,{50,0,2,0}},
{9,11,2,33554944,95,175,130,100,0,0,1,1,{0},{0},0,{50,0,12,0}},
{8,11,2,33554944,70,140,120,100,0,0,1,1,{0},{0},0,{50,0,12,0}},
{7,11,2,33554944,70,140,0,100,0,0,1,1,{0},{0},0,{50,0,12,0}},
{3,11,2,33554944,70,0,0,100,0,0,1,1,{0},{0},0,{50,0,12,0}},
{3,10,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{3,1,0,16777217,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,2,1,33554496,85,160,130,90,0,1,1,1,{0},{0},0,{10,1,0,0}},
{7,2,1,33554496,85,160,0,90,0,1,1,1,{0},{0},0,{10,1,0,0}},
{4,2,1,33554496,85,0,0,90,0,1,1,1,{0},{0},0,{10,1,0,0}},
{3,2,2,33554496,85,0,0,90,0,1,1,1,{0},{0},0,{10,1,0,0}},{3,9,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,6,1,536871488,30,100,90,90,0,0,1,1,{0},{0},0,{0}},
{7,6,1,536871488,30,100,0,90,0,0,1,1,{0},{0},0,{0}},
{4,6,1,536871488,30,0,0,90,0,0,1,1,{0},{0},0,{0}},{3,6,2,536871488,30,0,0,90,0,0,1,1,{0},{0},0,{0}},
{8,5,1,33554496,60,120,110,100,0,0,1,1,{0},{0},0,{0}},
{7,5,1,33554496,60,120,0,100,0,0,1,1,{0},{0},0,{0}},
{4,5,1,33554496,60,0,0,100,0,0,1,1,{0},{0},0,{0}},{3,5,2,33554496,60,0,0,100,0,0,1,1,{0},{0},0,{0}},
{3,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,1,2,8388864,90,175,130,100,0,0,1,1,{0},{0},0,{0}},
{7,1,2,8388864,90,175,0,100,0,0,1,1,{0},{0},0,{0}},{4,1,2,8388864,90,0,0,100,0,0,1,1,{0},{0},0,{0}},
{3,1,1,8388864,90,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,8,1,34603072,50,100,75,100,0,0,1,1,{0},{0},0,{50,4,0,0}},
{7,8,1,34603072,50,100,0,100,0,0,1,1,{0},{0},0,{50,4,0,0}},
{6,8,1,34603072,50,0,0,100,0,0,1,1,{0},{0},0,{50,4,0,0}},
{3,8,1,34603072,50,0,0,100,0,0,1,1,{0},{0},0,{30,4,0,0}},
{10,1,1,37748800,75,140,130,95,0,0,1,1,{0},{0},0,{50,0,1,0}},
{8,1,1,33554496,75,140,130,95,0,0,1,1,{0},{0},0,{50,0,1,0}},
{7,1,1,33554496,75,140,0,95,0,0,1,1,{0},{0},0,{50,0,1,0}},
{3,1,1,33554496,75,0,0,95,0,0,1,1,{0},{0},0,{50,0,1,0}},
{8,2,2,0,150,200,150,90,0,0,1,1,{0},{0},0,{0}},{7,2,2,0,150,200,0,90,0,0,1,1,{0},{0},0,{0}},
{3,2,2,0,150,0,0,90,0,0,1,1,{0},{0},0,{0}},{8,3,2,0,150,200,150,90,0,0,1,1,{0},{0},0,{0}},
{7,3,2,0,150,200,0,90,0,0,1,1,{0},{0},0,{0}},{3,3,2,0,150,0,0,90,0,0,1,1,{0},{0},0,{0}},
{8,17,1,33554624,90,175,130,90,0,0,1,1,{0},{0},0,{20,0,0,9}},
{7,17,1,33554624,90,175,0,90,0,0,1,1,{0},{0},0,{20,0,0,9}},
{6,17,1,33554624,90,0,0,90,0,0,1,1,{0},{0},0,{20,0,0,9}},
{3,17,1,33554624,100,0,0,85,0,0,1,1,{0},{0},0,{20,0,0,9}},
{8,14,1,33554496,30,100,90,100,0,0,1,1,{0},{0},0,{0}},
{7,14,1,33554496,30,100,0,100,0,0,1,1,{0},{0},0,{0}},
{3,14,1,33554496,30,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,1,2,528,50,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,1,2,528,50,160,0,100,0,0,1,1,{0},{0},0,{0}},{4,1,2,528,50,0,0,100,0,0,1,1,{0},{0},0,{0}},
{3,1,1,528,50,0,0,100,0,0,1,1,{0},{0},0,{0}},{3,5,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{3,16,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,10,2,12583936,60,120,110,95,0,1,1,1,{0},{0},0,{0}},
{7,10,2,12583936,60,120,0,95,0,1,1,1,{0},{0},0,{0}},
{6,10,2,12583936,60,0,0,95,0,1,1,1,{0},{0},0,{0}},{4,10,2,12583936,55,0,0,95,0,1,1,1,{0},{0},0,{0}},
{3,10,1,12583936,55,0,0,95,0,1,1,1,{0},{0},0,{0}},{8,2,2,0,130,195,140,90,0,0,1,1,{0},{0},13,{0}},
{7,2,2,0,130,195,0,90,0,0,1,1,{0},{0},13,{0}},{6,2,2,0,130,0,0,90,0,0,1,1,{0},{0},13,{0}},
{4,2,2,0,140,0,0,90,0,0,1,1,{0},{0},13,{0}},{3,2,2,64,140,0,0,90,0,0,1,1,{0},{0},13,{0}},
{5,1,0,131073,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{4,1,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{3,1,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,13,1,33554432,60,120,110,95,0,0,1,1,{0},{0},0,{100,0,3,0}},
{7,13,1,33554432,60,120,0,95,0,0,1,1,{0},{0},0,{100,0,3,0}},
{6,13,1,33554432,60,0,0,95,0,0,1,1,{0},{0},0,{100,0,3,0}},
{3,13,1,33554432,50,0,0,80,0,0,1,1,{0},{0},0,{100,0,3,0}},
{8,12,2,33554432,60,120,110,100,0,0,1,1,{0},{0},0,{10,0,0,10}},
{7,12,2,33554432,60,120,0,100,0,0,1,1,{0},{0},0,{10,0,0,10}},
{4,12,2,33554432,60,0,0,100,0,0,1,1,{0},{0},0,{10,0,0,10}},
{3,12,1,33554432,60,0,0,100,0,0,1,1,{0},{0},0,{10,0,0,10}},
{3,17,0,131329,0,0,0,85,0,0,1,1,{0},{0},0,{0}},{3,5,0,164097,0,0,0,55,0,0,1,1,{0},{0},0,{0}},
{3,1,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{3,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,3,2,8388608,150,200,150,100,0,0,1,1,{0},{0},0,{0}},
{7,3,2,8388608,150,200,0,100,0,0,1,1,{0},{0},0,{0}},
{3,3,2,8388608,150,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,12,2,33554432,75,140,130,100,0,0,1,1,{0},{0},0,{0}},
{7,12,2,33554432,75,140,0,100,0,0,1,1,{0},{0},0,{0}},
{4,12,2,33554432,75,0,0,100,0,0,1,1,{0},{0},0,{0}},
{3,12,1,33554432,75,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,14,1,192,60,120,110,0,0,0,1,1,{0},{0},0,{0}},
{7,14,1,192,60,120,0,0,0,0,1,1,{0},{0},0,{0}},{3,14,1,192,60,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,11,2,33554432,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,11,2,33554432,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{3,11,2,33554432,80,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,7,1,192,85,160,90,90,0,0,1,1,{0},{0},0,{0}},
{7,7,1,192,85,160,0,90,0,0,1,1,{0},{0},0,{0}},{3,7,1,192,85,0,0,90,0,0,1,1,{0},{0},0,{0}},
{8,9,1,134217728,35,100,90,85,0,0,1,1,{0},{0},0,{0}},
{7,9,1,134217728,35,100,0,85,0,0,1,1,{0},{0},0,{0}},
{5,9,1,134217728,35,0,0,85,0,0,1,1,{0},{0},0,{0}},{3,9,1,134217728,15,0,0,70,0,0,1,1,{0},{0},0,{0}},
{8,6,2,12,0,180,130,30,0,0,1,1,{0},{0},0,{0}},{7,6,2,12,0,180,0,30,0,0,1,1,{0},{0},0,{0}},
{3,6,2,12,0,0,0,30,0,0,1,1,{0},{0},0,{0}},
{8,3,2,41943040,90,175,130,85,0,0,1,1,{0},{0},0,{30,0,6,0}},
{7,3,2,41943040,90,175,0,85,0,0,1,1,{0},{0},0,{30,0,6,0}},
{6,3,2,41943040,90,0,0,85,0,0,1,1,{0},{0},0,{30,0,6,0}},
{3,3,2,41943040,95,0,0,85,0,0,1,1,{0},{0},0,{30,0,6,0}},
{8,5,1,536871424,25,140,130,100,0,0,2,5,{0},{0},0,{0}},
{7,5,1,536871424,25,140,0,100,0,0,2,5,{0},{0},0,{0}},
{5,5,1,536871424,25,0,0,100,0,0,2,5,{0},{0},0,{0}},
{4,5,1,536871424,10,0,0,100,0,0,2,5,{0},{0},0,{0}},
{3,5,2,536871424,10,0,0,100,0,0,2,5,{0},{0},0,{0}},
{8,10,1,4194368,60,120,110,0,0,0,1,1,{0},{0},0,{0}},
{7,10,1,4194368,60,120,0,0,0,0,1,1,{0},{0},0,{0}},{3,10,1,4194368,60,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,6,1,536870912,25,140,130,100,0,0,2,5,{0},{0},0,{0}},
{7,6,1,536870912,25,140,0,100,0,0,2,5,{0},{0},0,{0}},
{5,6,1,536870912,25,0,0,100,0,0,2,5,{0},{0},0,{0}},
{4,6,1,536870912,10,0,0,100,0,0,2,5,{0},{0},0,{0}},
{3,6,2,536870912,10,0,0,100,0,0,2,5,{0},{0},0,{0}},{3,17,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{3,1,0,131073,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,1,0,259,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{3,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{10,15,1,4194368,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{8,15,1,64,80,160,130,100,0,0,1,1,{0},{0},0,{0}},{7,15,1,64,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{4,15,1,64,80,0,0,100,0,0,1,1,{0},{0},0,{0}},{3,15,2,64,80,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,5,2,0,150,200,150,90,0,0,1,1,{0},{0},0,{0}},{7,5,2,0,150,200,0,90,0,0,1,1,{0},{0},0,{0}},
{3,5,2,0,150,0,0,90,0,0,1,1,{0},{0},0,{0}},{3,7,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,10,1,570425408,85,160,130,85,0,0,1,1,{0},{0},0,{30,2,0,0}},
{7,10,1,570425408,85,160,0,85,0,0,1,1,{0},{0},0,{30,2,0,0}},
{3,10,1,570425408,85,0,0,85,0,0,1,1,{0},{0},0,{30,2,0,0}},
{8,9,2,33554432,55,100,110,95,0,0,1,1,{0},{0},0,{100,0,3,0}},
{7,9,2,33554432,55,100,0,95,0,0,1,1,{0},{0},0,{100,0,3,0}},
{4,9,2,33554432,55,0,0,95,0,0,1,1,{0},{0},0,{100,0,3,0}},
{3,9,1,33554432,55,0,0,95,0,0,1,1,{0},{0},0,{100,0,3,0}},
{8,8,1,33554496,50,100,75,100,0,1,1,1,{0},{0},0,{10,3,0,0}},
{7,8,1,33554496,50,100,0,100,0,1,1,1,{0},{0},0,{10,3,0,0}},
{3,8,1,33554496,50,0,0,100,0,1,1,1,{0},{0},0,{10,3,0,0}},
{8,1,1,64,60,120,110,100,0,0,1,1,{0},{0},0,{0}},{7,1,1,64,60,120,0,100,0,0,1,1,{0},{0},0,{0}},
{5,1,1,64,60,0,0,100,0,0,1,1,{0},{0},0,{0}},{4,1,1,64,40,0,0,100,0,0,1,1,{0},{0},0,{0}},
{3,1,1,0,40,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,4,1,100663360,120,190,140,100,0,0,1,1,{0},{33,100},0,{10,2,0,0}},
{7,4,1,100663360,120,190,0,100,0,0,1,1,{0},{33,100},0,{10,2,0,0}},
{5,4,1,100663360,120,0,0,100,0,0,1,1,{0},{33,100},0,{10,2,0,0}},
{4,4,1,100663360,120,0,0,100,0,0,1,1,{0},{1,3},0,{10,2,0,0}},
{3,4,2,100663360,120,0,0,100,0,0,1,1,{0},{1,3},0,{10,2,0,0}},
{8,5,2,0,60,120,110,0,0,0,1,1,{0},{0},0,{0}},{7,5,2,0,60,120,0,0,0,0,1,1,{0},{0},0,{0}},
{3,5,2,0,60,0,0,0,0,0,1,1,{0},{0},0,{0}},{3,3,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{3,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,5,1,4194368,90,175,130,100,0,1,1,1,{0},{0},0,{0}},
{7,5,1,4194368,90,175,0,100,0,1,1,1,{0},{0},0,{0}},{4,5,1,4194368,90,0,0,100,0,1,1,1,{0},{0},0,{0}},
{3,5,2,4194368,70,0,0,100,0,1,1,1,{0},{0},0,{0}},{3,15,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,13,1,536871424,25,140,130,90,0,0,2,5,{0},{0},0,{0}},
{7,13,1,536871424,25,140,0,90,0,0,2,5,{0},{0},0,{0}},
{5,13,1,536870912,25,0,0,90,0,0,2,5,{0},{0},0,{0}},
{3,13,1,536870912,25,0,0,80,0,0,2,5,{0},{0},0,{0}},{8,4,2,0,60,120,110,0,0,0,1,1,{0},{0},0,{0}},
{7,4,2,0,60,120,0,0,0,0,1,1,{0},{0},0,{0}},{3,4,2,0,60,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,3,2,35651584,60,120,110,100,0,0,1,1,{0},{0},0,{0}},
{7,3,2,35651584,60,120,0,100,0,0,1,1,{0},{0},0,{0}},
{3,3,2,35651584,60,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,17,2,536870912,140,200,140,100,0,0,1,1,{0},{0},0,{0}},
{7,17,2,536870912,140,200,0,100,0,0,1,1,{0},{0},0,{0}},
{5,17,2,536870912,140,0,0,100,0,0,1,1,{0},{0},0,{0}},
{4,17,2,536870912,120,0,0,85,0,0,1,1,{0},{0},0,{0}},
{3,17,1,536870912,120,0,0,85,0,0,1,1,{0},{0},0,{0}},
{8,11,2,0,140,200,140,90,0,0,1,1,{0},{0},13,{0}},{7,11,2,0,140,200,0,90,0,0,1,1,{0},{0},13,{0}},
{3,11,2,0,140,0,0,90,0,0,1,1,{0},{0},13,{0}},{4,10,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{4,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{5,11,0,131073,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{4,11,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,7,1,64,70,140,85,100,0,0,1,1,{0},{0},0,{0}},
{7,7,1,64,70,140,0,100,0,0,1,1,{0},{0},0,{0}},{6,7,1,64,70,0,0,100,0,0,1,1,{0},{0},0,{0}},
{4,7,1,64,60,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,7,1,192,100,180,90,90,0,0,1,1,{0},{0},3,{0}},
{7,7,1,192,100,180,0,90,0,0,1,1,{0},{0},3,{0}},{4,7,1,192,100,0,0,90,0,0,1,1,{0},{0},3,{0}},
{8,17,1,576,0,160,130,100,0,0,1,1,{0},{0},0,{0}},{7,17,1,576,0,160,0,100,0,0,1,1,{0},{0},0,{0}},
{4,17,1,576,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{4,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,3,2,0,65,120,120,100,0,0,1,1,{0},{0},0,{0}},{7,3,2,0,65,120,0,100,0,0,1,1,{0},{0},0,{0}},
{4,3,2,0,65,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,1,1,16,0,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,16,0,160,0,100,0,0,1,1,{0},{0},0,{0}},{4,1,1,16,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,1,262144,30,100,90,100,2,0,1,1,{0},{0},0,{0}},
{7,1,1,262144,30,100,0,100,2,0,1,1,{0},{0},0,{0}},{5,1,1,262144,30,0,0,100,2,0,1,1,{0},{0},0,{0}},
{4,1,1,262144,50,0,0,100,2,0,1,1,{0},{0},0,{0}},{8,10,1,64,60,120,110,100,0,0,1,1,{0},{0},0,{0}},
{7,10,1,64,60,120,0,100,0,0,1,1,{0},{0},0,{0}},{4,10,1,64,60,0,0,100,0,0,1,1,{0},{0},0,{0}},
{4,10,0,1027,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{4,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,17,1,4,0,100,100,100,0,0,1,1,{0},{0},0,{0}},{7,17,1,4,0,100,0,100,0,0,1,1,{0},{0},0,{0}},
{4,17,1,4,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,12,1,64,70,140,120,100,0,0,1,1,{0},{0},0,{0}},
{7,12,1,64,70,140,0,100,0,0,1,1,{0},{0},0,{0}},{4,12,1,64,70,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,7,1,64,120,190,95,100,0,0,1,1,{0},{0},14,{0}},{7,7,1,64,120,190,0,100,0,0,1,1,{0},{0},14,{0}},
{4,7,1,64,120,0,0,100,0,0,1,1,{0},{0},14,{0}},{8,16,1,64,50,100,100,100,0,0,1,1,{0},{0},0,{0}},
{7,16,1,64,50,100,0,100,0,0,1,1,{0},{0},0,{0}},{4,16,1,64,50,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,16,1,64,60,120,110,100,0,0,1,1,{0},{0},0,{0}},{7,16,1,64,60,120,0,100,0,0,1,1,{0},{0},0,{0}},
{6,16,1,64,60,0,0,100,0,0,1,1,{0},{0},0,{0}},{4,16,1,64,50,0,0,100,0,0,1,1,{0},{0},0,{0}},
{5,16,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{4,16,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,16,1,536870912,0,100,100,100,0,0,1,1,{0},{0},0,{0}},
{7,16,1,536870912,0,100,0,100,0,0,1,1,{0},{0},0,{0}},
{4,16,1,536870912,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{6,11,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{4,11,0,1,0,0,0,90,0,0,1,1,{0},{0},0,{0}},{8,1,2,64,0,160,130,0,0,0,1,1,{0},{0},0,{0}},
{7,1,2,64,0,160,0,0,0,0,1,1,{0},{0},0,{0}},{4,1,2,64,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{5,11,0,8519681,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{4,11,0,8388609,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,2,64,0,190,140,100,0,0,1,1,{0},{0},0,{0}},{7,1,2,64,0,190,0,100,0,0,1,1,{0},{0},0,{0}},
{4,1,2,64,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{4,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{4,8,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{4,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{4,1,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{4,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{4,11,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{4,11,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,16,1,64,0,160,130,100,0,0,1,1,{0},{0},0,{0}},{7,16,1,64,0,160,0,100,0,0,1,1,{0},{0},0,{0}},
{4,16,1,64,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,1,1,64,140,200,140,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,64,140,200,0,100,0,0,1,1,{0},{0},0,{0}},{5,1,1,64,140,0,0,100,0,0,1,1,{0},{0},0,{0}},
{4,1,1,64,130,0,0,100,0,0,1,1,{0},{0},0,{0}},{4,5,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,16,1,262208,70,140,120,100,1,0,1,1,{0},{0},0,{0}},
{7,16,1,262208,70,140,0,100,1,0,1,1,{0},{0},0,{0}},{4,16,1,262208,80,0,0,100,1,0,1,1,{0},{0},0,{0}},
{5,8,0,131075,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{4,8,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{4,11,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{4,3,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{4,4,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,2,1,100663360,120,190,140,100,0,0,1,1,{0},{33,100},0,{10,1,0,0}},
{7,2,1,100663360,120,190,0,100,0,0,1,1,{0},{33,100},0,{10,1,0,0}},
{5,2,1,100663360,120,0,0,100,0,0,1,1,{0},{33,100},0,{10,1,0,0}},
{4,2,1,100663360,120,0,0,100,0,0,1,1,{0},{1,3},0,{10,1,0,0}},
{8,7,1,33554496,60,120,80,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{7,7,1,33554496,60,120,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{4,7,1,33554496,60,0,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{8,7,2,2097664,80,160,90,0,0,0,1,1,{0},{0},0,{0}},{7,7,2,2097664,80,160,0,0,0,0,1,1,{0},{0},0,{0}},
{6,7,2,2097664,80,0,0,0,0,0,1,1,{0},{0},0,{0}},{4,7,2,2097664,90,0,0,0,0,0,1,1,{0},{0},0,{0}},
{4,13,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,8,1,33554496,80,160,90,100,0,0,1,1,{0},{0},0,{30,3,0,0}},
{7,8,1,33554496,80,160,0,100,0,0,1,1,{0},{0},0,{30,3,0,0}},
{4,8,1,33554496,80,0,0,100,0,0,1,1,{0},{0},0,{30,3,0,0}},
{8,16,2,35651584,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,16,2,35651584,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{4,16,2,35651584,80,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,16,1,4194368,70,140,120,100,0,1,1,1,{0},{0},0,{0}},
{7,16,1,4194368,70,140,0,100,0,1,1,1,{0},{0},0,{0}},
{4,16,1,4194368,70,0,0,100,0,1,1,1,{0},{0},0,{0}},{8,3,1,64,90,175,130,90,0,0,1,1,{0},{0},0,{0}},
{7,3,1,64,90,175,0,90,0,0,1,1,{0},{0},0,{0}},{4,3,1,64,90,0,0,90,0,0,1,1,{0},{0},0,{0}},
{8,5,1,512,80,160,130,100,0,0,1,1,{0},{0},0,{0}},{7,5,1,512,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{4,5,1,512,80,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,10,2,37748736,75,140,130,95,0,0,1,1,{0},{0},0,{0}},
{7,10,2,37748736,75,140,0,95,0,0,1,1,{0},{0},0,{0}},
{4,10,2,37748736,75,0,0,95,0,0,1,1,{0},{0},0,{0}},
{8,12,1,4194368,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,12,1,4194368,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{4,12,1,4194368,80,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,12,2,33554688,90,175,130,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{7,12,2,33554688,90,175,0,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{4,12,2,33554688,90,0,0,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{8,15,2,2097152,85,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,15,2,2097152,85,160,0,100,0,0,1,1,{0},{0},0,{0}},
{6,15,2,2097152,85,0,0,100,0,0,1,1,{0},{0},0,{0}},{4,15,2,2097152,90,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,15,1,33554496,100,180,130,75,0,0,1,1,{0},{0},0,{0}},
{7,15,1,33554496,100,180,0,75,0,0,1,1,{0},{0},0,{0}},
{4,15,1,33554496,100,0,0,75,0,0,1,1,{0},{0},0,{0}},{8,13,2,0,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,13,2,0,80,160,0,100,0,0,1,1,{0},{0},0,{0}},{6,13,2,0,80,0,0,100,0,0,1,1,{0},{0},0,{0}},
{4,13,2,0,70,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,7,1,192,75,140,90,100,0,0,1,1,{1,2},{0},0,{0}},
{7,7,1,192,75,140,0,100,0,0,1,1,{1,2},{0},0,{0}},{5,7,1,192,75,0,0,100,0,0,1,1,{1,2},{0},0,{0}},
{4,7,1,192,60,0,0,100,0,0,1,1,{1,2},{0},0,{0}},{8,7,2,262144,40,100,70,100,1,0,1,1,{0},{0},0,{0}},
{7,7,2,262144,40,100,0,100,1,0,1,1,{0},{0},0,{0}},{4,7,2,262144,40,0,0,100,1,0,1,1,{0},{0},0,{0}},
{8,7,2,33554944,120,190,95,70,0,0,1,1,{0},{0},0,{10,0,2,0}},
{7,7,2,33554944,120,190,0,70,0,0,1,1,{0},{0},0,{10,0,2,0}},
{4,7,2,33554944,120,0,0,70,0,0,1,1,{0},{0},0,{10,0,2,0}},
{8,5,2,33554944,90,175,130,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{7,5,2,33554944,90,175,0,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{6,5,2,33554944,90,0,0,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{4,5,2,33554944,80,0,0,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{8,10,1,67108928,120,190,140,100,0,0,1,1,{0},{33,100},0,{0}},
{7,10,1,67108928,120,190,0,100,0,0,1,1,{0},{33,100},0,{0}},
{5,10,1,67108928,120,0,0,100,0,0,1,1,{0},{33,100},0,{0}},
{4,10,1,67108928,120,0,0,100,0,0,1,1,{0},{1,3},0,{0}},
{8,9,2,33554432,90,175,130,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{7,9,2,33554432,90,175,0,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{4,9,2,33554432,90,0,0,100,0,0,1,1,{0},{0},0,{10,0,2,0}},{4,16,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,1,64,150,200,150,90,0,0,1,1,{0},{0},0,{0}},{7,1,1,64,150,200,0,90,0,0,1,1,{0},{0},0,{0}},
{4,1,1,64,150,0,0,90,0,0,1,1,{0},{0},0,{0}},{4,16,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,17,1,262336,40,100,90,100,1,0,1,1,{0},{0},0,{0}},
{7,17,1,262336,40,100,0,100,1,0,1,1,{0},{0},0,{0}},{4,17,1,262336,40,0,0,100,1,0,1,1,{0},{0},0,{0}},
{8,6,1,64,60,120,110,100,-4,0,1,1,{0},{0},0,{0}},{7,6,1,64,60,120,0,100,-4,0,1,1,{0},{0},0,{0}},
{4,6,1,64,60,0,0,100,-4,0,1,1,{0},{0},0,{0}},{8,6,1,262144,40,100,90,100,1,0,1,1,{0},{0},0,{0}},
{7,6,1,262144,40,100,0,100,1,0,1,1,{0},{0},0,{0}},{4,6,1,262144,40,0,0,100,1,0,1,1,{0},{0},0,{0}},
{10,14,1,4194368,70,140,120,100,0,1,1,1,{0},{0},0,{0}},
{8,14,1,64,70,140,120,100,0,1,1,1,{0},{0},0,{0}},{7,14,1,64,70,140,0,100,0,1,1,1,{0},{0},0,{0}},
{4,14,1,64,70,0,0,100,0,1,1,1,{0},{0},0,{0}},
{8,4,1,34603072,65,120,120,95,0,0,1,1,{0},{0},0,{10,2,0,0}},
{7,4,1,34603072,65,120,0,95,0,0,1,1,{0},{0},0,{10,2,0,0}},
{4,4,1,34603072,65,0,0,95,0,0,1,1,{0},{0},0,{10,2,0,0}},
{8,6,1,34603072,65,120,120,95,0,0,1,1,{0},{0},0,{10,6,0,0}},
{7,6,1,34603072,65,120,0,95,0,0,1,1,{0},{0},0,{10,6,0,0}},
{4,6,1,34603072,65,0,0,95,0,0,1,1,{0},{0},0,{10,6,0,0}},
{8,2,1,34603072,65,120,120,95,0,0,1,1,{0},{0},0,{10,1,0,0}},
{7,2,1,34603072,65,120,0,95,0,0,1,1,{0},{0},0,{10,1,0,0}},
{4,2,1,34603072,65,0,0,95,0,0,1,1,{0},{0},0,{10,1,0,0}},
{8,14,1,262208,40,100,90,100,1,0,1,1,{0},{0},0,{0}},
{7,14,1,262208,40,100,0,100,1,0,1,1,{0},{0},0,{0}},{4,14,1,262208,40,0,0,100,1,0,1,1,{0},{0},0,{0}},
{8,9,2,33554944,65,120,120,85,0,0,1,1,{0},{0},0,{30,0,6,0}},
{7,9,2,33554944,65,120,0,85,0,0,1,1,{0},{0},0,{30,0,6,0}},
{4,9,2,33554944,65,0,0,85,0,0,1,1,{0},{0},0,{30,0,6,0}},
{8,11,1,4194304,70,140,120,100,0,1,1,1,{0},{0},0,{0}},
{7,11,1,4194304,70,140,0,100,0,1,1,1,{0},{0},0,{0}},
{4,11,1,4194304,70,0,0,100,0,1,1,1,{0},{0},0,{0}},
{8,11,1,33554496,80,160,130,90,0,0,1,1,{0},{0},0,{0}},
{7,11,1,33554496,80,160,0,90,0,0,1,1,{0},{0},0,{0}},
{4,11,1,33554496,80,0,0,90,0,0,1,1,{0},{0},0,{0}},
{8,17,2,33554432,65,120,120,85,0,0,1,1,{0},{0},0,{30,0,6,0}},
{7,17,2,33554432,65,120,0,85,0,0,1,1,{0},{0},0,{30,0,6,0}},
{4,17,2,33554432,65,0,0,85,0,0,1,1,{0},{0},0,{30,0,6,0}},
{8,17,2,33554432,80,160,130,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{7,17,2,33554432,80,160,0,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{4,17,2,33554432,80,0,0,100,0,0,1,1,{0},{0},0,{10,0,2,0}},
{8,1,1,33554496,90,175,130,85,0,0,1,1,{0},{0},0,{0}},
{7,1,1,33554496,90,175,0,85,0,0,1,1,{0},{0},0,{0}},{4,1,1,33554496,90,0,0,85,0,0,1,1,{0},{0},0,{0}},
{5,10,0,131073,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{4,10,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{4,11,0,3,0,0,0,0,-7,0,1,1,{0},{0},0,{0}},{8,15,2,0,130,195,140,90,0,0,1,1,{0},{0},13,{0}},
{7,15,2,0,130,195,0,90,0,0,1,1,{0},{0},13,{0}},{6,15,2,0,130,0,0,90,0,0,1,1,{0},{0},13,{0}},
{4,15,2,0,140,0,0,90,0,0,1,1,{0},{0},13,{0}},
{8,4,2,50331648,80,160,130,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{7,4,2,50331648,80,160,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{4,4,2,50331648,80,0,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{8,2,2,50331648,80,160,130,100,0,0,1,1,{0},{0},0,{30,1,0,0}},
{7,2,2,50331648,80,160,0,100,0,0,1,1,{0},{0},0,{30,1,0,0}},
{4,2,2,50331648,80,0,0,100,0,0,1,1,{0},{0},0,{30,1,0,0}},
{8,5,2,0,130,195,140,90,0,0,1,1,{0},{0},13,{0}},{7,5,2,0,130,195,0,90,0,0,1,1,{0},{0},13,{0}},
{6,5,2,0,130,0,0,90,0,0,1,1,{0},{0},13,{0}},{4,5,2,0,140,0,0,90,0,0,1,1,{0},{0},13,{0}},
{8,5,1,64,120,190,140,85,0,0,1,1,{0},{0},0,{0}},{7,5,1,64,120,190,0,85,0,0,1,1,{0},{0},0,{0}},
{4,5,1,64,120,0,0,85,0,0,1,1,{0},{0},0,{0}},{8,13,1,512,150,200,150,90,0,0,1,1,{0},{0},0,{0}},
{7,13,1,512,150,200,0,90,0,0,1,1,{0},{0},0,{0}},{4,13,1,512,150,0,0,90,0,0,1,1,{0},{0},0,{0}},
{8,8,1,37748800,70,140,85,100,0,1,1,1,{0},{0},0,{10,3,0,0}},
{7,8,1,37748800,70,140,0,100,0,1,1,1,{0},{0},0,{10,3,0,0}},
{4,8,1,37748800,70,0,0,100,0,1,1,1,{0},{0},0,{10,3,0,0}},
{8,8,1,33554432,120,190,95,80,0,0,1,1,{0},{0},0,{30,3,0,0}},
{7,8,1,33554432,120,190,0,80,0,0,1,1,{0},{0},0,{30,3,0,0}},
{6,8,1,33554432,120,0,0,80,0,0,1,1,{0},{0},0,{30,3,0,0}},
{4,8,1,33554432,120,0,0,70,0,0,1,1,{0},{0},0,{30,3,0,0}},
{8,17,1,33554496,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,17,1,33554496,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{4,17,1,33554496,80,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,17,1,512,60,120,110,0,0,0,1,1,{0},{0},0,{0}},
{7,17,1,512,60,120,0,0,0,0,1,1,{0},{0},0,{0}},{4,17,1,512,60,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,13,1,0,100,180,130,80,0,1,1,1,{0},{0},0,{0}},{7,13,1,0,100,180,0,80,0,1,1,1,{0},{0},0,{0}},
{4,13,1,0,100,0,0,80,0,1,1,1,{0},{0},0,{0}},{4,1,0,8519681,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{5,13,0,131075,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{4,13,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,5,2,64,0,160,130,100,0,0,1,1,{0},{0},0,{0}},{7,5,2,64,0,160,0,100,0,0,1,1,{0},{0},0,{0}},
{4,5,2,64,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,10,2,33554688,65,120,120,100,0,0,1,1,{0},{0},0,{0}},
{7,10,2,33554688,65,120,0,100,0,0,1,1,{0},{0},0,{0}},
{6,10,2,33554688,65,0,0,100,0,0,1,1,{0},{0},0,{0}},
{4,10,2,33554688,60,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,1,2,16,100,180,130,100,0,0,1,1,{0},{0},0,{0}},
{7,1,2,16,100,180,0,100,0,0,1,1,{0},{0},0,{0}},{4,1,2,16,100,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,12,1,64,60,120,110,100,0,0,1,1,{0},{0},0,{0}},{7,12,1,64,60,120,0,100,0,0,1,1,{0},{0},0,{0}},
{4,12,1,64,60,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,4,2,33554432,50,100,100,90,0,0,1,1,{0},{0},0,{70,0,0,15}},
{7,4,2,33554432,50,100,0,90,0,0,1,1,{0},{0},0,{70,0,0,15}},
{4,4,2,33554432,50,0,0,90,0,0,1,1,{0},{0},0,{70,0,0,15}},
{8,5,1,67108928,120,190,140,100,0,0,1,1,{0},{33,100},0,{0}},
{7,5,1,67108928,120,190,0,100,0,0,1,1,{0},{33,100},0,{0}},
{5,5,1,67108928,120,0,0,100,0,0,1,1,{0},{33,100},0,{0}},
{4,5,1,67108928,120,0,0,100,0,0,1,1,{0},{1,3},0,{0}},
{8,3,1,262208,40,100,90,100,1,0,1,1,{0},{0},0,{0}},
{7,3,1,262208,40,100,0,100,1,0,1,1,{0},{0},0,{0}},{4,3,1,262208,40,0,0,100,1,0,1,1,{0},{0},0,{0}},
{8,12,1,0,90,175,130,100,0,1,1,1,{0},{0},0,{0}},{7,12,1,0,90,175,0,100,0,1,1,1,{0},{0},0,{0}},
{4,12,1,0,90,0,0,100,0,1,1,1,{0},{0},0,{0}},{4,12,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{4,12,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,13,1,67108928,150,200,150,80,0,0,1,1,{0},{1,2},0,{0}},
{7,13,1,67108928,150,200,0,80,0,0,1,1,{0},{1,2},0,{0}},
{4,13,1,67108928,150,0,0,80,0,0,1,1,{0},{1,2},0,{0}},
{8,1,1,536870976,35,140,120,90,0,0,2,2,{0},{0},0,{0}},
{7,1,1,536870976,35,140,0,90,0,0,2,2,{0},{0},0,{0}},
{4,1,1,536870976,35,0,0,90,0,0,2,2,{0},{0},0,{0}},{8,15,2,0,150,200,150,90,0,0,1,1,{0},{0},0,{0}},
{7,15,2,0,150,200,0,90,0,0,1,1,{0},{0},0,{0}},{4,15,2,0,150,0,0,90,0,0,1,1,{0},{0},0,{0}},
{8,15,2,0,100,180,130,95,0,1,1,1,{0},{0},0,{0}},{7,15,2,0,100,180,0,95,0,1,1,1,{0},{0},0,{0}},
{4,15,2,0,100,0,0,95,0,1,1,1,{0},{0},0,{0}},{4,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,1,1,64,0,190,140,100,0,0,1,1,{0},{0},0,{0}},{7,1,1,64,0,190,0,100,0,0,1,1,{0},{0},0,{0}},
{4,1,1,64,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,2,2,134217728,100,180,130,75,0,0,1,1,{0},{0},0,{0}},
{7,2,2,134217728,100,180,0,75,0,0,1,1,{0},{0},0,{0}},
{6,2,2,134217728,100,0,0,75,0,0,1,1,{0},{0},0,{0}},
{5,2,2,134217728,120,0,0,75,0,0,1,1,{0},{0},0,{0}},
{4,2,2,134217728,120,0,0,70,0,0,1,1,{0},{0},0,{0}},{7,16,0,8552449,0,0,0,50,0,0,1,1,{0},{0},0,{0}},
{4,16,0,8552449,0,0,0,80,0,0,1,1,{0},{0},0,{0}},
{8,5,2,33554432,120,190,140,85,0,0,1,1,{0},{0},0,{40,0,16,0}},
{7,5,2,33554432,120,190,0,85,0,0,1,1,{0},{0},0,{40,0,16,0}},
{4,5,2,33554432,120,0,0,85,0,0,1,1,{0},{0},0,{40,0,16,0}},
{8,14,2,33554432,60,120,110,100,0,0,1,1,{0},{0},0,{10,0,0,10}},
{7,14,2,33554432,60,120,0,100,0,0,1,1,{0},{0},0,{10,0,0,10}},
{4,14,2,33554432,60,0,0,100,0,0,1,1,{0},{0},0,{10,0,0,10}},
{8,14,1,536870976,120,190,140,100,0,0,1,1,{0},{0},0,{0}},
{7,14,1,536870976,120,190,0,100,0,0,1,1,{0},{0},0,{0}},
{4,14,1,536870976,120,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,16,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{5,13,0,262147,0,0,0,0,3,0,1,1,{0},{0},0,{0}},{5,11,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{5,11,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{6,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{5,11,0,3,0,0,0,0,-7,0,1,1,{0},{0},0,{0}},{8,11,2,0,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,11,2,0,80,160,0,100,0,0,1,1,{0},{0},0,{0}},{5,11,2,0,80,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,8,2,0,65,120,85,100,0,0,1,1,{0},{0},0,{0}},{7,8,2,0,65,120,0,100,0,0,1,1,{0},{0},0,{0}},
{5,8,2,0,65,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,17,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{6,12,0,264195,0,0,0,0,2,0,1,1,{0},{0},0,{0}},{5,12,0,262147,0,0,0,0,3,0,1,1,{0},{0},0,{0}},
{5,11,0,131073,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{6,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{5,11,0,3,0,0,0,0,-7,0,1,1,{0},{0},0,{0}},{8,13,1,0,50,100,100,100,0,0,1,1,{0},{0},0,{0}},
{7,13,1,0,50,100,0,100,0,0,1,1,{0},{0},0,{0}},{5,13,1,0,50,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,7,1,64,60,120,80,100,0,0,1,1,{0},{0},0,{0}},{7,7,1,64,60,120,0,100,0,0,1,1,{0},{0},0,{0}},
{6,7,1,64,60,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,7,1,64,40,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,2,2,0,70,140,120,100,0,0,1,1,{0},{0},0,{0}},{7,2,2,0,70,140,0,100,0,0,1,1,{0},{0},0,{0}},
{5,2,2,0,70,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,8,2,50331648,95,175,90,100,0,0,1,1,{0},{0},0,{10,3,0,0}},
{7,8,2,50331648,95,175,0,100,0,0,1,1,{0},{0},0,{10,3,0,0}},
{5,8,2,50331648,95,0,0,100,0,0,1,1,{0},{0},0,{10,3,0,0}},{5,12,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,17,1,64,0,160,130,100,0,0,1,1,{0},{0},0,{0}},{7,17,1,64,0,160,0,100,0,0,1,1,{0},{0},0,{0}},
{5,17,1,64,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,11,2,16777216,120,190,140,100,0,0,1,1,{0},{0},0,{0}},
{7,11,2,16777216,120,190,0,100,0,0,1,1,{0},{0},0,{0}},
{6,11,2,16777216,120,0,0,100,0,0,1,1,{0},{0},0,{0}},
{5,11,2,16777216,70,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,4,2,512,0,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,4,2,512,0,160,0,100,0,0,1,1,{0},{0},0,{0}},{5,4,2,512,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{5,3,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,2,1,33554496,50,100,100,100,0,0,1,1,{0},{0},0,{100,0,0,8}},
{7,2,1,33554496,50,100,0,100,0,0,1,1,{0},{0},0,{100,0,0,8}},
{5,2,1,33554496,50,0,0,100,0,0,1,1,{0},{0},0,{100,0,0,8}},{5,8,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,7,1,33554496,65,120,85,100,0,0,1,1,{0},{0},0,{100,0,3,0}},
{7,7,1,33554496,65,120,0,100,0,0,1,1,{0},{0},0,{100,0,3,0}},
{6,7,1,33554496,65,0,0,100,0,0,1,1,{0},{0},0,{100,0,3,0}},
{5,7,1,33554496,60,0,0,100,0,0,1,1,{0},{0},0,{100,0,3,0}},
{8,8,2,33554944,40,100,70,100,0,0,1,1,{0},{0},0,{100,0,16,0}},
{7,8,2,33554944,40,100,0,100,0,0,1,1,{0},{0},0,{100,0,16,0}},
{5,8,2,33554944,40,0,0,100,0,0,1,1,{0},{0},0,{100,0,16,0}},
{8,16,1,64,95,175,130,100,0,0,1,1,{0},{0},0,{0}},{7,16,1,64,95,175,0,100,0,0,1,1,{0},{0},0,{0}},
{5,16,1,64,95,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,1,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{5,1,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,1,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,1,2,256,60,120,110,100,0,0,1,1,{0},{0},0,{0}},{7,1,2,256,60,120,0,100,0,0,1,1,{0},{0},0,{0}},
{5,1,2,256,60,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,1,2,256,40,100,90,100,0,0,1,1,{0},{0},0,{0}},
{7,1,2,256,40,100,0,100,0,0,1,1,{0},{0},0,{0}},{5,1,2,256,40,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,1,64,70,140,120,100,0,0,1,1,{0},{0},0,{0}},{7,1,1,64,70,140,0,100,0,0,1,1,{0},{0},0,{0}},
{5,1,1,64,70,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,8,2,0,50,100,75,0,0,0,1,1,{0},{0},0,{0}},
{7,8,2,0,50,100,0,0,0,0,1,1,{0},{0},0,{0}},{5,8,2,0,50,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,11,2,0,20,160,130,100,0,0,1,1,{0},{0},0,{0}},{7,11,2,0,20,160,0,100,0,0,1,1,{0},{0},0,{0}},
{5,11,2,0,20,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,7,0,262147,0,0,0,0,3,0,1,1,{0},{0},0,{0}},
{7,11,0,262147,0,0,0,0,2,0,1,1,{0},{0},0,{0}},{5,11,0,262147,0,0,0,0,1,0,1,1,{0},{0},0,{0}},
{8,3,2,33554432,80,160,130,100,0,0,1,1,{0},{0},0,{30,1,0,0}},
{7,3,2,33554432,80,160,0,100,0,0,1,1,{0},{0},0,{30,1,0,0}},
{5,3,2,33554432,80,0,0,100,0,0,1,1,{0},{0},0,{30,1,0,0}},{5,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{5,11,0,2228225,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,14,2,0,65,160,120,100,0,0,1,1,{0},{0},0,{0}},
{7,14,2,0,65,160,0,100,0,0,1,1,{0},{0},0,{0}},{6,14,2,0,65,0,0,100,0,0,1,1,{0},{0},0,{0}},
{5,14,2,0,50,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,10,1,536870976,60,120,110,100,0,0,1,1,{0},{0},0,{0}},
{7,10,1,536870976,60,120,0,100,0,0,1,1,{0},{0},0,{0}},
{5,10,1,536870976,60,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,17,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,7,1,64,60,120,80,90,-6,0,1,1,{0},{0},0,{0}},{7,7,1,64,60,120,0,90,-6,0,1,1,{0},{0},0,{0}},
{5,7,1,64,60,0,0,90,-6,0,1,1,{0},{0},0,{0}},{8,2,2,8388608,60,120,110,100,0,0,1,1,{0},{0},0,{0}},
{7,2,2,8388608,60,120,0,100,0,0,1,1,{0},{0},0,{0}},{6,2,2,8388608,60,0,0,100,0,0,1,1,{0},{0},0,{0}},
{5,2,2,8388608,30,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,16,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,10,1,64,55,100,110,100,0,0,1,1,{0},{0},0,{0}},{7,10,1,64,55,100,0,100,0,0,1,1,{0},{0},0,{0}},
{5,10,1,64,55,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,1,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,1,1,64,70,140,120,100,0,0,1,1,{0},{0},0,{0}},{7,1,1,64,70,140,0,100,0,0,1,1,{0},{0},0,{0}},
{5,1,1,64,70,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,7,2,536870916,0,180,100,100,0,0,1,1,{0},{0},0,{0}},
{7,7,2,536870916,0,180,0,100,0,0,1,1,{0},{0},0,{0}},
{6,7,2,536870916,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,7,2,68,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{5,1,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,2,2,33554432,100,180,130,50,0,0,1,1,{0},{0},0,{100,1,0,0}},
{7,2,2,33554432,100,180,0,50,0,0,1,1,{0},{0},0,{100,1,0,0}},
{5,2,2,33554432,100,0,0,50,0,0,1,1,{0},{0},0,{100,1,0,0}},
{8,3,2,0,80,160,130,100,0,0,1,1,{0},{0},0,{0}},{7,3,2,0,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{6,3,2,0,80,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,3,2,0,50,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,2,2,0,80,160,130,100,0,0,1,1,{0},{0},0,{0}},{7,2,2,0,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{6,2,2,0,80,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,2,2,0,50,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,5,2,0,80,160,130,100,0,0,1,1,{0},{0},0,{0}},{7,5,2,0,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{6,5,2,0,80,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,5,2,0,50,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,4,2,0,70,140,120,100,0,0,1,1,{0},{0},0,{0}},{7,4,2,0,70,140,0,100,0,0,1,1,{0},{0},0,{0}},
{5,4,2,0,70,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,12,2,41943040,50,100,100,100,0,0,1,1,{0},{0},0,{100,0,12,0}},
{7,12,2,41943040,50,100,0,100,0,0,1,1,{0},{0},0,{100,0,12,0}},
{6,12,2,41943040,50,0,0,100,0,0,1,1,{0},{0},0,{100,0,12,0}},
{5,12,2,41943040,30,0,0,100,0,0,1,1,{0},{0},0,{100,0,12,0}},
{8,9,1,50331648,60,120,110,100,0,0,1,1,{0},{0},0,{100,0,3,0}},
{7,9,1,50331648,60,120,0,100,0,0,1,1,{0},{0},0,{100,0,3,0}},
{5,9,1,50331648,60,0,0,100,0,0,1,1,{0},{0},0,{100,0,3,0}},
{8,6,2,0,60,120,110,90,0,0,1,1,{0},{0},0,{0}},{7,6,2,0,60,120,0,90,0,0,1,1,{0},{0},0,{0}},
{6,6,2,0,60,0,0,90,0,0,1,1,{0},{0},0,{0}},{5,6,2,0,40,0,0,90,0,0,1,1,{0},{0},0,{0}},
{8,15,1,64,60,120,110,90,-6,0,1,1,{0},{0},0,{0}},{7,15,1,64,60,120,0,90,-6,0,1,1,{0},{0},0,{0}},
{5,15,1,64,60,0,0,90,-6,0,1,1,{0},{0},0,{0}},{5,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,4,2,41943040,55,100,110,95,0,0,1,1,{0},{0},0,{100,0,3,0}},
{7,4,2,41943040,55,100,0,95,0,0,1,1,{0},{0},0,{100,0,3,0}},
{5,4,2,41943040,55,0,0,95,0,0,1,1,{0},{0},0,{100,0,3,0}},
{8,4,1,67108928,90,175,130,100,0,0,1,1,{0},{1,4},0,{0}},
{7,4,1,67108928,90,175,0,100,0,0,1,1,{0},{1,4},0,{0}},
{5,4,1,67108928,90,0,0,100,0,0,1,1,{0},{1,4},0,{0}},{8,9,1,64,80,160,130,95,0,1,1,1,{0},{0},0,{0}},
{7,9,1,64,80,160,0,95,0,1,1,1,{0},{0},0,{0}},{5,9,1,64,80,0,0,95,0,1,1,1,{0},{0},0,{0}},
{8,15,1,536870976,40,100,130,90,0,0,2,2,{0},{0},0,{0}},
{7,15,1,536870976,40,100,0,90,0,0,2,2,{0},{0},0,{0}},
{5,15,1,536870976,40,0,0,90,0,0,2,2,{0},{0},0,{0}},
{8,11,1,33554496,60,120,110,100,0,0,1,1,{0},{0},0,{0}},
{7,11,1,33554496,60,120,0,100,0,0,1,1,{0},{0},0,{0}},
{5,11,1,33554496,60,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,5,1,64,75,140,130,100,0,0,1,1,{1,2},{0},0,{0}},{7,5,1,64,75,140,0,100,0,0,1,1,{1,2},{0},0,{0}},
{5,5,1,64,75,0,0,100,0,0,1,1,{1,2},{0},0,{0}},{8,7,1,4194368,90,175,90,100,0,0,1,1,{0},{0},0,{0}},
{7,7,1,4194368,90,175,0,100,0,0,1,1,{0},{0},0,{0}},{5,7,1,4194368,90,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,3,1,37748800,75,140,130,95,0,0,1,1,{0},{0},0,{50,0,1,0}},
{7,3,1,37748800,75,140,0,95,0,0,1,1,{0},{0},0,{50,0,1,0}},
{5,3,1,37748800,75,0,0,95,0,0,1,1,{0},{0},0,{50,0,1,0}},
{8,2,1,64,0,160,130,100,0,0,1,1,{0},{0},0,{0}},{7,2,1,64,0,160,0,100,0,0,1,1,{0},{0},0,{0}},
{5,2,1,64,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,5,2,33554432,65,120,120,90,0,0,1,1,{0},{0},0,{50,0,6,0}},
{7,5,2,33554432,65,120,0,90,0,0,1,1,{0},{0},0,{50,0,6,0}},
{5,5,2,33554432,65,0,0,90,0,0,1,1,{0},{0},0,{50,0,6,0}},
{8,12,1,33554496,65,120,120,100,0,0,1,1,{0},{0},0,{0}},
{7,12,1,33554496,65,120,0,100,0,0,1,1,{0},{0},0,{0}},
{5,12,1,33554496,65,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,5,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{10,16,2,33554432,90,175,130,95,0,0,1,1,{0},{0},0,{40,0,6,0}},
{8,16,2,33554432,85,160,130,95,0,0,1,1,{0},{0},0,{40,0,6,0}},
{7,16,2,33554432,85,160,0,95,0,0,1,1,{0},{0},0,{40,0,6,0}},
{5,16,2,33554432,85,0,0,95,0,0,1,1,{0},{0},0,{40,0,6,0}},
{8,11,2,0,100,180,130,100,0,0,1,1,{0},{0},0,{0}},{7,11,2,0,100,180,0,100,0,0,1,1,{0},{0},0,{0}},
{5,11,2,0,100,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,1,1,536870976,25,140,130,85,0,0,2,5,{0},{0},0,{0}},
{7,1,1,536870976,25,140,0,85,0,0,2,5,{0},{0},0,{0}},
{5,1,1,536870976,25,0,0,85,0,0,2,5,{0},{0},0,{0}},
{8,10,2,33555456,110,185,140,70,0,0,1,1,{0},{0},0,{0}},
{7,10,2,33555456,110,185,0,70,0,0,1,1,{0},{0},0,{0}},
{6,10,2,33555456,110,0,0,70,0,0,1,1,{0},{0},0,{0}},
{5,10,2,33555456,120,0,0,70,0,0,1,1,{0},{0},0,{0}},
{8,1,1,67108928,120,190,140,100,0,0,1,1,{0},{1,4},0,{0}},
{7,1,1,67108928,120,190,0,100,0,0,1,1,{0},{1,4},0,{0}},
{5,1,1,67108928,120,0,0,100,0,0,1,1,{0},{1,4},0,{0}},
{10,17,1,536870976,60,180,130,90,0,0,2,2,{0},{0},0,{0}},
{8,17,1,536870976,50,180,130,85,0,0,2,2,{0},{0},0,{0}},
{7,17,1,536870976,50,180,0,85,0,0,2,2,{0},{0},0,{0}},
{5,17,1,536870976,50,0,0,85,0,0,2,2,{0},{0},0,{0}},
{8,2,2,50332160,100,180,130,100,0,0,1,1,{0},{0},0,{30,1,0,0}},
{7,2,2,50332160,100,180,0,100,0,0,1,1,{0},{0},0,{30,1,0,0}},
{5,2,2,50332160,100,0,0,100,0,0,1,1,{0},{0},0,{30,1,0,0}},
{8,1,2,16,120,190,140,100,0,0,1,1,{0},{0},0,{0}},{7,1,2,16,120,190,0,100,0,0,1,1,{0},{0},0,{0}},
{6,1,2,16,120,0,0,100,0,0,1,1,{0},{0},0,{0}},{5,1,2,16,85,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,1,2,41943296,75,140,130,100,0,0,1,1,{0},{0},0,{10,5,0,0}},
{7,1,2,41943296,75,140,0,100,0,0,1,1,{0},{0},0,{10,5,0,0}},
{5,1,2,41943296,75,0,0,100,0,0,1,1,{0},{0},0,{10,5,0,0}},
{8,7,2,4194304,85,160,90,100,0,0,1,1,{0},{0},0,{0}},
{7,7,2,4194304,85,160,0,100,0,0,1,1,{0},{0},0,{0}},{5,7,2,4194304,85,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,6,2,41943040,65,120,120,95,0,0,1,1,{0},{0},0,{100,0,3,0}},
{7,6,2,41943040,65,120,0,95,0,0,1,1,{0},{0},0,{100,0,3,0}},
{5,6,2,41943040,65,0,0,95,0,0,1,1,{0},{0},0,{100,0,3,0}},
{8,4,1,33554496,130,195,140,85,0,0,1,1,{0},{0},0,{20,2,0,0}},
{7,4,1,33554496,130,195,0,85,0,0,1,1,{0},{0},0,{20,2,0,0}},
{5,4,1,33554496,130,0,0,85,0,0,1,1,{0},{0},0,{20,2,0,0}},
{8,2,2,33554432,130,195,140,85,0,0,1,1,{0},{0},0,{20,1,0,0}},
{7,2,2,33554432,130,195,0,85,0,0,1,1,{0},{0},0,{20,1,0,0}},
{5,2,2,33554432,130,0,0,85,0,0,1,1,{0},{0},0,{20,1,0,0}},
{8,2,2,33554432,80,160,130,100,0,0,1,1,{0},{0},0,{50,0,0,15}},
{7,2,2,33554432,80,160,0,100,0,0,1,1,{0},{0},0,{50,0,0,15}},
{5,2,2,33554432,80,0,0,100,0,0,1,1,{0},{0},0,{50,0,0,15}},
{8,6,1,570425344,140,200,140,90,0,0,1,1,{0},{0},0,{30,2,0,0}},
{7,6,1,570425344,140,200,0,90,0,0,1,1,{0},{0},0,{30,2,0,0}},
{5,6,1,570425344,140,0,0,90,0,0,1,1,{0},{0},0,{30,2,0,0}},
{8,6,2,570425344,140,200,140,90,0,0,1,1,{0},{0},0,{30,1,0,0}},
{7,6,2,570425344,140,200,0,90,0,0,1,1,{0},{0},0,{30,1,0,0}},
{5,6,2,570425344,140,0,0,90,0,0,1,1,{0},{0},0,{30,1,0,0}},
{8,16,2,41943296,55,100,110,95,0,0,1,1,{0},{0},0,{100,0,12,0}},
{7,16,2,41943296,55,100,0,95,0,0,1,1,{0},{0},0,{100,0,12,0}},
{5,16,2,41943296,55,0,0,95,0,0,1,1,{0},{0},0,{100,0,12,0}},
{8,6,1,33554432,85,160,130,90,0,0,1,1,{0},{0},0,{0}},
{7,6,1,33554432,85,160,0,90,0,0,1,1,{0},{0},0,{0}},{5,6,1,33554432,85,0,0,90,0,0,1,1,{0},{0},0,{0}},
{8,2,1,64,180,220,150,95,0,0,1,1,{0},{0},17,{0}},{7,2,1,64,180,220,0,95,0,0,1,1,{0},{0},17,{0}},
{5,2,1,64,180,0,0,95,0,0,1,1,{0},{0},17,{0}},{8,2,2,0,100,180,130,100,0,0,1,1,{0},{0},0,{0}},
{7,2,2,0,100,180,0,100,0,0,1,1,{0},{0},0,{0}},{5,2,2,0,100,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,4,1,0,100,180,130,100,0,0,1,1,{0},{0},0,{0}},{7,4,1,0,100,180,0,100,0,0,1,1,{0},{0},0,{0}},
{5,4,1,0,100,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,7,1,64,100,170,90,95,0,0,1,1,{0},{0},0,{0}},
{7,7,1,64,100,170,0,95,0,0,1,1,{0},{0},0,{0}},{6,7,1,64,80,0,0,95,0,0,1,1,{0},{0},0,{0}},
{6,7,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,8,2,0,120,190,95,90,0,0,1,1,{0},{0},0,{0}},
{7,8,2,0,120,190,0,90,0,0,1,1,{0},{0},0,{0}},{6,8,2,0,120,0,0,90,0,0,1,1,{0},{0},0,{0}},
{6,9,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{6,12,0,131075,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,12,1,64,50,100,100,100,0,0,1,1,{0},{0},0,{0}},{7,12,1,64,50,100,0,100,0,0,1,1,{0},{0},0,{0}},
{6,12,1,64,30,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,14,1,536870976,90,175,130,100,0,0,1,1,{0},{0},0,{0}},
{7,14,1,536870976,90,175,0,100,0,0,1,1,{0},{0},0,{0}},
{6,14,1,536870976,90,0,0,100,0,0,1,1,{0},{0},0,{0}},{6,14,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{6,1,0,131329,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{6,4,0,262147,0,0,0,0,1,0,1,1,{0},{0},0,{0}},
{8,4,2,16777216,65,120,120,100,0,0,1,1,{1,2},{0},0,{0}},
{7,4,2,16777216,65,120,0,100,0,0,1,1,{1,2},{0},0,{0}},
{6,4,2,16777216,50,0,0,100,0,0,1,1,{1,2},{0},0,{0}},{6,5,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,5,1,16778240,90,175,130,100,0,0,1,1,{0},{0},0,{0}},
{7,5,1,16778240,90,175,0,100,0,0,1,1,{0},{0},0,{0}},
{6,5,1,16778240,90,0,0,100,0,0,1,1,{0},{0},0,{0}},{10,6,2,0,70,140,120,100,0,0,1,1,{0},{0},0,{0}},
{8,6,2,33554432,70,140,120,100,0,0,1,1,{0},{0},0,{10,6,0,0}},
{7,6,2,33554432,70,140,0,100,0,0,1,1,{0},{0},0,{10,6,0,0}},
{6,6,2,33554432,70,0,0,100,0,0,1,1,{0},{0},0,{10,6,0,0}},
{8,18,2,8388864,40,100,90,0,0,0,1,1,{0},{0},0,{0}},
{7,18,2,8388864,40,100,0,0,0,0,1,1,{0},{0},0,{0}},{6,18,2,8388864,40,0,0,0,0,0,1,1,{0},{0},0,{0}},
{6,16,0,131329,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{6,16,0,131073,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,18,2,64,50,100,100,100,0,0,1,1,{3,4},{0},0,{0}},{7,18,2,64,50,100,0,100,0,0,1,1,{3,4},{0},0,{0}},
{6,18,2,64,50,0,0,100,0,0,1,1,{3,4},{0},0,{0}},{6,18,0,262147,0,0,0,0,3,0,1,1,{0},{0},0,{0}},
{6,18,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{6,5,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{6,18,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{6,4,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,18,1,33554496,90,175,130,90,0,0,1,1,{0},{0},0,{10,0,4,0}},
{7,18,1,33554496,90,175,0,90,0,0,1,1,{0},{0},0,{10,0,4,0}},
{6,18,1,33554496,90,0,0,90,0,0,1,1,{0},{0},0,{10,0,4,0}},
{8,18,2,1024,40,100,90,100,0,0,1,1,{0},{0},0,{0}},{7,18,2,1024,40,100,0,100,0,0,1,1,{0},{0},0,{0}},
{6,18,2,1024,40,0,0,100,0,0,1,1,{0},{0},0,{0}},
{10,18,2,33554432,95,175,130,100,0,0,1,1,{0},{0},0,{10,0,12,0}},
{8,18,2,33554432,95,175,130,100,0,0,1,1,{0},{0},0,{30,0,12,0}},
{7,18,2,33554432,95,175,0,100,0,0,1,1,{0},{0},0,{30,0,12,0}},
{6,18,2,33554432,95,0,0,100,0,0,1,1,{0},{0},0,{30,0,12,0}},
{8,1,2,16777472,140,200,140,100,0,0,1,1,{0},{0},0,{0}},
{7,1,2,16777472,140,200,0,100,0,0,1,1,{0},{0},0,{0}},
{6,1,2,16777472,140,0,0,100,0,0,1,1,{0},{0},0,{0}},{6,18,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{6,17,0,262147,0,0,0,0,4,0,1,1,{0},{0},0,{0}},{6,1,0,131073,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{6,1,0,131329,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,13,1,41943040,100,180,130,95,0,0,1,1,{0},{0},0,{0}},
{7,13,1,41943040,100,180,0,95,0,0,1,1,{0},{0},0,{0}},
{6,13,1,41943040,100,0,0,95,0,0,1,1,{0},{0},0,{50,0,0,7}},
{8,3,2,33554432,110,185,140,95,0,0,1,1,{0},{0},0,{30,1,0,0}},
{7,3,2,33554432,110,185,0,95,0,0,1,1,{0},{0},0,{30,1,0,0}},
{6,3,2,33554432,110,0,0,95,0,0,1,1,{0},{0},0,{30,1,0,0}},
{8,11,2,0,80,160,130,0,0,0,1,1,{0},{0},0,{0}},{7,11,2,0,80,160,0,0,0,0,1,1,{0},{0},0,{0}},
{6,11,2,0,80,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,3,2,537133056,15,100,90,100,1,0,2,5,{0},{0},0,{0}},
{7,3,2,537133056,15,100,0,100,1,0,2,5,{0},{0},0,{0}},
{6,3,1,537133056,15,0,0,100,1,0,2,5,{0},{0},0,{0}},
{8,2,2,33554432,75,140,130,100,0,0,1,1,{0},{0},0,{100,0,12,0}},
{7,2,2,33554432,75,140,0,100,0,0,1,1,{0},{0},0,{100,0,12,0}},
{6,2,2,33554432,65,0,0,100,0,0,1,1,{0},{0},0,{100,0,12,0}},
{6,5,0,262147,0,0,0,0,4,0,1,1,{0},{0},0,{0}},{6,18,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{6,4,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{6,8,0,8519681,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{6,12,0,395265,0,0,0,100,1,0,1,1,{0},{0},0,{0}},{6,18,0,536870915,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{6,4,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{6,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{6,4,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,18,2,8388608,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,18,2,8388608,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{6,18,2,8388608,80,0,0,100,0,0,1,1,{0},{0},0,{0}},{6,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{6,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{6,18,0,393217,0,0,0,100,1,0,1,1,{0},{0},0,{0}},
{8,4,1,33554496,20,100,90,100,0,0,1,1,{0},{0},0,{100,2,0,0}},
{7,4,1,33554496,20,100,0,100,0,0,1,1,{0},{0},0,{100,2,0,0}},
{6,4,1,33554496,20,0,0,100,0,0,1,1,{0},{0},0,{100,2,0,0}},
{8,1,1,64,40,100,90,100,0,0,1,1,{0},{0},0,{0}},{7,1,1,64,40,100,0,100,0,0,1,1,{0},{0},0,{0}},
{6,1,1,64,40,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,12,2,134217792,20,100,90,100,0,0,1,1,{0},{0},0,{0}},
{7,12,2,134217792,20,100,0,100,0,0,1,1,{0},{0},0,{0}},
{6,12,2,134217792,20,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,7,1,33554624,40,100,70,100,0,0,1,1,{0},{0},0,{100,0,0,9}},
{7,7,1,33554624,40,100,0,100,0,0,1,1,{0},{0},0,{100,0,0,9}},
{6,7,1,33554624,40,0,0,100,0,0,1,1,{0},{0},0,{100,0,0,9}},
{8,10,2,0,80,160,130,100,0,0,1,1,{3,4},{0},0,{0}},{7,10,2,0,80,160,0,100,0,0,1,1,{3,4},{0},0,{0}},
{6,10,2,0,80,0,0,100,0,0,1,1,{3,4},{0},0,{0}},{8,9,1,8388608,90,180,130,100,0,0,1,1,{0},{0},0,{0}},
{7,9,1,8388608,90,180,0,100,0,0,1,1,{0},{0},0,{0}},{6,9,1,8388608,90,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,9,1,8388608,90,175,130,100,0,0,1,1,{0},{0},0,{0}},
{7,9,1,8388608,90,175,0,100,0,0,1,1,{0},{0},0,{0}},{6,9,1,8388608,90,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,9,1,8388608,90,185,130,100,0,0,1,1,{0},{0},0,{0}},
{7,9,1,8388608,90,185,0,100,0,0,1,1,{0},{0},0,{0}},{6,9,1,8388608,90,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,18,2,67108864,140,200,140,90,0,0,1,1,{0},{1,2},0,{0}},
{7,18,2,67108864,140,200,0,90,0,0,1,1,{0},{1,2},0,{0}},
{6,18,2,67108864,140,0,0,90,0,0,1,1,{0},{1,2},0,{0}},
{8,3,2,10485760,110,185,140,85,0,0,1,1,{0},{0},0,{0}},
{7,3,2,10485760,110,185,0,85,0,0,1,1,{0},{0},0,{0}},
{6,3,2,10485760,110,0,0,85,0,0,1,1,{0},{0},0,{0}},
{8,9,1,8388608,120,190,140,85,0,0,1,1,{0},{0},0,{0}},
{7,9,1,8388608,120,190,0,85,0,0,1,1,{0},{0},0,{0}},{6,9,1,8388608,120,0,0,85,0,0,1,1,{0},{0},0,{0}},
{8,10,1,64,120,190,140,100,0,0,1,1,{0},{0},14,{0}},{7,10,1,64,120,190,0,100,0,0,1,1,{0},{0},14,{0}},
{6,10,1,64,120,0,0,100,0,0,1,1,{0},{0},14,{0}},{8,16,1,0,100,180,130,0,0,0,1,1,{0},{0},1,{0}},
{7,16,1,0,100,180,0,0,0,0,1,1,{0},{0},1,{0}},{6,16,1,0,100,0,0,0,0,0,1,1,{0},{0},1,{0}},
{8,1,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,1,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,7,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,7,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,10,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,10,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,8,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,8,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,9,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,9,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,13,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,13,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,12,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,12,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,14,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,14,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,17,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,17,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,2,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,2,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,3,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,3,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,5,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,5,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,4,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,4,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,11,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,11,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,6,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,6,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,15,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,15,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,16,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,16,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,18,1,536870944,1,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,18,1,536870944,1,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,4,1,536871008,210,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,4,1,536871008,210,0,0,0,0,0,1,1,{0},{0},0,{0}},
{7,9,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{10,12,1,262208,100,180,130,100,2,0,1,1,{0},{0},0,{0}},
{8,12,1,262208,90,175,130,100,2,0,1,1,{0},{0},0,{0}},
{7,12,1,262208,90,175,0,100,2,0,1,1,{0},{0},0,{0}},{7,8,0,262147,0,0,0,0,4,0,1,1,{0},{0},0,{0}},
{10,14,1,33554432,90,175,130,100,0,0,1,1,{0},{0},0,{0}},
{8,14,1,33554432,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,14,1,33554432,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{8,16,1,64,85,160,130,100,0,0,1,1,{0},{0},0,{0}},{7,16,1,64,85,160,0,100,0,0,1,1,{0},{0},0,{0}},
{8,3,2,50331904,90,175,130,100,0,0,1,1,{0},{0},0,{0}},
{7,3,2,50331904,90,175,0,100,0,0,1,1,{0},{0},0,{0}},
{8,6,1,192,100,180,130,90,0,0,1,1,{0},{0},3,{0}},{7,6,1,192,100,180,0,90,0,0,1,1,{0},{0},3,{0}},
{7,18,0,131073,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,9,1,64,95,175,130,95,0,0,1,1,{0},{0},0,{0}},
{7,9,1,64,95,175,0,95,0,0,1,1,{0},{0},0,{0}},{7,5,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,5,1,541065280,125,190,140,100,0,0,1,1,{0},{0},0,{0}},
{7,5,1,541065280,125,190,0,100,0,0,1,1,{0},{0},0,{0}},{8,5,1,0,40,100,90,100,0,0,1,1,{0},{0},0,{0}},
{7,5,1,0,40,100,0,100,0,0,1,1,{0},{0},0,{0}},{7,1,0,393217,0,0,0,0,3,0,1,1,{0},{0},0,{0}},
{7,8,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{7,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{7,17,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,16,1,33554496,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,16,1,33554496,80,160,0,100,0,0,1,1,{0},{0},0,{0}},
{8,12,2,512,90,175,130,100,0,0,1,1,{0},{0},0,{0}},{7,12,2,512,90,175,0,100,0,0,1,1,{0},{0},0,{0}},
{10,17,1,33554496,90,175,130,100,0,0,1,1,{0},{0},0,{0}},
{8,17,1,33554496,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,17,1,33554496,80,160,0,100,0,0,1,1,{0},{0},0,{0}},{7,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,12,1,33554496,80,160,130,100,0,0,1,1,{0},{0},0,{100,0,4,0}},
{7,12,1,33554496,80,160,0,100,0,0,1,1,{0},{0},0,{100,0,4,0}},
{10,2,1,33554496,90,175,130,100,0,0,1,1,{0},{0},0,{100,0,1,0}},
{8,2,1,33554496,80,160,130,100,0,0,1,1,{0},{0},0,{100,0,1,0}},
{7,2,1,33554496,80,160,0,100,0,0,1,1,{0},{0},0,{100,0,1,0}},
{8,16,1,64,20,160,130,100,0,0,1,1,{0},{0},0,{0}},{7,16,1,64,20,160,0,100,0,0,1,1,{0},{0},0,{0}},
{8,2,2,0,130,195,140,100,0,0,1,1,{0},{0},0,{0}},{7,2,2,0,130,195,0,100,0,0,1,1,{0},{0},0,{0}},
{7,11,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,17,1,64,70,140,120,0,0,0,1,1,{0},{0},0,{0}},
{7,17,1,64,70,140,0,0,0,0,1,1,{0},{0},0,{0}},{7,8,0,131073,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{10,1,2,16,100,180,130,100,0,0,1,1,{0},{0},0,{0}},{8,1,2,16,90,175,130,100,0,0,1,1,{0},{0},0,{0}},
{7,1,2,16,90,175,0,100,0,0,1,1,{0},{0},0,{0}},
{8,15,2,8388608,100,140,130,100,0,0,1,1,{0},{0},0,{0}},
{7,15,2,8388608,100,140,0,100,0,0,1,1,{0},{0},0,{0}},
{10,5,1,33554496,85,160,130,100,0,0,1,1,{0},{0},0,{100,0,4,0}},
{8,5,1,33554496,70,140,120,100,0,0,1,1,{0},{0},0,{100,0,4,0}},
{7,5,1,33554496,70,140,0,100,0,0,1,1,{0},{0},0,{100,0,4,0}},
{7,11,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{10,10,1,512,120,190,140,100,-3,0,1,1,{0},{0},0,{0}},
{8,10,1,512,100,180,130,100,-3,0,1,1,{0},{0},0,{0}},
{7,10,1,512,100,180,0,100,-3,0,1,1,{0},{0},0,{0}},
{8,15,2,8388864,110,185,140,100,0,0,1,1,{0},{0},1,{0}},
{7,15,2,8388864,110,185,0,100,0,0,1,1,{0},{0},1,{0}},
{10,15,1,64,100,180,130,100,0,0,1,1,{0},{0},0,{0}},{8,15,1,64,90,175,130,100,0,0,1,1,{0},{0},0,{0}},
{7,15,1,64,90,175,0,100,0,0,1,1,{0},{0},0,{0}},
{8,16,1,16777280,60,120,110,100,0,0,1,1,{0},{0},0,{0}},
{7,16,1,16777280,60,120,0,100,0,0,1,1,{0},{0},0,{0}},{7,6,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,14,1,536870944,180,0,1,0,0,0,1,1,{0},{0},0,{0}},
{7,14,1,536870944,180,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,16,1,536871008,180,0,1,0,0,0,1,1,{0},{0},0,{0}},
{7,16,1,536871008,180,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,3,2,536870944,195,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,3,2,536870944,195,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,18,2,536870948,0,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,18,2,536870948,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,14,1,536871008,195,0,1,0,0,0,1,1,{0},{0},0,{0}},
{7,14,1,536871008,195,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,4,2,570425376,175,0,1,0,0,0,1,1,{0},{0},0,{100,2,0,0}},
{7,4,2,570425376,175,0,0,0,0,0,1,1,{0},{0},0,{100,2,0,0}},
{8,1,1,536871008,210,0,1,0,0,0,1,1,{0},{0},0,{0}},{7,1,1,536871008,210,0,0,0,0,0,1,1,{0},{0},0,{0}},
{7,1,0,536870947,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,11,2,570425376,185,0,1,0,0,0,1,1,{0},{0},0,{0}},
{7,11,2,570425376,185,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,2,2,8388608,150,200,150,100,-3,0,1,1,{0},{0},0,{0}},
{7,2,2,8388608,150,200,0,100,-3,0,1,1,{0},{0},0,{0}},
{8,18,2,0,130,195,140,90,0,0,1,1,{0},{0},13,{0}},{7,18,2,0,130,195,0,90,0,0,1,1,{0},{0},13,{0}},
{8,11,1,1048640,85,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,11,1,1048640,85,160,0,100,0,0,1,1,{0},{0},0,{0}},{8,9,1,64,75,140,130,100,0,0,1,1,{0},{0},0,{0}},
{7,9,1,64,75,140,0,100,0,0,1,1,{0},{0},0,{0}},
{8,14,1,33554432,85,160,130,100,0,0,1,1,{0},{0},0,{20,0,1,0}},
{7,14,1,33554432,85,160,0,100,0,0,1,1,{0},{0},0,{20,0,1,0}},
{8,13,1,262208,40,100,90,100,1,0,1,1,{0},{0},0,{0}},
{7,13,1,262208,40,100,0,100,1,0,1,1,{0},{0},0,{0}},
{8,3,1,33554496,85,160,130,100,0,0,1,1,{0},{0},0,{20,0,1,0}},
{7,3,1,33554496,85,160,0,100,0,0,1,1,{0},{0},0,{20,0,1,0}},
{8,11,2,0,160,200,150,100,0,0,1,1,{0},{0},0,{0}},{7,11,2,0,160,200,0,100,0,0,1,1,{0},{0},0,{0}},
{8,14,1,64,90,175,130,100,0,0,1,1,{0},{0},0,{0}},{7,14,1,64,90,175,0,100,0,0,1,1,{0},{0},0,{0}},
{8,17,1,65600,100,180,130,100,0,0,1,1,{0},{0},0,{0}},
{7,17,1,65600,100,180,0,100,0,0,1,1,{0},{0},0,{0}},
{8,14,2,65536,100,180,130,100,0,0,1,1,{0},{0},0,{0}},
{7,14,2,65536,100,180,0,100,0,0,1,1,{0},{0},0,{0}},{7,1,0,131073,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,4,1,33554496,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{7,4,1,33554496,80,160,0,100,0,0,1,1,{0},{0},0,{0}},{8,18,2,4,0,100,100,90,0,0,1,1,{0},{0},0,{0}},
{7,18,2,4,0,100,0,90,0,0,1,1,{0},{0},0,{0}},{8,1,1,80,120,185,95,100,0,0,1,1,{0},{0},0,{0}},
{7,1,1,80,90,185,0,100,0,0,1,1,{0},{0},0,{0}},{8,4,2,536870944,195,0,1,0,0,2,1,1,{0},{0},0,{0}},
{7,4,2,536870944,195,0,0,0,0,2,1,1,{0},{0},0,{0}},
{8,2,2,17301504,150,200,150,100,0,0,1,1,{0},{0},0,{0}},
{7,2,2,17301504,150,200,0,100,0,0,1,1,{0},{0},0,{0}},
{8,4,1,192,100,180,130,100,0,0,1,1,{0},{0},0,{0}},{7,4,1,192,100,180,0,100,0,0,1,1,{0},{0},0,{0}},
{8,11,2,65536,100,180,130,100,0,0,1,1,{0},{0},0,{0}},
{7,11,2,65536,100,180,0,100,0,0,1,1,{0},{0},0,{0}},
{8,11,2,536936480,200,0,1,0,0,0,1,1,{0},{0},0,{0}},
{7,11,2,536936480,200,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,17,1,536936544,200,0,1,0,0,0,1,1,{0},{0},0,{0}},
{7,17,1,536936544,200,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,14,2,536936480,200,0,1,0,0,0,1,1,{0},{0},0,{0}},
{7,14,2,536936480,200,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,18,1,536871008,190,0,1,0,0,0,1,1,{0},{0},0,{0}},
{7,18,1,536871008,190,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,13,1,536870944,190,0,1,0,0,0,1,1,{0},{0},0,{0}},
{7,13,1,536870944,190,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,15,2,578814240,185,0,1,0,0,0,1,1,{0},{0},10,{0}},
{7,15,2,578814240,185,0,0,0,0,0,1,1,{0},{0},10,{0}},
{8,4,1,33816640,80,160,130,100,2,0,1,1,{0},{0},0,{100,0,0,18}},
{7,4,1,33816640,50,100,0,100,2,0,1,1,{0},{0},0,{100,0,0,18}},
{8,3,2,41943040,90,175,130,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{7,3,2,41943040,90,175,0,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{8,10,1,33554496,90,175,130,95,0,0,1,1,{0},{0},0,{0}},
{7,10,1,33554496,90,175,0,95,0,0,1,1,{0},{0},0,{0}},{8,4,2,0,0,100,100,0,0,0,1,1,{0},{0},0,{0}},
{7,4,2,0,0,100,0,0,0,0,1,1,{0},{0},0,{0}},{8,3,2,0,60,120,110,100,0,0,1,1,{1,2},{0},0,{0}},
{7,3,2,0,90,175,0,100,0,0,1,1,{1,2},{0},0,{0}},
{8,4,2,33554432,60,120,110,100,0,0,1,1,{0},{0},0,{100,2,0,0}},
{7,4,2,33554432,90,175,0,100,0,0,1,1,{0},{0},0,{100,2,0,0}},
{8,2,1,33554496,60,120,110,100,0,0,1,1,{0},{0},0,{100,1,0,0}},
{7,2,1,33554496,90,175,0,100,0,0,1,1,{0},{0},0,{100,1,0,0}},
{8,11,2,0,80,160,130,95,0,0,1,1,{0},{0},0,{0}},{7,11,2,0,90,175,0,100,0,0,1,1,{0},{0},0,{0}},
{8,16,2,0,80,160,130,95,0,0,1,1,{0},{0},0,{0}},{7,16,2,0,90,175,0,100,0,0,1,1,{0},{0},0,{0}},
{8,5,1,131072,100,180,130,90,0,0,1,1,{0},{0},0,{0}},
{7,5,1,131072,90,175,0,100,0,0,1,1,{0},{0},0,{0}},{8,6,2,0,100,180,130,90,0,0,1,1,{0},{0},0,{0}},
{7,6,2,0,90,175,0,100,0,0,1,1,{0},{0},0,{0}},{8,18,2,0,120,190,140,85,0,0,1,1,{0},{0},0,{0}},
{7,18,2,0,90,175,0,100,0,0,1,1,{0},{0},0,{0}},{8,1,1,64,0,100,100,0,0,0,1,1,{0},{0},0,{0}},
{7,1,1,64,0,100,0,0,0,0,1,1,{0},{0},0,{0}},{8,17,1,570425536,60,180,140,100,0,0,2,2,{0},{0},0,{0}},
{7,17,1,570425536,60,180,0,100,0,0,2,2,{0},{0},0,{0}},
{8,1,0,805568515,0,0,0,0,4,0,1,1,{0},{0},0,{0}},
{8,15,2,536870912,100,180,130,100,0,0,1,1,{0},{0},0,{0}},
{10,3,2,0,85,160,130,100,0,1,1,1,{0},{0},0,{0}},{8,3,2,0,80,160,130,100,0,1,1,1,{0},{0},0,{0}},
{8,16,1,1048640,80,160,130,100,0,0,1,1,{0},{0},0,{0}},{8,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,7,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,13,0,131073,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,11,0,133121,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,15,1,536870912,50,100,130,100,0,0,2,2,{0},{0},0,{0}},{8,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,7,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{10,4,1,64,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{8,4,1,64,85,160,130,100,0,0,1,1,{0},{0},0,{0}},
{10,3,1,1048640,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{8,3,1,1048640,85,160,130,100,0,0,1,1,{0},{0},0,{0}},{8,1,0,3,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,2,1,805306368,100,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,12,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,4,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,1,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,7,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,14,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,6,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,8,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,3,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,10,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,18,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,15,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,11,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,13,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,9,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,16,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,5,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,17,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{10,15,0,259,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{8,15,0,259,0,0,0,100,0,0,1,1,{0},{0},0,{0}},
{8,7,1,64,80,160,90,100,0,0,1,1,{0},{0},0,{0}},{8,18,0,1,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,5,1,33554432,80,160,130,100,0,0,1,1,{0},{0},0,{100,0,3,0}},
{10,17,1,134217792,35,100,90,100,0,0,1,1,{0},{0},0,{0}},
{8,5,1,134217792,35,100,90,100,0,0,1,1,{0},{0},0,{0}},
{8,2,1,33554944,120,190,140,90,0,0,1,1,{0},{0},0,{10,1,0,0}},
{8,17,1,4194368,100,180,130,100,0,0,1,1,{0},{0},0,{0}},
{8,17,1,64,100,180,130,100,0,0,1,1,{0},{0},0,{0}},
{8,4,1,33554448,110,185,140,100,0,0,1,1,{0},{0},0,{100,0,0,8}},
{8,15,1,41943104,60,120,110,100,0,0,1,1,{0},{0},0,{100,0,4,0}},
{8,5,1,64,40,100,90,100,0,0,1,1,{0},{0},0,{0}},{8,4,2,8388864,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{10,5,2,33554432,90,175,130,100,0,0,1,1,{0},{0},0,{100,0,2,0}},
{8,5,2,33554432,80,160,130,100,0,0,1,1,{0},{0},0,{100,0,2,0}},
{10,5,1,33554432,90,175,130,100,0,0,1,1,{0},{0},0,{100,0,1,0}},
{8,5,1,33554432,80,160,130,100,0,0,1,1,{0},{0},0,{100,0,1,0}},
{8,18,1,33554496,75,140,130,100,0,0,1,1,{0},{0},0,{100,0,12,0}},
{8,18,2,33554432,90,175,130,95,0,0,1,1,{0},{0},0,{0}},{8,3,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,16,0,262147,0,0,0,100,4,0,1,1,{0},{0},0,{0}},{8,16,1,64,80,160,130,0,0,0,1,1,{0},{0},0,{0}},
{10,7,1,0,170,200,100,100,0,0,1,1,{0},{0},0,{0}},{8,7,1,0,150,200,100,100,0,0,1,1,{0},{0},0,{0}},
{8,15,2,0,160,200,150,90,0,0,1,1,{0},{0},0,{0}},{8,17,2,0,140,200,140,95,0,0,1,1,{0},{0},0,{0}},
{8,11,2,0,80,160,130,100,0,0,1,1,{0},{0},0,{0}},{8,17,1,64,130,195,140,100,0,0,1,1,{0},{0},0,{0}},
{8,15,1,536870912,25,140,130,90,0,0,2,5,{0},{0},19,{0}},
{8,13,2,536870912,120,190,140,90,0,0,1,1,{0},{0},0,{0}},
{8,8,2,33554432,90,175,90,100,0,0,1,1,{0},{0},0,{20,3,0,0}},
{8,18,2,17301504,100,180,130,100,0,0,1,1,{0},{0},0,{0}},
{9,5,1,64,55,100,110,100,0,0,1,1,{0},{0},0,{0}},{8,5,1,64,70,140,120,100,0,0,1,1,{0},{0},0,{0}},
{8,4,2,0,70,140,140,100,0,0,1,1,{0},{0},0,{0}},{8,1,2,2097168,50,160,130,100,0,0,1,1,{0},{0},0,{0}},
{8,12,1,33554496,70,140,120,90,0,0,1,1,{0},{0},0,{100,0,12,0}},
{8,2,2,41943040,70,140,120,100,0,0,1,1,{0},{0},0,{0}},
{8,16,1,64,75,140,130,100,0,0,1,1,{0},{0},0,{0}},{8,14,1,0,110,185,140,90,0,0,1,1,{0},{0},0,{0}},
{8,8,0,16908289,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{8,7,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{8,3,1,64,60,120,110,100,0,0,1,1,{0},{0},0,{0}},
{8,6,1,1610612800,20,120,140,90,0,0,3,3,{0},{0},0,{0}},
{8,10,1,536870976,40,100,130,90,0,0,2,2,{0},{0},0,{0}},
{8,9,2,33554432,70,140,120,100,0,0,1,1,{0},{0},0,{30,1,0,0}},
{8,5,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{9,16,1,192,75,140,130,100,0,0,1,1,{0},{0},0,{0}},
{8,16,1,192,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{8,3,1,536871104,25,140,130,100,0,0,3,3,{0},{0},0,{0}},
{8,4,2,134217728,80,160,130,90,0,0,1,1,{0},{0},0,{0}},
{8,15,2,8388608,150,200,150,100,0,0,1,1,{0},{0},0,{0}},
{8,11,2,33554432,90,175,130,100,0,0,1,1,{0},{0},0,{10,6,0,0}},
{8,16,2,41943040,90,175,130,100,0,0,1,1,{0},{0},0,{0}},
{8,7,1,33554496,90,175,90,100,0,0,1,1,{0},{0},0,{100,0,1,0}},
{9,6,1,8388608,120,190,140,100,0,0,1,1,{0},{0},0,{0}},
{8,6,1,8388608,130,195,140,100,0,0,1,1,{0},{0},0,{0}},
{10,14,2,8388608,110,185,140,100,0,0,1,1,{0},{0},0,{0}},
{8,14,2,8388608,120,190,140,100,0,0,1,1,{0},{0},0,{0}},
{8,11,2,33554688,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{10,8,1,37748800,80,160,90,100,0,0,1,1,{0},{0},0,{0}},
{9,8,1,33554496,80,160,90,100,0,0,1,1,{0},{0},0,{0}},
{10,11,1,33554496,90,175,130,90,0,0,1,1,{0},{0},0,{100,0,0,7}},
{9,11,1,33554496,70,140,120,90,0,0,1,1,{0},{0},0,{100,0,0,7}},
{9,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{9,13,1,37748800,65,120,120,90,0,0,1,1,{0},{0},0,{0}},
{9,18,2,41944064,100,180,130,80,0,0,1,1,{0},{0},0,{30,0,4,0}},
{9,11,2,33554432,70,140,120,90,0,0,1,1,{0},{0},0,{100,0,0,15}},
{9,2,1,0,120,190,140,100,0,0,1,1,{0},{0},0,{0}},
{9,3,1,67108928,120,190,140,100,0,0,1,1,{0},{33,100},0,{0}},
{9,5,2,0,150,200,150,95,0,0,1,1,{0},{0},0,{0}},
{10,6,1,33554432,120,190,140,85,0,0,1,1,{0},{0},0,{0}},
{9,6,1,33554432,100,180,130,85,0,0,1,1,{0},{0},0,{0}},{9,7,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{9,9,1,192,120,190,140,100,0,0,1,1,{0},{0},14,{0}},
{9,8,1,33554432,60,120,80,100,0,0,1,1,{0},{0},0,{50,3,0,0}},
{9,11,2,33554432,80,160,130,100,0,1,1,1,{0},{0},0,{100,0,0,8}},
{9,14,2,33554432,75,140,130,100,0,0,1,1,{0},{0},0,{100,0,4,0}},
{9,17,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{9,7,1,33554432,90,175,90,100,0,1,1,1,{0},{0},0,{50,0,1,0}},
{10,14,2,33554432,65,120,120,100,0,0,1,1,{0},{0},0,{30,1,0,0}},
{9,14,2,33554432,60,120,110,100,0,0,1,1,{0},{0},0,{30,1,0,0}},
{9,16,1,37748800,65,120,120,90,0,0,1,1,{0},{0},0,{0}},
{9,10,2,41944064,100,180,130,80,0,0,1,1,{0},{0},0,{30,0,3,0}},
{9,4,2,41944064,100,180,130,80,0,0,1,1,{0},{0},0,{20,2,0,0}},
{9,9,2,41944064,100,180,130,80,0,0,1,1,{0},{0},0,{20,1,0,0}},
{9,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{9,11,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{9,1,2,16,80,160,130,100,0,0,1,1,{0},{0},0,{0}},{9,12,0,262147,0,0,0,0,4,0,1,1,{0},{0},0,{0}},
{9,7,1,100663360,120,190,95,90,0,0,1,1,{0},{0},0,{0}},
{9,14,1,0,50,100,100,100,0,0,1,1,{0},{0},0,{0}},
{9,11,2,33554432,80,160,130,100,0,0,1,1,{0},{0},0,{100,0,16,0}},
{9,15,1,33554432,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{9,3,1,262336,60,120,110,100,1,0,1,1,{0},{0},0,{0}},{9,5,0,131073,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{9,17,1,64,100,180,130,100,0,0,1,1,{0},{0},20,{0}},
{9,1,1,1614807104,20,100,90,90,0,0,10,10,{0},{0},0,{0}},
{9,6,1,64,80,160,130,100,0,0,1,1,{0},{0},0,{0}},{9,15,1,64,120,190,140,100,0,0,1,1,{0},{0},0,{0}},
{9,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{9,13,1,33554432,40,100,90,100,0,0,1,1,{0},{0},0,{0}},
{10,3,1,536870976,35,100,90,95,0,0,3,3,{0},{0},0,{0}},
{9,3,1,536870976,30,100,90,95,0,0,3,3,{0},{0},0,{0}},
{9,8,1,41943104,30,100,70,100,0,0,1,1,{0},{0},0,{100,3,0,0}},
{9,1,0,1,0,0,0,100,0,0,1,1,{0},{0},0,{0}},{9,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{9,16,1,4194368,85,160,130,0,0,0,1,1,{0},{0},0,{0}},{9,5,1,0,70,140,120,0,0,0,1,1,{0},{0},0,{0}},
{9,2,2,33554688,80,160,130,100,0,0,1,1,{0},{0},0,{100,0,0,15}},
{9,3,1,33554496,80,160,130,100,0,0,1,1,{0},{0},0,{100,0,0,8}},
{9,1,1,80,90,175,130,100,0,0,1,1,{0},{0},0,{0}},
{10,17,2,8388608,120,190,140,95,0,0,1,1,{0},{0},13,{0}},
{9,17,2,8388608,120,190,140,100,0,0,1,1,{0},{0},12,{0}},
{9,11,1,4194368,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{9,3,2,0,80,160,130,100,0,0,1,1,{0},{0},0,{0}},{9,16,2,4,0,100,100,90,0,0,1,1,{0},{0},0,{0}},
{9,7,1,64,100,180,90,100,0,0,1,1,{0},{0},0,{0}},{9,4,2,64,100,180,130,100,0,0,1,1,{0},{0},0,{0}},
{9,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{9,6,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{9,1,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{9,6,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{9,12,1,33554496,50,100,100,100,0,0,1,1,{0},{0},0,{100,0,3,0}},
{9,5,1,33554496,50,100,100,100,0,0,1,1,{0},{0},0,{100,0,0,8}},
{9,3,2,33554432,50,100,100,100,0,0,1,1,{0},{0},0,{100,0,4,0}},
{10,1,1,64,120,190,140,100,0,0,1,1,{0},{0},0,{0}},{9,1,1,64,100,180,130,100,0,0,1,1,{0},{0},0,{0}},
{9,11,2,536870912,40,100,90,100,0,0,2,2,{0},{0},0,{0}},
{9,14,1,192,50,100,100,100,0,0,1,1,{0},{0},0,{0}},{9,2,2,0,120,190,140,100,0,0,1,1,{0},{0},14,{0}},
{9,2,1,4194368,90,175,130,100,0,0,1,1,{1,2},{0},0,{0}},
{10,4,1,192,120,190,140,100,0,0,1,1,{0},{0},0,{0}},{9,4,1,64,120,190,140,100,0,0,1,1,{0},{0},0,{0}},
{9,17,1,0,160,200,150,100,0,0,1,1,{0},{0},0,{0}},{9,16,1,68,0,100,100,100,0,0,1,1,{0},{0},0,{0}},
{9,3,1,4194304,70,140,120,100,0,1,1,1,{0},{0},0,{0}},
{9,2,1,33554432,80,160,130,100,0,0,1,1,{0},{0},0,{30,1,0,0}},
{9,16,1,33554432,80,160,130,100,0,0,1,1,{0},{0},0,{10,5,0,0}},
{9,8,1,33554432,100,180,90,100,0,0,1,1,{0},{0},0,{30,3,0,0}},
{9,7,1,33554432,100,180,90,100,0,0,1,1,{0},{0},0,{30,2,0,0}},
{9,18,1,33554432,100,180,130,100,0,0,1,1,{0},{0},0,{0}},
{10,1,2,0,130,195,140,100,0,0,1,1,{0},{0},0,{0}},{9,1,2,0,140,200,140,100,0,0,1,1,{0},{0},0,{0}},
{9,5,2,41943040,80,160,130,90,0,0,1,1,{1,2},{0},0,{20,1,0,0}},
{10,5,2,33554944,60,120,110,90,0,0,1,1,{0},{0},0,{0}},
{9,5,2,33554944,60,120,110,85,0,0,1,1,{0},{0},0,{0}},
{9,5,1,16,100,180,130,100,0,1,1,1,{0},{0},0,{0}},
{9,4,2,570425344,130,195,140,100,0,0,1,1,{0},{0},0,{0}},
{9,1,2,16,120,190,140,100,0,0,1,1,{0},{0},0,{0}},{9,15,2,0,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{9,2,0,262147,0,0,0,0,4,0,1,1,{0},{0},0,{0}},{9,4,2,262144,70,140,120,100,1,0,1,1,{0},{0},0,{0}},
{9,13,1,4194368,95,175,130,100,0,0,1,1,{0},{0},0,{0}},
{9,17,2,541065216,50,180,140,0,0,0,2,2,{0},{0},0,{0}},
{9,17,1,64,0,100,100,100,0,0,1,1,{0},{0},0,{0}},{10,15,0,259,0,0,0,0,0,0,1,1,{0},{0},0,{0}},
{9,15,0,3,0,0,0,0,0,0,1,1,{0},{0},0,{0}},{9,18,2,33554688,80,160,130,100,0,0,1,1,{0},{0},0,{0}},
{9,2,1,64,75,140,130,100,0,0,1,1,{0},{0},0,{0}},
{9,4,1,67108928,100,180,130,95,0,0,1,1,{0},{0},0,{0}},
{9,11,2,33554688,75,140,130,100,0,0,1,1,{0},{0},0,{0}},
{9,7,1,33816640,65,120,85,100,3,0,1,1,{0},{0},0,{0}},
{9,8,2,33554432,100,180,90,100,0,0,1,1,{0},{0},0,{50,4,0,0}},
{9,15,2,8388608,100,180,130,100,0,0,1,1,{0},{0},0,{0}},
{8,12,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,3,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,2,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,7,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,1,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,15,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,5,1,805371904,160,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,18,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,2,1,805371904,160,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,3,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,1,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,11,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,3,1,805371904,160,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,8,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,17,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,16,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,3,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,1,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,6,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,9,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,18,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,16,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,17,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,3,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,4,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,5,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,5,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,14,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,5,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,13,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,4,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},{8,2,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
{8,10,1,805306368,10,0,1,0,0,0,1,1,{0},{0},0,{0}},
};

const MoveFacts pokemon_move_facts[] = {
{0},{12,56,0,0,0,0,0},{12,40,0,0,0,0,0},{12,16,0,0,0,0,0},{12,24,0,0,0,0,0},{12,32,0,0,0,0,0},
{12,32,0,0,0,0,0},{12,24,0,0,0,0,0},{12,24,0,0,0,0,0},{12,24,0,0,0,0,0},{12,56,0,0,0,0,0},
{12,48,0,0,0,0,0},{12,8,0,0,0,0,0},{1052684,16,0,0,0,0,0},{32769,32,0,21,0,0,0},{12,48,0,0,0,0,0},
{12,56,0,0,0,0,0},{12,56,0,0,0,0,0},{1050644,32,0,0,0,0,0},{1069068,24,0,0,0,0,0},{12,32,0,0,0,0,0},
{12,32,0,0,0,0,0},{12,40,0,0,0,0,0},{65548,32,0,0,0,30,0},{12,48,0,0,0,0,0},{12,8,0,0,0,0,0},
{1064972,16,0,0,0,0,0},{12,24,0,0,0,30,0},{12,24,0,6,0,0,0},{12,24,0,0,0,30,0},{12,40,0,0,0,0,0},
{12,32,0,0,0,0,0},{12,8,0,0,0,0,0},{12,56,0,0,0,0,0},{65548,24,0,0,0,0,0},{12,32,0,0,0,0,0},
{12,32,0,0,0,0,0},{524300,16,0,0,0,0,0},{12,24,0,0,0,0,0},{12,48,0,1,0,0,0},{12,56,0,0,0,0,0},
{12,32,0,0,0,0,0},{12,32,0,0,0,0,0},{12,48,0,1,0,0,0},{12,40,0,0,0,30,0},{28,64,0,4,0,0,0},
{1050644,32,0,0,0,0,0},{28,24,5,0,0,0,0},{1048604,32,0,0,0,0,0},{12,32,0,0,0,0,0},
{1048604,32,0,0,0,0,0},{12,48,0,0,0,0,0},{12,40,0,0,0,0,0},{12,24,0,0,0,0,0},{1048578,48,0,0,0,0,0},
{12,40,0,0,0,0,0},{12,8,0,0,0,0,0},{12,24,0,0,0,0,0},{12,16,0,0,0,0,0},{1048588,8,0,0,0,0,0},
{12,32,0,0,0,0,10},{12,32,0,0,0,0,0},{12,32,0,0,0,0,0},{524,8,0,0,0,0,0},{12,56,0,0,0,0,0},
{12,32,0,0,0,0,0},{12,32,0,0,0,0,0},{1048588,32,0,0,0,0,0},{1050636,32,0,0,0,0,0},{12,32,0,0,0,0,0},
{12,24,0,0,0,0,0},{44,40,0,0,0,0,0},{44,24,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{1048577,32,0,22,0,0,0},{12,40,0,0,0,0,0},{1052684,16,0,0,0,0,0},{12,56,3,0,0,0,0},
{12,48,2,0,0,0,0},{12,24,5,0,0,0,0},{557068,16,0,0,0,0,0},{12,64,0,20,0,0,0},{12,16,0,0,0,0,0},
{12,24,0,0,0,0,0},{12,48,0,0,0,0,0},{12,24,0,0,0,0,0},{12,32,2,0,0,0,0},{1048588,16,0,0,0,0,0},
{12,24,0,0,0,0,0},{12,16,0,0,0,0,0},{12,8,0,0,0,0,0},{1052684,16,0,0,0,0,0},{12,16,4,0,0,0,0},
{12,40,0,0,0,0,10},{12,16,0,0,0,0,0},{12,32,5,0,0,0,0},{1,64,0,9,0,0,0},{1,48,0,23,0,0,0},
{12,48,0,0,0,0,0},{1048588,32,0,0,0,0,0},{1048577,32,0,0,0,0,0},{12,24,0,0,0,0,0},
{1055772,16,0,0,0,0,0},{28,64,0,24,0,0,0},{1,24,0,18,0,0,0},{33,8,0,0,2,0,0},{1,48,0,7,0,0,0},
{1048577,16,0,25,0,0,0},{12,32,0,6,0,0,0},{1048588,16,0,0,0,0,0},{1,64,0,7,0,0,0},
{1048577,64,0,7,0,0,0},{1,32,0,26,0,0,0},{1048578,48,0,0,0,0,0},{1048598,48,0,0,0,0,0},
{1048578,32,0,0,0,0,0},{1048577,48,0,0,0,0,0},{1052681,16,0,0,0,0,0},{1055745,16,0,0,0,0,0},
{1055748,32,0,0,0,0,0},{1048588,8,0,0,0,0,0},{12,16,0,0,0,0,0},{12,48,0,0,0,0,0},{12,32,0,0,0,0,0},
{12,32,0,0,0,0,0},{12,32,0,0,0,10,0},{12,8,0,0,0,0,0},{12,24,0,0,0,20,0},{12,24,0,0,0,0,0},
{12,32,0,0,0,0,0},{1052684,16,0,0,0,0,0},{12,24,0,0,0,0,0},{12,56,0,0,0,0,0},{1,32,0,27,0,0,0},
{12,24,0,6,0,0,0},{33,8,0,0,2,0,0},{1064972,16,0,0,0,0,0},{12,48,2,0,0,0,0},{1048620,24,0,0,0,0,0},
{12,64,3,0,0,0,0},{12,32,0,0,0,0,0},{44,16,0,0,0,0,0},{12,16,5,0,0,0,0},{1052684,8,0,0,0,30,0},
{1051652,16,0,0,0,0,0},{12,48,0,0,0,0,0},{12,16,0,0,0,0,20},{12,24,5,0,0,0,0},{12,32,0,6,0,0,0},
{1048588,24,0,0,0,0,0},{1064961,64,0,0,0,0,0},{1,32,0,26,0,0,0},{12,16,0,0,0,0,0},
{1048588,8,0,0,0,0,0},{12,24,0,0,0,0,0},{12,16,0,0,0,0,0},{1048609,8,0,0,0,0,0},{12,16,0,0,0,30,0},
{12,24,0,0,0,10,0},{1,48,0,9,0,0,0},{1048577,48,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{12,32,0,0,0,0,0},{1048577,16,0,0,0,0,0},{1055756,1,0,0,0,0,0},
{1055764,1,0,0,0,0,0},{1048588,16,0,0,0,0,0},{1050636,40,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{1048588,8,0,0,0,0,0},{1048588,24,0,0,0,0,0},{76,40,0,0,0,0,0},{1048860,24,0,0,0,30,0},
{1048596,16,0,0,0,0,0},{1048588,24,0,0,0,0,0},{1048596,48,0,0,0,0,0},{12,8,0,0,0,0,0},
{12,64,0,20,0,0,0},{1048588,24,0,0,0,0,0},{1048604,16,0,0,0,0,0},{12,40,0,0,0,0,0},
{1050625,16,0,0,0,0,0},{12,48,0,0,0,0,0},{12,16,0,20,0,0,0},{12,32,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1048577,16,0,0,0,0,0},{12,16,0,0,0,0,0},{12,16,0,0,0,0,0},{12,16,0,0,0,0,0},
{1048582,32,0,0,0,0,0},{12,8,0,0,0,0,0},{1048604,64,0,0,0,0,0},{1050641,8,0,0,0,0,0},
{1048598,8,0,0,0,0,0},{12,24,0,0,0,0,0},{1050625,8,0,0,0,0,0},{12,16,0,0,0,0,0},
{1048588,8,0,0,0,0,0},{524300,16,0,0,0,0,0},{1048582,16,0,0,0,0,0},{44,16,0,0,0,0,0},
{1050625,16,0,0,0,0,0},{12,32,0,28,0,0,0},{1048588,32,0,0,0,0,0},{1048588,64,0,0,0,0,0},
{1048588,24,0,21,0,0,0},{33,8,0,0,2,0,0},{12,32,0,0,0,0,0},{1048588,32,0,0,0,0,0},{12,40,0,0,0,0,0},
{1048580,8,0,0,0,0,0},{1048604,24,0,0,0,0,0},{1056001,16,0,0,0,0,0},{1048594,8,0,0,0,0,0},
{1048588,32,0,0,0,0,0},{1048588,24,0,0,0,0,0},{1048588,32,0,0,0,0,0},{1048578,40,0,0,0,0,0},
{1048588,32,0,0,0,0,0},{76,8,0,0,0,0,0},{1048588,48,0,0,0,0,0},{12,8,0,0,0,0,100},{12,16,0,0,0,0,0},
{12,32,0,0,0,0,0},{1048577,64,0,0,0,0,0},{1049628,8,0,0,0,0,0},{1048588,32,0,0,0,0,0},
{1048588,64,0,0,0,0,0},{12,32,0,29,0,0,0},{12,24,0,0,0,0,0},{12,56,0,0,0,0,0},{12,16,0,0,0,0,0},
{1048609,8,0,0,0,0,0},{1048609,8,0,0,0,0,0},{1048609,8,0,0,0,0,0},{1048588,24,0,0,0,0,0},
{12,8,0,0,0,0,0},{12,32,0,0,0,20,0},{1048582,8,0,0,0,0,0},{1048582,8,0,0,0,0,0},{12,24,0,0,0,0,0},
{1048588,32,0,0,0,0,0},{1048596,16,0,0,0,0,0},{12,8,0,0,0,0,0},{12,8,0,0,0,0,0},{12,24,0,0,0,0,0},
{1048580,16,0,0,0,0,0},{12,24,0,0,0,0,0},{12,24,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{1048588,16,0,0,0,100,0},{1052700,16,0,0,0,0,0},{1048577,32,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{1048609,16,0,0,0,0,0},{12,16,0,0,0,0,0},{1048582,16,0,0,0,0,0},{1048604,24,0,0,0,0,0},
{1048588,24,0,15,0,0,0},{12,24,1,0,0,0,0},{1048588,16,0,30,0,0,0},{1048588,32,0,0,0,0,0},
{1054732,32,0,0,0,0,0},{1048588,16,0,0,0,0,0},{1050625,32,0,0,0,0,0},{1055748,32,0,0,0,0,0},
{1048577,32,0,31,0,0,0},{1048604,32,0,0,0,0,0},{1050640,32,0,0,0,0,0},{1050636,16,0,0,0,0,0},
{1048596,16,0,0,0,0,0},{1048609,16,0,0,0,0,0},{1055745,32,0,0,0,0,0},{1048577,32,0,0,0,0,0},
{12,8,0,0,0,0,0},{1048577,24,0,0,0,0,0},{1048577,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{1048588,24,0,0,0,0,0},{1048588,16,0,0,0,0,0},{1048588,32,0,0,0,0,0},{1048588,8,0,0,0,0,0},
{1048588,8,0,0,0,0,0},{1048604,16,0,0,0,0,0},{1048597,16,0,0,0,0,0},{1048577,32,0,0,0,0,0},
{1048593,8,0,0,0,0,0},{1050645,16,0,0,0,0,0},{1048588,32,0,0,0,0,0},{1052684,16,0,0,0,0,0},
{12,32,0,0,0,0,0},{1048577,32,0,0,0,0,0},{1,32,0,32,0,0,0},{12,8,0,0,0,0,0},{12,8,0,0,0,0,0},
{32780,24,0,28,0,0,0},{1081356,32,0,0,0,0,0},{12,16,0,0,0,0,0},{1048582,24,0,0,0,0,0},
{1048588,32,0,0,0,0,0},{12,24,0,0,0,30,0},{33,8,0,0,2,0,0},{28,16,0,0,0,0,0},{12,24,0,0,0,0,0},
{12,16,0,0,0,0,0},{524,8,0,0,0,0,0},{524,8,0,0,0,0,0},{12,16,0,0,0,0,0},{12,24,0,0,0,30,0},
{1048588,16,0,0,0,0,0},{1048578,8,0,0,0,0,0},{12,32,0,16,0,0,0},{12,40,0,0,0,0,0},{12,8,0,0,0,0,0},
{1048604,64,0,0,0,0,0},{12,24,0,0,0,0,0},{12,8,0,0,0,0,0},{28,64,0,16,0,0,0},{28,24,5,0,0,0,0},
{12,32,0,11,0,0,0},{1,32,0,33,0,0,0},{1048588,8,0,0,0,0,0},{12,24,0,0,0,0,10},{12,32,0,0,0,0,0},
{12,32,0,0,0,10,0},{12,24,0,0,0,0,0},{12,24,0,0,0,0,0},{12,8,0,0,0,0,0},{12,16,0,0,0,0,0},
{12,48,0,0,0,0,0},{12,32,0,0,0,0,0},{12,48,0,0,0,0,0},{1,24,0,26,0,0,0},{1048580,8,0,0,0,0,0},
{1,64,0,9,0,0,0},{12,24,0,0,0,0,0},{524,8,0,0,0,0,0},{1,32,0,34,0,0,0},{1069068,8,0,0,0,0,0},
{12,24,0,0,0,0,0},{12,40,0,0,0,0,0},{1050636,40,0,0,0,0,0},{12,24,0,0,0,0,0},{12,32,0,0,0,0,0},
{1048582,24,0,0,0,0,0},{1,32,0,35,0,0,0},{12,24,0,0,0,0,0},{32769,32,0,36,0,0,0},{12,16,0,0,0,0,0},
{12,32,0,0,0,0,0},{12,32,0,0,0,0,20},{1048580,8,0,0,0,0,0},{12,8,0,0,0,0,0},{1048609,8,0,0,2,0,0},
{1048582,8,0,0,0,0,0},{1048604,64,0,0,0,0,0},{1048588,16,0,0,0,0,0},{12,16,0,0,0,0,0},
{1048588,8,0,0,0,0,0},{1048609,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},{1048588,24,0,0,0,0,0},
{133124,16,0,0,0,0,0},{1048588,32,0,0,0,0,0},{1048578,24,0,0,0,0,0},{1048577,48,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{12,32,0,0,0,0,0},{12,8,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1048588,24,0,0,0,0,0},{1048588,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{1048588,8,0,0,0,0,0},{1048588,24,0,0,0,0,0},{1048588,8,0,0,0,0,0},{1048577,16,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1048578,48,0,0,0,0,0},{1055772,32,0,0,0,0,0},{1055745,32,0,0,0,0,0},
{1048604,16,0,0,0,0,0},{1048604,16,0,0,0,0,0},{1048588,8,0,0,0,0,0},{1048588,8,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1048588,8,0,0,0,0,0},{1048582,32,0,0,0,0,0},{1048604,16,0,0,0,0,0},
{1048577,32,0,0,0,0,0},{1064961,16,0,0,0,0,0},{76,24,0,0,0,0,0},{12,16,0,0,0,0,0},{12,32,0,0,0,0,0},
{1,32,0,23,0,0,0},{12,32,0,0,0,0,0},{12,24,0,0,0,20,0},{12,24,0,0,0,0,0},{12,16,0,0,0,0,0},
{12,24,0,0,0,0,0},{12,24,0,0,0,30,0},{12,24,0,0,0,0,0},{28,16,0,0,0,0,0},{12,16,0,0,0,0,0},
{65548,16,0,0,0,20,0},{12,32,0,0,0,0,0},{44,16,0,0,0,0,0},{12,48,0,0,0,0,0},{12,8,0,0,0,0,0},
{12,16,0,0,0,0,0},{12,24,0,0,0,0,0},{12,16,0,0,0,0,0},{1050636,16,0,0,0,0,0},{524,8,0,0,0,0,0},
{1,32,0,37,0,0,0},{12,48,0,0,0,0,0},{1048588,16,0,0,0,0,0},{12,48,0,0,0,0,0},{12,24,0,0,0,0,0},
{12,24,0,0,0,10,0},{12,24,0,0,0,10,0},{12,24,0,0,0,10,0},{12,48,0,0,0,0,0},{12,16,0,0,0,0,0},
{12,32,0,0,0,0,0},{12,24,0,0,0,20,0},{12,16,0,0,0,0,0},{12,16,0,0,0,0,0},{12,32,0,0,0,0,20},
{1048604,24,0,0,0,0,0},{1048582,8,0,0,0,0,0},{12,8,0,0,0,0,0},{12,24,0,0,0,0,0},{12,24,0,0,0,0,0},
{12,8,0,0,0,0,0},{12,16,0,0,0,0,0},{524,8,0,0,0,0,0},{12,32,0,0,0,0,0},{12,8,0,0,0,0,0},
{12,24,0,0,0,30,0},{12,32,0,0,0,0,0},{12,8,0,0,0,0,0},{1048588,32,0,13,0,0,0},
{1048582,32,0,0,0,0,0},{1048588,32,0,0,0,0,0},{6172,32,0,0,0,0,100},{1048588,16,0,0,0,0,0},
{1048588,32,0,0,0,0,0},{12,16,0,0,0,0,0},{12,24,0,0,0,0,0},{12,32,0,0,0,0,0},{12,24,0,0,0,0,0},
{1,16,0,33,0,0,0},{33,16,0,0,2,0,0},{12,8,0,0,0,0,0},{12,16,0,0,0,0,0},{524,8,0,0,0,0,0},
{12,8,0,0,0,0,0},{1081377,16,0,0,0,0,0},{1048588,8,0,0,0,0,0},{12,8,0,0,0,0,0},
{1048588,16,5,0,0,0,0},{12,8,0,0,0,0,0},{12,8,0,0,0,0,0},{1183748,8,0,0,0,0,0},{1,24,0,38,0,0,0},
{1048578,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},{1048582,16,0,0,0,0,0},
{12,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},{1048577,24,0,23,0,0,0},{1050625,32,0,0,0,0,0},
{1064972,24,0,0,0,0,0},{1048582,16,0,0,0,0,0},{1048588,24,0,0,0,0,0},{12,16,0,0,0,0,0},
{1048588,24,0,0,0,0,0},{12,16,0,0,0,0,0},{32769,32,0,39,0,0,0},{1114124,16,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},{1048588,32,0,0,0,0,0},{12,32,0,0,0,0,0},
{1,32,0,40,0,0,0},{12,32,0,0,0,0,0},{12,32,0,0,0,0,0},{12,24,0,0,0,0,0},{1048588,24,0,0,0,0,0},
{1048588,24,0,0,0,0,0},{1048596,24,0,0,0,0,0},{1048604,24,0,0,0,0,0},{1048604,24,0,0,0,0,0},
{12,32,0,0,0,0,0},{1048588,24,0,0,0,0,0},{1048588,16,0,0,0,0,0},{1048578,24,0,0,0,0,0},
{1048577,24,0,0,0,0,0},{204,24,0,0,0,0,0},{1,24,0,41,0,0,0},{1048620,16,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1069068,16,0,0,0,0,0},{1,16,0,42,0,0,0},{2060,16,0,0,0,0,0},
{1048588,24,0,0,0,0,0},{1048588,24,0,0,0,0,0},{1048588,24,0,0,0,0,0},{1048604,24,0,0,0,0,0},
{1048588,8,0,0,0,0,0},{1048588,8,0,0,0,0,0},{1050644,24,0,0,0,0,0},{12,8,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},{12,32,0,0,0,0,0},
{12,32,0,0,0,0,0},{12,32,0,0,0,0,0},{12,16,0,0,0,0,0},{2060,16,0,0,0,0,0},{1,48,0,22,0,0,0},
{12,24,0,0,0,0,0},{12,24,0,0,0,0,0},{12,16,0,0,0,0,0},{12,24,0,0,0,0,0},{12,40,0,0,0,30,0},
{44,16,0,0,0,0,0},{12,24,0,0,0,0,0},{12,16,0,0,0,0,0},{1114124,16,0,0,0,0,0},{12,16,0,0,0,0,0},
{65548,32,0,0,0,30,0},{1,16,0,43,0,0,0},{12,16,0,0,0,0,0},{12,16,0,0,0,0,0},{12,16,0,0,0,0,0},
{1048588,16,0,0,0,0,30},{12,24,0,0,0,0,0},{12,24,0,0,0,0,0},{12,8,0,0,0,0,0},{1048588,8,0,0,0,0,0},
{1048604,16,0,0,0,0,0},{12,16,0,0,0,0,0},{12,16,0,0,0,0,0},{12,8,0,0,0,0,0},{12,8,0,0,0,0,0},
{32780,16,0,0,0,0,0},{1052684,8,0,0,0,0,0},{1052684,8,0,0,0,0,0},{28,24,0,0,0,0,0},
{12,16,0,0,0,30,0},{12,8,0,0,0,0,0},{1048652,8,0,0,0,0,0},{1048588,8,0,0,0,0,0},
{1130508,16,0,0,0,0,0},{1050626,16,0,0,0,0,0},{1054732,16,0,0,0,0,0},{1048582,16,0,0,0,0,0},
{1048578,32,0,0,0,0,0},{1048588,40,0,0,0,0,0},{1183748,16,0,0,0,0,0},{1048588,32,0,0,0,0,0},
{28,48,0,44,0,0,0},{1048582,40,0,0,0,0,0},{44,32,0,0,0,0,0},{1048588,32,0,0,0,0,0},
{12,24,0,0,0,0,0},{1048588,32,0,0,0,0,0},{28,24,0,0,0,0,0},{1048604,32,0,0,0,0,0},
{1048588,32,0,0,0,0,0},{44,16,0,0,0,0,0},{1048578,16,0,0,0,0,0},{1048582,16,0,0,0,0,0},
{1048582,16,0,0,0,0,0},{1048582,16,0,0,0,0,0},{1048588,32,0,0,0,0,0},{12,16,0,0,0,0,0},
{12,48,0,0,0,0,0},{12,24,0,0,0,0,0},{28,16,0,0,0,0,0},{1048598,16,0,0,0,0,0},{1050625,16,0,0,0,0,0},
{20,32,0,4,0,0,0},{20,32,0,12,0,0,0},{1048588,8,0,0,0,0,0},{204,8,0,0,0,0,0},{131092,8,0,0,0,0,0},
{1048588,32,0,0,0,0,0},{12,16,0,0,0,0,0},{1050625,16,0,0,0,0,0},{16,32,0,31,0,0,0},
{12,24,0,13,0,0,0},{1048588,32,0,0,0,0,0},{1048604,32,0,0,0,0,0},{1052673,16,0,45,0,0,0},
{1048594,32,0,0,0,0,0},{1048578,48,0,0,0,0,0},{1048582,16,0,0,0,0,0},{12,16,0,0,0,0,0},
{1054721,64,0,0,0,0,0},{6160,64,0,0,0,0,0},{12,48,0,4,0,0,0},{12,32,0,0,0,0,0},
{1048588,64,0,0,0,0,0},{12,32,0,0,0,0,0},{12,32,0,0,0,0,0},{44,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{12,16,0,0,0,0,0},{12,8,0,0,0,0,0},{12,16,0,0,0,0,0},{12,16,0,0,0,0,0},
{12,8,0,0,0,0,0},{1179668,8,0,0,0,0,0},{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},
{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},
{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},
{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},{1048609,8,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1050625,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},{12,16,0,0,0,0,0},
{1048604,16,0,0,0,0,0},{12,16,0,0,0,0,0},{1048620,16,0,0,0,0,0},{12,16,0,0,0,0,0},
{1048620,16,0,0,0,0,0},{1052684,16,0,0,0,0,0},{12,64,0,0,0,0,0},{1050636,24,0,0,0,0,0},
{12,32,3,3,0,0,0},{1048577,48,0,0,0,0,0},{1048594,32,0,0,0,0,0},{1048588,24,0,0,0,0,0},
{1048588,24,0,0,0,0,0},{1048588,32,0,0,0,0,0},{1048582,16,0,0,0,0,0},{12,24,0,0,0,0,0},
{12,24,0,0,0,0,0},{1048588,16,0,0,0,0,0},{1048652,8,0,0,0,0,0},{1048604,16,0,0,0,0,0},
{12,16,0,0,0,0,0},{1048620,32,0,0,0,0,0},{1081356,24,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{12,24,0,0,0,0,0},{1048604,24,0,0,0,0,0},{1054732,24,0,0,0,0,0},{262172,8,0,0,0,0,0},
{12,24,0,0,0,0,0},{12,32,0,0,0,0,0},{1048578,32,0,0,0,0,0},{4,1,0,0,0,0,0},{65540,1,0,0,0,0,0},
{4,1,0,0,0,0,0},{1048580,1,0,0,0,0,0},{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},
{1,1,0,46,0,0,0},{1048580,1,0,0,0,0,0},{1054732,8,0,0,0,0,0},{12,8,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},{12,16,0,0,0,0,0},{12,32,0,0,0,0,0},{12,16,0,0,0,0,0},
{524,16,0,0,0,0,0},{1048604,16,0,0,0,0,0},{12,8,0,0,0,0,0},{12,8,0,0,0,0,0},{4,32,0,44,0,0,0},
{12,16,0,0,0,30,0},{1048588,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},{4,1,0,0,0,0,0},
{1048588,8,0,0,0,0,0},{1048588,24,0,0,0,0,0},{1048588,8,0,0,0,0,0},{1048580,1,0,0,0,0,0},
{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},{4,1,0,0,0,0,0},{1048580,1,0,0,0,0,0},{262164,1,0,0,0,0,0},
{12,16,0,0,0,0,0},{12,24,0,0,0,0,0},{16396,24,0,0,0,30,0},{1048588,32,0,0,0,0,0},{44,32,0,0,0,0,0},
{12,32,0,0,0,0,0},{76,32,0,0,0,0,0},{1048588,24,0,0,0,0,0},{1048588,24,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},{1048588,8,0,0,0,0,0},{1048588,32,0,0,0,0,0},
{12,8,0,0,0,30,0},{1048577,16,0,0,0,0,0},{7180,8,0,0,0,0,0},{12,24,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1048577,16,0,0,0,0,0},{1048577,8,0,10,0,0,0},{1048588,24,0,3,0,0,0},
{1048588,32,0,0,0,0,0},{12,16,0,0,0,0,0},{1048598,16,0,0,0,0,0},{1048588,24,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},{1048582,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},
{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},
{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},
{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},
{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},
{1048580,16,0,0,0,0,0},{1081345,8,0,10,0,0,0},{12,16,0,0,0,0,0},{4,24,0,47,0,0,0},{12,16,0,0,0,0,0},
{12,24,0,0,0,0,0},{76,8,0,0,0,0,0},{2060,8,0,0,0,0,0},{2060,8,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{12,24,0,0,0,0,0},{12,64,0,0,0,0,0},{28,16,0,0,0,0,0},{12,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{12,24,0,0,0,0,0},{12,16,0,0,0,0,20},{49,16,0,0,4,0,0},{1048577,16,0,0,0,0,0},{12,16,0,0,0,0,0},
{524,8,0,0,0,0,0},{524,8,0,0,0,0,0},{1048588,8,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{1048588,8,0,0,0,0,0},{262156,32,0,0,0,0,0},{1052684,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{1048588,8,0,0,0,0,0},{1048588,32,0,0,0,0,0},{1048588,32,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{12,16,0,0,0,0,0},{1048588,8,0,0,0,0,0},{1048588,8,0,0,0,0,0},{1048588,8,0,0,0,0,0},
{1048588,64,0,0,0,0,0},{16,16,0,34,0,0,0},{12,32,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{12,16,0,0,0,0,0},{204,16,0,0,0,0,0},{1048625,16,0,0,0,0,0},{12,8,0,0,0,0,0},{12,8,0,0,0,0,0},
{12,24,0,0,0,0,0},{1048588,8,0,0,0,0,0},{12,16,0,0,0,0,0},{12,16,0,0,0,20,0},{12,16,0,0,0,0,0},
{12,8,0,0,0,0,0},{12,8,0,0,0,0,0},{1048604,8,0,0,0,0,0},{1048588,24,0,0,0,0,0},{12,16,0,0,0,0,0},
{1048577,16,0,0,0,0,0},{1048588,24,0,0,0,0,0},{12,8,0,0,0,0,0},{12,16,0,0,0,0,0},
{524300,16,0,0,0,0,0},{12,16,0,0,0,0,0},{12,8,0,0,0,0,0},{12,16,0,0,0,30,0},{32769,16,0,48,0,0,0},
{12,8,0,0,0,0,0},{1048588,16,0,0,0,0,0},{12,16,0,0,0,0,0},{12,16,0,0,0,0,0},{1,16,0,26,0,0,0},
{12,16,0,0,0,30,0},{1048588,24,0,0,0,0,0},{1048588,24,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},{1048609,8,0,0,0,0,0},{1048577,24,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1048577,16,0,0,0,0,0},{1048588,16,0,0,0,0,30},{1048588,16,0,0,0,0,0},
{12,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},{12,24,0,0,0,0,0},{12,24,0,49,0,0,0},{12,8,0,0,0,0,0},
{12,16,0,0,0,0,0},{1048588,24,0,0,0,0,0},{1048588,8,0,0,0,0,0},{1048609,1,0,0,0,0,0},
{1048588,24,0,0,0,0,0},{12,16,0,0,0,0,0},{1048588,24,0,0,0,0,0},{1048580,16,0,0,0,0,0},
{1048577,16,0,50,0,0,0},{12,16,0,0,0,0,0},{12,16,0,0,0,0,0},{28,16,0,0,0,0,0},{32780,16,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{12,8,0,0,0,0,0},{1048588,24,0,0,0,0,0},{204,24,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1048588,8,0,0,0,0,0},{1048588,8,0,0,0,0,0},{1048577,16,0,0,0,0,0},
{1048582,16,0,0,0,0,0},{1048577,16,0,0,0,0,0},{1048582,16,0,0,0,0,0},{12,32,0,0,0,0,0},
{12,32,0,0,0,0,0},{12,32,0,0,0,0,0},{4,8,0,0,0,0,0},{12,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{12,8,0,0,0,0,0},{44,16,0,0,0,0,0},{1048588,8,0,0,0,0,0},{8204,8,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{12,32,0,0,0,0,0},{7180,16,0,0,0,0,0},{7180,16,0,0,0,0,0},{7180,16,0,0,0,0,0},{7180,16,0,0,0,0,0},
{7180,16,0,0,0,0,30},{8204,8,0,0,0,0,0},{236,24,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1052684,16,0,0,0,0,0},{1050636,8,0,0,0,0,0},{1048588,8,0,0,0,0,0},
{1050625,16,0,0,0,0,0},{1048588,8,0,0,0,0,0},{4,8,0,0,0,0,0},{12,16,0,0,0,0,0},
{1048588,16,0,0,0,0,0},{1048592,24,0,0,0,0,0},{1048604,16,0,0,0,0,0},{1048588,16,0,0,0,0,0},
{1114124,24,0,0,0,0,0},{1048604,16,0,0,0,0,0},{1048588,24,0,0,0,100,0},{12,8,0,0,0,0,0},
{12,16,0,0,0,0,0},{1048580,8,0,0,0,0,0},{1048580,16,0,0,0,0,0},{1048580,8,0,0,0,0,0},
{1048580,8,0,0,0,0,0},{1048580,8,0,0,0,0,0},{1048580,8,0,0,0,0,0},{4,8,0,0,0,0,0},
{1048580,8,0,0,0,0,0},{4,8,0,0,0,0,0},{1048580,8,0,0,0,0,0},{1048580,8,0,0,0,0,0},
{1048580,8,0,0,0,0,0},{4,8,0,0,0,0,0},{1048580,8,0,0,0,0,0},{1048580,8,0,0,0,0,0},{4,8,0,0,0,0,0},
{4,8,0,0,0,0,0},{1048580,8,0,0,0,0,0},{1048580,8,0,0,0,0,0},{1048580,8,0,0,0,0,0},
{1048580,8,0,0,0,0,0},{1048580,8,0,0,0,0,0},{1048580,8,0,0,0,0,0},{1048580,8,0,0,0,0,0},
{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},
{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},{1048580,16,0,0,0,0,0},
{1048580,16,0,0,0,0,0},
};

const Boosts pokemon_boosts[] = {
{{0}},{{0,0,-1,0,0,0,0,0}},{{0,0,0,0,-1,0,0,0}},{{0,0,0,0,0,-1,0,0}},{{0,-1,0,0,0,0,0,0}},
{{0,0,0,-1,-1,0,0,0}},{{0,0,0,0,0,0,-1,0}},{{0,0,1,0,0,0,0,0}},{{0,0,0,0,0,1,0,0}},
{{0,1,0,0,0,0,0,0}},{{0,1,1,1,1,1,0,0}},{{0,-1,-1,0,0,0,0,0}},{{0,0,0,-1,0,0,0,0}},
{{0,0,0,-2,0,0,0,0}},{{0,0,-1,0,-1,0,0,0}},{{0,0,0,1,0,0,0,0}},{{0,0,0,0,-2,0,0,0}},
{{0,0,-1,0,-1,-1,0,0}},{{0,0,0,0,0,0,0,1}},{{0,0,-1,0,0,1,0,0}},{{0,0,0,0,0,-2,0,0}},
{{0,2,0,0,0,0,0,0}},{{0,1,0,1,0,0,0,0}},{{0,0,0,0,0,2,0,0}},{{0,0,-2,0,0,0,0,0}},
{{0,0,0,0,0,0,0,2}},{{0,0,2,0,0,0,0,0}},{{0,0,0,0,2,0,0,0}},{{0,-2,0,0,0,0,0,0}},
{{0,0,0,0,0,0,0,-2}},{{0,-2,0,-2,0,0,0,0}},{{0,0,0,0,1,0,0,0}},{{0,0,0,3,0,0,0,0}},
{{0,0,1,0,1,0,0,0}},{{0,1,1,0,0,0,0,0}},{{0,0,0,1,1,0,0,0}},{{0,1,0,0,0,1,0,0}},{{0,0,0,2,0,0,0,0}},
{{0,1,0,0,0,0,1,0}},{{0,0,0,1,1,1,0,0}},{{0,1,1,0,0,0,1,0}},{{0,2,-1,2,-1,2,0,0}},
{{0,1,0,0,0,2,0,0}},{{0,0,3,0,0,0,0,0}},{{0,-1,0,-1,0,0,0,0}},{{0,0,0,2,2,2,0,0}},
{{0,2,2,2,2,2,0,0}},{{0,2,0,2,0,0,0,0}},{{0,1,1,0,0,1,0,0}},{{0,2,-2,0,0,0,0,0}},
{{0,2,0,2,0,2,0,0}},
};

const uint8_t pokemon_ability_flags[] = {
0,0,0,0,1,1,1,1,1,0,1,1,1,0,0,1,0,1,1,1,1,1,0,0,0,5,1,0,0,1,0,1,0,0,0,1,8,0,0,1,1,1,0,1,0,0,0,1,0,0,
0,1,1,0,0,0,0,0,0,8,1,0,0,1,0,0,0,0,0,0,0,0,1,1,0,1,0,1,1,0,0,1,0,0,0,1,1,1,0,0,0,0,0,0,0,0,0,0,0,0,
0,0,1,0,0,0,0,0,0,1,0,1,0,0,1,0,1,0,0,0,0,14,9,0,0,0,1,0,0,0,0,0,1,0,1,1,1,0,0,0,1,0,1,0,0,1,0,1,0,
12,8,0,0,0,0,0,1,1,0,0,0,14,0,0,0,1,1,0,0,1,0,1,0,0,0,1,14,0,0,1,0,0,0,0,0,0,0,0,1,0,0,0,0,0,0,0,0,
14,0,1,0,0,0,0,0,0,0,0,14,15,14,14,0,14,1,0,0,0,1,1,0,0,8,8,0,14,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,2,0,
0,1,0,1,0,15,0,0,0,0,0,0,0,12,1,12,0,0,0,0,0,0,0,14,14,0,0,1,0,1,1,1,1,0,0,14,12,0,12,12,1,0,0,0,0,
0,0,0,0,0,0,0,0,1,1,0,0,1,12,12,12,12,0,0,14,13,12,12,0,0,1,0,0,0,1,
};

const ItemFacts pokemon_item_facts[] = {
{0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},
{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},
{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,30,0,0,0,0,0},
{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},
{0,30,0,0,0,0,0},{0,100,0,0,0,0,0},{0,100,0,0,0,0,0},{0,100,0,0,0,0,0},{0,100,0,0,0,0,0},
{0,100,0,0,0,0,0},{0,100,0,0,0,0,0},{0,100,0,0,0,0,0},{0,100,0,0,0,0,0},{0,80,0,0,0,0,0},
{0,80,0,0,0,0,0},{0,80,0,0,0,0,0},{0,80,0,0,0,0,0},{0,60,0,0,0,0,0},{4,70,0,0,649,0,0},
{4,70,0,0,649,0,0},{4,70,0,0,649,0,0},{4,70,0,0,649,0,0},{0,60,0,0,0,0,0},{0,60,0,0,0,0,0},
{0,0,0,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},
{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},
{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},
{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},
{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},
{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,90,0,0,0,0},{1,10,90,0,0,0,0},{1,10,90,0,0,0,0},
{1,10,90,0,0,0,0},{1,10,90,0,0,0,0},{1,10,90,0,0,0,0},{1,10,90,0,0,0,0},{1,10,90,0,0,0,0},
{1,10,90,0,0,0,0},{1,10,90,0,0,0,0},{1,10,90,0,0,0,0},{1,10,90,0,0,0,0},{1,10,90,0,0,0,0},
{1,10,90,0,0,0,0},{1,10,90,0,0,0,0},{1,10,90,0,0,0,0},{1,10,100,0,0,0,0},{1,10,100,0,0,0,0},
{1,10,100,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},
{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},
{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},
{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,80,0,0,0,0},{1,10,100,0,0,0,0},{1,10,100,0,0,0,0},
{1,10,100,0,0,0,0},{1,10,100,0,0,0,0},{1,10,100,0,0,0,0},{1,10,100,0,0,0,0},{1,10,100,0,0,0,0},
{1,10,100,0,0,0,0},{1,10,100,0,0,0,0},{1,10,100,0,0,0,0},{1,10,100,0,0,0,0},{1,10,100,0,0,0,0},
{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,60,0,0,0,0,0},{0,80,0,0,0,0,0},{0,10,0,0,0,0,0},
{0,10,0,0,0,0,0},{0,30,0,0,0,0,0},{0,10,0,0,0,0,0},{0,30,0,0,0,0,0},{0,90,0,0,0,0,0},
{0,30,0,0,0,0,0},{0,10,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,10,0,0,0,0,0},
{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,10,0,0,0,0,0},{0,100,0,0,0,0,0},{0,30,0,0,0,0,0},
{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,50,0,0,0,0,0},
{0,70,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},
{0,70,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,10,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},
{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,40,0,0,0,0,0},{0,10,0,0,0,0,0},{0,90,0,0,0,0,0},
{0,60,0,0,0,0,0},{0,60,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},
{0,10,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,10,0,0,0,0,0},{0,30,0,0,0,0,0},
{0,30,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,30,0,0,0,0,0},
{0,130,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,30,0,0,0,0,0},{0,40,0,0,0,0,0},
{0,10,0,0,0,0,0},{0,60,0,0,0,0,0},{0,60,0,0,0,0,0},{0,90,0,0,0,0,0},{0,10,0,0,0,0,0},
{0,80,0,0,0,0,0},{0,70,0,0,0,0,0},{0,70,0,0,0,0,0},{0,70,0,0,0,0,0},{0,70,0,0,0,0,0},
{0,70,0,0,0,0,0},{0,70,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},
{4,90,0,0,493,0,0},{4,90,0,0,493,0,0},{4,90,0,0,493,0,0},{4,90,0,0,493,0,0},{4,90,0,0,493,0,0},
{4,90,0,0,493,0,0},{4,90,0,0,493,0,0},{4,90,0,0,493,0,0},{4,90,0,0,493,0,0},{4,90,0,0,493,0,0},
{4,90,0,0,493,0,0},{4,90,0,0,493,0,0},{4,90,0,0,493,0,0},{4,90,0,0,493,0,0},{4,90,0,0,493,0,0},
{4,90,0,0,493,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},
{0,10,0,0,0,0,0},{0,80,0,0,0,0,0},{0,80,0,0,0,0,0},{0,80,0,0,0,0,0},{0,50,0,0,0,0,0},
{0,10,0,0,0,0,0},{0,80,0,0,0,0,0},{0,30,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},
{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},
{4,0,0,0,383,0,0},{4,0,0,0,382,0,0},{0,30,0,0,0,0,0},{0,40,0,0,0,0,0},{0,30,0,0,0,0,0},
{0,60,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,30,0,0,0,0,0},
{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},
{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},
{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},
{0,0,0,0,0,0,0},{0,0,0,0,0,0,0},{0,20,0,0,0,0,0},{0,100,0,0,0,0,0},{0,100,0,0,0,0,0},
{0,0,0,0,0,0,0},{0,130,0,0,0,0,0},{0,80,0,0,0,0,0},{0,80,0,0,0,0,0},{4,90,0,0,493,0,0},
{0,80,0,0,0,0,0},{0,80,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,80,0,0,0,0,0},
{4,80,0,0,94,0,0},{4,80,0,0,282,0,0},{4,80,0,0,181,0,0},{4,80,0,0,3,0,0},{4,80,0,0,6,0,0},
{4,80,0,0,9,0,0},{4,80,0,0,150,0,0},{4,80,0,0,150,0,0},{4,80,0,0,257,0,0},{4,80,0,0,308,0,0},
{4,80,0,0,229,0,0},{4,80,0,0,306,0,0},{4,80,0,0,354,0,0},{4,80,0,0,248,0,0},{4,80,0,0,212,0,0},
{4,80,0,0,127,0,0},{4,80,0,0,142,0,0},{4,80,0,0,448,0,0},{4,80,0,0,460,0,0},{4,80,0,0,115,0,0},
{4,80,0,0,130,0,0},{4,80,0,0,359,0,0},{4,80,0,0,6,0,0},{4,80,0,0,65,0,0},{4,80,0,0,214,0,0},
{4,80,0,0,303,0,0},{4,80,0,0,310,0,0},{4,80,0,0,445,0,0},{4,80,0,0,380,0,0},{4,80,0,0,381,0,0},
{1,10,80,0,0,0,0},{1,10,100,0,0,0,0},{1,10,100,0,0,0,0},{0,100,0,0,0,0,0},{0,100,0,0,0,0,0},
{0,0,0,0,0,0,0},{4,80,0,0,260,0,0},{4,80,0,0,254,0,0},{4,80,0,0,302,0,0},{4,80,0,0,334,0,0},
{4,80,0,0,475,0,0},{4,80,0,0,531,0,0},{4,80,0,0,376,0,0},{4,80,0,0,319,0,0},{4,80,0,0,80,0,0},
{4,80,0,0,208,0,0},{4,80,0,0,18,0,0},{4,80,0,0,362,0,0},{4,80,0,0,719,0,0},{4,80,0,0,323,0,0},
{4,80,0,0,428,0,0},{4,80,0,0,373,0,0},{4,80,0,0,15,0,0},{2,0,0,1,0,0,0},{6,0,0,2,493,0,0},
{6,0,0,3,493,0,0},{6,0,0,4,493,0,0},{6,0,0,5,493,0,0},{6,0,0,6,493,0,0},{6,0,0,7,493,0,0},
{6,0,0,8,493,0,0},{6,0,0,9,493,0,0},{6,0,0,10,493,0,0},{6,0,0,11,493,0,0},{6,0,0,12,493,0,0},
{6,0,0,13,493,0,0},{6,0,0,14,493,0,0},{6,0,0,15,493,0,0},{6,0,0,16,493,0,0},{6,0,0,17,493,0,0},
{6,0,0,18,493,0,0},{2,0,0,0,0,344,640},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{2,0,0,0,0,644,677},
{2,0,0,0,0,645,678},{2,0,0,0,0,646,679},{2,0,0,0,0,699,680},{2,0,0,0,0,694,681},{2,0,0,0,0,85,682},
{2,0,0,0,0,416,683},{2,0,0,0,0,387,684},{2,0,0,0,0,94,685},{2,0,0,0,0,85,701},{0,30,0,0,0,0,0},
{0,30,0,0,0,0,0},{0,0,0,0,0,0,0},{0,60,0,0,0,0,0},{0,30,0,0,0,0,0},{0,10,0,0,0,0,0},
{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{4,50,0,0,773,0,0},{4,50,0,0,773,0,0},
{4,50,0,0,773,0,0},{4,50,0,0,773,0,0},{4,50,0,0,773,0,0},{4,50,0,0,773,0,0},{4,50,0,0,773,0,0},
{4,50,0,0,773,0,0},{4,50,0,0,773,0,0},{4,50,0,0,773,0,0},{4,50,0,0,773,0,0},{4,50,0,0,773,0,0},
{4,50,0,0,773,0,0},{4,50,0,0,773,0,0},{4,50,0,0,773,0,0},{4,50,0,0,773,0,0},{4,50,0,0,773,0,0},
{2,0,0,0,0,695,706},{2,0,0,0,0,696,707},{6,0,0,0,0,704,705},{2,0,0,0,0,583,708},{2,0,0,0,0,444,709},
{2,0,0,0,0,673,710},{4,0,0,0,888,0,0},{4,0,0,0,889,0,0},{0,100,0,0,0,0,0},{0,100,0,0,0,0,0},
{0,100,0,0,0,0,0},{0,100,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},
{0,10,0,0,0,0,0},{0,0,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,30,0,0,0,0,0},
{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,50,0,0,0,0,0},{0,80,0,0,0,0,0},{0,80,0,0,0,0,0},
{0,100,0,0,0,0,0},{0,60,0,0,0,0,0},{0,10,0,0,0,0,0},{0,85,0,0,0,0,0},{0,90,0,0,0,0,0},
{0,110,0,0,0,0,0},{0,90,0,0,0,0,0},{0,90,0,0,0,0,0},{0,110,0,0,0,0,0},{0,10,0,0,0,0,0},
{0,90,0,0,0,0,0},{0,110,0,0,0,0,0},{0,100,0,0,0,0,0},{0,90,0,0,0,0,0},{0,10,0,0,0,0,0},
{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,110,0,0,0,0,0},{0,80,0,0,0,0,0},{0,10,0,0,0,0,0},
{0,80,0,0,0,0,0},{0,80,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,90,0,0,0,0,0},
{0,10,0,0,0,0,0},{0,120,0,0,0,0,0},{0,80,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},
{0,120,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,100,0,0,0,0,0},{0,80,0,0,0,0,0},
{0,80,0,0,0,0,0},{0,120,0,0,0,0,0},{0,90,0,0,0,0,0},{0,95,0,0,0,0,0},{0,10,0,0,0,0,0},
{0,10,0,0,0,0,0},{0,120,0,0,0,0,0},{0,10,0,0,0,0,0},{0,85,0,0,0,0,0},{0,90,0,0,0,0,0},
{0,130,0,0,0,0,0},{0,10,0,0,0,0,0},{0,90,0,0,0,0,0},{0,10,0,0,0,0,0},{0,80,0,0,0,0,0},
{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,90,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},
{0,120,0,0,0,0,0},{0,10,0,0,0,0,0},{0,120,0,0,0,0,0},{0,80,0,0,0,0,0},{0,80,0,0,0,0,0},
{0,80,0,0,0,0,0},{0,80,0,0,0,0,0},{0,80,0,0,0,0,0},{0,90,0,0,0,0,0},{0,85,0,0,0,0,0},
{0,80,0,0,0,0,0},{0,120,0,0,0,0,0},{0,90,0,0,0,0,0},{0,120,0,0,0,0,0},{0,90,0,0,0,0,0},
{0,10,0,0,0,0,0},{0,80,0,0,0,0,0},{0,80,0,0,0,0,0},{0,130,0,0,0,0,0},{0,120,0,0,0,0,0},
{0,120,0,0,0,0,0},{0,80,0,0,0,0,0},{0,100,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},
{0,95,0,0,0,0,0},{0,10,0,0,0,0,0},{0,10,0,0,0,0,0},{0,95,0,0,0,0,0},{0,20,0,0,0,0,0},
{0,10,0,0,0,0,0},{0,80,0,0,0,0,0},{0,10,0,0,0,0,0},{0,90,0,0,0,0,0},{0,80,0,0,0,0,0},
{0,10,0,0,0,0,0},{0,110,0,0,0,0,0},{0,90,0,0,0,0,0},{0,10,0,0,0,0,0},{0,80,0,0,0,0,0},
{0,85,0,0,0,0,0},{0,95,0,0,0,0,0},{0,80,0,0,0,0,0},{0,90,0,0,0,0,0},{0,85,0,0,0,0,0},
{0,85,0,0,0,0,0},{0,80,0,0,0,0,0},{0,80,0,0,0,0,0},{0,80,0,0,0,0,0},{0,30,0,0,0,0,0},
{0,30,0,0,0,0,0},{4,0,0,0,483,0,0},{4,0,0,0,484,0,0},{4,0,0,0,487,0,0},{0,0,0,0,0,0,0},
{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},
{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,30,0,0,0,0,0},{0,10,0,0,0,0,0},
{0,30,0,0,0,0,0},{0,80,0,0,0,0,0},{0,80,0,0,0,0,0},{4,60,0,0,1017,0,0},{4,60,0,0,1017,0,0},
{4,60,0,0,1017,0,0},{0,0,0,0,0,0,0},{4,80,0,0,36,0,0},{4,80,0,0,71,0,0},{4,80,0,0,121,0,0},
{4,80,0,0,149,0,0},{4,80,0,0,154,0,0},{4,80,0,0,160,0,0},{4,80,0,0,227,0,0},{4,80,0,0,478,0,0},
{4,80,0,0,485,0,0},{4,80,0,0,491,0,0},{4,80,0,0,500,0,0},{4,80,0,0,530,0,0},{4,80,0,0,545,0,0},
{4,80,0,0,560,0,0},{4,80,0,0,604,0,0},{4,80,0,0,609,0,0},{4,80,0,0,652,0,0},{4,80,0,0,655,0,0},
{4,80,0,0,658,0,0},{4,80,0,0,668,0,0},{4,80,0,0,670,0,0},{4,80,0,0,687,0,0},{4,80,0,0,689,0,0},
{4,80,0,0,691,0,0},{4,80,0,0,701,0,0},{4,80,0,0,718,0,0},{4,80,0,0,780,0,0},{4,80,0,0,807,0,0},
{4,80,0,0,870,0,0},{4,80,0,0,26,0,0},{4,80,0,0,26,0,0},{4,80,0,0,358,0,0},{4,80,0,0,359,0,0},
{4,80,0,0,398,0,0},{4,80,0,0,445,0,0},{4,80,0,0,448,0,0},{4,80,0,0,623,0,0},{4,80,0,0,678,0,0},
{4,80,0,0,740,0,0},{4,80,0,0,768,0,0},{4,80,0,0,801,0,0},{4,80,0,0,952,0,0},{4,80,0,0,998,0,0},
{4,80,0,0,978,0,0},{4,80,0,0,970,0,0},
};

const Named pokemon_abilities[] = {
{0},{129382,3,0},{129389,3,0},{129397,3,0},{129409,3,0},{129422,3,0},{129429,3,0},{129434,3,0},
{129441,3,0},{129451,3,0},{129458,3,0},{129470,3,0},{129483,3,0},{129493,3,0},{129504,3,0},
{129518,3,0},{129527,3,0},{129540,3,0},{129549,3,0},{129560,3,0},{129572,3,0},{129582,3,0},
{129595,3,0},{129606,3,0},{129617,3,0},{129628,3,0},{129641,3,0},{129650,3,0},{129663,3,0},
{129675,3,0},{129686,3,0},{129699,3,0},{129713,3,0},{129726,3,0},{129737,3,0},{129749,3,0},
{129760,3,0},{129766,3,0},{129777,3,0},{129790,3,0},{129802,3,0},{129814,3,0},{129825,3,0},
{129837,3,0},{129848,3,0},{129858,3,0},{129870,3,0},{129879,3,0},{129889,3,0},{129900,3,0},
{129911,3,0},{129920,3,0},{129929,3,0},{129942,3,0},{129949,3,0},{129956,3,0},{129963,3,0},
{129974,3,0},{129979,3,0},{129985,3,0},{129994,3,0},{130006,3,0},{130016,3,0},{130021,3,0},
{130034,3,0},{130046,3,0},{130055,3,0},{130061,3,0},{130069,3,0},{130075,3,0},{130085,3,0},
{130093,3,0},{130104,3,0},{130117,3,0},{130129,3,0},{130140,3,0},{130152,3,0},{130161,4,0},
{130174,4,0},{130186,4,0},{130194,4,0},{130204,4,0},{130215,4,0},{130224,4,0},{130236,4,0},
{130245,4,0},{130255,4,0},{130262,4,0},{130271,4,0},{130280,4,0},{130290,4,0},{130302,4,0},
{130315,4,0},{130326,4,0},{130336,4,0},{130348,4,0},{130359,4,0},{130369,4,0},{130376,4,0},
{130388,4,0},{130397,4,0},{130403,4,0},{130414,4,0},{130425,4,0},{130431,4,0},{130444,4,0},
{130455,4,0},{130465,4,0},{130478,4,0},{130487,4,0},{130495,4,0},{130507,4,0},{130514,4,0},
{130525,4,0},{130533,4,0},{130545,4,0},{130554,4,0},{130565,4,0},{130578,4,0},{130591,4,0},
{130597,4,0},{130606,4,0},{130616,4,0},{130628,4,0},{130639,5,0},{130650,5,0},{130662,5,0},
{130671,5,0},{130679,5,0},{130687,5,0},{130697,5,0},{130709,5,0},{130716,5,0},{130729,5,0},
{130740,5,0},{130752,5,0},{130764,5,0},{130775,5,0},{130787,5,0},{130799,5,0},{130807,5,0},
{130817,5,0},{130823,5,0},{130832,5,0},{130845,5,0},{130857,5,0},{130867,5,0},{130877,5,0},
{130889,5,0},{130898,5,0},{130907,5,0},{130916,5,0},{130928,5,0},{130934,5,0},{130940,5,0},
{130950,5,0},{130958,5,0},{130971,5,0},{130982,5,0},{130992,5,0},{131003,5,0},{131014,5,0},
{131023,5,0},{131036,5,0},{131047,5,0},{131056,6,0},{131067,6,0},{131079,6,0},{131091,6,0},
{131099,6,0},{131108,6,0},{131117,6,0},{131129,6,0},{131141,6,0},{131152,6,0},{131164,6,0},
{131175,6,0},{131189,6,0},{131200,6,0},{131214,6,0},{131225,6,0},{131235,6,0},{131247,6,0},
{131256,6,0},{131262,6,0},{131271,6,0},{131285,6,0},{131295,6,0},{131306,6,0},{131317,6,0},
{131332,6,0},{131346,6,0},{131359,7,0},{131367,7,0},{131376,7,0},{131391,7,0},{131408,7,0},
{131418,7,0},{131431,7,0},{131440,7,0},{131453,7,0},{131465,7,0},{131473,7,0},{131484,7,0},
{131495,7,0},{131508,7,0},{131515,7,0},{131525,7,0},{131538,7,0},{131548,7,0},{131557,7,0},
{131569,7,0},{131585,7,0},{131595,7,0},{131604,7,0},{131620,7,0},{131632,7,0},{131639,7,0},
{131647,7,0},{131654,7,0},{131663,7,0},{131674,7,0},{131688,7,0},{131697,7,0},{131714,7,0},
{131726,7,0},{131737,7,0},{131752,7,0},{131766,7,0},{131778,7,0},{131791,7,0},{131807,7,0},
{131821,7,0},{131833,7,0},{131844,8,0},{131859,8,0},{131876,8,0},{131883,8,0},{131894,8,0},
{131906,8,0},{131921,8,0},{131934,8,0},{131947,8,0},{131956,8,0},{131969,8,0},{131979,8,0},
{131989,8,0},{132000,8,0},{132006,8,0},{132015,8,0},{132026,8,0},{132034,8,0},{132049,8,0},
{132063,8,0},{132075,8,0},{132092,8,0},{132108,8,0},{132125,8,0},{132137,8,0},{132151,8,0},
{132162,8,0},{132174,8,0},{132191,8,0},{132202,8,0},{132215,8,0},{132230,8,0},{132241,8,0},
{132260,8,0},{132279,9,0},{132295,9,0},{132306,9,0},{132323,9,0},{132335,9,0},{132350,9,0},
{132366,9,0},{132377,9,0},{132387,9,0},{132401,9,0},{132412,9,0},{132425,9,0},{132435,9,0},
{132452,9,0},{132467,9,0},{132479,9,0},{132492,9,0},{132506,9,0},{132522,9,0},{132537,9,0},
{132551,9,0},{132568,9,0},{132582,9,0},{132594,9,0},{132603,9,0},{132613,9,0},{132630,9,0},
{132637,9,0},{132650,9,0},{132661,9,0},{132673,9,0},{132688,9,0},{132700,9,0},{132711,9,0},
{132732,9,0},{132759,9,0},{132787,9,0},{132815,9,0},{132827,9,0},{132844,9,0},{132855,9,0},
{132866,9,0},{132880,9,0},{132897,9,0},{132912,9,0},{132922,9,0},{132931,9,0},{132940,9,0},
{132950,9,0},{132962,9,0},
};

const Named pokemon_items[] = {
{0},{132973,2,0},{132986,1,0},{132998,1,0},{133009,1,0},{133020,1,0},{133030,1,0},{133042,3,0},
{133051,3,0},{133061,3,0},{133071,3,0},{133083,3,0},{133094,3,0},{133106,3,0},{133119,4,0},
{133129,4,0},{133139,4,0},{133150,4,0},{133163,2,0},{133175,2,0},{133185,1,0},{133196,1,0},
{133207,1,0},{133221,1,0},{133233,1,0},{133244,3,0},{133256,3,0},{133268,3,0},{133281,3,0},
{133293,3,0},{133303,4,0},{133316,4,0},{133329,4,0},{133339,4,0},{133351,4,0},{133362,4,0},
{133373,4,0},{133384,4,0},{133397,5,0},{133409,5,0},{133421,5,0},{133432,5,0},{133444,4,0},
{133456,4,0},{133469,2,0},{133474,3,0},{133486,2,0},{133501,3,0},{133514,2,0},{133525,3,0},
{133537,2,0},{133552,2,0},{133562,3,0},{133574,3,0},{133587,2,0},{133599,3,0},{133611,2,0},
{133625,2,0},{133631,3,0},{133642,2,0},{133655,3,0},{133668,3,0},{133678,2,0},{133692,2,0},
{133703,3,0},{133716,3,0},{133727,3,0},{133738,3,0},{133749,3,0},{133761,3,0},{133774,3,0},
{133785,3,0},{133796,3,0},{133808,3,0},{133821,3,0},{133833,3,0},{133845,3,0},{133858,3,0},
{133871,3,0},{133884,3,0},{133896,3,0},{133909,3,0},{133921,3,0},{133934,3,0},{133947,3,0},
{133959,3,0},{133972,3,0},{133985,3,0},{133998,3,0},{134010,3,0},{134022,4,0},{134033,4,0},
{134046,4,0},{134058,4,0},{134070,4,0},{134082,4,0},{134095,4,0},{134107,4,0},{134119,4,0},
{134130,4,0},{134143,4,0},{134155,4,0},{134168,4,0},{134180,4,0},{134192,4,0},{134205,4,0},
{134218,4,0},{134231,3,0},{134244,3,0},{134257,3,0},{134269,3,0},{134282,3,0},{134295,3,0},
{134308,3,0},{134320,3,0},{134333,4,0},{134345,4,0},{134358,4,0},{134371,4,0},{134383,2,0},
{134397,3,0},{134408,3,0},{134420,2,0},{134431,3,0},{134443,3,0},{134455,2,0},{134467,2,0},
{134481,3,0},{134490,3,0},{134505,3,0},{134520,2,0},{134531,2,0},{134542,2,0},{134553,2,0},
{134563,2,0},{134576,2,0},{134587,2,0},{134597,2,0},{134608,2,0},{134621,2,0},{134635,2,0},
{134646,2,0},{134653,2,0},{134666,2,0},{134677,2,0},{134689,2,0},{134704,2,0},{134714,2,0},
{134728,2,0},{134737,2,0},{134749,2,0},{134758,2,0},{134771,3,0},{134782,2,0},{134791,3,0},
{134802,3,0},{134814,3,0},{134826,2,0},{134838,2,0},{134851,2,0},{134862,8,0},{134867,2,0},
{134873,4,0},{134883,4,0},{134895,4,0},{134908,4,0},{134920,4,0},{134931,4,0},{134940,4,0},
{134951,4,0},{134961,4,0},{134971,4,0},{134984,4,0},{134995,4,0},{119703,4,0},{135005,4,0},
{135015,4,0},{135028,4,0},{135041,4,0},{135054,4,0},{135063,4,0},{135075,4,0},{135085,4,0},
{135095,4,0},{135105,4,0},{135118,4,0},{135130,4,0},{135143,4,0},{135154,4,0},{135165,4,0},
{135176,4,0},{135189,4,0},{135202,4,0},{135213,4,0},{135222,4,0},{135235,4,0},{135247,4,0},
{135260,4,0},{135270,4,0},{135283,4,0},{135296,4,0},{135307,4,0},{135319,4,0},{135331,4,0},
{135341,4,0},{135352,4,0},{135365,4,0},{135377,4,0},{135390,4,0},{135402,4,0},{135414,4,0},
{135425,4,0},{135437,4,0},{135450,4,0},{135463,4,0},{135476,4,0},{135489,4,0},{135499,4,0},
{135511,4,0},{135522,4,0},{135535,4,0},{135548,4,0},{135559,4,0},{135570,2,0},{135580,2,0},
{135591,2,0},{135601,2,0},{135612,2,0},{135622,2,0},{135634,2,0},{135644,2,0},{135655,4,0},
{135665,6,0},{135673,6,0},{135682,5,0},{135694,5,0},{135703,5,0},{135715,5,0},{135728,5,0},
{135740,5,0},{135749,5,0},{135761,5,0},{135774,5,0},{135786,5,0},{135799,5,0},{135812,5,0},
{135821,5,0},{135831,5,0},{135844,5,0},{135854,5,0},{135862,5,0},{135875,5,0},{135886,5,0},
{135897,5,0},{135908,5,0},{135920,5,0},{135928,5,0},{135937,5,0},{135947,5,0},{135958,5,0},
{135967,5,0},{135977,5,0},{135988,5,0},{136003,5,0},{136016,5,0},{136029,5,0},{136040,5,0},
{136051,6,0},{136067,6,0},{136080,6,0},{136092,6,0},{136106,6,0},{136113,6,0},{136127,6,0},
{136136,6,0},{136151,6,0},{136161,6,0},{136174,6,0},{136186,6,0},{136198,6,0},{136213,6,0},
{136227,6,0},{136240,6,0},{136253,6,0},{136265,6,0},{136277,6,0},{136291,6,0},{136301,6,0},
{136311,6,0},{136324,6,0},{136334,6,0},{136344,6,0},{136358,6,0},{136370,6,0},{136380,6,0},
{136394,6,0},{136406,6,0},{136415,6,0},{136430,6,0},{136440,6,0},{136452,6,0},{136461,6,0},
{136471,6,0},{136483,6,0},{136493,6,0},{136503,6,0},{136516,6,0},{136526,6,0},{136540,6,0},
{136551,6,0},{136563,6,0},{136573,6,0},{136585,6,0},{136596,6,0},{136606,6,0},{136618,6,0},
{136628,6,0},{136637,6,0},{136650,6,0},{136663,6,0},{136675,6,0},{136686,6,0},{136697,6,0},
{136707,6,0},{136716,6,0},{136728,6,0},{136738,6,0},{136750,6,0},{136762,7,0},{136774,7,0},
{136783,7,0},{136794,7,0},{136806,7,0},{136817,7,0},{136825,7,0},{136838,7,0},{136850,7,0},
{136862,7,0},{136873,7,0},{136884,7,0},{136895,7,0},{136905,7,0},{136916,7,0},{136928,7,0},
{136940,7,0},{136951,7,0},{136961,7,0},{136972,7,0},{136983,7,0},{136999,7,0},{137010,7,0},
{137021,7,0},{137033,7,0},{137044,7,0},{137057,7,0},{137071,7,0},{137082,7,0},{137091,7,0},
{137101,7,0},{137115,7,0},{137130,7,0},{137140,7,0},{137151,7,0},{137168,7,0},{137184,7,0},
{137198,7,0},{137211,7,0},{137222,7,0},{137234,7,0},{137250,7,0},{137264,7,0},{137278,7,0},
{137292,7,0},{137304,7,0},{137315,7,0},{137328,7,0},{137341,7,0},{137353,7,0},{137366,7,0},
{137379,7,0},{137395,7,0},{137410,7,0},{137421,7,0},{137435,7,0},{137447,7,0},{137460,7,0},
{137472,7,0},{137483,7,0},{137500,7,0},{137511,7,0},{137522,7,0},{137534,8,0},{137547,8,0},
{137561,8,0},{137577,8,0},{137593,8,0},{137610,8,0},{137626,8,0},{137643,8,0},{137654,8,0},
{137666,8,0},{137679,8,0},{137692,8,0},{137703,8,0},{137716,8,0},{137728,8,0},{137739,8,0},
{137752,8,0},{137763,8,0},{137780,8,0},{137795,8,0},{137808,8,0},{137825,8,0},{137830,8,0},
{137835,8,0},{137840,8,0},{137845,8,0},{137850,8,0},{137855,8,0},{137860,8,0},{137865,8,0},
{137870,8,0},{137875,8,0},{137880,8,0},{137885,8,0},{137890,8,0},{137895,8,0},{137900,8,0},
{137905,8,0},{137910,8,0},{137915,8,0},{137920,8,0},{137925,8,0},{137930,8,0},{137935,8,0},
{137940,8,0},{137945,8,0},{137950,8,0},{137955,8,0},{137960,8,0},{137965,8,0},{137970,8,0},
{137975,8,0},{137980,8,0},{137985,8,0},{137990,8,0},{137995,8,0},{138000,8,0},{138005,8,0},
{138010,8,0},{138015,8,0},{138020,8,0},{138025,8,0},{138030,8,0},{138035,8,0},{138040,8,0},
{138045,8,0},{138050,8,0},{138055,8,0},{138060,8,0},{138065,8,0},{138070,8,0},{138075,8,0},
{138080,8,0},{138085,8,0},{138090,8,0},{138095,8,0},{138100,8,0},{138105,8,0},{138110,8,0},
{138115,8,0},{138120,8,0},{138125,8,0},{138130,8,0},{138135,8,0},{138140,8,0},{138145,8,0},
{138150,8,0},{138155,8,0},{138160,8,0},{138165,8,0},{138170,8,0},{138175,8,0},{138180,8,0},
{138185,8,0},{138190,8,0},{138195,8,0},{138200,8,0},{138205,8,0},{138210,8,0},{138215,8,0},
{138220,8,0},{138225,8,0},{138230,8,0},{138235,8,0},{138240,8,0},{138245,8,0},{138250,8,0},
{138255,8,0},{138260,8,0},{138265,8,0},{138270,8,0},{138275,8,0},{138280,8,0},{138285,8,0},
{138290,8,0},{138295,8,0},{138300,8,0},{138305,8,0},{138310,8,0},{138315,8,0},{138320,8,0},
{138325,8,0},{138337,8,0},{138349,8,0},{138363,8,0},{138379,8,0},{138395,8,0},{138410,8,0},
{138424,8,0},{138437,9,0},{138453,9,0},{138468,9,0},{138483,9,0},{138496,9,0},{138508,9,0},
{138523,9,0},{138536,9,0},{138548,9,0},{138565,9,0},{138579,9,0},{138592,9,0},{138612,9,0},
{138631,9,0},{138648,9,0},{138664,9,0},{138681,9,0},{138693,9,0},{138704,9,0},{138718,9,0},
{138729,9,0},{138741,9,0},{138753,9,0},{138764,9,0},{138775,9,0},{138787,9,0},{138798,9,0},
{138809,9,0},{138819,9,0},{138829,9,0},{138839,9,0},{138851,9,0},{138865,9,0},{138878,9,0},
{138892,9,0},{138903,9,0},{138914,9,0},{138924,9,0},{138934,9,0},{138945,9,0},{138957,9,0},
{138968,9,0},{138981,9,0},{138991,9,0},{139002,9,0},{139012,9,0},{139023,9,0},{139036,9,0},
{139049,9,0},{139060,9,0},{139071,9,0},{139082,9,0},{139096,9,0},{139110,9,0},{139120,9,0},
{139132,9,0},{139144,9,0},{139155,9,0},{139166,9,0},{139180,9,0},{139193,9,0},{139207,9,0},
};

const TypedItem pokemon_typed_items[ITEM_END] = {
[90] = {3,2},[91] = {3,3},[92] = {3,4},[93] = {3,5},[94] = {3,6},[95] = {3,7},[96] = {3,8},
[97] = {3,9},[98] = {3,10},[99] = {3,11},[100] = {3,12},[101] = {3,13},[102] = {3,14},
[103] = {3,15},[104] = {3,16},[105] = {3,17},[126] = {1,12},[132] = {1,17},[136] = {1,9},
[137] = {1,13},[138] = {1,5},[139] = {1,16},[140] = {1,7},[141] = {1,4},[142] = {1,3},
[143] = {1,10},[144] = {1,8},[145] = {1,6},[146] = {1,14},[147] = {1,11},[148] = {1,2},
[149] = {1,15},[150] = {1,1},[151] = {1,1},[152] = {1,1},[155] = {1,3},[195] = {1,2},[196] = {1,3},
[197] = {1,4},[198] = {1,5},[199] = {1,6},[200] = {1,7},[201] = {1,8},[202] = {1,9},[203] = {1,10},
[204] = {1,11},[205] = {1,12},[206] = {1,13},[207] = {1,14},[208] = {1,15},[209] = {1,16},
[210] = {1,17},[211] = {1,11},[212] = {1,13},[214] = {1,3},[215] = {1,5},[245] = {2,2},
[246] = {2,3},[247] = {2,4},[248] = {2,5},[249] = {2,6},[250] = {2,7},[251] = {2,8},[252] = {2,9},
[253] = {2,10},[254] = {2,11},[255] = {2,12},[256] = {2,13},[257] = {2,14},[258] = {2,15},
[259] = {2,16},[260] = {2,17},[261] = {2,1},[269] = {1,18},[305] = {3,18},[310] = {2,18},
[529] = {1,18},
};

const Named pokemon_types[] = {
{0},{139220,1,0},{139227,1,0},{139232,1,0},{139238,1,0},{139247,1,0},{139253,1,0},{139257,1,0},
{139266,1,0},{139273,1,0},{139280,1,0},{139287,1,0},{139295,1,0},{139299,1,0},{139304,1,0},
{139310,1,0},{139317,2,0},{139322,2,0},{139328,6,0},{139334,9,0},
};

const FormChange pokemon_form_changes[] = {
{278,3,1027,1},{279,6,1029,1},{297,6,1030,1},{280,9,1032,1},{327,15,1034,1},{321,18,1035,1},
{566,26,1056,1},{567,26,1057,1},{537,36,1060,1},{298,65,1071,1},{538,71,1073,1},{319,80,1081,1},
{275,94,1086,1},{294,115,1094,1},{539,121,1095,1},{290,127,1097,1},{295,130,1101,1},
{291,142,1105,1},{540,149,1110,1},{281,150,1111,1},{282,150,1112,1},{541,154,1113,1},
{542,160,1115,1},{277,181,1117,1},{320,208,1147,1},{289,212,1149,1},{299,214,1150,1},
{543,227,1153,1},{285,229,1154,1},{288,248,1155,1},{312,254,1156,1},{283,257,1157,1},
{311,260,1158,1},{276,282,1161,1},{313,302,1162,1},{300,303,1163,1},{286,306,1164,1},
{284,308,1165,1},{301,310,1166,1},{318,319,1167,1},{324,323,1168,1},{314,334,1169,1},
{287,354,1173,1},{568,358,1174,1},{296,359,1175,1},{569,359,1176,1},{322,362,1177,1},
{326,373,1178,1},{317,376,1179,1},{303,380,1180,1},{304,381,1181,1},{233,382,1182,1},
{232,383,1183,1},{570,398,1188,1},{325,428,1196,1},{302,445,1197,1},{571,445,1198,1},
{292,448,1199,1},{572,448,1200,1},{293,460,1201,1},{315,475,1202,1},{544,478,1203,1},
{516,483,1209,0},{517,484,1210,0},{545,485,1211,1},{518,487,1212,0},{546,491,1213,1},
{205,493,1215,0},{339,493,1215,0},{209,493,1216,0},{343,493,1216,0},{208,493,1217,0},
{342,493,1217,0},{197,493,1218,0},{331,493,1218,0},{269,493,1219,0},{345,493,1219,0},
{200,493,1220,0},{334,493,1220,0},{195,493,1221,0},{329,493,1221,0},{203,493,1222,0},
{337,493,1222,0},{207,493,1223,0},{341,493,1223,0},{198,493,1224,0},{332,493,1224,0},
{202,493,1225,0},{336,493,1225,0},{199,493,1226,0},{333,493,1226,0},{201,493,1227,0},
{335,493,1227,0},{204,493,1228,0},{338,493,1228,0},{206,493,1229,0},{340,493,1229,0},
{210,493,1230,0},{344,493,1230,0},{196,493,1231,0},{330,493,1231,0},{547,500,1232,1},
{548,530,1234,1},{316,531,1235,1},{549,545,1236,1},{550,560,1244,1},{551,604,1255,1},
{552,609,1256,1},{573,623,1258,1},{40,649,1267,0},{41,649,1268,0},{38,649,1269,0},{39,649,1270,0},
{553,652,1271,1},{554,655,1272,1},{555,658,1275,1},{556,668,1295,1},{557,1301,1302,1},
{574,1319,1320,1},{574,678,1321,1},{558,687,1323,1},{559,689,1324,1},{560,691,1325,1},
{561,701,1326,1},{562,1338,1339,1},{323,719,1340,1},{575,740,1345,1},{576,768,1357,1},
{373,773,1358,0},{383,773,1359,0},{382,773,1360,0},{379,773,1361,0},{384,773,1362,0},
{368,773,1363,0},{376,773,1364,0},{369,773,1365,0},{374,773,1366,0},{378,773,1367,0},
{371,773,1368,0},{381,773,1369,0},{370,773,1370,0},{380,773,1371,0},{372,773,1372,0},
{375,773,1373,0},{377,773,1374,0},{563,780,1386,1},{387,1388,1390,1},{387,1389,1390,1},
{577,801,1391,1},{577,1392,1393,1},{564,807,1394,1},{565,870,1425,1},{391,888,1431,1},
{392,889,1432,1},{578,952,1448,1},{581,970,1450,1},{580,978,1451,1},{580,1452,1453,1},
{580,1454,1455,1},{579,998,1457,1},{533,1017,1461,0},{535,1017,1463,0},{534,1017,1466,0},
};

const GMaxMove pokemon_g_max_moves[] = {
{1026,931},{1028,934},{1031,904},{1033,903},{1042,933},{1067,913},{1072,906},{1085,930},{1087,912},
{1102,921},{1103,907},{1106,920},{1246,916},{1395,917},{1396,909},{1397,911},{1398,915},{1399,935},
{1400,914},{1401,926},{1402,932},{1403,929},{1404,928},{1405,922},{1408,927},{1410,927},{1411,905},
{1414,923},{1415,924},{1417,910},{1429,925},{1430,908},{1434,918},{1436,919},{0},
};

const MoveType pokemon_move_types[] = {
{546,38,0,3},{546,39,0,4},{546,40,0,2},{546,41,0,6},{363,45,0,2},{363,46,0,2},{363,47,0,3},
{363,48,0,3},{363,49,0,4},{363,50,0,4},{363,51,0,5},{363,52,0,5},{363,53,0,6},{363,54,0,6},
{363,55,0,7},{363,56,0,7},{363,57,0,8},{363,58,0,8},{363,59,0,9},{363,60,0,9},{363,61,0,10},
{363,62,0,10},{363,63,0,11},{363,64,0,11},{363,65,0,12},{363,66,0,13},{363,67,0,14},{363,68,0,15},
{363,69,0,16},{363,70,0,17},{363,71,0,2},{363,72,0,3},{363,73,0,4},{363,74,0,5},{363,75,0,6},
{363,76,0,7},{363,77,0,8},{363,78,0,9},{363,79,0,10},{363,80,0,11},{363,81,0,12},{363,82,0,13},
{363,83,0,14},{363,84,0,15},{363,85,0,16},{363,86,0,17},{363,87,0,2},{363,88,0,3},{363,89,0,4},
{363,90,0,2},{363,91,0,3},{363,92,0,4},{363,93,0,5},{363,94,0,6},{363,95,0,7},{363,96,0,8},
{363,97,0,9},{363,98,0,10},{363,99,0,11},{363,100,0,12},{363,101,0,13},{363,102,0,14},
{363,103,0,15},{363,104,0,16},{363,105,0,17},{363,106,0,1},{363,107,0,5},{363,108,0,6},
{363,109,0,7},{363,110,0,8},{363,111,0,9},{363,112,0,10},{363,113,0,11},{363,114,0,12},
{363,115,0,13},{363,116,0,14},{363,117,0,15},{363,118,0,16},{449,195,0,2},{449,196,0,3},
{449,197,0,4},{449,198,0,5},{449,199,0,6},{449,200,0,7},{449,201,0,8},{449,202,0,9},{449,203,0,10},
{449,204,0,11},{449,205,0,12},{449,206,0,13},{449,207,0,14},{449,208,0,15},{449,209,0,16},
{449,210,0,17},{449,269,0,18},{363,305,0,18},{363,306,0,18},{363,307,0,16},{700,368,0,7},
{700,369,0,10},{700,370,0,8},{700,371,0,9},{700,372,0,13},{700,373,0,12},{700,374,0,14},
{700,375,0,17},{700,376,0,2},{700,377,0,3},{700,378,0,5},{700,379,0,4},{700,380,0,11},{700,381,0,6},
{700,382,0,15},{700,383,0,16},{700,384,0,18},{765,0,1428,16},{886,0,1466,3},{886,0,1467,3},
{886,0,1463,2},{886,0,1464,2},{886,0,1461,13},{886,0,1462,13},{855,0,1100,7},{855,0,1099,2},
{855,0,1098,3},{888,0,1468,19},
};

const uint32_t pokemon_invented_keys[] = {
139342,139348,139356,139366,139376,139385,139394,139401,139410,139419,139426,139436,139445,139456,
139464,139474,139484,139495,139506,139521,139527,139535,139543,139554,139560,139570,139578,139588,
139597,139604,139612,139620,139625,139636,139643,139651,139662,139671,139681,139691,139699,139708,
139718,139725,139732,139739,139749,139759,139768,139776,139786,139795,139805,139813,139831,139849,
139867,139879,139892,139906,139923,139939,139950,139962,139979,139994,140012,140024,140037,140055,
140073,140083,140093,140100,140109,140125,140132,140142,140151,140162,140174,140184,140189,140198,
140207,140217,140228,140237,140244,140254,140264,140272,140279,140287,140296,140306,140324,140334,
140345,140353,
};
