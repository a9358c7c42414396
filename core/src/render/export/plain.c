#include "render/export/plain.h"

#include "base/text.h"

const char *uc_plain(UcArena *arena, const char *text) {
  UcText plain = {.arena = arena};
  for (const unsigned char *at = (const unsigned char *)text; *at; at++) {
    bool two_byte_control = at[0] == 0xc2 && at[1] >= 0x80 && at[1] < 0xa0;
    if (two_byte_control || *at < ' ' || *at == 0x7f) {
      uc_text_add(&plain, "\xef\xbf\xbd");
      at += two_byte_control;
    } else {
      uc_text_char(&plain, (char)*at);
    }
  }
  return uc_text_string(&plain);
}

const char *uc_dungeon_caption(UcArena *arena, const UcDungeon *dungeon) {
  if (dungeon->label) return uc_plain(arena, dungeon->label);
  const char *name = dungeon->title ? dungeon->title : dungeon->name ? dungeon->name : "Dungeon";
  if (!dungeon->options.seed) return uc_plain(arena, name);
  const char *hq = dungeon->options.hq ? ", HQ" : "";
  return uc_plain(arena, uc_format(arena, "%s, seed %s%s", name, dungeon->options.seed, hq));
}
