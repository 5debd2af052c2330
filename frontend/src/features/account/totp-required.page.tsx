import { SafetyOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactElement } from 'react';
import { EmptyPanel } from '#components/empty-state';
import { Page } from '#components/page';
import TotpDialog from './totp-dialog';

/** Stands in for every page until a required second factor is set up. */
export default function TotpRequiredPage(): ReactElement {
  const [open, setOpen] = useState(false);
  return (
    <Page title="Protege tu cuenta" trail={null}>
      <EmptyPanel
        icon={<SafetyOutlined aria-hidden />}
        title="Tu rol exige la verificación en dos pasos"
        hint="Necesitas un minuto y una aplicación de verificación en tu móvil."
      >
        <Button type="primary" onClick={() => setOpen(true)}>
          Activarla ahora
        </Button>
      </EmptyPanel>
      {open && <TotpDialog onClose={() => setOpen(false)} />}
    </Page>
  );
}
