import type { ReactElement } from 'react';
import { useResendVerification } from '#api/generated/self-service';
import { usePortal } from '#lib/portal';
import { useSession } from '#lib/session';
import { toasting } from '#lib/toast';

const MISSED = 'no verás los equipos, las coautorías ni los certificados de esa dirección';

/** Tells the user that their address is not verified, and what they can do about it. */
export function AddressNote(): ReactElement {
  const { email, emailProved, holdsEmail } = useSession().user;
  const { sendsMail } = usePortal();
  const resend = useResendVerification(toasting('Te hemos enviado el enlace'));
  if (!holdsEmail)
    return (
      <>
        Es de otra cuenta, y no recibes correo. Escribe otro en Editar Perfil, o avisa a la
        coordinación.
      </>
    );
  if (!sendsMail) return <>Hasta que la coordinación lo confirme, {MISSED}.</>;
  return (
    <>
      {emailProved ? 'Sin verificar.' : `Sin verificar: ${MISSED}.`}{' '}
      <button
        type="button"
        className="text-button"
        onClick={() => resend.mutate({ data: { email } })}
      >
        Enviar el enlace de verificación
      </button>
    </>
  );
}

/** Shows that note on the home page, for someone who would wonder where their invitations are. */
export function AddressBanner(): ReactElement {
  const { email } = useSession().user;
  return (
    <aside className="announcement prose" aria-label="Correo sin confirmar">
      <strong>Tu correo, {email}, no está confirmado.</strong> <AddressNote />
    </aside>
  );
}
