import { UploadOutlined } from '@ant-design/icons';
import { Button, type ButtonProps } from 'antd';
import { useRef, type ReactElement } from 'react';

type Props = ButtonProps & { accept: string; onFile: (file: File) => void };

export function FileButton({ accept, onFile, ...button }: Props): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        icon={<UploadOutlined aria-hidden />}
        {...button}
        onClick={() => picker.current?.click()}
      />
      <input
        ref={picker}
        type="file"
        hidden
        // A form of Ant Design would show it all the same.
        style={{ display: 'none' }}
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Clearing the input lets the user choose the same file again.
          target.value = '';
        }}
      />
    </>
  );
}
