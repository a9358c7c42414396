#ifndef UC_CONFIG_WORDS_H
#define UC_CONFIG_WORDS_H

#include "base/json/fields.h"
#include "model/words.h"

/** NULL if the config has no `words`. */
const UcWords *uc_read_words(UcContext *context, const UcJson *value);

#endif
