// A share link as text: its fields, and its data as characters with a checksum.
#ifndef UC_STORE_SHARE_FRAGMENT_H
#define UC_STORE_SHARE_FRAGMENT_H

#include "base/text.h"
#include "undercroft/link.h"

typedef enum UcLinkField {
  UC_FIELD_VERSION,
  UC_FIELD_PRESET,
  UC_FIELD_SEED,
  UC_FIELD_HQ,
  UC_FIELD_DATA,
  UC_LINK_FIELDS,
} UcLinkField;

typedef struct UcFragment {
  const char *fields[UC_LINK_FIELDS]; // decoded, or NULL
  const char *pasted_seed;            // the text from the seed's value on, as it came
  UC_LIST(UcLinkParam) params;
} UcFragment;

/** Finds the fields in a URL or a fragment, as people paste them. Fields and params go in the `keep` arena. */
UcFragment uc_fragment_parse(UcContext *context, const char *text, size_t size);
/** Whether the readable seed, if there is one, is `seed`, allowing for what mail and chat programs do to it. */
bool uc_fragment_has_seed(UcContext *context, const UcFragment *fragment, const char *seed);
/** Appends a field of the share link's own. */
void uc_fragment_put(UcText *out, UcLinkField field, const char *value);
void uc_fragment_put_param(UcText *out, UcLinkParam param);

/** The coder's digits as characters, with the checksum after them. */
const char *uc_seal_digits(UcArena *arena, UcText digits);
/** The value of each character of base 64. Others, such as line breaks, are skipped. */
UcText uc_digits_of(UcArena *arena, const char *data);
/** The digits back; none unless their checksum is found. */
UcText uc_unseal_digits(UcArena *arena, const char *data);

#endif
