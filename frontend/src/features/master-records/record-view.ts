import type { ComponentType } from 'react';
import type { ExportedList } from '#api/generated/api.schemas';
import type { ExportParams } from '#components/export/export-links';

export interface DialogProps {
  onClose: () => void;
}

export interface EditorProps<Stored> extends DialogProps {
  /** Absent for a new one. */
  record?: Stored;
}

/** One tab of the page, and what its buttons open. */
export interface RecordView {
  key: string;
  label: string;
  /** What the rows of its files are. */
  rows: string;
  newLabel: string;
  /** Absent where the list's own tools export it. */
  wholeExport?: { list: ExportedList; url: (params: ExportParams) => string };
  List: ComponentType;
  Editor: ComponentType<DialogProps>;
  Importer: ComponentType<DialogProps>;
}
