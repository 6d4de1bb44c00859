/* Written by tests/tools/write_presets.py from the JSON files in this folder. Do not edit. */
#include "presets/presets.h"

#include <stddef.h>

#ifdef __GNUC__
#pragma GCC diagnostic ignored "-Woverlength-strings"
#endif

// clang-format off
static const vwi_preset_step continents_1[] = {
    {VWI_CHANGE, "terrain", NULL, NULL,
     "{landform=continents}"},
    {VWI_CHANGE, "climate", NULL, NULL,
     "{altitude_cooling=0.2}"},
    {VWI_CHANGE, "surface", NULL, NULL,
     "{ice_temperature=-0.88 snow_height=142 beach_height=1.1}"},
    {VWI_CHANGE, NULL, NULL, NULL, NULL}};

static const vwi_preset_step overworld_1[] = {
    {VWI_CHANGE, "terrain", NULL, NULL,
     "{landform=fractal}"},
    {VWI_CHANGE, "climate", NULL, NULL,
     "{altitude_cooling=0.3 fine_moisture_mix=0.12}"},
    {VWI_CHANGE, "surface", NULL, NULL,
     "{seabed=gravel snow=snow ice=ice}"},
    {VWI_CHANGE, "caves", NULL, NULL,
     "{enabled=1}"},
    {VWI_INSERT, "materials.air", NULL, NULL,
     "{id=0 class=air color=#000000}"},
    {VWI_INSERT, "materials.stone", NULL, NULL,
     "{id=1 color=#85827e}"},
    {VWI_INSERT, "materials.dirt", NULL, NULL,
     "{id=2 color=#7a5a3c}"},
    {VWI_INSERT, "materials.grass", NULL, NULL,
     "{id=3 color=#79a84e tinted=1}"},
    {VWI_INSERT, "materials.sand", NULL, NULL,
     "{id=4 color=#e3d19c}"},
    {VWI_INSERT, "materials.water", NULL, NULL,
     "{id=5 class=liquid color=#2f6fb0}"},
    {VWI_INSERT, "materials.snow", NULL, NULL,
     "{id=6 color=#f1f5f9}"},
    {VWI_INSERT, "materials.ice", NULL, NULL,
     "{id=7 color=#b4d6ec}"},
    {VWI_INSERT, "materials.gravel", NULL, NULL,
     "{id=8 color=#99938a}"},
    {VWI_INSERT, "materials.sandstone", NULL, NULL,
     "{id=9 color=#cdb27c}"},
    {VWI_INSERT, "materials.red_sand", NULL, NULL,
     "{id=10 color=#cc8049}"},
    {VWI_INSERT, "materials.terracotta", NULL, NULL,
     "{id=11 color=#a65a3a}"},
    {VWI_INSERT, "materials.basalt", NULL, NULL,
     "{id=12 color=#4a4850}"},
    {VWI_INSERT, "materials.clay", NULL, NULL,
     "{id=13 color=#a39c8c}"},
    {VWI_INSERT, "materials.wood", NULL, NULL,
     "{id=14 color=#6b4f33}"},
    {VWI_INSERT, "materials.leaves", NULL, NULL,
     "{id=15 class=foliage color=#4a8a38 tinted=1}"},
    {VWI_INSERT, "materials.birch_wood", NULL, NULL,
     "{id=16 color=#ded9cc}"},
    {VWI_INSERT, "materials.birch_leaves", NULL, NULL,
     "{id=17 class=foliage color=#7fab48}"},
    {VWI_INSERT, "materials.dark_wood", NULL, NULL,
     "{id=18 color=#4b3726}"},
    {VWI_INSERT, "materials.needles", NULL, NULL,
     "{id=19 class=foliage color=#2f5c45}"},
    {VWI_INSERT, "materials.acacia_leaves", NULL, NULL,
     "{id=20 class=foliage color=#748c35}"},
    {VWI_INSERT, "materials.jungle_leaves", NULL, NULL,
     "{id=21 class=foliage color=#267a30}"},
    {VWI_INSERT, "materials.coal_ore", NULL, NULL,
     "{id=22 color=#2e2d30}"},
    {VWI_INSERT, "materials.copper_ore", NULL, NULL,
     "{id=23 color=#4fa38b}"},
    {VWI_INSERT, "materials.iron_ore", NULL, NULL,
     "{id=24 color=#b9805c}"},
    {VWI_INSERT, "materials.gold_ore", NULL, NULL,
     "{id=25 color=#f0c53c}"},
    {VWI_INSERT, "materials.pale_terracotta", NULL, NULL,
     "{id=26 color=#dcbfa0}"},
    {VWI_INSERT, "materials.ochre_terracotta", NULL, NULL,
     "{id=27 color=#cf9440}"},
    {VWI_INSERT, "materials.umber_terracotta", NULL, NULL,
     "{id=28 color=#713d2e}"},
    {VWI_INSERT, "biomes.basalt_shelf", NULL, NULL,
     "{id=9 temperature=0.7,1 moisture=-1,-0.4 surface=basalt soil=basalt sediment=basalt rock=basalt soil_depth=0 c"
     "olor=#4d4a54 tint=#8a8a52 relief=1.4 terracing=1 tree_density=0 weather={susceptibility=0.04 freezes=0} ambien"
     "ce={bed=desert day_gain=0.75 night_gain=0.65}}"},
    {VWI_INSERT, "biomes.tundra", NULL, NULL,
     "{id=8 temperature=-1,-0.7 moisture=-1,-0.3 surface=snow soil=dirt sediment=gravel soil_depth=2 color=#dde6ea t"
     "int=#93a590 relief=0.53 tree_density=0 weather={susceptibility=0.45} ambience={bed=wind day_gain=0.6 night_gai"
     "n=0.7}}"},
    {VWI_INSERT, "biomes.badlands", NULL, NULL,
     "{id=5 temperature=0.5,1 moisture=-1,-0.6 surface=red_sand soil=terracotta sediment=red_sand rock=terracotta so"
     "il_depth=2 color=#c4703f tint=#a39a52 relief=1.3 terracing=0.85 tree_density=0 weather={susceptibility=0.08 fr"
     "eezes=0} ambience={bed=desert day_gain=0.65 night_gain=0.55}}"},
    {VWI_INSERT, "biomes.desert", NULL, NULL,
     "{id=2 temperature=0.3,1 moisture=-1,-0.1 surface=sand soil=sand sediment=sand rock=sandstone soil_depth=4 colo"
     "r=#e6cf8f tint=#b8b062 relief=0.7 tree_density=0 weather={susceptibility=0.05 freezes=0} ambience={bed=desert "
     "day_gain=0.7 night_gain=0.62}}"},
    {VWI_INSERT, "biomes.mountains", NULL, NULL,
     "{id=6 temperature=-1,-0.4 moisture=-1,0.05 surface=grass soil=dirt sediment=gravel soil_depth=2 color=#8e9688 "
     "tint=#86a070 relief=1.3 tree_density=0.25 weather={susceptibility=0.8} ambience={bed=wind day_gain=0.75 night_"
     "gain=0.8}}"},
    {VWI_INSERT, "biomes.taiga", NULL, NULL,
     "{id=3 temperature=-1,-0.4 moisture=-1,1 surface=grass soil=dirt sediment=gravel soil_depth=3 color=#41705c tin"
     "t=#55886a relief=1.1 tree_density=0.9 weather={susceptibility=0.75} ambience={bed=forest day_gain=0.55 night_g"
     "ain=0.45}}"},
    {VWI_INSERT, "biomes.jungle", NULL, NULL,
     "{id=7 temperature=0.4,1 moisture=0.35,1 surface=grass soil=dirt sediment=sand soil_depth=5 color=#1f8040 tint="
     "#38993c relief=1.1 tree_density=1.3 weather={susceptibility=1 freezes=0} ambience={bed=jungle day_gain=0.85 ni"
     "ght_gain=0.9}}"},
    {VWI_INSERT, "biomes.savanna", NULL, NULL,
     "{id=4 temperature=0.3,1 moisture=-1,0.55 surface=grass soil=dirt sediment=sand soil_depth=3 color=#b9b45a tint"
     "=#b2ad58 relief=0.8 terracing=0.15 tree_density=0.12 weather={susceptibility=0.3 freezes=0} ambience={bed=plai"
     "ns day_gain=0.6 night_gain=0.7}}"},
    {VWI_INSERT, "biomes.forest", NULL, NULL,
     "{id=1 temperature=-0.6,0.6 moisture=0.1,1 surface=grass soil=dirt sediment=sand soil_depth=4 color=#4b8c3e tin"
     "t=#5b9a45 relief=1 tree_density=1 weather={susceptibility=0.8} ambience={bed=forest day_gain=0.75 night_gain=0"
     ".55}}"},
    {VWI_INSERT, "biomes.plains", NULL, NULL,
     "{id=0 surface=grass soil=dirt sediment=sand soil_depth=3 color=#93bd62 tint=#8ab65a relief=0.75 tree_density=0"
     ".04 weather={susceptibility=0.6} ambience={bed=plains day_gain=0.6 night_gain=0.5}}"},
    {VWI_INSERT, "deposits.gravel_beds", NULL, NULL,
     "{id=0 material=gravel hosts=stone depth=4,60 size=8 frequency=0.12}"},
    {VWI_INSERT, "deposits.coal", NULL, NULL,
     "{id=1 material=coal_ore hosts=stone depth=3,120 size=4 frequency=1}"},
    {VWI_INSERT, "deposits.copper", NULL, NULL,
     "{id=2 material=copper_ore hosts=stone,basalt depth=6,80 size=3.5 frequency=0.4}"},
    {VWI_INSERT, "deposits.iron", NULL, NULL,
     "{id=3 material=iron_ore hosts=stone depth=10,4000000 size=3 frequency=0.8}"},
    {VWI_INSERT, "deposits.gold", NULL, NULL,
     "{id=4 material=gold_ore hosts=stone height=-1000000,30 size=2.5 frequency=0.3}"},
    {VWI_INSERT, "deposits.pale_strata", NULL, NULL,
     "{id=5 material=pale_terracotta hosts=terracotta biomes=badlands shape=layers size=1 frequency=3}"},
    {VWI_INSERT, "deposits.ochre_strata", NULL, NULL,
     "{id=6 material=ochre_terracotta hosts=terracotta biomes=badlands shape=layers size=2 frequency=1.5}"},
    {VWI_INSERT, "deposits.umber_strata", NULL, NULL,
     "{id=7 material=umber_terracotta hosts=terracotta biomes=badlands shape=layers size=1 frequency=2.5}"},
    {VWI_INSERT, "trees.oak", NULL, NULL,
     "{id=0 biomes=forest,plains shape=broadleaf height=7,12 crown_radius=4.4 weight=3}"},
    {VWI_INSERT, "trees.birch", NULL, NULL,
     "{id=1 biomes=forest shape=broadleaf height=9,13 crown_radius=2.9 wood=birch_wood leaves=birch_leaves}"},
    {VWI_INSERT, "trees.spruce", NULL, NULL,
     "{id=2 biomes=taiga,mountains supports=grass,snow shape=conifer height=9,20 crown_radius=4.2 wood=dark_wood lea"
     "ves=needles}"},
    {VWI_INSERT, "trees.acacia", NULL, NULL,
     "{id=3 biomes=savanna shape=acacia height=7,11 crown_radius=5.6 leaves=acacia_leaves}"},
    {VWI_INSERT, "trees.kapok", NULL, NULL,
     "{id=4 biomes=jungle shape=jungle height=16,28 crown_radius=6.4 leaves=jungle_leaves}"},
    {VWI_INSERT, "trees.fig", NULL, NULL,
     "{id=5 biomes=jungle shape=broadleaf height=6,11 crown_radius=3.6 wood=dark_wood weight=1.6}"},
    {VWI_INSERT, "species.grass_clump", NULL, NULL,
     "{id=0 biomes=plains,forest,savanna,taiga,jungle supports=grass density=0.22 cap=64 style=blades color=#4f8c35 "
     "accent=#9cc45c size=0.75,0.45,0.75 sway=0.7}"},
    {VWI_INSERT, "species.wildflower", NULL, NULL,
     "{id=1 biomes=plains,forest supports=grass density=0.035 cap=16 color=#55913a accent=#e8486c size=0.36,0.55,0.3"
     "6 sway=0.6}"},
    {VWI_INSERT, "species.cactus", NULL, NULL,
     "{id=2 biomes=desert,badlands supports=sand,red_sand clearance=4 density=0.003 cap=2 style=column color=#4a7d45"
     " accent=#7aa65c size=1.5,3.2,1.5 sway=0}"},
    {VWI_INSERT, "species.clover", NULL, NULL,
     "{id=3 biomes=plains supports=grass density=0.05 cap=24 style=low_crust color=#478f42 accent=#f0e6ee size=0.8,0"
     ".12,0.8 sway=0.15}"},
    {VWI_INSERT, "species.tall_grass", NULL, NULL,
     "{id=4 biomes=plains,forest supports=grass clearance=2 density=0.06 cap=32 style=blades color=#5c9440 accent=#b"
     "ccb6c size=0.8,1.15,0.8 sway=1}"},
    {VWI_INSERT, "species.barrel_cactus", NULL, NULL,
     "{id=5 biomes=desert,badlands supports=sand,red_sand density=0.005 cap=4 style=globe color=#5c8a4a accent=#e8c2"
     "3c size=0.6,0.55,0.6 sway=0}"},
    {VWI_INSERT, "species.sagebrush", NULL, NULL,
     "{id=6 biomes=desert,badlands,savanna supports=sand,red_sand,grass density=0.01 cap=8 style=bush_cluster color="
     "#87966e accent=#b3bb94 size=0.9,0.65,0.9 sway=0.25}"},
    {VWI_INSERT, "species.dead_bush", NULL, NULL,
     "{id=7 biomes=desert,badlands,basalt_shelf supports=sand,red_sand,terracotta,basalt density=0.008 cap=6 style=t"
     "wigs color=#7a5c3c accent=#a88a5e size=0.8,0.7,0.8 sway=0.1}"},
    {VWI_INSERT, "species.lichen", NULL, NULL,
     "{id=8 biomes=tundra,mountains supports=stone,gravel,snow density=0.03 cap=20 style=low_crust color=#8fa38a acc"
     "ent=#d1a04a size=0.7,0.05,0.7 sway=0}"},
    {VWI_INSERT, "species.alpine_wildflower", NULL, NULL,
     "{id=9 biomes=mountains,tundra supports=grass,snow clearance=1 density=0.04 cap=24 style=cross_quad color=0.95,"
     "0.95,0.88 accent=0.96,0.82,0.32 size=0.14,0.34,0.14 sway=0.5}"},
    {VWI_INSERT, "species.snow_shrub", NULL, NULL,
     "{id=10 biomes=tundra,mountains supports=snow,grass density=0.01 cap=8 style=bush_cluster color=#4d6652 accent="
     "#e9f0f2 size=0.85,0.6,0.85 sway=0.2}"},
    {VWI_INSERT, "species.hardy_tuft", NULL, NULL,
     "{id=11 biomes=tundra,mountains,taiga supports=grass,snow,gravel density=0.06 cap=28 style=blades color=#7d8552"
     " accent=#c2b880 size=0.55,0.35,0.55 sway=0.55}"},
    {VWI_INSERT, "species.fern", NULL, NULL,
     "{id=12 biomes=jungle,forest,taiga supports=grass density=0.08 cap=32 style=rosette color=#2f7034 accent=#69a84"
     "6 size=1.1,0.6,1.1 sway=0.45}"},
    {VWI_INSERT, "species.giant_fern", NULL, NULL,
     "{id=13 biomes=jungle supports=grass clearance=2 density=0.04 cap=12 style=rosette color=#226630 accent=#52a33e"
     " size=2.3,1.6,2.3 sway=0.35}"},
    {VWI_INSERT, "species.bromeliad", NULL, NULL,
     "{id=14 biomes=jungle supports=grass density=0.03 cap=12 style=rosette color=#3c8a4c accent=#e63a4a size=0.7,0."
     "55,0.7 sway=0.2}"},
    {VWI_INSERT, "species.reed", NULL, NULL,
     "{id=15 biomes=jungle,forest,plains,savanna,taiga supports=sand,grass,gravel,dirt,clay clearance=2 density=0.55"
     " cap=24 needs_water=1 style=stalks color=#6f9a48 accent=#6b4628 size=0.7,1.6,0.7 sway=0.9}"},
    {VWI_INSERT, "species.lily_pad", NULL, NULL,
     "{id=16 biomes=jungle,forest supports=water density=0.05 cap=12 max_depth=2 style=lily_pad_disc color=#3a8545 a"
     "ccent=#f2b8d2 size=0.85,0.08,0.85 sway=0}"},
    {VWI_INSERT, "species.mushroom", NULL, NULL,
     "{id=17 biomes=forest,taiga supports=grass density=0.008 cap=5 style=mushroom color=#ebe0c8 accent=#c43a2c size"
     "=0.34,0.32,0.34 sway=0}"},
    {VWI_INSERT, "species.berry_bush", NULL, NULL,
     "{id=18 biomes=forest,taiga supports=grass density=0.012 cap=6 style=bush_cluster color=#356e3a accent=#b0284a "
     "size=1,0.8,1 sway=0.2}"},
    {VWI_INSERT, "species.heather", NULL, NULL,
     "{id=19 biomes=taiga,mountains supports=grass density=0.04 cap=20 style=stalks color=#55704a accent=#a86cb8 siz"
     "e=0.65,0.45,0.65 sway=0.35}"},
    {VWI_INSERT, "species.savanna_grass", NULL, NULL,
     "{id=20 biomes=savanna supports=grass clearance=2 density=0.25 cap=80 style=blades color=#a39a48 accent=#e0cb7c"
     " size=0.9,1.05,0.9 sway=0.95}"},
    {VWI_INSERT, "species.agave", NULL, NULL,
     "{id=21 biomes=basalt_shelf,badlands,savanna supports=basalt,red_sand,grass density=0.006 cap=4 style=rosette c"
     "olor=#5a8a7c accent=#a3c4a8 size=1.1,0.8,1.1 sway=0.05}"},
    {VWI_INSERT, "species.glasswort", NULL, NULL,
     "{id=22 biomes=desert,badlands supports=sand,red_sand clearance=2 density=0.045 cap=18 style=saltwort_card colo"
     "r=0.52,0.6,0.2 accent=0.92,0.22,0.2 size=0.72,0.96,0.72 sway=0.25 role=`sodium ash precursor` texture=Flora/Gl"
     "asswort}"},
    {VWI_INSERT, "species.silica_horsetail", NULL, NULL,
     "{id=23 biomes=forest,taiga,jungle supports=grass,sand,gravel density=0.015 cap=10 style=stalks color=#5c9a58 a"
     "ccent=#39482c size=0.45,0.8,0.45 sway=0.5 role=`biogenic silica`}"},
    {VWI_INSERT, "species.sulfur_lichen", NULL, NULL,
     "{id=24 biomes=tundra,mountains,basalt_shelf supports=stone,basalt,gravel density=0.04 cap=20 style=low_crust c"
     "olor=#d4c62e accent=#eee470 size=0.75,0.05,0.75 sway=0 role=`sulfur indicator`}"},
    {VWI_INSERT, "species.sphagnum_moss", NULL, NULL,
     "{id=25 biomes=jungle,taiga supports=grass density=0.05 cap=24 style=low_crust color=#6a9c3c accent=#a8663e siz"
     "e=0.9,0.14,0.9 sway=0}"},
    {VWI_CHANGE, NULL, NULL, NULL, NULL}};

static const vwi_preset_step simpleminer_1[] = {
    {VWI_CHANGE, "terrain", NULL, NULL,
     "{landform=simpleminer}"},
    {VWI_CHANGE, "surface", NULL, NULL,
     "{soil_variation=0.2 beach_height=0.8}"},
    {VWI_CHANGE, "caves", NULL, NULL,
     "{enabled=0}"},
    {VWI_CHANGE, NULL, NULL, NULL, NULL}};

static const vwi_preset_step perlin_1[] = {
    {VWI_CHANGE, "terrain", NULL, NULL,
     "{landform=perlin}"},
    {VWI_CHANGE, "caves", NULL, NULL,
     "{enabled=0}"},
    {VWI_CHANGE, NULL, NULL, NULL, NULL}};

static const vwi_preset_step villages_1[] = {
    {VWI_INSERT, "structures.village", NULL, NULL,
     "{id=0 start=well_square,market_square spacing=360 radius=96 pieces=20,48 biomes=plains,forest,savanna,taiga wh"
     "ere=`slope < 0.3`}"},
    {VWI_INSERT, "structures.dungeon", NULL, NULL,
     "{id=1 start=crypt_entrance spacing=520 radius=64 pieces=14,33 where=`slope < 0.3` color=#7a4fc9}"},
    {VWI_INSERT, "structures.watchtower", NULL, NULL,
     "{id=2 start=watchtower spacing=600 where=`height > sea_level + 20` max_relief=4 foundation=cobbles color=#f2c2"
     "30}"},
    {VWI_INSERT, "structures.wreck", NULL, NULL,
     "{id=3 start=wreck place=seabed spacing=300 where=`water_kind == 1 and 6 < water_depth < 36` color=#f2eee4}"},
    {VWI_INSERT, "structures.shrine", NULL, NULL,
     "{id=4 start=shrine place=cave_floor depth=12,60 spacing=300 color=#35c9dd}"},
    {VWI_INSERT, "streets.street", NULL, NULL,
     "{paving=cobbles,gravel width=3 bridge=planks rail=dark_wood length=44,72 gap=2 forks=lane sides=cottage,croft,"
     "town_house,farmhouse,long_house,inn,smithy,chapel,garden,lamp}"},
    {VWI_INSERT, "streets.lane", NULL, NULL,
     "{paving=packed_earth,trodden_earth width=2 length=20,40 gap=2 sides=cottage,croft,barn,windmill,wheat_field,ga"
     "rden,paddock}"},
    {VWI_INSERT, "streets.road", NULL, NULL,
     "{paving=packed_earth,trodden_earth width=3 bridge=planks rail=dark_wood}"},
    {VWI_CHANGE, "roads", NULL, NULL,
     "{between=village street=road}"},
    {VWI_INSERT, "materials.planks", NULL, NULL,
     "{id=40 color=#b58d56}"},
    {VWI_INSERT, "materials.plaster", NULL, NULL,
     "{id=41 color=#ece3cc}"},
    {VWI_INSERT, "materials.cobbles", NULL, NULL,
     "{id=42 color=#8a8175}"},
    {VWI_INSERT, "materials.masonry", NULL, NULL,
     "{id=43 color=#ada492}"},
    {VWI_INSERT, "materials.mossy_masonry", NULL, NULL,
     "{id=44 color=#8b9277}"},
    {VWI_INSERT, "materials.bricks", NULL, NULL,
     "{id=45 color=#96503c}"},
    {VWI_INSERT, "materials.thatch", NULL, NULL,
     "{id=46 color=#b0915a}"},
    {VWI_INSERT, "materials.roof_tiles", NULL, NULL,
     "{id=47 color=#9c5038}"},
    {VWI_INSERT, "materials.slates", NULL, NULL,
     "{id=48 color=#4f5866}"},
    {VWI_INSERT, "materials.shingles", NULL, NULL,
     "{id=49 color=#6f5138}"},
    {VWI_INSERT, "materials.red_boards", NULL, NULL,
     "{id=50 color=#8e3b2c}"},
    {VWI_INSERT, "materials.glass", NULL, NULL,
     "{id=51 color=#56798f}"},
    {VWI_INSERT, "materials.lantern", NULL, NULL,
     "{id=52 color=#ffd58a glow=1}"},
    {VWI_INSERT, "materials.embers", NULL, NULL,
     "{id=53 color=#ff7a2e glow=0.9}"},
    {VWI_INSERT, "materials.crystal", NULL, NULL,
     "{id=54 color=#7fe3f0 glow=1}"},
    {VWI_INSERT, "materials.iron", NULL, NULL,
     "{id=55 color=#3a3d44}"},
    {VWI_INSERT, "materials.chest", NULL, NULL,
     "{id=56 color=#c9822e}"},
    {VWI_INSERT, "materials.red_cloth", NULL, NULL,
     "{id=57 color=#b8332f}"},
    {VWI_INSERT, "materials.blue_cloth", NULL, NULL,
     "{id=58 color=#3563a8}"},
    {VWI_INSERT, "materials.white_cloth", NULL, NULL,
     "{id=59 color=#f2eee4}"},
    {VWI_INSERT, "materials.packed_earth", NULL, NULL,
     "{id=60 color=#9a8160}"},
    {VWI_INSERT, "materials.tilled_earth", NULL, NULL,
     "{id=61 color=#553d29}"},
    {VWI_INSERT, "materials.hay", NULL, NULL,
     "{id=62 color=#dcc05e}"},
    {VWI_INSERT, "materials.wheat", NULL, NULL,
     "{id=63 color=#c4a556 class=foliage}"},
    {VWI_INSERT, "materials.greens", NULL, NULL,
     "{id=64 color=#6f9c4a class=foliage}"},
    {VWI_INSERT, "materials.flowers", NULL, NULL,
     "{id=65 color=#c9718a class=foliage}"},
    {VWI_INSERT, "materials.hedge", NULL, NULL,
     "{id=66 color=#486f3c class=foliage}"},
    {VWI_INSERT, "materials.trodden_earth", NULL, NULL,
     "{id=67 color=#8e7658}"},
    {VWI_INSERT, "models.well_square", NULL, NULL,
     "{sink=3 connectors={at=7,3,0 facing=north street=street},{at=14,3,7 facing=east street=street},{at=7,3,14 faci"
     "ng=south street=street},{at=0,3,7 facing=west street=street} markers={name=villager at=11,3,8},{name=villager "
     "at=4,3,11} legend={from=`=` material=planks},{from=c material=cobbles},{from=# material=masonry},{from=m mater"
     "ial=mossy_masonry},{from=s material=slates},{from=h material=shingles},{from=`*` material=lantern},{from=i mat"
     "erial=iron},{from=f material=flowers},{from=H material=dark_wood},{from=I material=wood},{from=`~` material=wa"
     "ter},{from=`:` material=gravel} layers=`...............\n...............\n...............\n...............\n......"
     ".........\n.....#####.....\n.....#####.....\n.....#####.....\n.....#####.....\n.....#####.....\n...............\n...."
     "...........\n...............\n...............\n...............\n\n...............\n...............\n...............\n."
     "..............\n...............\n.....#####.....\n.....#~~~#.....\n.....#~~~#.....\n.....#~~~#.....\n.....#####....."
     "\n...............\n...............\n...............\n...............\n...............\n\n...#:cccccc#...\n..cc#cc:cc:c"
     "#..\n.cccc##:c#c:cc.\nccccccc:c#cc#c#\n:ccc:#cc:c:::c#\nccc#c######ccc#\n#cc:c#~~~##cccc\n::ccc#~~~####cc\n#cccc#~~~#"
     "#:c::\nccc#######c::::\ncc::cccc::##cc#\ncc:c#cccc#cc#::\n.c##c#c:cccccc.\n..cc#::cc:ccc..\n...c:ccccccc...\n\n...____"
     "_____...\n.._________==..\n.c___________f.\n_______________\n_______________\n_____##mm#_____\n_____m~~~#_____\n_____"
     "#~~~m_____\n_____#~~~#_____\n_____#m#m#_____\n_______________\n_______________\n.f___________c.\n..==_________..\n..."
     "_________...\n\n..._________...\n..___________..\n.I____________.\n_______________\n_______________\n_____I___I_____\n"
     "_______________\n_______________\n_______________\n_____I___I_____\n_______________\n_______________\n.____________I"
     ".\n..___________..\n..._________...\n\n...............\n...............\n.I.............\n...............\n..........."
     "....\n.....I...I.....\n...............\n...............\n...............\n.....I...I.....\n...............\n........."
     "......\n.............I.\n...............\n...............\n\n...............\n...............\n.*.............\n......"
     ".........\n...............\n.....I...I.....\n...............\n.......i.......\n...............\n.....I...I.....\n...."
     "...........\n...............\n.............*.\n...............\n...............\n\n...............\n...............\n."
     "s.............\n...............\n...............\n....hhhhhhh....\n.....H...H.....\n.....HHHHH.....\n.....H...H....."
     "\n....hhhhhhh....\n...............\n...............\n.............s.\n...............\n...............\n\n............"
     "...\n...............\n...............\n...............\n...............\n...............\n....hhhhhhh....\n.....H...H"
     ".....\n....hhhhhhh....\n...............\n...............\n...............\n...............\n...............\n........"
     ".......\n\n...............\n...............\n...............\n...............\n...............\n...............\n....."
     "..........\n....hhhhhhh....\n...............\n...............\n...............\n...............\n...............\n..."
     "............\n...............`}"},
    {VWI_INSERT, "models.market_square", NULL, NULL,
     "{sink=1 connectors={at=9,1,0 facing=north street=street},{at=18,1,9 facing=east street=street},{at=9,1,18 faci"
     "ng=south street=street},{at=0,1,9 facing=west street=street} markers={name=villager at=4,1,3},{name=villager a"
     "t=14,1,3},{name=villager at=4,1,15},{name=chest at=4,1,2},{name=villager at=11,1,12} legend={from=`=` material"
     "=planks},{from=c material=cobbles},{from=# material=masonry},{from=`*` material=lantern},{from=C material=ches"
     "t},{from=1 material=red_cloth},{from=2 material=blue_cloth},{from=3 material=white_cloth},{from=y material=hay"
     "},{from=g material=greens},{from=f material=flowers},{from=I material=wood},{from=`:` material=gravel},{from=l"
     " material=leaves} layers=`...:#c::c#c:cccc...\n..cc#cccccccc#c#c..\n.:cccccccc#c#cc#cc.\n:c#ccccc:ccc:::#c#c\n##cc"
     "c:c:##c#c#::ccc\n:c:#c#c:cc:cc##ccc:\nc#ccc:cccc##c#ccccc\ncc:#cccccc:#c#ccc#:\nc:cc#cc#cc#cc#cc##c\n##c:ccc#c#c#c:"
     "#c##c\n##:c#:c:cccccc:c#cc\nc##cc#cc:#c#cccccc:\ncc:cccc#:#c:c:#cccc\ncc:ccc#cccc#c#:c::c\nc#cccc#cccccccc#ccc\n:c#c"
     "ccc:c::ccc#cc##\n.#c#c#c#c:c#cccccc.\n..ccccc#cc:cc##cc..\n...c##c#::#c:#cc...\n\n..._____________...\n..___________"
     "____..\n._I_C_I_____I___I_.\n___________________\n__Ig=yI_____If=gI__\n___________________\n___________________\n___"
     "________________\n________###________\n________###________\n________###________\n___________________\n_____________"
     "______\n___________________\n__Iy=1I_______ccc__\n______________cIc__\n._I___I_______ccc_.\n.._______________..\n..."
     "_____________...\n\n..._____________...\n.._______________..\n._I___I_____I___I_.\n___________________\n__I___I_____"
     "I___I__\n___________________\n___________________\n___________________\n___________________\n_________#_________\n__"
     "_________________\n___________________\n___________________\n___________________\n__I___I____________\n____________"
     "___I___\n._I___I___________.\n.._______________..\n..._____________...\n\n...................\n...................\n."
     ".I...I.....I...I..\n...................\n..I...I.....I...I..\n...................\n...................\n..........."
     "........\n...................\n.........#.........\n...................\n...................\n...................\n."
     "..................\n..I...I............\n...............I...\n..I...I............\n...................\n..........."
     "........\n\n...................\n...................\n..13131.....23232..\n..13131.....23232..\n..13131.....23232..\n"
     "...................\n...................\n...................\n...................\n........*#*........\n.........."
     ".........\n...................\n...................\n...................\n..23232............\n..23232........I...\n"
     "..23232............\n...................\n...................\n\n...................\n...................\n........."
     "..........\n...................\n...................\n...................\n...................\n..................."
     "\n.........#.........\n........###........\n.........#.........\n...................\n...................\n........."
     ".....lll..\n.............lllll.\n.............llIll.\n.............lllll.\n..............lll..\n..................."
     "\n\n...................\n...................\n...................\n...................\n...................\n........"
     "...........\n...................\n...................\n...................\n.........#.........\n.................."
     ".\n...................\n...............l...\n.............lllll.\n.............lllll.\n............lllllll\n........"
     ".....lllll.\n.............lllll.\n...............l...\n\n...................\n...................\n................."
     "..\n...................\n...................\n...................\n...................\n...................\n......."
     "............\n...................\n...................\n...................\n..............lll..\n.............llll"
     "l.\n............lllllll\n............lllllll\n............lllllll\n.............lllll.\n..............lll..\n\n......"
     ".............\n...................\n...................\n...................\n...................\n................"
     "...\n...................\n...................\n...................\n...................\n...................\n......"
     ".............\n...................\n..............lll..\n.............lllll.\n.............lllll.\n.............lll"
     "ll.\n..............lll..\n...................\n\n...................\n...................\n...................\n....."
     "..............\n...................\n...................\n...................\n...................\n..............."
     "....\n...................\n...................\n...................\n...................\n...................\n....."
     "..........l...\n..............lll..\n...............l...\n...................\n...................`}"},
    {VWI_INSERT, "models.cottage", NULL, NULL,
     "{sink=1 weight=3 connectors={at=3,1,9 facing=south} markers={name=door at=3,1,9},{name=chest at=6,1,2},{name=v"
     "illager at=4,1,5} legend={from=`=` material=planks},{from=o material=plaster},{from=c material=cobbles},{from="
     "b material=bricks},{from=t material=thatch},{from=`+` material=glass},{from=`*` material=lantern},{from=e mate"
     "rial=embers},{from=C material=chest},{from=1 material=red_cloth},{from=3 material=white_cloth},{from=f materia"
     "l=flowers},{from=H material=dark_wood},{from=I material=wood} layers=`.........\n.ccccccc.\n.c=====c.\n.c=====c.\n"
     ".c====bc.\n.c=====c.\n.c=====c.\n.c=====c.\n.c=====c.\n.ccccccc.\n...c.....\n\n.........\n.HcccccH.\n.c3___Cc.\n.c1____c."
     "\n.c____ec.\n.H_____H.\n.c_____c.\n.c____Ic.\n.c_____c.\n.Hc_cccH.\n..._.ff..\n\n.........\n.Ho+o+oH.\n.o_____o.\n.+_____+"
     ".\n.o____bo.\n.H_____H.\n.o_____o.\n.+_____+.\n.o_____o.\n.Ho_o+oH.\n..._.....\n\n.........\n.HoooooH.\n.o_____o.\n.o_____"
     "o.\n.o____bo.\n.H_____H.\n.o_____o.\n.o_____o.\n.o_____o.\n.HoooooH.\n.........\n\nt.......t\ntHHHHHHHt\ntH_____Ht\ntH____"
     "_Ht\ntH____bHt\ntH__*__Ht\ntH_____Ht\ntH_____Ht\ntH_____Ht\ntHHHHHHHt\nt.......t\n\n.t.....t.\n.tooHoot.\n.t_____t.\n.t___"
     "__t.\n.t____bt.\n.tHHHHHt.\n.t_____t.\n.t_____t.\n.t_____t.\n.tooHoot.\n.t.....t.\n\n..t...t..\n..toHot..\n..t___t..\n..t_"
     "__t..\n..t___b..\n..t___t..\n..t___t..\n..t___t..\n..t___t..\n..to+ot..\n..t...t..\n\n...t.t...\n...tHt...\n...t_t...\n..."
     "t_t...\n...t_tb..\n...t_t...\n...t_t...\n...t_t...\n...t_t...\n...tHt...\n...t.t...\n\n....t....\n....t....\n....t....\n.."
     "..t....\n....t.b..\n....t....\n....t....\n....t....\n....t....\n....t....\n....t....\n\n.........\n.........\n.........\n."
     "........\n......b..\n.........\n.........\n.........\n.........\n.........\n.........`}"},
    {VWI_INSERT, "models.croft", NULL, NULL,
     "{sink=1 weight=3 connectors={at=5,1,7 facing=south} markers={name=door at=5,1,7},{name=chest at=8,1,6},{name=v"
     "illager at=4,1,4} legend={from=`=` material=planks},{from=o material=plaster},{from=c material=cobbles},{from="
     "# material=masonry},{from=b material=bricks},{from=s material=slates},{from=`+` material=glass},{from=`*` mate"
     "rial=lantern},{from=e material=embers},{from=C material=chest},{from=2 material=blue_cloth},{from=3 material=w"
     "hite_cloth},{from=d material=tilled_earth},{from=g material=greens},{from=f material=flowers},{from=`%` materi"
     "al=hedge},{from=H material=dark_wood} layers=`................\n.ccccccccc......\n.c=======c.dddd.\nbc=======c.dd"
     "dd.\nbb=======c.dddd.\nbc=======c.dddd.\n.c=======c.dddd.\n.ccccccccc......\n.....c..........\n\n................\n.#c"
     "#ccccc#%%%%%%\n.c_____23#.....%\nb#_______c..g.g%\nbe_______#..g.g%\nbc_______#..g.g%\n.#______C#.....%\n.c#c#_##cc."
     ".%%%%\n..f%._.%f.......\n\n................\n.c#+ccc+cc......\n.c_______c......\nbc_______#......\nbb_______+......\nb"
     "#_______c......\n.c_______c......\n.cc+c_#+#c......\n....._..........\n\nHsssssssssH.....\n.c#cc#cc##......\n.c______"
     "_c......\n.c_______c......\nbb_______c......\n.#_______c......\n.#_______c......\n.#c#cHc##c......\nHsssssssssH....."
     "\n\n................\nHsssssssssH.....\n.H_______H......\n.H_______H......\nbb_______H......\n.H_______H......\n.H____"
     "___H......\nHsssssssssH.....\n................\n\n................\n................\nHsssssssssH.....\n.o_______o..."
     "...\n.b_______+......\n.o_______o......\nHsssssssssH.....\n................\n................\n\n................\n..."
     ".............\n................\nHsssssssssH.....\n.b___*___o......\nHsssssssssH.....\n................\n..........."
     ".....\n................\n\n................\n................\n................\n................\nHbssssssssH.....\n."
     "...............\n................\n................\n................\n\n................\n................\n........"
     "........\n................\n.b..............\n................\n................\n................\n................"
     "\n\n................\n................\n................\n................\n.b..............\n................\n......"
     "..........\n................\n................`}"},
    {VWI_INSERT, "models.town_house", NULL, NULL,
     "{sink=1 weight=2 connectors={at=3,1,8 facing=south} markers={name=door at=3,1,8},{name=chest at=6,5,2},{name=v"
     "illager at=4,5,5} legend={from=`=` material=planks},{from=o material=plaster},{from=c material=cobbles},{from="
     "# material=masonry},{from=b material=bricks},{from=r material=roof_tiles},{from=`+` material=glass},{from=`*` "
     "material=lantern},{from=e material=embers},{from=C material=chest},{from=1 material=red_cloth},{from=3 materia"
     "l=white_cloth},{from=`%` material=hedge},{from=H material=dark_wood} layers=`.........\n.ccccccc.\n.c=====c.\n.c="
     "====c.\n.c====bc.\n.c=====c.\n.c=====c.\n.c=====c.\n.ccccccc.\n...c.....\n...c.....\n\n.........\n.#######.\n.#_____#.\n.#"
     "=____#.\n.#=___e#.\n.#=____#.\n.#=____#.\n.#_____#.\n.##_####.\n..._.%%..\n..._.....\n\n.........\n.#######.\n.#_____#.\n."
     "#=____+.\n.#=___b#.\n.#=____#.\n.#_____+.\n.#_____#.\n.##_#++#.\n..._.....\n..._.....\n\n.........\n.#######.\n.#_____#.\n"
     ".#=____#.\n.#=___b#.\n.#_____#.\n.#_____#.\n.#_____#.\n.#######.\n.H.....H.\n.........\n\n.........\n.HHHHHHH.\n.H=====H."
     "\n.H=====H.\n.H_===bH.\n.H_====H.\n.H_=*==H.\n.H=====H.\n.H=====H.\n.HHHHHHH.\n.........\n\n.........\n.HooHooH.\n.o____Co"
     ".\n.o_____o.\n.o____bo.\n.H_____H.\n.o_____o.\n.o____1o.\n.o____3o.\n.HooHooH.\n.........\n\n.........\n.Ho+H+oH.\n.o_____"
     "o.\n.+_____+.\n.o____bo.\n.H_____H.\n.o_____o.\n.+_____+.\n.o_____o.\n.H++H++H.\n.........\n\n.........\n.HooHooH.\n.o____"
     "_o.\n.o_____o.\n.o____bo.\n.H_____H.\n.o_____o.\n.o_____o.\n.o_____o.\n.HooHooH.\n.........\n\nH.......H\nrHHHHHHHr\nrH___"
     "__Hr\nrH_____Hr\nrH____bHr\nrH_____Hr\nrH_____Hr\nrH_____Hr\nrH_____Hr\nrHHHHHHHr\nH.......H\n\n.H.....H.\n.rooHoor.\n.r__"
     "___r.\n.r_____r.\n.r____br.\n.r_____r.\n.r_____r.\n.r_____r.\n.r_____r.\n.rooHoor.\n.H.....H.\n\n..H...H..\n..ro+or..\n..r"
     "___r..\n..r___r..\n..r___b..\n..r___r..\n..r___r..\n..r___r..\n..r___r..\n..ro+or..\n..H...H..\n\n...H.H...\n...rHr...\n.."
     ".r_r...\n...r_r...\n...r_rb..\n...r*r...\n...r_r...\n...r_r...\n...r_r...\n...rHr...\n...H.H...\n\n....H....\n....r....\n."
     "...r....\n....r....\n....r.b..\n....r....\n....r....\n....r....\n....r....\n....r....\n....H....\n\n.........\n.........\n"
     ".........\n.........\n......b..\n.........\n.........\n.........\n.........\n.........\n.........`}"},
    {VWI_INSERT, "models.farmhouse", NULL, NULL,
     "{sink=1 weight=2 connectors={at=10,1,7 facing=south} markers={name=door at=10,1,7},{name=chest at=12,1,2},{nam"
     "e=villager at=5,1,5},{name=villager at=4,1,9} legend={from=`=` material=planks},{from=o material=plaster},{fro"
     "m=c material=cobbles},{from=b material=bricks},{from=r material=roof_tiles},{from=`+` material=glass},{from=`*"
     "` material=lantern},{from=e material=embers},{from=C material=chest},{from=2 material=blue_cloth},{from=3 mate"
     "rial=white_cloth},{from=p material=packed_earth},{from=y material=hay},{from=f material=flowers},{from=`%` mat"
     "erial=hedge},{from=H material=dark_wood},{from=I material=wood} layers=`...............\n.ccccccccccccc.\n.c===="
     "=======c.\n.c=====b=====c.\n.c===========c.\n.c===========c.\n.c===========c.\n.c=====cccpccc.\n.c=====c..p....\n.c=="
     "===c..p....\n.c=====c..p....\n.c=====c..p....\n.ccccccc..p....\n..........p....\n\n...............\n.HcccccHcccccH.\n."
     "c__________Cc.\n.c_____e_____c.\n.c___________c.\n.c___________c.\n.c___________c.\n.H_____Hcc_ccH.\n.c_____cI._...."
     "\n.c_____c.._....\n.c2___2c.._.yy.\n.c3___3c.._.yy.\n.HcccccH.._....\n..%fff%..._....\n\n...............\n.Ho+o+oHo+o+"
     "oH.\n.o___________o.\n.+_____b_____+.\n.o___________o.\n.+___________+.\n.o___________o.\n.H_____Hoo_o+H.\n.o_____o.."
     "_....\n.+_____+.._....\n.+_____+.._..y.\n.o_____o.._....\n.Ho+o+oH.._....\n.........._....\n\n...............\n.Hooooo"
     "HoooooH.\n.o___________o.\n.o_____b_____o.\n.o___________o.\n.o___________o.\n.o___________o.\n.H_____HoooooH.\n.o___"
     "__o*......\n.o_____o.......\n.o_____o.......\n.o_____o.......\n.HoooooH.......\n...............\n\nHrrrrrrrrrrrrrH\n.H"
     "HHHHHHHHHHHH.\n.H___________H.\n.H_____b_____H.\n.H___________H.\n.H___________H.\n.H___________H.\n.H_____HHHHHHH.\n"
     "HH_____HrrrrrrH\nrH_____Hr......\nrH_____Hr......\nrH_____Hr......\nrHHHHHHHr......\nH.......H......\n\n............."
     "..\nHrrrrrrrrrrrrrH\n.o___________o.\n.o_____b_____o.\n.o___________H.\n.o___________o.\n.o___________o.\nHr_____rrrr"
     "rrrH\n.r_____r.......\n.r_____r.......\n.r_____r.......\n.r_____r.......\n.rooHoor.......\n.H.....H.......\n\n........"
     ".......\n...............\nHrrrrrrrrrrrrrH\n.o_____b_____o.\n.o___________H.\n.o___________o.\nHrr___rrrrrrrrH\n..r___"
     "r........\n..r___r........\n..r___r........\n..r___r........\n..r___r........\n..ro+or........\n..H...H........\n\n..."
     "............\n...............\n...............\nHrrr_rrbrrrrrrH\n.o________*__H.\nHrrr_rrrrrrrrrH\n...r_r.........\n."
     "..r_r.........\n...r*r.........\n...r_r.........\n...r_r.........\n...r_r.........\n...rHr.........\n...H.H........."
     "\n\n...............\n...............\n...............\n....H..b.......\nHrrrrrrrrrrrrrH\n....r..........\n....r......."
     "...\n....r..........\n....r..........\n....r..........\n....r..........\n....r..........\n....r..........\n....H....."
     ".....\n\n...............\n...............\n...............\n.......b.......\n...............\n...............\n......."
     "........\n...............\n...............\n...............\n...............\n...............\n...............\n....."
     "..........\n\n...............\n...............\n...............\n.......b.......\n...............\n...............\n.."
     ".............\n...............\n...............\n...............\n...............\n...............\n...............\n"
     "...............`}"},
    {VWI_INSERT, "models.long_house", NULL, NULL,
     "{sink=1 weight=1.5 connectors={at=9,1,7 facing=south} markers={name=door at=9,1,7},{name=chest at=2,1,2},{name"
     "=villager at=9,1,4},{name=villager at=3,1,5} legend={from=`=` material=planks},{from=o material=plaster},{from"
     "=c material=cobbles},{from=t material=thatch},{from=h material=shingles},{from=`+` material=glass},{from=`*` m"
     "aterial=lantern},{from=e material=embers},{from=C material=chest},{from=1 material=red_cloth},{from=3 material"
     "=white_cloth},{from=`%` material=hedge},{from=H material=dark_wood},{from=I material=wood} layers=`..........."
     "........\n.ccccccccccccccccc.\n.c===============c.\n.c===============c.\n.c===========c===c.\n.c===============c.\n."
     "c===============c.\n.ccccccccccccccccc.\n.........c.........\n.......I.c.I.......\n\n...................\n.HcccHcccc"
     "cccHcccH.\n.cC____________13c.\n.c_______________c.\n.H__IIII_____e___H.\n.c_______________c.\n.c_____________13c.\n"
     ".HcccHccH_HccHcccH.\n..III...._....%%%..\n.......I._.I.......\n\n...................\n.Ho+oHo+ooo+oHo+oH.\n.o_______"
     "________o.\n.+_______________+.\n.H___________c___H.\n.+_______________+.\n.o_______________o.\n.Ho+oHo+H_H+oHo+oH."
     "\n........._.........\n.......I._.I.......\n\n...................\n.HoooHoooooooHoooH.\n.o_______________o.\n.o______"
     "_________o.\n.H___________c___H.\n.o_______________o.\n.o_______________o.\n.HoooHooHHHooHoooH.\n.................."
     ".\n.......I...I.......\n\nttttttttttttttttttt\n.HHHHHHHHHHHHHHHHH.\n.H_______________H.\n.H_______________H.\n.H_____"
     "______c___H.\n.H_______________H.\n.H_______________H.\n.HHHHHHHHHHHHHHHHH.\nttttttttt*ttttttttt\n.......ttttt....."
     "..\n\n...................\nttttttttttttttttttt\nto_______________ot\nto_______________ot\nto___________c___ot\nto____"
     "___________ot\nto_______________ot\nttttttttttttttttttt\n........ttt........\n........ttt........\n\n..............."
     "....\n...................\n.ttttttttttttttttt.\n.t_______________t.\n.t___________c___t.\n.t_______________t.\n.tttt"
     "ttttttttttttt.\n.........t.........\n.........t.........\n.........t.........\n\n...................\n.............."
     ".....\n...................\n..ttttttttttttttt..\n..t___*______c__t..\n..ttttttttttttttt..\n...................\n...."
     "...............\n...................\n...................\n\n...................\n...................\n............."
     "......\n...................\n...hhhhhhhhhhchh...\n...................\n...................\n...................\n..."
     "................\n...................\n\n...................\n...................\n...................\n............"
     ".......\n.............c.....\n...................\n...................\n...................\n...................\n.."
     ".................\n\n...................\n...................\n...................\n...................\n..........."
     "..c.....\n...................\n...................\n...................\n...................\n...................`}"},
    {VWI_INSERT, "models.inn", NULL, NULL,
     "{sink=1 max_count=1 weight=2 connectors={at=8,1,11 facing=south} markers={name=door at=8,1,11},{name=chest at="
     "13,1,2},{name=villager at=11,1,2},{name=villager at=6,1,7} legend={from=`=` material=planks},{from=o material="
     "plaster},{from=c material=cobbles},{from=# material=masonry},{from=b material=bricks},{from=s material=slates}"
     ",{from=`+` material=glass},{from=`*` material=lantern},{from=e material=embers},{from=C material=chest},{from="
     "1 material=red_cloth},{from=3 material=white_cloth},{from=H material=dark_wood},{from=I material=wood} layers="
     "`.................\n.ccccccccccccccc.\n.c=============c.\n.c=============c.\n.c=============c.\n.c============bc.\n."
     "c=============c.\n.c=============c.\n.c=============c.\n.ccccc=====ccccc.\n.....c=====c.....\n.....ccccccc.....\n..."
     ".....c........\n........c........\n\n.................\n.###############.\n.#_====______C_#.\n.#_______IIII__#.\n.#__"
     "___________#.\n.#____________e#.\n.#__I__________#.\n.#__I__________#.\n.#_____________#.\n.#####_____#####.\n.....#"
     "_____#.II..\n..===##H_H##.....\n........_........\n........_........\n\n.................\n.##+###+#+###+##.\n.#_===_"
     "________#.\n.+_____________+.\n.#_____________#.\n.#____________b#.\n.#_____________#.\n.+_____________+.\n.#_______"
     "______#.\n.##+##_____##+##.\n.....#_____#..I..\n.....#+H_H+#.....\n........_........\n........_........\n\n.........."
     ".......\n.###############.\n.#_==__________#.\n.#_____________#.\n.#_____________#.\n.#____________b#.\n.#__________"
     "___#.\n.#_____________#.\n.#_____________#.\n.#####_____#####.\n.....#_____#.....\n.....##HHH##.....\n......*......."
     "...\n...........1.....\n\n.................\n.HHHHHHHHHHHHHHH.\n.H==___========H.\n.H=============H.\n.H============="
     "H.\n.H============bH.\n.H===*=====*===H.\n.H=============H.\n.H=============H.\n.HHHHH=====HHHHH.\n.....H=====H....."
     "\n.....HHHHHHH.....\n.................\n...........1.....\n\n.................\n.HoooHoooooHoooH.\n.o_____________o.\n"
     ".o_____________o.\n.o_____________o.\n.H____________bH.\n.o_____________o.\n.o1_1_______1_1o.\n.o3_3_______3_3o.\n.H"
     "oooH_____HoooH.\n.....o_____o.....\n.....HooHooH.....\n...........H.....\n...........H.....\n\n.................\n.Ho"
     "+oHo+o+oHo+oH.\n.o_____________o.\n.+_____________+.\n.o_____________o.\n.H____________bH.\n.o_____________o.\n.+___"
     "__________+.\n.o_____________o.\n.Ho+oH_____Ho+oH.\n.....o_____o.....\n.....H++H++H.....\n.................\n......."
     "..........\n\n.................\n.HoooHoooooHoooH.\n.o_____________o.\n.o_____________o.\n.o_____________o.\n.H______"
     "______bH.\n.o_____________o.\n.o_____________o.\n.o_____________o.\n.HoooH_____HoooH.\n.....o_____o.....\n.....HooHo"
     "oH.....\n.................\n.................\n\nHsssssssssssssssH\n.HHHHHHHHHHHHHHH.\n.H_____________H.\n.H_________"
     "____H.\n.H_____________H.\n.H____________bH.\n.H_____________H.\n.H_____________H.\n.H_____________H.\n.HHHHH_____HH"
     "HHH.\nHssssH_____HssssH\n....sHHHHHHHs....\n....H.......H....\n.................\n\n.................\nHsssssssssssss"
     "ssH\n.o_____________o.\n.o_____________o.\n.o_____________o.\n.H____________bH.\n.o_____________o.\n.o_____________o"
     ".\n.o_____________o.\nHsssss_____sssssH\n.....s_____s.....\n.....sooHoos.....\n.....H.....H.....\n.................\n"
     "\n.................\n.................\nHsssssssssssssssH\n.o_____________o.\n.+_____________+.\n.H____________bH.\n."
     "+_____________+.\n.o_____________o.\nHssssss___ssssssH\n......s___s......\n......s___s......\n......so+os......\n..."
     "...H...H......\n.................\n\n.................\n.................\n.................\nHsssssssssssssssH\n.o__"
     "___________o.\n.H____________bH.\n.o_____________o.\nHsssssss_sssssssH\n.......s_s.......\n.......s_s.......\n......"
     ".s_s.......\n.......sHs.......\n.......H.H.......\n.................\n\n.................\n.................\n......."
     "..........\n.................\nHsssssssssssssssH\n.H______*_____bH.\nHsssssssssssssssH\n........s........\n........s"
     "........\n........s........\n........s........\n........s........\n........H........\n.................\n\n.........."
     ".......\n.................\n.................\n.................\n.................\nHsssssssssssssbsH\n............"
     ".....\n.................\n.................\n.................\n.................\n.................\n.............."
     "...\n.................\n\n.................\n.................\n.................\n.................\n..............."
     "..\n..............b..\n.................\n.................\n.................\n.................\n................."
     "\n.................\n.................\n.................\n\n.................\n.................\n.................\n"
     ".................\n.................\n..............b..\n.................\n.................\n.................\n.."
     "...............\n.................\n.................\n.................\n.................`}"},
    {VWI_INSERT, "models.smithy", NULL, NULL,
     "{sink=1 max_count=1 weight=2 connectors={at=4,1,7 facing=south} markers={name=door at=4,1,7},{name=chest at=2,"
     "1,2},{name=villager at=10,1,5} legend={from=`=` material=planks},{from=c material=cobbles},{from=# material=ma"
     "sonry},{from=b material=bricks},{from=s material=slates},{from=h material=shingles},{from=`+` material=glass},"
     "{from=`*` material=lantern},{from=e material=embers},{from=i material=iron},{from=C material=chest},{from=H ma"
     "terial=dark_wood},{from=I material=wood},{from=`:` material=gravel} layers=`...............\n.ccccccc::c:cc.\n.c"
     "=====cc:cc::.\n.c=====cc:c:cc.\n.c=====cc:::cc.\n.c=====cc::c::.\n.c=====cc::::c.\n.ccccccc::::c:.\n....c..........\n"
     "\n...............\n.HcccccHcbbbcI.\n.cC___i#_beb__.\n.c____i#_beb_I.\n.#_____#______.\n.c_____c___i__.\n.#_____#_____"
     "_.\n.H#H_HcH_____I.\n...._..........\n\n...............\n.Hc+c+#HcbbbcI.\n.c_____#_b_b__.\n.+_____#_b_b__.\n.#_____c__"
     "____.\n.+_____c______.\n.#_____#______.\n.H#H_HcH_____I.\n...._..........\n\n...............\n.Hc##ccH_bbb_I.\n.#_____"
     "c_bbb__.\n.#_____c_bbb__.\n.#_____#______.\n.c_____#______.\n.#_____#______.\n.H#HHHcH_____I.\n...............\n\nH..."
     "....H...hhh\nsHHHHHHHHHbHhhh\nsH_____Hs.b.hhh\nsH_____Hs...hhh\nsH_____Hs...hhh\nsH_____Hs...hhh\nsH_____Hs...hhh\nsH"
     "HHHHHHHHHHhhh\nH.......H...hhh\n\n.H.....H.hhh...\n.s=====s.hbh...\n.s_____s.hbh...\n.s_____s.hhh...\n.s_____s.hhh..."
     "\n.s_____s.hhh...\n.s_____s.hhh...\n.s=====s.hhh...\n.H.....H.hhh...\n\n..H...H........\n..s===s...b....\n..s___s...b."
     "...\n..s___s........\n..s___s........\n..s___s........\n..s___s........\n..s=+=s........\n..H...H........\n\n...H.H..."
     "......\n...s=s....b....\n...s_s....b....\n...s_s.........\n...s*s.........\n...s_s.........\n...s_s.........\n...s=s."
     "........\n...H.H.........\n\n....H..........\n....s.....b....\n....s.....b....\n....s..........\n....s..........\n...."
     "s..........\n....s..........\n....s..........\n....H..........\n\n...............\n..........b....\n..........b....\n."
     "..............\n...............\n...............\n...............\n...............\n...............`}"},
    {VWI_INSERT, "models.barn", NULL, NULL,
     "{sink=1 max_count=2 weight=1.5 connectors={at=5,1,13 facing=south} markers={name=door at=5,1,13},{name=chest a"
     "t=8,1,11},{name=villager at=5,1,8} legend={from=c material=cobbles},{from=h material=shingles},{from=R materia"
     "l=red_boards},{from=`*` material=lantern},{from=C material=chest},{from=3 material=white_cloth},{from=p materi"
     "al=packed_earth},{from=y material=hay},{from=H material=dark_wood},{from=I material=wood} layers=`...........\n"
     ".ccccccccc.\n.cpppppppc.\n.cpppppppc.\n.cpppppppc.\n.cpppppppc.\n.cpppppppc.\n.cpppppppc.\n.cpppppppc.\n.cpppppppc.\n.c"
     "pppppppc.\n.cpppppppc.\n.cpppppppc.\n.cccpppccc.\n....ppp....\n\n...........\n.HcccccccH.\n.cyyyyyyyc.\n.cyyyyyyyc.\n.cy"
     "yyyyyyc.\n.H_______H.\n.c_______c.\n.cII_____c.\n.c_______c.\n.H_______Hy\n.cII_____cy\n.c______Ccy\n.c_______cy\n.Hc3_"
     "__3cH.\n....___....\n\n...........\n.HRRRRRRRH.\n.Ryyyy___R.\n.Ryyyy___R.\n.R_______R.\n.H_______H.\n.R_______R.\n.R____"
     "___R.\n.R_______R.\n.H_______H.\n.R_______Ry\n.R_______Ry\n.R_______R.\n.HR3___3RH.\n....___....\n\n...........\n.HRRRRR"
     "RRH.\n.Ry______R.\n._________.\n.R_______R.\n.H_______H.\n.R_______R.\n._________.\n.R_______R.\n.H_______H.\n.R_______"
     "R.\n._________.\n.R_______R.\n.HR3___3RH.\n....___....\n\n...........\n.HRRRRRRRH.\n.R_______R.\n.R_______R.\n.R_______R"
     ".\n.H_______H.\n.R_______R.\n.R_______R.\n.R_______R.\n.H_______H.\n.R_______R.\n.R_______R.\n.R_______R.\n.HR33333RH.\n"
     "...........\n\nh.........h\nhHHHHHHHHHh\nhH_______Hh\nhH_______Hh\nhH_______Hh\nhH_______Hh\nhH_______Hh\nhH_______Hh\nh"
     "H_______Hh\nhH_______Hh\nhH_______Hh\nhH_______Hh\nhH_______Hh\nhHHHHHHHHHh\nh.........h\n\n.h.......h.\n.hRRRRRRRh.\n.h"
     "_______h.\n.h_______h.\n.h_______h.\n.h_______h.\n.h_______h.\n.h_______h.\n.h_______h.\n.h_______h.\n.h_______h.\n.h__"
     "_____h.\n.h_______h.\n.hRRRRRRRh.\n.h.......h.\n\n..h.....h..\n..hRR_RRh..\n..h_____h..\n..h_____h..\n..h_____h..\n..h__"
     "___h..\n..h_____h..\n..h_____h..\n..h_____h..\n..h_____h..\n..h_____h..\n..h_____h..\n..h_____h..\n..hRR_RRh..\n..h...."
     ".h..\n\n...h...h...\n...hRRRh...\n...h___h...\n...h___h...\n...h___h...\n...h___h...\n...h___h...\n...h___h...\n...h___h"
     "...\n...h___h...\n...h___h...\n...h___h...\n...h___h...\n...hRRRh...\n...h...h...\n\n....h.h....\n....hRh....\n....h_h.."
     "..\n....h_h....\n....h_h....\n....h_h....\n....h_h....\n....h*h....\n....h_h....\n....h_h....\n....h_h....\n....h_h...."
     "\n....h_h....\n....hRh....\n....hHh....\n\n.....H.....\n.....H.....\n.....H.....\n.....H.....\n.....H.....\n.....H.....\n"
     ".....H.....\n.....H.....\n.....H.....\n.....H.....\n.....H.....\n.....H.....\n.....H.....\n.....H.....\n.....H.....`}"},
    {VWI_INSERT, "models.chapel", NULL, NULL,
     "{sink=1 max_count=1 weight=3 connectors={at=5,1,17 facing=south} markers={name=door at=5,1,17},{name=chest at="
     "8,1,2},{name=villager at=5,1,4} legend={from=`=` material=planks},{from=c material=cobbles},{from=# material=m"
     "asonry},{from=m material=mossy_masonry},{from=s material=slates},{from=`+` material=glass},{from=`*` material="
     "lantern},{from=C material=chest},{from=3 material=white_cloth},{from=`%` material=hedge},{from=H material=dark"
     "_wood},{from=G material=gold_ore} layers=`.............\nccccccccccc..\n.c#######c...\n.c#######c..m\n.c#######c.."
     ".\ncc#######cc..\n.c#######c...\n.c#######c..m\n.c#######c...\ncc#######cc..\n.c#######c...\n.c#######c..m\n.c#######c"
     "...\nccc#####ccc..\n...#####.....\n...#####.....\n...#####.....\n...##c##.....\n.....c.......\n\n.............\nccccmcm"
     "cccc..\n.c_#___#Cc...\n.c__333__m..#\n.c_______c...\ncc_______cc..\n.c===_===m...\n.c_______m..#\n.c===_===m...\ncm___"
     "____cc..\n.m===_===m...\n.c_______m..#\n.c_______c...\ncccm___cmmc..\n...c___c.....\n.%.c___c.%..%\n.%.c___m.%...\n..."
     "cc_mc.....\n....._.......\n\n.............\nc#########c..\n.#_*___*_#...\n.#_______#...\n.#_______#...\nc#_______#c..\n"
     ".#_______#...\n.#_______#...\n.#_______#...\nc#_______#c..\n.#_______#...\n.#_______#...\n.#_______#...\nc###___###c."
     ".\n...#___#.....\n...#___#.....\n...#___#.....\n...##_##.....\n....._.......\n\n.............\nc##+#+#+##c..\n.#_______"
     "#...\n.+_______+...\n.#_______#...\nc#_______#c..\n.#_______#...\n.+_______+...\n.#_______#...\nc#_______#c..\n.#_____"
     "__#...\n.+_______+...\n.#_______#...\nc###___###c..\n...#___#.....\n...#___#.....\n...#___#.....\n...##_##.....\n....*"
     "_*......\n\n.............\n.##+#+#+##...\n.#_______#...\n.+_______+...\n.#_______#...\n.#_______#...\n.#_______#...\n.+"
     "_______+...\n.#_______#...\n.#_______#...\n.#_______#...\n.+_______+...\n.#_______#...\n.###___###...\n...#___#.....\n"
     "...#___#.....\n...#___#.....\n...#####.....\n.............\n\n.............\n.##+#+#+##...\n.#_______#...\n.+_______+."
     "..\n.#_______#...\n.#_______#...\n.#_______#...\n.+_______+...\n.#_______#...\n.#_______#...\n.#_______#...\n.+_______"
     "+...\n.#_______#...\n.###___###...\n...#___#.....\n...#___#.....\n...#___#.....\n...##+##.....\n.............\n\ns....."
     "....s..\ns####+####s..\ns#_______#s..\ns#_______#s..\ns#_______#s..\ns#_______#s..\ns#_______#s..\ns#_______#s..\ns#__"
     "_____#s..\ns#_______#s..\ns#_______#s..\ns#_______#s..\ns#_______#s..\ns#########s..\ns..#####..s..\n...#####.....\n.."
     ".#####.....\n...#####.....\n.............\n\n.s.......s...\n.s###+###s...\n.s_______s...\n.s_______s...\n.s_______s..."
     "\n.s_______s...\n.s_______s...\n.s_______s...\n.s_______s...\n.s_______s...\n.s_______s...\n.s_______s...\n.s_______s."
     "..\n.s#ccccc#s...\n.s.c###c.s...\n...c###c.....\n...c###c.....\n...ccccc.....\n.............\n\n..s.....s....\n..s#####"
     "s....\n..s_____s....\n..s_____s....\n..s_____s....\n..s_____s....\n..s_____s....\n..s_____s....\n..s_____s....\n..s___"
     "__s....\n..s_____s....\n..s_____s....\n..s_____s....\n..s#####s....\n..s#####s....\n...#####.....\n...#####.....\n...#"
     "####.....\n.............\n\n...s...s.....\n...s###s.....\n...s___s.....\n...s___s.....\n...s___s.....\n...s___s.....\n."
     "..s___s.....\n...s___s.....\n...s___s.....\n...s___s.....\n...s___s.....\n...s___s.....\n...s___s.....\n...#####....."
     "\n...#####.....\n...#####.....\n...#####.....\n...##+##.....\n.............\n\n....s.s......\n....s#s......\n....s_s..."
     "...\n....s_s......\n....s_s......\n....s_s......\n....s_s......\n....s_s......\n....s*s......\n....s_s......\n....s_s."
     ".....\n....s_s......\n....s_s......\n...#####.....\n...#####.....\n...#####.....\n...#####.....\n...##+##.....\n......"
     ".......\n\n.....s.......\n.....s.......\n.....s.......\n.....s.......\n.....s.......\n.....s.......\n.....s.......\n..."
     "..s.......\n.....s.......\n.....s.......\n.....s.......\n.....s.......\n.....s.......\n...#####.....\n...#####.....\n."
     "..#####.....\n...#####.....\n...#####.....\n.............\n\n.............\n.............\n.............\n............"
     ".\n.............\n.............\n.............\n.............\n.............\n.............\n.............\n.........."
     "...\n.............\n...ccccc.....\n...c###c.....\n...c###c.....\n...c###c.....\n...ccccc.....\n.............\n\n......."
     "......\n.............\n.............\n.............\n.............\n.............\n.............\n.............\n....."
     "........\n.............\n.............\n.............\n.............\n...##_##.....\n...#___#.....\n..._____.....\n..."
     "#___#.....\n...##_##.....\n.............\n\n.............\n.............\n.............\n.............\n.............\n"
     ".............\n.............\n.............\n.............\n.............\n.............\n.............\n............"
     ".\n...##_##.....\n...#___#.....\n...__G__.....\n...#___#.....\n...##_##.....\n.............\n\n.............\n........."
     "....\n.............\n.............\n.............\n.............\n.............\n.............\n.............\n......."
     "......\n.............\n.............\n.............\n...##_##.....\n...#___#.....\n...__H__.....\n...#___#.....\n...##"
     "_##.....\n.............\n\n.............\n.............\n.............\n.............\n.............\n.............\n.."
     "...........\n.............\n.............\n.............\n.............\n.............\n.............\n...#####.....\n"
     "...#####.....\n...#####.....\n...#####.....\n...#####.....\n.............\n\n.............\n.............\n..........."
     "..\n.............\n.............\n.............\n.............\n.............\n.............\n.............\n........."
     "....\n.............\n..sssssss....\n..sssssss....\n..sssssss....\n..sssssss....\n..sssssss....\n..sssssss....\n..sssss"
     "ss....\n\n.............\n.............\n.............\n.............\n.............\n.............\n.............\n...."
     ".........\n.............\n.............\n.............\n.............\n.............\n...sssss.....\n...sssss.....\n.."
     ".sssss.....\n...sssss.....\n...sssss.....\n.............\n\n.............\n.............\n.............\n............."
     "\n.............\n.............\n.............\n.............\n.............\n.............\n.............\n..........."
     "..\n.............\n...sssss.....\n...sssss.....\n...sssss.....\n...sssss.....\n...sssss.....\n.............\n\n........"
     ".....\n.............\n.............\n.............\n.............\n.............\n.............\n.............\n......"
     ".......\n.............\n.............\n.............\n.............\n.............\n....sss......\n....sss......\n...."
     "sss......\n.............\n.............\n\n.............\n.............\n.............\n.............\n.............\n."
     "............\n.............\n.............\n.............\n.............\n.............\n.............\n............."
     "\n.............\n....sss......\n....sss......\n....sss......\n.............\n.............\n\n.............\n.........."
     "...\n.............\n.............\n.............\n.............\n.............\n.............\n.............\n........"
     ".....\n.............\n.............\n.............\n.............\n....sss......\n....sss......\n....sss......\n......"
     ".......\n.............\n\n.............\n.............\n.............\n.............\n.............\n.............\n..."
     "..........\n.............\n.............\n.............\n.............\n.............\n.............\n.............\n."
     "............\n.....s.......\n.............\n.............\n.............\n\n.............\n.............\n............"
     ".\n.............\n.............\n.............\n.............\n.............\n.............\n.............\n.........."
     "...\n.............\n.............\n.............\n.............\n.....s.......\n.............\n.............\n........"
     ".....\n\n.............\n.............\n.............\n.............\n.............\n.............\n.............\n....."
     "........\n.............\n.............\n.............\n.............\n.............\n.............\n.............\n..."
     "..s.......\n.............\n.............\n.............\n\n.............\n.............\n.............\n.............\n"
     ".............\n.............\n.............\n.............\n.............\n.............\n.............\n............"
     ".\n.............\n.............\n.............\n.....G.......\n.............\n.............\n.............`}"},
    {VWI_INSERT, "models.windmill", NULL, NULL,
     "{sink=1 max_count=1 weight=1.5 connectors={at=7,1,6 facing=south} markers={name=door at=7,1,6},{name=chest at="
     "5,1,3},{name=villager at=8,1,4} legend={from=o material=plaster},{from=c material=cobbles},{from=# material=ma"
     "sonry},{from=t material=thatch},{from=`+` material=glass},{from=`*` material=lantern},{from=C material=chest},"
     "{from=3 material=white_cloth},{from=y material=hay},{from=H material=dark_wood} layers=`.....ccccc.....\n....cc"
     "ccccc....\n....ccccccc....\n....ccccccc....\n....ccccccc....\n....ccccccc....\n.....ccccc.....\n.......c.......\n\n..."
     "..ccccc.....\n....cc___cc....\n....c__#__c....\n....cC____c....\n....c_____c....\n....cc___ccyy..\n.....cc_cc.....\n."
     "......_.......\n\n.....ooooo.....\n....oo___oo....\n....o_____o....\n....o_____o....\n....o_____o....\n....oo___oo..."
     ".\n.....oo_oo.....\n......._.......\n\n.....ooooo.....\n....oo___oo....\n....o_____o....\n....+_____+....\n....o_____o"
     "....\n....oo___oo....\n.....ooooo.....\n...............\n\n.....ooooo.....\n....oo___oo....\n....o_____o....\n....o___"
     "__o....\n....o_____o....\n....oo___oo....\n.....ooooo.....\n...............\n\n.....HHHHH.....\n....HHHHHHH....\n....H"
     "HHHHHH....\n....HHH*HHH....\n....HHHHHHH....\n....HHHHHHH....\n.....HHHHH.....\n.......H33.....\n\n...............\n.."
     "....ooo......\n.....ooooo.....\n.....ooooo.....\n.....ooooo.....\n......ooo......\n...............\n.......H33.....\n"
     "\n...............\n......ooo......\n.....ooooo.....\n.....ooooo.....\n.....ooooo.....\n......ooo......\n............."
     "..\n.......H33.....\n\n...............\n......o+o......\n.....ooooo.....\n.....ooooo.....\n.....ooooo.....\n......o+o."
     ".....\n...............\n.......H33.....\n\n...............\n......ooo......\n.....ooooo.....\n.....+ooo+.....\n.....oo"
     "ooo.....\n......ooo......\n...............\n.......H33.....\n\n...............\n......ooo......\n.....ooooo.....\n...."
     ".ooooo.....\n.....ooooo.....\n......ooo......\n...............\n333333.H33.....\n\n...............\n......ooo......\n."
     "....ooooo.....\n.....ooooo.....\n.....ooooo.....\n......ooo......\n...............\n333333.H.......\n\n.............."
     ".\n......HHH......\n.....HHHHH.....\n.....HHHHH.....\n.....HHHHH.....\n......HHH......\n.......H.......\nHHHHHHHHHHHH"
     "HHH\n\n......ttt......\n.....ttttt.....\n....ttttttt....\n....ttttttt....\n....ttttttt....\n.....ttttt.....\n........."
     "......\n.......H.333333\n\n...............\n......ttt......\n.....ttttt.....\n.....ttttt.....\n.....ttttt.....\n......"
     "ttt......\n...............\n.....33H.333333\n\n...............\n...............\n......ttt......\n......ttt......\n..."
     "...ttt......\n...............\n...............\n.....33H.......\n\n...............\n...............\n...............\n"
     ".......t.......\n...............\n...............\n...............\n.....33H.......\n\n...............\n............."
     "..\n...............\n...............\n...............\n...............\n...............\n.....33H.......\n\n.........."
     ".....\n...............\n...............\n...............\n...............\n...............\n...............\n.....33H"
     ".......\n\n...............\n...............\n...............\n...............\n...............\n...............\n....."
     "..........\n.....33H.......`}"},
    {VWI_INSERT, "models.wheat_field", NULL, NULL,
     "{sink=2 weight=2 markers={name=villager at=3,2,6} legend={from=2 material=blue_cloth},{from=d material=tilled_"
     "earth},{from=y material=hay},{from=w material=wheat},{from=I material=wood},{from=`~` material=water} layers=`"
     ".....ddd.....\n.....ddd.....\n.....ddd.....\n.....ddd.....\n.....ddd.....\n.....ddd.....\n.....ddd.....\n.....ddd...."
     ".\n.....ddd.....\n.....ddd.....\n.....ddd.....\n\nIIIIIIIIIIIII\nIddddd~dddddI\nIddddd~dddddI\nIddddd~dddddI\nIddddd~dd"
     "dddI\nIddddd~dddddI\nIddddd~dddddI\nIddddd~dddddI\nIddddd~dddddI\nIddddd~dddddI\nIIIIIIIIIIIII\n\n.............\n.ww.ww"
     ".ww.ww.\n.ww.ww.ww.ww.\n.ww.ww.ww.ww.\n.ww.ww.wwIww.\n.ww.ww.ww.ww.\n.ww.ww.ww.ww.\n.ww.ww.ww.ww.\n.ww.ww.ww.ww.\n.ww."
     "ww.ww.ww.\n......_......\n\n.............\n.............\n.............\n.............\n.........I...\n.............\n."
     "............\n.............\n.............\n.............\n.............\n\n.............\n.............\n............"
     ".\n.............\n........222..\n.............\n.............\n.............\n.............\n.............\n.........."
     "...\n\n.............\n.............\n.............\n.............\n.........y...\n.............\n.............\n......."
     "......\n.............\n.............\n.............`}"},
    {VWI_INSERT, "models.garden", NULL, NULL,
     "{sink=1 weight=1.5 markers={name=villager at=4,1,3} legend={from=c material=cobbles},{from=p material=packed_e"
     "arth},{from=d material=tilled_earth},{from=g material=greens},{from=f material=flowers},{from=`%` material=hed"
     "ge} layers=`.........\n.dddpddd.\n.dddpddd.\n.dddpddd.\n.dddpddd.\n.dddpddd.\n.dddpddd.\n.dddpddd.\n....p....\n\nc%%%%%%"
     "%c\n%..._...%\n%ggg_ggg%\n%..._...%\n%ggg_fff%\n%..._...%\n%ggg_ggg%\n%..._...%\nc%%%_%%%c`}"},
    {VWI_INSERT, "models.paddock", NULL, NULL,
     "{sink=1 max_count=2 markers={name=animal at=3,1,5},{name=animal at=7,1,5} legend={from=c material=cobbles},{fr"
     "om=m material=mossy_masonry},{from=t material=thatch},{from=p material=packed_earth},{from=y material=hay},{fr"
     "om=I material=wood} layers=`...........\n...........\n...........\n...........\n...........\n...........\n.....p...."
     ".\n.....p.....\n.....p.....\n\nIcmcIcmcccc\ncyy....yyyc\nc......yyyc\nI...I..yyyc\nm.........c\nc.........c\nc.........c"
     "\nm.........c\nccccI_Imccm\n\nI...I......\n........y..\n.......yyy.\nI...I...y..\n...........\n...........\n...........\n"
     "...........\n....I.I....\n\nI...I......\n...........\n........y..\nI...I......\n...........\n...........\n...........\n."
     "..........\n...........\n\nttttt......\nttttt......\nttttt......\nttttt......\n...........\n...........\n...........\n.."
     ".........\n...........\n\n...........\nttttt......\nttttt......\n...........\n...........\n...........\n...........\n..."
     "........\n...........`}"},
    {VWI_INSERT, "models.lamp", NULL, NULL,
     "{sink=1 weight=3 legend={from=c material=cobbles},{from=s material=slates},{from=`*` material=lantern},{from=I"
     " material=wood} layers=`c\n\nc\n\nI\n\nI\n\n*\n\ns`}"},
    {VWI_INSERT, "models.crypt_entrance", NULL, NULL,
     "{sink=16 connectors={at=6,1,0 facing=north models=tomb_room,pillared_hall opening=1,3} markers={name=door at=4"
     ",16,8} legend={from=c material=cobbles},{from=# material=masonry},{from=m material=mossy_masonry},{from=s mate"
     "rial=slates},{from=`*` material=lantern},{from=i material=iron} layers=`####m####\n##m##mcc#\nm#mm#mccm\n#m#m##cc"
     "#\n##m##m#m#\nm####m###\nm####m###\n#########\n#########\n\n#######m#\n####m#__#\n######__#\n###m##__m\n##m#m#cc#\n###m###"
     "##\n##m######\nm#m#m####\n#m######m\n\nm########\n######__m\nm#m#mm__#\n#m##m#__m\n##m###__#\nm###m#cc#\nm########\n###m##"
     "###\n##m####m#\n\n##mmmm#m#\n##m##m__#\n#m#m##__#\nm#m##*__#\n###m##__m\n#m#m##__m\n#####ccc#\n#####ccc#\n####m####\n\n####"
     "#####\nmmmm##__m\n###m#m__#\n######__m\n###m##__#\n######__m\nm#m#c___#\n#m##c___#\n#m#m#####\n\n##m######\n######m##\nm##"
     "#m#m##\n#####m###\n####m#__#\nm####*__#\nm##c____m\n###c____#\n########m\n\n#m####mm#\nm#m#####m\n###m###m#\n#m##m####\n##"
     "#m##mm#\n#cc##m__#\n#cc_____#\n#cc_____m\n#mm###m##\n\n########m\n######mm#\n#######m#\n#####m#m#\n#ccmm####\n#__m#####\n#"
     "_______#\n#_______#\n#mm###m##\n\nm#m##m#mm\n##mm#####\nmm#mm####\n#cc#mm###\n#__m#mm#m\nm__*###m#\n#____####\n#____#m##\n"
     "#######m#\n\n########m\n#ccc#####\n#ccc##m##\n#__######\n#__###mm#\n#__######\n#___m####\n#___#####\nm########\n\n#mm#####"
     "#\n#___c####\n#___c####\n#__#####m\nm__#m####\n#__m#####\n#__######\n#__#m####\n#########\n\n#m#######\nm____c###\n#____c#"
     "##\n#__####m#\n#__##mm#m\n########m\n##mmm###m\n####mmm##\n###m#mm##\n\nm#m###m##\n#_____cc#\n#_____ccm\n#__*##cc#\n######"
     "###\n#########\n#####m###\n###m#####\n#########\n\nm####m#mm\n#_______#\nm_______#\nmm#mmm__#\n##m#m#ccm\n#####mmmm\n##m##"
     "##m#\n##m######\nm########\n\n###mm#m#m\n#_______#\n#_______#\n####mm__#\n#####m__m\n##m##mcc#\n####mm#mm\n#m#####mm\n#mmm"
     "#####\n\n#m#######\nm_______#\nm_______#\n######__#\n######__#\nmm##m#__m\n##m######\n#m###m###\n#########\n\ncm##m##mc\n#_"
     "______#\n#_______#\n#__###__#\n#__###__#\n######__m\n#_______#\n#_______#\ncmmc_cm#c\n\nc#mm####c\n#_______#\n#_______#\n#"
     "_______#\n#___*___m\n#_______#\nm_______#\nm_______#\nc##c_c##c\n\nc#m####mc\n#_______#\n#_______#\ni_______i\nm_______#\n"
     "i_______i\n#_______m\n#_______m\nc##c_c##c\n\ncm###m##c\n#_______#\n#_______#\n#_______#\n#_______#\n#_______m\n#_______#"
     "\nm_______#\nc##ccc##c\n\nc#######c\nsssssssss\nsssssssss\nsssssssss\nsssssssss\nsssssssss\nsssssssss\nsssssssss\nc#######"
     "c\n\n.s#####s.\n.sssssss.\n.sssssss.\n.sssssss.\n.sssssss.\n.sssssss.\n.sssssss.\n.sssssss.\n.s##*##s.\n\n..s###s..\n..ssss"
     "s..\n..sssss..\n..sssss..\n..sssss..\n..sssss..\n..sssss..\n..sssss..\n..s###s..\n\n...s#s...\n...sss...\n...sss...\n...ss"
     "s...\n...sss...\n...sss...\n...sss...\n...sss...\n...s#s...\n\n....s....\n....s....\n....s....\n....s....\n....s....\n...."
     "s....\n....s....\n....s....\n....s....`}"},
    {VWI_INSERT, "models.corridor", NULL, NULL,
     "{sink=1 weight=3 connectors={at=2,1,8 facing=south models=tomb_room,pillared_hall,cistern,vault,corner,stairs "
     "opening=3,3},{at=2,1,0 facing=north models=tomb_room,pillared_hall,cistern,vault,corner,stairs opening=3,3} ma"
     "rkers={name=room at=2,1,4} legend={from=c material=cobbles},{from=# material=masonry},{from=m material=mossy_m"
     "asonry},{from=`*` material=lantern} layers=`m#mm#\n##c##\n#cc##\n#ccc#\nm#c##\n#c#c#\n###c#\n#ccc#\n#m###\n\nm####\n#___#"
     "\n#___m\nm___#\n#___m\n#___#\nm___m\nm___m\n##m##\n\n#####\n#___#\n#___m\n#___#\n#___#\nm___#\n#___#\n#___#\n#mmm#\n\nm####\n#___m"
     "\n#___#\n#___m\n*___#\nm___#\nm___#\n#___#\n##m##\n\n##mm#\n#m#m#\n#m###\n###m#\nm###m\n#m###\nm#mmm\n###m#\n##mm#`}"},
    {VWI_INSERT, "models.corner", NULL, NULL,
     "{sink=1 connectors={at=2,1,4 facing=south models=tomb_room,pillared_hall,cistern,vault,corridor opening=3,3},{"
     "at=4,1,2 facing=east models=tomb_room,pillared_hall,cistern,vault,corridor opening=3,3} markers={name=room at="
     "2,1,2} legend={from=c material=cobbles},{from=# material=masonry},{from=m material=mossy_masonry} layers=`m###"
     "#\nmccc#\n#cc##\n##cc#\n#####\n\n#mmm#\n#___#\n#___#\nm___#\n###m#\n\nm##m#\n#___m\n#___#\n#___#\n###m#\n\n#m###\nm___#\n#___#\n#__"
     "_#\nmm##m\n\n#####\nm##mm\nm####\n#####\n###mm`}"},
    {VWI_INSERT, "models.crossing", NULL, NULL,
     "{sink=1 connectors={at=2,1,0 facing=north models=corridor,stairs opening=3,3},{at=4,1,2 facing=east models=cor"
     "ridor,stairs opening=3,3},{at=2,1,4 facing=south models=corridor,stairs opening=3,3},{at=0,1,2 facing=west mod"
     "els=corridor,stairs opening=3,3} markers={name=room at=2,1,2} legend={from=c material=cobbles},{from=# materia"
     "l=masonry},{from=m material=mossy_masonry},{from=`*` material=lantern} layers=`##m##\n##cc#\n###c#\n##cc#\n#####\n\n"
     "#####\n#___#\n#___#\n#___#\n##m##\n\n#####\n#___m\n#___#\n#___#\n#m###\n\n#####\n#___#\nm___m\n#___m\nm##mm\n\n#m###\nm##m#\n##*##"
     "\nm#mmm\nm####`}"},
    {VWI_INSERT, "models.stairs", NULL, NULL,
     "{sink=1 weight=1.5 connectors={at=2,6,10 facing=south models=tomb_room,pillared_hall,cistern,vault opening=3,3"
     "},{at=2,1,0 facing=north models=tomb_room,pillared_hall,cistern,vault opening=3,3} markers={name=room at=2,4,5"
     "} legend={from=c material=cobbles},{from=# material=masonry},{from=m material=mossy_masonry},{from=`*` materia"
     "l=lantern} layers=`##m##\n#cccm\nmccc#\n#mm##\n.....\n.....\n.....\n.....\n.....\n.....\n.....\n\n#####\n#___#\n#___#\n#ccc#\n"
     "#m###\n.....\n.....\n.....\n.....\n.....\n.....\n\n#m###\n#___#\n#___#\n#___#\n#cccm\n###m#\n.....\n.....\n.....\n.....\n.....\n\n"
     "#mm##\nm___m\n#___m\n#___#\nm___#\n#ccc#\nm##mm\n.....\n.....\n.....\n.....\n\n#####\nm___#\n#___#\n#___#\n#___m\n#___m\n#ccc#\nm"
     "##m#\n###mm\n####m\n####m\n\n#####\nm#mm#\n####m\nm___#\n#___m\nm___m\n#___m\n#ccc#\n#ccc#\n#ccc#\n#####\n\nm#m#m\n###m#\n#####\n#"
     "m###\n#___m\n*___#\n#___#\n#___#\n#___#\n#___m\n####m\n\n.....\n.....\n.....\n#####\n#####\n#___#\n#___#\nm___#\n#___m\nm___#\nm#"
     "###\n\n.....\n.....\n.....\n.....\n###m#\n#m###\n#___m\n#___#\n#___#\n#___#\n####m\n\n.....\n.....\n.....\n.....\n.....\n####m\n##"
     "mm#\n#___m\n#___#\nm___#\n####m\n\n.....\n.....\n.....\n.....\n.....\n.....\n#####\n#####\nmm##m\n#####\n##m#m`}"},
    {VWI_INSERT, "models.tomb_room", NULL, NULL,
     "{sink=1 weight=3 connectors={at=5,1,0 facing=north models=corridor,corner,crossing,stairs opening=3,3},{at=10,"
     "1,5 facing=east models=corridor,corner,crossing,stairs opening=3,3},{at=5,1,10 facing=south models=corridor,co"
     "rner,crossing,stairs opening=3,3},{at=0,1,5 facing=west models=corridor,corner,crossing,stairs opening=3,3} ma"
     "rkers={name=chest at=1,1,1},{name=room at=5,1,5},{name=monster at=7,1,5} legend={from=o material=plaster},{fro"
     "m=c material=cobbles},{from=# material=masonry},{from=m material=mossy_masonry},{from=`*` material=lantern},{f"
     "rom=C material=chest} layers=`######m###m\n#c#cc#cc#c#\n#ccccccccc#\nm##cc#c##c#\nmcc#ccccc##\n#ccccc#cccm\n#cccc#cc"
     "c##\nmcc#ccc#cc#\n#cc#c#cc###\n#ccc#c#cccm\n##m##m####m\n\nmm##m######\n#C________#\n#_o_____o_m\nm_o_____o_#\n#________"
     "_#\n#_________#\n#_________m\n#_o_____o_#\nm_o_____o_#\n#_________#\n####m######\n\n###m#######\n#_________#\n#_________"
     "#\n#_________#\n#_________m\n#_________#\nm_________m\n#_________m\n#_________m\nm_________m\n#m###m#####\n\nm#m###mm###"
     "\nm_________#\n#_________#\n#_________#\n#_________#\n#_________#\n#_________#\n#_________#\n#_________#\nm_________#\n#"
     "####m##m##\n\n#####m#mm#m\n#_________#\n#_________#\n#_________m\n#_________#\n#____*____m\n#_________#\n#_________#\nm_"
     "________#\n#_________#\n#######m###\n\n#########m#\n######m#m##\n##m###m###m\nm###m#####m\n######m###m\n###m#m###m#\n###"
     "mmm###m#\n##m####m#m#\n##m##m####m\nm#####m##mm\nmm#m#######`}"},
    {VWI_INSERT, "models.pillared_hall", NULL, NULL,
     "{sink=1 weight=2 max_count=2 connectors={at=6,1,0 facing=north models=corridor,corner,crossing,stairs opening="
     "3,3},{at=12,1,8 facing=east models=corridor,corner,crossing,stairs opening=3,3},{at=6,1,16 facing=south models"
     "=corridor,corner,crossing,stairs opening=3,3},{at=0,1,8 facing=west models=corridor,corner,crossing,stairs ope"
     "ning=3,3} markers={name=room at=6,1,8},{name=monster at=6,1,4},{name=monster at=6,1,12} legend={from=c materia"
     "l=cobbles},{from=# material=masonry},{from=m material=mossy_masonry},{from=`*` material=lantern},{from=1 mater"
     "ial=red_cloth} layers=`##m########m#\nm##ccc1cc#cc#\nm##cc#1#cc#c#\n#cc#cc1##cccm\n##cc#c1ccc###\n#c#ccc1cccccm\n##c"
     "ccc1c#cc##\n##c#cc1cc#cc#\n#ccccc1##ccc#\n#c#c#c1#ccc#m\n###c#c1ccc#cm\nmc#c#c1cc#cc#\nmccccc1cc#c##\n#c#ccc1#cc###\n#"
     "#ccc#1cc#c#m\n##ccc#1cc#c##\n######m######\n\n#m#m#########\nm___________#\n#___________#\nm__c_____c__#\n#___________"
     "#\nm___________#\n#__c_____c__#\n#___________m\n#___________m\n#___________#\n#__c_____c__#\n#___________m\n#_________"
     "__#\n#__c_____c__m\n#___________#\n#___________#\n##m#m#####mm#\n\n#m#mm#m##m###\nm___________#\n#___________#\n#__c___"
     "__c__m\n#___________#\n#___________#\n#__c_____c__#\n#___________#\n#___________#\n#___________m\n#__c_____c__m\n#____"
     "_______#\nm___________#\n#__c_____c__#\nm___________#\nm___________#\nm####m####m##\n\nm#mmm###m####\n#___________m\n#_"
     "__________#\nm__c_____c__#\nm___________#\n#___________#\n#__c_____c__#\n#___________#\nm___________#\n#___________#\n"
     "#__c_____c__#\n#___________m\n#___________#\n#__c_____c__m\n#___________#\n#___________#\nm#m#####mm###\n\n#m#####m###"
     "##\n#___________#\n#___________#\nm__*_____*__#\n#___________#\n#___________m\n#__c_____c__m\n#___________#\nm________"
     "___#\nm___________#\nm__c_____c__#\nm___________#\n#___________#\n#__*_____*__m\n#___________#\n#___________m\n###mm##"
     "####m#\n\n###mm#m####m#\n#___________m\nm___________#\nm__c_____c__m\nm___________m\n#___________#\n#__c_____c__#\n#___"
     "________m\n#___________#\nm___________#\n#__c_____c__#\n#___________#\n#___________#\n#__c_____c__m\n#___________#\n#_"
     "__________#\n#######m###m#\n\n############m\n#___________#\n#___________m\n#__c_____c__#\nm___________#\n#___________#"
     "\n#__c_____c__#\n#___________#\nm___________m\n#___________#\nm__c_____c__#\n#___________#\n#___________#\n#__c_____c_"
     "_#\nm___________m\n#___________#\nmm###########\n\nmm#mm#m###m##\n###m######m#m\n############m\n#####m#m#####\n##m####m"
     "#####\n##m#m########\n####m###m####\n###m##m###m##\n###m###m###m#\n##m#mm#m#####\nmmm##m##mm###\n#############\n#m#mm#"
     "##mmm##\n#m##m##m###m#\nm#########m##\n#m#mm##mm###m\n#mmmm########`}"},
    {VWI_INSERT, "models.cistern", NULL, NULL,
     "{sink=2 max_count=2 connectors={at=5,2,10 facing=south models=corridor,corner,crossing,stairs opening=3,3},{at"
     "=5,2,0 facing=north models=corridor,corner,crossing,stairs opening=3,3},{at=10,2,5 facing=east models=corridor"
     ",corner,crossing,stairs opening=3,3} markers={name=room at=1,2,5} legend={from=c material=cobbles},{from=# mat"
     "erial=masonry},{from=m material=mossy_masonry},{from=x material=crystal},{from=`~` material=water} layers=`..."
     "........\n...........\n..mmmmmmm..\n..mmmmmmm..\n..mmmmmmm..\n..mmmmmmm..\n..mmmmmmm..\n..mmmmmmm..\n..mmmmmmm..\n....."
     "......\n...........\n\nm#m########\nm#cccc#cccm\nm#c#cc##c##\n##c~~~~~cc#\n###~~~~~c##\n###~~m~~##m\nm#c~~~~~cc#\n#cc~~~"
     "~~ccm\n###c#c#cc#m\n##c#ccc#cc#\n######mm###\n\n###########\n#_________#\nm_________m\n#_________m\n#_________#\n#____m_"
     "___#\nm_________#\n#_________#\n#_________#\n#_________m\n#mm#m##m##m\n\n####m###m#m\n#_________#\n#_________#\n#_______"
     "__#\n#_________m\n#____x____m\n#_________m\nm_________#\n#_________m\n#_________#\n#m########m\n\n######m##m#\n#________"
     "_m\n#_________#\n#_________#\n#_________#\n#_________#\n#_________#\n#_________#\nm_________#\n#_________#\nm#m##m#m###"
     "\n\n#####m##m##\n#_________#\nm_________#\nm_________m\n#_________m\n#_________m\n#_________m\nm_________#\n#_________m\n"
     "#_________m\n###m##mm#m#\n\n##m########\n###m#####m#\nm###mm#m###\n##m###m####\n###m#######\nm#m##mm##mm\nm#m#m#####m\n#"
     "###m#m####\n##m#m######\n##mmm######\nm#####m#m##`}"},
    {VWI_INSERT, "models.vault", NULL, NULL,
     "{sink=1 max_count=1 weight=2 connectors={at=4,1,8 facing=south models=corridor,corner,crossing,stairs opening="
     "3,3} markers={name=chest at=4,2,1},{name=room at=4,1,5},{name=monster at=4,1,4} legend={from=c material=cobble"
     "s},{from=# material=masonry},{from=m material=mossy_masonry},{from=`*` material=lantern},{from=C material=ches"
     "t},{from=G material=gold_ore} layers=`m##m#m##m\n#cc##cc#m\nm#cccc#c#\nmc#c###c#\n#cc#c#c#m\nmcccccc##\n#cccc#cc#\n#c"
     "c#cccc#\nm#m###m##\n\n##m######\nm_#####_m\nm_#####_#\n#_______m\nm_______#\nm_______#\nm_______#\n#_______#\n#######mm\n\n"
     "#m######m\nm_*GCG*_#\n#_______#\n#_______m\n#_______#\n#_______#\n#_______#\n#_______#\n#m#####mm\n\n########m\nm_______#"
     "\nm_______m\nm_______m\n#_______#\nm_______#\n#_______#\n#_______#\n#m##m####\n\n##m#m#m##\nm_______#\n#_______#\n#_______"
     "#\n#_______#\nm_______m\n#_______#\n#_______#\n#m#######\n\n##m######\n#mm#####m\nm####m###\nmm#m#####\n####m###m\n###m###"
     "##\n#m#m###m#\n#m#m##mmm\n#mm####mm`}"},
    {VWI_INSERT, "models.watchtower", NULL, NULL,
     "{sink=1 markers={name=door at=5,1,8},{name=chest at=2,14,2},{name=villager at=5,14,3} legend={from=`=` materia"
     "l=planks},{from=c material=cobbles},{from=# material=masonry},{from=m material=mossy_masonry},{from=r material"
     "=roof_tiles},{from=`*` material=lantern},{from=e material=embers},{from=i material=iron},{from=C material=ches"
     "t},{from=1 material=red_cloth},{from=H material=dark_wood} layers=`...........\n.ccccccccc.\n.cccccmcmc.\n.ccc#c#"
     "#cc.\n.cc#####cc.\n.cc#c###cc.\n.cc#c##=mc.\n.cm####=cc.\n.cccmmmcmc.\n.ccccccccc.\n...........\n\n...........\n._______"
     "__.\n._mmccccm_.\n._m_____c_.\n._m_###_m_.\n._c_###=c_.\n._m_###=c_.\n._c_____c_.\n._cmH_Hmc_.\n._________.\n.........."
     ".\n\n...........\n._________.\n._c#c####_.\n._#____=#_.\n._#_###=#_.\n._c_###=#_.\n._#_###_#_.\n._c_____#_.\n._c#H_H#c_."
     "\n._________.\n...........\n\n...........\n._________.\n._c######_.\n._#___==c_.\n._#_###=#_.\n._#_###_#_.\n._#_#*#_#_.\n"
     "._#_____#_.\n._##HHH#c_.\n._________.\n...........\n\n...........\n...........\n..####c##..\n..c__==_#..\n..#_###_#..\n."
     ".#_###__..\n..#_###_#..\n..#_____#..\n..#c##c##..\n...........\n...........\n\n...........\n...........\n..#####c#..\n.."
     "c===__#..\n..c_###_#..\n..#_###__..\n..#_###_#..\n..#_____c..\n..##c##c#..\n...........\n...........\n\n...........\n..."
     "........\n..#######..\n..#==___#..\n..#=###_#..\n..#_###_#..\n..#_###_#..\n..#_____#..\n..#c#_#c#..\n...........\n....."
     "......\n\n...........\n...........\n..c##_c##..\n..#_____#..\n..#=###_#..\n..#=###_c..\n..#_###_#..\n..#_____c..\n..#c#_"
     "c#c..\n...........\n...........\n\n...........\n...........\n..###_###..\n..#_____#..\n..#_###_c..\n..#=###_#..\n..#=###"
     "_c..\n..#=____#..\n..###c###..\n...........\n...........\n\n...........\n...........\n..cc#c###..\n..#_____c..\n..#_###_"
     "#..\n..__###_#..\n..#=###_#..\n..#==___#..\n..#######..\n...........\n...........\n\n...........\n...........\n..#######"
     "..\n..#_____#..\n..#_###_c..\n..__###_#..\n..#_###_#..\n..c_==__c..\n..#ccc#c#..\n...........\n...........\n\n.........."
     ".\n...........\n..##c####..\n..#_____#..\n..c_###_#..\n..c_###_#..\n..#_###_#..\n..#__===c..\n..###c###..\n...........\n"
     "...........\n\n...........\n..H..H..H..\n.Hc######H.\n..c_____#..\n..#_###_c..\n.H#_###_#H.\n..#_###=#..\n..#___==#..\n."
     "Hc#####cH.\n..H..H..H..\n...........\n\n...........\n.HHHHHHHHH.\n.H=======H.\n.H=======H.\n.H=======H.\n.H=======H.\n.H"
     "=======H.\n.H==____=H.\n.H=======H.\n.HHHHHHHHH.\n...........\n\n...........\n.H=======H.\n.=C______=.\n.=_______=.\n.=_"
     "______=.\n.=___i___=.\n.=_______=.\n.=_______=.\n.=_______=.\n.H=======H.\n...........\n\n...........\n.H.......H.\n..__"
     "_____..\n.._______..\n.._______..\n..___e___..\n.._______..\n.._______..\n.._______..\n.H.......H.\n...........\n\n....."
     "......\n.H.......H.\n.._______..\n.._______..\n.._______..\n.._______..\n.._______..\n.._______..\n.._______..\n.H....."
     "..H.\n...........\n\nrrrrrrrrrrr\nrHHHHHHHHHr\nrH_______Hr\nrH_______Hr\nrH_______Hr\nrH_______Hr\nrH_______Hr\nrH______"
     "_Hr\nrH_______Hr\nrHHHHHHHHHr\nrrrrrrrrrrr\n\n...........\n.rrrrrrrrr.\n.r.......r.\n.r.......r.\n.r.......r.\n.r......."
     "r.\n.r.......r.\n.r.......r.\n.r.......r.\n.rrrrrrrrr.\n...........\n\n...........\n...........\n..rrrrrrr..\n..r.....r."
     ".\n..r.....r..\n..r.....r..\n..r.....r..\n..r.....r..\n..rrrrrrr..\n...........\n...........\n\n...........\n..........."
     "\n...........\n...rrrrr...\n...r...r...\n...r...r...\n...r...r...\n...rrrrr...\n...........\n...........\n...........\n\n"
     "...........\n...........\n...........\n...........\n....rrr....\n....r.r....\n....rrr....\n...........\n...........\n.."
     ".........\n...........\n\n...........\n...........\n...........\n...........\n...........\n.....r.....\n...........\n..."
     "........\n...........\n...........\n...........\n\n...........\n...........\n...........\n...........\n...........\n...."
     ".H.....\n...........\n...........\n...........\n...........\n...........\n\n...........\n...........\n...........\n....."
     "......\n...........\n.....H.....\n...........\n...........\n...........\n...........\n...........\n\n...........\n......"
     ".....\n...........\n...........\n...........\n.....H111..\n...........\n...........\n...........\n...........\n........"
     "...\n\n...........\n...........\n...........\n...........\n...........\n.....H111..\n...........\n...........\n........."
     "..\n...........\n...........`}"},
    {VWI_INSERT, "models.wreck", NULL, NULL,
     "{sink=1 markers={name=chest at=3,1,19},{name=chest at=2,1,8} legend={from=`=` material=planks},{from=h materia"
     "l=shingles},{from=C material=chest},{from=H material=dark_wood},{from=I material=wood} layers=`..........\n...."
     "......\n..........\n..........\n..hhh.....\n..HHH.....\n..hhh.....\n..hhh.....\n..HHH.....\n..hhh.....\n..hhh.....\n..HH"
     "H.....\n..hhh.....\n..hhh.....\n..HHH.....\n..hhh.....\n..hhh.....\n..HHH.....\n..hhh.....\n..hhh.....\n..HHH.....\n..hh"
     "h.....\n..hhh.....\n\n..........\n..........\n..........\n..h.h.....\n..h.h.....\n.H...H....\n.h...h....\n.h...h....\n.HC"
     "..H...I\n.h...h...I\n.h.......I\n.H...H...I\n.h.......I\n.h.I.h...I\n.H...H...I\n.h...h...I\n.h...h....\n.H...H....\n.h."
     "..h....\n.h.C.h....\n.H...H....\n.h...h....\n.hhhhh....\n\n..........\n..........\n...H......\n..h.h.....\n..h.h.....\n.H"
     "...H....\n.h...h....\nh.....h...\nH.....H...\nh.........\nh.........\nH.....H...\nh.........\nh..I......\nH.....H...\nh."
     "....h...\nh.....h...\nH.....H...\nh.....h...\nh.....h...\nH.....H...\n.h...h....\n.hhhhh....\n\n..........\n..........\n."
     "..H......\n..h.h.....\n..h.h.....\n.H...H....\n.h===h....\nh=====h...\nH==...H...\nh==.......\nh=........\nH==...H...\nh"
     "=........\nh=.I......\nH=....H...\nh.=...h...\nh=====h...\nH=====H...\nh.....h...\nh.....h...\nH.....H...\n.h...h....\n."
     "hhhhh....\n\n..........\n..........\n...H......\n..h=h.....\n..h=h.....\n.H===H....\n.H...H....\nH.....H...\nH.....H...\n"
     "H.........\nH.........\nH.....H...\nH.........\nH..I......\nH.....H...\nH.....H...\nH.....H...\nH.....H...\nh=====h...\n"
     "h=====h...\nH=====H...\n.h===h....\n.hhhhh....\n\n...I......\n...I......\n...I......\n..H.H.....\n..H.H.....\n.H...H...."
     "\n..........\n..........\n..........\n..........\n..........\n..........\n..........\n...I......\n..........\n.........."
     "\n..........\n..........\nH.....H...\nHH...HH...\nH.....H...\n.H...H....\n.HHHHH....\n\n..........\n..........\n........."
     ".\n..........\n..........\n..........\n..........\n..........\n..........\n..........\n..........\n..........\n........."
     ".\n...I......\n..........\n..........\n..........\n..........\n..........\n.=====....\n.=====....\n.=====....\n.=====..."
     ".\n\n..........\n..........\n..........\n..........\n..........\n..........\n..........\n..........\n..........\n........"
     "..\n..........\n..........\n..........\n.IIII.....\n..........\n..........\n..........\n..........\n..........\n........"
     "..\n..........\n..........\n..........\n\n..........\n..........\n..........\n..........\n..........\n..........\n......."
     "...\n..........\n..........\n..........\n..........\n..........\n..........\n...I......\n..........\n..........\n......."
     "...\n..........\n..........\n..........\n..........\n..........\n..........`}"},
    {VWI_INSERT, "models.shrine", NULL, NULL,
     "{sink=1 markers={name=chest at=2,1,0} legend={from=# material=masonry},{from=m material=mossy_masonry},{from=s"
     " material=slates},{from=x material=crystal},{from=C material=chest} layers=`##mm#\nmmm#m\n###mm\nmmmm#\n##mm#\n\n#_C"
     "_#\n_____\n__#__\n_____\n#___#\n\n#___#\n_____\n__x__\n_____\n#___#\n\n#___#\n_____\n_____\n_____\n#___#\n\nm####\nmsssm\n#sssm\n#s"
     "ssm\n##mmm`}"},
    {VWI_CHANGE, NULL, NULL, NULL, NULL}};

static const vwi_preset_step frontier_1[] = {
    {VWI_INSERT, "formulas.altitude", NULL, NULL,
     "{value=`height - sea_level`}"},
    {VWI_INSERT, "formulas.homeland", NULL, NULL,
     "{value=`smoothstep(8000, 3500, length(x, z))  # around the origin, land is sure and the climate is mild`}"},
    {VWI_INSERT, "formulas.variant", NULL, NULL,
     "{value=`noise('variant', 1100, octaves=5, gain=0.48, kind='even')  # picks among the biomes of a climate`}"},
    {VWI_INSERT, "formulas.whim", NULL, NULL,
     "{value=`noise('whim', 650, octaves=4, gain=0.5, kind='even')  # the same for the rare ones`}"},
    {VWI_INSERT, "formulas.arid", NULL, NULL,
     "{value=`smoothstep(0.22, 0.34, temperature) * smoothstep(-0.36, -0.52, moisture)`}"},
    {VWI_INSERT, "formulas.dune_share", NULL, NULL,
     "{value=`arid * smoothstep(0.3, 0.55, variant)`}"},
    {VWI_INSERT, "formulas.mesa_share", NULL, NULL,
     "{value=`arid * smoothstep(-0.2, -0.5, variant)`}"},
    {VWI_INSERT, "formulas.karst_share", NULL, NULL,
     "{value=`smoothstep(0.3, 0.42, temperature) * smoothstep(0.1, 0.25, moisture) * smoothstep(0.4, 0.6, variant)`}"},
    {VWI_INSERT, "formulas.swamp_share", NULL, NULL,
     "{value=`smoothstep(-0.3, -0.15, temperature) * smoothstep(0.1, 0.3, moisture) * smoothstep(0, -0.25, variant)`"
     "}"},
    {VWI_INSERT, "formulas.cliff_share", NULL, NULL,
     "{value=`smoothstep(0.32, 0.22, temperature) * smoothstep(0.2, 0.45, variant)`}"},
    {VWI_INSERT, "formulas.vent", NULL, NULL,
     "{value=`# Blocks to a volcano. None stands by the border of a cell, which is always sea.\nnear = spot_distance("
     "'volcanoes', 4400);\nif(near < 900 and spot_random('volcanoes', 4400) < 0.42, if(at_spot('volcanoes', 4400, cel"
     "l_edge) > 1300, near, 900), 900)`}"},
    {VWI_INSERT, "formulas.ribs", NULL, NULL,
     "{value=`# Reading the noise near one circle around the vent makes it run down the flanks.\npull = 0.85 * (190 /"
     " max(vent, 20) - 1);\nnoise('ribs', 70, octaves=3, gain=0.45,\n  dx=pull * spot_x('volcanoes', 4400) + 22 * nois"
     "e('east', 80, octaves=3),\n  dz=pull * spot_z('volcanoes', 4400) + 22 * noise('south', 80, octaves=3))`}"},
    {VWI_INSERT, "formulas.dunes", NULL, NULL,
     "{value=`phase = wave('dunes', 76, angle=32, dx=120 * noise('sway', 150, stretch=1.5, angle=32));\ncrest = min(p"
     "hase / 0.68, (1 - phase) / 0.32);  # up slowly, and down fast\ncrest * (0.4 + 0.6 * crest) * (11 + 13 * noise('"
     "dune sizes', 140))`}"},
    {VWI_INSERT, "formulas.caprock", NULL, NULL,
     "{value=`noise('mesas', 300, octaves=5, gain=0.48, angle=20) + 0.7 * mesa_share - 0.6`}"},
    {VWI_INSERT, "formulas.mesas", NULL, NULL,
     "{value=`curve(caprock, 0.05: 0, 0.17: 6, 0.25: 19, 0.27: 42, 0.3: 45, 0.31: 54)  # scree, cliff, ledge and cap"
     "`}"},
    {VWI_INSERT, "formulas.towers", NULL, NULL,
     "{value=`size = spot_random('towers', 105, jitter=0.55);\nout = spot_distance('towers', 105, jitter=0.55) / (17 "
     "+ 17 * size) + 0.4 * noise('tower walls', 36, octaves=3);\nroom = smoothstep(0, 7, spot_edge('towers', 105, jit"
     "ter=0.55));\nroom * (26 + 52 * size) * curve(out + 1.4 * (1 - karst_share), 0: 1, 0.5: 0.88, 0.75: 0.62, 0.92: "
     "0.14, 1.3: 0)`}"},
    {VWI_INSERT, "formulas.tors", NULL, NULL,
     "{value=`# Knots of bare rock, which break up the grasslands.\nsize = smoothstep(0.45, 1, spot_random('tors', 19"
     "0)) * smoothstep(-0.05, -0.3, moisture) * smoothstep(3, 9, altitude);\nout = spot_distance('tors', 190) / (9 + "
     "13 * size);\nif(out < 2.2, 17 * size * curve(out + 0.9 * noise('tor walls', 13, octaves=2), 0.2: 1, 0.7: 0.75, "
     "0.95: 0.12, 1.3: 0), 0)`}"},
    {VWI_INSERT, "formulas.peaks", NULL, NULL,
     "{value=`aretes = smoothstep(100, 190, altitude) * 27 * noise('aretes', 120, octaves=4, kind='ridged');\nice = s"
     "moothstep(-0.8, -0.86, temperature - 0.0036 * altitude) * smoothstep(80, 95, altitude) * smoothstep(150, 130, "
     "altitude);\naretes - if(ice > 0, 9 * ice * smoothstep(0.1, 0.03, abs(noise('crevasses', 26, stretch=3))) * (whi"
     "m > -0.2), 0)`}"},
    {VWI_INSERT, "formulas.cliffs", NULL, NULL,
     "{value=`fins = smoothstep(0.075, 0.035, abs(noise('fins', 150))) * smoothstep(-0.1, 0.1, noise('stacks', 44));"
     "  # thin headlands, and stacks\nshore = altitude + 5.5 * fins + 1.4 * noise('coves', 40, octaves=2);\nsmoothstep"
     "(0, 0.9, shore) * smoothstep(75, 0, altitude) * (27 + 14 * noise('downs', 190)) - 3 * smoothstep(0.5, -1, shor"
     "e) * smoothstep(-14, -4, altitude)`}"},
    {VWI_INSERT, "formulas.drift", NULL, NULL,
     "{value=`noise('drifts', 46, octaves=2, kind='even')  # each flower takes a band of it`}"},
    {VWI_INSERT, "formulas.stand", NULL, NULL,
     "{value=`noise('stands', 190, octaves=2, kind='even')  # gathers one kind of tree into a wood`}"},
    {VWI_INSERT, "formulas.cave_kind", NULL, NULL,
     "{value=`noise('cave kinds', 620, octaves=3, gain=0.35, kind='even')  # picks the cave biome`}"},
    {VWI_INSERT, "formulas.halls", NULL, NULL,
     "{value=`noise('halls', 210, octaves=3, gain=0.42)  # high in a hall, and low in a hall of lava`}"},
    {VWI_INSERT, "formulas.hall_size", NULL, NULL,
     "{value=`max(halls, -halls - 0.12)`}"},
    {VWI_INSERT, "formulas.hall_swell", NULL, NULL,
     "{value=`noise('hall floors', 46, octaves=3, gain=0.45)`}"},
    {VWI_INSERT, "formulas.hall_floor", NULL, NULL,
     "{value=`curve(hall_size, 0.14: 9, 0.2: 2, 0.32: -1, 0.55: -6) + 9 * hall_swell`}"},
    {VWI_INSERT, "formulas.hall_roof", NULL, NULL,
     "{value=`curve(hall_size, 0.14: 2, 0.18: 15, 0.3: 27, 0.55: 36) - 9 * hall_swell`}"},
    {VWI_INSERT, "formulas.spike", NULL, NULL,
     "{value=`# The length of a stalactite, an icicle or a crystal.\nsize = spot_random('spikes', 8, jitter=0.7) ^ 3 "
     "* curve(cave_kind, -0.45: 0.9, -0.3: 0.4, -0.1: 0.4, 0.05: 1.5, 0.3: 1.5, 0.45: 0.5);\n5 * max(2.5 * size - spo"
     "t_distance('spikes', 8, jitter=0.7), 0)`}"},
    {VWI_INSERT, "formulas.giant_size", NULL, NULL,
     "{value=`spot_random('giant fungi', 27)`}"},
    {VWI_INSERT, "formulas.giant_out", NULL, NULL,
     "{value=`# 0 at the stem of a giant fungus, and 1 at the rim of its cap.\nstands = cave_kind > 0.4 and halls > 0"
     ".14 and at_spot('giant fungi', 27, cave_kind > 0.44 and halls > 0.21);\nif(stands, spot_distance('giant fungi',"
     " 27) / (3.2 + 3.5 * giant_size), 9)`}"},
    {VWI_INSERT, "formulas.giant_gills", NULL, NULL,
     "{value=`9 + 8 * giant_size - 2.5 * min(giant_out, 1) ^ 2  # the y of the cap's underside`}"},
    {VWI_INSERT, "formulas.giant", NULL, NULL,
     "{value=`crown = if(giant_out < 1, giant_gills + 3.2 - 2.2 * giant_out ^ 2, -99);\nmin(crown - y, y - if(giant_o"
     "ut < 0.26, -99, giant_gills))`}"},
    {VWI_INSERT, "formulas.hall", NULL, NULL,
     "{value=`pillar = 44 * smoothstep(8, 1.5, spot_distance('pillars', 52) + 5 * hall_swell) ^ 2;\ndrop = if(halls <"
     " 0, 61, 0);\nlow = hall_floor + 0.6 * spike + 0.5 * pillar - drop;\nhigh = min(hall_roof, height - 16) - spike -"
     " 0.7 * pillar - drop;\nmin(y - low, high - y)`}"},
    {VWI_INSERT, "formulas.rift", NULL, NULL,
     "{value=`# Where a ravine may run: clear of water, and below the peaks.\nsmoothstep(0.2, 0.45, noise('rifts', 38"
     "0)) * smoothstep(4, 15, bank_distance) * curve(altitude, 5: 0, 14: 1, 80: 1, 115: 0)`}"},
    {VWI_INSERT, "formulas.ravine", NULL, NULL,
     "{value=`across = 260 * abs(noise('ravines', 340, octaves=4, gain=0.4));\ndown = height - y + 30 * min(noise('ra"
     "vine roofs', 260), 0);  # half of them stay under a roof\nwidth = rift * curve(down, -4: 0, 0: 7, 12: 8.5, 36: "
     "7, 56: 0) - 1.5;\nif(across < 10, width - across + 2.6 * min(width, 1) * noise3('ravine walls', 18, stretch=0.4"
     "5), -9)`}"},
    {VWI_CHANGE, "climate", NULL, NULL,
     "{temperature={wavelength=12000 octaves=8 gain=0.47} moisture={wavelength=1150 octaves=4} temperature_formula=`"
     "curve(temperature * (1 - 0.4 * homeland), -1: -0.95, -0.8: -0.55, -0.5: -0.22, 0: 0.14, 0.5: 0.5, 1: 0.95)  # "
     "most of it is mild` moisture_formula=`0.66 + 0.58 * moisture - 1.2 * rain_shadow` altitude_cooling=0.36}"},
    {VWI_CHANGE, "terrain", NULL, NULL,
     "{ceiling=384 continents={spacing=10240 land=0.5,0.5 summit=190,240 range_steepness=-0.3,0,0.2,0.45,0.8,1.4,3,1"
     ".55 seabed_profile=-1,-48,-0.65,-36,-0.3,-11,-0.1,-5,0,0 bank_moisture=0.3 valley_rounding=9 rain_reach=4600 l"
     "and_formula=`# Each cell draws its size, from a sunken shelf to a continent that nearly touches the next.\nsize"
     " = curve(cell_random, 0: -1.5, 0.2: -1, 0.45: -0.35, 0.7: 0.25, 1: 0.8) + 1.1 * noise('oceans', 15000, octaves"
     "=2);\nrim = smoothstep(250, 1100, cell_edge);\nmainland = land + mix(size, max(size, 0.45), homeland) * rim;\narc"
     " = smoothstep(0.085, 0.01, abs(noise('arcs', 7000, octaves=2, gain=0.3)));\nchain = rim * arc * (1.05 + 1.7 * n"
     "oise('isles', 620, octaves=4)) - 1;\ncone = 1 - vent / 450 + 0.5 * noise('isles', 620, octaves=4) * smoothstep("
     "900, 600, vent);\nmax(mainland, chain, cone, -1)` height_formula=`if(vent < 900, mix(height, min(height, sea_le"
     "vel + 24), smoothstep(640, 260, vent))\n  + curve(vent, 55: 206, 110: 156, 200: 84, 330: 28, 560: 0), height)`}"
     " height=`low = smoothstep(95, 60, altitude);\ndry = smoothstep(0.5, 6, altitude) * low;\nhummocks = sea_level + "
     "0.2 + 4.4 * noise('hummocks', 30, octaves=3, angle=30) - height;\nshaped = height + if(dune_share > 0, dune_sha"
     "re * dry * dunes, 0) + if(mesa_share > 0, dry * mesas, 0)\n  + if(karst_share > 0, low * smoothstep(-12, -6, al"
     "titude) * towers, 0)\n  + if(moisture < -0.05, (1 - arid) * tors, 0)\n  + if(altitude > 60 and vent > 560, peaks"
     ", 0)\n  + if(cliff_share > 0 and -14 < altitude < 75, cliff_share * cliffs, 0)\n  + if(swamp_share > 0 and -6 < "
     "altitude < 14, swamp_share * smoothstep(10, 4, abs(altitude - 4)) * hummocks, 0);\ncrater = sea_level + curve(v"
     "ent + 9 * ribs, 0: 176, 30: 182, 54: 214, 110: 172);\nflank = mix(height, shaped, smoothstep(400, 560, vent)) +"
     " 20 * smoothstep(560, 260, vent) * (abs(ribs) - 0.25);\nif(vent < 560, mix(flank, crater, smoothstep(115, 66, v"
     "ent)), shaped)` pools={where=`vent < 49` level=`sea_level + 191` material=lava} density=`# Whatever is steep i"
     "s undercut. Rock is only taken away, so none is left in the air.\nsteep = smoothstep(0.6, 1.05, slope) * (1 - i"
     "n_biome('dunes') - 0.6 * in_biome('sea_cliffs'));\nbeds = smoothstep(-0.15, 0.2, noise('beds', 70)) * min(3 + 2"
     ".2 * slope, 11) * sin(0.5 * y + 9 * noise('dip', 46, octaves=2));\ncrags = steep * min(beds + min(10 + 7 * slop"
     "e, 30) * noise3('crags', 22, stretch=0.6), 0);\nsize = if(in_biome('mesa'), spot_random('hoodoos', 19), 0);\ntal"
     "l = if(in_biome('mesa'), 26 * size * smoothstep(-0.22, -0.04, caprock) * smoothstep(0.2, 0.1, caprock), 0);\ngi"
     "rth = curve((y - height) / max(tall, 1), 0: 3.6, 0.3: 2.3, 0.5: 2.7, 0.75: 1.5, 0.86: 3.1, 1: 2.2);\nhoodoo = m"
     "in(girth * (0.6 + 0.5 * size) - spot_distance('hoodoos', 19), height + tall - y, tall - 7);\nspan = 8 + 60 * no"
     "ise('arches', 50) + 3 * noise('vaults', 9) - 1.2 * coast_distance;\nvault = if(in_biome('sea_cliffs'), smooth_m"
     "in(span, 21, 26) * smoothstep(0.7, 1, cliff_share), 0);\narch = max(y - sea_level - vault, sea_level + 0.5 - y)"
     ";\nrock = density + crags;\nif(in_biome('mesa') and water_depth == 0, max(rock, hoodoo), if(vault > 1, min(rock,"
     " arch), rock))`}"},
    {VWI_CHANGE, "surface", NULL, NULL,
     "{snow_height=165 snow_height_shift=120 ice_temperature=-0.84 seabed_depth=20 rock_slope=1.05 stone_top=`min(se"
     "a_level - 14 + 0.35 * altitude, height - 16) + 20 * noise('stone top', 70, octaves=3)`}"},
    {VWI_CHANGE, "forest", NULL, NULL,
     "{tree_line=150 tree_line_shift=45 density=-1.7,0.04,-1.2,0.16,-0.7,0.85,0.9,1.15,2.2,3.5}"},
    {VWI_CHANGE, "spawn", NULL, NULL,
     "{where=`coast_distance > 1150 and altitude < 80` tree_distance=24}"},
    {VWI_CHANGE, "sky", NULL, NULL,
     "{clouds={base=384}}"},
    {VWI_INSERT, "materials.white_sand", NULL, NULL,
     "{id=100 color=#efe6cb}"},
    {VWI_INSERT, "materials.chalk", NULL, NULL,
     "{id=101 color=#dcd6c4}"},
    {VWI_INSERT, "materials.limestone", NULL, NULL,
     "{id=102 color=#b9b29c}"},
    {VWI_INSERT, "materials.granite", NULL, NULL,
     "{id=103 color=#96908c}"},
    {VWI_INSERT, "materials.mud", NULL, NULL,
     "{id=104 color=#55472f}"},
    {VWI_INSERT, "materials.podzol", NULL, NULL,
     "{id=105 color=#6b5a35}"},
    {VWI_INSERT, "materials.glacier_ice", NULL, NULL,
     "{id=106 color=#c3e1ef}"},
    {VWI_INSERT, "materials.ash", NULL, NULL,
     "{id=107 color=#5d5a5c}"},
    {VWI_INSERT, "materials.salt", NULL, NULL,
     "{id=108 color=#ece8df}"},
    {VWI_INSERT, "materials.coral_rock", NULL, NULL,
     "{id=109 color=#d9b39b}"},
    {VWI_INSERT, "materials.dune_sand", NULL, NULL,
     "{id=110 color=#e6c583}"},
    {VWI_INSERT, "materials.silt", NULL, NULL,
     "{id=111 color=#77796f}"},
    {VWI_INSERT, "materials.lava", NULL, NULL,
     "{id=120 class=liquid color=#ff5a10 glow=1}"},
    {VWI_INSERT, "materials.magma", NULL, NULL,
     "{id=121 color=#d8400e glow=0.5}"},
    {VWI_INSERT, "materials.redwood", NULL, NULL,
     "{id=130 color=#7d4630}"},
    {VWI_INSERT, "materials.gray_wood", NULL, NULL,
     "{id=131 color=#8b8072}"},
    {VWI_INSERT, "materials.palm_wood", NULL, NULL,
     "{id=132 color=#9a7c54}"},
    {VWI_INSERT, "materials.charred_wood", NULL, NULL,
     "{id=133 color=#2f2a29}"},
    {VWI_INSERT, "materials.bleached_wood", NULL, NULL,
     "{id=134 color=#b9ae9b}"},
    {VWI_INSERT, "materials.bamboo_cane", NULL, NULL,
     "{id=135 color=#8fae45}"},
    {VWI_INSERT, "materials.cactus_flesh", NULL, NULL,
     "{id=136 color=#4f8548}"},
    {VWI_INSERT, "materials.moss", NULL, NULL,
     "{id=137 color=#587d35}"},
    {VWI_INSERT, "materials.pink_coral", NULL, NULL,
     "{id=138 color=#ee7fa5}"},
    {VWI_INSERT, "materials.red_coral", NULL, NULL,
     "{id=139 color=#e2553f}"},
    {VWI_INSERT, "materials.yellow_coral", NULL, NULL,
     "{id=140 color=#edc544}"},
    {VWI_INSERT, "materials.purple_coral", NULL, NULL,
     "{id=141 color=#a05cd0}"},
    {VWI_INSERT, "materials.blue_coral", NULL, NULL,
     "{id=142 color=#4a7fe6}"},
    {VWI_INSERT, "materials.beech_leaves", NULL, NULL,
     "{id=150 class=foliage color=#5b9136}"},
    {VWI_INSERT, "materials.red_leaves", NULL, NULL,
     "{id=151 class=foliage color=#b53a26}"},
    {VWI_INSERT, "materials.orange_leaves", NULL, NULL,
     "{id=152 class=foliage color=#d9772a}"},
    {VWI_INSERT, "materials.gold_leaves", NULL, NULL,
     "{id=153 class=foliage color=#dcb338}"},
    {VWI_INSERT, "materials.pink_blossom", NULL, NULL,
     "{id=154 class=foliage color=#eda3c0}"},
    {VWI_INSERT, "materials.pale_blossom", NULL, NULL,
     "{id=155 class=foliage color=#f6d3e8}"},
    {VWI_INSERT, "materials.willow_leaves", NULL, NULL,
     "{id=156 class=foliage color=#739650}"},
    {VWI_INSERT, "materials.hanging_moss", NULL, NULL,
     "{id=157 class=foliage color=#8e9f7c}"},
    {VWI_INSERT, "materials.fronds", NULL, NULL,
     "{id=158 class=foliage color=#55a038}"},
    {VWI_INSERT, "materials.pine_needles", NULL, NULL,
     "{id=159 class=foliage color=#42703f}"},
    {VWI_INSERT, "materials.larch_needles", NULL, NULL,
     "{id=160 class=foliage color=#6a8f45}"},
    {VWI_INSERT, "materials.snowy_needles", NULL, NULL,
     "{id=161 class=foliage color=#e4edf1}"},
    {VWI_INSERT, "materials.olive_leaves", NULL, NULL,
     "{id=162 class=foliage color=#7f9468}"},
    {VWI_INSERT, "materials.mangrove_leaves", NULL, NULL,
     "{id=163 class=foliage color=#3b8a42}"},
    {VWI_INSERT, "materials.kelp_blades", NULL, NULL,
     "{id=164 class=foliage color=#55691c}"},
    {VWI_INSERT, "materials.seagrass_blades", NULL, NULL,
     "{id=165 class=foliage color=#3f9152}"},
    {VWI_INSERT, "materials.mycelium", NULL, NULL,
     "{id=180 color=#66709a}"},
    {VWI_INSERT, "materials.giant_stem", NULL, NULL,
     "{id=181 color=#e6dcc8 glow=0.1}"},
    {VWI_INSERT, "materials.giant_cap", NULL, NULL,
     "{id=182 color=#ff9838 glow=0.8}"},
    {VWI_INSERT, "materials.cave_moss", NULL, NULL,
     "{id=183 color=#5f9440}"},
    {VWI_INSERT, "materials.dripstone", NULL, NULL,
     "{id=184 color=#a0917f}"},
    {VWI_INSERT, "materials.calcite", NULL, NULL,
     "{id=185 color=#d8d4dc}"},
    {VWI_INSERT, "materials.amethyst", NULL, NULL,
     "{id=186 color=#a66cf0 glow=0.6}"},
    {VWI_INSERT, "materials.blue_ice", NULL, NULL,
     "{id=187 color=#86bdea glow=0.15}"},
    {VWI_INSERT, "materials.flint", NULL, NULL,
     "{id=190 color=#6f6d6c}"},
    {VWI_INSERT, "materials.shale", NULL, NULL,
     "{id=191 color=#9a9585}"},
    {VWI_INSERT, "materials.red_sandstone", NULL, NULL,
     "{id=192 color=#bd9463}"},
    {VWI_INSERT, "materials.quartz", NULL, NULL,
     "{id=193 color=#c9c4bf}"},
    {VWI_INSERT, "materials.tin_ore", NULL, NULL,
     "{id=194 color=#6c7480}"},
    {VWI_INSERT, "materials.silver_ore", NULL, NULL,
     "{id=195 color=#cdd6de}"},
    {VWI_INSERT, "materials.sulfur", NULL, NULL,
     "{id=196 color=#d8c63a}"},
    {VWI_INSERT, "materials.obsidian", NULL, NULL,
     "{id=197 color=#221c2e}"},
    {VWI_INSERT, "materials.diamond_ore", NULL, NULL,
     "{id=198 color=#9ff0ec}"},
    {VWI_INSERT, "materials.adobe", NULL, NULL,
     "{id=210 color=#c99868}"},
    {VWI_INSERT, "materials.whitewash", NULL, NULL,
     "{id=211 color=#f0e6d2}"},
    {VWI_INSERT, "materials.mud_brick", NULL, NULL,
     "{id=212 color=#a87850}"},
    {VWI_INSERT, "materials.blue_tiles", NULL, NULL,
     "{id=213 color=#2f93a8}"},
    {VWI_INSERT, "materials.dressed_sandstone", NULL, NULL,
     "{id=214 color=#cfb083}"},
    {VWI_INSERT, "materials.saffron_cloth", NULL, NULL,
     "{id=215 color=#e0962f}"},
    {VWI_INSERT, "materials.logs", NULL, NULL,
     "{id=220 color=#8a623c}"},
    {VWI_INSERT, "materials.tarred_wood", NULL, NULL,
     "{id=221 color=#40322a}"},
    {VWI_INSERT, "materials.megalith", NULL, NULL,
     "{id=230 color=#7d8084}"},
    {VWI_INSERT, "materials.temple_stone", NULL, NULL,
     "{id=231 color=#76785f}"},
    {VWI_INSERT, "biomes.mangroves", "tundra", NULL,
     "{id=19 temperature=0.4,1 height=-1000000,62 where=`water_kind == 1 and water_depth < 4 and swamp_share > 0.3` "
     "surface=mud soil=mud sediment=mud color=#3d7a52 tint=#3f8f45 tree_density=0.7 weather={susceptibility=1} ambie"
     "nce={bed=swamp}}"},
    {VWI_INSERT, "biomes.marsh", "tundra", NULL,
     "{id=35 height=-1000000,62 where=`water_kind == 1 and water_depth < 4 and swamp_share > 0.3` surface=mud soil=m"
     "ud sediment=mud color=#5c7a55 tint=#627f3e tree_density=0.14 weather={susceptibility=0.9} ambience={bed=swamp}"
     "}"},
    {VWI_INSERT, "biomes.reef", "tundra", NULL,
     "{id=15 temperature=0.45,1 height=-1000000,62 where=`water_kind == 1 and 2 < water_depth < 15 and whim > -0.35`"
     " surface=white_sand soil=white_sand sediment=white_sand rock=coral_rock color=#49c6c2 tint=#58b56a tree_densit"
     "y=2 weather={susceptibility=0.7} ambience={bed=sea}}"},
    {VWI_INSERT, "biomes.frozen_sea", "tundra", NULL,
     "{id=10 temperature=-1,-0.78 height=-1000000,62 where=`water_kind == 1` surface=gravel soil=gravel sediment=gra"
     "vel color=#a9c8dc tint=#7f9a8a tree_density=0 weather={susceptibility=0.6} ambience={bed=wind}}"},
    {VWI_INSERT, "biomes.deep_sea", "tundra", NULL,
     "{id=14 height=-1000000,34 where=`water_kind == 1` surface=silt soil=silt sediment=silt color=#1b3a73 tint=#4f8"
     "a5c tree_density=0 weather={susceptibility=0.8} ambience={bed=sea}}"},
    {VWI_INSERT, "biomes.cold_sea", "tundra", NULL,
     "{id=11 temperature=-1,-0.25 height=-1000000,62 where=`water_kind == 1` surface=gravel soil=gravel sediment=gra"
     "vel color=#35648c tint=#5c8562 tree_density=1.6 weather={susceptibility=0.8} ambience={bed=sea}}"},
    {VWI_INSERT, "biomes.warm_sea", "tundra", NULL,
     "{id=13 temperature=0.4,1 height=-1000000,62 where=`water_kind == 1` surface=white_sand soil=white_sand sedimen"
     "t=white_sand color=#2f9fc4 tint=#58a856 tree_density=0.3 weather={susceptibility=0.7} ambience={bed=sea}}"},
    {VWI_INSERT, "biomes.sea", "tundra", NULL,
     "{id=12 height=-1000000,62 where=`water_kind == 1` surface=sand soil=sand sediment=sand color=#2f6fb0 tint=#5b9"
     "a55 tree_density=0.45 weather={susceptibility=0.7} ambience={bed=sea}}"},
    {VWI_INSERT, "biomes.volcano", "tundra", NULL,
     "{id=24 where=`vent < 560 and vent < 330 + 260 * abs(ribs)` surface=ash soil=ash sediment=ash rock=basalt color"
     "=#54454a tint=#7d7f4a tree_density=0.06 weather={freezes=0 susceptibility=0.4} ambience={bed=volcano} soil_dep"
     "th=2}"},
    {VWI_CHANGE, "biomes.basalt_shelf", "tundra", NULL,
     "{temperature=-1,1 moisture=-1,1 where=`vent < 640 and vent < 540 - 420 * abs(ribs)` tree_density=0.05}"},
    {VWI_INSERT, "biomes.glacier", "tundra", NULL,
     "{id=26 temperature=-1,-0.8 height=110,1000000 where=`altitude > 70 + 25 * whim and altitude < 155 and moisture"
     " > -0.45` surface=glacier_ice soil=glacier_ice sediment=gravel rock=glacier_ice color=#cfe8f4 tint=#8aa69a tre"
     "e_density=0.2 weather={susceptibility=0.8} ambience={bed=wind} soil_depth=9}"},
    {VWI_INSERT, "biomes.cloud_forest", "tundra", NULL,
     "{id=36 temperature=0.05,1 moisture=0,1 height=134,1000000 where=`altitude > 84 + 12 * whim and altitude < 170`"
     " surface=grass soil=dirt sediment=gravel rock=granite color=#2f7d5c tint=#3c9460 tree_density=1.2 weather={sus"
     "ceptibility=1} ambience={bed=jungle}}"},
    {VWI_INSERT, "biomes.high_desert", "tundra", NULL,
     "{id=37 temperature=-0.3,1 moisture=-1,-0.35 height=134,1000000 where=`altitude > 84 + 12 * whim and altitude <"
     " 170` surface=grass soil=gravel sediment=gravel rock=sandstone color=#b39c74 tint=#b5a66c tree_density=0.09 we"
     "ather={susceptibility=0.15} ambience={bed=wind} soil_depth=1}"},
    {VWI_INSERT, "biomes.alpine_meadow", "tundra", NULL,
     "{id=25 temperature=-0.8,1 height=134,1000000 where=`altitude > 84 + 12 * whim and altitude < min(140 + 22 * va"
     "riant, 108 + 84 * (temperature + 0.55))` surface=grass soil=dirt sediment=gravel rock=granite color=#8fbf7f ti"
     "nt=#84b762 tree_density=0.1 weather={susceptibility=0.7} ambience={bed=wind} soil_depth=2}"},
    {VWI_CHANGE, "biomes.mountains", "tundra", NULL,
     "{temperature=-1,1 moisture=-1,1 height=134,1000000 where=`altitude > 84 + 12 * whim` rock=granite}"},
    {VWI_INSERT, "biomes.sea_cliffs", "tundra", NULL,
     "{id=18 temperature=-1,0.3 height=62,135 where=`cliff_share > 0.35 and coast_distance < 70 + 40 * whim` surface"
     "=grass soil=dirt sediment=gravel rock=chalk color=#c9d1b0 tint=#7fb05c tree_density=0.06 weather={susceptibili"
     "ty=0.7} ambience={bed=sea} soil_depth=1}"},
    {VWI_INSERT, "biomes.swamp", "tundra", NULL,
     "{id=20 temperature=-0.3,1 moisture=0.1,1 height=55,67 where=`swamp_share > 0.4` surface=grass soil=mud sedimen"
     "t=mud color=#56683c tint=#627f3e tree_density=0.5 weather={susceptibility=0.9} ambience={bed=swamp}}"},
    {VWI_INSERT, "biomes.shingle", "tundra", NULL,
     "{id=17 temperature=-1,-0.3 height=55,66 where=`coast_distance < 50 and altitude < 2.6 + whim` surface=gravel s"
     "oil=gravel sediment=gravel color=#9b9a94 tint=#7f9a6a tree_density=0.08 weather={susceptibility=0.7} ambience="
     "{bed=sea}}"},
    {VWI_INSERT, "biomes.beach", "tundra", NULL,
     "{id=16 height=55,66 where=`coast_distance < 60 and altitude < 2.8 + whim` surface=sand soil=sand sediment=sand"
     " rock=sandstone color=#eadba8 tint=#93b556 tree_density=0.22 weather={susceptibility=0.6} ambience={bed=sea} s"
     "oil_depth=4}"},
    {VWI_INSERT, "biomes.karst", "tundra", NULL,
     "{id=23 temperature=0.1,1 moisture=0.1,1 where=`variant > 0.45 and temperature > 0.32 - 0.0036 * altitude` surf"
     "ace=grass soil=dirt sediment=sand rock=limestone color=#4f9a66 tint=#4f9443 tree_density=0.9 weather={suscepti"
     "bility=1} ambience={bed=jungle} soil_depth=2}"},
    {VWI_INSERT, "biomes.dunes", "tundra", NULL,
     "{id=21 temperature=0.1,1 moisture=-1,-0.42 where=`variant > 0.36 and temperature > 0.27 - 0.0036 * altitude` s"
     "urface=dune_sand soil=dune_sand sediment=sand rock=dune_sand color=#e9c67c tint=#b8b062 tree_density=0.06 ambi"
     "ence={bed=desert} soil_depth=8 weather={susceptibility=0.05 freezes=0}}"},
    {VWI_INSERT, "biomes.mesa", "tundra", NULL,
     "{id=22 temperature=0,1 moisture=-1,-0.42 where=`variant < -0.42 and temperature > 0.27 - 0.0036 * altitude` su"
     "rface=red_sand soil=terracotta sediment=red_sand rock=terracotta color=#c4603a tint=#a39a52 tree_density=0.05 "
     "ambience={bed=desert} soil_depth=1 weather={susceptibility=0.05 freezes=0}}"},
    {VWI_CHANGE, "biomes.badlands", "tundra", NULL,
     "{temperature=0.1,1 moisture=-1,-0.42 where=`variant < -0.22 and temperature > 0.27 - 0.0036 * altitude` tree_d"
     "ensity=0.05}"},
    {VWI_INSERT, "biomes.salt_flat", "tundra", NULL,
     "{id=34 temperature=0.3,1 moisture=-1,-0.62 where=`whim > 0.25 and slope < 0.14` surface=salt soil=salt sedimen"
     "t=salt rock=sandstone color=#ece8df tint=#b5b07a tree_density=0 ambience={bed=desert} weather={susceptibility="
     "0.05 freezes=0}}"},
    {VWI_INSERT, "biomes.cherry_grove", "tundra", NULL,
     "{id=30 temperature=-0.1,0.4 moisture=0.05,1 height=72,1000000 where=`whim > 0.72` surface=grass soil=dirt sedi"
     "ment=sand color=#e3a9c0 tint=#7cb556 tree_density=0.6 weather={susceptibility=0.7} ambience={bed=forest}}"},
    {VWI_INSERT, "biomes.old_forest", "tundra", NULL,
     "{id=27 temperature=-0.45,0.3 moisture=0.42,1 where=`whim < 0.3` surface=grass soil=podzol sediment=gravel colo"
     "r=#27603a tint=#457f42 tree_density=1.2 weather={susceptibility=0.9} ambience={bed=forest} soil_depth=5}"},
    {VWI_INSERT, "biomes.birch_wood", "tundra", NULL,
     "{id=28 temperature=-0.4,0.1 moisture=0,1 where=`variant > 0.4` surface=grass soil=dirt sediment=sand color=#86"
     "ad5a tint=#79ab4c tree_density=0.8 weather={susceptibility=0.7} ambience={bed=forest}}"},
    {VWI_INSERT, "biomes.autumn_forest", "tundra", NULL,
     "{id=29 temperature=-0.25,0.3 moisture=0,1 where=`variant < -0.45` surface=grass soil=podzol sediment=sand colo"
     "r=#c98a3a tint=#8d9d46 tree_density=0.9 weather={susceptibility=0.7} ambience={bed=forest}}"},
    {VWI_INSERT, "biomes.moor", "tundra", NULL,
     "{id=31 temperature=-0.62,-0.1 moisture=-0.35,1 where=`variant < -0.4` surface=grass soil=podzol sediment=grave"
     "l rock=granite color=#8a7488 tint=#828a56 tree_density=0.07 weather={susceptibility=0.85} ambience={bed=wind} "
     "soil_depth=2}"},
    {VWI_INSERT, "biomes.flower_meadow", "tundra", NULL,
     "{id=38 temperature=-0.25,0.35 moisture=-0.35,0.15 where=`whim < -0.5` surface=grass soil=dirt sediment=sand co"
     "lor=#b4cf6a tint=#86bb54 tree_density=0.05 weather={susceptibility=0.6} ambience={bed=plains}}"},
    {VWI_CHANGE, "biomes.tundra", NULL, NULL,
     "{temperature=-1,-0.66 moisture=-1,0.05 color=#b4bba8 tint=#939a78 surface=grass relief=0.8 tree_density=0.035}"},
    {VWI_INSERT, "biomes.snowy_taiga", "desert", NULL,
     "{id=33 temperature=-1,-0.6 moisture=-1,1 surface=snow soil=dirt sediment=gravel color=#9fbab4 tint=#5a8570 tre"
     "e_density=0.7 weather={susceptibility=0.75} ambience={bed=wind}}"},
    {VWI_CHANGE, "biomes.desert", NULL, NULL,
     "{temperature=0.3,1 moisture=-1,-0.42 relief=0.4 tree_density=0.1}"},
    {VWI_INSERT, "biomes.steppe", "taiga", NULL,
     "{id=32 temperature=-1,0.4 moisture=-1,-0.46 surface=grass soil=dirt sediment=gravel color=#c0b877 tint=#b0ae66"
     " tree_density=0.015 weather={susceptibility=0.3} ambience={bed=plains} relief=0.8}"},
    {VWI_CHANGE, "biomes.taiga", NULL, NULL,
     "{temperature=-1,-0.28 moisture=-1,1}"},
    {VWI_CHANGE, "biomes.jungle", NULL, NULL,
     "{temperature=0.5,1 moisture=0.12,1}"},
    {VWI_CHANGE, "biomes.savanna", NULL, NULL,
     "{temperature=0.45,1 moisture=-1,1 terracing=0}"},
    {VWI_INSERT, "biomes.scrubland", "forest", NULL,
     "{id=39 temperature=0.2,1 moisture=-1,0.02 surface=grass soil=dirt sediment=sand rock=limestone color=#9fa862 t"
     "int=#98a55a tree_density=0.32 weather={susceptibility=0.4} ambience={bed=plains}}"},
    {VWI_CHANGE, "biomes.forest", NULL, NULL,
     "{temperature=-1,1 moisture=0.1,1}"},
    {VWI_CHANGE, "biomes.plains", NULL, NULL,
     NULL},
    {VWI_CHANGE, "species.grass_clump", NULL, NULL,
     "{biomes=plains,forest,taiga,jungle,birch_wood,cherry_grove,flower_meadow,alpine_meadow,sea_cliffs,swamp,karst,"
     "cloud_forest}"},
    {VWI_CHANGE, "species.wildflower", NULL, NULL,
     "{biomes=plains,forest,cherry_grove density=0.015}"},
    {VWI_CHANGE, "species.cactus", NULL, NULL,
     "{biomes=badlands density=0.001}"},
    {VWI_CHANGE, "species.clover", NULL, NULL,
     "{biomes=plains,flower_meadow,cherry_grove,sea_cliffs}"},
    {VWI_CHANGE, "species.tall_grass", NULL, NULL,
     "{biomes=plains,forest,birch_wood,flower_meadow}"},
    {VWI_CHANGE, "species.barrel_cactus", NULL, NULL,
     "{biomes=desert,badlands,mesa}"},
    {VWI_CHANGE, "species.sagebrush", NULL, NULL,
     "{biomes=desert,badlands,mesa,high_desert,steppe,scrubland density=0.018}"},
    {VWI_CHANGE, "species.dead_bush", NULL, NULL,
     "{biomes=desert,badlands,basalt_shelf,mesa,dunes,volcano,salt_flat supports=sand,red_sand,terracotta,basalt,dun"
     "e_sand,ash,salt density=0.004}"},
    {VWI_CHANGE, "species.lichen", NULL, NULL,
     "{biomes=tundra,mountains,moor,shingle,alpine_meadow supports=stone,granite,gravel}"},
    {VWI_CHANGE, "species.alpine_wildflower", NULL, NULL,
     "{biomes=mountains,tundra,alpine_meadow supports=grass}"},
    {VWI_CHANGE, "species.snow_shrub", NULL, NULL,
     "{biomes=tundra,mountains,snowy_taiga supports=snow}"},
    {VWI_CHANGE, "species.hardy_tuft", NULL, NULL,
     "{biomes=tundra,mountains,taiga,snowy_taiga,moor,high_desert,shingle}"},
    {VWI_CHANGE, "species.fern", NULL, NULL,
     "{biomes=jungle,taiga,karst,cloud_forest,swamp,forest,birch_wood,autumn_forest,old_forest}"},
    {VWI_CHANGE, "species.giant_fern", NULL, NULL,
     "{biomes=jungle,cloud_forest,old_forest,karst}"},
    {VWI_CHANGE, "species.bromeliad", NULL, NULL,
     "{biomes=jungle,cloud_forest}"},
    {VWI_CHANGE, "species.reed", NULL, NULL,
     "{biomes=jungle,forest,plains,savanna,taiga,swamp,birch_wood,autumn_forest,flower_meadow,steppe,scrubland,moor,"
     "karst,desert supports=sand,grass,gravel,dirt,clay,mud}"},
    {VWI_CHANGE, "species.lily_pad", NULL, NULL,
     "{biomes=jungle,forest,swamp,marsh,karst,cherry_grove}"},
    {VWI_CHANGE, "species.mushroom", NULL, NULL,
     "{biomes=taiga,forest,birch_wood,autumn_forest,old_forest}"},
    {VWI_CHANGE, "species.berry_bush", NULL, NULL,
     "{biomes=forest,taiga,birch_wood,autumn_forest}"},
    {VWI_CHANGE, "species.heather", NULL, NULL,
     "{biomes=taiga,mountains}"},
    {VWI_CHANGE, "species.agave", NULL, NULL,
     "{biomes=basalt_shelf,badlands,mesa,high_desert,scrubland}"},
    {VWI_CHANGE, "species.glasswort", NULL, NULL,
     "{biomes=desert,badlands,salt_flat supports=sand,red_sand,salt density=0.006}"},
    {VWI_CHANGE, "species.sulfur_lichen", NULL, NULL,
     "{biomes=volcano,basalt_shelf supports=basalt,ash density=0.02}"},
    {VWI_CHANGE, "species.sphagnum_moss", NULL, NULL,
     "{biomes=jungle,taiga,swamp,moor,old_forest,cloud_forest}"},
    {VWI_INSERT, "species.poppy", NULL, NULL,
     "{id=26 biomes=flower_meadow supports=grass density=0.7 style=cross_quad color=#5a9440 accent=#e02e24 size=0.7,"
     "0.7,0.7 where=`smoothstep(0.15, 0.6, drift)`}"},
    {VWI_INSERT, "species.lupine", NULL, NULL,
     "{id=27 biomes=flower_meadow,alpine_meadow supports=grass density=0.7 style=saltwort_card color=#5f8f62 accent="
     "#8a6cf0 size=1.3,1,1.3 where=`smoothstep(-0.15, -0.6, drift)`}"},
    {VWI_INSERT, "species.buttercup", NULL, NULL,
     "{id=28 biomes=flower_meadow,alpine_meadow supports=grass density=0.6 style=cross_quad color=#5a9a3c accent=#f5"
     "d327 size=0.6,0.55,0.6 where=`smoothstep(0.3, 0.05, abs(drift))`}"},
    {VWI_INSERT, "species.daisy", NULL, NULL,
     "{id=29 biomes=flower_meadow,plains,birch_wood,sea_cliffs supports=grass density=0.04 style=cross_quad color=#5"
     "a9a44 accent=#f7f5ea size=0.5,0.5,0.5}"},
    {VWI_INSERT, "species.cornflower", NULL, NULL,
     "{id=30 biomes=flower_meadow,plains supports=grass density=0.015 style=cross_quad color=#62935a accent=#4478e0 "
     "size=0.36,0.65,0.36}"},
    {VWI_INSERT, "species.cowslip", NULL, NULL,
     "{id=31 biomes=plains supports=grass density=0.3 style=cross_quad color=#5a9a3c accent=#f2d84a size=0.5,0.45,0."
     "5 where=`smoothstep(0.55, 0.9, drift)`}"},
    {VWI_INSERT, "species.gentian", NULL, NULL,
     "{id=32 biomes=alpine_meadow,mountains supports=grass density=0.05 style=cross_quad color=#4a8444 accent=#2c50d"
     "8 size=0.34,0.28,0.34 sway=0.2}"},
    {VWI_INSERT, "species.alpenrose", NULL, NULL,
     "{id=33 biomes=alpine_meadow supports=grass density=0.12 style=bush_cluster color=#3d6e3e accent=#e0457c size=1"
     ",0.6,1 sway=0.15 where=`smoothstep(0.15, 0.6, drift)`}"},
    {VWI_INSERT, "species.bluebell", NULL, NULL,
     "{id=34 biomes=forest,birch_wood supports=grass density=0.6 style=cross_quad color=#3f8a3c accent=#6670e8 size="
     "0.55,0.45,0.55 where=`smoothstep(0.4, 0.8, drift)`}"},
    {VWI_INSERT, "species.wood_anemone", NULL, NULL,
     "{id=35 biomes=birch_wood,cherry_grove supports=grass density=0.3 style=cross_quad color=#448a42 accent=#fbf8f4"
     " size=0.5,0.32,0.5 where=`smoothstep(-0.15, -0.6, drift)`}"},
    {VWI_INSERT, "species.foxglove", NULL, NULL,
     "{id=36 biomes=forest,old_forest supports=grass density=0.008 style=stalks color=#4a8440 accent=#cc5fae size=0."
     "5,1.3,0.5 clearance=2}"},
    {VWI_INSERT, "species.wood_sorrel", NULL, NULL,
     "{id=37 biomes=old_forest supports=grass density=0.2 style=low_crust color=#4f9a46 accent=#e8f0dc size=1.1,0.16"
     ",1.1 sway=0.1}"},
    {VWI_INSERT, "species.bolete", NULL, NULL,
     "{id=38 biomes=old_forest,autumn_forest supports=grass density=0.012 style=mushroom color=#e2d3b0 accent=#8a552"
     "c size=0.45,0.4,0.45 sway=0}"},
    {VWI_INSERT, "species.fallen_leaves", NULL, NULL,
     "{id=39 biomes=autumn_forest supports=grass density=0.35 style=low_crust color=#c9752a accent=#b23a24 size=1.3,"
     "0.05,1.3 sway=0}"},
    {VWI_INSERT, "species.bracken", NULL, NULL,
     "{id=40 biomes=autumn_forest,moor supports=grass density=0.22 style=rosette color=#8a6a2c accent=#cf9440 size=1"
     ".3,0.8,1.3 where=`smoothstep(-0.15, -0.6, drift)`}"},
    {VWI_INSERT, "species.fallen_petals", NULL, NULL,
     "{id=41 biomes=cherry_grove supports=grass density=0.2 style=low_crust color=#eda3c0 accent=#f9e2ea size=1,0.04"
     ",1 sway=0}"},
    {VWI_INSERT, "species.bilberry", NULL, NULL,
     "{id=42 biomes=taiga,tundra supports=grass density=0.04 style=bush_cluster color=#4c7440 accent=#3c4a94 size=0."
     "75,0.4,0.75 sway=0.15}"},
    {VWI_INSERT, "species.ling", NULL, NULL,
     "{id=43 biomes=moor supports=grass density=0.85 style=blades color=#6b5a62 accent=#c873d4 size=1.5,0.55,1.5 swa"
     "y=0.2 where=`0.1 + smoothstep(-0.3, 0.3, drift)`}"},
    {VWI_INSERT, "species.cotton_grass", NULL, NULL,
     "{id=44 biomes=tundra,moor supports=grass density=0.25 style=stalks color=#7f8c52 accent=#fafaf2 size=0.55,0.55"
     ",0.55 sway=0.8 where=`smoothstep(-0.15, -0.6, drift)`}"},
    {VWI_INSERT, "species.reindeer_moss", NULL, NULL,
     "{id=45 biomes=tundra supports=grass density=0.1 style=low_crust color=#b4bfa2 accent=#dfe4cf size=1.1,0.14,1.1"
     " sway=0}"},
    {VWI_INSERT, "species.bearberry", NULL, NULL,
     "{id=46 biomes=tundra supports=grass density=0.3 style=low_crust color=#94452f accent=#c9632f size=1.2,0.16,1.2"
     " sway=0 where=`smoothstep(0.15, 0.6, drift)`}"},
    {VWI_INSERT, "species.snow_algae", NULL, NULL,
     "{id=47 biomes=glacier supports=glacier_ice,snow density=0.003 style=low_crust color=#e6c4cc accent=#d98a9a siz"
     "e=0.9,0.02,0.9 sway=0}"},
    {VWI_INSERT, "species.glacier_moss", NULL, NULL,
     "{id=48 biomes=glacier supports=glacier_ice,snow,gravel,granite density=0.002 style=globe color=#55683f accent="
     "#74864c size=0.3,0.18,0.3 sway=0}"},
    {VWI_INSERT, "species.feather_grass", NULL, NULL,
     "{id=49 biomes=steppe supports=grass density=0.3 style=blades color=#a5a462 accent=#ece6c4 size=0.95,0.9,0.95 s"
     "way=1.1}"},
    {VWI_INSERT, "species.wild_tulip", NULL, NULL,
     "{id=50 biomes=steppe supports=grass density=0.2 style=cross_quad color=#7a9a5a accent=#dc3a30 size=0.45,0.45,0"
     ".45 where=`smoothstep(0.6, 0.9, drift)`}"},
    {VWI_INSERT, "species.bunchgrass", NULL, NULL,
     "{id=51 biomes=high_desert,scrubland,mesa,badlands supports=grass,red_sand density=0.08 style=blades color=#9c9"
     "558 accent=#d8c88a size=0.7,0.55,0.7 sway=0.7}"},
    {VWI_INSERT, "species.lavender", NULL, NULL,
     "{id=52 biomes=scrubland supports=grass density=0.5 style=blades color=#7c9070 accent=#9a72ea size=1.1,0.75,1.1"
     " where=`smoothstep(0.15, 0.6, drift)`}"},
    {VWI_INSERT, "species.rockrose", NULL, NULL,
     "{id=53 biomes=scrubland supports=grass density=0.02 style=bush_cluster color=#5d7c48 accent=#f4e6ee size=1,0.7"
     ",1 sway=0.2}"},
    {VWI_INSERT, "species.desert_marigold", NULL, NULL,
     "{id=54 biomes=desert,high_desert supports=sand,grass density=0.04 style=cross_quad color=#8a9a6c accent=#f2c23"
     "0 size=0.34,0.36,0.34 where=`smoothstep(0.6, 0.9, drift)`}"},
    {VWI_INSERT, "species.marram", NULL, NULL,
     "{id=55 biomes=beach,dunes supports=sand,dune_sand density=0.07 style=blades color=#8fa05c accent=#d5d196 size="
     "0.8,0.85,0.8 sway=0.9 where=`smoothstep(0.15, 0.6, drift)`}"},
    {VWI_INSERT, "species.sea_bindweed", NULL, NULL,
     "{id=56 biomes=beach supports=sand density=0.006 style=low_crust color=#5c9a54 accent=#eeb4d0 size=0.9,0.1,0.9 "
     "sway=0}"},
    {VWI_INSERT, "species.sea_kale", NULL, NULL,
     "{id=57 biomes=shingle supports=gravel density=0.02 style=rosette color=#6c9484 accent=#b4cdb8 size=0.9,0.5,0.9"
     " sway=0.15}"},
    {VWI_INSERT, "species.thrift", NULL, NULL,
     "{id=58 biomes=sea_cliffs,shingle supports=grass,gravel density=0.06 style=bush_cluster color=#5f8c54 accent=#e"
     "e8fb6 size=0.6,0.3,0.6 sway=0.2}"},
    {VWI_INSERT, "species.sedge", NULL, NULL,
     "{id=59 biomes=swamp,marsh,mangroves supports=grass,mud density=0.25 style=blades color=#56793a accent=#9fae5a "
     "size=0.95,1,0.95 sway=0.8}"},
    {VWI_INSERT, "species.yellow_iris", NULL, NULL,
     "{id=60 biomes=swamp supports=grass,mud density=0.025 style=cross_quad color=#4c8442 accent=#efd034 size=0.45,0"
     ".95,0.45}"},
    {VWI_INSERT, "species.duckweed", NULL, NULL,
     "{id=61 biomes=swamp,marsh,mangroves supports=water density=0.3 style=low_crust color=#6a9c3a accent=#9cc457 si"
     "ze=1.2,0.03,1.2 sway=0 max_depth=3 where=`smoothstep(0.15, 0.6, drift)`}"},
    {VWI_INSERT, "species.bulrush", NULL, NULL,
     "{id=62 biomes=marsh,swamp supports=water density=0.3 style=stalks color=#6f9448 accent=#5e3d22 size=0.85,1.7,0"
     ".85 clearance=2 sway=0.9 max_depth=1 where=`smoothstep(0.2, -0.4, drift)`}"},
    {VWI_INSERT, "species.water_hyacinth", NULL, NULL,
     "{id=63 biomes=mangroves supports=water density=0.025 style=lily_pad_disc color=#3f9048 accent=#b79ae6 size=0.8"
     ",0.16,0.8 sway=0}"},
    {VWI_INSERT, "species.orchid", NULL, NULL,
     "{id=64 biomes=cloud_forest,karst supports=grass density=0.025 style=cross_quad color=#3c8448 accent=#d96fd0 si"
     "ze=0.4,0.6,0.4 sway=0.3}"},
    {VWI_INSERT, "species.heliconia", NULL, NULL,
     "{id=65 biomes=jungle,karst supports=grass density=0.015 style=stalks color=#2f8a3e accent=#f0622a size=1,1.6,1"
     " clearance=2 sway=0.4}"},
    {VWI_INSERT, "species.fireweed", NULL, NULL,
     "{id=66 biomes=volcano,basalt_shelf supports=ash,basalt density=0.06 style=stalks color=#5c7f48 accent=#dc5aa0 "
     "size=0.6,0.95,0.6 where=`smoothstep(0.45, 0.8, drift)`}"},
    {VWI_INSERT, "species.sargassum", NULL, NULL,
     "{id=67 biomes=reef,warm_sea,deep_sea supports=water density=0.0006 style=low_crust color=#9a8432 accent=#c4ab4"
     "c size=1.3,0.06,1.3 sway=0}"},
    {VWI_INSERT, "species.sea_lettuce", NULL, NULL,
     "{id=68 biomes=reef,warm_sea,sea supports=water density=0.004 style=low_crust color=#5aa648 accent=#8cc866 size"
     "=0.9,0.04,0.9 sway=0 max_depth=3}"},
    {VWI_INSERT, "species.bladderwrack", NULL, NULL,
     "{id=69 biomes=sea,cold_sea,deep_sea supports=water density=0.0004 style=low_crust color=#5a5c2a accent=#85803a"
     " size=1.1,0.06,1.1 sway=0}"},
    {VWI_INSERT, "species.kelp_float", NULL, NULL,
     "{id=70 biomes=cold_sea supports=water density=0.006 style=low_crust color=#6b7a2a accent=#9a8f3c size=1.4,0.14"
     ",1.4 sway=0 max_depth=12}"},
    {VWI_INSERT, "species.frost_flower", NULL, NULL,
     "{id=71 biomes=frozen_sea supports=ice density=0.01 style=rosette color=#dcebf4 accent=#ffffff size=0.45,0.2,0."
     "45 sway=0}"},
    {VWI_INSERT, "species.ice_algae", NULL, NULL,
     "{id=72 biomes=frozen_sea supports=ice density=0.002 style=low_crust color=#a9bfb2 accent=#b5b48a size=0.9,0.02"
     ",0.9 sway=0}"},
    {VWI_INSERT, "species.glowcap", NULL, NULL,
     "{id=200 cave_biomes=fungus_caves supports=mycelium density=0.07 where=`hall_swell > 0` clearance=2 style=mushr"
     "oom color=#c8e6e6 accent=#48ecff size=1.2,1.4,1.2 sway=0 glow=0.5}"},
    {VWI_INSERT, "species.pixie_cap", NULL, NULL,
     "{id=201 cave_biomes=fungus_caves,dripstone_caves density=0.025 supports=mycelium,dripstone style=mushroom colo"
     "r=#d8d0c0 accent=#ffd98a size=0.45,0.5,0.45 sway=0 glow=0.35}"},
    {VWI_INSERT, "species.spore_lantern", NULL, NULL,
     "{id=202 cave_biomes=fungus_caves supports=stone hangs=1 density=0.01 clearance=5 style=stalks color=#50607a ac"
     "cent=#c080ff size=2,4.5,2 glow=0.7}"},
    {VWI_INSERT, "species.cave_fern", NULL, NULL,
     "{id=203 cave_biomes=lush_caves supports=cave_moss density=0.12 style=rosette color=#2f7a44 accent=#7cc05a size"
     "=1.4,0.9,1.4 sway=0.1}"},
    {VWI_INSERT, "species.moonflower", NULL, NULL,
     "{id=204 cave_biomes=lush_caves supports=cave_moss density=0.02 color=#4a8a48 accent=#f4f0d0 size=0.6,0.9,0.6 s"
     "way=0.1 glow=0.6}"},
    {VWI_INSERT, "species.glow_vine", NULL, NULL,
     "{id=205 cave_biomes=lush_caves supports=cave_moss hangs=1 density=0.035 clearance=5 style=stalks color=#477a36"
     " accent=#ffd060 size=1.2,4,1.2 sway=0.1 glow=0.8}"},
    {VWI_INSERT, "species.glowworm_threads", NULL, NULL,
     "{id=206 cave_biomes=dripstone_caves supports=dripstone hangs=1 density=0.03 clearance=3 style=stalks color=#7a"
     "8a88 accent=#a8ffe0 size=0.8,2,0.8 sway=0 glow=0.6}"},
    {VWI_INSERT, "species.crystal_cluster", NULL, NULL,
     "{id=207 cave_biomes=crystal_caves supports=calcite density=0.025 style=rosette color=#7a58c8 accent=#f0b8ff si"
     "ze=0.9,1,0.9 sway=0 glow=0.5}"},
    {VWI_INSERT, "species.icicles", NULL, NULL,
     "{id=208 cave_biomes=ice_caves supports=blue_ice hangs=1 density=0.08 clearance=3 style=blades color=#a8d0ec ac"
     "cent=#eaf8ff size=0.7,2,0.7 sway=0 glow=0.2}"},
    {VWI_INSERT, "species.ember_crust", NULL, NULL,
     "{id=209 cave_biomes=basalt_deeps supports=basalt density=0.025 style=low_crust color=#5a2418 accent=#ff7a2e si"
     "ze=0.9,0.1,0.9 sway=0 glow=0.5}"},
    {VWI_INSERT, "species.ember_threads", NULL, NULL,
     "{id=210 cave_biomes=basalt_deeps supports=basalt hangs=1 density=0.012 clearance=4 style=twigs color=#5a2418 a"
     "ccent=#ffa04a size=1.2,2.5,1.2 sway=0 glow=0.8}"},
    {VWI_INSERT, "models.palm", NULL, NULL,
     "{legend={from=# material=palm_wood},{from=o material=fronds},{from=`*` material=dark_wood} layers=`..........."
     "\n...........\n...........\n...........\n...........\n...#.......\n...........\n...........\n...........\n...........\n."
     "..........\n\n...........\n...........\n...........\n...........\n...........\n...#.......\n...........\n...........\n.."
     ".........\n...........\n...........\n\n...........\n...........\n...........\n...........\n...........\n...#.......\n..."
     "........\n...........\n...........\n...........\n...........\n\n...........\n...........\n...........\n...........\n...."
     ".......\n...##......\n...........\n...........\n...........\n...........\n...........\n\n...........\n...........\n....."
     "......\n...........\n...........\n....#......\n...........\n...........\n...........\n...........\n...........\n\n......"
     ".....\n...........\n...........\n...........\n...........\n....#......\n...........\n...........\n...........\n........"
     "...\n...........\n\n...........\n...........\n...........\n...........\n...........\n....#......\n...........\n........."
     "..\n...........\n...........\n...........\n\n...........\n...........\n...........\n...........\n...........\n....##...."
     ".\n...........\n...........\n...........\n...........\n...........\n\n...........\n...........\n...........\n..........."
     "\n...........\n.....#.....\n...........\n...........\n...........\n...........\n...........\n\n...........\n...........\n"
     "..o........\n...........\n.....*.....\n.....#*....\n...........\n...........\n..o........\n...........\n...........\n\n."
     "..........\n...........\n..o........\n...o...o...\n....o.o....\n.....o.....\n....o.o....\n...o...o...\n..o........\n..."
     "........\n...........\n\n.....o.....\n.....o.....\n...........\n.....o.....\n.....o.....\n...ooooo.oo\n.....o.....\n...."
     ".o.....\n.....o.....\n.....o.....\n.....o.....\n\n...........\n.....o.....\n.....o.....\n...........\n...........\noooo."
     "...o..\n...........\n...........\n.....o.....\n...........\n...........`}"},
    {VWI_INSERT, "models.leaning_palm", NULL, NULL,
     "{legend={from=# material=palm_wood},{from=o material=fronds},{from=`*` material=dark_wood} layers=`.........\n."
     "........\n.........\n.........\n.#.......\n.........\n.........\n.........\n.........\n\n.........\n.........\n.........\n"
     ".........\n.#.......\n.........\n.........\n.........\n.........\n\n.........\n.........\n.........\n.........\n.##......"
     "\n.........\n.........\n.........\n.........\n\n.........\n.........\n.........\n.........\n..#......\n.........\n........"
     ".\n.........\n.........\n\n.........\n.........\n.........\n.........\n..##.....\n.........\n.........\n.........\n......."
     "..\n\n.........\n.........\n.........\n.........\n...#.....\n.........\n.........\n.........\n.........\n\n.........\n.o..."
     "....\n.........\n.........\n...##....\n.........\n.........\n.......o.\n.........\n\n.........\n.o.....o.\n..o...o..\n...."
     "*....\n....#*...\n.........\n..o...o..\n.o.....o.\n.........\n\n.........\n.........\n..o...o..\n...o.o...\n....o....\n..."
     "o.o...\n..o...o..\n.........\n.........\n\n....o....\n....o....\n....o....\n....o....\n..ooooo..\n....o....\n....o....\n.."
     ".......\n....o....\n\n.........\n....o....\n....o....\n.........\nooo...ooo\n.........\n....o....\n....o....\n....o....`}"},
    {VWI_INSERT, "models.tall_palm", NULL, NULL,
     "{legend={from=# material=palm_wood},{from=o material=fronds},{from=`*` material=dark_wood} layers=`..........."
     "\n...........\n...........\n...........\n...........\n...#.......\n...........\n...........\n...........\n...........\n."
     "..........\n\n...........\n...........\n...........\n...........\n...........\n...#.......\n...........\n...........\n.."
     ".........\n...........\n...........\n\n...........\n...........\n...........\n...........\n...........\n...#.......\n..."
     "........\n...........\n...........\n...........\n...........\n\n...........\n...........\n...........\n...........\n...."
     ".......\n...#.......\n...........\n...........\n...........\n...........\n...........\n\n...........\n...........\n....."
     "......\n...........\n...........\n...#.......\n...........\n...........\n...........\n...........\n...........\n\n......"
     ".....\n...........\n...........\n...........\n...........\n...##......\n...........\n...........\n...........\n........"
     "...\n...........\n\n...........\n...........\n...........\n...........\n...........\n....#......\n...........\n........."
     "..\n...........\n...........\n...........\n\n...........\n...........\n...........\n...........\n...........\n....#....."
     ".\n...........\n...........\n...........\n...........\n...........\n\n...........\n...........\n...........\n..........."
     "\n...........\n....#......\n...........\n...........\n...........\n...........\n...........\n\n...........\n...........\n"
     "...........\n...........\n...........\n....#......\n...........\n...........\n...........\n...........\n...........\n\n."
     "..........\n...........\n...........\n...........\n...........\n....##.....\n...........\n...........\n...........\n..."
     "........\n...........\n\n...........\n...........\n...........\n...........\n...........\n.....#.....\n...........\n...."
     ".......\n...........\n...........\n...........\n\n...........\n...........\n...........\n...........\n...........\n....."
     "#.....\n...........\n...........\n...........\n.o.........\n...........\n\n...........\n.o.......o.\n..o.....o..\n......"
     ".....\n.....*.....\n.....#*....\n...........\n...........\n..o.....o..\n.o.......o.\n...........\n\n...........\n......."
     "....\n..o.....o..\n...o...o...\n....o.o....\n.....oo....\n....ooo....\n...o...o...\n..o.....o..\n...........\n........."
     "..\n\n.....o.....\n.....o.....\n...........\n.....o.....\n.....o.....\n...ooooo..o\n.....o.....\n.....o.....\n.........."
     ".\n...........\n...........\n\n...........\n.....o.....\n.....o.....\n.....o.....\n...........\noooo....ooo\n..........."
     "\n.....o.....\n.....o.....\n.....o.....\n.....o.....`}"},
    {VWI_INSERT, "models.straight_palm", NULL, NULL,
     "{legend={from=# material=palm_wood},{from=o material=fronds},{from=`*` material=dark_wood} layers=`.........\n."
     "........\n.........\n.........\n....#....\n.........\n.........\n.........\n.........\n\n.........\n.........\n.........\n"
     ".........\n....#....\n.........\n.........\n.........\n.........\n\n.........\n.........\n.........\n.........\n....#...."
     "\n.........\n.........\n.........\n.........\n\n.........\n.........\n.........\n.........\n....#....\n.........\n........"
     ".\n.........\n.........\n\n.........\n.........\n.........\n.........\n....#....\n.........\n.........\n.........\n......."
     "..\n\n.........\n.........\n.........\n.........\n....#....\n.........\n.........\n.........\n.........\n\n.........\n....."
     "....\n.........\n.........\n....#....\n.........\n.........\n.........\n.........\n\n.........\n.........\n.........\n...."
     ".....\n....#....\n.........\n.........\n.........\n.........\n\n.........\n.........\n.........\n.........\n....#....\n..."
     "......\n.........\n.........\n.........\n\n.........\n.........\n.........\n.........\n....#....\n.........\n.........\n.."
     ".......\n.........\n\n.........\n.o.......\n..o......\n....*....\n....#*...\n.........\n..o...o..\n.o.....o.\n.........\n\n"
     ".........\n.........\n..o...o..\n...o.o...\n....o....\n...o.o...\n..o...o..\n.........\n.........\n\n....o....\n........."
     "\n....o....\n....o....\n..ooooo..\n....o....\n....o....\n....o....\n....o....\n\n.........\n....o....\n....o....\n........"
     ".\nooo...ooo\n.........\n.........\n.........\n.........`}"},
    {VWI_INSERT, "models.tree_fern", NULL, NULL,
     "{legend={from=# material=dark_wood},{from=o material=fronds} layers=`.......\n.......\n.......\n...#...\n.......\n."
     "......\n.......\n\n.......\n.......\n.......\n...#...\n.......\n.......\n.......\n\n.......\n.......\n.......\n...#...\n....."
     "..\n.......\n.......\n\n.......\n.......\n.......\n...#...\n.......\n.......\n.......\n\n...o...\n...o...\n...o...\nooooooo\n."
     "..o...\n...o...\n...o...\n\n.......\n.......\n..o.o..\n.......\n..o.o..\n.......\n.......`}"},
    {VWI_INSERT, "models.tall_tree_fern", NULL, NULL,
     "{legend={from=# material=dark_wood},{from=o material=fronds} layers=`.........\n.........\n.........\n.........\n."
     "...#....\n.........\n.........\n.........\n.........\n\n.........\n.........\n.........\n.........\n....#....\n.........\n"
     ".........\n.........\n.........\n\n.........\n.........\n.........\n.........\n....#....\n.........\n.........\n........."
     "\n.........\n\n.........\n.........\n.........\n.........\n....#....\n.........\n.........\n.........\n.........\n\n......."
     "..\n.........\n.........\n.........\n....#....\n.........\n.........\n.........\n.........\n\n.........\n.........\n......"
     "...\n.........\n....#....\n.........\n.........\n.........\n.........\n\n.........\n.........\n.........\n.........\n....#"
     "....\n.........\n.........\n.........\n.........\n\n....o....\n....o....\n....o....\n....o....\nooooooooo\n....o....\n...."
     "o....\n....o....\n....o....\n\n.........\n.........\n..o...o..\n...o.o...\n....o....\n...o.o...\n..o...o..\n.........\n..."
     "......\n\n.........\n.o.....o.\n..o...o..\n.........\n.........\n.........\n..o...o..\n.o.....o.\n.........`}"},
    {VWI_INSERT, "models.redwood", NULL, NULL,
     "{sink=2 legend={from=# material=redwood},{from=o material=needles},{from=m material=moss} layers=`............"
     ".\n.............\n....m#.......\n.....#...#...\n.....#####...\n....#####....\n..#######....\n....#####....\n.....#####"
     "...\n.....##......\n.....#.......\n.............\n.............\n\n.............\n.............\n.....#.......\n.....#."
     "..#...\n.....#####...\n....#####....\n..#######....\n....#####....\n.....#####...\n.....##......\n.....#.......\n....."
     "........\n.............\n\n.............\n.............\n.............\n.....#.......\n.....#####...\n....#####....\n.."
     "m######....\n....#####....\n.....#####...\n.....#.......\n.....#.......\n.............\n.............\n\n............."
     "\n.............\n.............\n.....m.......\n.....####....\n....#####....\n...######....\n....#####....\n.....###mm."
     "..\n.....#.......\n.............\n.............\n.............\n\n.............\n.............\n.............\n........"
     ".....\n.....####....\n....#####....\n...######....\n....m####....\n.....###.....\n.............\n.............\n......"
     ".......\n.............\n\n.............\n.............\n.............\n.............\n.....##......\n.....####....\n..."
     ".#####....\n.....####....\n.....##......\n.............\n.............\n.............\n.............\n\n.............\n"
     ".............\n.............\n.............\n.....##......\n.....###.....\n....#####....\n.....####....\n.....##....."
     ".\n.............\n.............\n.............\n.............\n\n.............\n.............\n.............\n........."
     "....\n......#......\n.....###.....\n....#####....\n.....###.....\n......#......\n.............\n.............\n......."
     "......\n.............\n\n.............\n.............\n.............\n.............\n.............\n.....###.....\n...."
     "####.....\n.....###.....\n.............\n.............\n.............\n.............\n.............\n\n.............\n."
     "............\n.............\n.............\n.............\n.....###.....\n.....###.....\n.....###.....\n............."
     "\n.............\n.............\n.............\n.............\n\n.............\n.............\n.............\n.........."
     "...\n.............\n.....###.....\n.....###.....\n.....###.....\n.............\n.............\n.............\n........"
     ".....\n.............\n\n.............\n.............\n.............\n.............\n.............\n.....###.....\n....."
     "###.....\n.....###.....\n.............\n.............\n.............\n.............\n.............\n\n.............\n.."
     "...........\n.............\n.............\n.............\n.....###.....\n.....###.....\n.....###.....\n.............\n"
     ".............\n.............\n.............\n.............\n\n.............\n.............\n.............\n..........."
     "..\n.............\n.....###.....\n.....###.....\n.....###.....\n.............\n.............\n.............\n........."
     "....\n.............\n\n.............\n.............\n.............\n.............\n.............\n.....###.....\n.....#"
     "##.....\n.....###.....\n.............\n.............\n.............\n.............\n.............\n\n.............\n..."
     "..........\n.............\n.............\n.............\n.....###.....\n.....###.....\n.....###.....\n.............\n."
     "............\n.............\n.............\n.............\n\n.............\n.............\n.............\n............"
     ".\n.............\n.....###.....\n.....###.....\n.....###.....\n.............\n.............\n.............\n.........."
     "...\n.............\n\n.............\n.............\n.............\n.............\n.............\n.....###.....\n.....##"
     "#.....\n.....###.....\n.............\n.............\n.............\n.............\n.............\n\n.............\n...."
     ".........\n.............\n.............\n.............\n.....###.....\n.....###.....\n.....###.....\n.............\n.."
     "...........\n.............\n.............\n.............\n\n.............\n.............\n......oo.....\n.....o#......"
     "\n......#......\n.....###.....\n...oo###.....\n..oo####.....\n..oo#oo......\n..ooooo......\n...ooo.......\n..........."
     "..\n.............\n\n......oo.....\n....ooooo....\n....ooooo....\n....oooooo...\n.....oooo....\n.....###.....\n...oo###"
     ".....\n..ooo####....\n..oooooo#o...\n..oooooooo...\n...ooo.......\n.............\n.............\n\n.............\n....."
     "ooo.....\n.....oooo....\n.oooooooo....\noooooooo.o...\noo######.....\noooo####o....\nooooo###oo...\n..ooo.ooooo..\n..."
     "...oooo...\n......oooo...\n.............\n.............\n\n.............\n.............\n........ooo..\n.ooo...ooooo.\n"
     "ooooo..o##oo.\nooooo.###ooo.\nooooo###ooo..\n.oooo.#.oo...\n...oo#.ooo...\n....o#oooo...\n....o#o......\n....o.o....."
     ".\n.............\n\n.............\n....o........\n...oooo..o...\n...oo#oooooo.\n...oo#oooooo.\n..o.o##oooo..\n.....###o"
     "o...\n.....o#......\n...oo##o.....\n...ooooo.....\n...ooooo.....\n...ooooo.....\n.....oo......\n\n.............\n...ooo"
     ".......\n...oooo......\n..oooooo.....\n..oooooo.....\n...oo##.ooo..\n..o..####ooo.\n.oo##.#o##oo.\n.o##oooooooo.\n...."
     "ooo.ooo..\n....ooo......\n....ooo......\n.............\n\n.............\n......ooo....\n......oooo...\n....oooo#o...\n."
     "...ooo##o...\n..oo..##ooo..\nooooo###ooo..\noooo###ooooo.\noooooo.ooooo.\nooooo...ooo..\n.ooo.........\n............."
     "\n.............\n\n........oo...\n......oooo...\n.....oooooo..\n.....oooooo..\n.....ooooo...\n......##o....\n.ooo.###.."
     "...\nooooo.##o....\n.oooooo#oo...\n.oooooo#oo...\n......ooo....\n.......o.....\n.............\n\n.............\n......."
     "o.....\n......oooo...\n..oooo.ooo...\n..ooooooooo..\n..oo###.###o.\n..ooo####ooo.\n...oo.##o.o..\n.....ooooo...\n....."
     "ooooo...\n.....ooooo...\n......oo.....\n.............\n\n.............\n.............\n.............\n..ooo...oooo.\n.."
     "oooo.oooooo\n..oooo#oooooo\n..ooo####oooo\n...o###.ooooo\n...o#oooo.o..\n...ooooo.....\n...ooo.......\n.............\n"
     ".............\n\n.....oo......\n....oooo.....\n...ooo#oo....\n...ooo#oooo..\n....oo#ooooo.\n.....o#.oooo.\n....o###.oo"
     "o.\n...oo####.o..\n..ooooo.#o...\n..ooooo......\n...oooo......\n....o........\n.............\n\n.....oo......\n....oooo"
     ".....\n....oooo.....\n....oooo.....\n....oooo.....\n..ooo.#......\n..o#####oo...\n.oooo.##oooo.\n...ooooooooo.\n....oo"
     "ooooo..\n.......oooo..\n.............\n.............\n\n.............\n.............\n.....o.......\n.......oo....\n..o"
     "oo.oo#o...\n.ooooo###o...\noooo####o....\n.ooooo#oooo..\n.oooo..oooo..\n...o...oooo..\n........oo...\n.............\n."
     "............\n\n.............\n.............\n.............\n......oooo...\n....#.oooo...\n..oo##o#ooo..\n.oooo.##oo.."
     ".\n..oo.o#o.....\n..oooo#oo....\n....oo#oo....\n....ooooo....\n.....ooo.....\n.............\n\n.............\n........."
     "....\n....oo.......\n...oooo.o....\n...ooooooo...\n...oo#oooo...\n...oo####o...\n.....ooooo...\n....oooo.....\n....ooo"
     "oo....\n....ooooo....\n.....ooo.....\n.............\n\n.............\n.............\n.............\n...oooo......\n...o"
     "ooo.oo...\n...oooooooo..\n...oo###ooo..\n...o##ooooo..\n...oooooooo..\n.............\n.............\n.............\n.."
     "...........\n\n.............\n.............\n......oo.....\n.....oooo....\n.....o#oo....\n....oo#ooo...\n...ooo#oooo.."
     "\n...oooo#oo...\n...oooo#.....\n....oo.......\n.............\n.............\n.............\n\n.............\n.........."
     "...\n......o......\n.....ooo.....\n...oooooo....\n...o##ooo....\n...oo##oo....\n...ooo##oo...\n....oooooo...\n.....ooo"
     "o....\n.............\n.............\n.............\n\n.............\n.............\n.............\n.............\n...oo"
     "o.oo....\n..ooooo#o....\n..ooo###oo...\n...oooooo....\n......ooo....\n......ooo....\n.............\n.............\n..."
     "..........\n\n.............\n.............\n.............\n.............\n....o.ooo....\n...ooo#ooo...\n...oo##ooo...\n"
     "....o#ooo....\n....oooo.....\n....ooo......\n.............\n.............\n.............\n\n.............\n..........."
     "..\n.............\n.....oo......\n....oooo.....\n....oooo.....\n....oo##o....\n....ooo#o....\n....oooo.....\n.....oo.."
     "....\n.............\n.............\n.............\n\n.............\n.............\n.............\n.............\n.....o"
     "oo.....\n....ooooo....\n...oo##ooo...\n...ooooooo...\n.....oooo....\n.............\n.............\n.............\n...."
     ".........\n\n.............\n.............\n.............\n.............\n......oo.....\n....oo#oo....\n...ooo#oo....\n."
     "..ooo#oo....\n....ooo......\n.............\n.............\n.............\n.............\n\n.............\n............"
     ".\n.............\n.............\n.....ooo.....\n.....oooo....\n.....##o.....\n....ooooo....\n.....ooo.....\n.........."
     "...\n.............\n.............\n.............\n\n.............\n.............\n.............\n.............\n.....oo"
     "......\n....oooo.....\n....oo#o.....\n.....ooo.....\n......oo.....\n.............\n.............\n.............\n....."
     "........\n\n.............\n.............\n.............\n.............\n.............\n.....ooo.....\n.....ooo.....\n.."
     "...ooo.....\n.............\n.............\n.............\n.............\n.............\n\n.............\n............."
     "\n.............\n.............\n.............\n......o......\n.....ooo.....\n......o......\n.............\n..........."
     "..\n.............\n.............\n.............\n\n.............\n.............\n.............\n.............\n........"
     ".....\n.............\n......o......\n.............\n.............\n.............\n.............\n.............\n......"
     ".......`}"},
    {VWI_INSERT, "models.young_redwood", NULL, NULL,
     "{sink=2 legend={from=# material=redwood},{from=o material=needles},{from=m material=moss} layers=`...........\n"
     "...........\n...........\n....#..##..\n....####...\n....####...\n..#######..\n....######.\n.....#.....\n.....#.....\n.."
     ".........\n\n...........\n...........\n...........\n....#..##..\n....####...\n....####...\n..m######..\n....###mmm.\n..."
     "..#.....\n.....#.....\n...........\n\n...........\n...........\n...........\n....#..#...\n....####...\n....####...\n...#"
     "####m..\n.....##....\n.....#.....\n...........\n...........\n\n...........\n...........\n...........\n....#......\n....#"
     "###...\n....####...\n...#####...\n.....##....\n.....m.....\n...........\n...........\n\n...........\n...........\n......"
     ".....\n...........\n.....###...\n....####...\n....####...\n.....##....\n...........\n...........\n...........\n\n......."
     "....\n...........\n...........\n...........\n.....##....\n....####...\n....####...\n.....##....\n...........\n........."
     "..\n...........\n\n...........\n...........\n...........\n...........\n.....#.....\n.....##....\n....####...\n.....#...."
     ".\n...........\n...........\n...........\n\n...........\n...........\n...........\n...........\n...........\n.....##...."
     "\n....####...\n...........\n...........\n...........\n...........\n\n...........\n...........\n...........\n...........\n"
     "...........\n.....##....\n.....##....\n...........\n...........\n...........\n...........\n\n...........\n...........\n."
     "..........\n...........\n...........\n.....##....\n.....##....\n...........\n...........\n...........\n...........\n\n.."
     ".........\n...........\n...........\n...........\n...........\n.....##....\n.....##....\n...........\n...........\n...."
     ".......\n...........\n\n...........\n...........\n...........\n...........\n...........\n.....##....\n.....##....\n....."
     "......\n...........\n...........\n...........\n\n...........\n...........\n...........\n...........\n...........\n.....#"
     "#....\n.....##....\n...........\n...........\n...........\n...........\n\n...........\n...........\n...........\n......."
     "....\n...........\n.....##....\n.....##....\n...........\n...........\n...........\n...........\n\n...........\n........"
     "...\n...........\n...........\n...........\n.....##....\n.....##....\n...........\n...........\n...........\n.........."
     ".\n\n...........\n...........\n...........\n.....#.....\n.....#.....\n...o###....\n..oo###....\n..oooo.....\n...ooo....."
     "\n...........\n...........\n\n...........\n.....oo....\n....oooo...\n...ooooo...\n....o#oo...\n..ooo##....\n..ooo##oo..\n"
     "..oooo##oo.\n...oooo#o..\n......ooo..\n...........\n\n...........\n...........\n....ooo....\nooooooo##..\noo##ooo#o..\no"
     "oo####o...\n.ooo.##ooo.\n..o..ooooo.\n.....ooooo.\n.....ooooo.\n...........\n\n...........\n.......oo..\n......oooo.\n.o"
     "ooooooooo\nooooo.##ooo\nooooo##ooo.\n.ooo###o...\n...o#oooo..\n...o#oo....\n...oooo....\n...........\n\n...........\n..."
     "oo......\n..oooo.oo..\n..oo#ooooo.\n...o##oooo.\n.....##oo..\n...o###....\n..ooooo....\n..ooooo....\n..ooooo....\n...oo"
     "o.....\n\n...........\n..oooo.....\n..ooooo....\n..ooooo....\n..ooooooo..\n..oo###ooo.\n..o#####ooo\n..oooooooo.\n...ooo"
     ".oo..\n...ooo.....\n...........\n\n...........\n......ooo..\n...ooo#oo..\n...ooo#oo..\n.ooo.o#oo..\n.ooo###ooo.\n.oooo##"
     "ooo.\n.oooo.oooo.\n.ooo....o..\n...........\n...........\n\n......o....\n.....ooo...\n....ooooo..\n....ooooo..\n...####o"
     "o..\n..oo###....\n.oooo##o...\n.ooooo#o...\n....ooooo..\n.....ooo...\n...........\n\n...........\n......o....\n.oooo.oo."
     "..\n.ooooooo...\n.ooooo.oo..\n.ooo####...\n..oo.##o...\n....oooo...\n....oooo...\n....oooo...\n...........\n\n.........."
     ".\n...........\n..ooo......\n.oooooooo..\n.oooooooo..\n..ooo##ooo.\n..oo###oo..\n...o#o.....\n...oo......\n...........\n"
     "...........\n\n...........\n....o......\n...oooo....\n...oo#o....\n...oo#ooo..\n...oo##oo..\n..ooo###...\n..ooooo....\n."
     "..ooo.....\n...........\n...........\n\n...........\n.....o.....\n...oooo....\n...oooo....\n..ooooo....\n..o####oo..\n.."
     "ooo##oo..\n...ooooooo.\n.....oooo..\n.......o...\n...........\n\n...........\n...........\n...........\n..oo.ooo...\n.oo"
     "ooo#o...\n.ooo###o...\n.oooooooo..\n..ooooooo..\n......oo...\n...........\n...........\n\n...........\n...........\n...."
     "..oo...\n.....ooo...\n..oo#oooo..\n..oo##oo...\n...oo#oo...\n...oooo....\n.....oo....\n...........\n...........\n\n....."
     "......\n...........\n....oo.....\n...oooo....\n..oooooo...\n..oo###o...\n....oooo...\n...oooo....\n.....o.....\n......."
     "....\n...........\n\n...........\n...........\n...........\n...ooo.....\n...ooooo...\n...o###oo..\n...o#oooo..\n....ooo."
     "...\n...........\n...........\n...........\n\n...........\n...........\n.....oo....\n....ooo....\n....o#oo...\n...oo#oo."
     "..\n...oooo....\n...ooo.....\n...........\n...........\n...........\n\n...........\n...........\n.....o.....\n....ooo..."
     ".\n....oooo...\n....o#oo...\n....oooo...\n.....oo....\n...........\n...........\n...........\n\n...........\n..........."
     "\n...........\n...........\n....ooo....\n...oo#o....\n...oooo....\n......o....\n...........\n...........\n...........\n\n"
     "...........\n...........\n...........\n...........\n....ooo....\n....ooo....\n....ooo....\n...........\n...........\n.."
     ".........\n...........\n\n...........\n...........\n...........\n...........\n.....o.....\n....ooo....\n.....oo....\n..."
     "........\n...........\n...........\n...........\n\n...........\n...........\n...........\n...........\n...........\n...."
     ".o.....\n...........\n...........\n...........\n...........\n...........`}"},
    {VWI_INSERT, "models.ancient_oak", NULL, NULL,
     "{sink=2 legend={from=# material=dark_wood},{from=o material=leaves},{from=v material=hanging_moss},{from=m mat"
     "erial=moss} layers=`.................\n.................\n.................\n.......#.........\n.......##........\n"
     ".......###.......\n......#######....\n.....#######.....\n....#######......\n.......###.......\n........##.......\n.."
     ".......#.......\n.................\n.................\n.................\n.................\n\n.................\n..."
     "..............\n.................\n.......#.........\n.......##........\n.......###.......\n......#######....\n....."
     "#######.....\n....#######......\n.......###.......\n........##.......\n.........#.......\n.................\n......."
     "..........\n.................\n.................\n\n.................\n.................\n.................\n.......#"
     ".........\n.......##........\n.......###.......\n......m#####m....\n.....m######.....\n....m#####m......\n.......m##"
     ".......\n........##.......\n.........m.......\n.................\n.................\n.................\n............"
     ".....\n\n.................\n.................\n.................\n.................\n.......m.........\n.......##...."
     "....\n.......####m.....\n......#####......\n.....#####.......\n........##.......\n.........m.......\n..............."
     "..\n.................\n.................\n.................\n.................\n\n.................\n................"
     ".\n.................\n.................\n.................\n.......##........\n.......####......\n......#####......\n"
     "......m###.......\n........#m.......\n.................\n.................\n.................\n.................\n.."
     "...............\n.................\n\n.................\n.................\n.................\n.................\n..."
     "..............\n........m........\n.......###.......\n......m###m......\n.......###.......\n........#........\n....."
     "............\n.................\n.................\n.................\n.................\n.................\n\n......"
     "...........\n.................\n.................\n.................\n.................\n.................\n.......#"
     "##.......\n.......###.......\n.......###.......\n.................\n.................\n.................\n.........."
     ".......\n.................\n.................\n.................\n\n.................\n.................\n..........."
     "......\n.................\n.................\n.................\n.......###.......\n.......###.......\n.......###..."
     "....\n.................\n.................\n.................\n.................\n.................\n..............."
     "..\n.................\n\n.................\n.................\n.................\n.................\n................"
     ".\n.................\n.......###.......\n.......###.......\n.......###.......\n.................\n.................\n"
     ".................\n.................\n.................\n.................\n.................\n\n.................\n."
     "................\n.................\n.................\n.................\n.................\n.......###.......\n..."
     "....####......\n.......##m.......\n.................\n.................\n.................\n.................\n....."
     "............\n.................\n.................\n\n.................\n.................\n.................\n......"
     "...........\n.................\n.......#..#......\n.......##m#......\n......####m#.....\n........#........\n........"
     "#........\n.................\n.................\n.................\n.................\n.................\n.........."
     ".......\n\n.................\n.................\n.................\n............v....\n.................\n......#m..#"
     "......\n........#........\n.....#####.#.....\n........#........\n.......###.......\n.................\n............."
     "....\n.................\n.................\n.................\n.................\n\n.................\n............v."
     "...\n..........v......\n............v....\n...v.......#.....\n..v...#...mm.....\n........#........\n....##.m#m.##..v"
     ".\n........#........\n.......#.#.......\n.................\n.................\n.................\n.................\n"
     ".................\n.................\n\n.................\n............v....\n..........v......\n............v....\n."
     "..v..#....#.....\n..v...#..........\n.................\n....#...#...#..v.\n.................\n.......m.#.......\n..."
     ".v..#.#.......\n.................\n.................\n.................\n.................\n.................\n\n...."
     ".............\n............v....\n..........v......\n............v....\n...v..#....#.....\n..v..............\n......"
     "...........\n...##...#...##.v.\n.................\n.................\n....v..#.#.......\n.................\n........"
     ".........\n........v........\n.................\n.................\n\n.................\n............v....\n........."
     ".v......\n...........oo....\n...v..#...o#o....\n..voo......oo.o..\n.ooooo.....oooo..\n..o#oo..#..oo#oo.\n..ooo......"
     "ooooo.\n............ooo..\n....v..#.m.......\n.........#.......\n.................\n........v........\n............."
     "....\n.................\n\n.................\n...........ooo...\n.........oooooo..\n.........oooooo..\n.oooo##..oo#oo"
     "o..\n.ooooo...ooooooo.\n.oooooo...oooooo.\nooooooo.#.ooooooo\nooooooo...oooooo.\n.ooooo.....ooooo.\n...ov..#.....oo."
     ".\n.........#.......\n.................\n....v...v........\n.................\n.................\n\n................."
     "\n..........oooo...\n.........oooooo..\n.....#..ooooooo..\n..ooo#..ooooooo..\nooooooo..ooooooo.\nooooooo..oooooooo\no"
     "oooooo.##ooooooo\n.oooooo...oooooo.\n.ooooo.....ooooo.\n..ooo..#.o..ooo..\n.......#o#oo.....\n........o#o......\n..."
     ".v...voo......\n.................\n.................\n\n.................\n.....o.....oo....\n....oooo..oooo...\n...o"
     "o#o..oooooo..\n...oooo..oooooo..\n.ooooo...oooooo..\nooooooo...oooooo.\n.ooooo...#oooooo.\n.ooooo.....ooooo.\n..ooo."
     "..oooooooo.\n.......oooooo....\n......o#ooooo....\n......ooo#ooo....\n....v..ooooo.....\n.......ooooo.....\n........"
     ".........\n\n.................\n...ooooo.........\n..oooooo..oooo...\n..oooooo..oooo...\n..oooooooooooo...\n...ooooo."
     "..oo....\n..ooooo......oo..\n..ooo....#.oooo..\n...o........oooo.\n......oooooo.o...\n.....ooooooo.....\n.....oo#ooo"
     "oo....\n.....oooooooo....\n....voooooooo....\n.......ooooo.....\n........ooo......\n\n......o..........\n..oooooo...."
     ".....\n..oooooo.........\n..ooooooo..v.....\n..oooooo....v....\n..oooooo.........\n...ooooo.........\n.........#...."
     "...\n......o......v...\n.....ooooo.......\n....oooooooo.....\n....oooooooo.....\n....ooooooooo....\n....ooooooooo..."
     ".\n.....ooooooo.....\n.................\n\n.................\n....ooo..........\n...ooooo.........\n...ooooo...v....."
     "\n..oooooo....v....\n...oooo.ooo......\n.....o.oooo......\n.......oo#o......\n......o.oooo.v...\n.....oooooo......\n."
     "...ooooooo......\n....oooooooo.....\n....ooooooo......\n....oooooooo.....\n......ooo........\n.................\n\n.."
     "...............\n.................\n....ooo..........\n...ooooooo.v.....\n...oooooooo.v....\n.....oooooooo....\n...."
     ".oooooooo....\n.....oooo#oooo...\n......ooooooov...\n.....oooooooo....\n.....oooooo......\n.....oooooo......\n.....o"
     "oooo.......\n......ooo........\n.................\n.................\n\n.................\n.................\n......."
     "..........\n.......ooooo.....\n.....ooooooov....\n....ooooooooo....\n....ooooooooo....\n....ooooo#ooo....\n....ooooo"
     "ooooo...\n.....oooooooo....\n.....oooooooo....\n......ooooo......\n.......o.........\n.................\n..........."
     "......\n.................\n\n.................\n.................\n.................\n......oooooo.....\n.....ooooooo"
     "o....\n....ooooooooo....\n....ooooooooo....\n....oooooooooo...\n.....ooooooooo...\n.....oooooooo....\n.....ooooooo.."
     "...\n......ooooo......\n.........o.......\n.................\n.................\n.................\n\n..............."
     "..\n.................\n.................\n........ooo......\n......ooooo......\n......ooooooo....\n.....oooooooo...."
     "\n.....oooooooo....\n.....oooooooo....\n......ooooooo....\n.......ooooo.....\n.......oo.o......\n.................\n."
     "................\n.................\n.................\n\n.................\n.................\n.................\n.."
     "...............\n.................\n.......oo........\n........ooo......\n......ooooo......\n......ooooo......\n...."
     "...o..o......\n.................\n.................\n.................\n.................\n.................\n......"
     "...........`}"},
    {VWI_INSERT, "models.ceiba", NULL, NULL,
     "{sink=2 legend={from=# material=gray_wood},{from=o material=jungle_leaves},{from=v material=jungle_leaves},{fr"
     "om=m material=moss} layers=`.................\n.................\n.................\n.................\n.........."
     "#......\n.........##......\n....#######......\n.....######......\n......#####......\n......######.....\n......######"
     "#....\n......##.........\n......#..........\n.................\n.................\n.................\n.............."
     "...\n\n.................\n.................\n.................\n.................\n..........#......\n.........##...."
     "..\n....m##m###......\n.....######......\n......#####......\n......######.....\n......m##m###....\n......##........."
     "\n......m..........\n.................\n.................\n.................\n.................\n\n.................\n"
     ".................\n.................\n.................\n.................\n.........m#......\n.....#..m#.......\n.."
     "...m####.......\n......m###m......\n.......####m.....\n.......#m..m.....\n......m#.........\n.................\n...."
     ".............\n.................\n.................\n.................\n\n.................\n.................\n....."
     "............\n.................\n.................\n.................\n.........#.......\n......####.......\n......."
     "###.......\n.......####......\n.......#.........\n.................\n.................\n.................\n........."
     "........\n.................\n.................\n\n.................\n.................\n.................\n.........."
     ".......\n.................\n.................\n.........#.......\n......####.......\n.......###.......\n.......####."
     ".....\n.......#.........\n.................\n.................\n.................\n.................\n.............."
     "...\n.................\n\n.................\n.................\n.................\n.................\n..............."
     "..\n.................\n.........#.......\n......m###.......\n.......###.......\n.......###m......\n.......m........."
     "\n.................\n.................\n.................\n.................\n.................\n.................\n\n"
     ".................\n.................\n.................\n.................\n.................\n.................\n.."
     "...............\n.......###.......\n.......###.......\n.......###.......\n.................\n.................\n...."
     ".............\n.................\n.................\n.................\n.................\n\n.................\n....."
     "............\n.................\n.................\n.................\n.................\n.................\n......."
     "###.......\n.......###.......\n.......###.......\n.................\n.................\n.................\n........."
     "........\n.................\n.................\n.................\n\n.................\n.................\n.........."
     ".......\n.................\n.................\n.................\n.................\n.......###.......\n.......###.."
     ".....\n.......###.......\n.................\n.................\n.................\n.................\n.............."
     "...\n.................\n.................\n\n.................\n.................\n.................\n..............."
     "..\n.................\n.................\n.................\n.......###.......\n.......###.......\n.......###......."
     "\n.................\n.................\n.................\n.................\n.................\n.................\n."
     "................\n\n.................\n.................\n.................\n.................\n.................\n.."
     "...............\n.................\n.......###.......\n.......###.......\n.......###.......\n.................\n...."
     ".............\n.................\n.................\n.................\n.................\n.................\n\n....."
     "............\n.................\n.................\n.................\n.................\n.................\n......."
     "..........\n.......###.......\n.......###.......\n.......###.......\n.................\n.................\n........."
     "........\n.................\n.................\n.................\n.................\n\n.................\n.........."
     ".......\n.................\n.................\n.................\n.................\n.................\n.......###.."
     ".....\n.......###.......\n.......###.......\n.................\n.................\n.................\n.............."
     "...\n.................\n.................\n.................\n\n.................\n.................\n..............."
     "..\n.................\n.................\n.................\n.................\n.......###.......\n.......###......."
     "\n.......###.......\n.................\n.................\n.................\n.................\n.................\n."
     "................\n.................\n\n.................\n.................\n.................\n.................\n.."
     "...............\n.................\n.................\n.......###.......\n.......###.......\n.......###.......\n...."
     ".............\n.................\n.................\n.................\n.................\n.................\n......"
     "...........\n\n.................\n.................\n.................\n.................\n.................\n......."
     "..........\n.................\n.......###.......\n.......###.......\n.......###.......\n.................\n........."
     "........\n.................\n.................\n.................\n.................\n.................\n\n.........."
     ".......\n.................\n.................\n.................\n.................\n.................\n............"
     ".....\n.......###.......\n.......###.......\n.......##m.......\n.................\n.................\n.............."
     "...\n.................\n.................\n.................\n.................\n\n.................\n..............."
     "..\n.................\n.................\n.................\n.................\n.................\n........#........"
     "\n.......###.......\n........#........\n.................\n.................\n.................\n.................\n."
     "................\n.................\n.................\n\n.................\n.................\n.................\n.."
     "...............\n.................\n.................\n.................\n........#........\n.......###.......\n...."
     "....#........\n.................\n.................\n.................\n.................\n.................\n......"
     "...........\n.................\n\n.................\n.................\n.................\n.................\n......."
     "..........\n.................\n.................\n........#........\n.......###.......\n........#........\n........."
     "........\n.................\n.................\n.................\n.................\n.................\n..........."
     "......\n\n.................\n.................\n.................\n.................\n.................\n............"
     ".....\n.................\n........#........\n.......###.......\n........#........\n.................\n.............."
     "...\n.................\n.................\n.................\n.................\n.................\n\n..............."
     "..\n.................\n.................\n.................\n.................\n.................\n................."
     "\n........#........\n.......###.......\n........#........\n.................\n.................\n.................\n."
     "................\n.................\n.................\n.................\n\n.................\n.................\n.."
     "...............\n.................\n.................\n.................\n.................\n........#........\n...."
     "...###.......\n........#........\n.................\n.................\n.................\n.................\n......"
     "...........\n.................\n.................\n\n.................\n.................\n.................\n......."
     "..........\n.................\n.................\n.................\n........#........\n.......###.......\n........#"
     "........\n.................\n.................\n.................\n.................\n.................\n..........."
     "......\n.................\n\n.................\n.................\n.................\n.................\n............"
     ".....\n.................\n.................\n.......##........\n.......###.......\n........##.......\n.............."
     "...\n.................\n.................\n.................\n.................\n.................\n................"
     ".\n\n.................\n.................\n.................\n.................\n.................\n................."
     "\n.................\n.......##........\n.......###.......\n........##.......\n.........#.......\n.................\n."
     "................\n.................\n.................\n.................\n.................\n\n.................\n.."
     "...............\n.................\n.................\n..v..............\n...........v.....\n.......#.....v...\n...."
     "...m#........\n.......###.......\n........#........\n..v.....###......\n.................\n.................\n......"
     "......v....\n.................\n.................\n.................\n\n.................\n.................\n......."
     "..........\n.................\n..v....v.........\n...........v.....\n......##.#...v...\n........mm.......\n......#m#"
     "m#......\n........#........\n..v....##.#......\n.................\n........v........\n............v....\n..........."
     "......\n.................\n.................\n\n.................\n.................\n.................\n............"
     ".....\n..v....v.........\n...v.......v.....\n......#..#...v...\n.................\n......#.#.##.....\n.....##......."
     "...\n..v....#..#......\n..........#......\n........v........\n............v....\n.................\n................"
     ".\n.................\n\n..........v......\n............v....\n.................\n.................\n..v....v........."
     "\n...v..#...#v.....\n......m..##..v...\n.................\n........#..m#....\n.....#...........\nv.v....m.........\n."
     "......#..#......\n........v........\n............v....\n.................\n.................\n.................\n\n.."
     "........v......\n............v....\n.................\n.................\n..v....v.........\n...v..#...#v.....\n...."
     ".........v...\n................v\n........m#..#....\n....#m...........\nv.v..............\n.......#..#......\n......"
     "..v........\n............v....\n.................\n.................\n.................\n\n..........v......\n......."
     ".....v....\n.................\n.................\n..v....v.........\n...v.#m...#v.....\n.............v...\n........."
     ".......v\n.........#..#....\n....#............\nv.v..............\n.......#..m#.....\n........v..#.....\n..........."
     ".v....\n.....v...........\n............v....\n.................\n\n..........v......\n............v....\n............"
     ".....\n.................\n..v..#.v.........\n...v.#....#v.....\n.............v...\n............v...v\n.........#..##"
     "...\n...##............\nv.v..............\n.......#.........\n........v..#.....\n............v....\n.....v.........."
     ".\n............v....\n.................\n\n..........v......\n............v....\n.................\n.....o..........."
     "\n..voo#ov..#......\n...vooo...mv.....\n.............v...\n.ooooo......v...v\n.ooooo...#...#...\nooo#ooo..........\no"
     "ooooo......o....\n.ooooo.#..ooo....\n...oo..#voo#oo...\n.........ooooo...\n.....v.....oo....\n............v....\n..."
     "..............\n\n..........v......\n....ooo.....v....\n...ooooo.........\n..oooooo.........\n..ooooooo.#......\n..oo"
     "ooooo..v.....\n..oooooo.....v...\n..ooooo.....v...v\n.ooooo...#...#...\nooooooo...oooo...\noooooo...ooooo...\n.ooooo"
     "..ooooooo..\n.oooo..#ooooooo..\n.........oooooo..\n.....v...ooooo...\n..........ooo....\n.................\n\n......."
     "...v......\n............v....\n....ooo...oo.....\n..oooooo.oooo....\n..oooooooo#o.....\n..oooooooooooo...\n...oooooo"
     "ooooooo.\n.....ooooooooooov\n..ooooooo#ooo#oo.\n.ooooooooooooooo.\n..ooooooooooooo..\n..oo.ooooooooo...\n.....oo#ooo"
     "ooo...\n....oooooooooo...\n.....oooooooo....\n......o..........\n.................\n\n..........oo.....\n........oooo"
     "o....\n........oooooo...\n.......ooooooo...\n.....ooooooooo...\n.....oooooooooo..\n....oooooooooooo.\n....oooooooooo"
     "ooo\n....ooooooooooooo\n....ooooooooooooo\n.....ooooooooooo.\n....ooooooooooo..\n....oooooo.......\n....ooooooo....."
     ".\n....oooooo.......\n.....ooooo.......\n.......o.........\n\n.................\n.........ooo.....\n........ooooo...."
     "\n........ooooo....\n........oooooo...\n.......oooooo....\n.....ooooooooooo.\n......oooooooooo.\n......oooooooooo.\n."
     ".....ooooooooo..\n.....ooooooo.oo..\n......oooooo.....\n.....oooo........\n.....ooooo.......\n.....oooo........\n..."
     "...o..........\n.................\n\n.................\n.................\n.................\n..........o......\n...."
     ".............\n.................\n.................\n.................\n.................\n.................\n......"
     "...........\n.................\n.................\n.................\n.................\n.................\n........"
     ".........`}"},
    {VWI_INSERT, "models.willow", NULL, NULL,
     "{legend={from=# material=wood},{from=o material=willow_leaves},{from=v material=willow_leaves} layers=`......."
     "...\n..........\n..........\n..........\n..........\n....#.....\n..........\n..........\n..........\n..........\n......."
     "...\n\n..........\n..........\n..........\n..........\n........v.\n....#.....\n..........\n..........\n......v...\n...v.."
     "....\n..........\n\n.....v....\n..........\n..........\n..........\n........v.\n....#.....\n..........\n.v........\n..v.."
     ".v...\n...v.v....\n..........\n\n.....v....\n....v.....\nv.v.......\n..........\nv.......v.\n....#.....\n..........\n.v.."
     "......\n..v...v...\n...v.v....\n..........\n\n.....v....\n....v.v...\nv.v.......\n.v........\nv.......v.\n....##...v\nv.."
     ".....v.\n.v.....v..\n..v...v...\n...v.v....\n..........\n\n.....v....\n....v.v...\nv.v.......\n.v........\nv...##..v.\n.."
     ".####..v\nv...##..v.\n.v.....v..\n..v...v...\n...v.v....\n..........\n\n.....v....\n....v.v...\nv.v.......\n.v...#....\nv"
     ".##.#..v.\n...##.##.v\nv.##.#..v.\n.v...#.v..\n..v...v...\n...v.v....\n..........\n\n.....o....\n....ooo...\nv.voo#o...\n"
     ".v.oo#oo..\nv.#.ooooo.\n.oo.#oo#ov\noo#oooooo.\n.oooo#oo..\n..voo#o...\n...oooo...\n.....o....\n\n..........\n...oooo..."
     "\nooooooo...\nooooooooo.\noooooooooo\noooooooooo\nooooooooo.\nooooooo...\n.oooooo...\n...oooo...\n..........\n\n........."
     ".\n..........\n.ooo.o....\nooooooo...\noooooooo..\noooooooo..\n.oooooo...\n.oooooo...\n..........\n..........\n........."
     ".\n\n..........\n..........\n..........\n..........\n..........\n...oo.....\n....o.....\n..........\n..........\n........"
     "..\n..........`}"},
    {VWI_INSERT, "models.old_willow", NULL, NULL,
     "{legend={from=# material=wood},{from=o material=willow_leaves},{from=v material=willow_leaves} layers=`......."
     "......\n.............\n.............\n.............\n.............\n.............\n......#......\n.............\n....."
     "........\n.............\n.............\n.............\n.............\n\n.............\n.............\n.............\n.."
     "...........\n.............\n..........v..\n......#......\n.............\n.............\n.............\n.............\n"
     ".............\n.......v.....\n\n.............\n.............\n.............\n.............\n.............\n..........v"
     "..\n.v....#......\n.............\n.............\n.............\n.............\n.........v...\n.......v.....\n\n........"
     ".....\n.............\n.............\n..........v..\n.............\n..v.......v.v\n.v....#......\n.............\n......"
     ".......\n.............\n.............\n.........v...\n.......v.....\n\n.............\n......v......\n.....v.......\n..v"
     ".......v..\n.............\n..v.......v.v\n.v....#......\n.............\nv..........v.\n.............\n.......v.....\n."
     "....v...v...\n.......v.....\n\n.............\n......v.v....\n.....v.......\n..v.......v..\n.............\n..v.......v."
     "v\n.v....#......\n..v..........\nv..........v.\n.v.v.....v...\n.......v.....\n.....v...v...\n.......v.....\n\n........."
     "....\n......v.v....\n.v.v.v.v.v...\n..v.......v..\n.............\n..v..##...v.v\n.v...###...v.\n..v..##......\nv......"
     "....v.\n.v.v.....v...\n.......v.....\n.....v...v...\n.......v.....\n\n.............\n......v.v....\n.v.v.v.v.v...\n..v."
     "......v..\n.v.........v.\n..v.####..v.v\n.v....###..v.\n..v.####..v..\nv..........v.\n.v.v.....v...\n..v.v..v.....\n.."
     "...v...v...\n.......v.....\n\n.............\n......v.v....\n.v.v.v.v.v...\n..v.......v..\n.v.....#...v.\n..v.#..#..v.v"
     "\n.v....#.#..v.\n..v.#..#..v..\nv......#...v.\n.v.v.....v...\n..v.v..v.....\n.....v...v...\n.......v.....\n\n.........."
     "...\n......v.v....\n.v.v.v.v.v...\n..v....#..v..\n.v.##..#...v.\n..v.#.....v.v\n.v....#.##.v.\n..v.#.....v..\nv..##..#"
     "...v.\n.v.v...#.v...\n..v.v..v.....\n.....v...v...\n.......v.....\n\n.............\n......ooo....\n.v.v.ooooo...\n..v.."
     "oo#oov..\n.v.#.ooooo.v.\n..v....o.oo.v\n.v....#.o#oo.\n..v...oooov..\nv..#.ooooo.v.\n.v.v.oo#oo...\n..v.vooooo...\n..."
     "..ooooo...\n.......o.....\n\n......o......\n.....ooooo...\n.ooooooooo...\n.oooooooooo..\n.oooooooooooo\n.oooooooooooo\n"
     ".ooooooooooo.\n.ooooooooooo.\noooooooooooo.\n.ooooooooo...\n.ooooooooo...\n.....oooo....\n.......o.....\n\n..........."
     "..\n.............\n...o...oo....\n..ooooooo....\n.oooooooooo..\n..oooooooooo.\n..oooooooooo.\n..oooooooo...\n.oooooooo"
     "....\n.ooooooo.....\n..oo.........\n.............\n.............\n\n.............\n.............\n.............\n......"
     ".......\n.............\n.....ooo.....\n.....ooo.....\n.......o.....\n.............\n.............\n.............\n...."
     ".........\n.............`}"},
    {VWI_INSERT, "models.bald_cypress", NULL, NULL,
     "{sink=1 legend={from=# material=gray_wood},{from=o material=beech_leaves},{from=v material=hanging_moss} layer"
     "s=`........\n........\n........\n...#....\n..###...\n...##...\n........\n........\n........\n\n........\n........\n......."
     ".\n...#....\n..###...\n...##...\n........\n........\n........\n\n........\n........\n........\n...#....\n..###...\n...#...."
     "\n........\n........\n........\n\n........\n........\n........\n...#....\n..###...\n........\n........\n........\n........\n"
     "\n........\n........\n........\n...#....\n..###...\n........\n........\n........\n........\n\n........\n........\n........\n"
     "........\n...#....\n.....v..\n........\n.....v..\n........\n\n........\n........\n........\n........\n...#....\n...##v..\n."
     ".......\n.....v..\n........\n\n........\n........\n........\n........\n...#.v..\n....#v..\n...v#...\n.....v..\n........\n\n."
     "...v...\n........\n..v.....\n...#....\n..##oo..\n...oooo.\n...oooo.\n...oooo.\n.....o..\n\n....v...\n...v....\n..v#....\n.."
     ".#....\n..##...v\n.##.....\n....oo..\n.....o..\n........\n\n..ooo...\n..oooo..\n.voooo..\n..ooo...\n...##..v\n.#......\nv#."
     ".....\n........\n........\n\n........\n........\n.v....v.\n........\n.oo###.v\nooo.....\nooo.....\n.oo.....\n........\n\n..."
     ".....\n...v....\n.v....v.\n........\n.oo#.#vv\nooo.....\nooo.....\nooo.....\n........\n\n........\n...v....\n.v...oo.\n...."
     "oooo\n...#oooo\n....oooo\n.....oo.\n........\n........\n\n........\n...o....\n.ooooo..\n.ooooo..\n.oooooo.\n.oooooo.\n.oooo"
     "o..\n........\n........\n\n........\n........\n........\n..ooo...\n.ooooo..\n..ooo...\n...o....\n........\n........`}"},
    {VWI_INSERT, "models.tall_cypress", NULL, NULL,
     "{sink=1 legend={from=# material=gray_wood},{from=o material=beech_leaves},{from=v material=hanging_moss} layer"
     "s=`..........\n..........\n..........\n..........\n....#.....\n...###....\n....##....\n..........\n..........\n........"
     "..\n\n..........\n..........\n..........\n..........\n....#.....\n...###....\n....##....\n..........\n..........\n......."
     "...\n\n..........\n..........\n..........\n..........\n....#.....\n...###....\n....#.....\n..........\n..........\n......"
     "....\n\n..........\n..........\n..........\n..........\n....#.....\n....#.....\n..........\n..........\n..........\n....."
     ".....\n\n..........\n..........\n..........\n..........\n....#.....\n....#.....\n..........\n..........\n..........\n...."
     "......\n\n..........\n..........\n..........\n..........\n..........\n....#.....\n..........\n..........\n..........\n..."
     ".......\n\n..........\n..........\n..........\n..........\n..........\n....#.....\n..........\n..........\n..........\n.."
     "........\n\n..........\n..........\n..........\n..........\n..........\n....#.....\n..........\n..........\n..........\n."
     ".........\n\n..........\n..........\n..........\n..........\n..........\n....#.....\n..........\n..........\n..........\n"
     "..........\n\n..........\n..........\n..........\n..........\n..........\n....#.....\n..........\n..........\n......v..."
     "\n..........\n\n..........\n..........\n..........\n..........\n..........\n....##....\n..........\n..........\n......v.."
     ".\n..........\n\n..........\n...v......\n..........\n..........\n..........\n....##v...\n.....##v..\n..........\n....v.v."
     "..\n..........\n\n..........\n...v.v....\n..v.......\n..........\n....#.....\n....#.v...\n......#v..\n......#...\n....v.v"
     "...\n..........\n\n..........\n...v.v....\n..v.......\n....#.....\n....#.....\n..v##oo...\n....oooo..\n.v..ooooo.\n....oo"
     "ooo.\n....oooo..\n\n..........\n...v.v....\n..v.#.v...\n....#v....\n..........\n..v##.....\n..##..o..v\n.v...oo...\n....."
     "oo...\n..........\n\n....oo....\n...oooo...\n..ooooo...\n...oooo...\n..voooo...\n..v.##....\n..#......v\n.v#.......\n...."
     "......\n..........\n\n..........\n..........\n..........\n..........\n..v....v..\n..o.###...\noooo..v..v\n.ooov.....\n.oo"
     "o......\n..o.......\n\n..........\n..........\n..........\n..........\n..v....v..\n.oo.#.##..\noooo..v..v\nooooo.....\n.o"
     "oo......\n..o.......\n\n..........\n..........\n..v.......\n....voooo.\n..v..ooooo\n....#ooooo\n.....ooooo\n......ooo.\n."
     ".........\n..........\n\n..........\n..........\n..ooooo...\n.oooooo...\n.ooooooo..\n.ooooooo..\n.oooooooo.\n.ooooooo..\n"
     "..oooo....\n..........\n\n..........\n..........\n..........\n...ooo....\n..ooooo...\n..oooo....\n...ooo....\n.........."
     "\n..........\n..........`}"},
    {VWI_INSERT, "models.young_fir", NULL, NULL,
     "{legend={from=# material=dark_wood},{from=o material=needles},{from=s material=snowy_needles} layers=`.....\n.."
     "...\n.....\n..#..\n.....\n.....\n.....\n\n.....\n.....\n.....\n..#..\n.....\n.....\n.....\n\n..s..\noosoo\nsooos\nso#os\nsooos\noo"
     "sss\n...o.\n\n.....\n.....\n.sos.\n.o#o.\n.soo.\n.....\n.....\n\n.....\n.....\n..o..\n.o#o.\n..o..\n.....\n.....\n\n.....\n.....\n."
     "sso.\n.s#s.\n.sss.\n.....\n.....\n\n.....\n.....\n.....\n..o..\n.....\n.....\n.....\n\n.....\n.....\n.....\n..o..\n.....\n.....\n."
     "....`}"},
    {VWI_INSERT, "models.fir", NULL, NULL,
     "{legend={from=# material=dark_wood},{from=o material=needles},{from=s material=snowy_needles} layers=`........"
     "\n........\n........\n....#...\n........\n........\n........\n\n........\n........\n........\n....#...\n........\n........\n"
     "........\n\n...osso.\n.soooooo\nosoooooo\nssoo#oos\n.soooooo\n.osoooso\n..sssso.\n\n........\n...sss..\n..soooo.\n..so#os.\n"
     "..sooos.\n...oss..\n........\n\n........\n........\n...ooo..\n...o#o..\n...ooo..\n........\n........\n\n....s...\n..oooss.\n"
     "..ooooo.\n..so#os.\n..soooo.\n..ssso..\n........\n\n........\n........\n...soo..\n...o#o..\n...soo..\n........\n........\n\n"
     "........\n........\n....o...\n...o#o..\n....o...\n........\n........\n\n........\n........\n...sos..\n...o#o..\n...sos..\n."
     ".......\n........\n\n........\n........\n....o...\n...o#o..\n....o...\n........\n........\n\n........\n........\n....s...\n."
     "..s#s..\n....s...\n........\n........\n\n........\n........\n........\n....o...\n........\n........\n........\n\n........\n."
     ".......\n........\n....s...\n........\n........\n........`}"},
    {VWI_INSERT, "models.tall_fir", NULL, NULL,
     "{legend={from=# material=dark_wood},{from=o material=needles},{from=s material=snowy_needles} layers=`........"
     ".\n.........\n.........\n.........\n....#....\n.........\n.........\n.........\n.........\n\n.........\n.........\n......."
     "..\n.........\n....#....\n.........\n.........\n.........\n.........\n\n..ssss...\n.sooosso.\nssoooooss\nssoooooss\noooo#o"
     "ooo\nsooooooss\nssoooooso\n.ssoosos.\n..ssss...\n\n.........\n...os....\n..osooo..\n..sooos..\n.oso#oos.\n.soooos..\n..sss"
     "ss..\n...ss....\n.........\n\n.........\n.........\n.........\n...ooo...\n...o#o...\n...ooo...\n.........\n.........\n...."
     ".....\n\n.........\n...osss..\n.sooooo..\n.soooooo.\n.ooo#oos.\n.soooooo.\n.osoooso.\n..sssso..\n.........\n\n.........\n.."
     ".......\n...oss...\n..osoos..\n..so#os..\n..ssoos..\n...sso...\n.........\n.........\n\n.........\n.........\n.........\n."
     "...oo...\n...o#o...\n....oo...\n.........\n.........\n.........\n\n.........\n....s....\n..ssoos..\n.ssooos..\n.oso#oso.\n"
     "..oooos..\n..sosss..\n....s....\n.........\n\n.........\n.........\n....o....\n...sos...\n...o#o...\n...sos...\n........."
     "\n.........\n.........\n\n.........\n.........\n.........\n....o....\n...o#o...\n....o....\n.........\n.........\n........"
     ".\n\n.........\n.........\n...ss....\n..soooo..\n..so#oo..\n..oooss..\n...oos...\n.........\n.........\n\n.........\n......"
     "...\n.........\n...sos...\n...o#o...\n...so....\n.........\n.........\n.........\n\n.........\n.........\n.........\n....o"
     "....\n...o#o...\n....o....\n.........\n.........\n.........\n\n.........\n.........\n.........\n...oos...\n...o#o...\n...s"
     "os...\n.........\n.........\n.........\n\n.........\n.........\n.........\n....o....\n...o#o...\n....o....\n.........\n..."
     "......\n.........\n\n.........\n.........\n.........\n....o....\n...s#s...\n....s....\n.........\n.........\n.........\n\n."
     "........\n.........\n.........\n.........\n....o....\n.........\n.........\n.........\n.........\n\n.........\n.........\n"
     ".........\n.........\n....s....\n.........\n.........\n.........\n.........`}"},
    {VWI_INSERT, "models.scots_pine", NULL, NULL,
     "{legend={from=# material=redwood},{from=o material=pine_needles} layers=`.......\n.......\n.......\n...#...\n....."
     "..\n.......\n.......\n\n.......\n.......\n.......\n...#...\n.......\n.......\n.......\n\n.......\n.......\n.......\n...#...\n."
     "......\n.......\n.......\n\n.......\n.......\n.......\n...#...\n.......\n.......\n.......\n\n.......\n.......\n.......\n...#."
     "..\n.......\n.......\n.......\n\n.......\n.......\n.......\n...#...\n.......\n.......\n.......\n\n.......\n.......\n.......\n."
     "..#...\n...#...\n.......\n.......\n\n.......\n.......\n.......\n...##..\n...#...\n..o#o..\n..oo...\n\n.......\n.......\n....#"
     "#.\n...##..\n...o...\n..ooo..\n..ooo..\n\n.....o.\n....ooo\n....ooo\n..##oo.\n.......\n.......\n.......\n\n.......\n.......\no"
     "o.....\no####..\noo.##..\n.......\n.......\n\n.......\n.......\nooo....\nooo.#..\n....#..\n....#..\n.......\n\n.......\n....."
     "..\n.......\n....#..\n...ooo.\n...ooo.\n...ooo.\n\n.......\n.......\n...ooo.\n...o#o.\n...ooo.\n....o..\n.......\n\n.......\n."
     "..ooo.\n...oooo\n..ooooo\n..ooooo\n....o..\n.......\n\n.......\n.......\n.......\n.....o.\n.......\n.......\n.......`}"},
    {VWI_INSERT, "models.tall_pine", NULL, NULL,
     "{legend={from=# material=redwood},{from=o material=pine_needles} layers=`........\n........\n........\n....#...\n."
     ".......\n........\n........\n........\n\n........\n........\n........\n....#...\n........\n........\n........\n........\n\n."
     ".......\n........\n........\n....#...\n........\n........\n........\n........\n\n........\n........\n........\n....#...\n.."
     "......\n........\n........\n........\n\n........\n........\n........\n....#...\n........\n........\n........\n........\n\n.."
     "......\n........\n........\n....#...\n........\n........\n........\n........\n\n........\n........\n........\n....#...\n..."
     ".....\n........\n........\n........\n\n........\n........\n........\n....#...\n........\n........\n........\n........\n\n..."
     ".....\n........\n........\n....#...\n........\n........\n........\n........\n\n........\n........\n........\n....#...\n...."
     "....\n........\n........\n........\n\n........\n........\n........\n....#...\n........\n........\n........\n........\n\n...."
     "....\n........\n........\n....#...\n....#...\n........\n........\n........\n\n........\n........\n.....#..\n....##..\n...o#"
     "...\n...o#o..\n...o#o..\n...oo...\n\n........\n......#.\n.....##.\n....#...\n........\n...ooo..\n...ooo..\n....o...\n\n....."
     "ooo\n....oooo\n.....ooo\n..###ooo\n........\n........\n........\n........\n\n........\n.o......\n.ooo....\no##.#...\n..o.##"
     "..\n........\n........\n........\n\n........\n..o.....\n.oo.....\nooo.#...\n.oo..#..\n.....#..\n........\n........\n\n......"
     "..\n........\n........\n....#...\n....oooo\n....oooo\n....oooo\n.....oo.\n\n........\n...oo...\n...ooo..\n..oo#oo.\n...oooo"
     ".\n....o...\n........\n........\n\n........\n...ooo..\n..ooooo.\n..ooooo.\n..ooooo.\n....oo..\n........\n........\n\n......."
     ".\n........\n........\n....oo..\n........\n........\n........\n........`}"},
    {VWI_INSERT, "models.poplar", NULL, NULL,
     "{legend={from=# material=gray_wood},{from=o material=birch_leaves} layers=`.....\n.....\n..#..\n.....\n.....\n\n...."
     ".\n.....\n..#..\n.....\n.....\n\n.....\n.....\n..#..\n.....\n.....\n\n.....\n..oo.\n.o#..\n..oo.\n.....\n\n.....\n.ooo.\n.o#o.\n..o"
     "o.\n.....\n\n..o..\n.ooo.\n.o#o.\n.ooo.\n..o..\n\n.oo..\n.oooo\noo#o.\noooo.\n..oo.\n\n.oo..\noooo.\noo#oo\n.ooo.\n.ooo.\n\n.ooo.\no"
     "ooo.\noo#oo\n.oooo\n..o..\n\n..oo.\n.ooo.\noo#oo\n.ooo.\n.ooo.\n\n.o...\n.ooo.\noo#oo\n.ooo.\n.....\n\n.....\n.ooo.\noo#oo\n.ooo.\n"
     ".....\n\n.....\n.ooo.\n.o#o.\n.ooo.\n.....\n\n.....\n.ooo.\n.o#o.\n.ooo.\n.....\n\n.....\n..o..\n.ooo.\n.ooo.\n.....\n\n.....\n..o."
     ".\n.oo..\n..oo.\n.....\n\n.....\n.....\n.oo..\n.....\n.....`}"},
    {VWI_INSERT, "models.young_poplar", NULL, NULL,
     "{legend={from=# material=gray_wood},{from=o material=birch_leaves} layers=`...\n.#.\n...\n\n...\n.#.\n...\n\n...\n.#.\n."
     "..\n\nooo\no#o\n.o.\n\nooo\no#o\nooo\n\nooo\no#o\nooo\n\nooo\no#o\nooo\n\nooo\no#o\nooo\n\nooo\no#o\noo.\n\n.o.\nooo\n.oo\n\n.o.\nooo\n.o.\n\n.."
     ".\n.o.\n...`}"},
    {VWI_INSERT, "models.pencil_cypress", NULL, NULL,
     "{legend={from=# material=dark_wood},{from=o material=needles} layers=`...\n.#.\n...\n\n.o.\no#.\n.o.\n\nooo\no#o\n.o.\n\no"
     "oo\no#o\nooo\n\nooo\no#o\nooo\n\nooo\no#o\n.oo\n\nooo\no#o\noo.\n\nooo\no#o\nooo\n\nooo\nooo\noo.\n\n.oo\nooo\n.oo\n\n.o.\noo.\n.o.\n\n...\n.oo"
     "\n...\n\n...\n.o.\n...\n\n...\n.o.\n...`}"},
    {VWI_INSERT, "models.young_cypress", NULL, NULL,
     "{legend={from=# material=dark_wood},{from=o material=needles} layers=`...\n.#.\n...\n\n.o.\no#.\n...\n\n.o.\no#o\n.o.\n\n."
     "o.\no#o\n.o.\n\n.o.\no#o\n.o.\n\n.o.\nooo\n.o.\n\n.o.\n.oo\n.o.\n\n...\n.o.\n...\n\n...\n.o.\n...`}"},
    {VWI_INSERT, "models.young_birch", NULL, NULL,
     "{legend={from=# material=birch_wood},{from=o material=birch_leaves} layers=`.....\n.....\n..#..\n.....\n.....\n\n..."
     "..\n.....\n..#..\n.....\n.....\n\n.....\n.....\n..#..\n.....\n.....\n\n.....\n.....\n..#..\n.....\n.....\n\n.....\n...oo\n..#oo\noo"
     ".oo\n.....\n\n..oo.\n..ooo\noo#oo\nooooo\n.o...\n\n.ooo.\n.ooo.\n.o#oo\nooooo\n.ooo.\n\n..oo.\noooo.\noo#o.\n.oooo\n..oo.\n\n.....\n"
     "oooo.\noooo.\n.ooo.\n.....\n\n.....\n..o..\n.oo..\n.....\n.....\n\n.....\n.....\n..o..\n.....\n.....`}"},
    {VWI_INSERT, "models.birch", NULL, NULL,
     "{legend={from=# material=birch_wood},{from=o material=birch_leaves} layers=`.......\n.......\n.......\n...#...\n.."
     ".....\n.......\n\n.......\n.......\n.......\n...#...\n.......\n.......\n\n.......\n.......\n.......\n...#...\n.......\n......"
     ".\n\n.......\n.......\n.......\n...#...\n.......\n.......\n\n.......\n.......\n.......\n...#...\n.......\n.......\n\n.......\n."
     "......\n.......\n.o.#.o.\n.......\n.......\n\n.......\n..o....\n....ooo\n.oo#ooo\n.oooooo\n.oo....\n\n.......\n..ooo..\n..ooo"
     "oo\n.oo#ooo\n.oooooo\n.ooo...\n\n...oo..\n..ooo..\n.oooo..\n.oo#oo.\n.ooooo.\n.ooooo.\n\n.......\n...oo..\noooooo.\nooo#oo.\n."
     "ooooo.\n...ooo.\n\n.......\n....o..\n.ooooo.\n.oo#oo.\n..ooo..\n..ooo..\n\n.......\n.......\n..oooo.\n..o#oo.\n..ooo..\n..ooo"
     "..\n\n.......\n.......\n..ooo..\n..ooo..\n..ooo..\n...o...\n\n.......\n.......\n...o...\n..ooo..\n...oo..\n.......`}"},
    {VWI_INSERT, "models.tall_birch", NULL, NULL,
     "{legend={from=# material=birch_wood},{from=o material=birch_leaves} layers=`.......\n.......\n.......\n...#...\n.."
     ".....\n.......\n.......\n\n.......\n.......\n.......\n...#...\n.......\n.......\n.......\n\n.......\n.......\n.......\n...#.."
     ".\n.......\n.......\n.......\n\n.......\n.......\n.......\n...#...\n.......\n.......\n.......\n\n.......\n.......\n.......\n.."
     ".#...\n.......\n.......\n.......\n\n.......\n.......\n.......\n...#...\n.......\n.......\n.......\n\n.......\n.......\n......"
     ".\n...#.o.\n.......\n.......\n.......\n\n.......\n.......\n.....oo\n.o.#ooo\n.....oo\n...o...\n..o....\n\n.......\n..oo...\n.."
     "..ooo\n.oo#ooo\nooooooo\noooo...\n..o.o..\n\n..ooo..\n..ooo..\n..ooooo\n.oo#ooo\nooooooo\nooooo..\n.oo.o..\n\n..ooo..\n..ooo."
     ".\n.oooo..\nooo#oo.\n.ooooo.\n.ooooo.\n....oo.\n\n.......\n.o.ooo.\nooooooo\nooo#oo.\noooooo.\n..oooo.\n....o..\n\n.......\n.."
     "oooo.\nooooooo\nooo#oo.\n.oooo..\n.oooo..\n..oo...\n\n..oo...\n.oooo..\n.ooooo.\n.oo#oo.\n.ooooo.\n..oooo.\n..o....\n\n......"
     ".\n.ooo...\n.ooooo.\n.oo#oo.\n..ooooo\n...ooo.\n.......\n\n.......\n..ooo..\n..ooo..\n.oo#oo.\n.ooooo.\n...oo..\n.......\n\n.."
     ".....\n...o...\n..ooo..\n..ooo..\n..ooo..\n.......\n.......\n\n.......\n.......\n..ooo..\n..ooo..\n...oo..\n.......\n......."
     "\n\n.......\n.......\n.......\n...o...\n.......\n.......\n.......`}"},
    {VWI_INSERT, "models.aspen", NULL, NULL,
     "{legend={from=# material=birch_wood},{from=o material=gold_leaves} layers=`......\n......\n..#...\n......\n......\n"
     "\n......\n......\n..#...\n......\n......\n\n......\n......\n..#...\n......\n......\n\n......\n......\n..#.o.\n......\n......\n\n."
     "..o..\n......\n..#.o.\n......\n......\n\n.o.o..\n...oo.\n..#oo.\n.o.oo.\n..o...\n\n.ooo..\n.oooo.\noo#ooo\nooooo.\nooo...\n\n.oo"
     "o..\n.ooo..\n.o#oo.\nooooo.\noooo..\n\n..o...\noooo..\noo#o..\n.oooo.\n..oo..\n\n...o..\nooooo.\noo#oo.\n.ooo..\n......\n\n....."
     ".\n..ooo.\n.ooo..\n.ooo..\n......\n\n......\n..o...\n.ooo..\n..o...\n......`}"},
    {VWI_INSERT, "models.tall_aspen", NULL, NULL,
     "{legend={from=# material=birch_wood},{from=o material=gold_leaves} layers=`.......\n.......\n.......\n...#...\n..."
     "....\n.......\n\n.......\n.......\n.......\n...#...\n.......\n.......\n\n.......\n.......\n.......\n...#...\n.......\n......."
     "\n\n.......\n.......\n.......\n...#...\n.......\n.......\n\n.......\n.......\n.......\n...#...\n.......\n.......\n\n.......\n.."
     ".....\n.......\n...#...\n.......\n.......\n\n.......\n.......\n.....o.\n...#...\n.o.....\n..o....\n\n.......\n.......\n....oo"
     "o\n...#ooo\n.o..oo.\n..o....\n\n.......\n...oo..\n...oooo\n.oo#ooo\nooooooo\n.ooo...\n\n...oo..\n..ooo..\n..oooo.\n.oo#oo.\noo"
     "oooo.\n.ooooo.\n\n...oo..\n..ooo..\n.ooooo.\nooo#oo.\n.ooooo.\n..oooo.\n\n.......\n...ooo.\noooooo.\nooo#oo.\n.ooooo.\n..oooo"
     ".\n\n.......\n..oooo.\n.ooooo.\n.oo#oo.\n..ooo..\n..ooo..\n\n.......\n..oo...\n.oooo..\n.oo#oo.\n..ooo..\n..oo...\n\n.......\n."
     ".oo...\n..ooo..\n.oo#oo.\n..ooo..\n.......\n\n.......\n.......\n..ooo..\n..ooo..\n..ooo..\n.......\n\n.......\n.......\n..oo."
     "..\n..ooo..\n...oo..\n.......`}"},
    {VWI_INSERT, "models.cherry", NULL, NULL,
     "{legend={from=# material=dark_wood},{from=o material=pink_blossom},{from=`*` material=pale_blossom} layers=`.."
     ".........\n...........\n...........\n...........\n.....#.....\n...........\n...........\n...........\n...........\n\n..."
     "........\n...........\n...........\n...........\n.....#.....\n...........\n...........\n...........\n...........\n\n...."
     ".......\n...........\n...........\n...........\n.....#.....\n...........\n...........\n...........\n...........\n\n....."
     "......\n...........\n...........\n...........\n.....##....\n...........\n...........\n...........\n...........\n\n......"
     ".....\n...........\n...........\n..###.#....\n....####.o.\n.....##....\n...........\n...........\n...........\n\n......."
     "....\n......#....\n......#....\n..#...#....\n.......##o.\n.....#.....\n.....#..o..\n.....#.....\n......o....\n\n....oooo"
     "...\n..oooo#o...\n.ooooooo...\noooooooooo.\nooooo.oo#o.\n.ooo...ooo.\n....oo..o..\n....o#oo...\n.....oo....\n\n....ooo*."
     "..\n..oo*o*o...\n.oo*ooooo..\n.oo*ooooo*.\n.ooooooooo*\n..*ooooooo.\n...*ooooo..\n...*oooo...\n...oooo....\n\n.........."
     ".\n.....*.....\n....o**....\n....oo*oo..\n...oooooo*.\n....oo*ooo.\n....*o*....\n....*o*....\n....o*o....\n\n..........."
     "\n...........\n...........\n...........\n......o....\n.....o.....\n...........\n...........\n...........`}"},
    {VWI_INSERT, "models.old_cherry", NULL, NULL,
     "{legend={from=# material=dark_wood},{from=o material=pink_blossom},{from=`*` material=pale_blossom} layers=`.."
     "...........\n.............\n.............\n.............\n.............\n.............\n......#......\n.............\n"
     ".............\n.............\n.............\n.............\n.............\n\n.............\n.............\n..........."
     "..\n.............\n.............\n.............\n......#......\n.............\n.............\n.............\n........."
     "....\n.............\n.............\n\n.............\n.............\n.............\n.............\n.............\n......"
     ".......\n......#......\n.............\n.............\n.............\n.............\n.............\n.............\n\n..."
     "..........\n.............\n.............\n.............\n.............\n.............\n......##.....\n.............\n."
     "............\n.............\n.............\n.............\n.............\n\n.............\n.............\n............"
     ".\n.............\n.............\n.............\n.......#.....\n.............\n.............\n.............\n.........."
     "...\n.............\n.............\n\n.............\n.............\n.............\n.............\n.............\n......."
     "#.....\n......##.....\n.............\n.............\n.............\n.............\n.............\n.............\n\n...."
     ".........\n.............\n.............\n.............\n......##.....\n.......#.....\n.....####....\n......##.....\n.."
     "...........\n.............\n.............\n.............\n.............\n\n.............\n.............\n............."
     "\n......#o.....\n......#......\n....##.......\n.....#..##...\n......#..#...\n......#......\n.............\n..........."
     "..\n.............\n.............\n\n.............\n.............\n......#......\n......#o.....\n.............\n...##..."
     ".....\n.............\n..o......##..\n......#......\n......#......\n.....o.......\n.............\n.......o.....\n\n....."
     ".oo.....\n....ooooo....\n....oo#oo....\n....oooooo...\n.....oooo....\n.o.#.........\n.............\n.oo.......#o.\n..."
     "...oo.....\n......#ooo...\n.....oo......\n......oo.....\n.....o.o.....\n\n.....*o**....\n....o*oo*....\n....oooooo...\n"
     ".oooooooo*...\nooooooooo....\n.oo#oooooooo.\n*oooooooooooo\n.ooooooooo#oo\n....ooooooooo\n....ooooooooo\n....oooooooo"
     ".\n.....oooo....\n.....*.o.....\n\n.............\n......*......\n.....oo*.....\n.*ooooo**....\n.*oo***o.....\no*ooo*ooo"
     "oo..\n.***ooooooo*o\n.ooo***o*oooo\n....**o*ooooo\n....*ooo*oo*.\n.....oo**oo..\n......*o.....\n.............\n\n......"
     ".......\n.............\n.............\n.............\n.............\n...*o.*......\n..........o..\n.........o*..\n...."
     "....ooo..\n.............\n.............\n.............\n.............`}"},
    {VWI_INSERT, "models.baobab", NULL, NULL,
     "{sink=1 legend={from=# material=gray_wood},{from=o material=acacia_leaves} layers=`..........\n..........\n....."
     ".....\n..........\n....###...\n...#####..\n...#####..\n...#####..\n....###...\n..........\n..........\n..........\n\n...."
     "......\n..........\n..........\n..........\n....###...\n...#####..\n...#####..\n...#####..\n....###...\n..........\n...."
     "......\n..........\n\n..........\n..........\n..........\n..........\n....###...\n...#####..\n...#####..\n...#####..\n..."
     ".###...\n..........\n..........\n..........\n\n..........\n..........\n..........\n..........\n....###...\n...#####..\n.."
     ".#####..\n...#####..\n....###...\n..........\n..........\n..........\n\n..........\n..........\n..........\n..........\n."
     "...###...\n...#####..\n...#####..\n...#####..\n....###...\n..........\n..........\n..........\n\n..........\n..........\n"
     "..........\n..........\n....###...\n...#####..\n...#####..\n...#####..\n....###...\n..........\n..........\n..........\n"
     "\n..........\n..........\n..........\n..........\n....###...\n...#####..\n...#####..\n...#####..\n....###...\n.........."
     "\n..........\n..........\n\n..........\n..........\n..........\n..........\n..........\n....###...\n....###...\n....###.."
     ".\n..........\n..........\n..........\n..........\n\n..........\n..........\n..........\n..........\n..........\n....###."
     "..\n....###...\n....###...\n..........\n..........\n..........\n..........\n\n..........\n..........\n..........\n......."
     "...\n..........\n....###...\n....###...\n....###...\n..........\n..........\n..........\n..........\n\n..........\n......"
     "....\n..........\n..........\n....#.##..\n....###...\n...#####..\n....###...\n...##.....\n..........\n..........\n......"
     "....\n\n..........\n..........\n..........\n...#...#..\n...##..#..\n..........\n..##...##.\n......#...\n...#..##..\n...#."
     ".....\n..........\n..........\n\n..........\n..........\n..........\n..##...#..\n..........\n..........\n.##.....##\n...."
     "......\n.......#..\n..##...#..\n..........\n..........\n\n..........\n..........\n.......#..\n..#....#..\n..........\n..."
     ".......\n.#.......#\n..........\n..........\n..#.......\n..........\n..........\n\n..........\n..........\n.......#..\n.."
     "#.......\n..........\n..........\n.#........\n..........\n..........\n..#.......\n..........\n..........\n\n.......o..\n."
     ".....oooo\n...o..oooo\n..o...ooo.\n..........\n..........\n.o........\n..........\n..oo......\n.oooo.....\n.oooo.....\n."
     ".oo......\n\n..........\n..........\n.ooo...oo.\n.ooo......\n.oo.......\nooo.......\noooo......\n.oo.......\n..........\n"
     "..........\n..........\n..........`}"},
    {VWI_INSERT, "models.saguaro", NULL, NULL,
     "{legend={from=# material=cactus_flesh} layers=`..#..\n\n..#..\n\n###..\n\n#.###\n\n#.#.#\n\n..#.#\n\n..#.#\n\n..#..`}"},
    {VWI_INSERT, "models.old_saguaro", NULL, NULL,
     "{legend={from=# material=cactus_flesh} layers=`..#..\n.....\n.....\n\n..#..\n.....\n.....\n\n..#..\n.....\n.....\n\n..###\n"
     ".....\n.....\n\n..#.#\n..#..\n..#..\n\n###.#\n.....\n..#..\n\n#.#.#\n.....\n..#..\n\n#.#..\n.....\n.....\n\n#.#..\n.....\n.....\n\n.."
     "#..\n.....\n.....`}"},
    {VWI_INSERT, "models.young_saguaro", NULL, NULL,
     "{legend={from=# material=cactus_flesh} layers=`#..\n\n#..\n\n###\n\n#.#\n\n#..`}"},
    {VWI_INSERT, "models.joshua_tree", NULL, NULL,
     "{legend={from=# material=gray_wood},{from=o material=acacia_leaves} layers=`........\n........\n........\n...#..."
     ".\n........\n........\n........\n\n........\n........\n........\n...#....\n........\n........\n........\n\n........\n......."
     ".\n........\n..##....\n........\n........\n........\n\n........\n........\n.....##.\n..####..\n.##.....\n........\n........"
     "\n\n........\n........\n.##...#.\n..#.....\n.#......\n.#......\n........\n\n........\n.#....o.\n.#...ooo\n......o.\n........"
     "\n.#......\n........\n\n........\n.#......\n......o.\n........\n.o......\nooo.....\n.o......\n\n.o......\nooo.....\n.o......"
     "\n........\n........\n.o......\n........\n\n........\n.o......\n........\n........\n........\n........\n........`}"},
    {VWI_INSERT, "models.old_joshua_tree", NULL, NULL,
     "{legend={from=# material=gray_wood},{from=o material=acacia_leaves} layers=`.........\n.........\n.........\n...."
     ".....\n....#....\n.........\n.........\n.........\n.........\n\n.........\n.........\n.........\n.........\n....#....\n..."
     "......\n.........\n.........\n.........\n\n.........\n.........\n.........\n.........\n....#....\n.........\n.........\n.."
     ".......\n.........\n\n.........\n.........\n.........\n....#....\n....#....\n.........\n.........\n.........\n.........\n\n"
     ".........\n.........\n....#....\n....#....\n...####..\n....#....\n.........\n.........\n.........\n\n.........\n....#...."
     "\n....#....\n.........\n..##..#..\n....#.##.\n....#....\n.........\n.........\n\n.........\n....#....\n.........\n........"
     ".\n.##......\n.......#.\n....#....\n....#....\n.........\n\n....o....\n...ooo...\n....o....\n.........\n.#.......\n......."
     "#.\n.........\n....#....\n.........\n\n.........\n....o....\n.........\n.o.......\nooo....o.\n.o....ooo\n....o..o.\n...ooo"
     "...\n....o....\n\n.........\n.........\n.........\n.........\n.o.......\n.......o.\n.........\n....o....\n.........`}"},
    {VWI_INSERT, "models.bamboo", NULL, NULL,
     "{sink=1 legend={from=# material=bamboo_cane},{from=o material=fronds} layers=`.......\n..#....\n.......\n...#...\n"
     ".....#.\n..#....\n.......\n\n.......\n..#....\n.......\n...#...\n.....#.\n..#....\n.......\n\n.......\n..#....\n.......\n...#"
     "...\n.....#.\n..#....\n.......\n\n.......\n..#....\n.......\n...#...\n.....#.\n..#....\n.......\n\n.......\n..#....\n.......\n"
     "...#...\n..o..#.\n..#....\n.......\n\n.......\n..#....\n.......\n...#...\n.....#.\noo#....\n.......\n\n.......\n..#....\n..o."
     "...\n.oo#...\n.....#o\n..#....\n..o....\n\n.......\n..#oo..\n.......\n...#.o.\n...o.#.\n..#o...\n.......\n\n..o....\n..#....\n"
     ".......\n..o#oo.\n..o.o#.\n..#....\n.......\n\n.......\n.o#o...\n...o...\n...#...\n.....#.\nooo..o.\n.......\n\n.......\n..#."
     "...\n..o....\n.oo#...\n.....#o\n..o....\n.......\n\n.......\n..ooo..\n.....o.\n...o.o.\n...o.o.\n...o...\n.......\n\n.......\n"
     "..o....\n.......\n...o...\n.....o.\n.......\n.......`}"},
    {VWI_INSERT, "models.tall_bamboo", NULL, NULL,
     "{sink=1 legend={from=# material=bamboo_cane},{from=o material=fronds} layers=`........\n...#....\n......#.\n..#.#"
     "...\n........\n.....#..\n........\n........\n\n........\n...#....\n......#.\n..#.#...\n........\n.....#..\n........\n......"
     "..\n\n........\n...#....\n......#.\n..#.#...\n........\n.....#..\n........\n........\n\n........\n...#....\n......#.\n..#.#."
     "..\n........\n.....#..\n........\n........\n\n........\n...#....\n......#.\n..#.#...\n........\n.....#..\n........\n......."
     ".\n\n........\n...#....\n......#.\n..#.#...\n........\n.....#..\n........\n........\n\n........\n...#....\n......#.\n..#.#.."
     ".\n........\n.....#..\n........\n........\n\n........\n...#oo..\n......#.\n..#.#...\n........\n.....#..\n........\n........"
     "\n\n...o....\n...#....\n......#.\n.o#.#oo.\n........\n.....#..\n.....o..\n.....o..\n\n........\n..o#o...\n....o.#.\n..#.#.o."
     "\n..o.....\n.....#o.\n........\n........\n\n........\n...#....\n...o..#o\n..#o#...\n.....o..\n.....#..\n........\n........\n"
     "\n........\n..o#ooo.\n..o...#.\n..#.#...\n....o...\n...oo#..\n........\n........\n\n...o....\n...#....\n.....o#.\n.o#.#o..\n"
     "........\n.....#..\n.....o..\n........\n\n........\n.oo#....\n....o.#.\n..#.#.o.\n..o...o.\n..o..#oo\n........\n........\n\n"
     "........\n...o....\n...o..#o\n..#o#...\n.....o..\n.....#..\n........\n........\n\n......o.\n...o..o.\n..o...#.\n..#.#...\n."
     "...o...\n...oo#..\n........\n........\n\n........\n........\n.....o#.\nooo.oo..\n........\n.....o..\n.....o..\n.....o..\n\n."
     ".......\n........\n......o.\n..o.o.o.\n......o.\n.....o..\n........\n........\n\n........\n........\n......o.\n........\n.."
     "......\n........\n........\n........`}"},
    {VWI_INSERT, "models.bush", NULL, NULL,
     "{legend={from=# material=wood},{from=o material=leaves} layers=`.oo\no#o\n.oo\n\n.oo\nooo\n.o.`}"},
    {VWI_INSERT, "models.thicket", NULL, NULL,
     "{legend={from=# material=wood},{from=o material=leaves} layers=`.oooo.\n.ooooo\noo#oo.\n.oooo.\n.ooo..\n\n..oo..\n.oo"
     "oo.\n.oooo.\nooooo.\n..o...\n\n......\n..oo..\n.ooo..\n..oo..\n......`}"},
    {VWI_INSERT, "models.gorse", NULL, NULL,
     "{legend={from=# material=wood},{from=o material=pine_needles},{from=`*` material=gold_leaves} layers=`*oo*\no#o"
     ".\n*oo.\n\n.o*.\n**o.\n.**.`}"},
    {VWI_INSERT, "models.rhododendron", NULL, NULL,
     "{legend={from=# material=wood},{from=o material=jungle_leaves},{from=`*` material=pink_blossom} layers=`.o*.\no"
     "ooo\no#oo\nooo.\n.oo.\n\n.*..\nooo.\nooo*\noo**\n.oo.\n\n....\n....\n.o*.\n.o..\n....`}"},
    {VWI_INSERT, "models.granite_stone", NULL, NULL,
     "{sink=1 weight=3 legend={from=# material=granite} layers=`...\n.##\n.##\n\n.#.\n###\n.##\n\n...\n.#.\n...`}"},
    {VWI_INSERT, "models.granite_boulder", NULL, NULL,
     "{sink=1 weight=3 legend={from=# material=granite} layers=`###.\n###.\n####\n..#.\n\n###.\n####\n####\n.###\n\n###.\n###.\n"
     "###.\n.#..\n\n.#..\n.##.\n.#..\n....`}"},
    {VWI_INSERT, "models.granite_erratic", NULL, NULL,
     "{sink=1 legend={from=# material=granite} layers=`.###..\n.####.\n#####.\n######\n.#####\n......\n\n.####.\n#####.\n####"
     "##\n######\n.#####\n..##..\n\n.###..\n#####.\n######\n######\n.#####\n......\n\n..##..\n#####.\n#####.\n#####.\n.####.\n......\n"
     "\n......\n.###..\n.####.\n.###..\n..#...\n......`}"},
    {VWI_INSERT, "models.mossy_stone", NULL, NULL,
     "{sink=1 legend={from=# material=stone},{from=m material=moss} layers=`.#.\n###\n.##\n\n.#m\n###\n###\n\n.#.\n.m#\n.mm`}"},
    {VWI_INSERT, "models.mossy_boulder", NULL, NULL,
     "{sink=1 legend={from=# material=stone},{from=m material=moss} layers=`......\n.###..\n.####.\n.####.\n..###.\n\n..##"
     "..\n.####.\nm####.\nm####m\n.m###.\n\n..m...\n.m##m.\n.###m.\n.###m.\n..#m..\n\n......\n..mm..\n.m#m..\n.m#m..\n......`}"},
    {VWI_INSERT, "models.sandstone_boulder", NULL, NULL,
     "{sink=1 legend={from=# material=sandstone} layers=`.##.\n###.\n####\n....\n\n.##.\n####\n####\n.##.\n\n.##.\n###.\n.##.\n.."
     "..`}"},
    {VWI_INSERT, "models.lava_bomb", NULL, NULL,
     "{sink=1 legend={from=# material=basalt} layers=`.##\n###\n.##\n\n.##\n###\n###\n\n...\n.##\n.##`}"},
    {VWI_INSERT, "models.tor", NULL, NULL,
     "{sink=1 weight=0.5 legend={from=# material=granite} layers=`.###.\n#####\n#####\n#####\n.###.\n\n.###.\n#####\n#####\n#"
     "####\n.###.\n\n#####\n#####\n#####\n#####\n#####\n\n.....\n..##.\n.####\n..##.\n.....\n\n.....\n.####\n.####\n.####\n.####\n\n....."
     "\n..##.\n.####\n.####\n..##.\n\n.....\n.....\n..###\n..###\n.....\n\n.....\n..##.\n.####\n.####\n..##.`}"},
    {VWI_INSERT, "models.ice_spire", NULL, NULL,
     "{sink=1 legend={from=# material=ice} layers=`..###.\n.#####\n.#####\n.#####\n#####.\n.#....\n\n...#..\n..###.\n.#####\n."
     "####.\n####..\n.#....\n\n......\n..###.\n..####\n..###.\n.#....\n......\n\n......\n..###.\n..####\n..###.\n.#....\n......\n\n..."
     "...\n..###.\n..###.\n..###.\n.#....\n......\n\n......\n...##.\n..###.\n...##.\n.#....\n......\n\n......\n...##.\n...##.\n...##."
     "\n......\n......\n\n......\n...##.\n...##.\n...##.\n......\n......\n\n......\n......\n...##.\n......\n......\n......\n\n......\n."
     ".....\n...##.\n......\n......\n......\n\n......\n......\n...##.\n......\n......\n......\n\n......\n......\n....#.\n......\n...."
     "..\n......\n\n......\n......\n....#.\n......\n......\n......\n\n......\n......\n....#.\n......\n......\n......\n\n......\n......"
     "\n....#.\n......\n......\n......`}"},
    {VWI_INSERT, "models.serac", NULL, NULL,
     "{sink=1 weight=2 legend={from=# material=ice} layers=`..#..\n.###.\n#####\n.###.\n..#..\n\n.....\n.###.\n.###.\n.###.\n."
     "....\n\n.....\n..##.\n.###.\n..##.\n.....\n\n.....\n..##.\n..##.\n..##.\n.....\n\n.....\n.....\n..##.\n.....\n.....\n\n.....\n....."
     "\n...#.\n.....\n.....\n\n.....\n.....\n...#.\n.....\n.....\n\n.....\n.....\n...#.\n.....\n.....`}"},
    {VWI_INSERT, "models.termite_mound", NULL, NULL,
     "{sink=1 legend={from=# material=terracotta} layers=`###\n###\n###\n\n.#.\n###\n.#.\n\n...\n.#.\n...\n\n...\n.#.\n...\n\n...\n.#"
     ".\n...`}"},
    {VWI_INSERT, "models.fallen_log", NULL, NULL,
     "{sink=1 weight=2 legend={from=# material=dark_wood},{from=m material=moss} layers=`.#####.\n.......\n\n#####m#\n.m"
     ".....\n\n....m..\n.......`}"},
    {VWI_INSERT, "models.fallen_giant", NULL, NULL,
     "{sink=1 legend={from=# material=redwood},{from=m material=moss} layers=`.............\n.............\n.#########"
     "##.\n.............\n.............\n.............\n\n#............\n#############\n#############\n#############\n#......"
     "......\n.............\n\n#............\n#############\n#............\n###########..\n#............\n#............\n\n#.."
     "..........\n#m#m.....##m.\n#m##m##mmm#..\n#.......#.m#.\nm............\n.............\n\n#............\n.............\n"
     "#............\nm............\n.............\n.............\n\n.............\n.............\nm............\n..........."
     "..\n.............\n.............`}"},
    {VWI_INSERT, "models.stump", NULL, NULL,
     "{sink=1 legend={from=# material=dark_wood},{from=m material=moss} layers=`##\n#.\n\n#m\n#.\n\n#.\n..`}"},
    {VWI_INSERT, "models.driftwood", NULL, NULL,
     "{sink=1 legend={from=# material=bleached_wood} layers=`.....\n#####\n.....\n\n#....\n#####\n#....\n\n.....\n#....\n....."
     "`}"},
    {VWI_INSERT, "models.forked_driftwood", NULL, NULL,
     "{sink=1 legend={from=# material=bleached_wood} layers=`#####.\n......\n......\n\n######\n...##.\n....#.`}"},
    {VWI_INSERT, "models.staghorn_coral", NULL, NULL,
     "{legend={from=# material=pink_coral} layers=`.....\n.....\n..#..\n.....\n.....\n\n...#.\n..##.\n.####\n####.\n.....\n\n..."
     "#.\n##...\n.##.#\n#..#.\n...#.\n\n...#.\n#....\n..#..\n#....\n...#.\n\n.....\n#....\n..#..\n#....\n...#.`}"},
    {VWI_INSERT, "models.blue_staghorn", NULL, NULL,
     "{legend={from=# material=blue_coral} layers=`.....\n.....\n..#..\n.....\n.....\n\n..#..\n..#..\n#####\n..#..\n..#..\n\n..."
     "..\n.....\n#.#.#\n.....\n.....\n\n.....\n.....\n#.#.#\n.....\n.....`}"},
    {VWI_INSERT, "models.sea_fan", NULL, NULL,
     "{legend={from=# material=purple_coral} layers=`...#...\n\n..###..\n\n.#####.\n\n##.#.##\n\n.#.#.#.`}"},
    {VWI_INSERT, "models.tube_sponge", NULL, NULL,
     "{sink=1 legend={from=# material=yellow_coral} layers=`..#\n.#.\n#.#\n\n..#\n.#.\n#.#\n\n...\n.#.\n#.#\n\n...\n.#.\n#..\n\n...\n"
     ".#.\n...`}"},
    {VWI_INSERT, "models.coral_head", NULL, NULL,
     "{sink=1 weight=2 legend={from=# material=coral_rock},{from=a material=red_coral},{from=b material=yellow_coral"
     "},{from=c material=purple_coral} layers=`......\n..##..\n####..\n.####.\n.###..\n.##...\n\n......\n.###..\n#####.\n####a"
     ".\n#####.\n.###..\n\n.c....\nccc...\ncccaa.\n.##aaa\nbbbaa.\nbbb...\n\n......\n.cc...\n.cc.a.\n...aa.\n.bb...\n.b....`}"},
    {VWI_INSERT, "models.table_coral", NULL, NULL,
     "{sink=1 legend={from=# material=red_coral} layers=`.....\n.....\n..#..\n.....\n.....\n\n.....\n.....\n..#..\n.....\n...."
     ".\n\n.###.\n.####\n#####\n.####\n..##.`}"},
    {VWI_INSERT, "models.brain_coral", NULL, NULL,
     "{sink=1 legend={from=# material=yellow_coral} layers=`.##\n###\n###\n...\n\n.##\n###\n###\n.#.\n\n...\n.##\n.##\n...`}"},
    {VWI_INSERT, "models.rose_coral", NULL, NULL,
     "{sink=1 legend={from=# material=pink_coral} layers=`.#.\n.##\n.##\n\n.#.\n###\n.##\n\n...\n.#.\n...`}"},
    {VWI_INSERT, "models.blue_coral_knob", NULL, NULL,
     "{sink=1 legend={from=# material=blue_coral} layers=`.##\n.##\n\n###\n.##\n\n.##\n...`}"},
    {VWI_INSERT, "models.kelp", NULL, NULL,
     "{legend={from=o material=kelp_blades} layers=`.....\n..o..\n.....\n.....\no....\n\n.....\n..o..\n.....\n.....\no....\n\n.."
     "o..\n..o..\n.....\n.o...\n.o...\n\n.....\n..oo.\n.....\n.....\nooo..\n\n.....\n...oo\n.....\n.....\n.....`}"},
    {VWI_INSERT, "models.young_kelp", NULL, NULL,
     "{legend={from=o material=kelp_blades} layers=`...\no..\n\n...\no..\n\n.o.\n.o.\n\n...\nooo`}"},
    {VWI_INSERT, "models.giant_kelp", NULL, NULL,
     "{legend={from=o material=kelp_blades} layers=`.......\n...o...\n.......\n.......\n.o.....\n.......\n\n.......\n...o..."
     "\n.......\n.......\n.o.....\n.......\n\n...o...\n...o...\n.......\n.o.....\n.o.....\n.......\n\n.......\n..oo...\n.......\n..."
     "....\noo.....\n.......\n\n.......\n...o...\n.......\n.......\n..o....\n.......\n\n.......\n....o..\n....o..\n.......\n..o...."
     "\n..o....\n\n.......\n...oo..\n.......\n.......\n..ooo..\n.......\n\n.......\n....o..\n.......\n.......\n.......\n.......\n\n.."
     "..o..\n....o..\n.......\n.......\n.......\n.......\n\n.......\n....ooo\n.......\n.......\n.......\n.......`}"},
    {VWI_INSERT, "models.lone_kelp", NULL, NULL,
     "{legend={from=o material=kelp_blades} layers=`.....\n.o...\n.....\n\n.....\n.o...\n.....\n\n.o...\n.o...\n.....\n\n.....\no"
     "o...\n.....\n\n.....\n.o...\n.....\n\n.....\n..o..\n..o..\n\n.....\n.oo..\n.....\n\n.....\n..o..\n.....\n\n...o.\n...oo\n.....`}"},
    {VWI_INSERT, "models.seagrass", NULL, NULL,
     "{sink=1 legend={from=o material=seagrass_blades} layers=`...o.\no....\n..o..\n....o\n.o...\n\n...o.\no....\n..o..\n...."
     "o\n.o...\n\n.....\no....\n..o..\n.....\n.....`}"},
    {VWI_INSERT, "models.oasis_court", NULL, NULL,
     "{sink=1 connectors={at=7,1,0 facing=north street=sand_street},{at=14,1,7 facing=east street=sand_street},{at=7"
     ",1,14 facing=south street=sand_street},{at=0,1,7 facing=west street=sand_street} markers={name=villager at=11,"
     "1,3},{name=villager at=3,1,11},{name=chest at=12,1,2} legend={from=`*` material=lantern},{from=1 material=red_"
     "cloth},{from=3 material=white_cloth},{from=4 material=saffron_cloth},{from=C material=chest},{from=I material="
     "wood},{from=S material=dressed_sandstone},{from=T material=blue_tiles},{from=b material=mud_brick},{from=g mat"
     "erial=greens},{from=p material=packed_earth},{from=u material=terracotta},{from=y material=hay},{from=`~` mate"
     "rial=water} layers=`....SSpSbSb....\n..SppSSSSpSSS..\n.pbSSbpbSSSSSb.\n.ppSbSSSSSpSSS.\nSbbSSSTTTSSbSpp\nSpSbbTTTTT"
     "SSSSS\nSbSSTTTTTTTSSbb\nppSSTTTTTTTSSSS\nbbSbTTTTTTTpSSS\nSSSSSTTTTTSSSSp\nSpbSpSTTTSSSbSp\n.bppSbSSSbSSSp.\n.SSbSpSS"
     "SSbSSS.\n..SSSSSSpSbSb..\n....SSSppSS....\n\n...._______....\n..___________..\n._________I_CI.\n.__I__________.\n_____"
     "_SSS_IuyI_\n_____S~~~S_____\n____S~~~~~S____\n____S~~T~~S____\n____S~~~~~S____\n_____S~~~S_____\n_IuuI_SSS______\n.__"
     "___________.\n.I__I______uS_.\n..___________..\n...._______....\n\n...._______....\n..___________..\n._________I__I.\n"
     ".__I__________.\n__________I__I_\n_______________\n_______________\n_______T_______\n_______________\n______________"
     "_\n_I__I__________\n._____________.\n.I__I_______S_.\n..___________..\n...._______....\n\n...............\n..........."
     "....\n..........I..I.\n...I...........\n..........I..I.\n...............\n...............\n...............\n........."
     "......\n...............\n.I..I..........\n...............\n.I..I.......S..\n...............\n...............\n\n......"
     ".........\n...............\n..........1313.\n...I......1313.\n..........1313.\n...............\n...............\n...."
     "...........\n...............\n...............\n.3434..........\n.3434..........\n.3434.......*..\n...............\n.."
     ".............\n\n...g...........\n...............\n...............\ng..I..g........\n...............\n..............."
     "\n...g...........\n...............\n...............\n...............\n...............\n...............\n............."
     "..\n...............\n...............\n\n...g...........\n...g...........\n..g.g..........\ngg.I.gg........\n..g.g....."
     ".....\n...g...........\n...g...........\n...............\n...............\n...............\n...............\n........"
     ".......\n...............\n...............\n...............\n\n...............\n...g...........\n...g...........\n.gggg"
     "g.........\n...g...........\n...g...........\n...............\n...............\n...............\n...............\n..."
     "............\n...............\n...............\n...............\n...............`}"},
    {VWI_INSERT, "models.adobe_house", NULL, NULL,
     "{sink=1 weight=3 connectors={at=2,1,6 facing=south} markers={name=door at=2,1,6},{name=chest at=5,1,2},{name=v"
     "illager at=3,1,4} legend={from=`*` material=lantern},{from=1 material=red_cloth},{from=3 material=white_cloth}"
     ",{from=4 material=saffron_cloth},{from=C material=chest},{from=H material=dark_wood},{from=I material=wood},{f"
     "rom=a material=adobe},{from=b material=mud_brick},{from=p material=packed_earth},{from=u material=terracotta} "
     "layers=`........\nppppppp.\nppppppp.\nppppppp.\nppppppp.\nppppppp.\nppppppp.\n..p.....\n..p.....\n\n........\nbbbbbbb.\nb1"
     "___Cbb\nb1____bb\nb_____bb\nb_____bb\nbb_bbbbb\n.._.u...\n.I_..I..\n\n........\naaaaaaa.\na_____ab\n______ab\n______ab\na__"
     "___ab\naa_a_aa.\n.._.....\n.I_..I..\n\n........\naaaaaaa.\na__*__ab\na_____ab\na_____ab\na_____a.\naaaaaaa.\n.34343..\n.343"
     "43..\n\n.H.H.H..\naaaaaaa.\naaaaaaab\naa11aaab\naa11aaa.\naaaaaaa.\naaaaaaa.\n.H.H.H..\n........\n\n........\naaaaaaa.\nauu."
     ".._.\na.....a.\na.....a.\na.....a.\naaaaaaa.\n........\n........\n\n........\na.....a.\n........\n........\n........\n....."
     "...\na.....a.\n........\n........`}"},
    {VWI_INSERT, "models.courtyard_house", NULL, NULL,
     "{sink=1 weight=2 connectors={at=7,1,10 facing=south} markers={name=door at=7,1,10},{name=chest at=1,5,1},{name"
     "=villager at=6,1,7},{name=villager at=2,1,6} legend={from=`*` material=lantern},{from=2 material=blue_cloth},{"
     "from=3 material=white_cloth},{from=C material=chest},{from=I material=wood},{from=S material=dressed_sandstone"
     "},{from=T material=blue_tiles},{from=a material=adobe},{from=b material=mud_brick},{from=g material=greens},{f"
     "rom=p material=packed_earth},{from=w material=whitewash} layers=`pppppppppppp\npppppppppppp\npppppppppppp\npppppp"
     "pppppp\npppppppppppp\npppppSSSSSSp\npppppSbSSSbp\npppppSSSTbSp\npppppSSSbSbp\npppppSSbbSSp\npppppppppppp\n\naaaaaaaaaaa"
     "a\na___w______a\na__________a\na___w______a\na___www_wwwa\na___w_____aa\na_________aa\na___w_____aa\na2_________a\na2__"
     "w____I_a\naaaaaaa_aaaa\n\nwwwwwwwwwwww\nw___w______w\nw__________w\nw___w______w\nw___www_wwww\nw___w_____aw\nw________"
     "_aw\nw___w______w\nw__________w\nw___w____I_w\nwwTwwwa_awww\n\nwwwwwwwwwwww\nw___w______w\nw_*_w______w\nw___w______w\nw"
     "___wwwwwwww\nw___w_____aw\nw___w______w\nw___w______w\nw___w______w\nw___w____I_w\nwwwwwwaTawww\n\nwwwwwwwwwwww\nwwwwww"
     "wwwwww\nwwwwwwwwwwww\nwwwwwwwwwwww\nwwwwwwwwwwww\nwwwww323....\nwwwww323....\nwwwww.......\nwwwww...ggg.\nwwwww...ggg."
     "\nwwwww.aaagg.\n\nwwwwww.w.w.w\nwC__w.......\nw____......w\nw___w.......\nwwwww......w\n............\nw...........\n...."
     "........\nw...........\n........gg..\nw.w.w.......\n\nwwTww.......\nw___w.......\n_____.......\nw___w.......\nwwTww...."
     "...\n............\n............\n............\n............\n............\n............\n\nwwwww.......\nwwwww.......\nw"
     "wwww.......\nwwwww.......\nwwwww.......\n............\n............\n............\n............\n............\n......."
     ".....\n\nw.w.w.......\n............\nw...w.......\n............\nw.w.w.......\n............\n............\n............"
     "\n............\n............\n............`}"},
    {VWI_INSERT, "models.beehive_house", NULL, NULL,
     "{sink=1 weight=2 connectors={at=3,1,6 facing=south} markers={name=door at=3,1,6},{name=chest at=9,1,3},{name=v"
     "illager at=3,1,3} legend={from=C material=chest},{from=a material=adobe},{from=b material=mud_brick},{from=e m"
     "aterial=embers},{from=p material=packed_earth},{from=u material=terracotta},{from=w material=whitewash} layers"
     "=`..ppp......\n.ppppp.ppp.\nppppppppppp\nppppppppppp\nppppppppppp\n.ppppp.ppp.\n..ppp......\n\n..bbb......\n.bbebb.bbb."
     "\nbb___bbb_bb\nb________Cb\nbb___bbb_bb\n.bb_bb.bbb.\n..w_w..u...\n\n..aaa......\n.aa_aa.aaa.\naa___aaa_aa\na_________a\n"
     "aa___aaa_aa\n.aa_aa.aaa.\n..w_w......\n\n..aaa......\n.aa_aa.aaa.\naa___aaa_aa\n______a___a\naa___aaa_aa\n.aa_aa.aaa.\n."
     ".www......\n\n...a.......\n.aaaaa..a..\n.a___a.aaa.\naa___aaa_aa\n.a___a.aaa.\n.aaaaa..a..\n...a.......\n\n...........\n."
     ".aaa......\n.aa_aa.aaa.\n.a___a.a_a.\n.aa_aa.aaa.\n..aaa......\n...........\n\n...........\n...a.......\n..aaa...w..\n.a"
     "a_aa.www.\n..aaa...w..\n...a.......\n...........\n\n...........\n...........\n..aaa......\n..a_a...w..\n..aaa......\n..."
     "........\n...........\n\n...........\n...........\n...w.......\n..www......\n...w.......\n...........\n...........\n\n..."
     "........\n...........\n...........\n...w.......\n...........\n...........\n...........`}"},
    {VWI_INSERT, "models.wind_tower_house", NULL, NULL,
     "{sink=1 weight=2 connectors={at=2,1,5 facing=south} markers={name=door at=2,1,5},{name=chest at=1,5,4},{name=v"
     "illager at=4,1,3} legend={from=`*` material=lantern},{from=1 material=red_cloth},{from=3 material=white_cloth}"
     ",{from=`=` material=planks},{from=C material=chest},{from=H material=dark_wood},{from=I material=wood},{from=a"
     " material=adobe},{from=b material=mud_brick},{from=p material=packed_earth},{from=w material=whitewash} layers"
     "=`ppppppp\nppppppp\nppppppp\nppppppp\nppppppp\nppppppp\n..p....\n\nbbbbbbb\nb_bbb_b\nb_____b\nb_____b\nb_____b\nbb_bbbb\n.._"
     "....\n\naaaaaaa\na__bb_a\na_____a\n_______\na_____a\naa_aa_a\n.._....\n\naaaaaaa\na___b_a\na_____a\na_____a\na_____a\naaaaaaa"
     "\n.......\n\naaaaaaa\na=___=a\na=====a\na=====a\na=====a\naaaaaaa\n.HHHHH.\n\naaaaaaa\na_____a\na_____a\na_____a\naC____a\naaa"
     "_aaa\n.I...I.\n\naaaaaaa\na_____a\na_____a\n_______\na_____a\naaa_aaa\n.I...I.\n\naaaaaaa\na_____a\na_____a\na__*__a\na_____a"
     "\naaaaaaa\n.31313.\n\nwwwwwww\nwaaaaaw\nwaaaaaw\nwaaaaaw\nwaaaaaw\nwwwwwww\n.......\n\naaa.w.w\naaa....\naaa....\n.......\n..."
     "....\nw.w.w.w\n.......\n\na_a....\n___....\na_a....\n.......\n.......\n.......\n.......\n\na_a....\n___....\na_a....\n......."
     "\n.......\n.......\n.......\n\nwww....\nwww....\nwww....\n.......\n.......\n.......\n.......`}"},
    {VWI_INSERT, "models.domed_hall", NULL, NULL,
     "{sink=1 max_count=1 weight=3 connectors={at=5,1,10 facing=south} markers={name=door at=5,1,10},{name=chest at="
     "5,1,1},{name=villager at=5,1,4} legend={from=`*` material=lantern},{from=1 material=red_cloth},{from=C materia"
     "l=chest},{from=O material=gold_ore},{from=S material=dressed_sandstone},{from=T material=blue_tiles},{from=w m"
     "aterial=whitewash} layers=`SSSSSSSSSSS...\nSSSSSSSSSSS...\nSSSS111SSSS...\nSSSS111SSSS...\nSSSS111SSSS...\nSSSS111S"
     "SSS...\nSSSS111SSSS...\nSSSS111SSSSSSS\nSSSS111SSSSSSS\nSSSSSSSSSSSSSS\nSSSSSSSSSSS...\n..SSSSSSS.....\n\nSSSSSSSSSSS."
     "..\nS____C____S...\nS_________S...\nS_________S...\nS_________S...\nS_________S...\nS_________S...\nS_________SSSS\nS_"
     "________SSSS\nS_________SSSS\nSSSSS_SSSSS...\n..ST___TS.....\n\nwww_www_www...\nw_________w...\nw_________w...\n______"
     "_____...\nw_________w...\n___________...\nw_________w...\n___________SSS\nw_________wSSS\nw_________wSSS\nwwwww_wwwww"
     "...\n..ST___TS.....\n\nwww_www_www...\nw*_______*w...\nw_________w...\n___________...\nw_________w...\n___________...\n"
     "w_________w...\n___________SSS\nw_________wSSS\nw*_______*wSSS\nwwwwwwwwwww...\n..ST___TS.....\n\nwwwwwwwwwww...\nw___"
     "______w...\nw_________w...\nw_________w...\nw_________w...\nw_________w...\nw_________w...\nw_________wSSS\nw________"
     "_wSSS\nw_________wSSS\nwwwww*wwwww...\n..ST___TS.....\n\nSSSSSSSSSSS...\nSwwwwwwwwwS...\nSwwwwwwwwwS...\nSww_____wwS.."
     ".\nSww_____wwS...\nSww_____wwS...\nSww_____wwS...\nSww_____wwSTTT\nSwwwwwwwwwSTTT\nSwwwwwwwwwSTTT\nSSSSSSSSSSS...\n..S"
     "TT_TTS.....\n\nT.........T...\n.....w........\n...wwwww......\n..w_____w.....\n..w_____w.....\n.ww_____ww....\n..w____"
     "_w.....\n..w_____w..SSS\n...wwwww...SSS\n.....w.....SSS\nT...www...T...\n..STTTTTS.....\n\n..............\n.....T....."
     "...\n...TTTTT......\n..TT___TT.....\n..T_____T.....\n.TT_____TT....\n..T_____T.....\n..TT___TT..SSS\n...TTTTT...SSS\n."
     "....T.....SSS\n..............\n..SSSSSSS.....\n\n..............\n...TTTTT......\n..TT___TT.....\n.TT_____TT....\n.T___"
     "____T....\n.T_______T....\n.T_______T....\n.TT_____TT.SSS\n..TT___TT..SSS\n...TTTTT...SSS\n..............\n.........."
     "....\n\n..............\n.....T........\n...TTTTT......\n..TT___TT.....\n..T_____T.....\n.TT_____TT....\n..T_____T....."
     "\n..TT___TT..TTT\n...TTTTT...TTT\n.....T.....TTT\n..............\n..............\n\n..............\n..............\n..."
     ".TTT.......\n...TTTTT......\n..TT___TT.....\n..TT___TT.....\n..TT___TT.....\n...TTTTT...w.w\n....TTT.....*.\n........"
     "...w.w\n..............\n..............\n\n..............\n..............\n..............\n....TTT.......\n...TTTTT...."
     "..\n...TT_TT......\n...TTTTT......\n....TTT....w.w\n..............\n...........w.w\n..............\n..............\n\n."
     ".............\n..............\n..............\n..............\n.....T........\n....TTT.......\n.....T........\n......"
     ".....www\n...........www\n...........www\n..............\n..............\n\n..............\n..............\n.........."
     "....\n..............\n..............\n.....T........\n..............\n............T.\n...........TTT\n............T.\n"
     "..............\n..............\n\n..............\n..............\n..............\n..............\n..............\n...."
     ".O........\n..............\n..............\n............T.\n..............\n..............\n..............`}"},
    {VWI_INSERT, "models.bazaar", NULL, NULL,
     "{sink=1 max_count=2 weight=1.5 connectors={at=6,1,4 facing=south} markers={name=door at=6,1,4},{name=chest at="
     "1,1,1},{name=villager at=2,1,3},{name=villager at=10,1,3} legend={from=`*` material=lantern},{from=1 material="
     "red_cloth},{from=2 material=blue_cloth},{from=3 material=white_cloth},{from=4 material=saffron_cloth},{from=C "
     "material=chest},{from=H material=dark_wood},{from=I material=wood},{from=S material=dressed_sandstone},{from=a"
     " material=adobe},{from=b material=mud_brick},{from=u material=terracotta},{from=w material=whitewash},{from=y "
     "material=hay} layers=`SSSSSSSSSSSSS\nSSSSSSSSSSSSS\nSSSSSSSSSSSSS\nSSSSSSSSSSSSS\nSSSSSSSSSSSSS\n......S......\n...."
     "..S......\n\nbbbbbbbbbbbbb\nbC_______yyyb\nb___________b\nb___________b\nb___b___b___b\n.uyu.._..214.\nI...I._.I...I\n\n"
     "bbbbbbbbbbbbb\nb___________b\nb___________b\nb___________b\nb___b___b___b\n......_......\nI...I._.I...I\n\nbbbbbbbbbbb"
     "bb\nb_*___*___*_b\nb___________b\nb___________b\nbb_bbb_bbb_bb\n.............\nI...I...I...I\n\naaaaaaaaaaaaa\naaaaaaaa"
     "aaaaa\naaaaaaaaaaaaa\naaaaaaaaaaaaa\naaaaaaaaaaaaa\nH313H343H323H\nH313H343H323H\n\n.............\n.www.www.www.\n.www."
     "www.www.\n.www.www.www.\n.............\n.............\n.............\n\n.............\n.............\n..w...w...w..\n.."
     "...........\n.............\n.............\n.............`}"},
    {VWI_INSERT, "models.palm_garden", NULL, NULL,
     "{sink=2 weight=1.2 legend={from=I material=wood},{from=a material=adobe},{from=b material=mud_brick},{from=d m"
     "aterial=tilled_earth},{from=f material=flowers},{from=g material=greens},{from=`~` material=water} layers=`..."
     "......\nbbbbbbbbb\nbbbbbbbbb\nbbbbbbbbb\nbbbbbbbbb\nbbbbbbbbb\nbbbbbbbbb\nbbbbbbbbb\n\n.........\nbbbbbbbbb\nbdddddddb\nbd"
     "ddddddb\nb~~~~~~~b\nbdddddddb\nbdddddddb\nbbbbbbbbb\n\n.........\naaaaaaaaa\nagggggg_a\nag_I_fgga\na.......a\na_g__ggfa\na"
     "ggg_gg_a\naaaa_aaaa\n\n.........\n.........\n.........\n...I.....\n.........\n.........\n.........\n.........\n\n........."
     "\n.........\n.........\n...I.....\n.........\n.........\n.........\n.........\n\n.........\n.........\n.........\n...II..."
     ".\n.........\n.........\n.........\n.........\n\n....g....\n.........\n.........\n.g..I..g.\n.........\n.........\n....g.."
     "..\n.........\n\n....g....\n....g....\n...g.g...\n.gg.I.gg.\n...g.g...\n....g....\n....g....\n.........\n\n.........\n....g"
     "....\n....g....\n..ggggg..\n....g....\n....g....\n.........\n.........`}"},
    {VWI_INSERT, "models.moot_ring", NULL, NULL,
     "{sink=1 connectors={at=6,1,0 facing=north street=gravel_street},{at=12,1,6 facing=east street=gravel_street},{"
     "at=6,1,12 facing=south street=gravel_street},{at=0,1,6 facing=west street=gravel_street} markers={name=village"
     "r at=4,1,6},{name=villager at=7,1,8} legend={from=`*` material=lantern},{from=1 material=red_cloth},{from=`:` "
     "material=gravel},{from=K material=tarred_wood},{from=L material=logs},{from=M material=megalith},{from=R mater"
     "ial=red_boards},{from=c material=cobbles},{from=e material=embers},{from=p material=packed_earth} layers=`...."
     "::::c....\n..c::c::c::..\n.:c:cpp:c:::.\n.::cpp:c:c:p.\n:c::::p::c:pc\n:ppp:::cpc:p:\n::pcp:pppcc::\n:pp:p:cccc:cp\n:c"
     "::ppcc:cc:p\n.::p::pcccpc.\n.::::pp::::c.\n..::cp::p:c..\n....p:pc:....\n\n...._____....\n.._________..\n._K_______MM."
     "\n.___L___L___.\n___L_____L___\n_____cec_____\n_____eee_____\n_____cec_____\n___L_____L___\n.___L___L___.\n._M_______K"
     "_.\n.._________..\n...._____....\n\n...._____....\n.._________..\n._K_______RM.\n.___________.\n_____________\n________"
     "_____\n______e______\n_____________\n_____________\n.___________.\n._M_______K_.\n.._________..\n...._____....\n\n....."
     "........\n.............\n..R.......MM.\n.............\n.............\n.............\n.............\n.............\n..."
     "..........\n.............\n..M.......*..\n.............\n.............\n\n.............\n.............\n..K1......M..\n"
     ".............\n.............\n.............\n.............\n.............\n.............\n.............\n............"
     ".\n.............\n.............\n\n.............\n.............\n..R11........\n.............\n.............\n........."
     "....\n.............\n.............\n.............\n.............\n.............\n.............\n.............\n\n......"
     ".......\n.............\n..K11........\n.............\n.............\n.............\n.............\n.............\n...."
     ".........\n.............\n.............\n.............\n.............\n\n.............\n.............\n.KKKK........\n."
     "............\n.............\n.............\n.............\n.............\n.............\n.............\n............."
     "\n.............\n.............`}"},
    {VWI_INSERT, "models.mead_hall", NULL, NULL,
     "{sink=1 max_count=1 weight=4 connectors={at=5,1,15 facing=south} markers={name=door at=5,1,15},{name=chest at="
     "3,1,2},{name=villager at=5,1,4},{name=villager at=4,1,12} legend={from=`*` material=lantern},{from=1 material="
     "red_cloth},{from=4 material=saffron_cloth},{from=`=` material=planks},{from=C material=chest},{from=H material"
     "=dark_wood},{from=K material=tarred_wood},{from=L material=logs},{from=R material=red_boards},{from=c material"
     "=cobbles},{from=e material=embers},{from=h material=shingles} layers=`...........\n.=========.\n.=========.\n.==="
     "======.\n.=========.\n.=========.\n.====e====.\n.====e====.\n.====e====.\n.====e====.\n.====e====.\n.=========.\n.====="
     "====.\n.=========.\n.=========.\n.====c====.\n.....c.....\n\n...........\nHcccccccccH\n.c_C_1___c.\n.c_______c.\nKc=____"
     "_=cK\n.c=K___K=c.\n.c=_____=c.\n.c=_____=c.\nKc=_____=cK\n.c=_____=c.\n.c=_____=c.\n.c=K___K=c.\nKc=_____=cK\n.c_______"
     "c.\n.c_______c.\nHcccR_RcccH\n....._.....\n\n.H.......H.\n.LLLLLLLLL.\n.L_______L.\n.L_______L.\nKL_______LK\n.L_K___K_L"
     ".\n.L_______L.\n.L_______L.\nKL_______LK\n.L_______L.\n.L_______L.\n.L_K___K_L.\nKL_______LK\n.L_______L.\n.L_______L.\n"
     ".LLLR_RLLL.\n.H4.._..4H.\n\nR.........R\nhLLLLLLLLLh\nh_________h\nh_________h\nh_________h\nh__K___K__h\nh_________h\nh"
     "_________h\nh_________h\nh_________h\nh_________h\nh__K___K__h\nh_________h\nh_________h\nh_________h\nhLLLRRRLLLh\nR.."
     ".......R\n\n.R.......R.\n.hLLLLLLLh.\n.h_______h.\n.h_______h.\n.h_______h.\n.h_K___K_h.\n.h_______h.\n.h_______h.\n.h__"
     "_____h.\n.h_______h.\n.h_______h.\n.h_K___K_h.\n.h_______h.\n.h_______h.\n.h_______h.\n.hLLLLLLLh.\n.R.......R.\n\n..R.."
     "...R..\n..hLLLLLh..\n..h_____h..\n..h_____h..\n..h_____h..\n..h_____h..\n..h_____h..\n..h_____h..\n..h_____h..\n..h____"
     "_h..\n..h_____h..\n..h_____h..\n..h_____h..\n..h_____h..\n..h_____h..\n..hLL*LLh..\n..R.....R..\n\n...R...R...\n...hLLLh"
     "...\n...h___h...\n...h___h...\n...h___h...\n...h___h...\n...h___h...\n...h___h...\n...h___h...\n...h___h...\n...h___h.."
     ".\n...h___h...\n...h___h...\n...h___h...\n...h___h...\n...hLLLh...\n...R...R...\n\n....R.R....\n....hLh....\n....h_h...."
     "\n....h_h....\n....h_h....\n....h_h....\n....h_h....\n....h_h....\n....h_h....\n....h_h....\n....h_h....\n....h_h....\n."
     "...h_h....\n....h_h....\n....h_h....\n....hLh....\n....R.R....\n\n.....R.....\n.....K.....\n.....K.....\n.....K.....\n.."
     "...K.....\n.....K.....\n.....K.....\n....._.....\n.....K.....\n....._.....\n.....K.....\n.....K.....\n.....K.....\n...."
     ".K.....\n.....K.....\n.....K.....\n.....R.....\n\n....R.R....\n...........\n...........\n...........\n...........\n....."
     "......\n...........\n.....K.....\n.....K.....\n.....K.....\n...........\n...........\n...........\n...........\n......."
     "....\n...........\n....R.R....\n\n...R...R...\n...........\n...........\n...........\n...........\n...........\n........"
     "...\n...........\n...........\n...........\n...........\n...........\n...........\n...........\n...........\n.........."
     ".\n...R...R...`}"},
    {VWI_INSERT, "models.turf_house", NULL, NULL,
     "{sink=1 weight=3 connectors={at=3,1,7 facing=south} markers={name=door at=3,1,7},{name=chest at=9,1,2},{name=v"
     "illager at=3,1,4} legend={from=`+` material=glass},{from=3 material=white_cloth},{from=`=` material=planks},{f"
     "rom=C material=chest},{from=D material=dirt},{from=G material=grass},{from=K material=tarred_wood},{from=R mat"
     "erial=red_boards},{from=c material=cobbles},{from=e material=embers} layers=`.............\n.===========.\n.===="
     "=======.\n.===========.\n.===========.\n.===========.\n.===========.\n...c.........\n\n.GDDDGGGGDGG.\nGDDDDDcGDDDGG\ncD"
     "_e__c__C_Dc\ncD____c____Dc\ncD_________Dc\ncD____c____Dc\ncD____c____Dc\n.KK_KKcRRRRR.\n\n.GGDGG..GGG..\n.GDDDGGGGDGG."
     "\nGD____G____GG\nGD____G____GG\nGD_________GG\nGD____G____GG\nGD____G____GG\n.KK_KKGRR+RR.\n\n..GGG....G...\n.GGDGG..GG"
     "G..\n.G___GGGG_GG.\n.G___GGGG_GG.\n.G___GGGG_GG.\n.G___GGGG_GG.\n.G___GGGG_GG.\n.KKKKKG3RRR3.\n\n...G.........\n..GGG.."
     "..G...\n.GG_GG..GGG..\n.GG_GG..GGG..\n.GG_GG..GGG..\n.GG_GG..GGG..\n.GG_GG..GGG..\n.3K+K3..3R3..\n\n.............\n...G"
     ".........\n..GGG....G...\n..GGG....G...\n..GGG....G...\n..GGG....G...\n..GGG....G...\n..3K3....3...\n\n.............\n."
     "............\n...G.........\n...c.........\n...G.........\n...G.........\n...G.........\n...3.........\n\n............"
     ".\n.............\n.............\n...c.........\n.............\n.............\n.............\n.............`}"},
    {VWI_INSERT, "models.log_cabin", NULL, NULL,
     "{sink=1 weight=3 connectors={at=3,1,6 facing=south} markers={name=door at=3,1,6},{name=chest at=5,1,2},{name=v"
     "illager at=4,1,4} legend={from=`*` material=lantern},{from=`+` material=glass},{from=1 material=red_cloth},{fr"
     "om=`=` material=planks},{from=C material=chest},{from=G material=grass},{from=H material=dark_wood},{from=I ma"
     "terial=wood},{from=K material=tarred_wood},{from=L material=logs},{from=c material=cobbles},{from=e material=e"
     "mbers} layers=`.........\n.=======.\n.=======.\n.=======.\n.=======.\n.=======.\n.=======.\n.=======.\n.=======.\n\n...."
     ".....\nHLLLLLLLH\n.L1__C_L.\n.L1____ec\n.L_____cc\n.L_____L.\nHLL_LLLLH\n..._.II..\n.I._...I.\n\n.H.....H.\n.LLLLLLL.\n.L_"
     "____L.\n.+_____cc\n.+_____cc\n.L_____L.\n.LL_L+LL.\n.H._...H.\n.I._...I.\n\n.........\nHLLLLLLLH\n.L_____L.\n.L_____Lc\n.L"
     "_____L.\n.L_____L.\nHLLLLLLLH\n.........\n.I.....I.\n\nKKK...KKK\nGGKLLLKGG\nGGK___KGG\nGGK___KGc\nGGK___KGG\nGGK___KGG\nG"
     "GKLLLKGG\nGGK.*.KGG\nKKK...KKK\n\n..KKKKK..\n..GGKGG..\n..GGKGG..\n..GGKGG.c\n..GGKGG..\n..GGKGG..\n..GGKGG..\n..GGKGG..\n"
     "..KKKKK..\n\n....K....\n....G....\n....G....\n....G...c\n....G....\n....G....\n....G....\n....G....\n....K....`}"},
    {VWI_INSERT, "models.storehouse", NULL, NULL,
     "{sink=1 weight=1.5 max_count=3 connectors={at=4,2,5 facing=south} markers={name=door at=4,2,5},{name=chest at="
     "5,2,2} legend={from=`+` material=glass},{from=`=` material=planks},{from=C material=chest},{from=K material=ta"
     "rred_wood},{from=L material=logs},{from=R material=red_boards},{from=c material=cobbles},{from=h material=shin"
     "gles},{from=y material=hay} layers=`.........\n..c...c..\n.........\n.........\n.........\n..c...c..\n.........\n\n..."
     "......\n..c___c..\n.._===_..\n.._===_..\n.._===_..\n..c===c..\n....c....\n\n.........\n..LLLLL..\n..Ly_CL..\n..L___L..\n.."
     "L___L..\n..LL_LL..\n...._....\n\n.........\n..LLLLL..\n..L___L..\n..L___L..\n..L___L..\n..LL_LL..\n...._....\n\n.KKKKKKK.\n"
     ".KLLLLLK.\n.KL___LK.\n.KL___LK.\n.KL___LK.\n.KLLLLLK.\n.KKKKKKK.\n\n.RRRRRRR.\n.R_____R.\n.R_____R.\n.R_____R.\n.R_____R."
     "\n.R_____R.\n.RRRRRRR.\n\nhRRRRRRRh\nh_______h\nh_______h\nh_______h\nh_______h\nh_______h\nhRRRRRRRh\n\n.hRR+RRh.\n.h_____"
     "h.\n.h_____h.\n.h_____h.\n.h_____h.\n.h_____h.\n.hRR+RRh.\n\n..hRRRh..\n..h___h..\n..h___h..\n..h___h..\n..h___h..\n..h___"
     "h..\n..hRRRh..\n\n...hRh...\n...h_h...\n...h_h...\n...h_h...\n...h_h...\n...h_h...\n...hRh...\n\n....h....\n....h....\n...."
     "h....\n....h....\n....h....\n....h....\n....h....\n\n....K....\n.........\n.........\n.........\n.........\n.........\n..."
     ".K....`}"},
    {VWI_INSERT, "models.stave_church", NULL, NULL,
     "{sink=1 max_count=1 weight=4 connectors={at=5,1,11 facing=south} markers={name=door at=5,1,11},{name=chest at="
     "2,1,2},{name=villager at=5,1,4} legend={from=`*` material=lantern},{from=`+` material=glass},{from=3 material="
     "white_cloth},{from=`=` material=planks},{from=C material=chest},{from=I material=wood},{from=K material=tarred"
     "_wood},{from=L material=logs},{from=R material=red_boards},{from=c material=cobbles} layers=`...........\n.cccc"
     "ccccc.\n.c=======c.\n.c=======c.\n.c=======c.\n.c=======c.\n.c=======c.\n.c=======c.\n.c=======c.\n.c=======c.\n.c====="
     "==c.\n.ccccccccc.\n.....c.....\n\n...........\n.LLLLLLLLL.\n.LC_333__L.\n.L_I___I_L.\n.L_______L.\n.L_______L.\n.L_I___I"
     "_L.\n.L_______L.\n.L_______L.\n.L_I___I_L.\n.L_______L.\n.LLLL_LLLL.\n....R_R....\n\n...........\n.LL_LLL_LL.\n.L___*___"
     "L.\n.__I___I__.\n.L_______L.\n._________.\n.L_I___I_L.\n._________.\n.L_______L.\n.__I___I__.\n.L_______L.\n.LL_L_L_LL."
     "\n....R_R....\n\nKKKKKKKKKKK\nKKKKKKKKKKK\nKK_______KK\nKK_I___I_KK\nKK_______KK\nKK_______KK\nKK_I___I_KK\nKK_______KK\n"
     "KK_______KK\nKK_I___I_KK\nKK_______KK\nKKKKKKKKKKK\nKKKKR_RKKKK\n\n...........\n.KKKKKKKKK.\n.K_______K.\n.K_I___I_K.\n."
     "K_______K.\n.K_______K.\n.K_I___I_K.\n.K_______K.\n.K_______K.\n.K_I___I_K.\n.K_______K.\n.KKKR*RKKK.\n....R_R....\n\n.."
     ".........\n...........\n..KKKKKKK..\n..KLLLLLK..\n..KL___LK..\n..KL___LK..\n..KL___LK..\n..KL___LK..\n..KL___LK..\n..KL"
     "LLLLK..\n..KKKRKKK..\n.....R.....\n.....R.....\n\n...........\n...........\n...........\n...LLLLL...\n...L___L...\n...L_"
     "__L...\n...L___L...\n...L___L...\n...L___L...\n...LLLLL...\n...........\n...........\n.....R.....\n\n...........\n......"
     ".....\n...........\n...LLLLL...\n...L___L...\n...+___+...\n...L___L...\n...+___+...\n...L___L...\n...LLLLL...\n........"
     "...\n...........\n...........\n\n...........\n...........\n..K.....K..\n..KLLLLLK..\n..K_____K..\n..K_____K..\n..K_____K"
     "..\n..K_____K..\n..K_____K..\n..KLLLLLK..\n..K.....K..\n...........\n...........\n\n...........\n...........\n...K...K.."
     ".\n...KL+LK...\n...K___K...\n...K___K...\n...K___K...\n...K___K...\n...K___K...\n...KL+LK...\n...K...K...\n...........\n"
     "...........\n\n...........\n...........\n....K.K....\n....KLK....\n....K_K....\n....K_K....\n....K_K....\n....K_K....\n."
     "...K_K....\n....KLK....\n....K.K....\n...........\n...........\n\n...........\n...........\n.....K.....\n.....K.....\n.."
     "...K.....\n....LLL....\n....LLL....\n....LLL....\n.....K.....\n.....K.....\n.....K.....\n...........\n...........\n\n..."
     "........\n.....R.....\n.....R.....\n...........\n...........\n....LLL....\n....LLL....\n....LLL....\n...........\n....."
     "......\n.....R.....\n.....R.....\n...........\n\n...........\n.....R.....\n...........\n...........\n...........\n....L*"
     "L....\n....LLL....\n....L*L....\n...........\n...........\n...........\n.....R.....\n...........\n\n...........\n......."
     "....\n...........\n...........\n...KKKKK...\n...KKKKK...\n...KKKKK...\n...KKKKK...\n...KKKKK...\n...........\n........."
     "..\n...........\n...........\n\n...........\n...........\n...........\n...........\n...........\n....KKK....\n....KKK..."
     ".\n....KKK....\n...........\n...........\n...........\n...........\n...........\n\n...........\n...........\n..........."
     "\n...........\n...........\n....KKK....\n....KKK....\n....KKK....\n...........\n...........\n...........\n...........\n."
     "..........\n\n...........\n...........\n...........\n...........\n...........\n...........\n.....K.....\n...........\n.."
     ".........\n...........\n...........\n...........\n...........\n\n...........\n...........\n...........\n...........\n..."
     "........\n...........\n.....K.....\n...........\n...........\n...........\n...........\n...........\n...........\n\n...."
     ".......\n...........\n...........\n...........\n...........\n...........\n.....K.....\n...........\n...........\n......"
     ".....\n...........\n...........\n...........`}"},
    {VWI_INSERT, "models.boat_shed", NULL, NULL,
     "{sink=1 max_count=2 connectors={at=2,1,8 facing=south} markers={name=door at=2,1,8},{name=chest at=1,1,1},{nam"
     "e=villager at=2,1,4} legend={from=`*` material=lantern},{from=`=` material=planks},{from=C material=chest},{fr"
     "om=K material=tarred_wood},{from=L material=logs},{from=R material=red_boards},{from=c material=cobbles},{from"
     "=h material=shingles},{from=p material=packed_earth} layers=`cpppppppc\ncpppppppc\ncpppppppc\ncpppppppc\ncpppppppc"
     "\ncpppppppc\ncpppppppc\ncpppppppc\ncpppppppc\n..p......\n\ncLLLLLLLc\ncC______c\nc___K___c\nc___K___c\nc___K___c\nc___K___"
     "c\nc___K___c\nc___K___c\nc___K___c\n.._......\n\nKLLLLLLLK\nh_______h\nh___=___h\nh__=_=__h\nh__=_=__h\nh__=_=__h\nh__=_=_"
     "_h\nh__=_=__h\nK___=___K\n.._.R....\n\n.KLLLLLK.\n.h_____h.\n.h_____h.\n.h_____h.\n.h_____h.\n.h_____h.\n.h_____h.\n.h____"
     "_h.\n.K_____K.\n....R....\n\n..KLLLK..\n..h_*_h..\n..h___h..\n..h___h..\n..h___h..\n..h___h..\n..h___h..\n..h___h..\n..K__"
     "_K..\n.........\n\n...KLK...\n...h_h...\n...h_h...\n...h_h...\n...h_h...\n...h_h...\n...h_h...\n...h_h...\n...KLK...\n...."
     ".....\n\n....K....\n....h....\n....h....\n....h....\n....h....\n....h....\n....h....\n....h....\n....K....\n.........\n\n.."
     ".......\n.........\n.........\n.........\n.........\n.........\n.........\n.........\n...K.K...\n.........`}"},
    {VWI_INSERT, "models.drying_rack", NULL, NULL,
     "{sink=1 max_count=4 legend={from=3 material=white_cloth},{from=`:` material=gravel},{from=I material=wood},{fr"
     "om=K material=tarred_wood},{from=L material=logs},{from=p material=packed_earth} layers=`::p..::\n.::pp..\n:...:"
     ":.\n\nI..I..I\n.......\nLL.....\n\nI3.I.3I\n.......\nL......\n\nI33I33I\n.......\n.......\n\nKKKKKKK\n.......\n.......`}"},
    {VWI_INSERT, "models.broken_tower", NULL, NULL,
     "{sink=1 markers={name=door at=4,1,8},{name=chest at=2,1,4} legend={from=# material=masonry},{from=`:` material"
     "=gravel},{from=C material=chest},{from=H material=dark_wood},{from=c material=cobbles},{from=m material=mossy_"
     "masonry},{from=v material=hedge} layers=`...::c......\n.c:mc:c:....\n.cmccmc:....\ncc::m::mm...\ncm:ccmccm...\nc:mc"
     "mcmc:...\n.:mccm:c....\n.m:mc::m....\n...:cm......\n\n.v.mmm......\nvc#c##cc....\n.c_ccc_m....\nmm____cmc..c\nm#C___cm#"
     "m.m\ncm_____#cm#.\n.#_____m.mm.\n.mmm_mmc..#c\n...#_m......\n\n.v.mmm......\n.mmccmcm....\n.c_ccc_m....\nmc____ccc...\nm"
     "m_____mm...\nmm_____mmm..\n.#_____#....\nv#cm_##c....\n...m_m......\n\n.v.ccc......\nvcc#m#m#....\n.#_ccc_m....\nmc____"
     "_cc...\nmc_____cc...\nmm_____c....\n.m_____.....\n.ccm_mm.....\n...#_m......\n\n.v.mc#......\n.##m###c....\n.#.cc..c..."
     ".\nmm.....##...\n#m.....#....\n#m.....c....\n.#..........\nv#mm##......\n...mmm......\n\n.v.###......\n.c#c#c##....\n.#."
     "c...c....\n##.....m#...\n__..........\nc#..........\n.m..........\n.####.......\n...#........\n\n.v.#cc......\nvc#cm##m"
     "....\n.#.....c....\nc#..........\n__..........\n##..........\n.c..........\nvc###.......\n............\n\n.v.c_m......\n"
     ".cc#_m#c....\n.c.....m....\nm#..........\n#m..........\n##..........\n.#..........\n.m..........\n............\n\n.v.#_"
     "#......\n.#cm_c#m....\n.#H.........\n##HH........\n##HH........\nm#HH........\n.#..........\n.#..........\n..........."
     ".\n\n...m##......\n.####cc.....\n.#..........\n#c..........\nm#..........\n##..........\n.m..........\n.#..........\n..."
     ".........\n\n...c#c......\n.#m#c##.....\n.#..........\n#c..........\n__..........\n##..........\n............\n.#......"
     "....\n............\n\n...##.......\n.#cc.#......\n.#..........\n##..........\n__..........\n.#..........\n............\n"
     "............\n............\n\n...#........\n.##.........\n.c..........\n##..........\n............\n............\n....."
     ".......\n............\n............\n\n............\n.#m.........\n.m..........\n##..........\n............\n.........."
     "..\n............\n............\n............\n\n............\n.#..........\n............\n#...........\n............\n.."
     "..........\n............\n............\n............`}"},
    {VWI_INSERT, "models.stone_circle", NULL, NULL,
     "{sink=1 markers={name=offering at=7,2,7} legend={from=M material=megalith},{from=m material=mossy_masonry} lay"
     "ers=`....M..M.......\n...MM......Mm..\n...............\n...............\n...............\nm.............M\nM........"
     ".....m\n...............\n...............\nM.............m\nM.............M\n...............\n...............\n...MM.."
     "....mM..\n......M..M.....\n\n....M..M.......\n...MM......mm..\n...............\n...............\n...............\nm.Mm"
     "M.........M\nM.............M\n......MMM......\n...............\nM.............M\nM.............m\n...............\n.."
     ".............\n...Mm......MM..\n......M..M.....\n\n....M..M.......\n...mM......mM..\n...............\n..............."
     "\n...............\nM.............M\nM.............M\n...............\n...............\nm.............M\nM............"
     ".M\n...............\n...............\n...MM......mM..\n......M..M.....\n\n....M..M.......\n...Mm..........\n.........."
     ".....\n...............\n...............\nm.............M\nM.............M\n...............\n...............\n........"
     "......M\n..............M\n...............\n...............\n...M.......M...\n......M..M.....\n\n....M..M.......\n....."
     "..........\n...............\n...............\n...............\nM.............M\n...............\n...............\n..."
     "............\n..............M\n..............M\n...............\n...............\n...............\n......M..M.....\n\n"
     "....MMMM.......\n...............\n...............\n...............\n...............\n...............\n.............."
     ".\n...............\n...............\n...............\n...............\n...............\n...............\n............"
     "...\n......MMMM.....`}"},
    {VWI_INSERT, "models.dolmen", NULL, NULL,
     "{sink=1 markers={name=offering at=2,1,2} legend={from=M material=megalith},{from=m material=mossy_masonry} lay"
     "ers=`..MM..\n.m..m.\n.M..M.\n.m..M.\n......\n\n..MM..\n.M..M.\n.M..M.\n.M..M.\n......\n\n..MM..\n.M..m.\n.m..M.\n.M..M.\n....."
     ".\n\n.MMMM.\nMMMMMM\nMMMMMM\nMMMMMM\n.MMMM.\n\n......\n.mMM..\n.mmM..\n.MmM..\n......`}"},
    {VWI_INSERT, "models.jungle_temple", NULL, NULL,
     "{sink=1 markers={name=door at=8,1,17},{name=chest at=8,1,9} legend={from=# material=masonry},{from=C material="
     "chest},{from=O material=gold_ore},{from=Q material=crystal},{from=m material=mossy_masonry},{from=t material=t"
     "emple_stone},{from=v material=hedge} layers=`.......###.......\nttmtttt###tmttttm\nttttmmt###ttmtmtm\ntmttttt###t"
     "tmmttm\nttttmtt###tttttmt\nttmttmt###mtmmmmt\nttmtmmm###tmtmmmm\ntttmttm###mtttttt\ntttmmtttttttttttt\ntmttttttmtttm"
     "ttmm\ntmtmttttttmmttttt\nttttttmtmttttmttt\ntmtmttttttttmtttt\nttmttmtmttttttmmm\nttttmtmttttmtmttt\nttttttmtttmtttt"
     "mt\ntttttmtttttttmtmm\nmmtmtmtttttttmttt\n\n......m###t......\ntmmmttm###tmttttt\nvttmtmt###ttttttt\nttttttt###mttttt"
     "t\nttmttmt###tmttttt\nttttttm###ttmtttt\nvttttmm###mtmtmtt\ntmttmtt###mtttttt\ntttttttmtttmttmtm\ntmtttm__C__tttttt\n"
     "tttmmm_____tttttv\nttttmm_____tmtttt\nvmttmt_____tttttt\nvmmttt_____tmttmt\ntmtttttt_ttmtttmt\ntttmmttt_tmtttttt\ntm"
     "tmttt#_#ttttmtt\ntttttvt#_#ttmvtvt\n\n......t...t......\ntmmtttm###ttttttt\nvmtttmt###tttmtmt\ntmttttm###tmttmtt\ntmt"
     "tmtm###ttttttt\ntmtmmtt###mttmttm\nvtmtttt###tttttmt\nttmtttt###mmttttt\nmttmtttttmttttttt\nttttmtQ___Qtmtttm\ntttmt"
     "m_____tmttmv\ntmtttt_____mttttt\nvttttt_____ttttmm\nvtmttt_____tttttt\nmtttmttt_tmmttttt\ntttmttmt_tttttttt\nmttmttt"
     "#_#mttmttm\nttmttvt#_#tttvtvt\n\n.................\n......m...m......\nv.....t###m......\n..tttvt###mttmt..\n..mtmtt#"
     "##tttmv..\n..tmmmt###mttmm..\nv.ttttt###tmmtt..\n..ttmtt###ttttt..\n..ttmttttmttmtt..\n..mmtt_____tmtt..\n..ttmt____"
     "_mmtm..\n..mttt_____ttmt..\nv.tttt_____tttt..\n..tttt_____ttmv..\n..tmtttttttttmv..\n..ttttm###tmvmt..\n.......###.."
     ".....\n.....v.###.......\n\n.................\n.................\n......m...t......\n..tttvm###ttttm..\n..tmtmm###ttt"
     "tv..\n..ttttm###ttttt..\n..tmttt###tttmt..\n..tttmm###ttttt..\n..mtmmtttmtmttt..\n..tttttmttttttt..\n..tttmmtmtmtmtt"
     "..\n..tmtttmttmttmt..\n..tmttttttttttt..\n..ttmtmttmttttv..\n..tttttttmtttmv..\n..mmtmttttttvtm..\n................."
     "\n.................\n\n.................\n.................\n.................\n.....vm...m......\n......t###t...v..\n"
     "....mtm###ttv....\n....mtt###mmt....\n....mmt###ttv....\n....ttmtttttt....\n....mtmtttttm....\n....mtttttmmm....\n.."
     "..tmtmtmttt....\n....ttttttttm....\n....vtmvttttv.v..\n..............v..\n............v....\n.................\n...."
     ".............\n\n.................\n.................\n.................\n.................\n......t...m......\n....m"
     "tm###mtv....\n....tmt###mtt....\n....ttm###mtv....\n....ttttmtmmt....\n....ttttmmmtt....\n....mmttmtttt....\n....ttt"
     "tmtmtm....\n....tmtmtmttt....\n....vttvttmtv....\n.................\n.................\n.................\n........."
     "........\n\n.................\n.................\n.................\n.................\n.................\n......m..."
     "t......\n......m###t......\n......t###m......\n......ttmtt......\n......tttmm......\n......tttmv......\n......tvttt."
     ".....\n.................\n............v....\n.................\n.................\n.................\n.............."
     "...\n\n.................\n.................\n.................\n.................\n.................\n..............."
     "..\n......m...t......\n......m###t......\n......ttttt......\n......ttmtm......\n......mtmmv......\n......mvtmt......"
     "\n.................\n.................\n.................\n.................\n.................\n.................\n\n"
     ".................\n.................\n.................\n.................\n.................\n.................\n.."
     "...............\n......t...t......\n......t...t......\n.................\n........O.v......\n......tv..t......\n...."
     ".............\n.................\n.................\n.................\n.................\n.................\n\n....."
     "............\n.................\n.................\n.................\n.................\n.................\n......."
     "..........\n..........v......\n......t...t......\n.................\n.................\n......t...t......\n........."
     "........\n.................\n.................\n.................\n.................\n.................\n\n.........."
     ".......\n.................\n.................\n.................\n.................\n.................\n............"
     ".....\n..........v......\n......t...t......\n.................\n.................\n......t...t......\n.............."
     "...\n.................\n.................\n.................\n.................\n.................\n\n..............."
     "..\n.................\n.................\n.................\n.................\n.................\n................."
     "\n......tmmmv......\n......mmmmt......\n......mtmmt......\n......tmttm......\n......mttmt......\n.................\n."
     "................\n.................\n.................\n.................\n.................\n\n.................\n.."
     "...............\n.................\n.................\n.................\n.................\n.................\n...."
     "......v......\n.......ttt.......\n.......ttt.......\n.......ttt.......\n.................\n.................\n......"
     "...........\n.................\n.................\n.................\n.................\n\n.................\n......."
     "..........\n.................\n.................\n.................\n.................\n.................\n........."
     "........\n.................\n........t........\n.................\n.................\n.................\n..........."
     "......\n.................\n.................\n.................\n.................`}"},
    {VWI_INSERT, "models.sunken_arch", NULL, NULL,
     "{sink=1 markers={name=chest at=4,1,4} legend={from=# material=masonry},{from=C material=chest},{from=Q materia"
     "l=crystal},{from=k material=coral_rock},{from=m material=mossy_masonry} layers=`mm#m.mm.mm..m\n##..##m.m.###\n.#"
     "mm..m.mmm.#\n#m..m.#....#.\n.###m.#.##.#.\n#.#m#.m##m..m\n.#..#..mm#.##\n.m##m#.#m....\n#####m...m###\n\nk...........k"
     "\nm##.......mmk\nkm#.......##k\n............k\n....C........\n..m.......m..\n......m###...\n.............\n..m.......m"
     "..\n\n.............\n.m#.......#m.\n.#m.......##.\n.............\n.............\n..#.......#..\n.............\n........"
     ".....\n..m.......m..\n\n.............\n.##.......mm.\n.##.......##.\n.............\n.............\n..m..........\n....."
     "........\n.............\n..........m..\n\n.............\n.m#.......##.\n.#m.......##.\n.............\n.............\n.."
     "#..........\n.............\n.............\n..........#..\n\n.............\n.#m.......m#.\n.##.......##.\n............."
     "\n.............\n..m..........\n.............\n.............\n.............\n\n.............\n.##.......##.\n.m#......."
     "##.\n.............\n.............\n.............\n.............\n.............\n.............\n\n.............\n.mmm..."
     "..###.\n.#mm.....##m.\n.............\n.............\n.............\n.............\n.............\n.............\n\n...."
     ".........\n..m#m...###..\n..##m...#m#..\n.............\n.............\n.............\n.............\n.............\n.."
     "...........\n\n.............\n...#mmm##....\n...##mQ##....\n.............\n.............\n.............\n............."
     "\n.............\n.............\n\n.............\n....m###m....\n....m####....\n.............\n.............\n.........."
     "...\n.............\n.............\n.............`}"},
    {VWI_INSERT, "models.buried_hall", NULL, NULL,
     "{sink=3 markers={name=door at=6,3,12},{name=chest at=2,1,1} legend={from=C material=chest},{from=S material=dr"
     "essed_sandstone},{from=T material=blue_tiles},{from=b material=mud_brick},{from=s material=sand} layers=`SSSSS"
     "SSSSSSSS\nSSSSSSSSSSSSS\nSSSSSSSSSSSSS\nSSSSSSSSSSSSS\nSSSSSSSSSSSSS\nSSSSSSSSSSSSS\nSSSSSSSSSSSSS\nSSSSSSSSSSSSS\nSSS"
     "SSSSSSSSSS\nSSSSSSSSSSSSS\nSSSSSSSSSSSSS\nSSSSSSSSSSSSS\nSSSSSSSSSSSSS\n\nSSSSSSSSSSSSS\nS_C___ssssssS\nS_____ssssssS\n"
     "S__S__sssSssS\nSs___sssssssS\nSsssssssssssS\nSssSsssssSssS\nSsssssssssssS\nSsssssssssssS\nSssSsssssSssS\nSsssssssssss"
     "S\nSsssssssssssS\nSSSSSSSSSSSSS\n\nSSSSSSSSSSSSS\nS_______ssssS\nS_______ssssS\nS__S____sSssS\nS_______ssssS\nS______ss"
     "sssS\nS__S__sssSssS\nSsssssssssssS\nSsssssssssssS\nSssSsssssSssS\nSsssssssssssS\nSsssssssssssS\nSSSSSSSSSSSSS\n\nSSSSSS"
     "bSSSbSS\nS__________sS\nS__________sS\nS__S_____S_sS\nS__________sb\nb_________ssb\nS__S_____SssS\nS________sss.\nb___"
     "____ssss.\nS__S_____SssS\nS______sssss.\n.sssssssssss.\n....SS_SS....\n\nSSbSSbSSSSSbb\nS___________S\nS___________S\nS"
     "__S_____S__S\nS___________S\nS___________.\nb__S_____S__b\nS___________.\nS__________s.\n.__S_____S__.\n.___________."
     "\n.__________s.\n....SS_SS....\n\nSSSSSSSSbbSSS\nb...........S\nS...........S\nS..S.....S..S\nb............\n.........."
     "...\n...S.....S...\nS............\n.............\n...S.........\n.............\n......_......\n....SS_SS....\n\nSbbSbS."
     ".SbS.S\nS...........S\nS............\nS..S.....S...\nS............\n.............\n...S.........\n.............\n....."
     "........\n...S.........\n.............\n.............\n....SSTSS....\n\nS.SSS.....b.S\n.............\nb............\nS."
     ".T.....T...\n.............\n.............\n...T.........\n.............\n.............\n.............\n.............\n"
     ".............\n....SSSSS....\n\nS..S.........\n.............\n.............\nS..S.....S...\n.............\n..........."
     "..\n...S.........\n.............\n.............\n.............\n.............\n.............\n....SSS......\n\n...SS..."
     ".....\nSSSSS........\n..S.SS.......\nSSSSSSSSSSS..\n...S.........\n...S.........\n...S.........\n...S.........\n......"
     ".......\n.............\n.............\n.............\n.............`}"},
    {VWI_INSERT, "models.ruined_abbey", NULL, NULL,
     "{sink=1 markers={name=chest at=5,1,1} legend={from=# material=masonry},{from=C material=chest},{from=c materia"
     "l=cobbles},{from=m material=mossy_masonry},{from=v material=hedge} layers=`.#m######m\n.#.m...m.m\n.mm...cm.m\n.#"
     ".mm..ccm\n.#c.m.c..m\n.#...mm..m\n.#mmc..m.#\n.#.....mm#\n.#......cm\n.#....mc.m\n.#.mc....m\n.#.ccc.cc#\n\n.m######m#\n#"
     "#v..C...m\n.#..###..m\n.#.......#\nmm.......#\n.#.......#\n.#........\n#m.......#\n.#.......m\n.m......mm\n.#.......m\n."
     "#mm...mmm\n\n.m####m##m\nm#v......m\n._.......m\n._.......#\nmm........\n._........\n._........\nmm.......m\n.#........\n"
     ".#.......m\n.........#\n..........\n\n.###_#_###\nm#v......m\n._.......m\n._........\nm#........\n._........\n._........"
     "\nmm........\n.#........\n..........\n..........\n..........\n\n.###_#_###\n.#v......m\n._........\n._........\n.#......."
     ".\n._........\n._........\n.#........\n..........\n..........\n..........\n..........\n\n.m##_#_###\n.mv......m\n.#......"
     "..\n.#........\n.#........\n.m........\n.#........\n.m........\n..........\n..........\n..........\n..........\n\n.mm#___"
     "#m.\n.#v.......\n.m........\n.#........\n.#........\n.#........\n.m........\n.#........\n..........\n..........\n......."
     "...\n..........\n\n.###___#..\n.v........\n.v........\n.v........\n..........\n..........\n..........\n..........\n......"
     "....\n..........\n..........\n..........\n\n..m#m_#...\n..........\n..........\n..........\n..........\n..........\n....."
     ".....\n..........\n..........\n..........\n..........\n..........\n\n...#m#m...\n..........\n..........\n..........\n...."
     "......\n..........\n..........\n..........\n..........\n..........\n..........\n..........\n\n....m#m...\n..........\n..."
     ".......\n..........\n..........\n..........\n..........\n..........\n..........\n..........\n..........\n..........\n\n.."
     "...#....\n..........\n..........\n..........\n..........\n..........\n..........\n..........\n..........\n..........\n.."
     "........\n..........`}"},
    {VWI_CHANGE, "trees.oak", NULL, NULL,
     "{biomes=forest height=8,13 crown_radius=4.8 weight=4 where=`1.1 - smoothstep(0.1, 0.4, stand)`}"},
    {VWI_CHANGE, "trees.birch", NULL, NULL,
     "{biomes=birch_wood models=birch,young_birch,tall_birch weight=6}"},
    {VWI_CHANGE, "trees.spruce", NULL, NULL,
     "{biomes=taiga,mountains,alpine_meadow supports=grass height=9,23 weight=5}"},
    {VWI_CHANGE, "trees.acacia", NULL, NULL,
     "{biomes=savanna crown_radius=6.4 weight=4}"},
    {VWI_CHANGE, "trees.kapok", NULL, NULL,
     "{biomes=jungle,karst weight=2}"},
    {VWI_CHANGE, "trees.fig", NULL, NULL,
     "{biomes=jungle,karst weight=2.5}"},
    {VWI_INSERT, "trees.beech", NULL, NULL,
     "{id=6 biomes=forest shape=broadleaf height=12,19 crown_radius=5.8 wood=gray_wood leaves=beech_leaves weight=2."
     "5}"},
    {VWI_INSERT, "trees.downy_birch", NULL, NULL,
     "{id=7 biomes=forest,taiga models=birch,young_birch weight=2.5 where=`smoothstep(0.1, 0.4, stand)`}"},
    {VWI_INSERT, "trees.field_oak", NULL, NULL,
     "{id=8 biomes=plains,flower_meadow shape=broadleaf height=9,15 crown_radius=6.6 weight=2}"},
    {VWI_INSERT, "trees.hawthorn", NULL, NULL,
     "{id=9 biomes=plains,flower_meadow,sea_cliffs,moor,steppe shape=acacia height=5,7 crown_radius=3.8 wood=dark_wo"
     "od}"},
    {VWI_INSERT, "trees.wild_plum", NULL, NULL,
     "{id=10 biomes=flower_meadow,cherry_grove shape=broadleaf height=6,9 crown_radius=3.8 wood=dark_wood leaves=pal"
     "e_blossom}"},
    {VWI_INSERT, "trees.poplar", NULL, NULL,
     "{id=11 biomes=plains,steppe models=poplar,young_poplar weight=0.8}"},
    {VWI_INSERT, "trees.cherry", NULL, NULL,
     "{id=12 biomes=cherry_grove models=cherry,old_cherry weight=5}"},
    {VWI_INSERT, "trees.aspen", NULL, NULL,
     "{id=13 biomes=birch_wood,autumn_forest models=aspen,tall_aspen weight=2.5 where=`smoothstep(-0.1, -0.5, stand)"
     "`}"},
    {VWI_INSERT, "trees.red_maple", NULL, NULL,
     "{id=14 biomes=autumn_forest shape=broadleaf height=10,16 crown_radius=4.8 wood=dark_wood leaves=red_leaves wei"
     "ght=3.5 where=`0.15 + smoothstep(-0.3, 0.2, stand)`}"},
    {VWI_INSERT, "trees.sugar_maple", NULL, NULL,
     "{id=15 biomes=autumn_forest shape=broadleaf height=11,18 crown_radius=5.2 leaves=orange_leaves weight=3}"},
    {VWI_INSERT, "trees.linden", NULL, NULL,
     "{id=16 biomes=autumn_forest shape=broadleaf height=10,16 crown_radius=5 wood=gray_wood leaves=gold_leaves weig"
     "ht=1.3}"},
    {VWI_INSERT, "trees.hemlock", NULL, NULL,
     "{id=17 biomes=old_forest shape=conifer height=14,30 crown_radius=5 wood=dark_wood leaves=pine_needles weight=4"
     "}"},
    {VWI_INSERT, "trees.redwood", NULL, NULL,
     "{id=18 biomes=old_forest models=redwood,young_redwood weight=2}"},
    {VWI_INSERT, "trees.ancient_oak", NULL, NULL,
     "{id=19 biomes=old_forest models=ancient_oak weight=0.5}"},
    {VWI_INSERT, "trees.fallen_giant", NULL, NULL,
     "{id=20 biomes=old_forest models=fallen_giant weight=0.5}"},
    {VWI_INSERT, "trees.scots_pine", NULL, NULL,
     "{id=21 biomes=taiga models=scots_pine,tall_pine weight=2.5 where=`smoothstep(0.1, -0.3, stand)`}"},
    {VWI_INSERT, "trees.larch", NULL, NULL,
     "{id=22 biomes=taiga,alpine_meadow shape=conifer height=10,18 crown_radius=3.6 leaves=larch_needles weight=0.7}"},
    {VWI_INSERT, "trees.snowy_fir", NULL, NULL,
     "{id=23 biomes=snowy_taiga,mountains,alpine_meadow,taiga supports=snow models=young_fir,fir,tall_fir weight=5}"},
    {VWI_INSERT, "trees.willow", NULL, NULL,
     "{id=24 biomes=swamp,marsh models=willow,old_willow max_depth=1 weight=2}"},
    {VWI_INSERT, "trees.bald_cypress", NULL, NULL,
     "{id=25 biomes=swamp,marsh models=bald_cypress,tall_cypress max_depth=3 weight=2.5}"},
    {VWI_INSERT, "trees.mangrove", NULL, NULL,
     "{id=26 biomes=mangroves shape=mangrove height=8,14 crown_radius=5.4 leaves=mangrove_leaves max_depth=3}"},
    {VWI_INSERT, "trees.coconut_palm", NULL, NULL,
     "{id=27 biomes=beach models=palm,leaning_palm,tall_palm weight=5 where=`smoothstep(0.2, 0.4, temperature)`}"},
    {VWI_INSERT, "trees.date_palm", NULL, NULL,
     "{id=28 biomes=desert,dunes models=straight_palm,tall_palm weight=8 where=`smoothstep(16, 9, bank_distance)`}"},
    {VWI_INSERT, "trees.jungle_palm", NULL, NULL,
     "{id=29 biomes=jungle models=palm,straight_palm weight=0.7}"},
    {VWI_INSERT, "trees.ceiba", NULL, NULL,
     "{id=30 biomes=jungle models=ceiba weight=0.25}"},
    {VWI_INSERT, "trees.bamboo", NULL, NULL,
     "{id=31 biomes=karst,jungle models=bamboo,tall_bamboo weight=3 where=`smoothstep(0, 0.35, stand)`}"},
    {VWI_INSERT, "trees.cloud_oak", NULL, NULL,
     "{id=32 biomes=cloud_forest shape=jungle height=9,17 crown_radius=5.4 wood=dark_wood leaves=leaves weight=3}"},
    {VWI_INSERT, "trees.tree_fern", NULL, NULL,
     "{id=33 biomes=cloud_forest models=tree_fern,tall_tree_fern weight=3}"},
    {VWI_INSERT, "trees.rhododendron", NULL, NULL,
     "{id=34 biomes=cloud_forest,karst,cherry_grove models=rhododendron weight=0.8}"},
    {VWI_INSERT, "trees.baobab", NULL, NULL,
     "{id=35 biomes=savanna models=baobab weight=0.35}"},
    {VWI_INSERT, "trees.umbrella_pine", NULL, NULL,
     "{id=36 biomes=scrubland shape=acacia height=11,16 crown_radius=6.6 wood=redwood leaves=pine_needles weight=1.3"
     "}"},
    {VWI_INSERT, "trees.olive", NULL, NULL,
     "{id=37 biomes=scrubland shape=broadleaf height=5,7 crown_radius=3.6 wood=gray_wood leaves=olive_leaves weight="
     "2.5}"},
    {VWI_INSERT, "trees.pencil_cypress", NULL, NULL,
     "{id=38 biomes=scrubland models=pencil_cypress,young_cypress weight=0.8}"},
    {VWI_INSERT, "trees.saguaro", NULL, NULL,
     "{id=39 biomes=desert,badlands models=saguaro,old_saguaro,young_saguaro weight=2.5}"},
    {VWI_INSERT, "trees.joshua_tree", NULL, NULL,
     "{id=40 biomes=high_desert,badlands models=joshua_tree,old_joshua_tree weight=1.5}"},
    {VWI_INSERT, "trees.juniper", NULL, NULL,
     "{id=41 biomes=high_desert,mesa shape=broadleaf height=4,6 crown_radius=2.8 wood=gray_wood leaves=olive_leaves}"},
    {VWI_INSERT, "trees.burnt_tree", NULL, NULL,
     "{id=42 biomes=volcano,basalt_shelf shape=acacia height=6,11 crown_radius=4.4 wood=charred_wood leaves=``}"},
    {VWI_INSERT, "trees.snag", NULL, NULL,
     "{id=43 biomes=swamp,marsh,mesa shape=acacia height=6,11 crown_radius=3.8 wood=bleached_wood leaves=`` max_dept"
     "h=2 weight=0.35}"},
    {VWI_INSERT, "trees.shrub", NULL, NULL,
     "{id=44 biomes=forest,birch_wood,old_forest,jungle,karst,plains,savanna,scrubland,swamp,sea_cliffs models=bush,"
     "thicket weight=1.6}"},
    {VWI_INSERT, "trees.gorse", NULL, NULL,
     "{id=45 biomes=moor,sea_cliffs,scrubland models=gorse weight=1.5}"},
    {VWI_INSERT, "trees.dead_wood", NULL, NULL,
     "{id=46 biomes=forest,birch_wood,autumn_forest,taiga,old_forest models=fallen_log,stump weight=0.5}"},
    {VWI_INSERT, "trees.driftwood", NULL, NULL,
     "{id=47 biomes=beach,shingle models=driftwood,forked_driftwood weight=0.7}"},
    {VWI_INSERT, "trees.boulder", NULL, NULL,
     "{id=48 biomes=moor,tundra,alpine_meadow,mountains,steppe,shingle,sea_cliffs supports=grass,snow,gravel,granite"
     " models=granite_stone,granite_boulder,granite_erratic weight=2}"},
    {VWI_INSERT, "trees.tor", NULL, NULL,
     "{id=49 biomes=moor models=tor weight=0.3}"},
    {VWI_INSERT, "trees.mossy_rock", NULL, NULL,
     "{id=50 biomes=old_forest,taiga,cloud_forest,birch_wood models=mossy_stone,mossy_boulder weight=0.35}"},
    {VWI_INSERT, "trees.desert_rock", NULL, NULL,
     "{id=51 biomes=desert,high_desert models=sandstone_boulder weight=0.7}"},
    {VWI_INSERT, "trees.lava_bomb", NULL, NULL,
     "{id=52 biomes=volcano,basalt_shelf models=lava_bomb}"},
    {VWI_INSERT, "trees.termite_mound", NULL, NULL,
     "{id=53 biomes=savanna models=termite_mound weight=0.5}"},
    {VWI_INSERT, "trees.ice_spire", NULL, NULL,
     "{id=54 biomes=glacier,tundra supports=glacier_ice,snow models=ice_spire,serac weight=2}"},
    {VWI_INSERT, "trees.branching_coral", NULL, NULL,
     "{id=55 biomes=reef models=staghorn_coral,blue_staghorn,sea_fan,tube_sponge,coral_head max_depth=14 weight=3 wh"
     "ere=`water_depth > 5`}"},
    {VWI_INSERT, "trees.low_coral", NULL, NULL,
     "{id=56 biomes=reef models=table_coral,brain_coral,rose_coral,blue_coral_knob max_depth=14 weight=2}"},
    {VWI_INSERT, "trees.giant_kelp", NULL, NULL,
     "{id=57 biomes=cold_sea models=giant_kelp,lone_kelp max_depth=16 weight=2 where=`water_depth > 10`}"},
    {VWI_INSERT, "trees.kelp", NULL, NULL,
     "{id=58 biomes=cold_sea,sea models=kelp,young_kelp max_depth=16 weight=1.5 where=`water_depth > 5`}"},
    {VWI_INSERT, "trees.seagrass", NULL, NULL,
     "{id=59 biomes=sea,warm_sea models=seagrass max_depth=16 where=`water_depth > 2`}"},
    {VWI_CHANGE, "caves", NULL, NULL,
     "{hollow=`halled = if(hall_size > 0.14 and -76 < y < 46, min(max(hollow, hall), -giant), hollow);\nif(rift > 0 a"
     "nd y > height - 76, max(halled, ravine), halled)` lakes={where=`halls > 0.1` level=`-3`},{level=`-63` material"
     "=lava}}"},
    {VWI_INSERT, "cave_biomes.basalt_deeps", NULL, NULL,
     "{id=0 where=`y < if(halls < -0.2, -14, -28) + 12 * hall_swell` floor=basalt ceiling=basalt color=#b4452a ambie"
     "nce={bed=volcano}}"},
    {VWI_INSERT, "cave_biomes.fungus_caps", NULL, NULL,
     "{id=1 where=`giant_out < 1 and giant_gills <= y <= giant_gills + 3.2` floor=giant_cap wall=giant_cap ceiling=g"
     "iant_cap color=#ff9838 ambience={bed=spores}}"},
    {VWI_INSERT, "cave_biomes.fungus_stems", NULL, NULL,
     "{id=2 where=`giant_out < 0.26 and y < giant_gills` floor=giant_stem wall=giant_stem color=#e6dcc8 ambience={be"
     "d=spores}}"},
    {VWI_INSERT, "cave_biomes.fungus_caves", NULL, NULL,
     "{id=3 where=`cave_kind > 0.4 and y < min(height - 14, 46)` floor=mycelium color=#48c8ec ambience={bed=spores}}"},
    {VWI_INSERT, "cave_biomes.ice_caves", NULL, NULL,
     "{id=4 where=`temperature < -0.55 and y < height - 5` floor=blue_ice wall=blue_ice ceiling=blue_ice color=#b4d6"
     "ec ambience={bed=wind}}"},
    {VWI_INSERT, "cave_biomes.crystal_spires", NULL, NULL,
     "{id=5 where=`cave_kind < -0.55 and spike > 0.5 and y < min(height - 14, 40)` floor=amethyst wall=amethyst ceil"
     "ing=amethyst color=#c9a0ff ambience={bed=chimes}}"},
    {VWI_INSERT, "cave_biomes.crystal_caves", NULL, NULL,
     "{id=6 where=`cave_kind < -0.55 and y < min(height - 14, 40)` floor=calcite ceiling=calcite color=#a66cf0 ambie"
     "nce={bed=chimes}}"},
    {VWI_INSERT, "cave_biomes.lush_caves", NULL, NULL,
     "{id=7 where=`(cave_kind < -0.05 or rift > 0) and moisture > -0.2 and y < height - 8` floor=cave_moss ceiling=c"
     "ave_moss color=#5f9440 ambience={bed=trickle}}"},
    {VWI_INSERT, "cave_biomes.dripstone_caves", NULL, NULL,
     "{id=8 where=`cave_kind < 0.4 and y < min(height - 14, 46)` floor=dripstone ceiling=dripstone color=#b59c80 amb"
     "ience={bed=drips}}"},
    {VWI_CHANGE, "deposits.coal", NULL, NULL,
     "{hosts=stone,sandstone,limestone}"},
    {VWI_CHANGE, "deposits.copper", NULL, NULL,
     "{hosts=stone,basalt,granite,terracotta}"},
    {VWI_CHANGE, "deposits.iron", NULL, NULL,
     "{hosts=stone,granite,basalt}"},
    {VWI_CHANGE, "deposits.pale_strata", NULL, NULL,
     "{biomes=badlands,mesa}"},
    {VWI_CHANGE, "deposits.ochre_strata", NULL, NULL,
     "{biomes=badlands,mesa}"},
    {VWI_CHANGE, "deposits.umber_strata", NULL, NULL,
     "{biomes=badlands,mesa}"},
    {VWI_INSERT, "deposits.flint_bands", NULL, NULL,
     "{id=10 material=flint hosts=chalk biomes=sea_cliffs shape=layers size=1 frequency=1.6}"},
    {VWI_INSERT, "deposits.shale_beds", NULL, NULL,
     "{id=11 material=shale hosts=limestone biomes=karst,scrubland shape=layers size=2 frequency=1.6}"},
    {VWI_INSERT, "deposits.red_beds", NULL, NULL,
     "{id=12 material=red_sandstone hosts=sandstone biomes=desert,high_desert,salt_flat shape=layers size=2 frequenc"
     "y=2}"},
    {VWI_INSERT, "deposits.quartz", NULL, NULL,
     "{id=13 material=quartz hosts=granite depth=2,90 size=4 biomes=mountains,alpine_meadow,glacier,moor frequency=0"
     ".3}"},
    {VWI_INSERT, "deposits.tin", NULL, NULL,
     "{id=14 material=tin_ore hosts=granite depth=4,90 biomes=mountains,alpine_meadow,cloud_forest,moor frequency=0."
     "4}"},
    {VWI_INSERT, "deposits.silver", NULL, NULL,
     "{id=15 material=silver_ore hosts=limestone,granite depth=8,120 biomes=karst,scrubland,mountains size=2.5 frequ"
     "ency=0.25}"},
    {VWI_INSERT, "deposits.sulfur", NULL, NULL,
     "{id=16 material=sulfur hosts=basalt,ash biomes=volcano depth=1,30 frequency=0.5}"},
    {VWI_INSERT, "deposits.obsidian", NULL, NULL,
     "{id=17 material=obsidian hosts=stone height=-90,-45 size=5 frequency=0.2}"},
    {VWI_INSERT, "deposits.diamond", NULL, NULL,
     "{id=18 material=diamond_ore hosts=stone height=-1000000,-40 size=2 frequency=0.1}"},
    {VWI_CHANGE, "structures.village", NULL, NULL,
     "{spacing=460 biomes=plains,forest,flower_meadow,birch_wood,autumn_forest,cherry_grove,scrubland,steppe}"},
    {VWI_CHANGE, "structures.dungeon", NULL, NULL,
     "{spacing=760}"},
    {VWI_CHANGE, "structures.watchtower", NULL, NULL,
     "{spacing=800 where=`30 < altitude < 140 and vent > 640 and not in_biome('glacier')`}"},
    {VWI_CHANGE, "structures.wreck", NULL, NULL,
     "{spacing=520}"},
    {VWI_CHANGE, "structures.shrine", NULL, NULL,
     "{spacing=420 depth=20,110}"},
    {VWI_INSERT, "structures.desert_village", NULL, NULL,
     "{id=5 start=oasis_court spacing=440 radius=80 pieces=22,44 biomes=desert,savanna,badlands,high_desert,salt_fla"
     "t where=`slope < 0.3` color=#e0962f}"},
    {VWI_INSERT, "structures.northern_village", NULL, NULL,
     "{id=6 start=moot_ring spacing=460 radius=88 pieces=16,32 biomes=taiga,snowy_taiga,tundra,moor where=`slope < 0"
     ".3` color=#8e3b2c}"},
    {VWI_INSERT, "structures.ruin", NULL, NULL,
     "{id=7 start=broken_tower,ruined_abbey spacing=520 biomes=plains,forest,old_forest,autumn_forest,birch_wood,tai"
     "ga,scrubland,sea_cliffs,alpine_meadow,swamp color=#8b9277}"},
    {VWI_INSERT, "structures.standing_stones", NULL, NULL,
     "{id=8 start=stone_circle,dolmen spacing=480 max_relief=3 biomes=moor,steppe,tundra,snowy_taiga,flower_meadow,s"
     "ea_cliffs,plains color=#5d6064}"},
    {VWI_INSERT, "structures.jungle_temple", NULL, NULL,
     "{id=9 start=jungle_temple spacing=380 max_relief=5 biomes=jungle,karst,cloud_forest color=#c9d14a}"},
    {VWI_INSERT, "structures.sunken_arch", NULL, NULL,
     "{id=10 start=sunken_arch place=seabed spacing=520 biomes=reef,warm_sea,sea where=`5 < water_depth < 18` color="
     "#9fe0d8}"},
    {VWI_INSERT, "structures.buried_hall", NULL, NULL,
     "{id=11 start=buried_hall spacing=440 max_relief=5 biomes=desert,dunes,salt_flat color=#a87850}"},
    {VWI_CHANGE, "roads", NULL, NULL,
     "{between=village,desert_village,northern_village}"},
    {VWI_INSERT, "streets.sand_street", NULL, NULL,
     "{paving=dressed_sandstone,adobe bridge=dressed_sandstone rail=mud_brick length=32,56 gap=2 forks=alley sides=a"
     "dobe_house,courtyard_house,wind_tower_house,beehive_house,domed_hall,bazaar}"},
    {VWI_INSERT, "streets.alley", NULL, NULL,
     "{paving=dressed_sandstone width=2 length=16,32 gap=2 sides=adobe_house,beehive_house,wind_tower_house,palm_gar"
     "den}"},
    {VWI_INSERT, "streets.gravel_street", NULL, NULL,
     "{paving=gravel,trodden_earth bridge=logs rail=tarred_wood length=32,60 forks=track sides=mead_hall,stave_churc"
     "h,log_cabin,turf_house,storehouse,drying_rack}"},
    {VWI_INSERT, "streets.track", NULL, NULL,
     "{paving=trodden_earth width=2 length=18,34 sides=log_cabin,turf_house,boat_shed,storehouse,drying_rack,paddock"
     "}"},
    {VWI_CHANGE, NULL, NULL, NULL, NULL}};

static const vwi_preset_step island_1[] = {
    {VWI_INSERT, "formulas.from_peak", NULL, NULL,
     "{value=`# Blocks from the origin, bent by noise so that no two seeds have one outline.\nlength(x + 600 * noise("
     "'bend x', 1300, octaves=2), z + 600 * noise('bend z', 1300, octaves=2))`}"},
    {VWI_INSERT, "formulas.altitude", NULL, NULL,
     "{value=`height - sea_level`}"},
    {VWI_CHANGE, "wind", NULL, NULL,
     "{direction=1,0}"},
    {VWI_CHANGE, "climate", NULL, NULL,
     "{temperature_formula=`0.62 + 0.06 * temperature` moisture_formula=`# rain_shadow is 0 where the wind comes off"
     " the sea, and nears 1 behind the mountain.\n0.9 + 0.5 * noise('showers', 260, octaves=4) - 1.6 * rain_shadow` a"
     "ltitude_cooling=0.55}"},
    {VWI_CHANGE, "terrain", NULL, NULL,
     "{ceiling=480 continents={regularity=1 land_formula=`# Land is above 0. The noise cuts bays and leaves islets, "
     "and can never sink the middle.\n1.3 - from_peak / 900 + 1.2 * noise('coast', 700, octaves=5)` uplift_formula=`#"
     " This draws only how steep the land is. The library erodes it, and finds the rivers.\n1.1 * smoothstep(950, 200"
     ", from_peak)` height_formula=`height + curve(from_peak, 0: 150, 220: 70, 700: 0)  # one summit, for rivers to "
     "run from` summit=150,180 seabed_profile=-1,-44,-0.6,-30,-0.3,-6,0,0 rain_reach=2600 bank_moisture=0.5}}"},
    {VWI_INSERT, "materials.white_sand", NULL, NULL,
     "{id=40 color=#efe6cb}"},
    {VWI_INSERT, "biomes.beach", "basalt_shelf", "plains",
     "{id=10 where=`coast_distance < 70 and -8 < altitude < 3 + 2 * noise('beaches', 200)` surface=white_sand soil=w"
     "hite_sand sediment=white_sand color=#efe6cb tree_density=0}"},
    {VWI_CHANGE, "biomes.desert", NULL, NULL,
     "{temperature=0.1,1 moisture=-1,-0.35}"},
    {VWI_CHANGE, "biomes.jungle", NULL, NULL,
     "{temperature=0.25,1}"},
    {VWI_CHANGE, "biomes.savanna", NULL, NULL,
     "{temperature=0.1,1}"},
    {VWI_CHANGE, "biomes.mountains", NULL, NULL,
     "{temperature=-1,-0.2}"},
    {VWI_CHANGE, "biomes.taiga", NULL, NULL,
     "{temperature=-1,-0.2}"},
    {VWI_CHANGE, "biomes.basalt_shelf", NULL, NULL,
     "{enabled=0}"},
    {VWI_CHANGE, "biomes.badlands", NULL, NULL,
     "{enabled=0}"},
    {VWI_CHANGE, "biomes.tundra", NULL, NULL,
     "{enabled=0}"},
    {VWI_INSERT, "species.marram", NULL, "hardy_tuft",
     "{id=26 biomes=beach supports=white_sand density=0.03}"},
    {VWI_INSERT, "species.sea_holly", NULL, "agave",
     "{id=27 biomes=beach supports=white_sand}"},
    {VWI_CHANGE, "surface", NULL, NULL,
     "{snow_height=250}"},
    {VWI_CHANGE, "spawn", NULL, NULL,
     "{where=`in_biome('beach') and from_peak < 1000` tree_distance=24}"},
    {VWI_CHANGE, "sky", NULL, NULL,
     "{clouds={base=480}}"},
    {VWI_CHANGE, NULL, NULL, NULL, NULL}};

static const vwi_preset_step skylands_1[] = {
    {VWI_INSERT, "formulas.luck", NULL, NULL,
     "{value=`spot_random('isles', 290, jitter=0.35)  # mod(7 * luck, 1) draws another number from it`}"},
    {VWI_INSERT, "formulas.radius", NULL, NULL,
     "{value=`48 + 42 * luck`}"},
    {VWI_INSERT, "formulas.level", NULL, NULL,
     "{value=`110 + 80 * mod(7 * luck, 1)`}"},
    {VWI_INSERT, "formulas.ragged", NULL, NULL,
     "{value=`noise('shores', 80, octaves=4, gain=0.45)`}"},
    {VWI_INSERT, "formulas.inside", NULL, NULL,
     "{value=`# About 1 in the middle of an island, and 0 at its shore. It falls before the next island's ground beg"
     "ins.\nmin(1 - spot_distance('isles', 290, jitter=0.35) / radius + 0.8 * ragged, spot_edge('isles', 290, jitter="
     "0.35) / 30 - 0.2)`}"},
    {VWI_INSERT, "formulas.crags", NULL, NULL,
     "{value=`1.3 - 1.9 * abs(noise('crags', 34, octaves=2))  # splits the roots`}"},
    {VWI_INSERT, "formulas.root", NULL, NULL,
     "{value=`level - radius * crags * curve(inside, -0.1: -0.2, 0: 0, 0.1: 0.17, 0.6: 0.55, 1.2: 1.15)`}"},
    {VWI_INSERT, "formulas.islet", NULL, NULL,
     "{value=`# Above 0 in the small ones, which drift at any height between the large.\nsize = spot_random('islets',"
     " 110);\nwithin = 1 - spot_distance('islets', 110) / (7 + 14 * size ^ 2) + 0.6 * ragged;\nup = y - 80 - 140 * mod"
     "(7 * size, 1);\nif(at_spot('islets', 110, inside) < -0.3, min(3 * within - up, up + (10 + 22 * size ^ 2) * crag"
     "s * within, 30 * within), -9)`}"},
    {VWI_CHANGE, "terrain", NULL, NULL,
     "{landform=flat sea=0 ceiling=340 height=`# The tops are plain ground, so steep parts get bare rock. One island"
     " in three has a peak.\npeak = smoothstep(0.6, 0.8, mod(31 * luck, 1)) * smoothstep(0.3, 1.1, inside) * (34 + 30"
     " * noise('peaks', 44, octaves=3));\nlevel + smoothstep(-0.1, 0.8, inside) * (9 + 16 * noise('hills', 60, octave"
     "s=2)) + peak` density=`# min keeps what is under the ground, over the root and within the shore. max adds the "
     "islets.\nlumps = 3.5 * noise3('lumps', 14, stretch=0.6);\nmax(min(density, y - root + lumps, 50 * inside + lumps"
     "), islet + 0.5 * lumps)`}"},
    {VWI_CHANGE, "climate", NULL, NULL,
     "{temperature_formula=`curve(mod(53 * luck, 1), 0: -0.65, 0.2: -0.5, 0.25: 0, 0.65: 0.2, 0.7: 0.5, 1: 0.65)` mo"
     "isture_formula=`0.9 * mod(101 * luck, 1) - 0.25 + 0.4 * noise('woods', 90)` altitude_cooling=0}"},
    {VWI_INSERT, "materials.pale_stone", NULL, NULL,
     "{id=40 color=#a8a296}"},
    {VWI_INSERT, "materials.sky_crystal", NULL, NULL,
     "{id=41 color=#7fe3f0 glow=0.8}"},
    {VWI_CHANGE, "biomes.basalt_shelf", NULL, NULL,
     "{enabled=0}"},
    {VWI_CHANGE, "biomes.badlands", NULL, NULL,
     "{enabled=0}"},
    {VWI_CHANGE, "biomes.tundra", NULL, NULL,
     "{enabled=0}"},
    {VWI_CHANGE, "deposits.gold", NULL, NULL,
     "{height=-1000000,110}"},
    {VWI_INSERT, "deposits.strata", NULL, NULL,
     "{id=8 material=pale_stone hosts=stone shape=layers size=2 frequency=1.5}"},
    {VWI_INSERT, "deposits.crystals", NULL, NULL,
     "{id=9 material=sky_crystal hosts=stone depth=24,200 frequency=0.5}"},
    {VWI_CHANGE, "surface", NULL, NULL,
     "{snow_height=200}"},
    {VWI_CHANGE, "forest", NULL, NULL,
     "{tree_line=210 groves={wavelength=70}}"},
    {VWI_CHANGE, "caves", NULL, NULL,
     "{enabled=0}"},
    {VWI_CHANGE, "spawn", NULL, NULL,
     "{where=`inside > 0.2 and in_biome('plains')` tree_distance=24}"},
    {VWI_CHANGE, "sky", NULL, NULL,
     "{clouds={base=340}}"},
    {VWI_CHANGE, NULL, NULL, NULL, NULL}};

static const vwi_preset_step caverns_1[] = {
    {VWI_INSERT, "materials.air", NULL, NULL,
     "{id=0 class=air color=#000000}"},
    {VWI_INSERT, "materials.stone", NULL, NULL,
     "{id=1 color=#85827e}"},
    {VWI_INSERT, "materials.water", NULL, NULL,
     "{id=5 class=liquid color=#2f6fb0}"},
    {VWI_INSERT, "materials.iron_ore", NULL, NULL,
     "{id=24 color=#b9805c}"},
    {VWI_INSERT, "materials.mycelium", NULL, NULL,
     "{id=40 color=#6f7f9c}"},
    {VWI_INSERT, "materials.moss", NULL, NULL,
     "{id=41 color=#5f9440}"},
    {VWI_INSERT, "materials.dripstone", NULL, NULL,
     "{id=42 color=#a8968a}"},
    {VWI_INSERT, "materials.stem", NULL, NULL,
     "{id=43 color=#e6dcc8 glow=0.1}"},
    {VWI_INSERT, "materials.amber_cap", NULL, NULL,
     "{id=44 color=#ffa040 glow=0.8}"},
    {VWI_INSERT, "materials.violet_cap", NULL, NULL,
     "{id=45 color=#b878ff glow=0.8}"},
    {VWI_INSERT, "formulas.room", NULL, NULL,
     "{value=`noise('halls', 190, octaves=3) + 0.16  # above 0 in a hall`}"},
    {VWI_INSERT, "formulas.is_mossy", NULL, NULL,
     "{value=`noise('moss', 330, octaves=4) > 0.08`}"},
    {VWI_INSERT, "formulas.bed", NULL, NULL,
     "{value=`63 + 20 * noise('floors', 110, octaves=4, gain=0.42) + 12 * smoothstep(0.2, -0.1, room)`}"},
    {VWI_INSERT, "formulas.hall", NULL, NULL,
     "{value=`# Above 0 between the floor and the vault. Dripstone grows from both, and meets in pillars.\nvault = 66"
     " + curve(room, -0.1: -8, 0.05: 18, 0.3: 36, 0.7: 50) + 9 * noise3('vaults', 30, octaves=2);\nspike = 12 * max(2"
     ".6 * spot_random('spikes', 9) ^ 3 - spot_distance('spikes', 9), 0) / 2.6;\npillar = 50 * smoothstep(11, 1, spot"
     "_distance('pillars', 64) + 4 * noise('flutes', 9)) ^ 2;\nmin(y - bed - 0.4 * spike - 0.5 * pillar, vault - spik"
     "e - pillar - y)`}"},
    {VWI_INSERT, "formulas.girth", NULL, NULL,
     "{value=`spot_random('giants', 30)`}"},
    {VWI_INSERT, "formulas.out", NULL, NULL,
     "{value=`# 0 at the stem of a giant fungus, and 1 at its rim. at_spot asks at the stem, so none is cut in half."
     "\nif(at_spot('giants', 30, room > 0.12 and not is_mossy), spot_distance('giants', 30) / (3 + 4.4 * girth), 9)`}"},
    {VWI_INSERT, "formulas.gills", NULL, NULL,
     "{value=`at_spot('giants', 30, max(bed, 60)) + 6 + 11 * girth - 2.5 * out ^ 2`}"},
    {VWI_INSERT, "formulas.cap", NULL, NULL,
     "{value=`min(y - gills, gills + 3.2 - 2 * out ^ 2 - y, 1 - out)`}"},
    {VWI_INSERT, "formulas.stem", NULL, NULL,
     "{value=`min(0.25 - out, gills + 1 - y, y - bed + 2)`}"},
    {VWI_CHANGE, "terrain", NULL, NULL,
     "{landform=flat sea=0 ceiling=160 flat={altitude=70} density=`1  # rock up to the ceiling, so there is no surfa"
     "ce to stand on`}"},
    {VWI_CHANGE, "caves", NULL, NULL,
     "{enabled=1 hollow=`min(max(hollow, hall), -cap, -stem)  # the usual tunnels and the halls, less the giants` op"
     "ening_threshold=10 lowest=20 lakes={level=`59`}}"},
    {VWI_INSERT, "cave_biomes.amber_caps", NULL, NULL,
     "{id=0 where=`cap >= 0 and girth > 0.4` floor=amber_cap wall=amber_cap ceiling=amber_cap}"},
    {VWI_INSERT, "cave_biomes.violet_caps", NULL, NULL,
     "{id=1 where=`cap >= 0` floor=violet_cap wall=violet_cap ceiling=violet_cap}"},
    {VWI_INSERT, "cave_biomes.stems", NULL, NULL,
     "{id=2 where=`stem >= 0` floor=stem wall=stem}"},
    {VWI_INSERT, "cave_biomes.moss_garden", NULL, NULL,
     "{id=3 where=`is_mossy` floor=moss ceiling=moss color=#5f9440 ambience={bed=trickle}}"},
    {VWI_INSERT, "cave_biomes.fungus_forest", NULL, NULL,
     "{id=4 floor=mycelium ceiling=dripstone color=#48c8ec ambience={bed=spores}}"},
    {VWI_INSERT, "species.glowcap", NULL, NULL,
     "{id=40 cave_biomes=fungus_forest supports=mycelium density=0.06 where=`0.15 + 4 * max(noise('beds', 22), 0)` c"
     "learance=2 style=mushroom color=#c8e6e6 accent=#48ecff size=1.1,1.3,1.1 sway=0 glow=0.5}"},
    {VWI_INSERT, "species.lantern", NULL, NULL,
     "{id=41 cave_biomes=fungus_forest supports=dripstone hangs=1 density=0.008 clearance=5 style=stalks color=#5060"
     "7a accent=#c080ff size=2,5,2 glow=0.7}"},
    {VWI_INSERT, "species.glow_vine", NULL, NULL,
     "{id=42 cave_biomes=moss_garden supports=moss hangs=1 density=0.03 clearance=7 style=stalks color=#477a36 accen"
     "t=#ffd060 size=1.4,6,1.4 glow=0.9}"},
    {VWI_INSERT, "species.moonflower", NULL, NULL,
     "{id=43 cave_biomes=moss_garden biomes=underworld supports=moss density=0.025 color=#4a8a48 accent=#f4f0d0 size"
     "=0.6,0.9,0.6 sway=0.1 glow=0.7}"},
    {VWI_INSERT, "species.cave_fern", NULL, NULL,
     "{id=44 cave_biomes=moss_garden biomes=underworld supports=moss density=0.1 style=rosette color=#2f7a44 accent="
     "#7cc05a size=1.4,0.9,1.4 sway=0.1}"},
    {VWI_INSERT, "biomes.underworld", NULL, NULL,
     "{id=0 surface=moss tree_density=0}"},
    {VWI_INSERT, "deposits.iron", NULL, NULL,
     "{id=0 material=iron_ore hosts=stone}"},
    {VWI_CHANGE, "spawn", NULL, NULL,
     "{where=`spot_distance('camps', 3000) < 200 and room > 0.2  # the search tries the open first, so keep it short"
     "`}"},
    {VWI_CHANGE, NULL, NULL, NULL, NULL}};

const vwi_preset vwi_presets[] = {
    {"continents-1", "overworld-1", continents_1},
    {"overworld-1", NULL, overworld_1},
    {"simpleminer-1", "overworld-1", simpleminer_1},
    {"perlin-1", "overworld-1", perlin_1},
    {"villages-1", "continents-1", villages_1},
    {"frontier-1", "villages-1", frontier_1},
    {"island-1", "continents-1", island_1},
    {"skylands-1", "overworld-1", skylands_1},
    {"caverns-1", NULL, caverns_1},
    {NULL, NULL, NULL}};
// clang-format on
