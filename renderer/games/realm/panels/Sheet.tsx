import type { CSSProperties } from 'react';
import { Toolbar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { Icon } from '#renderer/hud/Icon.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { Fact } from '#renderer/hud/Tip.tsx';
import type { Asset } from '#shared/games/realm/cards.ts';
import { ASSET_KINDS, type AssetKind, isPersonal, PERSONAL_KINDS } from '#shared/games/realm/constants.ts';
import type { HeroView } from '#shared/games/realm/view.ts';
import { CardChip, CardHandle } from '../cards/CardHandle.tsx';
import { seatName } from '../log/names.ts';
import { useLibrary, useRealm, useView } from '../state.ts';
import { SYMBOL_LOOKS } from '../symbols.ts';
import { cardName } from '../text/names.ts';
import { choose, useChoices } from './choices.ts';
import { Face } from './Face.tsx';
import { Gathered } from './Gathered.tsx';
import styles from './Sheet.module.css';
import { Attributes, Health, Tokens, Wealth } from './Stats.tsx';

/** Any other prize is only among the hero's cards, since the sheet has no room for it. */
const isWorn = ({ kind, token }: Asset) => !isPersonal(kind) || token !== undefined;

function AssetSlot({ hero, kind }: { hero: HeroView; kind: AssetKind }) {
  const { t } = useTranslation('realm');
  const { card } = useLibrary();
  const { offered } = useChoices();
  const assets = hero.assets.map(card).filter((asset) => asset.type === 'asset' && asset.kind === kind && isWorn(asset));
  if (assets.length === 0 && !isPersonal(kind)) {
    return (
      <Fact className={styles.vacant} label={t(`sheet.no.${kind}`)} tip={t('sheet.noTip')}>
        <Icon name={SYMBOL_LOOKS[kind].icon} />
      </Fact>
    );
  }
  return assets.map((asset) => {
    const { id } = asset;
    const stowed = hero.stowed.includes(id);
    const open = offered({ type: 'stow', card: id });
    return (
      <span key={id} className={classes(styles.asset, stowed && styles.stowed)}>
        <CardHandle id={id} errand>
          <CardChip id={id} />
        </CardHandle>
        {'token' in asset && asset.token && (
          <Button
            variant="bare"
            className={styles.stow}
            icon={stowed ? 'close' : 'check'}
            label={t(stowed ? 'sheet.unstow' : 'sheet.stow', { card: cardName(id) })}
            tip={t('sheet.stowTip')}
            refusal={open ? undefined : t('sheet.stowWhen')}
            data-choice={open ? 'stow' : undefined}
            data-of={id}
            onPress={() => choose({ type: 'stow', card: id })}
          />
        )}
      </span>
    );
  });
}

/** More tokens than the first take two rows. More than the second have their backs tucked under their fronts. */
const [ONE_ROW, SIDE_BY_SIDE] = [4, 8];

/** They shrink to the room that the assets leave. */
function TokenRows({ hero }: { hero: HeroView }) {
  const count = hero.tokens.length;
  const columns = count > ONE_ROW ? Math.ceil(count / 2) : count;
  return (
    <span
      className={classes(styles.tokenRows, count > ONE_ROW && styles.twoRows, count > SIDE_BY_SIDE && styles.tucked)}
      style={{ '--columns': columns } as CSSProperties}
    >
      <Tokens hero={hero} />
    </span>
  );
}

/** The viewer's hero or, when only computers play, the one whose turn it is. */
export function Sheet() {
  const { t } = useTranslation('realm');
  const viewer = useRealm((shown) => shown.viewer);
  const seat = useView(({ turn }) => (viewer < 0 ? (turn?.seat ?? 0) : viewer));
  const hero = useView(({ heroes }) => heroes[seat]);
  if (!hero) return null;
  return (
    <Toolbar className={styles.sheet} style={seatStyle(seat)} aria-label={t('sheet.title')} data-sheet>
      <CardHandle id={hero.id} className={styles.portrait}>
        <Face seat={seat} />
      </CardHandle>
      <div className={styles.head}>
        <strong>{seatName(seat)}</strong>
        <Gathered hero={hero} />
        <Health hero={hero} />
      </div>
      <div className={classes(styles.row, styles.attributes)}>
        <Attributes hero={hero} />
      </div>
      <div className={classes(styles.row, styles.wealth)}>
        <Wealth hero={hero} />
      </div>
      <div className={styles.gear}>
        {[...ASSET_KINDS, ...PERSONAL_KINDS].map((kind) => (
          <AssetSlot key={kind} hero={hero} kind={kind} />
        ))}
        <Fact
          className={styles.tokens}
          label={t('sheet.tokens', { count: hero.tokens.length })}
          tip={
            <div className={styles.allTokens}>
              <Tokens hero={hero} />
            </div>
          }
        >
          <TokenRows hero={hero} />
        </Fact>
      </div>
    </Toolbar>
  );
}
