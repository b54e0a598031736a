import { Glyph } from '../../../hud/RichText';
import { SYMBOL_LOOKS, type SymbolWord } from '../symbols';

export const Sign = ({ word }: { word: SymbolWord }) => <Glyph symbol={SYMBOL_LOOKS[word]} />;
