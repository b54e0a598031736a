import { useTranslation } from 'react-i18next';
import { Button } from '#renderer/hud/Button.tsx';
import type { CheckedList } from '#renderer/play/lists/kept.ts';
import type { FaultData } from '#shared/fault.ts';
import type { SavedArmy } from '#shared/games/battle/army.ts';
import type { Faction } from '#shared/games/battle/content.ts';
import styles from './Muster.module.css';

export const lacksFaction = (faults: FaultData[]): boolean => faults.some(({ code }) => code === 'unknownFaction');

interface Props {
  army: CheckedList<SavedArmy>;
  faction: Faction;
  nameOf(id: string): string;
  /** With the part's words, and the army as it would be without it. */
  onTakeOut(part: string, list: SavedArmy): void;
}

/** What a saved army has and this game lacks, each with a button that takes it out of the saved army. */
export function MissingParts({ army: { list, faults }, faction, nameOf, onTakeOut }: Props) {
  const { t } = useTranslation('battle-setup');
  if (lacksFaction(faults)) return <p className={styles.missing}>{t('saved.noFaction', { name: nameOf(list.faction) })}</p>;

  function partOf({
    unit,
    deck,
    swap,
  }: FaultData['values']): { text: string; tip?: string; without: Partial<SavedArmy> } | undefined {
    if (unit !== undefined) {
      const army = list.army.filter((kind) => kind !== unit);
      return { text: t('saved.unit', { name: nameOf(String(unit)), number: list.army.length - army.length }), without: { army } };
    }
    const [first] = faction.decks;
    if (deck !== undefined && first) {
      const tip = t('saved.deckTip', { name: nameOf(first.id) });
      return { text: t('saved.deck', { name: nameOf(list.deck) }), tip, without: { deck: first.id } };
    }
    const cards = list.swaps[Number(swap)];
    if (!cards) return undefined;
    const swaps = list.swaps.toSpliced(Number(swap), 1);
    return { text: t('saved.swap', { out: nameOf(cards.out), in: nameOf(cards.in) }), without: { swaps } };
  }

  const parts = faults.flatMap(({ values }) => {
    const part = partOf(values);
    return part ? { ...part, key: JSON.stringify(values) } : [];
  });
  return (
    parts.length > 0 && (
      <div className={styles.missing}>
        <p>{t('saved.missing')}</p>
        {parts.map(({ key, text, tip, without }) => (
          <Button
            key={key}
            icon="close"
            aria-label={t('saved.takeOut', { part: text })}
            tip={tip}
            onPress={() => onTakeOut(text, { ...list, ...without })}
          >
            {text}
          </Button>
        ))}
      </div>
    )
  );
}
