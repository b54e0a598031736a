import type { CSSProperties } from 'react';
import { useTranslation } from 'react-i18next';
import { Icon } from '#renderer/hud/Icon.tsx';
import type { Build } from '#shared/games/realm/callings.ts';
import { buildLook } from '../symbols.ts';
import styles from './BuildTag.module.css';

/** A build's symbol in its colour and, unless it is `bare`, its name. */
export function BuildTag({ build, bare }: { build: Build; bare?: boolean }) {
  const { t } = useTranslation();
  const { icon, colour, label } = buildLook(build);
  return (
    <span className={styles.tag} style={{ '--build': colour } as CSSProperties} data-build={build.id}>
      <Icon name={icon} label={bare ? t(label) : undefined} />
      {!bare && t(label)}
    </span>
  );
}
