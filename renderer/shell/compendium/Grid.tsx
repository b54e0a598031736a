import { memo, useCallback, useState } from 'react';
import { Collection, Header, ListBox, ListBoxItem, ListBoxSection } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import styles from './Compendium.module.css';
import type { Group, Item } from './catalogue.ts';

/** A card is drawn, and its portrait painted, only once it comes near the view. */
const Slot = memo(function Slot({ item }: { item: Item }) {
  const [seen, setSeen] = useState(false);
  const watch = useCallback((slot: HTMLElement | null) => {
    if (!slot) return;
    const observer = new IntersectionObserver((changes) => changes.some((each) => each.isIntersecting) && setSeen(true), {
      root: slot.closest('[role=listbox]'),
      rootMargin: '30%',
    });
    observer.observe(slot);
    return () => observer.disconnect();
  }, []);
  return seen ? item.card : <div ref={watch} className={styles.blank} />;
});

interface Props {
  groups: Group[];
  chosen: number;
  onChoose(key: number): void;
}

export function Grid({ groups, chosen, onChoose }: Props) {
  const { t } = useTranslation('compendium');
  return (
    <ListBox
      className={styles.grid}
      aria-label={t('cards')}
      layout="grid"
      selectionMode="single"
      selectionBehavior="replace"
      escapeKeyBehavior="none"
      disallowEmptySelection
      selectedKeys={[chosen]}
      onSelectionChange={([key]) => onChoose(Number(key))}
      items={groups}
    >
      {({ key, title, items }) => (
        <ListBoxSection id={`group ${key}`} className={styles.group}>
          <Header>{title}</Header>
          <Collection items={items}>
            {(item) => (
              <ListBoxItem id={item.key} textValue={item.name} aria-label={item.name} className={styles.slot}>
                <Slot item={item} />
              </ListBoxItem>
            )}
          </Collection>
        </ListBoxSection>
      )}
    </ListBox>
  );
}
