#include "undercroft/survey.h"

#include "base/error.h"
#include "base/json/write.h"
#include "model/job.h"
#include "query/survey/conditions.h"
#include "query/survey/measure.h"
#include "query/survey/tally.h"
#include <string.h>

enum { DEFAULT_COUNT = 100, MOST_EXAMPLES = 10 };

typedef struct TemplateUse {
  int64_t uses;
  int dungeons;
} TemplateUse;

/** Seeds are kept as their distance from the first. */
typedef struct Cause {
  UcErrorCode code;
  const char *message, *path; // of the first such failure
  int count;
  int examples[MOST_EXAMPLES];
} Cause;

struct UcSurvey {
  UcArena memory;
  const UcRecipe *recipe;
  UcSurveyOptions options;
  UcConditions conditions;
  int done, failed, matched;
  UcTally tallies[UC_METRICS];
  TemplateUse *templates;
  UC_LIST(Cause) causes;
  int matches[UC_MAX_SURVEY_MATCHES];
};

UcSurveyOptions uc_default_survey_options(void) {
  return (UcSurveyOptions){.first_seed = 1, .count = DEFAULT_COUNT, .generate = uc_default_options()};
}

static void *create_survey(UcContext *context, void *arguments) {
  UcSurvey *survey = UC_COPY(&context->keep, (UcSurvey *)arguments, 1);
  UcSurveyOptions *options = &survey->options;
  if (options->count > UC_MAX_SURVEY_SEEDS || options->find > UC_MAX_SURVEY_MATCHES ||
      options->first_seed > INT64_MAX - UC_MAX_SURVEY_SEEDS) {
    uc_fail(context, UC_LIMIT, NULL, "A survey is limited to %d seeds, of 63 bits each, and to finding %d.",
            UC_MAX_SURVEY_SEEDS, UC_MAX_SURVEY_MATCHES);
  }
  if (options->count < 1 || options->find < 0) {
    uc_fault(context, NULL, "A survey needs a \"count\" of at least 1, and \"find\" may not be negative.");
  }
  survey->conditions = uc_read_conditions(context, survey->recipe, options->where);
  uc_fail_on_faults(context, UC_INVALID);
  if (options->find && !survey->conditions.count) {
    uc_fail(context, UC_INVALID, NULL, "\"find\" needs a condition in \"where\".");
  }
  options->where = NULL;
  options->generate.seed = "";
  options->generate.steps = false;
  options->generate = uc_job_start(context, survey->recipe, &options->generate).options;
  survey->templates = UC_NEW(&context->keep, TemplateUse, survey->recipe->template_names.list.count);
  survey->memory = uc_arena_detach(&context->keep);
  return survey;
}

UcSurvey *uc_survey_create(const UcRecipe *recipe, const UcSurveyOptions *options, UcError **error) {
  UcSurvey draft = {.recipe = recipe, .options = options ? *options : uc_default_survey_options()};
  return uc_call(&recipe->memory.allocator, error, create_survey, &draft);
}

void uc_survey_destroy(UcSurvey *survey) {
  if (survey) uc_arena_free(survey->memory);
}

UcSurveyProgress uc_survey_progress(const UcSurvey *survey) {
  const UcSurveyOptions *options = &survey->options;
  bool finished = survey->done == options->count || (options->find && survey->matched == options->find);
  return (UcSurveyProgress){survey->done, options->count, survey->matched, finished};
}

static const char *seed_text(UcArena *arena, const UcSurvey *survey, int offset) {
  UcText text = {.arena = arena};
  uc_text_int(&text, survey->options.first_seed + offset);
  return uc_text_string(&text);
}

static void count_dungeon(UcSurvey *survey, const int *figures) {
  // All the memory first, so that a step which runs out of it has counted nothing.
  for (int i = 0; i < UC_METRICS; i++) UC_RESERVE(&survey->memory, survey->tallies[i], survey->tallies[i].count + 1);
  for (int i = 0; i < UC_METRICS; i++) uc_tally_add(&survey->memory, &survey->tallies[i], figures[i]);
  for (int i = 0; i < survey->recipe->template_names.list.count; i++) {
    survey->templates[i].uses += figures[UC_METRICS + i];
    survey->templates[i].dungeons += figures[UC_METRICS + i] > 0;
  }
  if (!survey->conditions.count || !uc_conditions_hold(&survey->conditions, figures)) return;
  if (survey->matched < UC_MAX_SURVEY_MATCHES) survey->matches[survey->matched] = survey->done;
  survey->matched++;
}

/** Names and numbers vary by seed, so two messages have one cause if they agree up to the first of those. */
static bool has_cause(const Cause *cause, UcErrorCode code, const UcFault *fault) {
  size_t gist = strcspn(cause->message, "\"0123456789");
  return cause->code == code && strcmp(cause->path, fault->path) == 0 &&
         strncmp(cause->message, fault->message, gist + (cause->message[gist] == '"')) == 0;
}

