// CodeMirror's extensions. Its own undo history is left out: the page has one for all editors.
import { acceptCompletion, autocompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap } from '@codemirror/commands';
import { bracketMatching, foldGutter, foldKeymap, HighlightStyle } from '@codemirror/language';
import { indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { lintGutter, lintKeymap } from '@codemirror/lint';
import { search, searchKeymap } from '@codemirror/search';
import { drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { tags } from '@lezer/highlight';
import { jsonc, jsoncLanguage } from '@shopify/lang-jsonc';
import { completeConfig } from './completion.js';

const colours = HighlightStyle.define([
  { tag: tags.propertyName, color: 'var(--ink)' },
  { tag: tags.string, color: 'var(--code-string)' },
  { tag: [tags.number, tags.bool, tags.null], color: 'var(--accent)' },
  { tag: [tags.brace, tags.squareBracket, tags.separator], color: 'var(--muted)' },
  { tag: tags.comment, color: 'var(--muted)', fontStyle: 'italic' },
]);

const look = EditorView.theme({
  '&': { height: '100%', backgroundColor: 'var(--raised)', fontSize: 'var(--code-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.55' },
  '.cm-gutters': { backgroundColor: 'var(--panel)', color: 'var(--muted)', border: 'none' },
  '.cm-cursor': { borderLeftColor: 'var(--ink)' },
  '.cm-activeLine': { backgroundColor: 'color-mix(in srgb, var(--ink) 5%, transparent)' },
  '&.cm-editor .cm-scroller .cm-selectionLayer .cm-selectionBackground': { background: 'var(--selection)' },
  '.cm-tooltip, .cm-panels': { backgroundColor: 'var(--panel)', color: 'var(--ink)', borderColor: 'var(--line)' },
  '.cm-tooltip': { borderRadius: '6px', boxShadow: 'var(--shadow)', maxWidth: '26rem' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '3px 10px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { background: 'var(--accent)', color: 'var(--on-accent)' },
  '.cm-button, .cm-textfield': { background: 'var(--raised)', border: '1px solid var(--line)', fontSize: '90%' },
  '.cm-foldPlaceholder': { backgroundColor: 'var(--paper)', color: 'var(--muted)', border: 'none' },
  '.cm-lintRange-error': { backgroundColor: 'color-mix(in srgb, var(--danger) 16%, transparent)' },
});

/** @param {() => any} lastConfig The config as it last parsed. */
export function extensions(lastConfig) {
  const keys = [...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...foldKeymap, ...lintKeymap];
  return [
    lineNumbers(),
    lintGutter(),
    foldGutter(),
    drawSelection(),
    highlightActiveLine(),
    jsonc(),
    jsoncLanguage.data.of({ commentTokens: { line: '//' } }),
    indentOnInput(),
    bracketMatching(),
    closeBrackets(),
    search({ top: true }),
    autocompletion({ override: [completeConfig(lastConfig)], icons: false }),
    keymap.of([...keys, { key: 'Tab', run: acceptCompletion }]),
    syntaxHighlighting(colours),
    look,
    EditorView.contentAttributes.of({ 'aria-label': 'Config text' }),
  ];
}
