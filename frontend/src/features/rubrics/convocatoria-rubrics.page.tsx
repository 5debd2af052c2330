import { PlusOutlined } from '@ant-design/icons';
import { Select } from 'antd';
import { type ReactElement, useState } from 'react';
import { Navigate, useMatch, useNavigate } from 'react-router-dom';
import type { ConvocatoriaDto } from '#api/generated/api.schemas';
import { useGetConvocatoria, useListRubrics } from '#api/generated/convocatorias';
import { ActionButton } from '#components/action-button';
import { PageNotFound } from '#components/dead-ends';
import { LoadedPage, PageSkeleton } from '#components/loaded';
import { Page } from '#components/page';
import { trailOf } from '#features/convocatorias/convocatoria-trail';
import { SetUpPhases } from '#features/convocatorias/set-up-phases';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useRouteId } from '#lib/use-route-id';
import { useTableState } from '#lib/use-table-state';
import { blankRubric, copyOf, RubricForm } from './rubric-form';
import { RubricList } from './rubric-list';

export default function ConvocatoriaRubricsPage(): ReactElement {
  const query = useGetConvocatoria(useRouteId('convocatoriaId'), FRESH);
  return (
    <LoadedPage query={query}>
      {(convocatoria) => <ConvocatoriaRubrics convocatoria={convocatoria} />}
    </LoadedPage>
  );
}

function ConvocatoriaRubrics({ convocatoria }: { convocatoria: ConvocatoriaDto }): ReactElement {
  const navigate = useNavigate();
  const id = useRouteId();
  const isNew = useMatch(paths.newRubric(':convocatoriaId')) !== null;
  const sourceId = useTableState().id('copiar');
  const own = useListRubrics({ convocatoriaId: convocatoria.id }, FRESH);
  const library = useListRubrics(undefined, FRESH);
  const path = paths.rubrics(convocatoria.id);
  const trail = trailOf(convocatoria);
  // This keeps its first value: a later reload must not take the form away from its writer.
  const [editable] = useState(convocatoria.actions.edit?.allowed);
  if (library.isPending) return <PageSkeleton />;

  return (
    <LoadedPage query={own}>
      {(rubrics) => {
        const stored = rubrics.find((rubric) => rubric.id === id);
        if (id && !stored) return <PageNotFound reason="No se ha encontrado la rúbrica." />;
        if (stored || isNew) {
          if (!editable) return <Navigate to={path} replace />;
          const [ofConvocatoria, ofLibrary] = [rubrics, library.data].map((list) =>
            list?.find((rubric) => rubric.id === sourceId),
          );
          const initial =
            stored ??
            (ofConvocatoria
              ? copyOf(ofConvocatoria)
              : ofLibrary
                ? copyOf(ofLibrary, ofLibrary.name)
                : blankRubric());
          return (
            <RubricForm
              convocatoria={convocatoria}
              stored={stored}
              initial={initial}
              listPath={path}
              trail={trail}
            />
          );
        }
        const actions = (
          <>
            <Select<number | null>
              aria-label="Copiar de la biblioteca"
              placeholder="Copiar de la biblioteca"
              popupMatchSelectWidth={false}
              disabled={!convocatoria.actions.edit?.allowed}
              value={null}
              options={library.data?.map((rubric) => ({ value: rubric.id, label: rubric.name }))}
              onChange={(picked) =>
                void navigate(paths.newRubric(convocatoria.id, picked ?? undefined))
              }
            />
            <ActionButton
              action={convocatoria.actions.edit}
              type="primary"
              to={paths.newRubric(convocatoria.id)}
              icon={<PlusOutlined aria-hidden />}
            >
              Nueva rúbrica
            </ActionButton>
          </>
        );
        return (
          <Page title="Rúbricas de la convocatoria" trail={trail} actions={actions}>
            <SetUpPhases convocatoriaId={convocatoria.id} />
            <RubricList
              convocatoria={convocatoria}
              rubrics={rubrics}
              editPath={(rubricId) => paths.editRubric(convocatoria.id, rubricId)}
              copyPath={(rubricId) => paths.newRubric(convocatoria.id, rubricId)}
            />
          </Page>
        );
      }}
    </LoadedPage>
  );
}
