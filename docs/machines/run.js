import { createMachine } from "xstate";

export const machine = createMachine({
  "id": "run",
  "initial": "queued",
  "on": {
    "queue": {
      "actions": "assign"
    },
    "pause": {
      "actions": "assign"
    },
    "resume": {
      "actions": "assign"
    },
    "turn.waiting": {
      "actions": "assign"
    },
    "xstate.done.actor.turn": {
      "actions": "closeTurn"
    },
    "child.returned": {
      "actions": "takeShareBack"
    },
    "xstate.done.actor.*": {
      "actions": "noteVerdict"
    }
  },
  "states": {
    "queued": {
      "on": {
        "admit": {
          "actions": "assign"
        },
        "start": {
          "target": "live",
          "actions": "announce"
        },
        "stop": {
          "target": "#run.stopping",
          "actions": "stopAll"
        }
      }
    },
    "live": {
      "tags": "live",
      "initial": "running",
      "on": {
        "stop": {
          "target": "#run.stopping",
          "actions": "stopAll"
        }
      },
      "always": {
        "guard": "canAdmitChild",
        "actions": "admitChild"
      },
      "states": {
        "running": {
          "tags": "working",
          "on": {
            "turn.open": {
              "actions": "openTurn"
            },
            "children.spawn": {
              "actions": "spawnChildren"
            }
          },
          "always": {
            "guard": "not stands running",
            "target": "sorting"
          }
        },
        "sorting": {
          "always": [
            {
              "guard": "stands waiting_approval",
              "target": "waiting_approval"
            },
            {
              "guard": "stands waiting_children",
              "target": "waiting_children"
            },
            {
              "guard": "stands paused",
              "target": "paused"
            },
            {
              "guard": "stands unknown_outcome",
              "target": "unknown_outcome"
            },
            {
              "target": "#run.completed",
              "actions": "assign"
            }
          ]
        },
        "waiting_approval": {
          "entry": "announce",
          "always": {
            "guard": "not stands waiting_approval",
            "target": "running",
            "actions": "announce"
          }
        },
        "waiting_children": {
          "entry": "announce",
          "always": {
            "guard": "not stands waiting_children",
            "target": "running",
            "actions": "announce"
          }
        },
        "paused": {
          "entry": "announce",
          "always": {
            "guard": "not stands paused",
            "target": "running",
            "actions": "announce"
          }
        },
        "unknown_outcome": {
          "entry": "announce",
          "always": {
            "guard": "not stands unknown_outcome",
            "target": "running",
            "actions": "announce"
          }
        }
      }
    },
    "stopping": {
      "always": {
        "guard": "allEnded",
        "target": "verdicts"
      }
    },
    "verdicts": {
      "entry": "closeHandoffs",
      "always": [
        {
          "guard": "endsAs completed",
          "target": "completed"
        },
        {
          "guard": "endsAs cancelled",
          "target": "cancelled"
        },
        {
          "guard": "endsAs failed",
          "target": "failed"
        }
      ]
    },
    "completed": {
      "type": "final"
    },
    "failed": {
      "type": "final"
    },
    "cancelled": {
      "type": "final"
    }
  }
});
