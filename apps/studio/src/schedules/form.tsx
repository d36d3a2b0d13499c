import { Button, Group, Modal, NativeSelect, Stack, Textarea, TextInput } from "@mantine/core";
import type { Schedule } from "@zhoutian/client";
import { type ReactNode, useState } from "react";
import { api, isMissing, useAction, useAgents } from "../app/api.ts";
import { Problem } from "../ui/states.tsx";

/** Whatever else its send has, such as a thread or a context, stays as it is. */
export function ScheduleForm({ schedule, close }: { schedule?: Schedule; close(): void }): ReactNode {
  const agents = useAgents().data?.map(({ name }) => name) ?? [];
  const [fields, setFields] = useState({
    name: schedule?.name ?? "",
    cron: schedule?.cron ?? "0 8 * * *",
    timeZone: schedule?.timeZone ?? Intl.DateTimeFormat().resolvedOptions().timeZone,
    agent: schedule?.send.agent ?? "",
    text: schedule?.send.text ?? "",
  });
  const bound = (field: keyof typeof fields) => ({
    value: fields[field],
    onChange: ({ target }: { target: { value: string } }) => setFields({ ...fields, [field]: target.value }),
  });
  const save = useAction(async () => {
    const { name, cron, timeZone, agent, text } = fields;
    const taken =
      !schedule && (await api.schedules.get(name).catch((error) => (isMissing(error) ? null : Promise.reject(error))));
    if (taken) throw new Error("A schedule has this name already. Edit that one, or choose another name.");
    // A send that was in the schedule's zone follows it to the new one.
    const zone = schedule?.send.timeZone === schedule?.timeZone && { timeZone };
    const send = schedule ? { ...schedule.send, ...(text && { text }), ...zone } : { agent: agent || agents[0], text };
    await api.schedules.put(name, { cron, timeZone, send });
    close();
  }, fields);
  return (
    <Modal
      opened
      onClose={close}
      closeOnClickOutside={false}
      title={schedule ? `Edit ${schedule.name}` : "New schedule"}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          save.mutate();
        }}
      >
        <Stack gap="sm">
          {!schedule && <TextInput label="Name" required data-autofocus {...bound("name")} />}
          <TextInput label="Cron" description="Minute, hour, day, month, day of the week" required {...bound("cron")} />
          <TextInput label="Time zone" required {...bound("timeZone")} />
          {!schedule && <NativeSelect label="Agent" data={agents} {...bound("agent")} />}
          <Textarea label="Text" autosize minRows={2} required={!schedule || !!schedule.send.text} {...bound("text")} />
          <Problem error={save.error} />
          <Group justify="end" gap="xs">
            <Button onClick={close}>Go back</Button>
            <Button type="submit" variant="filled" loading={save.isPending}>
              Save
            </Button>
          </Group>
        </Stack>
      </form>
    </Modal>
  );
}
