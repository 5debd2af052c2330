import type { ReactElement } from 'react';
import type { InvitationDto } from '../../api/generated/api.schemas';
import { CopyField } from '../../components/copy-field';
import { Instant } from '../../components/deadline';
import { InfoDialog } from '../../components/info-dialog';
import { usePortal } from '../../lib/portal';

export interface IssuedLink extends InvitationDto {
  name: string;
  purpose: 'invitation' | 'reset';
}

export function LinkDialog({
  link,
  onClose,
}: {
  link: IssuedLink;
  onClose: () => void;
}): ReactElement {
  const { sendsMail } = usePortal();
  const invites = link.purpose === 'invitation';
  return (
    <InfoDialog title={`Enlace para ${link.name}`} onClose={onClose}>
      <p>
        {invites && sendsMail
          ? 'Le hemos enviado un correo. Si no le llega, pásale este enlace'
          : 'Envíaselo tú'}
        : con él elegirá {invites ? 'su usuario y su contraseña' : 'otra contraseña'}. Sirve una
        sola vez, hasta el <Instant at={link.expiresAt} />.
      </p>
      <CopyField
        label={invites ? 'Enlace de invitación' : 'Enlace de contraseña'}
        value={link.url}
      />
    </InfoDialog>
  );
}
