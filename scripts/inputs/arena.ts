import { best } from '#main/engine/list.ts';
import { same } from '#shared/game.ts';
import type { ArenaAction, Strike } from '#shared/games/arena/actions.ts';
import type { Preview } from '#shared/games/arena/advice.ts';
import type { FighterId } from '#shared/games/arena/constants.ts';
import { type Hex, hexAt } from '#shared/games/arena/field.ts';
import type { Arena } from '#shared/games/arena/types.ts';
import { cell, choice, type Driver, type Turn } from './driver.ts';

const answer = (action: ArenaAction) => `[data-answer="${Object.values(action).join('-')}"]`;

/** On the board, or else on its warband's plate. */
const fighter = ({ view }: Turn<Arena>, id: FighterId) => [cell(view.fighters[id]?.hex), `[data-fighter="${id}"]`];

/** Picks a fighter, unless the window already has. */
async function select(turn: Turn<Arena>, id: FighterId): Promise<void> {
  const { ask } = turn.decision.prompt;
  if (ask !== 'activate' && ask !== 'place') return;
  if (!(await turn.has(`[data-fighter="${id}"][aria-pressed="true"]`))) await turn.click(...fighter(turn, id));
}

const isCharge = ({ strike }: Preview) => strike.hex !== undefined;

/** The attack that a click on the target makes: the first on it, but no charge by a fighter that has it in range. */
function onClick(previews: Preview[], target: FighterId): Strike | undefined {
  const against = previews.filter(({ strike }) => strike.target === target);
  return against.find((each) => !isCharge(each) || against.every((other) => other.fighter !== each.fighter || isCharge(other)))
    ?.strike;
}

/** Narrows what the board offers, by fighter and then by weapon, until one or two clicks make the attack. */
async function strike(turn: Turn<Arena>, wanted: Strike): Promise<void> {
  const { previews } = turn.advice;
  const own = previews.filter(({ strike }) => strike.fighter === wanted.fighter);
  const armed = own.filter(({ strike }) => strike.weapon === wanted.weapon);
  const fromHex = (offered: Preview[]) => offered.find(({ strike }) => strike.hex === wanted.hex)?.strike;
  const ways = [previews, own, armed].flatMap((offered, narrowed) => {
    const against = offered.filter(({ strike }) => strike.target === wanted.target);
    const [target, hex] = [fighter(turn, wanted.target), [cell(wanted.hex)]];
    const made = [
      { strike: onClick(offered, wanted.target), clicks: [target] },
      ...(wanted.hex === undefined
        ? []
        : [
            { strike: fromHex(offered), clicks: [[choice('charge')], hex] },
            { strike: fromHex(against), clicks: [[choice('charge')], target, hex], needsOthers: true },
          ]),
    ];
    const alone = offered.filter(isCharge).every(({ strike }) => strike.target === wanted.target);
    return made
      .filter((way) => same(way.strike, wanted) && !('needsOthers' in way && alone))
      .map(({ clicks }) => ({ narrowed, clicks }));
  });
  const { narrowed, clicks } = best(ways, (way) => -way.narrowed - way.clicks.length);
  if (narrowed > 0) await select(turn, wanted.fighter);
  if (narrowed > 1) await turn.click(`[data-weapon="${wanted.weapon}"]`);
  for (const selectors of clicks) await turn.click(...selectors);
}

/** Whether the hinted steps begin with these actions. */
function hinted(turn: Turn<Arena>, [first, ...rest]: ArenaAction[]): boolean {
  if (!same(first, turn.action)) return false;
  const ahead = turn.ahead()[Symbol.iterator]();
  return rest.every((action) => same(action, ahead.next().value?.action));
}

/** A card is played on one of the fighters shown under it, or else by itself. */
async function playCard(turn: Turn<Arena>, card: string): Promise<ArenaAction[] | undefined> {
  const aimed = turn.advice.aimed.find(({ actions }) => hinted(turn, actions));
  const target = `[data-aimed="${card}-${aimed?.fighter}"]`;
  const shown = await turn.has(target);
  await turn.click(shown ? target : `[data-card="${card}"]`);
  return shown ? aimed?.actions : undefined;
}

async function push(turn: Turn<Arena>, first: Hex): Promise<ArenaAction[] | undefined> {
  const route = turn.advice.routes.find(({ actions }) => hinted(turn, actions));
  if (!route) await turn.click('[data-stepwise]');
  await turn.click(cell(route?.hex ?? first));
  return route?.actions;
}

/** A move or a charge is chosen together with where it ends. */
async function travel(turn: Turn<Arena>, id: FighterId): Promise<ArenaAction[]> {
  const [next] = turn.ahead();
  if (next?.action.type === 'attack') await strike(turn, next.action);
  else if (next?.action.type === 'hex') {
    await select(turn, id);
    await turn.click(cell(next.action.hex));
  } else throw new Error('the move has no end');
  return [turn.action, next.action];
}

async function play(turn: Turn<Arena>): Promise<void> {
  const { action, decision, click } = turn;
  switch (action.type) {
    case 'attack':
      return strike(turn, action);
    case 'pass':
    case 'draw':
      return click(choice(action.type));
    case 'guard':
      await select(turn, action.fighter);
      return click(choice('guard'));
    case 'use':
      await select(turn, action.fighter);
      return click(answer(action));
    case 'place':
      await select(turn, action.fighter);
      return click(cell(action.hex));
    case 'hex':
      return click(cell(action.hex));
    case 'lay':
      if (action.turned) await turn.press('r');
      return click(cell(hexAt([action.column + 4, action.row + 2])));
    case 'fighter':
      return click(...fighter(turn, action.fighter));
    case 'discard':
      return click(decision.prompt.ask === 'activate' ? answer(action) : `[data-card="${action.card}"]`);
    case 'option':
      return click(`[data-option="${action.option}"]`);
    default:
      return click(answer(action));
  }
}

export const arena: Driver<Arena> = {
  async answer(turn) {
    const { action } = turn;
    if (action.type === 'move' || action.type === 'charge') return travel(turn, action.fighter);
    if (action.type === 'play') return playCard(turn, action.card);
    if (action.type === 'hex' && turn.decision.prompt.ask === 'push') return push(turn, action.hex);
    await play(turn);
  },
};
