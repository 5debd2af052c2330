import type { ReactElement } from 'react';
import type { ConvocatoriaSummaryDto } from '#api/generated/api.schemas';
import { LinkButton } from '#components/action-button';
import { Money } from '#components/money';
import { StatusTag } from '#components/status-tag';
import { hasResults } from '#lib/call-stages';
import { ADMINS, STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { listPath } from '#features/listas/list-files';
import { CallTerm } from './call-term';
import './convocatorias.css';

interface Props {
  calls: ConvocatoriaSummaryDto[];
  heading: 'h2' | 'h3';
}

export function CallCards({ calls, heading: Heading }: Props): ReactElement {
  const isAdmin = useActsAs(ADMINS);
  const isStaff = useActsAs(STAFF);
  const isTeacher = useActsAs(['presentador']);
  return (
    <ul className="call-cards">
      {calls.map((call) => {
        const { id, title, status, credit } = call;
        const link = (label: string, to: string): ReactElement => (
          <LinkButton to={to} aria-label={`${label}: ${title}`}>
            {label}
          </LinkButton>
        );
        return (
          <li key={id} className="panel">
            <StatusTag of="convocatoria" status={status} />
            <div>
              <Heading>{title}</Heading>
              <p className="muted">
                Crédito: <Money cents={credit} />
              </p>
            </div>
            <CallTerm call={call} />
            <div className="row">
              {isTeacher &&
                (status === 'en_curso' || call.lateUntil) &&
                link('Participar', `/proyectos/new?convocatoria=${id}`)}
              {!isStaff && hasResults(status) && link('Resultados', listPath(id))}
              {isStaff &&
                status !== 'borrador' &&
                link('Gestionar', `/convocatorias/${id}/gestion`)}
              {isAdmin
                ? link('Configurar', `/convocatorias/${id}`)
                : link('Ver las bases', `/convocatorias?ver=${id}`)}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
