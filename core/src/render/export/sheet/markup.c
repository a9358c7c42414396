// Users' text and the sheet's own phrases, as HTML.
#include "render/export/sheet/sheet.h"

#include "render/export/plain.h"
#include <string.h>

const char *uc_html(const UcGameSheet *sheet, const char *text) {
  char *spaced = uc_arena_string(sheet->arena, text);
  for (char *at = spaced; (at = strpbrk(at, "\t\r\n"));) *at = ' ';
  UcText html = {.arena = sheet->arena};
  for (const char *at = uc_plain(sheet->arena, spaced); *at; at++) {
    if (strchr("<>&\"", *at)) {
      uc_text_printf(&html, "&#%d;", *at);
    } else {
      uc_text_char(&html, *at);
    }
  }
  return uc_text_string(&html);
}

const char *uc_html_name(const UcGameSheet *sheet, const char *name) {
  return uc_format(sheet->arena, "<bdi>%s</bdi>", uc_say(sheet, name ? name : ""));
}

const char *uc_html_number(const UcGameSheet *sheet, int number) {
  return uc_format(sheet->arena, number < 0 ? "<bdi>%d</bdi>" : "%d", number);
}

const char *uc_say(const UcGameSheet *sheet, const char *phrase) {
  return uc_html(sheet, uc_phrase(sheet->scene.dungeon->style, phrase));
}

/** The length of a blank such as "{room}" if the text starts with it, else 0. */
static size_t blank_at(const char *text, const char *blank) {
  size_t length = blank ? strcspn(blank, "}") + 1 : 0;
  return length && !strncmp(text, blank, length) ? length : 0;
}

const char *uc_say_with(const UcGameSheet *sheet, const char *phrase, const char *first, const char *second) {
  const char *first_blank = strchr(phrase, '{'), *second_blank = strchr(first_blank + 1, '{');
  UcText html = {.arena = sheet->arena};
  for (const char *at = uc_say(sheet, phrase); *at;) {
    size_t as_first = blank_at(at, first_blank), as_second = blank_at(at, second_blank);
    if (as_first || as_second) {
      uc_text_add(&html, as_first ? first : second);
      at += as_first + as_second;
    } else {
      uc_text_char(&html, *at++);
    }
  }
  return uc_text_string(&html);
}

const char *uc_sheet_title(const UcGameSheet *sheet) {
  const UcDungeon *dungeon = sheet->scene.dungeon;
  const char *title = dungeon->title ? dungeon->title : dungeon->name ? dungeon->name : dungeon->label;
  return title ? uc_html(sheet, title) : uc_say(sheet, "Dungeon");
}

const char *uc_sheet_scale(const UcGameSheet *sheet) {
  const char *square = sheet->job->options->square;
  return uc_say_with(sheet, "1 square = {length}", uc_html_name(sheet, square ? square : "5 feet"), NULL);
}

const char *uc_sheet_level_name(const UcGameSheet *sheet, int level) {
  if (sheet->scene.bounds.levels < 2) return NULL;
  return uc_say_with(sheet, "Level {level}", uc_html_number(sheet, level), NULL);
}

void uc_add_listed(UcText *list, const char *separator, const char *html) {
  if (list->size) uc_text_add(list, separator);
  uc_text_add(list, html);
}

double uc_html_width(const char *html) {
  enum { FIRST_LEAD_BYTE = 0xc0, FIRST_WIDE_LEAD_BYTE = 0xe3 };
  double ems = 0;
  bool in_tag = false;
  for (const unsigned char *at = (const unsigned char *)html; *at; at++) {
    if (*at == '<' || *at == '>') {
      in_tag = *at == '<';
    } else if (!in_tag) {
      if (*at == '&') at += strcspn((const char *)at, ";");
      ems += *at < 0x80 ? 0.47 : *at < FIRST_LEAD_BYTE ? 0 : *at < FIRST_WIDE_LEAD_BYTE ? 0.58 : 1;
    }
  }
  return ems;
}
