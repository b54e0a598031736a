import { RichText } from '#renderer/hud/RichText.tsx';
import { sentences } from '#renderer/play/cards/prose.ts';
import { useLibrary } from '../state.ts';
import { twistText } from '../text/twists.ts';

export const TwistRules = ({ id }: { id: string }) => <RichText text={sentences(...twistText(useLibrary().twist(id)))} />;
