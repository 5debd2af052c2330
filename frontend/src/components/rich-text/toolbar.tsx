import {
  BoldOutlined,
  ItalicOutlined,
  LinkOutlined,
  OrderedListOutlined,
  PictureOutlined,
  RedoOutlined,
  TableOutlined,
  UndoOutlined,
  UnorderedListOutlined,
} from '@ant-design/icons';
import type { ChainedCommands, Editor } from '@tiptap/core';
import { useEditorState } from '@tiptap/react';
import { type KeyboardEvent, type ReactElement, useRef, useState } from 'react';
import { LinkRow } from './link-row';

interface Tool {
  label: string;
  /** What its button shows, if that is not the label. */
  Icon?: typeof BoldOutlined;
  short?: string;
  /** The node or mark that it needs, and that shows it as pressed. */
  name?: string;
  attributes?: object;
  command: (chain: ChainedCommands) => ChainedCommands;
}

const FORMATS: Tool[] = [
  {
    label: 'Título',
    name: 'heading',
    attributes: { level: 3 },
    command: (chain) => chain.toggleHeading({ level: 3 }),
  },
  {
    label: 'Subtítulo',
    name: 'heading',
    attributes: { level: 4 },
    command: (chain) => chain.toggleHeading({ level: 4 }),
  },
  { label: 'Negrita', Icon: BoldOutlined, name: 'bold', command: (chain) => chain.toggleBold() },
  {
    label: 'Cursiva',
    Icon: ItalicOutlined,
    name: 'italic',
    command: (chain) => chain.toggleItalic(),
  },
  {
    label: 'Lista',
    Icon: UnorderedListOutlined,
    name: 'bulletList',
    command: (chain) => chain.toggleBulletList(),
  },
  {
    label: 'Lista numerada',
    Icon: OrderedListOutlined,
    name: 'orderedList',
    command: (chain) => chain.toggleOrderedList(),
  },
];

const HISTORY: Tool[] = [
  { label: 'Deshacer', Icon: UndoOutlined, command: (chain) => chain.undo() },
  { label: 'Rehacer', Icon: RedoOutlined, command: (chain) => chain.redo() },
];

const IN_TABLE: Tool[] = [
  { label: 'Nueva fila', short: '+ Fila', command: (chain) => chain.addRowAfter() },
  { label: 'Nueva columna', short: '+ Columna', command: (chain) => chain.addColumnAfter() },
  { label: 'Quitar fila', short: '− Fila', command: (chain) => chain.deleteRow() },
  { label: 'Quitar columna', short: '− Columna', command: (chain) => chain.deleteColumn() },
  { label: 'Quitar tabla', command: (chain) => chain.deleteTable() },
];

interface Props {
  editor: Editor;
  /** A plain format has only major headings and numbered lists. */
  isPlain: boolean;
  onPictures?: (files: File[]) => void;
}

/** One stop for Tab, within which the arrows move. */
export function Toolbar({ editor, isPlain, onPictures }: Props): ReactElement {
  const formats = isPlain
    ? FORMATS.filter(({ label }) => ['Título', 'Lista numerada'].includes(label))
    : FORMATS;
  const { pressed, inTable, inLink } = useEditorState({
    editor,
    selector: () => ({
      pressed: formats.map(({ name = '', attributes }) => editor.isActive(name, attributes)),
      inTable: !isPlain && editor.isActive('table'),
      inLink: !isPlain && editor.isActive('link'),
    }),
  });
  const [linking, setLinking] = useState(false);
  const picker = useRef<HTMLInputElement>(null);

  const button = (
    { label, Icon, short }: Pick<Tool, 'label' | 'Icon' | 'short'>,
    onClick: () => void,
    isPressed?: boolean,
  ): ReactElement => (
    <button
      key={label}
      type="button"
      className="rich-tool"
      tabIndex={label === (inTable ? 'Negrita' : 'Título') ? 0 : -1}
      title={(Icon ?? short) && label}
      aria-label={(Icon ?? short) && label}
      aria-pressed={isPressed}
      // The text keeps its selection, and a phone its keyboard.
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      {Icon ? <Icon aria-hidden /> : (short ?? label)}
    </button>
  );
  const tool = (one: Tool, isPressed?: boolean): ReactElement =>
    button(one, () => one.command(editor.chain().focus()).run(), isPressed);

  return (
    <div className="rich-tools" role="toolbar" aria-label="Formato" onKeyDown={moveByArrows}>
      <div>
        {/* A table's tools take the place of those that a cell has no use for, so that the text does not move. */}
        {formats.map(
          (one, index) =>
            (!inTable || ['bold', 'italic'].includes(one.name ?? '')) && tool(one, pressed[index]),
        )}
        {!isPlain &&
          button(
            { label: 'Enlace', Icon: LinkOutlined },
            () => setLinking(!linking),
            inLink || linking,
          )}
        {!isPlain &&
          !inTable &&
          tool({ label: 'Tabla', Icon: TableOutlined, command: (chain) => chain.insertTable() })}
        {onPictures &&
          button({ label: 'Imagen', Icon: PictureOutlined }, () => picker.current?.click())}
        {HISTORY.map((one) => tool(one))}
        {inTable && IN_TABLE.map((one) => tool(one))}
      </div>
      {linking && <LinkRow editor={editor} onDone={() => setLinking(false)} />}
      {onPictures && (
        <input
          ref={picker}
          type="file"
          accept="image/*"
          multiple
          hidden
          onChange={({ target }) => {
            onPictures([...(target.files ?? [])]);
            target.value = '';
          }}
        />
      )}
    </div>
  );
}

function moveByArrows({ key, target, currentTarget }: KeyboardEvent<HTMLElement>): void {
  const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
  const tools = [...currentTarget.querySelectorAll<HTMLElement>('.rich-tool')];
  const at = tools.indexOf(target as HTMLElement);
  if (step && at >= 0) tools.at((at + step) % tools.length)?.focus();
}
