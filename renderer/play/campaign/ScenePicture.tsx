import type { CSSProperties } from 'react';
import { Icon } from '#renderer/hud/Icon.tsx';
import { Picture } from '#renderer/hud/Picture.tsx';
import { Portrait } from '#renderer/table/figures/Portrait.tsx';
import { type CampaignNode, type Land, PARTY } from '#shared/campaign/graph.ts';
import type { Figure } from '#shared/figure.ts';
import { metAt } from './met.ts';
import styles from './ScenePicture.module.css';
import { type ShownCampaign, useStory } from './useStory.ts';

const COLOURS: Record<Land, string> = {
  plains: '#86a94e',
  forest: '#3f8a55',
  hills: '#b59244',
  mountains: '#6f84a8',
  marsh: '#4f8578',
  coast: '#3f95c4',
  snow: '#8fb6dd',
  sand: '#dba04e',
  waste: '#b8532f',
  cavern: '#7a5aa0',
};

const MOST_IN_PARTY = 3;

/** Figures in a row, of which the first stands in front and nearest the middle. */
function Group({ figures, side }: { figures: Figure[]; side: 'left' | 'right' | 'middle' }) {
  return (
    <div className={styles.group} data-side={side}>
      {figures.map((figure, place) => (
        <span key={place} style={{ '--place': place, '--size': Math.min(1.3, Math.sqrt(figure.size ?? 1)) } as CSSProperties}>
          <Portrait figure={figure} crop="full" />
        </span>
      ))}
    </div>
  );
}

/** A node's picture: the party and those whom it meets face each other on a painted ground. */
export function ScenePicture({ shown, node }: { shown: ShownCampaign; node: CampaignNode }) {
  const { screen } = useStory(shown);
  const { graph } = shown.campaign;
  const brief = node.type === 'match' ? screen.brief(shown, node.play) : undefined;
  const { figures: named, art = [], ground = brief ? 'night' : 'land' } = node.picture ?? {};
  const party = (named ?? [PARTY]).includes(PARTY) ? screen.party(shown).slice(0, MOST_IN_PARTY) : [];
  const met = metAt(screen, shown, node);
  const facing = party.length > 0 && met.length > 0;
  const icons = art.length > 0 ? art : met.length > 0 ? [] : (brief?.art ?? []);
  const alone = party.length + met.length === 0;
  const byDay = COLOURS[node.land ?? graph.land ?? 'plains'];
  const colour = ground === 'night' ? `color-mix(in oklab, ${byDay} 45%, #4a55c8)` : byDay;
  return (
    <div className={styles.picture} aria-hidden>
      <Picture className={styles.ground} seed={`${graph.id} ${node.id}`} colour={colour} ground={ground} icons={[]} />
      <div className={styles.props} data-place={alone ? 'alone' : facing ? 'between' : 'beside'}>
        {icons.map((name, place) => (
          <Icon key={place} name={name} />
        ))}
      </div>
      {party.length > 0 && <Group figures={party} side={facing || icons.length > 0 ? 'left' : 'middle'} />}
      {met.length > 0 && <Group figures={met} side={facing ? 'right' : icons.length > 0 ? 'left' : 'middle'} />}
    </div>
  );
}
