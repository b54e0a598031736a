import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { percent } from '#renderer/hud/Odds.tsx';
import { Picture } from '#renderer/hud/Picture.tsx';
import { Symbols } from '#renderer/hud/RichText.tsx';
import { Sentence } from '#renderer/hud/Sentence.tsx';
import { i18next } from '#renderer/i18n.ts';
import { iconPath } from '#renderer/icons.ts';
import { namedIcons } from '../../../scripts/icons-plugin.ts';

test('every icon that the source or the content names is bundled', () => {
  const standIn = iconPath('no-such-icon');
  expect(standIn).not.toBe('');
  expect(namedIcons().filter((name) => iconPath(name) === standIn)).toEqual(['polar-star']);
});

test('only certainty is shown as 0% or 100%', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual([0, 1, 50, 99, 100]);
});

test('a message’s symbols are drawn and named, and a player’s name stays text', () => {
  i18next.addResourceBundle('en', 'sample', { gold: 'gold', gains: '{{name}} gains 2 [gold] [sic].' });
  const html = renderToStaticMarkup(
    <Symbols value={{ gold: { icon: 'gi:two-coins', colour: '#fc0', label: 'sample:gold' } }}>
      <Sentence line={{ key: 'sample:gains', names: { name: '<b>[gold] $t(sample:gold)' } }} draw={(name) => name} />
    </Symbols>,
  );
  expect(html.match(/aria-label="gold"/g)).toHaveLength(1);
  expect(html).toContain('&lt;b&gt;[gold] $t(sample:gold)');
  expect(html).toContain('[sic]');
});

test('a picture depends on its seed alone', () => {
  const paint = (seed: string) => renderToStaticMarkup(<Picture seed={seed} colour="#6c6" ground="land" icons={['gi:castle']} />);
  expect(paint('a')).toBe(paint('a'));
  expect(paint('a')).not.toBe(paint('b'));
});
