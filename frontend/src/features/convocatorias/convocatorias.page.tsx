import { PlusOutlined } from '@ant-design/icons';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useListConvocatorias } from '#api/generated/convocatorias';
import { getExportConvocatoriasUrl } from '#api/generated/exports';
import { LinkButton } from '#components/action-button';
import { EmptyPanel } from '#components/empty-state';
import { ExportLinks } from '#components/export/export-links';
import { Loaded } from '#components/loaded';
import { Page } from '#components/page';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { ADMINS, STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { ConvocatoriaCards } from './convocatoria-cards';
import { ConvocatoriaDrawer } from './convocatoria-drawer';

export default function ConvocatoriasPage(): ReactElement {
  const query = useListConvocatorias(FRESH);
  const isAdmin = useActsAs(ADMINS);
  const isStaff = useActsAs(STAFF);
  const [search, setSearch] = useSearchParams();
  const shownId = Number(search.get('ver'));
  const create = (
    <LinkButton to={paths.newConvocatoria} type="primary" icon={<PlusOutlined aria-hidden />}>
      Nueva convocatoria
    </LinkButton>
  );
  return (
    <Page
      title="Convocatorias"
      actions={
        isStaff && (
          <>
            {isAdmin && <LinkButton to={paths.rubricLibrary}>Rúbricas</LinkButton>}
            <LinkButton to={paths.testForms}>Probar formularios</LinkButton>
            {isAdmin && create}
          </>
        )
      }
    >
      <Loaded query={query}>
        {(convocatorias) =>
          convocatorias.length > 0 ? (
            <>
              <ConvocatoriaCards convocatorias={convocatorias} heading="h2" />
              {isStaff && <ExportLinks list="convocatorias" url={getExportConvocatoriasUrl} />}
            </>
          ) : (
            <EmptyPanel
              title="Todavía no hay convocatorias"
              hint={
                isAdmin
                  ? 'Crea la primera con «Nueva convocatoria».'
                  : 'Aparecerán aquí cuando se publiquen.'
              }
            />
          )
        }
      </Loaded>
      {shownId > 0 && (
        <ConvocatoriaDrawer id={shownId} onClose={() => setSearch({}, { replace: true })} />
      )}
    </Page>
  );
}
