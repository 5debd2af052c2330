import { Button } from 'antd';
import type { ReactElement } from 'react';
import { useLinkSso, useUnlinkSso } from '#api/generated/sso';
import { FormError } from '#components/form-error';
import { InfoDialog } from '#components/info-dialog';
import { SsoWindowButton } from '#features/auth/sso/sso-window';
import { formatDate } from '#lib/dates';
import { usePortal } from '#lib/portal';
import { reloadUser } from '#lib/query-client';
import { useSession } from '#lib/session';

export default function SsoDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { sso, hasPassword } = useSession().user;
  const { zone } = usePortal();
  const mutation = { meta: { ownErrors: true }, onSettled: reloadUser } as const;
  const link = useLinkSso({ mutation });
  const unlink = useUnlinkSso({ mutation });
  return (
    <InfoDialog title="Cuenta corporativa" onClose={onClose}>
      {sso ? (
        <>
          <p role="status" className="prose">
            Puedes entrar con <strong>{sso.email ?? 'tu cuenta corporativa'}</strong>, vinculada el{' '}
            {formatDate(sso.linkedAt, zone)}.
          </p>
          {hasPassword ? (
            <div>
              <Button danger loading={unlink.isPending} onClick={() => unlink.mutate()}>
                Desvincular
              </Button>
            </div>
          ) : (
            <p className="muted">
              Es tu única forma de entrar. Para desvincularla, crea antes una contraseña.
            </p>
          )}
          <FormError error={unlink.error} />
        </>
      ) : (
        <>
          <p>
            Vincula la cuenta de tu organización para entrar con ella. Tus roles, tu correo y tu
            contraseña del portal no cambian.
          </p>
          <SsoWindowButton onProof={() => link.mutate()} request={link}>
            Vincular mi cuenta corporativa
          </SsoWindowButton>
        </>
      )}
    </InfoDialog>
  );
}
