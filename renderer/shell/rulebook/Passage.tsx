import { memo } from 'react';
import { Link } from 'react-aria-components';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { openRulebook } from '../overlays';
import { withRuleLinks } from './sections';

const RULE = /^R\d+$/;

const components: Components = {
  strong: ({ children }) => <strong data-rule={RULE.test(String(children)) ? children : undefined}>{children}</strong>,
  // The window goes nowhere else, so any other link is only its words.
  a: ({ href = '', children }) =>
    RULE.test(href.slice(1)) ? <Link onPress={() => openRulebook(href.slice(1))}>{children}</Link> : children,
};

export const Passage = memo(({ markdown }: { markdown: string }) => (
  <Markdown remarkPlugins={[remarkGfm]} components={components} disallowedElements={['img']} skipHtml>
    {withRuleLinks(markdown)}
  </Markdown>
));
