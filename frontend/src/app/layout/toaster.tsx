import * as Radix from '@radix-ui/react-toast';
import type { ReactElement } from 'react';
import { dismissToast, type Toast, TOAST_DURATION_MS } from '#lib/toast';
import './toaster.css';

export default function Toaster({ toast }: { toast: Toast }): ReactElement {
  return (
    <Radix.Provider label="Aviso" duration={TOAST_DURATION_MS} swipeThreshold={50}>
      <Radix.Root
        key={toast.id}
        className="toast"
        data-tone={toast.tone}
        open={toast.open}
        onOpenChange={() => dismissToast(toast.id)}
      >
        <div>
          <Radix.Title className="toast-title">{toast.title}</Radix.Title>
          {toast.description && <Radix.Description>{toast.description}</Radix.Description>}
        </div>
        <Radix.Close aria-label="Cerrar el aviso">×</Radix.Close>
      </Radix.Root>
      <Radix.Viewport
        className="bare-list toast-viewport"
        label="Avisos ({hotkey})"
        hotkey={['F8']}
      />
    </Radix.Provider>
  );
}
