import type { ReactElement } from 'react';
import type { FormAttachmentDto } from '#api/generated/api.schemas';
import { TemplateLink } from '#components/file-link';
import type { ControlProps } from '#forms/question';
import type { AnswerProps } from './answer-props';
import { FileAnswer } from './file-answer';
import { ItemCell } from './item-card';
import { useNamedPartners } from './partners-editor';

type Slots = Record<string, number>;

interface Props extends Pick<AnswerProps, 'sheet' | 'control'> {
  attachment: FormAttachmentDto;
}

export function AttachmentEditor({ sheet, attachment, control }: Props): ReactElement {
  const partners = useNamedPartners(sheet);
  const target = `attachment:${attachment.id}`;
  const slots = (sheet.values[target] ?? {}) as Slots;

  const fileAt = (slot: string, labelled: ControlProps): ReactElement => (
    <FileAnswer
      sheet={sheet}
      control={labelled}
      value={slots[slot]}
      onChange={(fileId) =>
        sheet.update<Slots>(target, (current) => {
          const filled = Object.entries({ ...current, [slot]: fileId as number }).filter(
            ([, id]) => id,
          );
          return filled.length > 0 ? Object.fromEntries(filled) : null;
        })
      }
    />
  );

  return (
    <div className="item-cards">
      {sheet.convocatoriaId && (
        <TemplateLink convocatoriaId={sheet.convocatoriaId} attachment={attachment} />
      )}
      {!attachment.perPartner ? (
        fileAt('main', control)
      ) : partners.length === 0 ? (
        <p className="muted">Se pide una por socio, y el proyecto no tiene ninguno.</p>
      ) : (
        <div className="item-cells" role="group" aria-labelledby={control['aria-labelledby']}>
          {partners.map(({ id, name }) => (
            <ItemCell key={id} label={name} wide>
              {(cell) => fileAt(id, cell)}
            </ItemCell>
          ))}
        </div>
      )}
    </div>
  );
}
