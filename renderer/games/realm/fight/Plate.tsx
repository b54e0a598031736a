import type { CSSProperties, ReactNode } from 'react';
import { Icon } from '#renderer/hud/Icon.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { Fact } from '#renderer/hud/Tip.tsx';
import { seatColour } from '#renderer/table/seats.ts';
import { HOUSE } from '#shared/game.ts';
import type { CardId } from '#shared/games/realm/constants.ts';
import type { SideView } from '#shared/games/realm/view.ts';
import { FamilySign } from '../cards/FamilySign.tsx';
import { Sign } from '../cards/Sign.tsx';
import { useRealm } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { eliteText, familyName, familyWords } from '../text/family.ts';
import { cardName } from '../text/names.ts';
import styles from './Plate.module.css';
import { useFamily } from './useFamily.ts';
import { say } from './wording.ts';

export const colourOf = ({ seat }: SideView): string => (seat === HOUSE ? '#c8452f' : seatColour(seat));

function Health({ fighter: { card, health, damage }, threat }: { fighter: SideView; threat: number }) {
  const left = health - damage;
  return (
    <div className={styles.health} role="img" aria-label={say('health', { name: cardName(card), left, health })}>
      <Icon name={SYMBOL_LOOKS.health.icon} colour={SYMBOL_LOOKS.health.colour} />
      <span className={styles.bar} data-long={health > 24 || undefined}>
        {[...Array(health).keys()].map((pip) => (
          <span key={pip} data-pip={pip >= left ? 'lost' : pip >= left - threat ? 'threatened' : 'left'} />
        ))}
      </span>
      {say('healthLeft', { left, health })}
    </div>
  );
}

/** R54, R55 */
function Kin({ card }: { card: CardId }) {
  const { family, elite, abilities } = useFamily(card);
  if (!family) return null;
  const [name, eliteName] = [familyName(family), familyWords(family, 'elite')];
  const advice = abilities.length > 0 && familyWords(family, 'advice');
  return (
    <span className={styles.kin} data-family={family.id}>
      <Fact label={name} tip={<RichText text={advice || say('familyTokens', { name })} />}>
        <FamilySign family={family} />
        {name}
      </Fact>
      {elite && (
        <Fact label={eliteName} tip={<RichText text={eliteText(family) ?? ''} />} data-elite>
          <Sign word="elite" />
          {eliteName}
        </Fact>
      )}
    </span>
  );
}

interface Props {
  fighter: SideView;
  acting: boolean;
  /** The damage that the choice in hand would do to it. */
  threat?: number;
  /** Shown below the children, where they cannot scroll it out of sight. */
  penalty?: string;
  children?: ReactNode;
}

/** A side's name and health. */
export function Plate({ fighter, acting, threat = 0, penalty, children }: Props) {
  const player = useRealm(({ players }) => players[fighter.controller]?.name);
  return (
    <div className={styles.plate} style={{ '--side': colourOf(fighter) } as CSSProperties} data-acting={acting ? '' : undefined}>
      <div className={styles.head}>
        <h2>{cardName(fighter.card)}</h2>
        <Kin card={fighter.card} />
        {player && <span className={styles.player}>{player}</span>}
        <Health fighter={fighter} threat={threat} />
      </div>
      {children}
      {penalty && (
        <strong className={styles.penalty} data-penalty>
          <RichText text={penalty} />
        </strong>
      )}
    </div>
  );
}
