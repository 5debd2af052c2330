import MarkdownIt from 'markdown-it';

/** HTML in the text stays text, no picture is loaded, and a link that would run a script is not made. */
const markdown = new MarkdownIt({ linkify: true }).disable('image');

// The page owns the top two heading levels, and a level must not be skipped.
markdown.core.ruler.push('headings', ({ tokens }) => {
  const headings = tokens.filter(({ type }) => type.startsWith('heading_'));
  const first = headings[0]?.tag ?? '';
  for (const heading of headings) heading.tag = heading.tag <= first ? 'h3' : 'h4';
});

// A wide table scrolls by itself, so the keyboard must be able to reach it.
markdown.renderer.rules.table_open = (): string => '<table tabindex="0">';

export function markdownAsHtml(text: string): string {
  return markdown.render(text);
}
