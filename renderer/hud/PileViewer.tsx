import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { CardBack } from './Card.tsx';
import { Dialog } from './Dialog.tsx';
import { CardRow } from './Panel.tsx';
import styles from './PileViewer.module.css';

export interface Pile {
  id: string;
  name: string;
  colour: string;
  icon: string;
  /** The cards still face down. */
  left: number;
  /** The discards, the top one first. */
  discards: ReactNode[];
}

export function PileViewer({ piles, first, onClose }: { piles: Pile[]; first: string; onClose(): void }) {
  const { t } = useTranslation('hud');
  return (
    <Dialog title={t('piles.title')} wide className={styles.viewer} onClose={onClose}>
      <Tabs className={styles.tabs} defaultSelectedKey={first}>
        <TabList className={styles.list} aria-label={t('piles.decks')}>
          {piles.map(({ id, name, colour, icon }) => (
            <Tab key={id} id={id} className={styles.tab}>
              <CardBack colour={colour} icon={icon} className={styles.back} />
              {name}
            </Tab>
          ))}
        </TabList>
        {piles.map(({ id, left, discards }) => (
          <TabPanel key={id} id={id} className={styles.pile}>
            <p>
              <span>{t('piles.left', { count: left })}</span> <span>{t('piles.discards', { count: discards.length })}</span>
            </p>
            <CardRow>{discards}</CardRow>
          </TabPanel>
        ))}
      </Tabs>
    </Dialog>
  );
}
