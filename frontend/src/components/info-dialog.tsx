import { Button, Modal } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useCloseDialog } from '#lib/close-dialog';
import { useCountedInTable } from '#lib/row-dialogs';

interface Props {
  title: string;
  onClose?: () => void;
  children: ReactNode;
}

/** A click outside does not close it, since what it shows may not be shown again. */
export function InfoDialog({ title, children, ...props }: Props): ReactElement {
  const onClose = useCloseDialog(props.onClose);
  useCountedInTable();
  const done = (
    <Button type="primary" onClick={onClose}>
      Hecho
    </Button>
  );
  return (
    <Modal open title={title} mask={{ closable: false }} footer={done} onCancel={onClose}>
      <div className="stack">{children}</div>
    </Modal>
  );
}
