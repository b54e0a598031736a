import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { i18next } from '#renderer/i18n.ts';
import { attempt, showNotice } from '#renderer/play/notices.ts';
import { profileName, useCurrentProfile } from '#renderer/play/profile.ts';
import { LONGEST_LIST_NAME } from '#shared/lists.ts';
import type { ProfileEntry, ProfileImported } from '#shared/profile.ts';
import { NameDialog } from '../hall/NameDialog.tsx';
import { TrashQuestion } from '../TrashQuestion.tsx';
import styles from './Profiles.module.css';

export type Stranger = Pick<ProfileEntry, 'name' | 'played'>;

export function tellImported(imported: ProfileImported): void {
  const { added: count } = imported;
  showNotice(i18next.t(`records:profile.${count > 0 ? 'imported' : 'nothingNew'}`, { name: profileName(imported), count }));
}

/** With no profile, it names a new one. */
export function Naming({ profile, onClose }: { profile?: ProfileEntry; onClose(): void }) {
  const { t } = useTranslation('records');
  function onName(name: string): void {
    if (!name) showNotice(t('profile.needsName'), 'bad');
    else attempt(profile ? request('renameProfile', { id: profile.id, name }) : request('createProfile', name));
  }
  return (
    <NameDialog
      title={profile ? t('profile.renameTitle') : t('profile.create')}
      hint={t('profile.nameHint')}
      confirm={t(profile ? 'profile.renameIt' : 'profile.createIt')}
      suggestion={profile ? profileName(profile) : ''}
      longest={LONGEST_LIST_NAME}
      onName={onName}
      onClose={onClose}
    />
  );
}

export function Deletion({ profile, onClose }: { profile: ProfileEntry; onClose(): void }) {
  const { t } = useTranslation('records');
  const remove = async (forGood: boolean) => (await request('deleteProfile', { id: profile.id, forGood })) !== 'noTrash';
  return (
    <TrashQuestion
      title={t('profile.deleteTitle')}
      keep={t('library:cancel')}
      className={styles.question}
      remove={remove}
      onClose={onClose}
    >
      {(forGood) => <p>{t(forGood ? 'profile.noTrash' : 'profile.toTrash', { name: profileName(profile) })}</p>}
    </TrashQuestion>
  );
}

/** An imported profile may be this player's own from another computer, or someone else's. */
export function Placing({ stranger, onClose }: { stranger: Stranger; onClose(): void }) {
  const { t } = useTranslation('records');
  const values = { name: profileName(stranger), own: profileName(useCurrentProfile() ?? { name: '' }) };
  function place(where: 'merge' | 'add'): void {
    attempt(request('placeProfile', { where, unnamed: t('profile.unnamed') }).then(tellImported));
    onClose();
  }
  const footer = (
    <>
      <Button onPress={() => place('merge')}>{t('profile.merge')}</Button>
      <Button variant="primary" autoFocus onPress={() => place('add')}>
        {t('profile.add')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('profile.placeTitle')} className={styles.question} onClose={onClose} footer={footer}>
      <p>
        <bdi>{values.name}</bdi> · {t('played', { count: stranger.played })}
      </p>
      <p>{t('profile.place', values)}</p>
    </Dialog>
  );
}
