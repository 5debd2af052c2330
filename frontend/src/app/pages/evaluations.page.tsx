import type { ReactElement } from 'react';
import { LinkButton } from '#components/action-button';
import { ConvocatoriaChoice } from '#components/convocatoria-choice';
import { Page } from '#components/page';
import { UrlTabs } from '#components/url-tabs';
import { Declarations } from '#features/evaluations/declarations';
import { EvaluationsTable } from '#features/evaluations/evaluations-table';
import { PublishedScores } from '#features/resoluciones/lists/published-scores';
import { hasResults } from '#lib/convocatoria-stages';
import { paths } from '#lib/paths';
import { STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';

export default function EvaluationsPage(): ReactElement {
  const isStaff = useActsAs(STAFF);
  const isReader = useActsAs(['evaluador', 'corrector']);
  if (useActsAs(['visitante']))
    return (
      <Page dense title="Evaluaciones" lead="Las puntuaciones que ya se han publicado.">
        <ConvocatoriaChoice startsWith={hasResults}>
          {(convocatoriaId) => <PublishedScores convocatoriaId={convocatoriaId} />}
        </ConvocatoriaChoice>
      </Page>
    );
  const actions = (
    <>
      {(isStaff || isReader) && (
        <LinkButton to={paths.testEvaluations}>Probar una rúbrica</LinkButton>
      )}
      {isStaff && <LinkButton to={paths.integrity}>Integridad</LinkButton>}
      {isStaff && (
        <LinkButton type="primary" to={paths.assignment}>
          Asignar evaluadores
        </LinkButton>
      )}
    </>
  );
  return (
    <Page dense title="Evaluaciones" actions={actions}>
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
