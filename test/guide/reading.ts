import { guide } from '../../src/sorcerer/guide/index.ts';
import { answersIn, bestAnswers } from '../../src/ui/guide/answers.ts';
import { rulebook } from '../rulebook.ts';

/** Every topic that this sorcerer is shown. */
export const topicsFor = async (sorcerer) =>
  answersIn(await guide.views.chapters(sorcerer, { every: false }, rulebook));

export const firstAnswer = (topics, words, topic) => bestAnswers(topics, words, topic)[0];
