import { Modal } from 'antd';
import type { ReactElement } from 'react';
import { useBlocker } from 'react-router-dom';
import { paths } from '#lib/paths';
import { useUnloadWarning, useWorkInProgress } from '#lib/work-in-progress';

/** The navigation state with which a form leaves once it has saved. */
export const SAVED = { state: 'saved' };

/** Asks before the user leaves a form that saves with a button and has unsaved changes. */
export function LeaveGuard({ unsaved }: { unsaved: boolean }): ReactElement {
  const blocker = useBlocker(
    ({ currentLocation: from, nextLocation: to }) =>
      unsaved &&
      to.state !== SAVED.state &&
      from.pathname + from.search !== to.pathname + to.search &&
      // The form stays mounted behind the maintenance page.
      ![from.pathname, to.pathname].includes(paths.maintenance),
  );
  useWorkInProgress();
  useUnloadWarning(unsaved);
  return (
    <Modal
      open={blocker.state === 'blocked'}
      title="Hay cambios sin guardar"
      okText="Salir sin guardar"
      okButtonProps={{ danger: true }}
      cancelText="Seguir editando"
      onOk={() => blocker.proceed?.()}
      onCancel={() => blocker.reset?.()}
    >
      Si sales ahora, se perderán.
    </Modal>
  );
}
