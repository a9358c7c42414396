#include "generate/generators/topology/dice.h"

#include <string.h>

enum { FAIR_DRAWS = 100, RANDOM_DRAWS = 280 };
typedef enum Leaning { TO_MOST, TO_LEAST, TO_NEITHER, LEANINGS } Leaning;

UcRoll uc_roll_for(UcDice *dice, const char *label, const char *name, bool helps) {
  return (UcRoll){dice, uc_stream(uc_digest_string(dice->seed, name), label, dice->draw), helps};
}

int uc_roll_below(UcRoll *roll, int bound) {
  UcDice *dice = roll->dice;
  if (bound < 2) return 0;
  if (dice->draw >= RANDOM_DRAWS && dice->made < UC_MOST_COUNTED_CHOICES) {
    dice->sizes[dice->made] = bound;
    // Pins can narrow a choice that was counted without them.
    return dice->wheels[dice->made++] % bound;
  }
  dice->overflowed |= dice->draw >= RANDOM_DRAWS;
  return uc_random_below(&roll->random, bound);
}

/** What helps and what doesn't lean apart, in every combination. */
static Leaning leaning(const UcRoll *roll) {
  int draw = roll->dice->draw;
  if (draw < FAIR_DRAWS || draw >= RANDOM_DRAWS) return TO_NEITHER;
  return (Leaning)((draw - FAIR_DRAWS) / (roll->helps ? LEANINGS : 1) % LEANINGS);
}

int uc_roll_count(UcRoll *roll, UcRange count) {
  Leaning lean = leaning(roll);
  if (lean != TO_NEITHER) return lean == TO_MOST ? count.max : count.min;
  return count.min + uc_roll_below(roll, count.max - count.min + 1);
}

bool uc_roll_chance(UcRoll *roll, UcChance chance) {
  if (chance == 0 || chance == UC_CERTAIN) return chance;
  return roll->dice->draw < FAIR_DRAWS ? uc_random_chance(&roll->random, chance) : uc_roll_count(roll, (UcRange){0, 1});
}

bool uc_next_draw(UcDice *dice) {
  if (dice->draw++ < RANDOM_DRAWS) return true;
  int wheel = dice->made - 1;
  while (wheel >= 0 && dice->wheels[wheel] + 1 >= dice->sizes[wheel]) wheel--;
  dice->made = 0;
  if (wheel < 0) return false;
  dice->wheels[wheel]++;
  memset(&dice->wheels[wheel + 1], 0, (size_t)(UC_MOST_COUNTED_CHOICES - wheel - 1) * sizeof(int));
  return true;
}
