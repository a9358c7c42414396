// Text in a share link: bytes predicted from the byte before, and copies of what came earlier.
#ifndef UC_STORE_SHARE_TEXT_CODEC_H
#define UC_STORE_SHARE_TEXT_CODEC_H

#include "store/share/coder.h"

typedef struct UcTextModel UcTextModel;

/** A model, in the scratch arena, that has learnt the usual words of a config. */
UcTextModel *uc_text_model(UcCoder *coder);
/** Text that may copy from those words, from `like` and from itself. The result is in the scratch arena. */
const char *uc_code_text(UcTextModel *model, const char *text, const char *like, int most_bytes);
/** A short name or NULL. One that has come before costs next to nothing. The result is in the `keep` arena. */
const char *uc_code_name(UcTextModel *model, const char *name);
/** The same, for a field that learns by itself which names are usual in it. */
const char *uc_code_name_with(UcTextModel *model, UcNumberModel *choices, const char *name);
/** Makes these names, which end in NULL, as cheap as if they had come before. */
void uc_expect_names(UcTextModel *model, const char *const *names);
/** A user's value as compact JSON, or NULL. The result is checked, and is in the `keep` arena. */
const char *uc_code_data(UcTextModel *model, const char *json);

/** The usual words. Stored share links depend on every byte, so a new word needs a new version of the format. */
extern const char uc_link_vocabulary[];
/** The usual tags and slots of generated graphs, from format 2 on. They are as frozen as the words. */
extern const char *const uc_link_names[];

#endif
