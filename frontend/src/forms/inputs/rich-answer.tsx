import { LIMITS } from 'backend/src/platform/limits';
import type { ReactElement } from 'react';
import { getDownloadProjectFileUrl } from '#api/generated/proyectos';
import type { Pictures } from '#components/rich-text/editor-props';
import { RichTextInput } from '#components/rich-text/rich-text-input';
import { useSession } from '#lib/session';
import type { AnswerProps } from './answer-props';

/** A sheet's pictures are its project's files. A trial stores none, so it cannot show them. */
export function usePictures(projectId: number | undefined): Pictures {
  const { role } = useSession();
  return {
    urlOf: (fileId) =>
      projectId && fileId > 0 ? getDownloadProjectFileUrl(projectId, fileId, { role }) : undefined,
  };
}

export function RichAnswer({ sheet, field, control, value, onChange }: AnswerProps): ReactElement {
  const pictures: Pictures = {
    ...usePictures(sheet.projectId),
    add: (file) =>
      new Promise((resolve, reject) => {
        sheet.upload(file, {}, ({ id }) => resolve(id)).catch(reject);
      }),
    append: (picture) =>
      sheet.update<string>(`field:${field.id}`, (text = '') => `${text}\n\n${picture}`.trim()),
  };
  return (
    <RichTextInput
      {...control}
      value={typeof value === 'string' ? value : ''}
      onChange={onChange}
      pictures={pictures}
      maxLength={field.maxLength ?? LIMITS.answerCharacters}
    />
  );
}
