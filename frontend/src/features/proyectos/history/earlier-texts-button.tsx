import { HistoryOutlined } from '@ant-design/icons';
import { Button, Drawer } from 'antd';
import { type ReactElement, useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import type { EarlierTextDto } from '#api/generated/api.schemas';
import type { ProjectDraft } from '#forms/use-project-draft';
import { toastError, toastSuccess } from '#lib/toast';
import { EarlierTexts } from './earlier-texts';

/** Opens a draft's history beside its form. A recovered text is saved like any other edit. */
export function EarlierTextsButton({
  draft: { doc, saver },
}: {
  draft: ProjectDraft;
}): ReactElement {
  const [open, setOpen] = useState(false);
  const [, setSearch] = useSearchParams();

  const recover = async (target: string, { value, label }: EarlierTextDto): Promise<void> => {
    // What is in that box now has to reach the history before it is replaced.
    await saver.flush();
    if (target in saver.state.get().edits)
      return toastError(
        `«${label}» tiene cambios sin guardar, que se perderían. Copia el texto que necesites.`,
      );
    saver.set(target, value);
    void saver.flush();
    setOpen(false);
    setSearch({ apartado: target });
    toastSuccess('Texto recuperado', label);
  };

  return (
    <div>
      <Button
        size="small"
        icon={<HistoryOutlined aria-hidden />}
        onClick={() => void saver.flush().then(() => setOpen(true))}
      >
        Textos anteriores
      </Button>
      {open && (
        <Drawer open title="Textos anteriores" size={640} onClose={() => setOpen(false)}>
          <EarlierTexts
            projectId={doc.id}
            onRecover={(target, text) => void recover(target, text)}
          />
        </Drawer>
      )}
    </div>
  );
}
