import { Alert, Button } from 'antd';
import type { ReactElement } from 'react';
import type { SubsanacionDto } from '../../api/generated/api.schemas';
import { respondSubsanacion } from '../../api/generated/subsanaciones';
import { SaveStatus, SaveTrouble } from '../../components/autosave-status';
import { ErrorSummary, focusTarget } from '../../components/error-summary';
import { FormError } from '../../components/form-error';
import { Panel } from '../../components/panel';
import { BudgetTotal } from '../../components/project-content/budget-total';
import { TargetEditor } from '../../components/project-content/target-editor';
import {
  useProjectDraft,
  type OwnProject,
} from '../../components/project-content/use-project-draft';
import { useSend } from '../../lib/autosave/use-send';
import { toastSuccess } from '../../lib/toast';
import { Requested } from './subsanacion-frame';

export function AnswerForm({
  request,
  project,
}: {
  request: SubsanacionDto;
  project: OwnProject;
}): ReactElement {
  const draft = useProjectDraft(project);
  const { problems, workingCopy } = draft.doc;
  const send = useSend(
    draft.saver,
    ({ version }) => respondSubsanacion(request.id, { version }),
    () => toastSuccess('Respuesta enviada'),
  );
  const untouched = !workingCopy.hasUnsentChanges && !draft.unsaved;
  return (
    <>
      {request.term.expired && (
        <Alert
          type="error"
          showIcon
          title="El plazo ha terminado"
          description="Aún puedes responder, pero constará como fuera de plazo y la coordinación decidirá si lo acepta."
        />
      )}
      {request.items.map((item) => (
        <Panel key={item.id}>
          <Requested item={item} />
          <TargetEditor draft={draft} target={item.target} strict />
        </Panel>
      ))}
      <SaveTrouble autosave={draft} describe={draft.describe} />
      <Panel title="Enviar la respuesta" extra={<SaveStatus autosave={draft} />}>
        {request.items.some(({ target }) => target.startsWith('budget:')) && (
          <BudgetTotal project={draft.doc} strict />
        )}
        <p>
          {untouched && <strong>Todavía no has cambiado nada. </strong>}
          La subsanación no cuenta hasta que la envíes, y después ya no podrás modificarla. El resto
          del proyecto queda como lo presentaste.
        </p>
        {send.error?.code === 'incomplete' ? (
          <ErrorSummary problems={problems} before="enviar" onPick={focusTarget} />
        ) : (
          <FormError error={send.error} />
        )}
        <div>
          <Button
            type="primary"
            size="large"
            loading={send.isPending || draft.uploads > 0}
            onClick={() => send.mutate()}
          >
            Enviar la subsanación
          </Button>
        </div>
      </Panel>
    </>
  );
}
