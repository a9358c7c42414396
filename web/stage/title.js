// The words above the map. Nothing here needs the generator.
import { byId, fill, h } from '../ui/dom.js';

/**
 * A story takes a fixed space until it is pressed, so that the map stays put from one seed to the next.
 * @param {string} name
 * @param {string} facts
 * @param {{ title?: string, story?: string, language?: string }} [words]
 */
export function showTitle(name, facts, { title, story, language } = {}) {
  const onclick = (/** @type {{ currentTarget: HTMLElement }} */ { currentTarget }) =>
    (currentTarget.ariaExpanded = String(currentTarget.ariaExpanded !== 'true'));
  fill(
    byId('title'),
    h('h1', { lang: title && language }, title ?? name),
    h('p', {}, title && name && title !== name && h('span', { class: 'config-name' }, `${name} · `), facts),
    story &&
      h(
        'button',
        { class: 'tale', lang: language, title: story, 'aria-expanded': false, onclick },
        h('span', {}, story),
      ),
  );
}
