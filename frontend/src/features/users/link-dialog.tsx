import type { ReactElement, ReactNode } from 'react';
import type { InvitationDto } from '#api/generated/api.schemas';
import { Callout } from '#components/callout';
import { CopyField } from '#components/copy-field';
import { Instant } from '#components/deadline';
import { InfoDialog } from '#components/info-dialog';
import { usePortal } from '#lib/portal';

export interface IssuedLink extends InvitationDto {
  name: string;
  purpose: 'invitation' | 'reset';
}

export function LinkDialog({
  link,
  onClose,
  children,
}: {
  link: IssuedLink;
  onClose?: () => void;
  children?: ReactNode;
}): ReactElement {
  const { sendsMail } = usePortal();
  const invites = link.purpose === 'invitation';
  return (
    <InfoDialog title={`Enlace para ${link.name}`} onClose={onClose}>
      {children}
      {link.displaced && (
        <Callout
          type="warning"
          title={`La cuenta de ${link.displaced.name} tenía esta dirección sin confirmar, y la ha perdido.`}
        >
          Si era la misma persona, desactiva esta invitación y confirma el correo de su cuenta.
        </Callout>
      )}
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
