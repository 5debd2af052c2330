import { SearchOutlined } from '@ant-design/icons';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useSearchManual } from '#api/generated/manual';
import { EmptyState } from '#components/empty-state';
import { Loaded } from '#components/loaded';
import { counted } from '#lib/numbers';
import { paths } from '#lib/paths';

export function SearchResults({ words }: { words: string }): ReactElement {
  const query = useSearchManual({ q: words }, { query: { placeholderData: keepPreviousData } });
  return (
    <Loaded query={query}>
      {(hits) => (
        <section className="panel stack manual-results" aria-label="Resultados">
          <p role="status" className={hits.length > 0 ? 'muted small' : 'visually-hidden'}>
            {counted(hits.length, 'apartado', 'apartados')}
          </p>
          {hits.length === 0 && (
            <EmptyState
              icon={<SearchOutlined aria-hidden />}
              title="El manual no habla de eso"
              hint="Prueba con otras palabras."
            />
          )}
          {hits.map(({ guideId, guideTitle, sectionId, sectionTitle, excerpt }) => (
            <div key={`${guideId}#${sectionId}`}>
              <Link className="row-title" to={paths.manual(guideId, sectionId)}>
                {sectionTitle || guideTitle}
              </Link>
              {sectionTitle && <span className="muted small"> · {guideTitle}</span>}
              <p>{excerpt}</p>
            </div>
          ))}
        </section>
      )}
    </Loaded>
  );
}
