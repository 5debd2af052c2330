import type { VNode } from 'preact';
import { PATHS } from '#platform/paths';
import { PUBLIC_PATHS } from '#platform/public-paths';
import { LICENCES } from '#platform/text/licences';
import { wordsOfRichText } from '#platform/text/read-rich-text';
import { BankQueryDto, PublicCardDto } from '#public/public.dto';
import { Hero, type PublicPage } from './layout.js';
import { Facts, FileLinks, RichText, Section, withQuery } from './parts.js';

export function cardPage(card: PublicCardDto, territoryWord: string): PublicPage {
  const {
    id,
    title,
    center,
    territory,
    families,
    year,
    convocatoria,
    summary,
    results,
    link,
    materials,
  } = card;
  const [cover, ...others] = card.pictures;
  const licence = LICENCES[card.licence];
  const alike = (name: string | number, filter: BankQueryDto): VNode => (
    <a href={withQuery(PUBLIC_PATHS.bank, filter)}>{name}</a>
  );
  return {
    title,
    description: wordsOfRichText(summary),
    path: PUBLIC_PATHS.card(id),
    picture: cover?.url,
    body: (
      <>
        <Hero above={<a href={PUBLIC_PATHS.bank}>Banco de proyectos</a>} title={title}>
          <p class="lead">{[center.name, territory, year].filter(Boolean).join(' · ')}</p>
        </Hero>
        <div class="wrap split">
          <div class="stack">
            {cover && (
              <div class="gallery">
                <img src={cover.url} alt={cover.description} />
                {others.map(({ url, thumbnailUrl, description }) => (
                  <a href={url}>
                    <img
                      src={thumbnailUrl}
                      alt={description}
                      width={480}
                      height={300}
                      loading="lazy"
                    />
                  </a>
                ))}
              </div>
            )}
            <Section id="resumen" title="Resumen">
              <div class="prose">
                <RichText text={summary} />
              </div>
            </Section>
            {results && (
              <Section id="resultados" title="Resultados">
                <div class="prose">
                  <RichText text={results} />
                </div>
              </Section>
            )}
            {materials.length > 0 && (
              <Section id="materiales" title="Materiales">
                <FileLinks files={materials} />
              </Section>
            )}
          </div>
          <div class="side panel">
            <Facts
              facts={[
                ['Centro', alike(center.name, { centerId: center.id })],
                [territoryWord, territory && alike(territory, { territory })],
                [
                  families.length > 1 ? 'Familias profesionales' : 'Familia profesional',
                  families.length > 0 &&
                    families.map((family) => (
                      <div>{alike(family.name, { familyId: family.id })}</div>
                    )),
                ],
                ['Año', alike(year, { year })],
                [
                  'Convocatoria',
                  convocatoria && (
                    <a href={PUBLIC_PATHS.convocatoria(convocatoria.id)}>{convocatoria.name}</a>
                  ),
                ],
                [
                  'Más información',
                  link && (
                    <a href={link} rel="nofollow ugc">
                      {new URL(link).host}
                    </a>
                  ),
                ],
                [
                  'Licencia',
                  <>
                    <a href={licence.url} rel="license">
                      {licence.name}
                    </a>
                    <p class="meta">{licence.allows}</p>
                  </>,
                ],
              ]}
            />
            {card.takesMessages && (
              <>
                <a class="button" href={PATHS.writeToCard(id)}>
                  Escribir a su responsable
                </a>
                <p class="meta">Para el profesorado con cuenta de presentador.</p>
              </>
            )}
          </div>
        </div>
      </>
    ),
  };
}
