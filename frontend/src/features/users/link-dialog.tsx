import { CopyOutlined } from '@ant-design/icons';
import { Button, Input, Modal, type InputRef } from 'antd';
import { useRef, type ReactElement } from 'react';
import type { InvitationDto } from '../../api/generated/api.schemas';
import { Instant } from '../../components/deadline';
import { toastError, toastSuccess } from '../../lib/toast';

export interface IssuedLink extends InvitationDto {
  name: string;
}

export function LinkDialog({
  link,
  onClose,
}: {
  link: IssuedLink;
  onClose: () => void;
}): ReactElement {
  const box = useRef<InputRef>(null);
  const copy = (): void => {
    box.current?.select();
    // The clipboard API does not exist over plain http.
    if (document.execCommand('copy')) toastSuccess('Enlace copiado');
    else toastError('Copia el enlace seleccionado con Ctrl+C.');
  };
  return (
    <Modal
      open
      title={`Enlace para ${link.name}`}
      mask={{ closable: false }}
      onCancel={onClose}
      footer={<Button onClick={onClose}>Hecho</Button>}
    >
      <div className="stack">
        <p>
          Envíaselo tú: con él elegirá su usuario y su contraseña. Sirve una sola vez, hasta el{' '}
          <Instant at={link.expiresAt} />.
        </p>
        <Input
          ref={box}
          readOnly
          aria-label="Enlace de invitación"
          value={link.url}
          onFocus={({ target }) => target.select()}
        />
        <Button type="primary" icon={<CopyOutlined aria-hidden />} onClick={copy}>
          Copiar el enlace
        </Button>
      </div>
    </Modal>
  );
}
