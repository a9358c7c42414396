// The drawings of markers, entities and tiles.
#include "draw/glyphs.h"

// The first match wins, so things come before what they are made of: a "stone altar" is an altar.
static const struct {
  const char *stems;
  UcGlyph glyph;
} props[] = {
    {"chest treasure loot coffer container", "#wM-7 5-7-2Q-7-6-3-6L3-6Q7-6 7-2L7 5Z~iM-7-1 7-1#yR-2-2 4 4"},
    {"coin gold hoard", "#yO-3 2 3#yO3 3 3#yO1-3 3"},
    {"torch brazier fire campfire candle lantern lamp sconce hearth forge",
     "#sO0 1 6*aM0-8Q7 1 3 4Q0 6-3 4Q-6 1-2-3L-1-1Z*yM0-1Q4 4 0 5Q-3 4 0-1"},
    {"pillar column", "#sO0 0 7*iO0 0 4"},
    {"statue idol gargoyle", "#fO0 0 8*iM0-7 2-2 7-2 3 1 4 6 0 3-4 6-3 1-7-2-2-2Z"},
    {"altar shrine", "#sR-9-5 18 10#fR-4-5 8 10*aO0 0 2*iO-7 0 1O7 0 1"},
    {"tomb coffin sarcoph graves headstone", "#sM-3-9 3-9 6-4 3 9-3 9-6-4Z~iM0-6 0 3M-3-3 3-3"},
    {"throne chair seat", "#wR-6-7 12 13#aR-4-3 8 9"},
    {"barrel cask keg", "#wO0 0 6~iM-2-5-2 5M2-5 2 5"},
    {"urn pot vase jar", "#wM-3-7 3-7 2-4Q9 0 3 7L-3 7Q-9 0-2-4Z"},
    {"crate box supplies stores", "#wR-6-6 12 12~iM-6-6 6 6M6-6-6 6"},
    {"book shelf library", "#wR-9-4 18 8~iM-6-4-6 2M-3-4-3 2M0-4 1 2M4-4 4 2M-9 2 9 2"},
    {"table bench desk pew", "#wR-9-5 18 10~iM-9-2 3-2M-4 2 9 2"},
    {"bed bunk", "#wR-5-9 10 18#fR-3-7 6 4~iM-5-1 5-1"},
    {"rack weapon sword armo", "=iM-6 6 7-7M6 6-7-7M-6 2-2 6M6 2 2 6"},
    {"tent", "#wM-9 6 0-7 9 6Z*iM-3 6 0-1 3 6Z"},
    {"cave mouth entrance", "#sM-10 7Q-9-8 0-8Q9-8 10 7Z*iM-5 7Q-5-3 0-3Q5-3 5 7Z"},
    {"standing menhir obelisk", "#sM-4 8-5-5 0-9 4-6 5 8Z~iM0-4 0 3M-2-2 2 0"},
    {"banner flag", "#aM-5-7 5-7 5 7 0 3-5 7Z=iM-7-7 7-7*yO0-2 2"},
    {"sign", "=iM0-8 0 8#wM-7-6 4-6 8-3 4 0-7 0Z"},
    {"bone skull remains", "~iM-6 4 5-3M-4-5 5 5#fO-6 4 2O6-4 2O-5-5 2O5 5 2"},
    {"web cobweb", "~iM-8-8 8-6M-8-8 4 4M-8-8-6 8M0-7Q-3-5-2-2Q-5-3-7 0M6-6Q1-3 2 2Q-3 1-6 6"},
    {"trap spike pit", "~iR-7-7 14 14*iM-5 4-3-4-1 4ZM1 4 3-4 5 4Z"},
    {"well fountain basin font", "#sO0 0 9#bO0 0 6~iO0 0 1"},
    {"portal rift remnant", "#bO0 0 9=iM0 0Q3-2 3 1Q2 5-2 3Q-6 0-2-4Q3-7 6-2"},
    {"spawn monster enem foe guard skeleton ghoul wolf bat rat spider goblin bandit boss",
     "#aM-7-8-3-4 3-4 7-8Q9 4 0 8Q-9 4-7-8Z*fM-5-1-1 1-4 3ZM5-1 4 3 1 1Z"},
    {"mushroom fung toadstool", "#fR-2 0 4 6#aM-7 1Q-6-6 0-6Q6-6 7 1Z*fO-2-2 1O3-2 1"},
    {"crystal gem ore", "#bM-1 7-7-1-6-5-2-3ZM1 7 4-2 8-3 7 2Z#bM0 8-3-3 0-9 3-3Z"},
    {"stalag stalac", "#sM-8 6-4-3 0 6Z#sM-3 7 2-8 7 7Z"},
    {"stump log", "#wO0 0 6~iO0 0 3M3 3 6 7"},
    {"flower bloom blossom", "~lM-4 6-4 0M4 7 4 2M1 1 1-4*aO-4-1 2O4 1 2*yO1-5 2"},
    {"bush shrub bramble thicket hedge", "#lM-6 4Q-10-1-5-3Q-4-9 1-6Q7-8 6-2Q11 2 5 5Q0 9-6 4Z~iM-2 1Q0 3 3 0"},
    {"fern plant reed weed vine root", "=lM0 6Q-1 0-6-2M0 6 0-6M0 6Q1 0 6-3"},
    {"rubble debris pebble gravel scree", "#sM-7 2-4-1-1 2-3 5ZM1-6 5-5 4-1 0-2ZM3 3 6 3 6 6 3 6Z"},
    {"rock boulder stone", "#sM-8 4-6-3 0-7 6-4 8 3 2 7Z~iM0-7 1 0 8 3M1 0-3 3"},
    {"puddle pool water pond", "*bM-8 1Q-8-5-1-4Q8-7 8 0Q8 6 1 5Q-7 7-8 1Z~fM-3 0 2 0"},
    {"moss lichen leaves", "*lO-4 2 2O0-3 2O4 3 2O0 1 1O5-2 1"},
    {"lever switch", "#sR-5 3 10 4=iM0 3 4-5#aO4-6 2"},
    {"crack", "~iM-7-4-2-1 0-3 3 2 7 4M-2-1-3 4"},
};

UcGlyph uc_glyph_for(const char *name) {
  for (size_t i = 0; i < sizeof props / sizeof *props; i++) {
    if (uc_name_suggests(name, props[i].stems)) return props[i].glyph;
  }
  return NULL;
}