static void count_failure(UcSurvey *survey, const UcError *error) {
  const UcFault *fault = uc_error_fault(error, 0);
  int index = 0;
  while (index < survey->causes.count && !has_cause(&survey->causes.items[index], error->code, fault)) index++;
  if (index == survey->causes.count) {
    Cause cause = {.code = error->code, .message = uc_arena_string(&survey->memory, fault->message)};
    cause.path = uc_arena_string(&survey->memory, fault->path);
    UC_PUSH(&survey->memory, survey->causes, cause);
  }
  Cause *causes = survey->causes.items, cause = causes[index];
  if (cause.count < MOST_EXAMPLES) cause.examples[cause.count] = survey->done;
  cause.count++;
  for (; index && causes[index - 1].count < cause.count; index--) causes[index] = causes[index - 1];
  causes[index] = cause;
  survey->failed++;
}

/** What one seed gave, which uc_survey_step frees however the step ends. */
typedef struct SeedTrial {
  UcSurvey *survey;
  UcDungeon *dungeon;
  UcError *error;
} SeedTrial;

static void *try_seed(UcContext *context, void *arguments) {
  SeedTrial *trial = arguments;
  UcSurvey *survey = trial->survey;
  survey->memory.context = context;
  UcOptions options = survey->options.generate;
  options.seed = seed_text(&context->scratch, survey, survey->done);
  UcError *error = NULL;
  trial->dungeon = uc_generate(survey->recipe, &options, &error);
  if (trial->dungeon) {
    count_dungeon(survey, uc_measure(&context->scratch, survey->recipe, trial->dungeon));
  } else if (error->code == UC_INVALID || error == uc_out_of_memory_error()) {
    uc_fail_with(context, error);
  } else {
    trial->error = error;
    count_failure(survey, error);
  }
  survey->done++;
  return survey;
}

bool uc_survey_step(UcSurvey *survey, UcError **error) {
  if (error) *error = NULL;
  SeedTrial trial = {.survey = survey};
  bool stepped = uc_survey_progress(survey).finished || uc_call(&survey->memory.allocator, error, try_seed, &trial);
  uc_dungeon_destroy(trial.dungeon);
  uc_error_destroy(trial.error);
  return stepped;
}

static void put_seeds(UcText *out, const char *key, const UcSurvey *survey, const int *offsets, int count) {
  uc_put_open(out, key, '[');
  for (int i = 0; i < count; i++)
    uc_put_string(out, NULL, seed_text(&out->arena->context->scratch, survey, offsets[i]));
  uc_put_close(out, ']');
}

static void put_templates(UcText *out, const UcSurvey *survey) {
  const UcStrings *names = &survey->recipe->template_names.list;
  uc_put_open(out, "templates", '[');
  for (int i = 0; i < names->count; i++) {
    uc_put_open(out, NULL, '{');
    uc_put_string(out, "name", names->items[i]);
    uc_put_int(out, "uses", survey->templates[i].uses);
    uc_put_int(out, "dungeons", survey->templates[i].dungeons);
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
}

static void put_failures(UcText *out, const UcSurvey *survey) {
  uc_put_open(out, "failures", '[');
  for (int i = 0; i < survey->causes.count; i++) {
    const Cause *cause = &survey->causes.items[i];
    uc_put_open(out, NULL, '{');
    uc_put_string(out, "code", uc_error_code_name(cause->code));
    uc_put_string(out, "message", cause->message);
    uc_put_string(out, "path", cause->path);
    uc_put_int(out, "count", cause->count);
    put_seeds(out, "seeds", survey, cause->examples, uc_min(cause->count, MOST_EXAMPLES));
    uc_put_close(out, '}');
  }
  uc_put_close(out, ']');
}

static void *write_results(UcContext *context, void *arguments) {
  const UcSurvey *survey = arguments;
  UcText out = {.arena = &context->keep};
  uc_put_open(&out, NULL, '{');
  uc_put_int(&out, "count", survey->done);
  uc_put_int(&out, "generated", survey->done - survey->failed);
  uc_put_int(&out, "failed", survey->failed);
  uc_put_open(&out, "metrics", '{');
  for (int i = 0; i < UC_METRICS && survey->done > survey->failed; i++) {
    uc_put_tally(&out, uc_metric_names[i], &survey->tallies[i]);
  }
  uc_put_close(&out, '}');
  put_templates(&out, survey);
  put_failures(&out, survey);
  uc_put_int(&out, "matched", survey->matched);
  put_seeds(&out, "matches", survey, survey->matches, uc_min(survey->matched, UC_MAX_SURVEY_MATCHES));
  uc_put_close(&out, '}');
  return uc_text_to_buffer(&out);
}

UcBuffer *uc_survey_to_json(const UcSurvey *survey, UcError **error) {
  return uc_call(&survey->memory.allocator, error, write_results, (void *)survey);
}
