import { CardButton } from '#renderer/hud/CardButton.tsx';
import { listFormat } from '#renderer/hud/formats.ts';
import { type Line, lineText } from '#renderer/hud/Sentence.tsx';
import { seatStyle } from '#renderer/hud/seatStyle.ts';
import { CommandFace, LoreFace } from '../cards/Cards.tsx';
import { battleNow, libraryOf } from '../state.ts';
import { nameOf } from '../text/names.ts';
import styles from './Log.module.css';
import { listOf, type Name, seatName, unitName } from './names.ts';

function Named({ name, plain }: { name: Name; plain?: boolean }) {
  if ('ids' in name) return <span className={styles.name}>{listOf(name.ids, name.either)}</span>;
  if ('command' in name || 'lore' in name) {
    const id = 'lore' in name ? name.lore : name.command;
    const words = <span className={styles.name}>{nameOf(id)}</span>;
    // A twist, a scenario or an ability can ask too.
    const { factions } = battleNow().content;
    if (plain || ('lore' in name && !factions.some(({ lore }) => lore.some((card) => card.id === id)))) return words;
    const face = 'lore' in name ? <LoreFace id={id} /> : <CommandFace id={id} />;
    return (
      <CardButton label={nameOf(id)} enlarged={face} placement="left" className={styles.card}>
        {words}
      </CardButton>
    );
  }
  const { view, playing } = battleNow();
  const ids = 'seat' in name ? [] : 'unit' in name ? [name.unit] : name.units;
  const units = ids.flatMap((id) => (playing?.view ?? view).units[id] ?? []);
  const seat = 'seat' in name ? name.seat : (units[0]?.seat ?? 0);
  return (
    <bdi className={styles.name} style={seatStyle(seat)}>
      {units.length > 0 ? listFormat('conjunction').format(ids.map(unitName)) : seatName(seat)}
    </bdi>
  );
}

const Words = lineText(Named);

/** A troop's name is plural and a legend's is not, so in English a line about a legend has a form of its own. */
function agreeing(line: Line<Name>): Line<Name> {
  const subject = line.names?.unit;
  if (!subject || !('unit' in subject)) return line;
  const { content, view } = battleNow();
  const kind = view.units[subject.unit]?.kind;
  const legend = kind && libraryOf(content).unit(kind).troop === 'legend';
  return legend ? { ...line, values: { context: 'legend', ...line.values } } : line;
}

export const LineText = ({ line, plain }: { line: Line<Name> | Line<Name>[]; plain?: boolean }) => (
  <Words line={Array.isArray(line) ? line.map(agreeing) : agreeing(line)} plain={plain} />
);
