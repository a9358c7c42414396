import { generate } from './generate.js';

generate().then(({ hash }) => postMessage(hash));
