import { useMemo } from 'react';
import type { ContentDto } from '#api/generated/api.schemas';
import { useListCenters, useListFamilies } from '#api/generated/master-records';
import {
  getProject,
  saveProject,
  setTextsAside,
  uploadProjectFile,
} from '#api/generated/proyectos';
import type { Described } from '#components/clash-dialog';
import type { AutosaveSource } from '#forms/autosave/autosaver';
import { type Autosave, useAutosave } from '#forms/autosave/use-autosave';
import { HOURLY } from '#lib/query-client';
import { contentChanges, contentValues } from './content-values';
import { usePictures } from './inputs/rich-answer';
import type { OwnProject } from './own-project';
import { withTypedBudget } from './priced-budget';
import type { Sheet } from './sheet';
import { usePresence } from './use-presence';
import { type SavedSheet, useSavedSheet } from './use-saved-sheet';
import { describeValue } from './value-text';

export interface ProjectDraft extends Autosave<OwnProject>, Sheet, SavedSheet {
  content: ContentDto;
  describe: (key: string, value: unknown) => Described;
}

const SOURCE: AutosaveSource<OwnProject> = {
  valuesOf: (project) => contentValues(project.workingCopy.content),
  save: ({ id, version, workingCopy }, changes) =>
    saveProject(id, {
      version,
      ...contentChanges(changes, workingCopy.content),
    }) as Promise<OwnProject>,
  reload: ({ id }) => getProject(id) as Promise<OwnProject>,
  setAside: ({ id }, values, cause) => setTextsAside(id, { ...contentChanges(values), cause }),
};

/** Under this name the browser keeps the unsaved edits of a project's own form. */
export const backupNameOf = (id: number): string => `project:${id}`;

/** The edits of a subsanación's answer are kept under this name, followed by its id. */
export const ANSWER_BACKUP = 'subsanacion:';

export function useProjectDraft(project: OwnProject): ProjectDraft {
  // A subsanación keeps its own backup: edits left over from before it could not be saved now.
  const name = project.openSubsanacion
    ? ANSWER_BACKUP + project.openSubsanacion.id
    : backupNameOf(project.id);
  const autosave = useAutosave(SOURCE, project, name);
  const { saver, doc, conflicts, values } = autosave;
  const onConflict = { query: { ...HOURLY.query, enabled: conflicts.length > 0 } };
  const { data: centers = [] } = useListCenters(onConflict);
  const { data: families = [] } = useListFamilies(onConflict);
  const { form, problems, workingCopy } = doc;
  const content = useMemo(
    () => withTypedBudget(form, workingCopy.content, values),
    [form, workingCopy.content, values],
  );
  const sheet = useSavedSheet(saver, content.files, (file, init) =>
    uploadProjectFile(doc.id, { file }, init),
  );
  const { files } = sheet;
  const pictures = usePictures(doc.id);
  const others = usePresence(saver);
  return {
    ...autosave,
    ...sheet,
    ...{ form, content, problems, others },
    projectId: doc.id,
    convocatoriaId: doc.convocatoria.id,
    blind: doc.convocatoria.blindReview,
    describe: (key, value) =>
      describeValue(
        key,
        value,
        { form, files, centers, families, partners: content.partners },
        pictures,
      ),
  };
}
