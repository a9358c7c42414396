// npm run build
import { buildPackage } from './lib/package.js';

buildPackage();
