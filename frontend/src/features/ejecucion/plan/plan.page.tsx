import type { ReactElement } from 'react';
import type { TypePlanDto } from '#api/generated/api.schemas';
import { useGetExecutionPlan } from '#api/generated/execution';
import { EntryLink } from '#components/action-button';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { Panel } from '#components/panel';
import { Ranked } from '#components/ranked';
import { useStaffTrail } from '#features/convocatorias/convocatoria-trail';
import { SetUpPhases } from '#features/convocatorias/set-up-phases';
import { formatDay } from '#lib/dates';
import { formatNumber } from '#lib/numbers';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { PlanSettings } from './plan-settings';

export default function PlanPage(): ReactElement {
  const id = useRouteId();
  const query = useGetExecutionPlan(id, FRESH);
  const trail = useStaffTrail(id);
  return (
    <LoadedPage query={query}>
      {(plan) => (
        <Page
          title="Plan de ejecución"
          trail={trail}
          lead="Lo que pasa tras la resolución. Todo es opcional, y se puede cambiar hasta archivar la convocatoria."
        >
          <SetUpPhases convocatoriaId={plan.convocatoria.id} />
          <Panel title="Entregas y certificados">
            {plan.types.length === 0 && (
              <p className="muted">La convocatoria aún no tiene modalidades.</p>
            )}
            {plan.types.map((type) => (
              <div key={type.projectTypeId} className="quote row spread">
                <Ranked title={type.name} details={typeInWords(type, plan.justificationDueOn)} />
                {plan.edit.allowed && (
                  <EntryLink
                    to={paths.typePlan(plan.convocatoria.id, type.projectTypeId)}
                    label="Editar"
                    about={type.name}
                  />
                )}
              </div>
            ))}
          </Panel>
          <PlanSettings plan={plan} />
        </Page>
      )}
    </LoadedPage>
  );
}

function typeInWords(
  { deliveries, certifiedHours, roleHours, teamRoles }: TypePlanDto,
  justificationDueOn: string | null,
): string[] {
  const hours = [
    ...teamRoles.flatMap(({ id, title }) =>
      roleHours
        .filter(({ roleId }) => roleId === id)
        .map((own) => `${formatNumber(own.hours)} en «${title}»`),
    ),
    ...(certifiedHours > 0 ? [`${formatNumber(certifiedHours)} en general`] : []),
  ];
  return [
    ...deliveries.map(({ title, dueOn }) => `${title}, hasta el ${formatDay(dueOn)}`),
    `Justificación${justificationDueOn ? `, hasta el ${formatDay(justificationDueOn)}` : ''}`,
    hours.length > 0
      ? `Horas que certifica: ${hours.join(', ')}`
      : 'Sus certificados no dan un total de horas',
  ];
}
