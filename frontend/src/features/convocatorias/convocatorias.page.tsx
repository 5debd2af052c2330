import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { PUBLIC_PATHS } from 'backend/src/platform/public-paths';
import type { ReactElement } from 'react';
import { useSearchParams } from 'react-router-dom';
import { useListConvocatorias } from '#api/generated/convocatorias';
import { getExportConvocatoriasUrl } from '#api/generated/exports';
import { useGetAiStatus } from '#api/generated/gara';
import { useListPartnerSearches } from '#api/generated/partners';
import { useListPublicCards } from '#api/generated/public';
import { LinkButton } from '#components/action-button';
import { EmptyPanel } from '#components/empty-state';
import { ExportLinks } from '#components/export/export-links';
import { Loaded } from '#components/loaded';
import { Page } from '#components/page';
import { paths } from '#lib/paths';
import { FRESH, HOURLY } from '#lib/query-client';
import { ADMINS, STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';
import { ConvocatoriaCards } from './convocatoria-cards';
import { ConvocatoriaDrawer } from './convocatoria-drawer';

export default function ConvocatoriasPage(): ReactElement {
  const query = useListConvocatorias(FRESH);
  const isAdmin = useActsAs(ADMINS);
  const isStaff = useActsAs(STAFF);
  const isPresentador = useActsAs(['presentador']);
  // Staff go to the searches for partners only to moderate them.
  const searches = useListPartnerSearches(
    { pageSize: 1 },
    { query: { ...FRESH.query, enabled: isStaff } },
  );
  const hasSearches = isPresentador || Boolean(searches.data?.total);
  const hasAi = Boolean(
    useGetAiStatus({ query: { ...FRESH.query, enabled: isAdmin } }).data?.inUse,
  );
  const hasBank = Boolean(useListPublicCards({ pageSize: 1 }, HOURLY).data?.total);
  const [search, setSearch] = useSearchParams();
  const shownId = Number(search.get('ver'));
  const create = (
    <>
      {hasAi && <LinkButton to={paths.convocatoriaFromBases}>Crear desde las bases</LinkButton>}
      <LinkButton to={paths.newConvocatoria} type="primary" icon={<PlusOutlined aria-hidden />}>
        Nueva convocatoria
      </LinkButton>
    </>
  );
  return (
    <Page
      title="Convocatorias"
      actions={
        <>
          {hasBank && <Button href={PUBLIC_PATHS.bank}>Banco de proyectos</Button>}
          {hasSearches && <LinkButton to={paths.partnerSearches}>Buscar socios</LinkButton>}
          {isAdmin && <LinkButton to={paths.rubricLibrary}>Rúbricas</LinkButton>}
          {isStaff && <LinkButton to={paths.testForms}>Probar formularios</LinkButton>}
          {isAdmin && create}
        </>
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
