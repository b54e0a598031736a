import type { CSSProperties } from 'react';
import { Button } from '#renderer/hud/Button.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { FlatFace } from '#renderer/table/throws/FlatFace.tsx';
import { DISC } from '#renderer/table/throws/shapes.ts';
import { Tray } from '#renderer/table/throws/Tray.tsx';
import type { Motion } from '#renderer/table/throws/trays.ts';
import { HOUSE } from '#shared/game.ts';
import type { RealmEvent } from '#shared/games/realm/events.ts';
import { facesOf } from '#shared/games/realm/token.ts';
import type { FightView, TokenView } from '#shared/games/realm/view.ts';
import { useRealm } from '../state.ts';
import { cardName } from '../text/names.ts';
import { previewOf } from './advice.ts';
import { clickOn, foeOf, type Side, selectedIn } from './draft.ts';
import styles from './Pool.module.css';
import { facePicture, tokenPictures } from './tokenPictures.ts';
import type { Choosing } from './useChoosing.ts';
import { useFamily } from './useFamily.ts';
import { faceName, isBlow, say } from './wording.ts';

const FELTS = { hero: '#2b5c55', rival: '#3d4472', enemy: '#6e2a2c' };

const portraitOf = (side: Side) => () => document.querySelector(`[data-portrait="${side}"]`);

/** What an event does to the tokens of `pool`, beyond turning, stacking and dimming them. */
function stir(event: RealmEvent, pool: Side, count: number): Pick<Motion, 'thrown' | 'hurled'> {
  if (!isBlow(event)) return {};
  if (event.type === 'cast') return { thrown: [...Array(count).keys()] };
  if (event.type === 'recast') return event.pool === pool ? { thrown: event.tokens } : {};
  if (event.side !== pool || 'pool' in event || !('tokens' in event)) return {};
  return { hurled: { pieces: event.tokens, at: portraitOf(event.type === 'attacked' ? foeOf(pool) : pool) } };
}

const facesUp = ({ token, up }: TokenView) => [facesOf(token)[up], facesOf(token)[up === 0 ? 1 : 0]] as const;

interface TokenProps {
  tokens: TokenView[];
  pool: Side;
  index: number;
  choosing: Choosing | null;
  /** Gold faces are being counted. */
  counting: boolean;
}

function Token({ tokens, pool, index, choosing, counting }: TokenProps) {
  const token = tokens[index];
  if (!token) return null;
  const [up, down] = facesUp(token);
  const covered = tokens.some(({ on }) => on === index);
  const context = token.spent ? 'spent' : covered ? 'covered' : token.on === null ? undefined : 'stacked';
  const click = choosing && clickOn(choosing.question, choosing.draft, pool, index);
  const selected = choosing?.question.side === pool && selectedIn(choosing.draft).includes(index);
  const damage =
    click?.verb === 'attack' && 'action' in click && previewOf(choosing?.question.advice ?? null, click.action)?.damage;
  const raised = !token.spent && token.value !== up.value && !['agility', 'double', 'blank'].includes(up.symbol);
  const counts = (each: TokenView) => !each.spent && facesUp(each)[0].gold;
  const gold = counting && counts(token) && tokens.slice(0, index + 1).filter(counts).length;
  const tip = (
    <>
      <strong className={styles.face}>{faceName(up)}</strong>
      <div>{token.spent ? say('token.spent') : say(`meaning.${up.symbol}`)}</div>
      {raised && <div>{say('token.worth', { count: token.value })}</div>}
      <div className={styles.other}>
        <FlatFace picture={facePicture(down)} corner={50} />
        {say('token.other', { face: faceName(down) })}
      </div>
    </>
  );
  return (
    <>
      <Button
        variant="bare"
        className={styles.token}
        aria-label={say('token.name', { up: faceName(up), down: faceName(down), context })}
        aria-disabled={!click}
        aria-pressed={click && 'draft' in click ? selected : undefined}
        excludeFromTabOrder={covered}
        tip={tip}
        data-token={`${pool}:${index}`}
        data-choice={click ? 'token' : undefined}
        data-verb={click?.verb}
        data-target={click && 'action' in click && click.verb !== 'attack' ? '' : undefined}
        {...choosing?.control(click)}
      />
      <span className={styles.marks} aria-hidden>
        {selected && <Icon name="gi:check-mark" className={styles.tick} />}
        {click && (
          <span className={styles.verb}>{damage ? say('verb.attackFor', { count: damage }) : say(`verb.${click.verb}`)}</span>
        )}
        {raised && <span className={styles.worth}>{say('worth', { count: token.value })}</span>}
        {gold && (
          <span className={styles.gold} style={{ '--order': gold } as CSSProperties}>
            <span>{gold}</span>
          </span>
        )}
      </span>
    </>
  );
}

/** One side's tokens, in their tray. */
export function Pool({ fight, side, choosing }: { fight: FightView; side: Side; choosing: Choosing | null }) {
  const playing = useRealm((shown) => shown.playing);
  const { seat, card, tokens } = fight.sides[side];
  const { family } = useFamily(card);
  const cast = fight.round > 0 ? tokens : [];
  const counting = playing?.event.type === 'initiative';
  return (
    <Tray
      label={say('pool', { name: cardName(card) })}
      className={styles.pool}
      shape={DISC}
      felt={seat === HOUSE ? FELTS.enemy : side === 0 ? FELTS.hero : FELTS.rival}
      largest={4.6}
      room={Math.max(...fight.sides.map((each) => each.tokens.length))}
      dimsBoard
      pieces={cast.map(({ token, up, on, spent }) => ({ pictures: tokenPictures(token, family), face: up, on, dim: spent }))}
      motion={playing && { id: playing.id, duration: playing.duration, ...stir(playing.event, side, cast.length) }}
    >
      {(index) => <Token tokens={cast} pool={side} index={index} choosing={choosing} counting={counting} />}
    </Tray>
  );
}
