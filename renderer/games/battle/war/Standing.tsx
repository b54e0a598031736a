import { useTranslation } from 'react-i18next';
import { CardButton } from '#renderer/hud/CardButton.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { RichText } from '#renderer/hud/RichText.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { Fact } from '#renderer/hud/Tip.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { Seat } from '#shared/game.ts';
import { SEATS } from '#shared/games/battle/constants.ts';
import { scoreOf, sideIn } from '#shared/games/battle/war.ts';
import { UnitFace } from '../cards/Cards.tsx';
import { listOf } from '../log/names.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { Stratagem } from './Stratagem.tsx';
import { factionIn, nameIn, SideLabel, type WarProps } from './sides.tsx';
import styles from './War.module.css';

const COUNTS = ['honours', 'points', 'spoils'] as const;

const countsOf = ({ campaign: { carried } }: WarProps, seat: Seat) => ({
  ...scoreOf(carried.fought, seat),
  spoils: sideIn(carried, seat).spoils,
});

/** The army that a side last mustered, from which its next muster starts. */
function Army({ war, seat }: { war: WarProps; seat: Seat }) {
  const { t } = useTranslation('battle-setup');
  const army = war.campaign.carried.fought.at(-1)?.armies?.[seat]?.army;
  const faction = factionIn(war, seat);
  const kinds = army ? [...new Set(army)] : faction.units.map(({ id }) => id);
  return (
    <>
      <h4>{t(army ? 'war.lastArmy' : 'war.roster')}</h4>
      <div className={styles.army}>
        {kinds.map((kind) => {
          const copies = army?.filter((each) => each === kind) ?? [kind];
          const figure = faction.units.find(({ id }) => id === kind)?.figure;
          return (
            <CardButton key={kind} label={listOf(copies)} enlarged={<UnitFace id={kind} faction={faction} />}>
              <span className={styles.unit}>
                {figure ? <Portrait figure={figure} crop="full" /> : <Icon name="gi:tombstone" />}
                <small>{listOf(copies)}</small>
              </span>
            </CardButton>
          );
        })}
      </div>
    </>
  );
}

/** B40, B41, B43: the score, and what each side brings to the next battle. */
export function Standing(war: WarProps) {
  const { t } = useTranslation('battle-setup');
  return (
    <div className={styles.standing}>
      {SEATS.map((seat) => {
        const { stratagems } = sideIn(war.campaign.carried, seat);
        return (
          <section key={seat} style={seatStyle(seat)} aria-label={nameIn(war, seat)}>
            <SideLabel war={war} seat={seat} />
            <dl className={styles.counts}>
              {COUNTS.map((word) => (
                <div key={word}>
                  <dt>{t(`battle-text:symbol.${word}`)}</dt>
                  <dd>
                    {countsOf(war, seat)[word]} <Icon name={SYMBOL_LOOKS[word].icon} colour={SYMBOL_LOOKS[word].colour} />
                  </dd>
                </div>
              ))}
            </dl>
            <Army war={war} seat={seat} />
            {stratagems.length > 0 && <h4>{t('war.stratagems')}</h4>}
            {stratagems.map((each) => (
              <Stratagem key={each.twist} {...each} />
            ))}
          </section>
        );
      })}
    </div>
  );
}

export function WarTally(war: WarProps) {
  const { t } = useTranslation('battle-setup');
  return (
    <div className={styles.tally}>
      {SEATS.map((seat) => {
        const values = { name: nameIn(war, seat), ...countsOf(war, seat) };
        return (
          <Fact
            key={seat}
            className={styles.tallied}
            label={t('war.tallyLabel', values)}
            tip={t('war.tallyTip')}
            placement="bottom"
          >
            <SideLabel war={war} seat={seat} />
            <span>
              <RichText text={t('war.tally', values)} />
            </span>
          </Fact>
        );
      })}
    </div>
  );
}
