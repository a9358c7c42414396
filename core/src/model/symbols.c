#include "model/symbols.h"

#include "base/text.h"
enum { FIRELIGHT = 0xeccd8b, FIRE_RANGE = 4, THING_OR_GROUND = UC_AS_THING | UC_AS_GROUND };

// The default style. The first match wins, so things come before what they are made of: a "stone altar" is an altar.
static const struct {
  UcSymbol symbol;
  int uses;
  const char *stems, *unless;
} defaults[] = {
    {UC_SYMBOL_CAVE, UC_AS_PLACE, "cave grotto"},
    {UC_SYMBOL_BOSS, UC_AS_GOAL, "boss"},
    {UC_SYMBOL_ARCH, UC_AS_DOOR, "arch open"},
    {UC_SYMBOL_GRASS, UC_AS_FIELD, "grass meadow lea flower"},
    {UC_SYMBOL_PINE, UC_AS_THING | UC_AS_WOODS, "pine fir spruce", "fire stump"},
    {UC_SYMBOL_TREE, UC_AS_THING, "tree oak birch willow", "fire stump"},
    {UC_SYMBOL_WATER, UC_AS_GROUND, "water shallows pool pond stream river ice"},
    {UC_SYMBOL_EARTH, UC_AS_GROUND, "dirt road path sand mud"},
    {UC_SYMBOL_CARPET, UC_AS_GROUND, "carpet rug"},
    {UC_SYMBOL_LAVA, UC_AS_GROUND, "lava blood"},
    {UC_SYMBOL_MOSS, UC_AS_GROUND, "moss"},
    {UC_SYMBOL_GRAVEL, UC_AS_GROUND, "gravel"},
    {UC_SYMBOL_TALL_GRASS, UC_AS_GROUND, "tall"},
    {UC_SYMBOL_CHEST, THING_OR_GROUND, "chest treasure loot coffer container"},
    {UC_SYMBOL_COINS, THING_OR_GROUND, "coin gold hoard"},
    {UC_SYMBOL_FIRE, THING_OR_GROUND, "torch brazier fire campfire candle lantern lamp sconce hearth forge"},
    {UC_SYMBOL_PILLAR, THING_OR_GROUND, "pillar column"},
    {UC_SYMBOL_STATUE, THING_OR_GROUND, "statue idol gargoyle"},
    {UC_SYMBOL_ALTAR, THING_OR_GROUND, "altar shrine"},
    {UC_SYMBOL_TOMB, THING_OR_GROUND, "tomb coffin sarcoph graves headstone"},
    {UC_SYMBOL_THRONE, THING_OR_GROUND, "throne chair seat"},
    {UC_SYMBOL_BARREL, THING_OR_GROUND, "barrel cask keg"},
    {UC_SYMBOL_URN, THING_OR_GROUND, "urn pot vase jar"},
    {UC_SYMBOL_CRATE, THING_OR_GROUND, "crate box supplies stores"},
    {UC_SYMBOL_BOOKSHELF, THING_OR_GROUND, "book shelf library"},
    {UC_SYMBOL_TABLE, THING_OR_GROUND, "table bench desk pew"},
    {UC_SYMBOL_BED, THING_OR_GROUND, "bed bunk"},
    {UC_SYMBOL_WEAPONS, THING_OR_GROUND, "rack weapon sword armo"},
    {UC_SYMBOL_TENT, THING_OR_GROUND, "tent"},
    {UC_SYMBOL_CAVE, THING_OR_GROUND, "cave mouth entrance"},
    {UC_SYMBOL_STANDING_STONE, THING_OR_GROUND, "standing menhir obelisk"},
    {UC_SYMBOL_BANNER, THING_OR_GROUND, "banner flag"},
    {UC_SYMBOL_SIGN, THING_OR_GROUND, "sign"},
    {UC_SYMBOL_BONES, THING_OR_GROUND, "bone skull remains"},
    {UC_SYMBOL_WEB, THING_OR_GROUND, "web cobweb"},
    {UC_SYMBOL_TRAP, THING_OR_GROUND, "trap spike pit"},
    {UC_SYMBOL_FOUNTAIN, THING_OR_GROUND, "well fountain basin font"},
    {UC_SYMBOL_PORTAL, THING_OR_GROUND, "portal rift remnant"},
    {UC_SYMBOL_MONSTER, THING_OR_GROUND,
     "spawn monster enem foe guard skeleton ghoul wolf bat rat spider goblin bandit boss"},
    {UC_SYMBOL_MUSHROOM, THING_OR_GROUND, "mushroom fung toadstool"},
    {UC_SYMBOL_CRYSTAL, THING_OR_GROUND, "crystal gem ore"},
    {UC_SYMBOL_STALAGMITE, THING_OR_GROUND, "stalag stalac"},
    {UC_SYMBOL_STUMP, THING_OR_GROUND, "stump log"},
    {UC_SYMBOL_FLOWERS, THING_OR_GROUND, "flower bloom blossom"},
    {UC_SYMBOL_BUSH, THING_OR_GROUND, "bush shrub bramble thicket hedge"},
    {UC_SYMBOL_FERN, THING_OR_GROUND, "fern plant reed weed vine root"},
    {UC_SYMBOL_RUBBLE, THING_OR_GROUND, "rubble debris pebble gravel scree"},
    {UC_SYMBOL_ROCK, THING_OR_GROUND, "rock boulder stone"},
    {UC_SYMBOL_PUDDLE, THING_OR_GROUND, "puddle pool water pond"},
    {UC_SYMBOL_LEAVES, THING_OR_GROUND, "moss lichen leaves"},
    {UC_SYMBOL_LEVER, THING_OR_GROUND, "lever switch"},
    {UC_SYMBOL_CRACK, THING_OR_GROUND, "crack"},
    {UC_SYMBOL_GRASS, UC_AS_GROUND, "grass meadow"},
};

