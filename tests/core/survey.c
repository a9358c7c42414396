// The survey through its public header. What it counts is tested from JavaScript, against the dungeons themselves.
#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

#include "undercroft/survey.h"

typedef struct Heap {
  int until_failure; // that one allocation fails; negative for none
  int live;
} Heap;

static void *allocate(void *user, size_t size) {
  Heap *heap = user;
  if (heap->until_failure-- == 0) return NULL;
  heap->live++;
  return malloc(size);
}

static void release(void *user, void *memory) {
  ((Heap *)user)->live--;
  free(memory);
}

/** With so small a budget, some seeds fail and some do not. */
static UcSurvey *start(const UcRecipe *recipe) {
  UcSurveyOptions options = uc_default_survey_options();
  options.first_seed = -3;
  options.count = 12;
  options.where = "loops >= 1";
  options.generate.budget = 3;
  UcSurvey *survey = uc_survey_create(recipe, &options, NULL);
  cr_assert(survey);
  return survey;
}

static UcRecipe *cramped(Heap *heap) {
  const char *text = "{\"format\": 1, \"generator\": \"growth\", \"templates\": {\"a\": {\"size\": [4, 3]}},"
                     "\"pools\": {\"Room.Start\": [\"a\"], \"Room.Any\": [\"a\"]},"
                     "\"growth\": {\"rooms\": 27, \"loopChance\": 0.1}, \"layout\": {\"bounds\": [20, 20]}}";
  return uc_compile(text, strlen(text), &(UcAllocator){allocate, release, heap}, NULL);
}

Test(survey, steps_past_the_end_change_nothing) {
  Heap heap = {-1};
  UcRecipe *recipe = cramped(&heap);
  UcSurvey *survey = start(recipe);
  for (int step = 1; step <= 14; step++) {
    cr_assert(uc_survey_step(survey, NULL));
    UcSurveyProgress progress = uc_survey_progress(survey);
    cr_assert_eq(progress.done, step < 12 ? step : 12);
    cr_assert_eq(progress.finished, step >= 12);
  }
  uc_survey_destroy(survey);
  uc_recipe_destroy(recipe);
  cr_assert_eq(heap.live, 0);
}

Test(survey, a_step_that_runs_out_of_memory_can_be_taken_again) {
  Heap heap = {-1};
  UcRecipe *recipe = cramped(&heap);
  UcBuffer *results[2];
  for (int starved = 0; starved < 2; starved++) {
    UcSurvey *survey = start(recipe);
    int failures = 0;
    for (int allowed = 0; !uc_survey_progress(survey).finished;) {
      UcError *error = NULL;
      heap.until_failure = starved ? allowed : -1;
      allowed = uc_survey_step(survey, &error) ? 0 : allowed + 1;
      failures += error && uc_error_code(error) == UC_LIMIT;
      uc_error_destroy(error);
    }
    cr_assert(starved ? failures >= 12 : !failures);
    heap.until_failure = -1;
    results[starved] = uc_survey_to_json(survey, NULL);
    uc_survey_destroy(survey);
  }
  cr_assert(strstr(uc_buffer_data(results[0]), "exhausted") && strstr(uc_buffer_data(results[0]), "histogram"), "%s",
            uc_buffer_data(results[0]));
  cr_assert_str_eq(uc_buffer_data(results[0]), uc_buffer_data(results[1]));
  uc_buffer_destroy(results[0]);
  uc_buffer_destroy(results[1]);
  uc_recipe_destroy(recipe);
  cr_assert_eq(heap.live, 0);
}
