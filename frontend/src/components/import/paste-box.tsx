import { Input } from 'antd';
import { type ReactElement, useId } from 'react';

/** A first row with a date or an amount is data, and would otherwise be taken for the headers. */
export function pastedFile(text: string): File {
  const first = text.trimStart().split(/\r?\n/, 1)[0]?.split('\t') ?? [];
  const isData = first.some((cell) => /^[\d\s.,/€-]*\d[\d\s.,/€-]*$/.test(cell));
  const width = Math.max(...text.split('\n', 200).map((line) => line.split('\t').length));
  const headers = isData
    ? `${Array.from({ length: width }, (_cell, index) => `Columna ${index + 1}`).join('\t')}\n`
    : '';
  return new File(['\ufeff', headers, text], 'Filas pegadas');
}

/** Takes rows from the clipboard as if they were a file. */
export function PasteBox({ onFile }: { onFile: (file: File) => void }): ReactElement {
  return <PasteArea onText={(text) => onFile(pastedFile(text))} />;
}

export function PasteArea({ onText }: { onText: (text: string) => void }): ReactElement {
  const id = useId();
  return (
    <div className="stack tight">
      <label htmlFor={id}>
        <strong>Pega aquí las filas</strong>{' '}
        <span className="muted">(mejor con sus encabezados)</span>
      </label>
      <Input.TextArea
        id={id}
        rows={2}
        value=""
        placeholder="Cópialas en tu hoja de cálculo y pulsa Ctrl+V"
        onPaste={(event) => {
          const text = event.clipboardData.getData('text/plain');
          event.preventDefault();
          if (text.trim()) onText(text);
        }}
      />
    </div>
  );
}
