import type { Decision } from '../../../../shared/game';
import type { ArenaAction, Strike } from '../../../../shared/games/arena/actions';
import { DIRECTIONS, type Hex } from '../../../../shared/games/arena/field';
import type { Arena } from '../../../../shared/games/arena/terms';
import { type CardId, UPGRADE_COST } from '../../../../shared/games/arena/words';
import { best, highest, must, sum } from '../../../engine/list';
import type { Random } from '../../../engine/random';
import { movesOf, quarryOf } from '../activation';
import { canTarget, drivePath } from '../attack';
import { bonus, cardOf, weaponsOf } from '../fighter';
import { isFree, isLethal, type Way } from '../ground';
import { fighterAt, type Play, playerAt, type Reading, warbandOf } from '../play';
import { rules } from '../rules';
import type { Fighter } from '../state';
import { playWorth, powerWorth, pushWorths, targetWorth, upgradeWorth } from './cards';
import { deedWorth, type Mind, mindOf, promise } from './mind';
import { layWorth, lethalWorths, redrawWorth, startWorths, tokenWorths } from './opening';
import { guardWorth, moveWorths, placeWorths, shoveWorth, strikeWorth, supposing } from './position';
import { deckWorth, prizeWorth } from './prizes';

type Scorer = (action: ArenaAction) => number;

const onHex =
  (worth: (hex: Hex) => number): Scorer =>
  (action) =>
    action.type === 'hex' ? worth(action.hex) : 0;

const onFighter =
  (mind: Mind, worth: (fighter: Fighter) => number): Scorer =>
  (action) =>
    action.type === 'fighter' ? worth(fighterAt(mind, action.fighter)) : 0;

const attackScore = (mind: Mind, { fighter, weapon, target }: Strike) =>
  strikeWorth(mind, fighterAt(mind, fighter), weapon, fighterAt(mind, target));

function chargeScore(mind: Mind, fighter: Fighter, strike: Strike): number {
  fighter.charged = true;
  const worth = supposing(fighter, must(strike.hex, 'end of the charge'), () => attackScore(mind, strike));
  fighter.charged = false;
  return worth;
}

/** Each attack is weighed from only its few best hexes: that is where the time goes. */
const HEXES_WEIGHED = 3;

function bestCharge(mind: Mind, fighter: Fighter): number {
  const moveWorth = moveWorths(mind, fighter);
  const all = movesOf(mind, fighter);
  let most = Number.NEGATIVE_INFINITY;
  for (const target of quarryOf(mind, fighter)) {
    weaponsOf(mind, fighter).forEach((weapon, index) => {
      const ends = all
        .filter(({ hex }) => canTarget(mind, hex, weapon, target))
        .map((way) => ({ hex: way.hex, worth: moveWorth(way) }));
      for (const { hex, worth } of ends.sort((a, b) => b.worth - a.worth).slice(0, HEXES_WEIGHED)) {
        most = Math.max(
          most,
          worth + chargeScore(mind, fighter, { type: 'attack', fighter: fighter.id, weapon: index, target: target.id, hex }),
        );
      }
    });
  }
  // A fighter that charges is spent for the round, which matters most to a small warband.
  const fresh = warbandOf(mind, mind.seat).filter(({ charged }) => !charged).length;
  return most + deedWorth(mind, 'charge', fighter) - (fresh < mind.left ? 0.2 : 0.02);
}

function activationScore(mind: Mind, action: ArenaAction): number {
  switch (action.type) {
    case 'move': {
      const fighter = fighterAt(mind, action.fighter);
      return highest(movesOf(mind, fighter), moveWorths(mind, fighter)) - 0.03;
    }
    case 'charge':
      return bestCharge(mind, fighterAt(mind, action.fighter));
    case 'attack':
      return attackScore(mind, action);
    case 'guard':
      return guardWorth(mind, fighterAt(mind, action.fighter));
    case 'use':
      return powerWorth(mind, { seat: mind.seat, card: action.card, actor: action.fighter, foe: null });
    case 'draw':
      return 0.1;
    case 'discard':
      return 0.35 - promise(mind, mind.world.objective(action.card));
    default:
      return 0;
  }
}

/** A card goes when a fresh one is likely to be of more use. */
function discardScore(mind: Mind, id: CardId): number {
  const card = mind.world.card(id);
  const { objectives, power, glory, spent } = playerAt(mind, mind.seat);
  if (card.type === 'objective') return objectives.cards.length > 0 ? 0.36 - promise({ ...mind, left: 4 }, card) : -1;
  if (power.cards.length < 4) return -1;
  if (card.type === 'gambit')
    return card.power.spell && !warbandOf(mind, mind.seat).some((each) => cardOf(mind, each).level) ? 1 : -1;
  const upgrades = power.hand.filter((each) => mind.world.card(each).type === 'upgrade').length;
  return upgrades - 2.5 - (glory - spent) / UPGRADE_COST;
}

function burnsOn(mind: Mind, fighter: Fighter, path: Hex[]): number {
  return bonus(mind, fighter, 'surefoot') > 0 ? 0 : sum(path, (hex) => Number(isLethal(mind, hex)));
}

