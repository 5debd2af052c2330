import { Button } from 'antd';
import type { ReactElement } from 'react';
import type { FormChangeKind } from '#api/generated/api.schemas';
import { useDismissFormChanges } from '#api/generated/proyectos';
import type { ProjectDraft } from '#forms/use-project-draft';

const KINDS: Record<FormChangeKind, string> = {
  added: 'Nuevo',
  changed: 'Ha cambiado',
  removed: 'Ya no se pide',
  inactive: 'Está de baja, y no se ha copiado',
};

/** How the form has changed under a draft, with any text that no longer has a place in it. */
export function FormChanges({ draft }: { draft: ProjectDraft }): ReactElement | null {
  const {
    id,
    workingCopy: { formChanges, formChangesStamp },
  } = draft.doc;
  const dismiss = useDismissFormChanges({
    mutation: { meta: { keepsCache: true }, onSettled: () => draft.saver.refresh() },
  });
  if (formChanges.length === 0) return null;
  const holdsText = formChanges.some(({ formerText }) => formerText);

  return (
    <section className="form-notice stack tight" aria-label="Cambios en el formulario">
      <strong>
        {formChanges.every(({ kind }) => kind === 'inactive')
          ? 'Hay datos que tienes que elegir de nuevo'
          : 'El formulario ha cambiado'}
      </strong>
      <p>
        Tus respuestas se conservan.
        {holdsText &&
          ' Lo que ya no tiene sitio está aquí, y después quedará en «Textos anteriores».'}
      </p>
      <ul className="plain-list">
        {formChanges.map(({ kind, label, formerText }, index) => (
          <li key={index}>
            {KINDS[kind]}: «{label}»{formerText && <p className="quote prose">{formerText}</p>}
          </li>
        ))}
      </ul>
      <div>
        <Button
          loading={dismiss.isPending}
          onClick={() => dismiss.mutate({ id, params: { seen: formChangesStamp } })}
        >
          Entendido
        </Button>
      </div>
    </section>
  );
}
