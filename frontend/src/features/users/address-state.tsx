import type { ReactElement } from 'react';
import type { EmailStatus, ManagedUserDto } from '#api/generated/api.schemas';
import { Tag } from '#components/status-tag';

const ORIGINS: Record<EmailStatus, string> = {
  verified: 'Con un enlace enviado por correo',
  pending: 'Se registró y no ha abierto el enlace',
  changed: 'Lo cambió en su perfil',
  unverified: 'Nadie lo ha comprobado',
};

export function addressOrigin({ emailStatus, emailVouchedBy, holdsEmail }: ManagedUserDto): string {
  if (!holdsEmail) return 'La dirección la tiene otra cuenta';
  return emailVouchedBy && emailStatus !== 'verified'
    ? `Por un ${emailVouchedBy}`
    : ORIGINS[emailStatus];
}

export function AddressTag({ account }: { account: ManagedUserDto }): ReactElement {
  return account.emailProved ? (
    <Tag tone="success">Confirmado</Tag>
  ) : (
    <Tag tone="warning">Sin confirmar</Tag>
  );
}
