// What Ken McKinney's text prints for each spell, with the rulings filling its gaps:
// id | difficulty | runes (+ for the target's) | manipulation | reach | points a step of duration | resisted by | points | what they give
export const PRINTED = `
create-pelt | 10 | infinity beast | law | touch | 2 | - | 3 | SIZ up to 15
create-beast | 50 | infinity beast spirit | law | touch | 2 | - | 7 | SIZ up to 14
create-basilisk | 100 | infinity beast death spirit | chaos | touch | 2 | - | 20 | fixed
create-man | 150 | infinity man spirit | law | touch | instant | - | 40 | fixed
control-mundane-beast | 50 | mastery beast | law | ranged | 2 | POW | 6 | SIZ up to 12
control-magical-beast | 70 | mastery beast | law | ranged | 3 | POW | 6 | SIZ up to 12
transform-man-to-pig | 70 | disorder beast man | law | ranged | 2 | MP | 13 | POW up to 13
transform-species | 70 | disorder + | law | ranged | 2 | MP | 13 | POW up to 13
attract-beast | 20 | mastery beast | law | ranged | 1 | - | 3 | fixed
befriend-beast | 20 | mastery beast | law | ranged | 1 | - | 3 | fixed
eyes-of-the-cat | 50 | disorder beast + | law | self | 2 | - | 0 | fixed
plague-of-locusts | 80 | disorder beast | law | ranged | 3 | - | 20 | 2 square miles of farmland
rain-of-beasts | 100 | disorder air beast | law | ranged | 3 | - | 30 | 3 square miles
rain-of-gorp | 100 | disorder air chaos | chaos | ranged | 3 | - | 40 | 2 square miles
curse-herd | 70 | death beast | law | ranged | instant | - | 15 | fixed
ignite-torch | 10 | infinity fire | law | ranged | instant | - | 0 | fixed
create-fire | 20 | infinity fire | law | ranged | instant | - | 2,10 | 3 cubic metres, 3d6
create-magical-fire | 60 | infinity fire | law | ranged | 2 | - | 0,5 | 1 cubic metre, 2d6
immolation | 80 | infinity fire + | law | ranged | rounds | POW | 13 | SIZ up to 13
fire-bolt | 60 | mastery fire | law | ranged | instant | - | 15 | 3d6
fire-ball | 100 | mastery fire | law | ranged | instant | - | 16,2 | 2d6, 5 m across
eyes-of-the-fire | 50 | fire movement truth | law | ranged | 2 | - | 0 | fixed
extinguish | 10 | death fire | law | ranged | instant | - | 2 | a campfire
flamebane | 80 | death fire | law | ranged | instant | - | 20 | 2 km²
douse-salamander | 60 | death fire | law | ranged | instant | - | 8 | 4d6
flameblade | 40 | disorder fire earth | law | touch | 3 | - | 10 | +2d6
ward-against-fire | 100 | mastery fire | law | touch | 3 | - | 15 | 3d6
hide-fire | 50 | illusion fire | law | ranged | 2 | - | 10 | 2 cubic metres
create-magical-darkness | 40 | infinity darkness | law | ranged | 2 | - | 10 | 2 cubes of 3 m
create-icy-darkness | 60 | infinity darkness ice | law | ranged | 3 | - | 5,7 | 1 cube of 3 m, 7 damage from cold
affix-darkness | 70 | mastery darkness + | law | ranged | 3 | - | 3,2 | SIZ up to 15, 2 m more
destroy-shade | 60 | death darkness | law | ranged | instant | - | 6 | 3d6
skin-of-life | 40 | infinity air + | law | ranged | 3 | - | 3 | SIZ up to 15
create-air | 10 | infinity air | law | ranged | 1 | - | 4 | for 4 people
create-marine-creature | 50 | infinity beast spirit water | law | touch | 2 | - | 5 | SIZ up to 10
create-water | 30 | infinity water | law | ranged | 1 | - | 3 | 12 litres of water
create-acid | 80 | infinity water earth | law | touch | 2 | - | 10 | 5
create-poison | 40 | infinity water plant | law | touch | 2 | - | 10 | 10
freeze | 60 | infinity ice + | law | ranged | instant | POW | 10 | 2d6
summer-snow | 80 | infinity ice air | law | ranged | instant | - | 25 | 6 inches
freeze-pond | 80 | infinity ice water | law | ranged | instant | - | 16 | fixed
chill-drink | 5 | infinity ice | law | touch | 1 | - | 5 | a cask
sprout | 20 | infinity plant | law | touch | 1 | - | 2 | fixed
grow-tree | 60 | infinity plant | law | touch | 1 | - | 0 | fixed
create-healberry-bush | 70 | infinity plant | law | touch | 1 | - | 6 | 6 berries
release-intelligence | 80 | infinity spirit beast | law | touch | instant | POW | 25 | fixed
release-intelligence-breeds-true | 150 | infinity spirit beast | law | touch | instant | POW | 40 | fixed
fix-intelligence | 80 | infinity spirit beast | law | touch | instant | MP | 25 | fixed
transform-pow-to-int | 80 | disorder spirit | law | self | instant | - | 25 | fixed
enhance-species-max-pow | 100 | disorder spirit | law | self | instant | - | 30 | fixed
destroy-int | 80 | death spirit | law | touch | instant | POW | 20 | fixed
tap-pow | 80 | disorder spirit | chaos | touch | 1 | MP | 35 | 2d6
tap-int | 80 | disorder spirit | chaos | touch | 1 | MP | 30 | 1d6
telepathy | 40 | infinity spirit | law | ranged | 2 | - | 3 | you and 3 others
mind-meld | 80 | infinity spirit | law | ranged | 2 | - | 15 | MP and spells
fear | 40 | mastery spirit | law | ranged | 3 | MP | 4 | POW up to 14
demoralize | 20 | mastery spirit | law | ranged | 3 | MP | 2 | POW up to 14
stupefy | 60 | mastery spirit | law | ranged | 3 | MP | 6 | POW up to 13
dominate | 80 | mastery spirit + | law | ranged | 3 | MP | 0 | fixed
mind-blast | 80 | death spirit | law | ranged | 2 | MP | 12 | INT up to 12
lunar-mind-blast | 60 | lunar death spirit | law | ranged | 2 | MP | 12 | INT up to 12
madness | 70 | death spirit | law | ranged | 2 | MP | 6 | INT up to 13
lunar-madness | 50 | lunar death spirit | law | ranged | 2 | MP | 6 | INT up to 13
circle-of-fire | 60 | mastery fire | law | self | 2 | - | 3,4 | 4 damage, 5 m across
guiding-light | 10 | infinity fire | law | ranged | 2 | - | 0 | fixed
`
  .trim()
  .split('\n')
  .map((row) => row.split(' | '));
