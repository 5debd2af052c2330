import { Alert, Button, Select } from 'antd';
import { type ReactElement, useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { DeadlineDto } from '#api/generated/api.schemas';
import { useGetConvocatoria } from '#api/generated/convocatorias';
import { useCreateProject, useListProjects } from '#api/generated/proyectos';
import { LinkButton } from '#components/action-button';
import { Deadline } from '#components/deadline';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { FormError } from '#components/form-error';
import { Loaded, PageSkeleton } from '#components/loaded';
import { Money } from '#components/money';
import { Panel, TwoLines } from '#components/panel';
import { limitsOf } from '#features/convocatorias/convocatoria-limits';
import { titleOf } from '#features/proyectos/project-name';
import { partnerMinimumsOf } from '#forms/form-lookup';
import { isPlain } from '#forms/type-rules';
import { TypeRulesList } from '#forms/type-rules-list';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';

/** The user's drafts come first, so that nobody starts the same project twice. */
export function OpenConvocatoria({
  id,
  ownerId,
  lateUntil,
}: {
  id: number;
  ownerId: number | undefined;
  /** The owner's own term, if the call has closed. */
  lateUntil: DeadlineDto | null;
}): ReactElement {
  const navigate = useNavigate();
  const convocatoria = useGetConvocatoria(id, FRESH);
  const own = useListProjects({ own: true, pageSize: 200 }, FRESH);
  const [copyingTo, setCopyingTo] = useState<number>();
  const create = useCreateProject({
    mutation: {
      meta: { keepsCache: true },
      onSuccess: (project) => navigate(paths.editProject(project.id)),
    },
  });

  const projects = own.data?.items ?? [];
  const drafts = projects.filter(
    ({ status, convocatoria }) => status === 'borrador' && convocatoria.id === id,
  );
  if (!own.isFetchedAfterMount) return <PageSkeleton />;

  return (
    <Loaded query={convocatoria}>
      {({ title, closes, projectTypes, ...terms }) => (
        <Panel title={title} extra={<Link to={paths.bases(id)}>Ver las bases</Link>}>
          {closes && <Deadline deadline={lateUntil ?? closes} />}
          {limitsOf(terms) && <p className="muted">Admite hasta {limitsOf(terms)}.</p>}
          {drafts.map((draft) => (
            <Alert
              key={draft.id}
              type="warning"
              title={
                <div className="row spread">
                  <TwoLines detail="Ya tienes este borrador sin presentar.">
                    <strong>{titleOf(draft)}</strong>
                  </TwoLines>
                  <LinkButton type="primary" to={paths.editProject(draft.id)}>
                    Continuar el borrador
                  </LinkButton>
                </div>
              }
            />
          ))}
          {projectTypes.map(({ id: projectTypeId, name, description, form }) => (
            <div key={projectTypeId} className="quote stack tight" role="group" aria-label={name}>
              <h3>{name}</h3>
              <p className="prose">{description}</p>
              {isPlain(form) ? (
                <p className="muted">
                  Hasta <Money cents={form.maxAmount} />. {partnerMinimumsOf(form)}
                </p>
              ) : (
                <TypeRulesList form={form} />
              )}
              <div className="row">
                <Button
                  type={drafts.length > 0 ? 'default' : 'primary'}
                  loading={create.isPending || create.isSuccess}
                  onClick={() => create.mutate({ data: { projectTypeId, ownerId } })}
                >
                  {drafts.length > 0 ? 'Empezar otro proyecto' : 'Empezar'}
                </Button>
                {projects.length > 0 && (
                  <Button onClick={() => setCopyingTo(projectTypeId)}>
                    Partir de otro proyecto
                  </Button>
                )}
                <Link to={paths.previewProjectType(id, projectTypeId)}>Ver el formulario</Link>
              </div>
            </div>
          ))}
          {!copyingTo && <FormError error={create.error} />}
          {copyingTo && (
            <FormDialog<{ copyFromId: number }>
              title="Partir de otro proyecto"
              submitLabel="Crear el borrador"
              onClose={() => setCopyingTo(undefined)}
              onSubmit={({ copyFromId }) =>
                create.mutateAsync({ data: { projectTypeId: copyingTo, ownerId, copyFromId } })
              }
            >
              <Field
                name="copyFromId"
                label="Proyecto de partida"
                required="Elige el proyecto."
                extra="Se copian las respuestas, el equipo, los socios y el presupuesto. Los archivos y las declaraciones no. El original no cambia."
              >
                <Select
                  placeholder="Elige uno de los tuyos"
                  options={projects.map((project) => ({
                    value: project.id,
                    label: titleOf(project),
                    detail: project.convocatoria.title,
                  }))}
                  listItemHeight={52}
                  optionRender={({ data }) => (
                    <TwoLines detail={data.detail}>{data.label}</TwoLines>
                  )}
                />
              </Field>
            </FormDialog>
          )}
        </Panel>
      )}
    </Loaded>
  );
}
