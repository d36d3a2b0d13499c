const STATELY = "https://stately.ai";

export const pagePolicy = (nonce: string): string =>
  `default-src 'none'; script-src 'nonce-${nonce}'; style-src 'nonce-${nonce}'; connect-src 'self'; frame-src ${STATELY}; frame-ancestors 'none'`;

/** Frames Stately's inspector, and passes it the relay's events once it says that it listens. It never sees the token. */
export const page = (nonce: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<title>Zhoutian inspector</title>
<style nonce="${nonce}">
  body { margin: 0; height: 100vh; display: flex; flex-direction: column; font: 13px system-ui }
  form { display: flex; gap: 8px; align-items: center; padding: 6px 12px }
  output, iframe { flex: 1; border: 0 }
</style>
<form>
  <output>Waiting for stately.ai, which draws the inspector. It needs the internet.</output>
  <input name="run" aria-label="Run id" placeholder="run_…" size="42" required><button>Replay</button>
</form>
<iframe title="Stately inspector"></iframe>
<script nonce="${nonce}">
  const [form, status, frame] = ["form", "output", "iframe"].map((name) => document.querySelector(name));
  let socket;
  addEventListener("message", ({ origin, data }) => {
    if (origin !== "${STATELY}" || data?.type !== "@statelyai.connected" || socket) return;
    socket = new WebSocket("ws://" + location.host + "/?" + location.hash.slice(1));
    socket.onopen = () => (status.value = "Connected.");
    socket.onclose = () => (status.value = "Not connected. Open the link that the server printed.");
    socket.onmessage = (message) => {
      const event = JSON.parse(message.data);
      if (event.type === "replay.failed") status.value = event.message;
      else frame.contentWindow.postMessage(event, "${STATELY}");
    };
  });
  form.onsubmit = (event) => {
    event.preventDefault();
    socket?.send(form.run.value.trim());
  };
  frame.src = "${STATELY}/inspect";
</script>
</html>`;
