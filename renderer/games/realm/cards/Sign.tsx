import { Glyph } from '#renderer/hud/RichText.tsx';
import { SYMBOL_LOOKS, type SymbolWord } from '../symbols.ts';

export const Sign = ({ word }: { word: SymbolWord }) => <Glyph symbol={SYMBOL_LOOKS[word]} />;
