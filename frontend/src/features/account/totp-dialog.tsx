import { Input } from 'antd';
import { QRCodeSVG } from 'qrcode.react';
import type { ReactElement } from 'react';
import { useBeginTotp, useConfirmTotp, useDisableTotp } from '#api/generated/account';
import type { CurrentPasswordDto, TotpCodeDto } from '#api/generated/api.schemas';
import { CopyField } from '#components/copy-field';
import { Field } from '#components/fields';
import { FormDialog } from '#components/form-dialog';
import { InfoDialog } from '#components/info-dialog';
import { reloadUser } from '#lib/query-client';
import { useSession } from '#lib/session';
import { toasting } from '#lib/toast';
import { PasswordUnlessSso } from './current-password-field';

const TITLE = 'Verificación en dos pasos';

export default function TotpDialog({ onClose }: { onClose: () => void }): ReactElement {
  const { user } = useSession();
  const begin = useBeginTotp();
  const confirm = useConfirmTotp();
  const disable = useDisableTotp(toasting('Verificación en dos pasos desactivada'));
  // The user is reloaded only now: that can take away the page under the recovery codes.
  const close = (): void => {
    onClose();
    void reloadUser();
  };

  if (confirm.data) {
    return (
      <InfoDialog title="Verificación en dos pasos activada" onClose={close}>
        <p>
          Guarda estos códigos en un lugar seguro. Cada uno sirve una vez si pierdes el móvil, y no
          volverás a verlos.
        </p>
        <CopyField label="Códigos de recuperación" value={confirm.data.recoveryCodes.join('\n')} />
      </InfoDialog>
    );
  }
  if (begin.data) {
    return (
      <FormDialog<TotpCodeDto>
        key="confirm"
        title={TITLE}
        submitLabel="Activar"
        staysOpen
        onSubmit={(data) => confirm.mutateAsync({ data })}
        onClose={close}
      >
        <div className="stack">
          <p>Escanea este código con tu aplicación de verificación, o escribe en ella la clave.</p>
          <QRCodeSVG
            value={begin.data.uri}
            size={176}
            marginSize={2}
            title="Código QR con tu clave"
          />
          <CopyField label="Clave" value={begin.data.secret} />
          <Field
            name="code"
            label="Código de seis cifras"
            required="Escribe el código que muestra la aplicación."
          >
            <Input inputMode="numeric" autoComplete="one-time-code" />
          </Field>
        </div>
      </FormDialog>
    );
  }
  if (user.totpEnabled && user.totpRequired) {
    return (
      <InfoDialog title={TITLE} onClose={close}>
        <p>
          Está activada, y tu rol la exige. Si cambias de móvil, pide a un administrador que te la
          quite para configurarla de nuevo.
        </p>
      </InfoDialog>
    );
  }
  const isOn = user.totpEnabled;
  return (
    <FormDialog<CurrentPasswordDto>
      title={TITLE}
      submitLabel={isOn ? 'Desactivar' : 'Continuar'}
      danger={isOn}
      staysOpen={!isOn}
      onSubmit={(data) => (isOn ? disable : begin).mutateAsync({ data })}
      onClose={close}
    >
      <div className="stack">
        <p>
          {isOn
            ? 'Está activada. Si la desactivas, ya no te pediremos un código al entrar.'
            : 'Al entrar te pediremos además un código de una aplicación de tu móvil. Al activarla se cerrarán tus otras sesiones y dejarán de valer tus tokens de API: tendrás que crearlos de nuevo.'}
        </p>
        <PasswordUnlessSso />
      </div>
    </FormDialog>
  );
}
