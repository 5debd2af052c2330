import { spelledOut } from '#platform/clock/days';
import { SearchQueryDto } from '#platform/http/common.dto';
import { PATHS } from '#platform/paths';
import { PUBLIC_PATHS } from '#platform/public-paths';
import { counted, formatEuros } from '#platform/text/spanish';
import { PublicListDto } from '#public/public.dto';
import { outcomeLabel } from '#resoluciones/lists/list-words';
import { Hero, type PublicPage } from './layout.js';
import { Pager, SearchBox } from './parts.js';

export const LIST_PAGE_SIZE = 100;

export function listPage(
  convocatoria: { id: number; title: string },
  list: PublicListDto,
  query: SearchQueryDto,
  zone: string,
): PublicPage {
  const { number, kind, title, publishedAt, caveat, bulletin, bulletinUrl, items, total } = list;
  const path = PUBLIC_PATHS.list(convocatoria.id, number);
  const published = `Lista n.º ${number}, publicada el ${spelledOut(publishedAt, zone)}.`;
  return {
    title: `${title}: ${convocatoria.title}`,
    description: `${convocatoria.title}. ${published}`,
    path,
    body: (
      <>
        <Hero
          above={<a href={PUBLIC_PATHS.convocatoria(convocatoria.id)}>{convocatoria.title}</a>}
          title={title}
        >
          <p class="lead">
            {published}{' '}
            {bulletinUrl ? <a href={bulletinUrl}>{bulletin || 'Boletín oficial'}</a> : bulletin}
          </p>
          <form action={path} role="search">
            <SearchBox label="Buscar en la lista" q={query.q} hint="Proyecto o centro" />
          </form>
        </Hero>
        <div class="wrap results">
          {caveat && <p class="panel warning">{caveat}</p>}
          <p>
            <strong>
              {counted(total, 'proyecto', 'proyectos')}
              {query.q && ` con «${query.q}»`}.
            </strong>{' '}
            Es un extracto informativo, sin nombres ni puntuaciones. La lista completa, con sus
            motivos y sus plazos, está{' '}
            <a href={PATHS.list(convocatoria.id, number)}>en el portal</a>.
          </p>
          {items.length > 0 && (
            <ul class="panel rows">
              {items.map((row) => (
                <li>
                  <div>
                    <strong>{row.title}</strong>
                    <p class="meta">
                      N.º {row.registryNumber} · {row.center} · {row.projectType}
                    </p>
                  </div>
                  <p class="badges">
                    {row.awarded > 0 && <strong>{formatEuros(row.awarded)}</strong>}
                    {row.unfunded && <strong>Sin financiación</strong>}
                    <span class={`badge ${row.outcome}`}>{outcomeLabel(kind, row.outcome)}</span>
                  </p>
                </li>
              ))}
            </ul>
          )}
          <Pager path={path} query={query} total={total} pageSize={LIST_PAGE_SIZE} />
        </div>
      </>
    ),
  };
}
