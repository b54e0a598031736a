import { CellTooltip } from '#renderer/play/board/CellTooltip.tsx';
import tip from '#renderer/play/board/Tooltip.module.css';
import { bitOf, type Square, tileOf } from '#shared/games/dungeon/squares.ts';
import type { DungeonView } from '#shared/games/dungeon/view.ts';
import { DungeonCard } from '../cards/DungeonCard.tsx';
import { useDungeon, usePrompt, useSelection } from '../state.ts';
import { attackText, unreachedText, walkText } from '../text/moves.ts';
import { cardName, say } from '../text/names.ts';
import type { Choice } from './choices.ts';
import styles from './SquareTip.module.css';

export function choiceName({ tiles, heroes, foes }: DungeonView, { square, route, offer }: Choice): string {
  const standing = foes.find((foe) => foe.square === square)?.card ?? heroes.find((hero) => hero.square === square)?.id ?? '';
  if (offer) return attackText(offer, standing);
  if (!route) return say('board.pick', { name: cardName(standing) });
  const [start] = route.path;
  return start === undefined ? say('board.land', { number: (square & 15) + 1 }) : walkText(tiles, start, square, route.explores);
}

/** What is on a square, and what choosing it does. Its card lies at the side, where it hides nothing of the fight. */
export function SquareTip({ square, choice }: { square: Square; choice?: Choice }) {
  const view = useDungeon((shown) => shown.view);
  const advice = usePrompt(({ decision, advice }) =>
    decision?.prompt.ask === 'hero' && decision.actions.length ? advice : null,
  );
  const armed = useSelection((selection) => selection.armed);
  const { tiles } = view;
  const foe = view.foes.find((each) => each.square === square);
  const hero = view.heroes.find((each) => each.square === square);
  const burden = view.burdens.find((each) => each.square === square);
  const trap = view.traps.find(({ tile }) => tile === tileOf(square));
  const laid = tiles[tileOf(square)];
  const door = laid && laid.door !== 'none' && laid.doorway & bitOf(square) ? laid.door : undefined;
  const figure = foe ?? hero;
  const card = foe?.card ?? burden?.card ?? trap?.card;
  if (!choice && !card && !hero && !door) return null;
  const start = choice?.route?.path[0] ?? (foe && view.heroes[view.active]?.square) ?? null;
  return (
    <>
      <CellTooltip from={start}>
        {choice && <p className={tip.action}>{choiceName(view, choice)}</p>}
        {figure && (
          <p>
            {say('board.figure', {
              name: cardName(foe?.card ?? hero?.id ?? ''),
              hp: figure.hp,
              most: figure.maxHp,
              ac: figure.ac,
            })}
          </p>
        )}
        {foe && advice && !choice && <p className={styles.cannot}>{unreachedText(advice, foe.id, armed, view.left.attacks)}</p>}
        {burden && <p>{say('board.lies', { card: cardName(burden.card) })}</p>}
        {trap && <p>{say('board.marked', { card: cardName(trap.card) })}</p>}
        {door && <p>{say(`board.${door}`)}</p>}
      </CellTooltip>
      {card && (
        <div className={styles.card} data-on-table>
          <DungeonCard id={card} phase={foe?.phase} />
        </div>
      )}
    </>
  );
}