/** It looks one hex further where the push may go on. */
function pushScore(mind: Mind, fighter: Fighter, hexes: number): Scorer {
  const worth = pushWorths(mind, fighter);
  const along = (...path: Hex[]) =>
    worth({ hex: must(path.at(-1), 'hex'), burns: burnsOn(mind, fighter, path) }) - 0.01 * path.length;
  return onHex((hex) => {
    const onward = hexes > 1 ? DIRECTIONS.map((step) => hex + step).filter((further) => isFree(mind, further)) : [];
    return Math.max(
      along(hex),
      highest(onward, (further) => along(hex, further)),
    );
  });
}

/** The worth in glory of each action of a decision, against passing. */
export function scorer(reading: Reading, { seat, prompt }: Decision<Arena>): Scorer {
  const mind = mindOf(reading, seat);
  const subject = () => fighterAt(mind, must(prompt.fighter, 'fighter in question'));
  const card = () => must(prompt.card, 'card in question');
  const wayTo = (all: Way[], hex?: Hex) =>
    must(
      all.find((way) => way.hex === hex),
      'way there',
    );
  switch (prompt.ask) {
    case 'prize':
      return (action) => (action.type === 'take' ? prizeWorth(mind, action.card) : 0);
    case 'swap':
      return (action) => (action.type === 'drop' ? -deckWorth(mind, action.card) : 0);
    case 'board':
      return () => 0;
    case 'lay':
      return (action) => (action.type === 'lay' ? layWorth(mind, action) : 0);
    case 'token':
      return onHex(tokenWorths(mind));
    case 'lethal':
      return onHex(lethalWorths(mind));
    case 'redraw':
      return (action) => (action.type === 'redraw' ? redrawWorth(mind, action) : 0);
    case 'firstToPlace':
      return (action) => Number(action.type === 'seat' && action.seat === seat);
    case 'place': {
      const worth = startWorths(mind);
      return (action) => (action.type === 'place' ? worth(action) : 0);
    }
    // Whoever holds tokens wants the last word, and so does anyone before the lines have met.
    case 'firstToAct':
      return (action) =>
        Number(action.type === 'seat' && (action.seat === seat) === (mind.holding < 0.4 && mind.state.round > 1));
    case 'activate':
      return (action) => activationScore(mind, action);
    case 'move':
    case 'charge': {
      const [all, worth] = [movesOf(mind, subject()), moveWorths(mind, subject())];
      return (action) =>
        action.type === 'attack'
          ? worth(wayTo(all, action.hex)) + chargeScore(mind, subject(), action)
          : worth(wayTo(all, 'hex' in action ? action.hex : undefined));
    }
    case 'sweep':
    case 'freeAttack':
      return (action) => (action.type === 'attack' ? attackScore(mind, action) : 0);
    case 'drive':
      return onHex((hex) => {
        const path = drivePath(mind, subject(), hex, prompt.count ?? 1).slice(1);
        return shoveWorth(mind, subject(), path.at(-1) ?? hex, burnsOn(mind, subject(), path)) + deedWorth(mind, 'drive') + 0.01;
      });
    case 'push':
      return pushScore(mind, subject(), prompt.count ?? 1);
    case 'recall':
      return onHex(placeWorths(mind, subject()));
    case 'equip':
      return onFighter(mind, (fighter) => upgradeWorth(mind, mind.world.upgrade(card()), fighter));
    case 'caster':
      return onFighter(mind, ({ id }) => powerWorth(mind, { seat, card: card(), actor: id, foe: null }));
    case 'aim':
      return onFighter(mind, (target) => targetWorth(mind, card(), target));
    case 'discard':
      return (action) => (action.type === 'discard' ? discardScore(mind, action.card) : 0);
    case 'power':
    case 'upgrades':
    case 'react': {
      const { fighter: actor = null, foe = null } = prompt;
      return (action) => {
        if (action.type === 'use') return powerWorth(mind, { seat, card: action.card, actor, foe });
        return action.type === 'play' ? playWorth(mind, action.card, actor, foe) : 0;
      };
    }
  }
}

/** How much chance stirs the set-up, so that no two fields are alike. */
const WHIM = 0.08;
const WHIMS = [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => (WHIM * eighth) / 8);

function stirred(reading: Reading, decision: Decision<Arena>, whim: () => number): Scorer {
  const score = scorer(reading, decision);
  return reading.state.round === 0 ? (action) => score(action) + whim() : score;
}

/** The worths by which `normal` chooses. Each action is to be asked about once, in order. */
export const fancies = (reading: Reading, decision: Decision<Arena>, random: Random): Scorer =>
  stirred(reading, decision, () => random.pick(WHIMS));

export const normal = (reading: Reading, decision: Decision<Arena>, random: Random): ArenaAction =>
  best(decision.actions, fancies(reading, decision, random));

/** Plays the set-up for every seat. None of its choices looks at a rival's cards. */
export function quickStart(play: Play): void {
  while (play.state.round === 0) {
    const decision = rules.ask(play);
    const worth = stirred(play, decision, () => play.table.roll(WHIMS));
    rules.answer(play, best(decision.actions, worth));
  }
}
