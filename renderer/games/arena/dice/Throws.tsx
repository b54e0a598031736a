import { type CSSProperties, useMemo } from 'react';
import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Icon } from '#renderer/hud/Icon.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { Fact } from '#renderer/hud/Tip.tsx';
import { i18next } from '#renderer/i18n.ts';
import { useSound } from '#renderer/table/sound.ts';
import { CUBE } from '#renderer/table/throws/shapes.ts';
import { Tray } from '#renderer/table/throws/Tray.tsx';
import type { Seat } from '#shared/game.ts';
import { DICE, type Face, ROLL_OFF_DICE } from '#shared/games/arena/constants.ts';
import type { ArenaEvent, Roll } from '#shared/games/arena/events.ts';
import type { ArenaView } from '#shared/games/arena/view.ts';
import { cardName } from '../cards/text.ts';
import { seatName } from '../log/names.ts';
import { arenaNow, fighterIn, useArena, useDecision } from '../state.ts';
import styles from './Dice.module.css';
import { DIE_PICTURES } from './pictures.ts';
import { countedFaces } from './rollOff.ts';

const FELTS = { attack: '#5c2b2b', defence: '#1f3340', magic: '#2c2748' };
/** The rest of the beat is for reading the dice. */
const TUMBLING = 0.66;

type Thrown = ArenaEvent & { type: 'attacked' | 'cast' | 'rollOff' };
export const isThrown = (event: ArenaEvent): event is Thrown => ['attacked', 'cast', 'rollOff'].includes(event.type);

const say = (key: string, values?: Record<string, unknown>) => i18next.t(`arena:dice.${key}`, values ?? {});

function throwsOf(event: Thrown, view: ArenaView): { seat: Seat; title: string; roll: Roll }[] {
  if (event.type === 'rollOff') {
    const rolls = event.rolls.map(({ seat, faces }) => ({ seat, faces: faces.concat(seat === event.bonus ? ['critical'] : []) }));
    const counted = countedFaces(rolls.map(({ faces }) => faces));
    return rolls.map(({ seat, faces }) => ({
      seat,
      title: seatName(seat),
      roll: { kind: 'attack', dice: faces.map((face) => ({ face, success: counted.includes(face) })) },
    }));
  }
  const by = (id: number, key: string, roll: Roll) => {
    const { seat, card } = fighterIn(view, id);
    return { seat, title: say(key, { name: cardName(card) }), roll };
  };
  if (event.type === 'cast') return [by(event.fighter, 'casts', event.roll)];
  return [by(event.fighter, 'attacks', event.attack), by(event.target, 'defends', event.defence)];
}

function resultOf(event: Thrown): { text: string; good: boolean } {
  if (event.type === 'attacked') return { text: say(event.result), good: event.result === 'hit' || event.result === 'critical' };
  if (event.type === 'cast') return { text: say(event.worked ? 'worked' : 'failed'), good: event.worked };
  return {
    text: event.winner === null ? say('again') : say('won', { name: seatName(event.winner) }),
    good: event.winner !== null,
  };
}

/** The latest roll. It stays beside the board until the next, so it can be read at any speed. */
export function Throws() {
  const { t } = useTranslation('arena');
  const event = useArena(({ log }) => log.findLast(isThrown));
  const playing = useArena(({ playing: now }) => (now && isThrown(now.event) ? now : null));
  const decision = useDecision();
  // Beside an attack that is declared and not yet rolled, the last dice would be taken for its own.
  const stale = useMemo(() => decision?.prompt.trigger === 'targeted' && arenaNow().log.findLast(isThrown), [decision]);
  useSound('throw', playing);
  if (!event || event === stale) return null;

  const throws = throwsOf(event, arenaNow().view);
  const { text, good } = resultOf(event);
  const duration = (playing?.duration ?? 0) * TUMBLING;
  const symbol = (face: Face) => t(`symbols.${face}`);
  return (
    <Toolbar
      className={styles.throws}
      style={{ '--tumbling': `${duration}ms` } as CSSProperties}
      aria-label={t('dice.title')}
      data-many={throws.length > 2 || undefined}
      data-dice={event.type}
    >
      {throws.map(({ seat, title, roll: { kind, dice } }, order) => (
        <div key={order} style={seatStyle(seat)}>
          <Tray
            label={title}
            titled
            className={styles.tray}
            shape={CUBE}
            felt={FELTS[kind]}
            largest={2.7}
            pieces={dice.map(({ face }) => ({
              pictures: DIE_PICTURES[kind],
              face: (DICE[kind] as readonly Face[]).indexOf(face),
            }))}
            motion={playing && { id: playing.id * 4 + order, duration, thrown: [...dice.keys()] }}
          >
            {(index) => {
              const die = dice[index];
              const extra = event.type === 'rollOff' && index === ROLL_OFF_DICE;
              return (
                die && (
                  <Fact
                    className={styles.die}
                    label={t(die.success ? 'dice.success' : 'dice.failure', { face: symbol(die.face) })}
                    tip={extra ? t('dice.extra') : die.was && t('dice.rerolled', { face: symbol(die.was) })}
                    placement="left"
                  >
                    {die.success && <Icon key={playing?.id} name="check" className={styles.tick} />}
                  </Fact>
                )
              );
            }}
          </Tray>
        </div>
      ))}
      <p key={playing?.id} className={styles.result} data-good={good || undefined}>
        {text}
      </p>
    </Toolbar>
  );
}
