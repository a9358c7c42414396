// Statistics over many seeds, and a search for seeds whose dungeons meet conditions.
//
// A survey tries one seed a step, so its caller can show progress, stop early, or look at the results so far.
#ifndef UNDERCROFT_SURVEY_H
#define UNDERCROFT_SURVEY_H

#include "undercroft.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct UcSurvey UcSurvey;

enum { UC_MAX_SURVEY_SEEDS = 10000000, UC_MAX_SURVEY_MATCHES = 1000 };

/** Start from uc_default_survey_options(). Nothing here is needed after uc_survey_create. */
typedef struct UcSurveyOptions {
  int64_t first_seed; // the seeds are this number and the ones after it, in decimal
  int count;
  const char *where;  // conditions such as "rooms >= 20, template:vault = 1", or NULL
  int find;           // stop after this many matches; 0 to try every seed
  UcOptions generate; // its seed and `steps` are not used
} UcSurveyOptions;

typedef struct UcSurveyProgress {
  int done, total, matched;
  bool finished;
} UcSurveyProgress;

UcSurveyOptions uc_default_survey_options(void);
/** The recipe must outlive the survey. */
UcSurvey *uc_survey_create(const UcRecipe *recipe, const UcSurveyOptions *options, UcError **error);
/**
 * Tries the next seed, if there is one. A seed with no dungeon is counted as a failure; the step itself fails only if
 * the options are invalid or memory runs out, and then changes nothing.
 */
bool uc_survey_step(UcSurvey *survey, UcError **error);
UcSurveyProgress uc_survey_progress(const UcSurvey *survey);
/** The results so far. */
UcBuffer *uc_survey_to_json(const UcSurvey *survey, UcError **error);
void uc_survey_destroy(UcSurvey *survey);

#ifdef __cplusplus
}
#endif

#endif
