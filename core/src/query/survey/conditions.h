// What a seed search looks for: "rooms >= 20, loops > 0, template:vault = 1".
#ifndef UC_QUERY_SURVEY_CONDITIONS_H
#define UC_QUERY_SURVEY_CONDITIONS_H

#include "base/context.h"
#include "model/recipe.h"

typedef struct UcCondition {
  int figure; // an index into what uc_measure gives
  int number;
  bool if_less, if_equal, if_greater;
} UcCondition;
typedef UC_LIST(UcCondition) UcConditions;

/** Notes a fault for each condition that it cannot read. The result is in the `keep` arena. */
UcConditions uc_read_conditions(UcContext *context, const UcRecipe *recipe, const char *text);
bool uc_conditions_hold(const UcConditions *conditions, const int *figures);

#endif
