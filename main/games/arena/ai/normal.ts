import { best, highest, must, sum } from '#main/engine/list.ts';
import type { Random } from '#main/engine/random.ts';
import { scopeOf } from '#shared/cards/play.ts';
import type { Decision } from '#shared/game.ts';
import type { ArenaAction, Ask, Strike } from '#shared/games/arena/actions.ts';
import { type CardId, UPGRADE_COST } from '#shared/games/arena/constants.ts';
import { DIRECTIONS, type Hex } from '#shared/games/arena/field.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { movesOf, quarryOf } from '../rules/activation.ts';
import { canTarget, drivePath } from '../rules/attack.ts';
import { bonus, cardOf, weaponsOf } from '../rules/fighter.ts';
import { isFree, isLethal, type Way } from '../rules/ground.ts';
import { fighterAt, type Play, type Position, playerAt, warbandOf } from '../rules/play.ts';
import { rules } from '../rules/rules.ts';
import type { Fighter } from '../rules/state.ts';
import { type Bot, botOf, deedWorth, roughChance } from './bot.ts';
import { cardWorth, playWorth, powerWorth, pushWorths, upgradeWorth } from './cards.ts';
import { layWorth, lethalWorths, redrawWorth, startWorths, tokenWorths } from './opening.ts';
import { guardWorth, moveWorths, placeWorths, shoveWorth, strikeWorth, supposing } from './placing.ts';
import { deckWorth, prizeWorth } from './prizes.ts';

type Scorer = (action: ArenaAction) => number;

const onHex =
  (worth: (hex: Hex) => number): Scorer =>
  (action) =>
    action.type === 'hex' ? worth(action.hex) : 0;

const onFighter =
  (bot: Bot, worth: (fighter: Fighter) => number): Scorer =>
  (action) =>
    action.type === 'fighter' ? worth(fighterAt(bot, action.fighter)) : 0;

const attackScore = (bot: Bot, { fighter, weapon, target }: Strike) =>
  strikeWorth(bot, fighterAt(bot, fighter), weapon, fighterAt(bot, target));

function chargeScore(bot: Bot, fighter: Fighter, strike: Strike): number {
  fighter.charged = true;
  const worth = supposing(fighter, must(strike.hex, 'end of the charge'), () => attackScore(bot, strike));
  fighter.charged = false;
  return worth;
}

/** A fighter that charges is spent for the round, which matters most to a small warband. */
const chargeCost = (bot: Bot) => (warbandOf(bot, bot.seat).filter(({ charged }) => !charged).length < bot.left ? 0.2 : 0.02);

/** Each attack is weighed from only its few best hexes: that is where the time goes. */
const HEXES_WEIGHED = 3;

function bestCharge(bot: Bot, fighter: Fighter): number {
  const moveWorth = moveWorths(bot, fighter);
  const all = movesOf(bot, fighter);
  let most = Number.NEGATIVE_INFINITY;
  for (const target of quarryOf(bot, fighter)) {
    weaponsOf(bot, fighter).forEach((weapon, index) => {
      const ends = all
        .filter(({ hex }) => canTarget(bot, hex, weapon, target))
        .map((way) => ({ hex: way.hex, worth: moveWorth(way) }));
      for (const { hex, worth } of ends.sort((a, b) => b.worth - a.worth).slice(0, HEXES_WEIGHED)) {
        most = Math.max(
          most,
          worth + chargeScore(bot, fighter, { type: 'attack', fighter: fighter.id, weapon: index, target: target.id, hex }),
        );
      }
    });
  }
  return most + deedWorth(bot, 'charge', fighter) - chargeCost(bot);
}

/** The worth of an attack, or of a charge along a way. */
export function strikeScorer(bot: Bot): (strike: Strike, way: Pick<Way, 'hex' | 'burns'>) => number {
  const moves: ReturnType<typeof moveWorths>[] = [];
  return (strike, way) => {
    if (strike.hex === undefined) return attackScore(bot, strike);
    const fighter = fighterAt(bot, strike.fighter);
    const moveWorth = moves[fighter.id] ?? moveWorths(bot, fighter);
    moves[fighter.id] = moveWorth;
    return moveWorth(way) + chargeScore(bot, fighter, strike) + deedWorth(bot, 'charge', fighter) - chargeCost(bot);
  };
}

function activationScore(bot: Bot, action: ArenaAction): number {
  switch (action.type) {
    case 'move': {
      const fighter = fighterAt(bot, action.fighter);
      return highest(movesOf(bot, fighter), moveWorths(bot, fighter)) - 0.03;
    }
    case 'charge':
      return bestCharge(bot, fighterAt(bot, action.fighter));
    case 'attack':
      return attackScore(bot, action);
    case 'guard':
      return guardWorth(bot, fighterAt(bot, action.fighter));
    case 'use':
      return powerWorth(bot, scopeOf(bot.seat, action.card, action.fighter));
    case 'draw':
      return 0.1;
    case 'discard':
      return 0.35 - roughChance(bot, bot.world.objective(action.card));
    default:
      return 0;
  }
}

/** A card goes when a fresh one is likely to be of more use. */
function discardScore(bot: Bot, id: CardId): number {
  const card = bot.world.card(id);
  const { objectives, power, glory, spent } = playerAt(bot, bot.seat);
  if (card.type === 'objective') return objectives.cards.length > 0 ? 0.36 - roughChance({ ...bot, left: 4 }, card) : -1;
  if (power.cards.length < 4) return -1;
  if (card.type === 'gambit')
    return card.power.spell && !warbandOf(bot, bot.seat).some((each) => cardOf(bot, each).level) ? 1 : -1;
  const upgrades = power.hand.filter((each) => bot.world.card(each).type === 'upgrade').length;
  return upgrades - 2.5 - (glory - spent) / UPGRADE_COST;
}

