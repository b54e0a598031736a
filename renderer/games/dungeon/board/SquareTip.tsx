import { CellTooltip } from '#renderer/play/board/CellTooltip.tsx';
import type { Cell } from '#renderer/play/board/grid.ts';
import tip from '#renderer/play/board/Tooltip.module.css';
import type { DungeonAdvice } from '#shared/games/dungeon/advice.ts';
import { bitOf, tileOf } from '#shared/games/dungeon/squares.ts';
import type { DungeonView, FoeView, HeroView } from '#shared/games/dungeon/view.ts';
import { useDungeon, usePrompt, useSelection } from '../state.ts';
import { attackText, routeText, unreachedText } from '../text/moves.ts';
import { cardName, say } from '../text/names.ts';
import type { Choice } from './choices.ts';
import { ThreatList } from './ThreatList.tsx';
import { standingAfter, useThreats } from './threats.ts';

export function choiceName({ tiles, heroes, foes }: DungeonView, { square, route, offer, side }: Choice): string {
  const standing = foes.find((foe) => foe.square === square)?.card ?? heroes.find((hero) => hero.square === square)?.id ?? '';
  if (route?.path.length === 0) return say('board.land', { number: (square & 15) + 1 });
  const walk = route && routeText(tiles, { ...route, explores: route.explores && side === undefined });
  const deed = offer ? attackText(offer, standing) : side !== undefined && say(`hint.side.${side}`);
  return [walk, deed].filter(Boolean).join(' ') || say('board.pick', { name: cardName(standing) });
}

const wastesAttack = ({ attacks }: DungeonAdvice, { route, side }: Choice): boolean =>
  attacks.length > 0 && (side !== undefined || route?.via !== undefined);

const Figure = ({ name, figure: { hp, maxHp, ac } }: { name: string; figure: HeroView | FoeView }) => (
  <p>{say('board.figure', { name, hp, most: maxHp, ac })}</p>
);

/** What is on a cell, what choosing it does, and what would then attack the hero. */
export function SquareTip({ cell, choice }: { cell: Cell; choice?: Choice }) {
  const view = useDungeon((shown) => shown.view);
  const advice = usePrompt(({ decision, advice }) =>
    decision?.prompt.ask === 'hero' && decision.actions.length ? advice : null,
  );
  const armed = useSelection((selection) => selection.armed);
  const threats = useThreats(standingAfter(view, cell, choice));
  const foe = view.foes.find((each) => each.square === cell);
  const hero = view.heroes.find((each) => each.square === cell);
  const burden = [...view.burdens, ...view.furnishings.filter(({ used }) => !used)].find((each) => each.square === cell);
  const trap = view.traps.find(({ tile }) => tile === tileOf(cell));
  const laid = view.tiles[tileOf(cell)];
  const door = laid && laid.door !== 'none' && laid.doorway & bitOf(cell) ? laid.door : undefined;
  if (!choice && !foe && !hero && !burden && !trap && !door && !laid?.flooded) return null;
  const start = choice?.route?.path[0] ?? (foe && view.heroes[view.active]?.square) ?? null;
  return (
    <CellTooltip from={start}>
      {choice && <p className={tip.action}>{choiceName(view, choice)}</p>}
      {choice && advice && wastesAttack(advice, choice) && <p className={tip.warning}>{say('board.noAttackThen')}</p>}
      {foe && <Figure name={cardName(foe.card)} figure={foe} />}
      {hero && <Figure name={cardName(hero.id)} figure={hero} />}
      {foe && advice && !choice && <p className={tip.warning}>{unreachedText(advice, foe.id, armed, view.left.attacks)}</p>}
      {burden && <p>{say('board.lies', { card: cardName(burden.card) })}</p>}
      {laid?.flooded && <p>{say('board.flooded')}</p>}
      {trap && <p>{say('board.marked', { card: cardName(trap.card) })}</p>}
      {door && <p>{say(`board.${door}`)}</p>}
      <ThreatList threats={threats} />
    </CellTooltip>
  );
}
