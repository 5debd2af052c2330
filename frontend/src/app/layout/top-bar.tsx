import { LogoutOutlined, MenuOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Brand } from '#components/brand';
import { Tag } from '#components/status-tag';
import { AccountMenu } from '#features/account/account-menu';
import { useSignOut } from '#features/auth/use-sign-out';
import { NoticeBell } from '#features/notices/notice-bell';
import { paths } from '#lib/paths';
import { roleLabel } from '#lib/roles';
import { useSession } from '#lib/session';
import { saveDrafts } from '#lib/work-in-progress';
import { RoleSwitcher } from './role-switcher';
import { useSwitchableRoles } from './use-active-role';

export function TopBar({ onOpenMenu }: { onOpenMenu?: () => void }): ReactElement {
  const { user, role } = useSession();
  const roles = useSwitchableRoles(user);
  const signOut = useSignOut();
  return (
    <header className="top-bar">
      {onOpenMenu && (
        <Button
          type="text"
          icon={<MenuOutlined aria-hidden />}
          aria-label="Abrir el menú"
          onClick={onOpenMenu}
        />
      )}
      <Link to={paths.root} className="top-bar-brand">
        <Brand />
      </Link>
      {roles.length > 1 && <RoleSwitcher roles={roles} />}
      {roles.length === 1 && (
        <span className="role-badge">
          <Tag tone="info">{roleLabel(role)}</Tag>
        </span>
      )}
      <NoticeBell key={role} />
      <AccountMenu />
      <Button
        type="text"
        icon={<LogoutOutlined aria-hidden />}
        aria-label="Cerrar sesión"
        title="Cerrar sesión"
        onClick={() => void saveDrafts().then(signOut)}
      />
    </header>
  );
}
