import type { ArenaAction, Strike } from '#shared/games/arena/actions.ts';
import type { Preview } from '#shared/games/arena/advice.ts';
import type { FighterId } from '#shared/games/arena/constants.ts';
import { hexAt } from '#shared/games/arena/field.ts';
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

/** As the board ranks the weapons with which it could offer one attack. */
const worth = ({ kill, hit, damage, burns, path }: Preview) => 4 * kill + hit * damage - burns - path.length / 1000;

async function strike(turn: Turn<Arena>, { fighter: id, weapon, target, hex }: Strike): Promise<void> {
  const own = turn.advice.previews.filter(({ strike }) => strike.fighter === id);
  const against = own.filter(({ strike }) => strike.target === target);
  const [likeliest] = against.filter(({ strike }) => strike.hex === hex).sort((a, b) => worth(b) - worth(a));
  const rearmed = likeliest?.strike.weapon !== weapon;
  await select(turn, id);
  if (rearmed) {
    const usable = [...new Set(own.map(({ strike }) => strike.weapon))].sort();
    await turn.click(`[class*="extras"] > :nth-child(${usable.indexOf(weapon) + 1} of [aria-pressed])`);
  }
  const standing = against.some(({ strike }) => strike.hex === undefined && (!rearmed || strike.weapon === weapon));
  if (hex !== undefined && standing) await turn.click(choice('charge'));
  await turn.click(...fighter(turn, target));
  if (hex !== undefined) await turn.click(cell(hex));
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
    case 'play':
      return click(`[data-card="${action.card}"]`);
    case 'discard':
      await click(`[data-card="${action.card}"]`);
      if (decision.prompt.ask === 'activate') await click(`[data-prompt] ${choice('discard')}`);
      return;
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
    await play(turn);
  },
};
