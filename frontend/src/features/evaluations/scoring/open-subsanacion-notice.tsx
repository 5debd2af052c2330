import { Alert } from 'antd';
import type { ReactElement } from 'react';
import { useListSubsanaciones } from '#api/generated/subsanaciones';
import { LinkButton } from '#components/action-button';
import { paths } from '#lib/paths';
import { FRESH } from '#lib/query-client';

/** Warns that an open subsanación may change what is being scored. A blind reader sees only their own. */
export function OpenSubsanacionNotice({ projectId }: { projectId: number }): ReactElement | null {
  const subsanacion = useListSubsanaciones({ projectId, open: true }, FRESH).data?.items[0];
  if (!subsanacion) return null;
  const toVerify = subsanacion.actions.verify?.allowed;
  const text =
    subsanacion.status === 'pendiente'
      ? 'Hay una subsanación esperando respuesta. El proyecto aún puede cambiar.'
      : 'Hay una subsanación respondida. Sus cambios no se ven aquí hasta que se verifique.';
  const title = (
    <div className="row spread">
      {text}
      <LinkButton to={(toVerify ? paths.verifySubsanacion : paths.subsanacion)(subsanacion.id)}>
        {toVerify ? 'Verificar' : 'Ver la subsanación'}
      </LinkButton>
    </div>
  );
  return <Alert type="warning" title={title} />;
}