static bool is_lower(char c) {
  return c >= 'a' && c <= 'z';
}

static bool starts_with_stem(const char *word, const char *stem) {
  for (; is_lower(*stem); word++, stem++) {
    if ((*word | ('a' - 'A')) != *stem) return false;
  }
  return true;
}

/** Whether a word of the name, in any case, starts with one of `stems`. */
static bool suggests(const char *name, const char *stems) {
  for (const char *word = name; stems && *word; word++) {
    if (word > name && (uc_is_upper(word[-1]) || (is_lower(word[-1]) && !uc_is_upper(*word)))) continue;
    for (const char *stem = stems; *stem; stem++) {
      if ((stem == stems || stem[-1] == ' ') && starts_with_stem(word, stem)) return true;
    }
  }
  return false;
}

UcSymbol uc_symbol_of(const UcDungeon *dungeon, const char *name, UcUse use) {
  UcSymbol stated = uc_style_entry(dungeon->style, name).symbol;
  if (!name || stated != UC_SYMBOL_UNKNOWN) return stated;
  for (size_t i = 0; i < sizeof defaults / sizeof *defaults; i++) {
    if (defaults[i].uses & use && suggests(name, defaults[i].stems) && !suggests(name, defaults[i].unless)) {
      return defaults[i].symbol;
    }
  }
  return UC_SYMBOL_UNKNOWN;
}

bool uc_is_cavern(const UcDungeon *dungeon) {
  if (dungeon->style && dungeon->style->walls != UC_WALLS_UNSTATED) return dungeon->style->walls == UC_ROUGH_WALLS;
  return uc_symbol_of(dungeon, dungeon->name, UC_AS_PLACE) == UC_SYMBOL_CAVE ||
         uc_symbol_of(dungeon, uc_domain(dungeon)->tag, UC_AS_PLACE) == UC_SYMBOL_CAVE;
}

UcStyleEntry uc_thing_style(const UcDungeon *dungeon, const char *name) {
  UcStyleEntry style = uc_style_entry(dungeon->style, name);
  UcSymbol symbol = style.symbol = uc_symbol_of(dungeon, name, UC_AS_THING);
  if (style.colour < 0) style.colour = FIRELIGHT;
  if (style.light < 0) style.light = symbol == UC_SYMBOL_FIRE ? FIRE_RANGE : 0;
  if (style.blocks_sight < 0) style.blocks_sight = symbol == UC_SYMBOL_PILLAR;
  if (style.secret < 0)
    style.secret = symbol == UC_SYMBOL_MONSTER || symbol == UC_SYMBOL_BOSS || symbol == UC_SYMBOL_TRAP;
  return style;
}

UcStyleEntry uc_entity_style(const UcDungeon *dungeon, const UcEntity *entity) {
  static const UcSymbol by_kind[] = {
      [UC_PROP] = UC_SYMBOL_UNKNOWN, [UC_CONTAINER] = UC_SYMBOL_CHEST, [UC_SPAWNER] = UC_SYMBOL_MONSTER};
  UcStyleEntry style = uc_thing_style(dungeon, entity->name);
  if (style.symbol == UC_SYMBOL_UNKNOWN) style.symbol = by_kind[entity->kind];
  if (entity->kind == UC_SPAWNER) style.secret = true;
  return style;
}
