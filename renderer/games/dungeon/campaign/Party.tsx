import { goldOf, stashOf } from '#shared/games/dungeon/campaign.ts';
import type { CardId } from '#shared/games/dungeon/constants.ts';
import { DungeonCard } from '../cards/DungeonCard.tsx';
import { Stat } from '../panels/Plates.tsx';
import styles from './campaign.module.css';
import { LevelTrack, MemberFace, Numbers, PowerChips } from './Sheet.tsx';
import { memberName, type Props, tell } from './words.ts';

export function Tally({ content, campaign: { carried } }: Props) {
  const { harsh, surges } = carried.options;
  return (
    <div className={styles.tally}>
      <Stat of="gold" value={goldOf(carried)} />
      {content.growth && <Stat of="renown" value={carried.renown} />}
      <Stat of="surge" value={surges} tip={tell(harsh ? 'surgesHarsh' : 'surges')} />
    </div>
  );
}

const Items = ({ ids }: { ids: CardId[] }) => (
  <div className={styles.held}>
    {ids.map((id) => (
      <DungeonCard key={id} id={id} size="strip" />
    ))}
  </div>
);

export function Party(props: Props) {
  const { carried } = props.campaign;
  return (
    <ul className={styles.party}>
      {carried.options.party.map(({ items = [] }, seat) => (
        <li key={seat} data-member={seat}>
          <div className={styles.head}>
            <MemberFace {...props} seat={seat} />
            <h3>
              <bdi>{memberName(props, seat)}</bdi>
            </h3>
            <LevelTrack {...props} seat={seat} />
          </div>
          <Numbers {...props} seat={seat} />
          <PowerChips {...props} seat={seat} named />
          <Items ids={items} />
        </li>
      ))}
      {stashOf(carried).length > 0 && (
        <li>
          <div className={styles.head}>
            <h3>{tell('stash')}</h3>
          </div>
          <Items ids={stashOf(carried)} />
        </li>
      )}
    </ul>
  );
}
