import { useMemo } from 'react';
import { Input, Label, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Choice, Toggle } from '#renderer/hud/Controls.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { DialogButton } from '#renderer/hud/DialogButton.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { RichLines } from '#renderer/hud/RichText.tsx';
import type { Laid } from '#shared/games/realm/board.ts';
import { HEARTLAND, LAND_SEEDS } from '#shared/games/realm/constants.ts';
import type { RealmContent } from '#shared/games/realm/content.ts';
import { type LandOptions, landsFor } from '#shared/games/realm/lands.ts';
import type { Scenario } from '#shared/games/realm/scenario.ts';
import { MapPicture } from '../board/MapPicture.tsx';
import { landText } from '../text/land.ts';
import { landName } from '../text/names.ts';
import styles from './LandChoice.module.css';

interface Props {
  content: RealmContent;
  scenario: Scenario;
  /** These two are from `useLandOptions`. */
  options: LandOptions;
  map: Laid;
  onChange(options: LandOptions): void;
}

/** No id has these marks. */
const [OWN, NEW] = ['*own', '*new'];
const anySeed = () => Math.floor(Math.random() * LAND_SEEDS);

function Seed({ seed, onChange }: { seed: number; onChange(seed: number): void }) {
  const { t } = useTranslation('realm-board');
  const typed = (text: string) => onChange(Number(text.normalize('NFKC').replace(/\D/g, '')) % LAND_SEEDS);
  return (
    <TextField className={styles.seed} inputMode="numeric" value={String(seed)} onChange={typed}>
      <Label>{t('land.choice.seed')}</Label>
      <Input spellCheck={false} onFocus={({ target }) => target.select()} />
      <Button icon="gi:rolling-dices" onPress={() => onChange(anySeed())}>
        {t('land.choice.another')}
      </Button>
    </TextField>
  );
}

function LandSheet({ content, scenario, options: { land, landSeed, shuffledGems }, map, onChange }: Props) {
  const { t } = useTranslation('realm-board');
  const lands = useMemo(() => landsFor(content, scenario), [content, scenario]);
  const change = (where: LandOptions, shuffled = shuffledGems) => onChange(shuffled ? { ...where, shuffledGems: true } : where);
  const where = landSeed === undefined ? (land ? { land } : {}) : { landSeed };
  return (
    <div className={styles.sheet}>
      {lands.length > 0 && (
        <Choice
          label={t('land.choice.title')}
          options={[
            { value: OWN, label: t('land.choice.own') },
            ...lands.map((each) => ({ value: each.id ?? HEARTLAND, label: landName(each) })),
            { value: NEW, label: t('land.choice.new') },
          ]}
          value={landSeed === undefined ? (land ?? OWN) : NEW}
          onChange={(chosen) => change(chosen === NEW ? { landSeed: anySeed() } : chosen === OWN ? {} : { land: chosen })}
        />
      )}
      <MapPicture className={styles.picture} map={map} />
      <div className={styles.about}>
        {landSeed !== undefined && <Seed seed={landSeed} onChange={(seed) => change({ landSeed: seed })} />}
        <p className={styles.flavour}>
          {t(
            scenario.map
              ? 'land.choice.fixed'
              : landSeed === undefined
                ? `realm-lands:${map.id ?? HEARTLAND}.flavour`
                : 'land.choice.newHint',
          )}
        </p>
        <RichLines lines={landText(map)} />
        <Toggle
          label={t('land.choice.shuffle')}
          hint={t('land.choice.shuffleHint')}
          value={shuffledGems === true}
          onChange={(shuffled) => change(where, shuffled)}
        />
      </div>
    </div>
  );
}

/** R56, R58: a button that shows the land, and opens the choice of another. */
export function LandChoice(props: Props) {
  const { t } = useTranslation('realm-board');
  const { scenario, options, map } = props;
  const name = scenario.map ? t('land.choice.own') : landName(map);
  const shown = options.shuffledGems ? t('land.choice.shuffled', { land: name }) : name;
  const dialog = (close: () => void) => (
    <Dialog
      title={t('land.choice.title')}
      wide
      onClose={close}
      footer={
        <Button variant="primary" onPress={close}>
          {t('land.choice.done')}
        </Button>
      }
    >
      <LandSheet {...props} />
    </Dialog>
  );
  return (
    <DialogButton className={styles.button} label={t('land.choice.button', { land: shown })} dialog={dialog}>
      <MapPicture className={styles.thumbnail} map={map} />
      {name}
      {options.shuffledGems && <Icon name="gi:cut-diamond" />}
    </DialogButton>
  );
}
