import { useRef, type ReactElement } from 'react';
import type { ProjectDto } from '../../../api/generated/api.schemas';
import { submitProject } from '../../../api/generated/proyectos';
import { ActionButton } from '../../../components/action-button';
import { ErrorSummary } from '../../../components/error-summary';
import { FormError } from '../../../components/form-error';
import { Panel } from '../../../components/panel';
import { ContentView } from '../../../components/project-content/content-view';
import type { ProjectDraft } from '../../../components/project-content/use-project-draft';
import { useSend } from '../../../lib/autosave/use-send';

interface Props {
  draft: ProjectDraft;
  onEdit: (target: string) => void;
  onSubmitted: (project: ProjectDto) => void;
}

export function ReviewStep({ draft, onEdit, onSubmitted }: Props): ReactElement {
  const { id, form, workingCopy, problems, actions, registryNumber, status } = draft.doc;
  const send = useSend(draft.saver, ({ version }) => submitProject(id, { version }), onSubmitted);
  const summary = useRef<HTMLDivElement>(null);
  const change = (target: string, title: string): ReactElement => (
    <button
      type="button"
      className="text-button"
      aria-label={`Cambiar ${title}`}
      onClick={() => onEdit(target)}
    >
      Cambiar
    </button>
  );
  return (
    <>
      <ErrorSummary ref={summary} problems={problems} before="presentar" onPick={onEdit} />
      <ContentView projectId={id} form={form} content={workingCopy.content} extra={change} />
      <Panel title="Presentar la solicitud">
        <p>
          {registryNumber
            ? `Esta versión sustituirá a la anterior y conservará el número de registro ${registryNumber}.`
            : 'Se registrará tal como la ves aquí, y recibirás su número de registro. Mientras el plazo siga abierto podrás presentar otra versión.'}
          {status === 'admitido' && ' El proyecto tendrá que admitirse de nuevo.'}
        </p>
        <FormError error={send.error} />
        <div>
          <ActionButton
            action={actions.submit}
            type="primary"
            size="large"
            loading={send.isPending || draft.uploads > 0}
            onClick={() => send.mutate(undefined, { onError: () => summary.current?.focus() })}
          >
            {draft.uploads > 0 ? 'Subiendo archivos…' : 'Presentar solicitud'}
          </ActionButton>
        </div>
      </Panel>
    </>
  );
}
