#include "query/survey/conditions.h"

#include "base/json/fields.h"
#include "query/survey/measure.h"
#include <string.h>

enum { MOST_BYTES = 65536, MOST_DIGITS = 9 };

static const char SPACE[] = " \t\r\n";
static const char DIGITS[] = "0123456789";
static const char SIGNS[] = "<>=!";
static const char TEMPLATE_PREFIX[] = "template:";

/** Where the run of these characters that ends at `end` begins. */
static char *back_over(const char *start, char *end, const char *characters) {
  while (end > start && strchr(characters, end[-1])) end--;
  return end;
}

/** What follows "template:", or NULL. */
static const char *template_name_in(const char *text) {
  size_t prefix = sizeof TEMPLATE_PREFIX - 1;
  return strncmp(text, TEMPLATE_PREFIX, prefix) == 0 ? text + prefix + strspn(text + prefix, SPACE) : NULL;
}

static int find_figure(UcContext *context, const UcRecipe *recipe, const char *name) {
  const char *template_name = template_name_in(name);
  if (template_name) {
    return UC_METRICS + uc_find_reference(context, NULL, template_name, &recipe->template_names, "template");
  }
  UcNames metrics = {.arena = &context->scratch};
  for (int i = 0; i < UC_METRICS; i++) uc_names_add(&metrics, uc_metric_names[i]);
  return uc_find_reference(context, NULL, name, &metrics, "measure");
}

static bool read_comparison(const char *signs, size_t size, UcCondition *condition) {
  if (size < 1 || size > 2 || (size == 2 ? signs[1] != '=' : signs[0] == '!')) return false;
  condition->if_less = signs[0] == '<' || signs[0] == '!';
  condition->if_greater = signs[0] == '>' || signs[0] == '!';
  condition->if_equal = signs[size - 1] == '=' && signs[0] != '!';
  return true;
}

/** Read from its end, since a template's name may hold any character. */
static bool read_condition(UcContext *context, const UcRecipe *recipe, char *start, char *end, UcCondition *condition) {
  char *digits = back_over(start, end, DIGITS);
  char *signs_end = back_over(start, digits, SPACE), *signs = back_over(start, signs_end, SIGNS);
  char *name_end = back_over(start, signs, SPACE);
  if (digits == end || end - digits > MOST_DIGITS || name_end == start ||
      !read_comparison(signs, (size_t)(signs_end - signs), condition)) {
    return false;
  }
  for (; digits < end; digits++) condition->number = 10 * condition->number + (*digits - '0');
  *name_end = '\0';
  condition->figure = find_figure(context, recipe, start);
  return true;
}

/** A comma ends a condition, but for one inside a template's name. */
static char *end_of_condition(const UcRecipe *recipe, char *start) {
  size_t longest = 0;
  const char *name = template_name_in(start);
  for (int i = 0; name && i < recipe->template_names.list.count; i++) {
    size_t size = strlen(recipe->template_names.list.items[i]);
    if (size > longest && strncmp(name, recipe->template_names.list.items[i], size) == 0) longest = size;
  }
  char *from = name ? start + (name - start) + longest : start;
  return from + strcspn(from, ",");
}

UcConditions uc_read_conditions(UcContext *context, const UcRecipe *recipe, const char *text) {
  UcConditions conditions = {0};
  if (!text) return conditions;
  if (strlen(text) > MOST_BYTES) {
    uc_fail(context, UC_LIMIT, NULL, "The conditions are past the limit of %d bytes.", MOST_BYTES);
  }
  for (char *rest = uc_arena_string(&context->scratch, text); *rest;) {
    char *start = rest + strspn(rest, SPACE), *end = end_of_condition(recipe, start);
    rest = end + (*end != '\0');
    end = back_over(start, end, SPACE);
    *end = '\0';
    UcCondition condition = {0};
    if (read_condition(context, recipe, start, end, &condition)) {
      UC_PUSH(&context->keep, conditions, condition);
    } else if (start != end) {
      uc_fault(context, NULL, "The condition \"%s\" must be a measure, a comparison and a whole number, as in %s.",
               start, "\"rooms >= 20\"");
    }
  }
  return conditions;
}

bool uc_conditions_hold(const UcConditions *conditions, const int *figures) {
  for (int i = 0; i < conditions->count; i++) {
    const UcCondition *condition = &conditions->items[i];
    int value = figures[condition->figure];
    bool if_unequal = value < condition->number ? condition->if_less : condition->if_greater;
    if (!(value == condition->number ? condition->if_equal : if_unequal)) return false;
  }
  return true;
}
