import {
  AuditOutlined,
  BankOutlined,
  BarChartOutlined,
  BookOutlined,
  DatabaseOutlined,
  FileZipOutlined,
  FolderOpenOutlined,
  FormOutlined,
  HomeOutlined,
  NotificationOutlined,
  PushpinFilled,
  PushpinOutlined,
  SafetyCertificateOutlined,
  SettingOutlined,
  TableOutlined,
  TeamOutlined,
} from '@ant-design/icons';
import type { ReactElement } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { menuEntryOf, paths } from '#lib/paths';
import { ADMINS, ALL_ROLES, REVIEWERS, STAFF } from '#lib/roles';
import { useSession } from '#lib/session';

const ITEMS = [
  { to: paths.root, label: 'Inicio', Icon: HomeOutlined, roles: undefined },
  { to: paths.convocatorias, label: 'Convocatorias', Icon: NotificationOutlined, roles: ALL_ROLES },
  { to: paths.projects, label: 'Proyectos', Icon: FolderOpenOutlined, roles: ALL_ROLES },
  {
    to: paths.myCenter,
    label: 'Mi centro',
    Icon: BankOutlined,
    roles: ALL_ROLES,
    only: 'isHead' as const,
  },
  {
    to: paths.committees,
    label: 'Comisión',
    Icon: TableOutlined,
    roles: ALL_ROLES,
    only: 'sitsOnCommittee' as const,
  },
  {
    to: paths.evaluations,
    label: 'Evaluaciones',
    Icon: AuditOutlined,
    roles: [...REVIEWERS, 'corrector', 'visitante'],
  },
  {
    to: paths.subsanaciones,
    label: 'Subsanaciones',
    Icon: FormOutlined,
    roles: [...REVIEWERS, 'visitante'],
  },
  {
    to: paths.reports,
    label: 'Informes',
    Icon: BarChartOutlined,
    roles: [...REVIEWERS, 'visitante'],
  },
  { to: paths.users, label: 'Usuarios', Icon: TeamOutlined, roles: STAFF },
  {
    to: paths.accessControl,
    label: 'Control de Acceso',
    Icon: SafetyCertificateOutlined,
    roles: ADMINS,
  },
  { to: paths.masterRecords, label: 'Registros Maestros', Icon: DatabaseOutlined, roles: ADMINS },
  { to: paths.exportFiles, label: 'Exportar Documentos', Icon: FileZipOutlined, roles: ADMINS },
  { to: paths.settings(), label: 'Configuración', Icon: SettingOutlined, roles: STAFF },
  { to: paths.manual(), label: 'Documentación', Icon: BookOutlined, roles: ALL_ROLES },
];

interface Props {
  pin?: { pinned: boolean; toggle: () => void };
  onNavigate?: () => void;
}

export function SideMenu({ pin, onNavigate }: Props): ReactElement {
  const { role, user } = useSession();
  const section = menuEntryOf(useLocation().pathname);
  return (
    <nav className="side-menu" aria-label="Principal">
      <ul className="bare-list">
        {ITEMS.filter(
          ({ roles, only }) =>
            (!roles || roles.some((allowed) => allowed === role)) && (!only || user[only]),
        ).map(({ to, label, Icon }) => (
          <li key={to}>
            <Link to={to} aria-current={to === section ? 'page' : undefined} onClick={onNavigate}>
              <Icon aria-hidden />
              <span>{label}</span>
            </Link>
          </li>
        ))}
      </ul>
      {pin && (
        <button type="button" aria-pressed={pin.pinned} onClick={pin.toggle}>
          {pin.pinned ? <PushpinFilled aria-hidden /> : <PushpinOutlined aria-hidden />}
          <span>Fijar el menú</span>
        </button>
      )}
    </nav>
  );
}
