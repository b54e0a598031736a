import { Button } from '#renderer/hud/Button.tsx';
import { Meter } from '#renderer/hud/Meter.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { Fact } from '#renderer/hud/Tip.tsx';
import type { FightView } from '#shared/games/realm/view.ts';
import { seatName } from '../log/names.ts';
import { choose, useChoices } from '../panels/choices.ts';
import { Face } from '../panels/Face.tsx';
import { useRealm } from '../state.ts';
import styles from './Party.module.css';
import { TokenChip } from './TokenChip.tsx';
import { say } from './wording.ts';

function Member({ seat, lends }: FightView['party'][number]) {
  const hero = useRealm(({ playing, view }) => (playing?.view ?? view).heroes[seat]);
  const { offered } = useChoices();
  if (!hero) return null;
  const { health } = hero.stats;
  const [name, left] = [seatName(seat), health - hero.damage];
  const look = { className: styles.member, style: seatStyle(seat), 'data-fallen': hero.defeated || undefined };
  const inside = (
    <>
      <Face seat={seat} className={styles.face} />
      <span className={styles.name}>{name}</span>
      <span className={styles.health}>
        <Meter value={left} most={health} />
        {left}
      </span>
      {lends && !hero.defeated && (
        <span className={styles.token}>
          <TokenChip token={lends} />
        </span>
      )}
    </>
  );
  const forward = { type: 'hero', hero: seat } as const;
  return offered(forward) ? (
    <Button
      variant="bare"
      {...look}
      label={say('party.forward', { name })}
      tip={say('party.forwardTip')}
      data-choice="hero"
      data-of={seat}
      onPress={() => choose(forward)}
    >
      {inside}
    </Button>
  ) : (
    <Fact {...look} label={say('health', { name, left, health })} tip={say(hero.defeated ? 'party.fallen' : 'party.behind')}>
      {inside}
    </Fact>
  );
}

/** R61: the friends who stand behind the hero in front. */
export function Party({ fight: { party, sides } }: { fight: FightView }) {
  if (party.length === 0) return null;
  return (
    <fieldset className={styles.party} aria-label={say('party.title')} data-party>
      {party.map((member) => member.seat !== sides[0].seat && <Member key={member.seat} {...member} />)}
    </fieldset>
  );
}

/** The tokens of which the viewer lends one. */
export function Lending() {
  return useChoices().actions.map(
    (action) =>
      action.type === 'lend' && (
        <Button
          key={action.token}
          className={styles.lend}
          data-choice="lend"
          data-of={action.token}
          onPress={() => choose(action)}
        >
          <TokenChip token={action.token} />
        </Button>
      ),
  );
}
