// Where the choices of one variant after another come from. The first draws follow the config's chances. Later ones
// lean to the extremes, and the last go through every choice in turn, so that a rare sound variant is found too.
#ifndef UC_GENERATE_GENERATORS_TOPOLOGY_DICE_H
#define UC_GENERATE_GENERATORS_TOPOLOGY_DICE_H

#include "base/random.h"

enum { UC_MOST_COUNTED_CHOICES = 48 };

/** A copy makes the same choices again. Start one as `{seed}`. */
typedef struct UcDice {
  uint64_t seed;
  int draw;
  // For going through every choice: an odometer, with a wheel for each choice that the draw has made.
  int made, wheels[UC_MOST_COUNTED_CHOICES], sizes[UC_MOST_COUNTED_CHOICES];
  bool overflowed; // some draw had more choices than there are wheels
} UcDice;

/** The choices about one node or injection, which don't depend on what else the graph holds. */
typedef struct UcRoll {
  UcDice *dice;
  UcRandom random;
  bool helps; // it brings a key or a switch
} UcRoll;

UcRoll uc_roll_for(UcDice *dice, const char *label, const char *name, bool helps);
bool uc_roll_chance(UcRoll *roll, UcChance chance);
int uc_roll_count(UcRoll *roll, UcRange count);
/** From 0 to `bound` - 1. */
int uc_roll_below(UcRoll *roll, int bound);
/** Moves on to the next draw. False once the odometer has gone round. */
bool uc_next_draw(UcDice *dice);

#endif
