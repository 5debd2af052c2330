import type { ReactElement } from 'react';
import type { FromBasesDto } from '#api/generated/api.schemas';
import { useGetBasesReading, useReadBases } from '#api/generated/gara';
import { LinkButton } from '#components/action-button';
import { Callout } from '#components/callout';
import { FileButton } from '#components/file-button';
import { FormError } from '#components/form-error';
import { Loaded } from '#components/loaded';
import { Page } from '#components/page';
import { Panel } from '#components/panel';
import { recipientName } from '#features/gara/connection-words';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { ReadingReview } from './reading-review';

const FORMATS = '.pdf,.docx,.odt';

export default function FromBasesPage(): ReactElement {
  const query = useGetBasesReading(FRESH);
  return (
    <Page
      title="Crear desde las bases"
      trail={[['Convocatorias', paths.convocatorias]]}
      lead="Gara lee las bases y te propone un borrador, con el pasaje del que sale cada dato. Tú lo revisas, y no se publica nada."
    >
      <Loaded query={query}>
        {(state) => (
          <>
            <Upload {...state} />
            {state.reading && (
              <ReadingReview
                key={state.reading.fileName + JSON.stringify(state.reading.findings)}
                reading={state.reading}
              />
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Upload({ recipient, read, reading }: FromBasesDto): ReactElement {
  const send = useReadBases({ mutation: { meta: { ownErrors: true } } });
  if (!recipient || !read.allowed)
    return (
      <Panel title="Gara no puede leer las bases ahora">
        <Callout type="warning">{read.reason}</Callout>
        <p>
          Puedes crear la convocatoria tú, y empezar su modalidad con la plantilla «Innovación
          aplicada», que ya trae formulario, presupuesto y documentos.
        </p>
        <div className="row">
          <LinkButton type={reading ? 'default' : 'primary'} to={paths.newConvocatoria}>
            Empezar con la plantilla
          </LinkButton>
          {!recipient && <LinkButton to={paths.settings('ia')}>Ir a Configuración</LinkButton>}
        </div>
      </Panel>
    );
  return (
    <Panel title={reading ? `Leído: ${reading.fileName}` : 'El documento'}>
      <p>
        Un PDF, DOCX u ODT que tenga texto, y no sea un escaneo. Su texto se envía a{' '}
        <strong>{recipientName(recipient)}</strong>, que lo trata fuera del portal.
        {reading && !reading.convocatoriaId && ' Leer otro sustituye a esta propuesta.'}
      </p>
      <FormError error={send.error} />
      <div className="row">
        <FileButton
          type={reading ? 'default' : 'primary'}
          accept={FORMATS}
          loading={send.isPending}
          onFile={(file) =>
            send.mutate({ params: { provider: recipient.provider }, data: { file } })
          }
        >
          {reading ? 'Leer otras bases' : 'Elegir las bases'}
        </FileButton>
        <span role="status" className="muted">
          {send.isPending &&
            'Gara está leyendo. Puede tardar un par de minutos: si sales, la propuesta te esperará aquí.'}
        </span>
      </div>
    </Panel>
  );
}
