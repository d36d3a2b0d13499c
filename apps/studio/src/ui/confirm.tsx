import { Button, Group, Modal, Stack } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";
import { useAction } from "../app/api.ts";
import { Problem } from "./states.tsx";

interface ConfirmProps {
  readonly label: string;
  readonly question: string;
  /** The button that does it, where `label` could be read as a way out of the dialog. */
  readonly answer?: string;
  /** What it is done to, and what will happen. The dialog covers the page that says so. */
  readonly children: ReactNode;
  act(): Promise<unknown>;
}

/** A button for what cannot be undone. */
export function Confirm({ label, question, answer = label, children, act }: ConfirmProps): ReactNode {
  const action = useAction(async (): Promise<void> => act().then(close));
  const [opened, { open, close }] = useDisclosure(false, { onOpen: action.reset });
  return (
    <>
      <Button c="var(--bad)" onClick={open}>
        {label}
      </Button>
      <Modal opened={opened} onClose={close} title={question}>
        <Stack gap="sm">
          {children}
          <Problem error={action.error} />
          <Group justify="end" gap="xs" mt={4}>
            <Button data-autofocus onClick={close}>
              Go back
            </Button>
            <Button variant="filled" color="red" loading={action.isPending} onClick={() => action.mutate()}>
              {answer}
            </Button>
          </Group>
        </Stack>
      </Modal>
    </>
  );
}
