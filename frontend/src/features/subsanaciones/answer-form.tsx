import { Button } from 'antd';
import { type ReactElement, useState } from 'react';
import { type SubsanacionDto, type SubsanacionItemDto } from '#api/generated/api.schemas';
import { respondSubsanacion } from '#api/generated/subsanaciones';
import { Callout } from '#components/callout';
import { ErrorSummary, focusTarget } from '#components/error-summary';
import { Fold } from '#components/fold';
import { FormDialog } from '#components/form-dialog';
import { FormError } from '#components/form-error';
import { Panel } from '#components/panel';
import {
  isEndorsementTarget,
  RequestedEndorsement,
} from '#features/endorsements/endorsement-state';
import { AnonymityCheck } from '#features/proyectos/editor/anonymity-check';
import { SaveStatus, SaveTrouble } from '#forms/autosave/autosave-status';
import { useSend } from '#forms/autosave/use-send';
import { BudgetTotal } from '#forms/budget-total';
import { isSameAt } from '#forms/content-view';
import type { OwnProject } from '#forms/own-project';
import { PresentAuthors } from '#forms/present-authors';
import { stepsOf } from '#forms/steps/steps';
import { TargetEditor } from '#forms/target-editor';
import { useProjectDraft } from '#forms/use-project-draft';
import { dismissErrorToast, toastSuccess } from '#lib/toast';
import { Requested } from './subsanacion-frame';
import { SUBSANACION_KINDS } from './subsanacion-kinds';

export function AnswerForm({
  subsanacion,
  project,
}: {
  subsanacion: SubsanacionDto;
  project: OwnProject;
}): ReactElement {
  const draft = useProjectDraft(project);
  const { problems, workingCopy, submitted } = draft.doc;
  const [confirming, setConfirming] = useState(false);
  const send = useSend(
    draft.saver,
    ({ version }) => respondSubsanacion(subsanacion.id, { version }),
    () => toastSuccess('Respuesta enviada'),
  );
  const inView = stepsOf(draft.form, draft.values).flatMap(({ targets }) => targets);
  const requested = subsanacion.items.map(({ target }) => target);
  /** Each revealed part is drawn once: under its own item, or else under the first that reveals it. */
  const revealedBy = (item: SubsanacionItemDto): string[] =>
    item.reveals.filter(
      (target) =>
        inView.includes(target) &&
        !requested.includes(target) &&
        subsanacion.items.find(({ reveals }) => reveals.includes(target)) === item,
    );
  const toCorrect = subsanacion.items.filter(({ target }) => !isEndorsementTarget(target));
  const untouched = toCorrect.length > 0 && !workingCopy.hasUnsentChanges && !draft.unsaved;
  const isUntouched = (parts: string[]): boolean =>
    parts.every((part) => submitted && isSameAt(submitted.content, workingCopy.content, part));
  const unchanged = toCorrect.filter(({ target, reveals }) => isUntouched([target, ...reveals]));
  const revealedEditors = (item: SubsanacionItemDto): ReactElement[] =>
    revealedBy(item).map((target) => (
      <TargetEditor key={target} sheet={draft} target={target} strict />
    ));
  const review = async (): Promise<void> => {
    const isReady =
      (await draft.saver.flush()) && draft.saver.state.get().doc.problems.length === 0;
    // If something is still wrong, trying to send brings back the reason.
    if (!isReady) return send.mutate();
    dismissErrorToast();
    setConfirming(true);
  };
  return (
    <>
      {subsanacion.term.expired && (
        <Callout type="error" title="El plazo ha terminado">
          Aún puedes responder, pero constará como fuera de plazo y la coordinación decidirá si lo
          acepta.
        </Callout>
      )}
      {subsanacion.items.map((item) => (
        <Panel key={item.id}>
          <Requested item={item} />
          {isEndorsementTarget(item.target) ? (
            <>
              <h2>{item.label}</h2>
              <RequestedEndorsement projectId={project.id} target={item.target} />
              <p className="muted">
                Envía la subsanación cuando figure como concedido
                {item.reveals.length > 0 &&
                  ' o, si no va a participar, después de quitarlo o sustituirlo aquí'}
                .
              </p>
            </>
          ) : (
            <TargetEditor sheet={draft} target={item.target} strict />
          )}
          {!SUBSANACION_KINDS[subsanacion.kind].setsTotal &&
            !isEndorsementTarget(item.target) &&
            revealedBy(item).some((target) => target.startsWith('budget:')) && (
              <p className="muted">
                Lo que sigue depende de ese apartado. Cámbialo solo si tu corrección lo exige.
              </p>
            )}
          {isEndorsementTarget(item.target) && revealedBy(item).length > 0 ? (
            // The partners, the team and the budget would bury the other items, and seldom change.
            <Fold
              title="Cambiar los socios, el equipo o sus gastos"
              startsOpen={!isUntouched(item.reveals)}
            >
              <div className="stack">{revealedEditors(item)}</div>
            </Fold>
          ) : (
            revealedEditors(item)
          )}
        </Panel>
      ))}
      <AnonymityCheck project={draft.doc} onPick={focusTarget} />
      <SaveTrouble autosave={draft} describe={draft.describe} />
      <Panel title="Enviar la respuesta" extra={<SaveStatus autosave={draft} />}>
        <PresentAuthors sheet={draft} />
        {subsanacion.items.some(({ target, reveals }) =>
          [target, ...reveals].some((part) => part.startsWith('budget:')),
        ) && <BudgetTotal sheet={draft} strict />}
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
            onClick={() => void review()}
          >
            Enviar la subsanación
          </Button>
        </div>
      </Panel>
      {confirming && (
        <FormDialog
          title="¿Enviar la subsanación?"
          submitLabel="Enviar"
          onSubmit={() => send.mutateAsync()}
          onClose={() => setConfirming(false)}
        >
          <div className="stack">
            {unchanged.length > 0 && (
              <Callout type="warning" title="Esto se pide corregir y sigue igual">
                {unchanged.map(({ label }) => label).join(' · ')}
              </Callout>
            )}
            <p>Quedará registrada, con su justificante, y ya no podrás modificarla.</p>
          </div>
        </FormDialog>
      )}
    </>
  );
}
