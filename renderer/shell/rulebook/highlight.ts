const NAME = 'rulebook-match';

/** Marks each match in an element's text, without touching the DOM. It returns the function that clears the marks. */
export function highlight(root: Element, patterns: RegExp[]): () => void {
  const marks = new Highlight();
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    for (const pattern of patterns) {
      for (const { index, 0: word } of node.textContent?.matchAll(pattern) ?? []) {
        marks.add(
          new StaticRange({ startContainer: node, startOffset: index, endContainer: node, endOffset: index + word.length }),
        );
      }
    }
  }
  CSS.highlights.set(NAME, marks);
  return () => CSS.highlights.delete(NAME);
}
