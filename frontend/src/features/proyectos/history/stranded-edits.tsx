import { type ReactElement, useEffect, useState } from 'react';
import { setTextsAside } from '#api/generated/proyectos';
import { listSubsanaciones } from '#api/generated/subsanaciones';
import { LinkButton } from '#components/action-button';
import { Callout } from '#components/callout';
import { leftoversOf } from '#forms/autosave/backup';
import { valuesOf } from '#forms/autosave/edits';
import { contentChanges } from '#forms/content-values';
import type { OwnProject } from '#forms/own-project';
import { ANSWER_BACKUP, backupNameOf } from '#forms/use-project-draft';
import { keysStarting, unsavedWorkKey } from '#lib/browser-storage';
import { paths } from '#lib/paths';
import { useSession } from '#lib/session';

/** The backups of the answers that can no longer be sent. The server is asked only if there may be any. */
async function closedAnswers(userId: number, projectId: number): Promise<string[]> {
  if (keysStarting(unsavedWorkKey(userId, ANSWER_BACKUP)).length === 0) return [];
  const { items } = await listSubsanaciones({ projectId });
  return items.filter(({ status }) => status !== 'pendiente').map(({ id }) => ANSWER_BACKUP + id);
}

/** Edits that this browser still holds for a form that no longer opens go to the draft's history. */
export function StrandedEdits({ project }: { project: OwnProject }): ReactElement | null {
  const { id, actions, openSubsanacion } = project;
  const { user } = useSession();
  const [rescued, setRescued] = useState(false);
  const opens = actions.edit?.allowed && !openSubsanacion;

  useEffect(() => {
    const rescue = async (): Promise<void> => {
      const names = [...(opens ? [] : [backupNameOf(id)]), ...(await closedAnswers(user.id, id))];
      for (const { edits, forget } of names.flatMap((name) =>
        leftoversOf(unsavedWorkKey(user.id, name)),
      )) {
        await setTextsAside(id, contentChanges(valuesOf(edits)));
        forget();
        setRescued(true);
      }
    };
    // What the server does not take stays in the browser, for the next visit.
    rescue().catch((error: unknown) => console.warn('Quedan cambios sin guardar', error));
  }, [id, user.id, opens]);

  if (!rescued) return null;
  return (
    <Callout
      type="warning"
      title="Tus últimos cambios no llegaron a guardarse, y no forman parte de la solicitud"
    >
      <div className="row spread">
        Lo que escribiste se conserva.
        <LinkButton to={paths.project(id, 'textos')}>Ver los textos anteriores</LinkButton>
      </div>
    </Callout>
  );
}
