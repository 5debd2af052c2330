import { Alert, Button } from 'antd';
import type { ReactElement } from 'react';
import type { SubsanacionDto, SubsanacionItemDto } from '../../api/generated/api.schemas';
import { respondSubsanacion } from '../../api/generated/subsanaciones';
import { SaveStatus, SaveTrouble } from '../../components/autosave-status';
import { ErrorSummary, focusTarget } from '../../components/error-summary';
import { FormError } from '../../components/form-error';
import { Panel } from '../../components/panel';
import { BudgetTotal } from '../../components/project-content/budget-total';
import { stepsOf } from '../../components/project-content/steps/steps';
import { TargetEditor } from '../../components/project-content/target-editor';
import {
  type OwnProject,
  useProjectDraft,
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
  const inView = stepsOf(draft.form, draft.values).flatMap(({ targets }) => targets);
  const requested = request.items.map(({ target }) => target);
  /** Each revealed part is drawn once: under its own item, or else under the first that reveals it. */
  const revealedBy = (item: SubsanacionItemDto): string[] =>
    item.reveals.filter(
      (target) =>
        inView.includes(target) &&
        !requested.includes(target) &&
        request.items.find(({ reveals }) => reveals.includes(target)) === item,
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
          {[item.target, ...revealedBy(item)].map((target) => (
            <TargetEditor key={target} sheet={draft} target={target} strict />
          ))}
        </Panel>
      ))}
      <SaveTrouble autosave={draft} describe={draft.describe} />
      <Panel title="Enviar la respuesta" extra={<SaveStatus autosave={draft} />}>
        {request.items.some(({ target }) => target.startsWith('budget:')) && (
          <BudgetTotal sheet={draft} strict />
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
