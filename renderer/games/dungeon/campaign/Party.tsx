import { Ring } from '#renderer/hud/Ring.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { Seat } from '#shared/game.ts';
import { goldOf } from '#shared/games/dungeon/campaign.ts';
import { CardChip, DungeonCard } from '../cards/DungeonCard.tsx';
import { Stat } from '../panels/Plates.tsx';
import styles from './campaign.module.css';
import { memberName, type Props, tell } from './words.ts';

export function MemberFace({ content, campaign, seat }: Props & { seat: Seat }) {
  return (
    <Ring seat={seat} className={styles.face}>
      <Portrait figure={content.figures[campaign.carried.options.party[seat]?.hero ?? '']} />
    </Ring>
  );
}

export function Tally({ campaign: { carried } }: Props) {
  const { harsh, surges } = carried.options;
  return (
    <div className={styles.tally}>
      <Stat of="gold" value={goldOf(carried)} />
      <Stat of="surge" value={surges} tip={tell(harsh ? 'surgesHarsh' : 'surges')} />
    </div>
  );
}

export function Party(props: Props) {
  const { content, campaign } = props;
  return (
    <ul className={styles.party}>
      {campaign.carried.options.party.map(({ hero, level = 1, powers, items = [] }, seat) => {
        const printed = content.heroes.find(({ id }) => id === hero);
        return (
          <li key={seat} data-member={seat}>
            <div className={styles.head}>
              <MemberFace {...props} seat={seat} />
              <h3>
                <bdi>{memberName(props, seat)}</bdi>
              </h3>
              <small>{tell('level', { level })}</small>
              {printed && <CardChip id={printed.id} placement="left" />}
            </div>
            <div className={styles.chips}>
              {printed &&
                [printed.fixed, ...(powers ?? printed.pick)].map((id) => <CardChip key={id} id={id} named placement="top" />)}
            </div>
            <div className={styles.held}>
              {items.map((id) => (
                <DungeonCard key={id} id={id} size="strip" />
              ))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
