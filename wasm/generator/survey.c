// The exports behind a survey. The wrapper takes its steps, so that it can report progress between them.
#include "undercroft/survey.h"

#include "base/json/parse.h"
#include "base/limits.h"
#include "bridge.h"
#include "config/read.h"
#include <string.h>

typedef struct Request {
  const UcRecipe *recipe;
  const char *own, *generate; // JSON: the survey's own options, and those for each dungeon
} Request;

static int64_t read_first_seed(UcContext *context, const UcJson *seed, int64_t fallback) {
  const double largest = 9007199254740991.0;
  if (!seed) return fallback;
  if (uc_is(seed, UC_JSON_NUMBER) && seed->number >= -largest && seed->number <= largest &&
      seed->number == (double)(int64_t)seed->number) {
    return (int64_t)seed->number;
  }
  uc_fault(context, seed, "A survey counts up from its \"seed\", which must be a whole number below 2^53.");
  return fallback;
}

static const UcJson *parse_options(UcContext *context, const char *text) {
  UcJsonLimits limits = {"options object", UC_MAX_CONFIG_BYTES, UC_MAX_CONFIG_VALUES};
  return uc_json_parse(&context->keep, text, strlen(text), limits);
}

static void *create(UcContext *context, void *arguments) {
  const Request *request = arguments;
  const UcJson *own = parse_options(context, request->own);
  UcSurveyOptions options = uc_default_survey_options();
  options.first_seed = read_first_seed(context, uc_field(own, "seed"), options.first_seed);
  options.count = uc_read_size(context, uc_field(own, "count"), 1, UC_MAX_SURVEY_SEEDS, options.count);
  options.find = uc_read_size(context, uc_field(own, "find"), 0, UC_MAX_SURVEY_MATCHES, 0);
  options.where = uc_read_string(context, uc_field(own, "where"), NULL);
  options.generate = uc_read_options(context, parse_options(context, request->generate));
  uc_fail_on_faults(context, UC_INVALID);
  UcError *error = NULL;
  UcSurvey *survey = uc_survey_create(request->recipe, &options, &error);
  if (!survey) uc_fail_with(context, error);
  return survey;
}

EMSCRIPTEN_KEEPALIVE UcSurvey *uc_js_survey_create(const UcRecipe *recipe, const char *own, size_t own_size,
                                                   const char *generate, size_t generate_size) {
  (void)own_size;
  (void)generate_size;
  UcError *error = NULL;
  UcSurvey *survey = uc_call(NULL, &error, create, &(Request){recipe, own, generate});
  return uc_reply_object(survey, error);
}

/** Gives 2 once the survey is finished. */
EMSCRIPTEN_KEEPALIVE int uc_js_survey_step(UcSurvey *survey) {
  UcError *error = NULL;
  return uc_survey_step(survey, &error) ? 1 + uc_survey_progress(survey).finished : uc_reply_buffer(NULL, error);
}

EMSCRIPTEN_KEEPALIVE int uc_js_survey_matched(const UcSurvey *survey) {
  return uc_survey_progress(survey).matched;
}

EMSCRIPTEN_KEEPALIVE int uc_js_survey_total(const UcSurvey *survey) {
  return uc_survey_progress(survey).total;
}

EMSCRIPTEN_KEEPALIVE int uc_js_survey_results(const UcSurvey *survey) {
  UcError *error = NULL;
  UcBuffer *json = uc_survey_to_json(survey, &error);
  return uc_reply_buffer(json, error);
}

EMSCRIPTEN_KEEPALIVE void uc_js_survey_destroy(UcSurvey *survey) {
  uc_survey_destroy(survey);
}
