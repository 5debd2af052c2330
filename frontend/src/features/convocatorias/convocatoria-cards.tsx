import type { ReactElement } from 'react';
import type { ConvocatoriaSummaryDto } from '#api/generated/api.schemas';
import { EntryLink } from '#components/action-button';
import { Money } from '#components/money';
import { StatusTag } from '#components/status-tag';
import { hasResults } from '#lib/convocatoria-stages';
import { paths } from '#lib/paths';
import { ADMINS, STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { ConvocatoriaTerm } from './convocatoria-term';
import './convocatorias.css';

interface Props {
  convocatorias: ConvocatoriaSummaryDto[];
  heading: 'h2' | 'h3';
}

export function ConvocatoriaCards({ convocatorias, heading: Heading }: Props): ReactElement {
  const isAdmin = useActsAs(ADMINS);
  const isStaff = useActsAs(STAFF);
  const isTeacher = useActsAs(['presentador']);
  return (
    <ul className="bare-list convocatoria-cards">
      {convocatorias.map((convocatoria) => {
        const { id, title, status, credit } = convocatoria;
        const link = (label: string, to: string): ReactElement => (
          <EntryLink to={to} label={label} about={title} />
        );
        return (
          <li key={id} className="panel">
            <StatusTag of="convocatoria" status={status} />
            <div>
              <Heading>{title}</Heading>
              <p className="muted">
                {credit === 0 && status !== 'borrador' ? (
                  'Sin dotación económica'
                ) : (
                  <>
                    Crédito: <Money cents={credit} />
                  </>
                )}
              </p>
            </div>
            <ConvocatoriaTerm convocatoria={convocatoria} />
            <div className="row">
              {isTeacher &&
                (status === 'en_curso' || convocatoria.lateUntil) &&
                link('Participar', paths.newProject(id))}
              {!isStaff && hasResults(status) && link('Resultados', paths.lists(id))}
              {isStaff && status !== 'borrador' && link('Gestionar', paths.gestion(id))}
              {isAdmin
                ? link('Configurar', paths.convocatoria(id))
                : link('Ver las bases', paths.bases(id))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
