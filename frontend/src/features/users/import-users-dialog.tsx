import { useRef, useState, type ReactElement } from 'react';
import type {
  ImportedInvitationDto,
  ImportUsersBody,
  UserImportResultDto,
} from '#api/generated/api.schemas';
import { importUsers } from '#api/generated/users';
import { CopyField } from '#components/copy-field';
import { Instant } from '#components/deadline';
import { ImportDialog } from '#components/import/import-dialog';
import { InfoDialog } from '#components/info-dialog';
import { useCloseDialog } from '#lib/close-dialog';
import { counted } from '#lib/numbers';
import { usePortal } from '#lib/portal';
import { useGrantableRoles } from './role-choice';

export function ImportUsersDialog(): ReactElement {
  const onClose = useCloseDialog();
  const [invitations, setInvitations] = useState<ImportedInvitationDto[]>([]);
  const { sendsMail } = usePortal();
  const roles = useGrantableRoles();
  // Closing would not stop an import under way, and would lose its links.
  const importing = useRef(false);
  const send = (body: ImportUsersBody): Promise<UserImportResultDto> => {
    importing.current = !body.dryRun;
    return importUsers(body).finally(() => (importing.current = false));
  };
  const [first] = invitations;
  if (first) {
    return (
      <InfoDialog title={counted(invitations.length, 'invitación creada', 'invitaciones creadas')}>
        <p>
          {sendsMail
            ? 'Cada persona recibirá un correo. Si a alguien no le llega, pásale su enlace'
            : 'Envía tú a cada persona su enlace'}
          : sirve una sola vez, hasta el <Instant at={first.expiresAt} />. Esta lista no se vuelve a
          mostrar.
        </p>
        <CopyField
          label="Enlaces de invitación"
          value={invitations.map(({ email, url }) => `${email}\t${url}`).join('\n')}
        />
      </InfoDialog>
    );
  }
  return (
    <ImportDialog
      nouns={['usuario', 'usuarios']}
      fallback={{
        label: 'Rol de las personas nuevas que no traigan uno',
        placeholder: 'Ninguno',
        options: roles,
      }}
      send={(body, defaultRole) => send({ ...body, defaultRole })}
      onImported={(result) =>
        result.invitations.length > 0 ? setInvitations(result.invitations) : onClose()
      }
      onClose={() => importing.current || onClose()}
    >
      Una fila por persona, con su correo, su nombre y sus apellidos; si quieres, también sus roles,
      el código de su centro y sus familias de especialidad. Vale la exportación de Google
      Workspace, Microsoft 365 o Moodle. Quien no tenga cuenta recibe una invitación. A quien ya la
      tenga, con el correo confirmado, no se le quita ningún rol.
    </ImportDialog>
  );
}
