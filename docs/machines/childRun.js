import { createMachine } from "xstate";

export const machine = createMachine({
  "id": "childRun",
  "initial": "live",
  "states": {
    "live": {
      "initial": "queued",
      "states": {
        "queued": {
          "on": {
            "admit": {
              "target": "running",
              "actions": "assign"
            }
          }
        },
        "running": {}
      },
      "on": {
        "handoff": {
          "target": "handed_off",
          "actions": [
            "assign",
            "returnShare"
          ]
        }
      }
    },
    "handed_off": {
      "on": {
        "present": "verifying",
        "close": "unverified"
      }
    },
    "verifying": {
      "on": {
        "accept": "accepted",
        "send_back": "sent_back",
        "close": "unverified"
      }
    },
    "accepted": {
      "type": "final",
      "output": "accepted"
    },
    "sent_back": {
      "type": "final",
      "output": "sent_back"
    },
    "unverified": {
      "type": "final",
      "output": "unverified"
    }
  }
});
