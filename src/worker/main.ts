import { start } from './start.ts';
import { TRADITIONS } from './traditions.ts';

start(TRADITIONS);
