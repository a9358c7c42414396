#include "render/draw/theme.h"

UcTheme uc_theme(bool dark) {
  static const UcTheme themes[] = {
      {{0xece2cb, 0xfbf6e8, 0x2a2420, 0xb4451f, 0xcfd3a0, 0x7f9a5c, 0x9cc0c4, 0xc79c66, 0xd3c9b4, 0xe6b840}},
      {{0x171513, 0x3d372f, 0xe4d8bf, 0xf0a04b, 0x2a3523, 0x39552f, 0x24485a, 0x6f5030, 0x575045, 0xb98f2c}},
  };
  return themes[dark];
}

UcTheme uc_print_theme(void) {
  return (UcTheme){{UC_WHITE, UC_WHITE, UC_BLACK, 0x404040, UC_WHITE, 0xe6e6e6, 0xe2e2e2, 0xe8e8e8, 0xf0f0f0, UC_WHITE},
                   true};
}

UcColour uc_shade(const UcTheme *theme, UcPigment base, UcPigment tint, int percent) {
  return uc_blend_colours(theme->of[base], theme->of[tint], percent);
}

bool uc_is_dark(const UcTheme *theme) {
  return (theme->of[UC_PAPER] & 0xff00) < (theme->of[UC_INK] & 0xff00);
}
