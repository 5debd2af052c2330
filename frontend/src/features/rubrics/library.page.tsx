import { PlusOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import { useListRubrics } from '#api/generated/convocatorias';
import { LinkButton } from '#components/action-button';
import { LoadedPage } from '#components/loaded';
import { type Crumb, Page } from '#components/page';
import { paths, withQuery } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { useTableState } from '#lib/use-table-state';
import { blankRubric, copyOf, RubricForm } from './rubric-form';
import { RubricList } from './rubric-list';

/** `?editar=` opens a rubric, or a new one; `?copiar=` starts one from another. */
export default function RubricLibraryPage(): ReactElement {
  const query = useListRubrics(undefined, FRESH);
  const state = useTableState();
  const trail: Crumb[] = [['Convocatorias', paths.convocatorias]];

  return (
    <LoadedPage query={query}>
      {(rubrics) => {
        const stored = rubrics.find(({ id }) => id === state.id('editar'));
        const source = rubrics.find(({ id }) => id === state.id('copiar'));
        if (stored || source || state.text('editar') === 'nueva') {
          return (
            <RubricForm
              stored={stored}
              initial={stored ?? (source ? copyOf(source) : blankRubric())}
              listPath={paths.rubricLibrary}
              trail={trail}
            />
          );
        }
        return (
          <Page
            narrow
            title="Rúbricas"
            trail={trail}
            lead="Cada convocatoria guarda su propia copia: cambiar una aquí no le afecta."
            actions={
              <LinkButton
                type="primary"
                to={withQuery(paths.rubricLibrary, { editar: 'nueva' })}
                icon={<PlusOutlined aria-hidden />}
              >
                Nueva rúbrica
              </LinkButton>
            }
          >
            <RubricList
              rubrics={rubrics}
              editPath={(editar) => withQuery(paths.rubricLibrary, { editar })}
              copyPath={(copiar) => withQuery(paths.rubricLibrary, { copiar })}
            />
          </Page>
        );
      }}
    </LoadedPage>
  );
}
