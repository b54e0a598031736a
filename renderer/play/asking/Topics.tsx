import { Choice } from '#renderer/hud/Controls.tsx';
import { ASKINGS } from '#shared/asking.ts';
import type { Topic } from '../screen.ts';
import styles from './Asking.module.css';
import { useAsking } from './asking.ts';

/** One topic's settings, with what the chosen one does. */
export function TopicChoice({ topic, label, options }: Topic) {
  const [asking, choose] = useAsking(topic);
  const offered = ASKINGS.flatMap((value) => (options[value] ? { value, label: options[value].label } : []));
  return (
    <div className={styles.topic}>
      <span aria-hidden>{label}</span>
      <Choice label={label} options={offered} value={asking} onChange={choose} />
      <p>{options[asking]?.about}</p>
    </div>
  );
}
