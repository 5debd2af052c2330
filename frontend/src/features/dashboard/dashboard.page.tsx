import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { useListConvocatorias } from '../../api/generated/convocatorias';
import { useListTasks } from '../../api/generated/reports';
import { Loaded } from '../../components/loaded';
import { Page } from '../../components/page';
import { FRESH } from '../../lib/query-client';
import { useSession } from '../../lib/session';
import { CallCards } from '../convocatorias/call-cards';
import { StatCards } from './stat-cards';
import { TaskList } from './task-list';

export default function DashboardPage(): ReactElement {
  const { user, role } = useSession();
  return (
    <Page title={`Hola, ${user.firstName}`} trail={null}>
      {role ? (
        <Overview />
      ) : (
        <Alert
          type="warning"
          showIcon
          title="Tu cuenta no tiene ningún rol activo. Pídeselo a la coordinación."
        />
      )}
    </Page>
  );
}

function Overview(): ReactElement {
  const tasks = useListTasks(FRESH);
  const { data: calls = [] } = useListConvocatorias(FRESH);
  const open = calls.filter(({ status }) => status === 'en_curso');
  return (
    <>
      <Loaded query={tasks}>{(items) => <TaskList tasks={items} />}</Loaded>
      {open.length > 0 && (
        <section className="stack">
          <h2>Convocatorias abiertas</h2>
          <CallCards calls={open} heading="h3" />
        </section>
      )}
      <section className="stack">
        <h2>En cifras</h2>
        <StatCards />
      </section>
    </>
  );
}
