import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { OverviewDto, TaskKind, TaskPageDto } from '#api/generated/api.schemas';
import { useListConvocatorias } from '#api/generated/convocatorias';
import { useGetOverview, usePageTasks } from '#api/generated/reports';
import { Callout } from '#components/callout';
import { type SearchedPaging, useServerPage } from '#components/data-table/server-page';
import { Loaded } from '#components/loaded';
import { Page } from '#components/page';
import { ConvocatoriaCards } from '#features/convocatorias/convocatoria-cards';
import { formatMeasure } from '#lib/measures';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';
import { ADMINS, REVIEWERS } from '#lib/roles';
import { useActsAs, useSession } from '#lib/session';
import { PAGE_SIZE, TABLE_QUERY } from '#lib/use-table-state';
import { LastBackup } from './last-backup';
import { RecentLists } from './recent-lists';
import { SetUpGuide } from './set-up-guide';
import { StatCards } from './stat-cards';
import { TaskList } from './task-list';

export default function DashboardPage(): ReactElement {
  const { user, role } = useSession();
  const isAdmin = useActsAs(ADMINS);
  return (
    <Page title={`Hola, ${user.firstName}`} trail={null}>
      {role ? (
        <Overview />
      ) : (
        <Callout type="warning">
          Tu cuenta no tiene ningún rol activo. Pídeselo a la coordinación.
        </Callout>
      )}
      {isAdmin && <LastBackup />}
    </Page>
  );
}

/** These tasks are hidden while the set-up guide shows, since it lists them too. */
const SET_UP_TASKS: TaskKind[] = ['import_centers', 'invite_users', 'create_call', 'publish_call'];

function Overview(): ReactElement {
  const paging = useServerPage(PAGE_SIZE);
  const tasks = usePageTasks(paging.params, TABLE_QUERY);
  const overview = useGetOverview(FRESH);
  return (
    <Loaded query={tasks}>
      {(page) => (
        <Loaded query={overview}>
          {(loaded) => <Panels tasks={page} paging={paging} {...loaded} />}
        </Loaded>
      )}
    </Loaded>
  );
}

function Panels({
  tasks: { items, total },
  paging,
  setUp,
  figures,
  lists,
}: OverviewDto & { tasks: TaskPageDto; paging: SearchedPaging }): ReactElement {
  const { data: convocatorias = [] } = useListConvocatorias(FRESH);
  const observes = useActsAs(['visitante']);
  const hasReports = useActsAs([...REVIEWERS, 'visitante']);
  // A visitante has tasks only as the head of a centre or a member of a committee or a team.
  const showsTasks = !observes || total > 0 || paging.search !== '';
  const open = convocatorias.filter(({ status }) => status === 'en_curso');
  if (setUp.length > 0) {
    const others = items.filter(({ kind }) => !SET_UP_TASKS.includes(kind));
    return (
      <>
        <SetUpGuide steps={setUp} />
        {others.length > 0 && <TaskList tasks={others} total={total} paging={paging} />}
      </>
    );
  }
  return (
    <>
      {showsTasks && <TaskList tasks={items} total={total} paging={paging} />}
      {observes && <RecentLists lists={lists} />}
      <section className="stack">
        <div className="row spread">
          <h2>En cifras</h2>
          {hasReports && <Link to={paths.reports}>Ver los informes</Link>}
        </div>
        <StatCards
          before={figures.map(({ label, value, unit }) => ({
            label,
            value: formatMeasure(value, unit),
          }))}
        />
      </section>
      {open.length > 0 && (
        <section className="stack">
          <h2>Convocatorias abiertas</h2>
          <ConvocatoriaCards convocatorias={open} heading="h3" />
        </section>
      )}
      {!observes && <RecentLists lists={lists} />}
    </>
  );
}
