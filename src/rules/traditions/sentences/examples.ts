import type { Params } from '../../kit/link.ts';

export interface Example {
  name: string;
  /** Each is a whole sentence, and any one will do. */
  ways: Params[];
}

const example = (name: string, ...ways: string[]): Example => ({ name, ways: ways.map((runes) => ({ runes, name })) });

/** The element that the text links with each characteristic. */
export const CHARACTERISTICS = {
  STR: 'fire',
  CON: 'earth',
  SIZ: 'darkness',
  INT: 'water',
  POW: 'magic',
  DEX: 'air',
  APP: 'light',
};

const shapechange = example(
  'Man to Wolf',
  ...['beast', 'wolf'].map((form) => `magic:1,man,movement,${form},duration:1`),
);

/** Every sentence that Peter Maranci's text gives, with its alternatives. */
export const EXAMPLES: readonly Example[] = [
  example('Fire Bolt', 'fire:1,bolt,range:1,man', 'fire:1,bolt,range:1,target'),
  example('Wall of Fire', 'fire:1,wall,duration:1'),
  example('Wall of Fire, at a distance', 'fire:1,range:1,wall,duration:1,target'),
  example('Movable Wall of Fire', 'fire:1,wall,duration:1,movement'),
  example('Magic Bolt', 'magic:1,disorder,bolt,range:1', 'magic:1,death,bolt,range:1'),
  example('Heal', 'magic:1,fertility', 'magic:1,harmony'),
  example('Calm, or Sleep', 'magic:1,harmony,man'),
  example('Confuse', 'magic:1,disorder'),
  example('Earth Armor', 'earth:1,self,movement,duration:1'),
  example('Skin of Life', 'air:1,movement,duration:1'),
  example('Telekinesis', 'air:1,movement,duration:1,range:1', 'magic:1,movement,duration:1,range:1'),
  { ...shapechange, ways: shapechange.ways.map((way) => ({ ...way, apart: '1' })) },
  example('Enhance any characteristic', 'magic:1,fertility,man,duration:1'),
  ...Object.entries(CHARACTERISTICS).map(([stat, element]) => {
    const ways = ['harmony', 'fertility'].map((power) => `magic:1,man,${element}:0,${power},duration:1`);
    const { name, ways: plain } = example(`Enhance ${stat}`, ...ways);
    // Here Darkness stands for SIZ, and is no troll.
    return { name, ways: element === 'darkness' ? plain.map((way) => ({ ...way, apart: '1' })) : plain };
  }),
];
