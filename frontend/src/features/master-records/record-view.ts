import type { ComponentType } from 'react';
import type { ExportCentersParams } from '../../api/generated/api.schemas';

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
  exportUrl: (params: ExportCentersParams) => string;
  List: ComponentType;
  Editor: ComponentType<DialogProps>;
  Importer: ComponentType<DialogProps>;
}
