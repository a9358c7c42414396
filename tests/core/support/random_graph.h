// Small random graphs with every kind of link, sound or not.
#ifndef UC_TESTS_RANDOM_GRAPH_H
#define UC_TESTS_RANDOM_GRAPH_H

#include "model/dungeon.h"

/** The most of each, and how often a link is of each kind. */
typedef struct GraphMix {
  int rooms, loops, keys;
  UcWeight kinds[UC_HIDDEN + 1];
} GraphMix;

/** A connected graph whose locks count as authored. Its rooms are not placed. */
UcSkeleton random_graph(UcArena *arena, UcRandom *random, const GraphMix *mix);
/** As that, with spent, counted and held keys, ways back, shortcuts, a switch and an optional room. */
UcSkeleton random_puzzle(UcArena *arena, UcRandom *random, const GraphMix *mix);
/** The same graph, as the judge takes it. */
UcDungeon graph_as_dungeon(const UcSkeleton *graph);

#endif
