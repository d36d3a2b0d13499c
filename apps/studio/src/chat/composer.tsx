import { Button, Group, Textarea } from "@mantine/core";
import { type ReactNode, useState } from "react";
import { useAction } from "../app/api.ts";
import { Problem } from "../ui/states.tsx";

interface ComposerProps {
  readonly label: string;
  readonly initial?: string;
  readonly action?: "Send" | "Save";
  /** Buttons beside that one. */
  readonly children?: ReactNode;
  send(text: string): Promise<unknown>;
}

/** The text stays in the box until the server has accepted it. */
export function Composer({ label, initial = "", action = "Send", children, send }: ComposerProps): ReactNode {
  const [text, setText] = useState(initial);
  const sending = useAction(async (sent: string) => {
    await send(sent);
    setText((now) => (now.startsWith(sent) ? now.slice(sent.length) : now));
  });
  const ready = text.trim() !== "" && !sending.isPending;
  return (
    <div className="composer">
      <Problem error={sending.error} />
      <Textarea
        aria-label={label}
        placeholder={label}
        variant="unstyled"
        size="md"
        autosize
        autoFocus
        maxRows={10}
        value={text}
        onChange={(event) => setText(event.target.value)}
        onKeyDown={(event) => {
          // While an input method composes, Enter picks a character.
          if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
          event.preventDefault();
          if (ready) sending.mutate(text);
        }}
      />
      <Group gap="xs" justify="end">
        <small className="dim wide-only">Enter {action.toLowerCase()}s, Shift+Enter adds a line</small>
        {children}
        <Button variant="filled" disabled={!ready} onClick={() => sending.mutate(text)}>
          {action}
        </Button>
      </Group>
    </div>
  );
}
