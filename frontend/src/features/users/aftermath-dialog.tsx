import type { ReactElement } from 'react';
import type { ChangedUserDto } from '#api/generated/api.schemas';
import { InfoDialog } from '#components/info-dialog';
import { LinkDialog } from './link-dialog';

export function hasNews({ aftermath }: ChangedUserDto): boolean {
  return aftermath.notes.length > 0 || aftermath.invitation !== undefined;
}

/** Shows what else a change to an account has brought about. */
export function AftermathDialog({
  account: { firstName, aftermath },
  onClose,
}: {
  account: ChangedUserDto;
  onClose: () => void;
}): ReactElement {
  const notes = aftermath.notes.map((note) => <p key={note}>{note}</p>);
  if (!aftermath.invitation)
    return (
      <InfoDialog title={`Cuenta de ${firstName}`} onClose={onClose}>
        {notes}
      </InfoDialog>
    );
  return (
    <LinkDialog
      link={{ ...aftermath.invitation, name: firstName, purpose: 'invitation' }}
      onClose={onClose}
    >
      <p>Con este cambio, su invitación anterior ha dejado de valer y tiene una nueva.</p>
      {notes}
    </LinkDialog>
  );
}
