import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { Choice, Toggle } from '#renderer/hud/Controls.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { Range } from '#renderer/hud/Range.tsx';
import { attempt } from '#renderer/play/notices.ts';
import { closeTop, openPacks } from '#renderer/play/overlays.ts';
import { changeSettings, useSettings } from '#renderer/settings.ts';
import { playSound } from '#renderer/table/sound.ts';
import { LANGUAGE_NAMES, LANGUAGES } from '#shared/language.ts';
import { QUALITIES, type Settings, SPEEDS, settingsSchema } from '#shared/settings.ts';
import styles from './SettingsDialog.module.css';

const MOTIONS = settingsSchema.shape.motion.unwrap().options;

export default function SettingsDialog() {
  const { t } = useTranslation('shell');
  const settings = useSettings();
  const { language, packs, setups } = settings;
  const field = <Name extends keyof Settings>(name: Name) => ({
    label: t(`settings.${name}.label`),
    hint: t(`settings.${name}.hint`),
    value: settings[name],
    onChange: (value: Settings[Name]) => attempt(changeSettings({ [name]: value })),
  });
  const options = <Value extends string>(name: keyof Settings, values: readonly Value[]) =>
    values.map((value) => ({ value, label: t(`settings.${name}.${value}`) }));
  const languages = [
    ...options('language', ['system'] as const),
    ...LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] })),
  ];
  const changeVolume = (volume: number) => {
    attempt(changeSettings({ volume }));
    playSound('coin');
  };
  const footer = (
    <>
      <Button icon="gi:cardboard-box" className={styles.packs} onPress={openPacks}>
        {t('packs:open')}
      </Button>
      <Button onPress={() => attempt(changeSettings(settingsSchema.parse({ language, packs, setups })))}>
        {t('settings.reset')}
      </Button>
      <Button variant="primary" onPress={closeTop}>
        {t('settings.done')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('hall.settings')} onClose={closeTop} footer={footer} className={styles.dialog}>
      <div className={styles.fields}>
        <Choice {...field('language')} options={languages} />
        <Choice {...field('speed')} options={options('speed', SPEEDS)} />
        <Toggle {...field('followAction')} />
        <Choice {...field('motion')} options={options('motion', MOTIONS)} />
        <Choice {...field('quality')} options={options('quality', QUALITIES)} />
        <Range {...field('textScale')} min={0.8} max={1.5} step={0.1} />
        <Range {...field('volume')} min={0} max={1} step={0.05} onChange={changeVolume} />
      </div>
    </Dialog>
  );
}
