// Moving Explore's sliders without a page, through the page's own code.
import { parseConfig } from '../../web/config/parse.js';
import { moveSetting, settingsFor } from '../../web/panels/common-settings.js';
import { DIALS } from '../../web/panels/dials.js';

/** Each move is a slider's label and the places of its thumbs: every stop of a dial, and the ends of the others. */
export function movesFor(config) {
  const dials = DIALS.filter((dial) => !dial.barred?.(config));
  return [
    ...dials.flatMap(({ label, stops }) => stops.map((_, stop) => [label, stop])),
    ...settingsFor(config).flatMap(({ label, kind, floor, least = floor?.(config) ?? 0, most = 1 }) => {
      if (kind === 'switch') return [false, true].map((on) => [label, on]);
      const apart = kind === 'range' || kind === 'limits' ? [[label, least, most]] : [];
      return [[label, least], [label, most], ...apart];
    }),
  ];
}

/** The config after some moves. One whose slider has gone by then is left out. */
export function moved(original, ...moves) {
  const config = parseConfig(JSON.stringify(original));
  for (const [label, ...thumbs] of moves) {
    const dial = DIALS.find((dial) => dial.label === label);
    const setting = settingsFor(config).find((setting) => setting.label === label);
    if (dial) dial.move(config, thumbs[0], original);
    else if (setting) moveSetting(config, setting, ...thumbs);
  }
  return structuredClone(config);
}
