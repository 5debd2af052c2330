import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useListOpenConvocatorias } from '#api/generated/convocatorias';
import { LinkButton } from '#components/action-button';
import { Callout } from '#components/callout';
import { EmptyPanel } from '#components/empty-state';
import { Loaded } from '#components/loaded';
import { Page } from '#components/page';
import { Panel } from '#components/panel';
import { PresentadorSelect } from '#components/presentador-select';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { OpenConvocatoria } from './open-convocatoria';

export default function NewProjectPage(): ReactElement {
  const wanted = Number(useSearchParams()[0].get('convocatoria'));
  const isStaff = useActsAs(STAFF);
  const [ownerId, setOwnerId] = useState<number>();
  const query = useListOpenConvocatorias({ ownerId }, FRESH);

  return (
    <Page
      narrow
      title="Nuevo proyecto"
      trail={[['Proyectos', paths.projects]]}
      lead="Elige la convocatoria y la modalidad."
    >
      {isStaff && (
        <Panel>
          <div className="stack tight">
            <label htmlFor="en-nombre-de">
              <strong>En nombre de</strong>
            </label>
            <PresentadorSelect id="en-nombre-de" allowClear value={ownerId} onChange={setOwnerId} />
          </div>
          {ownerId ? (
            <Callout type="info">
              Esa persona será la responsable. Constará que lo has presentado tú, y podrás
              tramitarlo.
            </Callout>
          ) : (
            <Callout type="warning">
              Si no eliges a nadie, el proyecto será tuyo: no podrás tramitarlo ni ver la
              clasificación de su convocatoria.
            </Callout>
          )}
        </Panel>
      )}
      <Loaded query={query}>
        {(open) => {
          const chosen = open.filter(({ id }) => id === wanted);
          if (open.length > 0)
            return (chosen.length > 0 ? chosen : open).map(({ id, lateUntil }) => (
              <OpenConvocatoria key={id} id={id} lateUntil={lateUntil} ownerId={ownerId} />
            ));
          return (
            <EmptyPanel
              title="No hay ninguna convocatoria abierta"
              hint={
                isStaff
                  ? 'Para presentar fuera de plazo, elige en «En nombre de» a una persona autorizada.'
                  : 'Consulta en Convocatorias cuándo se abre la próxima.'
              }
            >
              <LinkButton to={paths.convocatorias}>Ver las convocatorias</LinkButton>
            </EmptyPanel>
          );
        }}
      </Loaded>
    </Page>
  );
}
