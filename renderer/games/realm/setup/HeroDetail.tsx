import { useTranslation } from 'react-i18next';
import { Icon } from '#renderer/hud/Icon.tsx';
import { RichLines } from '#renderer/hud/RichText.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { Fact } from '#renderer/hud/Tip.tsx';
import { ChanceIcon } from '#renderer/play/setup/picker.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import type { Seat } from '#shared/game.ts';
import type { HeroCard } from '#shared/games/realm/cards.ts';
import { STATS } from '#shared/games/realm/constants.ts';
import type { RealmContent } from '#shared/games/realm/content.ts';
import { OtherTokens } from '../cards/OtherTokens.tsx';
import { TokenChip } from '../fight/TokenChip.tsx';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { cardName, flavour } from '../text/names.ts';
import { rulesText } from '../text/rules.ts';
import styles from './HeroDetail.module.css';

function HeroFacts({ hero }: { hero: HeroCard }) {
  const { t } = useTranslation('realm-setup');
  return (
    <>
      <div className={styles.stats}>
        {[...STATS, 'gold' as const].map((stat) => (
          <Fact
            key={stat}
            className={styles.stat}
            label={t(`stats.${stat}.value`, { value: hero[stat] })}
            tip={t(`stats.${stat}.tip`)}
          >
            <b>
              <Icon name={SYMBOL_LOOKS[stat].icon} colour={SYMBOL_LOOKS[stat].colour} />
              {hero[stat]}
            </b>
            {t(`stats.${stat}.name`)}
          </Fact>
        ))}
      </div>
      <div className={styles.columns}>
        <section>
          <h4>{t('abilities')}</h4>
          <RichLines lines={rulesText(hero)} />
        </section>
        <section>
          <h4>{t('tokens')}</h4>
          <div className={styles.pools}>
            <div className={styles.tokens}>
              {hero.tokens.map((token, index) => (
                <TokenChip key={index} token={token} />
              ))}
            </div>
            <OtherTokens hero={hero} upright />
          </div>
        </section>
      </div>
    </>
  );
}

export function HeroDetail({ content, id, seat }: { content: RealmContent; id: string | null; seat: Seat }) {
  const { t } = useTranslation('realm-setup');
  const hero = content.heroes.find((each) => each.id === id);
  return (
    <div className={styles.detail}>
      <div className={styles.figure} style={seatStyle(seat)}>
        {id ? <Portrait figure={content.figures[id]} crop="full" seat={seat} /> : <ChanceIcon className={styles.chance} />}
      </div>
      <div className={styles.words}>
        <header>
          <h3>{hero ? cardName(hero.id) : t('chance.name')}</h3>
          <p className={styles.flavour}>{hero ? flavour(hero.id) : t('chance.text')}</p>
        </header>
        {hero && <HeroFacts hero={hero} />}
      </div>
    </div>
  );
}