function burnsOn(bot: Bot, fighter: Fighter, path: Hex[]): number {
  return bonus(bot, fighter, 'surefoot') > 0 ? 0 : sum(path, (hex) => Number(isLethal(bot, hex)));
}

/** It looks one hex further where the push may go on. */
function pushScore(bot: Bot, fighter: Fighter, hexes: number): Scorer {
  const worth = pushWorths(bot, fighter);
  const along = (...path: Hex[]) =>
    worth({ hex: must(path.at(-1), 'hex'), burns: burnsOn(bot, fighter, path) }) - 0.01 * path.length;
  return onHex((hex) => {
    const onward = hexes > 1 ? DIRECTIONS.map((step) => hex + step).filter((further) => isFree(bot, further)) : [];
    return Math.max(
      along(hex),
      highest(onward, (further) => along(hex, further)),
    );
  });
}

/** The worth in glory of each action of a decision, against passing. */
export function scorer(position: Position, { seat, prompt }: Decision<Arena>): Scorer {
  const bot = botOf(position, seat);
  const subject = () => fighterAt(bot, must(prompt.fighter, 'fighter in question'));
  const card = () => must(prompt.card, 'card in question');
  const wayTo = (all: Way[], hex?: Hex) =>
    must(
      all.find((way) => way.hex === hex),
      'way there',
    );
  switch (prompt.ask) {
    case 'prize':
      return (action) => (action.type === 'take' ? prizeWorth(bot, action.card) : 0);
    case 'swap':
      return (action) => (action.type === 'drop' ? -deckWorth(bot, action.card) : 0);
    case 'board':
      return () => 0;
    case 'lay':
      return (action) => (action.type === 'lay' ? layWorth(bot, action) : 0);
    case 'token':
      return onHex(tokenWorths(bot));
    case 'lethal':
      return onHex(lethalWorths(bot));
    case 'redraw':
      return (action) => (action.type === 'redraw' ? redrawWorth(bot, action) : 0);
    case 'firstToPlace':
      return (action) => Number(action.type === 'seat' && action.seat === seat);
    case 'place': {
      const worth = startWorths(bot);
      return (action) => (action.type === 'place' ? worth(action) : 0);
    }
    // Whoever holds tokens wants the last word, and so does anyone before the lines have met.
    case 'firstToAct':
      return (action) => Number(action.type === 'seat' && (action.seat === seat) === (bot.holding < 0.4 && bot.state.round > 1));
    case 'activate':
      return (action) => activationScore(bot, action);
    case 'move':
    case 'charge': {
      const [all, worth] = [movesOf(bot, subject()), moveWorths(bot, subject())];
      return (action) =>
        action.type === 'attack'
          ? worth(wayTo(all, action.hex)) + chargeScore(bot, subject(), action)
          : worth(wayTo(all, 'hex' in action ? action.hex : undefined));
    }
    case 'sweep':
    case 'freeAttack':
      return (action) => (action.type === 'attack' ? attackScore(bot, action) : 0);
    case 'drive':
      return onHex((hex) => {
        const path = drivePath(bot, subject(), hex, prompt.count ?? 1).slice(1);
        return shoveWorth(bot, subject(), path.at(-1) ?? hex, burnsOn(bot, subject(), path)) + deedWorth(bot, 'drive') + 0.01;
      });
    case 'push':
      return pushScore(bot, subject(), prompt.count ?? 1);
    case 'recall':
      return onHex(placeWorths(bot, subject()));
    case 'equip':
      return onFighter(bot, (fighter) => upgradeWorth(bot, bot.world.upgrade(card()), fighter));
    case 'caster':
      return onFighter(bot, ({ id }) => powerWorth(bot, scopeOf(seat, card(), id)));
    case 'aim':
    case 'option':
      return (action) => cardWorth.answer(bot, action);
    case 'discard':
      return (action) => (action.type === 'discard' ? discardScore(bot, action.card) : 0);
    case 'power':
    case 'upgrades':
    case 'react': {
      const { fighter: actor = null, foe = null } = prompt;
      return (action) => {
        if (action.type === 'use') return powerWorth(bot, scopeOf(seat, action.card, actor, null, foe));
        return action.type === 'play' ? playWorth(bot, action.card, actor, foe) : 0;
      };
    }
  }
}

/** How much chance stirs the set-up, so that no two fields are alike. */
const NOISE = 0.08;
const NOISES = [0, 1, 2, 3, 4, 5, 6, 7].map((eighth) => (NOISE * eighth) / 8);

function noisy(position: Position, decision: Decision<Arena>, noise: () => number): Scorer {
  const score = scorer(position, decision);
  return position.state.round === 0 ? (action) => score(action) + noise() : score;
}

/** The worths by which `normal` chooses. Each action is to be asked about once, in order. */
export const noisyScorer = (position: Position, decision: Decision<Arena>, random: Random): Scorer =>
  noisy(position, decision, () => random.pick(NOISES));

export const normal = (position: Position, decision: Decision<Arena>, random: Random): ArenaAction =>
  best(decision.actions, noisyScorer(position, decision, random));

/** Plays the set-up for every seat, up to one of the prompts that are `left` to it. No choice looks at a rival's cards. */
export function quickStart(play: Play, left: Ask[]): void {
  while (play.state.round === 0) {
    const decision = rules.ask(play);
    if (left.includes(decision.prompt.ask)) return;
    const worth = noisy(play, decision, () => play.referee.roll(NOISES));
    rules.answer(play, best(decision.actions, worth));
  }
}
