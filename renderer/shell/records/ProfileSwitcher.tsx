import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import { classes } from '#renderer/hud/classes.ts';
import { openProfiles } from '#renderer/play/overlays.ts';
import { profileName, useCurrentProfile } from '#renderer/play/profile.ts';
import styles from './ProfileSwitcher.module.css';

/** Says whose results are being kept, and opens the list of profiles. */
export function ProfileSwitcher({ className }: { className?: string }) {
  const { t } = useTranslation('records');
  const profile = useCurrentProfile();
  if (!profile) return null;
  const name = profileName(profile);
  return (
    <Button
      icon="gi:visored-helm"
      className={classes(styles.switcher, className)}
      aria-label={t('profile.current', { name })}
      tip={t('profile.switchTip')}
      placement="bottom"
      onPress={openProfiles}
    >
      <bdi>{name}</bdi>
    </Button>
  );
}
