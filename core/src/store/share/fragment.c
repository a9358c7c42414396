#include "store/share/fragment.h"

#include "base/random.h"
#include "store/share/coder.h"
#include <string.h>

enum { CHECK_DIGITS = 8, CHECK_DIGIT_BITS = 5, MOST_PARAMS = 64, MOST_ENCODINGS = 2 };

static const char alphabet[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
static const char blanks[] = " \t\r\n";
static const char *const field_names[UC_LINK_FIELDS] = {"v", "preset", "seed", "hq", "d"};

static int index_in(const char *characters, char character) {
  const char *found = character ? strchr(characters, character) : NULL;
  return found ? (int)(found - characters) : -1;
}

static int field_named(const char *name) {
  int field = UC_LINK_FIELDS - 1;
  while (field >= 0 && strcmp(name, field_names[field]) != 0) {
    field--;
  }
  return field;
}

// ---- The checksum, which is all letters: programs that find URLs in text drop a last '-' or '_'.

static char check_digit(uint64_t digest, int index) {
  return (char)(uc_mix(digest) >> CHECK_DIGIT_BITS * index & ((1 << CHECK_DIGIT_BITS) - 1));
}

const char *uc_seal_digits(UcArena *arena, UcText digits) {
  UcText data = {.arena = arena};
  uint64_t digest = UC_GOLDEN_GAMMA;
  for (size_t i = 0; i < digits.size; i++) {
    uc_text_char(&data, alphabet[(int)digits.data[i]]);
    digest = uc_digest_int(digest, digits.data[i]);
  }
  for (int i = 0; i < CHECK_DIGITS; i++) {
    uc_text_char(&data, alphabet[(int)check_digit(digest, i)]);
  }
  return uc_text_string(&data);
}

UcText uc_digits_of(UcArena *arena, const char *data) {
  UcText digits = {.arena = arena};
  for (; data && *data; data++) {
    int digit = index_in(alphabet, *data);
    if (digit >= 0) {
      uc_text_char(&digits, (char)digit);
    }
  }
  return digits;
}

// The data ends where its checksum does, so words after a share link do no harm.
UcText uc_unseal_digits(UcArena *arena, const char *data) {
  UcText digits = uc_digits_of(arena, data);
  uint64_t digest = UC_GOLDEN_GAMMA;
  for (size_t size = 1; size + CHECK_DIGITS <= digits.size; size++) {
    digest = uc_digest_int(digest, digits.data[size - 1]);
    int agreeing = 0;
    while (agreeing < CHECK_DIGITS && digits.data[size + (size_t)agreeing] == check_digit(digest, agreeing)) {
      agreeing++;
    }
    if (agreeing == CHECK_DIGITS) {
      digits.size = size;
      return digits;
    }
  }
  return (UcText){0};
}

// ---- Writing

static void put_encoded(UcText *out, const char *text) {
  for (; *text; text++) {
    if (*text == '.' || index_in(alphabet, *text) >= 0) {
      uc_text_char(out, *text);
    } else {
      uc_text_printf(out, "%%%02X", (uint8_t)*text);
    }
  }
}

static void put_pair(UcText *out, const char *name, const char *value) {
  uc_text_add(out, out->size ? "&" : "");
  put_encoded(out, name);
  uc_text_char(out, '=');
  put_encoded(out, value);
}

void uc_fragment_put(UcText *out, UcLinkField field, const char *value) {
  put_pair(out, field_names[field], value);
}

void uc_fragment_put_param(UcText *out, UcLinkParam param) {
  if (field_named(param.name) >= 0) {
    uc_fail(out->arena->context, UC_INVALID, NULL, "A link has its own \"%s\": name the param otherwise.", param.name);
  }
  put_pair(out, param.name, param.value);
}

// ---- Reading

static int hex_value(char character) {
  int index = index_in("0123456789abcdefABCDEF", character);
  return index < 16 ? index : index - 6;
}

static void refuse_nul(UcContext *context, bool found) {
  if (found) {
    uc_fail(context, UC_INVALID, NULL, "The link holds a NUL character. If it was saved as UTF-16, save it as UTF-8.");
  }
}

/** Undoes percent-encoding, after leaving out the characters in `dropped`. */
static char *decode(UcArena *arena, const char *text, size_t size, const char *dropped) {
  char *result = UC_NEW(arena, char, size + 1), *end = result;
  for (size_t i = 0; i < size; i++) {
    if (index_in(dropped, text[i]) < 0) {
      *end++ = text[i];
    }
  }
  end = result;
  for (const char *c = result; *c; c++) {
    char byte = *c;
    if (byte == '%' && hex_value(c[1]) >= 0 && hex_value(c[2]) >= 0) {
      byte = (char)(hex_value(c[1]) * 16 + hex_value(c[2]));
      c += 2;
    } else if (byte == '+') {
      byte = ' ';
    }
    refuse_nul(arena->context, !byte);
    *end++ = byte;
  }
  *end = '\0';
  return result;
}

static void add_field(UcContext *context, UcFragment *fragment, const char *pair, size_t size) {
  size_t name_size = strcspn(pair, "=&");
  const char *name = decode(&context->keep, pair, name_size, blanks), *pasted = pair + name_size + (name_size < size);
  name += strncmp(name, "amp;", 4) == 0 ? 4 : 0; // copied from a page's source
  int field = field_named(name);
  // As in a browser, line breaks are no part of a value.
  const char *dropped = field < 0 || field == UC_FIELD_SEED ? blanks + 1 : blanks;
  const char *value = decode(&context->keep, pasted, (size_t)(pair + size - pasted), dropped);
  if (field < 0) {
    if (*name && uc_is_utf8(name) && uc_is_utf8(value)) {
      UC_PUSH(&context->keep, fragment->params, (UcLinkParam){name, value});
    }
    return;
  }
  if (field != UC_FIELD_DATA && !uc_is_utf8(value)) {
    uc_fail(context, UC_INVALID, NULL, "The link's \"%s\" is not UTF-8 text. It may have been cut short.", name);
  }
  if (!fragment->fields[field]) {
    fragment->fields[field] = value;
    fragment->pasted_seed = field == UC_FIELD_SEED ? pasted : fragment->pasted_seed;
  } else if (field != UC_FIELD_DATA && strcmp(fragment->fields[field], value) != 0) {
    uc_fail(context, UC_INVALID, NULL, "The link has two different values for \"%s\".", name);
  }
}

static UcFragment split(UcContext *context, const char *text) {
  UcFragment fragment = {0};
  const char *mark = strchr(text, '#');
  // Markdown and mail show a hyperlink's text and then its address. Only the address is sure to be whole.
  for (const char *later = mark; later; later = strstr(later + 1, "#v=")) {
    text = later + 1;
  }
  for (int count = 0; *text; text += *text == '&') {
    if (++count > MOST_PARAMS + UC_LINK_FIELDS) {
      uc_fail(context, UC_LIMIT, NULL, "The link is past the limit of %d fields.", MOST_PARAMS + UC_LINK_FIELDS);
    }
    size_t size = strcspn(text, "&");
    add_field(context, &fragment, text, size);
    text += size;
  }
  return fragment;
}

/** Without a byte-order mark, or the blanks, quotes and brackets around it. */
static char *unwrap(UcArena *arena, const char *text, size_t size) {
  static const char opening[] = "<(\"'`", closing[] = ">)\"'`";
  char *start = UC_NEW(arena, char, size + 1);
  memcpy(start, text, size);
  start += strncmp(start, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
  start += strspn(start, blanks);
  char *end = start + strlen(start);
  while (end > start && index_in(blanks, end[-1]) >= 0) {
    end--;
  }
  while (end - start > 1 && index_in(opening, *start) >= 0 && index_in(opening, *start) == index_in(closing, end[-1])) {
    start++;
    end--;
  }
  *end = '\0';
  return start;
}

UcFragment uc_fragment_parse(UcContext *context, const char *text, size_t size) {
  if (size > UC_MAX_LINK_BYTES) {
    uc_fail_long_link(context);
  }
  refuse_nul(context, memchr(text, 0, size));
  text = unwrap(&context->scratch, text, size);
  // A redirect or a mail filter may have encoded the whole share link.
  for (int encodings = 0; encodings <= MOST_ENCODINGS; encodings++) {
    UcFragment fragment = split(context, text);
    if (fragment.fields[UC_FIELD_VERSION] || fragment.fields[UC_FIELD_PRESET] || fragment.fields[UC_FIELD_DATA]) {
      return fragment;
    }
    text = decode(&context->scratch, text, strlen(text), "");
  }
  uc_fail(context, UC_INVALID, NULL, "This is not a link to a dungeon: it has no \"v=\" or \"preset=\" after a \"#\".");
}

bool uc_fragment_has_seed(UcContext *context, const UcFragment *fragment, const char *seed) {
  const char *pasted = fragment->pasted_seed;
  if (!pasted || strcmp(fragment->fields[UC_FIELD_SEED], seed) == 0) {
    return true;
  }
  size_t size = strlen(seed);
  bool already_decoded = strncmp(pasted, seed, size) == 0 && pasted[size] == '&';
  return already_decoded || strcmp(decode(&context->scratch, pasted, strcspn(pasted, "&"), " \t\r\n>"), seed) == 0;
}
