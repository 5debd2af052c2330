import { type ReactElement, type ReactNode, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { ActionDto, FilingDraftDto } from '#api/generated/api.schemas';
import { ActionButton } from '#components/action-button';
import { ErrorSummary, focusTarget } from '#components/error-summary';
import { FormDialog } from '#components/form-dialog';
import { SaveStatus, SaveTrouble } from '#forms/autosave/autosave-status';
import { useSend } from '#forms/autosave/use-send';
import { toastSuccess } from '#lib/toast';
import type { FilingDraft } from './use-filing-draft';

interface Props<Doc> {
  draft: FilingDraft<Doc>;
  action: ActionDto | undefined;
  label: string;
  question: string;
  consequence: ReactNode;
  done: string;
  send: (id: number, body: { version: number }) => Promise<unknown>;
  /** Whether the user has tried to send, after which what is unfinished is marked as wrong. */
  reviewed: boolean;
  onReview: () => void;
}

/** Waits for the saves, then shows what is missing or asks for confirmation. */
export function SendFiling<Doc extends FilingDraftDto>({
  draft,
  action,
  label,
  reviewed,
  onReview,
  ...props
}: Props<Doc>): ReactElement {
  const [confirming, setConfirming] = useState(false);
  const summary = useRef<HTMLDivElement>(null);
  const send = useSend(
    draft.saver,
    ({ projectId, version }) => props.send(projectId, { version }),
    () => toastSuccess(props.done),
  );
  const check = async (): Promise<void> => {
    if (!(await draft.saver.flush())) return;
    flushSync(onReview);
    if (draft.saver.state.get().doc.problems.length === 0) setConfirming(true);
    else summary.current?.focus();
  };

  return (
    <>
      <SaveTrouble autosave={draft} describe={draft.describe} />
      {reviewed && (
        <ErrorSummary
          ref={summary}
          problems={draft.problems}
          before="presentar"
          onPick={focusTarget}
        />
      )}
      <div className="row">
        <ActionButton
          action={action}
          type="primary"
          size="large"
          loading={draft.uploads > 0}
          onClick={() => void check()}
        >
          {label}
        </ActionButton>
        <SaveStatus autosave={draft} />
      </div>
      {confirming && (
        <FormDialog
          title={props.question}
          submitLabel={label}
          onSubmit={() => send.mutateAsync()}
          onClose={() => setConfirming(false)}
        >
          <p>{props.consequence}</p>
        </FormDialog>
      )}
    </>
  );
}
