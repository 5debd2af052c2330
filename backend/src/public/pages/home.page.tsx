import type { VNode } from 'preact';
import { Clock } from '#platform/clock/clock';
import { spelledDay } from '#platform/clock/days';
import { PATHS } from '#platform/paths';
import { PUBLIC_PATHS } from '#platform/public-paths';
import { formatEuros, formatNumber } from '#platform/text/spanish';
import { termInBrief, timeLeft } from '#public/call-words';
import { PublicCardPageDto, PublicConvocatoriaSummaryDto } from '#public/public.dto';
import { Hero, type PublicPage } from './layout.js';
import { CardTiles, SearchBox, Section, StatusBadge } from './parts.js';

const LEAD =
  'Convocatorias de ayudas para innovar en la Formación Profesional, y lo que los centros han hecho con ellas.';

interface Home {
  portalTitle: string;
  publicUrl: string;
  convocatorias: readonly PublicConvocatoriaSummaryDto[];
  bank: PublicCardPageDto;
  clock: Clock;
}

export function homePage({ portalTitle, publicUrl, convocatorias, bank, clock }: Home): PublicPage {
  const coming = convocatorias.filter(
    ({ status }) => status === 'en_curso' || status === 'programada',
  );
  const past = convocatorias.filter((convocatoria) => !coming.includes(convocatoria));
  return {
    description: LEAD,
    path: PUBLIC_PATHS.home,
    body: (
      <>
        <Hero title={portalTitle}>
          <p class="lead">{LEAD}</p>
          {bank.total > 0 && (
            <form action={PUBLIC_PATHS.bank} role="search">
              <SearchBox label="Buscar en el banco de proyectos" hint="Busca un proyecto" />
            </form>
          )}
        </Hero>
        <div class="wrap stack">
          <Section id="abiertas" title="Convocatorias abiertas y próximas">
            {coming.length === 0 && (
              <p class="panel">
                Ahora no hay ninguna. Más abajo puedes elegir cómo enterarte de la próxima.
              </p>
            )}
            {coming.length > 0 && (
              <ul class="tiles wide">
                {coming.map((convocatoria) => (
                  <CallTile convocatoria={convocatoria} clock={clock} />
                ))}
              </ul>
            )}
          </Section>
          {bank.total > 0 && (
            <Section id="banco" title="Lo último del banco de proyectos">
              <CardTiles cards={bank.items} Title="h3" />
              <p class="pager">
                <a class="button plain" href={PUBLIC_PATHS.bank}>
                  {bank.total > 1
                    ? `Ver los ${formatNumber(bank.total)} proyectos`
                    : 'Ir al banco de proyectos'}
                </a>
              </p>
            </Section>
          )}
          {past.length > 0 && (
            <Section id="cerradas" title="Con el plazo cerrado">
              <ul class="panel rows">
                {past.map(({ id, title, status, closesOn }) => (
                  <li>
                    <div>
                      <a href={PUBLIC_PATHS.convocatoria(id)}>{title}</a>
                      {status !== 'anulada' && <p class="meta">Cerró el {spelledDay(closesOn)}</p>}
                    </div>
                    <StatusBadge status={status} />
                  </li>
                ))}
              </ul>
            </Section>
          )}
          <Section id="avisos" title="Entérate de la próxima">
            <ul class="tiles ways">
              <li class="panel">
                <h3>En tu calendario</h3>
                <p>
                  La apertura y el último día de cada convocatoria. Añade esta dirección a tu
                  calendario, y se actualizará sola.
                </p>
                <a href={PUBLIC_PATHS.calendar}>{publicUrl + PUBLIC_PATHS.calendar}</a>
              </li>
              <li class="panel">
                <h3>Con un aviso</h3>
                <p>Si tienes cuenta, el portal puede avisarte cada vez que se publique una.</p>
                <a href={PATHS.noticePreferences}>Pedir el aviso</a>
              </li>
              <li class="panel">
                <h3>En tu lector de noticias</h3>
                <p>También sirve para mostrarlas en la web de tu centro.</p>
                <a href={PUBLIC_PATHS.atom}>Canal Atom</a>
              </li>
            </ul>
          </Section>
        </div>
      </>
    ),
  };
}

function CallTile({
  convocatoria,
  clock,
}: {
  convocatoria: PublicConvocatoriaSummaryDto;
  clock: Clock;
}): VNode {
  const { id, title, status, credit } = convocatoria;
  return (
    <li class={`tile call ${status}`}>
      <div>
        <p class="badges">
          <StatusBadge status={status} /> {timeLeft(convocatoria, clock)}
        </p>
        <h3>
          <a href={PUBLIC_PATHS.convocatoria(id)}>{title}</a>
        </h3>
        <p>{termInBrief(convocatoria, clock.zone)}</p>
        {credit > 0 && (
          <p class="meta">
            <strong class="figure">{formatEuros(credit)}</strong> en ayudas
          </p>
        )}
      </div>
    </li>
  );
}
