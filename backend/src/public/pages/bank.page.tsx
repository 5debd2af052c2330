import type { VNode } from 'preact';
import { PUBLIC_PATHS } from '#platform/public-paths';
import { counted, folded } from '#platform/text/spanish';
import type { BankFilters } from '#public/public-bank.service';
import { BankQueryDto, PublicCardPageDto } from '#public/public.dto';
import { Hero, type PublicPage } from './layout.js';
import { CardTiles, Pager, SearchBox } from './parts.js';

/** With more, their pictures would take a first visit past 140 kB. */
export const BANK_PAGE_SIZE = 9;

const LEAD =
  'Lo que han hecho los centros con sus ayudas, contado por sus equipos y con materiales para reutilizar.';

export function bankPage(
  { items, total }: PublicCardPageDto,
  query: BankQueryDto,
  filters: BankFilters,
  territoryWord: string,
): PublicPage {
  const { q, familyId, territory, centerId, year } = query;
  const isFiltered = Boolean(familyId ?? territory ?? centerId ?? year);
  const named = (values: readonly (string | number)[]): Option[] =>
    values.map((value) => ({ id: value, name: String(value) }));
  return {
    title: 'Banco de proyectos',
    description: LEAD,
    path: PUBLIC_PATHS.bank,
    body: (
      <>
        <Hero title="Banco de proyectos">
          <p class="lead">{LEAD}</p>
          <form action={PUBLIC_PATHS.bank} role="search">
            <SearchBox
              label="Buscar en el banco de proyectos"
              q={q}
              hint="Tema, centro o técnica"
            />
            <details open={isFiltered}>
              <summary>Filtrar por familia, {territoryWord.toLowerCase()}, centro o año</summary>
              <div class="filters">
                <Filter
                  name="familyId"
                  label="Familia profesional"
                  all="Todas"
                  chosen={familyId}
                  options={filters.families}
                />
                <Filter
                  name="territory"
                  label={territoryWord}
                  all="Todas"
                  chosen={territory}
                  options={named(filters.territories)}
                />
                <Filter
                  name="centerId"
                  label="Centro"
                  all="Todos"
                  chosen={centerId}
                  options={filters.centers}
                />
                <Filter
                  name="year"
                  label="Año"
                  all="Todos"
                  chosen={year}
                  options={named(filters.years)}
                />
                <button class="button">Filtrar</button>
              </div>
            </details>
          </form>
        </Hero>
        <div class="wrap results">
          <p>
            <strong>
              {total === 0 ? 'Ningún proyecto' : counted(total, 'proyecto', 'proyectos')}
              {q && ` con «${q}»`}.
            </strong>{' '}
            {(q || isFiltered) && <a href={PUBLIC_PATHS.bank}>Ver todos</a>}
          </p>
          {total === 0 && (
            <p class="panel">
              {q || isFiltered
                ? 'Prueba con menos palabras, o quita algún filtro.'
                : 'Aún no se ha publicado ninguna ficha.'}
            </p>
          )}
          {total > 0 && items.length === 0 && <p class="panel">No hay tantas páginas.</p>}
          {items.length > 0 && <CardTiles cards={items} Title="h2" />}
          <Pager path={PUBLIC_PATHS.bank} query={query} total={total} pageSize={BANK_PAGE_SIZE} />
        </div>
      </>
    ),
  };
}

interface Option {
  id: string | number;
  name: string;
}

function Filter({
  name,
  label,
  all,
  chosen = '',
  options,
}: {
  name: string;
  label: string;
  all: string;
  chosen?: string | number;
  options: readonly Option[];
}): VNode {
  return (
    <div>
      <label for={name}>{label}</label>
      <select id={name} name={name}>
        <option value="">{all}</option>
        {options.map((option) => (
          <option value={option.id} selected={folded(String(option.id)) === folded(String(chosen))}>
            {option.name}
          </option>
        ))}
      </select>
    </div>
  );
}
