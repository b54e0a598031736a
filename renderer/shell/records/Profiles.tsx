import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { Button } from '#renderer/hud/Button.tsx';
import { Dialog } from '#renderer/hud/Dialog.tsx';
import { Icon } from '#renderer/hud/Icon.tsx';
import { attempt, showNotice } from '#renderer/play/notices.ts';
import { closeTop } from '#renderer/play/overlays.ts';
import { profileName, useProfiles } from '#renderer/play/profile.ts';
import type { ProfileEntry } from '#shared/profile.ts';
import { Deletion, Naming, Placing, type Stranger, tellImported } from './ProfileQuestions.tsx';
import styles from './Profiles.module.css';

type Question =
  { ask: 'name'; profile?: ProfileEntry } | { ask: 'delete'; profile: ProfileEntry } | { ask: 'place'; stranger: Stranger };

function Row({ profile, onAsk }: { profile: ProfileEntry; onAsk(question: Question): void }) {
  const { t } = useTranslation('records');
  const { id, played } = profile;
  const current = useProfiles(({ current }) => current === id);
  const alone = useProfiles(({ all }) => all.length === 1);
  const name = profileName(profile);
  async function exportIt(): Promise<void> {
    const file = await request('exportProfile', id);
    if (file) showNotice(t('profile.exported', { file }));
  }
  return (
    <li className={styles.row} data-current={current || undefined}>
      <Button
        variant="bare"
        className={styles.choose}
        aria-current={current}
        autoFocus={current}
        onPress={() => attempt(request('switchProfile', id).then(closeTop))}
      >
        <Icon name={current ? 'check' : 'gi:visored-helm'} className={styles.emblem} />
        <span className={styles.words}>
          <bdi>{name}</bdi>
          <small>{[current && t('profile.playing'), t('played', { count: played })].filter(Boolean).join(' · ')}</small>
        </span>
      </Button>
      <Button
        variant="quiet"
        icon="gi:quill-ink"
        label={t('profile.rename', { name })}
        onPress={() => onAsk({ ask: 'name', profile })}
      />
      <Button variant="quiet" icon="export" label={t('profile.export', { name })} onPress={() => attempt(exportIt())} />
      <Button
        variant="quiet"
        icon="gi:trash-can"
        label={t('profile.delete', { name })}
        refusal={alone ? t('faults:lastProfile') : undefined}
        onPress={() => onAsk({ ask: 'delete', profile })}
      />
    </li>
  );
}

export default function Profiles() {
  const { t } = useTranslation('records');
  const all = useProfiles(({ all }) => all);
  const [question, setQuestion] = useState<Question>();
  const onClose = () => setQuestion(undefined);
  async function importOne(): Promise<void> {
    const imported = await request('importProfile', undefined);
    if (imported && 'stranger' in imported) setQuestion({ ask: 'place', stranger: imported.stranger });
    else if (imported) tellImported(imported);
  }
  const footer = (
    <>
      <Button icon="import" onPress={() => attempt(importOne())}>
        {t('profile.import')}
      </Button>
      <Button variant="primary" icon="gi:visored-helm" onPress={() => setQuestion({ ask: 'name' })}>
        {t('profile.create')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('profile.title')} className={styles.dialog} onClose={closeTop} footer={footer}>
      <ul className={styles.list}>
        {all.map((profile) => (
          <Row key={profile.id} profile={profile} onAsk={setQuestion} />
        ))}
      </ul>
      <p className={styles.about}>{t('profile.about')}</p>
      {question?.ask === 'name' && <Naming profile={question.profile} onClose={onClose} />}
      {question?.ask === 'delete' && <Deletion profile={question.profile} onClose={onClose} />}
      {question?.ask === 'place' && <Placing stranger={question.stranger} onClose={onClose} />}
    </Dialog>
  );
}
