import { Button, Drawer } from 'antd';
import { type ReactElement, useState } from 'react';
import type { FormDto, VersionCause } from '#api/generated/api.schemas';
import {
  getDownloadApplicationUrl,
  getDownloadReceiptUrl,
  useGetProjectVersion,
  useListProjectVersions,
} from '#api/generated/proyectos';
import { Instant } from '#components/deadline';
import { PdfButton } from '#components/file-link';
import { Loaded } from '#components/loaded';
import { Money } from '#components/money';
import { Panel } from '#components/panel';
import { Tag } from '#components/status-tag';
import { ContentView } from '#forms/content-view';
import { FRESH } from '#lib/query-client';

const VERSION_CAUSES: Record<VersionCause, string> = {
  solicitud: 'Solicitud',
  subsanacion: 'Respuesta a una subsanación',
  verificacion: 'Parte aceptada de una subsanación',
};

export function ProjectVersions({ id, form }: { id: number; form: FormDto }): ReactElement {
  const query = useListProjectVersions(id, FRESH);
  const [shown, setShown] = useState<number>();
  return (
    <Loaded query={query}>
      {(versions) => (
        <Panel>
          {versions.map(
            ({
              number: version,
              cause,
              submittedAt,
              requestedAmount,
              inForce,
              hasReceipt,
              changed,
              comparedWith,
            }) => (
              <div
                key={version}
                className="quote row spread"
                role="group"
                aria-label={`Versión ${version}`}
              >
                <div className="grows">
                  <div className="row">
                    <strong>Versión {version}</strong>
                    {inForce && <Tag tone="success">En vigor</Tag>}
                  </div>
                  <p className="muted small">
                    {VERSION_CAUSES[cause]} · <Instant at={submittedAt} withZone /> ·{' '}
                    <Money cents={requestedAmount} />
                  </p>
                  {changed.length > 0 && (
                    <p className="small">
                      Cambia
                      {comparedWith !== version - 1 &&
                        ` respecto a la versión ${comparedWith}`}: {changed.join(' · ')}
                    </p>
                  )}
                </div>
                <div className="row">
                  <Button onClick={() => setShown(version)}>Ver</Button>
                  <PdfButton url={(role) => getDownloadApplicationUrl(id, { version, role })}>
                    Solicitud
                  </PdfButton>
                  {hasReceipt && (
                    <PdfButton url={(role) => getDownloadReceiptUrl(id, { version, role })}>
                      Justificante
                    </PdfButton>
                  )}
                </div>
              </div>
            ),
          )}
          {shown && (
            <VersionDrawer
              id={id}
              form={form}
              version={shown}
              onClose={() => setShown(undefined)}
            />
          )}
        </Panel>
      )}
    </Loaded>
  );
}

function VersionDrawer({
  id,
  form,
  version,
  onClose,
}: {
  id: number;
  form: FormDto;
  version: number;
  onClose: () => void;
}): ReactElement {
  const query = useGetProjectVersion(id, version);
  return (
    <Drawer open title={`Versión ${version}`} size={760} onClose={onClose}>
      <div tabIndex={0} role="region" aria-label={`Contenido de la versión ${version}`}>
        <Loaded query={query}>
          {({ content }) => <ContentView projectId={id} form={form} content={content} />}
        </Loaded>
      </div>
    </Drawer>
  );
}
