import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Vector3 } from 'three';
import { classes } from '#renderer/hud/classes.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { Meter } from '#renderer/hud/Meter.tsx';
import { percent } from '#renderer/hud/Odds.tsx';
import { useHover } from '#renderer/play/board/hover.ts';
import { usePinned } from '#renderer/table/pinned.ts';
import { type Laid, tileOf } from '#shared/games/dungeon/squares.ts';
import { useDungeon, useLibrary, usePrompt, useView, useViewPart } from '../state.ts';
import { cardName, placeName, say } from '../text/names.ts';
import { foeKey } from './animations.ts';
import { useChoices } from './choices.ts';
import { hides, placePieces } from './placement.ts';
import { edgePoint, squarePoint, tilePoint } from './places.ts';
import styles from './Tags.module.css';

function Tag({ at, className = '', children }: { at: Vector3; className?: string; children: ReactNode }) {
  return (
    <div ref={usePinned<HTMLDivElement>(at)} className={`${styles.tag} ${className}`} aria-hidden>
      {children}
    </div>
  );
}

/** The names of the places and objects that the goal speaks of, and the sign of each trap. */
export function PlaceTags() {
  const library = useLibrary();
  const [tiles, traps, burdens, exit] = [useViewPart('tiles'), useViewPart('traps'), useViewPart('burdens'), useViewPart('exit')];
  const { sites } = useViewPart('adventure');
  // A large foe's own tag hangs where its tile's name would.
  const crowded = useViewPart('foes').flatMap(({ large, square }) => (large ? tileOf(square) : []));
  // A name hangs below its tile, unless another lies there.
  const foot = ({ x, y }: Laid) => y * 4 + (tiles.some((other) => other.x === x && other.y === y + 1) ? 3.3 : 4);
  return (
    <>
      {tiles.map(
        (laid, tile) =>
          (tile === exit || (sites.some((site) => site.tile === laid.id) && !crowded.includes(tile))) && (
            <Tag key={laid.id} at={tilePoint(laid).setZ(foot(laid))} className={styles.place}>
              {tile === exit ? say('board.exit') : placeName(laid.id)}
            </Tag>
          ),
      )}
      {burdens.map(
        ({ card, square }) =>
          square !== null && (
            <Tag key={card} at={squarePoint(tiles, square).setY(1.9)} className={styles.place}>
              {cardName(card)}
            </Tag>
          ),
      )}
      {traps.map(({ card, tile }) => (
        <Tag key={card} at={tilePoint(tiles[tile] ?? { x: 0, y: 0 })} className={styles.trap}>
          <Icon name={library.card(card).art[0] ?? ''} />
        </Tag>
      ))}
    </>
  );
}

/** At a corner, each edge has its name, since the camera may have been turned. */
export function SideTags() {
  const decision = usePrompt((held) => (held.decision?.prompt.ask === 'side' ? held.decision : null));
  const laid = useDungeon(({ view }) => decision && view.tiles[tileOf(view.heroes[view.active]?.square ?? 0)]);
  return decision?.actions.map(
    (action) =>
      laid &&
      action.type === 'side' && (
        <Tag key={action.side} at={edgePoint(laid, action.side, 1.5)} className={styles.place}>
          {say(`sides.${action.side}`)}
        </Tag>
      ),
  );
}

/** Over each foe, the chance to hit it and its HP, in one line so that those of a crowd keep apart. */
export function FoeTags() {
  const { t } = useTranslation('hud');
  const choices = useChoices();
  const view = useView();
  const pieces = placePieces(
    useDungeon(({ content }) => content),
    view,
  );
  const walking = useDungeon(({ playing }) => (playing?.event.type === 'foeMoved' ? playing.event.foe : undefined));
  const pointed = useHover(({ hovered }) => view.foes.find(({ square }) => square === hovered)?.id);
  return view.foes
    .toSorted((a, b) => Number(a.id === pointed) - Number(b.id === pointed))
    .map(({ id, hp, maxHp, stunned, large }) => {
      const piece = pieces.find(({ key }) => key === foeKey(id));
      const offer = choices.find((choice) => choice.offer?.foe === id)?.offer;
      const chance = offer?.targets.find(({ foe }) => foe === id)?.chance;
      if (!piece || id === walking || !(offer || maxHp > 1 || stunned)) return null;
      // Over its head, it would lie on a hero who stands behind it, or on a dragon's face.
      const low = large || pieces.some((other) => other.seat !== undefined && hides(piece, other));
      const at = piece.at.clone().add({ x: 0, y: low ? 0 : piece.height, z: low ? (large ? 0.8 : 0.4) : 0 });
      return (
        <Tag key={id} at={at} className={classes(offer && styles.odds, low && styles.low)}>
          {chance !== undefined && t('percent', { percent: percent(chance) })}
          {stunned && <Icon name="gi:knocked-out-stars" colour="var(--brass-bright)" />}
          {maxHp > 1 && (
            <span className={styles.health} style={{ width: `${Math.min(3.6, 0.6 + maxHp * 0.26)}rem` }}>
              <Meter value={hp} most={maxHp} />
            </span>
          )}
        </Tag>
      );
    });
}
