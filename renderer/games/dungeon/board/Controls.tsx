import { type ReactNode, useEffect, useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { Vector3 } from 'three';
import { type Square, tileOf } from '../../../../shared/games/dungeon/squares';
import type { DungeonView } from '../../../../shared/games/dungeon/view';
import { HexButtons } from '../../../hud/HexButtons';
import { HexTooltip } from '../../../hud/HexTooltip';
import { Icon } from '../../../hud/Icon';
import { Meter } from '../../../hud/Meter';
import { percent } from '../../../hud/Odds';
import { usePinned } from '../../../table/pinned';
import { DungeonCard } from '../cards/DungeonCard';
import { useAttention, useDungeon, useLibrary } from '../state';
import { attackText, walkText } from '../text/moves';
import { cardName, placeName, say } from '../text/names';
import styles from './Controls.module.css';
import { type Choice, choose, useChoices } from './choices';
import { foeKey } from './cues';
import { lineUp } from './lineUp';
import { squarePoint, tilePoint } from './places';

const hover = (hovered: Square | null) => useAttention.setState({ hovered });

function choiceName({ tiles, heroes, foes }: DungeonView, { square, route, offer }: Choice): string {
  const standing = foes.find((foe) => foe.square === square)?.card ?? heroes.find((hero) => hero.square === square)?.id ?? '';
  if (offer) return attackText(offer, standing);
  if (!route) return say('board.pick', { name: cardName(standing) });
  const [start] = route.path;
  return start === undefined ? say('board.land', { number: (square & 15) + 1 }) : walkText(tiles, start, square, route.explores);
}

function Tag({ at, className = '', children }: { at: Vector3; className?: string; children: ReactNode }) {
  return (
    <div ref={usePinned<HTMLDivElement>(at)} className={`${styles.tag} ${className}`} aria-hidden>
      {children}
    </div>
  );
}

/** Over each foe, its HP and the chance to hit it; over each place that matters, its name. */
function Tags({ choices }: { choices: Choice[] }) {
  const { t } = useTranslation('hud');
  const library = useLibrary();
  const { content, view, playing } = useDungeon((shown) => shown);
  const { foes, traps, tiles, adventure, exit } = playing?.view ?? view;
  const pieces = lineUp(content, playing?.view ?? view);
  const ground = ['hold', 'race'].includes(adventure.goal.kind) && adventure.sites.at(-1)?.tile;
  const walking = playing?.event.type === 'foeMoved' ? playing.event.foe : undefined;
  return (
    <>
      {tiles.map(
        (laid, tile) =>
          (tile === exit || laid.id === ground) && (
            <Tag key={laid.id} at={tilePoint(laid).setZ(laid.y * 4 + 4.3)} className={styles.place}>
              {tile === exit ? say('board.exit') : placeName(laid.id)}
            </Tag>
          ),
      )}
      {traps.map(({ card, tile }) => (
        <Tag key={card} at={tilePoint(tiles[tile] ?? { x: 0, y: 0 })} className={styles.trap}>
          <Icon name={library.card(card).art[0] ?? ''} />
        </Tag>
      ))}
      {foes.map(({ id, hp, maxHp, stunned }) => {
        const piece = pieces.find(({ key }) => key === foeKey(id));
        const offer = choices.find((choice) => choice.offer?.foe === id)?.offer;
        const chance = offer?.targets.find(({ foe }) => foe === id)?.chance;
        if (!piece || id === walking || !(offer || maxHp > 1 || stunned)) return null;
        return (
          <Tag key={id} at={piece.at.clone().setY(piece.height)}>
            {chance !== undefined && <span className={styles.odds}>{t('percent', { percent: percent(chance) })}</span>}
            {stunned && <Icon name="gi:knocked-out-stars" />}
            {maxHp > 1 && (
              <span className={styles.health} style={{ width: `${Math.min(4, 0.9 + maxHp * 0.3)}rem` }}>
                <Meter value={hp} most={maxHp} />
              </span>
            )}
          </Tag>
        );
      })}
    </>
  );
}

function SquareTip({ id, square, choice }: { id: string; square: Square; choice?: Choice }) {
  const view = useDungeon((shown) => shown.view);
  const { tiles } = view;
  const foe = view.foes.find((each) => each.square === square);
  const hero = view.heroes.find((each) => each.square === square);
  const burden = view.burdens.find((each) => each.square === square);
  const trap = view.traps.find(({ tile }) => tile === tileOf(square));
  const laid = tiles[tileOf(square)];
  const door = laid && laid.door !== 'none' && laid.doorway & (1 << (square & 15)) ? laid.door : undefined;
  const figure = foe ?? hero;
  const card = foe?.card ?? burden?.card ?? (choice ? undefined : trap?.card);
  if (!choice && !card && !hero && !door) return null;
  const start = choice?.route?.path[0];
  return (
    <HexTooltip id={id} at={squarePoint(tiles, square)} from={start === undefined ? undefined : squarePoint(tiles, start)}>
      {choice && <p className={styles.does}>{choiceName(view, choice)}</p>}
      {choice?.route && trap && <p>{say('board.marked', { card: cardName(trap.card) })}</p>}
      {door && <p>{say(`board.${door}`)}</p>}
      {figure && (
        <p>
          {say('board.figure', { name: cardName(foe?.card ?? hero?.id ?? ''), hp: figure.hp, most: figure.maxHp, ac: figure.ac })}
        </p>
      )}
      {card && !hero && (
        <div className={styles.card}>
          <DungeonCard id={card} enraged={foe?.enraged} />
        </div>
      )}
    </HexTooltip>
  );
}

/** The board for the keyboard and for screen readers, and what explains it. */
export function Controls() {
  const view = useDungeon((shown) => shown.view);
  const busy = useDungeon(({ playing }) => playing !== null);
  const hovered = useAttention((attention) => attention.hovered);
  const choices = useChoices();
  const tip = useId();
  useEffect(() => () => useAttention.setState({ hovered: null, armed: null }), []);
  const choice = choices.find(({ square }) => square === hovered);
  return (
    <>
      <Tags choices={choices} />
      <HexButtons
        label={say('board.choices')}
        choices={choices.map((each) => ({
          hex: each.square,
          at: squarePoint(view.tiles, each.square),
          label: choiceName(view, each),
        }))}
        tip={choice && { hex: choice.square, id: tip }}
        onHover={hover}
        onChoose={choose}
      />
      {hovered !== null && !busy && <SquareTip key={hovered} id={tip} square={hovered} choice={choice} />}
    </>
  );
}
