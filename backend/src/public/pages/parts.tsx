import { type ComponentChildren, h, type VNode } from 'preact';
import { CONVOCATORIA_LABELS } from '#convocatorias/exports/columns';
import type { ConvocatoriaStatus } from '#model/convocatorias/convocatoria.lifecycle';
import { MB } from '#platform/limits';
import { PUBLIC_PATHS } from '#platform/public-paths';
import { drawRichText } from '#platform/text/draw-rich-text';
import { readRichText, wordsOfRichText } from '#platform/text/read-rich-text';
import { formatNumber } from '#platform/text/spanish';
import { PublicCardDto, PublicFileDto } from '#public/public.dto';
import { excerpt } from './layout.js';

export function Paragraphs({ text }: { text: string }): VNode {
  return (
    <>
      {text.split(/\n\s*\n/).map((paragraph) => (
        <p class="typed">{paragraph}</p>
      ))}
    </>
  );
}

export function RichText({ text }: { text: string }): VNode {
  const element = (tag: string, attributes: object, children: (VNode | string)[]): VNode =>
    h(tag, attributes, ...children);
  return <div class="prose">{drawRichText(readRichText(text), { element })}</div>;
}

export function Section({
  id,
  title,
  children,
}: {
  id: string;
  title: string;
  children: ComponentChildren;
}): VNode {
  return (
    <section aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

/** A fact with no value is left out. */
export function Facts({ facts }: { facts: [label: string, value: ComponentChildren][] }): VNode {
  return (
    <dl class="facts">
      {facts
        .filter(([, value]) => value)
        .map(([label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function FileLinks({ files }: { files: readonly PublicFileDto[] }): VNode {
  return (
    <ul class="files">
      {files.map(({ name, size, url }) => (
        <li>
          <a href={url}>{name}</a>
          <span>
            {size < MB
              ? `${Math.ceil(size / 1024)} kB`
              : `${formatNumber(Math.round((size / MB) * 10) / 10)} MB`}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function StatusBadge({ status }: { status: ConvocatoriaStatus }): VNode {
  return (
    <span class={`badge ${status}`}>
      {status === 'programada' ? 'Próximamente' : CONVOCATORIA_LABELS[status]}
    </span>
  );
}

/** The address of a search, with only the parameters that have a value. */
export function withQuery(path: string, query: object): string {
  const given = Object.entries(query).filter(([, value]) => value);
  return given.length > 0 ? `${path}?${new URLSearchParams(given).toString()}` : path;
}

export function Pager({
  path,
  query,
  total,
  pageSize,
}: {
  path: string;
  query: { page?: number };
  total: number;
  pageSize: number;
}): VNode | null {
  const { page = 1 } = query;
  const pages = Math.ceil(total / pageSize);
  if (pages === 0 || (pages === 1 && page === 1)) return null;
  const to = (other: number): string => withQuery(path, { ...query, page: other > 1 && other });
  return (
    <nav class="pager" aria-label="Páginas">
      {page > 1 && (
        <a class="button plain" rel="prev" href={to(Math.min(page - 1, pages))}>
          Anterior
        </a>
      )}
      {page <= pages && (
        <span>
          Página {page} de {pages}
        </span>
      )}
      {page < pages && (
        <a class="button plain" rel="next" href={to(page + 1)}>
          Siguiente
        </a>
      )}
    </nav>
  );
}

export function SearchBox({ label, q, hint }: { label: string; q?: string; hint: string }): VNode {
  return (
    <div class="search">
      <input
        type="search"
        name="q"
        value={q}
        maxLength={200}
        aria-label={label}
        placeholder={hint}
      />
      <button class="button">Buscar</button>
    </div>
  );
}

export function CardTiles({
  cards,
  Title,
}: {
  cards: readonly PublicCardDto[];
  Title: 'h2' | 'h3';
}): VNode {
  return (
    <ul class="tiles">
      {cards.map(({ id, title, center, territory, year, families, summary, pictures: [cover] }) => (
        <li class="tile">
          {cover ? (
            <img src={cover.thumbnailUrl} alt="" width={480} height={300} loading="lazy" />
          ) : (
            <div class="blank" />
          )}
          <div>
            <p class="kicker">{families.map(({ name }) => name).join(' · ')}</p>
            <Title>
              <a href={PUBLIC_PATHS.card(id)}>{title}</a>
            </Title>
            <p>{excerpt(wordsOfRichText(summary), 140)}</p>
            <p class="meta">{[center.name, territory, year].filter(Boolean).join(' · ')}</p>
          </div>
        </li>
      ))}
    </ul>
  );
}
