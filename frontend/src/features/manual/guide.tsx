import { type ReactElement, useEffect } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import { Link, useLocation } from 'react-router-dom';
import remarkGfm from 'remark-gfm';
import type { GuideDto } from '#api/generated/api.schemas';
import { paths } from '#lib/paths';
import { folded } from '#lib/text';

const COMPONENTS: Components = {
  a: ({ href = '', children }) => {
    const [guide = '', section] = folded(decodeURIComponent(href)).split(/\.md#?/);
    return <Link to={paths.manual(guide, section)}>{children}</Link>;
  },
};

export function Guide({ guide: { id, sections } }: { guide: GuideDto }): ReactElement {
  const wanted = useLocation().hash.slice(1);
  // This waits for the page's own effect, which scrolls to the top.
  useEffect(() => {
    const frame = requestAnimationFrame(() => {
      const heading = document.getElementById(wanted);
      heading?.scrollIntoView();
      heading?.focus({ preventScroll: true });
    });
    return () => cancelAnimationFrame(frame);
  }, [wanted]);
  const titled = sections.filter((section) => section.id);
  return (
    <>
      {titled.length > 2 && (
        <nav aria-label="En esta guía">
          <ul className="row bare-list manual-links">
            {titled.map((section) => (
              <li key={section.id}>
                <Link to={paths.manual(id, section.id)} replace>
                  {section.title}
                </Link>
              </li>
            ))}
          </ul>
        </nav>
      )}
      {sections.map((section) => (
        <section
          key={section.id}
          className="panel markdown manual-text"
          data-wanted={wanted !== '' && section.id === wanted}
        >
          {section.title && (
            <h2 id={section.id} tabIndex={-1}>
              {section.title}
            </h2>
          )}
          <ReactMarkdown components={COMPONENTS} remarkPlugins={[remarkGfm]}>
            {section.text}
          </ReactMarkdown>
        </section>
      ))}
    </>
  );
}
