// npm start
import { join } from 'node:path';
import { buildPackage, buildSite } from './lib/package.js';
import { serve } from './lib/serve.js';
import { root, stop } from './lib/shell.js';

const portText = process.env.PORT || '8080';
const port = Number(portText);
if (!/^\d+$/.test(portText) || port > 65535) stop(`PORT must be a number from 0 to 65535, not "${portText}"`);

await buildPackage();
buildSite();
const { url } = await serve(join(root, 'build/site'), port).catch((error) =>
  stop(`can't listen on port ${port} (${error.code}). Choose another, as in: PORT=9090 npm start`),
);
console.log(`The playground is at ${url}`);
