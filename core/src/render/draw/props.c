// The drawings of markers, entities and tiles.
#include "render/draw/glyphs.h"

static const char monster[] = "#aM-7-8-3-4 3-4 7-8Q9 4 0 8Q-9 4-7-8Z*fM-5-1-1 1-4 3ZM5-1 4 3 1 1Z";

static const UcGlyph props[UC_SYMBOLS] = {
    [UC_SYMBOL_CHEST] = "#wM-7 5-7-2Q-7-6-3-6L3-6Q7-6 7-2L7 5Z~iM-7-1 7-1#yR-2-2 4 4",
    [UC_SYMBOL_COINS] = "#yO-3 2 3#yO3 3 3#yO1-3 3",
    [UC_SYMBOL_FIRE] = "#sO0 1 6*aM0-8Q7 1 3 4Q0 6-3 4Q-6 1-2-3L-1-1Z*yM0-1Q4 4 0 5Q-3 4 0-1",
    [UC_SYMBOL_PILLAR] = "#sO0 0 7*iO0 0 4",
    [UC_SYMBOL_STATUE] = "#fO0 0 8*iM0-7 2-2 7-2 3 1 4 6 0 3-4 6-3 1-7-2-2-2Z",
    [UC_SYMBOL_ALTAR] = "#sR-9-5 18 10#fR-4-5 8 10*aO0 0 2*iO-7 0 1O7 0 1",
    [UC_SYMBOL_TOMB] = "#sM-3-9 3-9 6-4 3 9-3 9-6-4Z~iM0-6 0 3M-3-3 3-3",
    [UC_SYMBOL_THRONE] = "#wR-6-7 12 13#aR-4-3 8 9",
    [UC_SYMBOL_BARREL] = "#wO0 0 6~iM-2-5-2 5M2-5 2 5",
    [UC_SYMBOL_URN] = "#wM-3-7 3-7 2-4Q9 0 3 7L-3 7Q-9 0-2-4Z",
    [UC_SYMBOL_CRATE] = "#wR-6-6 12 12~iM-6-6 6 6M6-6-6 6",
    [UC_SYMBOL_BOOKSHELF] = "#wR-9-4 18 8~iM-6-4-6 2M-3-4-3 2M0-4 1 2M4-4 4 2M-9 2 9 2",
    [UC_SYMBOL_TABLE] = "#wR-9-5 18 10~iM-9-2 3-2M-4 2 9 2",
    [UC_SYMBOL_BED] = "#wR-5-9 10 18#fR-3-7 6 4~iM-5-1 5-1",
    [UC_SYMBOL_WEAPONS] = "=iM-6 6 7-7M6 6-7-7M-6 2-2 6M6 2 2 6",
    [UC_SYMBOL_TENT] = "#wM-9 6 0-7 9 6Z*iM-3 6 0-1 3 6Z",
    [UC_SYMBOL_CAVE] = "#sM-10 7Q-9-8 0-8Q9-8 10 7Z*iM-5 7Q-5-3 0-3Q5-3 5 7Z",
    [UC_SYMBOL_STANDING_STONE] = "#sM-4 8-5-5 0-9 4-6 5 8Z~iM0-4 0 3M-2-2 2 0",
    [UC_SYMBOL_BANNER] = "#aM-5-7 5-7 5 7 0 3-5 7Z=iM-7-7 7-7*yO0-2 2",
    [UC_SYMBOL_SIGN] = "=iM0-8 0 8#wM-7-6 4-6 8-3 4 0-7 0Z",
    [UC_SYMBOL_BONES] = "~iM-6 4 5-3M-4-5 5 5#fO-6 4 2O6-4 2O-5-5 2O5 5 2",
    [UC_SYMBOL_WEB] = "~iM-8-8 8-6M-8-8 4 4M-8-8-6 8M0-7Q-3-5-2-2Q-5-3-7 0M6-6Q1-3 2 2Q-3 1-6 6",
    [UC_SYMBOL_TRAP] = "~iR-7-7 14 14*iM-5 4-3-4-1 4ZM1 4 3-4 5 4Z",
    [UC_SYMBOL_FOUNTAIN] = "#sO0 0 9#bO0 0 6~iO0 0 1",
    [UC_SYMBOL_PORTAL] = "#bO0 0 9=iM0 0Q3-2 3 1Q2 5-2 3Q-6 0-2-4Q3-7 6-2",
    [UC_SYMBOL_MONSTER] = monster,
    [UC_SYMBOL_MUSHROOM] = "#fR-2 0 4 6#aM-7 1Q-6-6 0-6Q6-6 7 1Z*fO-2-2 1O3-2 1",
    [UC_SYMBOL_CRYSTAL] = "#bM-1 7-7-1-6-5-2-3ZM1 7 4-2 8-3 7 2Z#bM0 8-3-3 0-9 3-3Z",
    [UC_SYMBOL_STALAGMITE] = "#sM-8 6-4-3 0 6Z#sM-3 7 2-8 7 7Z",
    [UC_SYMBOL_STUMP] = "#wO0 0 6~iO0 0 3M3 3 6 7",
    [UC_SYMBOL_FLOWERS] = "~lM-4 6-4 0M4 7 4 2M1 1 1-4*aO-4-1 2O4 1 2*yO1-5 2",
    [UC_SYMBOL_BUSH] = "#lM-6 4Q-10-1-5-3Q-4-9 1-6Q7-8 6-2Q11 2 5 5Q0 9-6 4Z~iM-2 1Q0 3 3 0",
    [UC_SYMBOL_FERN] = "=lM0 6Q-1 0-6-2M0 6 0-6M0 6Q1 0 6-3",
    [UC_SYMBOL_RUBBLE] = "#sM-7 2-4-1-1 2-3 5ZM1-6 5-5 4-1 0-2ZM3 3 6 3 6 6 3 6Z",
    [UC_SYMBOL_ROCK] = "#sM-8 4-6-3 0-7 6-4 8 3 2 7Z~iM0-7 1 0 8 3M1 0-3 3",
    [UC_SYMBOL_PUDDLE] = "*bM-8 1Q-8-5-1-4Q8-7 8 0Q8 6 1 5Q-7 7-8 1Z~fM-3 0 2 0",
    [UC_SYMBOL_LEAVES] = "*lO-4 2 2O0-3 2O4 3 2O0 1 1O5-2 1",
    [UC_SYMBOL_LEVER] = "#sR-5 3 10 4=iM0 3 4-5#aO4-6 2",
    [UC_SYMBOL_CRACK] = "~iM-7-4-2-1 0-3 3 2 7 4M-2-1-3 4",
    [UC_SYMBOL_BOSS] = monster,
};

UcGlyph uc_glyph_of(UcSymbol symbol) {
  return symbol == UC_SYMBOL_UNKNOWN ? NULL : props[symbol];
}
