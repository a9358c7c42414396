// Turns the README, and all that it leads to, into the site's manual.
import { Marked } from 'marked';
import { gfmHeadingId } from 'marked-gfm-heading-id';
import { cp, mkdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join, posix } from 'node:path';

const CONTENTS = 'README.md';

/** @param {string} source A path in the repository. */
const pageOf = (source) => (source === CONTENTS ? 'index.html' : `${source.replace(/\.md$/, '')}.html`);

/**
 * @param {string} title As HTML.
 * @param {string} body
 * @param {string} top The way up to the manual's folder.
 */
const layOut = (title, body, top) => `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>${title} · Undercroft manual</title>
    <link rel="icon" href="${top}/../icon.svg" />
    <link rel="stylesheet" href="${top}/../manual.css" />
  </head>
  <body>
    <nav>
      <a href="${top}/index.html"><img src="${top}/../icon.svg" alt="" width="28" height="28" />Undercroft</a>
      <a href="${top}/index.html#manual">Contents</a>
      <a href="${top}/../index.html">Playground</a>
    </nav>
    <main>${body}</main>
  </body>
</html>
`;

/**
 * A source file that the manual links to becomes a page with one block of code.
 * @param {string} root
 * @param {string} source
 */
async function markdownOf(root, source) {
  const text = await readFile(join(root, source), 'utf8');
  return source.endsWith('.md') ? text : `# \`${source}\`\n\n~~~~~~\n${text}\n~~~~~~`;
}

/**
 * @param {string} root The repository.
 * @param {string} folder Where the pages go, directly inside the site.
 */
export async function buildManual(root, folder) {
  const sources = new Set([CONTENTS]);
  for (const source of sources) {
    const here = posix.dirname(source);
    /** @type {Set<string>} */
    const images = new Set();
    /** @param {import('marked').Token} token */
    const walkTokens = async (token) => {
      if ((token.type !== 'link' && token.type !== 'image') || /^(#|[a-z]+:)/.test(token.href)) return;
      const [path, fragment] = token.href.split('#');
      const target = posix.join(here, path);
      if (token.type === 'image') return void images.add(target);
      // A folder has no page, so only the link's words stay.
      if ((await stat(join(root, target))).isDirectory()) return void Object.assign(token, { type: 'text' });
      sources.add(target);
      token.href = posix.relative(here, pageOf(target)) + (fragment ? `#${fragment}` : '');
    };
    const body = await new Marked(gfmHeadingId(), { async: true, walkTokens }).parse(await markdownOf(root, source));
    const title = /<h1.*?>(.*)<\/h1>/.exec(body)?.[1].replace(/<.*?>/g, '') ?? source;
    const file = join(folder, pageOf(source));
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, layOut(title, body, posix.relative(here, '.') || '.'));
    for (const image of images) await cp(join(root, image), join(folder, image));
  }
}
