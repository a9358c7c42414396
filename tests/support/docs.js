import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesIn, root } from '../../scripts/lib/shell.js';

const FENCE = /^( *)```(.*)\n([^]*?)^\1```$/gm;

function readPage(path) {
  const text = readFileSync(join(root, path), 'utf8');
  const blocks = [...text.matchAll(FENCE)].map(({ 2: info, 3: code, index }) => {
    const [language, ...tags] = info.trim().split(/\s+/);
    return { language, tags, code, place: `${path}:${text.slice(0, index).split('\n').length}` };
  });
  return { path, prose: text.replace(FENCE, ''), blocks };
}

/** The manual: each page's path, its text outside fences, and its fenced blocks. */
export const pages = [...filesIn('.', '.md'), ...filesIn('docs', '.md').map((name) => `docs/${name}`)].map(readPage);
