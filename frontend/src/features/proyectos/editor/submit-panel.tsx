import { endorsementRules } from 'backend/src/platform/text/rules-in-words';
import type { ReactElement } from 'react';
import type { ProjectDto } from '#api/generated/api.schemas';
import { getDownloadApplicationUrl, submitProject } from '#api/generated/proyectos';
import { ActionButton } from '#components/action-button';
import { PdfButton } from '#components/file-link';
import { FormError } from '#components/form-error';
import { Panel } from '#components/panel';
import { PrivacyNotice } from '#features/convocatorias/privacy-notice';
import { useSend } from '#forms/autosave/use-send';
import type { ProjectDraft } from '#forms/use-project-draft';

interface Props {
  draft: ProjectDraft;
  onRefused: () => void;
  onSubmitted: (project: ProjectDto) => void;
}

export function SubmitPanel({ draft, onRefused, onSubmitted }: Props): ReactElement {
  const { id, actions, registryNumber, status } = draft.doc;
  const send = useSend(draft.saver, ({ version }) => submitProject(id, { version }), onSubmitted);

  return (
    <Panel title="Presentar la solicitud">
      <p>
        {registryNumber
          ? `Esta versión sustituirá a la anterior y conservará el número de registro ${registryNumber}.`
          : 'Se registrará tal como la ves aquí, y recibirás su número de registro y un justificante. Mientras el plazo siga abierto podrás presentar otra versión.'}
        {status === 'admitido' && ' El proyecto tendrá que admitirse de nuevo.'}
      </p>
      {draft.form.endorsements && (
        <p>
          {endorsementRules(draft.form)}
          {registryNumber && ' Solo se vuelve a preguntar a quien vea cambiada su parte.'}
        </p>
      )}
      <PrivacyNotice convocatoriaId={draft.doc.convocatoria.id} />
      <FormError error={send.error} />
      <div className="row spread">
        <ActionButton
          action={actions.submit}
          type="primary"
          size="large"
          loading={send.isPending || draft.uploads > 0}
          onClick={() => send.mutate(undefined, { onError: onRefused })}
        >
          {draft.uploads > 0 ? 'Subiendo archivos…' : 'Presentar solicitud'}
        </ActionButton>
        <PdfButton type="text" url={(role) => getDownloadApplicationUrl(id, { draft: true, role })}>
          Ver el borrador en PDF
        </PdfButton>
      </div>
    </Panel>
  );
}
