// What it costs, in HP, to use up a card.
import { isAtWill } from '#shared/games/dungeon/cards.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { allFound } from '../rules/goal.ts';
import type { Position } from '../rules/play.ts';
import { isPresent } from '../rules/space.ts';
import type { Foe, Hero } from '../rules/state.ts';
import { cardsToCome, isQuarry, willBeQuarry } from './quarry.ts';
import { damageTo, isTakenOn, isVillain } from './villains.ts';

const USUAL = 1.6;
/** Once there is nothing to keep it for. */
const SLIGHT = 0.3;
/** While a villain is to come: of a hero's last daily power, and of any other strong attack. */
const LAST_DAILY = 8;
const SPARE = 2.8;
/** The gold that an HP is worth: to the end of an adventure, and beyond it in a campaign. */
const GOLD_NOW = 400;
export const GOLD_LATER = 300;

export const isDaily = ({ world }: Position, id: CardId): boolean => {
  const card = world.card(id);
  return card.type === 'power' && card.kind === 'daily';
};

const isVillainToCome = (position: Position): boolean => cardsToCome(position).some(({ type }) => type === 'villain');

/** Whether it is what strong attacks are kept for. */
export function deservesMight(position: Position, foe: Foe): boolean {
  if (isVillain(position, foe)) return isTakenOn(position, foe) && damageTo(position, foe, 2) > 0;
  return position.world.traits(foe.card).type === 'fixture' && isQuarry(position, foe) && !isVillainToCome(position);
}

/** Whether the next blow may end the game, so that nothing is worth keeping. */
const isDesperate = ({ state }: Position): boolean =>
  state.surges === 0 && state.heroes.some((hero) => isPresent(hero) && hero.hp <= 2);

/** `deserved` is for a use against a foe that `deservesMight`. */
export function reserve(position: Position, hero: Hero, card: CardId, deserved = false): number {
  const { world, state } = position;
  const used = world.the(card, 'power', 'item');
  if (isAtWill(used)) return 0;
  const desperate = isDesperate(position);
  const finale = allFound(position) && state.found > 0;
  let cost = deserved || finale ? SLIGHT : state.surges === 0 ? USUAL / 2 : USUAL;
  const daily = isDaily(position, card);
  if (!deserved && (daily || used.use?.as === 'attack')) {
    const awaited =
      cardsToCome(position).some(
        (each) => each.type === 'villain' || (each.type === 'fixture' && willBeQuarry(position, each)),
      ) || state.foes.some((foe) => isTakenOn(position, foe) || deservesMight(position, foe));
    const last = daily && !hero.cards.some((other) => other !== card && isDaily(position, other) && !hero.spent.includes(other));
    if (awaited) cost = (last ? LAST_DAILY : SPARE) / (desperate ? 2 : 1);
  }
  if (used.type !== 'item' || !used.once || desperate) return cost;
  return cost + (deserved ? 0 : used.price / GOLD_NOW) + (world.options.purse ? used.price / GOLD_LATER : 0);
}
