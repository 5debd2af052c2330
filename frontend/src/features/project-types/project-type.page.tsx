import { Alert, Button, Form } from 'antd';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router-dom';
import type { ApiError } from '../../api/api-error';
import type {
  ConvocatoriaDto,
  ProjectTypeDto,
  ProjectTypeInputDto,
} from '../../api/generated/api.schemas';
import {
  useCreateProjectType,
  useGetConvocatoria,
  useListRubrics,
  useUpdateProjectType,
} from '../../api/generated/convocatorias';
import { LinkButton } from '../../components/action-button';
import { PageNotFound } from '../../components/dead-ends';
import { FormError, showFieldErrors } from '../../components/form-error';
import { LeaveGuard, SAVED } from '../../components/leave-guard';
import { LoadedPage } from '../../components/loaded';
import { Page } from '../../components/page';
import { FRESH } from '../../lib/query-client';
import { newKey } from '../../lib/text';
import { toastSuccess } from '../../lib/toast';
import { useRouteId } from '../../lib/use-route-id';
import { blankSection, ProjectTypeFields } from './project-type-fields';

export default function ProjectTypePage(): ReactElement {
  const query = useGetConvocatoria(useRouteId('callId'), FRESH);
  const id = useRouteId();
  return (
    <LoadedPage query={query}>
      {(call) => {
        const type = call.projectTypes.find((candidate) => candidate.id === id);
        return id && !type ? (
          <PageNotFound reason="No se ha encontrado la modalidad." />
        ) : (
          <TypeForm call={call} type={type} />
        );
      }}
    </LoadedPage>
  );
}

function initialValuesOf(type: ProjectTypeDto | undefined): object {
  if (type)
    return {
      name: type.name,
      description: type.description,
      rubricId: type.rubric?.id ?? null,
      ...type.form,
    };
  return {
    description: '',
    rubricId: null,
    sections: [{ id: newKey(), ...blankSection() }],
    budgetSections: [{ id: newKey() }],
  };
}

function TypeForm({
  call,
  type,
}: {
  call: ConvocatoriaDto;
  type: ProjectTypeDto | undefined;
}): ReactElement {
  const navigate = useNavigate();
  const callPath = `/convocatorias/${call.id}`;
  const [form] = Form.useForm<ProjectTypeInputDto>();
  const [initialValues] = useState(() => initialValuesOf(type));
  const [touched, setTouched] = useState(false);
  const { data: library = [] } = useListRubrics();
  const own = type?.rubric;
  const rubrics = own ? [own, ...library.filter(({ id }) => id !== own.copiedFromId)] : library;

  const mutation = {
    onSuccess: () => {
      toastSuccess('Modalidad guardada');
      return navigate(callPath, SAVED);
    },
    onError: (error: ApiError) => showFieldErrors(form, error),
  };
  const create = useCreateProjectType({ mutation });
  const update = useUpdateProjectType({ mutation });
  const save = (): void => {
    // The whole store, since ids have no input of their own.
    const data = form.getFieldsValue(true) as ProjectTypeInputDto;
    if (type) update.mutate({ callId: call.id, id: type.id, data });
    else create.mutate({ callId: call.id, data });
  };

  return (
    <Page
      narrow
      title={type ? 'Editar modalidad' : 'Nueva modalidad'}
      trail={[
        ['Convocatorias', '/convocatorias'],
        [call.title, callPath],
      ]}
    >
      {type && call.status !== 'borrador' && (
        <Alert
          type="info"
          showIcon
          title="La convocatoria está publicada"
          description="Si cambias el formulario o el presupuesto, los borradores pasan a la versión nueva, y pierden de vista lo que tuvieran en los campos o partidas que quites. Los proyectos ya presentados conservan la suya."
        />
      )}
      <Form
        form={form}
        layout="vertical"
        className="stack"
        initialValues={initialValues}
        onValuesChange={() => setTouched(true)}
        onFinish={save}
      >
        <ProjectTypeFields rubrics={rubrics} />
        <FormError error={create.error ?? update.error} />
        <div className="row">
          <Button type="primary" htmlType="submit" loading={create.isPending || update.isPending}>
            Guardar modalidad
          </Button>
          <LinkButton to={callPath}>Cancelar</LinkButton>
        </div>
      </Form>
      <LeaveGuard unsaved={touched} />
    </Page>
  );
}
