import type { FileDto, FilingDraftDto, SaveFilingDto } from '#api/generated/api.schemas';
import type { UploadInit } from '#api/upload';
import type { Described } from '#components/clash-dialog';
import { type Autosave, useAutosave } from '#forms/autosave/use-autosave';
import { contentChanges, contentValues } from '#forms/content-values';
import { usePictures } from '#forms/inputs/rich-answer';
import type { Sheet } from '#forms/sheet';
import { type SavedSheet, useSavedSheet } from '#forms/use-saved-sheet';
import { describeValue } from '#forms/value-text';

/** The routes of one kind of filing. Each takes the project's id. */
export interface FilingRoutes<Doc> {
  read: (id: number) => Promise<Doc>;
  save: (id: number, changes: SaveFilingDto) => Promise<Doc>;
  upload: (id: number, body: { file: File }, init: UploadInit) => Promise<FileDto>;
}

export interface FilingDraft<Doc> extends Autosave<Doc>, Sheet, SavedSheet {
  describe: (key: string, value: unknown) => Described;
}

/** `name` keeps this draft's unsaved edits apart from any other's in the browser. */
export function useFilingDraft<Doc extends FilingDraftDto>(
  routes: FilingRoutes<Doc>,
  initial: Doc,
  name: string,
): FilingDraft<Doc> {
  const autosave = useAutosave<Doc>(
    {
      valuesOf: ({ content }) => contentValues(content),
      save: ({ projectId, version }, changes) =>
        routes.save(projectId, { version, answers: contentChanges(changes).answers }),
      reload: ({ projectId }) => routes.read(projectId),
    },
    initial,
    name,
  );
  const { projectId, form, content, problems } = autosave.doc;
  const sheet = useSavedSheet(autosave.saver, content.files, (file, init) =>
    routes.upload(projectId, { file }, init),
  );
  const pictures = usePictures(projectId);
  return {
    ...autosave,
    ...sheet,
    ...{ projectId, form, content, problems },
    describe: (key, value) =>
      describeValue(
        key,
        value,
        { form, files: sheet.files, centers: [], families: [], partners: [] },
        pictures,
      ),
  };
}
