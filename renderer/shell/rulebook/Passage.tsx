import { memo } from 'react';
import Markdown, { type Components } from 'react-markdown';
import remarkGfm from 'remark-gfm';

const RULE = /^[A-Z]\d+$/;

const components: Components = {
  strong: ({ children }) => <strong data-rule={RULE.test(String(children)) ? children : undefined}>{children}</strong>,
};

/** The window goes nowhere else, so a link is only its words. A ruling's mark stays on the line of its sentence. */
export const Passage = memo(({ markdown }: { markdown: string }) => (
  <Markdown remarkPlugins={[remarkGfm]} components={components} disallowedElements={['a', 'img']} unwrapDisallowed skipHtml>
    {markdown.replace(/(?<=\.)\s(?=[†‡])/g, '\u00a0')}
  </Markdown>
));
