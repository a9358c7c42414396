// A play that loses, told step by step under the board.
import { iconButton } from '../../ui/controls.js';
import { h } from '../../ui/dom.js';

/** @typedef {NonNullable<import('undercroft').UndercroftError['story']>} Story */

/**
 * The error's story, if it plays in this graph.
 * @param {Partial<import('undercroft').UndercroftError> | undefined} error
 * @param {import('./model.js').Graph} graph
 * @param {string[]} faulty The graph's rooms that the error is about.
 * @returns {Story}
 */
export function storyIn(error, graph, faulty) {
  const story = error?.story ?? [];
  const ids = new Set(graph.nodes.map(({ id }) => id));
  return faulty.length > 0 && story.some(({ node }) => ids.has(node ?? '')) ? story : [];
}

/** @param {Story[number]} step */
function sentence({ event, node, toNode, key, count = 1, switch: name, on }) {
  const [here, there] = [node, toNode].map((id) => (id ? `“${id}”` : 'an added room'));
  return {
    take: `Take ${count > 1 ? `${count} × ` : ''}“${key}” in ${here}`,
    open: `Open the door from ${here} to ${there}`,
    drop: `Go one way from ${here} to ${there}`,
    flip: `Turn “${name}” ${on ? 'on' : 'off'} in ${here}`,
    stuck: `Stuck in ${here}`,
  }[event];
}

/**
 * @param {Story} story
 * @param {number} at The step that the board has reached.
 * @param {(at: number) => void} go
 */
export function storyPanel(story, at, go) {
  const steps = story.map((step, index) => {
    const marks = { 'data-key': `step ${index}`, 'aria-current': index === at ? 'step' : undefined };
    const number = h('span', { class: 'story-number' }, index + 1);
    return h('li', {}, h('button', { class: 'jump', ...marks, onclick: () => go(index) }, number, sentence(step)));
  });
  return [
    h(
      'div',
      { class: 'row' },
      h('h3', {}, 'How a player loses'),
      iconButton('back', 'Previous step', () => go(Math.max(0, at - 1))),
      iconButton('forward', 'Next step', () => go((at + 1) % story.length)),
    ),
    h('ol', {}, steps),
  ];
}
