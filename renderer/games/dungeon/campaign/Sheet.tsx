// The parts of a hero's sheet that a camp and the party's page share.
import { Toolbar } from 'react-aria-components';
import { RichText } from '#renderer/hud/RichText.tsx';
import { Ring } from '#renderer/hud/Ring.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { Seat } from '#shared/game.ts';
import { armourAt, hpAt, surgeAt } from '#shared/games/dungeon/constants.ts';
import { scaleOf } from '#shared/games/dungeon/scaling.ts';
import { powersOf, printedOf, rungsOf } from '#shared/games/dungeon/training.ts';
import { CardChip } from '../cards/DungeonCard.tsx';
import { Stat } from '../panels/Plates.tsx';
import styles from './campaign.module.css';
import { memberAt, type Props, rungText, tell } from './words.ts';

type SheetProps = Props & { seat: Seat };

export function MemberFace(props: SheetProps) {
  return (
    <Ring seat={props.seat} className={styles.face}>
      <Portrait figure={props.content.figures[memberAt(props, props.seat).hero ?? '']} />
    </Ring>
  );
}

/** The road to each level fills as the party's renown grows. */
export function LevelTrack(props: SheetProps) {
  const { level = 1 } = memberAt(props, props.seat);
  const { renown } = props.campaign.carried;
  const rungs = rungsOf(props.content);
  if (rungs.length === 0) return <small>{tell('level', { level })}</small>;
  return (
    <ol className={styles.track} aria-label={tell('track')}>
      <li data-rung="reached">
        <Fact className={styles.pip} label={tell('level', { level: 1 })} aria-current={level === 1}>
          1
        </Fact>
      </li>
      {rungs.map((rung, index) => {
        const from = rungs[index - 1]?.renown ?? 0;
        const state = rung.level <= level ? 'reached' : rung.renown <= renown ? 'open' : 'far';
        return (
          <li key={rung.level} data-rung={state}>
            <progress
              aria-hidden
              max={1}
              value={state === 'far' ? Math.max(0, renown - from) / Math.max(1, rung.renown - from) : 1}
            />
            <Fact
              className={styles.pip}
              label={tell('level', { level: rung.level })}
              aria-current={level === rung.level}
              tip={<RichText text={`${rungText(rung)} ${tell('rung.asks', { ...rung })}`} />}
              tabIndex={rung.level === level + 1 ? 0 : -1}
            >
              {rung.level}
            </Fact>
          </li>
        );
      })}
    </ol>
  );
}

export function Numbers(props: SheetProps) {
  const { content, campaign, seat } = props;
  const member = memberAt(props, seat);
  const [printed, { level = 1 }] = [printedOf(content, member), member];
  if (!printed) return null;
  const { heroHp } = scaleOf(content, null, campaign.carried.options);
  const tip = tell('beforeCards');
  return (
    <div className={styles.numbers}>
      <Stat of="hp" value={printed.hp + hpAt(level) + heroHp} tip={tip} />
      <Stat of="ac" value={printed.ac + armourAt(level)} tip={tip} />
      <Stat of="speed" value={printed.speed} tip={tip} />
      <Stat of="surge" name="surgeValue" value={printed.surge + surgeAt(level)} />
    </div>
  );
}

/** The hero's own card, and its powers. */
export function PowerChips({ named, ...props }: SheetProps & { named?: boolean }) {
  const member = memberAt(props, props.seat);
  const printed = printedOf(props.content, member);
  return (
    printed && (
      <Toolbar className={styles.chips} aria-label={tell('powers')}>
        {[printed.id, printed.fixed, ...powersOf(props.content, member)].map((id) => (
          <CardChip key={id} id={id} named={named && id !== printed.id} placement="top" />
        ))}
      </Toolbar>
    )
  );
}
