import type { ComponentType } from 'react';
import type { ExportedList } from '#api/generated/api.schemas';
import type { ExportParams } from '#components/export/export-links';

export interface EditorProps<Stored> {
  /** The record to edit. It is absent when one is being added. */
  record?: Stored;
}

/** One tab of the page, and what its buttons open. */
export interface RecordView {
  key: string;
  label: string;
  /** What the rows of its imported and exported files are called. */
  rows: string;
  newLabel: string;
  /** Exports the whole list. It is absent where the list's own toolbar does that. */
  wholeExport?: { list: ExportedList; url: (params: ExportParams) => string };
  List: ComponentType;
  Editor: ComponentType;
  Importer: ComponentType;
}
