// The documents that this browser keeps.
import { changesBetween } from '../config/changes.js';
import { parseConfig } from '../config/parse.js';
import { deleteDraft, listDrafts, signatureOf, takeDraft } from '../state/drafts.js';
import { presetText } from '../state/engine.js';
import { openDoc } from '../state/open.js';
import { state, watchInTab } from '../state/store.js';
import { pack } from '../state/stored.js';
import { counted, iconButton, section } from '../ui/controls.js';
import { fill, h } from '../ui/dom.js';
import { toast } from '../ui/toast.js';

const MOST_CHANGES_TOLD = 3;

/**
 * What tells a draft from the others of its name.
 * @param {import('../state/drafts.js').Draft} draft
 * @param {any} config
 */
function summary({ work, lastGood, layout }, config) {
  const { preset, seed, hq, pins = [], kept = [], reroll } = work;
  const pinned = pins.length + kept.length;
  const base = parseConfig(presetText(preset) ?? '');
  const changes = config ? (base ? changesBetween(base, config) : []) : ['not valid JSON'];
  const more = changes.length - MOST_CHANGES_TOLD;
  const told = [...changes.slice(0, MOST_CHANGES_TOLD), more > 0 && `${more} more`];
  const options = [`seed ${seed}`, hq && 'HQ', pinned && counted(pinned, 'pin'), reroll && `re-roll ${reroll}`];
  return [...told, ...options, !lastGood && layout?.lineage && 'edited by hand'].filter(Boolean).join(' · ');
}

export function drafts() {
  const list = h('ul', { class: 'drafts' });
  const holder = section('Drafts', list);

  /** @param {import('../state/drafts.js').Draft} draft */
  function row(draft) {
    const { key, savedAt, work } = draft;
    const config = parseConfig(work.text);
    const name = String((config ?? parseConfig(draft.lastGood?.text ?? ''))?.name ?? work.preset ?? 'Untitled');
    const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const current = state.doc.draft && signatureOf(draft) === signatureOf(pack(state.doc));
    const bin = () => {
      const restore = deleteDraft(draft);
      draw();
      toast(`Deleted the draft “${name}”.`, {
        label: 'Restore',
        act: () => {
          restore();
          draw();
        },
      });
    };
    const onclick = () => current || openDoc(takeDraft(draft));
    return h(
      'li',
      {},
      h(
        'button',
        { class: 'draft', 'aria-current': current, 'data-key': key, onclick },
        h('b', {}, name),
        h('small', {}, summary(draft, config)),
        h('small', {}, current ? 'Open now' : when),
      ),
      !current && iconButton('trash', `Delete the draft ${name}`, bin),
    );
  }

  function draw() {
    fill(list, listDrafts().map(row));
    holder.hidden = list.childElementCount === 0;
  }

  watchInTab('explore', ['doc'], draw);
  addEventListener('storage', draw);
  return holder;
}
