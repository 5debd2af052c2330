import { Modal, Select } from 'antd';
import { type ReactElement, useState } from 'react';
import type { Role } from '#api/generated/api.schemas';
import { roleLabel } from '#lib/roles';
import { useSession } from '#lib/session';
import { hasUnsavedForms, saveDrafts } from '#lib/work-in-progress';

/** Another role draws the page anew, so what is typed in it is saved first, or the user is asked. */
export function RoleSwitcher({ roles }: { roles: Role[] }): ReactElement {
  const { role, switchRole } = useSession();
  const [saving, setSaving] = useState(false);
  const [wanted, setWanted] = useState<Role>();

  const pick = async (next: Role): Promise<void> => {
    setSaving(true);
    const saved = await saveDrafts().finally(() => setSaving(false));
    if (saved && !hasUnsavedForms()) switchRole(next);
    else setWanted(next);
  };

  return (
    <div className="role-switcher">
      <label htmlFor="active-role">Actuar como</label>
      <Select
        id="active-role"
        value={role}
        loading={saving}
        onChange={(next) => void pick(next)}
        options={roles.map((value) => ({ value, label: roleLabel(value) }))}
      />
      {wanted && (
        <Modal
          open
          title="Hay cambios sin guardar"
          okText="Cambiar sin guardar"
          okButtonProps={{ danger: true }}
          cancelText="Seguir editando"
          onOk={() => {
            setWanted(undefined);
            switchRole(wanted);
          }}
          onCancel={() => setWanted(undefined)}
        >
          Si pasas ahora a actuar como {roleLabel(wanted).toLowerCase()}, puedes perderlos.
        </Modal>
      )}
    </div>
  );
}
