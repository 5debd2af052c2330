import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { Navigate, useNavigate } from 'react-router-dom';
import type {
  ConvocatoriaDto,
  ProjectTypeDto,
  ProjectTypeInputDto,
} from '#api/generated/api.schemas';
import {
  getConvocatoria,
  updateProjectType,
  useCreateProjectType,
  useGetConvocatoria,
  useListRubrics,
} from '#api/generated/convocatorias';
import { LinkButton } from '#components/action-button';
import { Callout } from '#components/callout';
import { PageNotFound } from '#components/dead-ends';
import { LeaveGuard, SAVED } from '#components/leave-guard';
import { LoadedPage } from '#components/loaded';
import { Page } from '#components/page';
import { useMergedSave } from '#components/use-merged-save';
import { trailOf } from '#features/convocatorias/convocatoria-trail';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { toastSuccess } from '#lib/toast';
import { useRouteId } from '#lib/use-route-id';
import { Builder } from './builder/builder';
import { asFunded } from './builder/funding';
import { StartingPoints } from './starting-points';
import { typeSettingNames } from './type-setting-names';
import './project-types.css';

export default function ProjectTypePage(): ReactElement {
  const query = useGetConvocatoria(useRouteId('convocatoriaId'), FRESH);
  const id = useRouteId();
  return (
    <LoadedPage query={query}>
      {(convocatoria) => <TypeRoute key={id} convocatoria={convocatoria} id={id} />}
    </LoadedPage>
  );
}

function TypeRoute({
  convocatoria,
  id,
}: {
  convocatoria: ConvocatoriaDto;
  id: number;
}): ReactElement {
  // These keep their first values: a later reload must not take the form away from its writer.
  const [editable] = useState(convocatoria.actions.edit?.allowed);
  const [type] = useState(convocatoria.projectTypes.find((candidate) => candidate.id === id));
  if (id && !type) return <PageNotFound reason="No se ha encontrado la modalidad." />;
  if (!editable) return <Navigate to={paths.convocatoria(convocatoria.id)} replace />;
  return type ? (
    <TypeForm convocatoria={convocatoria} type={type} initial={inputOf(type)} />
  ) : (
    <NewType convocatoria={convocatoria} />
  );
}

function inputOf({
  name,
  description,
  maxAwards,
  creditShare,
  rubric,
  form,
}: ProjectTypeDto): ProjectTypeInputDto {
  // A limit that is left out of a save stays as it is, so each one that is off has to say so.
  const teamRoles = form.teamRoles.map((role) => ({ min: 0, max: null, ...role }));
  return {
    name,
    description,
    maxAwards,
    creditShare,
    rubricId: rubric?.id ?? null,
    ...form,
    teamRoles,
  };
}

/** Teachers tell a call's types apart by name alone. */
function unusedName(name: string, { projectTypes }: ConvocatoriaDto): string {
  let unused = name;
  for (let count = 2; projectTypes.some((type) => type.name === unused); count += 1)
    unused = `${name} ${count}`;
  return unused;
}

function NewType({ convocatoria }: { convocatoria: ConvocatoriaDto }): ReactElement {
  const [initial, setInitial] = useState<ProjectTypeInputDto>();
  if (initial) return <TypeForm convocatoria={convocatoria} initial={initial} />;
  return (
    <Page
      narrow
      title="Nueva modalidad"
      trail={trailOf(convocatoria)}
      lead="Elige por dónde empezar. Después podrás cambiarlo todo."
    >
      <StartingPoints
        others={convocatoria.projectTypes.map((type) => ({
          ...inputOf(type),
          name: `${type.name} (copia)`,
          creditShare: null,
        }))}
        onPick={(type) => setInitial({ ...type, name: unusedName(type.name, convocatoria) })}
      />
    </Page>
  );
}

function TypeForm({
  convocatoria,
  type,
  initial,
}: {
  convocatoria: ConvocatoriaDto;
  type?: ProjectTypeDto;
  initial: ProjectTypeInputDto;
}): ReactElement {
  const navigate = useNavigate();
  const convocatoriaPath = paths.convocatoria(convocatoria.id);
  const [opened] = useState(initial);
  const [data, setData] = useState(opened);
  const { data: library = [] } = useListRubrics();
  const own = convocatoria.projectTypes
    .flatMap(({ rubric }) => rubric ?? [])
    .filter(({ id }, index, all) => all.findIndex((other) => other.id === id) === index);
  const rubrics = [
    ...own,
    ...library.filter(({ id }) => !own.some(({ copiedFromId }) => copiedFromId === id)),
  ];

  const mutation = {
    onSuccess: () => {
      toastSuccess('Modalidad guardada');
      return navigate(convocatoriaPath, SAVED);
    },
  };
  const create = useCreateProjectType({ mutation });
  const update = useMergedSave<ProjectTypeDto, ProjectTypeInputDto>({
    ...mutation,
    opened: type,
    inputOf,
    send: (input, seen) => updateProjectType(convocatoria.id, type?.id ?? 0, input, { seen }),
    reload: async () =>
      (await getConvocatoria(convocatoria.id)).projectTypes.find(({ id }) => id === type?.id),
    onMerged: setData,
    names: typeSettingNames(data, rubrics),
  });
  const save = (): void =>
    type
      ? update.mutate(asFunded(data))
      : create.mutate({ callId: convocatoria.id, data: asFunded(data) });

  return (
    <Page
      title={type ? 'Editar modalidad' : 'Nueva modalidad'}
      trail={trailOf(convocatoria)}
      lead={type && `${type.name} · formulario en su versión ${type.formVersion}`}
    >
      {type && convocatoria.status !== 'borrador' && (
        <Callout type="info" title="La convocatoria está publicada">
          Si cambias lo que se pide, los borradores pasan a la versión nueva con sus respuestas, y
          avisamos a quienes los escriben. Los proyectos ya presentados conservan la suya, pero si
          bajas un importe máximo no podrán subir por encima de él. Si activas un visto bueno, se
          pide también para ellos.
        </Callout>
      )}
      <Builder
        convocatoriaId={convocatoria.id}
        value={data}
        setValue={setData}
        rubrics={rubrics}
        error={create.error ?? update.error}
        actions={
          <>
            <LinkButton to={convocatoriaPath}>Cancelar</LinkButton>
            <Button
              type="primary"
              loading={create.isPending || create.isSuccess || update.isPending}
              onClick={save}
            >
              Guardar modalidad
            </Button>
          </>
        }
      />
      {update.dialog}
      <LeaveGuard unsaved={data !== opened} />
    </Page>
  );
}
