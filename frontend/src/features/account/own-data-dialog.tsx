import { DownloadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import type { ReactElement } from 'react';
import { getDownloadOwnDataUrl } from '#api/generated/account';
import { InfoDialog } from '#components/info-dialog';

export default function OwnDataDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <InfoDialog title="Descargar mis datos" onClose={onClose}>
      <p>
        Un ZIP con todo lo tuyo: tu perfil, tus proyectos con sus archivos y mensajes, tus
        evaluaciones, certificados y avisos, y tus conversaciones con Gara.
      </p>
      <p className="muted">
        Puede tardar unos minutos. Lleva datos personales, también de tus equipos: no lo dejes en un
        ordenador compartido.
      </p>
      <div>
        {/* A refusal is a page, which in this tab would take the place of the user's work. */}
        <Button
          icon={<DownloadOutlined aria-hidden />}
          href={getDownloadOwnDataUrl()}
          target="_blank"
        >
          Descargar el ZIP
        </Button>
      </div>
    </InfoDialog>
  );
}
