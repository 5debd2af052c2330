import { type ReactElement, useEffect } from 'react';
import { dismissToast, type Toast, TOAST_DURATION_MS } from '#lib/toast';
import './toaster.css';

/** Stands in for the toaster when its code cannot be fetched, which is often what the toast is about. */
export function PlainToast({
  toast: { id, open, tone, title, description },
}: {
  toast: Toast;
}): ReactElement | null {
  useEffect(() => {
    const timer = setTimeout(() => dismissToast(id), TOAST_DURATION_MS);
    return () => clearTimeout(timer);
  }, [id]);
  if (!open) return null;
  return (
    <div className="toast-viewport">
      <div key={id} className="toast" data-tone={tone} role="alert">
        <div>
          <div className="toast-title">{title}</div>
          {description}
        </div>
        <button type="button" aria-label="Cerrar el aviso" onClick={() => dismissToast(id)}>
          ×
        </button>
      </div>
    </div>
  );
}
