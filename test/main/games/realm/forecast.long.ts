import { expect, test } from 'vitest';
import { Random } from '#main/engine/random.ts';
import { duel } from './duel.ts';

const armed = ['arming-sword', 'chain-mail', 'lucky-coin', 'dire-wolf'];
const runic = ['ember-staff', 'duellists-coat', 'echo-amulet', 'feint', 'blood-magic'];

const FIGHTS = [
  { hero: 'hawthorne', foe: 'ogre' },
  { hero: 'hawthorne', foe: 'margath', boons: 6, holds: [...armed, 'second-wind'] },
  { hero: 'hawthorne', foe: 'mirror-shade', act: 2, holds: ['flail', 'flurry'], damage: 3 },
  { hero: 'corbin', foe: 'bridge-troll' },
  { hero: 'corbin', foe: 'vorakesh', boons: 1, holds: ['war-hammer', 'plate-armour', 'cleave'] },
  { hero: 'corbin', foe: 'goblin-cutpurse', damage: 5 },
  { hero: 'mok', foe: 'sorcerer' },
  { hero: 'mok', foe: 'margath', boons: 4, holds: ['storm-sceptre', 'rune-robe', 'grimoire', 'ancestors-call'] },
  { hero: 'mok', foe: 'harpy', act: 2, holds: ['healing-draught'], damage: 2 },
  { hero: 'lissa', foe: 'black-knight', holds: ['hatchet'] },
  { hero: 'lissa', foe: 'vorakesh', holds: [...armed, 'heavy-blows'] },
  { hero: 'laurel', foe: 'giant-spider' },
  { hero: 'laurel', foe: 'margath', boons: 5, holds: ['giants-bane', 'oak-shield', 'destrier', 'tactician'] },
  { hero: 'thorn', foe: 'bog-hag' },
  { hero: 'thorn', foe: 'vorakesh', boons: 1, holds: runic },
  { hero: 'mok', foe: 'ogre', ruthless: true },
  { hero: 'laurel', foe: 'grey-wolves', damage: 2, ruthless: true },
];

/** A ruthless enemy always answers the same fight alike, so each of its answers is searched only once. */
function remembering(house) {
  const answers = new Map();
  return (state, decision) => {
    const { sides } = state.fight;
    const key = JSON.stringify([
      sides.map((side) => ({ ...side, wounds: 0, initiative: 0 })),
      state.steps,
      state.heroes.map(({ damage, hand, assets }) => [damage, hand.length, assets]),
    ]);
    if (!answers.has(key)) answers.set(key, house(state, decision));
    return answers.get(key);
  };
}

test.each(FIGHTS)('the chance of $hero against $foe is within 0.05 of 2,000 fights (ruthless: $ruthless)', (fight) => {
  const { game, reach, playOut } = duel(fight);
  const state = reach('combat', 2);
  const before = process.cpuUsage();
  const { fight: chance } = game.forecast(state, 0, Random.seeded(3));
  const { user } = process.cpuUsage(before);
  const won = playOut(2000, { from: state, enemyPlays: fight.ruthless ? remembering(game.house) : game.house });
  console.log(`${fight.hero}, ${fight.foe}: ${chance.toFixed(3)} in ${Math.round(user / 1000)} ms, won ${won}`);
  expect(Math.abs(chance - won)).toBeLessThan(0.05);
});
