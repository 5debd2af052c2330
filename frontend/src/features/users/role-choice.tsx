import { Checkbox } from 'antd';
import type { ReactElement } from 'react';
import type { Role } from '#api/generated/api.schemas';
import { ADMINS, ROLE_OPTIONS, STAFF } from '#lib/roles';
import { useActsAs } from '#lib/session';

export function useGrantableRoles(): { value: Role; label: string }[] {
  const isAdmin = useActsAs(ADMINS);
  return ROLE_OPTIONS.filter(({ value }) => isAdmin || !STAFF.includes(value));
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
