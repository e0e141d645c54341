import { useEffect, useRef } from "preact/hooks";

interface PickerProps {
  accept?: string;
  multiple?: boolean;
  folder?: boolean;
  primary?: boolean;
  disabled?: boolean;
  onPick: (files: File[]) => void;
  children: string;
}

export function FilePicker({ accept, multiple, folder = false, primary, disabled, onPick, children }: PickerProps) {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (input.current) input.current.webkitdirectory = folder;
  }, [folder]);
  return (
    <>
      <button class={primary ? "primary" : undefined} disabled={disabled} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        accept={accept}
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          // The same file may be picked again.
          currentTarget.value = "";
          if (files.length > 0) onPick(files);
        }}
      />
    </>
  );
}
