import type { ReactElement } from 'react';
import { LinkButton } from '#components/action-button';
import { ConvocatoriaChoice } from '#components/convocatoria-choice';
import { Page } from '#components/page';
import { UrlTabs } from '#components/url-tabs';
import { hasResults } from '#lib/convocatoria-stages';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { PublishedScores } from '#features/listas/published-scores';
import { Declarations } from './declarations';
import { EvaluationsTable } from './evaluations-table';

export default function EvaluationsPage(): ReactElement {
  const isStaff = useActsAs(STAFF);
  const isReader = useActsAs(['evaluador', 'corrector']);
  if (useActsAs(['visitante']))
    return (
      <Page title="Evaluaciones" lead="Las puntuaciones que ya se han publicado.">
        <ConvocatoriaChoice startsWith={hasResults}>
          {(convocatoriaId) => <PublishedScores convocatoriaId={convocatoriaId} />}
        </ConvocatoriaChoice>
      </Page>
    );
  const actions = (
    <>
      {(isStaff || isReader) && <LinkButton to="/test-evaluations">Probar una rúbrica</LinkButton>}
      {isStaff && <LinkButton to="/evaluation-integrity">Integridad</LinkButton>}
      {isStaff && (
        <LinkButton type="primary" to="/evaluations/asignar">
          Asignar evaluadores
        </LinkButton>
      )}
    </>
  );
  return (
    <Page title="Evaluaciones" actions={actions}>
      <UrlTabs
        tabs={[
          { key: 'evaluaciones', label: 'Mis evaluaciones', children: <EvaluationsTable /> },
          isReader && {
            key: 'conflictos',
            label: 'Conflictos de intereses',
            children: <Declarations />,
          },
        ]}
      />
    </Page>
  );
}
