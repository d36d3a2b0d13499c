import "./chat.css";
import { Button, Radio, TextInput } from "@mantine/core";
import { useSessionStorage } from "@mantine/hooks";
import type { AgentInfo } from "@zhoutian/client";
import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { Link, useLocation } from "wouter";
import { api, useAgents, useMe, usePages } from "../app/api.ts";
import { time } from "../ui/format.ts";
import { Empty, Loaded, More } from "../ui/states.tsx";
import { Composer } from "./composer.tsx";
import { Thread } from "./thread.tsx";

function NewChat({ agents }: { agents: AgentInfo[] }): ReactNode {
  const [, navigate] = useLocation();
  const isOperator = useMe().data?.role === "operator";
  const [chosen, choose] = useSessionStorage({ key: "zhoutian.agent", defaultValue: "" });
  const [user, setUser] = useSessionStorage({ key: "zhoutian.user", defaultValue: "studio" });
  const agent = (agents.find(({ name }) => name === chosen) ?? agents[0])?.name;
  if (!agent) return <Empty title="This server has no agents">Add one to its config, and start it again.</Empty>;

  async function start(text: string): Promise<void> {
    const { conversationId } = await api.send({ agent, text, user: (isOperator && user.trim()) || undefined });
    navigate(`/chat/${conversationId}`);
  }
  return (
    <div className="sheet column new-chat">
      <Link href="/chat/list" className="narrow-only">
        Earlier chats
      </Link>
      <h1>Talk to an agent</h1>
      <Radio.Group aria-label="Agent" value={agent} onChange={choose}>
        <div className="agents">
          {agents.map(({ name, description, tools, delegates }) => (
            <Radio.Card key={name} value={name} className="agent">
              <b>{name}</b>
              <span className="dim">{description}</span>
              <code className="dim clip">{[...delegates, ...tools].join(" · ")}</code>
            </Radio.Card>
          ))}
        </div>
      </Radio.Group>
      <Composer label={`Message ${agent}`} send={start} />
      {isOperator && (
        <TextInput
          maw={320}
          label="End user"
          description="Whom you speak as. Memory is kept for each end user."
          value={user}
          onChange={(event) => setUser(event.target.value)}
        />
      )}
    </div>
  );
}

/** A narrow screen shows one pane at a time, and has the list at `/chat/list`. */
export function ChatPage({ conversationId }: { conversationId: string | undefined }): ReactNode {
  const conversations = usePages("conversations", api.conversations.list, {});
  const agents = useAgents();
  const open = conversationId !== "list";
  return (
    <div className="split" data-open={open}>
      <nav aria-label="Conversations">
        <div className="bar">
          <h2>Conversations</h2>
          <Button component={Link} href="/chat" ml="auto" leftSection={<Plus size={14} />}>
            New
          </Button>
        </div>
        <Loaded query={conversations}>
          {(items) =>
            items.length === 0 ? (
              <Empty title="No Conversations yet">Your first message starts one.</Empty>
            ) : (
              items.map(({ id, title, agent, updatedAt }) => (
                <Link key={id} className="item" href={`/chat/${id}`} aria-current={id === conversationId && "page"}>
                  <span className="clip">{title || "Untitled"}</span>
                  <small className="dim clip">
                    {agent} · {time(updatedAt)}
                  </small>
                </Link>
              ))
            )
          }
        </Loaded>
        <More pages={conversations} />
      </nav>
      <div>
        {conversationId && open ? (
          <Thread key={conversationId} conversationId={conversationId} />
        ) : (
          <Loaded query={agents}>{(all) => <NewChat agents={all} />}</Loaded>
        )}
      </div>
    </div>
  );
}
