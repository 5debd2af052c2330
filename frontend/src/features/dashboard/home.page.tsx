import {
  AuditOutlined,
  BookOutlined,
  FolderOpenOutlined,
  NotificationOutlined,
  SettingOutlined,
  TeamOutlined,
} from '@ant-design/icons';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Page } from '#components/page';
import { TwoLines } from '#components/panel';
import { paths } from '#lib/paths';
import { ALL_ROLES } from '#lib/roles';
import { useSession } from '#lib/session';
import { StatCards } from './stat-cards';

const SHORTCUTS = [
  {
    to: paths.convocatorias,
    label: 'Convocatorias',
    hint: 'Bases, plazos y modalidades',
    Icon: NotificationOutlined,
    roles: ALL_ROLES,
  },
  {
    to: paths.projects,
    label: 'Proyectos',
    hint: 'Tus borradores y solicitudes',
    Icon: FolderOpenOutlined,
    roles: ['presentador'],
  },
  {
    to: paths.evaluations,
    label: 'Evaluaciones',
    hint: 'Pendientes y enviadas',
    Icon: AuditOutlined,
    roles: ['evaluador', 'coordinador'],
  },
  {
    to: paths.manual(),
    label: 'Documentación',
    hint: 'El manual, tarea a tarea',
    Icon: BookOutlined,
    roles: ALL_ROLES,
  },
  {
    to: paths.users,
    label: 'Usuarios',
    hint: 'Cuentas, roles y códigos',
    Icon: TeamOutlined,
    roles: ['administrador'],
  },
  {
    to: paths.settings(),
    label: 'Configuración',
    hint: 'Recordatorios y correo',
    Icon: SettingOutlined,
    roles: ['coordinador'],
  },
];

export default function HomePage(): ReactElement {
  const { role } = useSession();
  return (
    <Page title="Resumen" lead="Las cifras cuentan solo lo que tu rol puede ver.">
      <StatCards />
      <nav className="stack" aria-label="Accesos directos">
        <h2>Accesos directos</h2>
        <div className="cards">
          {SHORTCUTS.filter(({ roles }) => roles.some((allowed) => allowed === role)).map(
            ({ to, label, hint, Icon }) => (
              <Link key={to} to={to} className="panel shortcut">
                <Icon aria-hidden />
                <TwoLines detail={hint}>
                  <strong>{label}</strong>
                </TwoLines>
              </Link>
            ),
          )}
        </div>
      </nav>
    </Page>
  );
}
