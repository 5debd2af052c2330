import type { ReactElement } from 'react';
import { useListMyCommittees } from '#api/generated/committee';
import { ActionButton } from '#components/action-button';
import { EmptyPanel } from '#components/empty-state';
import { Loaded } from '#components/loaded';
import { Page } from '#components/page';
import { Panel } from '#components/panel';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';

export default function MyCommitteesPage(): ReactElement {
  const query = useListMyCommittees(FRESH);
  return (
    <Page title="Comisión" lead="Las convocatorias de cuya comisión de valoración formas parte.">
      <Loaded query={query}>
        {(calls) =>
          calls.length === 0 ? (
            <EmptyPanel
              title="No formas parte de ninguna comisión"
              hint="La coordinación nombra a sus miembros en cada convocatoria."
            />
          ) : (
            calls.map(({ convocatoria: { id, name }, open }) => (
              <Panel key={id}>
                <div className="row spread top">
                  <h2 className="grows">{name}</h2>
                  <ActionButton
                    action={open}
                    type="primary"
                    to={paths.committee(id)}
                    aria-label={`Abrir la mesa: ${name}`}
                  >
                    Abrir la mesa
                  </ActionButton>
                </div>
              </Panel>
            ))
          )
        }
      </Loaded>
    </Page>
  );
}
