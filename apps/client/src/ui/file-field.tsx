import { Labelled } from "./controls.tsx";

interface FileFieldProps {
  label: string;
  hint?: string;
  accept?: string;
  onChoose: (file: File) => void;
}

/** Empties itself after each choice, since a browser reports no change when the same file is chosen again. */
export function FileField({ label, hint, accept, onChoose }: FileFieldProps) {
  return (
    <Labelled label={label} hint={hint}>
      <input
        type="file"
        accept={accept}
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          currentTarget.value = "";
          if (file) onChoose(file);
        }}
      />
    </Labelled>
  );
}
