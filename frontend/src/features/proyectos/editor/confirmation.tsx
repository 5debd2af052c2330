import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { ProjectDto } from '#api/generated/api.schemas';
import { getDownloadApplicationUrl, getDownloadReceiptUrl } from '#api/generated/proyectos';
import { LinkButton } from '#components/action-button';
import { Instant } from '#components/deadline';
import { PdfButton } from '#components/file-link';
import { Money } from '#components/money';
import { Page } from '#components/page';
import { Facts, Panel } from '#components/panel';
import { paths } from '#lib/paths';

export function Confirmation({ project }: { project: ProjectDto }): ReactElement {
  const { id, title, registryNumber, convocatoria, submitted } = project;
  return (
    <Page
      narrow
      title="Solicitud presentada"
      trail={[
        ['Proyectos', paths.projects],
        [title, paths.project(id)],
      ]}
    >
      <p className="receipt">
        Tu número de registro es el <strong className="figure">{registryNumber}</strong>
      </p>
      <Panel>
        <Facts
          items={{
            Proyecto: title,
            Convocatoria: convocatoria.title,
            Presentada: submitted && <Instant at={submitted.submittedAt} withZone />,
            Solicita: submitted && submitted.content.total > 0 && (
              <Money cents={submitted.content.total} />
            ),
            Versión: submitted?.number,
            'Huella del contenido (SHA-256)': <span className="digest">{submitted?.digest}</span>,
          }}
        />
      </Panel>
      <Panel title="Qué pasa ahora">
        {project.hasEndorsements && (
          <p>
            Hemos pedido los vistos buenos que exige la modalidad.{' '}
            <Link to={paths.project(id, 'vistos-buenos')}>Mira quién ha respondido</Link>, y
            recuérdaselo a quien falte.
          </p>
        )}
        <p>
          La coordinación revisará la solicitud. Si hay algo que subsanar, lo verás en tu página de
          inicio, con su plazo.
        </p>
        <div className="row">
          <PdfButton type="primary" url={(role) => getDownloadReceiptUrl(id, { role })}>
            Descargar el justificante
          </PdfButton>
          <PdfButton url={(role) => getDownloadApplicationUrl(id, { role })}>
            Solicitud en PDF
          </PdfButton>
          <LinkButton to={paths.project(id)}> Ver el proyecto </LinkButton>
        </div>
      </Panel>
    </Page>
  );
}
