import { RichText } from '#renderer/hud/RichText.tsx';
import { sentences } from '#renderer/play/cards/prose.ts';
import { twistCard } from '#shared/games/realm/twists.ts';
import { useContent } from '../state.ts';
import { rulesText } from '../text/rules.ts';

export function TwistRules({ id }: { id: string }) {
  const twist = useContent().twists.find((each) => each.id === id);
  return twist && <RichText text={sentences(...rulesText(twistCard(twist)))} />;
}
