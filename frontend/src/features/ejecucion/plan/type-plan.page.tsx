import '#features/project-types/project-types.css';
import { type ReactElement, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ExecutionPlanDto, TypePlanDto, TypePlanInputDto } from '#api/generated/api.schemas';
import { getExecutionPlan, updateTypePlan, useGetExecutionPlan } from '#api/generated/execution';
import { ActionButton, LinkButton } from '#components/action-button';
import { PageNotFound } from '#components/dead-ends';
import { LeaveGuard, SAVED } from '#components/leave-guard';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { useMergedSave } from '#components/use-merged-save';
import { useStaffTrail } from '#features/convocatorias/convocatoria-trail';
import { typeSettingNames } from '#features/project-types/type-setting-names';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';
import { useRouteId } from '#lib/use-route-id';
import { PlanBuilder } from './plan-builder';

const inputOf = ({
  deliveries,
  finalSections,
  certifiedHours,
  roleHours,
}: TypePlanDto): TypePlanInputDto => ({ deliveries, finalSections, certifiedHours, roleHours });

export default function TypePlanPage(): ReactElement {
  const query = useGetExecutionPlan(useRouteId('convocatoriaId'), FRESH);
  const id = useRouteId();
  return (
    <LoadedPage query={query}>
      {(plan) => {
        const type = plan.types.find(({ projectTypeId }) => projectTypeId === id);
        return type ? (
          <TypePlanForm key={id} plan={plan} type={type} />
        ) : (
          <PageNotFound reason="No se ha encontrado la modalidad." />
        );
      }}
    </LoadedPage>
  );
}

function TypePlanForm({ plan, type }: { plan: ExecutionPlanDto; type: TypePlanDto }): ReactElement {
  const navigate = useNavigate();
  const { id } = plan.convocatoria;
  const trail = useStaffTrail(id);
  const { projectTypeId } = type;
  const [opened] = useState(() => inputOf(type));
  const [value, setValue] = useState(opened);
  const update = useMergedSave<TypePlanDto, TypePlanInputDto>({
    opened: type,
    inputOf,
    send: (input, seen) => updateTypePlan(id, projectTypeId, input, { seen }),
    reload: async () =>
      (await getExecutionPlan(id)).types.find((one) => one.projectTypeId === projectTypeId),
    onMerged: setValue,
    onSuccess: () => {
      toastSuccess('Plan guardado');
      return navigate(paths.plan(id), SAVED);
    },
    names: {
      ...typeSettingNames(
        {
          sections: [
            ...value.finalSections,
            ...value.deliveries.flatMap(({ sections }) => sections),
          ],
        },
        [],
      ),
      ...{
        dueOn: 'Último día',
        indicator: 'Es un indicador',
        certifiedHours: 'Horas que se certifican',
        roleHours: 'Horas por función',
        hours: 'Horas',
      },
    },
  });
  return (
    <Page
      title="Entregas y certificados"
      trail={[...trail, ['Plan de ejecución', paths.plan(id)]]}
      lead={type.name}
    >
      <PlanBuilder
        convocatoriaId={id}
        plan={{
          value,
          path: '',
          onChange: (changes) => setValue((current) => ({ ...current, ...changes })),
        }}
        teamRoles={type.teamRoles}
        error={update.error}
        actions={
          <>
            <LinkButton to={paths.plan(id)}>Cancelar</LinkButton>
            <ActionButton
              action={plan.edit}
              type="primary"
              loading={update.isPending}
              onClick={() => update.mutate(value)}
            >
              Guardar
            </ActionButton>
          </>
        }
      />
      {update.dialog}
      <LeaveGuard unsaved={value !== opened} />
    </Page>
  );
}
