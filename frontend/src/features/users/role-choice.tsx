import { Checkbox } from 'antd';
import type { ReactElement } from 'react';
import type { Role } from '../../api/generated/api.schemas';
import { ADMINS, ALL_ROLES, roleLabel, STAFF } from '../../lib/roles';
import { useActsAs } from '../../lib/session';

export function useGrantableRoles(): { value: Role; label: string }[] {
  const isAdmin = useActsAs(ADMINS);
  const roles = ALL_ROLES.filter((role) => isAdmin || !STAFF.includes(role));
  return roles.map((value) => ({ value, label: roleLabel(value) }));
}

interface Props {
  id?: string;
  value?: Role[];
  onChange?: (roles: Role[]) => void;
}

export function RoleChoice({ id, value, onChange }: Props): ReactElement {
  const options = useGrantableRoles();
  return (
    <div id={id}>
      <Checkbox.Group aria-label="Roles" options={options} value={value} onChange={onChange} />
    </div>
  );
}
