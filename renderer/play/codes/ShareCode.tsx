import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { request } from '#renderer/bridge.ts';
import { Button } from '#renderer/hud/Button.tsx';
import type { Fault, FaultData } from '#shared/fault.ts';
import { useCampaign } from '../campaign/store.ts';
import { attempt, faultText } from '../notices.ts';
import { usePlayback } from '../playback.ts';
import styles from './ShareCode.module.css';

/** The code of the game on the table, with a button that copies it. Where there is none it shows nothing, unless it `explains`. */
export function ShareCode({ explains }: { explains?: boolean }) {
  const { t } = useTranslation('codes');
  const match = usePlayback(({ shown }) => shown?.id);
  const map = useCampaign(({ shown }) => shown?.id);
  const inCampaign = usePlayback(({ shown }) => !shown || Boolean(shown.campaign));
  const id = match ?? map;
  const [reply, setReply] = useState<{ code: string } | { fault: FaultData }>();
  const [copied, setCopied] = useState(false);
  useEffect(() => {
    if (id)
      request('code', id).then(
        (code) => setReply({ code }),
        (fault: Fault) => setReply({ fault }),
      );
  }, [id]);

  if (reply && 'fault' in reply) return explains && <p className={styles.about}>{faultText(reply.fault)}</p>;
  const about = t(inCampaign ? 'share.campaign' : 'share.match');
  const copy = () => id && attempt(request('copyCode', id).then(() => setCopied(true)));
  return (
    <>
      {explains && <p className={styles.about}>{about}</p>}
      <div className={styles.row}>
        {!explains && <span className={styles.label}>{t('share.title')}</span>}
        <span className={styles.code} translate="no" data-code>
          {reply?.code}
        </span>
        <Button
          variant={explains ? 'primary' : 'normal'}
          icon={copied ? 'check' : 'gi:papers'}
          tip={explains ? undefined : about}
          autoFocus={explains}
          onPress={copy}
        >
          {t(copied ? 'share.copied' : 'share.copy')}
        </Button>
      </div>
    </>
  );
}
