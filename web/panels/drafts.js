// The edited configs that this browser keeps.
import { parseConfig } from '../config/spans.js';
import { deleteDraft, listDrafts, saveDraft } from '../state/drafts.js';
import { replaceWork } from '../state/open.js';
import { state, watchInTab } from '../state/store.js';
import { iconButton, section } from '../ui/controls.js';
import { fill, h } from '../ui/dom.js';
import { toast } from '../ui/toast.js';

export function drafts() {
  const list = h('ul', { class: 'drafts' });
  const holder = section('Drafts', list);

  /** @param {import('../state/drafts.js').Draft} draft */
  function row({ key, savedAt, work }) {
    const name = String(parseConfig(work.text)?.name ?? work.preset ?? 'Untitled');
    const when = new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
    const current = work.text === state.work.text;
    const bin = () => {
      deleteDraft(work.text);
      draw();
      toast(`Deleted the draft “${name}”.`, {
        label: 'Restore',
        act: () => {
          saveDraft(work.text, work);
          draw();
        },
      });
    };
    const open = { class: 'draft', 'aria-current': current, 'data-key': key, onclick: () => replaceWork(work) };
    return h(
      'li',
      {},
      h('button', open, h('b', {}, name), h('small', {}, current ? 'Open now' : when)),
      !current && iconButton('trash', `Delete the draft ${name}`, bin),
    );
  }

  function draw() {
    fill(list, listDrafts().map(row));
    holder.hidden = list.childElementCount === 0;
  }

  watchInTab('explore', ['work'], draw);
  addEventListener('storage', draw);
  return holder;
}
