import type { Chapter, Topic } from '../../sorcerer/guide/chapter.ts';
import { resultsTable } from '../d100/success.ts';
import { legendLevel } from './success.ts';

const topics = (): Topic[] => [
  {
    title: 'What Legend changes',
    asks: 'critical, fumble, strike rank, round, hit points, wounds',
    says: ['Legend rolls d100 as RuneQuest does, but criticals come more often, and strike ranks count down.'],
    table: resultsTable(legendLevel, 'Critical', 'Fumble'),
  },
];

export const chapter = (): Chapter => ({ name: 'Legend', topics: topics() });
