import { Button } from 'antd';
import type { ReactElement } from 'react';
import type { FormChangeKind } from '../../../api/generated/api.schemas';
import { useDismissFormChanges } from '../../../api/generated/proyectos';
import type { ProjectDraft } from '../../../components/project-content/use-project-draft';

const KINDS: Record<FormChangeKind, string> = {
  added: 'Nuevo',
  changed: 'Ha cambiado',
  removed: 'Ya no se pide',
};

/** How the form has changed under a draft, with any text that no longer has a place in it. */
export function FormChanges({ draft }: { draft: ProjectDraft }): ReactElement | null {
  const {
    id,
    workingCopy: { formChanges },
  } = draft.doc;
  const dismiss = useDismissFormChanges({
    mutation: { meta: { keepsCache: true }, onSuccess: () => draft.saver.refresh() },
  });
  if (formChanges.length === 0) return null;
  const holdsText = formChanges.some(({ formerText }) => formerText);

  return (
    <section className="form-notice stack tight" aria-label="Cambios en el formulario">
      <strong>El formulario ha cambiado</strong>
      <p>
        Tus respuestas se conservan.
        {holdsText && ' Lo que ya no tiene sitio está aquí: cópialo si lo necesitas.'}
      </p>
      <ul className="plain-list">
        {formChanges.map(({ kind, label, formerText }, index) => (
          <li key={index}>
            {KINDS[kind]}: «{label}»{formerText && <p className="quote prose">{formerText}</p>}
          </li>
        ))}
      </ul>
      <div>
        <Button loading={dismiss.isPending} onClick={() => dismiss.mutate({ id })}>
          {holdsText ? 'Entendido, descartar esos textos' : 'Entendido'}
        </Button>
      </div>
    </section>
  );
}
